// C and C++.

import { basename, dirname, join, resolve } from "node:path";
import { DRIVERS } from "./drivers.generated.js";
import { type Builder, type Commands, compile, findTool, type Source } from "./toolchain.js";
import type { Workspace } from "./workspace.js";

interface Dialect {
  name: string;
  extension: string;
  variable: string;
  compilers: readonly string[];
  /** Tried in turn, since each refuses some code that another accepts: C++20 reserves `concept`, for one. */
  standards: readonly string[];
}

const CPP: Dialect = {
  name: "C++",
  extension: "cpp",
  variable: "CXX",
  compilers: ["g++", "clang++", "c++"],
  standards: ["gnu++17", "gnu++20"],
};

const C: Dialect = {
  name: "C",
  extension: "c",
  variable: "CC",
  compilers: ["gcc", "clang", "cc"],
  standards: ["gnu17", "gnu2x"],
};

export const buildCpp: Builder = (source, workspace) => build(CPP, source, workspace);
export const buildC: Builder = (source, workspace) => build(C, source, workspace);

async function build(dialect: Dialect, { path, text, judge }: Source, workspace: Workspace): Promise<Commands> {
  const choices = [process.env[dialect.variable], ...dialect.compilers];
  const compiler = await findTool(`a ${dialect.name} compiler`, choices, ["--version"], workspace);
  const write = (name: string, content: string): string => workspace.write(`${name}.${dialect.extension}`, content);
  const { call } = judge;
  const copy = write("solution", text);
  const main = call ? write("caller", (call.preludes?.cpp ?? "") + DRIVERS["caller.c"]) : copy;
  const files = [main, write("driver", DRIVERS["driver.c"])];
  const binary = join(workspace.folder, "solution.exe");
  const defines = [`TILEFALL_REDIRECTS=${Number(!call)}`, `TILEFALL_SOLUTION="${basename(copy)}"`, ...judge.defines];
  if (call) defines.push(`TILEFALL_FUNCTION=${call.name}`, `TILEFALL_${call.board.toUpperCase()}`);
  const flags = ["-O2", "-w", ...defines.map((define) => `-D${define}`)];
  const rest = ["-iquote", dirname(resolve(path)), "-o", binary, ...files, "-lm"];
  await compile(workspace, ...dialect.standards.map((name) => [compiler.path, `-std=${name}`, ...flags, ...rest]));
  return { alone: call ? undefined : [binary], driver: [binary] };
}

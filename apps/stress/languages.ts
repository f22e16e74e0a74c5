// Which language a file is in, and what to do with one in any other.

import { extname } from "node:path";
import { describe } from "../../src/core/wording.js";
import { usage } from "../terminal/flags.js";
import { buildJava } from "./java.js";
import type { Judge, Language } from "./judges/judge.js";
import { buildC, buildCpp } from "./native.js";
import { buildPython } from "./python.js";
import type { Solution } from "./solution.js";
import { type Builder, CALL_VARIABLE, FILES_VARIABLE, type Source } from "./toolchain.js";
import type { Workspace } from "./workspace.js";

const BUILDERS: Record<Language, Builder> = {
  // Only JavaScript needs the parser, so no other run pays to load it.
  js: async (source, workspace) => (await import("./javascript.js")).buildJavaScript(source, workspace),
  py: buildPython,
  c: buildC,
  cpp: buildCpp,
  java: buildJava,
};

const EXTENSIONS: ReadonlyMap<string, Language> = new Map([
  [".js", "js"],
  [".cjs", "js"],
  [".mjs", "js"],
  [".py", "py"],
  [".c", "c"],
  [".cpp", "cpp"],
  [".cc", "cpp"],
  [".cxx", "cpp"],
  [".java", "java"],
]);

const PARAMETERS = { letters: "m, n, board", numbers: "board" };

const RECIPES: ReadonlyMap<string, { build?: string; run: string }> = new Map([
  [".swift", { build: "swiftc -O FILE -o solution", run: "./solution" }],
  [".kt", { build: "kotlinc FILE -include-runtime -d solution.jar", run: "java -jar solution.jar" }],
  [".ts", { run: "npx tsx FILE" }],
  [".go", { build: "go build -o solution FILE", run: "./solution" }],
  [".rs", { build: "rustc -O FILE -o solution", run: "./solution" }],
  [".rb", { run: "ruby FILE" }],
]);

/** The solution gets a new folder to run in, so that it writes nothing into the user's. */
export async function buildSolution(
  language: Language,
  source: Omit<Source, "judge">,
  judge: Judge,
  workspace: Workspace,
): Promise<Solution> {
  const { call, files, links } = judge;
  workspace.env[FILES_VARIABLE] = files && `${files.input} ${files.output}`;
  workspace.env[CALL_VARIABLE] = call && `${call.name} ${call.board} ${call.name}(${PARAMETERS[call.board]})`;
  const commands = await BUILDERS[language]({ ...source, judge }, workspace);
  return { ...commands, judge, cwd: workspace.makeFolder(links), workspace };
}

export function languageOf(path: string, game: string, judge: Judge): Language {
  const extension = extname(path).toLowerCase();
  const language = EXTENSIONS.get(extension);
  // In C, a board of numbers comes and goes through five parameters of the judge's own devising.
  const takesC = judge.call?.board !== "numbers";
  if (language && (takesC || language !== "c")) return language;
  const { build, run = "./solution" } = RECIPES.get(extension) ?? {};
  // Quoting differs between shells, so a name that would need it is left for the user to fill in.
  const file = /^[\p{L}\d_./][\p{L}\d_./-]*$/u.test(path) ? path : "FILE";
  const example = `${build ? `${build} && ` : ""}tilefall stress ${game} -- ${run}`.replace("FILE", file);
  const refusal = `expected a .js, .py, ${takesC ? ".c, " : ""}.cpp or .java file, found ${describe(path)}. Any other program`;
  throw usage(
    `${refusal} can be run as -- COMMAND, ` +
      `if it reads ${judge.inputForm} from standard input and prints ${judge.board ? "the last board" : "the answer"}. For example: ${example}`,
  );
}

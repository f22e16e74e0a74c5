import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Statement } from "./statements.js";
import { type Builder, compile, findTool, writeDriver } from "./toolchain.js";
import { trim } from "./trim.js";

/** A version manager's shim is slow to start, and may choose by the folder, so the interpreter gives its own path. */
const PROBE = "import sys; assert sys.version_info[0] == 3; sys.stdout.buffer.write(sys.executable.encode())";

export const buildPython: Builder = async ({ path, text, judge: { call } }, workspace) => {
  const found = await findTool("Python 3", [process.env.PYTHON, "python3", "python", "py"], ["-c", PROBE], workspace);
  const python = [found.output || found.path, "-B", "-X", "utf8"];
  const copy = workspace.write("solution.py", text);
  await compile(workspace, [...python, "-m", "py_compile", copy]);
  writeDriver(workspace, "tilefall_cases.py");
  const commandFor = (name: string): string[] => [
    ...python,
    writeDriver(workspace, name),
    copy,
    dirname(resolve(path)),
  ];
  if (!call) return { alone: commandFor("launcher.py"), driver: commandFor("program.py") };

  await compile(workspace, commandFor("outline.py"));
  workspace.write("solution.py.prelude", call.preludes?.py ?? "");
  const driver = commandFor("function.py");
  const driverWithout = (absent: readonly Statement[]): string[] => [
    ...driver,
    ...absent.map(({ firstLine, lastLine }) => `${firstLine}-${lastLine}`),
  ];
  return trim(
    { solution: call.name, statements: JSON.parse(readFileSync(`${copy}.json`, "utf8")), driverWithout },
    workspace,
  );
};

// The command. All but a plain solve is loaded on demand, so that the build can leave it out of the smaller parts.

import { checkRuntime, TilefallError } from "../../src/core/errors.js";
import { unknownName } from "../terminal/flags.js";
import { print } from "../terminal/output.js";
import { reportError } from "../terminal/report.js";
import { runSolve } from "./solve.js";

/** Set by the build. */
declare const TILEFALL_VERSION: string;

/** Takes the arguments after its name, and gives the exit status. */
type Command = (args: string[]) => Promise<number>;

const COMMANDS: Record<string, Command> = {
  solve: runSolve,
  replay: async (args) => (await import("./replay.js")).runReplay(args),
  generate: async (args) => (await import("./generate.js")).runGenerate(args),
  rate: async (args) => (await import("./rate.js")).runRate(args),
  stress: async (args) => (await import("../stress/command.js")).runStress(args),
};

async function run(args: string[]): Promise<number> {
  checkRuntime("getBuiltinModule" in process);
  const [name, ...rest] = args;
  const ownArgs = args.includes("--") ? args.slice(0, args.indexOf("--")) : args;
  if (name === "help" || ownArgs.includes("--help") || ownArgs.includes("-h")) {
    print((await import("./help.js")).helpFor(ownArgs));
    return 0;
  }
  if (ownArgs.includes("--version") || name === "-v") {
    print(TILEFALL_VERSION);
    return 0;
  }
  if (name === undefined) throw new TilefallError("usage", `expected a command: ${Object.keys(COMMANDS).join(", ")}`);
  if (!Object.hasOwn(COMMANDS, name)) {
    throw name.startsWith("-")
      ? unknownName("flag", name, ["--help", "--version"])
      : unknownName("command", name, Object.keys(COMMANDS));
  }
  return COMMANDS[name](rest);
}

run(process.argv.slice(2))
  .catch((error: unknown) => reportError(error))
  .then((status) => {
    process.exitCode = status;
  });

// The help: of the whole, of one command, or of one game.

import { GAME_NAMES, GAMES, type GameName } from "../games/index.js";
import { COMMAND_EXAMPLES, INTRODUCTIONS } from "../games/introductions.js";
import { flagUsage } from "./game-flags.js";

const FLAG_COLUMN = 30;

interface CommandHelp {
  summary: string;
  usage: string;
}

const COMMANDS: Record<string, CommandHelp> = {
  solve: {
    summary: "Print the answer. Without FILE, read standard input.",
    usage: `GAME [FILE...]
  --line                        Print the moves under it
  --json                        Print the whole result, one line an input
  --explain                     Show the board move by move, with the arithmetic
  --engine wasm|reference       Choose the engine
  --verify                      Solve again on the reference engine, and compare
  --threads N                   Use this many threads (all cores, for long work)
  --batch                       Read lines of {"name", "input", "options"}; print a result a line`,
  },
  replay: {
    summary: "Score your own moves beside the optimum, and say what each lost.",
    usage: `GAME [FILE] --moves "ROW,COL ROW,COL ..."
  --json  --explain  --threads N`,
  },
  generate: {
    summary: "Print a random puzzle, or a level that can be won.",
    usage: `GAME
  --size N|HxW  --colors K  --seed S
  --count C                     Print C lines for --batch
  --winnable                    Print a level that can be won, with its rules and --turns K
  --stones N  --refill          Give it stones, or an endless refill
  --win-rate R  --player P      Make it as hard as this for that player`,
  },
  rate: {
    summary: "Have a simulated player play a level many times, and chart how it fares.",
    usage: `GAME [FILE...]
  --player P                    random, greedy, casual or planner (the default)
  --games N  --seed S           Play this many (10000), from this seed
  --time SECONDS                Stop after this long
  --shuffle                     Deal the waiting tiles anew for each game
  --json  --batch  --engine wasm|reference  --threads N`,
  },
  stress: {
    summary: "Find a small input on which your solution (.js, .py, .c, .cpp, .java) is wrong.",
    usage: `GAME FILE
tilefall stress GAME -- COMMAND...
  --input FILE                  Try this input of your own first
  --seed S                      Repeat an earlier run
  --cases C                     Run this many cases, however long they take (6000, within 20 s)
  --timeout SECONDS             Cut off one run after this long (5, or 30 on larger boards)
  --json                        Print the verdict as JSON`,
  },
};

/** Of the command and the game that the arguments name, or else of the whole. */
export function helpFor(args: readonly string[]): string {
  const command = args.find((arg) => Object.hasOwn(COMMANDS, arg));
  const game = GAME_NAMES.find((name) => args.slice(0, 3).includes(name));
  const parts = [command && describeCommand(command), game && describeGame(game, command)].filter(Boolean);
  if (command && !game) parts.push("A game may add flags: see tilefall GAME --help.");
  return parts.join("\n\n") || overview();
}

function overview(): string {
  const row = (name: string, text: string): string => `  ${name.padEnd(13)}${text}`;
  return `tilefall solves falling-tile puzzles. For example: ${COMMAND_EXAMPLES.solve}

tilefall COMMAND GAME ...
${Object.entries(COMMANDS)
  .map(([name, { summary }]) => row(name, summary))
  .join("\n")}

GAME is one of these:
${GAME_NAMES.map((name) => row(name, titleOf(name))).join("\n")}

tilefall COMMAND --help | GAME --help | --version

Exit status: 0 done; 1 a disagreement was found; 2 bad input or usage; 130 interrupted.`;
}

function describeCommand(name: string): string {
  const { summary, usage } = COMMANDS[name];
  return `${COMMAND_EXAMPLES[name]}\n\n${summary}\n\ntilefall ${name} ${usage}`;
}

function describeGame(name: GameName, command: string | undefined): string {
  const { input, flags: given, answer } = INTRODUCTIONS[name];
  const example = `printf '${input.replaceAll("\n", "\\n")}' | tilefall solve ${name} ${given ?? ""}`.trimEnd();
  const flags = GAMES[name].flags
    .filter(({ commands }) => !command || commands.some((each) => each === command))
    .map((flag) => `\n  ${flagUsage(flag).padEnd(FLAG_COLUMN)}${flag.help}; for ${flag.commands.join(", ")}`);
  return `${example}\n\n${titleOf(name)}: ${answer}.${flags.join("")}`;
}

function titleOf(name: GameName): string {
  const { judge } = INTRODUCTIONS[name];
  return GAMES[name].title + (judge ? ` (${judge})` : "");
}

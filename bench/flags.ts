// The benchmark's command line.

import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { DEFAULT_GAME, GAME_NAMES, type GameName } from "../apps/games/index.js";
import { type FlagValues, integerFlag, parseCommandLine, unknownName, usage } from "../apps/terminal/flags.js";
import { describe } from "../src/core/wording.js";

export const USAGE: string = `npm run bench -- [FLAG...]
With no flag, it gives one table: each game on wasm, tuned JavaScript and the reference.
  --all             Run every suite instead, for some minutes
  --list            Name the rows of those, and run nothing
  --filter TEXT     Only the rows whose "suite/row" holds this text; x matches ×
  --quick           Fewer boards and laps, and none of the slowest rows
  --seed S          Other boards (1)
  --json            Print the results as JSON, and the tables to standard error
  --chart FILE.svg  Draw the first suite that has a headline

Each of these runs in place of the usual suites:
  --peer "COMMAND"  Race a program that reads the first judge's input and prints the score
  --against COMMIT  Race an earlier commit, which is built once under build/against/
  --boards FILE     Time the boards of a file for solve --batch; goes with --against
  --game NAME       The game of those boards (${DEFAULT_GAME})`;

const TYPES = {
  all: "boolean",
  list: "boolean",
  filter: "string",
  quick: "boolean",
  seed: "string",
  json: "boolean",
  chart: "string",
  peer: "string",
  against: "string",
  boards: "string",
  game: "string",
  help: "boolean",
} as const;

type Given = FlagValues<typeof TYPES>;

export interface Flags extends Omit<Given, "filter" | "seed" | "game"> {
  filter: string;
  seed: number;
  game: GameName;
}

const CLASHES: readonly (readonly [keyof Given, keyof Given])[] = [
  ["peer", "against"],
  ["peer", "boards"],
  ["seed", "boards"],
  ["list", "json"],
  ["list", "chart"],
];

export function parseFlags(args: readonly string[]): Flags {
  // The command's parser has the kinder messages, and wants a game first.
  const { flags, operands } = parseCommandLine([DEFAULT_GAME, ...args], TYPES);
  if (operands.length > 0) throw usage(`unexpected ${describe(operands[0])}; to choose rows, use --filter`);
  for (const [one, other] of CLASHES) {
    if (one in flags && other in flags) throw usage(`--${one} does not go with --${other}`);
  }
  for (const name of ["peer", "against", "boards", "chart"] as const) {
    if (flags[name]?.trim() === "") throw usage(`--${name} needs a value`);
  }
  if (flags.chart && !existsSync(dirname(flags.chart)))
    throw usage(`--chart: there is no folder ${describe(dirname(flags.chart))}`);
  if ("game" in flags && !flags.boards) throw usage("--game names the game of --boards; to choose rows, use --filter");
  const { game: wanted = DEFAULT_GAME, filter = "" } = flags;
  const game = GAME_NAMES.find((name) => name === wanted);
  if (!game) throw unknownName("game", wanted, GAME_NAMES);
  return { ...flags, filter, game, seed: integerFlag("seed", flags.seed, 0) ?? 1 };
}

import { errorToData, TilefallError } from "../../src/core/errors.js";
import { randomSeed } from "../../src/core/random.js";
import { describe } from "../../src/core/wording.js";
import type { Game } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import { type FlagValues, integerFlag, parseCommandLine, usage } from "../terminal/flags.js";
import { isTerminal, print, STDERR, warn } from "../terminal/output.js";
import { gameFlagTypes, gameOptions } from "./game-flags.js";

/** Each of these asks for a level that can be won. */
const LEVEL_FLAGS = {
  winnable: "boolean",
  stones: "string",
  refill: "boolean",
  "win-rate": "string",
  player: "string",
} as const;
const FLAGS = { size: "string", colors: "string", seed: "string", count: "string", ...LEVEL_FLAGS } as const;

export async function runGenerate(args: string[]): Promise<number> {
  const { game, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("generate"));
  if (operands.length > 0) throw usage(`generate takes no file, found ${describe(operands[0])}`);
  const seed = flags.seed ?? String(randomSeed());
  const count = integerFlag("count", flags.count, 0);
  const isLevel = Object.keys(LEVEL_FLAGS).some((name) => name in flags);
  const failures = await (isLevel ? printLevels : printPuzzles)(game, flags, seed, count);
  if (flags.seed === undefined && isTerminal(STDERR)) warn(`--seed ${seed} repeats this`);
  if (failures) warn(`${failures} of ${count} levels could not be made`);
  return failures ? 2 : 0;
}

function printPuzzles(name: GameName, flags: FlagValues<typeof FLAGS>, seedText: string, count?: number): undefined {
  const game = GAMES[name];
  const options = gameOptions(name, "generate", flags);
  const shape = { size: sizeFlag(flags.size), colors: integerFlag("colors", flags.colors, 1), ...options };
  const firstSeed = integerFlag("seed", seedText, 0) as number;
  const textFor = (seed: number): string => game.format(game.generate({ ...shape, seed }), options);
  if (count === undefined) {
    print(textFor(firstSeed).trimEnd());
    warnOfUnsaved(game, options);
  }
  const held = Object.keys(options).length === 0 ? undefined : options;
  for (let seed = firstSeed; seed < firstSeed + (count ?? 0); seed++)
    print(JSON.stringify({ name: `seed ${seed}`, input: textFor(seed), options: held }));
}

/** Returns how many of `count` could not be made. Each of those is an error line, as in a batch. */
async function printLevels(
  game: GameName,
  flags: FlagValues<typeof FLAGS>,
  first: string,
  count?: number,
): Promise<number> {
  let failures = 0;
  const levelFor = (await import("./levels.js")).levelMaker(game, flags, sizeFlag(flags.size));
  if (count === undefined) print(JSON.stringify(levelFor(first)));
  for (let index = 0; index < (count ?? 0); index++) {
    const seed = /^\d{1,15}$/.test(first) ? String(Number(first) + index) : `${first} ${index + 1}`;
    try {
      print(JSON.stringify({ name: `seed ${seed}`, input: levelFor(seed) }));
    } catch (error) {
      // An error with a path is in the options, and so would be the same for every seed.
      if (!(error instanceof TilefallError) || error.code !== "limit" || error.path) throw error;
      print(JSON.stringify({ name: `seed ${seed}`, error: errorToData(error) }));
      failures++;
    }
  }
  return failures;
}

/** A batch line holds its options, but a lone puzzle is only its tiles. */
function warnOfUnsaved(game: Game, { turns, rules }: Record<string, unknown>): void {
  if (game.kind === "search" && turns !== undefined && turns !== game.defaultTurns)
    warn(
      `the puzzle does not hold its turns: solve plays ${game.defaultTurns} unless it too is given --turns ${turns}`,
    );
  if (rules !== undefined) warn("the puzzle does not hold its rules: give solve the same --rules");
}

function sizeFlag(value: string | undefined): [height: number, width: number] | undefined {
  if (value === undefined) return undefined;
  const match = /^(\d+)(?:[x×](\d+))?$/i.exec(value);
  if (!match) throw usage(`--size: expected N or HxW, such as 15 or 10x20, found ${describe(value)}`);
  return [Number(match[1]), Number(match[2] ?? match[1])];
}

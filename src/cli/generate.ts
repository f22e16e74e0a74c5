import { randomSeed } from "../core/random.js";
import { describe } from "../core/wording.js";
import type { Game } from "../games/game.js";
import { GAMES } from "../games/index.js";
import { isTerminal } from "./descriptors.js";
import { integerFlag, parseCommandLine, usage } from "./flags.js";
import { gameFlagTypes, gameOptions } from "./game-flags.js";
import { print, STDERR, warn } from "./output.js";

const FLAGS = { size: "string", colors: "string", seed: "string", count: "string" } as const;

export async function runGenerate(args: string[]): Promise<number> {
  const { game: name, operands, flags } = parseCommandLine(args, FLAGS, gameFlagTypes("generate"));
  const options = gameOptions(name, "generate", flags);
  if (operands.length > 0) throw usage(`generate takes no file, found ${describe(operands[0])}`);
  const game = GAMES[name];
  const shape = { size: sizeFlag(flags.size), colors: integerFlag("colors", flags.colors, 1), ...options };
  const count = integerFlag("count", flags.count, 0);
  const firstSeed = integerFlag("seed", flags.seed, 0) ?? randomSeed();
  const textFor = (seed: number): string => game.format(game.generate({ ...shape, seed }));

  if (count === undefined) {
    print(textFor(firstSeed).trimEnd());
    warnOfUnsaved(game, options);
  }
  for (let index = 0; index < (count ?? 0); index++) {
    const seed = firstSeed + index;
    print(
      JSON.stringify({
        name: `seed ${seed}`,
        input: textFor(seed),
        options: Object.keys(options).length === 0 ? undefined : options,
      }),
    );
  }
  if (flags.seed === undefined && isTerminal(STDERR)) warn(`--seed ${firstSeed} repeats this`);
  return 0;
}

/** A batch line holds its options, but a lone puzzle is only its tiles. */
function warnOfUnsaved(game: Game, { turns, rules }: Record<string, unknown>): void {
  if (game.kind === "tap" && turns !== undefined && turns !== game.defaultTurns)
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

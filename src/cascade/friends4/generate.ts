import { checkInteger, checkOptionNames } from "../../core/arguments.js";
import type { GenerateOptions } from "../../core/generate.js";
import { checkSeed, checkSides } from "../../core/generate.js";
import { MAX_FRIENDS4_SIDE } from "../limits.js";

const DEFAULT_COLORS = 4;
export const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** A board of tiles drawn evenly from the first `colors` letters. */
export function generateFriends4(options?: GenerateOptions): string[] {
  const { size = 30, colors = DEFAULT_COLORS, seed } = checkOptionNames(options, ["size", "colors", "seed"]);
  const [height, width] = checkSides(size, MAX_FRIENDS4_SIDE);
  const colorCount = checkInteger("colors", colors, 1, LETTERS.length);
  const random = checkSeed(seed);
  return Array.from({ length: height }, () =>
    Array.from({ length: width }, () => LETTERS[random(colorCount)]).join(""),
  );
}

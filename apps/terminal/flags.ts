import { parseArgs } from "node:util";
import { TilefallError } from "../../src/core/errors.js";
import { describe } from "../../src/core/wording.js";
import { GAME_NAMES, type GameName } from "../games/index.js";

export type FlagTypes = Record<string, "boolean" | "string">;
export type FlagValues<Types extends FlagTypes> = {
  [Name in keyof Types]?: Types[Name] extends "boolean" ? boolean : string;
};

export interface CommandLine<Types extends FlagTypes> {
  game: GameName;
  /** What follows the game, apart from flags. */
  operands: string[];
  flags: FlagValues<Types>;
}

export function usage(message: string): TilefallError {
  return new TilefallError("usage", message);
}

/** Reads `GAME [OPERAND...]` with flags anywhere: the command's own, and those that games bring. */
export function parseCommandLine<Types extends FlagTypes>(
  args: string[],
  ownTypes: Types,
  gameTypes: FlagTypes = {},
): CommandLine<Types> {
  const types: FlagTypes = { ...ownTypes, ...gameTypes };
  const options = Object.fromEntries(Object.entries(types).map(([name, type]) => [name, { type }]));
  // Not strict, so that the messages below can be kinder than Node's.
  const { tokens, values, positionals } = parseArgs({
    args,
    options,
    strict: false,
    allowPositionals: true,
    tokens: true,
  });
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(types, token.name)) {
      const known = Object.keys(types).map((name) => `--${name}`);
      throw unknownName("flag", args[token.index].split("=")[0], known);
    }
    const hasValue = token.value !== undefined && (token.inlineValue || !token.value.startsWith("--"));
    if (hasValue !== (types[token.name] === "string"))
      throw usage(`${token.rawName} ${hasValue ? "takes no value" : "needs a value"}`);
  }
  const [name, ...operands] = positionals;
  if (name === undefined) throw usage(`expected a game: ${GAME_NAMES.join(", ")}`);
  const game = GAME_NAMES.find((each) => each === name);
  if (!game) throw unknownName("game", name, GAME_NAMES);
  return { game, operands, flags: values as FlagValues<Types> };
}

export function unknownName(kind: string, name: string, known: readonly string[]): TilefallError {
  const typed = name.slice(0, 50).toLowerCase();
  const [nearest] = [...known].sort((a, b) => editDistance(typed, a) - editDistance(typed, b));
  const longer = known.find((each) => typed.length > 3 && (each.startsWith(typed) || typed.startsWith(each)));
  const guess = editDistance(typed, nearest) <= 2 ? nearest : longer;
  return usage(
    `unknown ${kind} ${describe(name)}; ${guess ? `did you mean ${guess}?` : `expected one of ${known.join(", ")}`}`,
  );
}

export function integerFlag(name: string, value: string | undefined, least: number): number | undefined {
  if (value === undefined) return undefined;
  if (/^\d+$/.test(value) && Number.isSafeInteger(Number(value)) && Number(value) >= least) return Number(value);
  throw usage(`--${name}: expected a whole number from ${least} up, found ${describe(value)}`);
}

/** In milliseconds. */
export function secondsFlag(name: string, value: string | undefined): number | undefined {
  if (value === undefined) return undefined;
  if (/^inf(inity)?$/i.test(value)) return Number.POSITIVE_INFINITY;
  if (/^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(value)) return Number(value) * 1000;
  throw usage(`--${name}: expected seconds, such as 0.5, or Infinity, found ${describe(value)}`);
}

function editDistance(first: string, second: string): number {
  let costs = Array.from({ length: second.length + 1 }, (_, length) => length);
  for (const letter of first) {
    const next = [costs[0] + 1];
    for (let at = 0; at < second.length; at++)
      next.push(Math.min(next[at] + 1, costs[at + 1] + 1, costs[at] + Number(letter !== second[at])));
    costs = next;
  }
  return costs[second.length];
}

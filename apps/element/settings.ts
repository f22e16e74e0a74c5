// From what a page says of a board, in attributes, to what its game takes.

import { badArgument } from "../../src/core/arguments.js";
import { errorIn, messageOf, type TilefallError } from "../../src/core/errors.js";
import type { EngineOptions } from "../../src/core/types.js";
import type { Family } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";

/** A setting that is blank is not given. A game that has no turns ignores them. */
export function optionsFor(name: GameName, turnsText: string, rulesText: string): EngineOptions {
  const game = GAMES[name];
  const rules = readRules(game.family, rulesText);
  if (!game.family && rules !== undefined && rules !== name)
    throw badArgument("rules", `none, since ${name} has its own`, rules);
  const hasTurns = game.kind === "tap" && turnsText !== "";
  return game.checkOptions({ ...(hasTurns && { turns: numberIn(turnsText) }), ...(game.family && { rules }) });
}

/** A preset's name, or JSON. */
export function readRules(family: Family | undefined, text: string): unknown {
  if (/^\s*[\w-]*\s*$/.test(text)) return text.trim() || undefined;
  try {
    return (family?.parseRules ?? JSON.parse)(text);
  } catch (error) {
    // Its line and column are in the rules, and must not pass for a place in the puzzle.
    const { path, problem } = error as TilefallError;
    throw errorIn("bad-argument", path ?? ["rules"], path && problem ? problem : messageOf(error));
  }
}

/** Why this text is no time limit, if it is not. */
export function faultInTimeLimit(text: string): string | undefined {
  return Number(text) >= 0 ? undefined : badArgument("time-limit", "a number of seconds", text).message;
}

/** Text that is no number stays as it is, for an error to quote. */
export function numberIn(text: string): number | string {
  return Number.isNaN(Number(text)) ? text : Number(text);
}

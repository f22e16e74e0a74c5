// From what a page says of a board, in attributes, to what its game takes.

import { badArgument } from "../core/arguments.js";
import { messageOf, TilefallError } from "../core/errors.js";
import type { EngineOptions } from "../core/types.js";
import { type Document, takesOption } from "../games/game.js";
import { GAME_NAMES, GAMES, type GameName } from "../games/index.js";

/** The game that plays by any rules. */
export const OPEN_GAME = /* @__PURE__ */ GAME_NAMES.find((name) => takesOption(GAMES[name], "rules")) as GameName;
const RULES = /* @__PURE__ */ GAMES[OPEN_GAME].flags.find(({ option }) => option === "rules")?.value as Document;

/** Each is also a game. */
export const PRESETS: readonly string[] = RULES.names;

/** A setting that is blank is not given. A game that has no turns ignores them. */
export function optionsFor(game: GameName, turnsText: string, rulesText: string): EngineOptions {
  const rules = readRules(rulesText);
  const takesRules = takesOption(GAMES[game], "rules");
  if (!takesRules && rules !== undefined && rules !== game)
    throw badArgument("rules", `none, since ${game} has its own; the game for other rules is ${OPEN_GAME}`, rules);
  const hasTurns = takesOption(GAMES[game], "turns") && turnsText !== "";
  return GAMES[game].checkOptions({ ...(hasTurns && { turns: numberIn(turnsText) }), ...(takesRules && { rules }) });
}

/** A preset's name, or JSON. */
export function readRules(text: string): unknown {
  if (/^\s*[\w-]*\s*$/.test(text)) return text.trim() || undefined;
  try {
    return RULES.parse(text);
  } catch (error) {
    // The place is in the rules, and must not pass for one in the puzzle.
    const message = messageOf(error).replace(/^line \d+, column \d+: (?=rules)/, "");
    throw new TilefallError("bad-argument", message.startsWith("rules") ? message : `rules: ${message}`);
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

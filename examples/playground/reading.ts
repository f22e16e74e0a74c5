// What a draft comes to: a puzzle for the board, or a fault and where it is.

import { TilefallError } from "../../src/core/errors.js";
import { optionsFor } from "../../src/element/settings.js";
import { takesRules } from "../../src/games/game.js";
import { GAME_NAMES, GAMES, type GameName } from "../../src/games/index.js";
import { offsetOf } from "../../src/text/text.js";
import type { Draft } from "./drafts.js";

/** A text box with more in it makes the page slow. */
export const MAX_CHARACTERS = 200_000;
export const TOO_LARGE = "this is too large for the playground; the tilefall command can solve it";

export interface Settings {
  game: GameName;
  turns?: number;
  rules?: string;
}

/** The board's properties. */
export interface Reading extends Settings {
  puzzle: unknown;
}

/** The fields that a game does not take are hidden, and then what they hold must not matter. */
export function readSettings({ game, turns, rules }: Draft): Settings {
  const ownRules = takesRules(GAMES[game]) ? rules : "";
  optionsFor(game, turns, ownRules);
  const ownTurns = GAMES[game].kind === "tap" && turns !== "" ? Number(turns) : defaultTurnsOf(game);
  return { game, turns: ownTurns, rules: ownRules || undefined };
}

export function readDraft(draft: Draft): Reading {
  if (draft.text.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  const puzzle = GAMES[draft.game].parse(draft.text);
  const { game, turns, rules } = readSettings(draft);
  // The fields are seldom blank, so they would always override a level's own settings.
  return {
    game,
    turns: holds(puzzle, "turns") ? undefined : turns,
    rules: holds(puzzle, "rules") ? undefined : rules,
    puzzle,
  };
}

export function holds(puzzle: unknown, setting: "turns" | "rules"): boolean {
  return setting in Object(puzzle);
}

/** Undefined for a game with no limit of its own. */
export function defaultTurnsOf(name: GameName): number | undefined {
  const game = GAMES[name];
  return game.kind === "tap" && Number.isFinite(game.defaultTurns) ? game.defaultTurns : undefined;
}

/** The first game that reads a text which its own game does not. */
export function gameThatReads({ game, text }: Draft): GameName | undefined {
  const reads = (name: GameName): boolean => {
    try {
      return text.length <= MAX_CHARACTERS && GAMES[name].parse(text) !== undefined;
    } catch {
      return false;
    }
  };
  return reads(game) ? undefined : GAME_NAMES.find(reads);
}

/** Only what is wrong, since typing replaces a selection: one bad tile, or else just the place. */
export function rangeAtFault(text: string, error: unknown): [start: number, end: number] | undefined {
  if (!(error instanceof TilefallError && error.line && error.column)) return undefined;
  const start = offsetOf(text, { line: error.line, column: error.column });
  return [start, start + (error.found?.length ?? 0)];
}

// What a draft comes to: a puzzle for the board, or a fault and where it is.

import { TilefallError } from "../../src/core/errors.js";
import type { Color, EngineOptions } from "../../src/core/types.js";
import { count } from "../../src/core/wording.js";
import { optionsFor } from "../element/settings.js";
import { offsetOf } from "../games/file-text.js";
import { takesRules } from "../games/game.js";
import { GAME_NAMES, GAMES, type GameName } from "../games/index.js";
import { EXAMPLES } from "./examples/index.js";
import { rulesOf } from "./rule-values.js";
import type { Draft } from "./store.js";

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
export function readSettings(draft: Draft): Settings {
  const { game, fields } = draft;
  const turns = turnsOf(draft);
  const rules = takesRules(GAMES[game]) ? JSON.stringify(rulesOf(game, fields)) : "";
  optionsFor(game, turns, rules);
  return {
    game,
    turns: GAMES[game].kind === "search" && turns !== "" ? Number(turns) : defaultTurnsOf(game),
    rules: rules || undefined,
  };
}

/** As the field shows them. */
export function turnsOf({ game, turns, borrowedTurns }: Draft): string {
  return borrowedTurns?.[game] ?? turns[game] ?? String(defaultTurnsOf(game) ?? "");
}

export function readDraft(draft: Draft): Reading {
  if (draft.text.length > MAX_CHARACTERS) throw new Error(TOO_LARGE);
  const { game, turns, rules } = readSettings(draft);
  const optionsOf = (settings: Settings): EngineOptions =>
    optionsFor(game, String(settings.turns ?? ""), settings.rules ?? "");
  const puzzle = GAMES[game].parse(draft.text, optionsOf({ game, turns, rules }));
  // The fields are seldom blank, so they would always override a level's own settings.
  const reading = {
    game,
    turns: holds(puzzle, "turns") ? undefined : turns,
    rules: holds(puzzle, "rules") ? undefined : rules,
    puzzle,
  };
  // This throws whatever else the board would refuse it for.
  GAMES[game].startOf(puzzle, optionsOf(reading));
  return reading;
}

export function holds(puzzle: unknown, setting: "turns" | "rules" | "visibleRows"): boolean {
  return setting in Object(puzzle);
}

/** Undefined for a game with no limit of its own. */
export function defaultTurnsOf(name: GameName): number | undefined {
  const game = GAMES[name];
  return game.kind === "search" && Number.isFinite(game.defaultTurns) ? game.defaultTurns : undefined;
}

/** Such as "9 × 7, 4 colours". */
export function describeReading({ game, puzzle, rules = "" }: Reading): string {
  const { family } = GAMES[game];
  if (family) return family.describe(puzzle, optionsFor(game, "", rules));
  const rows = tilesIn(puzzle);
  const colors = new Set(rows.flat().filter((tile) => tile !== null)).size;
  return `${visibleRowsOf(puzzle)} × ${rows[0].length}, ${count(colors, "colour")}`;
}

/** Every game's puzzle is its rows, or has them, and a row is a list or a word. */
export function tilesIn(puzzle: unknown): (Color | null)[][] {
  const rows: (string | Color[])[] = Array.isArray(puzzle) ? puzzle : Object(puzzle).rows;
  return rows.map((row) => [...row].map((tile) => (tile === "." ? null : tile)));
}

export function visibleRowsOf(puzzle: unknown): number {
  return Object(puzzle).visibleRows ?? tilesIn(puzzle).length;
}

/** How well a game suits a draft's text, if it were chosen now, with the turns and rules that it would have. */
export function fitOf(draft: Draft, game: GameName): "unread" | "read" | "typical" {
  try {
    const { puzzle } = readDraft({ ...draft, game });
    const rows = tilesIn(puzzle);
    const tiles = rows.flat().filter((tile) => tile !== null);
    const size = { height: visibleRowsOf(puzzle), width: rows[0].length, tiles: tiles.length };
    return EXAMPLES[game].isTypical?.({ text: draft.text, ...size, colors: new Set(tiles).size }) ? "typical" : "read";
  } catch {
    return "unread";
  }
}

export function typicalGame(draft: Draft): GameName | undefined {
  return GAME_NAMES.find((name) => EXAMPLES[name].isTypical && fitOf(draft, name) === "typical");
}

/** Another game that the text is more likely meant for: one that it is typical of, or any that reads what its own does not. */
export function likelierGame(draft: Draft): GameName | undefined {
  const { game } = draft;
  const own = fitOf(draft, game);
  if (own === "typical" || (own === "read" && takesRules(GAMES[game]))) return undefined;
  const typical = typicalGame(draft);
  if (typical || own === "read") return typical;
  const general = GAME_NAMES.filter((name) => !EXAMPLES[name].isTypical);
  // Few boards are meant to play themselves by rules of one's own.
  const likely = general.filter((name) => GAMES[name].kind === "search" || !takesRules(GAMES[name]));
  return [...likely, ...GAME_NAMES].find((name) => fitOf(draft, name) === "read");
}

/** Only what is wrong, since typing replaces a selection: one bad tile, or else just the place. */
export function rangeAtFault(text: string, error: unknown): [start: number, end: number] | undefined {
  if (!(error instanceof TilefallError && error.line && error.column)) return undefined;
  const start = offsetOf(text, { line: error.line, column: error.column });
  return [start, start + (error.found?.length ?? 0)];
}

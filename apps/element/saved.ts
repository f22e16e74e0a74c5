// A game in progress as plain JSON, for a page to keep.

import { isRecord } from "../../src/core/arguments.js";
import type { Choice, Result } from "../../src/core/types.js";
import { type GamePosition, playCells, summaryOf } from "../../src/search/game.js";
import type { Solved } from "../../src/search/options.js";
import type { KnownLine } from "../games/review.js";
import { stepsFrom } from "../games/steps.js";
import { choicesOf } from "./lines.js";
import type { Model } from "./model.js";

export interface SavedGame {
  /** A hash of the game, its puzzle and its settings. */
  puzzle: number;
  /** The player's, and how many of them are on the board. */
  moves: Choice[];
  turn: number;
  /** The place in the best line, if that is on show. */
  shown?: number;
  best?: Result;
  hinted: readonly KnownLine[];
}

/** A copy of a saved game, or of its JSON. */
export function readSaved(given: unknown): SavedGame {
  const saved = JSON.parse(typeof given === "string" ? given : JSON.stringify(given));
  if (!isRecord(saved) || typeof saved.puzzle !== "number") throw new Error("it is not what a board has saved");
  return saved as unknown as SavedGame;
}

export function save({ game, own, shown, lines }: Model, puzzle: number): SavedGame {
  const best = game.kind === "search" ? lines.best : undefined;
  return { puzzle, moves: choicesOf(own.steps), turn: own.turn, shown: shown?.turn, best, hinted: lines.hinted };
}

/** What `save` reads. A game with nothing to keep has none, so that merely showing a board is no change. */
export function partsOf({ own, shown, lines }: Model): unknown[] {
  const parts = [own.steps, own.turn, shown?.turn, lines.best, lines.hinted];
  return own.length > 0 || lines.best ? parts : [];
}

/** Every line is replayed first. One that is illegal throws, and then nothing has changed. */
export function restore(model: Model, { moves, turn, shown, best, hinted }: SavedGame): void {
  const { game, lines } = model;
  const start = model.start as GamePosition;
  if (game.kind === "search") {
    const steps = [...stepsFrom(game, start, playCells(start, moves).moves)];
    const replayed = hinted.map((line) => ({ ...line, rating: playCells(start, line.cells).end.rating }));
    if (best) lines.offer({ ...best, ...summaryOf(playCells(start, (best as Solved).moves)) });
    lines.hinted = replayed;
    model.own.goTo(0);
    for (const step of steps) model.own.advance(step);
    model.own.goTo(Number(turn) || 0);
  }
  model.showAt(Number.isInteger(shown) ? shown : undefined);
}

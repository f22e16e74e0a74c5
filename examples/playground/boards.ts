// The board beside the editor. The last few are kept, with their games and what their searches found, so that a typo
// or a look at an example costs nothing.

import { create } from "../../src/element/dom.js";
import type { TilefallBoard } from "../../src/element/index.js";
import { optionsFor } from "../../src/element/settings.js";
import { isProven } from "../../src/games/game.js";
import { GAMES } from "../../src/games/index.js";
import { goalAt, WORDS } from "../../src/games/steps.js";
import { describeRating } from "../../src/search/goal.js";
import { byId } from "./page.js";
import type { Reading } from "./reading.js";

const MAX_KEPT = 20;

const place = byId("play");
const time = byId<HTMLSelectElement>("time");
/** The most recent comes last. */
const kept: Map<string, TilefallBoard> = new Map();
let shown: TilefallBoard | undefined;

export function startBoards(): void {
  time.addEventListener("change", () => shown?.setAttribute("time-limit", time.value));
  place.addEventListener("change", summarize);
}

export function showBoard(reading: Reading): void {
  const key = JSON.stringify(reading);
  const board = kept.get(key) ?? Object.assign(create("tilefall-board", { id: "board" }), reading);
  kept.delete(key);
  kept.set(key, board);
  if (kept.size > MAX_KEPT) kept.delete([...kept.keys()][0]);
  board.setAttribute("time-limit", time.value);
  if (board !== shown) place.replaceChildren(board);
  shown = board;
  summarize();
}

/** The notice is as tall as the board was, so that the page does not jump under the user's typing. */
export function hideBoard(reason: string): void {
  const notice = create("p", { class: "card muted stand-in" }, reason);
  notice.style.minHeight = `${place.offsetHeight}px`;
  place.replaceChildren(notice);
  shown = undefined;
  summarize();
}

export function revealBoard(): void {
  place.scrollIntoView({ block: "nearest" });
}

/** On a narrow screen the board is out of view while the user types, so its answer shows under the text too. */
function summarize(): void {
  byId("summary").textContent = shown ? describeAnswer(shown) : "";
}

function describeAnswer(board: TilefallBoard): string {
  const { game, puzzle, state } = board;
  if (!state.result) return "The board is below.";
  const start = GAMES[game].startOf(puzzle, optionsFor(game, "", board.getAttribute("rules") ?? ""));
  const name = isProven(state.result) ? WORDS[GAMES[game].kind].answer : "Best found";
  return `${name}: ${describeRating(goalAt(start), state.result)}. The board is below.`;
}

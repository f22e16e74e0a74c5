// The board beside the editor. The last few are kept, with their games and what their searches found, so that a typo
// or a look at an example costs nothing.

import { seedOfText } from "../../src/core/random.js";
import { create } from "../element/dom.js";
import type { TilefallBoard } from "../element/index.js";
import { optionsFor } from "../element/settings.js";
import { answerOf, isProven } from "../games/game.js";
import { describeRating } from "../games/goal.js";
import { GAMES } from "../games/index.js";
import { goalAt, WORDS } from "../games/steps.js";
import { byId, copyFrom } from "./page.js";
import type { Reading } from "./reading.js";
import { type Stored, store, storedGame, storeGame } from "./store.js";

const MAX_KEPT = 20;

const place = byId("play");
const answer = byId<HTMLTextAreaElement>("answer");
const time = byId<HTMLSelectElement>("time");
/** The most recent comes last. */
const kept: Map<string, TilefallBoard> = new Map();
let shown: TilefallBoard | undefined;
let shownKey = 0;
/** Only these are stored, so that the boards that typing passes through crowd none out. */
const touched: WeakSet<EventTarget> = new WeakSet();

export function startBoards(): void {
  time.addEventListener("change", () => {
    shown?.setAttribute("time-limit", time.value);
    store({ time: time.value });
  });
  place.addEventListener("change", () => {
    summarize();
    saveGame();
  });
  for (const type of ["pointerdown", "click", "keydown"])
    place.addEventListener(type, ({ target }) => touched.add(target as EventTarget), true);
  byId("copy-answer").addEventListener("click", async () => {
    byId("copy-answer").textContent = (await copyFrom(answer)) ? "Copied" : "Selected";
  });
}

export function restoreBoards(stored: Stored): void {
  if ([...time.options].some(({ value }) => value === stored.time)) time.value = String(stored.time);
}

function saveGame(): void {
  const saved = shown && touched.has(shown) && shown.saved;
  if (saved) storeGame(shownKey, saved);
}

export function showBoard(reading: Reading): void {
  const key = JSON.stringify(reading);
  shownKey = seedOfText(key);
  const board =
    kept.get(key) ?? Object.assign(create("tilefall-board", { id: "board" }), reading, { saved: storedGame(shownKey) });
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
  const { summary = "", judged = "" } = shown ? answerOn(shown) : {};
  byId("summary").textContent = summary;
  byId("judged").hidden = judged === "";
  if (answer.value === judged) return;
  answer.value = judged;
  byId("copy-answer").textContent = "Copy";
}

/** `judged` is an answer that is a whole board, as its judge wants it. */
function answerOn(board: TilefallBoard): { summary?: string; judged?: string } {
  const { game, puzzle, state } = board;
  if (!state.result) return { summary: "The board is below." };
  const options = optionsFor(game, board.getAttribute("turns") ?? "", board.getAttribute("rules") ?? "");
  const score = answerOf(GAMES[game], state.result, options);
  if (typeof score === "string") return { judged: score };
  const goal = goalAt(GAMES[game], GAMES[game].startOf(puzzle, options));
  const name = isProven(state.result) ? WORDS[GAMES[game].kind].answer : "Best found";
  return { summary: `${name}: ${describeRating(goal, { ...state.result, score })}. The board is below.` };
}

// Shows a draft in the editor's fields, and says what is wrong with it.

import { create } from "../element/dom.js";
import { takesRules } from "../games/game.js";
import { GAMES } from "../games/index.js";
import { hasLevels } from "../games/levels.js";
import { EXAMPLES } from "./examples/index.js";
import { markField } from "./labels.js";
import { byId } from "./page.js";
import { defaultTurnsOf, holds, rangeAtFault, turnsOf } from "./reading.js";
import { showRules } from "./rules-form.js";
import type { Draft } from "./store.js";

/** The width of a monospace character, over its font's size. */
const CHARACTER_WIDTH = 0.6;

export const text = byId<HTMLTextAreaElement>("text");
export const turns = byId<HTMLInputElement>("turns");
export const example = byId<HTMLSelectElement>("example");

/** A field that already holds its value is left alone, or it would lose the caret. */
export function showDraft(draft: Draft): void {
  const game = GAMES[draft.game];
  const defaultTurns = defaultTurnsOf(draft.game);
  for (const radio of byId("games").querySelectorAll("input")) radio.checked = radio.value === draft.game;
  byId("rules").textContent = EXAMPLES[draft.game].rules;
  if (example.dataset.game !== draft.game) {
    const options = EXAMPLES[draft.game].puzzles.map(({ name }, index) =>
      create("option", { value: String(index) }, name),
    );
    example.replaceChildren(create("option", { value: "", hidden: "" }, "Your own"), ...options);
    example.dataset.game = draft.game;
  }
  example.value = String(draft.example ?? "");
  if (text.value !== draft.text) replaceText(draft.text);
  // Text that is no number reads as blank, and stays only while it is being typed.
  const typed = turnsOf(draft);
  if (turns.value !== typed || (turns.validity.badInput && document.activeElement !== turns)) turns.value = typed;
  turns.placeholder = String(defaultTurns ?? "any");
  byId("search-fields").hidden = game.kind !== "search";
  byId("rule-fields").hidden = !takesRules(game);
  byId("edit-rules").hidden = !EXAMPLES[draft.game].rulesForm || takesRules(game);
  showRules(draft);
  byId("levels").hidden = !hasLevels(draft.game);

  // A swap game has no usual number of turns to depart from.
  byId("turns-note").hidden =
    game.kind !== "search" || game.movesInPairs || takesRules(game) || typed === "" || Number(typed) === defaultTurns;
  byId("judge-turns").textContent = defaultTurns
    ? `The judge plays ${defaultTurns} turns.`
    : `${game.title} is played with no limit on turns.`;
}

/** The fields for what the puzzle's own text holds are switched off. */
export function showHeld(puzzle: unknown): void {
  turns.disabled = holds(puzzle, "turns");
  byId<HTMLFieldSetElement>("rule-fields").disabled = holds(puzzle, "rules");
  byId("held-note").hidden = !holds(puzzle, "turns") && !holds(puzzle, "rules");
}

/** The caret goes to where the two texts part, which after an undo is where the edit was. */
function replaceText(value: string): void {
  const old = text.value;
  let same = 0;
  while (same < value.length && value[same] === old[same]) same++;
  text.value = value;
  text.setSelectionRange(same, same);
}

export function clearProblem(): void {
  text.ariaInvalid = "false";
  markField();
  byId("problem").replaceChildren();
}

export function showProblem(error: unknown, subject = ""): void {
  const message = subject + markField(error);
  byId("problem").replaceChildren(message[0].toUpperCase() + message.slice(1));
  const range = rangeAtFault(text.value, error);
  if (!range) return;
  text.ariaInvalid = "true";
  offerRemedy("Show me", () => select(...range));
}

export function offerRemedy(label: string, apply: () => void, place: string = "problem"): void {
  const button = create("button", { type: "button", class: "small" }, label);
  button.addEventListener("click", apply);
  byId(place).append(" ", button);
}

/** A text box does not scroll to a selection that a script makes. Its lines do not wrap, so the place can be counted. */
function select(start: number, end: number): void {
  const lines = text.value.slice(0, start).split("\n");
  const { lineHeight, fontSize } = getComputedStyle(text);
  text.focus();
  text.setSelectionRange(start, end);
  text.scrollIntoView({ block: "nearest" });
  text.scrollTop = lines.length * Number.parseFloat(lineHeight) - text.clientHeight / 2;
  text.scrollLeft =
    lines[lines.length - 1].length * CHARACTER_WIDTH * Number.parseFloat(fontSize) - text.clientWidth / 2;
}

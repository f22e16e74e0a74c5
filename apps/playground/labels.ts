// Puts an error of the library in the form's words. A field says in `data-option` which option or rule it sets.

import { messageOf, type TilefallError } from "../../src/core/errors.js";

/** Such as `winRate`, or the key in `"stone": "X"`. Options that are plain words read well as they are. */
const OPTION_NAME = /\b[a-z]+[A-Z]\w*(?![\w"])|"(\w+)":/g;

/** Marks the field that an error is about, and no other, and gives the message. An error with a line is about the text. */
export function markField(error?: unknown): string {
  const { path: [root, rule] = [], line, problem } = (error ?? {}) as TilefallError;
  const field = line ? undefined : fieldFor(root === "rules" ? rule : root);
  for (const each of fields()) each.ariaInvalid = String(each === field);
  if (!field || !problem) return messageOf(error);
  const relabelled = problem.replace(OPTION_NAME, (name, key) => {
    const named = fieldFor(key ?? name);
    return named ? `“${labelOf(named)}”` : name;
  });
  return `${labelOf(field)}: ${relabelled}`;
}

function fields(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>("[data-option]")];
}

function fieldFor(option: unknown): HTMLInputElement | undefined {
  return fields().find(({ dataset }) => dataset.option === option);
}

/** Without a hint after a comma, as in "Win rate, %". */
function labelOf(field: HTMLInputElement): string {
  const words = [...(field.parentElement as HTMLElement).childNodes].filter((node) => node instanceof Text);
  return words
    .map(({ data }) => data)
    .join("")
    .split(",")[0]
    .trim();
}

// The fields in which a game's rules are edited. A draft holds them as JSON.

import { create } from "../../src/element/dom.js";
import { numberIn, OPEN_GAME } from "../../src/element/settings.js";
import type { RulesForm } from "../../src/games/game.js";
import { GAMES } from "../../src/games/index.js";
import { byId } from "./page.js";

const form = GAMES[OPEN_GAME].examples.rulesForm as RulesForm;
const inputs: Map<string, HTMLInputElement | HTMLSelectElement> = new Map();

export function startRulesForm(onEdit: (rules: string) => void): void {
  for (const { name, label, choices, suggestions = [] } of form.fields) {
    const options = (choices ?? suggestions).map((value) => create("option", { value }, value));
    const id = `${name}-suggestions`;
    const input = choices
      ? create("select", { name, autocomplete: "off" }, ...options)
      : create("input", { name, autocomplete: "off", autocapitalize: "off", list: id });
    inputs.set(name, input);
    byId("rule-fields").append(
      create("label", {}, label, input),
      choices ? "" : create("datalist", { id }, ...options),
    );
  }
  byId("rule-fields").addEventListener("input", () => onEdit(readFields()));
}

/** Rules that are valid, a preset's name or undefined for the default, as a draft holds them. */
export function rulesText(rules: unknown): string {
  return textOf(form.spellOut(rules));
}

export function showRules(text: string): void {
  const rules: Record<string, unknown> = JSON.parse(text || rulesText(undefined));
  const defaults = form.spellOut({});
  for (const [name, input] of inputs) {
    input.disabled = !form.applies(name, rules);
    if (JSON.stringify(valueIn(name)) === JSON.stringify(rules[name]) || input.disabled) continue;
    input.value = [rules[name] ?? defaults[name]].flat().join(", ");
  }
}

function readFields(): string {
  return textOf(Object.fromEntries([...inputs.keys()].map((name) => [name, valueIn(name)])));
}

/** What is neither a number nor a list stays text, for the rules' own check to take or to quote. */
function valueIn(name: string): unknown {
  const text = inputs.get(name)?.value.trim() ?? "";
  if (text === "") return undefined;
  const takesList = form.fields.some((field) => field.name === name && field.suggestions);
  if (!takesList) return numberIn(text);
  return /^[-\d\s,.[\]]+$/.test(text) ? text.match(/[-\d.]+/g)?.map(numberIn) : text.replaceAll(" ", "");
}

function textOf(rules: Record<string, unknown>): string {
  return JSON.stringify(Object.fromEntries(Object.entries(rules).filter(([name]) => form.applies(name, rules))));
}

// The fields in which a game's rules are edited. A draft holds them as JSON.

import { create } from "../../src/element/dom.js";
import { numberIn } from "../../src/element/settings.js";
import type { RulesForm } from "../../src/games/example.js";
import { EXAMPLES } from "../../src/games/examples.js";
import type { GameName } from "../../src/games/index.js";
import { byId } from "./page.js";

const fieldset = byId("rule-fields");
const inputs: Map<string, HTMLInputElement | HTMLSelectElement> = new Map();
/** That of the family whose fields are in the page. */
let form: RulesForm;

export function startRulesForm(onEdit: (rules: string) => void): void {
  fieldset.addEventListener("input", () => onEdit(readFields()));
}

function layOut(wanted: RulesForm): void {
  form = wanted;
  inputs.clear();
  fieldset.replaceChildren(fieldset.children[0]);
  for (const { name, label, choices, suggestions = [] } of form.fields) {
    const options = (choices ?? suggestions).map((value) => create("option", { value }, value));
    const id = `${name}-suggestions`;
    const input = choices
      ? create("select", { name, autocomplete: "off" }, ...options)
      : create("input", { name, autocomplete: "off", autocapitalize: "off", list: id });
    inputs.set(name, input);
    fieldset.append(create("label", {}, label, input), choices ? "" : create("datalist", { id }, ...options));
  }
}

/** Rules that are valid, a preset's name or undefined for the default, as a draft holds them. */
export function rulesText(game: GameName, rules: unknown): string {
  const { rulesForm } = EXAMPLES[game];
  return rulesForm ? textOf(rulesForm, rulesForm.spellOut(rules)) : "";
}

export function showRules(game: GameName, text: string): void {
  const { rulesForm } = EXAMPLES[game];
  if (!rulesForm) return;
  if (rulesForm !== form) layOut(rulesForm);
  const rules: Record<string, unknown> = JSON.parse(text || rulesText(game, undefined));
  const defaults = form.spellOut({});
  for (const [name, input] of inputs) {
    input.disabled = !form.applies(name, rules);
    if (JSON.stringify(valueIn(name)) === JSON.stringify(rules[name]) || input.disabled) continue;
    input.value = [rules[name] ?? defaults[name]].flat().join(", ");
  }
}

function readFields(): string {
  return textOf(form, Object.fromEntries([...inputs.keys()].map((name) => [name, valueIn(name)])));
}

/** What is neither a number nor a list stays text, for the rules' own check to take or to quote. */
function valueIn(name: string): unknown {
  const text = inputs.get(name)?.value.trim() ?? "";
  if (text === "") return undefined;
  const takesList = form.fields.some((field) => field.name === name && field.suggestions);
  if (!takesList) return numberIn(text);
  return /^[-\d\s,.[\]]+$/.test(text) ? text.match(/[-\d.]+/g)?.map(numberIn) : text.replaceAll(" ", "");
}

function textOf({ applies }: RulesForm, rules: Record<string, unknown>): string {
  return JSON.stringify(Object.fromEntries(Object.entries(rules).filter(([name]) => applies(name, rules))));
}

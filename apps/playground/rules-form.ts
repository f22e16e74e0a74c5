// The fields in which a game's rules are edited.

import { create } from "../element/dom.js";
import type { RulesForm } from "./examples/example.js";
import { EXAMPLES } from "./examples/index.js";
import { byId } from "./page.js";
import { withDefaults } from "./rule-values.js";
import type { Draft } from "./store.js";

const fieldset = byId("rule-fields");
const inputs: Map<string, HTMLInputElement | HTMLSelectElement> = new Map();
/** That of the family whose fields are in the page. */
let form: RulesForm | undefined;

export function startRulesForm(onEdit: (name: string, text: string) => void): void {
  fieldset.addEventListener("input", ({ target }) =>
    onEdit((target as HTMLInputElement).name, (target as HTMLInputElement).value),
  );
}

export function showRules({ game, fields: given }: Draft): void {
  const { rulesForm } = EXAMPLES[game];
  if (!rulesForm) return;
  if (rulesForm !== form) layOut(rulesForm);
  const fields = withDefaults(game, given);
  for (const [name, input] of inputs) {
    (input.parentElement as HTMLElement).hidden = !rulesForm.applies(name, fields);
    if (input.value !== fields[name]) input.value = fields[name];
  }
}

function layOut(wanted: RulesForm): void {
  form = wanted;
  inputs.clear();
  fieldset.replaceChildren(fieldset.children[0]);
  for (const { name, rule = name, label, value, options: values = [], placeholder = "" } of wanted.fields) {
    const options = values.map((each) => create("option", { value: each }, each));
    const [id, common] = [
      `${name}-suggestions`,
      { name, "data-option": rule, autocomplete: "off", "aria-describedby": "problem" },
    ];
    const isChoice = value === "choice" || value === "flag";
    const input = isChoice
      ? create("select", common, ...options)
      : create("input", { ...common, placeholder, autocapitalize: "off", list: id });
    inputs.set(name, input);
    fieldset.append(create("label", {}, label, input), isChoice ? "" : create("datalist", { id }, ...options));
  }
}

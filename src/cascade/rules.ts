// The rules of a cascade, as data. A preset is nothing but its fields, so a copy of one plays just as it does.

import { badArgument, checkChoice, checkInteger, isRecord } from "../core/arguments.js";

export interface CascadeRules {
  /** A 2 × 2 square of one colour; a group of `size` tiles or more; or as many in a row or a column. */
  readonly match: "square" | "group" | "line";
  /** With "K", each board brings the size of its groups. */
  readonly size?: number | "K";
  /** With 0, that number is an empty cell and no colour. */
  readonly empty?: 0;
  /** The only letters that are tiles in a text. Left out, any name is. */
  readonly letters?: string;
}

export type PresetName = "friends4" | "puyo" | "mooyo" | "candy";
export type AnyRules = PresetName | CascadeRules;
/** Squares, by default. */
export type CascadeRulesOption = { rules?: AnyRules };

export const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

export const cascadePresets = /* @__PURE__ */ Object.freeze({
  friends4: /* @__PURE__ */ Object.freeze({ match: "square", letters: ALPHABET }),
  puyo: /* @__PURE__ */ Object.freeze({ match: "group", size: 4, letters: "RGBPY" }),
  mooyo: /* @__PURE__ */ Object.freeze({ match: "group", size: "K", empty: 0 }),
  candy: /* @__PURE__ */ Object.freeze({ match: "line", size: 3, empty: 0 }),
});

export const PRESET_NAMES = /* @__PURE__ */ Object.keys(cascadePresets) as PresetName[];
const RULE_NAMES: readonly (keyof CascadeRules)[] = ["match", "size", "empty", "letters"];
export const CASCADE_OPTION_NAMES: readonly string[] = ["rules", "trace", "engine", "verify"];
export const CASCADE_SETTINGS: readonly string[] = /* @__PURE__ */ CASCADE_OPTION_NAMES.concat(RULE_NAMES);

/** Returns a preset's name as it is, and a copy of any other rules. */
export function checkRules(rules: unknown): AnyRules {
  if (!isRecord(rules)) return checkChoice(["rules"], rules, PRESET_NAMES, " or an object");
  for (const field in rules) {
    if (!RULE_NAMES.some((name) => name === field))
      throw badArgument(["rules", field], `a field among ${RULE_NAMES.join(", ")}`, field);
  }
  const { size, empty, letters } = rules;
  const match = checkChoice(["rules", "match"], rules.match, ["square", "group", "line"] as const);
  if (match === "square" && size !== undefined)
    throw badArgument(["rules", "size"], "none, since a square is 2 × 2", size);
  if (match === "line" || (match === "group" && size !== "K"))
    checkInteger(["rules", "size"], size, match === "group" ? 1 : 2);
  if (empty !== undefined && empty !== 0) throw badArgument(["rules", "empty"], "0", empty);
  if (letters !== undefined && !(typeof letters === "string" && /^[A-Za-z]+$/.test(letters)))
    throw badArgument(["rules", "letters"], 'letters from A to Z, such as "RGB"', letters);
  return { ...rules, match };
}

export function completeRules(rules: AnyRules = { match: "square" }): CascadeRules {
  return typeof rules === "string" ? cascadePresets[rules] : rules;
}

/** The fields of the rules that a caller gave, if any. */
export function checkedFieldsOf(rules: unknown): CascadeRules {
  return completeRules(rules === undefined ? rules : checkRules(rules));
}

/** The preset that has just these fields, if one does. Its judge's forms of input and answer then apply. */
export function presetOf(rules: CascadeRules): PresetName | undefined {
  return PRESET_NAMES.find((name) =>
    RULE_NAMES.every((field) => rules[field] === (cascadePresets[name] as CascadeRules)[field]),
  );
}

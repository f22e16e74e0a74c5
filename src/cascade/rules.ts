import { badArgument, checkInteger, isRecord } from "../core/arguments.js";

/** A 2 × 2 square of one colour; a group of `size` tiles or more; or as many in a row or a column. */
export type CascadeRules = { match: "square" } | { match: "group" | "line"; size: number };

/** Squares, by default. */
export type CascadeRulesOption = { rules?: AnyRules };

/** `mooyo` takes its size, K, from its input. */
export const cascadePresets = /* @__PURE__ */ Object.freeze({
  friends4: /* @__PURE__ */ Object.freeze({ match: "square" }),
  puyo: /* @__PURE__ */ Object.freeze({ match: "group", size: 4 }),
  mooyo: /* @__PURE__ */ Object.freeze({ match: "group" }),
  candy: /* @__PURE__ */ Object.freeze({ match: "line", size: 3 }),
});

export type PresetName = keyof typeof cascadePresets;
export type AnyRules = PresetName | CascadeRules;
export const PRESET_NAMES = /* @__PURE__ */ Object.keys(cascadePresets) as PresetName[];

/** Returns a preset's name as it is, and a copy of any other rules. */
export function checkRules(rules: unknown = { match: "square" }): AnyRules {
  // These two mean more than their fields say: 0 is an empty cell.
  if (rules === cascadePresets.mooyo || rules === cascadePresets.candy)
    return rules === cascadePresets.mooyo ? "mooyo" : "candy";
  if (!isRecord(rules)) {
    if (PRESET_NAMES.includes(rules as PresetName)) return rules as PresetName;
    throw badArgument("rules", `one of ${PRESET_NAMES.map((name) => `"${name}"`).join(", ")}, or an object`, rules);
  }
  const { match, size } = rules;
  for (const field in rules) {
    if (field !== "match" && field !== "size") throw badArgument(["rules", field], "the field match or size", field);
  }
  if (match === "group" || match === "line")
    return { match, size: checkInteger(["rules", "size"], size, match === "group" ? 1 : 2) };
  if (match !== "square") throw badArgument(["rules", "match"], '"square", "group" or "line"', match);
  if (size !== undefined) throw badArgument(["rules", "size"], "none, since a square is 2 × 2", size);
  return { match };
}

/** Whether the judge writes 0 for an empty cell. */
export function isZeroEmpty(rules: AnyRules | undefined): boolean {
  return rules === "mooyo" || rules === "candy";
}

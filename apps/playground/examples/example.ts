import type { Color } from "../../../src/core/types.js";

/** For the playground. */
export interface Examples {
  /** In a sentence or two. */
  rules: string;
  puzzles: { name: string; text(): string; turns?: number; rules?: object }[];
  /** The form in which the rules of the game's family are edited. */
  rulesForm?: RulesForm;
  /** For a game that many others' readers would take too: whether a board that it reads is very likely its own. */
  isTypical?(board: { text: string; height: number; width: number; tiles: number; colors: number }): boolean;
  /** What a new board is painted with, if not the letters of colours. */
  paints?: readonly Color[];
}

export interface RuleField {
  /** No two families share one, since a draft keeps the fields of all. */
  name: string;
  /** The rule that it sets, if that has another name. */
  rule?: string;
  label: string;
  /** A `scale` is a formula or a list of numbers, and `counts` are a number for each of some tiles. */
  value: "number" | "scale" | "tile" | "counts" | "choice" | "flag";
  /** The choices, or else suggestions. */
  options?: readonly string[];
  placeholder?: string;
}

export interface RulesForm {
  fields: RuleField[];
  /** The fields of some rules, of a preset or of the default, with none left to be guessed. */
  spellOut(rules: unknown): Record<string, unknown>;
  /** Whether a field means anything beside the others, as they are typed. */
  applies(name: string, fields: Record<string, string>): boolean;
}

/** For the playground. */
export interface Examples {
  /** In a sentence or two. */
  rules: string;
  puzzles: { name: string; text(): string; turns?: number; rules?: object }[];
  /** The form in which the rules of the game's family are edited. */
  rulesForm?: RulesForm;
}

export interface RulesForm {
  /** A field with `choices` takes nothing else. */
  fields: { name: string; label: string; choices?: readonly string[]; suggestions?: readonly string[] }[];
  /** The fields of some rules, of a preset or of the default, with none left to be guessed. */
  spellOut(rules: unknown): Record<string, unknown>;
  /** Whether a field means anything beside the others. */
  applies(name: string, rules: Record<string, unknown>): boolean;
}

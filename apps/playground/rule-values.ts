// Between a game's rules and the text of their fields.

import { errorIn } from "../../src/core/errors.js";
import { tileOf } from "../../src/core/tiles.js";
import { numberIn } from "../element/settings.js";
import { type Obstacle, takesRules } from "../games/game.js";
import { GAMES, type GameName } from "../games/index.js";
import type { RuleField } from "./examples/example.js";
import { EXAMPLES } from "./examples/index.js";

type Fields = Record<string, string>;

const WITH_THOUSANDS = /^-?[1-9]\d{0,2}(,\d{3})+$/;
const COUNT = /^(.+?)\s*[:=\s]\s*(\d+)$/;

/** What cannot be read stays text, for the rules' own check to quote. */
const READERS: Record<RuleField["value"], (text: string, name: string) => unknown> = {
  choice: (text) => text,
  flag: (text) => text === "yes",
  tile: (text) => text,
  number: readNumber,
  scale: readScale,
  counts(text) {
    const counts = text
      .replace(/[{}"']/g, "")
      .split(/[,;]/)
      .filter((part) => part.trim())
      .map((part) => COUNT.exec(part.trim()));
    const entries = counts.flatMap((match) => (match ? [[match[1], Number(match[2])] as const] : []));
    return new Map(entries).size === counts.length ? Object.fromEntries(entries) : text;
  },
};

/** For rules that are valid, a preset's name, or undefined for the default. */
export function fieldsOf(game: GameName, rules: unknown): Fields {
  const form = EXAMPLES[game].rulesForm;
  const values = form?.spellOut(rules) ?? {};
  return Object.fromEntries(form?.fields.map(({ name, rule = name }) => [name, textOf(values[rule] ?? "")]) ?? []);
}

export function withDefaults(game: GameName, fields: Fields): Fields {
  return { ...fieldsOf(game, undefined), ...fields };
}

/** Whether the user has set rules for a game, which are not just what one of its examples left. */
export function hasOwnRules(game: GameName, fields: Fields): boolean {
  const isLeftBy = ({ rules }: { rules?: object }): boolean =>
    Object.entries(fieldsOf(game, rules)).every(([name, text]) => fields[name] === text);
  return (
    Object.keys(fieldsOf(game, undefined)).some((name) => name in fields) && !EXAMPLES[game].puzzles.some(isLeftBy)
  );
}

/** These rules take the place of a game's own. Those of the other families stay. */
export function withRules(fields: Fields, game: GameName, rules: unknown): Fields {
  return takesRules(GAMES[game]) ? { ...fields, ...fieldsOf(game, rules) } : fields;
}

/** The stone or the wall that the fields name. */
export function obstacleIn(game: GameName, fields: Fields): Obstacle | undefined {
  const name = takesRules(GAMES[game]) && EXAMPLES[game].rulesForm?.fields.find(({ value }) => value === "tile")?.name;
  const color = name ? tileOf(fields[name]?.trim()) : undefined;
  return color ? { color, name: name as Obstacle["name"] } : undefined;
}

/** Unchecked. */
export function rulesOf(game: GameName, given: Fields): Record<string, unknown> {
  const [form, fields] = [EXAMPLES[game].rulesForm, withDefaults(game, given)];
  const filled = form?.fields.filter(({ name }) => form.applies(name, fields) && fields[name].trim()) ?? [];
  return Object.fromEntries(
    filled.map(({ name, rule = name, value }) => [rule, READERS[value](fields[name].trim(), name)]),
  );
}

function textOf(value: unknown): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return value.join(", ");
  return typeof value === "object"
    ? Object.entries(value as object)
        .map((entry) => entry.join(" "))
        .join(", ")
    : String(value);
}

function readNumber(text: string): number | string {
  const signed = text.replace("−", "-");
  return WITH_THOUSANDS.test(signed)
    ? Number(signed.replaceAll(",", ""))
    : /^0\d/.test(signed)
      ? text
      : numberIn(signed);
}

/** A formula as the page prints it or as code has it, or a list. In "500, 1,000" only a comma with a space parts numbers. */
function readScale(text: string, name: string): unknown {
  if (/n/i.test(text))
    return text
      .toLowerCase()
      .replace(/[−–]/g, "-")
      .replace(/²|\*\*2/g, "^2")
      .replace(/[\s×·*]/g, "");
  const words = text
    .replace(/[[\]]/g, "")
    .trim()
    .split(/\s*,\s+|\s+/);
  if (words.length === 1 && WITH_THOUSANDS.test(words[0]) && !words[0].includes(",0"))
    throw errorIn(
      "bad-argument",
      ["rules", name],
      "this may be one number or a list; leave out the commas, or put a space after each",
    );
  return words.flatMap((word) => (WITH_THOUSANDS.test(word) ? word : word.split(",").filter(Boolean))).map(readNumber);
}

import { TilefallError } from "../core/errors.js";
import { readLiteral } from "./json.js";
import type { Check } from "./rows.js";
import { checkText, nothingFound, unexpected } from "./text.js";
import { unwrap } from "./unwrap.js";

/** Reads JSON, which may have comments, bare keys and trailing commas. Every error has a path that starts at "rules". */
export function parseRules<Rules>(input: string, checkRules: Check<Rules>): Rules {
  try {
    const source = unwrap(checkText(input), () => true);
    const { text, code } = source;
    if (code.trim() === "") throw nothingFound(text, "rules as JSON");
    const [rules, end] = readLiteral(source, 0, checkRules, ["rules"]);
    const extra = code.slice(end).search(/\S/);
    if (extra >= 0) throw unexpected("extra-input", text, end + extra, "nothing after the rules");
    return rules;
  } catch (error) {
    throw error instanceof TilefallError ? Object.assign(error, { path: error.path ?? ["rules"] }) : error;
  }
}

// `Rrgg` above `Rbyg`, as a phone types them.

import type { TextRow } from "./cells.js";
import { colorsOf } from "./labels.js";
import { errorAt } from "./text.js";

/** Refuses a capital that starts each row and stands nowhere else, if a letter then comes in both cases. */
export function checkCapitals(text: string, rows: readonly TextRow[]): void {
  if (rows.length < 2 || !rows.every(({ cells }) => /^[.-]*\p{Lu}\P{Lu}*$/u.test([...cells].join("")))) return;
  const colors = colorsOf(rows);
  const problem = "the capital that starts each row may be a keyboard's, or a colour; use one case, or give JSON";
  if ([...colors].some((color) => /^\p{Lu}/u.test(color) && colors.has(color.toLowerCase())))
    throw errorAt("bad-tile", text, rows[0].start, problem);
}

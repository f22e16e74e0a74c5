// What the readers of Java and JavaScript source share.

/** Turns text into spaces but keeps its line breaks, so that messages still give the lines of the user's file. */
export function blank(text: string): string {
  return text.replace(/[^\n]/g, " ");
}

/**
 * The place of the bracket that closes around `start`, or of an earlier one of `stops` that is outside any inner brackets.
 * Comments and literals must have been blanked.
 */
export function endOfBlock(code: string, start: number, stops = ""): number {
  for (let at = start, depth = 0; at < code.length; at++) {
    depth += Number("([{".includes(code[at])) - Number(")]}".includes(code[at]));
    if (depth < 0 || (depth === 0 && stops.includes(code[at]))) return at;
  }
  return code.length;
}

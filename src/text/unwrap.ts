// The first step of reading any game: plain characters, and comments set apart. Characters are only ever replaced one
// for one, so an offset is the same place in the input and in all that is made of it.

import { MAX_COMMENT_DEPTH, MAX_COMMENTS } from "./limits.js";
import { checkLimit, lineEnd, matchAt } from "./text.js";

export interface Unwrapped {
  text: string;
  /** The text with spaces in place of its comments. */
  code: string;
  /** The text with spaces in place of its comment marks, if it has any. */
  opened?: string;
}

export type Span = Record<"start" | "end", number>;

/** What starts a comment. "%", "-" and ";" have other uses, so they count only where those are unlikely. */
const MARKS: RegExp[] = [
  // Anywhere.
  /\/\*+|<!--/,
  // Between words, unlike "https://", "C#" and "#1".
  /(?<![^\s,;)\]}])(?:\/\/+!?|#+(?!\d))|(?<=[[({"'])(?:\/\/|#(?=\s))/,
  // First in a line.
  /(?=[#%>*;-])(?<=^[^\S\n\r]{0,99})(?:#+|%+|(?!>>> )>+|\*+(?!["'])|--+(?= +[^\s|])|;{1,9}(?!;|.*(?<![)\]}]);))/,
  // After an item of code.
  /(?:--|%)(?<=[,;)\]}] {1,9}(?:--|%)) /,
];
/** A string hides the marks in it. */
const STRING = /"(?:[^"\\\n\r]|\\.){0,999}"|\B'[^'\n\r]{0,999}'/;
const MARGIN_STAR = /\*(?<=^ +\*)(?!\S)/m;
/** What web pages, word processors and editors leave behind. */
const ODD_CHARACTERS: [RegExp | string, string][] = [
  [/[\u0085\u2028\u2029]/, "\n"],
  // A joiner stays where it makes two emoji one.
  [/[\u200b\u200c\u200e\u200f\u2060]|\u200d(?![\u2190-\u2bff\ud83c-\ud83e])/, " "],
  ["\x1a", " "],
  [/[\u2018\u2019]/, "'"],
  [/[\u201c\u201d]/, '"'],
  ["\uff0c", ","],
];
/** The next line, if it could go on with a list. */
const NEXT_ITEM = /\s*["'[{(\w]/y;
const MAYBE_MARK = /[/#%>*;]|--/;

/** The input as a reader should see it. Its comments are opened only if they hold a puzzle and nothing else does. */
export function unwrap(input: string, holdsPuzzle: (source: Unwrapped, isOpened: boolean) => boolean): Unwrapped {
  const outer = splitComments(ODD_CHARACTERS.reduce((text, [odd, usual]) => replaceEvery(text, odd, usual), input));
  if (!outer.opened) return outer;
  for (let layer = outer, depth = 0; ; depth++) {
    if (holdsPuzzle(layer, depth > 0)) return layer;
    if (!layer.opened || depth === MAX_COMMENT_DEPTH) return outer;
    layer = splitComments(layer.opened);
  }
}

/** The code with spaces in place of a puzzle. */
export function codeAround({ code }: Unwrapped, { start, end }: Span): string {
  return code.slice(0, start).padEnd(end) + code.slice(end);
}

/** For millions of matches, `replace` would fill the heap. */
function replaceEvery(text: string, character: RegExp | string, replacement: string): string {
  if (text.search(character) < 0) return text;
  return text.replace(/.{1,65536}/gs, (piece) => piece.split(character).join(replacement));
}

function splitComments(text: string, mayMend = true): Unwrapped {
  if (!MAYBE_MARK.test(text)) return { text, code: text };
  const stringOrMark = new RegExp(`${STRING.source}|(${MARKS.map(({ source }) => source).join("|")})`, "gm");
  let [code, opened, mended] = ["", "", ""];
  let comments = 0;
  for (let match = matchAt(stringOrMark, text, 0); match; match = stringOrMark.exec(text)) {
    const { 1: mark, index: start } = match;
    if (!mark) continue;
    checkLimit(++comments, MAX_COMMENTS, "comments", text, start);
    const closing = mark.startsWith("/*") ? "*/" : mark === "<!--" ? "-->" : "";
    const closedAt = closing ? text.indexOf(closing, start + 2) : lineEnd(text, start);
    const body = text.slice(start + mark.length, closedAt < 0 ? undefined : closedAt);
    const before = text.slice(code.length, start) + " ".repeat(mark.length);
    const end = closedAt < 0 ? text.length : closedAt + closing.length;
    if (!closing && openBrackets(body) > 0 && matchAt(NEXT_ITEM, text, end))
      mended = text.slice(0, code.length) + before + text.slice(start + mark.length);
    code = (code + before).padEnd(end);
    opened = (opened + before + (closing ? replaceEvery(body, MARGIN_STAR, " ") : body)).padEnd(end);
    stringOrMark.lastIndex = end;
  }
  const rest = text.slice(code.length);
  // A list that opens in a comment and closes outside it was marked on its first line only, so read that line too.
  if (mayMend && mended && openBrackets(code + rest) < 0) return splitComments(mended, false);
  return { text, code: code + rest, opened: opened && opened + rest };
}

/** Negative if more brackets close than open. */
function openBrackets(text: string): number {
  let open = 0;
  for (const mark of text) open += "[({".includes(mark) ? 1 : "])}".includes(mark) ? -1 : 0;
  return open;
}

// Rule 2: brackets, as JSON and source code have them. They are parsed once, into a tree. The items in a bracket are
// listed only when they are needed, since a board may have millions.

import type { Path } from "../core/errors.js";
import type { RowSpec } from "../core/rows.js";
import { numberOf } from "../core/tiles.js";
import { checkLimit, errorAt, matchAt, type Source, STRING, unexpected } from "./source.js";

export const MAX_NESTING = 32;
const EMPTY_WORD = /^(?:null|None|nil)$/;
const CLOSING: Record<string, string> = { "[": "]", "(": ")", "{": "}" };
const BRACKET = /[[\](){}]/g;
const STRING_OR_BRACKET = /* @__PURE__ */ new RegExp(`${STRING.source}|${BRACKET.source}`, "g");
/** A type or a function before a bracket, as in `new String[] {` and `vec![`, is skipped like a space. */
const SKIPPED = /(?:\s*(?:new\s|[A-Za-z](?:[\w.<>]|::){0,99}(?:!(?=\[)|(?:\[\])*\s?(?=[({]))))*\s*/y;
/** A string with any conversion after it, such as `.to_string()`; a mark; or a word. */
const TOKEN = /* @__PURE__ */ new RegExp(
  `(${STRING.source})(?:\\.\\w+\\((?:""|'')?\\))?|[[\\](){},:]|\\S?[^\\s"'[\\](){},:]*`,
  "y",
);

export interface Item {
  /** `broken` is several things with no comma between them. */
  kind: "word" | "quoted" | "bracket" | "broken";
  /** Without its quotes. For a bracket, the character that opens it. */
  text: string;
  start: number;
  end: number;
  key?: Item;
  /** For a bracket: those directly inside it, by their start, and whether the right character ends it. */
  inner?: Map<number, Item>;
  isClosed?: boolean;
}

/** A bracket that holds a board. A `slight` one, such as `[Java, Ruby]` or `[[1, 2]]`, may well be something else. */
export type BoardBracket = Item & { form: "object" | "list" | "slight" };

/** The outermost brackets. There, quotes hide nothing, since a whole list may be in a string or a field of CSV. */
export function parseBrackets({ text, code }: Source): Item[] {
  const outermost = new Map<number, Item>();
  const open: Item[] = [];
  for (let match = matchAt(BRACKET, code, 0), brackets = 0; match; ) {
    const [{ 0: mark, index: start }, around] = [match, open.at(-1)];
    if (mark in CLOSING) {
      const bracket: Item = { kind: "bracket", text: mark, start, end: code.length, inner: new Map() };
      checkLimit(++brackets, "brackets", text, start);
      checkLimit(open.push(bracket), "nested brackets", text, start, MAX_NESTING);
      (around?.inner ?? outermost).set(start, bracket);
    } else if (around && mark.length === 1) {
      Object.assign(open.pop() as Item, { end: start + 1, isClosed: mark === CLOSING[around.text] });
    } else if (mark === "]") throw errorAt("syntax", text, start, 'this "]" closes nothing');
    match = matchAt(open.length > 0 ? STRING_OR_BRACKET : BRACKET, code, start + mark.length);
  }
  return [...outermost.values()];
}

export function tokenAt(code: string, from: number): Item {
  const start = from + (matchAt(SKIPPED, code, from) as RegExpExecArray)[0].length;
  const [whole, string] = matchAt(TOKEN, code, start) as RegExpExecArray;
  const quote = /^(""|\\")./.test(string ?? "") ? 2 : 1;
  // Python writes any letter beyond ASCII as an escape.
  const text = string?.slice(quote, -quote).replace(/\\u[\da-f]{4}/gi, (escaped) => JSON.parse(`"${escaped}"`));
  return { kind: string ? "quoted" : "word", text: text ?? whole, start, end: start + whole.length };
}

/** What stands between a bracket's commas or, if it has none, between its spaces, as numpy and Go print a list. */
export function itemsOf({ text, code }: Source, bracket: Item): Item[] {
  const groups: Item[][] = [[]];
  const end = bracket.end - Number(bracket.isClosed !== undefined);
  const isMark = (token: Item | undefined, mark: string): boolean => token?.kind === "word" && token.text === mark;
  for (let token = tokenAt(code, bracket.start + 1), tokens = 1; token.start < end; token = tokenAt(code, token.end)) {
    checkLimit(tokens++, "words in one bracket", text, token.start);
    token = unwrapped(code, bracket.inner?.get(token.start) ?? token);
    const group = groups[groups.length - 1];
    if (!isMark(token, ",")) group.push(token);
    else if (groups.push([]) && group.length === 0) group.push({ ...token, text: "" });
  }
  if (groups.length === 1 && !isMark(groups[0][1], ":")) return groups[0];
  return groups.flatMap((group): Item | [] => {
    const key = isMark(group[1], ":") && group.length > 2 ? group[0] : undefined;
    const [first, last] = [group[key ? 2 : 0], group[group.length - 1]];
    if (first === last) return key ? { ...first, key } : (first ?? []);
    return { kind: "broken", text: code.slice(first.start, last.end), start: first.start, end: last.end, key };
  });
}

/** A row may be wrapped in a conversion, as in `list("AB")` and `array([1, 2])`. */
function unwrapped(code: string, item: Item): Item {
  const first = item.text === "(" && item.inner ? tokenAt(code, item.start + 1) : undefined;
  const only = first && (item.inner?.get(first.start) ?? first);
  return only && only.kind !== "word" && only.end + 1 === item.end ? { ...only, end: item.end } : item;
}

/** The value of an item, for the check that a library argument gets. Any other bare word is a string. */
export function plainValue(source: Source, item: Item): unknown {
  const { kind, text } = item;
  if (kind === "word" && /^(true|false)$/i.test(text)) return text.length === 4;
  if (kind !== "bracket") return kind !== "word" ? text : EMPTY_WORD.test(text) ? null : (numberOf(text) ?? text);
  checkClosed(source, item);
  const items = itemsOf(source, item);
  if (!items.some(({ key }) => key) && (text !== "{" || items[0])) return items.map((each) => plainValue(source, each));
  const entries = new Map<string, unknown>();
  for (const { key, ...value } of items) {
    if (!key || entries.has(key.text) || (value.kind === "broken" && value.text.includes(":")))
      throw unexpected("syntax", source.text, (key ?? value).start, 'a new key, its value and then ","');
    entries.set(key.text, plainValue(source, value));
  }
  return Object.fromEntries(entries);
}

/** An inner bracket that is left open takes the end of the outer one, and is the true cause. */
export function checkClosed(source: Source, { inner = new Map(), isClosed, start, text }: Item): void {
  for (const bracket of inner.values()) checkClosed(source, bracket);
  if (!isClosed) throw errorAt("syntax", source.text, start, `expected "${CLOSING[text]}" to close this "${text}"`);
}

/** The offset of the text `found` in the part at a path, or else of that part. A key stands for its value. */
export function locate(source: Source, item: Item, [step, ...rest]: Path, found = ""): number {
  const part = item.inner && itemsOf(source, item).find(({ key }, index) => (key ? key.text : index) === step);
  if (part) return locate(source, part, rest, found);
  return found
    ? item.start + Math.max(0, source.code.slice(item.start, item.end).indexOf(found))
    : (item.key ?? item).start;
}

/** The puzzles' objects and the lists of rows, in or at a bracket. A row is a word, or a list of cells. */
export function boardsIn(source: Source, bracket: Item, tiles: RowSpec): BoardBracket[] {
  const { code } = source;
  const items = itemsOf(source, bracket);
  if (items.some(({ key, kind }) => key?.text === "visibleRows" || (key?.text === "rows" && kind !== "word")))
    return [{ ...bracket, form: "object" }];
  const isSquare = bracket.text === "[";
  const isRow = ({ key, kind, text, start, inner }: Item): boolean => {
    if (key || !inner) return !key && (kind === "quoted" || (isSquare && kind === "word" && tiles.split !== undefined));
    // A list is known by its first cell. A name such as `red` needs quotes or square brackets, or every call would be a row.
    const cell = tokenAt(code, start + 1);
    const isCall = text !== "[" && (inner.size > 0 || (cell.kind === "word" && /^[a-z]\w/i.test(cell.text)));
    return EMPTY_WORD.test(cell.text) || (!isCall && tiles.findStray([cell.text]) < 0);
  };
  const rows = items.filter(isRow);
  // One sure row makes a square bracket a list, so that damage to the others is an error.
  const isCut = isSquare && rows.some((row) => row.inner || (row === items[0] && row.kind === "quoted"));
  const isList = rows.length > (bracket.text === "(" ? Math.max(1, items.length - 1) : isCut ? 0 : items.length / 2);
  const isBareRow = (word: string): boolean =>
    /^[A-Z.]+$/.test(word) && items.every(({ text }) => text.length === word.length);
  const isLiteral = ({ inner, kind, text, start }: Item): boolean =>
    inner
      ? isSquare || /^\s*["'\d]/.test(code.slice(start + 1, start + 99))
      : (tiles.split?.(text) ?? text).length > 1 && (kind === "quoted" || isBareRow(text));
  if (isList && items.length > 1 && rows.some(isLiteral)) return [{ ...bracket, form: "list" }];
  const inside = [...(bracket.inner?.values() ?? [])].flatMap((inner) => boardsIn(source, inner, tiles));
  if (isSquare && !bracket.isClosed && inside.length > 0) return [{ ...bracket, form: "list" }];
  // Code is full of indexes and of lists of names, such as `[dx, dy]`.
  const isCode =
    /\w/.test(code[bracket.start - 1] ?? "") || !/["'A-Z\d]|\P{ASCII}/u.test(code.slice(bracket.start, bracket.end));
  const isAlone = code.trim().length === bracket.end - bracket.start;
  return isList && (isAlone || !isCode) && inside.every(({ form }) => form === "slight")
    ? [{ ...bracket, form: "slight" }]
    : inside;
}

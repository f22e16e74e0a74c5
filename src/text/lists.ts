// Finds a bracketed list of rows in a statement or in code. A row is a word or a list of cells. A list is known by
// either end, so that one with a fault in it is still found, and refused at the fault.

import { badCell, type TextRow, type TileSpec } from "./cells.js";
import { MAX_BRACKETS, MAX_NESTING, MAX_TOKENS } from "./limits.js";
import { checkLimit, describeFrom, errorAt } from "./text.js";
import { CLOSING, type Token, tokenAt } from "./tokens.js";
import type { Unwrapped } from "./unwrap.js";

/** An opening bracket. Its `end` is after the one that closes it, or else the end of the text. */
interface Bracket extends Token {
  isClosed: boolean;
  inner: Map<number, Bracket>;
}

/** What stands between two commas. A mark here is a bracket, or anything else that is not one word or string. */
type Item = Token & Partial<Bracket>;

export interface List extends Bracket {
  items: Item[];
  /** A `bare` list may be of names. A `slight` one, such as `f("x")` or `[i, j]`, is more likely something else. */
  form: "literal" | "bare" | "slight";
}

const EMPTY_CELL = /^(null|None|nil)$/;

/** The lists of the surest form that the text has. */
export function findLists(source: Unwrapped, spec: TileSpec): List[] {
  const read = { tokens: 0 };
  // A bare word such as `red` counts as a tile only in square brackets, or every call would be a row.
  const isCell = ({ kind, value }: Item, around?: Item): boolean => {
    const mayBeName = kind === "quoted" || around?.value === "[";
    if (kind === "mark") return false;
    return EMPTY_CELL.test(value) || (mayBeName ? spec.findStray([value.trim()]) < 0 : spec.isCell(value));
  };
  const firstCells = (item: Item): Item[] =>
    isBracket(item) && item.inner.size === 0 ? itemsOf(source, item, read, 6).filter((one) => isCell(one, item)) : [];
  const isWord = (item: Item): boolean =>
    isQuoted(item) || (item.kind === "word" && (/[a-z]/i.test(item.value) || !spec.stray.test(item.value)));
  const isLiteral = (cell: Item): boolean => isQuoted(cell) || /\d/.test(cell.value);
  const isLoneCell = (item: Item): boolean => (item.kind === "word" ? isCell(item) : item.value.length < 2);

  function search(bracket: Bracket): List[] {
    const items = itemsOf(source, bracket, read);
    if (items.length === 0) return [];
    const isCall = bracket.value === "(";
    const cells = items.map(firstCells);
    const isNested = isCall
      ? items.length > 1 && cells.every(({ length }) => length > 0)
      : cells[0]?.length > 1 || (cells.flat().length > 0 && items.every((item) => isBracket(item) || isQuoted(item)));
    const nestedForm = items.length < 2 ? "slight" : cells.flat().some(isLiteral) ? "literal" : "bare";
    if (isNested) return [{ ...bracket, items, form: nestedForm }];
    const inside = [...bracket.inner.values()].flatMap(search);
    const isWords = isCall ? items.every(isQuoted) : [items[0], items[items.length - 1]].some(isWord);
    if (!isWords || items.some(isBracket) || inside.some(({ form }) => form !== "slight")) return inside;
    const isThin = items.length < 2 || items.every((item) => isLoneCell(item) || !isWord(item));
    const isBare = items.some((item) => isWord(item) && !isQuoted(item));
    const isEven = items.every(({ value }) => value.length === items[0].value.length);
    return [{ ...bracket, items, form: isThin || (isBare && !isEven) ? "slight" : isBare ? "bare" : "literal" }];
  }

  const lists = findBrackets(source).flatMap(search);
  const surest = ["literal", "bare", "slight"].find((form) => lists.some((list) => list.form === form));
  return lists.filter(({ form }) => form === surest);
}

/** The cells are not checked. An empty one that is written `null` is given as ".". */
export function readList(source: Unwrapped, list: List, spec: TileSpec): TextRow[] {
  const { text } = source;
  const wordOf = ({ kind, value, start, end }: Item): string => {
    if (kind === "mark") throw badCell(text, start, text.slice(start, end), spec);
    return kind === "word" && EMPTY_CELL.test(value) ? "." : value.trim();
  };
  const readItem = (item: Item): TextRow => {
    const { start, end, value } = item;
    if (!isBracket(item)) return { cells: spec.split(wordOf(item)), start, isWord: true, untrimmed: value };
    if (!item.isClosed) throw badCell(text, start, text.slice(start, end), spec);
    const items = itemsOf(source, item);
    checkLimit(items.length, spec.maxWidth, "tiles in a row", text, start);
    return { cells: items.map(wordOf), start };
  };
  // A bullet or a prompt before a row, as in `* "AB",`, would hide the row as a comment.
  const lost = /[*>](?<=^[ \t]*.)[ \t]*["'[{(]/m.exec(text.slice(list.start, list.end));
  if (lost) throw badCell(text, list.start + lost.index, lost[0][0], spec);
  checkLimit(list.items.length, spec.maxRows, "rows", text, list.items[spec.maxRows]?.start);
  // The rows come first, since a fault in one may be what hides the closing bracket.
  const rows = list.items.map(readItem);
  if (list.isClosed) return rows;
  const problem = `expected "${CLOSING[list.value]}" to close ${describeFrom(text, list.start)}, found none`;
  throw errorAt("syntax", text, list.start, problem);
}

function isQuoted({ kind, value }: Item): boolean {
  return kind === "quoted" || (kind === "word" && EMPTY_CELL.test(value));
}

function isBracket(item: Item): item is Bracket {
  return item.inner !== undefined;
}

/** Quotes do not hide a bracket, since a whole list may be in a string or in a field of CSV. */
function findBrackets({ text, code }: Unwrapped): Bracket[] {
  const outermost = new Map<number, Bracket>();
  const open: Bracket[] = [];
  let marks = 0;
  for (const { 0: value, index: start } of code.matchAll(/[[\](){}]/g)) {
    const around = open.at(-1);
    if (value in CLOSING || !around) checkLimit(++marks, MAX_BRACKETS, "brackets", text, start);
    if (value in CLOSING) {
      const bracket: Bracket = { kind: "mark", value, start, end: code.length, isClosed: false, inner: new Map() };
      (around?.inner ?? outermost).set(start, bracket);
      checkLimit(open.push(bracket), MAX_NESTING, "nested brackets", text, start);
    } else if (around) {
      around.end = start + 1;
      around.isClosed = value === CLOSING[around.value];
      open.pop();
    }
  }
  return [...outermost.values()];
}

/** The items in the first `most` tokens of a bracket. Calls that share a count share the limit. */
function itemsOf({ text, code }: Unwrapped, around: Bracket, read = { tokens: 0 }, most = Infinity): Item[] {
  const { start, end, inner } = around;
  const items: Item[] = [];
  /** The item before, if no comma has come since. */
  let last: Item | undefined;
  for (let at = start + 1, tokens = 1; at < end && tokens <= most; tokens++) {
    checkLimit(++read.tokens, MAX_TOKENS, "words and marks in brackets", text, at);
    const token = tokenAt(code, at);
    const bracket = token.kind === "mark" ? inner.get(token.start) : undefined;
    if (!bracket && (token.start >= end || (token.kind === "mark" && token.end === end))) break;
    let item = bracket ? unwrapRow(code, bracket) : token;
    at = item.end;
    if (item.kind === "mark" && item.value === ",") {
      if (!last) items.push({ ...item, end: item.start });
      last = undefined;
      continue;
    }
    if (last && !standApart(last, bracket ?? item)) {
      items.pop();
      // A name before a bracket is a type or a function.
      const isName = last.kind !== "quoted" && !/["'=;]/.test(code.slice(last.start, item.start).slice(-99));
      if (!bracket || !isName) item = { kind: "mark", value: "", start: last.start, end: item.end };
    }
    last = item;
    items.push(item);
  }
  return items;
}

/** A row may be wrapped in a conversion, as in `list("AB")`. */
function unwrapRow(code: string, bracket: Bracket): Item {
  const { value, start, end } = bracket;
  const only = tokenAt(code, start + 1);
  return value === "(" && only.kind === "quoted" && tokenAt(code, only.end).end === end ? { ...only, end } : bracket;
}

/** Whether two items need no comma between them, as in numpy's or Go's print. The `[]` of a type is no item. */
function standApart(before: Item, item: Item): boolean {
  if (isBracket(item)) return isBracket(before) ? before.end - before.start > 2 : before.kind === "quoted";
  if (before.kind !== item.kind || item.kind === "mark") return false;
  const areNumbers = [before, item].every(({ value }) => /^-?\d/.test(value));
  return item.kind === "quoted" || areNumbers || item.value.length === before.value.length;
}

// The one reader, for every game: it finds the one board in a text, by the grammar in docs/formats.md.

import { isRecord } from "../core/arguments.js";
import { TilefallError } from "../core/errors.js";
import { type Cells, isSetting, type RowSpec, strayKey } from "../core/rows.js";
import {
  type BoardBracket,
  boardsIn,
  checkClosed,
  type Item,
  itemsOf,
  locate,
  parseBrackets,
  plainValue,
} from "./brackets.js";
import { checkSize, type Grid, isSizeOf } from "./doubts.js";
import { cellsOf, damagedRow, isAnswerAt, type Line, linesOf, readLines } from "./lines.js";
import { checkText, errorAt, placed, type Source, secondBoard, splitComments, tidy, unexpected } from "./source.js";

/** `JSON.parse` builds all of a text before any limit can refuse it, so a longer one takes the slower way. */
const LONGEST_CLEAN = 2 ** 22;
/** Words of capitals or of digits, as judges write them, under any size. */
const CLEAN_ROWS = /^(?:(\d+) (\d+)\r?\n)?((?:[A-Z.]{2,}\r?\n){2,}|(?:[\d.]{2,}\r?\n){2,})$/;
/** A key and any quote round it. `"columns": 4` is a width, not the rule of that name. */
const KEY = /[{,]\s*(["']?)(?!columns\W+\d)([\w -]{4,20})\1 ?:/gi;
/** A line such as `turns: 3`, unlike a sentence that starts with "Rules:". */
const SETTING_LINE = /^(?:turns|rules|min.?group|visible.?rows)(?= ?[:=] ?["']?\w{1,20}["',;]{0,2} ?$)/im;

/** What a game tells the reader. */
export interface Dialect<Puzzle> {
  tiles: RowSpec;
  settings: readonly string[];
  /** What it reads, for a message. */
  forms: string;
  /** Checks an object, or the rows of a grid. Its errors have the path of the part at fault. */
  check(value: unknown, grid?: Grid): Puzzle;
  fits?: Grid["fits"];
  /** Refuses rows that are legal, but hardly what was meant. */
  checkDoubts?(grid: Grid): void;
  /** The size that the text before a list gives, if not as a line of numbers. */
  sizeBefore?(code: string, rows: Cells[]): Pick<Line, "size" | "first"> | undefined;
  /** A form of its own, which is tried before plain rows. */
  readOwn?(source: Source, lines: Line[]): Puzzle | undefined;
}

export function readText<Puzzle>(given: unknown, dialect: Dialect<Puzzle>): Puzzle {
  const input = checkText(given);
  return (input.length <= LONGEST_CLEAN && readClean(input, dialect)) || readUntidy(input, dialect);
}

/** Plain JSON, or rows as a judge writes them. On any fault the grammar reads the text again, to find the place. */
function readClean<Puzzle>(text: string, dialect: Dialect<Puzzle>): Puzzle | undefined {
  const [, m, n, words] = CLEAN_ROWS.exec(text.endsWith("\n") ? text : `${text}\n`) ?? [];
  if (!words && text[0] !== "[" && text[0] !== "{") return undefined;
  try {
    const value: unknown = words ? words.trim().split(/\r?\n/) : JSON.parse(text);
    // A key that is given twice would be lost in silence.
    if (isRecord(value))
      return text.split(":").length === JSON.stringify(value).split(":").length ? dialect.check(value) : undefined;
    const rows = (value as Cells[]).map((row) => (typeof row === "string" ? (dialect.tiles.split?.(row) ?? row) : row));
    const [size, untrimmed] = [m ? [Number(m), Number(n)] : [], text.includes('"') ? [""] : []];
    return checkGrid({ rows, untrimmed, size, fits: dialect.fits ?? isSizeOf, locate: Number }, dialect);
  } catch {
    return undefined;
  }
}

function checkGrid<Puzzle>(grid: Grid, { check, checkDoubts }: Dialect<Puzzle>): Puzzle {
  // One row may be a whole board, and that is then the cause to name, even where the row is over a limit.
  if (grid.rows.length === 1 && grid.rows[0].length < 999) checkDoubts?.(grid);
  const puzzle = check(grid.rows, grid);
  checkSize(grid);
  checkDoubts?.(grid);
  return puzzle;
}

export function readUntidy<Puzzle>(input: string, dialect: Dialect<Puzzle>): Puzzle {
  const { tiles, forms, fits = isSizeOf } = dialect;
  const outer = tidy(input);
  const { source, boards, lines } = findLayer(outer, tiles) ?? layerOf(outer, tiles);
  const { text, code } = source;
  const [board, second] = boards.filter(({ start }, index) => index === 0 || !isAnswerAt(code, start));
  if (second) throw secondBoard(text, second.start);
  checkSettings(source, board, dialect.settings);
  if (board?.form === "object") checkAlone(source, board, tiles, []);
  if (board?.form === "object") return readValue(source, board, dialect.check);
  const own = dialect.readOwn?.(source, board ? [] : lines);
  if (own) return own;
  const grid = board ? readList(source, board, dialect) : readLines(source, lines, tiles, fits);
  if (grid) return orPlaced(text, () => checkGrid(grid, dialect), grid.locate);
  const damaged = lines.find(({ content }) => tiles.findStray([/[\p{L}\d]/u.exec(content)?.[0]]) < 0);
  if (damaged) throw damagedRow(text, damaged, tiles);
  if (lines.length > 0) throw unexpected("syntax", text, lines[0].first, forms);
  throw errorAt("empty-input", text, 0, `expected ${forms}, but the input is empty`);
}

/** A slight list counts only where there is no better board. */
function layerOf(
  source: Source,
  tiles: RowSpec,
): { source: Source; boards: BoardBracket[]; lines: Line[]; holdsBoard: boolean } {
  const found = parseBrackets(source).flatMap((bracket) => boardsIn(source, bracket, tiles));
  const sure = found.filter(({ form }) => form !== "slight");
  const lines = sure.length > 0 ? [] : linesOf(source, tiles);
  const isSure = sure.length > 0 || lines.some(({ shape }, index) => shape && shape === lines[index - 1]?.shape);
  const hasTiles = ({ content }: Line): boolean =>
    /[\p{L}\d]/u.test(content) && !/\p{Ll}{2}|\p{Lo}|[(=`]/u.test(content);
  return { source, boards: isSure ? sure : found, lines, holdsBoard: isSure || lines.some(hasTiles) };
}

/** Comments are opened, up to three marks deep, only if the text outside them holds no board. */
function findLayer(source: Source, tiles: RowSpec, depth = 0): ReturnType<typeof layerOf> | undefined {
  const layer = layerOf(source, tiles);
  if (layer.holdsBoard || (depth === 0 && !source.opened)) return layer;
  return source.opened && depth < 3 ? findLayer(splitComments(source.opened), tiles, depth + 1) : undefined;
}

function readList(source: Source, list: Item, { tiles, fits = isSizeOf, sizeBefore }: Dialect<unknown>): Grid {
  const { text, code } = source;
  // A bullet before a row, as in `* "AB",`, or a stray mark, as in `;[1, 2],`, would hide the row as a comment.
  const hidden = text
    .slice(list.start, list.end)
    .search(/[*>#%;](?<=(?:^|,)[ \t]{0,99}.)(?:(?<=[*>])[ \t]*["'[{(]|["'[{(\d])/m);
  if (hidden >= 0) throw unexpected("bad-tile", text, list.start + hidden, "a row");
  checkClosed(source, list);
  const items = itemsOf(source, list).slice(0, tiles.maxRows + 1);
  if (items.every((item) => item.kind === "word" && /^(-1|\d\d?|null|None)$/.test(item.text)))
    throw errorAt(
      "bad-shape",
      text,
      list.start,
      "expected a list of rows, found a list of tiles; put brackets round each row",
    );
  const rows = items.map((item) => {
    if (item.kind === "broken" || item.key || !item.text)
      throw unexpected("bad-tile", text, item.start, "one row before each comma");
    return item.inner ? (plainValue(source, item) as Cells) : cellsOf(item.text, tiles).cells;
  });
  const above = checkAlone(source, list, tiles, rows).findLast(
    ({ start, size }) => start <= list.start && size.length > 0,
  );
  const { size = [], first = 0 } = (sizeBefore ? sizeBefore(code.slice(0, list.start), rows) : above) ?? {};
  const place: Grid["locate"] = ([part, ...path], found) =>
    part === "size" ? first : locate(source, list, path, found);
  return { rows, untrimmed: items.map((item) => (item.inner ? "" : item.text)), size, fits, locate: place };
}

/** Round a board there may be prose, code, a size and an answer, but nothing like a row. Returns those lines. */
export function checkAlone(
  { text, code }: Source,
  span: { start: number; end: number },
  tiles: RowSpec,
  rows: Cells[],
): Line[] {
  const below = `${text}\n`.indexOf("\n", span.end);
  const around = (whole: string): string => whole.slice(0, span.start).padEnd(below) + whole.slice(below);
  const lines = linesOf({ text: around(text), code: around(code) }, tiles);
  const isSize = ({ start, size, isWord }: Line): boolean => start < span.start && size.length > 0 && !isWord;
  const sound = lines.filter(
    (line) => line.shape && line.cells.length > 1 && !isSize(line) && !isAnswerAt(code, line.first),
  );
  const colors = new Set(sound.length > 0 ? rows.flatMap((cells) => [...new Set<unknown>(cells)].map(String)) : []);
  const isRow = ({ shape, cells, content }: Line, index: number): boolean =>
    (sound[index + 1]?.shape === shape && !/[a-z]{3}/.test(content)) ||
    [...cells].filter((cell) => colors.has(String(cell))).length > cells.length / 2;
  const row = sound.find(isRow);
  if (row) throw secondBoard(text, row.first);
  return lines;
}

/** The text round a puzzle may hold no setting. A bare key may be other code's, unless the puzzle is a key's value. */
function checkSettings({ text, code }: Source, board: Item | undefined, settings: readonly string[]): void {
  const { start = 0, end = 0 } = board ?? {};
  const [rest, isValue] = [
    code.slice(0, start).padEnd(end) + code.slice(end),
    /:\s*$/.test(code.slice(0, start).slice(-99)),
  ];
  for (const { 0: whole, 1: quote, 2: key, index } of rest.matchAll(KEY))
    if ((quote || isValue) && isSetting(key, settings))
      throw placed(strayKey(key.trim()), text, index + whole.indexOf(quote + key));
  const line = SETTING_LINE.exec(rest);
  if (line) throw placed(strayKey(line[0]), text, line.index);
}

function readValue<Value>(source: Source, item: Item, check: (value: unknown) => Value, root = 0): Value {
  const value = plainValue(source, item);
  return orPlaced(
    source.text,
    () => check(value),
    (path, found) => locate(source, item, path.slice(root), found),
  );
}

/** Runs a check of values, and gives its error a place. */
export function orPlaced<Value>(text: string, check: () => Value, offsetOf: Grid["locate"]): Value {
  try {
    return check();
  } catch (error) {
    throw error instanceof TilefallError ? placed(error, text, offsetOf(error.path ?? [], error.found)) : error;
  }
}

/** Rules are tidied as a puzzle is, and are the one object in their text. Every error's path starts at "rules". */
export function parseRules<Rules>(input: string, checkRules: (value: unknown) => Rules): Rules {
  try {
    const source = tidy(checkText(input));
    const [object, second] = parseBrackets(source).filter(({ text }) => text === "{");
    if (second) throw unexpected("extra-input", source.text, second.start, "nothing after the rules");
    if (object) return readValue(source, object, checkRules, 1);
    return orPlaced(
      source.text,
      () => checkRules(source.code.replace(/["']/g, "").trim()),
      () => 0,
    );
  } catch (error) {
    throw error instanceof TilefallError ? Object.assign(error, { path: error.path ?? ["rules"] }) : error;
  }
}

// Builds a board that can be cleared by playing backwards from an empty one. Each step wedges a group in at any height,
// which parts the groups that were there, so most of them come together only once the moves before them are played.

import { tapRulesOf } from "../collapse/reference.js";
import { MOVE_WORK } from "../core/clock.js";
import { type Board, countTiles } from "../core/columns.js";
import { pick, type Random } from "../core/random.js";
import type { Cell, Color } from "../core/types.js";
import { Position } from "../search/position.js";
import type { Recipe } from "./recipe.js";
import type { WorkLimit } from "./work-limit.js";

/** How many wedges are tried for one step before the board is given up. */
const TRIES = 400;
/** A wedge should part as many pairs as it brings. After this many tries it may bring one more, and then ever more. */
const TRIES_A_PAIR = 20;

/** A board with one more group, and the cell that takes it out again. */
interface Wedge {
  board: Board<Color>;
  cell: Cell;
}

/** A full board and the cells that clear it, unless it met a dead end. */
export function buildBackwards(
  recipe: Recipe,
  random: Random,
  workLimit: WorkLimit,
): { board: Board<Color>; cells: Cell[] } | undefined {
  const { height, width, turns } = recipe;
  const rules = tapRulesOf(recipe.rules);
  const undoes = ({ board, cell }: Wedge, earlier: Board<Color>): boolean => {
    const position = new Position(rules, board, 1);
    const move = position.moveAt(cell);
    return move !== undefined && isSameBoard(position.board, board) && isSameBoard(position.play(move).board, earlier);
  };
  let board: Board<Color> = { columns: Array(width).fill([]), visibleRows: height, waitingRows: 0 };
  const cells: Cell[] = [];
  for (let tries = 0; tries < TRIES && cells.length < turns; tries++) {
    workLimit.spend(MOVE_WORK + height * width);
    const wedge = drawWedge(recipe, board, turns - cells.length, random);
    if (!wedge || !canBeFilled(wedge.board, recipe)) continue;
    // A random board has about two pairs for each tile of a colour.
    const usualPairs = (2 * countTiles(wedge.board)) / recipe.colors.length;
    if (countPairs(wedge.board) > Math.max(usualPairs, countPairs(board)) + (tries * tries) / TRIES_A_PAIR ** 2)
      continue;
    if (!undoes(wedge, board)) continue;
    board = wedge.board;
    cells.unshift(wedge.cell);
    tries = 0;
    if (countTiles(board) === height * width)
      return stonesOn(board, recipe) === recipe.stones ? { board, cells } : undefined;
  }
  return undefined;
}

/** A run of tiles in each of some neighbouring columns, each run touching the last. */
function drawWedge(recipe: Recipe, board: Board<Color>, turnsLeft: number, random: Random): Wedge | undefined {
  const { height, width, rules } = recipe;
  const columns = [...board.columns];
  const room = height * width - countTiles(board);
  const open = [...columns.keys()].filter((col) => columns[col].length < height);
  const absent = recipe.colors.filter((each) => !columns.some((tiles) => tiles.includes(each)));
  const color = pick(random, absent.length > 0 ? absent : recipe.colors);
  const step = pick(random, [-1, 1]);
  let stones = recipe.stones - stonesOn(board, recipe);
  let size = Math.min(room, Math.max(rules.minGroup, Math.ceil(room / turnsLeft)) + pick(random, [0, 0, 0, 1, 2]));
  // Favouring the lower of two columns keeps the board level, so that wedges can reach across it.
  let [col] = [pick(random, open), pick(random, open)].sort((a, b) => columns[a].length - columns[b].length);
  let tier = random(columns[col].length + 1);
  const cell = { row: height - 1 - tier, col };
  for (; size > 0; col += step) {
    const tiles = columns[col];
    if (!tiles || tiles.length === height || tier > tiles.length) return undefined;
    const run = 1 + random(Math.min(size, height - tiles.length));
    const bottom = Math.max(0, tier - random(run));
    // Stones come somewhat early, since the last wedges have little room for them.
    const hasStone = tiles.length + run < height && random(room) < 2 * run * stones;
    columns[col] = tiles.toSpliced(bottom, 0, ...Array(run).fill(color), ...(hasStone ? [rules.stone as Color] : []));
    stones -= Number(hasStone);
    size -= run;
    tier = bottom + random(run);
  }
  return { board: { ...board, columns }, cell };
}

/** Between two full columns there must be room for a group, or none at all. */
function canBeFilled({ columns, visibleRows }: Board<Color>, { rules }: Recipe): boolean {
  const rooms = [0];
  for (const { length } of columns)
    rooms.push(length === visibleRows ? 0 : (rooms.pop() as number) + visibleRows - length);
  return rooms.every((room) => room === 0 || room >= rules.minGroup);
}

/** Pairs of like tiles that share an edge. */
function countPairs({ columns }: Board<Color>): number {
  let pairs = 0;
  for (const [col, tiles] of columns.entries()) {
    for (const [tier, tile] of tiles.entries())
      pairs += Number(tile === tiles[tier + 1]) + Number(tile === columns[col + 1]?.[tier]);
  }
  return pairs;
}

function stonesOn({ columns }: Board<Color>, { stones, rules }: Recipe): number {
  return stones && columns.flat().filter((tile) => tile === rules.stone).length;
}

function isSameBoard(first: Board<Color>, second: Board<Color>): boolean {
  return first.columns.every(
    (tiles, col) => tiles === second.columns[col] || String(tiles) === String(second.columns[col]),
  );
}

import { countColors } from "../collapse/reference.js";
import { type Board, countTiles, groupsOf } from "../core/columns.js";
import { makeGrid, pick, type Random } from "../core/random.js";
import type { Color } from "../core/types.js";
import type { Recipe } from "./recipe.js";

/** No group at the start holds more than this share of the board, if one of so many deals has none that does. */
const LARGEST_GROUP = 0.25;
const REDEALS = 60;
/** A board with fewer tiles than this for each colour may lack one. */
const ROOM_FOR_A_COLOR = 6;

/** A board whose tiles are drawn evenly. `onDeal` is called for each that is tried. */
export function dealBoard(recipe: Recipe, random: Random, onDeal: () => void): Board<Color> {
  for (let deal = 1; ; deal++) {
    const board = dealOnce(recipe, random);
    onDeal();
    if (deal === REDEALS || isFair(board, recipe)) return board;
  }
}

/** Whether it has every colour, and no huge group. */
export function isFair(board: Board<Color>, { colors, rules, height, width }: Recipe): boolean {
  const counts = countColors(board);
  const largest = Math.max(rules.minGroup, LARGEST_GROUP * height * width);
  const hasEveryColor =
    countTiles(board) < ROOM_FOR_A_COLOR * colors.length || colors.every((color) => counts.has(color));
  return hasEveryColor && groupsOf(board).every(({ length }) => length <= largest);
}

function dealOnce({ height, width, colors, stones, rules }: Recipe, random: Random): Board<Color> {
  const columns = makeGrid(width, height, () => pick(random, colors));
  const cells = Array.from({ length: height * width }, (_, cell) => cell);
  for (let placed = 0; placed < stones; placed++) {
    const [cell] = cells.splice(random(cells.length), 1);
    columns[cell % width][Math.floor(cell / width)] = rules.stone as Color;
  }
  return { columns, visibleRows: height, waitingRows: 0 };
}

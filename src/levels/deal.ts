import type { Board } from "../core/columns.js";
import { pick, type Random } from "../core/random.js";
import type { Color } from "../core/types.js";
import { isSame, type Recipe } from "./recipe.js";

/** At full ease, this many tiles in a thousand heed their neighbours. With more, one colour would flood the board. */
const MOST_SWAYED = 880;

/**
 * A random board. At an `ease` of 0 the tiles are drawn evenly. Towards 1 they copy a neighbour and wanted colours are
 * commoner; towards -1 they avoid their neighbours and wanted colours are rarer.
 */
export function dealBoard(recipe: Recipe, ease: number, random: Random): Board<Color> {
  const { height, width, turns, refill } = recipe;
  const waitingRows = refill ? turns * height : 0;
  const bag = bagOf(recipe, ease);
  const columns: Color[][] = [];
  for (let col = 0; col < width; col++) {
    const tiles: Color[] = [];
    for (let tier = 0; tier < height + waitingRows; tier++) {
      const neighbors = [tiles[tier - 1], columns[col - 1]?.[tier]].filter((tile) => tile !== undefined);
      const isSwayed = neighbors.length > 0 && random(1000) < Math.abs(ease) * MOST_SWAYED;
      let tile = pick(random, isSwayed && ease > 0 ? neighbors : bag);
      for (let tries = 0; isSwayed && ease < 0 && tries < 2 && neighbors.includes(tile); tries++)
        tile = pick(random, bag);
      tiles.push(tile);
    }
    columns.push(tiles);
  }
  const cells = Array.from({ length: height * width }, (_, cell) => cell);
  for (let stones = 0; stones < recipe.stones; stones++) {
    const [cell] = cells.splice(random(cells.length), 1);
    columns[cell % width][Math.floor(cell / width)] = recipe.rules.stone as Color;
  }
  return { columns, visibleRows: height, waitingRows };
}

/** Each colour, as many times as it is likely. */
function bagOf({ colors, rules: { collect = {} } }: Recipe, ease: number): Color[] {
  const wantedCopies = Math.ceil(20 * (ease > 0 ? 1 + 3 * ease : 1 + 0.95 * ease));
  const isWanted = (color: Color): boolean =>
    Object.keys(collect).some((name) => collect[name] > 0 && isSame(name, color));
  return colors.flatMap((color) => Array(isWanted(color) ? wantedCopies : 20).fill(color));
}

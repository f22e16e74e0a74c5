// From pixels and a frame to rows of tiles.

import { makeGrid } from "../../../src/core/random.js";
import { byDistance, clustersOf, distance, type Lab, labOf, lettersFor, typicalOf } from "./colors.js";
import { type Frame, type Pixels, proposeFrame } from "./frame.js";
import { groundOf } from "./ground.js";

export const WALL = "X";

/** A cell's colour comes from this many points each way, over this share of its side. */
const POINTS = 9;
const MIDDLE = 0.6;
/** A cell is in doubt if it is more than this share of the way to another colour, or few cells have its own. */
const DOUBTFUL_SHARE = 0.25;
const FEW_CELLS = 2;

export interface PictureReading {
  /** Letters, with `null` for an empty cell. */
  rows: (string | null)[][];
  /** Those of the colours, which a wall is not. */
  letters: string[];
  isDoubtful: boolean[][];
}

/** The frame that is proposed, less any rows at its top or foot that turn out to have no tile. */
export function findBoard(pixels: Pixels): Frame {
  const frame = proposeFrame(pixels);
  const hasTiles = readPicture(pixels, frame).rows.map((row) => row.some((tile) => tile !== null && tile !== WALL));
  const [first, end] = [hasTiles.indexOf(true), hasTiles.lastIndexOf(true) + 1];
  const edgeAbove = (row: number): number => frame.top + (row * (frame.bottom - frame.top)) / frame.rows;
  return { ...frame, top: edgeAbove(first), bottom: edgeAbove(end), rows: end - first };
}

/** With no count of `colors`, it finds one. */
export function readPicture(pixels: Pixels, frame: Frame, colors?: number): PictureReading {
  const { rows, columns } = frame;
  const colorAt = (row: number, col: number): Lab => {
    const x = Math.floor(frame.left + (col * (frame.right - frame.left)) / columns);
    const y = Math.floor(frame.top + (row * (frame.bottom - frame.top)) / rows);
    const at =
      4 * (Math.max(0, Math.min(pixels.height - 1, y)) * pixels.width + Math.max(0, Math.min(pixels.width - 1, x)));
    return labOf(pixels.data[at], pixels.data[at + 1], pixels.data[at + 2]);
  };
  const within = (point: number): number => 0.5 + MIDDLE * (point / (POINTS - 1) - 0.5);
  const cells = makeGrid(rows, columns, (row, col) =>
    typicalOf(makeGrid(POINTS, POINTS, (y, x) => colorAt(row + within(y), col + within(x))).flat()),
  ).flat();
  const gaps = makeGrid(rows - 1, columns - 1, (row, col) => colorAt(row + 1, col + 1)).flat();
  const ground = groundOf({ cells, gaps, columns }, colors);
  const tiles = [...cells.keys()].filter((index) => !ground.has(index));
  const clusters = clustersOf(
    tiles.map((index) => cells[index]),
    colors,
  );
  const letters = lettersFor(clusters.map(({ color }) => color));
  // Tiles would have fallen into an empty cell, so ground that holds one up is the board's shape.
  const isShaped = tiles.some((index) => ground.has(index + columns));
  const reads = cells.map((color, index) => {
    if (ground.has(index)) return { tile: isShaped ? WALL : null, isDoubtful: isShaped };
    const [own, next] = byDistance(clusters, color);
    const share = next ? distance(own.color, color) / distance(own.color, next.color) : 0;
    return {
      tile: letters[clusters.indexOf(own)],
      isDoubtful: share > DOUBTFUL_SHARE || own.members.length <= FEW_CELLS,
    };
  });
  return {
    rows: makeGrid(rows, columns, (row, col) => reads[row * columns + col].tile),
    letters,
    isDoubtful: makeGrid(rows, columns, (row, col) => reads[row * columns + col].isDoubtful),
  };
}

// From pixels and a frame to rows of tiles.

import { makeGrid } from "../../../src/core/random.js";
import {
  byDistance,
  type Cluster,
  chromaOf,
  clustersOf,
  distance,
  type Lab,
  labOf,
  lettersFor,
  typicalOf,
} from "./colors.js";
import { type Frame, type Pixels, proposeFrame } from "./frame.js";

export const WALL = "X";

/** A cell's colour comes from this many points each way, over this share of its side. */
const POINTS = 9;
const MIDDLE = 0.6;
/** A colour is that of the gaps between tiles if it is this near, and is dull below this share of the tiles' chroma. */
const LIKE_GAPS = 0.06;
const DULL_SHARE = 0.55;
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
  const ground = groundOf(cells, gaps, columns);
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

/**
 * The cells with no tile. They have the colour of the gaps between tiles or, where those show no one colour, a dull one. So may a
 * grey tile, but that is scattered, while all of the ground is joined to the frame's rim.
 */
function groundOf(cells: readonly Lab[], gaps: readonly Lab[], columns: number): Set<number> {
  const gap = gaps.length > 0 ? typicalOf(gaps) : undefined;
  const isLikeGaps = (color: Lab): boolean => gap !== undefined && distance(color, gap) < LIKE_GAPS;
  const hasPlainGaps = gaps.filter((color) => distance(color, gap as Lab) < LIKE_GAPS / 2).length > 0.8 * gaps.length;
  const clusters = clustersOf(cells);
  const vivid = typicalOf(
    clusters
      .map(({ color }) => [chromaOf(color), 0, 0])
      .sort(([a], [b]) => b - a)
      .slice(0, 4),
  )[0];
  const mayBeGround = ({ color }: Cluster): boolean =>
    hasPlainGaps ? isLikeGaps(color) : chromaOf(color) < DULL_SHARE * vivid;
  const open = new Set(clusters.filter(mayBeGround).flatMap(({ members }) => members));
  const isOnRim = (index: number): boolean =>
    index < columns || index >= cells.length - columns || (index + 1) % columns < 2;
  const joined = new Set([...open].filter(isOnRim));
  for (const index of joined)
    for (const next of [index - 1, index + 1, index - columns, index + columns]) if (open.has(next)) joined.add(next);
  const ground = clusters.flatMap(({ members }) => (members.every((index) => joined.has(index)) ? members : []));
  return new Set(ground.length < cells.length ? ground : []);
}

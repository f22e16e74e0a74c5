// Finds a board in a picture, knowing only that it is a lattice on which a few kinds of tile repeat.
//
// 1. The picture's edges repeat at the lattice's *pitch*, across and down.
// 2. Neighbouring cells differ most when each holds one tile, and not parts of two. That gives the lattice's offset.
// 3. The board is the rectangle of cells that holds the most tiles, and the least of anything else.

import { makeGrid } from "../../../src/core/random.js";

/** Red, green, blue and alpha for each pixel, as in `ImageData`. */
export interface Pixels {
  width: number;
  height: number;
  data: ArrayLike<number>;
}

/** The board's outer edges, in pixels, and its cells. */
export interface Frame {
  left: number;
  top: number;
  right: number;
  bottom: number;
  rows: number;
  columns: number;
}

export const MAX_SIDE = 64;
const LEAST_PITCH = 9;
/** How many pitches are tried each way, and by how much a cell may differ from a square. */
const PITCHES = 4;
const MOST_ASPECT = 1.7;
/** Edges are summed over this many lines before they are compared. */
const BAND = 12;
const OFFSETS = 8;
/** Cells are of one kind if their thumbnails' channels differ by less than this, as a root mean square. */
const ALIKE = 20;
/** A kind is backdrop if more than this share of its neighbours are of that kind too. */
const BACKDROP_SHARE = 0.6;
/** For the rarest kinds, that limit is multiplied by this. */
const RARE_SHARE = 0.25;
/** A kind of tile has at least so many cells, and this share of the chroma of the vivid ones. */
const LEAST_TILES = 3;
const DULL_SHARE = 0.6;
/** A board has about this many kinds of cell. A lattice that cuts tiles up, or joins them, has far more. */
const USUAL_KINDS = 7;
/** What a cell adds to a rectangle. Backdrop costs little, since a game in progress has empty cells. */
const WORTH = { tile: 1, backdrop: -0.08, other: -1 };

/** One direction of a lattice. */
interface Axis {
  start: number;
  pitch: number;
  cells: number;
}

/** Cells that look alike. */
interface Kind {
  /** The channels of a thumbnail. */
  look: number[];
  chroma: number;
  cells: number;
  /** How many neighbours its cells have, and how many of those are of this kind. */
  sides: number;
  likeSides: number;
}

/** The mean colour of a box round a point. */
type Sampler = (x: number, y: number, width: number, height: number) => number[];

export function proposeFrame(pixels: Pixels): Frame {
  const sample = samplerOf(pixels);
  const [widths, heights] = [pitchesOf(pixels, true), pitchesOf(pixels, false)];
  let best = { merit: 0, frame: { left: 0, top: 0, right: pixels.width, bottom: pixels.height, rows: 8, columns: 8 } };
  for (const width of widths) {
    for (const height of heights.filter(
      ({ pitch }) => Math.abs(Math.log(pitch / width.pitch)) < Math.log(MOST_ASPECT),
    )) {
      const [across, down] = latticeOf(pixels, sample, width.pitch, height.pitch);
      const lattice = kindsOn(sample, across, down);
      const { worth, row, col, rows, columns } = bestRectangle(worthsOf(lattice));
      const kinds = new Set(lattice.slice(row, row + rows).flatMap((line) => line.slice(col, col + columns))).size;
      const merit =
        (worth * across.pitch * down.pitch * Math.sqrt(width.strength * height.strength)) /
        Math.max(USUAL_KINDS, kinds);
      const [left, top] = [across.start + col * across.pitch, down.start + row * down.pitch];
      const [right, bottom] = [left + columns * across.pitch, top + rows * down.pitch];
      if (merit > best.merit) best = { merit, frame: { left, top, right, bottom, rows, columns } };
    }
  }
  return best.frame;
}

/** The likeliest, by a comb over the autocorrelation of the edges: its teeth count for a pitch, and the gaps against it. */
function pitchesOf({ width, height, data }: Pixels, isAcross: boolean): { pitch: number; strength: number }[] {
  const [length, lines, step, lineStep] = isAcross ? [width, height, 4, 4 * width] : [height, width, 4 * width, 4];
  const echoes = new Float64Array(Math.ceil(0.6 * length) + 1);
  for (let band = 0; band < lines; band += BAND) {
    const edges = new Float64Array(length);
    for (let line = band; line < Math.min(lines, band + BAND); line++) {
      for (let along = 1, at = line * lineStep; along < length - 1; along++, at += step)
        for (let channel = at; channel < at + 3; channel++)
          edges[along] += Math.abs(data[channel + 2 * step] - data[channel]);
    }
    const mean = edges.reduce((sum, edge) => sum + edge, 0) / length;
    for (let lag = 0; lag < echoes.length; lag++)
      for (let along = lag; along < length; along++) echoes[lag] += (edges[along] - mean) * (edges[along - lag] - mean);
  }
  const echoAt = (lag: number): number =>
    echoes[Math.floor(lag)] * (1 - (lag % 1)) + echoes[Math.ceil(lag)] * (lag % 1);
  const combs = [];
  for (let pitch = Math.max(LEAST_PITCH, length / 150); pitch < length / 2; pitch *= 1.0005) {
    const teeth = Math.floor((echoes.length - 1) / pitch);
    let sum = 0;
    for (let tooth = 1; tooth <= teeth; tooth++) sum += echoAt(tooth * pitch) - echoAt((tooth - 0.5) * pitch);
    if (sum > 0) combs.push({ pitch, strength: sum / Math.sqrt(teeth) });
  }
  const peaks: typeof combs = [];
  for (const comb of combs.sort((a, b) => b.strength - a.strength))
    if (peaks.length < PITCHES && peaks.every(({ pitch }) => Math.abs(comb.pitch / pitch - 1) > 0.05)) peaks.push(comb);
  return peaks;
}

/** The contrast rises and falls once as the lattice slides by a cell, and the phase of that wave is the offset. */
function latticeOf({ width, height }: Pixels, sample: Sampler, pitchX: number, pitchY: number): [Axis, Axis] {
  const axisOf = (
    pitch: number,
    length: number,
    otherPitch: number,
    otherLength: number,
    colorAt: (along: number, other: number) => number[],
  ): Axis => {
    let [sine, cosine] = [0, 0];
    for (let index = 0; index < OFFSETS * (length / pitch - 2); index++) {
      for (let other = otherPitch / 2; other < otherLength; other += otherPitch) {
        const [along, angle] = [(index / OFFSETS + 0.5) * pitch, (2 * Math.PI * index) / OFFSETS];
        const contrast = squaredDistance(colorAt(along, other), colorAt(along + pitch, other));
        [sine, cosine] = [sine + contrast * Math.sin(angle), cosine + contrast * Math.cos(angle)];
      }
    }
    // A picture that is cropped closely cuts a little off its outer cells.
    const start = (((Math.atan2(sine, cosine) / (2 * Math.PI) + 1.25) % 1) - 0.25) * pitch;
    return { start, pitch, cells: Math.floor((length - start) / pitch + 0.25) };
  };
  const colorAt = (x: number, y: number): number[] => sample(x, y, 0.7 * pitchX, 0.7 * pitchY);
  return [
    axisOf(pitchX, width, pitchY, height, colorAt),
    axisOf(pitchY, height, pitchX, width, (y, x) => colorAt(x, y)),
  ];
}

/** The kind of each cell. */
function kindsOn(sample: Sampler, across: Axis, down: Axis): Kind[][] {
  const kinds: Kind[] = [];
  const lattice = makeGrid(down.cells, across.cells, (row, col) => {
    const thumbnail = makeGrid(3, 3, (y, x) =>
      sample(
        across.start + (col + (x + 1) / 4) * across.pitch,
        down.start + (row + (y + 1) / 4) * down.pitch,
        across.pitch / 4,
        down.pitch / 4,
      ),
    ).flat();
    const [look, chroma] = [
      thumbnail.flat(),
      thumbnail.reduce((sum, rgb) => sum + Math.max(...rgb) - Math.min(...rgb), 0),
    ];
    const kind = kinds.find((each) => squaredDistance(each.look, look) < look.length * ALIKE ** 2);
    return kind ?? kinds[kinds.push({ look, chroma, cells: 0, sides: 0, likeSides: 0 }) - 1];
  });
  for (const [row, line] of lattice.entries()) {
    for (const [col, kind] of line.entries()) {
      const neighbors = [line[col - 1], line[col + 1], lattice[row - 1]?.[col], lattice[row + 1]?.[col]];
      kind.cells++;
      kind.sides += neighbors.filter(Boolean).length;
      kind.likeSides += neighbors.filter((each) => each === kind).length;
    }
  }
  return lattice;
}

/** A tile looks like several other cells, but mostly not like those beside it, and is not far duller than the other tiles. */
function worthsOf(lattice: Kind[][]): number[][] {
  const isApart = ({ cells, sides, likeSides }: Kind, share: number): boolean =>
    cells >= LEAST_TILES && likeSides <= share * sides;
  const most = Math.max(
    ...[...new Set(lattice.flat())].map((kind) => (isApart(kind, BACKDROP_SHARE) ? kind.cells : 0)),
  );
  // The fewer tiles a kind has, the less often they meet by chance.
  const isScattered = (kind: Kind): boolean =>
    isApart(kind, BACKDROP_SHARE * Math.min(1, RARE_SHARE + kind.cells / most));
  const chromas = lattice
    .flat()
    .filter(isScattered)
    .map(({ chroma }) => chroma)
    .sort((a, b) => b - a);
  const isTile = (kind: Kind): boolean => isScattered(kind) && kind.chroma >= DULL_SHARE * chromas[chromas.length >> 2];
  return lattice.map((line) =>
    line.map((kind) => WORTH[isTile(kind) ? "tile" : kind.cells < LEAST_TILES ? "other" : "backdrop"]),
  );
}

/** Kadane's algorithm, for each run of rows. */
function bestRectangle(worths: number[][]): Record<"worth" | "row" | "col" | "rows" | "columns", number> {
  let best = { worth: 0, row: 0, col: 0, rows: 0, columns: 0 };
  for (const row of worths.keys()) {
    const sums = worths[row].map(() => 0);
    for (const [index, line] of worths.slice(row, row + MAX_SIDE).entries()) {
      for (let last = 0, col = 0, worth = 0; last < line.length; last++) {
        if (worth <= 0 || last - col === MAX_SIDE) [worth, col] = [0, last];
        sums[last] += line[last];
        worth += sums[last];
        if (worth > best.worth) best = { worth, row, col, rows: index + 1, columns: last - col + 1 };
      }
    }
  }
  return best;
}

/** By a summed-area table. A box is cut to the picture. */
function samplerOf({ width, height, data }: Pixels): Sampler {
  const stride = 3 * (width + 1);
  const sums = new Uint32Array(stride * (height + 1));
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < 3 * width; x++) {
      const at = (y + 1) * stride + x + 3;
      sums[at] =
        data[4 * (y * width + Math.floor(x / 3)) + (x % 3)] + sums[at - 3] + sums[at - stride] - sums[at - stride - 3];
    }
  }
  const span = (middle: number, size: number, length: number): number[] => {
    const first = Math.max(0, Math.min(length - 1, Math.round(middle - size / 2)));
    return [first, Math.max(first + 1, Math.min(length, Math.round(middle + size / 2)))];
  };
  return (x, y, boxWidth, boxHeight) => {
    const [[left, right], [top, bottom]] = [span(x, boxWidth, width), span(y, boxHeight, height)];
    const strip = (row: number, channel: number): number =>
      sums[row * stride + 3 * right + channel] - sums[row * stride + 3 * left + channel];
    return [0, 1, 2].map(
      (channel) => (strip(bottom, channel) - strip(top, channel)) / ((right - left) * (bottom - top)),
    );
  };
}

export function squaredDistance(one: readonly number[], other: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < one.length; index++) sum += (one[index] - other[index]) ** 2;
  return sum;
}

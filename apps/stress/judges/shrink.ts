// Ways to make a grid of colours simpler.

export type ColorRows = number[][];

export function colorsOf(grid: ColorRows): number[] {
  return [...new Set(grid.flat())].sort((a, b) => a - b);
}

export function gridComplexity(grid: ColorRows): number[] {
  const tiles = grid.flat();
  return [tiles.length, new Set(tiles).size, tiles.reduce((sum, color) => sum + color, 0)];
}

export function without<Item>(items: readonly Item[], start: number, count = 1): Item[] {
  return items.toSpliced(start, count);
}

/** Without some rows or columns, but with at least `smallest` of each. */
export function* smallerGrids(grid: ColorRows, smallest: number): Generator<ColorRows> {
  const [height, width] = [grid.length, grid[0].length];
  for (const count of [16, 8, 4, 2, 1]) {
    for (let top = 0; top + count <= height && height - count >= smallest; top += Math.ceil(count / 2))
      yield without(grid, top, count);
    for (let left = 0; left + count <= width && width - count >= smallest; left += Math.ceil(count / 2)) {
      yield grid.map((row) => without(row, left, count));
    }
  }
}

/** Fewer and smaller colours. `landmarks` are values worth trying for a colour that cannot be made small. */
export function* recolorings(grid: ColorRows, landmarks: readonly number[] = []): Generator<ColorRows> {
  const colors = colorsOf(grid);
  const recolor = (change: (color: number) => number): ColorRows => grid.map((row) => row.map(change));
  const replace = (from: number, to: number): ColorRows => recolor((color) => (color === from ? to : color));
  const [lowest] = colors;

  yield recolor((color) => colors.indexOf(color) + 1);
  for (let kept = 1; kept < colors.length; kept *= 2) yield recolor((color) => colors[colors.indexOf(color) % kept]);
  // Two colours may matter only by their difference.
  yield recolor((color) => color - lowest + 1);
  const unused = colors.findIndex((color, index) => color !== index + 1) + 1;
  for (const color of colors.toReversed()) {
    const smaller = [...colors.slice(0, 2), unused, ...landmarks].filter((to) => to > 0 && to < color);
    for (const to of new Set(smaller)) yield replace(color, to);
  }
  for (const [row, tiles] of grid.entries()) yield grid.with(row, Array<number>(tiles.length).fill(lowest));
  for (const [row, tiles] of grid.entries()) {
    for (const col of tiles.keys()) yield grid.with(row, tiles.with(col, lowest));
  }
}

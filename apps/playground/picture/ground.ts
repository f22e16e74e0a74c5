// Tells the *ground*, the cells that have no tile, from a tile's colour.

import { byDistance, type Cluster, chromaOf, clustersOf, distance, type Lab, typicalOf } from "./colors.js";

/** The gaps between tiles are plain if this share of them is within `NEAR` of one colour. */
const PLAIN_SHARE = 0.8;
const NEAR = 0.03;
/** A backdrop's shades are joined by steps of up to this. */
const SHADE_STEP = 0.16;
/** Fewer tiles of one colour may all lie on top by chance, as may those of a board with fewer rows. */
const LEAST_ON_TOP = 4;
/** Scenery has less than this share of the chroma of the vivid tiles, and of the cells of a usual colour. */
const SCENERY_SHARE = 0.55;

export interface Samples {
  /** In reading order. */
  cells: readonly Lab[];
  /** The colours where four cells meet. */
  gaps: readonly Lab[];
  columns: number;
}

/** The indexes of its cells. Walls are a guess, so a count of `colors` that the tiles alone do not reach takes them back. */
export function groundOf(samples: Samples, colors = 1): Set<number> {
  const clusters = clustersOf(samples.cells);
  const empty = new Set(onTop(samples, clusters));
  const likeGaps = showingThrough(samples, clusters);
  const walls = (likeGaps.length > 0 ? likeGaps : scenery(samples, clusters))
    .filter((cluster) => !empty.has(cluster))
    .sort((a, b) => a.members.length - b.members.length)
    .slice(0, Math.max(0, clusters.length - empty.size - colors));
  return new Set(empty.size < clusters.length ? [...empty, ...walls].flatMap(({ members }) => members) : []);
}

/** A plain backdrop shows between the tiles, and wherever one is missing. */
function showingThrough({ gaps }: Samples, clusters: readonly Cluster[]): Cluster[] {
  if (gaps.length === 0) return [];
  const backdrop = typicalOf(gaps);
  const isPlain = gaps.filter((gap) => distance(gap, backdrop) < NEAR).length > PLAIN_SHARE * gaps.length;
  return isPlain
    ? byDistance(clusters, backdrop)
        .slice(0, 1)
        .filter(({ color }) => distance(color, backdrop) < NEAR)
    : [];
}

/** Tiles fall, so empty cells of any look lie only on top of their columns. A gradient or a chequer has several like shades. */
function onTop({ cells, columns }: Samples, clusters: readonly Cluster[]): Cluster[] {
  const clusterAt = new Map(clusters.flatMap((cluster) => cluster.members.map((index) => [index, cluster])));
  if (cells.length < LEAST_ON_TOP * columns) return [];
  return clusters.flatMap((lowest) => {
    const above = new Set([lowest]);
    for (const { members } of above) for (const index of members) above.add(clusterAt.get(index - columns) ?? lowest);
    const alike = new Set([lowest]);
    for (const { color } of alike)
      for (const each of above) if (distance(each.color, color) < SHADE_STEP) alike.add(each);
    const size = [...above].reduce((sum, { members }) => sum + members.length, 0);
    return alike.size === above.size && size >= LEAST_ON_TOP && size < cells.length ? [...above] : [];
  });
}

/** Round a shaped board lie scraps of dull colours, all joined to the frame's rim. */
function scenery({ cells, columns }: Samples, clusters: readonly Cluster[]): Cluster[] {
  const thirdLargest = (measure: (cluster: Cluster) => number): number =>
    clusters.map(measure).sort((a, b) => b - a)[2] ?? 0;
  const [vivid, usual] = [thirdLargest(({ color }) => chromaOf(color)), thirdLargest(({ members }) => members.length)];
  const scraps = clusters.filter(
    ({ color, members }) => chromaOf(color) < SCENERY_SHARE * vivid && members.length < SCENERY_SHARE * usual,
  );
  const open = new Set(scraps.flatMap(({ members }) => members));
  const isOnRim = (index: number): boolean =>
    index < columns || index >= cells.length - columns || (index + 1) % columns < 2;
  const joined = new Set([...open].filter(isOnRim));
  for (const index of joined)
    for (const next of [index - 1, index + 1, index - columns, index + columns]) if (open.has(next)) joined.add(next);
  return scraps.filter(({ members }) => members.every((index) => joined.has(index)));
}

// Colours as the eye tells them apart: in Oklab, where black to white is a distance of 1.

import { squaredDistance } from "./frame.js";

/** Lightness, green to red, and blue to yellow. */
export type Lab = readonly number[];

/** The letters that the board draws in their own hues, and a usual shade of each. */
const NAMED: readonly (readonly [letter: string, rgb: number])[] = [
  ["R", 0xe62828],
  ["O", 0xfa8c28],
  ["Y", 0xf5dc28],
  ["G", 0x3cb446],
  ["B", 0x2882f0],
  ["B", 0x1e32dc],
  ["P", 0x9b3ce1],
  ["M", 0xf05aaf],
  ["C", 0x46d7dc],
  ["N", 0x87552d],
  ["W", 0xebebeb],
  ["K", 0x373737],
];
/** Pink is called P where nothing is purple, and cyan B where nothing is blue. */
const STAND_INS: Record<string, string> = { M: "P", C: "B" };
/** For colours that are left over. X is a wall. */
const SPARE_LETTERS = "ADEFHIJLQSTUVZ";
export const MAX_COLORS = 24;

/** Shades that are closer are always one colour, and those that are further never. In between, a jump in distance parts them. */
const SHADES = { same: 0.015, close: 0.04, far: 0.085, jump: 2.2 };
const MOST_SHADES = 200;

export interface Cluster {
  color: Lab;
  /** The indexes of its colours. */
  members: number[];
}

export function labOf(...rgb: number[]): Lab {
  const [r, g, b] = rgb.map((byte) => (byte <= 10 ? byte / 3295 : ((byte / 255 + 0.055) / 1.055) ** 2.4));
  const l = Math.cbrt(0.41222 * r + 0.53633 * g + 0.05145 * b);
  const m = Math.cbrt(0.2119 * r + 0.6807 * g + 0.1074 * b);
  const s = Math.cbrt(0.0883 * r + 0.28172 * g + 0.62998 * b);
  return [
    0.21045 * l + 0.79362 * m - 0.00407 * s,
    1.978 * l - 2.42859 * m + 0.45059 * s,
    0.0259 * l + 0.78277 * m - 0.80868 * s,
  ];
}

export function distance(one: Lab, other: Lab): number {
  return Math.sqrt(squaredDistance(one, other));
}

export function chromaOf([, a, b]: Lab): number {
  return Math.hypot(a, b);
}

/** The mean of the middle half of each coordinate, which a label or a glint does not sway. */
export function typicalOf(colors: readonly Lab[]): Lab {
  return [0, 1, 2].map((axis) => {
    const quarter = colors.length >> 2;
    const middle = colors
      .map((color) => color[axis])
      .sort((a, b) => a - b)
      .slice(quarter, colors.length - quarter);
    return middle.reduce((sum, value) => sum + value) / middle.length;
  });
}

/** Merges the two nearest clusters until `count` are left or, with no count, until the next two are plainly different. */
export function clustersOf(colors: readonly Lab[], count?: number): Cluster[] {
  const clusters: Cluster[] = [];
  for (const [index, color] of colors.entries()) {
    const [nearest] = byDistance(clusters, color);
    if (nearest && (distance(nearest.color, color) < SHADES.same || clusters.length === MOST_SHADES))
      nearest.members.push(index);
    else clusters.push({ color, members: [index] });
  }
  for (let widest = 0; clusters.length > (count ?? 1); ) {
    let [gap, one, other] = [Number.POSITIVE_INFINITY, clusters[0], clusters[0]];
    for (const [index, first] of clusters.entries()) {
      for (const second of clusters.slice(0, index)) {
        if (distance(first.color, second.color) < gap)
          [gap, one, other] = [distance(first.color, second.color), first, second];
      }
    }
    const isApart = gap > Math.min(SHADES.far, Math.max(SHADES.close, SHADES.jump * widest));
    if (isApart && count === undefined && clusters.length <= MAX_COLORS) break;
    widest = Math.max(widest, gap);
    one.members.push(...other.members);
    one.color = typicalOf(one.members.map((index) => colors[index]));
    clusters.splice(clusters.indexOf(other), 1);
  }
  return clusters;
}

export function byDistance(clusters: readonly Cluster[], color: Lab): Cluster[] {
  return clusters.toSorted((a, b) => squaredDistance(a.color, color) - squaredDistance(b.color, color));
}

/** A letter for each colour. The nearest pair of a colour and a name is matched first. */
export function lettersFor(colors: readonly Lab[]): string[] {
  // A name goes by hue far more than by how light or how vivid a colour is.
  const hueOf = (color: Lab): Lab => [
    0.6 * color[0],
    ...color.slice(1).map((value) => (0.3 * value) / Math.max(0.07, chromaOf(color))),
  ];
  const pairs = NAMED.flatMap(([letter, rgb]) =>
    colors.map((color, index) => ({
      letter,
      index,
      gap: distance(hueOf(color), hueOf(labOf(rgb >> 16, (rgb >> 8) & 255, rgb & 255))),
    })),
  );
  const letters: string[] = [];
  for (const { letter, index } of pairs.sort((a, b) => a.gap - b.gap))
    if (!letters.includes(letter)) letters[index] ??= letter;
  const spare = [...SPARE_LETTERS];
  return colors.map((_, index) => {
    const letter = letters[index] ?? (spare.shift() as string);
    return letter in STAND_INS && !letters.includes(STAND_INS[letter]) ? STAND_INS[letter] : letter;
  });
}

// How each colour looks. Every tile has a label as well as a hue, so no two colours differ by hue alone.

import type { Board } from "../../src/core/columns.js";
import type { Color } from "../../src/core/types.js";
import type { Obstacle } from "../games/game.js";

/** The first eight go to the colours 1 to 8, and to any whose name says nothing. */
const HUES: readonly [fill: string, names: RegExp][] = [
  ["#ff8a85", /^(1|r|red|🟥|🔴|❤)$/iu],
  ["#7cc4fa", /^(2|b|blue|🟦|🔵|💙)$/iu],
  ["#f8e15c", /^(3|y|yellow|🟨|🟡|💛)$/iu],
  ["#7fdc9c", /^(4|g|green|🟩|🟢|💚)$/iu],
  ["#c9abff", /^(5|p|purple|violet|🟪|🟣|💜)$/iu],
  ["#ffb9dd", /^(6|m|pink|magenta|🩷)$/iu],
  ["#d0b490", /^(7|n|brown|🟫|🟤|🤎)$/iu],
  ["#a5e8ec", /^(8|c|cyan|teal|turquoise|🩵)$/iu],
  ["#ffac4d", /^(o|orange|🟧|🟠|🧡)$/iu],
  ["#f1f1ec", /^(w|white|⬜|⚪|🤍)$/iu],
  ["#8d919b", /^(k|black|⬛|⚫|🖤)$/iu],
  ["#c3c6cd", /^(gr[ae]y|silver|🩶)$/iu],
];
const USUAL_HUES = 8;
const OBSTACLE = "#a3a7b0";
const GOLDEN_ANGLE = 137.508;
const LONGEST_LABEL = 3;

export interface Look {
  label: string;
  /** As a sentence calls it: "colour 3", "red" or "stone". */
  name: string;
  fill: string;
  /** From 0 to 3, for which corners are round. */
  shape: number | Obstacle["name"];
}

export type Palette = (color: Color) => Look;

/** A column may have gaps, under a wall. */
export function colorsOn({ columns }: Board<Color>): Color[] {
  return [...new Set(columns.flat())].filter((color) => color !== undefined);
}

export function createPalette(given: Iterable<Color>, obstacle?: Obstacle): Palette {
  const colors = [...new Set(given)].filter((color) => color !== obstacle?.color).sort((a, b) => (a < b ? -1 : 1));
  const indexes = new Map(colors.map((color, index) => [color, index]));
  const owners = HUES.map(([, names]) => colors.find((color) => names.test(String(color).replace("\ufe0f", ""))));
  const unowned = owners.flatMap((owner, hue) => (owner === undefined && hue < USUAL_HUES ? hue : []));
  const unnamed = colors.filter((color) => !owners.includes(color));
  const labels = labelsFor(colors);
  return (color) => {
    if (color === obstacle?.color) return { label: "", name: obstacle.name, fill: OBSTACLE, shape: obstacle.name };
    const index = indexes.get(color) ?? colors.length;
    const hue = owners.includes(color) ? owners.indexOf(color) : unowned[unnamed.slice(0, USUAL_HUES).indexOf(color)];
    const own = HUES[hue]?.[0] ?? `oklch(${0.78 + (index % 3) * 0.06} 0.11 ${(index * GOLDEN_ANGLE) % 360})`;
    return {
      label: labels[index] ?? String(color),
      name: /^\p{L}{3}/u.test(String(color)) ? String(color) : `colour ${labels[index] ?? color}`,
      fill: index < USUAL_HUES ? `var(--tilefall-tile-${index + 1}, ${own})` : own,
      shape: (hue ?? index) % 4,
    };
  };
}

/** Names too long for a tile are cut as short as still tells them apart. Failing that they are lettered, as numbers are. */
function labelsFor(colors: readonly Color[]): string[] {
  const names = colors.map(String);
  if (names.every(({ length }) => length <= LONGEST_LABEL)) return names;
  const cuts = [1, 2, 3].map((length) => names.map((name) => [...name].slice(0, length).join("").toUpperCase()));
  const cut = cuts.find(
    (labels) => new Set(labels).size === names.length && !labels.some((label) => /^\d/.test(label)),
  );
  return cut ?? names.map((_, index) => letters(index));
}

/** Like a spreadsheet's columns. */
function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : "") + String.fromCharCode(65 + (index % 26));
}

// Seeded random rules and shapes, to tune and measure on.

import { type CollapseRules, FORMULA_NAMES, type Scale } from "../../../src/collapse/rules.js";
import { pick, type Random } from "../../../src/core/random.js";
import { uniform } from "../../families.js";

const SCALES = [...FORMULA_NAMES, [1], [3, 4, 5], [0, 1, 5, 20, 21], [1, 2, 4, 8, 16, 32, 64]] as readonly Scale[];

const STONE = 0;
/** In a kind with stones, one tile in this many is one. */
const TILES_A_STONE = 12;

export interface Kind {
  rules: CollapseRules;
  turns?: number;
  visibleRows: number;
  waitingRows: number;
  width: number;
  colors: number;
}

export function drawKind(random: Random): Kind {
  const goal = pick(random, ["score", "score", "clear", "clear", "collect"] as const);
  const colors = 3 + random(4);
  const hasStones = random(goal === "collect" ? 2 : 8) === 0;
  const waitingRows = goal === "collect" ? pick(random, [0, 20, 60, 60]) : random(2) * (4 + random(20));
  const [visibleRows, width] = [4 + random(7), 5 + random(6)];
  const tilesEach = ((visibleRows + Math.min(waitingRows, 10)) * width) / colors;
  const wanted = (color: number): [number, number] => [
    color,
    color === STONE ? 1 + random(width) : Math.ceil((tilesEach * (3 + random(7))) / 10),
  ];
  const goals = {
    score: {
      points: pick(random, SCALES),
      clearBonus: pick(random, [0, 0, 100, 1000]),
      leftPenalty: pick(random, [[0], [0], "n", "n^2"] as const),
    },
    clear: { goal },
    collect: {
      collect: Object.fromEntries(
        [1, 2, hasStones ? STONE : 3].filter((color) => color === 1 || random(2)).map(wanted),
      ),
    },
  };
  const rules = {
    minGroup: pick(random, goal === "collect" ? [1, 2, 2, 2, 3] : [1, 1, 2, 2, 3]),
    columns: pick(random, ["stay", "close"] as const),
    ...goals[goal],
    ...(hasStones && { stone: STONE }),
  };
  return { rules, turns: random(3) ? undefined : 8 + random(20), visibleRows, waitingRows, width, colors };
}

export function describeKind({ rules, turns, visibleRows, waitingRows, width, colors }: Kind): string {
  const shape = `${visibleRows}${waitingRows ? `+${waitingRows}` : ""}×${width}, ${colors} colours`;
  return `${shape}, ${Object.values(rules)
    .map((rule) => JSON.stringify(rule).replaceAll('"', ""))
    .join(" ")}${turns ? `, ${turns} turns` : ""}`;
}

export function drawPuzzle(kind: Kind, random: Random): { visibleRows: number; rows: number[][] } {
  const { visibleRows, waitingRows, width, colors } = kind;
  const rows = uniform(colors)(visibleRows + waitingRows, width, random);
  if (kind.rules.stone === undefined) return { visibleRows, rows };
  return { visibleRows, rows: rows.map((row) => row.map((tile) => (random(TILES_A_STONE) === 0 ? STONE : tile))) };
}

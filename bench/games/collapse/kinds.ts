// Seeded random rules and shapes, to tune and measure on.

import { pick, type Random } from "../../../src/core/random.js";
import { type CollapseRules, FORMULA_NAMES, type Scale } from "../../../src/games/collapse/rules.js";
import { uniform } from "../../families.js";

const SCALES = [...FORMULA_NAMES, [1], [3, 4, 5], [0, 1, 5, 20, 21], [1, 2, 4, 8, 16, 32, 64]] as readonly Scale[];

export interface Kind {
  rules: CollapseRules;
  turns?: number;
  visibleRows: number;
  waitingRows: number;
  width: number;
  colors: number;
}

export function drawKind(random: Random): Kind {
  const scoring = {
    points: pick(random, SCALES),
    clearBonus: pick(random, [0, 0, 100, 1000]),
    leftPenalty: pick(random, [[0], [0], "n", "n^2"] as const),
  };
  return {
    rules: {
      minGroup: pick(random, [1, 1, 2, 2, 3]),
      columns: pick(random, ["stay", "close"] as const),
      ...(random(2) ? scoring : { goal: "clear" }),
    },
    turns: random(3) ? undefined : 8 + random(20),
    visibleRows: 4 + random(7),
    waitingRows: random(2) * (4 + random(20)),
    width: 5 + random(6),
    colors: 3 + random(4),
  };
}

export function describeKind({ rules, turns, visibleRows, waitingRows, width, colors }: Kind): string {
  const shape = `${visibleRows}${waitingRows ? `+${waitingRows}` : ""}×${width}, ${colors} colours`;
  return `${shape}, ${Object.values(rules).join(" ")}${turns ? `, ${turns} turns` : ""}`;
}

export function drawPuzzle(kind: Kind, random: Random): { visibleRows: number; rows: number[][] } {
  const { visibleRows, waitingRows, width, colors } = kind;
  return { visibleRows, rows: uniform(colors)(visibleRows + waitingRows, width, random) };
}

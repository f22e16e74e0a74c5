// Tunes one preset of src/collapse/weights.ts, on random boards that are each used once.
//
//   npm run tune -- PRESET [--seconds 60] [--width 50] [--rate 1] [--seed 1] [--from FILE.json]
//
// It nudges all the weights at random, plays a board with the nudge and with its opposite, and moves a little towards
// the one that did better. It prints the mean of the second half of that walk, as JSON.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { weightPresetsFor } from "../../../src/collapse/evaluation.js";
import { startPosition } from "../../../src/collapse/game.js";
import { type CollapsePosition, WORTH_OF_A_TILE } from "../../../src/collapse/reference.js";
import { collapsePresets, completeRules, type PresetName } from "../../../src/collapse/rules.js";
import { CollapseSession } from "../../../src/collapse/wasm.js";
import {
  type Stages,
  WEIGHT_PRESETS,
  type WeightPreset,
  type WeightPresetName,
} from "../../../src/collapse/weights.js";
import { createRandom, pick, type Random } from "../../../src/core/random.js";
import { drawKind, drawPuzzle, type Kind } from "./kinds.js";

const plain = (name: PresetName, visibleRows: number, width: number, colors: number): Kind => ({
  rules: collapsePresets[name],
  visibleRows,
  waitingRows: 0,
  width,
  colors,
});

/** The other presets are tuned on any random rules for which they are the likeliest. */
const KINDS: Partial<Record<WeightPresetName, Kind[]>> = {
  hoard: [plain("samegame", 15, 15, 5)],
  peel: [plain("former", 9, 7, 4)],
  sweep: [plain("clickomania", 16, 10, 5), plain("clickomania", 12, 12, 4)],
};

/** How far a nudge goes, for each of a colour's terms. */
const WEIGHT_STEPS: Record<string, number> = {
  stacks: 8,
  joins: 16,
  singles: 12,
  loneStacks: 12,
  lowTiles: 12,
  step: 6,
  present: 16,
  columnRuns: 25,
  break: 16,
  stranded: 35,
  far: 16,
  sunken: 18,
  perched: 16,
  wedged: 18,
  singleFoot: 16,
  tile: 6,
  potential: 0.02,
  held: 50,
};
/** These are not in step with the features, and stay zero where they are. */
const APART: readonly string[] = ["potential", "held"];
/** A nudge multiplies a weight by this, or else by 1.1. A narrower start only saves time, so that weight is left alone. */
const WEIGHT_FACTORS: Record<string, number> = {
  stuck: 1.3,
  jitter: 1.3,
  firstWidth: 1,
  sameTiles: 1.4,
  sameCounts: 1.4,
  sameKept: 1.4,
  waitingTile: 1.3,
  everyMove: 1.2,
  stone: 1.3,
};
/** A preset that looks at its best moves leans less on its terms, so they are smaller. */
const SMALL_STEP = 0.25;
/** How far one board moves the weights, in nudges. */
const LEARNING_RATE = 0.01;
/** What a tile left counts for, in moves. */
const MOVES_A_TILE = 2;

/** The preset with each number moved by as many steps as `next` says. */
function nudged({ weights, terms }: WeightPreset, next: () => number): WeightPreset {
  const scale = weights.bestMove ? SMALL_STEP : 1;
  const nudgeRole = (role: "usual" | "kept"): Record<string, Stages | undefined> => {
    const [shifts, tilts] = [0, 1].map(() => {
      const sizeOf = (name: string): number => (APART.includes(name) ? Number(!!terms[name][role]?.[1]) : scale);
      const moves = mapValues(terms, (_, name) => WEIGHT_STEPS[name] * next() * sizeOf(name));
      // Stacks less joins are groups, so those two move against each other.
      moves.stacks -= moves.joins;
      return moves;
    });
    return mapValues(terms, (byRole, name) =>
      byRole[role]?.map((weight, stage) => weight + shifts[name] + (stage - 1) * tilts[name]),
    );
  };
  const [usual, kept] = [nudgeRole("usual"), nudgeRole("kept")];
  return {
    weights: mapValues(weights, (value, name) => value * (WEIGHT_FACTORS[name] ?? 1.1) ** next()),
    terms: mapValues(terms, (_, name) => ({ usual: usual[name] as Stages, kept: kept[name] })),
  };
}

function mapValues<From, To>(
  record: Record<string, From>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}

function drawStart(name: WeightPresetName, random: Random): CollapsePosition {
  const kind = KINDS[name] ? pick(random, KINDS[name]) : drawKind(random);
  const start = startPosition(drawPuzzle(kind, random), completeRules(kind.rules), kind.turns);
  return weightPresetsFor(start)[0] === name && !start.isOver ? start : drawStart(name, random);
}

/** What one pass of the beam makes of a board. */
function play(start: CollapsePosition, preset: WeightPreset, width: number): number {
  const session = new CollapseSession(start);
  session.beginBeamWith(session.evaluations.of(preset, session.countsAfter(0)), width, 0, 0);
  while (!session.runBeam(Number.POSITIVE_INFINITY));
  const { worth, cells } = session.best;
  session.close();
  if (start.rules.fields.goal === "score") return worth;
  return -cells.length + (MOVES_A_TILE * (worth + cells.length)) / WORTH_OF_A_TILE;
}

function tune(
  first: WeightPreset,
  name: WeightPresetName,
  width: number,
  seconds: number,
  rate: number,
  random: Random,
): WeightPreset {
  const walk: number[] = [];
  nudged(first, () => 0 * walk.push(0));
  const presetAt = (steps: readonly number[]): WeightPreset => {
    let index = 0;
    return nudged(first, () => steps[index++]);
  };
  const mean = walk.map(() => 0);
  const end = performance.now() + seconds * 1000;
  let [averaged, recent, total] = [0, 0, 0];
  for (let nextReport = performance.now() + seconds * 100; performance.now() < end; ) {
    const start = drawStart(name, random);
    const signs = walk.map(() => 2 * random(2) - 1);
    const [ahead, behind] = [1, -1].map((way) =>
      play(start, presetAt(walk.map((at, index) => at + way * signs[index])), width),
    );
    // Scores under different rules do not compare, so only the winner counts.
    const gain = Math.sign(ahead - behind);
    for (const index of walk.keys()) walk[index] += rate * LEARNING_RATE * gain * signs[index];
    if (performance.now() > end - seconds * 500) {
      averaged++;
      for (const index of walk.keys()) mean[index] += (walk[index] - mean[index]) / averaged;
    }
    total += (ahead + behind) / 2;
    recent++;
    if (performance.now() < nextReport) continue;
    console.error(`${(total / recent).toFixed(2)} on ${recent} boards`);
    [recent, total, nextReport] = [0, 0, nextReport + seconds * 100];
  }
  return presetAt(mean);
}

const text = { type: "string" } as const;
const { values, positionals } = parseArgs({
  options: { seconds: text, width: text, rate: text, seed: text, from: text },
  allowPositionals: true,
});
const name = positionals[0] as WeightPresetName;
if (name in WEIGHT_PRESETS) {
  const { seconds = 60, width = 50, rate = 1, seed = 1, from } = values;
  const first = from ? JSON.parse(readFileSync(from, "utf8")) : WEIGHT_PRESETS[name];
  const preset = tune(first, name, Number(width), Number(seconds), Number(rate), createRandom(Number(seed)));
  const round = (value: number): number => Number(value.toFixed(Math.abs(value) < 2 ? 2 : 0));
  console.log(JSON.stringify(preset, (_, value) => (typeof value === "number" ? round(value) : value)));
} else {
  console.error(`tune: expected a preset: ${Object.keys(WEIGHT_PRESETS).join(", ")}`);
  process.exitCode = 2;
}

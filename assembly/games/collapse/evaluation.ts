// The beam's evaluation: what a position is worth beyond its score, in *ranks*. TypeScript sets the weights for each
// pass, and knows them by the names in the enums `Weight`, for the whole position, and `Term`, for one colour.
//
// Each colour has a role, such as being kept for one huge group or being the stone. Each role weighs its terms three
// times: for the start of a game, its middle and its end. A colour's *material* is the part of the evaluation that
// needs only its count of tiles, as in chess.

import { reserve } from "../../kernel/memory";
import { spendWork } from "../../search/slice";
import { forgetColumns, placeColor, weighFeature } from "./columns";
import { FEATURE_COUNT, TERM_COUNT, Term } from "./features";
import { firstTally } from "./position";
import { colorCount, tileCount } from "./puzzle";
import { amountIn, mostMoves } from "./rules";
import { Tally } from "./tally";

export enum Weight {
  /** The rank that a point is worth. Weights are in ranks. */
  Point = 0,
  /** The share of its penalty that a colour is expected to pay. */
  PenaltyShare = 1,
  /** The rank of a colour that can no longer be cleared. */
  Stuck = 2,
  /** No group is expected to grow larger. */
  LargestGroup = 3,
  /** A colour with this many tiles still has its large group to come. */
  HeldTiles = 4,
  /** The shares that count of what the three best moves would gain. If the first is zero, they are not looked for. */
  BestMove = 5,
  SecondMove = 6,
  ThirdMove = 7,
  /** Up to this much is added at random, so that passes differ. */
  Jitter = 8,
  /** The share of its width that the beam has at the start. Late positions have few moves, so they are cheap. */
  FirstWidth = 9,
  /**
   * What a child loses each time that the number of better ones like it doubles. They are like it if they have as many
   * tiles, as many of each colour, or the kept colour in the same cells.
   */
  SameTiles = 10,
  SameCounts = 11,
  SameKept = 12,
  /** The share that counts of what every move would gain. It goes with `BestMove`. */
  EveryMove = 13,
  /**
   * The rank of each tile that is still waiting, and so has no features. Without it, a line would gain by taking as few
   * tiles as it can, since each that falls in makes the board less tidy.
   */
  WaitingTile = 14,
}

const ROLES: i32 = 4;
const STAGES: i32 = 3;
/** The end of a game starts once this share of its tiles or turns has gone. */
const END_STAGE: f64 = 0.8;
/** The weights change in this many steps, since at each one the columns have to be weighed anew. */
const STEPS: f64 = 8;

const WEIGHTS: usize = memory.data((Weight.WaitingTile + 1) * 8, 8);
const TERM_WEIGHTS: usize = memory.data(ROLES * TERM_COUNT * STAGES * 8, 8);
/** Each colour's lane among the features, and its role. */
const PLACES: usize = memory.data(128);
const COLOR_ROLES: usize = memory.data(128);

/** The material of each colour for every count of tiles that it may yet have, one colour after another. */
let materials: usize = 0;
/** For each colour, the address of its first entry there. */
const FIRST_MATERIALS: usize = memory.data(128 * 4, 4);

export let keptColor: i32 = 0;

export function reserveEvaluation(): void {
  materials = reserve(<usize>(tileCount + colorCount) * 8);
}

export function setWeight(which: Weight, value: f64): void {
  store<f64>(WEIGHTS + <usize>which * 8, value);
}

/** @inline */
export function weight(which: Weight): f64 {
  return load<f64>(WEIGHTS + <usize>which * 8);
}

export function setTermWeight(role: i32, term: Term, start: f64, middle: f64, end: f64): void {
  store<f64>(stagesOf(role, term), start);
  store<f64>(stagesOf(role, term), middle, 8);
  store<f64>(stagesOf(role, term), end, 16);
}

export function setPlace(color: i32, place: i32, role: i32): void {
  store<u8>(COLOR_ROLES + color, role);
  store<u8>(PLACES + color, place);
  if (place === 0) keptColor = color;
}

/** How near a game is to its end, from 0 to 1. */
export function stageOf(tally: Tally): f64 {
  const gone = max(1 - <f64>tally.tilesLeft / tileCount, <f64>tally.turn / mostMoves);
  return nearest(min(1, gone / END_STAGE) * STEPS) / STEPS;
}

export function interpolateWeights<Bits>(stage: f64): void {
  forgetColumns();
  spendWork(4 * colorCount + (tileCount >> 3));
  let at = materials;
  for (let color = 1; color <= colorCount; color++) {
    const place = <i32>load<u8>(PLACES + color);
    const role = <i32>load<u8>(COLOR_ROLES + color);
    placeColor(color, place);
    for (let feature = 0; feature < FEATURE_COUNT; feature++) {
      weighFeature<Bits>(place, feature, <i32>nearest(interpolate(role, feature, stage)));
    }
    const tile = interpolate(role, Term.Tile, stage);
    const potential = interpolate(role, Term.Potential, stage) * weight(Weight.Point);
    const held = interpolate(role, Term.Held, stage);
    store<usize>(FIRST_MATERIALS + <usize>color * 4, at);
    for (let tiles = 0; tiles <= firstTally.countOf(color); tiles++, at += 8) {
      const expected = potential * amountIn(color, min(tiles, <i32>weight(Weight.LargestGroup))).rate;
      const penalty = expectedPenalty(amountIn(color, tiles).penalty);
      const state =
        (tiles >= weight(Weight.HeldTiles) ? held : 0) + amountIn(color, tiles).stuck * weight(Weight.Stuck);
      store<f64>(at, (tile + expected) * tiles - penalty + state);
    }
  }
}

/** The rank that a penalty is expected to cost. @inline */
export function expectedPenalty(penalty: f64): f64 {
  return weight(Weight.PenaltyShare) * weight(Weight.Point) * penalty;
}

/** The rank that a colour adds by having this many tiles, wherever they lie. @inline */
export function materialOf(color: i32, tiles: i32): f64 {
  return load<f64>(load<usize>(FIRST_MATERIALS + <usize>color * 4) + <usize>tiles * 8);
}

function interpolate(role: i32, term: Term, stage: f64): f64 {
  const half = i32(stage > 0.5);
  const from = stagesOf(role, term) + half * 8;
  return load<f64>(from) + (load<f64>(from, 8) - load<f64>(from)) * (2 * stage - half);
}

function stagesOf(role: i32, term: Term): usize {
  return TERM_WEIGHTS + <usize>((role * TERM_COUNT + term) * STAGES * 8);
}

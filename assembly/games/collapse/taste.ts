// What one pass of the beam thinks a position is worth, beyond its score. TypeScript writes it all as f64:
//
//   | Taste | the kept colour's weights | the second colour's | all the others' | each colour's place in that order |
//
// The weights come three times, for the start of a game, its middle and its end. In between they are interpolated.

import { reserve, reserveZeroed } from "../../kernel/memory";
import { forgetColumns, placeColor, weighFeature } from "./columns";
import { Feature } from "./features";
import { firstTally } from "./position";
import { colorCount, tileCount } from "./puzzle";
import { amountOf, mostMoves } from "./rules";
import { isStuck, Tally } from "./tally";

@unmanaged
@final
export class Taste {
  /** The rank that a point is worth. Weights are in ranks. */
  point: f64 = 0;
  /** The share of its penalty that a colour is expected to pay. */
  penaltyShare: f64 = 0;
  /** For a colour that can no longer be cleared. */
  stuck: f64 = 0;
  /** No group is expected to grow larger. */
  largestGroup: f64 = 0;
  /** A colour with this many tiles still has its large group to come. */
  heldTiles: f64 = 0;
  /** The shares that count of what the three best moves would gain. If the first is zero, they are not looked for. */
  bestMove: f64 = 0;
  secondMove: f64 = 0;
  thirdMove: f64 = 0;
  /** Up to this much is added at random, so that passes differ. */
  jitter: f64 = 0;
  /** The share of its width that the beam has at the start. Late positions have few moves, so they are cheap. */
  firstWidth: f64 = 0;
}

// A colour's weights are one for each feature, and then these.
/** For each of its tiles. A line that takes many at once would else seem to be ahead for that alone. */
const TILE: i32 = Feature.Count;
/** The share that it is expected to score of the most that its tiles could. */
const HOPE: i32 = Feature.Count + 1;
/** For being held. Taking the large group tidies the board, but those who wait will get that too. */
const HELD: i32 = Feature.Count + 2;
const WEIGHTS_EACH: i32 = Feature.Count + 3;
const ROLES: i32 = 3;
const STAGES: i32 = 3;
/** The end of a game starts once this share of its tiles or turns has gone. */
const END_STAGE: f64 = 0.8;
/** The weights change in this many steps, since at each one the columns have to be weighed anew. */
const STEPS: f64 = 8;

export let taste: Taste = changetype<Taste>(0);
/** The promise of each colour for every number of tiles that it may yet have, one colour after another. */
let promises: usize = 0;
/** Where each colour's start. */
const FIRST_PROMISES: usize = memory.data(128 * 4, 4);

export function reserveTaste(): void {
  const numbers = ROLES * STAGES * WEIGHTS_EACH + colorCount;
  taste = changetype<Taste>(reserveZeroed(offsetof<Taste>() + <usize>numbers * 8));
  promises = reserve(<usize>(tileCount + colorCount) * 8);
}

export function tasteAddress(): usize {
  return changetype<usize>(taste);
}

/** How near a game is to its end, from 0 to 1. */
export function stageOf(tally: Tally): f64 {
  const gone = max(1 - <f64>tally.tilesLeft / tileCount, <f64>tally.turn / mostMoves);
  return nearest(min(1, gone / END_STAGE) * STEPS) / STEPS;
}

export function interpolateWeights<Bits>(stage: f64): void {
  forgetColumns();
  let at = promises;
  for (let color = 1; color <= colorCount; color++) {
    const place = <i32>numberAt(ROLES * STAGES * WEIGHTS_EACH + color - 1);
    const role = min(place, ROLES - 1);
    placeColor(color, place);
    for (let feature = 0; feature < Feature.Count; feature++) {
      weighFeature<Bits>(place, feature, <i32>nearest(interpolate(role, feature, stage)));
    }
    const tile = interpolate(role, TILE, stage);
    const hope = interpolate(role, HOPE, stage) * taste.point;
    const held = interpolate(role, HELD, stage);
    store<usize>(FIRST_PROMISES + <usize>color * 4, at);
    for (let tiles = 0; tiles <= firstTally.countOf(color); tiles++, at += 8) {
      const hoped = hope * amountOf(min(tiles, <i32>taste.largestGroup)).rate;
      const feared = taste.penaltyShare * taste.point * amountOf(tiles).penalty;
      const state = (tiles >= taste.heldTiles ? held : 0) + (isStuck(tiles) ? taste.stuck : 0);
      store<f64>(at, (tile + hoped) * tiles - feared + state);
    }
  }
}

/** The rank that a colour adds by having this many tiles, wherever they lie. @inline */
export function promiseOf(color: i32, tiles: i32): f64 {
  return load<f64>(load<usize>(FIRST_PROMISES + <usize>color * 4) + <usize>tiles * 8);
}

function interpolate(role: i32, weight: i32, stage: f64): f64 {
  const half = i32(stage > 0.5);
  const from = (role * STAGES + half) * WEIGHTS_EACH + weight;
  return numberAt(from) + (numberAt(from + WEIGHTS_EACH) - numberAt(from)) * (2 * stage - half);
}

/** @inline */
function numberAt(index: i32): f64 {
  return load<f64>(changetype<usize>(taste) + <usize>index * 8, offsetof<Taste>());
}

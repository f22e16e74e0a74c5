// The calls that TypeScript makes for one swap puzzle.

import { arenaTop, releaseTo, reserve } from "../../kernel/memory";
import { beginBeam, runBeam, widestBeam } from "../../search/beam";
import { reserveLine } from "../../search/line";
import { beginSlice, resetCounts } from "../../search/slice";
import { fillGravityTables } from "./gravity";
import { playGreedily, SwapPlayer } from "./player";
import { enablePruning } from "./pruning";
import { isSideways, tileCount, turns } from "./rules";
import { DEEPEST, reserveSearch, search } from "./search";

export { sourceColumn as swapColumn } from "../../kernel/source";
export {
  adoptLine as swapAdoptLine,
  lineCells as swapLineCells,
  lineLength as swapLineLength,
  lineWorth as swapWorth,
} from "../../search/line";
export { positionCount as swapPositions, workCount as swapWork } from "../../search/slice";
export { Pruning as swapPruning } from "./pruning";
export { openPuzzle as swapOpen, setRules as swapSetRules } from "./rules";
export {
  beginSearch as swapBeginSearch,
  hasGivenUp as swapHasGivenUp,
  keepToBranch as swapKeepToBranch,
  searchProgress as swapProgress,
} from "./search";

let player: SwapPlayer = changetype<SwapPlayer>(0);
let mostMoves: i32 = 0;
let beamArena: usize = 0;

/** Call once the tiles and the rules are written. A line of up to `givenMoves` may then be given to it. */
export function swapPrepare(pruning: i32, givenMoves: i32): void {
  fillGravityTables();
  enablePruning(pruning);
  resetCounts();
  // A move that must make a match takes three tiles or more.
  mostMoves = <i32>min<f64>(turns, isSideways ? max(DEEPEST, givenMoves) + tileCount / 3 : tileCount / 3);
  reserveLine(mostMoves);
  reserveSearch(mostMoves);
  player = changetype<SwapPlayer>(reserve(offsetof<SwapPlayer>()));
  beamArena = arenaTop();
}

export function swapPlayGreedily(givenMoves: i32): void {
  playGreedily(givenMoves, mostMoves);
}

export function swapSearch(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  return search();
}

export function swapWidestBeam(bytes: i32): i32 {
  return widestBeam(bytes, player.stateBytes, mostMoves);
}

export function swapBeginBeam(places: i32, keptMoves: i32, seed: i32): void {
  // A beam that has not cleared the board in a move for each tile is going round in circles.
  player.mostMoves = min(mostMoves, keptMoves + tileCount);
  player.seed = seed;
  releaseTo(beamArena);
  beginBeam<SwapPlayer>(player, places, keptMoves, mostMoves);
}

export function swapRunBeam(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  player.resume();
  return runBeam<SwapPlayer>(player);
}

// The calls that TypeScript makes for one Garage puzzle. Each picks the board that fits.

import { Board } from "../../kernel/board";
import { arenaTop, releaseTo } from "../../kernel/memory";
import { fitsSmallBoard } from "../../kernel/source";
import { beginBeam, runBeam, widestBeam } from "../../search/beam";
import { forgetLine, reserveLine } from "../../search/line";
import { beginSlice, resetCounts } from "../../search/slice";
import { findScoreCap } from "./bound";
import { playGreedily } from "./greedy";
import { LargeGarageBoard } from "./large-board";
import { reserveOutlooks } from "./outlook";
import { GaragePlayer, planPass } from "./player";
import { enablePruning } from "./pruning";
import { encodePuzzle, turns } from "./puzzle";
import { setScoreToBeat } from "./record";
import { beginSearch, extendPrefix, reserveSearch, search } from "./search";
import { SmallGarageBoard } from "./small-board";
import { reserveStock } from "./stock";

type SmallPlayer = GaragePlayer<SmallGarageBoard>;
type LargePlayer = GaragePlayer<LargeGarageBoard>;

let isSmall: bool = false;
let searchBoard: usize = 0;
let beamBoard: usize = 0;
let player: usize = 0;
let beamArena: usize = 0;

function small(board: usize): SmallGarageBoard {
  return changetype<SmallGarageBoard>(board);
}

function large(board: usize): LargeGarageBoard {
  return changetype<LargeGarageBoard>(board);
}

function reserveBoard(depth: i32): usize {
  return isSmall ? Board.reserve<u16>(depth) : Board.reserve<u64>(depth);
}

/**
 * Call once the colours are written; false means that there are too many. Tests pass `forceLarge` to put a small puzzle
 * on the large board.
 */
export function garagePrepare(pruning: i32, tableBits: i32, forceLarge: bool): bool {
  if (!encodePuzzle()) return false;
  isSmall = fitsSmallBoard() && !forceLarge;
  enablePruning(pruning);
  findScoreCap();
  resetCounts();
  reserveLine(turns);
  setScoreToBeat(-1);
  searchBoard = reserveBoard(turns);
  reserveSearch(tableBits);
  reserveOutlooks(isSmall ? small(searchBoard).setBytes : large(searchBoard).setBytes);
  reserveStock();
  beamBoard = reserveBoard(1);
  player = isSmall
    ? changetype<usize>(GaragePlayer.reserve<SmallGarageBoard>(small(beamBoard)))
    : changetype<usize>(GaragePlayer.reserve<LargeGarageBoard>(large(beamBoard)));
  beamArena = arenaTop();
  return true;
}

/** It first plays this many moves from the line's cells. */
export function garagePlayGreedily(givenMoves: i32): void {
  if (isSmall) playGreedily<SmallGarageBoard>(small(beamBoard), changetype<SmallPlayer>(player).ply, givenMoves);
  else playGreedily<LargeGarageBoard>(large(beamBoard), changetype<LargePlayer>(player).ply, givenMoves);
}

export function garageBeginSearch(): void {
  if (isSmall) beginSearch<SmallGarageBoard>(small(searchBoard));
  else beginSearch<LargeGarageBoard>(large(searchBoard));
}

export function garageExtendPrefix(index: i32): void {
  if (isSmall) extendPrefix<SmallGarageBoard>(small(searchBoard), index);
  else extendPrefix<LargeGarageBoard>(large(searchBoard), index);
}

export function garageSearch(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  return isSmall ? search<SmallGarageBoard>(small(searchBoard)) : search<LargeGarageBoard>(large(searchBoard));
}

export function garageWidestBeam(bytes: i32): i32 {
  const stateBytes = isSmall ? changetype<SmallPlayer>(player).stateBytes : changetype<LargePlayer>(player).stateBytes;
  return widestBeam(bytes, stateBytes, turns);
}

/** The puzzle has two turns or more. */
export function garageBeginBeam(places: i32, keptMoves: i32, seed: i32): void {
  planPass(places, seed);
  releaseTo(beamArena);
  if (isSmall) beginBeam<SmallPlayer>(changetype<SmallPlayer>(player), places, keptMoves, turns);
  else beginBeam<LargePlayer>(changetype<LargePlayer>(player), places, keptMoves, turns);
}

export function garageRunBeam(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  return isSmall
    ? runBeam<SmallPlayer>(changetype<SmallPlayer>(player))
    : runBeam<LargePlayer>(changetype<LargePlayer>(player));
}

/** From now on only a line that scores more than `toBeat` is kept. */
export function garageForgetLine(toBeat: i32): void {
  forgetLine();
  setScoreToBeat(toBeat);
}

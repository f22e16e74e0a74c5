// The calls that TypeScript makes for one collapse puzzle. Each picks the board that fits.

import { Board } from "../../kernel/board";
import { LargeBoard } from "../../kernel/large-board";
import { arenaTop, releaseTo } from "../../kernel/memory";
import { SmallBoard } from "../../kernel/small-board";
import { fitsSmallBoard } from "../../kernel/source";
import { beginBeam, runBeam, widestBeam } from "../../search/beam";
import { lineCell, reserveLine } from "../../search/line";
import { beginSlice, resetCounts } from "../../search/slice";
import { anneal, beginAnnealing } from "./anneal";
import { playGreedily } from "./greedy";
import { planDatabases } from "./pattern-bound";
import { CollapsePlayer, moves, nothing, planPass } from "./player";
import { Position, tallyPuzzle } from "./position";
import { enablePruning } from "./pruning";
import { completeAmounts, mostMoves } from "./rules";
import { beginSearch, keepToBranch, needsLargerTable, reserveLargerTable, reserveSearch, search } from "./search";

type SmallPlayer = CollapsePlayer<SmallBoard, u16>;
type LargePlayer = CollapsePlayer<LargeBoard, u64>;

/** The undo stack has room for this many moves that change every column, and so for many thousands of the usual ones. */
const UNDO_DEPTH: i32 = 400;

let isSmall: bool = false;
/** The exact search and the beam each have a position, so that they can take turns. */
let searched: usize = 0;
let played: usize = 0;
let player: usize = 0;
let beamArena: usize = 0;

function small(position: usize): Position<SmallBoard> {
  return changetype<Position<SmallBoard>>(position);
}

function large(position: usize): Position<LargeBoard> {
  return changetype<Position<LargeBoard>>(position);
}

function reservePosition(depth: i32): usize {
  return isSmall
    ? changetype<usize>(Position.reserve<SmallBoard>(Board.reserve<u16>(depth)))
    : changetype<usize>(Position.reserve<LargeBoard>(Board.reserve<u64>(depth)));
}

/**
 * Call once the tiles and the rules are written. The exact search has `plyBytes` for its lists of moves, and
 * `planDatabases` takes the next two. Tests pass `forceLarge` to put a small puzzle on the large board.
 */
export function collapsePrepare(
  pruning: i32,
  plyBytes: i32,
  databaseBytes: i32,
  trialWork: f64,
  forceLarge: bool,
): void {
  isSmall = fitsSmallBoard() && !forceLarge;
  enablePruning(pruning);
  completeAmounts();
  tallyPuzzle();
  planDatabases(databaseBytes, trialWork);
  resetCounts();
  reserveLine(mostMoves);
  const undoDepth = min(mostMoves, UNDO_DEPTH);
  searched = reservePosition(undoDepth);
  reserveSearch(
    plyBytes,
    isSmall ? small(searched).board.lastUndo(undoDepth) : large(searched).board.lastUndo(undoDepth),
  );
  played = reservePosition(1);
  player = isSmall
    ? changetype<usize>(CollapsePlayer.reserve<SmallBoard, u16>(small(played)))
    : changetype<usize>(CollapsePlayer.reserve<LargeBoard, u64>(large(played)));
  beamArena = arenaTop();
}

/** It first plays this many moves from the line's cells. */
export function collapsePlayGreedily(givenMoves: i32): void {
  if (isSmall) playGreedily<SmallBoard>(small(played), moves, nothing, givenMoves);
  else playGreedily<LargeBoard>(large(played), moves, nothing, givenMoves);
}

/** Plays the start of the best line, for `collapseTilesOf`. Not while a beam is running. */
export function collapseFollowLine(turns: i32): void {
  if (isSmall) small(played).reset();
  else large(played).reset();
  for (let turn = 0; turn < turns; turn++) {
    if (isSmall) small(played).advance(lineCell(turn));
    else large(played).advance(lineCell(turn));
  }
}

export function collapseTilesOf(color: i32): i32 {
  return (isSmall ? small(played).tally : large(played).tally).countOf(color);
}

/** It may pass over lines that are worth `toBeat` or less. Returns the number of first moves. */
export function collapseBeginSearch(toBeat: f64): i32 {
  return isSmall ? beginSearch<SmallBoard>(small(searched), toBeat) : beginSearch<LargeBoard>(large(searched), toBeat);
}

export function collapseKeepToBranch(first: i32): void {
  if (isSmall) keepToBranch<SmallBoard>(small(searched), first);
  else keepToBranch<LargeBoard>(large(searched), first);
}

/** Not while a beam is running. What it reserves takes the place of the last beam, and is kept. */
export function collapseSearch(sliceWork: i32, maxPositions: f64): bool {
  releaseTo(beamArena);
  if (needsLargerTable()) reserveLargerTable();
  beginSlice(sliceWork, maxPositions);
  const isFinished = isSmall ? search<SmallBoard>(small(searched)) : search<LargeBoard>(large(searched));
  beamArena = arenaTop();
  return isFinished;
}

export function collapseWidestBeam(bytes: i32): i32 {
  const stateBytes = isSmall ? changetype<SmallPlayer>(player).stateBytes : changetype<LargePlayer>(player).stateBytes;
  return widestBeam(bytes, stateBytes, mostMoves, true);
}

/** The weights must be set. */
export function collapseBeginBeam(places: i32, keptMoves: i32, seed: i32): void {
  planPass(places, seed);
  releaseTo(beamArena);
  if (isSmall) beginBeam<SmallPlayer>(changetype<SmallPlayer>(player), places, keptMoves, mostMoves);
  else beginBeam<LargePlayer>(changetype<LargePlayer>(player), places, keptMoves, mostMoves);
}

export function collapseRunBeam(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  return isSmall
    ? runBeam<SmallPlayer>(changetype<SmallPlayer>(player))
    : runBeam<LargePlayer>(changetype<LargePlayer>(player));
}

/** A pass that cools from one temperature to the other, in points, as it does this much work. */
export function collapseBeginAnnealing(work: f64, hottest: f64, coolest: f64, seed: i32): void {
  releaseTo(beamArena);
  if (isSmall) beginAnnealing<SmallBoard>(small(played), work, hottest, coolest, seed);
  else beginAnnealing<LargeBoard>(large(played), work, hottest, coolest, seed);
}

export function collapseAnneal(sliceWork: i32, maxPositions: f64): bool {
  beginSlice(sliceWork, maxPositions);
  return isSmall ? anneal<SmallBoard>(small(played)) : anneal<LargeBoard>(large(played));
}

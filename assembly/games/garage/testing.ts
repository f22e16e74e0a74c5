// An extra entry of the debug build: lets a test walk either board by hand, one move at a time.

import { Board } from "../../kernel/board";
import { GarageBoard } from "./any-board";
import { LargeGarageBoard } from "./large-board";
import { forgetNotes, isRuledOut } from "./look-ahead";
import { listInOrder } from "./moves";
import { Ply } from "./ply";
import { tileCount, turns } from "./puzzle";
import { setScoreToBeat } from "./record";
import { SmallGarageBoard } from "./small-board";
import { isOutOfStock, takeStock } from "./stock";

export { arenaTop } from "../../kernel/memory";
export { sourceColumn } from "../../kernel/source";

let isLarge: bool = false;
let board: usize = 0;
let ply: Ply = changetype<Ply>(0);

function small(): SmallGarageBoard {
  return changetype<SmallGarageBoard>(board);
}

function large(): LargeGarageBoard {
  return changetype<LargeGarageBoard>(board);
}

function listAll<B extends GarageBoard>(on: B): void {
  on.clearSet(ply.sleepSet);
  ply.clear();
  listInOrder<B>(on, ply);
}

export function walkBegin(onLargeBoard: bool): void {
  isLarge = onLargeBoard;
  board = isLarge ? Board.reserve<u64>(turns) : Board.reserve<u16>(turns);
  ply = Ply.reserve(turns + 1);
  if (isLarge) large().reset();
  else small().reset();
}

export function walkListMoves(): i32 {
  if (isLarge) listAll<LargeGarageBoard>(large());
  else listAll<SmallGarageBoard>(small());
  return ply.count;
}

export function walkMoveCell(index: i32): i32 {
  return ply.move(index).anchor;
}

export function walkMoveScore(index: i32): i32 {
  return ply.move(index).score;
}

export function walkPlay(index: i32): void {
  ply.next = index + 1;
  if (isLarge) large().play(ply.current);
  else small().play(ply.current);
  ply = ply.plus(1);
}

export function walkUndo(): void {
  ply = ply.plus(-1);
  if (isLarge) large().undo(ply.current);
  else small().undo(ply.current);
}

export function walkPosition(): usize {
  return isLarge ? large().position : small().position;
}

export function walkPositionBytes(): usize {
  return isLarge ? large().positionBytes : small().positionBytes;
}

/** The moves must be listed, and there must be one. */
export function walkTakeStock(): void {
  ply.upperBound = ply.move(0).score;
  if (isLarge) takeStock<LargeGarageBoard>(large(), ply);
  else takeStock<SmallGarageBoard>(small(), ply);
}

/** For the two moves played since. */
export function walkIsOutOfStock(toBeat: i32): bool {
  return isOutOfStock(ply.plus(-2).current, ply.plus(-1).current, toBeat);
}

/** Judges the listed moves of the first position in order, up to this one, in a game of three turns on the small board. */
export function walkIsRuledOut(index: i32, toBeat: i32): bool {
  setScoreToBeat(toBeat);
  forgetNotes();
  ply.score = 0;
  ply.tilesLeft = tileCount;
  ply.upperBound = ply.move(0).score;
  let isLost: bool = false;
  for (ply.next = 1; ply.next <= index + 1; ply.next++)
    isLost = isRuledOut<SmallGarageBoard>(small(), ply, ply.current);
  return isLost;
}

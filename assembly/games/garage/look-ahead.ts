// The ply with three turns left. It rules out what moves it can without playing them, and notes what the rules for the
// last two turns need, but only once a move gets that far. pruning.ts says why each rule is safe.

import { bit } from "../../kernel/bits";
import { Group, rowOf } from "../../kernel/group";
import { GarageBoard } from "./any-board";
import { isHopeless } from "./bound";
import { noteOutlooks } from "./outlook";
import { Ply } from "./ply";
import { Pruning, uses } from "./pruning";
import { scoreToBeat } from "./record";
import { findLostSingles } from "./singles";
import { SmallGarageBoard } from "./small-board";
import { forgetStock, takeStock } from "./stock";

/** With less to beat, or in a game of three turns, the stock of a position rules out too little to be worth taking. */
const LEAST_FOR_STOCK: i32 = 48;

let hasNotes: bool = false;
/** The rows of the current column's single tiles that are ruled out. */
let lostRows: u64 = 0;

export function forgetNotes(): void {
  hasNotes = false;
}

/** Call before the ply's current move is played. Its upper bound must be known. */
export function takeNotes<B extends GarageBoard>(board: B, ply: Ply): void {
  if (hasNotes) return;
  hasNotes = true;
  if (ply.depth > 0 && scoreToBeat - ply.score >= LEAST_FOR_STOCK && uses(Pruning.ColorStock)) takeStock<B>(board, ply);
  else forgetStock();
  if (uses(Pruning.FarMoves)) noteOutlooks<B>(board, ply);
}

/** Single tiles come last, by column, and are judged together when a column's first comes up. */
export function isRuledOut<B extends GarageBoard>(board: B, ply: Ply, move: Group): bool {
  const isShared = board instanceof SmallGarageBoard && uses(Pruning.ShareSingles) && uses(Pruning.FarMoves);
  if (move.size > 1 || !isShared) return isCapped<B>(board, ply, move, 0);
  const before = ply.move(max(0, ply.next - 2));
  if (before === move || before.size > 1 || before.left !== move.left) {
    lostRows = board.singles(move.left, ply.sleepSet);
    if (!isCapped<B>(board, ply, move, lostRows)) {
      takeNotes<B>(board, ply);
      lostRows = findLostSingles(changetype<SmallGarageBoard>(board), ply, lostRows);
    }
  }
  return (lostRows & bit(rowOf(move.anchor))) !== 0;
}

/** Whether even the best group is a hopeless second move, after this one or after any of these `singles` of its column. */
function isCapped<B extends GarageBoard>(board: B, ply: Ply, move: Group, singles: u64): bool {
  const child = ply.plus(1);
  child.score = ply.score + move.score;
  child.tilesLeft = ply.tilesLeft - move.size;
  if (!isHopeless(child, ply.upperBound)) return false;
  if (singles === 0) board.preview(move);
  else board.blend(move.left, singles);
  board.seedNewEdges();
  const best = board.bestGroup(ply.upperBound);
  if (singles === 0) board.endPreview(move);
  else board.restoreEdges();
  return isHopeless(child, best);
}

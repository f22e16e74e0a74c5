// Greedy play, and the game as the beam sees it.

import { scramble } from "../../kernel/bits";
import { fallOne, zeros } from "../../kernel/lanes";
import { width } from "../../kernel/source";
import { offerChild, offerEnding, rankToBeat } from "../../search/beam";
import { acceptLine, bestWorth, lineCell, setLineCell } from "../../search/line";
import { countPosition, spendWork } from "../../search/slice";
import { hashBoard, play, resetBoard, restoreBoard, SLOT_BYTES, saveBoard, undo, visibleTiles } from "./board";
import { listMoves, MOVES_BYTES, moveAt } from "./moves";
import { countsMoves, tileCount, worthOf } from "./rules";

/** A child's rank: so much for each point or tile, and for each pair of like neighbours, which is what later lines are made of. */
const GAIN_RANKS: i32 = 32;
const PAIR_RANKS: i32 = 12;
/** A little seeded noise spreads ties over the board, and makes passes differ. */
const NOISE: u64 = 7;

const MOVES: usize = memory.data(<i32>MOVES_BYTES, 2);
/** The position whose moves are being tried. */
const PARENT: usize = memory.data(16 * <i32>SLOT_BYTES, 16);

/** Plays `givenMoves` from the line's cells, and then the move that gains most until none gains. The best beginning is kept. */
export function playGreedily(givenMoves: i32, mostMoves: i32): void {
  resetBoard();
  acceptLine(worthOf(0, 0), 0);
  for (let turn = 0, gain = 0; turn < mostMoves; turn++) {
    const move = turn < givenMoves ? lineCell(turn) : bestMove();
    if (move < 0) return;
    countPosition();
    gain += playOnce(move);
    setLineCell(turn, move);
    if (worthOf(gain, turn + 1) > bestWorth) acceptLine(worthOf(gain, turn + 1), turn + 1);
  }
}

function bestMove(): i32 {
  let best = -1;
  saveBoard(PARENT);
  for (let index = listMoves(MOVES, true) - 1, most = 1; index >= 0; index--) {
    const gain = playOnce(moveAt(MOVES, index));
    undo(PARENT);
    if (gain >= most) best = moveAt(MOVES, index);
    most = max(most, gain);
  }
  return best;
}

/** One copy of `play`, for all that is less hot than the exact search. */
function playOnce(move: i32): i32 {
  return play(move);
}

@unmanaged
@final
export class SwapPlayer {
  gain: i32 = 0;
  mostMoves: i32 = 0;
  seed: i32 = 0;

  get stateBytes(): usize {
    return <usize>width * SLOT_BYTES;
  }

  reset(): void {
    resetBoard();
    this.gain = 0;
  }

  /** The gain goes in the spare bytes of the first column's slot. */
  save(state: usize): void {
    saveBoard(state);
    store<i32>(state, this.gain, 20);
  }

  restore(state: usize): void {
    restoreBoard(state);
    this.gain = load<i32>(state, 20);
  }

  /** The exact search may have used the board since the last slice. */
  resume(): void {
    this.restore(PARENT);
  }

  advance(move: i32): void {
    this.gain += playOnce(move);
  }

  listMoves(): i32 {
    this.save(PARENT);
    return listMoves(MOVES, false);
  }

  tryMove(index: i32, turn: i32): void {
    const move = moveAt(MOVES, index);
    const gain = this.gain + playOnce(move);
    offerEnding(worthOf(gain, turn + 1), move);
    if (turn + 1 < this.mostMoves && (!countsMoves || worthOf(tileCount, turn + 2) > bestWorth)) {
      const rank = GAIN_RANKS * gain + PAIR_RANKS * countPairs();
      const hash = rank + <i32>NOISE > rankToBeat() ? hashBoard() : 0;
      const noisy = rank + <i32>(scramble(hash + this.seed) & NOISE);
      if (noisy > rankToBeat()) offerChild(noisy, move, hash, gain);
    }
    undo(PARENT);
  }
}

function countPairs(): i32 {
  let pairs = 0;
  for (let col = 0; col < width; col++) {
    const tiles = visibleTiles(col);
    const filled = i8x16.bitmask(i8x16.gt_s(tiles, zeros()));
    pairs += popcnt(filled & i8x16.bitmask(i8x16.eq(tiles, visibleTiles(col + 1))));
    pairs += popcnt(filled & i8x16.bitmask(i8x16.eq(tiles, fallOne(tiles, zeros()))));
  }
  spendWork(1);
  return pairs;
}

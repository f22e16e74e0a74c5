// The JavaScript rival for Garage up to 16 x 16. It has the wasm engine's design, as far as JavaScript allows: edge masks,
// bit floods, previews, an undo stack and no allocation, with the pruning rules Commute and NewEdges.
// Each part is a closure that is made once, so that V8 compiles its arrays in as constants.

import type { GaragePuzzle } from "../../../../src/garage/puzzle.js";
import { lowestBit } from "../../../bits.js";
import type { Answer } from "../../../measure.js";
import { createBoard } from "./board.js";
import { createFloods } from "./floods.js";
import { BOTTOM, COLUMNS, GROUP, LEFT, MASKS, MAX_TURNS, RIGHT, SIDE, SINGLE_SCORE, SIZE } from "./layout.js";

type Solve = (puzzle: GaragePuzzle, turns: number) => Required<Answer>;

function createRival(): Solve {
  const MOST_MOVES: number = SIDE * SIDE;
  const SPARE_GROUP = 0;

  const groups = new Int32Array((1 + MAX_TURNS * MOST_MOVES) * GROUP);
  /** For each depth: its moves, as offsets in `groups`; where they end; and the cells that are asleep. */
  const moves = new Int32Array(MAX_TURNS * MOST_MOVES);
  const movesEnd = new Int32Array(MAX_TURNS);
  const sleepSet = new Int32Array(MAX_TURNS * COLUMNS);
  const board = createBoard(groups);
  const { up, right, oldRight, filled, seeds, load, play, undo, preview, endPreview } = board;
  const { readGroup, bestGroup } = createFloods(board, groups);
  const state = { width: 0, turns: 0, best: 0, positions: 0 };

  function solve(puzzle: GaragePuzzle, turns: number): Required<Answer> {
    const width = puzzle.rows[0].length;
    if (Math.max(width, puzzle.visibleRows) > SIDE || turns > MAX_TURNS)
      throw new RangeError(`the rival has room for ${SIDE} × ${SIDE} cells and ${MAX_TURNS} turns`);
    const tiles = load(puzzle, turns);
    state.width = width;
    state.turns = turns;
    state.best = 0;
    state.positions = 0;
    sleepSet.fill(0, 0, COLUMNS);
    if (turns > 1) search(0, 0, tiles);
    else if (tiles > 0) state.best = bestGroup(seedAllEdges(), SINGLE_SCORE, SPARE_GROUP);
    return { score: state.best, positions: state.positions };
  }

  function search(depth: number, score: number, tilesLeft: number): void {
    state.best = Math.max(state.best, score);
    listMoves(depth);
    if (depth === state.turns - 2) {
      finishLines(depth, score, tilesLeft);
      return;
    }
    sortByScore(depth);
    for (let index = depth * MOST_MOVES; index < movesEnd[depth]; index++) {
      const move = moves[index];
      play(move);
      state.positions++;
      wake(move, depth);
      search(depth + 1, score + groups[move], tilesLeft - groups[move + SIZE]);
      undo(move);
      for (let col = groups[move + LEFT]; col <= groups[move + RIGHT]; col++)
        sleepSet[depth * COLUMNS + col] |= groups[move + MASKS + col];
    }
  }

  /** Tries each move with the best one after it. */
  function finishLines(depth: number, scoreSoFar: number, tilesLeft: number): void {
    const upperBound = bestGroupScore(depth);
    const end = movesEnd[depth];
    let best = state.best;
    for (let index = depth * MOST_MOVES; index < end; index++) {
      const move = moves[index];
      const score = scoreSoFar + groups[move];
      let last = 0;
      if (groups[move + SIZE] < tilesLeft) {
        const toBeat = Math.max(best - score, SINGLE_SCORE);
        const newEdges = preview(move);
        last = bestGroup(upperBound <= toBeat ? newEdges : seedAllEdges(), toBeat, SPARE_GROUP);
        endPreview(move);
      }
      best = Math.max(best, score + last);
    }
    state.best = best;
    state.positions += end - depth * MOST_MOVES;
  }

  /** No group of the position scores more. One that is not listed at this depth is asleep, and was listed before. */
  function bestGroupScore(depth: number): number {
    let best = SINGLE_SCORE;
    for (let index = depth * MOST_MOVES; index < movesEnd[depth]; index++) best = Math.max(best, groups[moves[index]]);
    for (let earlier = 0; earlier < depth; earlier++) {
      for (let index = earlier * MOST_MOVES; index < movesEnd[earlier] && groups[moves[index]] > best; index++) {
        const group = moves[index];
        const col = groups[group + LEFT];
        if ((groups[group + MASKS + col] & ~sleepSet[depth * COLUMNS + col]) === 0) best = groups[group];
      }
    }
    return best;
  }

  /** The next depth has the same cells asleep, but for those that the move, just played, may have disturbed. */
  function wake(move: number, depth: number): void {
    const first = groups[move + LEFT];
    const last = groups[move + RIGHT];
    const next = (depth + 1) * COLUMNS;
    for (let col = 0; col <= state.width + 1; col++)
      sleepSet[next + col] = col >= first && col <= last ? 0 : sleepSet[next - COLUMNS + col];
    sleepSet[next + first - 1] &= ~((right[first - 1] ^ oldRight[first - 1]) | rowsUpToTop(move, first));
    sleepSet[next + last + 1] &= ~((right[last] ^ oldRight[last]) | rowsUpToTop(move, last));
  }

  function rowsUpToTop(move: number, col: number): number {
    return -1 >>> Math.clz32(groups[move + MASKS + col]);
  }

  /** The moves that are awake, the single tiles last. */
  function listMoves(depth: number): void {
    const sleeping = depth * COLUMNS;
    const width = state.width;
    let index = depth * MOST_MOVES;
    for (let col = 1; col <= width; col++) seeds[col] = joined(col) & ~sleepSet[sleeping + col];
    for (let col = 1; col <= width; col++) {
      while (seeds[col] !== 0) {
        const at = (index + 1) * GROUP;
        moves[index++] = at;
        readGroup(col, seeds[col] & -seeds[col], at);
        for (let each = groups[at + LEFT]; each <= groups[at + RIGHT]; each++)
          sleepSet[sleeping + each] &= ~groups[at + MASKS + each];
      }
    }
    for (let col = 1; col <= width; col++) {
      for (let rest = filled[col] & ~joined(col) & ~sleepSet[sleeping + col]; rest !== 0; rest &= rest - 1) {
        const at = (index + 1) * GROUP;
        moves[index++] = at;
        groups[at] = SINGLE_SCORE;
        groups[at + SIZE] = 1;
        groups[at + LEFT] = col;
        groups[at + RIGHT] = col;
        groups[at + BOTTOM] = lowestBit(rest);
        groups[at + MASKS + col] = rest & -rest;
      }
    }
    movesEnd[depth] = index;
  }

  /** Highest first. Ties keep their order, as they do in wasm, or the two would put different moves to sleep. */
  function sortByScore(depth: number): void {
    const start = depth * MOST_MOVES;
    for (let index = start + 1; index < movesEnd[depth]; index++) {
      const move = moves[index];
      let to = index;
      for (; to > start && groups[moves[to - 1]] < groups[move]; to--) moves[to] = moves[to - 1];
      moves[to] = move;
    }
  }

  function joined(col: number): number {
    return up[col] | (up[col] << 1) | right[col] | right[col - 1];
  }

  /** Returns the columns with a seed. */
  function seedAllEdges(): number {
    let seeded = 0;
    for (let col = 1; col <= state.width; col++) {
      seeds[col] = up[col] | right[col];
      if (seeds[col] !== 0) seeded |= 1 << col;
    }
    return seeded;
  }

  return solve;
}

export const solveGarageRival: Solve = createRival();

// The reference engine's search of a game of taps: it tries every line, best-scoring move first, with no pruning.

import { CELL_WORK, TILE_WORK, WORK_PER_MS } from "../core/clock.js";
import { countTiles } from "../core/columns.js";
import type { Cell, GroupMove } from "../core/types.js";
import { choiceOf } from "./game.js";
import type { Position } from "./position.js";
import { type Line, NO_LINE, type PlainSearch } from "./state.js";

/** Greedy play looks at the whole board every turn, which on the largest would take minutes. It gets this much. */
const GREEDY_WORK: number = 100 * WORK_PER_MS;

/** The frames may take this much memory. A frame has about this many bytes for each visible cell, and for each tile. */
const BYTES = { frames: 64e6, cell: 128, tile: 8 };

/** A position on the way to the line being tried. */
interface Frame {
  position: Position;
  moves: GroupMove[];
  /** How many of its moves have been taken. */
  taken: number;
}

export class ReferenceSearch implements PlainSearch {
  best: Line = NO_LINE;
  positions = 0;
  work = 0;
  private readonly enough: number;
  private readonly frames: Frame[] = [];
  private readonly mostFrames: number;
  /** The first moves of a line too long for the memory. The search cannot go back to them, and so may prove nothing. */
  private readonly fixed: Cell[] = [];
  private hasSkipped = false;

  /** Plays the first line to its end, so that there always is a best one. A line that is worth `enough` ends the search. */
  constructor(start: Position, enough: number = Number.POSITIVE_INFINITY) {
    this.enough = enough;
    const { visibleRows, columns } = start.board;
    this.mostFrames = BYTES.frames / (BYTES.cell * visibleRows * columns.length + BYTES.tile * countTiles(start.board));
    this.enter(start);
    while (this.best === NO_LINE && this.work < GREEDY_WORK) this.step();
    if (this.best === NO_LINE) this.finishAnyhow();
  }

  get isDone(): boolean {
    return this.frames.length === 0 || this.best.worth >= this.enough;
  }

  get isProven(): boolean {
    return this.best.worth >= this.enough || (this.isDone && !this.hasSkipped);
  }

  /** The share of all lines that have been tried, taking each move of a position to have an equal part. */
  get progress(): number {
    return this.frames.reduceRight((done, { moves, taken }) => (taken - 1 + done) / moves.length, 1);
  }

  /** Plays one move. Returns whether the search has ended. */
  step(): boolean {
    const frame = this.frames[this.frames.length - 1];
    this.positions++;
    this.enter(frame.position.play(frame.moves[frame.taken++]));
    return this.isDone;
  }

  private enter(position: Position): void {
    const { board, rules } = position;
    const moves = position.moves().sort((a, b) => b.score - a.score);
    this.work += CELL_WORK * (board.visibleRows + 2) * (board.columns.length + 2) + TILE_WORK * board.waitingRows;
    if (moves.length > 0 && position.turnsLeft > 1) {
      this.frames.push({ position, moves, taken: 0 });
      if (this.frames.length > this.mostFrames) this.fixFirstMove();
      return;
    }
    if (rules.endScoreOf)
      this.work += (moves.length + 1) * (TILE_WORK * countTiles(board) + CELL_WORK * board.columns.length);
    if (moves.length === 0) this.consider(position.worth, []);
    for (const last of moves) this.consider(position.worthAfter(last), [last]);
    while (!this.isDone && this.frames.at(-1)?.taken === this.frames.at(-1)?.moves.length) this.frames.pop();
  }

  private fixFirstMove(): void {
    const { moves, taken } = this.frames.shift() as Frame;
    this.fixed.push(choiceOf(moves[taken - 1]));
    this.hasSkipped ||= taken < moves.length;
  }

  /** The moves that lead to the position after the first `frames`. */
  private lineThrough(frames: Frame[]): Cell[] {
    return this.fixed.concat(frames.map(({ moves, taken }) => choiceOf(moves[taken - 1])));
  }

  /** Completes the line being tried with the first legal move that a scan of the board meets, again and again. */
  private finishAnyhow(): void {
    let { position } = this.frames[this.frames.length - 1];
    const cells = this.lineThrough(this.frames.slice(0, -1));
    const [height, width] = [position.board.visibleRows, position.board.columns.length];
    for (let at = 0, misses = 0; misses < height * width; at++) {
      const move = position.moveAt({ row: Math.floor(at / width) % height, col: at % width });
      misses = move ? 0 : misses + 1;
      if (!move) continue;
      cells.push(choiceOf(move));
      position = position.play(move);
    }
    this.best = { worth: position.worth, cells };
  }

  private consider(worth: number, ending: Cell[]): void {
    if (worth <= this.best.worth) return;
    this.best = { worth, cells: this.lineThrough(this.frames).concat(ending.map(choiceOf)) };
  }
}

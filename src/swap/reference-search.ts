// The reference engine's search of a swap game. A sideways move can be taken back, so lines have no end, and it goes breadth
// first. It passes over a position only if it was reached as soon and as well before.

import { CELL_WORK, TILE_WORK } from "../core/clock.js";
import { countTiles } from "../core/columns.js";
import type { Choice } from "../core/types.js";
import { choiceOf } from "../search/game.js";
import type { Line, PlainSearch } from "../search/state.js";
import { type SwapPosition, WORTH_OF_A_TILE } from "./reference.js";

/** The positions that it holds may have this many cells in all, and each takes as much as so many more. */
const MOST_CELLS = 8e6;
const OVERHEAD_CELLS = 100;
/** Its first line is greedy play, for up to this much work. */
const GREEDY_WORK = 2e6;

interface Node {
  position: SwapPosition;
  cells: Choice[];
}

export class SwapSearch implements PlainSearch {
  best: Line;
  positions = 0;
  work = 0;
  private readonly queue: Node[];
  private readonly seen: Map<string, number> = new Map();
  private readonly enough: number;
  private next = 0;
  private hasSkipped = false;

  constructor(start: SwapPosition, enough: number = Number.POSITIVE_INFINITY) {
    this.enough = enough;
    this.best = { worth: start.worth, cells: [] };
    this.queue = [{ position: start, cells: [] }];
    for (let [node] = this.queue; node && this.work < GREEDY_WORK; ) {
      const { worth } = node.position;
      [node] = this.childrenOf(node)
        .filter(({ position }) => position.worth > worth)
        .sort((a, b) => b.position.worth - a.position.worth);
    }
  }

  get isDone(): boolean {
    const position = this.queue[this.next]?.position;
    // Once a line clears the board, only a shorter one is better.
    const isShortest =
      position?.rules.isWon && this.best.worth > -WORTH_OF_A_TILE && this.best.worth >= -position.score - 1;
    return !position || isShortest || this.best.worth >= this.enough;
  }

  get isProven(): boolean {
    return this.best.worth >= this.enough || (this.isDone && !this.hasSkipped);
  }

  get progress(): number {
    return this.next / this.queue.length;
  }

  step(): boolean {
    for (const child of this.childrenOf(this.queue[this.next++])) {
      const { board, worth, turnsLeft } = child.position;
      if (turnsLeft === 0) break;
      const key = JSON.stringify(board.columns);
      if ((this.seen.get(key) ?? Number.NEGATIVE_INFINITY) >= worth) continue;
      this.hasSkipped ||= this.queue.length * (countTiles(board) + OVERHEAD_CELLS) > MOST_CELLS;
      if (this.hasSkipped) break;
      this.seen.set(key, worth);
      this.queue.push(child);
    }
    return this.isDone;
  }

  /** Each is weighed as the end of a line. */
  private childrenOf({ position, cells }: Node): Node[] {
    const { board } = position;
    const children = position
      .moves()
      .map((move) => ({ position: position.play(move), cells: [...cells, choiceOf(move)] }));
    this.positions += children.length;
    this.work +=
      (children.length + 2) *
      4 *
      (CELL_WORK * board.visibleRows * board.columns.length + TILE_WORK * countTiles(board));
    for (const child of children) {
      const { worth } = child.position;
      if (worth > this.best.worth) this.best = { worth, cells: child.cells };
    }
    return children;
  }
}

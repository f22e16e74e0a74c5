// One pattern database: the least price of emptying a *window* of three neighbouring columns, from every state that
// they can be in. pruning.ts says what a move's price is, and why it gives a bound.
//
// There is a matrix for each state of the middle column, by the states of the two sides. Once it is known which stacks
// a move takes from the middle, what it takes on the left has nothing to do with what it takes on the right. So each
// side is dealt with alone, by whole rows, with a transposition between them:
//
//     the matrix after the move  --right side-->  `turned`  --transpose-->  `upright`  --left side-->  `least`
//     [right][left]                               [right][left]             [left][right]              [left][right]

import { reserve, roundUp } from "../../kernel/memory";
import { lowerRow, transpose } from "../../kernel/rows";
import { spendWork } from "../../search/slice";
import { allStacks, ColumnStates, rowsOfStack, stacksIn } from "./column-states";

// Why an Int8 will do. A price that is too low only weakens the bound, so it is safe that sums saturate at the top, and
// that `NO_WAY` plus a cost below zero looks like a price. Saturating at the bottom would raise a price, and could give a
// false proof. That cannot happen, even in columns of 16:
//
// - Take the middle column with one side. A stack there costs 1 or more, since a middle with two sides costs 2.
// - In two columns, stacks and joins form no ring. So a group with j joins has j + 1 stacks, and costs at least 1 - j.
// - Each join takes two tiles, and a third links it to the next. So that group takes 3j - 1 of the pair's 32 tiles.
//
// Over a whole game a pair therefore costs at least -10, and a window -20. Times `tilesPerMove`, that is -100.

/** More than leaving every tile costs, which is at most 96. */
const NO_WAY: u8 = 127;
const LOWEST_PRICE: i32 = -20;
export const MOST_TILES_PER_MOVE: f64 = 5;

/** Room for three matrices, which the databases use in turn. */
let turned: usize = 0;
let upright: usize = 0;
let least: usize = 0;
/** To take a stack costs this many times as much as to leave one tile in the same column. */
let tilesPerMove: i32 = 1;

export function reserveMatrices(bytes: usize): void {
  turned = reserve(bytes);
  upright = reserve(bytes);
  least = reserve(bytes);
}

/** A column of a window. A stack there costs `stackPrice`: 1 if another window has the column too, and else 2. */
@unmanaged
@final
export class WindowColumn {
  states: ColumnStates = changetype<ColumnStates>(0);
  stackPrice: i32 = 0;
  /** The length of a row with an entry for each state. */
  rowBytes: usize = 0;

  static reserve(states: ColumnStates, isShared: bool): WindowColumn {
    const pane = changetype<WindowColumn>(reserve(offsetof<WindowColumn>()));
    pane.states = states;
    pane.stackPrice = isShared ? 1 : 2;
    pane.rowBytes = roundUp(states.count, 16);
    return pane;
  }

  @inline
  priceOfLeaving(state: i32): i32 {
    return this.stackPrice * popcnt(this.states.filledRows(state));
  }

  /**
   * For the moves that take the rows `taken` of the middle column, at `price`, and spare its other tiles of that colour.
   * Each state's row of `to` is lowered by the rows of `from` that such a move leads to.
   */
  takeWithMiddle(to: usize, from: usize, bytes: usize, color: i32, taken: u32, spared: u32, price: i32): void {
    const states = this.states;
    for (let state = 0; state < states.count; state++) {
      const rows = states.rowsOfColor(state, color);
      const joined = stacksIn(rows, taken);
      const barred = stacksIn(rows, spared);
      if ((joined & barred) !== 0) continue;
      const joins = popcnt(stacksIn(rows & taken, taken));
      // Beyond a shared column, the group may reach any other stack of its colour.
      const optional = this.stackPrice === 1 ? stacksIn(rows, rows) & ~joined & ~barred : 0;
      for (let added = optional; ; added = (added - 1) & optional) {
        const cost = tilesPerMove * (price + this.stackPrice * popcnt(joined | added) - 2 * joins);
        lowerRow(to + <usize>state * bytes, from + <usize>states.without(state, joined | added) * bytes, cost, bytes);
        if (added === 0) break;
      }
    }
  }

  /** For the moves that leave the middle column alone. To take several stacks at once would be no cheaper. */
  takeAlone(matrix: usize, bytes: usize, middle: v128): void {
    const states = this.states;
    for (let state = 1; state < states.count; state++) {
      const stacks = allStacks(states.tilesOf(state));
      const joinedRows = i8x16.bitmask(i8x16.eq(states.tilesOf(state), middle));
      for (let rest = stacks; rest !== 0; rest &= rest - 1) {
        const mark = rest & (0 - rest);
        if ((rowsOfStack(stacks, mark) & joinedRows) !== 0) continue;
        const after = states.without(state, mark);
        lowerRow(matrix + <usize>state * bytes, matrix + <usize>after * bytes, tilesPerMove * this.stackPrice, bytes);
      }
    }
  }
}

@unmanaged
@final
export class PatternDatabase {
  left: WindowColumn = changetype<WindowColumn>(0);
  middle: WindowColumn = changetype<WindowColumn>(0);
  right: WindowColumn = changetype<WindowColumn>(0);
  private table: usize = 0;
  private matrixBytes: usize = 0;
  private rowBytes: usize = 0;
  /** The state of the middle column whose matrix is being filled. Those before it are done. */
  filled: i32 = 0;
  /** The rows of that state whose colours are still to be tried, and the next stacks of the lowest one's colour. */
  private untried: u32 = 0;
  private nextStacks: u32 = 0;

  /** The bytes that `reserve` takes for columns with so many states. */
  static bytesFor(left: i32, middle: i32, right: i32): i64 {
    return <i64>roundUp(left, 16) * (middle * right + 16);
  }

  static reserve(left: WindowColumn, middle: WindowColumn, right: WindowColumn): PatternDatabase {
    const database = changetype<PatternDatabase>(reserve(offsetof<PatternDatabase>()));
    database.left = left;
    database.middle = middle;
    database.right = right;
    database.rowBytes = left.rowBytes;
    database.matrixBytes = left.rowBytes * right.states.count;
    database.table = reserve(
      <usize>PatternDatabase.bytesFor(left.states.count, middle.states.count, right.states.count),
    );
    return database;
  }

  @inline
  priceOf(left: i32, middle: i32, right: i32): i32 {
    return load<i8>(this.matrixOf(middle) + <usize>right * this.rowBytes + left);
  }

  get isFilled(): bool {
    return this.filled === this.middle.states.count;
  }

  beginFilling(tiles: i32): void {
    tilesPerMove = tiles;
    this.filled = 0;
    this.beginMatrix();
  }

  /** Does a small part of the work. No other database may be filled until this one is. */
  fillOn(): void {
    const left = this.left;
    const right = this.right;
    spendWork(((left.states.count + right.states.count) >> 1) + <i32>((left.rowBytes * right.rowBytes) >> 7));
    if (this.untried !== 0) {
      this.tryNextStacks();
      return;
    }
    const tiles = this.middle.states.tilesOf(this.filled);
    const matrix = this.matrixOf(this.filled++);
    left.takeAlone(least, right.rowBytes, tiles);
    // The rows that pad it spill into the next matrix, which is yet to be filled.
    transpose(matrix, least, left.rowBytes, right.rowBytes);
    right.takeAlone(matrix, left.rowBytes, tiles);
    if (!ASC_NO_ASSERT) this.assertNoneTooLow(this.filled - 1);
    if (!this.isFilled) this.beginMatrix();
  }

  private assertNoneTooLow(middle: i32): void {
    assert(LOWEST_PRICE * tilesPerMove > i8.MIN_VALUE);
    for (let right = 0; right < this.right.states.count; right++) {
      for (let left = 0; left < this.left.states.count; left++)
        assert(this.priceOf(left, middle, right) >= LOWEST_PRICE * tilesPerMove);
    }
  }

  /** At first each entry is the price of making no move, and leaving every tile. */
  private beginMatrix(): void {
    const left = this.left;
    const right = this.right;
    const price = this.middle.priceOfLeaving(this.filled);
    for (let state = 0; state < right.states.count; state++) store<i8>(turned + state, right.priceOfLeaving(state));
    memory.fill(least, NO_WAY, left.rowBytes * right.rowBytes);
    for (let state = 0; state < left.states.count; state++)
      lowerRow(least + <usize>state * right.rowBytes, turned, price + left.priceOfLeaving(state), right.rowBytes);
    this.untried = this.middle.states.filledRows(this.filled);
    this.nextStacks = 0;
  }

  /** Tries the moves that take one set of the middle column's stacks. */
  private tryNextStacks(): void {
    const left = this.left;
    const right = this.right;
    const states = this.middle.states;
    const color = states.colorAt(this.filled, ctz(this.untried));
    const rows = states.rowsOfColor(this.filled, color);
    const stacks = (this.nextStacks - 1) & stacksIn(rows, rows);
    this.nextStacks = stacks;
    if (stacks === 0) {
      this.untried &= ~rows;
      if (this.untried !== 0) this.tryNextStacks();
      return;
    }
    const all = allStacks(states.tilesOf(this.filled));
    let taken: u32 = 0;
    for (let rest = stacks; rest !== 0; rest &= rest - 1) taken |= rowsOfStack(all, rest & (0 - rest));
    const after = this.matrixOf(states.without(this.filled, stacks));
    const price = this.middle.stackPrice * popcnt(stacks);
    memory.fill(turned, NO_WAY, this.matrixBytes);
    right.takeWithMiddle(turned, after, left.rowBytes, color, taken, rows ^ taken, price);
    transpose(upright, turned, right.rowBytes, left.rowBytes);
    left.takeWithMiddle(least, upright, right.rowBytes, color, taken, rows ^ taken, 0);
  }

  @inline
  private matrixOf(middle: i32): usize {
    return this.table + <usize>middle * this.matrixBytes;
  }
}

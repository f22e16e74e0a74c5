// A game in progress: a board and its tally. `B` is either board.

import { AnyBoard } from "../../kernel/any-board";
import { bit, lowestBit, rangeOfBits, scramble } from "../../kernel/bits";
import { closeColumn, reopenColumn } from "../../kernel/closing";
import { Group } from "../../kernel/group";
import { GroupList } from "../../kernel/group-list";
import { copyVectors, reserve, reserveZeroed } from "../../kernel/memory";
import { sourceColumn, visibleRows, width } from "../../kernel/source";
import { spendWork } from "../../search/slice";
import { Pruning, uses } from "./pruning";
import { hasWaitingTiles } from "./puzzle";
import { amountOf, closesColumns, collects, countsMoves, fixedPenalty, minGroup, mostMoves, stone } from "./rules";
import { addWithStones, countBroken } from "./stones";
import { Tally } from "./tally";

/** Whether the tally keeps the columns of each colour. */
export let tracksColumns: bool = false;

export let firstTally: Tally = changetype<Tally>(0);

/** Room for groups that are still without their stones, or for one move with them. */
let spareList: GroupList = changetype<GroupList>(0);

/** Call once the source and the rules are complete. */
export function tallyPuzzle(): void {
  tracksColumns = countsMoves && !closesColumns && !hasWaitingTiles && uses(Pruning.ColumnRuns);
  firstTally = changetype<Tally>(reserveZeroed(Tally.bytes()));
  firstTally.penalty = fixedPenalty;
  firstTally.upperBound = -fixedPenalty;
  if (stone !== 0) spareList = GroupList.reserveList();
  for (let col = 0; col < width; col++) {
    for (let at = sourceColumn(col); load<u8>(at) !== 0; at++) {
      const color = <i32>load<u8>(at);
      firstTally.addTiles(color, 1);
      firstTally.setColumns(color, firstTally.columnsOf(color) | bit(col));
    }
  }
}

@unmanaged
@final
export class Position<B extends AnyBoard> {
  board: B = changetype<B>(0);
  tally: Tally = changetype<Tally>(0);

  static reserve<B extends AnyBoard>(board: usize): Position<B> {
    const position = changetype<Position<B>>(reserve(offsetof<Position<B>>()));
    position.board = changetype<B>(board);
    position.tally = changetype<Tally>(reserve(Tally.bytes()));
    return position;
  }

  reset(): void {
    this.board.reset();
    copyVectors(changetype<usize>(this.tally), changetype<usize>(firstTally), Tally.bytes());
  }

  /** Whether the turns are used up or the goal is met. */
  @inline
  get isCutOff(): bool {
    return this.tally.turn === mostMoves || (collects && this.tally.penalty === 0);
  }

  /** Whether the game ends with this move, whatever the board then is. */
  @inline
  endsWith(move: Group, color: i32, broken: i32): bool {
    const tally = this.tally;
    if (tally.turn + 1 === mostMoves || tally.tilesLeft === <i32>move.size + broken) return true;
    return collects && tally.relief(color, move.size, broken) === tally.penalty;
  }

  @inline
  gainOf(move: Group): f64 {
    return this.tally.gainOf(this.board.colorAt(move.anchor), move.size, countBroken<B>(this.board, move));
  }

  /** Lists the moves with a cell in these columns that are not wholly in the set `skipped`, and takes them out of it. */
  listMoves(list: GroupList, left: i32, right: i32, skipped: usize): void {
    this.listGroups(stone === 0 ? list : spareList, left, right, skipped);
    if (stone === 0) return;
    list.clear();
    for (let index = 0; index < spareList.count; index++) addWithStones<B>(this.board, spareList.move(index), list);
  }

  /**
   * Lists the groups that are large enough. Unlike moves, they may be groups of stones, and lack the stones that they
   * would break.
   */
  @inline
  listGroups(list: GroupList, left: i32, right: i32, skipped: usize): void {
    const board = this.board;
    list.clear();
    if (this.isCutOff) return;
    board.listGroups(list, left, right, skipped);
    spendWork(list.count * (board.side > 16 ? 2 : 1) + right - left);
    if (minGroup === 1) {
      for (let col = left; col <= right; col++) board.listSingles(list, col, board.singles(col, skipped));
    } else if (minGroup > 2) {
      list.dropSmallerThan(minGroup);
    }
  }

  /** The move that takes a cell, which must be legal. It is good until the next call of this or `listMoves`. */
  @inline
  moveAt(cell: i32): Group {
    const group = this.board.groupAt(cell);
    if (stone === 0) return group;
    spareList.clear();
    addWithStones<B>(this.board, group, spareList);
    return spareList.move(0);
  }

  /** Returns the columns that closed, which `undo` needs. */
  play(move: Group, color: i32): u64 {
    const board = this.board;
    const tally = this.tally;
    if (tracksColumns) tally.setColumns(color, this.columnsAfter(move, color));
    tally.addTiles(color, -(<i32>move.size));
    if (stone !== 0) tally.addTiles(stone, -countBroken<B>(board, move));
    tally.score += amountOf(move.size).points;
    tally.turn++;
    board.play(move);
    if (board.side > 16) spendWork(2 * (<i32>move.right - <i32>move.left + 1));
    let closed: u64 = 0;
    for (let col = <i32>move.right; closesColumns && col >= <i32>move.left; col--) {
      if (load<u8>(board.tiles(col)) !== 0) continue;
      closeColumn<B>(board, col);
      spendWork(((width - col) * <i32>board.side) >> 5);
      closed |= bit(col);
    }
    return closed;
  }

  undo(move: Group, color: i32, closed: u64): void {
    const tally = this.tally;
    for (let rest = closed; rest !== 0; rest &= rest - 1) reopenColumn<B>(this.board, lowestBit(rest));
    this.board.undo(move);
    tally.turn--;
    tally.score -= amountOf(move.size).points;
    tally.addTiles(color, move.size);
    if (stone !== 0) tally.addTiles(stone, countBroken<B>(this.board, move));
    if (tracksColumns) tally.setColumns(color, tally.columnsOf(color) | rangeOfBits(move.left, move.right));
  }

  /** Plays the group at a cell, for good. */
  advance(cell: i32): void {
    const board = this.board;
    this.play(this.moveAt(cell), board.colorAt(cell));
    board.undoTop = board.undoStack;
  }

  /** The columns that hold the move's colour once it is played. No tile may be waiting. */
  @inline
  columnsAfter(move: Group, color: i32): u64 {
    let columns = this.tally.columnsOf(color);
    for (let col = <i32>move.left; col <= <i32>move.right; col++) {
      columns ^=
        u64(this.board.rowsOfColor(this.board.tiles(col), color) === this.board.rowsIn(move.cells, col)) << col;
    }
    return columns;
  }

  /**
   * Whether the move takes every visible tile of a column. Waiting tiles may then keep it open, so a yes is not
   * certain.
   */
  mayCloseColumn(move: Group): bool {
    const board = this.board;
    for (let col = <i32>move.left; closesColumns && col <= <i32>move.right; col++) {
      if (board.filledRows(board.tiles(col)) === board.rowsIn(move.cells, col)) return true;
    }
    return false;
  }

  /**
   * A hash of the tiles. Positions that look alike get the same hash however they came about, unless different tiles
   * wait above them.
   */
  hash(): u64 {
    const board = this.board;
    let hash: u64 = 0;
    for (let col = 0; col < width; col++) {
      let part = scramble(<u64>(hasWaitingTiles ? board.cursorOffset(col) : 1) * 64 + col);
      for (let row = 0; row < visibleRows; row += 8) part = scramble(part ^ load<u64>(board.tiles(col) + row));
      hash += part;
    }
    return hash;
  }
}

// The legal moves of a game in progress, by spot. A move changes few groups, so only those are found again.

import { AnyBoard } from "../../../kernel/any-board";
import { fromLowest, lowestBit } from "../../../kernel/bits";
import { reserveSet } from "../../../kernel/board";
import { Group } from "../../../kernel/group";
import { GroupList } from "../../../kernel/group-list";
import { reserve } from "../../../kernel/memory";
import { width } from "../../../kernel/source";
import { Position } from "../position";
import { collects, stone } from "../rules";
import { countBeside } from "../stones";
import { addSpot, colorAt, spotOf, usedBytes } from "./spots";

/** For each spot: the gain as an i64, and the size of the group and the stones that it breaks as an i32 each. */
const ENTRY_BYTES: usize = 16;

/** The spots of the moves. */
export let spots: usize = 0;
/** The cells whose groups the last change left as they were. */
let unchanged: usize = 0;
/** The other groups. */
let changed: GroupList = changetype<GroupList>(0);
let entries: usize = 0;

export function reserveMoveTable(): void {
  spots = reserveSet();
  unchanged = reserveSet();
  changed = GroupList.reserveList();
  entries = reserve(<usize>width * 64 * ENTRY_BYTES);
}

export function fillMoveTable<B extends AnyBoard>(position: Position<B>): void {
  position.board.clearSet(unchanged);
  position.listGroups(changed, 0, width - 1, unchanged);
  enterChanges<B>(position);
}

/**
 * Finds `changed` and `unchanged` after a move that `closed` some columns. A group changes only if it has a cell that
 * was emptied or fell, or is beside one.
 */
export function listChanges<B extends AnyBoard>(position: Position<B>, move: Group, closed: u64): void {
  const board = position.board;
  const left = <i32>move.left;
  const right = closed === 0 ? <i32>move.right : width - 1;
  for (let at: usize = 0; at < usedBytes<B>(board); at += 16) v128.store(unchanged + at, i32x4.splat(-1));
  for (let col = left; col <= right; col++) {
    const fallen = closed === 0 ? fromLowest(board.rowsIn(move.cells, col)) : <u64>-1;
    board.removeRows(unchanged, col - 1, fallen);
    board.removeRows(unchanged, col, fallen | (fallen >> 1));
    board.removeRows(unchanged, col + 1, fallen);
  }
  position.listGroups(changed, max(0, left - 1), min(width - 1, right + 1), unchanged);
}

export function enterChanges<B extends AnyBoard>(position: Position<B>): void {
  const board = position.board;
  for (let at: usize = 0; at < usedBytes<B>(board); at += 16)
    v128.store(spots + at, v128.and(v128.load(spots + at), v128.load(unchanged + at)));
  for (let index = 0; index < changed.count; index++) {
    const group = changed.move(index);
    const spot = spotOf<B>(board, group);
    const color = colorAt<B>(board, spot);
    if (color === stone) continue;
    const entry = entries + <usize>spot * ENTRY_BYTES;
    const broken = countBeside<B>(board, group);
    addSpot(spots, spot);
    store<i32>(entry, group.size, 8);
    store<i32>(entry, broken, 12);
    if (!collects) store<i64>(entry, <i64>position.tally.gainOf(color, group.size, broken));
  }
}

/** What is still wanted changes as a game goes on, and the gains with it, so then they are not stored. @inline */
export function gainAt<B extends AnyBoard>(position: Position<B>, spot: i32): i64 {
  const entry = entries + <usize>spot * ENTRY_BYTES;
  if (!collects) return load<i64>(entry);
  const color = colorAt<B>(position.board, spot);
  return <i64>position.tally.gainOf(color, load<i32>(entry, 8), load<i32>(entry, 12));
}

/** Stores the gains as they are now. What is wanted only falls, so no later gain of the same move is higher. */
export function noteGains<B extends AnyBoard>(position: Position<B>): void {
  for (let at: usize = 0; collects && at < usedBytes<B>(position.board); at += 8) {
    for (let rest = load<u64>(spots + at); rest !== 0; rest &= rest - 1) {
      const spot = <i32>at * 8 + lowestBit(rest);
      store<i64>(entries + <usize>spot * ENTRY_BYTES, gainAt<B>(position, spot));
    }
  }
}

/**
 * The highest gain of any move, or 0, once `noteGains` and `listChanges` have run. One below `least` need not be exact. It
 * leaves the table as it was.
 */
export function bestGainNow<B extends AnyBoard>(position: Position<B>, least: i64): i64 {
  let best: i64 = max<i64>(0, least - 1);
  if (position.isCutOff) return best;
  for (let index = 0; index < changed.count; index++) {
    const group = changed.move(index);
    const color = position.board.colorAt(group.anchor);
    if (color !== stone)
      best = max(best, <i64>position.tally.gainOf(color, group.size, countBeside<B>(position.board, group)));
  }
  for (let at: usize = 0; at < usedBytes<B>(position.board); at += 8) {
    for (let rest = load<u64>(spots + at) & load<u64>(unchanged + at); rest !== 0; rest &= rest - 1) {
      const spot = <i32>at * 8 + lowestBit(rest);
      if (load<i64>(entries + <usize>spot * ENTRY_BYTES) > best) best = max(best, gainAt<B>(position, spot));
    }
  }
  return best;
}

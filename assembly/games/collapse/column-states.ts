// Every state that one column can come to, while columns stay and no tile waits. A state is the tiles that are left, and a
// stack is a run of one colour in it. State 0 is the empty column, and a move always leads to a lower number.
//
// A set of stacks is a mask with one mark for each, in the row just above its top:
//
//     tiles, bottom first    a a b a a a c
//     rows of colour a       1 1 0 1 1 1 0
//     their marks            0 0 1 0 0 0 1

import { scramble } from "../../kernel/bits";
import { reserve } from "../../kernel/memory";
import { spendWork } from "../../search/slice";

/** A state's tiles are one vector. */
export const TALLEST_COLUMN: i32 = 16;
/** A random column of four colours has about 110 states with 9 tiles, and 2,000 with 14. */
const MOST_STATES: i32 = 2048;
/** The tiles, and for the top row of each stack the state that is left without it, as a u16. */
const STATE_BYTES: usize = 48;
const HEADER: usize = 16;

/** A hash table of the states that are listed so far, by their numbers plus one. */
const SLOTS: usize = 2 * MOST_STATES;
const KNOWN: usize = memory.data(<i32>SLOTS * 2, 16);

@unmanaged
@final
export class ColumnStates {
  count: i32 = 0;

  /** Lists the states of a column with these tiles, which is itself the last. */
  static reserve(tiles: v128): ColumnStates {
    const states = changetype<ColumnStates>(reserve(HEADER));
    states.count = 0;
    memory.fill(KNOWN, 0, SLOTS * 2);
    states.find(tiles);
    spendWork(4 + 4 * states.count);
    return states;
  }

  /** If so, the list is not complete. */
  get areTooMany(): bool {
    return this.count === MOST_STATES;
  }

  @inline
  tilesOf(state: i32): v128 {
    return v128.load(this.entry(state));
  }

  @inline
  colorAt(state: i32, row: i32): i32 {
    return load<u8>(this.entry(state) + row);
  }

  @inline
  rowsOfColor(state: i32, color: i32): u32 {
    return i8x16.bitmask(i8x16.eq(this.tilesOf(state), i8x16.splat(<i8>color)));
  }

  @inline
  filledRows(state: i32): u32 {
    return this.rowsOfColor(state, 0) ^ 0xffff;
  }

  /** The stacks must be of one colour. The highest goes first, so that the rest stay where they are. */
  @inline
  without(state: i32, stacks: u32): i32 {
    let left = state;
    for (let rest = stacks; rest !== 0; rest ^= 1 << (31 - clz(rest)))
      left = load<u16>(this.entry(left) + 2 * (30 - clz(rest)), 16);
    return left;
  }

  @inline
  private entry(state: i32): usize {
    return changetype<usize>(this) + HEADER + <usize>state * STATE_BYTES;
  }

  /** The number of a state. A new one is listed after all that it leads to. */
  private find(tiles: v128): i32 {
    const known = <i32>load<u16>(this.slotOf(tiles));
    if (known !== 0 || this.areTooMany) return known - 1;
    const stacks = allStacks(tiles);
    for (let rest = stacks; rest !== 0; rest &= rest - 1) this.find(fallen(tiles, stacks, rest & (0 - rest)));
    if (this.areTooMany) return 0;

    // Nothing else is reserved meanwhile, so the entries follow one another.
    const entry = reserve(STATE_BYTES);
    v128.store(entry, tiles);
    store<u16>(this.slotOf(tiles), ++this.count);
    for (let rest = stacks; rest !== 0; rest &= rest - 1)
      store<u16>(entry + 2 * (ctz(rest) - 1), this.find(fallen(tiles, stacks, rest & (0 - rest))), 16);
    return this.count - 1;
  }

  /** The slot that has the state, or else the free one for it. */
  private slotOf(tiles: v128): usize {
    let slot = <usize>scramble(i64x2.extract_lane(tiles, 0) + 3 * i64x2.extract_lane(tiles, 1)) % SLOTS;
    let known = <i32>load<u16>(KNOWN + slot * 2);
    while (known !== 0 && v128.any_true(v128.xor(this.tilesOf(known - 1), tiles))) {
      slot = (slot + 1) % SLOTS;
      known = load<u16>(KNOWN + slot * 2);
    }
    return KNOWN + slot * 2;
  }
}

/** @inline */
export function allStacks(tiles: v128): u32 {
  const above = i8x16.shuffle(tiles, i8x16.splat(0), 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
  return i8x16.bitmask(i8x16.ne(tiles, above)) << 1;
}

/** Of the stacks that `rows` make up, those with a tile in `touched`. The sum carries out of the top of each. @inline */
export function stacksIn(rows: u32, touched: u32): u32 {
  return (rows + (rows & touched)) & ~rows;
}

/** The rows of the stack with this mark, among `all` the stacks of a column. @inline */
export function rowsOfStack(all: u32, mark: u32): u32 {
  return mark - (1 << (31 - clz((all | 1) & (mark - 1))));
}

function fallen(tiles: v128, all: u32, mark: u32): v128 {
  const gone = rowsOfStack(all, mark);
  const rows = i8x16(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
  const drops = v128.and(i8x16.ge_s(rows, i8x16.splat(<i8>ctz(gone))), i8x16.splat(<i8>popcnt(gone)));
  return i8x16.swizzle(tiles, i8x16.add(rows, drops));
}

import { reserve } from "../kernel/memory";

/** How a survivor came about: its parent's number among the survivors of the turn before, and its move's cell. */
export type Origin = u32;
/** A child of a survivor: its rank in the high half, and its origin in the low. */
export type Candidate = i64;

const CELL_BITS: i32 = 14;
/** A parent's number must fit beside a cell. */
export const MAX_PLACES: i32 = 1 << (32 - CELL_BITS);

export function candidateOf(rank: i32, parent: i32, cell: i32): Candidate {
  return ((<i64>rank) << 32) | <i64>(<u32>((parent << CELL_BITS) | cell));
}

export function rankOf(candidate: Candidate): i32 {
  return <i32>(candidate >> 32);
}

export function parentOf(origin: Origin): i32 {
  return <i32>(origin >> CELL_BITS);
}

export function cellOf(origin: Origin): i32 {
  return <i32>origin & ((1 << CELL_BITS) - 1);
}

/** Below any rank, with room to subtract from it. */
export const LOWEST_RANK: i32 = -(3 << 29);
const HEADER: usize = 8;

/** The best candidates of one turn, as a heap with the worst on top. */
@unmanaged
@final
export class Candidates {
  count: i32 = 0;
  capacity: i32 = 0;

  static reserve(capacity: i32): Candidates {
    const heap = changetype<Candidates>(reserve(HEADER + <usize>capacity * 8));
    heap.count = 0;
    heap.capacity = capacity;
    return heap;
  }

  /** A candidate needs a higher rank than this to get in. */
  @inline
  get rankToBeat(): i32 {
    return this.count < this.capacity ? LOWEST_RANK : rankOf(this.at(0));
  }

  add(candidate: Candidate): void {
    if (this.count === this.capacity) {
      this.replaceWorst(candidate);
      return;
    }
    let slot = this.count++;
    for (; slot > 0 && this.at((slot - 1) >> 1) > candidate; slot = (slot - 1) >> 1)
      this.put(slot, this.at((slot - 1) >> 1));
    this.put(slot, candidate);
  }

  takeWorst(): Candidate {
    const worst = this.at(0);
    this.replaceWorst(this.at(--this.count));
    return worst;
  }

  private replaceWorst(candidate: Candidate): void {
    let slot = 0;
    for (let child = 1; child < this.count; child = slot * 2 + 1) {
      if (child + 1 < this.count && this.at(child + 1) < this.at(child)) child++;
      if (this.at(child) >= candidate) break;
      this.put(slot, this.at(child));
      slot = child;
    }
    this.put(slot, candidate);
  }

  @inline
  private at(slot: i32): Candidate {
    return load<i64>(changetype<usize>(this) + <usize>slot * 8, HEADER);
  }

  @inline
  private put(slot: i32, candidate: Candidate): void {
    store<i64>(changetype<usize>(this) + <usize>slot * 8, candidate, HEADER);
  }
}

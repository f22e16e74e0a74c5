import { Group } from "../../kernel/group";

/** A lone tile scores its size, 1, plus its box, 1. */
export const SINGLE_SCORE: i32 = 2;

/** A group's size plus the area of its bounding box. @inline */
export function scoreOf(group: Group): i32 {
  return <i32>group.size + (<i32>group.right - <i32>group.left + 1) * <i32>group.height;
}

/** The most that a group of at most `size` tiles can score in a box of at most `area`. @inline */
export function scoreBound(size: i32, area: i32): i32 {
  // A connected group has width + height - 1 <= size, and a square box is the largest.
  return min(size, area) + min(area, ((size + 1) * (size + 1)) >> 2);
}

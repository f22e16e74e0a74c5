// The measure of a search's cost that repeats, unlike time, and is even across boards and engines, unlike positions. The
// figures come from timing seeded random boards of many shapes and rules; each is good to a factor of two.

/** About how many units of work take a millisecond. assembly/search/slice.ts counts in the same units. */
export const WORK_PER_MS = 20_000;

/** What the reference takes to find the groups of a board, for each visible cell. */
export const CELL_WORK = 4;
/** What it takes to play a move and check it. */
export const MOVE_WORK = 300;
/** What it takes to count a tile, or to load it into wasm. */
export const TILE_WORK = 0.5;

// docs/formats.md lists these for users.

export const MAX_FRIENDS4_SIDE = 4096;
export const MAX_CASCADE_SIDE = 2048;
/** A tile is two bytes at most, and 0 is an empty cell. */
export const MAX_CASCADE_COLORS = 65_535;
export const MAX_TRACED_CELLS = 1_000_000;

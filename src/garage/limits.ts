// docs/formats.md lists these for users.

export const MAX_GARAGE_SIDE = 64;
export const MAX_GARAGE_ROWS = 6400;
export const MAX_TURNS = 100;
/** Among the rows that can come into play; it lets a tile fit in one byte. */
export const MAX_NEIGHBORING_COLORS = 250;
/** For visible cells ^ (moves - 1), when no limit is given. */
export const MAX_EXACT_SEARCH = 1e10;
/** For visible cells ^ moves: the reference floods the whole board at every position. */
export const MAX_REFERENCE_SEARCH = 5e9;

// docs/formats.md lists these for users.

/** Columns, and visible rows. */
export const MAX_COLLAPSE_SIDE = 64;
/** Visible and waiting rows together. */
export const MAX_COLLAPSE_ROWS = 6400;
export const MAX_COLLAPSE_COLORS = 100;
/** The wasm engine's tables hold a score in 32 bits. */
export const MAX_SCORE = 1_073_741_824;

// docs/formats.md lists these for users.

export const MAX_FRIENDS4_SIDE = 4096;
export const MAX_TRACED_CELLS = 1_000_000;

/** A game as the beam sees it: one position at a time, and an opinion of each move. The beam is generic over it. */
export interface Player {
  /** How much `save` writes. */
  readonly stateBytes: usize;
  /** Goes to the puzzle's first position. */
  reset(): void;
  save(state: usize): void;
  restore(state: usize): void;
  /** Plays the group at a cell, for good. */
  advance(cell: i32): void;
  /** Returns how many moves are to be tried from here, and spends the work that listing them took. */
  listMoves(): i32;
  /** Plays a listed move, tells `offerChild` or `offerEnding` what came of it, and undoes it. Turns count from 0. */
  tryMove(index: i32, turn: i32): void;
}

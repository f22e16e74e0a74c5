import type { Removal } from "../../src/core/types.js";
import type { Summary } from "../../src/search/types.js";
import type { GameName, ResultOf } from "../games/index.js";

export interface MoveDetail {
  /** The group that a move took, or the tiles of a round. */
  move: MoveOf<SolveDetail> | Removal;
  /** The total after it. */
  score: number;
  /** How many moves or rounds are now on the board. */
  turn: number;
  /** The player chose it, or stepped to it in the solver's line. */
  by: "player" | "solver";
}

export type SolveDetail = { [Name in GameName]: ResultOf<Name> }[GameName];

type MoveOf<Solved> = Solved extends Summary<infer Move> ? Move : never;

export interface BoardState {
  /** Of the line on show, with any bonus or penalty once it has ended. */
  score: number;
  /** How many moves or rounds are on the board. */
  turn: number;
  /** The best that is known for the puzzle on show. */
  result: SolveDetail | null;
}

export interface BoardEvents {
  move: CustomEvent<MoveDetail>;
  solve: CustomEvent<SolveDetail>;
  change: CustomEvent<BoardState>;
}

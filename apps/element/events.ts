// A board's events, and the outbox that sends each only while it is true of the board on show.

import type { Removal } from "../../src/core/types.js";
import type { Summary } from "../../src/search/options.js";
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

type Letter = { [Type in keyof BoardEvents]: [type: Type, detail: BoardEvents[Type]["detail"]] }[keyof BoardEvents];

export const NO_STATE: BoardState = { score: 0, turn: 0, result: null };

export class Outbox {
  private readonly board: HTMLElement;
  /** Brings the board up to date with what the page has set, which may call `beginPuzzle`. */
  private readonly readState: () => BoardState;
  private letters: Letter[] = [];
  private sentState: BoardState = NO_STATE;
  private hold: object | undefined;

  constructor(board: HTMLElement, readState: () => BoardState) {
    this.board = board;
    this.readState = readState;
  }

  /** The last puzzle's events are dropped. The new one's wait, since the page may be half-way through its settings. */
  beginPuzzle(): void {
    const hold = {};
    this.letters = [];
    this.hold = hold;
    afterScripts(this.board.ownerDocument, () => {
      if (this.hold !== hold) return;
      this.hold = undefined;
      this.send();
    });
  }

  /** Sends the letter, and then `change` if the state has changed. A move never waits. */
  send(letter?: Letter): void {
    if (letter) this.letters.push(letter);
    if (letter?.[0] === "move") this.hold = undefined;
    for (let next = this.take(); next; next = this.take()) {
      const [type, detail] = next;
      this.board.dispatchEvent(new CustomEvent(type, { detail: copyOf(detail), bubbles: true, composed: true }));
    }
  }

  private take(): Letter | undefined {
    const [before, state] = [this.sentState, this.readState()];
    if (this.hold) return undefined;
    if (this.letters.length > 0) return this.letters.shift();
    if (state.score === before.score && state.turn === before.turn && state.result === before.result) return undefined;
    this.sentState = state;
    return ["change", state];
  }
}

/** What a page is given is its own to change. */
export function copyOf<Data>(data: Data): Data {
  return JSON.parse(JSON.stringify(data));
}

/** In a later task, and not before the page's module scripts have had the chance to listen. */
function afterScripts(page: Document, react: () => void): void {
  const [loading] = (page.defaultView?.performance.getEntriesByType?.("navigation") ??
    []) as PerformanceNavigationTiming[];
  const isLoading = page.readyState !== "complete" && loading?.domContentLoadedEventStart === 0;
  if (isLoading) page.addEventListener("DOMContentLoaded", () => setTimeout(react), { once: true });
  else setTimeout(react);
}

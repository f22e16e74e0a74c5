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

/** The state, and what else `saved` is made from. Each of those `parts` is replaced when it changes. */
export interface Snapshot {
  state: BoardState;
  parts: readonly unknown[];
}

export class Outbox {
  private readonly board: HTMLElement;
  /** Brings the board up to date with what the page has set, which may call `beginPuzzle`. */
  private readonly takeSnapshot: () => Snapshot;
  private letters: Letter[] = [];
  private sentParts: readonly unknown[] = [];
  private hold: object | undefined;

  constructor(board: HTMLElement, takeSnapshot: () => Snapshot) {
    this.board = board;
    this.takeSnapshot = takeSnapshot;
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

  /** Sends the letter, and then `change` if the state or `saved` has changed. A move never waits. */
  send(letter?: Letter): void {
    if (letter) this.letters.push(letter);
    if (letter?.[0] === "move") this.hold = undefined;
    for (let next = this.take(); next; next = this.take()) {
      const [type, detail] = next;
      this.board.dispatchEvent(new CustomEvent(type, { detail: copyOf(detail), bubbles: true, composed: true }));
    }
  }

  private take(): Letter | undefined {
    const { state, parts } = this.takeSnapshot();
    if (this.hold) return undefined;
    if (this.letters.length > 0) return this.letters.shift();
    const length = Math.max(parts.length, this.sentParts.length);
    if (Array.from({ length }).every((_, index) => parts[index] === this.sentParts[index])) return undefined;
    this.sentParts = parts;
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

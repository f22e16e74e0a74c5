// What the games' suites are made of.

import type * as Tilefall from "../src/index.js";
import type { Family } from "./families.js";
import { uniform } from "./families.js";
import type { Comparison } from "./headline.js";
import type { Answer, Contender, Race, Work } from "./measure.js";
import type { Listing } from "./selection.js";

export const RIVAL = "JavaScript";
export const REFERENCE = "reference";

export interface Suite extends Listing<Race> {
  /** What its columns are, where their names do not say. */
  legend?: string;
  /** Whether wasm has JavaScript to race in it. */
  hasRival?: boolean;
  /** For a suite from text: the earlier suite that has the same boards, already parsed. */
  kernelSuite?: string;
  /** Each gives a headline. */
  comparisons?: readonly Comparison[];
  /** The name under which the verdict gives the first time of the first row. */
  verdict?: string;
}

export type Library = typeof Tilefall;
export type PublicCall = (library: Library, input: unknown, options: object) => Answer;

export interface Build {
  name: string;
  library: Library;
}

export interface Settings {
  seed: number;
  /** Fewer boards, and none of the slowest rows. */
  isQuick: boolean;
  /** Keeps the reference in the rows where it takes seconds. */
  hasSlowReference?: boolean;
}

export type Row = readonly [name: string, family: Family, size: number];

export const sized = (name: string, family: Family, size: number): Row => [`${size}×${size}, ${name}`, family, size];
export const colored = (colors: number, size: number): Row => sized(`${colors} colours`, uniform(colors), size);

/** `prepare` does the set-up for a board, and returns the work to be timed. */
export type Entrant<Board> = Omit<Contender, "works"> & { prepare(board: Board): Work };

export function race<Board>(name: string, boards: () => Board[], entrants: readonly Entrant<Board>[]): Race {
  return {
    name,
    contenders() {
      const made = boards();
      return entrants.map(({ prepare, ...entrant }) => ({ ...entrant, works: made.map(prepare) }));
    },
  };
}

export function without(engine: string, row: Race): Race {
  return { ...row, contenders: () => row.contenders().filter(({ name }) => name !== engine) };
}

export function buildEntrants<Board>(
  builds: readonly Build[],
  solve: (library: Library, board: Board) => Answer,
): Entrant<Board>[] {
  return builds.map(({ name, library }) => ({ name, prepare: (board) => () => solve(library, board) }));
}

/** The first build against each other, over the rows whose names start with `rows`. */
export function compareBuilds([first, ...others]: readonly Build[], rows: string): Comparison[] {
  return others.map(({ name }) => ({ name: `Speed-up over ${name} on ${rows}`, engines: [name, first.name], rows }));
}

// The ways to solve a Garage puzzle that the suites race.

import type { GaragePuzzle } from "../../../src/garage/puzzle.js";
import { startPosition } from "../../../src/garage/reference.js";
import { solveGarage } from "../../../src/garage/solve.js";
import { parseGarage } from "../../../src/garage/text.js";
import { GarageSession, kernel } from "../../../src/garage/wasm.js";
import { ReferenceSearch } from "../../../src/search/reference-search.js";
import type { SearchExports } from "../../../src/search/session.js";
import { exportsOf } from "../../../src/wasm/load.js";
import type { Answer, Work } from "../../measure.js";
import { type Entrant, REFERENCE, RIVAL } from "../../suite.js";
import { optionsFor } from "./boards.js";
import { solveGarageRival } from "./rival/search.js";

export const SAME_PRUNING = "wasm, same pruning";
const RIVAL_PRUNING = "Commute, NewEdges";

function wasmKernel(puzzle: GaragePuzzle, turns: number, pruning?: number): Work {
  return () => {
    const session = new GarageSession(puzzle, turns, { pruning });
    // A first line to prune against is of no use to the rival's pruning, and the rival plays none.
    if (pruning === undefined) session.playGreedily([]);
    session.beginExact();
    while (!session.runExact(Number.POSITIVE_INFINITY));
    const answer = { score: session.best.worth, positions: session.positions };
    session.close();
    return answer;
  };
}

export function samePruningKernel(puzzle: GaragePuzzle, turns: number): Work {
  const { commute, newEdges } = exportsOf<SearchExports>(kernel.borrow(), "garage").pruning;
  return wasmKernel(puzzle, turns, commute | newEdges);
}

function referenceKernel(puzzle: GaragePuzzle): Answer {
  const search = new ReferenceSearch(startPosition(puzzle, 3));
  while (!search.isDone) search.step();
  return { score: search.best.worth, positions: search.positions };
}

/** These two search the same positions. */
export function evenlyPruned(turns: number): Entrant<GaragePuzzle>[] {
  return [
    { name: SAME_PRUNING, pruning: RIVAL_PRUNING, prepare: (puzzle) => samePruningKernel(puzzle, turns) },
    { name: RIVAL, pruning: RIVAL_PRUNING, prepare: (puzzle) => () => solveGarageRival(puzzle, turns) },
  ];
}

/** From four turns on, the library's own set-up is part of the search: a beam's first line, and a table of positions. */
export function libraryCall(turns: number): Entrant<GaragePuzzle> {
  const options = optionsFor(turns);
  return { name: "wasm", prepare: (puzzle) => () => solveGarage(puzzle, options) };
}

export const KERNELS: readonly Entrant<GaragePuzzle>[] = [
  { name: "wasm", prepare: (puzzle) => wasmKernel(puzzle, 3) },
  ...evenlyPruned(3),
  { name: REFERENCE, prepare: (puzzle) => () => referenceKernel(puzzle) },
];

export const FROM_TEXT: readonly Entrant<string>[] = [
  { name: "wasm", prepare: (text) => () => solveGarage(text, { engine: "wasm" }) },
  { name: RIVAL, prepare: (text) => () => solveGarageRival(parseGarage(text), 3) },
  { name: REFERENCE, prepare: (text) => () => solveGarage(text, { engine: "reference" }) },
];

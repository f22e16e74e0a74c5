import { count } from "../../../src/core/wording.js";
import type { GaragePuzzle } from "../../../src/garage/puzzle.js";
import { formatGarage } from "../../../src/garage/text.js";
import { uniform } from "../../families.js";
import type { Comparison } from "../../headline.js";
import type { Race } from "../../measure.js";
import { type Entrant, REFERENCE, RIVAL, type Row, race, type Settings, type Suite } from "../../suite.js";
import { DEEP_ROWS, GARAGE_ROWS, garages, REFERENCE_ROWS } from "./boards.js";
import { evenlyPruned, FROM_TEXT, KERNELS, libraryCall, SAME_PRUNING } from "./engines.js";

const RIVAL_LEGEND: string = `"${RIVAL}" is a tuned rival with wasm's design and two of its pruning rules. "${SAME_PRUNING}" has only those two,
and searches the same positions.`;

const GAINS: readonly Comparison[] = [
  { name: "wasm's gain from the platform on 15×15", engines: [RIVAL, SAME_PRUNING], rows: "15×15" },
  { name: "Its gain from further pruning", engines: [SAME_PRUNING, "wasm"], rows: "15×15" },
  { name: "Both together", engines: [RIVAL, "wasm"], rows: "15×15" },
];

export function garageSuites(settings: Settings): Suite[] {
  return [...rivalSuites(settings), referenceSuite(settings), ...growthSuites(settings)];
}

function rivalSuites({ seed, isQuick, hasSlowReference }: Settings): Suite[] {
  const isKept = ([name]: Row): boolean => !isQuick || !/ (3|8|50) colours|alike/.test(name);
  const boardsOf = ([, family, size]: Row): GaragePuzzle[] =>
    garages(family, size, 3, size < 15 ? 32 : isQuick ? 2 : 4, seed);
  const entrantsOf = <Board>([, , size]: Row, entrants: readonly Entrant<Board>[]): Entrant<Board>[] =>
    entrants.filter(({ name }) => name !== REFERENCE || size < 15 || hasSlowReference);
  const rows = GARAGE_ROWS.filter(isKept);
  return [
    {
      name: "garage-kernel",
      hasRival: true,
      title: "Garage, three turns: loading a parsed puzzle and searching it",
      legend: RIVAL_LEGEND,
      rows: rows.map((row) => race(row[0], () => boardsOf(row), entrantsOf(row, KERNELS))),
      comparisons: GAINS,
    },
    {
      name: "garage-text",
      hasRival: true,
      title: "Garage, three turns: end to end from text",
      legend: "All use the same reader, and wasm's time includes replaying its moves on the reference.",
      kernelSuite: "garage-kernel",
      rows: rows.map((row) => race(row[0], () => boardsOf(row).map(formatGarage), entrantsOf(row, FROM_TEXT))),
    },
    {
      name: "garage-four-turns",
      hasRival: true,
      title: "Garage, four turns: from a parsed puzzle",
      legend: RIVAL_LEGEND,
      rows: DEEP_ROWS.filter(isKept).map(([name, family, size]) =>
        race(name, () => garages(family, size, 4, isQuick ? 1 : 2, seed), [libraryCall(4), ...evenlyPruned(4)]),
      ),
      comparisons: GAINS,
    },
  ];
}

/** On its own, so that wasm is timed on the same single board. */
function referenceSuite({ seed, isQuick }: Settings): Suite {
  const entrants = KERNELS.filter(({ name }) => name === "wasm" || name === REFERENCE);
  return {
    name: "garage-reference",
    title: "Garage, three turns: the plain reference engine, on one board",
    rows: REFERENCE_ROWS.slice(0, isQuick ? 2 : undefined).map(([name, family, size]) => ({
      ...race(name, () => garages(family, size, 3, 1, seed), entrants),
      mostLaps: 3,
    })),
  };
}

function growthSuites({ seed, isQuick }: Settings): Suite[] {
  const rowOf = (name: string, size: number, turns: number, boards = 2): Race =>
    race(name, () => garages(uniform(4), size, turns, boards, seed), [libraryCall(turns)]);
  return [
    {
      name: "turns",
      title: "Growth with turns: 15×15, 4 colours, one thread",
      rows: (isQuick ? [1, 2, 3, 4] : [1, 2, 3, 4, 5]).map((turns) => rowOf(count(turns, "turn"), 15, turns)),
    },
    {
      name: "garage-six-turns",
      title: "Garage, six turns: one board, timed once, on one thread",
      rows: [{ ...rowOf("15×15, 4 colours", 15, 6, 1), mostLaps: 1 }],
      isOnRequest: true,
    },
    {
      name: "garage-size",
      title: "Growth with the garage: three turns, 4 colours",
      rows: (isQuick ? [16, 17, 32] : [8, 16, 17, 32, 48, 64]).map((size) => rowOf(`${size}×${size}`, size, 3)),
    },
  ];
}

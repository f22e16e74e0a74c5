import { solveFriends4 } from "../../../src/cascade/friends4/solve.js";
import { formatFriends4, parseFriends4 } from "../../../src/cascade/friends4/text.js";
import type { Race } from "../../measure.js";
import type { Entrant, Row, Settings, Suite } from "../../suite.js";
import { colored, REFERENCE, RIVAL, race } from "../../suite.js";
import { FRIENDS4_ROWS, LONG_CASCADE, letterBoards } from "./boards.js";
import { solveFriends4Rival } from "./rival.js";

/** On a larger board the reference would take most of the benchmark's time. */
const LARGEST_FOR_REFERENCE = 300;

export const FROM_ROWS: readonly Entrant<string[]>[] = [
  { name: "wasm", prepare: (rows) => () => solveFriends4(rows, { engine: "wasm" }) },
  { name: RIVAL, prepare: (rows) => () => ({ score: solveFriends4Rival(rows) }) },
  { name: REFERENCE, prepare: (rows) => () => solveFriends4(rows, { engine: "reference" }) },
];

const FROM_TEXT: readonly Entrant<string>[] = [
  { name: "wasm", prepare: (text) => () => solveFriends4(text, { engine: "wasm" }) },
  { name: RIVAL, prepare: (text) => () => ({ score: solveFriends4Rival(parseFriends4(text)) }) },
  { name: REFERENCE, prepare: (text) => () => solveFriends4(text, { engine: "reference" }) },
];

const READERS: readonly Entrant<string[]>[] = Object.entries({
  words: (rows: string[]) => rows.join("\n"),
  JSON: (rows: string[]) => JSON.stringify(rows),
  CSV: (rows: string[]) => rows.map((row) => [...row].join()).join("\n"),
}).map(([name, write]) => ({
  name,
  prepare(rows) {
    const text = write(rows);
    return () => ({ score: parseFriends4(text).length });
  },
}));

export function friends4Suites({ seed, isQuick }: Settings): Suite[] {
  const boardsOf = (row: Row): string[][] => letterBoards(row, seed);
  const fromRows = (row: Row): Race =>
    race(
      row[0],
      () => boardsOf(row),
      FROM_ROWS.filter(({ name }) => name !== REFERENCE || row[2] <= LARGEST_FOR_REFERENCE),
    );
  return [
    {
      name: "friends4-kernel",
      hasRival: true,
      title: "Friends 4 Block: from an array of rows",
      rows: FRIENDS4_ROWS.map(fromRows),
    },
    {
      name: "friends4-text",
      hasRival: true,
      title: "Friends 4 Block: end to end from text",
      legend: "wasm reads clean text as it is, and has to join rows first, so for it text can be the quicker form.",
      rows: FRIENDS4_ROWS.map((row) => race(row[0], () => boardsOf(row).map(formatFriends4), FROM_TEXT)),
    },
    {
      name: "friends4-size",
      hasRival: true,
      title: "Growth with the Friends 4 Block board",
      rows: [...(isQuick ? [100, 300] : [100, 300, 1000, 4096]).map((size) => colored(2, size)), LONG_CASCADE].map(
        fromRows,
      ),
    },
    {
      name: "reading",
      title: "Growth with the input: reading a Friends 4 Block board",
      rows: (isQuick ? [128, 256] : [256, 1024, 2048]).map((size) =>
        race(`${size}×${size}`, () => boardsOf(colored(4, size)), READERS),
      ),
    },
  ];
}

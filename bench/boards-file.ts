// A user's own boards, from a file of the kind that `solve --batch` reads.

import { checkKeys, type FileLine, OVERLONG, parseBatchLine, readLines } from "../apps/cli/batch-lines.js";
import { type Game, puzzleOf } from "../apps/games/game.js";
import { badArgument, isRecord } from "../src/core/arguments.js";
import { messageOf } from "../src/core/errors.js";
import { count, escapeControls } from "../src/core/wording.js";
import type { Race } from "./measure.js";
import { type Build, type Entrant, type Library, type PublicCall, REFERENCE, race, type Suite } from "./suite.js";

/** A longer file is timed as one row. */
const MOST_ROWS = 20;

export interface FileBoard {
  name: string;
  input: unknown;
  options: Record<string, unknown>;
  isSlowOnReference: boolean;
}

export async function readBoards(path: string, game: Game): Promise<FileBoard[]> {
  const boards: FileBoard[] = [];
  let number = 0;
  try {
    for await (const lines of readLines(path)) {
      for (const line of lines) {
        number++;
        if (line === OVERLONG || line.trim() !== "") boards.push(readBoard(line, number, game));
      }
    }
    if (boards.length === 0) throw new Error("it has no boards");
    return boards;
  } catch (error) {
    throw new Error(`--boards ${escapeControls(path)}: ${messageOf(error)}`);
  }
}

function readBoard(line: FileLine, number: number, game: Game): FileBoard {
  try {
    const entry = parseBatchLine(line);
    checkKeys(entry, game.settings);
    const { name, input, options = {} } = entry;
    if (input === undefined) throw badArgument("input", "a puzzle", input);
    if (!isRecord(options)) throw badArgument("options", "an object", options);
    const effort = game.effortOf(
      { ...game.checkOptions(options), engine: "reference" },
      puzzleOf(game, input, options),
    );
    const label = typeof name === "string" || typeof name === "number" ? escapeControls(String(name)) : "";
    return { name: label || `line ${number}`, input, options, isSlowOnReference: effort === "long" };
  } catch (error) {
    throw new Error(`line ${number}, read as ${game.title} (see --game): ${messageOf(error)}`);
  }
}

/** Races the builds. One build alone races its reference engine, where that is quick enough. */
export function boardsSuite(boards: FileBoard[], call: PublicCall, builds: readonly Build[]): Suite {
  const rowOf = (name: string, row: FileBoard[]): Race => {
    const isUnchecked = row.some(({ options }) => "timeLimitMs" in options || "maxPositions" in options);
    const entrant = (label: string, library: Library, forced?: object): Entrant<FileBoard> => ({
      name: label,
      isUnchecked,
      prepare({ input, options }) {
        const all = { ...options, ...forced };
        return () => call(library, input, all);
      },
    });
    const entrants = builds.map((build) => entrant(build.name, build.library));
    if (builds.length === 1 && !isUnchecked && !row.some(({ isSlowOnReference }) => isSlowOnReference))
      entrants.push(entrant(REFERENCE, builds[0].library, { engine: "reference" }));
    return race(name, () => row, entrants);
  };
  return {
    name: "boards",
    title: "Your boards, through the library. Scores are not compared where a line sets a limit",
    rows:
      boards.length > MOST_ROWS
        ? [rowOf(count(boards.length, "board"), boards)]
        : boards.map((board) => rowOf(board.name, [board])),
  };
}

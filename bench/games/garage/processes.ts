// The suites that start a process for each board.

import { formatGarage } from "../../../src/garage/text.js";
import { uniform } from "../../families.js";
import type { Race } from "../../measure.js";
import { processContender } from "../../processes.js";
import type { Build, Settings, Suite } from "../../suite.js";
import { garages, PEER_ROWS } from "./boards.js";

const COMMAND: readonly string[] = [process.execPath, "dist/cli.cjs", "solve", "garage"];
const WARM_UP_BOARDS = 100;
/** A garage of one cell, on which a program has nothing to do but start. */
const TRIVIAL_INPUT = "1\n1\n1\n1\n";

export function coldSuite({ seed }: Settings): Suite {
  const race = (size: number): Race => ({
    name: `${size}×${size}, 4 colours`,
    contenders() {
      const inputs = garages(uniform(4), size, 3, 1, seed).map(formatGarage);
      return [
        processContender("empty module", [process.execPath, "bench/empty.js"], inputs, true),
        processContender("wasm", COMMAND, inputs),
        processContender("JavaScript", [process.execPath, "build/bench/garage/rival-main.cjs"], inputs),
        processContender("reference", [...COMMAND, "--engine", "reference"], inputs),
      ];
    },
  });
  return { name: "cold", title: "Cold start: Garage in a fresh Node process", rows: [race(2), race(15)] };
}

export function peerSuite(command: string, { library }: Build, { seed, isQuick }: Settings): Suite {
  const rows = PEER_ROWS.map(
    ([name, family, size]): Race => ({
      name,
      contenders() {
        const inputs = garages(family, size, 3, isQuick ? 2 : 4, seed).map(formatGarage);
        for (const puzzle of garages(family, size, 3, WARM_UP_BOARDS, seed + 1))
          library.solveGarage(formatGarage(puzzle));
        return [
          { name: "tilefall", works: inputs.map((text) => () => library.solveGarage(text)) },
          processContender("peer", command, inputs),
          { ...processContender("peer's start-up", command, [TRIVIAL_INPUT], true), isOverheadOf: "peer" },
        ];
      },
    }),
  );
  return {
    name: "peer",
    title: "Garage, three turns: the library beside your program",
    legend: `"tilefall" is a warm call on one thread, from text to checked moves. "peer" is your program's whole process, less
"peer's start-up", which is its time on a garage of one cell.`,
    rows,
    comparisons: [{ name: "Speed-up over the peer", engines: ["peer", "tilefall"] }],
  };
}

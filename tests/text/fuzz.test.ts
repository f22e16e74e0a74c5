// `npm run fuzz` runs this at length.

import { describe, expect, test } from "vitest";
import { makeGrid, pick } from "../../src/core/random.js";
import * as tilefall from "../../src/index.js";
import { randomFriends4 } from "../games/cascade/samples.js";
import { randomPuzzle } from "../games/collapse/samples.js";
import { randomGarage } from "../games/garage/samples.js";
import { IS_LONG, IS_SWEEP, loadCases } from "../support/helpers.js";
import { forSeeds } from "../support/properties.js";

const RUNS = IS_LONG ? 1_000_000 : IS_SWEEP ? 10_000 : 1000;
const seed = Number(process.env.SEED ?? 1);
const PIECES = [
  ..." \t\n\r,;|[]{}()\"'“`:#.-019Aa\0\ufeff\ud800한",
  "null",
  "//",
  "\r\n",
  "```",
  "rows",
  "1e9",
  "99999999999999999999",
];

const GAMES = {
  garage: {
    parse: tilefall.parseGarage,
    format: tilefall.formatGarage,
    solve: tilefall.solveGarage,
    make: (random, size = 1 + random(4)) =>
      random(2)
        ? tilefall.generateGarage({ size, colors: 10 ** random(10), seed: random(1e9) })
        : randomGarage(random, size, 1 + random(4)),
  },
  friends4: {
    parse: tilefall.parseFriends4,
    format: tilefall.formatFriends4,
    solve: tilefall.solveFriends4,
    make: (random) => randomFriends4(random, 1 + random(6), 1 + random(6)).map((row) => row.replaceAll("-", ".")),
  },
  samegame: {
    parse: tilefall.parseCollapse,
    format: tilefall.formatCollapse,
    solve: (text) => tilefall.solveCollapse(text, { maxPositions: 0 }),
    make: (random) => randomPuzzle(random, 1 + random(4), 1 + random(4), random(4) ? 0 : 2, pick(random, [3, 30])),
  },
};

const PALETTES = {
  garage: [[1, 2, 30]],
  friends4: [[..."ABC"], [..."abcd"]],
  samegame: [[7, 8, 9], [..."RGB"], [..."rgby"], [..."🟦🟩🟧"]],
};
const SLIPS = [..."?_#*%0xZé한:@=/"];
/** A cell is mistyped or lost, or its line gains a mark or a note. */
const DAMAGE = [
  (cells, col, slip) => cells.with(col, slip),
  (cells, col) => cells.toSpliced(col, 1),
  (cells, col, slip) => cells.toSpliced(1 + col, 0, slip),
  (cells) => [...cells, " <- here"],
  (cells) => ["Row: ", ...cells],
];

function mutate(random, text) {
  const at = random(text.length + 1);
  const from = random(text.length);
  const inserted = pick(random, ["", pick(random, PIECES), pick(random, PIECES), text.slice(from, from + random(12))]);
  return text.slice(0, at) + inserted + text.slice(at + pick(random, [0, 0, 1, 1, random(20)]));
}

describe.each(Object.entries(GAMES))("%s", (name, { parse, format, solve, make }) => {
  const pasted = loadCases("pasted").filter(({ game }) => game === name);

  /** What is read is a puzzle that can be written and read again. */
  function expectResultOrRefusal(text) {
    try {
      const puzzle = parse(text);
      expect(parse(format(puzzle))).toEqual(puzzle);
      expect(solve(text).score).toBe(solve(puzzle).score);
    } catch (error) {
      if (!(error instanceof tilefall.TilefallError && error.line >= 1 && error.column >= 1))
        throw new Error(JSON.stringify(text), { cause: error });
      expect(error.message).toMatch(/^[^\p{Cc}]{10,400}$/u);
    }
  }

  test("mutated input gives a result, or an error with a place", () => {
    forSeeds(
      RUNS,
      (random) => {
        let text = pick(random, [pick(random, pasted).input, format(make(random)), JSON.stringify(make(random))]);
        for (let count = 1 + random(3); count > 0; count--) text = mutate(random, text);
        expectResultOrRefusal(text);
      },
      seed,
    );
  });

  test("a known board with one cell or line damaged is refused, or keeps its shape", () => {
    const shapeOf = (puzzle) => (puzzle.rows ?? puzzle).map((row) => row.length);
    forSeeds(
      RUNS,
      (random) => {
        const width = 3 + random(4);
        const palette = pick(random, PALETTES[name]);
        const rows = makeGrid(name === "garage" ? 3 * width : 3 + random(3), width, () => pick(random, palette));
        // A line that shares no colour with the board cannot be told from a title.
        for (const cells of rows) cells[random(width)] = palette[0];
        const shape = shapeOf(rows);
        const [row, col] = [random(rows.length), random(width)];
        rows[row] = pick(random, DAMAGE)(rows[row], col, pick(random, SLIPS));
        const separator = pick(random, name === "garage" ? [" ", ","] : ["", " ", ",", "\t"]);
        const plain = rows.map((cells) => cells.join(separator)).join(pick(random, ["\n", "\r\n"]));
        const size = name === "garage" ? width : `${rows.length} ${width}`;
        const text = pick(random, [plain, `My level:\n${plain}`, `${size}\n${plain}`, JSON.stringify(rows)]);
        let puzzle: unknown;
        try {
          puzzle = parse(text);
        } catch (error) {
          return expect(error.line, text).toBeGreaterThan(0);
        }
        expect(shapeOf(puzzle), text).toEqual(shape);
      },
      seed,
    );
  });

  test("random bytes give a result, or an error with a place", () => {
    forSeeds(
      RUNS / 5,
      (random) => {
        expectResultOrRefusal(Buffer.from(Array.from({ length: random(40) }, () => random(256))).toString());
        expectResultOrRefusal(Array.from({ length: random(20) }, () => pick(random, PIECES)).join(""));
      },
      seed,
    );
  });

  test("formatting and parsing back is the identity", () => {
    forSeeds(
      RUNS / 10,
      (random) => {
        const puzzle = make(random);
        expect(parse(format(puzzle))).toEqual(puzzle);
      },
      seed,
    );
  });
});

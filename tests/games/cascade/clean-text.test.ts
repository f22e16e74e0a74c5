// Clean text goes to the kernel unparsed. The reference engine always gets parsed rows, so it shows what that must give.

import { expect, test, vi } from "vitest";
import { DIALECT } from "../../../src/cascade/friends4/text.js";
import * as wasm from "../../../src/cascade/friends4/wasm.js";
import { pick } from "../../../src/core/random.js";
import { parseFriends4, solveFriends4 } from "../../../src/index.js";
import { readUntidy } from "../../../src/text/read.js";
import { errorOf } from "../../support/helpers.js";
import { forSeeds, SEED } from "../../support/properties.js";
import { randomFriends4 } from "./samples.js";

vi.mock("../../../src/cascade/friends4/wasm.js", { spy: true });

const SLIPS = ["", "A", ".", "-", "\n", "\r", "\r\n", " ", "1", "@", "[", "`", "{", "\0", "é", "Ł", "한", "\ud800"];

function cleanBoard(random, height, width) {
  const rows = randomFriends4(random, height, width).map((row) => row.replaceAll("-", "."));
  // With no size, letters of two cases may raise a doubt.
  const hasSize = random(2) || /[a-z]/.test(rows.join(""));
  const lines = [...(hasSize ? [`${height} ${width}`] : []), ...rows, ...pick(random, [[], [""]])];
  return { rows, text: lines.join(pick(random, ["\n", "\r\n"])) };
}

function outcomeOf(work) {
  try {
    return work();
  } catch ({ code, message }) {
    return { code, message };
  }
}

function scoreOf(input, engine) {
  const { score, rounds } = solveFriends4(input, { engine });
  return { score, rounds };
}

test("clean text of any width reaches the kernel with its line ends, and scores as its rows do", () => {
  for (let width = 1; width <= 66; width++) {
    const check = (random) => {
      const { rows, text } = cleanBoard(random, 1 + random(35), width);
      vi.mocked(wasm.textInWasm).mockClear();
      expect(solveFriends4(text)).toEqual({ ...scoreOf(rows, "reference"), engine: "wasm", checked: "none" });
      expect(vi.mocked(wasm.textInWasm).mock.calls.map(([{ lineEnd }]) => lineEnd.at(-1))).toEqual(["\n"]);
      expect(parseFriends4(text)).toEqual(rows);
    };
    forSeeds(3, check, SEED + width);
  }
});

test("text with a slip in it gets the general reader's rows or error", () => {
  forSeeds(3000, (random) => {
    let { text } = cleanBoard(random, 1 + random(5), 1 + random(pick(random, [4, 20])));
    for (let slips = 1 + random(2); slips > 0; slips--) {
      const at = random(text.length + 1);
      text = text.slice(0, at) + pick(random, SLIPS) + text.slice(at + pick(random, [0, 1, 1]));
    }
    expect(outcomeOf(() => parseFriends4(text))).toEqual(outcomeOf(() => readUntidy(text, DIALECT)));
    expect(outcomeOf(() => scoreOf(text, "wasm"))).toEqual(outcomeOf(() => scoreOf(text, "reference")));
  });
});

test.each([
  ["rows", "A\n".repeat(4097)],
  ["tiles in a row", "A".repeat(4097)],
])("clean text with too many %s is refused", (_, text) => {
  expect(errorOf(() => solveFriends4(text)).code).toBe("limit");
});

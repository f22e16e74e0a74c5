// A clean board with one slip in it is refused, or is read as a plain parser reads the damaged text.

import { expect, test } from "vitest";
import { makeGrid, pick } from "../../src/core/random.js";
import { parseCascade, parseCollapse, parseFriends4, parseGarage } from "../../src/index.js";
import { IS_LONG } from "../support/helpers.js";
import { forSeeds } from "../support/properties.js";

const SLIPS = [..."?_#*%019 xZARé한:@=/,;|\n\t[](){}\"'.->"];
const cascade = (rules) => (text) => parseCascade(text, { rules });
const GAMES = {
  garage: { parse: parseGarage, palettes: [[1, 2, 30]], size: (_, width) => [width] },
  friends4: { parse: parseFriends4, palettes: ["ABC", "abcd"] },
  collapse: { parse: parseCollapse, palettes: ["789", "RGB", "rgby", "🟦🟩🟧", [1, 2, 10]] },
  puyo: { parse: cascade("puyo"), palettes: ["RGB.", "RG......"] },
  mooyo: { parse: cascade("mooyo"), palettes: ["0012"], size: (height) => [height, 3], empty: "0" },
  candy: { parse: cascade("candy"), palettes: [[1, 2, 300]], empty: "0" },
};

function damage(random, text) {
  const [characters, lines] = [[...text], text.split("\n")];
  const [at, line] = [random(characters.length), random(lines.length)];
  return pick(random, [
    () => characters.toSpliced(at, 1).join(""),
    () => characters.toSpliced(at, 0, pick(random, SLIPS)).join(""),
    () => characters.with(at, pick(random, SLIPS)).join(""),
    () => lines.with(line, [...lines[line]].slice(0, random(lines[line].length)).join("")).join("\n"),
    () => lines.toSpliced(line, 0, lines[line]).join("\n"),
  ])();
}

/** Each line that is not blank is a row: its fields, or the characters of its one field. In a list, each inner list is. */
function plainReadings(text, isList) {
  const lines = (isList ? text.slice(text.indexOf("["), text.lastIndexOf("]")).split(/[\])}]/) : text.split("\n")).map(
    (line) => line.match(/[^\s"',;|[\](){}]+/g),
  );
  const fields = lines.filter(Boolean);
  return [fields, fields.map((row) => (row.length === 1 ? [...row[0]] : row))];
}

const isSizeOfRest = ([[height, width = height], ...rest]) => +height === rest.length && +width === rest[0].length;

test.each(Object.entries(GAMES))("%s", (name, { parse, palettes, size = (...sides) => sides, empty }) => {
  const spell = (cell) => {
    const tile = /^(null|-1?|\.)$/.test(String(cell)) ? "." : String(Number.isNaN(Number(cell)) ? cell : Number(cell));
    return tile === empty ? "." : tile;
  };
  const shown = (rows) => rows.map((row) => [...row].map(spell).join(" ")).join("\n");
  forSeeds(IS_LONG ? 300_000 : 4000, (random) => {
    const [width, palette] = [3 + random(4), [...pick(random, palettes)]];
    const rows = makeGrid(name === "garage" ? 3 * width : 3 + random(3), width, () => pick(random, palette));
    const separator = pick(random, palette.some((tile) => tile > 9) ? [" ", ","] : ["", "", " ", ",", "\t"]);
    const form = name === "mooyo" ? "sized" : pick(random, ["plain", "sized", "list"]);
    const lines = [
      ...(form === "sized" ? [size(rows.length, width).join(" ")] : []),
      ...rows.map((row) => row.join(separator)),
    ];
    const text = damage(random, form === "list" ? JSON.stringify(rows).replaceAll("],", "],\n") : lines.join("\n"));
    let puzzle: unknown;
    try {
      puzzle = parse(text);
    } catch (error) {
      return expect(error.line, text).toBeGreaterThan(0);
    }
    // A size, whole or damaged, is on the first lines, and is no row.
    // A comment mark may be passed over, but not the rest of its line.
    const texts = [text, text.replace(/[#%/*>]/, "")];
    const readings = texts
      .flatMap((each) => plainReadings(each, form === "list"))
      .flatMap((all) =>
        (form === "sized" ? [0, 1, 2] : [0, Number(isSizeOfRest(all))]).map((skipped) => shown(all.slice(skipped))),
      );
    // The judge reads N and the colours by white space alone.
    if (name === "garage" && form === "sized")
      readings.push(shown(makeGrid(3 * width, width, (row, col) => text.split(/[\s"',;|]+/)[1 + row * width + col])));
    expect(readings, text).toContain(shown(puzzle.rows ?? puzzle));
  });
});

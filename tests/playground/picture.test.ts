// The reading of a picture, on squares of flat colour. The browser tests have the drawn and compressed ones.

import { expect, test } from "vitest";
import { readPicture } from "../../apps/playground/picture/read.js";

const SIDE = 20;
const TILES = {
  R: [220, 30, 30],
  O: [250, 140, 20],
  Y: [245, 220, 40],
  G: [40, 170, 60],
  B: [30, 90, 230],
  P: [150, 50, 220],
  M: [245, 90, 170],
  C: [60, 215, 220],
  N: [130, 80, 40],
  W: [240, 240, 240],
  K: [30, 30, 30],
};
const NAVY = () => [20, 20, 90];

/** `backdrop` and `slot` give a colour for a share of the height. With no `slot`, the backdrop shows where a tile is missing. */
function read(rows, { gap = 2, backdrop = NAVY, slot = backdrop, colors } = {}) {
  const [width, height] = [rows[0].length * SIDE, rows.length * SIDE];
  const data = Array.from({ length: width * height }, (_, index) => {
    const [x, y] = [index % width, Math.floor(index / width)];
    const isGap = [x, y].some((along) => (along + gap) % SIDE < 2 * gap);
    return [
      ...(isGap ? backdrop(y / height) : (TILES[rows[Math.floor(y / SIDE)][Math.floor(x / SIDE)]] ?? slot(y / height))),
      255,
    ];
  }).flat();
  const frame = { left: 0, top: 0, right: width, bottom: height, rows: rows.length, columns: rows[0].length };
  return readPicture({ width, height, data }, frame, colors).rows.map((row) => row.map((tile) => tile ?? ".").join(""));
}

const PLAYED = ["R....G", "GY..RB", "BRG.YR", "YBRGBY", "RGYBRG"];

test.each([
  ["every named hue", ["ROYGBP", "MCNWKR", "YGBPMC", "NWKROY"], {}],
  ["empty cells on a plain backdrop", PLAYED, {}],
  ["empty cells that are drawn as slots", PLAYED, { backdrop: () => [187, 173, 160], slot: () => [225, 215, 200] }],
  ["empty cells on a gradient", PLAYED, { backdrop: (share) => [40 + 160 * share, 200 - 60 * share, 200] }],
  [
    "empty cells in stripes",
    PLAYED,
    { backdrop: (share) => (Math.floor(share * 5) % 2 ? [200, 160, 100] : [168, 124, 68]) },
  ],
  ["empty cells among tiles that touch", PLAYED, { gap: 0 }],
  ["a hole", ["RGBYRG", "GBXXGB", "BYXXBR", "YRGBYG"], {}],
  ["black and white tiles that touch, all at the rim", ["KRGBWK", "RGBRGW", "KBRGBR", "WKGRKW"], { gap: 0 }],
  ["a last few tiles", ["R..", "GB.", "YBG"], {}],
  ["whole columns of one colour", ["RB", "RB", "RB", "RB"], {}],
  ["empty cells, under too high a count of colours", PLAYED, { colors: 5 }],
  ["one cell", ["G"], {}],
])("it reads %s", (_, rows, options) => {
  expect(read(rows, options)).toEqual(rows);
});

test("tiles as white as their backdrop are walls, until the count of colours takes them in", () => {
  const rows = ["RGWB", "WRGB", "GBRW"];
  const backdrop = () => TILES.W;
  expect([read(rows, { backdrop }), read(rows, { backdrop, colors: 4 })]).toEqual([
    rows.map((row) => row.replace("W", "X")),
    rows,
  ]);
});

test("pink is P and cyan is B, where nothing is purple or blue", () => {
  expect(read(["MCG", "GMC"])).toEqual(["PBG", "GPB"]);
});

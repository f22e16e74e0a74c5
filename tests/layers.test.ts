// The shape of the source, as docs/architecture.md draws it.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { GAME_NAMES, GAMES } from "../apps/games/index.js";

const sourcesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => `${folder}/${name.replaceAll("\\", "/")}`)
    .filter((path) => /\.[jt]s$/.test(path) && !path.includes(".generated."));
const read = (path) => readFileSync(path, "utf8");

const imports = new Map(
  ["src", "assembly"]
    .flatMap(sourcesIn)
    .map((path) => [
      path,
      Array.from(read(path).matchAll(/(?:from |import\(?\s?)"(\.[^"]+?)(?:\.js)?"/g), ([, target]) =>
        posix.join(posix.dirname(path), `${target}.ts`),
      ),
    ]),
);

const BASE = ["src/core", "src/text", "src/wasm", "src/search", "src/games"];
const FRONT = [...BASE, "src/games/index.ts"];
/** What each layer may import, beside itself. */
const LAYERS = {
  "assembly/index.ts": [],
  "assembly/kernel": [],
  "assembly/search": ["assembly/kernel"],
  "assembly/games/NAME": ["assembly/kernel", "assembly/search"],
  "assembly/games/NAME/levels": ["assembly/kernel", "assembly/search", "assembly/games/NAME"],
  "assembly/games/NAME/friends4": ["assembly/kernel", "assembly/games/NAME"],
  "src/core": [],
  "src/text": ["src/core"],
  "src/wasm": ["src/core"],
  "src/search": ["src/core", "src/wasm"],
  "src/games": BASE,
  "src/games/NAME": [...BASE, "src/games/NAME/friends4"],
  "src/games/NAME/friends4": [...BASE, "src/games/NAME"],
  "src/games/NAME/levels": [...BASE, "src/games/NAME"],
  "src/games/levels.ts": [...FRONT, "src/games/NAME", "src/games/NAME/levels"],
  "src/games/index.ts": [...BASE, "src/games/NAME"],
  "src/games/judges.ts": [...FRONT, "src/games/NAME", "src/games/NAME/friends4"],
  "src/games/examples.ts": [...FRONT, "src/games/NAME"],
  "src/index.ts": [...BASE, "src/games/NAME", "src/games/NAME/friends4", "src/games/NAME/levels"],
  "src/worker": [...FRONT, "src/games/levels.ts"],
  "src/element": [...FRONT, "src/worker"],
  "src/cli": [...FRONT, "src/worker"],
  "src/stress": [...FRONT, "src/games/judges.ts", "src/cli"],
  "src/cli/levels": [...FRONT, "src/games/levels.ts", "src/worker", "src/cli"],
  "src/cli/generate.ts": [...FRONT, "src/cli", "src/cli/levels"],
  "src/cli/main.ts": [...FRONT, "src/cli", "src/cli/generate.ts", "src/cli/levels", "src/stress"],
};

const folderOf = (path) => (path in LAYERS ? path : posix.dirname(path));
const layerOf = (path) => (path in LAYERS ? path : folderOf(path).replace(/games\/\w+/, "games/NAME"));

test("no import goes against the layers, or from one game to another", () => {
  const isAllowed = (from, to) => folderOf(from) === folderOf(to) || LAYERS[layerOf(from)].includes(layerOf(to));
  const faults = [...imports].flatMap(([from, targets]) =>
    targets.filter((to) => !isAllowed(from, to)).map((to) => `${from} > ${to}`),
  );
  expect(imports.size).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test("there is no import cycle, even of types", () => {
  const cleared = new Set();
  const cycles = [];
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!cleared.has(path)) for (const next of imports.get(path) ?? []) visit(next, [...trail, path]);
    cleared.add(path);
  };
  for (const path of imports.keys()) visit(path, []);
  expect(cycles).toEqual([]);
});

test("only a game's folders and the tables name it", () => {
  const names = new RegExp(GAME_NAMES.flatMap((name) => [name, GAMES[name].title]).join("|"), "i");
  const others = ["src", "assembly", "scripts", "bench", "examples/playground"]
    .flatMap(sourcesIn)
    .filter((path) => !/games\/\w+\/|^(src|bench)\/(games\/)?(index|judges|examples|levels)\.ts$/.test(path));
  expect(others.filter((path) => names.test(read(path)))).toEqual([]);
});

test("a bundle holds no part of a game that it has no use for", () => {
  const bundles = readdirSync("dist").filter((name) => /\.c?js$/.test(name));
  const holding = (text) => bundles.filter((name) => read(`dist/${name}`).includes(text));
  expect(holding("worstCases")).toEqual(["cli.cjs"]);
  expect(holding("Hundreds of colours")).toEqual([]);
  expect(holding("Optimum")).not.toContain("thread.js");
});

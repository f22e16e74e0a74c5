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
  ["src", "assembly", "apps"]
    .flatMap(sourcesIn)
    .map((path) => [
      path,
      Array.from(read(path).matchAll(/(?:from |import\(?\s?)"(\.[^"]+?)(?:\.js)?"/g), ([, target]) =>
        posix.join(posix.dirname(path), `${target}.ts`),
      ),
    ]),
);

const GAME = /^(?:src|assembly\/games)\/(?!core|text|wasm|search)(\w+)\//;
const gameOf = (path) => GAME.exec(path)?.[1];

const RULES = {
  "the library imports nothing that is built on it": (from, to) =>
    !/^(src|assembly)\//.test(from) || to.split("/")[0] === from.split("/")[0],
  "no game imports another, even by way of shared code, though levels build on collapse": (from, to) =>
    /^apps\/|^src\/index/.test(from) ||
    [undefined, gameOf(from), gameOf(from) === "levels" && "collapse"].includes(gameOf(to)),
  "nothing imports the command": (from, to) => !to.startsWith("apps/cli/") || from.startsWith("apps/cli/"),
};

const brokenBy = (from, to) => Object.keys(RULES).filter((rule) => !RULES[rule](from, to));

test.each(Object.keys(RULES))("%s", (rule) => {
  const faults = [...imports].flatMap(([from, targets]) =>
    targets.filter((to) => !RULES[rule](from, to)).map((to) => `${from} > ${to}`),
  );
  expect(imports.size).toBeGreaterThan(100);
  expect(faults).toEqual([]);
});

test.each([
  ["src/search/solve.ts", "apps/games/index.ts"],
  ["src/garage/solve.ts", "src/collapse/rules.ts"],
  ["src/collapse/solve.ts", "src/levels/rate.ts"],
  ["src/text/read.ts", "src/cascade/friends4/board.ts"],
  ["assembly/games/garage/search.ts", "assembly/games/collapse/bound.ts"],
  ["assembly/search/beam.ts", "assembly/games/garage/player.ts"],
  ["apps/stress/command.ts", "apps/cli/main.ts"],
])("an import in %s of %s would break a rule", (from, to) => {
  expect(brokenBy(from, to)).toHaveLength(1);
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
  // These two are everyday words too.
  const own = GAME_NAMES.filter((name) => name !== "swap" && name !== "panel");
  const names = new RegExp(own.flatMap((name) => [name, GAMES[name].title]).join("|"), "i");
  const others = ["src", "assembly", "apps", "scripts", "bench"]
    .flatMap(sourcesIn)
    .filter((path) => !gameOf(path) && !/\/(games|judges|examples)\/|^(src|bench)\/index\.ts$/.test(path));
  expect(others.filter((path) => names.test(read(path)))).toEqual([]);
});

test("a bundle holds no part of a game that it has no use for", () => {
  const bundles = readdirSync("dist", { recursive: true }).filter((name) => /\.c?js$/.test(name));
  const holding = (text) => bundles.filter((name) => read(`dist/${name}`).includes(text));
  expect(holding("worstCases")).toEqual(["cli/stress.cjs"]);
  expect(holding("bounding box").filter((name) => name.startsWith("cli"))).toEqual([
    "cli/garage.cjs",
    "cli/long-solve.cjs",
    "cli/main.cjs",
    "cli/stress.cjs",
  ]);
  expect(holding("Hundreds of colours")).toEqual([]);
  expect(holding("Optimum")).not.toContain("thread.js");
});

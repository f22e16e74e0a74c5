// Runs the manual's examples in an empty project that has the packed package installed.

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, inject, test } from "vitest";
import { MAX_NESTING } from "../src/text/brackets.js";
import { MAX_INPUT_BYTES, MAX_PARTS } from "../src/text/source.js";
import { runNode } from "./support/helpers.js";
import { FOLDERS } from "./support/samples.js";

const PAGES = ["README.md", "README.ko.md", ...readdirSync("docs").map((name) => `docs/${name}`)].filter((path) =>
  path.endsWith(".md"),
);
const read = (page) => readFileSync(page, "utf8").replaceAll("\r\n", "\n");
const blocksOf = (page, language) =>
  Array.from(read(page).matchAll(new RegExp(`^\`\`\`${language}\n([^]*?)^\`\`\`$`, "gm")), (match) => match[1]);

/** A block with no import goes on from the one before. */
const scriptsOf = (page) =>
  blocksOf(page, "js")
    .map((block) => (block.startsWith("import") ? `\0${block}` : block))
    .join("")
    .split("\0")
    .slice(1);

const sectionOf = (page, title) =>
  read(page)
    .split(/^#+ /m)
    .find((section) => section.startsWith(`${title}\n`));

const project = inject("site");
const installed = join(project, "node_modules/tilefall");
beforeAll(() => cpSync("examples", join(project, "examples"), { recursive: true }));

const runModule = (source) => runNode(["--input-type=module", "-e", source], { cwd: project });

describe.each(PAGES)("%s", (page) => {
  // A comment after `console.log` is what it prints.
  test.each(scriptsOf(page))("script %#", (source) => {
    const printed = Array.from(source.matchAll(/console\.log\(.*\); \/\/ (.*)/g), (match) => `${match[1]}\n`);
    expect(runModule(source)).toMatchObject({ status: 0, stdout: printed.join(""), stderr: "" });
  });

  const commands = blocksOf(page, "console").flatMap((block) =>
    Array.from(block.matchAll(/^\$ (.*)\n((?:(?!\$ ).*\n)*)/gm), (match) => match.slice(1)),
  );
  test.skipIf(process.platform === "win32").each(commands)("%s", (command, output) => {
    const env = { ...process.env, npm_config_offline: "true", npm_config_loglevel: "error" };
    const { stdout, stderr } = spawnSync(command, { shell: true, cwd: project, env, encoding: "utf8" });
    expect(stdout + stderr).toBe(output);
  });

  test("every link leads somewhere, in the installed package too", () => {
    const anchorsOf = (path) =>
      Array.from(read(path).matchAll(/^#+ (.*)/gm), ([, title]) =>
        title
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
    const broken = Array.from(
      read(page)
        .replace(/^```.*?^```$/gms, "")
        .matchAll(/\]\(([^)#]*)#?([^)]*)\)/g),
    ).filter(([, file, anchor]) => {
      const path = join(installed, file ? join(dirname(page), file) : page);
      return !existsSync(path) || (anchor && !anchorsOf(path).includes(anchor));
    });
    expect(broken.map(([link]) => link)).toEqual([]);
  });
});

test("the formats page explains every error code", () => {
  const codes = Array.from(read("src/core/errors.ts").matchAll(/^ {2}\| "(.*)"/gm), (match) => match[1]);
  expect(Array.from(sectionOf("docs/formats.md", "Errors").matchAll(/^\| `(.*?)` \|/gm), (match) => match[1])).toEqual(
    codes,
  );
});

test("the formats page lists every limit on reading", () => {
  const listed = Array.from(
    sectionOf("docs/formats.md", "Limits").matchAll(/\| ([\d,]+)(?: deep| MiB)? \|$/gm),
    (match) => Number(match[1].replaceAll(",", "")),
  );
  expect(listed).toEqual(expect.arrayContaining([MAX_INPUT_BYTES / 2 ** 20, MAX_PARTS, MAX_NESTING]));
});

// Each has been run as the page prints it. Here its functions meet a harder case.
describe("the library's recipes", () => {
  const runAfter = (title, more) => {
    const [, recipe] = /^```js\n(.*?)^```$/ms.exec(sectionOf("docs/library.md", title));
    const { stdout, stderr } = runModule(`${recipe}\n${more}`);
    expect(stderr).toBe("");
    return JSON.parse(stdout.trim().split("\n").at(-1));
  };

  test("hints never promise less, and go on after the player leaves their line", () => {
    const { promises, score, strayed } = runAfter(
      "A hint button",
      `const { score } = game;
      game = createGarageGame(generateGarage({ size: 9, turns: 20, seed: 3 }), { turns: 20 });
      const strayed = [];
      while (game.turnsLeft > 0) {
        const { move, promise } = hint();
        play(game.turnsLeft > 10 && game.turnsLeft % 2 ? game.moves().at(-1) : move.cells.at(-1));
        if (game.turnsLeft < 10) strayed.push(promise);
      }
      console.log(JSON.stringify({ promises, score, strayed: [...strayed, game.score] }));`,
    );
    for (const totals of [[...promises, score], strayed]) expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  });
});

describe("the architecture page", () => {
  const pathsIn = (text) =>
    Array.from(text.matchAll(/`((?:assembly|src|apps|tests|scripts|bench)\/[^`*]*)`/g), (match) => match[1]);
  const isMissing = (path) => !existsSync(path);

  test("names only paths that exist", () => {
    const paths = pathsIn(read("docs/architecture.md")).map((path) => path.replace("NAME", "garage"));
    expect(paths.filter(isMissing)).toEqual([]);
  });

  test.each(FOLDERS)("%s has the files that it asks of a game", (name) => {
    const paths = pathsIn(sectionOf("docs/architecture.md", "Files to create"));
    expect(paths.length).toBeGreaterThan(0);
    expect(paths.map((path) => path.replace("NAME", name)).filter(isMissing)).toEqual([]);
  });
});

test("the element can be imported during server rendering, and exports only types", () => {
  expect(runModule('console.log(Object.keys(await import("tilefall/element")))').stdout).toBe("[]\n");
});

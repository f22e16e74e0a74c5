// The declarations, as a consumer's compiler sees them, with its checks of libraries on.

import { cpSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, inject, test } from "vitest";
import { runNode, tempFolder } from "../support/helpers.js";

const LIBRARY = `
  import { solveCollapse, solveFriends4, solveGarage, useWasm } from "tilefall";
  import { createPool } from "tilefall/worker";
  const pool = createPool();
  declare const isTraced: boolean;
  export const sure: number[] = [
    solveFriends4(["AA"], { trace: true }).steps.length,
    solveCollapse("").tilesLeft,
    (await pool.solve("friends4", ["AA"], { trace: true })).board.length,
    (await pool.solve("samegame", "", { onProgress: ({ tilesLeft }) => tilesLeft })).tilesLeft,
    (await pool.solve("garage", "", { turns: 4 })).moves[0].area,
  ];
  export const wrapped: typeof solveGarage = (input, options) => solveGarage(input, options);
  // @ts-expect-error
  solveFriends4(["AA"], { trace: isTraced }).steps.length;
  // @ts-expect-error
  (await pool.solve("friends4", ["AA"], {})).steps.length;
  // @ts-expect-error
  pool.solve("garage", "", { trace: true });
  // @ts-expect-error
  useWasm("tilefall.wasm");`;

const SIGNAL = `
  pool.solve("garage", "", { signal: AbortSignal.timeout(1) });
  export const passOn = (options: Parameters<typeof pool.solve>[2]) => fetch("/", { signal: options?.signal });`;

const ELEMENT = `
  import type { MoveDetail } from "tilefall/element";
  useWasm(new WebAssembly.Module(new Uint8Array()));
  const board = document.createElement("tilefall-board");
  const onMove = (event: CustomEvent<MoveDetail>) => event.detail.turn;
  board.addEventListener("move", onMove);
  board.removeEventListener("move", onMove);
  board.removeEventListener("solve", (event) => event.detail.score);
  board.addEventListener("change", (event) => event.detail.result?.score === board.state.score);
  board.rules = { minGroup: 3, points: "n^2" };
  board.removeEventListener("click", (event) => event.clientX, true);`;

const JSX = `
  import { useRef } from "react";
  import type { TilefallBoard } from "tilefall/element";
  export const Board = () => (
    <tilefall-board ref={useRef<TilefallBoard>(null)} key="a" className="wide" game="former" turns={4} time-limit="2"
      puzzle={["12"]} onsolve={(event) => event.detail.score}>1 2</tilefall-board>
  );
  // @ts-expect-error
  export const wrong = <tilefall-board game="tetris" />;`;

const OWN_JSX = `
  declare module "react" {
    namespace JSX {
      interface IntrinsicElements { "tilefall-board": { game?: string; turns?: string; children?: unknown } }
    }
  }
  export const Board = () => <tilefall-board game="garage" />;`;

test.each([
  ["with no host's types", [], [], [LIBRARY]],
  ["with Node's and without the DOM", [], ["@types/node", "undici-types"], [LIBRARY, SIGNAL]],
  ["with the DOM and without React", ["dom"], [], [LIBRARY, SIGNAL, ELEMENT]],
  ["with React", ["dom"], ["@types/react", "csstype"], [LIBRARY, ELEMENT, JSX]],
  ["with React and its own declaration of the tag", ["dom"], ["@types/react", "csstype"], [LIBRARY, ELEMENT, OWN_JSX]],
])("a consumer compiles %s", (_, libs, packages, sources) => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    // The two declarations of the tag differ, which shows only as a fault in React's own file.
    skipLibCheck: sources.includes(OWN_JSX),
    module: "nodenext",
    target: "es2022",
    jsx: "react-jsx",
    lib: ["es2022", ...libs],
    types: packages.includes("@types/node") ? ["node"] : [],
  };
  const folder = tempFolder({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
    "app.tsx": sources.join("\n"),
  });
  const install = (name, from) =>
    cpSync(join(from, "node_modules", name), join(folder, "node_modules", name), { recursive: true });
  install("tilefall", inject("site"));
  for (const name of packages) install(name, ".");
  expect(runNode([resolve("node_modules/typescript/bin/tsc"), "-p", folder])).toMatchObject({ stdout: "", status: 0 });
});

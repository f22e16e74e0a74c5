import { type LoadExports, loadPosition } from "../collapse/load.js";
import { countColors } from "../collapse/reference.js";
import { countTiles } from "../core/columns.js";
import { type LineExports, readLine } from "../search/session.js";
import { exportsOf, Kernel } from "../wasm/load.js";
import type { Series, SeriesPlan } from "./series.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/collapse/levels/index.ts exports. */
interface Exports extends LoadExports, LineExports {
  player: Record<string, number>;
  prepare(player: number, seed: number, shuffle: boolean, games: number): number;
  addSupply(color: number, tiles: number): void;
  goTo(game: number): void;
  play(endGame: number, sliceWork: number): number;
  work(): number;
}

export const kernel: Kernel = /* @__PURE__ */ new Kernel("levels", PACKED_WASM);

/** About a millisecond. */
const SLICE_WORK = 20_000;

export function wasmSeries({ start, player, games, seed, shuffle }: SeriesPlan): Series {
  const instance = kernel.borrow();
  const wasm = exportsOf<Exports>(instance, kernel.name);
  const { target, supply } = start.rules.fields;
  const counts = countColors(start.board);
  // A new deal may have more of a colour than this one, so the counts allow for every tile to be of it.
  const [redrawn, tiles] = [shuffle && supply ? supply.colors : [], countTiles(start.board)];
  for (const color of redrawn) counts.set(color, (counts.get(color) ?? 0) + tiles);
  loadPosition(wasm, instance, start, counts);
  const address = wasm.prepare(wasm.player[player], seed, shuffle, games);
  for (const color of redrawn) wasm.addSupply([...counts.keys()].indexOf(color) + 1, tiles);
  const endings = new Int32Array(instance.bytes.buffer, address, 2 * games);
  return {
    get work() {
      return wasm.work();
    },
    play: () => wasm.play(games, SLICE_WORK),
    scoreOf: (game) => endings[2 * game],
    isWon: (game) => (target === undefined ? endings[2 * game + 1] === 1 : endings[2 * game] >= target),
    lineOf(game) {
      wasm.goTo(game);
      while (wasm.play(game + 1, SLICE_WORK) === game);
      return readLine(wasm, instance, start.board.visibleRows);
    },
    close: () => kernel.giveBack(instance),
  };
}

import { explainTrap, type Instance, Kernel } from "../wasm/load.js";
import { type CascadeRows, MAX_CASCADE_COLORS, MAX_CASCADE_SIDE } from "./puzzle.js";
import type { Cascade } from "./reference.js";
import type { CascadeRules } from "./rules.js";
import { readSteps } from "./trace.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/cascade/index.ts exports. */
interface Exports {
  cascadeOpen(rows: number, columns: number, planes: number): void;
  cascadePlay(match: number, size: number, hasGaps: boolean, traced: boolean): number;
  cascadeColumn(col: number, plane: number): number;
  cascadeTop(col: number): number;
  cascadeRounds(): number;
  cascadeLog(): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel("cascade", PACKED_WASM);

const MATCHES = { square: 0, group: 1, line: 2 };
/** In what `writePlane` returns, beside the bits of the codes. */
const HAS_GAPS = 0x10000;
const HIGH_BYTE = 0xff00;

/** Undefined unless the rows are equally long lists of small whole numbers and `null`. A tile's code is `offset` more. */
export function numbersInWasm(rows: unknown, rules: CascadeRules, offset: number, trace: boolean): Cascade | undefined {
  if (!Array.isArray(rows) || !Array.isArray(rows[0])) return undefined;
  const [height, width] = [rows.length, rows[0].length];
  if (width === 0 || Math.max(height, width) > MAX_CASCADE_SIDE) return undefined;
  try {
    const instance = kernel.borrow();
    const wasm = instance.exports;
    wasm.cascadeOpen(height, width, 1);
    const found = writePlane(instance, rows, offset, 0);
    let cascade: Cascade | undefined;
    if (found >= 0) {
      if (found & HIGH_BYTE) {
        wasm.cascadeOpen(height, width, 2);
        writePlane(instance, rows, offset, 1);
      }
      // Any size above the board's is alike, and this one fits 32 bits.
      const size = Math.min(Number(rules.size ?? 0), height * width + 1);
      const score = wasm.cascadePlay(MATCHES[rules.match], size, found >= HAS_GAPS, trace);
      cascade = { score, rounds: wasm.cascadeRounds(), board: readBoard(instance, height, width, offset) };
      if (trace) cascade.steps = readSteps(instance.bytes, wasm.cascadeLog(), cascade, width);
    }
    kernel.giveBack(instance);
    return cascade;
  } catch (error) {
    throw explainTrap(error);
  }
}

/** Writes one byte of each code. Returns all the bits that they have, or -1 at a row or a tile that will not do. */
function writePlane({ bytes, exports }: Instance<Exports>, rows: unknown[], offset: number, plane: number): number {
  const first = exports.cascadeColumn(0, plane);
  const stride = exports.cascadeColumn(1, plane) - first;
  const width = (rows[0] as unknown[]).length;
  let found = 0;
  for (let index = 0; index < rows.length; index++) {
    const row = rows[index];
    if (!Array.isArray(row) || row.length !== width) return -1;
    for (let col = 0, at = first + rows.length - 1 - index; col < width; col++, at += stride) {
      const tile: unknown = row[col];
      let code = 0;
      if (typeof tile === "number" && (tile | 0) === tile && tile >= 0 && tile < MAX_CASCADE_COLORS)
        code = tile + offset;
      else if (tile !== null) return -1;
      found |= code || HAS_GAPS;
      bytes[at] = code >> (8 * plane);
    }
  }
  return found;
}

function readBoard({ bytes, exports }: Instance<Exports>, height: number, width: number, offset: number): CascadeRows {
  const board: CascadeRows = [[]];
  for (let col = 0; col < width; col++) board[0].push(null);
  while (board.length < height) board.push(board[0].slice());
  const first = exports.cascadeColumn(0, 0);
  const stride = exports.cascadeColumn(1, 0) - first;
  const high = exports.cascadeColumn(0, 1) - first;
  for (let col = 0; col < width; col++) {
    const end = height - exports.cascadeTop(col);
    for (let row = height - 1, at = first + col * stride; row >= end; row--, at++)
      board[row][col] = bytes[at] + (high && bytes[at + high] << 8) - offset;
  }
  return board;
}

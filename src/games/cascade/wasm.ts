import type { Cell } from "../../core/types.js";
import { writeText } from "../../text/encoding.js";
import { explainTrap, type Instance, Kernel } from "../../wasm/load.js";
import { MAX_CASCADE_COLORS, MAX_CASCADE_SIDE } from "./limits.js";
import type { CascadeRules } from "./rules.js";
import type { Cascade, CascadeRows, JoinedRows } from "./types.js";
import { WASM_HEX } from "./wasm.generated.js";

/** What assembly/games/cascade/index.ts exports. */
interface Exports {
  cascadeOpenText(rows: number, columns: number, lineEndBytes: number): number;
  cascadePlayText(traced: boolean): number;
  cascadeOpenTiles(rows: number, columns: number, planes: number): void;
  cascadePlay(match: number, size: number, hasGaps: boolean, traced: boolean): number;
  cascadeColumn(col: number, plane: number): number;
  cascadeTop(col: number): number;
  cascadeRounds(): number;
  cascadeLog(): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel("cascade", WASM_HEX);

const MATCHES = { square: 0, group: 1, line: 2 };
const END_OF_ROUND = -1;
/** In what `writePlane` returns, beside the bits of the codes. */
const HAS_GAPS = 0x10000;
const HIGH_BYTE = 0xff00;

/**
 * The kernel checks the text as it reads, and the result is undefined if that is not rows of cells as described. Only
 * with a trace is there a board, of the letters' codes.
 */
export function textInWasm({ text, height, width, lineEnd }: JoinedRows, trace: boolean): Cascade | undefined {
  try {
    const instance = kernel.borrow();
    const wasm = instance.exports;
    const at = wasm.cascadeOpenText(height, width, lineEnd.length);
    // Encoding is quicker with room to spare. What is not ASCII gives bytes that are not cells, so it is refused too.
    writeText(text, instance.bytes.subarray(at));
    const score = wasm.cascadePlayText(trace);
    const cascade = { score, rounds: wasm.cascadeRounds() } as Cascade;
    if (trace && score >= 0) {
      cascade.board = readBoard(instance, height, width, 0);
      cascade.steps = readSteps(instance, cascade, width);
    }
    kernel.giveBack(instance);
    return score < 0 ? undefined : cascade;
  } catch (error) {
    throw explainTrap(error);
  }
}

/** Undefined unless the rows are equally long lists of small whole numbers and `null`. A tile's code is `offset` more. */
export function numbersInWasm(rows: unknown, rules: CascadeRules, offset: number, trace: boolean): Cascade | undefined {
  if (!Array.isArray(rows) || !Array.isArray(rows[0])) return undefined;
  const [height, width] = [rows.length, rows[0].length];
  if (width === 0 || Math.max(height, width) > MAX_CASCADE_SIDE) return undefined;
  try {
    const instance = kernel.borrow();
    const wasm = instance.exports;
    wasm.cascadeOpenTiles(height, width, 1);
    const found = writePlane(instance, rows, offset, 0);
    let cascade: Cascade | undefined;
    if (found >= 0) {
      if (found & HIGH_BYTE) {
        wasm.cascadeOpenTiles(height, width, 2);
        writePlane(instance, rows, offset, 1);
      }
      // Any size above the board's is alike, and this one fits 32 bits.
      const size = rules.match === "square" ? 0 : Math.min(rules.size, height * width + 1);
      const score = wasm.cascadePlay(MATCHES[rules.match], size, found >= HAS_GAPS, trace);
      cascade = { score, rounds: wasm.cascadeRounds(), board: readBoard(instance, height, width, offset) };
      if (trace) cascade.steps = readSteps(instance, cascade, width);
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

function readSteps({ bytes, exports }: Instance<Exports>, { score, rounds }: Cascade, width: number): Cell[][] {
  let log = new Int32Array(bytes.buffer, exports.cascadeLog(), score + rounds);
  return Array.from({ length: rounds }, () => {
    const round = log.subarray(0, log.indexOf(END_OF_ROUND));
    log = log.subarray(round.length + 1);
    return Array.from(round.sort(), (index) => ({ row: Math.floor(index / width), col: index % width }));
  });
}

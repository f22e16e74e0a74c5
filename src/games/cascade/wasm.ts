import type { Cell } from "../../core/types.js";
import { writeText } from "../../text/encoding.js";
import { explainTrap, type Instance, Kernel } from "../../wasm/load.js";
import type { Cascade, JoinedRows } from "./types.js";
import { WASM_HEX } from "./wasm.generated.js";

/** What assembly/games/cascade/index.ts exports. */
interface Exports {
  cascadeOpen(rows: number, columns: number, lineEndBytes: number): number;
  cascadeRun(traced: boolean): number;
  cascadeRounds(): number;
  cascadeLog(): number;
  cascadeTileAt(row: number, col: number): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel("cascade", WASM_HEX);

const END_OF_ROUND = -1;

/** The kernel checks the text as it reads, and the result is undefined if that is not rows of cells as described. */
export function cascadeInWasm({ text, height, width, lineEnd }: JoinedRows, trace: boolean): Cascade | undefined {
  try {
    const instance = kernel.borrow();
    const wasm = instance.exports;
    const at = wasm.cascadeOpen(height, width, lineEnd.length);
    // Encoding is quicker with room to spare. What is not ASCII gives bytes that are not cells, so it is refused too.
    writeText(text, instance.bytes.subarray(at));
    const score = wasm.cascadeRun(trace);
    const cascade: Cascade = { score, rounds: wasm.cascadeRounds() };
    if (trace && score >= 0) {
      cascade.steps = readSteps(instance, cascade, width);
      cascade.board = readBoard(instance, height, width);
    }
    kernel.giveBack(instance);
    return score < 0 ? undefined : cascade;
  } catch (error) {
    throw explainTrap(error);
  }
}

function readSteps({ bytes, exports }: Instance<Exports>, { score, rounds }: Cascade, width: number): Cell[][] {
  let log = new Int32Array(bytes.buffer, exports.cascadeLog(), score + rounds);
  return Array.from({ length: rounds }, () => {
    const round = log.subarray(0, log.indexOf(END_OF_ROUND));
    log = log.subarray(round.length + 1);
    return Array.from(round.sort(), (index) => ({ row: Math.floor(index / width), col: index % width }));
  });
}

function readBoard({ exports }: Instance<Exports>, height: number, width: number): string[] {
  const empty = ".".charCodeAt(0);
  return Array.from({ length: height }, (_, row) =>
    String.fromCharCode(...Array.from({ length: width }, (_, col) => exports.cascadeTileAt(row, col) || empty)),
  );
}

import { explainTrap, type Instance, Kernel, writeText } from "../../wasm/load.js";
import { readSteps } from "../trace.js";
import type { Friends4Cascade, JoinedRows } from "./board.js";
import { PACKED_WASM } from "./wasm.generated.js";

/** What assembly/games/cascade/friends4/index.ts exports. */
interface Exports {
  friends4Open(rows: number, columns: number, lineEndBytes: number): number;
  friends4Run(traced: boolean): number;
  friends4Rounds(): number;
  friends4Log(): number;
  friends4TileAt(row: number, col: number): number;
}

export const kernel: Kernel<Exports> = /* @__PURE__ */ new Kernel("friends4", PACKED_WASM);

/** The kernel checks the text as it reads, and the result is undefined if that is not rows of cells as described. */
export function textInWasm({ text, height, width, lineEnd }: JoinedRows, trace: boolean): Friends4Cascade | undefined {
  try {
    const instance = kernel.borrow();
    const wasm = instance.exports;
    const at = wasm.friends4Open(height, width, lineEnd.length);
    // Encoding is quicker with room to spare. What is not ASCII gives bytes that are not cells, so it is refused too.
    writeText(text, instance.bytes.subarray(at));
    const score = wasm.friends4Run(trace);
    const cascade: Friends4Cascade = { score, rounds: wasm.friends4Rounds() };
    if (trace && score >= 0) {
      cascade.steps = readSteps(instance.bytes, wasm.friends4Log(), cascade, width);
      cascade.board = readBoard(instance, height, width);
    }
    kernel.giveBack(instance);
    return score < 0 ? undefined : cascade;
  } catch (error) {
    throw explainTrap(error);
  }
}

function readBoard({ exports }: Instance<Exports>, height: number, width: number): string[] {
  const empty = ".".charCodeAt(0);
  return Array.from({ length: height }, (_, row) =>
    String.fromCharCode(...Array.from({ length: width }, (_, col) => exports.friends4TileAt(row, col) || empty)),
  );
}

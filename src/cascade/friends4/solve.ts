import { checkEngine, checkFlag, checkOptionNames } from "../../core/arguments.js";
import { TilefallError } from "../../core/errors.js";
import { checkText } from "../../text/source.js";
import { cascadeOnReference, checkAgreement, inSquares } from "../reference.js";
import { checkTraceable } from "../trace.js";
import {
  checkBoard,
  FRIENDS4_OPTION_NAMES,
  type Friends4Cascade,
  type Friends4Input,
  type Friends4Options,
  type Friends4Result,
  type JoinedRows,
  joinWords,
  lettersOf,
} from "./board.js";
import { measureText, parseFriends4 } from "./text.js";
import { kernel, textInWasm } from "./wasm.js";

/** How many tiles vanish from a Friends 4 Block board. */
export function solveFriends4(
  input: Friends4Input,
  options: Friends4Options & { trace: true },
): Required<Friends4Result>;
export function solveFriends4(input: Friends4Input, options?: Friends4Options): Friends4Result;
export function solveFriends4(input: Friends4Input, options?: Friends4Options): Friends4Result {
  const { trace = false, verify, engine: asked } = checkFriends4Options(options);
  const engine = kernel.chooseEngine(asked);
  // A trace and a second engine need the rows. Otherwise clean text goes to the kernel as it is.
  if (typeof input === "string" && engine === "wasm" && !trace && !verify) {
    const direct = tryInWasm(measureText(checkText(input)), trace);
    if (direct) return { score: direct.score, rounds: direct.rounds, engine, checked: "none" };
  }
  const rows = typeof input === "string" ? parseFriends4(input) : input;
  if (trace) checkTraceable(checkBoard(rows));

  const cascade = engine === "wasm" ? solveInWasm(rows, trace) : solveOnReference(rows, trace);
  if (verify) checkAgreement(cascade, solveOnReference(rows, trace));
  const { score, rounds, steps, board } = cascade;
  const checked = verify ? "solved" : "none";
  return trace ? { score, rounds, engine, checked, steps, board } : { score, rounds, engine, checked };
}

export function checkFriends4Options(options: unknown): Friends4Options {
  const { trace, verify, engine } = checkOptionNames(options, FRIENDS4_OPTION_NAMES);
  return { trace: checkFlag("trace", trace), verify: checkFlag("verify", verify), engine: checkEngine(engine) };
}

/** Clean rows go straight to the kernel. Any others are tidied, or refused with the reason, by `checkBoard`. */
function solveInWasm(rows: Exclude<Friends4Input, string>, trace: boolean): Friends4Cascade {
  const cascade = tryInWasm(joinWords(rows), trace) ?? tryInWasm(joinWords(checkBoard(rows)), trace);
  if (!cascade) throw new TilefallError("engine-failure", "the wasm engine refused a valid board");
  return cascade;
}

function tryInWasm(rows: JoinedRows | undefined, trace: boolean): Friends4Cascade | undefined {
  return rows && textInWasm(rows, trace);
}

function solveOnReference(rows: unknown, trace: boolean): Friends4Cascade {
  const { score, rounds, steps, board } = cascadeOnReference(lettersOf(checkBoard(rows)), inSquares, trace);
  return trace
    ? { score, rounds, steps, board: board.map((row) => row.map((tile) => tile ?? ".").join("")) }
    : { score, rounds };
}

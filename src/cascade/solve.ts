import { checkEngine, checkFlag, checkOptionNames } from "../core/arguments.js";
import type { Color, EngineOptions, Result } from "../core/types.js";
import { type CascadeInput, type CascadeRows, rulesFor, tilesOf } from "./puzzle.js";
import { type Cascade, cascadeOnReference, checkAgreement, matcherOf } from "./reference.js";
import {
  CASCADE_OPTION_NAMES,
  type CascadeRules,
  type CascadeRulesOption,
  checkRules,
  completeRules,
} from "./rules.js";
import { readPuzzle } from "./text.js";
import { checkTraceable } from "./trace.js";
import { kernel, numbersInWasm } from "./wasm.js";

export interface CascadeOptions extends EngineOptions, CascadeRulesOption {
  /** Add `steps` to the result. */
  trace?: boolean;
}

export interface CascadeResult extends Result, Cascade {}

/** Plays a board out until no match is left. */
export function solveCascade(input: CascadeInput, options: CascadeOptions & { trace: true }): Required<CascadeResult>;
export function solveCascade(input: CascadeInput, options?: CascadeOptions): CascadeResult;
export function solveCascade(input: CascadeInput, options?: CascadeOptions): CascadeResult {
  const { rules: given, trace = false, verify, engine: asked } = checkCascadeOptions(options);
  const rules = completeRules(given);
  const engine = kernel.chooseEngine(asked);
  // Lists of small numbers go to the kernel as they are, and are checked on the way.
  if (Array.isArray(input) && engine === "wasm" && !trace && !verify) {
    const direct = numbersInWasm(input, rulesFor(input, rules), rules.empty === 0 ? 0 : 1, trace);
    if (direct) return { score: direct.score, rounds: direct.rounds, board: direct.board, engine, checked: "none" };
  }
  const puzzle = readPuzzle(input, rules);
  const [rows, fullRules] = [tilesOf(puzzle), rulesFor(puzzle, rules)];
  if (trace) checkTraceable(rows);
  const onReference = (): Cascade => cascadeOnReference(rows, matcherOf(fullRules), trace);
  const cascade = engine === "wasm" ? solveInWasm(rows, fullRules, trace) : onReference();
  if (verify) checkAgreement(cascade, onReference());
  return Object.assign(cascade, { engine, checked: verify ? "solved" : "none" } as const);
}

export function checkCascadeOptions(options: unknown): CascadeOptions {
  const { rules, trace, verify, engine } = checkOptionNames(options, CASCADE_OPTION_NAMES);
  return {
    rules: rules === undefined ? undefined : checkRules(rules),
    trace: checkFlag("trace", trace),
    verify: checkFlag("verify", verify),
    engine: checkEngine(engine),
  };
}

function solveInWasm(rows: CascadeRows, rules: CascadeRules, trace: boolean): Cascade {
  const direct = numbersInWasm(rows, rules, 1, trace);
  if (direct) return direct;
  const codes = new Map<Color, number>();
  const codeOf = (tile: Color): number => codes.get(tile) ?? codes.set(tile, codes.size).size - 1;
  const coded = rows.map((row) => row.map((tile) => (tile === null ? null : codeOf(tile))));
  const cascade = numbersInWasm(coded, rules, 1, trace) as Cascade;
  const colors = [...codes.keys()];
  for (const row of cascade.board) {
    for (let col = 0; col < row.length; col++) if (row[col] !== null) row[col] = colors[row[col] as number];
  }
  return cascade;
}

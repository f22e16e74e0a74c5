// Nothing that an engine finds is returned until the reference rules have confirmed it.

import { messageOf, TilefallError } from "../core/errors.js";
import { count } from "../core/wording.js";
import type { Played } from "./game.js";
import type { Problem } from "./problem.js";
import type { Line, Outcome } from "./state.js";

/** Plays a line on the reference rules. It must be legal, go to the game's end, and be worth what it claims. */
export function replayLine(problem: Pick<Problem, "replay">, line: Line): Played {
  let played: Played;
  try {
    played = problem.replay(line.cells);
  } catch (error) {
    throw disagreement(messageOf(error));
  }
  const { worth } = played.end;
  if (!played.end.rules.mayStop && !played.end.isOver)
    throw disagreement(`the line stops after ${count(line.cells.length, "move")}, before the game ends`);
  if (worth !== line.worth) throw disagreement(`a line said to score ${line.worth} scores ${worth} on the reference`);
  return played;
}

/**
 * Throws if the reference's search found a line above `upperBound`, or proved that none reaches `worth`. Returns
 * whether that search finished.
 */
export function compareWithReference(worth: number, { best, optimal }: Outcome, upperBound: number = worth): boolean {
  if (best.worth > upperBound || (optimal && best.worth < worth))
    throw disagreement(`${worth} against the reference's ${best.worth}`);
  return optimal;
}

export function disagreement(detail: string): TilefallError {
  return new TilefallError("disagreement", `the engines disagree: ${detail}`);
}

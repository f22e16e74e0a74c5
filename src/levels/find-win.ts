import { forWinningAlone } from "../collapse/problem.js";
import type { CollapsePosition } from "../collapse/reference.js";
import { STYLES } from "../collapse/styles.js";
import { stylesFor } from "../collapse/taste.js";
import { CollapseSession } from "../collapse/wasm.js";
import type { Cell } from "../core/types.js";
import { WORK_PER_MS } from "../search/work.js";
import type { Allowance } from "./allowance.js";

/** No wider beam is begun after this much work. A board that is so hard is better dealt again. */
const PATIENCE: number = 20 * WORK_PER_MS;
const WIDEST = 1024;

/**
 * A line that wins, if a few ever wider beams find one. The usual search varies its beams with `Math.exp`, whose last
 * digit may differ between hosts, so these follow their style exactly.
 */
export function findWin(level: CollapsePosition, allowance: Allowance): readonly Cell[] | undefined {
  const { target } = level.rules.fields;
  const start = target === undefined ? forWinningAlone(level) : level;
  const session = new CollapseSession(start, { windowBytes: 0 });
  const isWon = (): boolean => session.worth >= (target ?? 0);
  const taste = session.tastes.of(STYLES[stylesFor(start)[0]], session.countsAfter(0));
  session.playGreedily([]);
  allowance.spend(session.work);
  for (let width = 4; width <= WIDEST && !isWon() && !session.isTrivial && session.work < PATIENCE; width *= 4) {
    session.beginBeamWith(taste, width, 0, 1);
    allowance.run(session, () => session.runBeam(Number.POSITIVE_INFINITY));
  }
  const cells = isWon() ? session.best.cells : undefined;
  session.close();
  return cells;
}

// Which move of a finished game lost most.

import type { Loss } from "../games/steps.js";

/** The first wins a tie. */
export function worstOf(losses: readonly Loss[]): Loss | undefined {
  return losses
    .filter(({ isWorse }) => isWorse)
    .sort((a, b) => (b.tiles ?? 0) - (a.tiles ?? 0) || b.score - a.score)[0];
}

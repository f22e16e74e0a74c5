import { withCommas } from "../../../src/core/wording.js";
import { barsOf, describeWins, type LevelRating } from "../../games/levels.js";
import type { Screen } from "../../terminal/draw.js";

const LONGEST_BAR = 40;

export function describeRating(rating: LevelRating, player: string, screen: Screen): string {
  const { percentiles, winsBy } = rating;
  const [lowest, low, median, high, highest] = [0, 25, 50, 75, 100].map((at) => withCommas(percentiles[at]));
  const lines = [describeWins(rating, player)];
  if (!winsBy) lines.push(`Lowest ${lowest}; quartiles ${low}, ${median} and ${high}; highest ${highest}.`);
  const { title, bars } = barsOf(rating);
  const labelWidth = Math.max(...bars.map(({ label }) => label.length));
  const longest = Math.max(1, Math.min(LONGEST_BAR, screen.width - labelWidth - 8));
  const scale = longest / (winsBy ? 1 : Math.max(...bars.map(({ share }) => share)));
  if (bars.length > 0) lines.push("", title);
  for (const { label, share } of bars) {
    const percent = `${Math.round(100 * share)}%`.padStart(4);
    lines.push(`${label.padStart(labelWidth)} ${percent} ${"█".repeat(Math.round(share * scale))}`.trimEnd());
  }
  return lines.join("\n");
}

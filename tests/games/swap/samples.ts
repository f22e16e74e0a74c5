import { makeGrid, pick } from "../../../src/core/random.js";
import { startOf } from "../../../src/swap/game.js";
import { matchesOn } from "../../../src/swap/reference.js";

export function randomRules(random) {
  const goal = pick(random, [{}, { chain: true }, { goal: "clear" }]);
  return { swaps: pick(random, ["matching", "sideways"]), ...goal, ...(random(2) && { wall: "X" }) };
}

/** With gaps, and with walls if the rules have them. Any tile of a match is drawn again. */
export function randomPuzzle(random, visibleRows, width, waitingRows, rules, colors = 3 + random(2)) {
  const [gaps, walls] = [pick(random, [0, 0, 1, 4]), rules.wall ? pick(random, [0, 1, 2]) : 0];
  const tile = () => 1 + random(colors);
  let rows = makeGrid(visibleRows + waitingRows, width, () =>
    random(10) < gaps ? null : random(12) < walls ? "X" : tile(),
  );
  for (;;) {
    const start = startOf({ visibleRows, rows }, { rules });
    const matches = matchesOn(start.board, rules.wall);
    if (matches.length === 0) return { visibleRows, rows };
    rows = start.puzzle.rows;
    for (const { row, col } of matches) rows[waitingRows + row][col] = tile();
  }
}

/** One that the reference solves in a few milliseconds. `name` may be a preset's. */
export function smallCase(random, name = "swap") {
  const rules = name === "swap" ? randomRules(random) : name;
  const [long, short] = [pick(random, [3 + random(4), 3 + random(4), 15, 16]), 1 + random(4)];
  const sides = random(2) ? [long, short] : [short, long];
  const isSideways = rules === "panel" || rules.swaps === "sideways";
  const turns = random(isSideways ? (long * short > 12 ? 3 : 4) : long * short > 30 ? 3 : 5);
  const puzzle = randomPuzzle(random, ...sides, pick(random, [0, 0, 3, 30]), rules);
  return { puzzle, options: { rules, turns, timeLimitMs: Infinity } };
}

/** Too deep to prove. */
export function longCase(random) {
  const rules = randomRules(random);
  return {
    puzzle: randomPuzzle(random, 5 + random(2), 5 + random(2), 20, rules, 4),
    options: { rules, turns: 7 + random(4) },
  };
}

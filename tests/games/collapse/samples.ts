import { makeGrid, pick } from "../../../src/core/random.js";

const FORMULAS = ["n", "n^2", "n(n-1)", "(n-1)^2", "(n-2)^2"];

/** Lists that rise, fall or are flat, as well as the formulas. */
const randomScale = (random) =>
  random(3)
    ? pick(random, FORMULAS)
    : Array.from({ length: 1 + random(6) }, () => pick(random, [0, random(9), random(99)]));

export function randomRules(random) {
  if (random(4) === 0) return pick(random, ["samegame", "former", "clickomania"]);
  const rules = { minGroup: pick(random, [1, 1, 2, 2, 3, 4]), columns: pick(random, ["stay", "close"]) };
  if (random(4) === 0) rules.stone = pick(random, [0, 1, "1", "B"]);
  if (random(4) === 0) return { ...rules, goal: "clear" };
  if (random(4) === 0) return { ...rules, collect: { 0: random(9), [pick(random, [1, 1, 2, "A"])]: random(5) } };
  if (random(4) === 0) rules.penaltyBy = "total";
  if (random(4) === 0) rules.target = random(60) - 10;
  const leftPenalty = random(2) ? randomScale(random) : undefined;
  return { ...rules, points: randomScale(random), clearBonus: pick(random, [0, 5, 1000]), leftPenalty };
}

/** Scattered or in patches, of numbers or letters, with or without gaps and empty columns. */
export function randomPuzzle(
  random,
  visibleRows,
  width,
  waitingRows = 0,
  colors = pick(random, [1, 2, 2, 3, 3, 4, 9]),
) {
  const copying = pick(random, [0, 0, 2]);
  const gaps = pick(random, [0, 0, 0, 1, 5]);
  const emptyColumn = random(4) ? -1 : random(width);
  const nameOf = random(4) || colors > 26 ? (color) => color : (color) => String.fromCharCode(65 + color);
  const rows = makeGrid(visibleRows + waitingRows, width, () => random(colors));
  for (const [row, tiles] of rows.entries()) {
    for (const col of tiles.keys())
      if (random(4) < copying) tiles[col] = (random(2) ? rows[row - 1]?.[col] : tiles[col - 1]) ?? 0;
  }
  const tileOf = (color, col) => (col === emptyColumn || random(10) < gaps ? null : nameOf(color));
  return { visibleRows, rows: rows.map((tiles) => tiles.map(tileOf)) };
}

/** One that the reference solves in a few milliseconds: a tiny board, or a few turns on a larger one. */
export function smallProblem(random, rules = randomRules(random), maxSide = 16) {
  if (random(3) === 0) {
    const [long, short] = [1 + random(maxSide), 1 + random(3)];
    const [height, width] = random(2) ? [long, short] : [short, long];
    const turns = random(1 + Math.floor(Math.log(3000) / Math.log(2 + long * short)));
    return { puzzle: randomPuzzle(random, height, width, random(2) * random(20)), options: { rules, turns } };
  }
  const cells = rules === "former" || rules.minGroup === 1 ? 7 : 16;
  const width = 1 + random(5);
  const height = Math.max(1, Math.floor(cells / width));
  const waitingRows = random(3) ? 0 : random(height);
  const turns = random(3) ? undefined : random(6);
  return { puzzle: randomPuzzle(random, height - waitingRows, width, waitingRows), options: { rules, turns } };
}

/** For the suite that every game must pass. `name` may be a preset's. */
export function smallCase(random, name = "collapse") {
  const { puzzle, options } = smallProblem(
    random,
    name === "collapse" ? randomRules(random) : name,
    random(4) ? 16 : 64,
  );
  return { puzzle, options: { ...options, timeLimitMs: Infinity } };
}

/** For the suite that every game with a search must pass: too deep to prove. */
export function longCase(random) {
  const [height, width] = random(5) ? [6 + random(4), 6 + random(4)] : [17, 4];
  const puzzle = randomPuzzle(random, height, width, random(2) * random(6), 3 + random(2));
  return { puzzle, options: { rules: randomRules(random), turns: random(2) ? undefined : 6 + random(10) } };
}

import { makeGrid, pick } from "../../../src/core/random.js";

export function randomFriends4(random, height, width) {
  const letters = pick(random, ["A", "AB", "AB", "AB", "Aa", "AZz", "ABCD", "AB.", "AAAAB", "AAB-."]);
  return makeGrid(height, width, () => pick(random, letters)).map((row) => row.join(""));
}

export function randomRules(random) {
  const extra = pick(random, [random(4), random(4), random(10), random(70)]);
  return pick(random, [
    { match: "square" },
    { match: "group", size: 1 + extra },
    { match: "group", size: 4 },
    { match: "line", size: 2 + extra },
  ]);
}

/** Like tiles cluster more or less, in either direction, so that large groups and long lines come up too. */
export function randomRows(random, height, width, tiles) {
  const [fromAbove, fromLeft] = [0, 1].map(() => pick(random, [0, 0, 30, 70, 97]));
  const rows = makeGrid(height, width, () => pick(random, tiles));
  for (const [row, cells] of rows.entries()) {
    for (const col of cells.keys()) {
      if (row > 0 && random(100) < fromAbove) cells[col] = rows[row - 1][col];
      if (col > 0 && random(100) < fromLeft) cells[col] = cells[col - 1];
    }
  }
  return rows;
}

/** For the suite that every game must pass. */
export function smallCase(random, name) {
  if (name !== "friends4") {
    const rows = randomRows(
      random,
      1 + random(12),
      1 + random(12),
      pick(random, [
        [1, 2],
        [1, 2, 3, null],
        [7, 300, "R"],
      ]),
    );
    const puzzle = name === "mooyo" ? { k: 1 + random(6), rows } : rows;
    return { puzzle, options: name === "cascade" ? { rules: randomRules(random) } : {} };
  }
  const rows = randomFriends4(random, 1 + random(12), 1 + random(12));
  return { puzzle: rows.map((row) => row.replaceAll("-", ".")), options: { trace: true } };
}

const wordsOfColumns = (columns, height) =>
  makeGrid(height, columns.length, (row, col) => columns[col][height - 1 - row] ?? ".").map((row) => row.join(""));

/**
 * A board that changes in few places a round, often for many rounds. It is made by playing backwards: from columns with
 * few squares, a square is pushed in again and again, mostly into the middle of an earlier one, which must wait for it.
 */
export function chainedFriends4(random, height, width, squares) {
  const colors = pick(random, ["ABCDE", "ABCDEFGHIJKLMNOPQRSTUVW"]);
  const floor = random(1 + random(height));
  const columns = Array.from({ length: width }, () =>
    Array.from({ length: Math.max(0, floor - random(3)) }, () => pick(random, colors)),
  );
  const anywhere = () => ({ col: random(width - 1), level: random(floor + 1) });
  const chains = Array.from({ length: 1 + random(3) }, anywhere);
  for (let count = 0; count < squares; count++) {
    const chain = pick(random, chains);
    const col = Math.min(Math.max(0, chain.col + random(3) - 1), width - 2);
    const pair = [columns[col], columns[col + 1]];
    const level = Math.min(chain.level + 1, ...pair.map(({ length }) => length));
    const fits = pair.every(({ length }) => length + 2 <= height);
    const color = colors[count % colors.length];
    if (fits) for (const column of pair) column.splice(level, 0, color, color);
    Object.assign(chain, fits ? { col, level } : anywhere());
  }
  return wordsOfColumns(columns, height);
}

/** The same tiles, with empty cells scattered through each column rather than above it. */
export function withGaps(random, rows) {
  const columns = [...rows[0]].map((_, col) => {
    const cells = rows.map((row) => row[col]).filter((tile) => tile !== ".");
    while (cells.length < rows.length) cells.splice(random(cells.length + 1), 0, ".");
    return cells.reverse();
  });
  return wordsOfColumns(columns, rows.length);
}

// The swap kernel's exact search for points, in tuned JavaScript: a flat Int8 board, swaps tested where they land, rounds
// that look only round the columns that changed, undo by column, and the same table of seen positions.

const PAD = 2;
const TABLE_SLOTS = 1 << 16;

/** The best score of matching swaps. Rows are full, top first, with colours from 1, and have no wall. */
export function solveSwapRival(rows: number[][], visibleRows: number, turns: number): { score: number } {
  const [height, width] = [rows.length, rows[0].length];
  // A column is its visible rows, with empty cells all round so that no index needs a check.
  const stride = visibleRows + 2 * PAD;
  const at = (col: number, tier: number): number => (col + PAD) * stride + tier + PAD;
  const size = (width + 2 * PAD) * stride;
  const cells = new Int8Array(size);
  const source = new Int8Array(width * height);
  const drawn = new Int32Array(width).fill(visibleRows);
  const saved = Array.from({ length: turns }, () => ({ cells: new Int8Array(size), drawn: new Int32Array(width) }));
  const vanishing = new Int32Array(width + 2 * PAD);
  const [keys, checks, depths] = [0, 1, 2].map(() => new Int32Array(turns > 2 ? TABLE_SLOTS : 1));
  let [best, changedLeft, changedRight] = [0, 0, 0];
  for (let col = 0; col < width; col++) {
    for (let tier = 0; tier < height; tier++) source[col * height + tier] = rows[height - 1 - tier][col];
    cells.set(source.subarray(col * height, col * height + visibleRows), at(col, 0));
  }

  function isInLine(cell: number): boolean {
    const tile = cells[cell];
    const [left, right, below, above] = [
      cells[cell - stride] === tile,
      cells[cell + stride] === tile,
      cells[cell - 1] === tile,
      cells[cell + 1] === tile,
    ];
    return (
      (left && (right || cells[cell - 2 * stride] === tile)) ||
      (right && cells[cell + 2 * stride] === tile) ||
      (below && (above || cells[cell - 2] === tile)) ||
      (above && cells[cell + 2] === tile)
    );
  }

  function mark(left: number, right: number): void {
    for (let col = Math.max(0, left - 2); col <= right; col++) {
      for (let tier = 0, cell = at(col, 0); tier < visibleRows; tier++, cell++) {
        const tile = cells[cell];
        if (tile === 0) break;
        if (cells[cell + 1] === tile && cells[cell + 2] === tile) vanishing[col] |= 7 << tier;
        if (cells[cell + stride] !== tile || cells[cell + 2 * stride] !== tile) continue;
        for (let step = 0; step < 3; step++) vanishing[col + step] |= 1 << tier;
      }
    }
  }

  function cascade(first: number, last: number): number {
    let score = 0;
    changedLeft = first;
    changedRight = last;
    for (let left = first, right = last; left <= right; ) {
      mark(left, right);
      const end = Math.min(width - 1, right + 2);
      let col = Math.max(0, left - 2);
      for (left = width, right = -1; col <= end; col++) {
        if (vanishing[col] === 0) continue;
        score += fall(col);
        left = Math.min(left, col);
        right = col;
      }
      changedLeft = Math.min(changedLeft, left);
      changedRight = Math.max(changedRight, right);
    }
    return score;
  }

  function fall(col: number): number {
    const base = at(col, 0);
    let floor = 0;
    for (let tier = 0; tier < visibleRows; tier++)
      if (((vanishing[col] >> tier) & 1) === 0) cells[base + floor++] = cells[base + tier];
    for (let tier = floor; tier < visibleRows; tier++)
      cells[base + tier] = drawn[col] < height ? source[col * height + drawn[col]++] : 0;
    vanishing[col] = 0;
    return visibleRows - floor;
  }

  function isSeen(turn: number): boolean {
    let [key, check] = [1, 1];
    for (let cell = at(0, 0); cell < at(width, 0); cell++) {
      key = Math.imul(key ^ cells[cell], 0x01000193);
      check = Math.imul(check + cells[cell], 0x9e3779b1) ^ (check >>> 15);
    }
    for (let col = 0; col < width; col++) check = Math.imul(check + drawn[col], 0x85ebca6b);
    const slot = (key >>> 8) & (TABLE_SLOTS - 1);
    if (keys[slot] === key && checks[slot] === check && depths[slot] <= turn) return true;
    keys[slot] = key;
    checks[slot] = check;
    depths[slot] = turn;
    return false;
  }

  function trySwap(cell: number, other: number, col: number, otherCol: number, turn: number, score: number): void {
    const [tile, otherTile] = [cells[cell], cells[other]];
    if (otherTile === 0 || tile === otherTile) return;
    cells[cell] = otherTile;
    cells[other] = tile;
    if (isInLine(cell) || isInLine(other)) {
      const total = score + cascade(col, otherCol);
      const [left, right, record] = [changedLeft, changedRight, saved[turn]];
      best = Math.max(best, total);
      if (turn + 1 < turns && (turns <= 2 || !isSeen(turn))) search(turn + 1, total);
      for (let each = at(left, 0); each < at(right + 1, 0); each++) cells[each] = record.cells[each];
      for (let each = left; each <= right; each++) drawn[each] = record.drawn[each];
    }
    cells[cell] = tile;
    cells[other] = otherTile;
  }

  function search(turn: number, score: number): void {
    saved[turn].cells.set(cells);
    saved[turn].drawn.set(drawn);
    for (let col = 0; col < width; col++) {
      for (let cell = at(col, 0); cells[cell] !== 0; cell++) {
        trySwap(cell, cell + stride, col, col + 1, turn, score);
        trySwap(cell, cell + 1, col, col, turn, score);
      }
    }
  }

  if (turns > 0) search(0, 0);
  return { score: best };
}

// The JavaScript rival for Friends 4 Block, on boards of letters alone. Like the wasm kernel it keeps byte columns,
// sweeps once a round, and reads only above the last round's changes. It compares four rows at a time in 32 bits.

/** In a closure that is made once, V8 compiles the arrays in as constants; at the top of a bundle it cannot. */
function createFriends4Rival(): (rows: readonly string[]) => number {
  const UNCHANGED = 0x7fffffff;
  const LOW_BITS = 0x7f7f7f7f;
  const HIGH_BITS = 0x80808080;

  const encoder = new TextEncoder();
  let text = new Uint8Array(0);
  let tiles = new Uint8Array(0);
  let words = new Int32Array(0);
  /** For two neighbouring columns, a byte a cell. */
  const marks = new Uint8Array(2 * 4200);
  const markWords = new Int32Array(marks.buffer);
  const tops = new Int32Array(4097);
  const changedFrom = new Int32Array(4097);

  function solveFriends4Rival(rows: readonly string[]): number {
    const height = rows.length;
    const width = rows[0].length;
    const stride = (height + 11) & ~3;
    load(rows, stride);
    tops.fill(height, 0, width)[width] = 0;
    changedFrom.fill(0, 0, width + 1);

    let score = 0;
    for (let before = -1; score > before; ) {
      before = score;
      let markedFromLeft = UNCHANGED;
      for (let col = 0; col < width; col++) {
        const from = Math.min(changedFrom[col], changedFrom[col + 1]);
        const marked = from === UNCHANGED ? UNCHANGED : markSquares(col, stride >> 2, from);
        const first = Math.min(marked, markedFromLeft);
        changedFrom[col] = first === UNCHANGED ? UNCHANGED : Math.max(0, first - 1);
        if (first !== UNCHANGED) score += dropTiles(col, stride, first * 4);
        markedFromLeft = marked;
      }
    }
    return score;
  }

  function load(rows: readonly string[], stride: number): void {
    const width = rows[0].length;
    if (tiles.length < (width + 1) * stride) {
      tiles = new Uint8Array((width + 1) * stride);
      text = new Uint8Array(tiles.length);
      words = new Int32Array(tiles.buffer);
    }
    tiles.fill(0, 0, (width + 1) * stride);
    let joined = "";
    for (const row of rows) joined += row;
    encoder.encodeInto(joined, text);
    const from = text;
    const to = tiles;
    for (let row = rows.length - 1, at = 0; row >= 0; row--) {
      for (let col = 0, cell = row; col < width; col++, cell += stride) to[cell] = from[at++];
    }
  }

  /** Returns the first word with a mark. */
  function markSquares(col: number, stride: number, fromWord: number): number {
    const grid = words;
    const own = (col & 1) * (markWords.length >> 1);
    const next = (markWords.length >> 1) - own;
    const top = Math.min(tops[col], tops[col + 1]);
    let first = UNCHANGED;
    for (let word = fromWord, at = col * stride + fromWord; word * 4 < top; word++, at++) {
      const left = grid[at];
      const right = grid[at + stride];
      const differs =
        (left ^ right) |
        (left ^ ((left >>> 8) | (grid[at + 1] << 24))) |
        (left ^ ((right >>> 8) | (grid[at + stride + 1] << 24)));
      // Letters are below 128, so adding 127 sets the high bit of each byte that is not zero.
      const corners = ~(differs + LOW_BITS) & (left + LOW_BITS) & HIGH_BITS;
      if (corners === 0) continue;
      markWords[own + word] |= corners | (corners << 8);
      markWords[next + word] |= corners | (corners << 8);
      markWords[own + word + 1] |= corners >>> 24;
      markWords[next + word + 1] |= corners >>> 24;
      if (first === UNCHANGED) first = word;
    }
    return first;
  }

  function dropTiles(col: number, stride: number, fromRow: number): number {
    const grid = tiles;
    const end = col * stride + tops[col];
    let to = col * stride + fromRow;
    for (let from = to, mark = (col & 1) * (marks.length >> 1) + fromRow; from < end; from++, mark++) {
      grid[to] = grid[from];
      to += 1 - (marks[mark] >> 7);
      marks[mark] = 0;
    }
    const count = end - to;
    while (to < end) grid[to++] = 0;
    tops[col] -= count;
    return count;
  }

  return solveFriends4Rival;
}

export const solveFriends4Rival: (rows: readonly string[]) => number = createFriends4Rival();

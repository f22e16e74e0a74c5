// biome-ignore lint/correctness/noUnusedVariables: the judge calls it.
var candyCrush = (board) => {
  const gone = new Set();
  board.forEach((tiles, r) => {
    tiles.forEach((tile, c) => {
      for (const down of [0, 1]) {
        const line = [0, 1, 2].map((step) => [r + step * down, c + step * (1 - down)]);
        if (tile && line.every(([y, x]) => board[y]?.[x] === tile)) for (const cell of line) gone.add(`${cell}`);
      }
    });
  });
  for (const c of board[0].keys()) {
    const tiles = board.map((row) => row[c]).filter((_, r) => !gone.has(`${r},${c}`));
    for (const row of board.toReversed()) row[c] = tiles.pop() ?? 0;
  }
  return gone.size ? candyCrush(board) : board;
};

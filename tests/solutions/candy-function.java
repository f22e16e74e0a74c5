class Solution {
  public int[][] candyCrush(int[][] board) {
    int m = board.length, n = board[0].length;
    Set<Pair<Integer, Integer>> gone = new HashSet<>();
    for (int r = 0; r < m; r++)
      for (int c = 0; c < n; c++)
        for (int y = 0, x = 1; y < 2; y++, x--) {
          int tile = board[r][c];
          if (tile == 0 || r + 2 * y >= m || c + 2 * x >= n) continue;
          if (board[r + y][c + x] != tile || board[r + 2 * y][c + 2 * x] != tile) continue;
          for (int step = 0; step < 3; step++) gone.add(new Pair<>(r + step * y, c + step * x));
        }
    for (int c = 0; c < n; c++) {
      int to = m - 1;
      for (int r = m - 1; r >= 0; r--)
        if (!gone.contains(new Pair<>(r, c))) board[to--][c] = board[r][c];
      while (to >= 0) board[to--][c] = 0;
    }
    return gone.size() > 0 ? candyCrush(board) : board;
  }
}

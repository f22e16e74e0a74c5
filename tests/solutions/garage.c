#include <stdio.h>
#include <string.h>

int n, board[4][15][45], owner[4][15][15];
int size, left, right, low, high;

void fill(int turns, int x, int y, int color, int group) {
  if (x < 0 || y < 0 || x >= n || y >= n || owner[turns][x][y] || board[turns][x][y] != color) return;
  owner[turns][x][y] = group;
  size++;
  if (x < left) left = x;
  if (x > right) right = x;
  if (y < low) low = y;
  if (y > high) high = y;
  for (int step = -1; step <= 1; step += 2) fill(turns, x + step, y, color, group), fill(turns, x, y + step, color, group);
}

int best(int turns) {
  int result = 0, group = 0;
  memset(owner[turns], 0, sizeof owner[turns]);
  for (int x = 0; x < n; x++)
    for (int y = 0; y < n; y++) {
      if (owner[turns][x][y]) continue;
      size = 0, left = right = x, low = high = y;
      fill(turns, x, y, board[turns][x][y], ++group);
      int total = size + (right - left + 1) * (high - low + 1);
      if (turns > 1) {
        for (int u = 0; u < n; u++)
          for (int v = 0, to = 0; v < 3 * n; v++)
            if (v >= n || owner[turns][u][v] != group) board[turns - 1][u][to++] = board[turns][u][v];
        total += best(turns - 1);
      }
      if (total > result) result = total;
    }
  return result;
}

int main(void) {
  scanf("%d", &n);
  for (int y = 3 * n - 1; y >= 0; y--)
    for (int x = 0; x < n; x++) scanf("%d", &board[3][x][y]);
  printf("%d\n", best(3));
}

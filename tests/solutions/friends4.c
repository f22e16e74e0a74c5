#include <stdbool.h>
#include <stddef.h>
#include <string.h>

char grid[30][30];
bool marked[30][30];
int total;

int solution(int m, int n, const char* board[], size_t length) {
  for (int r = 0; r < m; r++) memcpy(grid[r], board[r], n);
  for (bool found = true; found;) {
    found = false;
    for (int r = 1; r < m; r++)
      for (int c = 1; c < n; c++) {
        char tile = grid[r][c];
        if (!tile || tile != grid[r - 1][c] || tile != grid[r][c - 1] || tile != grid[r - 1][c - 1]) continue;
        found = marked[r][c] = marked[r - 1][c] = marked[r][c - 1] = marked[r - 1][c - 1] = true;
      }
    for (int r = 0; r < m; r++)
      for (int c = 0; c < n; c++) {
        if (!marked[r][c]) continue;
        for (int y = r; y > 0; y--) grid[y][c] = grid[y - 1][c];
        grid[0][c] = 0;
        marked[r][c] = false;
        total++;
      }
  }
  return total;
}

#include <cstdio>
#include <cstring>

int n = 0, k = 4;
char rows[100][16];
bool seen[100][16];

int flood(int r, int c, char color, bool erases) {
  if (r < 0 || r >= n || c < 0 || c >= 10 || rows[r][c] != color || (!erases && seen[r][c])) return 0;
  seen[r][c] = true;
  if (erases) rows[r][c] = '0';
  return 1 + flood(r - 1, c, color, erases) + flood(r + 1, c, color, erases) + flood(r, c - 1, color, erases) +
         flood(r, c + 1, color, erases);
}

void fall() {
  for (int c = 0; c < 10; c++) {
    int to = n - 1;
    for (int r = n - 1; r >= 0; r--)
      if (rows[r][c] != '0') rows[to--][c] = rows[r][c];
    while (to >= 0) rows[to--][c] = '0';
  }
}

int main() {
  freopen("mooyomooyo.in", "r", stdin);
  freopen("mooyomooyo.out", "w", stdout);
  scanf("%d %d", &n, &k);
  for (int r = 0; r < n; r++) scanf("%s", rows[r]);
  int rounds = 0;
  while (true) {
    int groups = 0;
    memset(seen, 0, sizeof seen);
    for (int r = 0; r < n; r++)
      for (int c = 0; c < 10; c++)
        if (rows[r][c] != '0' && flood(r, c, rows[r][c], false) >= k) {
          flood(r, c, rows[r][c], true);
          groups++;
        }
    if (groups == 0) break;
    rounds += 1;
    fall();
  }
  for (int r = 0; r < n; r++) puts(rows[r]);
}

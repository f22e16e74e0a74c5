import java.io.*;
import java.util.*;

public class Main {
  static int n = 12, k = 4;
  static char[][] rows;

  static void flood(int r, int c, char color, boolean[][] seen, List<int[]> group) {
    if (r < 0 || r >= n || c < 0 || c >= 6 || seen[r][c] || rows[r][c] != color) return;
    seen[r][c] = true;
    group.add(new int[] {r, c});
    for (int[] step : new int[][] {{-1, 0}, {1, 0}, {0, -1}, {0, 1}}) flood(r + step[0], c + step[1], color, seen, group);
  }

  static boolean playRound() {
    boolean changed = false;
    boolean[][] seen = new boolean[n][6];
    for (int r = 0; r < n; r++)
      for (int c = 0; c < 6; c++) {
        List<int[]> group = new ArrayList<>();
        if (rows[r][c] != '.') flood(r, c, rows[r][c], seen, group);
        if (group.size() < k) continue;
        for (int[] cell : group) rows[cell[0]][cell[1]] = '.';
        changed = true;
      }
    for (int c = 0; c < 6; c++) {
      int to = n - 1;
      for (int r = n - 1; r >= 0; r--) if (rows[r][c] != '.') rows[to--][c] = rows[r][c];
      while (to >= 0) rows[to--][c] = '.';
    }
    return changed;
  }

  public static void main(String[] args) throws IOException {
    Scanner in = new Scanner(System.in);
    rows = new char[n][];
    for (int r = 0; r < n; r++) rows[r] = in.next().toCharArray();
    int rounds = 0;
    while (playRound()) rounds++;
    System.out.println(rounds);
  }
}

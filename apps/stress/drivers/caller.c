// The main for a solution in C or C++ that is a function. Define TILEFALL_SOLUTION as the quoted name of its file,
// TILEFALL_FUNCTION as the function's name, and TILEFALL_LETTERS or, in C++, TILEFALL_NUMBERS for its kind of board.
// Most of this comes before the solution, out of reach of macros such as `#define int long long`.

#include <stdio.h>
#ifdef __cplusplus
#include <string>
#include <vector>
typedef std::vector<std::string> tilefall_strings;
#else
// In C, an array's length may follow it as one more argument.
typedef int (*tilefall_function)(int, int, char**, size_t);
#endif

extern char tilefall_input[], tilefall_answer[];
static FILE* tilefall_out;

#ifdef TILEFALL_NUMBERS
static std::vector<std::vector<int>> tilefall_board;

static void tilefall_read(void) {
  FILE* in = fopen(tilefall_input, "r");
  std::vector<int> row;
  char next;
  for (int tile; fscanf(in, "%*[^0-9]%d%c", &tile, &next) == 2; ungetc(next, in)) {
    row.push_back(tile);
    if (next == ']') tilefall_board.push_back(row), row.clear();
  }
  tilefall_out = fopen(tilefall_answer, "w");
}

template <class Rows> static int tilefall_write(const Rows& rows) {
  fputc('[', tilefall_out);
  for (const auto& row : rows) {
    fputc('[', tilefall_out);
    for (long long tile : row) fprintf(tilefall_out, "%lld,", tile);
    fputc(']', tilefall_out);
  }
  return fputc(']', tilefall_out) < 0 || fclose(tilefall_out);
}
#else
static int tilefall_m, tilefall_n;
static char tilefall_rows[64][64], *tilefall_board[64];

static void tilefall_read(void) {
  FILE* in = fopen(tilefall_input, "r");
  fscanf(in, "%d %d", &tilefall_m, &tilefall_n);
  for (int row = 0; row < tilefall_m; row++) fscanf(in, "%63s", tilefall_board[row] = tilefall_rows[row]);
  tilefall_out = fopen(tilefall_answer, "w");
}

static int tilefall_write(double answer) {
  return fprintf(tilefall_out, "%.15g", answer) < 0 || fclose(tilefall_out);
}
#endif

#define main tilefall_unused_main
#include TILEFALL_SOLUTION
#undef main

signed main() {
  tilefall_read();
#ifdef TILEFALL_NUMBERS
  static Solution tilefall_owner;
  return tilefall_write(tilefall_owner.TILEFALL_FUNCTION(tilefall_board));
#elif defined __cplusplus
  tilefall_strings tilefall_words(tilefall_board, tilefall_board + tilefall_m);
  return tilefall_write(TILEFALL_FUNCTION(tilefall_m, tilefall_n, tilefall_words));
#else
  tilefall_function volatile tilefall_call = (tilefall_function)TILEFALL_FUNCTION;
  return tilefall_write(tilefall_call(tilefall_m, tilefall_n, tilefall_board, tilefall_m));
#endif
}

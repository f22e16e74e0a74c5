// The driver for C and C++, which is linked into the solution and is valid in both languages. Before any of the
// solution's code has run, it forks once for each case, and the child goes on into main. Windows has no fork, and there
// it runs only the first case. Define TILEFALL_REDIRECTS as 1 for a program, and as 0 for a function.

#include <stdio.h>
#include <stdlib.h>
#ifndef _WIN32
#include <sys/wait.h>
#include <unistd.h>
#endif

char tilefall_input[4096], tilefall_answer[4096];

static int choose_case(const char* folder, int index) {
  snprintf(tilefall_input, sizeof tilefall_input, "%s/%d.in", folder, index);
  snprintf(tilefall_answer, sizeof tilefall_answer, "%s/%d.out", folder, index);
  FILE* file = fopen(tilefall_input, "r");
  return file && !fclose(file);
}

__attribute__((constructor(101))) static void run_cases(void) {
  const char* folder = getenv("TILEFALL_CASES");
  if (!folder) return;
  int index = 0;
#ifndef _WIN32
  char path[4096], input_file[64] = "", output_file[64] = "";
  const char* files = getenv("TILEFALL_FILES");
  if (files) sscanf(files, "%63s %63s", input_file, output_file);
  snprintf(path, sizeof path, "%s/done", folder);
  FILE* done = fopen(path, "w");
  /* A case that is alone is not forked, so that a crash shows as its own signal. */
  for (int status, is_alone = !choose_case(folder, 1); !is_alone; index++) {
    if (!choose_case(folder, index)) _exit(0);
    if (*input_file && (remove(input_file), link(tilefall_input, input_file))) _exit(1);
    pid_t child = fork();
    if (child == 0) break;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) _exit(1);
    if (*output_file) rename(output_file, tilefall_answer);
    fputc('.', done);
    fflush(done);
  }
#endif
  choose_case(folder, index);
  if (TILEFALL_REDIRECTS && !(freopen(tilefall_input, "r", stdin) && freopen(tilefall_answer, "w", stdout))) exit(1);
}

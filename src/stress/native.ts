// C and C++.

import { dirname, join, resolve } from "node:path";
import { type Builder, CASES_VARIABLE, type Commands, compile, findTool, type Source } from "./toolchain.js";
import type { Workspace } from "./workspace.js";

/**
 * Linked into the solution, and valid in both languages. Before any of the solution's code has run, it forks once for
 * each case, and the child goes on into main. Windows has no fork, and there it runs only the first case.
 */
const DRIVER = `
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
  const char* folder = getenv("${CASES_VARIABLE}");
  if (!folder) return;
  int index = 0;
#ifndef _WIN32
  char path[4096];
  snprintf(path, sizeof path, "%s/done", folder);
  FILE* done = fopen(path, "w");
  /* A case that is alone is not forked, so that a crash shows as its own signal. */
  for (int status, is_alone = !choose_case(folder, 1); !is_alone; index++) {
    if (!choose_case(folder, index)) _exit(0);
    pid_t child = fork();
    if (child == 0) break;
    if (child < 0 || waitpid(child, &status, 0) < 0 || status != 0) _exit(1);
    fputc('.', done);
    fflush(done);
  }
#endif
  choose_case(folder, index);
  if (TILEFALL_REDIRECTS && !(freopen(tilefall_input, "r", stdin) && freopen(tilefall_answer, "w", stdout))) exit(1);
}
`;

/** Its own code comes before the solution's macros. */
const callerWith = (headers: string, solutionFile: string, main: string): string => `
#include <stdio.h>
${headers}

extern char tilefall_input[], tilefall_answer[];
static int tilefall_m, tilefall_n;
static char tilefall_rows[64][64], *tilefall_board[64];
static FILE* tilefall_out;

static void tilefall_read(void) {
  FILE* in = fopen(tilefall_input, "r");
  fscanf(in, "%d %d", &tilefall_m, &tilefall_n);
  for (int row = 0; row < tilefall_m; row++) fscanf(in, "%63s", tilefall_board[row] = tilefall_rows[row]);
  tilefall_out = fopen(tilefall_answer, "w");
}

static int tilefall_write(double answer) {
  return fprintf(tilefall_out, "%.15g", answer) < 0 || fclose(tilefall_out);
}

#define main tilefall_unused_main
#include "${solutionFile}"
#undef main

signed main() {
  tilefall_read();
  ${main}
}
`;

interface Dialect {
  name: string;
  extension: string;
  variable: string;
  compilers: readonly string[];
  /** No standard accepts all that another does. */
  standards: readonly string[];
  caller: string;
}

const CPP: Dialect = {
  name: "C++",
  extension: "cpp",
  variable: "CXX",
  compilers: ["g++", "clang++", "c++"],
  standards: ["gnu++17", "gnu++20"],
  caller: callerWith(
    "#include <string>\n#include <vector>\ntypedef std::vector<std::string> tilefall_strings;",
    "solution.cpp",
    `tilefall_strings tilefall_words(tilefall_board, tilefall_board + tilefall_m);
  return tilefall_write(solution(tilefall_m, tilefall_n, tilefall_words));`,
  ),
};

const C: Dialect = {
  name: "C",
  extension: "c",
  variable: "CC",
  compilers: ["gcc", "clang", "cc"],
  standards: ["gnu17", "gnu2x"],
  // In C, an array's length may follow it as one more argument.
  caller: callerWith(
    "typedef int (*tilefall_function)(int, int, char**, size_t);",
    "solution.c",
    `tilefall_function volatile tilefall_call = (tilefall_function)solution;
  return tilefall_write(tilefall_call(tilefall_m, tilefall_n, tilefall_board, tilefall_m));`,
  ),
};

export const buildCpp: Builder = (source, workspace) => build(CPP, source, workspace);
export const buildC: Builder = (source, workspace) => build(C, source, workspace);

async function build(dialect: Dialect, { path, text, kind }: Source, workspace: Workspace): Promise<Commands> {
  const choices = [process.env[dialect.variable], ...dialect.compilers];
  const compiler = await findTool(`a ${dialect.name} compiler`, choices, ["--version"], workspace);
  const write = (name: string, content: string): string => workspace.write(`${name}.${dialect.extension}`, content);
  const isProgram = kind === "program";
  const copy = write("solution", text);
  const files = [isProgram ? copy : write("caller", dialect.caller), write("driver", DRIVER)];
  const binary = join(workspace.folder, "solution.exe");
  const flags = ["-O2", "-w", "-DONLINE_JUDGE", `-DTILEFALL_REDIRECTS=${Number(isProgram)}`];
  const rest = ["-iquote", dirname(resolve(path)), "-o", binary, ...files, "-lm"];
  await compile(workspace, ...dialect.standards.map((name) => [compiler.path, `-std=${name}`, ...flags, ...rest]));
  return { alone: isProgram ? [binary] : undefined, driver: [binary] };
}

// How the sites that set several of the problems run a solution.

import type { Call, Judge } from "./judge.js";

/** Its programs run in the root folder, so that `dev/stdin` is standard input. */
export const BAEKJOON: Pick<Judge, "defines" | "links"> = {
  defines: ["ONLINE_JUDGE", "BOJ"],
  links: { "dev/stdin": "/dev/stdin" },
};

const CPP_HEADERS = `algorithm array bitset cassert climits cmath cstdint cstdlib cstring deque functional iostream iterator limits
  list map memory numeric queue set sstream stack string tuple unordered_map unordered_set utility vector`;
const PYTHON_MODULES = "string re collections heapq bisect copy math itertools functools operator typing";
const JAVA_PACKAGES = "java.util java.util.function java.util.stream java.math tilefall.Driver.Supplied";

export const LEETCODE_PRELUDES: Call["preludes"] = {
  cpp: `${CPP_HEADERS.replace(/(\w+)\s*/g, "#include <$1>\n")}using namespace std;\n`,
  py: `import sys\nxrange = range\n${PYTHON_MODULES.replace(/(\w+)\s*/g, "from $1 import *\nimport $1\n")}`,
  java: JAVA_PACKAGES.replace(/(\S+)\s*/g, "import $1.*; "),
};

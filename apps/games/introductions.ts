// What the help says of each game.

import type { GameName } from "./index.js";

export interface Introduction {
  /** Who sets it as a problem, and its number there. */
  judge?: string;
  /** What `solve` prints. */
  answer: string;
  /** A first input, and any flags that it needs. */
  input: string;
  flags?: string;
}

const TAPS = "1122\n1342\n3412\n";
const SWAPS = "BGYG\nRYGY\nYRRB\n";

export const INTRODUCTIONS: Record<GameName, Introduction> = {
  garage: {
    judge: "Softeer 6276",
    answer: "the best score in three moves",
    input: "2\n1 1\n2 2\n1 1\n3 3\n4 4\n1 2\n",
  },
  friends4: { judge: "Programmers 17679", answer: "how many tiles vanish", input: "4 5\nCCBDE\nAAADE\nAAABF\nCCBBF\n" },
  puyo: {
    judge: "Baekjoon 11559",
    answer: "how many rounds a chain lasts",
    input: `${"......\n".repeat(10)}RRG...\nRRGGG.\n`,
  },
  mooyo: {
    judge: "USACO December 2018, Baekjoon 16768",
    answer: "the board that is left when no group of K remains",
    input: "2 3\n0200000000\n1110000000\n",
  },
  candy: {
    judge: "LeetCode 723",
    answer: "the board that is left when no line of three remains",
    input: "[[1,2,3],[4,4,4],[2,1,2]]\n",
  },
  cascade: {
    answer: "how many tiles vanish under your own rules",
    input: TAPS,
    flags: `--rules '{"match": "group", "size": 3}'`,
  },
  collapse: {
    answer: "the best result of tapping groups under your own rules",
    input: TAPS,
    flags: `--rules '{"minGroup": 3}'`,
  },
  samegame: { answer: "the best score", input: "1112\n1222\n" },
  former: { answer: "the fewest moves that clear the board", input: TAPS },
  clickomania: { answer: "the fewest moves that leave the fewest tiles", input: "1221\n3311\n" },
  swap: {
    answer: "the best result of swapping tiles under your own rules",
    input: SWAPS,
    flags: `--rules '{"chain": true}'`,
  },
  match3: { answer: "the most tiles that a swap removes", input: SWAPS },
  panel: { answer: "the fewest swaps that clear the board", input: "RR..R\n" },
};

/** A first command line for each command. */
export const COMMAND_EXAMPLES: Record<string, string> = {
  solve: "tilefall generate former | tilefall solve former --line",
  replay: `echo '2  1 1  2 2  1 1  3 3  4 4  1 2' | tilefall replay garage --moves "1,0 0,0"`,
  generate: "tilefall generate garage --size 3 --seed 1",
  rate: "tilefall generate former --winnable | tilefall rate former --games 100",
  stress: "tilefall stress friends4 solution.py",
};

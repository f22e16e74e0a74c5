import type { RoundsGame } from "../game.js";
import { checkBoard } from "./friends4-board.js";
import { generateFriends4 } from "./friends4-generate.js";
import { roundsOf, startBoard } from "./reference.js";
import { checkTraceable, isSmall } from "./size.js";
import { checkFriends4Options, solveFriends4 } from "./friends4-solve.js";
import { formatFriends4, parseFriends4 } from "./friends4-text.js";
import type { Friends4Types } from "./types.js";
import { kernel } from "./wasm.js";

const JUDGE_SIDE = 30;

export const friends4: RoundsGame<Friends4Types> = {
  kind: "rounds",
  title: "Friends 4 Block",
  kernel,
  flags: [],
  legend: "[x] is a tile in a 2 × 2 square of one colour.",
  ending: "No square is left",
  parse: parseFriends4,
  copy: checkBoard,
  format: formatFriends4,
  generate: generateFriends4,
  checkOptions: checkFriends4Options,
  effortOf: (_, board) => (board && !isSmall(board) ? "short" : "instant"),
  solve: solveFriends4,
  isVerifiedUnasked: (board) => Math.max(board.length, board[0].length) <= JUDGE_SIDE,
  checkExplainable: checkTraceable,
  boardOf: startBoard,
  roundsOf,
};

// The calls that TypeScript makes to have one level played many times.

import { AnyBoard } from "../../../kernel/any-board";
import { Board } from "../../../kernel/board";
import { seedDice } from "../../../kernel/dice";
import { LargeBoard } from "../../../kernel/large-board";
import { reserve } from "../../../kernel/memory";
import { SmallBoard } from "../../../kernel/small-board";
import { fitsSmallBoard } from "../../../kernel/source";
import { acceptLine, reserveLine, setLineCell } from "../../../search/line";
import { beginSlice, resetCounts, sliceIsOver, spendWork } from "../../../search/slice";
import { Position, tallyPuzzle } from "../position";
import { collects, completeAmounts, countsMoves, mostMoves } from "../rules";
import { enterChanges, fillMoveTable, listChanges, reserveMoveTable } from "./move-table";
import { chooseSpot, Policy, reservePlayers } from "./players";
import { cellOf, NO_SPOT } from "./spots";
import { noteWaitingTiles, shuffleWaitingTiles } from "./waiting";

/** From one game's seed to the next. */
const SEED_STEP: u32 = 0x9e3779b1;

let player: Policy = Policy.Casual;
let firstSeed: u32 = 0;
let shuffles: bool = false;
let played: usize = 0;
let blind: usize = 0;
/** Two i32 for each game: its score, and 1 if it met the goal or cleared the board. */
let endings: usize = 0;
let game: i32 = 0;
let hasBegun: bool = false;

/** Call once the tiles and the rules are written. Returns the address of the endings. */
export function levelsPrepare(who: Policy, seed: u32, shuffle: bool, games: i32): usize {
  player = who;
  firstSeed = seed;
  shuffles = shuffle;
  completeAmounts();
  tallyPuzzle();
  resetCounts();
  reserveLine(mostMoves);
  reserveMoveTable();
  reservePlayers(who === Policy.Planner && !shuffle ? games : 0);
  if (shuffle) noteWaitingTiles();
  played = reservePosition();
  blind = reservePosition();
  endings = reserve(games * 8);
  levelsGoTo(0);
  return endings;
}

/** Any game may be played again, for its line. */
export function levelsGoTo(next: i32): void {
  game = next;
  hasBegun = false;
}

/** Plays for one slice, up to the start of game `end`. Returns the number of the game that is next to finish. */
export function levelsPlay(end: i32, sliceWork: i32): i32 {
  beginSlice(sliceWork, Infinity);
  if (fitsSmallBoard()) playGames<SmallBoard>(end);
  else playGames<LargeBoard>(end);
  return game;
}

function reservePosition(): usize {
  return fitsSmallBoard()
    ? changetype<usize>(Position.reserve<SmallBoard>(Board.reserve<u16>(1)))
    : changetype<usize>(Position.reserve<LargeBoard>(Board.reserve<u64>(1)));
}

function playGames<B extends AnyBoard>(end: i32): void {
  const position = changetype<Position<B>>(played);
  const board = position.board;
  while (game < end && !sliceIsOver()) {
    if (!hasBegun) beginGame<B>(position);
    const spot = chooseSpot<B>(player, position, changetype<Position<B>>(blind));
    spendWork(board.side > 16 ? 16 : 1);
    if (spot === NO_SPOT) {
      endGame<B>(position);
      continue;
    }
    const cell = cellOf<B>(board, spot);
    const move = position.moveAt(cell);
    setLineCell(position.tally.turn, cell);
    listChanges<B>(position, move, position.play(move, board.colorAt(cell)));
    enterChanges<B>(position);
    board.undoTop = board.undoStack;
  }
}

function beginGame<B extends AnyBoard>(position: Position<B>): void {
  seedDice(firstSeed + <u32>game * SEED_STEP);
  if (shuffles) shuffleWaitingTiles();
  position.reset();
  fillMoveTable<B>(position);
  hasBegun = true;
}

function endGame<B extends AnyBoard>(position: Position<B>): void {
  const tally = position.tally;
  acceptLine(tally.worth, tally.turn);
  store<i32>(endings + game * 8, countsMoves ? tally.turn : <i32>tally.worth);
  store<i32>(endings + game * 8, i32(collects ? tally.penalty === 0 : tally.tilesLeft === 0), 4);
  levelsGoTo(game + 1);
}

import type { Random } from "../../../src/core/random.js";

export type Language = "js" | "py" | "c" | "cpp" | "java";

/** What `stress` needs to know of a game. Every puzzle is within the judge's constraints. */
export interface Judge<Puzzle = unknown> {
  /** A `program` reads standard input; a `function` is `solution(m, n, board)`, and needs a driver. With neither, only a command is run. */
  takes?: "program" | "function";
  /** The files that a program may read and write in place of standard input and output. */
  files?: { input: string; output: string };
  /** Where the answer is a board. `read` takes it with any spacing, and `write` gives the judge's own form. */
  board?: { form: string; read(text: string): number[][] | undefined; write(rows: number[][]): string };
  /** What a command reads, and what the judge promises of it, in words. */
  inputForm: string;
  constraints: string;
  allows(puzzle: Puzzle): boolean;
  /** The language of a command is not known. Infinite, if the judge does not say. */
  limitSeconds(language: Language | undefined): number;
  /** `growth` runs from 0, for the smallest board, to 1, for the largest. */
  makeCase(index: number, growth: number, random: Random): Puzzle;
  /**
   * Full-size boards that are slow for the usual solutions, by name. With `byDegrees`, smaller ones may lead up to a board
   * that could take a slow solution minutes.
   */
  worstCases(random: Random, byDegrees?: boolean): [name: string, puzzle: Puzzle][];
  /** Changes that may keep a failure, boldest first. */
  simplify(puzzle: Puzzle): Iterable<Puzzle>;
  /** Compared from the left; shrinking only ever lowers it. */
  complexity(puzzle: Puzzle): number[];
  describeSize(puzzle: Puzzle): string;
  /** As the judge's own form for a test case takes it. */
  toPaste(puzzle: Puzzle): string;
}

/** The oracle is instant, so a case can be chosen from many for how hard it is. */
export function bestOf<Candidate>(
  tries: number,
  make: () => Candidate,
  merit: (candidate: Candidate) => number,
): Candidate {
  const ranked = Array.from({ length: tries }, make).map((candidate) => ({ candidate, merit: merit(candidate) }));
  return ranked.reduce((best, each) => (each.merit > best.merit ? each : best)).candidate;
}

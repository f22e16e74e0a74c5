import { TilefallError } from "../core/errors.js";

/** A row a line. */
export function plainRows(rows: readonly (readonly unknown[])[], empty: string): string {
  const separator = rows.some((row) => row.some((tile) => typeof tile === "number" && tile > 9)) ? " " : "";
  return rows.map((row) => `${row.map((tile) => tile ?? empty).join(separator)}\n`).join("");
}

/** The plain text if it is read back as the puzzle, and else one line of JSON. Only the reader knows all its doubts. */
export function plainOrJson<Puzzle>(plain: string, puzzle: Puzzle, parse: (text: string) => Puzzle): string {
  const json = JSON.stringify(puzzle);
  try {
    if (JSON.stringify(parse(plain)) === json) return plain;
  } catch (error) {
    if (!(error instanceof TilefallError)) throw error;
  }
  return `${Array.isArray(puzzle) ? `{"rows":${json}}` : json}\n`;
}

import { TilefallError } from "../core/errors.js";

type Found = { score: number; rounds: number };

export function checkAgreement(found: Found, expected: Found): void {
  if (JSON.stringify(found) === JSON.stringify(expected)) return;
  const [ours, theirs] = [found, expected].map(({ score, rounds }) => `${score} tiles in ${rounds} rounds`);
  const detail = ours === theirs ? "the boards differ" : `${ours} against the reference's ${theirs}`;
  throw new TilefallError("disagreement", `the engines disagree: ${detail}`);
}

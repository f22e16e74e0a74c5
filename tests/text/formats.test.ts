import { expect, test } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { TilefallError } from "../../src/index.js";
import { loadCases } from "../support/helpers.js";

test.each(loadCases("pasted"))("$game: $name", ({ game, input, score, error }) => {
  let outcome: unknown;
  try {
    outcome = GAMES[game].solve(input, {}, 0).score;
  } catch (thrown) {
    outcome = thrown;
  }
  if (error && outcome instanceof TilefallError) expect(outcome.message).toMatch(new RegExp(error, "i"));
  else expect(outcome).toBe(score);
});

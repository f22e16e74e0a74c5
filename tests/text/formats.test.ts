import { expect, test } from "vitest";
import { answerOf } from "../../apps/games/game.js";
import { GAMES } from "../../apps/games/index.js";
import { TilefallError } from "../../src/index.js";
import { loadCases } from "../support/helpers.js";

test.each(loadCases("pasted"))("$game: $name", ({ game, input, score, error }) => {
  let outcome: unknown;
  try {
    const options = GAMES[game].checkOptions({});
    outcome = answerOf(GAMES[game], GAMES[game].solve(input, options, 0), options);
  } catch (thrown) {
    outcome = thrown;
  }
  if (error && outcome instanceof TilefallError) expect(outcome.message).toMatch(new RegExp(error, "i"));
  else expect(outcome).toBe(score);
});

import type { Examples } from "../example.js";
import { generateFriends4 } from "./friends4-generate.js";
import { formatFriends4 } from "./friends4-text.js";

export const examples: Examples = {
  rules: "Every 2 × 2 square of one letter vanishes and the rest fall, until no square is left.",
  puzzles: [
    { name: "The judge's sample", text: () => "6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n" },
    { name: "Pasted from a test", text: () => 'solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])\n' },
    { name: "Full size, 30 × 30", text: () => formatFriends4(generateFriends4({ colors: 2, seed: 1 })) },
  ],
};

import { generateGarage } from "../../../src/garage/generate.js";
import { formatGarage } from "../../../src/garage/text.js";
import type { Examples } from "./example.js";

const generated = (
  name: string,
  size: number,
  colors: number,
  seed: number,
  turns?: number,
): Examples["puzzles"][number] => ({
  name,
  turns,
  text: () => formatGarage(generateGarage({ size, colors, turns, seed })),
});

export const examples: Examples = {
  rules: "Take a group of one colour, and the tiles above fall in. Make the most of your turns.",
  paints: [1, 2, 3, 4, 5, 6],
  puzzles: [
    generated("Small, 10 × 10", 10, 4, 7),
    {
      name: "The judge's sample",
      text: () => "3\n8 5 1\n9 6 1\n10 7 1\n11 1 3\n12 1 3\n13 1 3\n1 2 2\n1 2 2\n1 2 2\n",
    },
    generated("Full size, 15 × 15", 15, 4, 1),
    generated("Hundreds of colours", 15, 300, 1),
    generated("Five turns", 15, 4, 2, 5),
    generated("Twenty turns", 15, 4, 3, 20),
  ],
};

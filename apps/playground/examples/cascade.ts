import { generateFriends4 } from "../../../src/cascade/friends4/board.js";
import { formatFriends4 } from "../../../src/cascade/friends4/text.js";
import { generateCascade } from "../../../src/cascade/generate.js";
import { type AnyRules, checkedFieldsOf, type PresetName } from "../../../src/cascade/rules.js";
import { formatCascade } from "../../../src/cascade/text.js";
import type { Examples, RulesForm } from "./example.js";

const generated = (name: string, rules: AnyRules, seed: number): Examples["puzzles"][number] => ({
  name,
  rules: typeof rules === "string" ? undefined : rules,
  text: () => formatCascade(generateCascade({ rules, seed }), { rules }),
});

const rulesForm: RulesForm = {
  fields: [
    { name: "match", label: "A match is a", value: "choice", options: ["square", "group", "line"] },
    { name: "size", label: "Of at least", value: "number" },
  ],
  spellOut: (given) => ({ size: 3, ...checkedFieldsOf(given) }),
  applies: (name, { match }) => name === "match" || match !== "square",
};

export const examples: Record<PresetName | "cascade", Examples> = {
  friends4: {
    rules: "Every 2 × 2 square of one letter vanishes and the rest fall, until no square is left.",
    puzzles: [
      { name: "The judge's sample", text: () => "6 6\nTTTANT\nRRFACC\nRRRFCC\nTRRRAA\nTTMMMF\nTMMTTJ\n" },
      { name: "Pasted from a test", text: () => 'solution(4, 5, ["CCBDE", "AAADE", "AAABF", "CCBBF"])\n' },
      { name: "Full size, 30 × 30", text: () => formatFriends4(generateFriends4({ colors: 2, seed: 1 })) },
    ],
  },
  puyo: {
    rules: "Every group of four or more vanishes and the rest fall, again and again. The judge asks for the rounds.",
    puzzles: [
      { name: "A chain of three", text: () => `${"......\n".repeat(8)}.GB...\nRRGB..\nRGBB..\nRGYY..\n` },
      generated("A full field", "puyo", 1),
    ],
    isTypical: ({ height, width }) => height === 12 && width === 6,
    rulesForm,
  },
  mooyo: {
    rules: "Under a line N K, every group of K or more vanishes and the rest fall. The judge asks for the last board.",
    puzzles: [generated("Twenty rows", "mooyo", 1)],
    isTypical: ({ text, width }) => width === 10 && /0{3}/.test(text),
    paints: [1, 2, 3, 4, 5, 6],
  },
  candy: {
    rules: "Every three or more in a row or a column vanish and the rest fall. The judge asks for the last board.",
    puzzles: [generated("Four kinds, 10 × 10", "candy", 1)],
    isTypical: ({ text }) => /\[\s*\[\s*\d/.test(text) && !text.includes("rows"),
    paints: [1, 2, 3, 4, 5, 6],
  },
  cascade: {
    rules: "All matches vanish at once and the rest fall, until none is left. You say what a match is.",
    puzzles: [
      generated("Groups of five", { match: "group", size: 5 }, 1),
      generated("Pairs in line", { match: "line", size: 2 }, 2),
    ],
    rulesForm,
  },
};

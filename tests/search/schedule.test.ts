// Properties of the schedule, over simulated searches in which a beam costs as much as its width and its length.

import { describe, expect, test } from "vitest";
import { Proof } from "../../src/search/proof.js";
import { afterPass, nextPass, nothingSoFar, widening } from "../../src/search/schedule.js";
import { tournament } from "../../src/search/tournament.js";
import { forSeeds } from "../support/properties.js";

/** The passes of a search, each with its cost and the work before it. An untimed one is not told its `work`. */
function simulate({ plan, work, costPerPlace, widestBeam = 1e6, isTimed = true, proofWork, threadIndex = 0 }) {
  const passes = [];
  for (
    let soFar = { ...nothingSoFar(threadIndex, widestBeam, { widening, tournament }[plan]), proofWork };
    soFar.totalCost < work;
  ) {
    const pass = nextPass(soFar);
    const cost = pass.work ?? Math.ceil(pass.width * (1 - pass.keptShare) * costPerPlace);
    passes.push({ ...pass, cost, before: soFar.totalCost });
    soFar = afterPass(soFar, pass, cost);
    if (isTimed) soFar.affordable = work - soFar.totalCost;
  }
  return passes;
}

const someSearch = (plan, random) => {
  const costPerPlace = 100 + random(1000);
  return { plan, costPerPlace, work: costPerPlace * (2000 + random(100_000)), proofWork: Infinity };
};
const beamsOf = (passes) => passes.filter(({ kind }) => kind === "beam");
const costOf = (passes) => passes.reduce((sum, { cost }) => sum + cost, 0);
const exactShareOf = (passes) => costOf(passes.filter(({ kind }) => kind === "exact")) / costOf(passes);

describe.each(["widening", "tournament"])("%s", (plan) => {
  const forSearches = (check) => forSeeds(30, (random) => check(someSearch(plan, random), random));

  test("a line comes early, however long the time", () => {
    forSearches((search) => {
      const [first, second] = beamsOf(simulate(search));
      expect(first).toMatchObject({ width: 1, keptShare: 0 });
      expect(second.before + second.cost).toBeLessThan(search.work / 100);
    });
  });

  test("every beam fits the memory, and all but the narrowest fit the time that is left", () => {
    forSearches((search, random) => {
      const widestBeam = 10 + random(500);
      for (const { width, keptShare, cost, before } of beamsOf(simulate({ ...search, widestBeam }))) {
        expect([Number.isInteger(width), width >= 1, width <= widestBeam]).toEqual([true, true, true]);
        expect([keptShare >= 0, keptShare < 1]).toEqual([true, true]);
        if (width > 1) expect(before + cost).toBeLessThanOrEqual(search.work);
      }
    });
  });

  test("the exact search gets most of the work if it can finish, a little if not, and none without a branch", () => {
    forSearches((search) => {
      const shareIf = (proofWork) => exactShareOf(simulate({ ...search, proofWork }));
      expect(shareIf(search.work / 2)).toBeGreaterThan(0.5);
      expect(shareIf(Infinity)).toBeGreaterThan(0);
      expect(shareIf(Infinity)).toBeLessThan(0.1);
      expect(shareIf(1000 * search.work)).toBeLessThan(0.1);
      expect(shareIf(undefined)).toBe(0);
    });
  });

  test("with no clock, a longer search runs the same passes and then more", () => {
    forSearches((search) => {
      const [short, long] = [search.work / 3, search.work].map((work) => simulate({ ...search, work, isTimed: false }));
      expect(long.slice(0, short.length)).toEqual(short);
      expect(Math.max(...beamsOf(long).map(({ width }) => width))).toBeGreaterThan(10);
    });
  });

  test("each pass and each thread has a seed of its own", () => {
    forSearches((search) => {
      const seeds = [0, 1]
        .flatMap((threadIndex) => beamsOf(simulate({ ...search, threadIndex })).slice(0, 20))
        .map(({ seed }) => seed);
      expect(new Set(seeds).size).toBe(seeds.length);
    });
  });
});

test("widening gives one beam over half of the time, and then searches on from part-way", () => {
  forSeeds(30, (random) => {
    const search = someSearch("widening", random);
    const beams = beamsOf(simulate(search));
    const widths = beams.filter(({ keptShare }) => keptShare === 0).map(({ width }) => width);
    expect(widths).toEqual([...new Set(widths)].sort((a, b) => a - b));
    expect(widths.at(-1) * search.costPerPlace).toBeGreaterThan(search.work / 2);
    expect(beams.at(-1).keptShare).toBeGreaterThan(0);
  });
});

const entriesOf = (passes) => passes.filter(({ lines }) => lines);

test("a tournament finds several lines by beams, anneals ever fewer, and ends on one", () => {
  forSeeds(30, (random) => {
    const passes = entriesOf(simulate(someSearch("tournament", random)));
    const beams = passes.findIndex(({ kind }) => kind === "annealing");
    const lines = passes.map((pass) => pass.lines);
    expect(beams).toBeGreaterThan(2);
    expect(passes.slice(beams).every(({ kind }) => kind === "annealing")).toBe(true);
    expect([lines, lines.at(-1)]).toEqual([lines.toSorted((a, b) => b - a), 1]);
  });
});

test("with no clock, one tournament follows another", () => {
  const passes = entriesOf(simulate({ plan: "tournament", costPerPlace: 100, work: 1e8, isTimed: false }));
  const restarts = passes.filter(({ kind }, index) => kind === "beam" && passes[index - 1]?.lines === 1);
  expect(restarts.length).toBeGreaterThan(2);
});

test("tables that a thread fills once are expected to cost as much with fifty branches as with one", () => {
  const expectedWork = (branches) => {
    const proof = new Proof(
      { deepensTo: -100 },
      Array.from({ length: branches }, (_, first) => [first]),
    );
    proof.branchFor(0);
    proof.hear(0, { progress: 0.25, work: 1000, state: "open", preparation: 4000 }, -16);
    return proof.expectedWork;
  };
  expect(expectedWork(50)).toBeCloseTo(expectedWork(1));
});

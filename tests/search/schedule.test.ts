import { expect, test } from "vitest";
import { Proof } from "../../src/search/proof.js";
import { afterPass, nextPass, nothingSoFar } from "../../src/search/schedule.js";

const hopeless = {
  ...nothingSoFar(0, 500, "widening"),
  beams: 3,
  beamCost: 1000,
  width: 10,
  costPerPlace: 100,
  proofWork: Infinity,
  totalCost: 2000,
};
const hopeful = { ...hopeless, proofWork: 500 };
const fromStart = (width) => ({ kind: "beam", width, keptShare: 0 });
const partWay = (width) => ({ kind: "beam", width, keptShare: expect.toSatisfy((share) => share > 0 && share < 1) });
const exact = (work) => ({ kind: "exact", work });

test.each([
  ["it starts with the narrowest beam", nothingSoFar(0, 500, "widening"), fromStart(1)],
  ["the exact search is first tried briefly", { ...hopeless, proofWork: Infinity, last: "beam" }, exact(50)],
  ["it stays brief while it gets nowhere", { ...hopeless, last: "beam" }, exact(50)],
  ["it gets most of the work once it may finish", { ...hopeful, last: "beam" }, exact(8000)],
  ["but not if the time left is too short for that", { ...hopeful, last: "beam", affordable: 10 }, exact(50)],
  ["on every thread", { ...hopeful, last: "beam", threadIndex: 1 }, exact(8000)],
  ["that has a branch to search", { ...hopeful, last: "beam", proofWork: undefined }, fromStart(30)],
  ["beams grow", { ...hopeless, last: "exact" }, fromStart(30)],
  ["up to the memory", { ...hopeless, last: "exact", widestBeam: 20 }, fromStart(20)],
  ["and then search on from part-way", { ...hopeless, last: "exact", widestBeam: 10 }, partWay(10)],
  ["with much time left they grow as usual", { ...hopeless, last: "exact", affordable: 1e6 }, fromStart(30)],
  ["the last beam fills the time", { ...hopeless, last: "exact", affordable: 10_000 }, fromStart(90)],
  ["unless a proof may come", { ...hopeful, last: "exact", affordable: 10_000 }, fromStart(30)],
  ["the last moments go to narrow beams from part-way", { ...hopeless, last: "exact", affordable: 10 }, partWay(1)],
])("%s", (_, soFar, pass) => {
  expect(nextPass(soFar)).toMatchObject(pass);
});

test("each pass and each thread has a seed of its own, which repeats", () => {
  const seeds = () => [{}, { beams: 4 }, { threadIndex: 1 }].map((change) => nextPass({ ...hopeless, ...change }).seed);
  expect([new Set(seeds()).size, seeds()]).toEqual([3, seeds()]);
});

test("only a wider beam from the start sets the cost of a place", () => {
  expect(afterPass(hopeless, fromStart(30), 6000)).toMatchObject({
    width: 30,
    costPerPlace: 200,
    beams: 4,
    totalCost: 8000,
  });
  expect(afterPass(hopeless, { ...fromStart(30), keptShare: 0.5 }, 600)).toMatchObject({
    width: 10,
    costPerPlace: 100,
  });
  expect(afterPass(hopeless, exact(70), 70)).toMatchObject({ totalCost: 2070, beams: 3 });
});

const tournament = { ...hopeless, plan: "tournament", last: "exact", width: 400, widestBeam: 9999 };
const timed = (done) => ({ ...tournament, totalCost: done * 1e6, affordable: (1 - done) * 1e6 });
const newLine = { keptShare: 0, entry: { lines: 6 } };
const among = (lines) => ({
  ...partWay(expect.any(Number)),
  entry: { lines, place: expect.toSatisfy((at) => at < lines) },
});

test.each([
  ["starts with the narrowest beam", nothingSoFar(0, 500, "tournament"), { ...newLine, width: 1 }],
  ["widens by steps, however long the time", { ...timed(0.01), width: 2 }, { ...newLine, width: 6 }],
  ["first finds new lines", timed(0.1), newLine],
  ["then searches on from part-way along the better ones", timed(0.5), among(2)],
  ["and last along the best alone", timed(0.9), among(1)],
  ["ends with beams that fit the time", timed(0.9999), partWay(1)],
  ["has its final just before a power of four, with no clock", { ...tournament, totalCost: 4 ** 8 - 1 }, among(1)],
  ["and then begins anew", { ...tournament, totalCost: 4 ** 8 }, newLine],
])("a tournament %s", (_, soFar, pass) => {
  expect(nextPass(soFar)).toMatchObject(pass);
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

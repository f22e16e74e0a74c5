import { expect, test } from "vitest";
import { kernel } from "../../src/cascade/friends4/wasm.js";
import { solveFriends4 } from "../../src/index.js";

function idleInstance() {
  const instance = kernel.borrow();
  kernel.giveBack(instance);
  return instance;
}

test("an instance is used again, until a puzzle makes it grow large", () => {
  const first = idleInstance();
  solveFriends4(["AA", "AA"]);
  expect(idleInstance()).toBe(first);

  solveFriends4(Array(4096).fill("A".repeat(4096)));
  expect(first.bytes.length).toBeGreaterThan(2 ** 25);
  expect(idleInstance()).not.toBe(first);
  expect(idleInstance().bytes.length).toBeLessThan(2 ** 20);
});

test("an instance that is on loan is not lent again", () => {
  expect(kernel.borrow()).not.toBe(kernel.borrow());
});

import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { readLines } from "../../apps/cli/batch-lines.js";
import { generateGarage } from "../../src/index.js";
import { CLI, jsonLines, loadCases, runCli, SAMPLE } from "../support/helpers.js";

const GOOD = JSON.stringify({ input: SAMPLE });

describe.each(["1", "2"])("on %s threads", (threads) => {
  const args = ["solve", "garage", "--batch", "--threads", threads];

  test("results keep the order of the lines", () => {
    const { stdout, status } = runCli([...args, "tests/cases/garage-general.jsonl", "tests/cases/garage.jsonl"]);
    const cases = [...loadCases("garage-general"), ...loadCases("garage")];
    expect(jsonLines(stdout)).toMatchObject(cases.map(({ name, score }) => ({ name, score })));
    expect(status).toBe(0);
  });

  test("a bad line gives an error line, and the rest go on", () => {
    const lines = [
      GOOD,
      "{",
      "",
      '{"name":"short","input":"2 1"}',
      "[]",
      "{}",
      '{"input":"1 1 1 1","turns":1}',
      "[".repeat(100_000),
      '{"input":"1 1 1 1","options":{"turns":1}}',
    ];
    const { stdout, status } = runCli([...args, "--turns", "2"], Buffer.from(`\ufeff${lines.join("\r\n")}`, "utf16le"));
    expect(jsonLines(stdout)).toMatchObject([
      { score: 8 },
      { line: 2, error: { code: "syntax" } },
      { name: "short", line: 4, error: { code: "bad-shape" } },
      { error: { code: "bad-argument" } },
      { error: { code: "bad-argument" } },
      { error: { code: "bad-argument", message: expect.stringContaining("turns") } },
      { error: { code: "limit" } },
      { score: 2 },
    ]);
    expect(status).toBe(2);
  });

  test("each line is answered before the next is sent", async () => {
    const child = spawn(process.execPath, [CLI, ...args]);
    for (let line = 0; line < 3; line++) {
      child.stdin.write(`${GOOD}\n`);
      expect(JSON.parse((await once(child.stdout, "data"))[0]).score).toBe(15);
    }
    child.stdin.end();
    expect(await once(child, "close")).toEqual([0, null]);
  });

  test("it stops reading while nobody reads its results, and ends quietly when the reader goes", async () => {
    const child = spawn(process.execPath, [CLI, ...args]);
    const stderr = child.stderr.toArray();
    child.stdin.on("error", () => undefined);
    const allTaken = new Promise((resolve) => child.stdin.write(`${GOOD}\n`.repeat(30_000), () => resolve("taken")));
    expect(await Promise.race([allTaken, setTimeout(1500, "held back")])).toBe("held back");
    child.stdout.destroy();
    expect([await once(child, "close"), await stderr]).toEqual([[0, null], []]);
  });
});

test("a line over the limit is an error of its own", () => {
  const { stdout } = runCli(["solve", "garage", "--batch"], `${"x".repeat(65 * 2 ** 20)}\n${GOOD}`);
  expect(jsonLines(stdout)).toMatchObject([{ error: { code: "limit" } }, { score: 15 }]);
});

test("on one thread, a result is written before the next line is solved", async () => {
  const endless = { input: generateGarage({ turns: 20, seed: 1 }), options: { turns: 20, timeLimitMs: 1e6 } };
  const child = spawn(process.execPath, [CLI, "solve", "garage", "--batch", "--threads", "1"]);
  onTestFinished(() => child.kill("SIGKILL"));
  child.stdin.end(`${GOOD}\n${JSON.stringify(endless)}\n`);
  expect(jsonLines(String((await once(child.stdout, "data"))[0]))).toMatchObject([{ score: 15 }]);
});

test.each(["utf-8", "utf-16le", "utf-16be"])("lines in %s may come a byte at a time", async (encoding) => {
  const text = '\ufeff{"name":"차고"}\r\n{}';
  const bytes = Buffer.from(text, encoding === "utf-8" ? "utf8" : "utf16le");
  if (encoding === "utf-16be") bytes.swap16();
  const stdin = vi.spyOn(process, "stdin", "get").mockReturnValue(Array.from(bytes, (byte) => Buffer.of(byte)));
  onTestFinished(() => stdin.mockRestore());
  const lines = [];
  for await (const some of readLines("-")) lines.push(...some);
  expect(lines).toEqual(['{"name":"차고"}', "{}"]);
});

test.skipIf(process.platform === "win32")(
  "Ctrl-C prints the lines that were finished behind a slow one, and its best so far",
  async () => {
    const slow = {
      name: "slow",
      input: generateGarage({ turns: 20, seed: 1 }),
      options: { turns: 20, maxPositions: 1e12 },
    };
    const quick = (name) => ({ name, input: SAMPLE });
    const child = spawn(process.execPath, [CLI, "solve", "garage", "--batch", "--threads", "2"]);
    const chunks = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    const pause = { ...slow, name: "first", options: { turns: 20, maxPositions: 5e6 } };
    // Standard input stays open, as a pipe's may.
    child.stdin.write([pause, slow, quick("a"), quick("b")].map((line) => `${JSON.stringify(line)}\n`).join(""));
    await once(child.stdout, "data");
    await setTimeout(1000);
    child.kill("SIGINT");
    expect((await once(child, "close"))[0]).toBe(130);
    expect(jsonLines(Buffer.concat(chunks).toString())).toMatchObject([
      { name: "first" },
      { name: "slow", optimal: false, checked: "replayed" },
      { name: "a", score: 15 },
      { name: "b", score: 15 },
    ]);
  },
);

import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { GAMES } from "../../apps/games/index.js";
import { explainResult } from "../../apps/terminal/explain.js";
import { formatGarage, generateGarage, parseGarage, solveGarage } from "../../src/index.js";
import { CLI, jsonLines, loadCases, runCli, SAMPLE, tempFolder } from "../support/helpers.js";

const deep = formatGarage(generateGarage({ turns: 20, seed: 1 }));

describe("solve", () => {
  test("prints the score alone", () => {
    expect(runCli(["solve", "garage"], SAMPLE)).toMatchObject({ stdout: "15\n", stderr: "", status: 0 });
  });

  test("--json prints the library's result", () => {
    const { stdout } = runCli(["solve", "garage", "--json", "--engine=reference", "--verify", "--turns", "2"], SAMPLE);
    expect(JSON.parse(stdout)).toEqual(solveGarage(SAMPLE, { engine: "reference", verify: true, turns: 2 }));
  });

  test("verifies a judge-sized Friends 4 Block board unasked", () => {
    const checked = (width) => JSON.parse(runCli(["solve", "friends4", "--json"], "A".repeat(width)).stdout).checked;
    expect([checked(30), checked(31)]).toEqual(["solved", "none"]);
  });

  test.each(["garage", "friends4"])("--explain shows %s step by step", (game) => {
    expect(runCli(["solve", game, `examples/inputs/${game}.txt`, "--explain"]).stdout).toMatchSnapshot();
  });

  test("colour adds nothing that the marks do not say", () => {
    const puzzle = generateGarage({ size: 5, seed: 3 });
    const [plain, colored] = [false, true].map((inColor) =>
      [...explainResult(GAMES.garage, puzzle, {}, solveGarage(puzzle), { inColor, width: 80 })].join("\n"),
    );
    const strip = (text) => text.replace(/\p{Cc}\[[\d;]*m/gu, "").replace(/ +$/gm, "");
    expect(colored).not.toBe(plain);
    expect(strip(colored)).toBe(plain);
    expect(plain).toMatch(/\(\d\)/);
  });

  test.each(loadCases("pasted"))("$game: $name", ({ game, input, score, error }) => {
    const { stdout, stderr, status } = runCli(["solve", game], input);
    const message = stderr.replace("tilefall: standard input: ", "");
    if (error && status === 2) expect([stdout, message]).toEqual(["", expect.stringMatching(new RegExp(error, "i"))]);
    else expect([stdout, status]).toEqual([`${score}\n`, 0]);
  });

  test("reads UTF-16 either way round, with or without its mark", () => {
    const encode = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le");
    const files = {
      a: encode(`\ufeff입력\n${SAMPLE}`),
      b: encode(`\ufeff${SAMPLE}`).swap16(),
      c: encode(SAMPLE),
      d: encode(SAMPLE).swap16(),
    };
    expect(runCli(["solve", "garage", ...Object.keys(files)], "", { cwd: tempFolder(files) }).stdout).toBe(
      "15\n".repeat(4),
    );
  });

  test("a bad file is named and shown, and does not stop the rest", () => {
    const cwd = tempFolder({ good: SAMPLE, bad: `2\n${"1 ".repeat(40)}\x1b[2J${" 1".repeat(40)}` });
    const { stdout, stderr, status } = runCli(["solve", "garage", "bad", "missing", ".", "good"], "", { cwd });
    expect([stdout, status]).toEqual(["15\n", 2]);
    expect(stderr).toMatchSnapshot();
  });

  test("--time says when a score is not proven", () => {
    const { stdout, stderr, status } = runCli(["solve", "garage", "--turns", "20", "--time", "0.3"], deep);
    expect([stdout, status]).toEqual([expect.stringMatching(/^\d+\n$/), 0]);
    expect(stderr).toMatch(/^tilefall: out of time.*not proven optimal\n$/);
  });

  test("a closed pipe ends it quietly", async () => {
    const child = spawn(process.execPath, [CLI, "generate", "garage", "--count", "100000000"]);
    const stderr = child.stderr.toArray();
    await once(child.stdout, "data");
    child.stdout.destroy();
    expect([(await once(child, "close"))[0], await stderr]).toEqual([0, []]);
  });
});

describe.runIf(process.platform === "linux" && !spawnSync("script", ["--version"]).error)("on a terminal", () => {
  function start(args, env = {}) {
    const cwd = tempFolder({ deep, sample: SAMPLE, slip: "1122\n3345\n" });
    const command = `exec "$NODE" "$CLI" ${args}`;
    const child = spawn("script", ["-qec", command, "/dev/null"], {
      cwd,
      env: { PATH: process.env.PATH, TERM: "xterm", NODE: process.execPath, CLI, ...env },
    });
    let screen = "";
    child.stdout.on("data", (chunk) => {
      screen += chunk;
    });
    return { child, read: () => screen, ended: once(child, "close").then(([status]) => ({ status, screen })) };
  }

  test("a collapse game says what was read, and a judge's problem only its moves", async () => {
    expect((await start("solve former slip").ended).screen).toMatch("read 2 × 4, 5 colours; Former has 4\r\n");
    expect((await start("solve garage sample").ended).screen).toMatch(/^15\r\ntilefall: its moves:( \d,\d){3}\r\n$/);
  });

  test("no input is an error, not a wait", async () => {
    expect(await start("solve garage").ended).toEqual({ status: 2, screen: expect.stringContaining("no input") });
  });

  test("there is colour, unless NO_COLOR is set", async () => {
    expect((await start("solve garage sample --explain").ended).screen).toContain("\x1b[3");
    expect((await start("solve garage sample --explain", { NO_COLOR: "1" }).ended).screen).not.toContain("\x1b");
  });

  test("progress shows, and Ctrl-C prints the best line so far", async () => {
    const { child, read, ended } = start("solve garage deep --turns 20 --time 100 --json");
    await expect.poll(read, { timeout: 60_000 }).toMatch(/best so far \d+ \| [\d,]+ positions\/s \| about \d+ s left/);
    child.stdin.write("\x03");
    const { status, screen } = await ended;
    const { moves, optimal } = JSON.parse(screen.match(/\{"score.*\}/)[0]);
    expect([status, moves.length, optimal]).toEqual([130, 20, false]);
    expect(screen).toMatch(/interrupted.*not proven/);
  });

  test("Ctrl-C leaves a review its losses", async () => {
    const moves = solveGarage(deep, { turns: 20, maxPositions: 0 }).moves.map(({ row, col }) => `${row},${col}`);
    const { child, read, ended } = start(
      `replay garage deep --turns 20 --time 100 --json --moves "${moves.join(" ")}"`,
    );
    await expect.poll(() => read().split("best so far").length, { timeout: 60_000 }).toBeGreaterThan(10);
    child.stdin.write("\x03");
    const { status, screen } = await ended;
    const { losses } = JSON.parse(screen.match(/\{"score.*\}/)[0]);
    expect([status, losses.filter((loss) => loss > 0).length > 3]).toEqual([130, true]);
  });
});

test.each([
  [[], /expected a command/],
  [["slove"], /did you mean solve/],
  [["solve"], /expected a game/],
  [["solve", "garge"], /did you mean garage/],
  [["solve", "friends"], /did you mean friends4/],
  [["solve", "garage", "--expalin"], /did you mean --explain/],
  [["solve", "garage", "--turns"], /needs a value/],
  [["solve", "garage", "--turns", "-1"], /--turns.*"-1"/],
  [["solve", "garage", "--json=1"], /takes no value/],
  [["solve", "garage", "--json", "--explain"], /does not go with/],
  [["solve", "garage", "--engine", "wsam"], /did you mean wasm/],
  [["solve", "garage", "--time", "1s"], /seconds/],
  [["solve", "garage", "--threads", "0"], /--threads/],
  [["solve", "friends4", "--turns", "2"], /does not apply to friends4/],
  [["generate", "garage", "--size", "65"], /64/],
  [["generate", "garage", "--size", "big"], /HxW/],
  [["replay", "friends4", "--moves", "0,0"], /no moves/],
  [["replay", "garage"], /--moves/],
  [["replay", "garage", "--moves", "0,0 zero"], /move 2.*"zero"/],
  [["replay", "garage", "--moves", "0,0 2,0 9,9"], /move 2 is illegal.*outside/],
  [["replay", "garage", "--moves", "0,0 0,0 0,0 0,0"], /move 4 is illegal.*no turn/],
])("%j is refused", (args, message) => {
  const { stdout, stderr, status } = runCli(args, SAMPLE);
  expect([stdout, status]).toEqual(["", 2]);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/\n\s+at /);
});

test("--help and --version", () => {
  expect(runCli(["solve", "--help"])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("tilefall solve GAME"),
  });
  expect(runCli(["--version"]).stdout).toBe(`${JSON.parse(readFileSync("package.json", "utf8")).version}\n`);
});

test("help is of the command and the game that are named", () => {
  expect(runCli(["puyo", "--help"]).stdout).toMatch(/^printf .*Baekjoon 11559/s);
  const { stdout } = runCli(["solve", "former", "--help"]);
  expect(["--line", "--decide", "--win-rate"].map((flag) => stdout.includes(flag))).toEqual([true, true, false]);
});

test("--line prints the moves as replay takes them", () => {
  const [score, moves] = runCli(["solve", "garage", "--line"], SAMPLE).stdout.split("\n");
  expect(score).toBe("15");
  expect(runCli(["replay", "garage", "--moves", moves], SAMPLE).stdout).toContain("Your line is optimal");
  expect(runCli(["solve", "puyo", "--line"]).stderr).toContain("--line does not apply to puyo");
});

test("replay scores moves beside the optimum", () => {
  expect(runCli(["replay", "garage", "--moves", "0,1 0, 0 (1,0)"], SAMPLE).stdout).toMatch(
    /^Your moves: 4 \+ 4 \+ 7 = 15.*\nOptimum:.* = 15.*\nYour line is optimal/,
  );
  expect(runCli(["replay", "garage", "--moves", "1,0"], SAMPLE).stdout).toContain("13 short");
  expect(JSON.parse(runCli(["replay", "garage", "--moves", "1,0", "--json"], SAMPLE).stdout)).toMatchObject({
    score: 2,
    best: { score: 15 },
  });
});

test("generate repeats with a seed, and its lines fit --batch", () => {
  const flags = ["generate", "garage", "--size", "3x4", "--colors", "3", "--turns", "4", "--seed", "5"];
  const puzzles = [5, 6].map((seed) => generateGarage({ size: [3, 4], colors: 3, turns: 4, seed }));
  expect(parseGarage(runCli(flags).stdout)).toEqual(puzzles[0]);
  const results = jsonLines(runCli(["solve", "garage", "--batch"], runCli([...flags, "--count", "2"]).stdout).stdout);
  expect(results).toMatchObject(puzzles.map((puzzle) => solveGarage(puzzle, { turns: 4 })));
});

test("replay says which move lost the points", () => {
  const args = ["replay", "garage", "examples/inputs/garage.txt", "--moves", "0,1 0,0 0,0"];
  expect(runCli(args).stdout).toMatch(/10 short\.\nMove 2 \(0,0\) lost 6\.\nMove 3 \(0,0\) lost 4\.\n$/);
  expect(JSON.parse(runCli([...args, "--json"]).stdout)).toMatchObject({ losses: [0, 6, 4], lossesProven: true });
});

test("under --time, replay says that its losses are not proven", () => {
  const { stdout, stderr } = runCli(
    ["replay", "garage", "--turns", "20", "--time", "0.3", "--json", "--moves", "0,0 0,0 0,0"],
    deep,
  );
  const { losses, lossesProven } = JSON.parse(stdout);
  expect([losses.length, losses.every((loss) => loss >= 0), lossesProven]).toEqual([3, true, false]);
  expect(stderr).toContain("estimate");
});

test("--rank and --start-from are the library's options, in a batch too", () => {
  const options = { rankMoves: true, startFrom: [{ row: 1, col: 0 }] };
  const expected = solveGarage(SAMPLE, options);
  const flags = ["solve", "garage", "--rank", "--start-from", "1,0"];
  expect(JSON.parse(runCli([...flags, "--json"], SAMPLE).stdout)).toEqual(expected);
  expect(runCli(flags, SAMPLE).stdout).toBe("15\n0,0         15\n1,0          8\n1,1          8\n");
  expect(JSON.parse(runCli(["solve", "garage", "--batch"], JSON.stringify({ input: SAMPLE, options })).stdout)).toEqual(
    expected,
  );
  expect(runCli(["solve", "garage", "--start-from", ""], SAMPLE).stdout).toBe("15\n");
  expect(runCli(["solve", "garage", "--start-from", "0,0 5,5"], SAMPLE).stderr).toMatch(/startFrom: move 2 is illegal/);
});

test.each([
  ["garage --turns 20", /solve plays 3 unless .* --turns 20\n$/],
  ["collapse --rules former", /give solve the same --rules\n$/],
  ["garage --turns 3", /^$/],
  ["garage --turns 20 --count 1", /^$/],
])("generate %s says what the puzzle does not hold", (flags, note) => {
  expect(runCli(["generate", ...flags.split(" ")])).toMatchObject({ status: 0, stderr: expect.stringMatching(note) });
});

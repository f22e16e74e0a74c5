// A failure that has nothing to do with the board is a failure to start, and says why.

import { chmodSync, symlinkSync } from "node:fs";
import { delimiter, join, relative } from "node:path";
import { expect, test } from "vitest";
import { runCli, tempFolder } from "../support/helpers.js";
import { FEW, FEWEST, inSweep, lacksToolFor, PYTHON, QUICKLY, solutionWith, stress } from "../support/stress.js";

const READS = /could not start: it reads the file "input.txt"/;
const MISSING = /could not start: it needs code that was not found.*\n[\s\S]*nowhere/;

test.for([
  ["garage.c", READS, ['scanf("%d", &n);', 'fscanf(fopen("../data/input.txt", "r"), "%d", &n);']],
  [
    "garage.c",
    READS,
    ['scanf("%d", &n);', '\n#define MINE "input.txt"\n#ifdef MINE\nfreopen(MINE, "r", stdin);\n#endif'],
  ],
  ["garage.py", READS, ["import sys", "import sys; sys.stdin = open('input.txt')"]],
  ["garage.js", READS, ["/dev/stdin", "./input.txt"]],
  ["friends4.js", READS, ["let total", "require('fs').readFileSync('input.txt'); let total"]],
  [
    "garage.cpp",
    /it writes the file "output.txt"/,
    ["Board board{};", 'Board board{}; freopen("output.txt", "w", stdout);'],
  ],
  ["garage.js", MISSING, ["const start", "require('./nowhere'); const start"]],
  ["friends4.py", MISSING, ["global total", "global total; import nowhere"]],
  ["friends4.js", MISSING, ["let total", "import 'nowhere';\nlet total"]],
  ["friends4.js", /before solution was called.*\n[\s\S]*nowhere/, ["let total", "nowhere(); let total"]],
  ["garage.py", /whatever the input is.*\n[\s\S]*nowhere/, ["import sys", "nowhere()"]],
  ...inSweep(
    ["garage.cpp", READS, ["Board board{};", 'Board board{}; freopen("input.txt", "r", stdin);']],
    [
      "garage.java",
      READS,
      ["args) {", 'args) throws Exception { System.setIn(new java.io.FileInputStream("input.txt"));'],
    ],
    ["friends4.py", READS, ["total = 0", "total = 0; data = open('input.txt')"]],
    ["garage.py", MISSING, ["import sys", "import sys, nowhere"]],
    ["garage.java", /expected a method main/, ["void main", "void other"]],
  ),
])("%s: %s", async ([file, cause, edit], { skip }) => {
  skip(lacksToolFor(file));
  const run = await stress(file.split(".")[0], file, solutionWith(file, edit), FEW, {
    beside: { "input.txt": "1 1 1 1" },
  });
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(cause) });
});

test("a crash on every board, once it has read the board, is still the solution's", async () => {
  const source = solutionWith("garage.js", ["best(start, 3)", "start[n][0]"]);
  expect((await stress("garage", "a.js", source, FEW)).report).toMatchObject({
    verdict: "crashed",
    input: "1\n1\n1\n1\n",
  });
});

test.for([
  ["garage.c", ['scanf("%d", &n);', 'if (!n) return 3; // freopen("input.txt", "r", stdin);']],
  ...inSweep([
    "garage.java",
    ["args) {", 'args) { try { new java.io.FileReader("input.txt"); } catch (Exception e) { e.printStackTrace(); }'],
    ["best(board, 3)", "board[n]"],
  ]),
])("%s is not excused by a file that it does without", async ([file, ...edits], { skip }) => {
  skip(lacksToolFor(file));
  expect((await stress("garage", file, solutionWith(file, ...edits), FEW)).report.verdict).toBe("crashed");
});

test("what is missing is named", async () => {
  expect(await stress("garage", "a.cpp", "", [], { env: { PATH: "", CXX: "" } })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("g++"),
  });
  expect(runCli(["stress", "garage", "--", "no-such-program"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no-such-program"),
  });
  expect((await stress("garage", "a.js", "", [], { env: { TMPDIR: "/no/such/folder" } })).stderr).toContain(
    "temporary folder",
  );
  expect(runCli(["stress", "garage", "none.py"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("no such file"),
  });
});

test.each([
  ["a.swift", "swiftc -O a.swift -o solution && tilefall stress garage -- ./solution"],
  ["a.ts", "tilefall stress garage -- npx tsx a.ts"],
  ["a.kt", "tilefall stress garage -- java -jar solution.jar"],
  ["$(a).rb", "tilefall stress garage -- ruby FILE"],
  ["a.zig", "tilefall stress garage -- ./solution"],
])("the refusal of %s shows how to run it as a command", (file, example) => {
  const { status, stderr } = runCli(["stress", "garage", file]);
  expect([status, stderr, stderr]).toEqual([
    2,
    expect.stringContaining("-- COMMAND"),
    expect.stringContaining(example),
  ]);
});

test.skipIf(lacksToolFor("py") || process.platform === "win32")(
  "a Python that runs is found past one that does not",
  async () => {
    const [stubs, tools] = [tempFolder({ python3: "#!/bin/sh\necho 'Try the Store' >&2; exit 49" }), tempFolder()];
    chmodSync(join(stubs, "python3"), 0o755);
    symlinkSync(PYTHON, join(tools, "python"));
    const run = (env) =>
      stress("friends4", "a.py", solutionWith("friends4.py"), FEWEST, { ...QUICKLY, env: { PYTHON: "", ...env } });

    expect((await run({ PATH: stubs + delimiter + tools })).report.verdict).toBe("passed");
    // Every temporary folder has the same parent, so this path also holds from the solution's.
    expect((await run({ PATH: stubs, PYTHON: relative(stubs, join(tools, "python")) })).report.verdict).toBe("passed");
    expect(await run({ PATH: stubs })).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/does not run.*\n.*Store/),
    });
  },
);

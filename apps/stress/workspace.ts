// Runs other people's programs with no shell, and leaves no process or file behind.

import { type ChildProcess, spawn, spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  fstatSync,
  futimesSync,
  mkdirSync,
  mkdtempSync,
  openSync,
  readFileSync,
  readSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, sep } from "node:path";
import { messageOf, TilefallError } from "../../src/core/errors.js";
import { describe } from "../../src/core/wording.js";
import { errnoOf } from "../terminal/output.js";

/** Standard output is cut off here. Standard error may flow until the time-out. */
const MAX_OUTPUT_BYTES: number = 32 * 1024 * 1024;
const KEPT_CHARACTERS = 8192;
/** A longer text holds more than an answer, and may be huge. */
const MAX_ANSWER_BYTES = 65_536;
/** How long to wait for output after an exit. A process that escaped the group could hold the pipes open for ever. */
const DRAIN_MS = 500;
/** A judge sets none of these. With them, Node prints a number in yellow. */
const NO_COLORS = { FORCE_COLOR: undefined, CLICOLOR_FORCE: undefined, PYTHON_COLORS: undefined, NO_COLOR: "1" };

export interface Run {
  ending: "exited" | "timed-out" | "flooded";
  /** Such as "exit status 1" or "signal SIGSEGV"; undefined if it ended well. */
  fault?: string;
  /** The start of standard output, and the end of standard error. */
  stdout: string;
  stderr: string;
  /** The end of standard output. */
  lastOutput: string;
  /** Whether it read standard input. Where no access times are kept, a read of /dev/stdin may not show. */
  hasRead: boolean;
  ms: number;
}

export interface RunOptions {
  cwd: string;
  timeoutMs: number;
  input?: string;
  env?: Record<string, string>;
  /** Output that is not heard is dropped at its source. */
  hears?: "both" | "stderr" | "nothing";
  /** Keeps the start of standard error instead of its end: a compiler's first message matters most. */
  keepsStderrStart?: boolean;
}

export class Workspace {
  readonly folder: string = makeTemporaryFolder();
  /** The environment of every program that runs here. */
  readonly env: Record<string, string | undefined> = { ...process.env, ...NO_COLORS };
  private readonly children: Set<ChildProcess> = new Set();
  private files = 0;

  write(name: string, content: string): string {
    const path = join(this.folder, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return path;
  }

  /** Makes a new folder, with a link to each of these targets that this system has, and gives its path. */
  makeFolder(links: Readonly<Record<string, string>> = {}): string {
    const folder = mkdtempSync(join(this.folder, "folder-"));
    for (const [name, target] of Object.entries(links)) {
      if (!existsSync(dirname(target))) continue;
      mkdirSync(dirname(join(folder, name)), { recursive: true });
      symlinkSync(target, join(folder, name));
    }
    return folder;
  }

  /** Rejects only if the program cannot start. */
  run(
    [program, ...args]: readonly string[],
    { cwd, timeoutMs, input = "", env: ownEnv, hears = "both", keepsStderrStart }: RunOptions,
  ): Promise<Run> {
    // A real file, since many solutions open /dev/stdin, which fails on the socket that Node would give them.
    const inputPath = join(this.folder, `input-${++this.files}`);
    writeFileSync(inputPath, input);
    const stdin = openSync(inputPath, "r");
    futimesSync(stdin, 0, 0);
    const env = { ...this.env, TMPDIR: this.folder, TEMP: this.folder, TMP: this.folder, ...ownEnv };
    const startedAt = performance.now();
    const outputs = [hears === "both", hears !== "nothing"].map((isHeard) => (isHeard ? "pipe" : "ignore"));
    const child = spawn(program, args, { cwd, env, stdio: [stdin, ...outputs], detached: hasProcessGroups() });
    this.children.add(child);

    const run: Run = { ending: "exited", stdout: "", stderr: "", lastOutput: "", hasRead: false, ms: 0 };
    const cutOff = (ending: Run["ending"]): void => {
      if (run.ending === "exited") run.ending = ending;
      kill(child);
    };
    let timer = setTimeout(cutOff, Math.min(timeoutMs, 2 ** 31 - 1), "timed-out");
    let bytes = 0;
    for (const name of ["stdout", "stderr"] as const) {
      child[name]?.setEncoding("utf8").on("data", (chunk: string) => {
        const keepsStart = name === "stdout" || keepsStderrStart;
        const kept = name === "stdout" ? MAX_ANSWER_BYTES : KEPT_CHARACTERS;
        run[name] = keepsStart ? (run[name] + chunk).slice(0, kept) : (run[name] + chunk).slice(-kept);
        if (name === "stderr") return;
        run.lastOutput = (run.lastOutput + chunk).slice(-KEPT_CHARACTERS);
        bytes += chunk.length;
        if (bytes > MAX_OUTPUT_BYTES) cutOff("flooded");
      });
    }
    return new Promise<Run>((resolve, reject) => {
      child.on("error", (error) => reject(cannotStart(program, error)));
      child.on("exit", (status, signal) => {
        run.ms = performance.now() - startedAt;
        if (status !== 0) run.fault = signal ? `signal ${signal}` : `exit status ${status}`;
        kill(child);
        clearTimeout(timer);
        timer = setTimeout(resolve, DRAIN_MS, run);
      });
      child.on("close", () => resolve(run));
    }).finally(() => {
      clearTimeout(timer);
      child.stdout?.destroy();
      child.stderr?.destroy();
      this.children.delete(child);
      run.stderr = this.tidyPaths(run.stderr);
      // The child shared this descriptor's place in the file. If it opened /dev/stdin afresh, the access time has moved.
      run.hasRead = fstatSync(stdin).atimeMs > 0 || readSync(stdin, Buffer.alloc(input.length + 1)) < input.length;
      closeSync(stdin);
      rmSync(inputPath, { force: true });
    });
  }

  /** Drops the workspace's folder from paths, since it will be gone by the time anyone reads them. */
  private tidyPaths(output: string): string {
    return output.replaceAll(this.folder + sep, "");
  }

  killAll(): void {
    for (const child of this.children) kill(child);
  }

  /** Synchronous, so that a signal handler can call it and exit. */
  dispose(): void {
    this.killAll();
    rmSync(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function readAnswer(path: string): string | undefined {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  return size === undefined ? size : size > MAX_ANSWER_BYTES ? "(a very long text)" : readFileSync(path, "utf8");
}

function makeTemporaryFolder(): string {
  try {
    return mkdtempSync(join(tmpdir(), "tilefall-"));
  } catch (error) {
    throw new TilefallError("io", `cannot make a temporary folder: ${messageOf(error)}`);
  }
}

function hasProcessGroups(): boolean {
  return process.platform !== "win32";
}

/** Kills the child and everything that it started. Windows can find those only while the child itself runs. */
function kill(child: ChildProcess): void {
  try {
    if (!child.pid) return;
    if (hasProcessGroups()) process.kill(-child.pid, "SIGKILL");
    else if (child.exitCode === null && child.signalCode === null)
      spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"], { stdio: "ignore" });
    child.kill("SIGKILL");
  } catch {
    // They have all ended already.
  }
}

function cannotStart(program: string, error: Error): TilefallError {
  const reason = { ENOENT: "it was not found", EACCES: "it is not executable" }[errnoOf(error) ?? ""] ?? error.message;
  return new TilefallError("solution", `cannot start ${describe(program)}: ${reason}`);
}

// For a judge whose programs read and write files of fixed names. Each run has a folder of its own, so that runs do not
// meet, and the user's own files of those names are neither read nor lost.

import {
  copyFileSync,
  existsSync,
  readdirSync,
  rmSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { join, normalize, resolve } from "node:path";
import type { Judge } from "./judges/judge.js";
import { type Run, type RunOptions, readAnswer, type Workspace } from "./workspace.js";

/** The answer is what it wrote to the file if it made one, and else its standard output. */
export async function runWithFiles(
  workspace: Workspace,
  command: readonly string[],
  options: RunOptions & { input: string },
  { input, output }: NonNullable<Judge["files"]>,
): Promise<Run> {
  const folder = workspace.makeFolder();
  // A command may name the user's files by relative paths. A script is copied, or it would find its way back by its own path.
  const named = command.slice(1).map((word) => normalize(word));
  for (const entry of readdirSync(options.cwd, { withFileTypes: true })) {
    const [from, to] = [options.cwd, folder].map((each) => join(each, entry.name));
    if (entry.name === input || entry.name === output) continue;
    if (entry.isFile() && named.includes(entry.name)) copyFileSync(from, to);
    else symlinkSync(from, to, "junction");
  }
  const moved = command.map((word) => (/^\.\.[\\/]/.test(word) ? resolve(options.cwd, word) : word));
  const inputPath = join(folder, input);
  writeFileSync(inputPath, options.input);
  utimesSync(inputPath, 0, 0);
  const run = await workspace.run(moved, { ...options, cwd: folder });
  const answer = readAnswer(join(folder, output));
  const hasRead = run.hasRead || !existsSync(inputPath) || statSync(inputPath).atimeMs > 0;
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  return answer === undefined ? { ...run, hasRead } : { ...run, hasRead: true, stdout: answer, lastOutput: answer };
}

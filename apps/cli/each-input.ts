import { escapeControls } from "../../src/core/wording.js";
import { nameOf, readInput } from "../terminal/input.js";
import { OutputClosed } from "../terminal/output.js";
import { INTERRUPTED, type Origin, reportError } from "../terminal/report.js";

/**
 * Gives the exit status. A file's error is reported, and the others go on. `work` gets a heading if there are several
 * files, and returns whether the user interrupted it.
 */
export async function forEachInput(
  paths: string[],
  work: (text: string, heading: string | undefined) => Promise<boolean> | boolean,
): Promise<number> {
  let status = 0;
  for (const path of paths) {
    const origin: Origin = { name: nameOf(path) };
    try {
      origin.text = readInput(path);
      if (await work(origin.text, paths.length > 1 ? `== ${escapeControls(origin.name)}` : undefined))
        return INTERRUPTED;
    } catch (error) {
      if (error instanceof OutputClosed) break;
      status = Math.max(status, reportError(error, origin));
    }
  }
  return status;
}

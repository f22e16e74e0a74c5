import { isTerminal } from "./descriptors.js";
import { STDERR, writeToStderr } from "./output.js";

const ERASE_LINE = "\r\x1b[K";

/** One line of progress that rewrites itself. It shows only on a terminal. */
export class StatusLine {
  readonly isVisible: boolean = isTerminal(STDERR) && process.env.TERM !== "dumb";
  private isShown = false;

  show(text: string): void {
    if (!this.isVisible) return;
    writeToStderr(ERASE_LINE + text.slice(0, (process.stderr.columns || 80) - 1));
    this.isShown = true;
  }

  clear(): void {
    if (this.isShown) writeToStderr(ERASE_LINE);
    this.isShown = false;
  }
}

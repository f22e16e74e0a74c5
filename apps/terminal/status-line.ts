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

export function describeTimeLeft(ms: number | null): string {
  const seconds = Math.ceil((ms ?? Number.POSITIVE_INFINITY) / 1000);
  if (seconds > 100 * 3600) return "time left unknown";
  if (seconds > 2 * 3600) return `about ${Math.round(seconds / 3600)} h left`;
  return seconds > 120 ? `about ${Math.round(seconds / 60)} min left` : `about ${seconds} s left`;
}

import type { Terminal } from "./terminal.ts";

const QUIET_MS = 700;
const CLEAR_LINE = "\r\x1b[K";

/** A line of progress, on a terminal only and once a run has lasted. Disposing of it wipes it. */
export function progressLine(terminal: Terminal): Disposable & { show(text: string): void } {
  const began = performance.now();
  let isShown = false;
  return {
    show(text: string): void {
      isShown = terminal.showsProgress && performance.now() - began > QUIET_MS;
      if (isShown) terminal.err(CLEAR_LINE + text);
    },
    [Symbol.dispose](): void {
      if (isShown) terminal.err(CLEAR_LINE);
    },
  };
}

import { fault } from "../../lib/core/problem.ts";
import { printable } from "../../lib/core/text.ts";
import type { Terminal } from "./terminal.ts";

/** Asks, and gives the trimmed answer. Piped answers are echoed, so that output is the screen. */
export function ask(terminal: Terminal, question: string): string {
  terminal.out(`${question} `);
  const answer = terminal.readLine();
  if (answer === null) {
    terminal.out("\n");
    throw fault("missing-value", "the input ended before the game did");
  }
  if (!terminal.isTyped) terminal.out(`${printable(answer)}\n`);
  return answer.trim();
}

/** Asks until `understand` makes something of the answer, with `hint` after each failure. */
export function askUntil<T>(
  terminal: Terminal,
  question: string,
  hint: string,
  understand: (answer: string) => T | undefined,
): T {
  for (;;) {
    const understood = understand(ask(terminal, question));
    if (understood !== undefined) return understood;
    terminal.out(`${hint}\n`);
  }
}

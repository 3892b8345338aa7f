import { figure } from "./text.ts";

/**
 * What kind of problem it is, for a program to act on. Later releases may add kinds.
 *
 * - `not-text`, `malformed`: the file is not text, or not well-formed CSV, JSON or a list.
 * - `missing-value`, `bad-value`, `over-limit`: something is absent, cannot be, or is too large.
 * - `unknown-name`: no player, monster or move is called that.
 * - `repeated`, `conflict`: something is given twice, or two things cannot go together.
 * - `unsupported`: the input is of a kind that this function does not take.
 * - `unavailable`: a command cannot use a file or a port, or cannot reach what was wished for.
 * - `skipped`, `guessed`: something was left out, or read in one of several ways.
 * - `not-now`, `out-of-date`, `already-done`, `too-often`: the game as it stands refuses the move.
 * - `name-taken`, `wrong-code`, `former-code`: a name is in use, or a kill code does not count.
 */
export type ProblemCode =
  // Errors in input.
  | "not-text"
  | "malformed"
  | "over-limit"
  | "missing-value"
  | "bad-value"
  | "unknown-name"
  | "repeated"
  | "conflict"
  | "unsupported"
  | "unavailable"
  // Only in warnings.
  | "skipped"
  | "guessed"
  // Only in a saved game's refusals.
  | "not-now"
  | "not-allowed"
  | "name-taken"
  | "out-of-date"
  | "already-done"
  | "wrong-code"
  | "former-code"
  | "too-often";

/** A fault in someone's input, or a doubt about it, and where it is. */
export interface Problem {
  /** Its kind. Every problem that this library makes has one. */
  code?: ProblemCode;
  /** What is wrong and what would be right. */
  message: string;
  /** The line, counted from 1. */
  line?: number;
  /** The name of the column or JSON key. */
  column?: string;
}

type CodedProblem = Problem & { code: ProblemCode };
type Place = Pick<Problem, "line" | "column">;

/** What a reader made of a file, and its doubts. */
export interface Reading<T> {
  /** The checked result. */
  value: T;
  /** What was skipped or guessed. */
  warnings: Problem[];
}

/** Input that cannot be used. The message has a line for each problem. */
export class InputError extends Error {
  /** The class's name. */
  override name: string = "InputError";
  /** Each fault, with its place. */
  readonly problems: readonly Problem[];

  /**
   * Takes one message or a list of problems, and the file that they are in.
   *
   * @param problems What is wrong.
   * @param file The file to name in the message, if any.
   */
  constructor(problems: string | readonly Problem[], file?: string) {
    const list = typeof problems === "string" ? [{ message: problems }] : problems;
    super(list.map((problem) => describeProblem(problem, file)).join("\n"));
    this.problems = list;
  }
}

/** The error to throw for one problem. */
export function fault(code: ProblemCode, message: string, place?: Place): InputError {
  return new InputError([{ code, ...place, message }]);
}

/** Such as `the row is over the limit of 16,384 columns`. */
export function overLimit(what: string, most: number, unit: string, place?: Place): InputError {
  return fault("over-limit", `${what} is over the limit of ${figure(most)} ${unit}`, place);
}

/** What `run` gives, or what `handle` makes of its objection to the input. */
export function catching<T, U>(run: () => T, handle: (error: InputError) => U): T | U {
  try {
    return run();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return handle(error);
  }
}

/** Runs `run`, and throws each of its objections to the input in the words of `reword`. */
export function rewording<T>(run: () => T, reword: (message: string) => string): T {
  return catching(run, ({ problems }) => {
    throw new InputError(problems.map((it) => ({ ...it, message: reword(it.message) })));
  });
}

/**
 * One line, such as `party.csv, line 2, column hp: "twenty" is not a whole number`.
 *
 * @param problem An error or a warning.
 * @param file The file to name, if any.
 * @returns The place, then the message.
 */
export function describeProblem({ message, line, column }: Problem, file?: string): string {
  const key = column && `${JSON_PATH.test(column) ? "at" : "column"} ${column}`;
  const place = [file, line && `line ${line}`, key].filter(Boolean);
  return place.length > 0 ? `${place.join(", ")}: ${message}` : message;
}

/** Such as `powers[2].steps`. */
const JSON_PATH = /^(?:powers|traits|pools|spellcasting)[[.]/;

const MOST_SHOWN = 10;

/** Gathers a file's problems, so that one run shows them all. */
export class Findings {
  readonly #errors: Problem[] = [];
  readonly #warnings: Problem[] = [];
  #warningCount = 0;

  get errorCount(): number {
    return this.#errors.length;
  }

  /** Whether a warning would still be shown, and so is worth wording with care. */
  get showsWarnings(): boolean {
    return this.#warningCount < MOST_SHOWN;
  }

  warn(problem: CodedProblem): void {
    if (this.showsWarnings) this.#warnings.push(problem);
    this.#warningCount++;
  }

  error(problem: CodedProblem): void {
    if (this.#errors.push(problem) >= MOST_SHOWN) throw new InputError(this.#errors);
  }

  /** For a fault that makes reading on pointless: the error to throw, earlier ones included. */
  fatal(problem: CodedProblem): InputError {
    return new InputError([...this.#errors, problem]);
  }

  /** Runs `check`; if it rejects its input, records that at `place` and returns `undefined`. */
  attempt<T>(place: Place, check: () => T): T | undefined {
    return catching(check, ({ problems }): undefined => {
      for (const { code = "bad-value", ...problem } of problems) {
        this.error({ code, ...place, ...problem });
      }
    });
  }

  /** The reading, unless there were errors. */
  finish<T>(value: T): Reading<T> {
    if (this.#errors.length > 0) throw new InputError(this.#errors);
    const unshown = this.#warningCount - MOST_SHOWN;
    const rest: Problem[] = unshown > 0
      ? [{ code: "over-limit", message: `and ${unshown} more warnings` }]
      : [];
    return { value, warnings: [...this.#warnings, ...rest] };
  }
}

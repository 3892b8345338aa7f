import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { InputError, type ProblemCode } from "../../../../lib/core/problem.ts";
import { sentence } from "../../../../lib/core/text.ts";
import { StoreError } from "../../store/faults.ts";

export const UNAVAILABLE = "The game could not be read or saved. Try again, or tell your umpire.";

export type Status = 400 | 403 | 409 | 413 | 429 | 503;

/** Any other refusal is a 409. */
const STATUSES: Partial<Record<ProblemCode, Status>> = {
  "wrong-code": 400,
  "former-code": 400,
  "missing-value": 400,
  "bad-value": 400,
  "not-allowed": 403,
  "too-often": 429,
};

/** How long to show a refusal from a rate limit in the rules, which gives no time itself. */
const A_WHILE_MS = 60_000;

/** A refusal with its own HTTP status. */
export class Rejection extends InputError {
  constructor(readonly status: Status, message: string, readonly waitMs?: number) {
    super([{ code: status === 413 || status === 429 ? "over-limit" : "malformed", message }]);
  }
}

/** Refuses for as long as a rate limit says to wait. */
export function requireNoWait(waitMs: number, message: string): void {
  if (waitMs > 0) throw new Rejection(429, message, waitMs);
}

/** Why a form made no move. */
export interface Failure {
  status: Status;
  code: ProblemCode | null;
  /** Whole sentences. */
  lines: string[];
  /** What is wrong with the game's file, which only the umpire is told. */
  fileFault?: string;
  /** How long it holds, if time alone ends it. */
  waitMs?: number;
}

/** What to tell the sender of a form. An error that is our own fault is thrown on. */
export function failureOf(error: unknown, log: (message: string) => void): Failure {
  if (!(error instanceof InputError)) throw error;
  if (error instanceof StoreError) {
    log(error.message);
    return {
      status: 503,
      code: null,
      lines: [UNAVAILABLE],
      fileFault: sentence(error.problems[0]!.message),
    };
  }
  const code = error instanceof Refusal ? error.code : null;
  const lines = error.message.split("\n").map(sentence);
  if (error instanceof Rejection) {
    return { status: error.status, code, lines, waitMs: error.waitMs };
  }
  const waitMs = code === "too-often" ? A_WHILE_MS : undefined;
  return { status: code ? STATUSES[code] ?? 409 : 400, code, lines, waitMs };
}

import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { InputError, type ProblemCode } from "../../../../lib/core/problem.ts";
import { sentence } from "../../../../lib/core/text.ts";
import { StoreError } from "../../store/faults.ts";

export const UNAVAILABLE = "The game could not be read or saved. Try again, or tell your umpire.";

export type Status = 400 | 409 | 413 | 429 | 503;

/** Any other refusal is a 409. */
const STATUSES: Partial<Record<ProblemCode, Status>> = {
  "wrong-code": 400,
  "former-code": 400,
  "missing-value": 400,
  "bad-value": 400,
  "too-often": 429,
};

/** A refusal with its own HTTP status. */
export class Rejection extends InputError {
  constructor(readonly status: Status, message: string) {
    super([{ code: status === 413 || status === 429 ? "over-limit" : "malformed", message }]);
  }
}

/** Why a form made no move. */
export interface Failure {
  status: Status;
  code: ProblemCode | null;
  /** Whole sentences. */
  lines: string[];
  /** What is wrong with the game's file, which only the umpire is told. */
  fileFault?: string;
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
  const status = error instanceof Rejection ? error.status : code ? STATUSES[code] ?? 409 : 400;
  return { status, code, lines: error.message.split("\n").map(sentence) };
}

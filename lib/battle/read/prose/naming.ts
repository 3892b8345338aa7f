import { InputError } from "../../../core/problem.ts";

/** Runs `read`, and puts the monster's name before each problem that lacks it. */
export function naming<T>(label: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((it) =>
        it.message.startsWith(label) ? it : { ...it, message: `${label}: ${it.message}` }
      ),
    );
  }
}

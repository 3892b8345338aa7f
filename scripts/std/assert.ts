/** The part of `@std/assert` that we use, over `node:assert`. */
import nodeAssert from "node:assert/strict";

export function assert(condition: unknown, message = "expected a true value"): asserts condition {
  nodeAssert.ok(condition, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  nodeAssert.deepEqual(actual, expected, ...(message === undefined ? [] : [message]));
}

export function assertNotEquals<T>(actual: T, expected: T): void {
  nodeAssert.notDeepEqual(actual, expected);
}

export function assertAlmostEquals(actual: number, expected: number, tolerance: number): void {
  assert(Math.abs(actual - expected) <= tolerance, `${actual} is not ${expected} ± ${tolerance}`);
}

export function assertMatch(actual: string, expected: RegExp): void {
  nodeAssert.match(actual, expected);
}

export function assertStringIncludes(actual: string, expected: string): void {
  assert(actual.includes(expected), `expected "${expected}" in:\n${actual}`);
}

export function assertThrows<E extends Error>(
  action: () => unknown,
  errorClass: abstract new (...args: never[]) => E,
  messageIncludes = "",
): E {
  try {
    action();
  } catch (error) {
    if (!(error instanceof errorClass)) throw error;
    assertStringIncludes(error.message, messageIncludes);
    return error;
  }
  return nodeAssert.fail(`expected ${errorClass.name} to be thrown`);
}

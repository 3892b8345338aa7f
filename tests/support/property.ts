import * as fc from "fast-check";

/** Checks a property on the same examples in every run. The test must return the promise. */
export function forAll<T>(examples: fc.Arbitrary<T>, check: (example: T) => void, numRuns = 200) {
  return fc.assert(fc.property(examples, (example) => void check(example)), { seed: 20, numRuns });
}

/** How often each result of `draw` comes up. */
export function frequencies<T>(draws: number, draw: () => T) {
  const counts = new Map<T, number>();
  for (let drawn = 0; drawn < draws; drawn++) {
    const result = draw();
    counts.set(result, (counts.get(result) ?? 0) + 1);
  }
  return counts;
}

/** Whether counts pass a chi-squared test for `kinds` equally likely results. */
export function looksUniform(counts: Map<unknown, number>, kinds: number) {
  const expected = [...counts.values()].reduce((a, b) => a + b) / kinds;
  const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - expected) ** 2, 0) /
    expected;
  return counts.size === kinds && chiSquared <= kinds - 1 + 5 * Math.sqrt(2 * (kinds - 1));
}

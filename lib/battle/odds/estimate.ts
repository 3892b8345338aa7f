/** A probability and its 95% Wilson interval, which has no width when the figure is exact. */
export interface Estimate {
  /** From 0 to 1. */
  probability: number;
  /** The interval's lower end. */
  low: number;
  /** The interval's upper end. */
  high: number;
}

const Z_95 = 1.959963984540054;

/** `z` is the interval's half-width in standard errors. */
export function wilson(successes: number, trials: number, z = Z_95): Estimate {
  const probability = successes / trials;
  const spread = z * z / trials;
  const centre = (probability + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * probability * (1 - probability) + spread * spread / 4) /
    (1 + spread);
  return {
    probability,
    low: successes === 0 ? 0 : centre - margin,
    high: successes === trials ? 1 : centre + margin,
  };
}

/** The measured chance, moved up by `z` standard errors, or down if `z` is below 0. */
export function shiftedChance(successes: number, trials: number, z: number): number {
  if (z === 0) return successes / trials;
  return wilson(successes, trials, Math.abs(z))[z < 0 ? "low" : "high"];
}

import { LIMITS } from "../core/limits.ts";
import { fault, type InputError, type ProblemCode } from "../core/problem.ts";
import { figure, quote, tidy, withPlainSigns } from "../core/text.ts";

/** Dice of one kind, such as the `2d6` of `2d6+3`. */
export interface DiceGroup {
  /** How many dice. */
  readonly count: number;
  /** The sides of each. */
  readonly sides: number;
  /** Whether they are added or subtracted. */
  readonly sign: 1 | -1;
}

/** A parsed roll: dice and a flat bonus. */
export interface Dice {
  /** The dice, in the order written. */
  readonly groups: readonly DiceGroup[];
  /** The sum of the flat terms. */
  readonly bonus: number;
}

/** Stat blocks put the average first: `7 (2d6)`. */
const AVERAGE_FIRST = /^(\d+ ?\()([^()]*)\)$/;
/** Generated stat blocks add a negative bonus: `1d6 + -1`. */
const TERM = / ?(\+ ?-|[+-])? ?(?:(\d+)? ?d ?(\d+)|(\d+)) ?/iy;

/**
 * Reads dice notation such as `2d6+3`, `d10`, `1d6 − 1` or `7 (2d6)`. Anything else throws an
 * {@linkcode InputError} that says at which character it went wrong.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * assertEquals(parseDice("2D6 + 3"), { groups: [{ count: 2, sides: 6, sign: 1 }], bonus: 3 });
 * ```
 *
 * @param text The notation.
 * @returns Its groups of dice and its bonus.
 */
export function parseDice(text: string): Dice {
  const written = withPlainSigns(tidy(text));
  const [, prefix = "", terms = written] = AVERAGE_FIRST.exec(written) ?? [];
  const groups: DiceGroup[] = [];
  let bonus = 0;
  let diceCount = 0;
  let at = 0;
  const notDice = (code: ProblemCode, reason: string): InputError =>
    fault(code, `${quote(text)} is not dice (character ${prefix.length + at + 1}): ${reason}`);

  do {
    TERM.lastIndex = at;
    const match = TERM.exec(terms);
    if (!match || (at > 0 && !match[1])) {
      throw notDice("bad-value", "write something like 2d6+3, d10 or 1");
    }
    const [term, operator, count = "1", sides, flat] = match;
    const sign = operator?.endsWith("-") ? -1 : 1;
    if (flat === undefined) groups.push({ count: Number(count), sides: Number(sides), sign });
    else bonus += sign * Number(flat);
    diceCount += flat === undefined ? Number(count) : 0;

    if (Number(count) === 0 || Number(sides) === 0) {
      throw notDice("bad-value", "dice and sides start at 1");
    }
    if (diceCount > LIMITS.dice) {
      throw notDice("over-limit", `the limit is ${figure(LIMITS.dice)} dice`);
    }
    if (Number(sides) > LIMITS.sides) {
      throw notDice("over-limit", `the limit is ${figure(LIMITS.sides)} sides`);
    }
    if (Math.abs(bonus) > LIMITS.modifier) {
      throw notDice("over-limit", `the limit is a bonus of ${figure(LIMITS.modifier)}`);
    }
    at += term.length;
  } while (at < terms.length);
  return { groups, bonus };
}

/**
 * The plainest spelling of `dice`, which {@linkcode parseDice} reads back.
 *
 * @param dice The dice to spell.
 * @returns Notation such as `2d6+3`.
 */
export function formatDice({ groups, bonus }: Dice): string {
  const terms = groups.map(({ count, sides, sign }) => `${sign < 0 ? "-" : "+"}${count}d${sides}`);
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? `${bonus}` : `+${bonus}`);
  return terms.join("").replace(/^\+/, "");
}

import { distributionOf, lowest } from "../../../dice/arithmetic.ts";
import type { Chance } from "../../../dice/chance.ts";
import type { Dice } from "../../../dice/notation.ts";

/**
 * Chance that gives every outcome in turn. Run the rules, note `probability`, and run them again
 * from the same state for as long as `advance` says that there is more.
 */
export class EveryOutcome implements Chance {
  /** Of the answers given since the last `advance`. */
  probability = 1;
  /** For each question of this run: which answer it gets, and how many there are. */
  readonly #answers: number[] = [];
  readonly #widths: number[] = [];
  #known = 0;
  #asked = 0;
  readonly #distributions = new Map<Dice, Float64Array>();

  /** Turns to the next combination of answers, like an odometer. */
  advance(): boolean {
    while (this.#known > 0 && ++this.#answers[this.#known - 1]! === this.#widths[this.#known - 1]) {
      this.#known--;
    }
    this.#asked = 0;
    this.probability = 1;
    return this.#known > 0;
  }

  below(bound: number): number {
    this.probability /= bound;
    return this.#answer(bound);
  }

  roll(dice: Dice): number {
    let chances = this.#distributions.get(dice);
    if (!chances) {
      chances = distributionOf(dice);
      this.#distributions.set(dice, chances);
    }
    const answer = this.#answer(chances.length);
    this.probability *= chances[answer]!;
    return lowest(dice) + answer;
  }

  /** One face stands for all that fail, one for all below 20 that succeed, and 20 for itself. */
  d20(needed: number): number {
    const failing = Math.min(19, Math.max(0, needed - 1));
    const isSplit = failing > 0 && failing < 19;
    const answer = this.#answer(isSplit ? 3 : 2);
    const faces = answer === 0 ? 1 : !isSplit ? 19 : answer === 1 ? failing : 19 - failing;
    this.probability *= faces / 20;
    return answer === 0 ? 20 : answer === 1 ? 1 : 19;
  }

  #answer(width: number): number {
    if (this.#asked === this.#known) {
      this.#answers[this.#known] = 0;
      this.#widths[this.#known++] = width;
    }
    return this.#answers[this.#asked++]!;
  }
}

import type { Chance } from "../../dice/chance.ts";
import { compareTied } from "./character.ts";
import type { Fighter } from "./fighter.ts";

const FACES = 20;

/**
 * The order of turns. It is the order of `compareTo`, reached by a counting sort: ties are settled
 * once, and each roll then takes time in line with the number of fighters and allocates nothing.
 */
export class Queue {
  /** First to act first. */
  declare readonly order: Fighter[];
  /** How many of `order` are still queued. */
  length = 0;
  /** As they rank when their scores are equal. */
  declare readonly byTies: readonly Fighter[];
  /** For each of `byTies`: the bucket of its best roll, and of the roll that it made. */
  readonly #bestBucket: Int32Array;
  readonly #bucket: Int32Array;
  readonly #counts: Int32Array;
  readonly #starts: Int32Array;

  constructor(fighters: readonly Fighter[]) {
    this.byTies = fighters.toSorted((a, b) => compareTied(b.character, a.character));
    this.order = [...this.byTies];
    const modifiers = this.byTies.map(({ character }) => character.initiativeModifier);
    // A gap that no roll can bridge counts as just that wide, which keeps the buckets few.
    let bucket = 0;
    this.#bestBucket = Int32Array.from(
      modifiers,
      (modifier, at) => {
        bucket += Math.min(FACES, (modifiers[at - 1] ?? modifier) - modifier);
        return bucket;
      },
    );
    this.#bucket = new Int32Array(fighters.length);
    this.#counts = new Int32Array(bucket + FACES);
    this.#starts = new Int32Array(bucket + FACES);
  }

  /** Rolls everyone's initiative and sorts `order` by it. */
  roll(chance: Chance): void {
    const { byTies, order } = this;
    this.length = byTies.length;
    const starts = this.#starts;
    const buckets = this.#bucket;
    const counts = this.#counts;
    for (let at = 0; at < byTies.length; at++) {
      const { character } = byTies[at]!;
      const face = character.rollInitiative(chance) - character.initiativeModifier;
      const bucket = buckets[at] = this.#bestBucket[at]! + FACES - face;
      counts[bucket]!++;
    }
    for (let bucket = 0, ahead = 0; bucket < counts.length; bucket++) {
      starts[bucket] = ahead;
      ahead += counts[bucket]!;
      counts[bucket] = 0;
    }
    for (let at = 0; at < byTies.length; at++) order[starts[buckets[at]!]!++] = byTies[at]!;
  }
}

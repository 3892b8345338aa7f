import type { Range } from "../../core/number.ts";
import { Random } from "../../dice/random.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import { headcount } from "../sheet/party.ts";
import type { SilentEngine } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { addLength, addOutcome, emptyTally, type Tally } from "../sheet/tally.ts";
import { type Odds, summarise } from "./odds.ts";
import { rulesFor } from "./rules.ts";

export const TRIALS: Range = [1, 10_000_000_000];
/** Combatants times trials in a block: about a millisecond of work. Seeded figures depend on it. */
const BLOCK_WORK = 8192;
const TURNS_BETWEEN_PAUSES = 100_000;

/** How a fight is sampled. */
export interface SimulationOptions {
  /** The same seed gives the same figures. */
  seed: number;
  /** How many battles; a million by default. */
  trials?: number;
  /** A battle is a draw after this many rounds; 1,000 by default. */
  maxRounds?: number;
}

/**
 * Fights `party` many times on this thread. It gives the figures that the `odds` command gives for
 * the same seed.
 *
 * ```ts
 * import { assert } from "@std/assert";
 *
 * const odds = simulate([
 *   { name: "Knight", side: "player", hitPoints: 20, initiativeModifier: 2, attackModifier: 3 },
 *   { name: "Ogre", side: "monster", hitPoints: 25, attackModifier: 2 },
 * ], { seed: 7, trials: 10_000 });
 * assert(odds.players.low > 0.42 && odds.players.high < 0.48);
 * ```
 *
 * @param party The rows of both sides.
 * @param options The seed, and how many battles to fight.
 * @returns The estimated odds.
 */
export function simulate(party: readonly PartyEntry[], options: SimulationOptions): Odds {
  const simulation = new Simulation(party, options);
  const tally = simulation.emptyTally();
  for (const _ of simulation.run(tally));
  return summarise(party, tally, options.seed);
}

/** Trials in fixed blocks, each with a stream of its own, so that any thread can run any block. */
export class Simulation {
  readonly blocks: number;
  readonly #engine: SilentEngine;
  readonly #combatants: number;
  readonly #seed: number;
  readonly #trials: number;
  readonly #blockSize: number;

  constructor(party: readonly PartyEntry[], options: SimulationOptions) {
    const rules = rulesFor(party);
    const { seed, trials = rules.defaultTrials, maxRounds } = options;
    checkNumber("trials", trials, TRIALS);
    this.#engine = rules.engineFor(party, new Random(seed), { maxRounds });
    this.#combatants = headcount(party);
    this.#seed = seed;
    this.#trials = trials;
    this.#blockSize = Math.ceil(BLOCK_WORK / this.#combatants);
    this.blocks = Math.ceil(trials / this.#blockSize);
  }

  emptyTally(): Tally {
    return emptyTally(this.#combatants);
  }

  /**
   * Adds the blocks that `claim` hands out, by default all, to `tally`. It pauses after each block,
   * and within one that is slow. At a pause, `tally` holds whole battles.
   */
  *run(tally: Tally, claim: () => number = counter()): Generator<void> {
    for (let block = claim(); block < this.blocks; block = claim()) {
      // Stream 0 is the single battle's.
      this.#engine.restart(new Random(this.#seed, block + 1));
      let left = Math.min(this.#blockSize, this.#trials - block * this.#blockSize);
      while (left > 0) {
        left -= this.#fightSome(left, tally);
        yield;
      }
    }
  }

  /** Fights at least one battle and up to `most`, and says how many. */
  #fightSome(most: number, tally: Tally): number {
    const engine = this.#engine;
    const roundsAllowed = TURNS_BETWEEN_PAUSES / this.#combatants;
    let [fought, rounds] = [0, 0];
    for (; fought < most && rounds < roundsAllowed; fought++) {
      addOutcome(tally, engine.fightAfresh(), 1);
      engine.addFates(tally, 1);
      addLength(tally, engine.round, 1);
      rounds += engine.round;
    }
    tally.rounds += rounds;
    engine.addDamage(tally);
    return fought;
  }
}

function counter(): () => number {
  let next = 0;
  return () => next++;
}

import type { FightOptions } from "../sheet/rule_set.ts";
import type { Tally } from "../sheet/tally.ts";
import { DEFAULT_GROUND, STYLES } from "../sheet/terms.ts";
import { hasStyles, type Matchup } from "./matchup.ts";
import { chancesOf, COMPARED_GROUNDS, type Odds, type StyleOdds, summarise } from "./odds.ts";
import { Simulation } from "./simulation.ts";
import { unusedWarningsOf } from "./unused.ts";

/** The main run gets this many trials for each one that a side run gets. */
const SHARE = 10;

/** The options that a side run changes, to show how much they bear on the fight. */
type SideRun = Partial<FightOptions>;

export function sideRunsOf(matchup: Matchup): SideRun[] {
  const chosen = matchup.options.style ?? "typical";
  const styles = hasStyles(matchup) ? STYLES.filter((style) => style !== chosen) : [];
  const grounds = comparesGrounds(matchup)
    ? COMPARED_GROUNDS.filter((it) => it !== DEFAULT_GROUND)
    : [];
  return [...styles.map((style) => ({ style })), ...grounds.map((ground) => ({ ground }))];
}

function comparesGrounds({ rules, options }: Matchup): boolean {
  return rules.name === "full" && (options.ground ?? options.map) === undefined;
}

/**
 * All the simulations behind one report: the main run, then its side runs. Their blocks are
 * numbered as one mixed series, so that threads can share them and a stopped run has some of each.
 */
export class Study {
  readonly blocks: number;
  readonly #matchup: Matchup;
  readonly #seed: number;
  readonly #sideRuns: readonly SideRun[];
  readonly #ownPowers: readonly string[][];
  readonly #simulations: Simulation[];

  constructor(matchup: Matchup, seed: number, trials?: number, sideRuns = sideRunsOf(matchup)) {
    const main = new Simulation(matchup, seed, trials);
    const fewer = Math.max(1, Math.floor(main.trials / SHARE));
    const others = sideRuns.map((changes) =>
      new Simulation({ ...matchup, options: { ...matchup.options, ...changes } }, seed, fewer)
    );
    this.blocks = (SHARE + others.length) * Math.ceil(main.blocks / SHARE);
    this.#matchup = matchup;
    this.#seed = seed;
    this.#sideRuns = sideRuns;
    this.#ownPowers = matchup.ownPowers?.() ?? [];
    this.#simulations = [main, ...others];
  }

  emptyTallies(): Tally[] {
    return this.#simulations.map((simulation) => simulation.emptyTally());
  }

  /** Adds one block, below `blocks`, to `tallies`. It pauses as a simulation does. */
  *runBlock(number: number, tallies: readonly Tally[]): Generator<void> {
    const others = this.#sideRuns.length;
    // A lap is one block of the main run, one of each side run, and nine more of the main run.
    const [lap, place] = [Math.floor(number / (SHARE + others)), number % (SHARE + others)];
    const at = place <= others ? place : 0;
    const block = at > 0 ? lap : lap * SHARE + Math.max(0, place - others);
    const simulation = this.#simulations[at]!;
    if (at === 0 && this.#ownPowers.some(({ length }) => length > 0)) {
      simulation.watchPowers(tallies[0]!);
    }
    if (block < simulation.blocks) yield* simulation.runBlock(block, tallies[at]!);
  }

  isComplete(tallies: readonly Tally[]): boolean {
    return this.#simulations.every(({ trials }, at) => tallies[at]!.battles === trials);
  }

  /** Runs every block on this thread. */
  complete(): Odds {
    const tallies = this.emptyTallies();
    for (let block = 0; block < this.blocks; block++) {
      for (const _ of this.runBlock(block, tallies));
    }
    return this.summarise(tallies);
  }

  summarise(tallies: readonly Tally[]): Odds {
    const odds = summarise(this.#matchup, tallies[0]!, this.#seed);
    odds.warnings.push(...unusedWarningsOf(this.#matchup.party, this.#ownPowers, tallies[0]!));
    if (odds.rules === "simple" || tallies.some(({ battles }) => battles === 0)) return odds;
    const sideBySide = <Value extends string>(
      option: keyof SideRun,
      values: readonly Value[],
    ): Record<Value, StyleOdds> =>
      Object.fromEntries(values.map((value) => {
        // A value that has no side run is the main run's, or has no bearing on the fight.
        const tally = tallies[1 + this.#sideRuns.findIndex((run) => run[option] === value)]!;
        return [value, chancesOf(tally)];
      })) as Record<Value, StyleOdds>;
    const hasGrounds = this.#sideRuns.some(({ ground }) => ground);
    return {
      ...odds,
      styles: sideBySide("style", STYLES),
      grounds: hasGrounds ? sideBySide("ground", COMPARED_GROUNDS) : null,
      assumptions: [...odds.assumptions, ...this.#growthOfOtherGrounds()],
    };
  }

  #growthOfOtherGrounds(): string[] {
    const { rules, party, options } = this.#matchup;
    return this.#sideRuns.flatMap(({ ground }) => {
      const size = ground && rules.grownSizeOf?.(party, { ...options, ground });
      const name = ground === "open" ? "open ground" : ground;
      return size ? `The ${name} that it is compared with is grown to ${size}.` : [];
    });
  }
}

import type { Tally } from "../sheet/tally.ts";
import { type Style, STYLES } from "../sheet/terms.ts";
import { wilson } from "./estimate.ts";
import { hasStyles, type Matchup } from "./matchup.ts";
import { type Odds, type StyleOdds, summarise } from "./odds.ts";
import { Simulation } from "./simulation.ts";

/** The chosen style gets this many trials for each one that another style gets. */
const SHARE = 10;

/**
 * All the simulations behind one report: the chosen style's, then any other's. Their blocks are
 * numbered as one mixed series, so that one pool serves them and a stopped run has some of each.
 */
export class Study {
  /** In the chosen style. */
  readonly trials: number;
  readonly allTrials: number;
  readonly #matchup: Matchup;
  readonly #seed: number;
  readonly #styles: Style[];
  readonly #simulations: Simulation[];

  constructor(matchup: Matchup, seed: number, trials?: number) {
    const { options } = matchup;
    const chosen = options.style ?? "typical";
    const others = hasStyles(matchup) ? STYLES.filter((style) => style !== chosen) : [];
    const main = new Simulation(matchup, seed, trials);
    const fewer = Math.max(1, Math.floor(main.trials / SHARE));
    this.#matchup = matchup;
    this.#seed = seed;
    this.#styles = [chosen, ...others];
    this.#simulations = [
      main,
      ...others.map((style) =>
        new Simulation({ ...matchup, options: { ...options, style } }, seed, fewer)
      ),
    ];
    this.trials = main.trials;
    this.allTrials = main.trials + others.length * fewer;
  }

  emptyTallies(): Tally[] {
    return this.#simulations.map((simulation) => simulation.emptyTally());
  }

  /** Adds the blocks that `claim` hands out, by default all, and pauses as a simulation does. */
  *run(tallies: readonly Tally[], claim: () => number = counter()): Generator<void> {
    const others = this.#simulations.length - 1;
    // A lap is a block of the chosen style, one of each other style, and the chosen one's rest.
    const lapLength = SHARE + others;
    const end = lapLength * Math.ceil(this.#simulations[0]!.blocks / SHARE);
    for (let number = claim(); number < end; number = claim()) {
      const [lap, place] = [Math.floor(number / lapLength), number % lapLength];
      const at = place <= others ? place : 0;
      const block = at > 0 ? lap : lap * SHARE + Math.max(0, place - others);
      const simulation = this.#simulations[at]!;
      if (block < simulation.blocks) yield* simulation.runBlock(block, tallies[at]!);
    }
  }

  summarise(tallies: readonly Tally[]): Odds {
    const odds = summarise(this.#matchup, tallies[0]!, this.#seed);
    if (odds.rules === "simple" || tallies.some(({ battles }) => battles === 0)) return odds;
    const figuresOf = (style: Style): StyleOdds => {
      // Where the style has no bearing, one simulation stands for all three.
      const tally = tallies[this.#styles.indexOf(style)] ?? tallies[0]!;
      return {
        players: wilson(tally.players, tally.battles),
        anyPlayerFalls: wilson(tally.anyPlayerFalls, tally.battles),
        anyPlayerDies: wilson(tally.anyPlayerDies, tally.battles),
      };
    };
    const styles = Object.fromEntries(STYLES.map((style) => [style, figuresOf(style)]));
    return { ...odds, styles: styles as Record<Style, StyleOdds> };
  }
}

function counter(): () => number {
  let next = 0;
  return () => next++;
}

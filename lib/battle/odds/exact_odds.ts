import { fault } from "../../core/problem.ts";
import { figure } from "../../core/text.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { emptyTally } from "../sheet/tally.ts";
import { silentEngine } from "../simple/silent_engine.ts";
import { Chain } from "./exact/chain.ts";
import { EveryOutcome } from "./exact/every_outcome.ts";
import { initiativeOrders } from "./exact/orders.ts";
import { chartLengths, solve } from "./exact/solve.ts";
import { StateSpace } from "./exact/state_space.ts";
import { simpleMatchup } from "./matchup.ts";
import { type Odds, summarise } from "./odds.ts";

const MOST_STATES = 5_000_000;
const MOST_BRANCHES = 60_000_000;
const MOST_TOTALS = 10_000;
/** Steps spent on the chart of lengths, which unlike the odds grows with the rounds. */
const CHART_BUDGET = 500_000_000;

/**
 * Computes the odds instead of sampling them, with no limit on rounds. It throws an `InputError`,
 * at once, for healing, effects or limited actions, or for more than 5,000,000 states. It always
 * uses the simple rules, and its warnings say what those drop.
 *
 * ```ts
 * import { assertAlmostEquals } from "@std/assert";
 *
 * const odds = exactOdds([
 *   { name: "Knight", side: "player", hitPoints: 20, initiativeModifier: 2, attackModifier: 3 },
 *   { name: "Ogre", side: "monster", hitPoints: 25, attackModifier: 2 },
 * ]);
 * assertAlmostEquals(odds.players.probability, 0.4502136495064042, 1e-12);
 * ```
 *
 * @param party The rows of both sides.
 * @returns The odds, with no sampling error.
 */
export function exactOdds(party: readonly PartyEntry[]): Odds {
  const matchup = simpleMatchup(party, {});
  const chance = new EveryOutcome();
  const engine = silentEngine(matchup.party, chance);
  const { fighters } = engine;
  const space = new StateSpace(engine);
  const permutations = fighters.reduce((product, { index }) => product * (index + 1), 1);
  checkSize(permutations * space.size, MOST_STATES, "states");
  checkSize(permutations * space.branches, MOST_BRANCHES, "outcomes of rolls");
  checkSize(space.widestRoll, MOST_TOTALS, "totals in one roll");

  const chain = new Chain(engine, chance, space);
  const tally = emptyTally(fighters.length);
  const orders = initiativeOrders(fighters);
  let charted = Infinity;
  for (const { order, probability } of orders) {
    const start = chain.begin(order);
    solve(chain, engine, start, probability, tally);
    charted = Math.min(
      charted,
      chartLengths(chain, start, probability, tally, CHART_BUDGET / orders.length),
    );
  }
  tally.lengths = tally.lengths.slice(0, charted + 1);
  return summarise(matchup, tally, null);
}

function checkSize(size: number, most: number, unit: string): void {
  if (size <= most) return;
  const shown = size < 1e15
    ? figure(Math.round(size))
    : size < Infinity
    ? size.toPrecision(2)
    : "over 1e+308";
  throw fault(
    "over-limit",
    `this fight has ${shown} ${unit}, and exact odds stop at ${figure(most)}; simulate it instead`,
  );
}

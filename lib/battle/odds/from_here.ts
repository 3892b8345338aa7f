import { fault } from "../../core/problem.ts";
import { ResumedEngine } from "../full/resume/resumed.ts";
import type { FightState } from "../sheet/fight_state.ts";
import type { FightOptions, RuleSet } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Matchup } from "./matchup.ts";
import type { Odds } from "./odds.ts";
import { matchupOf } from "./rules.ts";
import type { SimulationOptions } from "./simulate.ts";
import { sideRunsOf, Study } from "./study.ts";

/**
 * Fights the rest of a fight many times, under the full rules. From an empty state it gives the
 * figures that `simulate` gives under them.
 *
 * - Initiative that is left out is rolled anew in each trial.
 * - A condition with no `source`, `turnsLeft` or `save` lasts the whole fight, except that the prone
 *   stand up.
 * - A position in a wall or off the ground throws an `InputError`. Of two on one square, the later
 *   row takes the nearest room, and whoever is aloft and cannot fly falls. With any `at`, `grounds`
 *   is `null`.
 * - With no `at`, a combatant is where its side starts. After round 1 it is taken to be engaged: a
 *   fighter in melee beside a foe, and the rest in range.
 * - A zone is an effect on its maker. With no `at` it lies on the maker's nearest enemy, or on
 *   whoever else it is listed for.
 * - A wrong name of a pool or an effect throws an `InputError` that lists the right ones.
 *
 * ```ts
 * import { assert } from "@std/assert";
 *
 * const odds = oddsFromHere([
 *   { name: "Knight", side: "player", hitPoints: 20, attackModifier: 3 },
 *   { name: "Ogre", side: "monster", hitPoints: 25, attackModifier: 2 },
 * ], {
 *   round: 2,
 *   turn: "Knight",
 *   combatants: [{ name: "Ogre", hitPoints: 3, conditions: ["prone"] }],
 * }, { seed: 7, trials: 1000 });
 * assert(odds.players.low > 0.99);
 * ```
 *
 * @param party The rows of both sides, as they were at the start.
 * @param state Where the fight stands. One that does not fit the party throws an `InputError`.
 * @param options The seed, how many battles to fight, and how the monsters play.
 * @returns The estimated odds. Rounds count from the first, and whoever is down counts as falling.
 */
export function oddsFromHere(
  party: readonly PartyEntry[],
  state: FightState,
  options: SimulationOptions,
): Odds {
  const matchup = matchupFrom(party, state, options);
  const sideRuns = sideRunsOf(matchup).filter(({ ground }) => !ground || !hasPositions(state));
  return new Study(matchup, options.seed, options.trials, sideRuns).complete();
}

/** Positions belong to one ground, so such a fight is compared with no other. A state is not yet checked. */
function hasPositions(state: unknown): boolean {
  if (typeof state !== "object" || state === null) return false;
  return Object.entries(state).some(([key, value]) => key === "at" ? value : hasPositions(value));
}

/** A matchup whose simulations start from `state`. */
export function matchupFrom(
  party: readonly PartyEntry[],
  state: FightState,
  options: FightOptions,
): Matchup {
  if (options.rules === "simple") {
    throw fault("unsupported", "rules: only the full rules can go on from the middle of a fight");
  }
  const matchup = matchupOf(party, { ...options, rules: options.rules ?? "full" });
  const rules: RuleSet = {
    ...matchup.rules,
    engineFor: (rows, chance, settled) => new ResumedEngine(rows, { ...settled, chance }, state),
  };
  // What is spent by now may have been taken earlier, so no power is watched.
  return { ...matchup, rules, ownPowers: undefined };
}

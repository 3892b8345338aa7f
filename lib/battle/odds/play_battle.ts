import { fault } from "../../core/problem.ts";
import type { BattleResult, PlayOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { matchupOf } from "./rules.ts";

/**
 * Fights one battle under either set of rules, as the `battle` command does for the same seed.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 * import { Random } from "@last-standing/games";
 *
 * const { winner } = playBattle([
 *   { name: "Giant", side: "player", hitPoints: 100, damage: "3d8+5 bludgeoning" },
 *   { name: "Rat", side: "monster", hitPoints: 1 },
 * ], { random: new Random(7), surprise: "monsters" });
 * assertEquals(winner, "players");
 * ```
 *
 * @param party The rows of both sides, which it does not change.
 * @param options The dice, the rules, and who listens or decides.
 * @returns Who won, and in which round.
 */
export function playBattle(party: readonly PartyEntry[], options: PlayOptions): BattleResult {
  if (!options?.random) throw fault("missing-value", "random: give dice, such as new Random(7)");
  const matchup = matchupOf(party, options);
  return matchup.rules.play(matchup.party, { ...options, ...matchup.options });
}

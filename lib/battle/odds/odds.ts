import { combatantsOf } from "../sheet/party.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Tally } from "../sheet/tally.ts";
import type { Side } from "../sheet/terms.ts";
import { type Estimate, wilson } from "./estimate.ts";
import { rulesFor } from "./rules.ts";

/** How one character fares. */
export interface CharacterOdds {
  /** As in a battle, with its number if it has copies. */
  name: string;
  /** Whom it fights for. */
  side: Side;
  /** At the start. */
  hitPoints: number;
  /** The chance that it falls at least once. */
  falls: number;
  /** At the end, counted as at least 0. */
  meanHitPointsLeft: number;
  /** As dealt, overkill included. */
  meanDamage: number;
}

/** How long a fight lasts. */
export interface RoundOdds {
  /** The mean number of rounds. */
  mean: number;
  /** The chance of each length that can occur, shortest first. */
  distribution: { rounds: number; probability: number }[];
  /** The chance of a length beyond those. Only exact odds of a very long fight leave much. */
  longer: number;
}

/** How a fight will go. */
export interface Odds {
  /** How the figures were reached. */
  method: "simulation" | "exact";
  /** `null` when exact. */
  trials: number | null;
  /** `null` when exact. */
  seed: number | null;
  /** The players win. */
  players: Estimate;
  /** The monsters win. */
  monsters: Estimate;
  /** Nobody wins. */
  draw: Estimate;
  /** At least one player falls, if only until they are healed. */
  anyPlayerFalls: Estimate;
  /** The fight's length. */
  rounds: RoundOdds;
  /** In file order. */
  characters: CharacterOdds[];
  /** What is left out, or probably missing from the input. */
  warnings: string[];
  /** What a fifth-edition result takes for granted. */
  assumptions: string[];
}

/** Turns sums into figures. With no `seed`, the sums are exact. */
export function summarise(party: readonly PartyEntry[], tally: Tally, seed: number | null): Odds {
  const rules = rulesFor(party);
  const mean = (sum: number): number => sum / tally.battles;
  const estimate = (sum: number): Estimate =>
    seed === null
      ? { probability: mean(sum), low: mean(sum), high: mean(sum) }
      : wilson(sum, tally.battles);
  const charted = tally.lengths.reduce((total, battles) => total + battles, 0);
  return {
    method: seed === null ? "exact" : "simulation",
    trials: seed === null ? null : tally.battles,
    seed,
    players: estimate(tally.players),
    monsters: estimate(tally.monsters),
    draw: estimate(tally.draw),
    anyPlayerFalls: estimate(tally.anyPlayerFalls),
    rounds: {
      mean: mean(tally.rounds),
      distribution: tally.lengths
        .map((battles, rounds) => ({ rounds, probability: mean(battles) }))
        .filter(({ probability }) => probability > 0),
      longer: Math.max(0, 1 - mean(charted)),
    },
    characters: combatantsOf(party).map(({ name, side, hitPoints }, at) => ({
      name,
      side,
      hitPoints,
      falls: mean(tally.falls[at]!),
      meanHitPointsLeft: mean(tally.hitPointsLeft[at]!),
      meanDamage: mean(tally.damage[at]!),
    })),
    warnings: rules.warningsOf(party),
    assumptions: rules.assumptionsOf(party, {}),
  };
}

import { combatantsOf } from "../sheet/party.ts";
import type { Tally } from "../sheet/tally.ts";
import type { Side, Style } from "../sheet/terms.ts";
import { type Caveats, caveatsOf } from "./caveats.ts";
import { type Difficulty, difficultyOf } from "./difficulty.ts";
import { type Estimate, wilson } from "./estimate.ts";
import { hasStyles, type Matchup } from "./matchup.ts";

/** How one character fares. */
export interface CharacterOdds {
  /** As in a battle, with its number if it has copies. */
  name: string;
  /** Whom it fights for. */
  side: Side;
  /** It fights beside the players, but is none of them. */
  isAlly?: true;
  /** The round of its wave, if it is not there from the start. */
  arrives?: number;
  /** At the start. */
  hitPoints: number;
  /** The chance that it falls at least once. */
  falls: number;
  /** The chance that it ends dead, which is 0 under the simple rules. */
  dies: number;
  /** The chance that it runs and gets away. */
  flees: number;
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

/** The grounds that a report sets side by side. */
export const COMPARED_GROUNDS = ["room", "hall", "open"] as const;

/** How a fight will go in one style of play, or on one ground. */
export interface StyleOdds {
  /** The players win. */
  players: Estimate;
  /** At least one player falls, if only until they are healed. */
  anyPlayerFalls: Estimate;
  /** At least one player dies, which nobody does under the simple rules. */
  anyPlayerDies: Estimate;
}

/** How a fight will go. */
export interface Odds extends StyleOdds, Caveats {
  /** How the figures were reached. */
  method: "simulation" | "exact";
  /** `null` when exact. */
  trials: number | null;
  /** `null` when exact. */
  seed: number | null;
  /** The monsters win. */
  monsters: Estimate;
  /** Nobody wins. */
  draw: Estimate;
  /** The style behind these figures; `null` if no monster plays in one, and `styles` are then equal. */
  style: Style | null;
  /** Each style, the other two on a tenth of the trials; `null` under the simple rules. */
  styles: Record<Style, StyleOdds> | null;
  /**
   * Three grounds, the room and the open on a tenth of the trials; `null` if the fight has its own
   * ground or map, and under the simple rules. This and `styles` are also `null` if a run was
   * stopped before each had a battle.
   */
  grounds: Record<"room" | "hall" | "open", StyleOdds> | null;
  /** The verdict beside the books' labels; `null` under the simple rules. */
  difficulty: Difficulty | null;
  /** The fight's length. */
  rounds: RoundOdds;
  /** In file order. */
  characters: CharacterOdds[];
}

export function chancesOf(tally: Pick<Tally, "battles" | keyof StyleOdds>): StyleOdds {
  return {
    players: wilson(tally.players, tally.battles),
    anyPlayerFalls: wilson(tally.anyPlayerFalls, tally.battles),
    anyPlayerDies: wilson(tally.anyPlayerDies, tally.battles),
  };
}

/** Turns sums into figures. With no `seed`, the sums are exact. */
export function summarise(matchup: Matchup, tally: Tally, seed: number | null): Odds {
  const mean = (sum: number): number => sum / tally.battles;
  const estimate = (sum: number): Estimate =>
    seed === null
      ? { probability: mean(sum), low: mean(sum), high: mean(sum) }
      : wilson(sum, tally.battles);
  const caveats = caveatsOf(matchup);
  const isFull = caveats.rules === "full";
  const charted = tally.lengths.reduce((total, battles) => total + battles, 0);
  return {
    method: seed === null ? "exact" : "simulation",
    trials: seed === null ? null : tally.battles,
    seed,
    players: estimate(tally.players),
    monsters: estimate(tally.monsters),
    draw: estimate(tally.draw),
    anyPlayerFalls: estimate(tally.anyPlayerFalls),
    anyPlayerDies: isFull ? estimate(tally.anyPlayerDies) : { probability: 0, low: 0, high: 0 },
    style: hasStyles(matchup) ? matchup.options.style ?? "typical" : null,
    styles: null,
    grounds: null,
    difficulty: isFull ? difficultyOf(matchup.party, tally, matchup.options) : null,
    rounds: {
      mean: mean(tally.rounds),
      distribution: tally.lengths
        .map((battles, rounds) => ({ rounds, probability: mean(battles) }))
        .filter(({ probability }) => probability > 0),
      longer: Math.max(0, 1 - mean(charted)),
    },
    characters: combatantsOf(matchup.party).map((
      { name, side, isAlly, arrives = 1, hitPoints },
      at,
    ) => ({
      name,
      side,
      ...isFull && isAlly && { isAlly },
      ...isFull && arrives > 1 && { arrives },
      hitPoints,
      falls: mean(tally.falls[at]!),
      dies: mean(tally.deaths[at]!),
      flees: mean(tally.flights[at]!),
      meanHitPointsLeft: mean(tally.hitPointsLeft[at]!),
      meanDamage: mean(tally.damage[at]!),
    })),
    ...caveats,
  };
}

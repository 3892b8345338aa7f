import { Random } from "../../dice/random.ts";
import { Rehearsal } from "../full/resume/rehearsal.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import type { FightState } from "../sheet/fight_state.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { candidatesFor, type TurnOption } from "./candidates.ts";
import { contest } from "./contest.ts";
import { type Estimate, wilson } from "./estimate.ts";
import { matchupFrom } from "./from_here.ts";
import type { SimulationOptions } from "./simulate.ts";
import { TRIALS } from "./simulation.ts";

/** What whoever has the turn had best do. */
export interface Advice {
  /** Who has the turn; `null` if the fight is over. */
  actor: string | null;
  /** The best few, best first for the side that it fights on. */
  options: AdvisedOption[];
  /** Why there are no options, if there are none. */
  reason?: string;
}

/** An option, and how the fight goes after it. */
export interface AdvisedOption extends TurnOption {
  /** The players' chance to win, if the tactics play on from there. */
  players: Estimate;
}

const SHOWN = 5;
const DEFAULT_TRIALS = 6000;

/**
 * Tries the options of whoever has the turn, and lets the tactics play each out, under the full rules.
 *
 * - It tries each power on up to 12 targets, an area in up to five places, a spell in its lowest and
 *   highest slot, and actions such as `Dodge`, `Dash away` and `Disengage`. A routine's blows all go
 *   to one target until that falls. The tactics choose the move and the rest of the turn.
 * - The worse half of the options drops out again and again. Where they all win, or all lose, 99% of
 *   the time, the hit points left decide.
 * - Where the state leaves places to the dice, an area's `targets` are those of one layout.
 * - A power that has yet to recharge is left out; with `phase: "action"`, the state says whether it has.
 * - A state with neither a `turn` nor everyone's initiative throws an `InputError`.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { options: [best] } = adviseFromHere([
 *   { name: "Knight", side: "player", hitPoints: 20, damage: "1d8+3" },
 *   { name: "Orc", side: "monster", hitPoints: 15, damage: "1d12+3", count: 2 },
 * ], {
 *   round: 2,
 *   turn: "Knight",
 *   combatants: [{ name: "Orc 2", hitPoints: 3 }],
 * }, { seed: 7, trials: 2000 });
 * assertEquals(best?.targets, ["Orc 2"]);
 * ```
 *
 * @param party The rows of both sides, as they were at the start.
 * @param state Where the fight stands, with whose turn it is. One that does not fit throws an `InputError`.
 * @param options The seed, how many battles to share among the options (6,000 by default), and how each side plays.
 * @returns Up to five options, or the reason that there are none.
 */
export function adviseFromHere(
  party: readonly PartyEntry[],
  state: FightState,
  options: SimulationOptions,
): Advice {
  const { seed, trials = DEFAULT_TRIALS } = options;
  const matchup = matchupFrom(party, state, options);
  checkNumber("trials", trials, TRIALS);
  const random = new Random(seed);
  const rehearsal = new Rehearsal(matchup.party, matchup.options, state);
  if (rehearsal.actor === null) return { actor: null, options: [], reason: "The fight is over." };
  const { name: actor } = rehearsal.actor;
  const candidates = state.phase === "end" ? [] : candidatesFor(matchup, state);
  if (candidates === null) {
    return { actor, options: [], reason: `${actor} cannot choose what to do on this turn.` };
  }
  const best = contest(rehearsal, candidates, SHOWN, trials, random)
    .map(({ entry, wins, battles }) => ({ ...entry.option, players: wilson(wins, battles) }));
  const reason = `${actor} has nothing left to do on this turn.`;
  return { actor, options: best, ...best.length === 0 && { reason } };
}

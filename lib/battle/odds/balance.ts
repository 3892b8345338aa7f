import { fault } from "../../core/problem.ts";
import { Random } from "../../dice/random.ts";
import { checkChoice, checkNumber, RANGES } from "../sheet/check_sheet.ts";
import { checkSides, headcount, mergeNeighbours } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { RuleSetName } from "../sheet/terms.ts";
import { type Caveats, caveatsOf } from "./caveats.ts";
import { type Estimate, wilson } from "./estimate.ts";
import { type Adjustment, ADJUSTMENTS, type Knob, knobFor } from "./knobs.ts";
import { matchupOf } from "./rules.ts";
import { Simulation } from "./simulation.ts";

/** What to aim for. */
export interface BalanceOptions extends FightOptions {
  /** The players' wished-for chance, between 0 and 1. */
  win: number;
  /** The same seed gives the same answer. */
  seed: number;
  /** `hp` by default. */
  adjust?: Adjustment;
}

/** The fight at one setting. */
export interface Setting {
  /** The toughest monster's hit points, the number of monsters, or the bonus to their damage. */
  value: number;
  /** The players' chance. */
  players: Estimate;
  /** The chance of a draw, which counts against the players. */
  draw: number;
  /** The battles behind those figures. */
  trials: number;
}

/** The answer of {@linkcode balance}. */
export interface Balance extends Caveats {
  /** The wish. */
  win: number;
  /** What was changed. */
  adjust: Adjustment;
  /** The seed used. */
  seed: number;
  /** The fight as it was given. */
  given: Setting;
  /** The nearest setting, measured on trials that had no part in choosing it. */
  best: Setting;
  /** Whether that is within three points of the wish, on enough trials to tell. */
  isNear: boolean;
  /** Up to two settings on either side, easiest first. */
  neighbours: Setting[];
  /** The whole fight at the best setting. */
  party: PartyEntry[];
}

interface Budget {
  /** The most trials for a setting in the search, and for the one that it finds. */
  searching: number;
  confirming: number;
  /** Huge or endless fights get fewer trials, so that the answer still comes in seconds. */
  turnsATrial: number;
}

const BUDGETS: Record<RuleSetName, Budget> = {
  simple: { searching: 30_000, confirming: 100_000, turnsATrial: 250 },
  full: { searching: 4_000, confirming: 20_000, turnsATrial: 60 },
};
const NEAR = 0.03;
/** A setting this many standard errors from the wish needs no more trials. */
const SURELY_OFF = 4;

/**
 * Finds the monsters' hit points, numbers or damage that bring the players' chance nearest a wish.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { best, isNear } = balance([
 *   { name: "Knight", side: "player", hitPoints: 20, initiativeModifier: 2, attackModifier: 3 },
 *   { name: "Ogre", side: "monster", hitPoints: 40, attackModifier: 2 },
 * ], { win: 0.45, seed: 7 });
 * assertEquals([best.value, isNear], [25, true]);
 * ```
 *
 * @param given The rows of both sides, before any change.
 * @param options The wished-for chance, the seed, what to adjust and the rules.
 * @returns The nearest setting, and the party at that setting.
 */
export function balance(given: readonly PartyEntry[], options: BalanceOptions): Balance {
  const { win, seed, adjust = "hp" } = options;
  if (!(win > 0 && win < 1)) throw fault("bad-value", `win: ${win} is not between 0 and 1`);
  checkChoice("adjust", adjust, ADJUSTMENTS);
  checkSides(given);
  for (const { count } of given) checkNumber("count", count, RANGES.count);
  const matchup = matchupOf(given, options);
  const { searching, confirming, turnsATrial } = BUDGETS[matchup.rules.name];
  const party = adjust === "count" ? mergeNeighbours(matchup.written) : matchup.written;
  const monsters = party.filter(({ side }) => side === "monster");
  const knob = knobFor(adjust, monsters, headcount(party) - headcount(monsters));
  const seeds = new Random(seed);
  const [searchSeed, freshSeed] = [seeds.next(), seeds.next()];

  function fightAt(value: number): PartyEntry[] {
    const turned = knob.turn(value).reverse();
    return party.map((row) => row.side === "monster" ? turned.pop()! : row)
      .filter(({ count }) => count !== 0);
  }

  function measure(value: number, seed: number, trials: number, wish?: number): Setting {
    const simulation = new Simulation(matchupOf(fightAt(value), matchup.options), seed, trials);
    const tally = simulation.emptyTally();
    for (const _ of simulation.run(tally)) {
      const { low, high } = wilson(tally.players, tally.battles, SURELY_OFF);
      const isDecided = wish !== undefined && (wish < low || wish > high);
      if (isDecided || tally.rounds * tally.falls.length > trials * turnsATrial) break;
    }
    return {
      value,
      players: wilson(tally.players, tally.battles),
      draw: tally.draw / tally.battles,
      trials: tally.battles,
    };
  }

  const bracket = search(
    knob,
    (value) => measure(value, searchSeed, searching, win).players.probability > win,
  );
  const miss = ({ players }: Setting): number => Math.abs(players.probability - win);
  // The given setting comes first, so that it stands when no other is better.
  const candidates = [...new Set([knob.given, ...bracket])].map((value) =>
    measure(value, searchSeed, searching)
  );
  const { value } = candidates.reduce((a, b) => miss(b) < miss(a) ? b : a);
  const best = measure(value, freshSeed, confirming);
  const neighbours = [value - 2, value - 1, value + 1, value + 2]
    .filter((other) => other >= knob.least && other <= knob.most)
    .map((other) => measure(other, freshSeed, searching));
  return {
    win,
    adjust,
    seed,
    given: candidates[0]!,
    best,
    isNear: miss(best) <= NEAR && best.players.high - best.players.low <= 2 * NEAR,
    neighbours,
    party: fightAt(value),
    ...caveatsOf(matchup),
  };
}

/** The settings on both sides of the wish, or the knob's end. It strides out, then halves back. */
function search({ least, most, given }: Knob, isTooEasy: (value: number) => boolean): number[] {
  const startsEasy = isTooEasy(given);
  let [near, far] = [given, given];
  for (let stride = startsEasy ? 1 : -1;; stride *= 2) {
    far = Math.min(most, Math.max(least, near + stride));
    if (far === near) return [near];
    if (isTooEasy(far) !== startsEasy) break;
    near = far;
  }
  while (Math.abs(far - near) > 1) {
    const middle = Math.floor((near + far) / 2);
    if (isTooEasy(middle) === startsEasy) near = middle;
    else far = middle;
  }
  return [near, far];
}

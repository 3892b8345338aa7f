import { counted } from "../../core/text.ts";
import { Random } from "../../dice/random.ts";
import { checkChoice, checkNumber, RANGES } from "../sheet/check_sheet.ts";
import { checkSides, headcount, mergeNeighbours } from "../sheet/party.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Tally } from "../sheet/tally.ts";
import type { RuleSetName } from "../sheet/terms.ts";
import { type Caveats, caveatsOf } from "./caveats.ts";
import {
  type Difficulty,
  difficultyOf,
  severityOf,
  type Verdict,
  verdictAt,
} from "./difficulty.ts";
import { type Estimate, wilson } from "./estimate.ts";
import { type Adjustment, ADJUSTMENTS, type Knob, knobFor } from "./knobs.ts";
import { checkRoom, hasRoom, matchupOf } from "./rules.ts";
import { type Sample, takeSample } from "./sample.ts";
import { finish, runBatch, type Search } from "./search.ts";
import { TRIALS } from "./simulation.ts";
import { excessOf, isAsGood, meets, missOf, seemsToMeet, type Wish, wishIn } from "./wish.ts";

/** What to aim for. */
export interface BalanceOptions extends FightOptions, Wish {
  /** The same seed gives the same answer. */
  seed: number;
  /** `hp` by default. */
  adjust?: Adjustment;
  /** The battles that confirm the answer; 100,000, or 20,000 under the full rules. */
  trials?: number;
}

/** The fight at one setting. */
export interface Setting {
  /** The toughest monster's hit points, the number of monsters, or the bonus to their damage. */
  value: number;
  /** The players' chance. */
  players: Estimate;
  /** The chance of a draw, which counts against the players. */
  draw: number;
  /** The chance that at least one player falls. */
  anyPlayerFalls: Estimate;
  /** The verdict. */
  verdict: Verdict;
  /** The battles behind those figures. */
  trials: number;
}

/** The answer of {@linkcode balance}. */
export interface Balance extends Caveats {
  /** What was asked for. */
  wish: Wish;
  /** The wished-for chance of the players; with another wish, their chance at the best setting. */
  win: number;
  /** What was changed. */
  adjust: Adjustment;
  /** The seed used. */
  seed: number;
  /** The fight as it was given. */
  given: Setting;
  /** The nearest setting, measured on trials that had no part in choosing it. */
  best: Setting;
  /** The last setting that there is, if the wish lies beyond it. `best` is then the fight as given. */
  furthest: Setting | null;
  /** Whether that has the wished-for verdict, or is within three points on enough trials to tell. */
  isNear: boolean;
  /** Whether it takes more than four times the monsters' hit points. */
  isExtreme: boolean;
  /** The verdict at the best setting. The books go by ratings, which hold only for `count`. */
  difficulty: Difficulty | null;
  /** Up to two settings on either side, easiest first. */
  neighbours: Setting[];
  /** The whole fight at the best setting. */
  party: PartyEntry[];
}

interface Budget {
  /** The most trials for a setting in the search, and for the one that it finds. */
  searching: number;
  confirming: number;
  turnsATrial: number;
}

const BUDGETS: Record<RuleSetName, Budget> = {
  simple: { searching: 30_000, confirming: 100_000, turnsATrial: 250 },
  full: { searching: 4_000, confirming: 20_000, turnsATrial: 60 },
};
const MOST_PLAUSIBLE = 4;
const UNRATED = { xp: null, book2014: null, book2024: null };

type Measured = readonly [value: number, tally: Tally];
type BalanceStage<Returned> = Search<Sample, Tally, Balance, Returned>;

/**
 * Finds the monsters' hit points, numbers or damage that bring the fight nearest a wish: the
 * players' chance, the chance that one of them falls, or a verdict.
 *
 * It searches with up to 30,000 trials a setting, or 4,000 under the full rules, scaled as `trials`
 * is. Huge or endless fights get fewer. Rows keep their order, and repeated rows of a monster in one
 * wave share its number. A bonus to damage is the `extraDamage` of a monster with `powers`, and
 * otherwise joins the first dice of each roll. It never goes so low that an attack could do no damage.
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
 * @param options The wish, the seed, what to adjust and the rules.
 * @returns The nearest setting, and the party at that setting.
 */
export function balance(given: readonly PartyEntry[], options: BalanceOptions): Balance {
  return finish(balanceSearch(given, options), takeSample);
}

export function* balanceSearch(
  given: readonly PartyEntry[],
  options: BalanceOptions,
): BalanceStage<Balance> {
  const { seed, adjust = "hp" } = options;
  const wish = wishIn(options);
  checkChoice("adjust", adjust, ADJUSTMENTS);
  checkNumber("trials", options.trials, TRIALS);
  checkSides(given);
  for (const { count } of given) checkNumber("count", count, RANGES.count);
  const matchup = matchupOf(given, options);
  checkRoom(given, matchup.options);
  const budget = BUDGETS[matchup.rules.name];
  const confirming = options.trials ?? budget.confirming;
  const searching = Math.ceil(budget.searching * confirming / budget.confirming);
  const party = adjust === "count" ? mergeNeighbours(matchup.written) : matchup.written;
  const monsters = party.filter(({ side }) => side === "monster");
  const knob = knobFor(adjust, monsters, headcount(party) - headcount(monsters));
  const seeds = new Random(seed);
  const [searchSeed, freshSeed] = [seeds.next(), seeds.next()];
  const seen: Measured[] = [];

  function fightAt(value: number): PartyEntry[] {
    const turned = knob.turn(value).reverse();
    return party.map((row) => row.side === "monster" ? turned.pop()! : row)
      .filter(({ count }) => count !== 0);
  }

  function fits(value: number): boolean {
    return adjust !== "count" || hasRoom(fightAt(value), matchup.options);
  }

  function answer(
    asGiven: Measured,
    best: Measured,
    neighbours: readonly Measured[] = [],
    furthest?: Measured,
  ): Balance {
    const [value, tally] = best;
    const party = fightAt(value);
    const difficulty = difficultyOf(party, tally, matchup.options);
    const isRated = adjust === "count" || value === knob.given;
    return {
      wish,
      win: wish.win ?? tally.players / tally.battles,
      adjust,
      seed,
      given: settingOf(asGiven),
      best: settingOf(best),
      furthest: furthest && !meets(wish, tally) ? settingOf(furthest) : null,
      isNear: meets(wish, tally),
      isExtreme: adjust === "hp" && value > MOST_PLAUSIBLE * knob.given,
      difficulty: matchup.rules.name === "simple"
        ? null
        : { ...difficulty, ...!isRated && UNRATED },
      neighbours: neighbours.map(settingOf),
      party,
      // The ground may have grown with the monsters' numbers.
      ...caveatsOf(matchup.rules.name === "full" ? matchupOf(party, matchup.options) : matchup),
    };
  }

  function* measure(
    values: readonly number[],
    sample: (value: number) => Pick<Sample, "seed" | "trials" | "wish">,
  ): BalanceStage<Measured[]> {
    const keep = (tally: Tally, at: number): Measured => {
      const measured = [values[at]!, tally] as const;
      seen.push(measured);
      return measured;
    };
    const { options } = matchup;
    const { turnsATrial } = budget;
    const tasks = values.map((value): Sample => (
      { kind: "fight", party: fightAt(value), options, turnsATrial, ...sample(value) }
    ));
    const doing = `${counted(seen.length, "setting")} tried`;
    return yield* runBatch(tasks, doing, keep, () => answer(seen[0]!, nearestTo(wish, seen)));
  }

  const searchSample = { seed: searchSeed, trials: searching };
  const found = yield* search(knob, function* (value): BalanceStage<boolean> {
    if (!fits(value)) return false;
    const [measured] = yield* measure([value], () => ({ ...searchSample, wish }));
    return excessOf(wish, measured![1]) < 0;
  });
  const bracket = found.filter(fits);
  // The given setting comes first, so that it stands when no other is better.
  const candidates = yield* measure([...new Set([knob.given, ...bracket])], () => searchSample);
  const [asGiven, nearest] = [candidates[0]!, nearestTo(wish, candidates)];
  const end = bracket.length === 1 ? candidates.at(-1) : undefined;
  const isOutOfReach = end !== undefined && !seemsToMeet(wish, nearest[1]);

  /** Past some setting more makes no difference, as when every blow already fells a hero. */
  function* leastChange([last, best]: Measured): BalanceStage<number> {
    if (isAsGood(wish, asGiven[1], best)) return knob.given;
    const goesUp = last > knob.given;
    const edge = yield* search(knob, function* (value): BalanceStage<boolean> {
      if (!fits(value)) return false;
      const [measured] = yield* measure([value], () => searchSample);
      return isAsGood(wish, measured![1], best) !== goesUp;
    });
    return edge.at(-1)!;
  }

  function confirm(value: number, seed: number): BalanceStage<Measured[]> {
    const around = [value - 2, value - 1, value + 1, value + 2]
      .filter((other) => other >= knob.least && other <= knob.most && fits(other));
    return measure(
      [value, ...around],
      (it) => ({ seed, trials: it === value ? confirming : searching }),
    );
  }

  /** The search may be off by one, so a neighbouring setting that fits better is confirmed too. */
  function* confirmed(value: number): BalanceStage<Measured[]> {
    const first = yield* confirm(value, freshSeed);
    const [other, tally] = nearestTo(wish, first);
    if (isOutOfReach || seemsToMeet(wish, first[0]![1]) || !seemsToMeet(wish, tally)) return first;
    const second = yield* confirm(other, seeds.next());
    return seemsToMeet(wish, second[0]![1]) ? second : first;
  }

  const value = isOutOfReach ? knob.given : end ? yield* leastChange(nearest) : nearest[0];
  const [best, ...neighbours] = yield* confirmed(value);
  const [furthest] = isOutOfReach && end[0] !== value
    ? yield* measure([end[0]], () => ({ seed: freshSeed, trials: confirming }))
    : [best];
  return answer(asGiven, best!, neighbours, isOutOfReach ? furthest : undefined);
}

function nearestTo(wish: Wish, settings: readonly Measured[]): Measured {
  return settings.reduce((a, b) => missOf(wish, b[1]) < missOf(wish, a[1]) ? b : a);
}

function settingOf([value, tally]: Measured): Setting {
  return {
    value,
    players: wilson(tally.players, tally.battles),
    draw: tally.draw / tally.battles,
    anyPlayerFalls: wilson(tally.anyPlayerFalls, tally.battles),
    verdict: verdictAt(severityOf(tally)),
    trials: tally.battles,
  };
}

/** The settings on both sides of the wish, or the knob's end. It strides out, then halves back. */
function* search(
  { least, most, given }: Knob,
  isTooEasy: (value: number) => BalanceStage<boolean>,
): BalanceStage<number[]> {
  const startsEasy = yield* isTooEasy(given);
  let [near, far] = [given, given];
  for (let stride = startsEasy ? 1 : -1;; stride *= 2) {
    far = Math.min(most, Math.max(least, near + stride));
    if (far === near) return [near];
    if ((yield* isTooEasy(far)) !== startsEasy) break;
    near = far;
  }
  while (Math.abs(far - near) > 1) {
    const middle = Math.floor((near + far) / 2);
    if ((yield* isTooEasy(middle)) === startsEasy) near = middle;
    else far = middle;
  }
  return [near, far];
}

/** Searches a bestiary for fights of a wished-for difficulty, by playing them. */
import { fault } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { Random } from "../../dice/random.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { surprisedIn } from "../sheet/surprise.ts";
import type { Tally } from "../sheet/tally.ts";
import type { Caveats } from "./caveats.ts";
import {
  type Difficulty,
  difficultyOf,
  severityFor,
  severityOf,
  type Verdict,
  VERDICTS,
} from "./difficulty.ts";
import { type Encounter, type Formation, FORMATIONS, Recruiter } from "./encounters.ts";
import { chancesOf, type StyleOdds } from "./odds.ts";
import { caveatsOfFights, fullOptions, playersAmong, writtenAlone } from "./prep.ts";
import { hasRoom } from "./rules.ts";
import { type Sample, takeSample } from "./sample.ts";
import { finish, runBatch, type Search } from "./search.ts";
import { TRIALS } from "./simulation.ts";
import { missOf, type Wish } from "./wish.ts";

/** What to look for. */
export interface SuggestOptions extends FightOptions {
  /** How hard the fights should be for this party. */
  difficulty: Verdict;
  /** The same seed gives the same suggestions. */
  seed: number;
  /** Only monsters of this type, such as `undead`. */
  type?: string;
  /** Monsters that every fight has. */
  with?: readonly PartyEntry[];
  /** How many fights, up to 50; 5 by default. */
  count?: number;
  /** The fresh battles that confirm each; 1,000 by default. */
  trials?: number;
}

/** One fight, with figures from battles that had no part in finding it. */
export interface Suggestion extends StyleOdds {
  /** The monsters, as `parseEncounter` and `--vs` read them. */
  vs: string;
  /** How they are drawn up. */
  formation: Formation;
  /** By playing it and by the books. */
  difficulty: Difficulty;
  /** The battles behind those figures. */
  trials: number;
}

/** The answer of {@linkcode suggest}. */
export interface Suggestions extends Caveats {
  /** The seed used. */
  seed: number;
  /** Fewer than were asked for, if no more could be confirmed. */
  suggestions: Suggestion[];
  /** With no suggestion, the fight that came nearest; otherwise `null`. */
  nearest: Suggestion | null;
}

interface Tried extends Encounter {
  tally: Tally;
}

export const COUNTS = [1, 50] as const;
/** A fight gets more trials for as long as it seems to fit. */
const GLANCE = 60, LOOK = 250, CONFIRMATION = 1000;
/** How many standard errors count as doubt at each: the first keeps the doubtful, and the rest do not. */
const MAY_FIT = 0.5, FITS = 0.5, SURELY_FITS = 1.5;
const TURNS_A_TRIAL = 150;
const DRAWS_A_ROUND = 24;
const LEAST_ROUNDS = 10;
/** The first round spans every weight, from a few rats to several ancient dragons. */
const LIGHTEST = 20, HEAVIEST = 1_000_000;

/**
 * Finds varied fights of one difficulty for a party, under the full rules. It narrows the bestiary
 * by cheap trials and confirms on fresh ones. It skips rough monsters and those with no rating.
 * A fight is played up to 60 times, a promising one 250 times, and it is kept only if its verdict
 * then holds with a margin of 1.5 standard errors. A horde has up to twelve.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const knight = { name: "Knight", side: "player", hitPoints: 50, attackModifier: 3 } as const;
 * const wolf = { name: "Wolf", side: "monster", hitPoints: 11, challenge: "1/4" } as const;
 * const { suggestions } = suggest([knight], [wolf], { difficulty: "dire", count: 1, seed: 7 });
 * assertEquals(suggestions[0]!.difficulty.simulated, "dire");
 * ```
 *
 * @param party The players.
 * @param bestiary The monsters to choose from.
 * @param options The difficulty, the seed, and what the fights must be like.
 * @returns The fights, or else the one that came nearest.
 */
export function suggest(
  party: readonly PartyEntry[],
  bestiary: readonly PartyEntry[],
  options: SuggestOptions,
): Suggestions {
  return finish(suggestSearch(party, bestiary, options), takeSample);
}

export function* suggestSearch(
  rows: readonly PartyEntry[],
  bestiary: readonly PartyEntry[],
  wish: SuggestOptions,
): Search<Sample, Tally, Suggestions> {
  const { difficulty, seed, count = 5, trials = CONFIRMATION, with: given = [] } = wish;
  if (difficulty === undefined) throw fault("missing-value", "difficulty: a value is needed");
  checkChoice("difficulty", difficulty, VERDICTS);
  checkNumber("count", count, COUNTS);
  checkNumber("trials", trials, TRIALS);
  const options = fullOptions(wish);
  const party = writtenAlone(playersAmong(rows), options);
  surprisedIn([...party, ...given], options.surprise);
  const random = new Random(seed);
  const recruiter = new Recruiter(bestiary, wish.type, given, random);
  const tried = new Map<string, Tried>();
  const found: Tried[] = [];

  const byMiss = (a: Tried, b: Tried): number =>
    missOf({ difficulty }, a.tally) - missOf({ difficulty }, b.tally);

  function answer(): Suggestions {
    const [nearest] = found.length > 0 ? [] : [...tried.values()].sort(byMiss);
    const shown = (nearest ? [nearest] : found).map(({ monsters }) => monsters);
    const inOrder = found.toSorted((a, b) => rankOf(a) - rankOf(b));
    return {
      seed,
      suggestions: inOrder.map((fight) => suggestionOf(party, fight, options)),
      nearest: nearest ? suggestionOf(party, nearest, options) : null,
      ...caveatsOfFights(party, shown, options),
    };
  }

  function* play(
    encounters: readonly Encounter[],
    trials: number,
    wish?: Wish,
  ): Search<Sample, Tally, Suggestions, Tried[]> {
    const keep = (tally: Tally, at: number): Tried => {
      const fight = { ...encounters[at]!, tally };
      tried.set(fight.vs, fight);
      return fight;
    };
    const tasks = encounters.map(({ monsters }): Sample => ({
      kind: "fight",
      party: [...party, ...monsters],
      options,
      seed: random.next(),
      trials,
      turnsATrial: TURNS_A_TRIAL,
      wish,
    }));
    const doing = `${counted(tried.size, "fight")} tried, ${found.length} of ${count} found`;
    return yield* runBatch(tasks, doing, keep, answer);
  }

  const place = VERDICTS.indexOf(difficulty);
  const fits = (z: number) => ({ tally }: Tried): boolean =>
    severityOf(tally, -z) >= place && severityOf(tally, z) < place + 1;
  const rounds = LEAST_ROUNDS + count;
  let hopeful: Tried[] = [];
  for (let round = 0; round < rounds && found.length < count; round++) {
    const spent = new Set(found.flatMap(({ monsters }) => monsters.map(({ name }) => name)));
    const drawn = Array.from({ length: DRAWS_A_ROUND }, (_, at) => {
      const formation = FORMATIONS[at % FORMATIONS.length]!;
      const weight = round === 0
        ? LIGHTEST * (HEAVIEST / LIGHTEST) ** (at / (DRAWS_A_ROUND - 1))
        : weightFor(severityFor(difficulty), formation, [...tried.values()]) *
          1.1 ** (random.below(7) - 3);
      return recruiter.draw(formation, weight, spent) ?? [];
    }).flat().filter(({ monsters }) => hasRoom([...party, ...monsters], options));
    hopeful.push(...(yield* play(drawn, GLANCE, { difficulty })).filter(fits(-MAY_FIT)));
    hopeful.sort(byMiss);
    for (;;) {
      // At first it holds out for variety, and later takes what there is.
      const picked = pickVaried(hopeful, found, count, round < LEAST_ROUNDS / 2, given);
      if (picked.length === 0) break;
      hopeful = hopeful.filter((fight) => !picked.includes(fight));
      const fitting = (yield* play(picked, LOOK)).filter(fits(FITS));
      found.push(...(yield* play(fitting, trials)).filter(fits(SURELY_FITS)));
    }
  }
  return answer();
}

/** The weight that best parts the fights that were too easy from those that were too hard. */
function weightFor(severity: number, formation: Formation, tried: readonly Tried[]): number {
  const sorted = tried.toSorted((a, b) => a.weight - b.weight);
  const parting = { at: 0, score: 0 };
  let score = 0;
  sorted.forEach((fight, at) => {
    const vote = fight.formation === formation ? 4 : 1;
    score += severityOf(fight.tally) < severity ? vote : -vote;
    if (score > parting.score) Object.assign(parting, { at: at + 1, score });
  });
  const [below, above] = [sorted[parting.at - 1]?.weight, sorted[parting.at]?.weight];
  return Math.sqrt((below ?? (above ?? LIGHTEST) / 2) * (above ?? (below ?? LIGHTEST) * 2));
}

/** Enough to make up `count`: the rarest formations first, and if `isStrict`, no monster twice. */
function pickVaried(
  fitting: readonly Tried[],
  found: readonly Tried[],
  count: number,
  isStrict: boolean,
  given: readonly PartyEntry[],
): Tried[] {
  const chosen = [...found];
  const namesIn = ({ monsters }: Tried): string[] =>
    monsters.slice(given.length).map(({ name }) => name);
  const alike = (fight: Tried): number =>
    chosen.filter(({ formation }) => formation === fight.formation).length;
  const repeats = (fight: Tried): number =>
    chosen.flatMap(namesIn).filter((name) => namesIn(fight).includes(name)).length;
  while (chosen.length < count) {
    const [next] = fitting.filter((fight) => !chosen.includes(fight))
      .sort((a, b) => repeats(a) - repeats(b) || alike(a) - alike(b));
    if (!next || (isStrict && (repeats(next) > 0 || alike(next) >= count / 3))) break;
    chosen.push(next);
  }
  return chosen.slice(found.length);
}

function rankOf({ formation }: Tried): number {
  return FORMATIONS.indexOf(formation);
}

function suggestionOf(
  party: readonly PartyEntry[],
  fight: Tried,
  options: FightOptions,
): Suggestion {
  const { vs, formation, monsters, tally } = fight;
  const difficulty = difficultyOf([...party, ...monsters], tally, options);
  return { vs, formation, ...chancesOf(tally), difficulty, trials: tally.battles };
}

/** Whether a party lasts the day. */
import { compact } from "../../core/compact.ts";
import { fault } from "../../core/problem.ts";
import { figure, listed } from "../../core/text.ts";
import { ONE_FIGHT } from "../full/caveats.ts";
import { withLairGaps } from "../full/compile/encounter.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import { checkSides, isHero } from "../sheet/party.ts";
import {
  type DayStep,
  describeEncounter,
  fightOf,
  fightsOf,
  isRest,
  MOST_STEPS,
  type PlannedFight,
  type Rest,
  RESTS,
} from "../sheet/plan.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { slotPoolsOf } from "../sheet/spellcasting.ts";
import { sumOver } from "./books.ts";
import { type Caveats, caveatsOf } from "./caveats.ts";
import { type Days, daysABlock, emptyStepTally, liveDays, type StepTally } from "./days.ts";
import type { Estimate } from "./estimate.ts";
import { chancesOf } from "./odds.ts";
import {
  caveatsOfFights,
  fullOptions,
  optionsByFight,
  playersAmong,
  writtenAlone,
} from "./prep.ts";
import { checkRoom, matchupOf } from "./rules.ts";
import { finish, runBatch, type Search } from "./search.ts";
import type { SimulationOptions } from "./simulate.ts";
import { TRIALS } from "./simulation.ts";
import type { Standing } from "./standing.ts";

/** What the heroes have after a step, as mean shares over the days that came to it. */
export interface Supplies {
  /** Of their hit points, before any healing. */
  hitPointsLeft: number;
  /** Of their spell slots; `null` if they have none. */
  slotsLeft: number | null;
}

/** One fight of a day. Its chances are over all days, those that ended earlier too. */
export interface DayFight extends Supplies {
  /** The monsters, as `parseEncounter` and `--vs` read them. */
  vs: string;
  /** The players win it, having won all before. */
  players: Estimate;
  /** At least one player falls in it. */
  anyPlayerFalls: Estimate;
  /** At least one player dies in it. */
  anyPlayerDies: Estimate;
}

/** One rest of a day. */
export interface DayRest extends Supplies {
  /** Which kind it is. */
  rest: Rest;
  /** How many fights come before it. */
  afterFight: number;
}

/** The answer of {@linkcode simulateDay}. */
export interface Day extends Caveats {
  /** The days behind the figures. */
  trials: number;
  /** The seed used. */
  seed: number;
  /** The players win every fight. */
  survives: Estimate;
  /** In the plan's order. */
  fights: DayFight[];
  /** In the plan's order. */
  rests: DayRest[];
}

const DEFAULT_DAYS = 20_000;
const BLOCKS_A_TASK = 16;
const TASKS_A_BATCH = 256;
const PACING = "The heroes share out their resources among the fights before the next rest, and " +
  "stop holding back once one of them falls or they have lost half their hit points.";

/**
 * Plays a day of fights and rests many times, under the full rules. Wounds, deaths and spent
 * resources carry from fight to fight.
 *
 * ```ts
 * import { assert } from "@std/assert";
 *
 * const knight = { name: "Knight", side: "player", hitPoints: 30, attackModifier: 3 } as const;
 * const ogre = [{ name: "Ogre", side: "monster", hitPoints: 20 }] as const;
 * const { fights } = simulateDay([knight], [ogre, ogre], { seed: 7, trials: 500 });
 * assert(fights[1]!.players.probability < fights[0]!.players.probability);
 * ```
 *
 * @param party The players.
 * @param plan Each fight's monsters, and the rests between; see `parsePlan`.
 * @param options The seed, how many days to play (20,000 by default), and how monsters play.
 * @returns The chance of lasting the day, and how each step goes.
 */
export function simulateDay(
  party: readonly PartyEntry[],
  plan: readonly DayStep[],
  options: SimulationOptions,
): Day {
  return finish(daySearch(party, plan, options), liveDays);
}

export function* daySearch(
  rows: readonly PartyEntry[],
  plan: readonly DayStep[],
  { seed, trials = DEFAULT_DAYS, ...given }: SimulationOptions,
  standing?: Standing,
): Search<Days, StepTally[], Day> {
  const options = fullOptions(given);
  const party = writtenAlone(playersAmong(rows), options);
  checkNumber("trials", trials, TRIALS);
  checkPlan(party, plan);
  const fights = fightsOf(plan);
  optionsByFight(party, fights, options)
    .forEach((own, at) => checkRoom([...party, ...fights[at]!.monsters], own));
  const summarise = summariser(party, plan, { ...options, seed });
  const blockSize = daysABlock(party, plan);
  const taskSize = BLOCKS_A_TASK * blockSize;
  const totals = plan.map(emptyStepTally);
  const keep = (part: readonly StepTally[]): void =>
    totals.forEach((total, at) => {
      for (const key of Object.keys(total) as (keyof StepTally)[]) total[key] += part[at]![key];
    });
  for (let done = 0; done < trials;) {
    const tasks: Days[] = [];
    for (; done < trials && tasks.length < TASKS_A_BATCH; done += taskSize) {
      const stretch = { firstBlock: done / blockSize, trials: Math.min(taskSize, trials - done) };
      tasks.push({ kind: "days", party, plan, options, standing, seed, ...stretch });
    }
    yield* runBatch(tasks, `Playing ${figure(trials)} days`, keep, () => summarise(totals));
  }
  return summarise(totals);
}

function checkPlan(party: readonly PartyEntry[], plan: readonly DayStep[]): void {
  if (plan.every(isRest)) throw fault("missing-value", "the plan has no fight");
  checkNumber("steps", plan.length, [1, MOST_STEPS]);
  for (const step of plan) {
    if (isRest(step)) checkChoice("rest", step, RESTS);
  }
  for (const { monsters } of fightsOf(plan)) {
    if (!monsters?.every(({ side }) => side === "monster")) {
      throw fault("bad-value", "a fight of the plan holds only monsters");
    }
    checkSides([...party, ...monsters]);
  }
}

/** What the fights' own options change in the day's assumptions. Making a matchup checks them. */
function differencesOf(
  party: readonly PartyEntry[],
  fights: readonly PlannedFight[],
  options: SimulationOptions,
): string[] {
  const own = optionsByFight(party, fights, options);
  const common = optionsByFight(party, fights.map(({ monsters }) => ({ monsters })), options);
  return fights.flatMap(({ monsters }, at) => {
    const linesOf = (settings: FightOptions): string[] =>
      caveatsOf(matchupOf([...party, ...monsters], settings)).assumptions;
    if (Object.keys(compact(fights[at]!)).length === 1) return [];
    const usual = linesOf(common[at]!);
    const changed = linesOf(own[at]!).filter((line) => !usual.includes(line));
    return changed.length > 0 ? `Fight ${at + 1} differs. ${changed.join(" ")}` : [];
  });
}

function summariser(
  party: readonly PartyEntry[],
  plan: readonly DayStep[],
  options: SimulationOptions,
): (tallies: readonly StepTally[]) => Day {
  const heroes = party.filter(isHero);
  const hitPoints = sumOver(heroes, (row) => row.hitPoints);
  const slots = sumOver(
    heroes,
    (row) =>
      Object.values(slotPoolsOf(row.spellcasting)).reduce((sum, { uses = 1 }) => sum + uses, 0),
  );
  const foes = fightsOf(plan).map((fight) => fight.monsters.map((it) => withLairGaps(it, fight)));
  const caveats = caveatsOfFights(party, foes, options);
  caveats.assumptions.push(...differencesOf(party, fightsOf(plan), options));
  const { skill = "typical" } = options;
  caveats.assumptions = caveats.assumptions.flatMap((line) =>
    line !== ONE_FIGHT[skill]
      ? line
      : skill === "typical"
      ? PACING
      : [`The heroes are ${skill}.`, PACING]
  );
  const diceless = party.filter(({ hitDie, level }) => !hitDie || !level).map(({ name }) => name);
  if (diceless.length > 0 && plan.includes("short rest")) {
    const names = listed(diceless, "and", 8);
    caveats.warnings.push(`no level or hit_die, so a short rest heals nothing: ${names}`);
  }

  return (tallies) => {
    const trials = tallies[0]!.reached;
    const [fights, rests]: [DayFight[], DayRest[]] = [[], []];
    plan.forEach((step, at) => {
      const { reached, won, ...sums } = tallies[at]!;
      const supplies = {
        hitPointsLeft: sums.hitPointsLeft / (hitPoints * reached || 1),
        slotsLeft: slots === 0 ? null : sums.slotsLeft / (slots * reached || 1),
      };
      if (isRest(step)) return rests.push({ rest: step, afterFight: fights.length, ...supplies });
      const chances = chancesOf({ ...sums, battles: trials, players: won });
      fights.push({ vs: describeEncounter(fightOf(step).monsters), ...chances, ...supplies });
    });
    const survives = fights.at(-1)!.players;
    return { trials, seed: options.seed, survives, fights, rests, ...caveats };
  };
}

/** Lives through an adventuring day again and again. */
import { Random } from "../../dice/random.ts";
import { ailmentsOf } from "../full/ailments.ts";
import { Carryover, type Pace } from "../full/carry.ts";
import { FullEngine } from "../full/engine.ts";
import type { NamedEffect } from "../full/state/parts.ts";
import { headcount } from "../sheet/party.ts";
import { type DayStep, fightOf, fightsOf, isRest, type Rest } from "../sheet/plan.ts";
import type { FightOptions } from "../sheet/rule_set.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import { weightOf } from "./books.ts";
import { Camp } from "./camp.ts";
import { optionsByFight } from "./prep.ts";
import { matchupOf } from "./rules.ts";
import { blockSizeFor } from "./simulation.ts";
import { ailmentsIn, type Standing } from "./standing.ts";

/** A stretch of the days. Its blocks have the dice that a simulation of the first fight has. */
export interface Days {
  kind: "days";
  party: readonly PartyEntry[];
  plan: readonly DayStep[];
  options: FightOptions;
  /** By default, the party starts fresh. */
  standing?: Standing;
  seed: number;
  firstBlock: number;
  trials: number;
}

const NO_DAYS = {
  reached: 0,
  won: 0,
  anyPlayerFalls: 0,
  anyPlayerDies: 0,
  hitPointsLeft: 0,
  slotsLeft: 0,
};

/** Sums over the days that came to one step. */
export type StepTally = typeof NO_DAYS;

interface Stage {
  engine: FullEngine;
  carryover: Carryover;
}

export function emptyStepTally(): StepTally {
  return { ...NO_DAYS };
}

export function daysABlock(party: readonly PartyEntry[], plan: readonly DayStep[]): number {
  return blockSizeFor("full", headcount([...party, ...fightsOf(plan)[0]!.monsters]));
}

export function liveDays(days: Days): StepTally[] {
  const { party, plan, options, standing = [], seed, firstBlock, trials } = days;
  const fights = fightsOf(plan);
  const settings = optionsByFight(party, fights, options);
  let ailments: readonly NamedEffect[] = ailmentsIn(standing, options.edition ?? 2014)
    .map(({ step }) => step);
  const engineFor = (nth: number): FullEngine => {
    const matchup = matchupOf([...party, ...fights[nth]!.monsters], settings[nth]!);
    return new FullEngine(matchup.party, {
      ...matchup.options,
      ailments,
      chance: new Random(seed),
    });
  };
  const camp = new Camp(engineFor(0).fight, standing);
  const stages = plan.map((step, at): Stage | Rest => {
    if (isRest(step)) return step;
    const engine = engineFor(fightsOf(plan.slice(0, at)).length);
    ailments = ailmentsOf(engine.fight);
    const carryover = new Carryover(engine.fight, camp.party, camp.ailments, paceAt(plan, at));
    return { engine, carryover };
  });
  const tallies = plan.map(emptyStepTally);
  const blockSize = daysABlock(party, plan);
  for (let block = 0; block * blockSize < trials; block++) {
    const chance = new Random(seed, firstBlock + block + 1);
    for (let left = Math.min(blockSize, trials - block * blockSize); left > 0; left--) {
      liveDay(stages, camp, chance, tallies);
    }
  }
  return tallies;
}

function liveDay(
  stages: readonly (Stage | Rest)[],
  camp: Camp,
  chance: Random,
  tallies: readonly StepTally[],
): void {
  camp.setOut();
  for (const [at, stage] of stages.entries()) {
    const tally = tallies[at]!;
    let isWon = true;
    if (stage === "short rest") camp.shortRest(chance);
    else if (stage === "long rest") camp.longRest();
    else {
      const { engine, carryover } = stage;
      camp.tend(chance);
      engine.restart(chance);
      isWon = engine.fightAfresh(carryover) === "players";
      carryover.afterFight();
      tally.anyPlayerFalls += Number(carryover.anyFell);
      tally.anyPlayerDies += Number(carryover.anyDied);
    }
    tally.reached++;
    tally.hitPointsLeft += camp.hitPointsLeft();
    tally.slotsLeft += camp.slotsLeft();
    if (!isWon) return;
    tally.won++;
    if (typeof stage !== "string" && at + 1 < stages.length) camp.regroup(chance);
  }
}

/** The fight's share, by weight, of the fights to come before each kind of rest. */
function paceAt(plan: readonly DayStep[], at: number): Pace {
  const shareBefore = (isEnd: (step: DayStep) => boolean): number => {
    const end = plan.findIndex((step, later) => later > at && isEnd(step));
    const weights = plan.slice(at, end < 0 ? undefined : end)
      .flatMap((step) => isRest(step) ? [] : weightOf(fightOf(step).monsters));
    // Without ratings, all weigh the same.
    return weights[0]! / weights.reduce((sum, weight) => sum + weight) || 1 / weights.length;
  };
  return {
    "short rest": shareBefore(isRest),
    "long rest": shareBefore((step) => step === "long rest"),
  };
}

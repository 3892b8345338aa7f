/** A worker's share of the odds. The blocks are the terminal's, so a seed gives its figures. */
import type { Outcomes } from "../../../../lib/battle/odds/difficulty.ts";
import type { Odds } from "../../../../lib/battle/odds/odds.ts";
import { matchupOf } from "../../../../lib/battle/odds/rules.ts";
import type { SimulationOptions } from "../../../../lib/battle/odds/simulate.ts";
import { Study } from "../../../../lib/battle/odds/study.ts";
import { type Suspect, suspectsIn, tallyWithout } from "../../../../lib/battle/odds/swings.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import type { Tally } from "../../../../lib/battle/sheet/tally.ts";
import { type OnTallies, workOn } from "../../pool/share.ts";
import { keepingLast } from "./cache.ts";

export { perform } from "../../pool/perform.ts";
export { typicalBattle } from "./replay.ts";

export interface Question {
  party: readonly PartyEntry[];
  options: SimulationOptions;
}

const matchupFor = keepingLast(({ party, options }: Question) => matchupOf(party, options));
const studyOf = keepingLast((question: Question) =>
  new Study(matchupFor(question), question.options.seed, question.options.trials)
);

export function runBlocks(asked: Question, blocks: number[], handIn: OnTallies): Promise<number> {
  return workOn(studyOf(asked), blocks, handIn);
}

export function summarise(question: Question, tallies: readonly Tally[]): Odds {
  return studyOf(question).summarise(tallies);
}

export function suspects(question: Question): Suspect[] {
  return suspectsIn(matchupFor(question));
}

export function outcomesWithout(
  question: Question,
  suspect: Suspect | null,
  seed: number,
  trials: number,
): Outcomes {
  const { battles, players, anyPlayerFalls } = tallyWithout(
    matchupFor(question),
    suspect,
    seed,
    trials,
  );
  return { battles, players, anyPlayerFalls };
}

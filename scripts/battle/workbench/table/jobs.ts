/** A worker's share of the odds from here, and of the advice. */
import { type Advice, adviseFromHere } from "../../../../lib/battle/odds/advice.ts";
import { Study } from "../../../../lib/battle/odds/study.ts";
import { outlookOf } from "../../../../lib/battle/table/outlook.ts";
import { chanceAt } from "../../../../lib/battle/table/remedies.ts";
import type { Situation } from "../../../../lib/battle/table/scene.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { type OnTallies, workOn } from "../../pool/share.ts";
import { keepingLast } from "../jobs/cache.ts";

/** One seed for every state, so that undo brings the same figures back. */
const SEED = 1;
const TRIALS = 10_000;

const ADVICE_TRIALS = 2000;

const studyOf = keepingLast((now: Situation) => new Study(outlookOf(now), SEED, TRIALS, []));

export { remedyAmong, waysOf } from "../../../../lib/battle/table/remedies.ts";
export const chanceAsPlanned: (table: Table) => number = keepingLast(chanceAt);

export function advise({ party, state, options }: Situation): Advice {
  return adviseFromHere(party, state, { ...options, seed: SEED, trials: ADVICE_TRIALS });
}

export function runBlocks(now: Situation, blocks: number[], handIn: OnTallies): Promise<number> {
  return workOn(studyOf(now), blocks, handIn);
}

/** Shares a fight's blocks among the crew, and reports as the estimate sharpens. */
import type { Odds } from "../../../../lib/battle/odds/odds.ts";
import { merge, type Tally } from "../../../../lib/battle/sheet/tally.ts";
import type * as Simulating from "../jobs/simulating.ts";
import { crew, desk } from "../kit/pool.ts";

const MODULE = new URL("../jobs/simulating.ts", import.meta.url);
export const simulating = crew.jobsOf<typeof Simulating>(MODULE);
const summing = desk.jobsOf<typeof Simulating>(MODULE);

const FIRST_TRIALS = 2000;
/** A huge fight shows what there is after this long, and stops after that long. */
const FIRST_MS = 1500, LONGEST_MS = 60_000;
const REPORT_MS = 300;
/** A worker's share grows until it takes this long, so that an edit never waits for it. */
const SHARE_MS = 40;

export async function findOdds(
  question: Simulating.Question,
  signal: AbortSignal,
  show: (odds: Odds) => void,
): Promise<Odds> {
  const began = performance.now();
  let totals: Tally[] | undefined;
  let [next, isClaimed, reportAt] = [0, false, 0];
  const summarise = (): Promise<Odds> => summing(signal).summarise(question, totals!);

  const work = async (): Promise<void> => {
    for (let share = 2; !isClaimed;) {
      const [first, sent] = [next, performance.now()];
      next += share;
      const { tallies, isLast } = await simulating(signal).runBlocks(question, first, share);
      if (totals) tallies.forEach((tally, at) => merge(totals![at]!, tally));
      else totals = tallies;
      const now = performance.now();
      share = now - sent < SHARE_MS ? share * 2 : Math.ceil(share * 0.75);
      isClaimed ||= isLast || now - began > LONGEST_MS;
      const isWorthShowing = totals[0]!.battles >= (now - began > FIRST_MS ? 1 : FIRST_TRIALS);
      if (isWorthShowing && now >= reportAt && !isClaimed) {
        reportAt = now + REPORT_MS;
        // The last summary is asked for later, and reports any failure.
        summarise().then(show, () => {});
      }
    }
  };
  await Promise.all(Array.from({ length: crew.size }, work));
  return summarise();
}

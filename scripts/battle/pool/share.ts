/** One thread's share of a simulation. The main thread and the workers all run this. */
import type { SimulationOptions } from "../../../lib/battle/odds/simulate.ts";
import type { Study } from "../../../lib/battle/odds/study.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import type { Tally } from "../../../lib/battle/sheet/tally.ts";

export interface Job {
  party: readonly PartyEntry[];
  options: SimulationOptions;
  /** Shared by all threads: the next block that nobody has claimed. */
  nextBlock: BigInt64Array;
}

/** How long a thread works before it hands in its tallies. */
const SLICE_MS = 100;

export function claimBlock({ nextBlock }: Job): number {
  return Number(Atomics.add(nextBlock, 0, 1n));
}

/** Runs block `first` and all that it can claim, and yields tallies after each slice of time. */
export function* workOn(study: Study, job: Job, first: number): Generator<Tally[]> {
  const tallies = study.emptyTallies();
  const handIn = (): Tally[] =>
    study.emptyTallies().map((empty, at) => {
      const full = { ...tallies[at]! };
      Object.assign(tallies[at]!, empty);
      return full;
    });
  const claimed = [first];
  let sliceEnd = performance.now() + SLICE_MS;
  for (const _ of study.run(tallies, () => claimed.pop() ?? claimBlock(job))) {
    if (performance.now() < sliceEnd) continue;
    yield handIn();
    sliceEnd = performance.now() + SLICE_MS;
  }
  yield handIn();
}

/** Shares seeded work among threads. Which thread does which part changes no figure. */
import type { Study } from "../../../lib/battle/odds/study.ts";
import { merge, type Tally } from "../../../lib/battle/sheet/tally.ts";

export type OnTallies = (tallies: Tally[]) => void;
/** Runs {@linkcode workOn} on some thread. */
export type BlockRunner = (blocks: number[], onTallies: OnTallies) => Promise<number>;

/** A thread hands in its tallies this often, so that a stopped run loses little. */
const HAND_IN_MS = 100;

/** Runs blocks, hands in their tallies and pauses now and then, and returns `study.blocks`. */
export async function workOn(
  study: Study,
  blocks: Iterable<number>,
  onTallies: OnTallies,
  pause?: () => Promise<void>,
): Promise<number> {
  const tallies = study.emptyTallies();
  // A running block holds on to its tally, so that is emptied in place.
  const handIn = (): Tally[] =>
    study.emptyTallies().map((empty, at) => {
      const full = { ...tallies[at]! };
      Object.assign(tallies[at]!, empty);
      return full;
    });
  let due = performance.now() + HAND_IN_MS;
  for (const block of blocks) {
    if (block >= study.blocks) break;
    for (const _ of study.runBlock(block, tallies)) {
      if (performance.now() < due) continue;
      onTallies(handIn());
      if (pause) await pause();
      due = performance.now() + HAND_IN_MS;
    }
  }
  onTallies(tallies);
  return study.blocks;
}

/** The blocks that this thread claims from a counter that all threads share. */
export function* claimFrom(nextBlock: BigInt64Array): Generator<number> {
  for (;;) yield Number(Atomics.add(nextBlock, 0, 1n));
}

/** Adds `tallies` into `totals`, which start as an empty list. */
export function addUp(totals: Tally[], tallies: readonly Tally[]): void {
  if (totals.length === 0) totals.push(...tallies);
  else tallies.forEach((tally, at) => merge(totals[at]!, tally));
}

/**
 * Deals a study's blocks out in shares of about `shareMs`, for a page, whose threads share no
 * memory. `onTotals` sees the totals as they grow. No share starts after `longestMs`.
 */
export async function shareBlocks(
  runners: readonly BlockRunner[],
  onTotals: OnTallies,
  { shareMs = 40, longestMs = Infinity } = {},
): Promise<Tally[]> {
  const deadline = performance.now() + longestMs;
  let [next, blocks] = [0, Infinity];
  const totals: Tally[] = [];
  const add = (tallies: Tally[]): void => {
    addUp(totals, tallies);
    onTotals(totals);
  };
  await Promise.all(runners.map(async (run) => {
    for (let share = 2; next < blocks && performance.now() < deadline;) {
      const [first, sent] = [next, performance.now()];
      next += share;
      blocks = await run(Array.from({ length: share }, (_, at) => first + at), add);
      const wanted = share * (performance.now() - sent < shareMs ? 2 : 0.75);
      // Shares shrink near the end, so that all threads finish together.
      share = Math.ceil(Math.min(wanted, (blocks - next) / runners.length / 2));
    }
  }));
  return totals;
}

/** Gives each thread one task at a time, so that other jobs get their turn in the pool. */
export async function shareTasks<Task, Result>(
  tasks: readonly Task[],
  threads: number,
  perform: (task: Task) => Promise<Result>,
  onResult: (shareDone: number, results: (Result | undefined)[]) => void,
): Promise<Result[]> {
  const results = new Array<Result | undefined>(tasks.length).fill(undefined);
  const queue = tasks.entries();
  let done = 0;
  await Promise.all(Array.from({ length: threads }, async () => {
    for (const [at, task] of queue) {
      results[at] = await perform(task);
      done++;
      onResult(done / tasks.length, results);
    }
  }));
  return results as Result[];
}

import { type Odds, summarise } from "../../../lib/battle/odds/odds.ts";
import type { SimulationOptions } from "../../../lib/battle/odds/simulate.ts";
import { headcount } from "../../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { emptyTally, merge, type Tally } from "../../../lib/battle/sheet/tally.ts";
import { isGranted } from "../../common/paths.ts";
import { type Job, workOn } from "./share.ts";

/** Combatants times trials that repay the start of one more thread. */
const WORK_A_THREAD = 500_000;

export interface PoolOptions extends SimulationOptions {
  trials: number;
  /** The most threads to use, this one included. */
  workers: number;
  /** Stops early, with the figures so far. */
  signal?: AbortSignal;
  onProgress?: (trialsDone: number) => void;
}

export function threadsFor(combatants: number, trials: number, workers: number): number {
  return Math.max(1, Math.min(workers, Math.floor(combatants * trials / WORK_A_THREAD)));
}

/** The figures of `simulate`, from several threads. */
export async function simulateInParallel(
  party: readonly PartyEntry[],
  { workers, signal, onProgress, ...options }: PoolOptions,
): Promise<Odds> {
  const job: Job = { party, options, nextBlock: new BigInt64Array(new SharedArrayBuffer(8)) };
  const total = emptyTally(headcount(party));
  const finished = Promise.withResolvers<void>();
  const collect = (tally: Tally): void => {
    merge(total, tally);
    onProgress?.(total.battles);
    if (total.battles === options.trials) finished.resolve();
  };
  signal?.addEventListener("abort", () => finished.resolve());

  // A worker has to read its own source.
  const threads = isGranted({ name: "read" })
    ? threadsFor(headcount(party), options.trials, workers)
    : 1;
  const helpers = Array.from({ length: threads - 1 }, () => {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }: MessageEvent<Tally>) => collect(data);
    worker.postMessage(job);
    return worker;
  });
  try {
    for (const tally of workOn(job)) {
      collect(tally);
      // Lets the workers' tallies and Ctrl-C in.
      await new Promise((resolve) => setImmediate(resolve));
      if (signal?.aborted) break;
    }
    if (!signal?.aborted) await finished.promise;
  } finally {
    for (const worker of helpers) worker.terminate();
  }
  return summarise(party, total, options.seed);
}

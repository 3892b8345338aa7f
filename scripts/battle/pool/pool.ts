import type { Odds } from "../../../lib/battle/odds/odds.ts";
import { matchupOf } from "../../../lib/battle/odds/rules.ts";
import type { SimulationOptions } from "../../../lib/battle/odds/simulate.ts";
import { Study } from "../../../lib/battle/odds/study.ts";
import { headcount } from "../../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { merge, type Tally } from "../../../lib/battle/sheet/tally.ts";
import type { RuleSetName } from "../../../lib/battle/sheet/terms.ts";
import { isGranted } from "../../common/paths.ts";
import { claimBlock, type Job, workOn } from "./share.ts";

/** Combatants times trials that repay the start of one more thread. */
const WORK_A_THREAD: Record<RuleSetName, number> = { simple: 500_000, full: 50_000 };
/** A thread that never sleeps may not hear a signal for seconds, but a sleep costs about 2 ms. */
const SLICES_A_SLEEP = 4;

export interface PoolOptions extends SimulationOptions {
  /** The most threads to use, this one included. */
  workers: number;
  /** Stops early, with the figures so far. */
  signal?: AbortSignal;
  /** It counts the chosen style's trials. */
  onProgress?: (trialsDone: number) => void;
}

export function threadsFor(
  combatants: number,
  trials: number,
  workers: number,
  rules: RuleSetName = "simple",
): number {
  return Math.max(1, Math.min(workers, Math.floor(combatants * trials / WORK_A_THREAD[rules])));
}

/** The figures of `simulate`, from several threads. */
export async function simulateInParallel(
  party: readonly PartyEntry[],
  { workers, signal, onProgress, ...options }: PoolOptions,
): Promise<Odds> {
  const matchup = matchupOf(party, options);
  const { name, defaultTrials } = matchup.rules;
  // A worker has to read its own source.
  const threads = isGranted({ name: "read" })
    ? threadsFor(headcount(party), options.trials ?? defaultTrials, workers, name)
    : 1;
  // They load while this thread compiles the fight.
  using stack = new DisposableStack();
  const helpers = Array.from({ length: threads - 1 }, () =>
    stack.adopt(
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" }),
      (worker) => worker.terminate(),
    ));

  const study = new Study(matchup, options.seed, options.trials);
  const job: Job = { party, options, nextBlock: new BigInt64Array(new SharedArrayBuffer(8)) };
  // With the first block its own, this thread has figures to show however soon it is stopped.
  const first = claimBlock(job);
  const totals = study.emptyTallies();
  const finished = Promise.withResolvers<void>();
  const collect = (tallies: readonly Tally[]): void => {
    tallies.forEach((tally, at) => merge(totals[at]!, tally));
    onProgress?.(totals[0]!.battles);
    const done = totals.reduce((sum, { battles }) => sum + battles, 0);
    if (done === study.allTrials) finished.resolve();
  };
  signal?.addEventListener("abort", () => finished.resolve());
  for (const worker of helpers) {
    worker.onmessage = ({ data }: MessageEvent<Tally[]>) => collect(data);
    worker.postMessage(job);
  }

  let slices = 0;
  for (const tallies of workOn(study, job, first)) {
    collect(tallies);
    // Lets the workers' tallies and Ctrl-C in.
    const sleeps = ++slices % SLICES_A_SLEEP === 0;
    await new Promise((resolve) => sleeps ? setTimeout(resolve) : setImmediate(resolve));
    if (signal?.aborted) break;
  }
  if (!signal?.aborted) await finished.promise;
  return study.summarise(totals);
}

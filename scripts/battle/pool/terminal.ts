/** Runs a command's study or search on all cores, until it ends or Ctrl-C stops it. */
import type { Matchup } from "../../../lib/battle/odds/matchup.ts";
import type { Odds } from "../../../lib/battle/odds/odds.ts";
import type { Search } from "../../../lib/battle/odds/search.ts";
import { Study } from "../../../lib/battle/odds/study.ts";
import { headcount } from "../../../lib/battle/sheet/party.ts";
import type { Tally } from "../../../lib/battle/sheet/tally.ts";
import type { RuleSetName } from "../../../lib/battle/sheet/terms.ts";
import { figure } from "../../../lib/core/text.ts";
import { seedFlag, toggle, whole } from "../../common/flags.ts";
import { onInterrupt } from "../../common/interrupt.ts";
import { isGranted } from "../../common/paths.ts";
import { progressLine } from "../../common/progress.ts";
import { type Terminal, warn } from "../../common/terminal.ts";
import type * as Tasks from "./perform.ts";
import { Pool } from "./pool.ts";
import { addUp, claimFrom, shareTasks, workOn } from "./share.ts";
import type * as StudyJob from "./study_job.ts";

export const RUN_FLAGS = {
  seed: seedFlag("repeat a run, whatever the number of workers"),
  workers: whole("the most threads to use (one a core)", [1, 256]),
  json: toggle("print the result as JSON"),
};

/** Combatants times trials that repay the start of one more thread. */
const WORK_A_THREAD: Record<RuleSetName, number> = { simple: 500_000, full: 50_000 };
/** A thread that never sleeps may not hear a signal for seconds, but a sleep costs about 2 ms. */
const SLEEP_EVERY_MS = 400;

export interface Controls {
  /** The most threads to use. */
  workers: number;
  /** Stops the run, as soon as it has something to show. */
  signal?: AbortSignal;
  onProgress?: (text: string) => void;
}

interface RunResult<Answer> {
  answer: Answer;
  isStopped: boolean;
}

/** Gives `run` a line of progress, and a signal that Ctrl-C aborts. */
export async function withProgress<Answer>(
  terminal: Terminal,
  workers: number | undefined,
  run: (controls: Controls) => Promise<Answer>,
): Promise<Answer> {
  using stop = onInterrupt();
  using progress = progressLine(terminal);
  return await run({
    workers: workers ?? navigator.hardwareConcurrency,
    signal: stop.signal,
    onProgress: (text) => progress.show(`${text}; Ctrl-C shows what there is so far`),
  });
}

export async function runSearch<Result, Answer>(
  search: Search<Tasks.Task, Result, Answer>,
  terminal: Terminal,
  workers?: number,
): Promise<RunResult<Answer>> {
  const outcome = await withProgress(terminal, workers, (it) => searchInParallel(search, it));
  if (outcome.isStopped) warn(terminal, "stopped early, so this is only what there is so far");
  return outcome;
}

export function threadsFor({ rules, party }: Matchup, trials: number, workers: number): number {
  const repaid = Math.floor(headcount(party) * trials / WORK_A_THREAD[rules.name]);
  return Math.max(1, Math.min(workers, repaid));
}

/** The figures of `simulate`, from this thread and as many workers as repay their start. */
export async function simulateInParallel(
  matchup: Matchup,
  { seed, trials, workers, signal, onProgress }: Controls & { seed: number; trials: number },
): Promise<Odds> {
  using run = new Run(threadsFor(matchup, trials, workers) - 1, signal);
  const jobs = run.pool.jobsOf<typeof StudyJob>(new URL("./study_job.ts", import.meta.url));
  const fight = { party: matchup.party, options: matchup.options, seed, trials };
  // This thread is too busy to deal blocks out promptly, so each thread claims its own.
  const nextBlock = new BigInt64Array(new SharedArrayBuffer(8));
  const totals: Tally[] = [];
  const add = (tallies: Tally[]): void => {
    addUp(totals, tallies);
    onProgress?.(`${figure(totals[0]!.battles)} of ${figure(trials)} battles`);
    // A worker that is still loading is not waited for.
    if (study.isComplete(totals)) run.stop();
    else if (totals[0]!.battles > 0) run.allowStop();
  };
  const there = run.orStop(Promise.all(
    Array.from({ length: run.pool.size }, () => jobs(run.signal).runBlocks(fight, nextBlock, add)),
  ));
  // The workers load while this thread compiles the fight.
  const study = new Study(matchup, seed, trials);
  const here = run.orStop(workOn(study, claimFrom(nextBlock), add, () => run.pause()));
  await Promise.all([here, there]);
  return study.summarise(totals);
}

/** Workers do all the tasks, so that this thread hears Ctrl-C in the middle of a long one. */
export async function searchInParallel<Result, Answer>(
  search: Search<Tasks.Task, Result, Answer>,
  { workers, signal, onProgress }: Controls,
): Promise<RunResult<Answer>> {
  using run = new Run(workers, signal);
  const jobs = run.pool.jobsOf<typeof Tasks>(new URL("./perform.ts", import.meta.url));
  const perform = async (task: Tasks.Task): Promise<Result> => {
    if (run.pool.size > 0) return await jobs(run.signal).perform(task) as Result;
    await run.pause();
    return (await import("./perform.ts")).perform(task) as Result;
  };
  let step = search.next();
  while (!step.done) {
    const { tasks, doing, soFar } = step.value;
    let results: (Result | undefined)[] = tasks.map(() => undefined);
    onProgress?.(`${doing}, 0%`);
    await run.orStop(shareTasks(tasks, run.pool.size || 1, perform, (share, some) => {
      results = some;
      onProgress?.(`${doing}, ${Math.floor(100 * share)}%`);
      run.allowStop();
    }));
    if (run.signal.aborted) return { answer: soFar(results), isStopped: true };
    step = search.next(results as Result[]);
  }
  return { answer: step.value, isStopped: false };
}

/** A pool for one run, with a signal that follows `asked` once the run has a first result. */
class Run implements Disposable {
  readonly pool: Pool;
  readonly #controller = new AbortController();
  readonly signal: AbortSignal = this.#controller.signal;
  #sleptAt = performance.now();

  constructor(workers: number, readonly asked?: AbortSignal) {
    // A worker has to read its own source.
    this.pool = new Pool(isGranted({ name: "read" }) ? workers : 0);
  }

  allowStop(): void {
    if (this.asked?.aborted) this.stop();
    else this.asked?.addEventListener("abort", this.stop);
  }

  /** Waits until `work` ends or is stopped. */
  async orStop(work: Promise<unknown>): Promise<void> {
    await work.catch((error) => error === this.signal.reason || Promise.reject(error));
  }

  /** Lets Ctrl-C and the workers' messages in, and throws if the run is stopped. */
  async pause(): Promise<void> {
    const sleeps = performance.now() - this.#sleptAt > SLEEP_EVERY_MS;
    await new Promise((resolve) => sleeps ? setTimeout(resolve) : setImmediate(resolve));
    if (sleeps) this.#sleptAt = performance.now();
    this.signal.throwIfAborted();
  }

  readonly stop = (): void => this.#controller.abort();

  [Symbol.dispose](): void {
    this.stop();
    this.pool.close();
  }
}

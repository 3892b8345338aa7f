/** Runs a search on all cores, with a line of progress, until it ends or Ctrl-C stops it. */
import type { Search } from "../../../lib/battle/odds/search.ts";
import { seedFlag, toggle, whole } from "../../common/flags.ts";
import { onInterrupt } from "../../common/interrupt.ts";
import { isGranted } from "../../common/paths.ts";
import { progressLine } from "../../common/progress.ts";
import { type Terminal, warn } from "../../common/terminal.ts";
import { perform, type Task } from "./perform.ts";

export const SEARCH_FLAGS = {
  seed: seedFlag("repeat a run, whatever the number of workers"),
  workers: whole("the most threads to use (one a core)", [1, 256]),
  json: toggle("print the result as JSON"),
};

export interface Outcome<Answer> {
  answer: Answer;
  isStopped: boolean;
}

export async function runSearch<Result, Answer>(
  search: Search<Task, Result, Answer>,
  terminal: Terminal,
  workers = navigator.hardwareConcurrency,
): Promise<Outcome<Answer>> {
  let outcome: Outcome<Answer>;
  {
    using stop = onInterrupt();
    using progress = progressLine(terminal);
    outcome = await searchInParallel(search, workers, stop.signal, (doing, share) => {
      progress.show(`${doing}, ${Math.floor(100 * share)}%; Ctrl-C shows what there is so far`);
    });
  }
  if (outcome.isStopped) warn(terminal, "stopped early, so this is only what there is so far");
  return outcome;
}

/** However soon it is stopped, one task is done, so that there is something to show. */
export async function searchInParallel<Result, Answer>(
  search: Search<Task, Result, Answer>,
  workers: number,
  signal: AbortSignal,
  onProgress: (doing: string, shareOfBatch: number) => void,
): Promise<Outcome<Answer>> {
  // A worker has to read its own source.
  using crew = new Crew(isGranted({ name: "read" }) ? workers : 0);
  const stopped = Promise.withResolvers<void>();
  let hasResult = false;
  const stopIfAsked = (): void => void (signal.aborted && hasResult && stopped.resolve());
  signal.addEventListener("abort", stopIfAsked);

  let step = search.next();
  while (!step.done) {
    const { tasks, doing, soFar } = step.value;
    const results = new Array<Result | undefined>(tasks.length).fill(undefined);
    let [next, done] = [0, 0];
    onProgress(doing, 0);
    const work = async (hand: Hand): Promise<void> => {
      while (next < tasks.length && !(signal.aborted && hasResult)) {
        const at = next++;
        results[at] = await hand(tasks[at]!) as Result;
        hasResult = true;
        onProgress(doing, ++done / tasks.length);
        stopIfAsked();
      }
    };
    await Promise.race([Promise.all(crew.hands(tasks.length).map(work)), stopped.promise]);
    if (signal.aborted && hasResult) return { answer: soFar(results), isStopped: true };
    step = search.next(results as Result[]);
  }
  return { answer: step.value, isStopped: false };
}

type Hand = (task: Task) => Promise<unknown>;

/**
 * Workers that start as they are needed. Even with one, this thread stays free to hear Ctrl-C in the
 * middle of a long task. With none, it does the work itself.
 */
class Crew implements Disposable {
  readonly #workers: Worker[] = [];

  constructor(readonly size: number) {}

  hands(wanted: number): Hand[] {
    if (this.size === 0) return [ownHand];
    while (this.#workers.length < Math.min(wanted, this.size)) {
      this.#workers.push(
        new Worker(new URL("./task_worker.ts", import.meta.url), { type: "module" }),
      );
    }
    return this.#workers.map((worker) => (task) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data);
        worker.postMessage(task);
      })
    );
  }

  [Symbol.dispose](): void {
    for (const worker of this.#workers) worker.terminate();
  }
}

async function ownHand(task: Task): Promise<unknown> {
  // Lets Ctrl-C in.
  await new Promise((resolve) => setTimeout(resolve));
  return perform(task);
}

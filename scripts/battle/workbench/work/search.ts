/** Runs a search's tasks on the workers. Its answer depends on its seed alone. */
import { shareTasks } from "../../pool/share.ts";
import type * as Searching from "../jobs/searching.ts";
import { quickWorker, simulators } from "../kit/workers.ts";
import { simulating } from "./odds.ts";

export const searching = quickWorker.jobsOf<typeof Searching>(
  new URL("../jobs/searching.ts", import.meta.url),
);
let lastId = 0;

export async function runSearch<Name extends Searching.SearchName>(
  name: Name,
  args: Searching.ArgumentsOf<Name>,
  signal: AbortSignal,
  onProgress: (doing: string, shareOfBatch: number) => void,
): Promise<Searching.AnswerOf<Name>> {
  lastId++;
  const id = lastId;
  try {
    await searching(signal).begin(id, name, args);
    for (let results: unknown[] = [];;) {
      const stage = await searching(signal).advance(id, results);
      if (stage.isDone) return stage.answer as Searching.AnswerOf<Name>;
      const { perform } = simulating(signal);
      const report = (share: number): void => onProgress(stage.doing, share);
      results = await shareTasks(stage.tasks, simulators.size, perform, report);
    }
  } finally {
    searching().forget(id).catch(() => {});
  }
}

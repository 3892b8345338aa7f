/** Runs a search's tasks on the crew. Its answer depends on its seed alone. */
import type * as Searching from "../jobs/searching.ts";
import { crew, desk } from "../kit/pool.ts";
import { simulating } from "./odds.ts";

export const searching = desk.jobsOf<typeof Searching>(
  new URL("../jobs/searching.ts", import.meta.url),
);
let lastId = 0;

export async function runSearch<Name extends Searching.SearchName>(
  name: Name,
  args: Searching.ArgumentsOf<Name>,
  signal: AbortSignal,
  onProgress: (doing: string, shareOfBatch: number) => void,
): Promise<Searching.AnswerOf<Name>> {
  const id = ++lastId;
  try {
    await searching(signal).begin(id, name, args);
    for (let results: unknown[] = [];;) {
      const stage = await searching(signal).advance(id, results);
      if (stage.isDone) return stage.answer as Searching.AnswerOf<Name>;
      const { tasks, doing } = stage;
      let [next, done] = [0, 0];
      results = [];
      // One task a worker at a time, so that the odds of an edit get their turn.
      await Promise.all(Array.from({ length: crew.size }, async () => {
        while (next < tasks.length) {
          const at = next++;
          results[at] = await simulating(signal).perform(tasks[at]!);
          onProgress(doing, ++done / tasks.length);
        }
      }));
    }
  } finally {
    searching().forget(id).catch(() => {});
  }
}

/**
 * Long work that any number of threads can share. A search hands out batches of tasks, which are
 * plain data, and is given their results in order, so its answer depends on its seed alone.
 */

interface Batch<Task, Result, Answer> {
  tasks: readonly Task[];
  /** What is going on, for a line of progress. */
  doing: string;
  /** The answer if the search stops now. A task that is not done has no result. */
  soFar(results: readonly (Result | undefined)[]): Answer;
}

export type Search<Task, Result, Answer, Returned = Answer> = Generator<
  Batch<Task, Result, Answer>,
  Returned,
  Result[]
>;

/**
 * Hands out one batch, and returns what `keep` makes of each result. If the search is stopped, the
 * results that there are go to `keep` before `answer` is asked.
 */
export function* runBatch<Task, Result, Answer, Kept>(
  tasks: readonly Task[],
  doing: string,
  keep: (result: Result, at: number) => Kept,
  answer: () => Answer,
): Search<Task, Result, Answer, Kept[]> {
  const keepAll = (results: readonly (Result | undefined)[]): Kept[] =>
    results.flatMap((result, at) => result === undefined ? [] : [keep(result, at)]);
  const soFar = (some: readonly (Result | undefined)[]): Answer => {
    keepAll(some);
    return answer();
  };
  return keepAll(yield { tasks, doing, soFar });
}

/** Runs a search to its end on this thread. */
export function finish<Task, Result, Answer>(
  search: Search<Task, Result, Answer>,
  perform: (task: Task) => Result,
): Answer {
  let step = search.next();
  while (!step.done) step = search.next(step.value.tasks.map(perform));
  return step.value;
}

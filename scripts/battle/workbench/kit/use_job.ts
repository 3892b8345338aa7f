import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./html.ts";

export interface JobState<T> {
  /** The latest, which is an earlier run's while `isStale`. */
  value?: T;
  error?: string;
  isStale: boolean;
  isRunning: boolean;
}

/** Runs `job` whenever `inputs` change, and cancels the run before. It may `show` values early. */
export function useJob<T>(
  job: (signal: AbortSignal, show: (value: T) => void) => Promise<T> | undefined,
  inputs: readonly unknown[],
): JobState<T> {
  const [state, setState] = useState<{ value?: T; error?: string; isRunning: boolean }>({
    isRunning: true,
  });
  const [answered, setAnswered] = useState<readonly unknown[]>();
  useEffect(() => {
    const run = new AbortController();
    const set = (next: typeof state): void => {
      if (run.signal.aborted) return;
      setState(next);
      setAnswered(inputs);
    };
    Promise.resolve(job(run.signal, (value) => set({ value, isRunning: true }))).then(
      (value) => set({ value, isRunning: false }),
      (error) => set({ error: messageOf(error), isRunning: false }),
    );
    return () => run.abort();
  }, [...inputs]);
  const isStale = !answered || inputs.some((input, at) => !Object.is(input, answered[at]));
  return isStale ? { value: state.value, isStale, isRunning: true } : { ...state, isStale };
}

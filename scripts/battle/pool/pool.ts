/**
 * Workers for the terminal and the browser. A job is an exported function that takes and returns
 * plain data. Its last argument may be a callback, which it calls with plain data too.
 *
 *     const jobs = pool.jobsOf<typeof Jobs>(urlOfTheModule);  // import type * as Jobs
 *     const tally = await jobs(signal).perform(task);
 *
 * Write that address with `new URL`, a literal relative path and `import.meta.url`, so that the
 * workbench's server finds the module.
 */
import type { Call, Reply } from "./worker.ts";

type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

interface Job extends PromiseWithResolvers<unknown> {
  call: Call;
  callback?: (value: unknown) => void;
  signal?: AbortSignal;
}

interface PoolOptions {
  /** The error's message when a worker or its module cannot be loaded. */
  loadFailure?: string;
  /** A worker whose cancelled job still runs after this long is replaced. By default, none is. */
  graceMs?: number;
}

/** Workers start as they are needed, up to `size` of them. */
export class Pool {
  readonly #idle: Worker[] = [];
  readonly #busy = new Set<Worker>();
  readonly #waiting: Job[] = [];
  #limit = Infinity;

  constructor(readonly size: number, readonly options: PoolOptions = {}) {}

  /** A module's functions, run by workers. Once `signal` aborts, their promises reject at once. */
  jobsOf<Module>(module: URL): (signal?: AbortSignal) => Remote<Module> {
    return (signal) =>
      new Proxy({} as Remote<Module>, {
        get: (_, name: string) => (...args: unknown[]) => this.#run(module, name, args, signal),
      });
  }

  /** From now on, a job starts only while fewer than `limit` are running. */
  limitTo(limit: number): void {
    this.#limit = limit;
    this.#dispatch();
  }

  close(): void {
    for (const worker of [...this.#idle, ...this.#busy]) worker.terminate();
  }

  #run(module: URL, name: string, args: unknown[], signal?: AbortSignal): Promise<unknown> {
    const callback = typeof args.at(-1) === "function" ? args.pop() as Job["callback"] : undefined;
    const call = { module: module.href, name, args, hasCallback: callback !== undefined };
    const job = { ...Promise.withResolvers(), call, callback, signal };
    const cancel = (): void => job.reject(signal!.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#waiting.push(job);
    this.#dispatch();
    return job.promise.finally(() => signal?.removeEventListener("abort", cancel));
  }

  #dispatch(): void {
    while (this.#busy.size < Math.min(this.size, this.#limit) && this.#waiting.length > 0) {
      const job = this.#waiting.shift()!;
      if (!job.signal?.aborted) this.#start(job);
    }
  }

  #start({ call, callback, signal, resolve, reject }: Job): void {
    const { graceMs, loadFailure = "a worker could not be started" } = this.options;
    const worker = this.#idle.pop() ??
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (isReusable: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveGrace);
      worker.onmessage = null;
      worker.onerror = null;
      if (isReusable) this.#idle.push(worker);
      else worker.terminate();
      this.#busy.delete(worker);
      this.#dispatch();
    };
    const giveGrace = (): void => {
      if (graceMs) timer = setTimeout(release, graceMs, false);
    };
    const lose = (): void => {
      reject(new Error(loadFailure));
      release(false);
    };
    signal?.addEventListener("abort", giveGrace);
    worker.onerror = lose;
    worker.onmessage = ({ data: { kind, value } }: MessageEvent<Reply>) => {
      if (kind === "unloaded") return lose();
      if (kind === "callback") return signal?.aborted || callback!(value);
      if (kind === "result") resolve(value);
      else reject(new Error(String(value)));
      release(true);
    };
    this.#busy.add(worker);
    worker.postMessage(call);
  }
}

/**
 * Work off the page's thread. A job is an exported function that takes and gives plain data:
 *
 *     const jobs = crew.jobsOf<typeof Jobs>(urlOfTheModule);  // import type * as Jobs
 *     const tally = await jobs(signal).someBlocks(party, 0, 8);
 *
 * Write that address with `new URL`, a literal relative path and `import.meta.url`, so that the
 * server finds the module. Keep a job to tens of milliseconds, and run `crew.size` of them at once.
 */

export type Remote<Module> = {
  [Name in keyof Module]: Module[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};

interface Job {
  message: { module: string; name: string; args: unknown[] };
  signal?: AbortSignal;
  resolve(value: unknown): void;
  reject(reason: unknown): void;
}

export const LOST =
  "part of the page could not be loaded; check that its server is running, and reload";
/** A new worker costs more than the end of a short job, so a cancelled one gets this long. */
const GRACE_MS = 2000;
const MOST_WORKERS = 8;
/** After a touch of the page, no job starts for the first while, and a core is spare for the second. */
const PAUSE_MS = 80, SPARE_MS = 700;

export class Pool {
  readonly #idle: Worker[] = [];
  readonly #waiting: Job[] = [];
  #busy = 0;
  #spared = 0;
  #timers: ReturnType<typeof setTimeout>[] = [];

  /** With `keepsState`, a worker is never replaced for being slow. */
  constructor(readonly size: number, readonly keepsState = false) {}

  /** A module's functions, run by workers. Once `signal` aborts, their promises reject at once. */
  jobsOf<Module>(module: URL): (signal?: AbortSignal) => Remote<Module> {
    return (signal) =>
      new Proxy({} as Remote<Module>, {
        get: (_, name: string) => (...args: unknown[]) =>
          this.#run({ module: module.href, name, args }, signal),
      });
  }

  /** Leaves the processor to the page, which would stutter behind a worker on every core. */
  giveWay(): void {
    const spare = (workers: number): void => {
      this.#spared = workers;
      this.#dispatch();
    };
    this.#timers.forEach(clearTimeout);
    this.#timers = [
      setTimeout(spare, PAUSE_MS, Math.min(1, this.size - 1)),
      setTimeout(spare, SPARE_MS, 0),
    ];
    spare(this.size);
  }

  #run(message: Job["message"], signal?: AbortSignal): Promise<unknown> {
    const { promise, resolve, reject } = Promise.withResolvers<unknown>();
    const cancel = (): void => reject(signal!.reason);
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    this.#waiting.push({ message, signal, resolve, reject });
    this.#dispatch();
    return promise.finally(() => signal?.removeEventListener("abort", cancel));
  }

  #dispatch(): void {
    while (this.#busy < this.size - this.#spared && this.#waiting.length > 0) {
      const job = this.#waiting.shift()!;
      if (!job.signal?.aborted) this.#start(job);
    }
  }

  #start({ message, signal, resolve, reject }: Job): void {
    const worker = this.#idle.pop() ??
      new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    let timer: ReturnType<typeof setTimeout> | undefined;
    const release = (isSound: boolean): void => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", giveGrace);
      worker.onmessage = worker.onerror = null;
      if (isSound) this.#idle.push(worker);
      else worker.terminate();
      this.#busy--;
      this.#dispatch();
    };
    const giveGrace = (): void => {
      if (!this.keepsState) timer = setTimeout(release, GRACE_MS, false);
    };
    const lose = (): void => {
      reject(new Error(LOST));
      release(false);
    };
    signal?.addEventListener("abort", giveGrace);
    worker.onerror = lose;
    worker.onmessage = ({ data: { value, error, isLost } }) => {
      if (isLost) return lose();
      if (error === undefined) resolve(value);
      else reject(new Error(error));
      release(true);
    };
    this.#busy++;
    worker.postMessage(message);
  }
}

/** For simulating. */
export const crew: Pool = new Pool(Math.min(MOST_WORKERS, navigator.hardwareConcurrency || 2));
/** One worker for reading and other quick answers, which never waits behind a simulation. */
export const desk: Pool = new Pool(1, true);

import type { Call, Reply } from "../../scripts/battle/pool/worker.ts";

/** Does a pool's jobs in this thread, on copies of their data as a worker does. */
class WorkerStandIn {
  onmessage: ((event: { data: Reply }) => void) | null = null;

  async postMessage(call: Call) {
    const { module, name, args } = structuredClone(call);
    const jobs = await import(module);
    let reply: Reply;
    try {
      reply = { kind: "result", value: await jobs[name](...args) };
    } catch (error) {
      reply = { kind: "error", value: (error as Error).message };
    }
    this.onmessage?.({ data: structuredClone(reply) });
  }

  terminate() {}
}

/**
 * A search starts a worker even for `--workers 1`, and a fresh one takes seconds to load the engine
 * and warm it up. With that flag, this thread stands in for it. With any other, workers are real.
 */
export async function sparingOneWorker<T>(args: readonly string[], command: () => T | Promise<T>) {
  if (!args.some((it, at) => it === "--workers" && args[at + 1] === "1")) return await command();
  const { Worker } = globalThis;
  Object.assign(globalThis, { Worker: WorkerStandIn });
  try {
    return await command();
  } finally {
    Object.assign(globalThis, { Worker });
  }
}

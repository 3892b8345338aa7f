/** Runs an exported function of one of the page's modules, for `pool.ts`. */
declare const self: {
  onmessage: (event: MessageEvent<{ module: string; name: string; args: unknown[] }>) => void;
  postMessage(message: unknown): void;
};

self.onmessage = async ({ data: { module, name, args } }) => {
  const jobs = await import(module).catch(() => undefined);
  if (!jobs) return self.postMessage({ isLost: true });
  try {
    self.postMessage({ value: await jobs[name](...args) });
  } catch (error) {
    self.postMessage({ error: error instanceof Error ? error.message : String(error) });
  }
};

export {};

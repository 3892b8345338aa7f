const SIGNALS: readonly Deno.Signal[] = Deno.build.os === "windows"
  ? ["SIGINT"]
  : ["SIGINT", "SIGTERM"];

/** `deno task` passes on the Ctrl-C that the terminal also sent, so one press may come twice. */
const ECHO_MS = 1000;

/** Turns Ctrl-C into an abort signal until it is disposed of, which also aborts. */
export function onInterrupt(): Disposable & { signal: AbortSignal } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  for (const signal of SIGNALS) Deno.addSignalListener(signal, abort);
  const stopListening = (): void => {
    for (const signal of SIGNALS) Deno.removeSignalListener(signal, abort);
  };
  return {
    signal: controller.signal,
    [Symbol.dispose](): void {
      if (controller.signal.aborted) Deno.unrefTimer(setTimeout(stopListening, ECHO_MS));
      else stopListening();
      abort();
    },
  };
}

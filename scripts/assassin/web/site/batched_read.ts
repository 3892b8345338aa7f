/**
 * Lets the requests that arrive together share one `read`. It happens after the last of them
 * arrived, so each still sees every move made before it.
 */
export function batchedRead<T>(read: () => T): () => Promise<T> {
  let pending: Promise<T> | null = null;
  return () =>
    pending ??= new Promise((resolve) => setImmediate(resolve)).then(() => {
      pending = null;
      return read();
    });
}

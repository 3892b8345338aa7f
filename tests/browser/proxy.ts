/** A reverse proxy on loopback that strips `prefix`, and misbehaves on request. */
export function startProxy(prefix: string) {
  const state = {
    origin: "",
    /** The next POST reaches the server twice, and the browser gets the second answer. */
    repeatsNext: false,
    /** Polls get no answer. */
    hangs: false,
  };
  const closing = Promise.withResolvers<void>();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    const { pathname, search } = new URL(request.url);
    if (!pathname.startsWith(`${prefix}/`)) {
      return new Response("Outside the game", { status: 404 });
    }
    if (state.hangs) return closing.promise.then(() => new Response(null, { status: 504 }));
    const { method, headers } = request;
    const body = method === "POST" ? await request.bytes() : undefined;
    const forward = () =>
      fetch(state.origin + pathname.slice(prefix.length) + search, {
        method,
        headers,
        body,
        redirect: "manual",
      });
    try {
      if (body && state.repeatsNext) {
        state.repeatsNext = false;
        await (await forward()).text();
      }
      return await forward();
    } catch {
      return new Response("Bad gateway", { status: 502 });
    }
  });
  return Object.assign(state, {
    base: `http://127.0.0.1:${server.addr.port}${prefix}`,
    async [Symbol.asyncDispose]() {
      closing.resolve();
      await server.shutdown();
    },
  });
}

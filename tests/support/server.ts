import { spawnDeno } from "./system.ts";

/** Reads a server's output up to its umpire link. */
export async function awaitUmpireLink(child: Deno.ChildProcess) {
  let stdout = "";
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    stdout += new TextDecoder().decode(bytes);
    const link = /Umpire page: (\S+)\n/.exec(stdout)?.[1];
    if (link) return { link, origin: new URL(link).origin, stdout };
  }
  throw new Error(`The server did not start: ${await new Response(child.stderr).text()}`);
}

/** Runs the server on a free loopback port until it is stopped or goes out of scope. */
export async function startServer(game: string, ...flags: string[]) {
  const permissions = ["--allow-read", "--allow-write", "--allow-net=127.0.0.1"];
  const child = spawnDeno([
    "run",
    ...permissions,
    "scripts/serve.ts",
    "--game",
    game,
    "--port",
    "0",
    ...flags,
  ]);
  const started = await awaitUmpireLink(child);
  let ending: Promise<{ code: number; stderr: string }> | undefined;
  const stop = (signal: Deno.Signal) =>
    ending ??= (async () => {
      child.kill(signal);
      await child.stdin.close();
      const { code, stderr } = await child.output();
      return { code, stderr: new TextDecoder().decode(stderr) };
    })();
  return { ...started, stop, [Symbol.asyncDispose]: async () => void await stop("SIGKILL") };
}

import { spawnDeno } from "./system.ts";

/** Reads a server's output until it matches `last`. */
export async function awaitOutput(child: Deno.ChildProcess, last: RegExp) {
  let stdout = "";
  for await (const bytes of child.stdout.values({ preventCancel: true })) {
    stdout += new TextDecoder().decode(bytes);
    if (last.test(stdout)) return stdout;
  }
  throw new Error(`The server did not start: ${await new Response(child.stderr).text()}`);
}

export async function awaitUmpireLink(child: Deno.ChildProcess) {
  const line = /Umpire page: (\S+)\n/;
  const stdout = await awaitOutput(child, line);
  const link = line.exec(stdout)![1]!;
  return { link, origin: new URL(link).origin, stdout };
}

const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-net=127.0.0.1", "--allow-env"];

/** Runs `serve` on a free loopback port until it is stopped or goes out of scope. */
async function serve(args: string[], line: RegExp, env: Record<string, string> = {}) {
  const port = args.includes("--port") ? [] : ["--port", "0"];
  const child = spawnDeno(
    ["run", ...PERMISSIONS, "scripts/serve.ts", ...args, ...port],
    undefined,
    env,
  );
  const stdout = await awaitOutput(child, /every move is saved/);
  const link = line.exec(stdout)?.[1] ?? "";
  let ending: Promise<{ code: number; stderr: string }> | undefined;
  const stop = (signal: Deno.Signal) =>
    ending ??= (async () => {
      child.kill(signal);
      await child.stdin.close();
      const { code, stderr } = await child.output();
      return { code, stderr: new TextDecoder().decode(stderr) };
    })();
  const origin = URL.parse(link)?.origin ?? "";
  return {
    link,
    origin,
    stdout,
    stop,
    [Symbol.asyncDispose]: async () => void await stop("SIGKILL"),
  };
}

export function startServer(game: string, ...flags: string[]) {
  return startMailingServer(game, flags);
}

export function startMailingServer(game: string, flags: string[], env?: Record<string, string>) {
  return serve(["--game", game, ...flags], /Umpire page: (\S+)\n/, env);
}

/** Its `link` is the host's. */
export function startHost(folder: string, flags: string[] = [], env?: Record<string, string>) {
  return serve(["--games", folder, ...flags], /Host's page: (\S+)\n/, env);
}

/** Looks until `isThere`, for half a minute at most. */
export async function until<T>(
  look: () => T | Promise<T>,
  isThere: (seen: T) => unknown = Boolean,
) {
  for (let tries = 0; tries < 300; tries++) {
    const seen = await look();
    if (isThere(seen)) return seen;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  throw new Error(`It never came: ${JSON.stringify(await look())?.slice(0, 500)}`);
}

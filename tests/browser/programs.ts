/** Real programs from PATH, started on loopback. `.ci/install` fetches them. */
import { existsSync } from "@std/fs";
import { delimiter, join } from "node:path";

const START_MS = 20_000;

export function findProgram(name: string) {
  const folders = Deno.env.get("PATH")!.split(delimiter);
  const found = folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
  if (!found) throw new Error(`Cannot find ${name}: put it on PATH, or use .ci/run`);
  return found;
}

const givenPorts = new Set<number>();

/** A loopback port on which nothing listens, and never the same one twice. */
export function freePort(): number {
  using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
  const { port } = listener.addr;
  if (givenPorts.has(port)) return freePort();
  givenPorts.add(port);
  return port;
}

async function isListening(port: number) {
  try {
    (await Deno.connect({ hostname: "127.0.0.1", port })).close();
    return true;
  } catch {
    return false;
  }
}

/** Resolves once the program listens on all of `ports`. It gets no variable but those of `env`. */
export async function startProgram(
  name: string,
  args: string[],
  ports: number[],
  env: Record<string, string> = {},
) {
  const child = new Deno.Command(findProgram(name), {
    args,
    env,
    clearEnv: true,
    stdin: "null",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
  let hasEnded = false;
  const said = child.output().then(({ stdout, stderr }) => {
    hasEnded = true;
    return [stdout, stderr].map((bytes) => new TextDecoder().decode(bytes)).join("");
  });
  /** Gives all that the program printed. It may be called again. */
  const stop = () => {
    try {
      child.kill("SIGTERM");
    } catch {
      // It has ended already.
    }
    return said;
  };
  const deadline = Date.now() + START_MS;
  for (const port of ports) {
    while (!await isListening(port)) {
      if (hasEnded || Date.now() > deadline) {
        throw new Error(`${name} did not start:\n${await stop()}`);
      }
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  return { stop, [Symbol.asyncDispose]: async () => void await stop() };
}

/** Give the same `smtpPort` and `database` again to bring a stopped one back with its mail. */
export async function startMailpit(
  options: { smtpPort?: number; database?: string; flags?: string[] } = {},
) {
  const { smtpPort = freePort(), database, flags = [] } = options;
  const apiPort = freePort();
  const program = await startProgram("mailpit", [
    ...["--smtp", `127.0.0.1:${smtpPort}`, "--listen", `127.0.0.1:${apiPort}`],
    ...["--disable-version-check", "--smtp-disable-rdns", "--quiet"],
    // By default it keeps only the last 500 messages.
    ...["--max", "0"],
    ...(database === undefined ? [] : ["--database", database]),
    ...flags,
  ], [smtpPort, apiPort]);
  return {
    ...program,
    smtpPort,
    smtpUrl: `smtp://127.0.0.1:${smtpPort}`,
    api: `http://127.0.0.1:${apiPort}`,
  };
}

export interface Summary {
  ID: string;
  MessageID: string;
  Subject: string;
  Snippet: string;
  To: { Name: string; Address: string }[];
}

export async function inbox(api: string): Promise<Summary[]> {
  return (await (await fetch(`${api}/api/v1/messages?limit=100000`)).json()).messages;
}

export async function textOf(api: string, { ID }: Summary): Promise<string> {
  return (await (await fetch(`${api}/api/v1/message/${ID}`)).json()).Text;
}

/** A bounded load on loopback, from `wrk`, which must be on PATH. */
import { living, targetOf } from "../../lib/assassin/game/state/teams.ts";
import { openGame } from "../../scripts/assassin/store/files.ts";
import { awaitOutput } from "../support/server.ts";
import { median, peakMegabytes, report, start } from "./measure.ts";
import { makeGame } from "./umpire.ts";

const KILLS = 100;

export async function serving(script: string, args: string[] = [], config?: string) {
  const child = start(script, args, config);
  const stdout = await awaitOutput(child, /page: \S+\n/);
  const { origin } = new URL(/page: (\S+)\n/.exec(stdout)![1]!);
  let stderr: Promise<string> | undefined;
  const stop = () =>
    stderr ??= (async () => {
      Deno.kill(Number(/pid: (\d+)/.exec(stdout)![1]), "SIGINT");
      await child.stdin.close();
      return new TextDecoder().decode((await child.output()).stderr);
    })();
  return { origin, stop, [Symbol.asyncDispose]: async () => void await stop() };
}

/** `script` is one of wrk's, which may choose each request's path. */
export async function requestsPerSecond(url: string, script?: string) {
  const args = ["-t1", "-c50", "-d3s", ...script ? ["-s", script] : [], url];
  const { stdout } = await new Deno.Command("wrk", { args }).output();
  const text = new TextDecoder().decode(stdout);
  if (/Non-2xx|Socket errors/.test(text)) throw new Error(`Requests failed:\n${text}`);
  return Number(/Requests\/sec:\s+([\d.]+)/.exec(text)![1]);
}

async function servingGame(folder: string, players: number) {
  const file = await makeGame(folder, players, 0);
  const store = openGame(file);
  const server = await serving("scripts/serve.ts", ["--game", file, "--port", "0"]);
  return { ...server, store, page: `${server.origin}/p/${store.read().members[0]!.token}` };
}

export async function server(folder: string) {
  await using bare = await serving("tests/bench/jobs/bare_hono.ts");
  await using ours = await servingGame(folder, 2000);
  await using large = await servingGame(folder, 20_000);

  const rounds = [];
  for (let round = 0; round < 3; round++) {
    rounds.push({
      bare: await requestsPerSecond(`${bare.origin}/p/token`),
      ours: await requestsPerSecond(ours.page),
      large: await requestsPerSecond(large.page),
    });
  }
  report("bare Hono route", median(rounds.map(({ bare }) => bare)), "/s");
  report("a player's page, 2,000 players", median(rounds.map(({ ours }) => ours)), "/s");
  report("  against the bare route", median(rounds.map(({ ours, bare }) => ours / bare)), "x", {
    atLeast: 0.125,
  });
  report("  with 20,000 players", median(rounds.map(({ ours, large }) => large / ours)), "x", {
    atLeast: 0.8,
  });

  const game = ours.store.read();
  // Every other one round the ring, so that nobody who reports is killed first.
  const hunters = living(game).slice(0, 1);
  const after = (member: (typeof hunters)[number]) => targetOf(game, member)!.members[0]!;
  while (hunters.length < KILLS) hunters.push(after(after(hunters.at(-1)!)));
  const load = requestsPerSecond(ours.page);
  await Promise.all(
    hunters.map(async (member) => {
      const body = new URLSearchParams({ code: after(member).code! });
      await (await fetch(`${ours.origin}/p/${member.token}/kill`, { method: "POST", body })).text();
    }),
  );
  await load;
  report("peak memory", peakMegabytes(await ours.stop()), "MB", { under: 200 });
  report(`kills kept, of ${KILLS} reported under load`, ours.store.read().deaths.length, "", {
    atLeast: KILLS,
  });
  for (const { store } of [ours, large]) store[Symbol.dispose]();
}

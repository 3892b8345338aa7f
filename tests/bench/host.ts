/** One host with 1,000 games of 100 players, of which 50 are busy. The load is on loopback. */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Register } from "../../scripts/assassin/hosting/register.ts";
import { openGame } from "../../scripts/assassin/store/files.ts";
import { GameStore } from "../../scripts/assassin/store/store.ts";
import { freePort } from "../browser/programs.ts";
import { median, peakMegabytes, report } from "./measure.ts";
import { requestsPerSecond, serving } from "./server.ts";

const GAMES = 1000, BUSY = 50, PLAYERS = 100, ROUNDS = 5;

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A fifth of its players are out. Gives the tokens of the rest. */
async function makeGame(file: string) {
  using store = GameStore.begin(new DatabaseSync(":memory:"), { label: file });
  const entrants = Array.from(
    { length: PLAYERS },
    (_, at) => ({ name: `Player ${at}`, email: `player${at}@example.org`, group: null }),
  );
  store.move({ type: "signUp", entrants });
  store.move({ type: "start", shuffles: true, words: null });
  for (const { name } of entrants.slice(-PLAYERS / 5)) store.move({ type: "kill", name });
  await store.copyTo(file);
  return store.read().members.filter(({ death }) => !death).map(({ token }) => token);
}

async function fill(folder: string, games: number) {
  Deno.mkdirSync(folder);
  const tokens = [];
  for (let at = 0; at < games; at++) tokens.push(await makeGame(join(folder, `g${at}.db`)));
  const args = ["--games", folder, "--port", `${freePort()}`];
  await using first = await serving("scripts/serve.ts", args);
  using register = Register.open(folder);
  const began = performance.now();
  while (register.listings().values().filter(({ stamp }) => stamp).toArray().length < games) {
    await pause(250);
  }
  const listingMs = performance.now() - began;
  return { folder, tokens, args, listingMs, megabytes: peakMegabytes(await first.stop()) };
}

export async function host(root: string) {
  const [few, many] = [await fill(join(root, "few"), 10), await fill(join(root, "many"), GAMES)];
  report("listing 1,000 new files, in the background", many.listingMs / 1000, "s");

  async function startMs({ args, tokens }: typeof few) {
    const began = performance.now();
    await using server = await serving("scripts/serve.ts", args);
    await (await fetch(`${server.origin}/g/g0/p/${tokens[0]![0]}`)).text();
    return performance.now() - began;
  }
  const starts = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    starts.push(await startMs(many) / await startMs(few));
  }
  report("from the start to a page, against 10 games", median(starts), "x", { under: 1.2 });

  const loneTokens = await makeGame(join(root, "lone.db"));
  await using lone = await serving("scripts/serve.ts", [
    "--game",
    join(root, "lone.db"),
    "--port",
    "0",
  ]);
  await using server = await serving("scripts/serve.ts", many.args);
  const scriptOf = (name: string, paths: string[]) => {
    const list = paths.map((path) => `wrk.format(nil, "${path}")`).join(",");
    const script =
      `local all, at\ninit = function() all = {${list}}; at = 0 end\nrequest = function() at = at % #all + 1; return all[at] end`;
    Deno.writeTextFileSync(join(root, name), script);
    return join(root, name);
  };
  const busy = many.tokens.slice(0, BUSY);
  const [alone, hosted] = [
    scriptOf("lone.lua", loneTokens.slice(0, 20).map((token) => `/p/${token}`)),
    scriptOf(
      "busy.lua",
      Array.from(
        { length: 20 },
        (_, player) => busy.map((tokens, at) => `/g/g${at}/p/${tokens[player]}`),
      ).flat(),
    ),
  ];
  const ratios = [];
  for (let round = 0; round < ROUNDS; round++) {
    ratios.push(
      await requestsPerSecond(server.origin, hosted) / await requestsPerSecond(lone.origin, alone),
    );
  }
  report("a player's page over 50 busy games, against a lone one", median(ratios), "x", {
    atLeast: 0.5,
  });

  // Under load, and with moves in the busy games, 20 idle ones get a deadline from another process.
  const idle = Array.from(
    { length: 20 },
    (_, at) => openGame(join(many.folder, `g${GAMES - 1 - at}.db`)),
  );
  const deadline = Date.now() + 3000;
  for (const store of idle) {
    store.move({ type: "round", ends: new Date(deadline).toISOString(), reshuffles: true });
  }
  const load = requestsPerSecond(server.origin, hosted).then(() =>
    requestsPerSecond(server.origin, hosted)
  );
  for (const [at, tokens] of busy.entries()) {
    await (await fetch(`${server.origin}/g/g${at}/p/${tokens.at(-1)}/surrender`, {
      method: "POST",
    })).text();
  }
  await load;
  const lateness = idle.map((store) =>
    store.read().counts.endRound ? Date.parse(store.read().at) - deadline : Infinity
  );
  for (const store of idle) store[Symbol.dispose]();
  report("the latest of 20 idle games' closings, after the deadline", Math.max(...lateness), "ms", {
    under: 2000,
  });

  for (const [at, tokens] of many.tokens.entries()) {
    await (await fetch(`${server.origin}/g/g${at}/p/${tokens[0]}`)).text();
  }
  const megabytes = Math.max(many.megabytes, peakMegabytes(await server.stop()));
  report("peak memory, with a visit to every game too", megabytes, "MB", { under: 400 });
}

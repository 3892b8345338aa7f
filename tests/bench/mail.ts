/** A player's page while everyone is mailed, through a Mailpit on loopback, which must be on PATH. */
import { openGame } from "../../scripts/assassin/store/files.ts";
import { startMailpit } from "../browser/programs.ts";
import { median, report } from "./measure.ts";
import { serving } from "./server.ts";
import { makeGame } from "./umpire.ts";

const PLAYERS = 2000;

/** One request at a time, each after a pause, as phones ask. */
async function latencies(page: string, isDone: () => boolean) {
  const times = [];
  while (!isDone()) {
    const began = performance.now();
    await (await fetch(page)).text();
    times.push(performance.now() - began);
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  return times;
}

export async function mail(folder: string) {
  const file = await makeGame(folder, PLAYERS, 0);
  await using mailpit = await startMailpit();
  Deno.env.set("LAST_STANDING_SMTP", mailpit.smtpUrl);
  Deno.env.set("LAST_STANDING_FROM", "umpire@example.org");
  await using server = await serving("scripts/serve.ts", ["--game", file, "--port", "0"]);
  for (const name of ["SMTP", "FROM"]) Deno.env.delete(`LAST_STANDING_${name}`);
  using store = openGame(file);
  const page = `${server.origin}/p/${store.read().members[0]!.token}`;

  async function untilMailed(count: number) {
    const total = async () =>
      (await (await fetch(`${mailpit.api}/api/v1/messages?limit=1`)).json()).total;
    while (await total() < count) await new Promise((resolve) => setTimeout(resolve, 500));
  }
  async function during(work: Promise<unknown>) {
    let isDone = false;
    return (await Promise.all([latencies(page, () => isDone), work.then(() => isDone = true)]))[0];
  }

  await during(untilMailed(PLAYERS));
  const idle = await during(new Promise((resolve) => setTimeout(resolve, 5000)));
  const began = performance.now();
  store.move({ type: "announce", text: "The library is safe." });
  const busy = await during(untilMailed(2 * PLAYERS));
  report(`an announcement reaches ${PLAYERS} players`, (performance.now() - began) / 1000, "s");
  const slow = (times: number[]) => times.toSorted((a, b) => a - b)[times.length * 0.95 | 0]!;
  report("a player's page, idle", median(idle), "ms");
  report("  while they go out, against that", median(busy) / median(idle), "x", { under: 2 });
  report("  the same at the 95th percentile", slow(busy) / slow(idle), "x");
}

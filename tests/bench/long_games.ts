/** What long games cost a plain one, against the first release, which comes from git. */
import { join } from "node:path";
import { openGame } from "../../scripts/assassin/store/files.ts";
import {
  BEFORE_STAKES,
  FIRST_RELEASE,
  measure,
  measureJob,
  median,
  report,
  ROOT,
  unpack,
} from "./measure.ts";
import { requestsPerSecond, serving } from "./server.ts";
import { makeGame } from "./umpire.ts";

const ROUNDS = 5;

/** A player's page against the commit before rounds closed themselves, in a plain game and a long one. */
export async function stakes(folder: string) {
  await unpack(BEFORE_STAKES, folder);
  const plain = await makeGame(folder, 2000, 0);
  const long = `${plain}.long`;
  Deno.copyFileSync(plain, long);
  Deno.copyFileSync(plain, `${plain}.theirs`);
  using store = openGame(long);
  const { members } = store.read();
  store.move({ type: "set", changes: { approval: true, fee: 5 } });
  store.move({ type: "round", ends: "1w", culls: true, every: "1w" });
  for (const { name } of members.slice(100, 200)) store.move({ type: "claim", name });
  const serve = (root: string, file: string) =>
    serving(
      join(root, "scripts/serve.ts"),
      ["--game", file, "--port", "0"],
      join(root, "deno.json"),
    );
  await using theirs = await serve(folder, `${plain}.theirs`);
  await using ours = await serve(ROOT, plain);
  await using oursLong = await serve(ROOT, long);
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const rates = [];
    for (const { origin } of [theirs, ours, oursLong]) {
      rates.push(await requestsPerSecond(`${origin}/p/${members[0]!.token}`));
    }
    rounds.push(rates.map((rate) => rate / rates[0]!));
  }
  report("a player's page, against that commit", median(rounds.map((it) => it[1]!)), "x", {
    atLeast: 0.8,
  });
  report("  with a fee, a round and 100 open claims", median(rounds.map((it) => it[2]!)), "x", {
    atLeast: 0.8,
  });
}

export async function longGames(folder: string) {
  await unpack(FIRST_RELEASE, folder);
  const game = await makeGame(folder, 2000, 0);
  const [theirs, ours] = [folder, ROOT].map((root, at) => {
    Deno.copyFileSync(game, `${game}.${at}`);
    const script = (name: string) => join(root, "scripts", `${name}.ts`);
    return { script, config: join(root, "deno.json"), flags: ["--game", `${game}.${at}`] };
  });
  type Version = NonNullable<typeof ours>;
  async function ratioOf(cost: (version: Version, round: number) => Promise<number>) {
    const ratios = [];
    for (let round = 0; round < ROUNDS; round++) {
      ratios.push(await cost(ours!, round) / await cost(theirs!, round));
    }
    return median(ratios);
  }

  using store = openGame(game);
  const { members } = store.read();
  const serve = ({ script, config, flags }: Version) =>
    serving(script("serve"), [...flags, "--port", "0"], config);
  const page = await ratioOf(async (version) => {
    await using server = await serve(version);
    return 1 / await requestsPerSecond(`${server.origin}/p/${members[0]!.token}`);
  });
  report("a player's page, against the first release", page, "x", { under: 1.5 });

  const typed = await ratioOf(async ({ script, config, flags }, round) => {
    const kill = (run: number) => ["kill", members[10 * round + run]!.name, ...flags];
    return (await measure(script("umpire"), kill, { runs: 3, config })).ms;
  });
  report("a move in the terminal, against it", typed, "x", { under: 1.5 });

  const posted = await ratioOf(async (version, round) => {
    await using server = await serve(version);
    const began = performance.now();
    for (const { token } of members.slice(200 * (round + 1), 200 * (round + 2))) {
      const headers = { Accept: "application/json" };
      const answer = await fetch(`${server.origin}/p/${token}/surrender`, {
        method: "POST",
        headers,
      });
      if (!answer.ok) throw new Error(await answer.text());
      await answer.text();
    }
    return performance.now() - began;
  });
  report("a move on the server, against it", posted, "x", { under: 1.5 });

  const [few, many] = [
    await measureJob("close_round", ["2000"]),
    await measureJob("close_round", ["20000"]),
  ];
  report("a cull and a reshuffle of 2,000, and their undo", few.ms, "ms");
  report("  of 20,000, against that (linear is 10)", many.ms / few.ms, "x", { under: 20 });
}

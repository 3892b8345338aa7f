import { join } from "node:path";
import { measure, median, peakMegabytes, report, start } from "./measure.ts";

const ROUNDS = 7;
const PEER_TRIALS = 100_000;

export async function job<Figures = { perSecond: number; wins: number; attacks: number }>(
  name: string,
  args: (string | number)[],
) {
  const child = start(
    `tests/bench/jobs/${name}.ts`,
    args.map(String),
    name === "peer" ? "tests/bench/deno.json" : undefined,
  );
  await child.stdin.close();
  const output = await child.output();
  const [stdout, stderr] = [output.stdout, output.stderr].map((bytes) =>
    new TextDecoder().decode(bytes)
  );
  if (!output.success) throw new Error(stderr);
  const figures: Figures = JSON.parse(stdout!);
  return { ...figures, megabytes: peakMegabytes(stderr!) };
}

function writeParty(folder: string, name: string, rows: string[]) {
  const file = join(folder, `${name}.csv`);
  Deno.writeTextFileSync(
    file,
    ["name,side,hp,initiative,attack,count,to_hit,ac", ...rows].join("\n"),
  );
  return file;
}

export function benchFight(folder: string, count: number, armour = "") {
  return writeParty(folder, `bench${count}${armour}`, [
    `P,player,20,2,3,${count},${armour}`,
    `M,monster,25,0,2,${count},${armour}`,
  ]);
}

export async function simulation(folder: string) {
  const [classic, armoured] = [benchFight(folder, 4), benchFight(folder, 4, "5,14")];
  // Each round runs all five in turn, so that a ratio compares runs that are close in time.
  const round = async () => ({
    one: await job("simulate", [classic, 2_000_000, 1]),
    peer: await job("peer", [PEER_TRIALS, 0, 0]),
    two: await job("simulate", [classic, 4_000_000, 2]),
    armoured: await job("simulate", [armoured, 1_000_000, 1]),
    armouredPeer: await job("peer", [PEER_TRIALS / 2, 14, 5]),
  });
  type Run = keyof Awaited<ReturnType<typeof round>>;
  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  const rate = (run: Run) => median(rounds.map((all) => all[run].perSecond));
  const ratio = (run: Run, to: Run) =>
    median(rounds.map((all) => all[run].perSecond / all[to].perSecond));

  report("the peer, bench fight", rate("peer"), "/s");
  report("one worker", rate("one"), "/s");
  report("  against the peer (the aim is 15)", ratio("one", "peer"), "x", { atLeast: 10 });
  report("two workers", rate("two"), "/s");
  report("  against the peer (the aim is 25)", ratio("two", "peer"), "x", { atLeast: 17 });
  report("  peak memory", Math.max(...rounds.map(({ two }) => two.megabytes)), "MB", {
    under: 250,
  });
  const peerWins = rounds.reduce((sum, { peer }) => sum + peer.wins, 0) / ROUNDS;
  report("win rates differ by", 100 * Math.abs(rounds[0]!.two.wins - peerWins), "pts", {
    under: 0.3,
  });
  report("+5 against armour class 14, one worker", rate("armoured"), "/s");
  report("  against the peer on that fight", ratio("armoured", "armouredPeer"), "x", {
    atLeast: 8,
  });
  report("  against the peer on the classic fight", ratio("armoured", "peer"), "x");

  for (const combatants of [8, 80, 800, 8000]) {
    const runs = [];
    while (runs.length < 3) {
      runs.push(
        await job("simulate", [benchFight(folder, combatants / 2), 16_000_000 / combatants, 1]),
      );
    }
    report(
      `an attack among ${combatants}`,
      median(runs.map(({ perSecond, attacks }) => 1e9 / perSecond / attacks)),
      "ns",
    );
  }
}

/** The columns `target`, `heal` and `heals`, for both sides of the bench fight. */
const TACTICS = { random: ",,", weakest: "weakest,,", strongest: "strongest,,", healers: ",1d8,2" };

export async function tactics(folder: string) {
  for (const [name, cells] of Object.entries(TACTICS)) {
    const turnAmong = async (combatants: number) => {
      const file = join(folder, `${name}${combatants}.csv`);
      Deno.writeTextFileSync(
        file,
        [
          "name,side,hp,initiative,attack,count,target,heal,heals",
          `P,player,20,2,3,${combatants / 2},${cells}`,
          `M,monster,25,0,2,${combatants / 2},${cells}`,
        ].join("\n"),
      );
      return (await job<{ nanoseconds: number }>("turns", [file])).nanoseconds;
    };
    const runs = [];
    while (runs.length < 3) {
      runs.push({ few: await turnAmong(1000), many: await turnAmong(10_000) });
    }
    report(`${name}: a turn among 1,000`, median(runs.map(({ few }) => few)), "ns");
    report("  among 10,000", median(runs.map(({ many }) => many)), "ns");
    report("  against 1,000", median(runs.map(({ few, many }) => many / few)), "x", { under: 3 });
  }
}

export async function answers(folder: string) {
  const time = async (script: string, ...args: string[]) =>
    (await measure(`scripts/${script}.ts`, args, { runs: 3 })).ms;
  const duel = writeParty(folder, "duel", ["P,player,300,0,3", "M,monster,300,0,3"]);
  const pairs = writeParty(folder, "pairs", ["P,player,12,0,3,2", "M,monster,12,0,3,2"]);
  report("exact duel, 300 hit points a side", await time("odds", duel, "--exact"), "ms", {
    under: 2000,
  });
  report("exact two against two, 12 hit points each", await time("odds", pairs, "--exact"), "ms", {
    under: 10_000,
  });
  report(
    "balancing a fight of twelve",
    await time("balance", "heroes.csv", "--vs", "8 orcs", "--win", "0.8"),
    "ms",
    { under: 5000 },
  );
}

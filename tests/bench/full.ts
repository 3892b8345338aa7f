import { join } from "node:path";
import { parseEncounter, readBestiary, readParty, writeParty } from "../../mod.ts";
import { median, report, ROOT } from "./measure.ts";
import { benchFight, job } from "./odds.ts";

const ROUNDS = 3;
const TRIALS = 100_000;

export async function full(folder: string) {
  const shipped = (name: string) => Deno.readFileSync(join(ROOT, "data", name));
  const monsters = parseEncounter("troll, 2 guards", readBestiary(shipped("bestiary.json")).value);
  const troll = join(folder, "troll.json");
  const party = [...readParty(shipped("heroes.csv")).value, ...monsters];
  Deno.writeTextFileSync(troll, writeParty(party, "json"));

  // A rate counts the chosen style's battles, in the time that all three styles take.
  const round = async () => ({
    simple: await job("simulate", [benchFight(folder, 4), 2_000_000, 1]),
    one: await job("simulate", [troll, TRIALS, 1]),
    two: await job("simulate", [troll, TRIALS, 2]),
  });
  const rounds: Awaited<ReturnType<typeof round>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await round());
  report("simple bench fight, one worker", median(rounds.map((it) => it.simple.perSecond)), "/s");
  for (const [run, label] of [["one", "one worker"], ["two", "two workers"]] as const) {
    const rate = median(rounds.map((it) => it[run].perSecond));
    const share = median(rounds.map((it) => it[run].perSecond / it.simple.perSecond));
    report(`heroes against a troll and two guards, ${label}`, rate, "/s");
    report("  against the simple bench fight", share, "x");
  }

  const megabytes = Math.max(...rounds.map(({ two }) => two.megabytes));
  const longer = await job("simulate", [troll, 10 * TRIALS, 2]);
  report("peak memory on two workers", megabytes, "MB", { under: 250 });
  report("  at ten times the trials", longer.megabytes / megabytes, "x", { under: 1.3 });

  for (const foes of ["smart", "weakest"]) {
    const turnAmong = async (combatants: number) =>
      (await job<{ nanoseconds: number }>("full_turns", [foes, combatants])).nanoseconds;
    const runs = [];
    while (runs.length < ROUNDS) {
      runs.push({ few: await turnAmong(100), many: await turnAmong(1000) });
    }
    report(`wolves against ${foes}: a turn among 100`, median(runs.map(({ few }) => few)), "ns");
    report("  among 1,000", median(runs.map(({ many }) => many)), "ns");
    report("  against 100", median(runs.map(({ few, many }) => many / few)), "x", { under: 3 });
  }
}

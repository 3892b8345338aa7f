/** The commands that prepare a game night. */
import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { daySearch } from "../../lib/battle/odds/day.ts";
import { parseHeroes, simulateDay } from "../../mod.ts";
import { main as balance } from "../../scripts/balance.ts";
import { shippedEncounter } from "../../scripts/battle/monsters.ts";
import { searchInParallel } from "../../scripts/battle/pool/terminal.ts";
import { main as day } from "../../scripts/day.ts";
import { main as odds } from "../../scripts/odds.ts";
import { main as suggest } from "../../scripts/suggest.ts";
import { runDeno, systemTest } from "../support/system.ts";
import { run } from "../support/terminal.ts";

const PARTY = ["--party", "2 fighters 3, 2 rogues 3", "--seed", "1"];
const QUICK = [...PARTY, "--workers", "1", "--trials", "300"];

Deno.test("a report opens with the verdict and the books, and --without weakens the party", async () => {
  const { stdout } = await run(odds, [...QUICK, "--vs", "kobold"]);
  assertMatch(
    stdout,
    /^Trivial: the players win 100.0%.*\nBy the books, 25 XP is trivial \(2014\)/,
  );
  const fewer = await run(odds, [...QUICK, "--vs", "kobold", "--without", "Rogue 2"]);
  assert(!fewer.stdout.includes("Rogue 1"));
  assertStringIncludes(fewer.stdout, '--without "Rogue 2"');
});

Deno.test("suggest prints fights, or the nearest that there is", async () => {
  const found = await run(suggest, [...QUICK, "--difficulty", "deadly", "--count", "1"]);
  assertMatch(found.stdout, /^1 deadly fight for this party[^]*odds --party .* --vs /);
  const none = await run(suggest, [...QUICK, "--difficulty", "easy", "--with", "tarrasque"]);
  assertEquals(none.code, 1);
  assertMatch(none.stderr, /found no easy fight.*Tarrasque.*Hopeless/);
  assertEquals((await run(suggest, QUICK)).code, 2);
});

Deno.test("day prints each step, and says whom it leaves out", async () => {
  const { stdout } = await run(day, [...QUICK, "--plan", "4 orcs; short rest; ogre"]);
  assertMatch(
    stdout,
    /^The party lasts the day [^]*Fight 1: 4 Orcs.*\nshort rest.*\nFight 2: Ogre/,
  );
  const mixed = await run(day, ["party.csv", "--plan", "rat; short rest; rat", "--trials", "9"]);
  assertMatch(mixed.stderr, /monsters take no part[^]*a short rest heals nothing/);
});

Deno.test("a stopped search answers with what it has", async () => {
  const search = daySearch(parseHeroes("fighter 1"), [shippedEncounter("rat")], {
    seed: 1,
    trials: 1e9,
  });
  const signal = AbortSignal.abort();
  const { answer, isStopped } = await searchInParallel(search, { workers: 1, signal });
  assert(isStopped && answer.trials > 0 && answer.trials < 1e5);
});

systemTest("any number of workers gives the same answer", async () => {
  const plan = [shippedEncounter("4 orcs"), shippedEncounter("ogre")];
  const alone = simulateDay(parseHeroes(PARTY[1]!), plan, { seed: 1, trials: 5000 });
  const flags = [...PARTY, "--json", "--workers"];
  const shared = await run(day, [...flags, "3", "--plan", "4 orcs; ogre", "--trials", "5000"]);
  assertEquals(JSON.parse(shared.stdout), alone);
  const wish = ["--difficulty", "deadly", "--count", "1", "--trials", "300"];
  const suggested = async (workers: string) =>
    (await run(suggest, [...flags, workers, ...wish])).stdout;
  assertEquals(await suggested("2"), await suggested("1"));
});

systemTest("balance writes nothing for a verdict that it cannot reach", async () => {
  const folder = Deno.makeTempDirSync();
  const out = join(folder, "fight.json");
  const args = [...QUICK, "--vs", "tarrasque", "--adjust", "count", "--out", out];
  const { code, stderr } = await run(balance, [...args, "--difficulty", "easy"]);
  assertEquals([code, existsSync(out)], [1, false]);
  assertStringIncludes(stderr, "was not written");
  Deno.removeSync(folder, { recursive: true });
});

Deno.test("balance says when its advice is absurd", async () => {
  const { stdout } = await run(balance, [...QUICK, "--vs", "orc", "--falls", "50%"]);
  assertMatch(stdout, /more than four times.*--adjust count.*suggest/);
});

const warningsOf = ({ stdout }: { stdout: string }): string[] => JSON.parse(stdout).warnings;

Deno.test("a 2014 monster among those of 2024 gets a warning, unless both are asked for", async () => {
  const flags = [...QUICK, "--json", "--bestiary", "2024"];
  const older = /^"Goblin" is not a 2024 monster, so the one of 2014 fights; .*Goblin Warrior\?$/;
  for (
    const result of [
      await run(odds, [...flags, "--vs", "2 goblins, ogre"]),
      await run(day, [...flags, "--plan", "goblin; short rest; ogre, goblin"]),
      await run(suggest, [
        ...flags,
        "--with",
        "goblin",
        "--difficulty",
        "hopeless",
        "--count",
        "1",
      ]),
    ]
  ) {
    const [only, ...others] = warningsOf(result).filter((it) => it.includes("2024"));
    assertMatch(only!, older);
    assertEquals(others, []);
    assertStringIncludes(result.stderr, only!);
  }
  assertEquals(warningsOf(await run(odds, [...flags, "--vs", "goblin", "--bestiary", "2014"])), []);
});

systemTest("a bestiary's warnings are in the JSON of suggest and day", async (inTemp) => {
  const file = inTemp("stump.txt");
  Deno.writeTextFileSync(file, "Stump\nArmor Class 9\nHit Points 9\nChallenge 1");
  const flags = [...QUICK, "--json", "--bestiary", file];
  for (
    const result of [
      await run(day, [...flags, "--plan", "stump"]),
      await run(suggest, [...flags, "--difficulty", "trivial", "--count", "1"]),
    ]
  ) assertMatch(warningsOf(result)[0]!, /stump.txt, line 1: "Stump" lacks ability scores/);
});

Deno.test("the closer look at a suggestion leaves out the party file's monsters", async () => {
  const flags = ["--difficulty", "hopeless", "--with", "9 orcs", "--count", "1", "--seed", "1"];
  const { stdout } = await run(suggest, [
    "party.csv",
    ...flags,
    "--trials",
    "300",
    "--workers",
    "1",
  ]);
  assertMatch(stdout, /odds party.csv --vs .* --without "Orc 3" --without "Cave Troll"\n$/);
});

Deno.test("balance tells too few trials from a wish that is out of reach", async () => {
  const { stdout, stderr } = await run(balance, [...QUICK, "--vs", "ogre", "--falls", "50%"]);
  assertStringIncludes(stdout, "too few battles to confirm 50.0%. Try more --trials.");
  assertStringIncludes(stderr, "too few battles to confirm 50.0%");
});

Deno.test("a bare rest is not taken for either kind", async () => {
  const { stderr } = await run(day, [...QUICK, "--plan", "orc; rest; orc"]);
  assertStringIncludes(stderr, 'write "short rest" or "long rest"');
});

systemTest(
  "a Ctrl-C that comes twice does not end the command before it has answered",
  async () => {
    const { code, stdout } = await runDeno([
      "eval",
      `
    import { onInterrupt } from "./scripts/common/interrupt.ts";
    const pause = () => new Promise((resolve) => setTimeout(resolve, 20));
    {
      using stop = onInterrupt();
      Deno.kill(Deno.pid, "SIGINT");
      while (!stop.signal.aborted) await pause();
    }
    Deno.kill(Deno.pid, "SIGINT");
    await pause();
    console.log("answered");`,
    ]);
    assertEquals([code, stdout], [0, "answered\n"]);
  },
);

systemTest(
  "balance changes and writes nothing for a chance that is out of reach",
  async (inTemp) => {
    const wish = ["--vs", "rat", "--win", "50%", "--adjust", "damage", "--out", inTemp("rat.json")];
    const { code, stdout, stderr } = await run(balance, [...QUICK, ...wish]);
    assertEquals([code, stdout.includes("->"), [...Deno.readDirSync(inTemp())]], [1, false, []]);
    assertMatch(stdout, /No setting comes near 50.0%.*nothing is changed/);
    assertMatch(stderr, /rat.json was not written/);
  },
);

import {
  assert,
  assertAlmostEquals,
  assertEquals,
  assertMatch,
  assertStringIncludes,
  assertThrows,
} from "@std/assert";
import { join } from "node:path";
import { InputError, readParty, simulate } from "../../mod.ts";
import { main as balance } from "../../scripts/balance.ts";
import { main as battle } from "../../scripts/battle.ts";
import { matchupOf } from "../../lib/battle/odds/rules.ts";
import { Study } from "../../lib/battle/odds/study.ts";
import { workOn } from "../../scripts/battle/pool/share.ts";
import { simulateInParallel, threadsFor } from "../../scripts/battle/pool/terminal.ts";
import { lengthBars, percent } from "../../scripts/battle/reports/figures.ts";
import { main as bestiary } from "../../scripts/bestiary.ts";
import { checkOutput } from "../../scripts/common/output.ts";
import { SHIPPED } from "../../scripts/common/shipped.ts";
import { main as odds } from "../../scripts/odds.ts";
import { ROOT, systemTest } from "../support/system.ts";
import { run } from "../support/terminal.ts";

const AMBUSH = readParty(SHIPPED.get("ambush.csv")!).value;
const json = async (...call: Parameters<typeof run>) =>
  JSON.parse((await run(call[0], [...call[1]!, "--json"])).stdout);

Deno.test("the report has outcomes, lengths, characters, and seeds that replay", async () => {
  const { stdout, stderr } = await run(odds, [
    "heroes.csv",
    "--vs",
    "a troll",
    "--rules",
    "simple",
    "--trials",
    "2,000",
    "--seed",
    "1",
  ]);
  assertMatch(stdout, /\n2,000 battles, seed 1.*\n\nPlayers win +[\d.]+% +[\d.]+ to [\d.]+% +█/);
  assertMatch(
    stdout,
    /Any player falls[^]*Rounds: [^]*\nTroll +[\d.]+% +[\d.]+ of 84 [^]*Assumptions:/,
  );
  assertStringIncludes(stderr, "warning: left out for Troll: Keen Smell; Regeneration\n");
  for (const [outcome, winner] of [["win", "players"], ["loss", "monsters"]]) {
    const seed = new RegExp(
      `${outcome}: +deno task battle heroes.csv --vs "a troll" --rules simple --seed (\\d+)`,
    )
      .exec(stdout)![1]!;
    assertEquals(
      (await json(battle, ["heroes.csv", "--vs", "a troll", "--rules", "simple", "--seed", seed]))
        .winner,
      winner,
    );
  }
});

Deno.test("the shipped party is a close fight, and the shipped duel is the reference", async () => {
  assertAlmostEquals(
    (await json(odds, ["party.csv", "--trials", "20000", "--seed", "1"])).players.probability,
    0.5,
    0.05,
  );
  assertStringIncludes(
    (await run(odds, ["duel.csv", "--exact"])).stdout,
    "Players win       45.0214%",
  );
});

Deno.test("bad values are understood or refused in one line", async () => {
  const faults: [typeof odds, string, number, string][] = [
    [odds, "party.csv --trials 0", 2, "too low"],
    [odds, "party.csv --workers 0", 2, "too low"],
    [odds, "--exact", 2, "give a party file"],
    [odds, "heroes.csv", 1, "no monsters"],
    [odds, "party.csv --exact", 1, "simulate it instead"],
    [odds, "heroes.csv --vs gobiln", 1, "did you mean Goblin?"],
    [odds, "party.csv --bestiary bestiary.json", 2, "needs --vs"],
    [balance, "duel.csv", 2, "--win 0.8"],
    [balance, "duel.csv --win 180", 2, "not a chance"],
    [balance, "duel.csv --win 0.8 --adjust ac", 2, "not hp, count or damage"],
    [balance, "duel.csv --win 0.8 --out x.txt", 2, ".csv or .json"],
  ];
  for (const [main, args, code, why] of faults) {
    const result = await run(main, args.split(" "));
    assertEquals([result.code, result.stdout, result.stderr.match(/^error: /gm)?.length], [
      code,
      "",
      1,
    ], args);
    assertStringIncludes(result.stderr, why);
  }
  for (const win of ["80", "80%", "0,8"]) {
    assertEquals((await json(balance, ["duel.csv", "--win", win, "--trials", "300"])).win, 0.8);
  }
});

systemTest("the number of workers changes no figure, and small runs start none", async () => {
  const options = { seed: 5, trials: 400_001 };
  const [alone, matchup] = [simulate(AMBUSH, options), matchupOf(AMBUSH, {})];
  for (const workers of [1, 3]) {
    assertEquals(await simulateInParallel(matchup, { ...options, workers }), alone);
  }
  assertEquals([threadsFor(matchup, 100_000, 16), threadsFor(matchup, options.trials, 3)], [1, 3]);
});

Deno.test("tallies that are handed in during a slow block lose no battle", async () => {
  const slow = AMBUSH.map((row) => ({ ...row, count: 1, hitPoints: 1_000_000, attacks: 100 }));
  const study = new Study(matchupOf(slow, {}), 1, 60);
  const counts: number[] = [];
  function* late(): Generator<number> {
    // The block starts once a handing-in is due.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 120);
    yield 0;
  }
  await workOn(study, late(), ([tally]) => counts.push(tally!.battles));
  assert(counts.length > 1);
  assertEquals(counts.reduce((sum, count) => sum + count), 60);
});

systemTest(
  "the page is self-contained and escaped, and no output replaces an input",
  async (inTemp) => {
    const [file, text] = [inTemp("fight.csv"), "name,side,hp\n<b>,player,20\nOrc,monster,20\n"];
    Deno.writeTextFileSync(file, text);
    Deno.symlinkSync(file, inTemp("alias.csv"));
    assertEquals((await run(odds, [file, "--exact", "--html", inTemp("odds.html")])).code, 0);
    const page = Deno.readTextFileSync(inTemp("odds.html"));
    assert(page.includes("&lt;b&gt;") && page.includes("<svg") && !/src=|href=|url\(/.test(page));

    assertStringIncludes((await run(odds, [file, "--html", file])).stderr, "is an input");
    assertStringIncludes(
      (await run(balance, [file, "--win", "0.8", "--out", inTemp("alias.csv")])).stderr,
      "is an input",
    );
    assertEquals(Deno.readTextFileSync(file), text);
    assertThrows(() => checkOutput(join(ROOT, "data/party.csv"), {}), InputError, "shipped input");
    assertThrows(
      () => checkOutput(inTemp("no/odds.html"), {}),
      InputError,
      "no such file or folder",
    );
  },
);

systemTest("a balanced file gives the chance that was claimed", async (inTemp) => {
  const fight = [
    "heroes.csv",
    "--vs",
    "troll",
    "--rules",
    "simple",
    "--win",
    "85",
    "--seed",
    "1",
    "--out",
  ];
  assertStringIncludes(
    (await run(balance, [...fight, inTemp("boss.csv")])).stderr,
    "CSV would lose the actions of Troll",
  );
  const { best } = await json(balance, [...fight, inTemp("boss.json")]);
  const { players, warnings } = await json(odds, [
    inTemp("boss.json"),
    "--trials",
    "30000",
    "--seed",
    "9",
  ]);
  assertAlmostEquals(players.probability, best.players.probability, 0.01);
  assertAlmostEquals(players.probability, 0.85, 0.01);
  assertEquals(warnings, ["left out for Troll: Keen Smell; Regeneration"]);
});

Deno.test("balancing shows the neighbours, and says when nothing is near", async () => {
  const { stdout } = await run(balance, [
    "duel.csv",
    "--win",
    "0.8",
    "--adjust",
    "count",
    "--seed",
    "1",
  ]);
  assertMatch(stdout, /No setting comes near 80.0%[^]*\n +1 .*<- nearest\n +2 .*\n +3 /);
});

Deno.test("the bestiary lists its monsters and shows one, as text or as a party file", async () => {
  assertMatch(
    (await run(bestiary)).stdout,
    /^Monster +CR +HP +AC +Actions\n[^]*\nRat +0 +1 +10 +Bite\n/,
  );
  const { stdout } = await run(bestiary, ["young", "red", "dragons"]);
  assertMatch(stdout, /Fire Breath[^]*DC 17 DEX[^]*16d6 fire/);
  assertEquals(
    readParty((await run(bestiary, ["Goblin", "--json"])).stdout).value.map(({ hitPoints }) =>
      hitPoints
    ),
    [7],
  );
});

Deno.test("a chart has few bars, which add up, and only certainty is 0% or 100%", () => {
  const distribution = Array.from(
    { length: 1000 },
    (_, at) => ({ rounds: at + 1, probability: 0.001 }),
  );
  const bars = lengthBars({ mean: 500.5, distribution, longer: 0 });
  assertEquals([bars.length, bars[0]!.label, bars[1]!.label], [12, "≤85", "86-169"]);
  assertAlmostEquals(bars.reduce((sum, { probability }) => sum + probability, 0), 1, 1e-9);
  assertEquals([0, 1e-9, 0.9999999, 1].map((chance) => percent(chance)), [
    "0.0%",
    "<0.1%",
    ">99.9%",
    "100.0%",
  ]);
});

systemTest("the JSON's warnings tell of what was ignored in the files", async (inTemp) => {
  const [file, monsters] = [inTemp("party.json"), inTemp("monsters.json")];
  Deno.writeTextFileSync(file, '[{ "name": "Rat", "side": "player", "hp": 3, "luck": 1 }]');
  Deno.writeTextFileSync(monsters, '[{ "name": "Rat", "hp": 3, "smell": 2 }]');
  const fight = [file, "--vs", "rat", "--bestiary", monsters];
  const expected = [
    `${file}, line 1: unknown column "luck"; it is ignored`,
    `${monsters}, line 1: unknown column "smell"; it is ignored`,
    `"Rat" is in ${file} and in --vs; all fight, numbered`,
  ];
  assertEquals((await json(odds, [...fight, "--trials", "10"])).warnings, expected);
  assertEquals(
    (await json(balance, [...fight, "--win", "0.5", "--trials", "300"])).warnings,
    expected,
  );
});

import { assert, assertEquals, assertMatch, assertStringIncludes } from "@std/assert";
import { simulate, writeParty } from "../../../mod.ts";
import { main as balance } from "../../../scripts/balance.ts";
import { main as battle } from "../../../scripts/battle.ts";
import { matchupOf } from "../../../lib/battle/odds/rules.ts";
import { simulateInParallel, threadsFor } from "../../../scripts/battle/pool/terminal.ts";
import { oddsPage } from "../../../scripts/battle/reports/saved_page.ts";
import { oddsLines } from "../../../scripts/battle/reports/odds_text.ts";
import { main as odds } from "../../../scripts/odds.ts";
import { brute, hero, orc } from "../../support/battle.ts";
import { systemTest } from "../../support/system.ts";
import { run } from "../../support/terminal.ts";

const SMART = [hero({ count: 3, deathSaves: true }), brute({ count: 2 })];
const words = (line: string) => line.split(" ");
const json = async (main: typeof odds, args: string[]) =>
  JSON.parse((await run(main, [...args, "--json"])).stdout);

async function reportsOf(party: typeof SMART, rules?: "full") {
  const report = { odds: simulate(party, { seed: 1, trials: 100, rules }), replays: [] };
  return { text: oddsLines(report, false).join("\n"), page: String(await oddsPage(report)) };
}

Deno.test("text and page show deaths under the full rules, and styles if they matter", async () => {
  const shown = async (...call: Parameters<typeof reportsOf>) =>
    Object.values(await reportsOf(...call)).map((report) =>
      [/Any player dies[^]*Dies/, /gentle[^]*typical[^]*ruthless/, /\brough\b/].map((part) =>
        part.test(report)
      )
    );
  const inBoth = (...parts: boolean[]) => [parts, parts];
  assertEquals(await shown(SMART), inBoth(true, true, false));
  assertEquals(await shown([hero(), orc()], "full"), inBoth(true, false, false));
  assertEquals(await shown([hero(), orc()]), inBoth(false, false, false));
});

Deno.test("a rough report says so first, with who and what", async () => {
  const { text, page } = await reportsOf([hero(), brute({ leftOut: ["<Fog>", "Summoning"] })]);
  assertMatch(text, /^Hopeless: .*\nThese figures are rough.*\n {2}Brute: <Fog> and Summoning\n/);
  assertMatch(page, /<b>rough<\/b>[^]*Brute: &lt;Fog&gt; and Summoning[^]*<table/);
  const troll = words("heroes.csv --vs troll --rules simple --win 0.9 --adjust count --trials 300");
  assertMatch(
    (await run(balance, [...troll, "--workers", "1"])).stdout,
    /^.* rough.*\n {2}Troll: .*Regeneration/,
  );
});

Deno.test("the flags choose the rules, and one that is idle gets a warning", async () => {
  const cases: [string, string | undefined, RegExp][] = [
    ["", undefined, /^$/],
    [" --rules simple", "simple", /^$/],
    [" --rules full", "full", /^$/],
    [" --surprise players", "full", /^$/],
    [" --surprise players --rules simple", "simple", /^warning: .*no surprise/],
    [" --style gentle", undefined, /^warning: the gentle style changes nothing/],
    [" --skill expert", undefined, /^warning: the expert skill changes nothing/],
  ];
  for (const [flags, rules, warning] of cases) {
    const { stdout, stderr } = await run(battle, words(`--json${flags}`));
    assertEquals(JSON.parse(stdout).rules, rules, flags);
    assertMatch(stderr, warning);
  }
  const { code, stderr } = await run(odds, words("duel.csv --exact --rules full"));
  assertEquals([code, stderr.includes("not both")], [2, true]);
});

Deno.test("the replay commands carry the flags, and end as they say", async () => {
  const flags = "--rules full --style ruthless --skill casual --surprise players";
  const { stdout } = await run(odds, words(`party.csv ${flags} --trials 10`));
  for (const [outcome, winner] of [["win", "players"], ["loss", "monsters"]]) {
    const args = new RegExp(`${outcome}: +deno task battle (.*)`).exec(stdout)![1]!;
    assertStringIncludes(args, flags);
    assertEquals((await json(battle, words(args))).winner, winner);
  }
});

Deno.test("hand play asks for the players alone under the full rules", async () => {
  const args = words("duel.csv --rules full --play --seed 1");
  const { code, stdout } = await run(battle, args, `0\n${"1\n".repeat(50)}`);
  assertEquals([code, stdout.includes("Ogre's turn")], [0, false]);
  assertMatch(stdout, /Knight's turn \(\d+\/20 HP\):[^]*Please answer[^]*Battle was won/);
});

systemTest("exact odds of a full fight say what they drop, and replay simply", async (inTemp) => {
  const file = inTemp("fight.json");
  Deno.writeTextFileSync(file, writeParty([hero(), orc({ traits: ["Pack Tactics"] })], "json"));
  const { stdout } = await run(odds, [file, "--exact"]);
  assertMatch(stdout, /^.* rough.*\n {2}Orc: Pack Tactics\n[^]* --rules simple --seed \d+\n$/);
});

systemTest("balance names the flags that its file cannot hold", async (inTemp) => {
  const args = [
    ...words("duel.csv --win 0.5 --seed 1 --workers 1 --rules full --out"),
    inTemp("a.csv"),
  ];
  const { stdout, stderr } = await run(balance, [...args, "--trials", "300", "--json"]);
  assertEquals(JSON.parse(stdout).rules, "full");
  assertStringIncludes(stderr, "give it with --rules full.\n");
});

systemTest("all three styles come out alike on any number of workers", async () => {
  const options = { seed: 5, trials: 30_011, surprise: "monsters" } as const;
  const matchup = matchupOf(SMART, options);
  assertEquals(threadsFor(matchup, options.trials, 3), 3);
  const alone = simulate(SMART, options);
  for (const workers of [1, 3]) {
    assertEquals(await simulateInParallel(matchup, { ...options, workers }), alone);
  }
});

systemTest("a stopped run has figures for every style", async () => {
  const stop = new AbortController();
  const { trials, styles } = await simulateInParallel(matchupOf(SMART, {}), {
    seed: 1,
    trials: 1e9,
    workers: 1,
    signal: stop.signal,
    onProgress: (text) => /^\d+,\d+ of/.test(text) && stop.abort(),
  });
  assert(trials! < 1e9 && Object.values(styles!).every(({ players }) => players.high > 0));
});

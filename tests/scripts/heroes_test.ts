/** Heroes from the command line, and against the shipped monsters. */
import { assert, assertEquals, assertStringIncludes } from "@std/assert";
import { matchupOf } from "../../lib/battle/odds/rules.ts";
import { Study } from "../../lib/battle/odds/study.ts";
import { CLASS_NAMES } from "../../lib/battle/sheet/hero.ts";
import { hero, parseHeroes, type PartyEntry, readParty, simulate } from "../../mod.ts";
import { main as balance } from "../../scripts/balance.ts";
import { main as battle } from "../../scripts/battle.ts";
import { shippedEncounter } from "../../scripts/battle/monsters.ts";
import { main as bestiary } from "../../scripts/bestiary.ts";
import { main as odds } from "../../scripts/odds.ts";
import { run } from "../support/terminal.ts";

const four = (level: number) =>
  parseHeroes(`fighter ${level}, cleric ${level}, rogue ${level}, wizard ${level}`);
/** The figures of `simulate`, without its comparisons of styles and grounds. */
const oddsOf = (rows: PartyEntry[], trials: number) =>
  new Study(matchupOf(rows, {}), 1, trials, []).complete();
const against = (party: PartyEntry[], monsters: string, trials = 200) =>
  oddsOf([...party, ...shippedEncounter(monsters)], trials);

Deno.test("--party takes the place of the shipped party, and joins files", async () => {
  const names = async (...args: string[]) => {
    const { stdout } = await run(battle, [
      ...args,
      "--party",
      "2 monks 3",
      "--vs",
      "orc",
      "--seed",
      "1",
    ]);
    return [...stdout.split("Round")[0]!.matchAll(/^ +(.+) \(-?\d+\)$/gm)].map(([, it]) => it)
      .sort();
  };
  assertEquals(await names(), ["Monk 1", "Monk 2", "Orc"]);
  assertEquals(await names("adventurers.csv"), [
    "Brakka",
    "Finch",
    "Marrow",
    "Monk 1",
    "Monk 2",
    "Odile",
    "Orc",
  ]);
  assertStringIncludes((await run(battle, ["--party", "monk 3"])).stderr, "--party needs monsters");
  assertStringIncludes(
    (await run(battle, ["--party", "party.csv", "--vs", "orc"])).stderr,
    'give the file "party.csv" by itself',
  );
});

Deno.test("odds and balance take --party, and a replay names it", async () => {
  const fight = ["--party", "fighter 2", "--vs", "bugbear", "--seed", "1"];
  assertStringIncludes(
    (await run(odds, [...fight, "--trials", "200"])).stdout,
    '--party "fighter 2" --vs bugbear',
  );
  assertEquals((await run(balance, [...fight, "--win", "50%", "--trials", "300"])).code, 0);
});

Deno.test("bestiary shows a hero, whose JSON fights the same fight", async () => {
  assertStringIncludes((await run(bestiary, ["wizard 5"])).stdout, "Fireball");
  assertStringIncludes((await run(bestiary, ["wizard"])).stderr, "has no level");
  const { value, warnings } = readParty((await run(bestiary, ["wizard 5", "--json"])).stdout);
  assertEquals(warnings, []);
  const fought = (party: PartyEntry[]) =>
    simulate([...party, ...shippedEncounter("ogre")], { trials: 50, seed: 1 });
  assertEquals(fought(value), fought([hero("wizard", 5)]));
});

Deno.test("four fifth-level heroes lose to a lich", () => {
  assert(against(four(5), "lich").players.probability < 0.1);
});

Deno.test("a mage with four guards often drops someone", () => {
  assert(against(four(5), "mage, 4 guards").anyPlayerFalls.probability > 0.25);
});

Deno.test("a mage with four guards drops someone in most fights, if nobody counters its spells", () => {
  // The standard array, with one increase.
  const { value: party } = readParty(`class,str,dex,con,wis
    fighter 5,16,14,14,12
    cleric 5,14,12,14,16
    rogue 5,8,16,14,14
    ranger 5,12,16,14,14`);
  assert(against(party, "mage, 4 guards", 1000).anyPlayerFalls.low > 0.5);
});

Deno.test("a party wins easy fights at every tier", () => {
  // Each is worth from the easy to the medium threshold of experience for four.
  const easy = {
    1: "2 goblins",
    3: "ogre",
    5: "troll",
    11: "young red dragon",
    17: "adult white dragon",
    20: "adult blue dragon",
  };
  for (const [level, monsters] of Object.entries(easy)) {
    assert(against(four(Number(level)), monsters, 100).players.probability >= 0.95, monsters);
  }
});

Deno.test("each class gets stronger with level", () => {
  const steps = [
    [1, 3, "2 orcs"],
    [3, 6, "2 ogres"],
    [6, 11, "2 hill giants"],
    [11, 17, "3 frost giants"],
  ] as const;
  for (const [lower, higher, monster] of steps) {
    const others = [hero("fighter", lower), ...shippedEncounter(monster)];
    for (const name of CLASS_NAMES) {
      const wins = (level: number) =>
        oddsOf([hero(name, level), ...others], 100).players.probability;
      assert(wins(higher) > wins(lower), `${name} ${higher} against ${monster}`);
    }
  }
});

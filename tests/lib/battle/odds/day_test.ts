import { assert, assertAlmostEquals, assertEquals, assertThrows } from "@std/assert";
import { FullEngine } from "../../../../lib/battle/full/engine.ts";
import { DEAD, UP } from "../../../../lib/battle/full/state/layout.ts";
import { Camp } from "../../../../lib/battle/odds/camp.ts";
import { matchupOf } from "../../../../lib/battle/odds/rules.ts";
import {
  type DayStep,
  hero,
  InputError,
  parseHeroes,
  parsePlan,
  type PartyEntry,
  Random,
  simulate,
  simulateDay,
} from "../../../../mod.ts";
import { hurt, onFoe } from "../../../support/full.ts";

/** It acts first, always hits, and falls to any blow. */
const biter = (damage: number, more: Partial<PartyEntry> = {}): PartyEntry[] => [{
  name: "Biter",
  side: "monster",
  hitPoints: 1,
  initiativeModifier: 99,
  damage: `${damage}`,
  ...more,
}];
const knight: PartyEntry = { name: "Knight", side: "player", hitPoints: 40, damage: "1" };
const day = (party: PartyEntry[], ...plan: DayStep[]) =>
  simulateDay(party, plan, { seed: 1, trials: 20 });
const hitPointsOf = ({ fights }: ReturnType<typeof day>) => fights.map((it) => it.hitPointsLeft);

/** Every die shows 3. */
const threes = new (class extends Random {
  override below() {
    return 2;
  }
})(0);

function campOf(...heroes: PartyEntry[]) {
  const { party } = matchupOf([...heroes, ...biter(1)], {});
  const camp = new Camp(new FullEngine(party, { chance: threes }).fight);
  camp.setOut();
  const [first] = camp.party;
  const left = (name: string) => first!.left[first!.stats.pools.find((it) => it.name === name)!.at];
  const slots = () => [1, 2, 3].map((level) => left(`level ${level} slots`));
  return { camp, first: first!, left, slots };
}

Deno.test("a day of one fight has the figures of its odds", () => {
  const party = parseHeroes("fighter 3, cleric 3, wizard 3");
  const ogres = biter(9, { hitPoints: 45, count: 3, initiativeModifier: 0 });
  const options = { seed: 5, trials: 600 };
  const odds = simulate([...party, ...ogres], options);
  const { survives, fights: [fight] } = simulateDay(party, [ogres], options);
  assert(odds.players.probability > 0 && odds.players.probability < 1);
  assertEquals(
    [survives, fight!.anyPlayerFalls, fight!.anyPlayerDies],
    [odds.players, odds.anyPlayerFalls, odds.anyPlayerDies],
  );
  const sum = (key: "hitPoints" | "meanHitPointsLeft") =>
    odds.characters.slice(0, 3).reduce((total, it) => total + it[key], 0);
  assertAlmostEquals(fight!.hitPointsLeft, sum("meanHitPointsLeft") / sum("hitPoints"), 1e-9);
});

Deno.test("wounds carry, and a party that loses fights no more", () => {
  const result = day([knight], biter(10), biter(10), biter(20), biter(0));
  assertEquals(hitPointsOf(result), [0.75, 0.5, 0, 0]);
  assertEquals(result.fights.map(({ players }) => players.probability), [1, 1, 0, 0]);
  assertEquals(result.fights.map((it) => it.anyPlayerFalls.probability), [0, 0, 1, 0]);
  assertEquals(hitPointsOf(day([knight], biter(30), "long rest", biter(10))), [0.25, 0.75]);
});

Deno.test("the dead stay dead through a long rest, and die only once", () => {
  const squire = { ...knight, name: "Squire", hitPoints: 10, deathSaves: true };
  const slayer = biter(20, { target: "weakest", range: 120 });
  const { fights } = day([knight, squire], slayer, "long rest", biter(0));
  assertEquals(fights.map((it) => [it.anyPlayerDies.probability, it.hitPointsLeft]), [
    [1, 0.8],
    [0, 0.8],
  ]);
});

Deno.test("uses are shared among the fights before the rest that restores them", () => {
  const zap = { ...onFoe("Zap", hurt("10")), uses: 4 };
  const mage = {
    ...knight,
    damage: undefined,
    hitPoints: 100,
    powers: [zap, onFoe("Poke", hurt("5"))],
  };
  const foe = biter(1, { hitPoints: 40 });
  // Four zaps take four rounds. Two take six, with four pokes; none would take eight.
  assertEquals(hitPointsOf(day([mage], foe, foe)), [0.94, 0.88]);
  assertEquals(hitPointsOf(day([mage], foe, "long rest", foe)), [0.96, 0.96]);
  // Below half after three bites of 18, it has used two zaps and a poke, and frees two more.
  assertEquals(hitPointsOf(day([mage], biter(18, { hitPoints: 45 }), foe))[0], 0.1);
});

Deno.test("Mage Armor takes one slot a day", () => {
  const wizard = hero("wizard", 1, { spells: ["Fire Bolt", "Mage Armor"], hitPoints: 99 });
  const { fights } = day([wizard], biter(0), biter(0), "long rest", biter(0));
  assertEquals(fights.map(({ slotsLeft }) => slotsLeft), [0.5, 0.5, 0.5]);
});

Deno.test("a short rest spends hit dice, each with the Constitution modifier", () => {
  const { camp, first } = campOf(hero("fighter", 5, { scores: { con: 14 } }));
  first.hitPoints = 1;
  camp.shortRest(threes);
  assertEquals([first.hitPoints, camp.recoveries[0]!.hitDiceSpent], [1 + 5 * (3 + 2), 5]);
  camp.shortRest(threes);
  assertEquals(first.hitPoints, 26);
});

Deno.test("a long rest restores all hit points and half the hit dice, at least one", () => {
  for (const [level, regained] of [[1, 1], [5, 2], [8, 4]] as const) {
    const { camp, first } = campOf(hero("fighter", level));
    Object.assign(first, { hitPoints: 1, maximum: 2 });
    camp.recoveries[0]!.hitDiceSpent = level;
    camp.longRest();
    assertEquals([first.hitPoints, level - camp.recoveries[0]!.hitDiceSpent], [
      first.stats.sheet.hitPoints,
      regained,
    ]);
  }
});

Deno.test("no rest brings back a potion, though a wand has its charges again", () => {
  const items = ["2 potions of healing", "wand of web"];
  const { camp, first } = campOf(hero("wizard", 1, { items }));
  const left = () =>
    first.stats.pools.filter(({ name, refill }) => refill === "never" || name === "Wand of Web")
      .map(({ at }) => first.left[at]).sort();
  assertEquals(left(), [2, 7]);
  first.left.fill(1);
  camp.shortRest(threes);
  camp.longRest();
  assertEquals(left(), [1, 7]);
});

Deno.test("a short rest restores channel divinity, ki and pact slots, and no other slots", () => {
  const after = (className: string, pool: string) => {
    const { camp, first, left } = campOf(hero(className, 5));
    first.left.fill(0);
    camp.shortRest(threes);
    const short = left(pool);
    camp.longRest();
    return [short, left(pool)];
  };
  assertEquals(after("cleric", "Channel Divinity"), [1, 1]);
  assertEquals(after("monk", "Ki"), [5, 5]);
  assertEquals(after("warlock", "level 3 slots"), [2, 2]);
  assertEquals(after("cleric", "level 1 slots"), [0, 4]);
  assertEquals(after("paladin", "Lay on Hands"), [0, 25]);
  assertEquals(after("sorcerer", "Sorcery Points"), [0, 5]);
});

Deno.test("Arcane Recovery gives half the level in slots, rounded up, once a day", () => {
  const { camp, first, slots } = campOf(hero("wizard", 7));
  first.left.fill(0);
  first.left[first.stats.pools.find(({ name }) => name === "level 4 slots")!.at] = 1;
  camp.shortRest(threes);
  assertEquals(slots(), [1, 0, 1]);
  camp.shortRest(threes);
  assertEquals(slots(), [1, 0, 1]);
});

Deno.test("Sorcerous Restoration of 2024 gives half the level in points, once a day", () => {
  const { camp, first, left } = campOf(hero("sorcerer", 7, { edition: 2024 }));
  const afterARest = () => {
    first.left.fill(0);
    camp.shortRest(threes);
    return left("Sorcery Points");
  };
  const today = [afterARest(), afterARest()];
  camp.longRest();
  assertEquals([...today, afterARest()], [3, 0, 3]);
});

Deno.test("Song of Rest adds a die for whoever spends a hit die", () => {
  const { camp, first } = campOf(hero("fighter", 1, { scores: { con: 14 } }), hero("bard", 2));
  first.hitPoints = 1;
  camp.shortRest(threes);
  assertEquals(first.hitPoints, 1 + (3 + 2) + 3);
});

Deno.test("Song of Rest does nothing for one who has no hit die left", () => {
  const { camp, first } = campOf(hero("fighter", 1), hero("bard", 2));
  first.hitPoints = 1;
  camp.recoveries[0]!.hitDiceSpent = 1;
  camp.shortRest(threes);
  assertEquals(first.hitPoints, 1);
});

Deno.test("between fights, the wounded are healed past half and the dead are raised", () => {
  const { camp, slots } = campOf(hero("cleric", 5), { ...knight, hitPoints: 12 });
  const patient = Object.assign(camp.party[1]!, { hitPoints: 0, life: DEAD });
  camp.regroup(threes);
  assertEquals([patient.life, patient.hitPoints, slots()], [UP, 1, [4, 3, 1]]);
  camp.tend(threes);
  assertEquals(patient.hitPoints, 12);
});

Deno.test("a plan is read in any case, and a step that is not gets the nearest one", () => {
  const orc = { name: "Orc", side: "monster", hitPoints: 15 } as const;
  assertEquals(parsePlan("2 orcs, Short-Rest then orc;; LONG REST", [orc]), [
    [{ ...orc, count: 2 }],
    "short rest",
    [orc],
    "long rest",
  ]);
  assertThrows(() => parsePlan("orc; shrot rest", [orc]), InputError, 'mean "short rest"');
  assertThrows(() => parsePlan("orc; rest", [orc]), InputError, '"long rest"');
  assertThrows(() => parsePlan("orx", [orc]), InputError, "Orc");
  assertThrows(() => parsePlan("short rest", [orc]), InputError, "no fight");
  assertThrows(() => day([orc], [orc]), InputError, "no player");
});

Deno.test("a long rest gives back half of the hit dice, and in 2024 all", () => {
  // Each of its four dice heals 10, and its blows take 40.
  const party = [{ ...knight, hitPoints: 50, level: 4, hitDie: "10" }];
  const plan: DayStep[] = [biter(40), "short rest", "long rest", biter(40), "short rest", biter(0)];
  const left = (edition: 2014 | 2024) =>
    hitPointsOf(simulateDay(party, plan, { seed: 1, trials: 2, edition })).at(-1);
  assertEquals([left(2014), left(2024)], [0.6, 1]);
});

import { assert, assertEquals, assertThrows } from "@std/assert";
import { daySearch } from "../../../../lib/battle/odds/day.ts";
import { Study } from "../../../../lib/battle/odds/study.ts";
import { nextFight, standingOf } from "../../../../lib/battle/table/next_fight.ts";
import { outlookOf } from "../../../../lib/battle/table/outlook.ts";
import { asPlanned, chanceAt, remedyAmong, waysOf } from "../../../../lib/battle/table/remedies.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import { type Move, situationOf, type Table } from "../../../../lib/battle/table/table.ts";
import { InputError, type Rest } from "../../../../mod.ts";
import { perform } from "../../../../scripts/battle/pool/perform.ts";
import {
  after,
  begun,
  copied,
  fighting,
  fightOf,
  look,
  monsters,
  really,
  seat,
} from "./support.ts";

const HEROES = "fighter 5, cleric 5, rogue 5";
const FRESH = fighting(HEROES, "orc", ["Fighter", "Cleric", "Rogue", "Orc"]);
const whole = (name: string) => seat(FRESH, name).maximum;
const left = (table: Table, name: string, pool: string) =>
  seat(table, name).pools.find((it) => it.name === pool)!.left;
const WON = after(
  FRESH,
  { type: "damage", target: "Fighter", amount: 30 },
  { type: "pool", target: "Fighter", pool: "Action Surge", left: 0 },
  { type: "pool", target: "Cleric", pool: "level 3 slots", left: 1 },
  { type: "condition", target: "Cleric", condition: { name: "poisoned" } },
  { type: "condition", target: "Cleric", condition: { name: "prone" } },
  { type: "condition", target: "Cleric", condition: { name: "restrained" } },
  { type: "kill", target: "Rogue" },
  { type: "kill", target: "Orc" },
);
const NEXT = nextFight(WON, fightOf(HEROES, "ogre"), { ground: "forest" });

Deno.test("the next fight has the party's wounds, slots, uses, lasting conditions and dead", () => {
  const table = begun(NEXT, "Cleric", "Fighter", "Ogre");
  assertEquals(seat(table, "Fighter").hitPoints, whole("Fighter") - 30);
  assertEquals([left(table, "Fighter", "Action Surge"), left(table, "Cleric", "level 3 slots")], [
    0,
    1,
  ]);
  assertEquals(seat(table, "Cleric").effects.map(({ name }) => name), ["poisoned"]);
  assertEquals([seat(table, "Rogue").fate, seat(table, "Ogre").hitPoints], ["dead", 59]);
});

Deno.test("a night's rest neither heals nor frees one who is petrified", () => {
  const slept = after(
    NEXT,
    { type: "condition", target: "Fighter", condition: { name: "petrified" } },
    { type: "rest", rest: "long rest" },
  );
  const { hitPoints, effects } = seat(slept, "Fighter");
  assertEquals([hitPoints, effects.map(({ name }) => name)], [whole("Fighter") - 30, [
    "petrified",
  ]]);
});

Deno.test("a short rest takes typed hit dice, and a long one gives back half of them", () => {
  const rest = (count: number, total?: number): Move => ({
    type: "rest",
    rest: "short rest",
    hitDice: [{ name: "Fighter", count, total }],
  });
  const rested = really(NEXT, rest(4, 17));
  assertEquals([seat(rested, "Fighter").hitPoints, seat(rested, "Fighter").hitDice.left.length], [
    whole("Fighter") - 13,
    1,
  ]);
  assertEquals([left(rested, "Fighter", "Action Surge"), left(rested, "Cleric", "level 3 slots")], [
    1,
    1,
  ]);
  assertThrows(() => after(rested, rest(2)), InputError, "hit dice");
  const slept = after(nextFight(rested, NEXT.party, {}), { type: "rest", rest: "long rest" });
  assertEquals([seat(slept, "Fighter").hitPoints, seat(slept, "Fighter").hitDice.left.length], [
    whole("Fighter"),
    1 + 2,
  ]);
  assertEquals([left(slept, "Cleric", "level 3 slots"), seat(slept, "Rogue").fate], [2, "dead"]);
  assertThrows(() => after(FRESH, rest(1)), InputError, "between fights");
});

function survival(table: Table, ...rests: Rest[]) {
  const heroes = table.party.filter(({ side }) => side === "player");
  const plan = [...rests, monsters("5 ogres")];
  const search = daySearch(heroes, plan, { seed: 1, trials: 100 }, standingOf(table));
  for (let step = search.next();; step = search.next(step.value.tasks.map(perform) as never)) {
    if (step.done) return step.value.survives.probability;
  }
}

Deno.test("the night's odds start from what is left, and a sleep takes one level of exhaustion", () => {
  assert(survival(WON) < survival(FRESH) - 0.4);
  const tired = (level: number) =>
    after(
      FRESH,
      ...["Fighter", "Cleric", "Rogue"].flatMap((target) =>
        Array<Move>(level).fill({ type: "condition", target, condition: { name: "exhaustion" } })
      ),
    );
  assertEquals(survival(tired(1), "long rest"), survival(FRESH, "long rest"));
  assertEquals(survival(tired(4), "long rest"), survival(tired(3)));
});

Deno.test("a hero who is dead already is no death to come", () => {
  const table = begun(
    nextFight(after(FRESH, { type: "kill", target: "Rogue" }), fightOf(HEROES, "rat"), {}),
  );
  assertEquals(
    new Study(outlookOf(situationOf(table)), 1, 100, []).complete().anyPlayerDies.probability,
    0,
  );
});

Deno.test("a wave can be held, and the monsters weakened or allowed to run", () => {
  const table = fighting(HEROES, "ogre, troll in round 2", [
    "Fighter",
    "Cleric",
    "Rogue",
    "Ogre",
    "Troll",
  ]);
  assertEquals(waysOf(table).map(([first]) => first!.way), ["hold", "morale", "weaken"]);
  assertEquals(seat(after(table, { type: "ease", way: "hold", rounds: 2 }), "Troll").arrives, 4);
  assertEquals(
    look(after(table, { type: "ease", way: "hold" }, { type: "kill", target: "Ogre" })).outcome,
    "players",
  );
  // 59 less 30%, rounded up.
  assertEquals(
    seat(after(table, { type: "ease", way: "weaken", percent: 30 }), "Ogre").hitPoints,
    42,
  );
  assert(situationOf(after(table, { type: "ease", way: "morale" })).options.morale);
});

Deno.test("the remedy for a fight that has turned is the least that brings it back", () => {
  const table = after(fighting(HEROES, "6 ogres", ["Fighter"]), { type: "kill", target: "Rogue" });
  const [planned, way] = [chanceAt(asPlanned(table)), waysOf(table).at(-1)!];
  const { easing, players } = remedyAmong(table, way, planned);
  const less = after(table, { type: "ease", ...way[way.indexOf(easing) - 1]! });
  assert(chanceAt(table) < planned - 0.1);
  assert(players >= planned - 0.04 && chanceAt(less) < planned - 0.04);
});

Deno.test("whoever sits a fight out, or is renamed or numbered anew, stays as they were", () => {
  const without = nextFight(WON, fightOf("cleric 5", "orc"), {});
  const back = nextFight(readTable(copied(without)), fightOf(HEROES, "orc"), {});
  assertEquals([seat(back, "Rogue").fate, seat(back, "Fighter").hitPoints], [
    "dead",
    whole("Fighter") - 30,
  ]);

  const twins = after(
    fighting("fighter 3, fighter 5", "orc", []),
    { type: "kill", target: "Fighter 1" },
    { type: "damage", target: "Fighter 2", amount: 7, from: "other" },
  );
  const [fighter, orc] = fightOf("fighter 5", "orc");
  for (const name of ["Fighter", "Ann"]) {
    assertEquals(
      seat(nextFight(twins, [{ ...fighter!, name }, orc!], {}), name).hitPoints,
      whole("Fighter") - 7,
    );
  }
  assertEquals(nextFight(twins, fightOf("bard 1", "orc"), {}).steps[0]!.lines, [
    "Bard starts fresh.",
  ]);
});

Deno.test("hit dice with no total are asked of a hero with real dice", () => {
  const rest: Move = { type: "rest", rest: "short rest", hitDice: [{ name: "Fighter", count: 2 }] };
  assertEquals(seat(really(NEXT, rest, 11), "Fighter").hitPoints, whole("Fighter") - 19);
});

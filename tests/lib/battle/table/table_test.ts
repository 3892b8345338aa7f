import { assert, assertEquals, assertThrows } from "@std/assert";
import { glance } from "../../../../lib/battle/table/glance.ts";
import type { TableMove } from "../../../../lib/battle/table/moves.ts";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import {
  move,
  sceneOf,
  setTable,
  situationOf,
  type Table,
  undo,
} from "../../../../lib/battle/table/table.ts";
import { describeEvent, InputError, playBattle, Random } from "../../../../mod.ts";
import { after, copied, fightOf, look, monsters, seat } from "./support.ts";

const BEGUN = after(
  setTable(fightOf("cleric 5, fighter 5", "troll, skeleton"), {}),
  ...["Cleric", "Troll", "Fighter", "Skeleton"].map((target, at): TableMove => ({
    type: "initiative",
    target,
    score: 20 - at,
  })),
  { type: "begin" },
);
const NEXT = { type: "next" } as const;

Deno.test("turns follow the typed initiative, and pass over the dead", () => {
  assertEquals(look(BEGUN).seats.map((it) => it.name), ["Cleric", "Troll", "Fighter", "Skeleton"]);
  const { round, turn } = look(
    after(BEGUN, { type: "kill", target: "Skeleton" }, NEXT, NEXT, NEXT),
  );
  assertEquals([round, turn], [2, "Cleric"]);
});

Deno.test("damage meets vulnerability, temporary hit points and regeneration", () => {
  const hit = { type: "damage", target: "Troll", amount: 20 } as const;
  assertEquals(seat(after(BEGUN, hit, NEXT), "Troll").hitPoints, 74);
  assertEquals(seat(after(BEGUN, { ...hit, damageType: "fire" }, NEXT), "Troll").hitPoints, 64);
  assertEquals(
    seat(after(BEGUN, { ...hit, type: "temporary", amount: 5 }, hit), "Troll").hitPoints,
    69,
  );
  assertEquals(
    seat(
      after(BEGUN, { ...hit, target: "Skeleton", amount: 5, damageType: "bludgeoning" }),
      "Skeleton",
    ).hitPoints,
    3,
  );
  assert(look(after(BEGUN, hit)).hasActed);
});

Deno.test("a death save waits for its die", () => {
  const target = "Fighter";
  const down = after(
    BEGUN,
    { type: "damage", target, amount: seat(BEGUN, target).maximum },
    NEXT,
    NEXT,
  );
  const rolls = (...dice: number[]) =>
    seat(
      after(down, ...dice.map((total): TableMove => ({ type: "deathSave", target, total }))),
      target,
    );
  assert(look(down).isDeathSaveDue);
  assertEquals([rolls(9, 10).failures, rolls(9, 10).successes], [1, 1]);
  assertEquals([rolls(1, 2).fate, rolls(10, 11, 19).fate, rolls(20).hitPoints], [
    "dead",
    "stable",
    1,
  ]);
  assertEquals(
    seat(after(down, { type: "damage", target, amount: 1, isCritical: true }), target).failures,
    2,
  );
});

Deno.test("conditions run out, the immune refuse them, and a spell hangs on concentration", () => {
  const poison = (target: string): TableMove => ({
    type: "condition",
    target,
    condition: { name: "poisoned", turnsLeft: 1 },
  });
  assertEquals(seat(after(BEGUN, poison("Troll"), NEXT), "Troll").effects.length, 1);
  assertEquals(seat(after(BEGUN, poison("Troll"), NEXT, NEXT), "Troll").effects, []);
  assertThrows(() => after(BEGUN, poison("Skeleton")), InputError, "immune");
  const hurt = after(
    BEGUN,
    { type: "effect", target: "Fighter", name: "Bless", source: "Cleric" },
    { type: "damage", target: "Cleric", amount: 24 },
  );
  assert(/^Cleric makes the CON save \(\d+ vs DC 12\)/.test(hurt.steps.at(-1)!.lines.at(-1)!));
  const shield = {
    type: "effect",
    target: "Cleric",
    name: "Shield of Faith",
    source: "Cleric",
  } as const;
  assertEquals(seat(after(hurt, shield), "Fighter").effects, []);
  assertEquals(seat(hurt, "Fighter").effects.map((it) => it.name), ["Bless"]);
  assertEquals(
    seat(after(hurt, { type: "breakConcentration", target: "Cleric" }), "Fighter").effects,
    [],
  );
});

Deno.test("a spell cast before the fight leaves room for Mage Armor, and moves by hand read plainly", () => {
  const target = "Wizard";
  const table = after(
    setTable(fightOf("cleric 5, wizard 5", "orc"), {}),
    { type: "effect", target, name: "Bless", source: "Cleric" },
    { type: "damage", target, amount: 5, damageType: "fire" },
    { type: "heal", target, amount: 2 },
    { type: "condition", target, condition: { name: "blinded" } },
  );
  assertEquals(table.steps.slice(2).flatMap((step) => step.lines), [
    "Wizard takes 5 fire damage.",
    "Wizard regains 2 HP.",
    "Wizard is blinded.",
  ]);
  assertEquals(seat(after(table, { type: "begin" }), target).effects.map((it) => it.name), [
    "blinded",
    "Bless",
    "Mage Armor",
  ]);
});

Deno.test("a newcomer renames nobody, and undo takes back everything", () => {
  let table = after(BEGUN, { type: "pool", target: "Cleric", pool: "level 3 slots", left: 0 });
  assertEquals(situationOf(table).state.combatants![0]!.spent, { "level 3 slots": 2 });
  table = after(table, { type: "join", row: monsters("troll")[0]! });
  assertEquals([seat(table, "Troll").initiative, seat(table, "Troll 2").hitPoints], [19, 84]);
  assertEquals(undo(undo(readTable(copied(table)))), copied(BEGUN));
});

Deno.test("played turn by turn through its stored form, a fight is the engine's own", () => {
  const told = (lines: readonly string[]) => lines.filter((it) => !/^Round \d/.test(it));
  for (
    const [at, vs] of [
      "mage, 2 ghouls",
      "2 trolls, giant spider",
      "behir",
      "medusa, wight, basilisk",
      "young green dragon",
    ].entries()
  ) {
    const party = fightOf("barbarian 7, cleric 7, wizard 7, paladin 7", vs);
    const whole: string[] = [];
    playBattle(party, {
      random: new Random(at),
      onEvent(event) {
        if (["initiative", "round", "roundEnd", "end"].includes(event.type)) return;
        whole.push(...describeEvent(event).map((it) => it.trim()));
      },
    });
    const dice = new Random(at);
    let table: Table = copied(move(setTable(party, {}), { type: "begin" }, dice));
    for (let scene = sceneOf(table, dice); !glance(scene).outcome; scene = sceneOf(table, dice)) {
      // All but the last step has been through JSON already.
      const { steps, ...rest } = move(table, { type: "play" }, dice, scene);
      table = { ...rest, steps: steps.with(-1, copied(steps.at(-1))) };
    }
    assertEquals(readTable(copied(table)), copied(table));
    const lines = told(table.steps.flatMap((step) => step.lines));
    // A spell that ends on several at once may be told in another order.
    assertEquals(lines.toSorted(), whole.slice(0, lines.length).sort(), vs);
    assert(whole.slice(lines.length).every((line) => line.endsWith("dies.")));
  }
});

Deno.test("a table of version 1 opens, even with a spell and a pool that are gone", () => {
  const orc = {
    name: "Orc",
    initiative: 3,
    hitPoints: 4,
    effects: [{ name: "Old Curse", source: "Ann", conditions: ["blinded"], turnsLeft: 2 }],
    spent: { "Old Trick": 1 },
  };
  const state = {
    version: 1,
    round: 2,
    turn: "Ann",
    phase: "action",
    combatants: [{ name: "Ann", initiative: 9 }, orc],
  };
  const stored = {
    version: 1,
    party: [{ name: "Ann", side: "player", hitPoints: 9 }, {
      name: "Orc",
      side: "monster",
      hitPoints: 15,
    }],
    options: { rules: "full" },
    steps: [{ title: "Set", lines: [], rows: 2, state }],
  };
  const { hitPoints, effects } = seat(readTable(stored), "Orc");
  assertEquals([hitPoints, effects[0]!.name, effects[0]!.turnsLeft], [4, "blinded", 2]);
  assertThrows(() => readTable({ ...stored, version: 2 }), InputError, "later release");
  for (const bad of [null, 3, {}, { ...stored, steps: [] }, { ...stored, party: [1, 2] }]) {
    assertThrows(() => readTable(bad), InputError);
  }
});

Deno.test("blows that are entered one by one add up to one of a hydra's heads a turn", () => {
  const begun = after(setTable(fightOf("fighter 5", "hydra"), {}), { type: "begin" });
  const hit = { type: "damage", target: "Hydra", amount: 15 } as const;
  const heads = (...moves: TableMove[]) =>
    situationOf(after(begun, ...moves)).state.combatants!.find(({ name }) => name === "Hydra")!
      .effects!.find(({ name }) => name === "number of heads")!.charges;
  assertEquals([heads(hit), heads(hit, hit), heads(hit, hit, hit, hit)], [5, 4, 4]);
});

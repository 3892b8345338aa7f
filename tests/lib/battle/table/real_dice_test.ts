import { assert, assertEquals, assertThrows } from "@std/assert";
import { readTable } from "../../../../lib/battle/table/stored.ts";
import { answer, type Move, setTable, undo } from "../../../../lib/battle/table/table.ts";
import { InputError, Random } from "../../../../mod.ts";
import { after, asked, copied, fighting, fightOf, look, really, seat } from "./support.ts";

const WEREWOLF = "Werewolf, Hybrid Form";
const NEXT = { type: "next" } as const;
const lost = (table: Parameters<typeof seat>[0], name: string) =>
  seat(table, name).maximum - seat(table, name).hitPoints;

const LAIR = after(
  fighting("fighter 9, rogue 9, cleric 9", "young red dragon", [
    "Young Red Dragon",
    "Fighter",
    "Rogue",
    "Cleric",
  ]),
  { type: "effect", target: "Fighter", name: "Bless", source: "Cleric" },
);
const BREATH: Move = {
  type: "use",
  actor: "Young Red Dragon",
  action: "Fire Breath",
  targets: [{ name: "Fighter", outcome: "Failed" }, { name: "Rogue", outcome: "Failed" }, {
    name: "Cleric",
    outcome: "Saved",
  }],
  amounts: [51],
};

Deno.test("one form takes a breath through saves, Evasion and concentration, as one step", () => {
  const waiting = really(LAIR, BREATH, "No");
  // Half of 25 damage, rounded down.
  assertEquals(asked(waiting), "Cleric: DC 12 CON save against losing concentration");
  assertEquals(lost(waiting, "Fighter"), 0);
  const burnt = really(LAIR, BREATH, "No", 11);
  assertEquals(["Fighter", "Rogue", "Cleric"].map((it) => lost(burnt, it)), [51, 25, 25]);
  assert(!seat(burnt, "Cleric").isConcentrating);
  assert(seat(really(LAIR, BREATH, "No", 12), "Cleric").isConcentrating);
  assertEquals(undo(burnt), copied(LAIR));
});

Deno.test("a breath that was used asks for its recharge, and cannot be used before it", () => {
  const last = after(really(LAIR, BREATH, "No", "Saved"), NEXT, NEXT, NEXT);
  assertEquals(
    asked(really(last, NEXT)),
    "Young Red Dragon: 5 or more on a d6 for recharging Fire Breath?",
  );
  assertThrows(() => really(really(last, NEXT, 4), BREATH), InputError, "recharging");
  assert(really(really(last, NEXT, 5), BREATH).pending);
});

Deno.test("a move that waits is kept through storage, refuses other moves and can go back", () => {
  const bite: Move = {
    type: "use",
    actor: "Young Red Dragon",
    action: "Claw",
    targets: [{ name: "Cleric" }],
  };
  const waiting = readTable(copied(really(LAIR, bite, 30)));
  assertEquals(asked(waiting), "Young Red Dragon: 2d6+6 slashing damage for Claw");
  assertThrows(() => after(waiting, NEXT), InputError, "answer the question");
  assertThrows(() => answer(waiting, { type: "tap", label: "Yes" }, new Random(1)), InputError);
  assert(asked(answer(waiting, null, new Random(1)))!.includes("Claw against Cleric, AC"));
  assertEquals(undo(waiting).steps.length, LAIR.steps.length);
});

Deno.test("initiative is asked of the side with real dice alone", () => {
  const table = after(setTable(fightOf("fighter 1", "orc"), {}), {
    type: "begin",
    realDice: ["player"],
  });
  assertEquals(asked(table), "Fighter: initiative");
  assertEquals(look(answer(table, { type: "number", value: 31 }, new Random(1))).turn, "Fighter");
});

Deno.test("it reminds of Bless and of legendary actions, and takes none unasked", () => {
  assertEquals(look(after(LAIR, NEXT)).reminders, [{
    who: "Fighter",
    text: "Bless adds 1d4 on attacks",
  }]);
  const table = really(
    fighting("fighter 9, rogue 9", "unicorn", ["Fighter", "Rogue", "Unicorn"]),
    NEXT,
  );
  assertEquals(look(table).reminders.map(({ text }) => text), ["3 legendary actions left"]);
});

Deno.test("a typed death save stands, even for a blessed hero", () => {
  const down = after(LAIR, {
    type: "damage",
    target: "Fighter",
    amount: seat(LAIR, "Fighter").maximum,
  }, NEXT);
  assertEquals(
    seat(really(down, { type: "deathSave", target: "Fighter", total: 9 }), "Fighter").failures,
    1,
  );
  const fates = [9, 20, "Natural 1", "Natural 20"].map((it) => {
    const { failures = 0, hitPoints } = seat(really(down, NEXT, it), "Fighter");
    return [failures, hitPoints];
  });
  assertEquals(fates, [[1, 0], [0, 0], [2, 0], [0, 1]]);
});

Deno.test("the last troll, felled by a sword, is asked about; a burnt one is not", () => {
  const table = fighting("fighter 5", "troll", ["Fighter", "Troll"]);
  const blow: Move = { type: "damage", target: "Troll", amount: 84, damageType: "slashing" };
  assertEquals(asked(really(table, blow)), "Troll: down, but will rise again");
  assertEquals(look(really(table, blow, "Finish it off")).outcome, "players");
  assertEquals(seat(really(really(table, blow, "Fight on"), NEXT, "Yes"), "Troll").hitPoints, 10);
  assertEquals(look(really(table, { ...blow, damageType: "fire" })).outcome, "players");
});

Deno.test("whoever has acted does not act again when the turn is played", () => {
  const table = after(LAIR, { type: "acted", hasActed: true }, { type: "play" });
  assertEquals([
    look(table).turn,
    lost(table, "Fighter"),
    lost(table, "Rogue"),
    lost(table, "Cleric"),
  ], ["Fighter", 0, 0, 0]);
});

Deno.test("a new initiative for whoever has the turn costs nobody a turn", () => {
  let table = after(LAIR, { type: "initiative", target: "Young Red Dragon", score: 1 });
  const turns = [1, 2, 3, 4, 5, 6, 7].map(() => {
    const { round, turn } = look(table = after(table, NEXT));
    return `${round} ${turn}`;
  });
  assertEquals(turns, [
    "1 Fighter",
    "1 Rogue",
    "1 Cleric",
    "2 Fighter",
    "2 Rogue",
    "2 Cleric",
    "2 Young Red Dragon",
  ]);
});

Deno.test("a tie can be turned round", () => {
  const tied = after(LAIR, { type: "initiative", target: "Cleric", score: 18 });
  const [, , first, second] = look(tied).seats;
  assertEquals([first!.isTied, second!.isTied], [false, true]);
  const turned = after(tied, { type: "winTie", target: second!.name }, NEXT, NEXT);
  assertEquals([look(turned).turn, look(after(turned, NEXT)).turn], [second!.name, first!.name]);
});

Deno.test("damage comes from the weapon of whoever has the turn, unless it is said not to", () => {
  const table = fighting("fighter 3", "werewolf", ["Fighter", WEREWOLF]);
  const blow: Move = { type: "damage", target: WEREWOLF, amount: 9 };
  const losses = [{}, { damageType: "slashing" }, { from: "magic weapon" }, {
    damageType: "fire",
  }] as const;
  assertEquals(losses.map((it) => lost(after(table, { ...blow, ...it }), WEREWOLF)), [
    0,
    0,
    9,
    9,
  ]);
  assertEquals(lost(after(table, NEXT, { ...blow, damageType: "slashing" }), WEREWOLF), 0);
});

Deno.test("exhaustion adds up, and a plain concentration asks for its save", () => {
  const put = (name: "exhaustion" | "concentrating"): Move => ({
    type: "condition",
    target: "Rogue",
    condition: { name },
  });
  const tired = after(LAIR, ...Array(4).fill(put("exhaustion")));
  assertEquals(seat(tired, "Rogue").maximum, seat(LAIR, "Rogue").maximum >> 1);
  assertEquals(seat(after(tired, put("exhaustion"), put("exhaustion")), "Rogue").fate, "dead");
  const hurt = really(after(LAIR, put("concentrating")), {
    type: "damage",
    target: "Rogue",
    amount: 30,
  });
  assertEquals(asked(hurt), "Rogue: DC 15 CON save against losing concentration");
});

Deno.test("a hit that was tapped still offers Shield, and a smite offers each slot", () => {
  const table = fighting("paladin 5, wizard 1", "ogre", ["Paladin", "Ogre", "Wizard"]);
  const hit = (actor: string, action: string, name: string): Move => ({
    type: "use",
    actor,
    action,
    targets: [{ name, outcome: "Hit" }],
    amounts: [5],
  });
  const club = hit("Ogre", "Greatclub", "Wizard");
  assertEquals(["Yes", "No"].map((it) => lost(really(table, club, it), "Wizard")), [0, 5]);
  const sword = hit("Paladin", "Longsword", "Ogre");
  assertEquals(really(table, sword).pending!.question.taps, ["Level 1", "Level 2", "No"]);
  const smitten = really(table, sword, "Level 1", 9);
  const slots = seat(smitten, "Paladin").pools.filter(({ name }) => name.endsWith("slots"));
  assertEquals([lost(smitten, "Ogre"), slots.map(({ left }) => left)], [14, [3, 2]]);
});

Deno.test("Lay on Hands spends what is typed, and a form says when one roll serves several darts", () => {
  const table = after(fighting("paladin 5, wizard 1", "troll", ["Troll"]), {
    type: "damage",
    target: "Paladin",
    amount: 30,
  });
  const touch = (amount: number): Move => ({
    type: "use",
    actor: "Paladin",
    action: "Lay on Hands",
    targets: [{ name: "Paladin" }],
    amounts: [amount],
  });
  const healed = after(table, touch(22), touch(1));
  assertEquals(lost(healed, "Paladin"), 7);
  assertThrows(() => after(healed, touch(3)), InputError, "healing");
  const darts = seat(table, "Wizard").actions.find(({ name }) => name === "Magic Missile")!;
  assertEquals(darts.dice, ["1d4+1 force, for each of 3"]);
  assertEquals(look(table).reminders, [{ who: "Troll", text: "Multiattack: Bite, 2 × Claw" }]);
});

Deno.test("Sleep asks for its 5d8, and takes as many as that covers", () => {
  const table = fighting("wizard 1", "3 goblins", ["Wizard"]);
  const names = [1, 2, 3].map((it) => `Goblin ${it}`);
  const sleep: Move = {
    type: "use",
    actor: "Wizard",
    action: "Sleep (level 1)",
    targets: names.map((name) => ({ name })),
  };
  assertEquals(asked(really(table, sleep)), "Wizard: 5d8 for Sleep");
  // A goblin has 7 hit points.
  const slept = really(table, sleep, 20);
  assertEquals(names.map((it) => seat(slept, it).effects.length), [1, 1, 0]);
});

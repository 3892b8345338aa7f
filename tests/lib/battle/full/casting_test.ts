import { assertEquals } from "@std/assert";
import type { Power, Step } from "../../../../lib/battle/sheet/power.ts";
import type { Glance } from "../../../../lib/battle/sheet/rule_set.ts";
import {
  does,
  duel,
  hurt,
  inflict,
  once,
  onFoe,
  onSelf,
  type Stats,
  strike,
  when,
} from "../../../support/full.ts";

const curse: Power = { ...onFoe("Curse", inflict("poisoned")), spell: 1, concentration: true };
const spell = (name: string, level: number, keys: Partial<Power> = {}): Power => ({
  ...onFoe(name, hurt("1")),
  spell: level,
  ...keys,
});
const cast = (hero: Stats, orc: Stats = {}) =>
  duel(hero, orc).all("use").filter((use) => use.spell !== undefined).map(({ action }) => action)
    .sort();

Deno.test("concentration takes a save of 10 or half the damage, for each blow", () => {
  const struck = (dice: string, ...d20: number[]) =>
    duel(does(curse), does({ ...onFoe("Zap", hurt(dice)), times: d20.length }), { d20 }).effects(
      "Orc",
    )[0];
  assertEquals([struck("3", 10), struck("3", 9), struck("3", 10, 9)], ["poisoned", "", ""]);
  assertEquals([struck("31", 15), struck("31", 14)], ["poisoned", ""]);
});

Deno.test("damage that temporary hit points take counts against concentration too", () => {
  const traits = [when("fight start", {}, { type: "temporary", dice: "50" })];
  const fight = duel({ ...does(curse), traits }, does(onFoe("Zap", hurt("30"))));
  assertEquals([fight.hitPoints("Hero"), fight.all("save")[0]!.roll.dc], [[100], 15]);
});

Deno.test("concentration ends with incapacity, and with another such spell", () => {
  assertEquals(duel(does(curse), does(onFoe("Daze", inflict("stunned")))).effects("Orc"), [""]);
  const murk = { ...curse, ...onFoe("Murk", inflict("blinded")) };
  const chooser = {
    chooseOption: ({ name }: Glance) => name === "Hero" ? 0 : undefined,
    chooseTarget: () => undefined,
  };
  const fight = duel(does(once(curse), murk), {}, { chooser, rounds: 2 });
  assertEquals(fight.effects("Orc"), ["poisoned", "blinded"]);
});

Deno.test("spells of one level share its slots", () => {
  const hero = does(spell("A", 1, { pool: "first" }), spell("B", 1, { pool: "first" }));
  const fight = duel({ ...hero, pools: { first: { uses: 2 } } }, {}, { rounds: 3 });
  assertEquals(fight.hitPoints("Orc"), [99, 98, 98]);
});

Deno.test("beside a bonus-action spell, only a cantrip is cast", () => {
  const quick = spell("Quick", 1, { cost: "bonus" });
  assertEquals(cast(does(quick, spell("Great", 3))).length, 1);
  assertEquals(cast(does(quick, spell("Cantrip", 0))), ["Cantrip", "Quick"]);
});

Deno.test("a spell that a trigger casts counts for that rule too", () => {
  const traits = [
    when("turn start", { spell: 1, cost: "bonus" }, { type: "temporary", dice: "1" }),
  ];
  assertEquals(cast({ ...does(spell("Great", 3), spell("Cantrip", 0)), traits }), [
    "Cantrip",
    "On turn start",
  ]);
});

Deno.test("a countered spell does nothing, and its slot is spent", () => {
  const traits = [
    when("enemy casts", { cost: "reaction", spell: 3, uses: 1, if: { spellAtMost: 3 } }, {
      type: "avert",
    }),
  ];
  const left = (level: number) =>
    duel(does(spell("Bolt", level, { uses: 2 })), { traits }, { rounds: 3 }).hitPoints("Orc");
  assertEquals([left(3), left(4)], [[100, 99, 99], [99, 98, 98]]);
});

Deno.test("countering a higher spell takes a check of 10 plus its level", () => {
  const check: Step = {
    type: "save",
    toSelf: true,
    save: "int",
    dc: 10,
    dcAdds: "spell level",
    checkBonus: 3,
    success: [{ type: "avert" }],
  };
  const traits = [when("enemy casts", { cost: "reaction", spell: 3 }, check)];
  const fight = duel(does(spell("Bolt", 5)), { traits }, { d20: [12, 11], rounds: 2 });
  assertEquals(fight.hitPoints("Orc"), [100, 99]);
});

Deno.test("a spell cast as a reaction ends invisibility", () => {
  const fade = once(onSelf("Fade", inflict("invisible", { endsOn: ["casting"] })));
  const traits = [when("was hit", { cost: "reaction", spell: 1 }, hurt("1"))];
  const club = does(strike("Club", 0, hurt("1")));
  assertEquals(duel({ ...does(fade), traits }, club).effects("Hero"), [""]);
});

import { assert, assertEquals } from "@std/assert";
import type { Power } from "../../../../lib/battle/sheet/power.ts";
import { describeEvent, type PartyEntry } from "../../../../mod.ts";
import {
  does,
  duel,
  effect,
  hurt,
  inflict,
  monster,
  once,
  onFoe,
  onSelf,
  player,
  type Stats,
  strike,
  switched,
  when,
} from "../../../support/full.ts";
import { blast, bow, club, eager, onMap, pike } from "../../../support/ground.ts";

const smart = (...powers: Power[]): Stats => ({ powers, tactic: "smart" });
const maul = strike("Maul", 5, hurt("10"));
const routine = (...names: string[]) =>
  ({ name: "Multiattack", routine: names.map((name) => ({ use: [name] })) }) as Power;
const hall = (...rows: string[]) => {
  const floor = new Array<string>(3).fill(".".repeat(rows[0]!.length));
  return [...floor, ...rows, ...floor].join("\n");
};

Deno.test("a ruthless dragon bites from above only if its enemies lose more by that than it does", () => {
  const dragon = monster({
    ...smart(
      routine("Bite", "Claw", "Claw"),
      onFoe("Bite", { type: "attack", toHit: 5, reach: 10, hit: [hurt("20")] }),
      strike("Claw", 5, hurt("13")),
      { ...blast({ shape: "cone", feet: 30 }, hurt("150")), recharge: 5 },
    ),
    speed: "30, fly 80",
    hitPoints: 500,
  });
  const heightAgainst = (weapon: Power) =>
    onMap(`ceiling: 20\n${hall("M....P")}`, [dragon, player({ ...does(weapon), hitPoints: 900 })], {
      style: "ruthless",
      rounds: 2,
    }).at("Orc")[2];
  assertEquals([heightAgainst(bow()), heightAgainst(maul)], [0, 2]);
});

Deno.test("a routine turns on whoever is in reach, rather than walk to its first target", () => {
  const orc = monster(smart(routine("Pike", "Club"), pike(10), club()));
  const rows = [orc, player({ name: "Far", hitPoints: 60, ...does(maul) }), player(does(maul))];
  const fight = onMap(hall("P.MP"), rows, { style: "ruthless", orders: { Far: [], Hero: [] } });
  assertEquals([fight.targets, fight.trips("Orc")], [["Far", "Hero"], []]);
});

Deno.test("nobody gives up an attack to be invisible until its next", () => {
  const vanish = onSelf("Vanish", inflict("invisible", { endsOn: ["attacking"] }));
  const wisp = smart(strike("Shock", 0, hurt("4")), vanish);
  const crowd = player({ ...does(maul), count: 4 });
  const fight = onMap(hall("MPPPP"), [monster(wisp), crowd]);
  assertEquals([fight.uses("Vanish"), fight.attacks[0]], [0, "Shock"]);
});

Deno.test("thorns on the floor spare one who flies low over them", () => {
  const thorns = once(blast({ shape: "sphere", feet: 20, range: 150, spares: 100 }, {
    type: "zone",
    triggers: [{ on: "moves in zone", if: { not: { target: ["aloft"] } }, steps: [hurt("1")] }],
  }));
  const harmed = (speed: string) =>
    onMap("P.......M", [player(does(thorns)), eager(monster({ ...does(club()), speed }))])
      .harmed.includes("Orc");
  assertEquals(["30", "10, fly 30", "0, fly 30 (hover)"].map(harmed), [true, false, false]);
});

Deno.test("the charmed do not walk up to their charmer", () => {
  const charm = once({ ...onFoe("Charm", inflict("charmed")), target: { feet: 100 } });
  const rows = [monster({ ...does(charm), speed: "0" }), eager(player(smart(maul)))];
  assertEquals(onMap("M.....P", rows).trips("Hero"), []);
});

Deno.test("the fallen do not keep one who is pulled out of reach", () => {
  const reel = { ...onFoe("Reel", { type: "pull", feet: 30 }), target: { feet: 60 } };
  const rows = [
    monster(does(club(), reel)),
    player({ name: "Guard", hitPoints: 1, deathSaves: true }),
    player({ speed: "0" }),
  ];
  const orders = { Orc: ["Club", "Guard", "Reel"] };
  assertEquals(onMap("MPP..", rows, { orders, rounds: 2 }).at("Hero"), [1, 0, 0]);
});

Deno.test("one who fights in melee walks into an aura for its enemy, and stays", () => {
  const aura = once(blast({ shape: "around", feet: 15, spares: 100 }, {
    type: "zone",
    is: ["difficult"],
    triggers: [{ on: "starts turn in zone", steps: [hurt("1")] }],
  }));
  const rows = [player({ ...does(aura), speed: "0" }), eager(monster(smart(maul)))];
  const fight = onMap(hall(".....P.M......"), rows, { rounds: 2 });
  assertEquals([fight.attacks, fight.trips("Orc")], [["Maul", "Maul"], ["walk 1"]]);
});

Deno.test("the last enemy's banishment wins the fight, if nothing can end it", () => {
  const banish = (rounds?: number) =>
    duel(does(once(onFoe("Banish", effect({ modifiers: [switched("banished")], rounds })))));
  assertEquals([banish().winner, banish(5).winner], ["players", "draw"]);
  const lines = banish(5).events.flatMap((it) => describeEvent(it)).map((it) => it.trim());
  assert(lines.includes("Orc is cut off from the fight (Banish)."));
  assert(lines.includes("Orc is cut off and loses the turn."));
});

Deno.test("a hider is told as hidden", () => {
  const told = (type: "gain" | "lose") =>
    describeEvent({ type, name: "Rogue", cause: "Hide", conditions: [] }).join().trim();
  assertEquals([told("gain"), told("lose")], ["Rogue is hidden.", "Rogue is no longer hidden."]);
});

Deno.test("a fighter keeps its Action Surge for the melee", () => {
  const surge: Power = {
    ...once(onSelf("Action Surge", { type: "restore", pool: "action" })),
    cost: "free",
    if: { self: ["has acted"] },
  };
  const javelin = onFoe("Javelin", { type: "attack", toHit: 5, range: 120, hit: [hurt("8")] });
  const rows = [eager(player(smart(maul, javelin, surge))), monster({ speed: "0" })];
  assertEquals(onMap("P.........M", rows, { rounds: 2 }).attacks, ["Javelin", "Maul", "Maul"]);
});

Deno.test("a step out of a melee is not worth a great spell", () => {
  const step: Power = {
    ...once(onSelf("Misty Step", { type: "teleport", feet: 30 })),
    cost: "bonus",
    spell: 2,
  };
  const spell = (name: string, level: number, damage: string): Power => ({
    ...onFoe(name, hurt(damage)),
    target: { feet: 60 },
    spell: level,
  });
  const mage = smart(spell("Spark", 0, "10"), once(spell("Blight", 4, "18")), step);
  // It may not live to cast that on a later turn.
  const fight = duel({ ...mage, rank: "back", hitPoints: 8 }, does(maul));
  assertEquals([fight.uses("Blight"), fight.uses("Misty Step")], [1, 0]);
});

Deno.test("a rogue shoots at one who is beside its ally", () => {
  const sneak = when("hit", { if: { target: ["beside my ally"] } }, hurt("10"));
  const rows: PartyEntry[] = [
    player({ ...smart(bow()), traits: [sneak], rank: "back" }),
    player({ name: "Friend" }),
    monster({ name: "Flanked" }),
    monster({ hitPoints: 70 }),
  ];
  assertEquals(onMap("P...PM..M", rows).targets, ["Flanked"]);
});

Deno.test("the ruthless shoot at the easier of two, and not at the fallen from afar", () => {
  const archer = monster({ ...smart(routine("Bow", "Bow"), bow()), rank: "back" });
  const targets = (first: Stats) =>
    onMap("M.....P.P", [archer, player({ name: "First", ...first }), player()], {
      style: "ruthless",
    }).targets;
  assertEquals(targets({ armorClass: 20, hitPoints: 90 }), ["Hero", "Hero"]);
  assertEquals(targets({ hitPoints: 1, deathSaves: true }), ["First", "Hero"]);
});

Deno.test("an action that is named for a spell has its range", () => {
  const feet = (name: string) => {
    const actions = [{ name, attacks: [{ toHit: 5, damage: "1" }] }];
    return onMap("P....M", [{ name: "Hero", side: "player", hitPoints: 9, actions }, monster()])
      .feet;
  };
  assertEquals(["Fire Bolt", "Shocking Grasp", "Club"].map(feet), [[25], [5], [5]]);
});

Deno.test("the ruthless count a Shield that may be raised as armour", () => {
  const shield = when("would be hit", { cost: "reaction" }, { type: "adjust", dice: "-5" });
  const rows = [
    monster({ ...smart(bow()), rank: "back" }),
    player({ name: "Wizard", hitPoints: 90, traits: [shield] }),
    player(),
  ];
  assertEquals(onMap("M.....P.P", rows, { style: "ruthless" }).targets, ["Hero"]);
});

Deno.test("nobody hides only to walk into a melee", () => {
  const goblin = monster({ ...smart(maul), traits: ["Nimble Escape"] });
  assertEquals(onMap("Mo...P", [goblin, player()]).uses("Hide"), 0);
});

Deno.test("a web walker is not caught in a Web", () => {
  const hero = player({ spellcasting: [{ dc: 15, perDay: { Web: 1 } }] });
  const effects = (...traits: string[]) =>
    onMap("P..........M", [hero, monster({ traits })], { orders: { Hero: ["Web"], Orc: [] } })
      .effects("Orc");
  assertEquals([effects(), effects("Web Walker")], [["restrained"], [""]]);
});

Deno.test("one who cannot get beside its enemy uses a longer weapon from where it stops", () => {
  const snake = eager(monster(smart(maul, pike(10))));
  const fight = onMap("M..MP", [player(), snake, monster({ name: "Crab" })]);
  assertEquals(fight.all("attack").map(({ action, feet }) => [action, feet]), [["Pike", 10]]);
});

Deno.test("nobody is reckless on a turn in which it can get to no enemy", () => {
  const isReckless = (feet: number) =>
    onMap(`P${".".repeat(feet / 5 - 1)}M`, [
      player({ speed: 0 }),
      monster({ traits: ["Reckless"] }),
    ])
      .all("gain").some(({ cause }) => cause === "Reckless");
  // It walks 30 feet and reaches 5.
  assertEquals([isReckless(35), isReckless(40)], [true, false]);
});

Deno.test("one who has nowhere to go does not walk out through thorns", () => {
  const thorns = once(blast({ shape: "sphere", feet: 10, range: 150, spares: 100 }, {
    type: "zone",
    triggers: [{ on: "moves in zone", steps: [hurt("1")] }],
  }));
  const archer = monster({ ...smart(bow()), rank: "back" });
  const fight = onMap(hall("P.........M...."), [player(does(thorns)), eager(archer)]);
  assertEquals([fight.attacks, fight.trips("Orc")], [["Bow"], []]);
});

Deno.test("nobody wades to its death through thorns, for a blow", () => {
  const thorns = once(blast({ shape: "sphere", feet: 20, range: 150, spares: 100 }, {
    type: "zone",
    triggers: [{ on: "moves in zone", steps: [hurt("5")] }],
  }));
  const walks = (hitPoints: number) =>
    onMap(hall("P....M"), [player(does(thorns)), eager(monster({ ...smart(maul), hitPoints }))])
      .trips("Orc").length > 0;
  assertEquals([walks(100), walks(8)], [true, false]);
});

Deno.test("a long reach is not used on the prone, who are hard to hit from there", () => {
  const lying = player({ traits: [when("fight start", {}, inflict("prone"))] });
  const fight = onMap(hall("M...P"), [eager(monster(smart(pike(15)))), lying]);
  assertEquals([fight.feet, fight.edges], [[5], ["advantage"]]);
});

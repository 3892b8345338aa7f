import { assertEquals, assertThrows } from "@std/assert";
import { balance, InputError, parseEncounter, readBestiary } from "../../../../mod.ts";
import { searchAmong } from "../../../../scripts/battle/workbench/kit/matches.ts";
import {
  balanced,
  EMPTY,
  entriesOf,
  missingFrom,
  partyOf,
  readFight,
  unbalanced,
  withEntries,
} from "../../../../scripts/battle/workbench/state/fight.ts";
import { exampleFight } from "../../../../scripts/battle/workbench/state/night.ts";
import {
  entryOf,
  heroRow,
  withFigure,
  withOwnFigures,
} from "../../../../scripts/battle/workbench/state/row.ts";
import TEXT from "../../../../data/bestiary.json" with { type: "text" };

const BESTIARY = readBestiary(TEXT).value;
const WOLF = { name: "Wolf", side: "monster", hitPoints: 11, damage: "2d4+2" } as const;
const FIGHT = exampleFight([...parseEncounter("2 ogres", BESTIARY), { ...WOLF, count: 3 }], []);

Deno.test("the bench takes the monsters that balance found, stores them, and can reset them", () => {
  const figures = (rows: ReturnType<typeof partyOf>) => rows.map((row) => ({ count: 1, ...row }));
  for (const adjust of ["hp", "count", "damage"] as const) {
    const found = balance(partyOf(FIGHT), { win: 0.7, adjust, seed: 1, trials: 200 });
    const fight = readFight(JSON.parse(JSON.stringify(balanced(FIGHT, adjust, found.best.value))));
    assertEquals(figures(partyOf(fight)), figures(found.party));
    assertEquals(fight.monster.map(({ tuning }) => Object.keys(tuning!).length), [1, 1]);
    assertEquals(unbalanced(fight), FIGHT);
  }
});

Deno.test("balancing twice adds up, and a typed figure replaces the balanced one", () => {
  const fight = balanced(balanced(balanced(FIGHT, "damage", 3), "hp", 118), "damage", -1);
  const wolves = fight.monster[1]!;
  assertEquals(entryOf(wolves), { ...WOLF, count: 3, hitPoints: 22, damage: "2d4+4" });
  const typed = { ...fight, monster: [withFigure(wolves, "hitPoints", "15")] };
  assertEquals(entriesOf(unbalanced(typed).monster), [{ ...WOLF, count: 3, hitPoints: 15 }]);
  for (const tuning of [{ count: 0 }, { hitPoints: "x" }, { damageBonus: 0.5 }]) {
    assertThrows(() => readFight({ ...fight, monster: [{ ...wolves, tuning }] }), InputError);
  }
});

Deno.test("resetting typed figures keeps the name", () => {
  const named = withFigure(heroRow("fighter", 1), "name", "Brakka");
  assertEquals(
    withOwnFigures(withFigure(withFigure(named, "hitPoints", "30"), "toHit", "9")),
    named,
  );
});

Deno.test("what has been added is not missing, even once it is edited", () => {
  const pasted = [{ ...WOLF, count: 2 }, { name: "Ann", side: "player", hitPoints: 9 }] as const;
  const fight = withEntries(EMPTY, pasted);
  const edited = { ...fight, player: [withFigure(fight.player[0]!, "hitPoints", "12")] };
  assertEquals(missingFrom(edited, pasted), []);
  assertEquals(missingFrom({ ...fight, monster: [] }, pasted), [pasted[0]]);
});

Deno.test("a search puts first the monster that --vs takes", () => {
  const search = searchAmong(BESTIARY);
  assertEquals(
    ["werewolf", "werew", "wererats", "vampire", "wolves", "ogre"].map((it) => search(it)[0]!.name),
    [
      "Werewolf, Hybrid Form",
      "Werewolf, Hybrid Form",
      "Wererat, Hybrid Form",
      "Vampire, Vampire Form",
      "Wolf",
      "Ogre",
    ],
  );
  assertEquals(search("werewolf").length, 3);
});

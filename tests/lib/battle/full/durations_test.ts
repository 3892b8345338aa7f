import { assertEquals } from "@std/assert";
import type { EffectStep, Power, Step } from "../../../../lib/battle/sheet/power.ts";
import { DEADLINES } from "../../../../lib/battle/sheet/power_terms.ts";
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
  play,
  player,
  save,
  strike,
} from "../../../support/full.ts";

const club = strike("Club", 0, hurt("1"));
const casts = (step: Step, ...then: Power[]) => does(once(onFoe("Hex", step)), ...then);

Deno.test("an effect runs out at its deadline", () => {
  // Blindness shows in each side's attacks: the orc's, the hero's, the orc's, the hero's, the orc's.
  const lastsFor = (keys: Partial<EffectStep>) =>
    duel(casts(inflict("blinded", keys), club), does(club), { rounds: 3 })
      .edges.filter((edge) => edge !== "none").length;
  assertEquals(DEADLINES.map((until) => lastsFor({ until })), [0, 0, 1, 1, 2]);
  assertEquals([lastsFor({ rounds: 2 }), lastsFor({})], [3, 5]);
});

Deno.test("a save is repeated at the end of each of the bearer's turns", () => {
  const hold = casts(save("wis", 13, inflict("paralyzed", { endsOn: ["save"] })));
  const fight = duel(hold, does(club), { d20: [5, 12, 13], rounds: 3 });
  assertEquals(fight.effects("Orc"), ["paralyzed", "", ""]);
  assertEquals([fight.all("skip").length, fight.attacks.length], [2, 1]);
});

Deno.test("whoever saves once against some effects is immune from then on", () => {
  const roar = does(onFoe("Roar", { ...save("wis", 13, inflict("frightened")), once: true }));
  assertEquals(duel(roar, {}, { d20: [13], rounds: 3 }).saved, [true]);
});

Deno.test("effects of one name do not add up", () => {
  const ward = does(onSelf("Ward", effect({ modifiers: [{ type: "armor", bonus: 2 }] })));
  const { all } = duel(ward, does(club), { rounds: 2 });
  assertEquals(all("attack").map(({ roll }) => roll!.armorClass), [12, 12]);
});

Deno.test("damage wakes a sleeper, who is left lying", () => {
  const sleep = casts(inflict("unconscious", { endsOn: ["damage"] }), club);
  const fight = duel(sleep, does(club), { rounds: 2 });
  assertEquals([fight.effects("Orc"), fight.all("stand").length], [["unconscious", ""], 1]);
});

Deno.test("a sleep ends even with damage that fells the sleeper", () => {
  const sleep = casts(
    inflict("unconscious", { endsOn: ["damage"] }),
    once(onFoe("Cut", hurt("100"))),
  );
  const medic = does({ ...onFoe("Mend", { type: "heal", dice: "60" }), target: { who: "ally" } });
  const fight = play([
    player(sleep),
    monster({ deathSaves: true }),
    monster({ name: "Medic", ...medic }),
  ], { rounds: 2 });
  assertEquals([fight.hitPoints("Orc"), fight.effects("Orc")], [[100, 60], [
    "unconscious",
    "prone",
  ]]);
});

Deno.test("a cure ends the conditions that it names", () => {
  const cures = does(onSelf("Purge", { type: "cure", conditions: ["poisoned"] }));
  const both = does(onFoe("Hex", inflict("poisoned"), inflict("blinded", { name: "Murk" })));
  assertEquals(duel(both, cures).effects("Orc"), ["blinded"]);
});

import { assertAlmostEquals, assertEquals } from "@std/assert";
import { FullEngine } from "../../../../lib/battle/full/engine.ts";
import type { Weights } from "../../../../lib/battle/full/state/weights.ts";
import { WEIGHTS } from "../../../../lib/battle/full/tactics/weights.ts";
import { matchupOf } from "../../../../lib/battle/odds/rules.ts";
import type { Modifier, Power, Trait } from "../../../../lib/battle/sheet/power.ts";
import { type PartyEntry, Random } from "../../../../mod.ts";
import {
  does,
  effect,
  hurt,
  inflict,
  monster,
  once,
  onFoe,
  onSelf,
  play,
  player,
  type Script,
  shot,
  type Stats,
  strike,
  switched,
  when,
} from "../../../support/full.ts";

const smart = (...powers: Power[]): Stats => ({ powers, tactic: "smart" });
const zap = (damage: number, name = "Zap") => onFoe(name, hurt(`${damage}`));
const brute = does(strike("Maul", 5, hurt("10")));
const kept = (power: Power): Power => ({ ...power, concentration: true });
const knack = (...modifiers: Modifier[]): Power => ({
  ...once(onSelf("Knack", effect({ modifiers }))),
  cost: "bonus",
});

/** What the hero takes, in order. */
function deeds(party: PartyEntry[], script: Script = {}) {
  return play(party, script).events.flatMap((it) =>
    (it.type === "use" || it.type === "attack") && it.actor === "Hero" ? it.action ?? [] : []
  );
}

/** Every term that would blur a sum by hand is turned off. */
function weighing(changes: Partial<Weights>): Script {
  const plain = { fading: 0, frailty: 0, lostTurn: 1, boon: 1, length: 1, spread: 1, felling: 0 };
  return { weights: { players: { ...WEIGHTS, ...plain, scatter: 1, ...changes } } };
}

Deno.test("a condition goes on the enemy who is whole, not on its twin who is nearly dead", () => {
  const dying = monster({ name: "Dying", ...brute, traits: [when("fight start", {}, hurt("95"))] });
  const hero = player(smart(onFoe("Hold", inflict("paralyzed"))));
  const fight = play([hero, dying, monster(brute)]);
  assertEquals([fight.effects("Dying"), fight.effects("Orc")], [[""], ["paralyzed"]]);
});

Deno.test("a lost turn is worth its weight in the damage that the side does meanwhile", () => {
  // Both do 10 a round, so the orc's turn is worth 10 times the weight.
  const halt = onFoe("Halt", effect({ modifiers: [switched("loses turn")], rounds: 1 }));
  const party = [player(smart(zap(10), halt)), monster(does(zap(10)))];
  assertEquals(deeds(party, weighing({ lostTurn: 1.1 })), ["Halt"]);
  assertEquals(deeds(party, weighing({ lostTurn: 0.9 })), ["Zap"]);
});

Deno.test("a use is kept for its better power, unless the fight is about to end", () => {
  const charged = (power: Power): Power => ({ ...power, pool: "Charge" });
  const hero = player({
    ...smart(zap(5), charged(zap(8, "Bolt")), charged(strike("Smite", 20, hurt("60")))),
    pools: { Charge: { uses: 1 } },
  });
  const against = (hitPoints: number) =>
    deeds([hero, monster({ hitPoints, speed: 0 })], { map: `P${".".repeat(10)}M` });
  assertEquals([against(300), against(8)], [["Zap"], ["Bolt"]]);
});

Deno.test("a slow gain is taken only if the fight will last, up to eight rounds", () => {
  // It adds 2 a round for a turn's 10, which takes over five rounds to pay.
  const rot = onFoe("Rot", effect({ triggers: [{ on: "turn start", steps: [hurt("2")] }] }));
  const against = (hitPoints: number) =>
    deeds(
      [
        player({ ...smart(zap(10), rot), hitPoints: 500 }),
        monster({ ...does(zap(10)), hitPoints }),
      ],
      weighing({}),
    );
  assertEquals([against(45), against(100)], [["Zap"], ["Rot"]]);
});

Deno.test("concentration is expected to end by each blow's save, and by a fall", () => {
  const { party } = matchupOf([
    player({ ...smart(zap(1)), saves: { con: 4 } }),
    monster(does(zap(10))),
  ], { rules: "full" });
  const [hero] = new FullEngine(party, { chance: new Random(1) }).fight.creatures;
  // One blow a round, whose DC 10 save +4 fails on 1 to 5, takes a tenth of its hit points.
  assertAlmostEquals(hero!.stats.lapses, 0.25 + 0.1, 1e-9);
});

Deno.test("one whose concentration would not last strikes instead", () => {
  const rot = kept(
    onFoe("Rot", effect({ triggers: [{ on: "turn start", steps: [hurt("4")] }] })),
  );
  const withSave = (con: number) =>
    deeds([
      player({ ...smart(zap(10), rot), hitPoints: 900, saves: { con } }),
      monster({ ...does(zap(3)), count: 4 }),
    ], weighing({ breaking: 1, concentration: 1 }));
  assertEquals([withSave(9), withSave(-5)], [["Rot"], ["Zap"]]);
});

Deno.test("a weak spell is dropped for a much better one, and a strong one is kept", () => {
  const hold = kept(onFoe("Hold", inflict("paralyzed")));
  const keeping = (dice: string) => {
    const bonus = effect({ modifiers: [{ type: "bonus", on: "damage", dice }] });
    const hero = player({
      ...smart(strike("Club", 5, hurt("6")), hold),
      saves: { con: 20 },
      traits: [when("fight start", { concentration: true }, bonus)],
    });
    return deeds([hero, monster(brute)]).at(-1);
  };
  assertEquals([keeping("1"), keeping("40")], ["Hold", "Club"]);
});

Deno.test("nobody turns invisible before an enemy who would see them anyway", () => {
  const fade: Power = { ...once(onSelf("Fade", inflict("invisible"))), cost: "bonus" };
  const hero = player(smart(strike("Club", 5, hurt("10")), fade));
  const first = (senses: string) => deeds([hero, monster({ ...brute, senses })])[0];
  assertEquals(["darkvision 60", "blindsight 60", "truesight 60"].map(first), [
    "Fade",
    "Club",
    "Club",
  ]);
});

Deno.test("help with a roll counts only for one who will make it", () => {
  const first = (on: "attack" | "save" | "attacked", own: Power, theirs: Power) => {
    const help = knack({ type: on === "attacked" ? "disadvantage" : "advantage", on });
    return deeds([player(smart(own, help)), monster(does(theirs))])[0];
  };
  const club = strike("Club", 5, hurt("20"));
  const gas = onFoe("Gas", { type: "save", save: "con", dc: 15, fail: [hurt("20")] });
  assertEquals([first("attack", club, club), first("attack", gas, club)], ["Knack", "Gas"]);
  assertEquals([first("save", club, gas), first("save", club, club)], ["Knack", "Club"]);
  assertEquals([first("attacked", club, club), first("attacked", club, gas)], ["Knack", "Club"]);
});

Deno.test("nothing is spent on harder hits by one whose hits do nothing", () => {
  const harder = knack({ type: "bonus", on: "damage", dice: "3" });
  const hero = player(smart(strike("Club", 5, hurt("6 bludgeoning")), harder));
  const takesIt = (orc: Stats) => deeds([hero, monster(orc)]).includes("Knack");
  assertEquals([takesIt({}), takesIt({ immune: ["bludgeoning"] })], [true, false]);
});

const burst = (damage: number): Power => ({
  ...zap(damage, "Burst"),
  target: { shape: "around", feet: 15 },
});

Deno.test("harm to a second enemy counts for less than the same to the first", () => {
  // The burst is worth 9, and 9 times the weight, against 10.
  const party = [player(smart(zap(10), burst(9))), monster({ count: 2 })];
  assertEquals(deeds(party, weighing({ spread: 0.5 })), ["Burst"]);
  assertEquals(deeds(party, weighing({ spread: 0.1 })), ["Zap"]);
});

Deno.test("a weak area is not worth rousing a sleeper", () => {
  const beside = (endsOn: "damage"[]) => {
    const sleep = when("fight start", {}, inflict("unconscious", { endsOn }));
    const sleeper = monster({ name: "Sleeper", ...brute, traits: [sleep] });
    return deeds([player(smart(zap(6), burst(5))), sleeper, monster(brute)], {
      weights: { players: { ...WEIGHTS, scatter: 1 } },
    });
  };
  assertEquals([beside([]), beside(["damage"])], [["Burst"], ["Zap"]]);
});

Deno.test("healing is worth less, the harder the enemy hits", () => {
  const mend = onSelf("Mend", { type: "heal", dice: "15" });
  const hero = player({ ...smart(zap(10), mend), traits: [when("fight start", {}, hurt("80"))] });
  const against = (damage: number) =>
    deeds([hero, monster(does(zap(damage)))], weighing({ parity: 1, urgentHealing: 1 })).at(-1);
  // It counts as 15, and then as 15 × 11 / 19.
  assertEquals([against(10), against(18)], ["Mend", "Zap"]);
});

Deno.test("one who fights in melee closes in, though a throw would do a little more", () => {
  const hero = player(smart(strike("Pick", 5, hurt("10")), shot("Dart", 5, hurt("11"))));
  const from = (squares: number) =>
    deeds([hero, monster({ speed: 0 })], { map: `P${".".repeat(squares)}M` });
  assertEquals([from(3), from(9)], [["Pick"], ["Dart"]]);
});

Deno.test("one who keeps back is not drawn into a melee by a bite that does a little more", () => {
  const withBite = (damage: number) => {
    const powers = smart(strike("Bite", 5, hurt(`${damage}`)), shot("Ray", 5, hurt("10")));
    return deeds([player({ ...powers, rank: "back" }), monster({ speed: 0 })], { map: "P...M" });
  };
  assertEquals([withBite(12), withBite(60)], [["Ray"], ["Bite"]]);
});

Deno.test("one whose best spell bursts around it stands in front", () => {
  const keepsBack = (feet: number) => {
    const spell: Power = { ...burst(20), target: { shape: "around", feet }, spell: 1, uses: 3 };
    const { rank: _, ...priest } = monster(smart(zap(4), strike("Mace", 2, hurt("3")), spell));
    const { party } = matchupOf([player(), priest], { rules: "full" });
    return new FullEngine(party, { chance: new Random(1) }).fight.creatures[1]!.stats.keepsBack;
  };
  assertEquals([keepsBack(15), keepsBack(60)], [false, true]);
});

Deno.test("scattered damage counts in full only as it comes near to felling", () => {
  const against = (hitPoints: number) =>
    deeds(
      [player(smart(zap(11), burst(9))), monster({ count: 2, hitPoints })],
      weighing({ scatter: 0 }),
    );
  // The second enemy adds 9 × 9 / 100, and then 9 × 9 / 18.
  assertEquals([against(100), against(18)], [["Zap"], ["Burst"]]);
});

Deno.test("blows that together fell an enemy beat a burst that does more and fells nobody", () => {
  const jab = { ...strike("Jab", 30, hurt("10")), cost: "none" } as Power;
  const flurry = { name: "Flurry", routine: [{ use: ["Jab"], times: 2 }] } as Power;
  const against = (hitPoints: number) =>
    deeds(
      [player(smart(flurry, jab, burst(13))), monster({ ...brute, count: 2, hitPoints })],
      weighing({ felling: 1, nearing: 0 }),
    )[0];
  // The jabs do 19 on average, against 26; felling adds a round of an orc's damage.
  assertEquals([against(100), against(18)], ["Burst", "Jab"]);
});

Deno.test("an attack counts for less against one who is ready to parry", () => {
  const parry = when("would be hit", { cost: "reaction" }, { type: "avert" });
  const against = (...traits: Trait[]) =>
    deeds(
      [player(smart(strike("Pick", 30, hurt("10")), once(zap(7)))), monster({ traits })],
      weighing({ parry: 0.5 }),
    );
  // The pick does 9.5, or half of that.
  assertEquals([against(), against(parry)], [["Pick"], ["Zap"]]);
});

Deno.test("a blow at the paralysed counts as the critical hit that it will be", () => {
  const pick = { ...strike("Pick", 30, hurt("4d4")), cost: "none" } as Power;
  const attack = { name: "Attack", routine: [{ use: ["Pick"] }] } as Power;
  const under = (condition: "restrained" | "paralyzed") =>
    deeds([
      player(smart(attack, pick, once(zap(12)))),
      monster({ traits: [when("fight start", {}, inflict(condition))] }),
    ]);
  assertEquals([under("restrained"), under("paralyzed")], [["Zap"], ["Pick"]]);
});

Deno.test("no great spell is spent on a last enemy whom a cantrip would fell", () => {
  const great = once({ ...burst(60), spell: 3 });
  const against = (hitPoints: number) =>
    deeds([player(smart(great, zap(3))), monster({ ...brute, hitPoints })]);
  assertEquals([against(50), against(3)], [["Burst"], ["Zap"]]);
});

Deno.test("the ruthless give up a bow that does a little more, to press their enemies", () => {
  const scout = smart(strike("Sword", 5, hurt("10")), shot("Bow", 5, hurt("12")));
  const keepsBack = (style: "typical" | "ruthless") => {
    const { rank: _, ...row } = monster(scout);
    const { party } = matchupOf([player(), row], { rules: "full" });
    return new FullEngine(party, { chance: new Random(1), style }).fight.creatures[1]!.stats
      .keepsBack;
  };
  assertEquals([keepsBack("typical"), keepsBack("ruthless")], [true, false]);
});

Deno.test("a power is kept from one who can turn that very power aside", () => {
  const ward = when("would be damaged", { if: { power: ["Dart"] } }, { type: "avert" });
  const against = (...traits: Trait[]) =>
    deeds([player(smart(once(zap(10, "Dart")), zap(5))), monster({ traits })]);
  assertEquals([against(), against(ward)], [["Dart"], ["Zap"]]);
});

Deno.test("one who keeps back does not walk up to an enemy whose answer would fell it", () => {
  const powers = smart(strike("Touch", 5, hurt("25")), shot("Ray", 5, hurt("10")));
  const against = (damage: number) =>
    deeds([
      player({ ...powers, rank: "back" }),
      monster({ ...does(strike("Maul", 5, hurt(`${damage}`))), speed: 0 }),
    ], { map: "P...M" });
  assertEquals([against(10), against(90)], [["Touch"], ["Ray"]]);
});

/** What a weapon's mastery and its weight do to a hero's attacks. */
import type { Step, Test, Trait } from "../../sheet/power.ts";
import type { AttackChange, Feature, Hero, Mastery, WeaponAttack, WeaponRule } from "../feature.ts";
import { changed, dcOf, namesOf } from "../feature_phrases.ts";
import { advantage, damage, disadvantage, effect, ifThen, PRONE, saveOr } from "../phrases.ts";

type Others = readonly Pick<Feature, "masteries" | "size">[];

const NAME = "Weapon Mastery";
const CLEAVE = "Cleave";
const ONCE_A_TURN = { refill: "turn" } as const;
const HEAVY_NEEDS = 13;

/** The first `count` kinds of its weapons that it may choose have their mastery. Those of several classes add up. */
export function weaponMastery(count: number, among = (_: WeaponRule): boolean => true): Feature {
  return { name: NAME, edition: 2024, masteries: { count, among } };
}

/** A step that gives advantage on its user's next attack on the target, and the trait that it needs. */
export function opening(name: string): { step: Step; trait: Trait } {
  return {
    step: effect({ name, until: "end of my turn", endsOn: ["source's attack"] }),
    trait: { name, modifiers: [advantage("attack", { targetEffect: name })] },
  };
}

const VEX = opening("Vex");
const SAP: Step = effect({
  name: "Sap",
  modifiers: [disadvantage("attack")],
  until: "start of my turn",
  endsOn: ["attacking"],
});
const SLOW: Step = ifThen({ damageAtLeast: 1 }, [
  effect({
    name: "Slow (mastery)",
    modifiers: [{ type: "speed", bonus: -10 }],
    until: "start of my turn",
  }),
]);

const CHANGES: Record<Mastery, (attack: WeaponAttack, hero: Hero) => AttackChange | false> = {
  cleave: (attack) => ({ hit: [{ type: "use", use: [cleaveName(attack)], beside: true }] }),
  graze: ({ ability, type }, hero) =>
    hero[ability] > 0 && { miss: [damage(`${hero[ability]} ${type}`)] },
  // It changes the other attack of a pair.
  nick: () => false,
  // Nobody is pushed out of a friend's reach, nor in melee by one who may lack the movement to follow.
  push({ range }) {
    const hasMoved: Test[] = range === undefined ? [{ self: ["has moved"] }] : [];
    const not: Test = { any: [{ target: ["beside my ally"] }, ...hasMoved] };
    return { hit: [ifThen({ sizeAtMost: "large", not }, [{ type: "push", feet: 10 }])] };
  },
  sap: () => ({ hit: [SAP] }),
  slow: () => ({ hit: [SLOW] }),
  topple: ({ ability }, hero) => ({
    hit: [ifThen({ not: { target: ["prone"] } }, [saveOr("con", dcOf(hero, ability), PRONE)])],
  }),
  vex: () => ({ hit: [ifThen({ damageAtLeast: 1 }, [VEX.step])] }),
};

/** They follow a hero's other features, which settle its size and the ability of each attack. */
export function weaponProperties(hero: Hero, others: Others): Feature[] {
  return [...masteries(hero, others), heavy(hero, others)];
}

function masteries(hero: Hero, others: Others): Feature[] {
  const kinds = masteredBy(hero, others);
  if (kinds.length === 0) return [];
  const masteryOf = ({ rule }: WeaponAttack["weapon"]): Mastery | undefined =>
    kinds.includes(rule.name) ? rule.mastery : undefined;
  const has = (mastery: Mastery, weapons = hero.weapons): boolean =>
    weapons.some((it) => masteryOf(it) === mastery);
  // Either weapon of a pair may be the one that makes the extra attack.
  const nicks = has("nick", hero.weapons.slice(0, 2));
  return [{
    name: NAME,
    traits: has("vex") ? [VEX.trait] : [],
    pools: has("cleave") ? { [CLEAVE]: ONCE_A_TURN } : {},
    eachAttack(attack): AttackChange {
      const own = masteryOf(attack.weapon);
      const mastery = own && (attack.mastery ?? own);
      return {
        mastery,
        ...mastery && CHANGES[mastery](attack, hero),
        ...nicks && attack.isOffHand && { use: "extra", if: undefined, usage: ONCE_A_TURN },
      };
    },
    moreAttacks: (attacks) => attacks.filter(({ mastery }) => mastery === "cleave").map(cleaving),
  }];
}

/** The class with the fewest weapons to choose from chooses first. */
function masteredBy({ weapons }: Hero, others: Others): string[] {
  return others.flatMap(({ masteries }) => masteries ?? [])
    .map(({ count, among }) => ({
      count,
      open: namesOf(weapons.map(({ rule }) => rule).filter(among)),
    }))
    .sort((a, b) => a.open.length - b.open.length)
    .reduce<string[]>(
      (
        kinds,
        { count, open },
      ) => [...kinds, ...open.filter((it) => !kinds.includes(it)).slice(0, count)],
      [],
    );
}

function cleaveName({ weapon }: WeaponAttack): string {
  return `${weapon.name} (cleave)`;
}

function cleaving(attack: WeaponAttack): WeaponAttack {
  const hit = attack.hit.filter((step) => step.type !== "use" || !step.beside);
  return changed({ ...attack, hit }, CLEAVE, {
    name: cleaveName(attack),
    use: "none",
    addsAbility: false,
    usage: { pool: CLEAVE },
  });
}

/** Such a weapon is unwieldy to the small in 2014, and to the weak in 2024. */
function heavy({ by, scores }: Hero, others: Others): Feature {
  const isSmall = others.findLast(({ size }) => size)?.size === "small";
  const isUnwieldy = ({ weapon: { rule } }: WeaponAttack): boolean =>
    rule.properties.includes("heavy") &&
    by(isSmall, scores[rule.isRanged ? "dex" : "str"] < HEAVY_NEEDS);
  const name = "Heavy Weapon";
  return {
    name,
    withAttacks(attacks) {
      const power = namesOf(attacks.filter(isUnwieldy));
      return power.length > 0 &&
        { traits: [{ name, modifiers: [disadvantage("attack", { power })] }] };
    },
  };
}

/** A hero's sheet, from its build. */
import { compact, unlessEmpty } from "../../core/compact.ts";
import { distinctBy } from "../../core/distinct.ts";
import { nameKey } from "../../core/name.ts";
import { capitalized } from "../../core/text.ts";
import type { Feature, Hero } from "../content/feature.ts";
import { isWooden } from "../content/gear/weapons.ts";
import { disadvantage, plus } from "../content/phrases.ts";
import { byAbility } from "../content/scores.ts";
import { leftOutOf } from "../content/spells/book.ts";
import { checkBuild } from "../sheet/check_build.ts";
import { classesIn, labelOf } from "../sheet/hero.ts";
import { allStepsOf, type Power, type Trait } from "../sheet/power.ts";
import type { CharacterBuild, HeroOverrides, PartyEntry } from "../sheet/sheet.ts";
import { formatSenses, formatSpeed, parseSenses, parseSpeed, SENSES } from "../sheet/space.ts";
import { spellNamesOf } from "../sheet/spellcasting.ts";
import type { CreatureKind, Edition, Rank } from "../sheet/terms.ts";
import { attackAction } from "./attack_action.ts";
import { attacksOf, countsAs } from "./attacks.ts";
import { settle, type Settled } from "./choices.ts";
import {
  armorClassOf,
  hitPointsOf,
  initiativeOf,
  saveOf,
  skillOf,
  speedOf,
  sum,
} from "./figures.ts";
import { mainClassOf } from "./levels.ts";
import { spellcastingOf, withWielded } from "./spells.ts";

/** The keys of a build that go into its powers and figures, and so are no keys of the sheet. */
const BUILT_IN = Object.fromEntries(
  [
    ...["toHit", "damage", "attackModifier", "attacks", "heal", "heals", "actions", "saveDc"],
    ...["classes", "subclasses", "species", "background", "feats", "armor", "weapons", "items"],
    ...["spells", "casting", "listsAllFeats"],
  ].map((key) => [key, undefined]),
);

/**
 * A hero as a complete sheet for the full rules. Throws an `InputError` for an unknown class with no `hitDie`, levels that
 * come to more than 20, or a score that is not from 1 to 30. Any other name that we do not know is passed
 * over, and named in `leftOut`.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { hitPoints, armorClass } = buildHero({
 *   classes: [{ name: "paladin", level: 6 }, { name: "warlock", level: 2 }],
 *   scores: { str: 16, con: 14, cha: 18 },
 *   armor: ["plate", "+1 shield"],
 * });
 * assertEquals([hitPoints, armorClass], [66, 21]);
 * ```
 *
 * @param choices Its classes, and whatever differs from a stock hero.
 * @returns A row of a party, on the players' side and named for its class unless told otherwise.
 */
export function buildHero(choices: CharacterBuild): PartyEntry {
  const build = compact({ ...choices, build: undefined });
  checkBuild(build);
  const chosen = settle(build);
  const castings = spellcastingOf(chosen);
  const { settled, spellcasting } = withWielded(chosen, castings);
  const { hero, classes } = settled;
  const main = mainClassOf(classes);
  const castable = spellNamesOf(castings);
  const features = settled.features.filter(({ spell }) => !spell || castable.includes(spell));
  const attacks = attacksOf(settled);
  const quick = features.flatMap(({ quickens = [] }) => quickens);
  const gifts: Omit<Feature, "name">[] = [
    ...features.flatMap((it) => {
      const own = [it, it.withAttacks?.(attacks) || {}, it.withCasting?.(castings[0]) ?? {}];
      return it.handling && quick.includes(it.handling) ? own.map(quickened) : own;
    }),
    build,
  ];
  const all = <Key extends "powers" | "traits" | "creatures" | "kinds">(key: Key) =>
    gifts.flatMap((it): NonNullable<Feature[Key]>[number][] => [...it[key] ?? []]);
  const traits = distinct([...all("traits"), ...noiseOf(settled)]);
  const others = [...all("powers"), ...healOf(build)];
  const used = namesUsedBy(
    [...others, ...attacks.map(({ name, hit }) => ({ name, steps: hit }))],
    traits,
  );
  const powers = [...attackAction(settled, attacks, (name) => used.has(name)), ...others];
  // A sheet of 2024 lists some features among the spells, such as Divine Smite.
  const isFeature = (name: string): boolean =>
    [...powers, ...traits].some((it) => nameKey(nameOf(it)) === nameKey(name));
  const leftOut = [
    ...new Set([
      ...build.leftOut ?? [],
      ...settled.leftOut,
      ...features.flatMap((it) => it.leftOut ?? []),
    ]),
  ];
  const isRough = settled.isRough || (build.isRough ?? (build.leftOut ?? []).length > 0);
  const isCaster = main.rules.casting?.attacksWithSpells;

  return compact({
    name: capitalized(main.name),
    side: "player",
    hitPoints: Math.max(1, sum(hitPointsOf(settled))),
    initiativeModifier: sum(initiativeOf(settled)),
    armorClass: sum(armorClassOf(settled)),
    hitDie: plus(`1d${main.rules.hitDie}`, hero.con),
    size: features.findLast(({ size }) => size)?.size,
    weapon: countsAs(settled, attacks[0]!.weapon),
    deathSaves: true,
    rank: rankOf(settled),
    speed: speedsOf(settled),
    senses: sensesOf(features),
    stealth: skillOf(settled, "stealth"),
    perception: skillOf(settled, "perception"),
    escapeBonus: Math.max(
      skillOf(settled, "athletics"),
      skillOf(settled, "acrobatics"),
    ),
    spellcasting: unlessEmpty(spellcasting),
    ...build,
    ...BUILT_IN,
    ...leftOut.length > 0 && { leftOut, isRough },
    ...leftOutOf(
      { leftOut, isRough, spellcasting: isCaster ? spellcasting : undefined },
      hero.spells ?? [],
      (name) => castable.includes(name) || isFeature(name),
    ),
    heroClass: labelOf(classes),
    level: hero.totalLevel,
    scores: hero.scores,
    kinds: build.kinds ?? kindsOf(settled),
    saves: { ...byAbility((ability) => sum(saveOf(settled, ability))), ...build.saves },
    powers,
    traits: unlessEmpty(traits),
    pools: unlessEmpty(poolsOf(gifts)),
    creatures: unlessEmpty(all("creatures")),
    build,
  });
}

/**
 * A hero of one class. It is {@linkcode buildHero} in short, and throws as that does.
 *
 * ```ts
 * import { assertEquals } from "@std/assert";
 *
 * const { name, hitPoints, armorClass } = hero("fighter", 5, { name: "Brakka", armorClass: 20 });
 * assertEquals([name, hitPoints, armorClass], ["Brakka", 49, 20]);
 * ```
 *
 * @param className Such as `wizard`, in any case.
 * @param level From 1 to 20.
 * @param overrides Choices and figures in place of a stock hero's.
 * @returns A row of a party, on the players' side and named for its class unless told otherwise.
 */
export function hero(className: string, level: number, overrides: HeroOverrides = {}): PartyEntry {
  return buildHero({ ...overrides, classes: [{ name: className, level }] });
}

/**
 * A row with a class and no powers becomes that hero, with its own figures. One that was built with no
 * edition of its own is built again for `edition`, and keeps any figures that were changed since.
 */
export function withClassBuilt(row: PartyEntry, edition?: Edition): PartyEntry {
  const { heroClass, level = NaN, build } = row;
  if (heroClass !== undefined && !row.powers) {
    return buildHero({ edition, ...compact(row), classes: classesIn(heroClass, level) });
  }
  if (!build || row.edition !== undefined || edition === undefined) return row;
  const before: Record<string, unknown> = { ...buildHero(build) };
  const edits = Object.fromEntries(
    Object.entries(row).filter(([key, it]) => JSON.stringify(it) !== JSON.stringify(before[key])),
  );
  // Powers, traits and pools name each other, so two editions' cannot be mixed.
  const isRewritten = ["powers", "traits", "pools", "spellcasting"].some((key) => key in edits);
  return isRewritten ? row : { ...buildHero({ ...build, edition }), ...edits };
}

function quickened(gift: Omit<Feature, "name">): Omit<Feature, "name"> {
  const powers = gift.powers?.map((it): Power =>
    (it.cost ?? "action") === "action" ? { ...it, cost: "bonus" } : it
  );
  return { ...gift, powers };
}

function nameOf(it: string | { name: string }): string {
  return typeof it === "string" ? it : it.name;
}

/** Two classes may give the same trait, such as Evasion. The later one counts. */
function distinct(traits: readonly (Trait | string)[]): (Trait | string)[] {
  return distinctBy(traits, nameOf);
}

/** Two classes may give the same pool, such as Channel Divinity. The larger one counts. */
function poolsOf(gifts: readonly Pick<Feature, "pools">[]): NonNullable<Feature["pools"]> {
  const pools = gifts.flatMap(({ pools = {} }) => Object.entries(pools));
  return Object.fromEntries(
    pools.map(([name]) =>
      pools.filter(([other]) => other === name)
        .reduce((most, it) => (it[1].uses ?? 1) >= (most[1].uses ?? 1) ? it : most)
    ),
  );
}

function namesUsedBy(powers: readonly Power[], traits: readonly (Trait | string)[]): Set<string> {
  const steps = allStepsOf({ powers, traits }).filter((step) => step.type === "use");
  const parts = powers.flatMap(({ routine = [] }) => routine);
  return new Set([...steps, ...parts].flatMap(({ use }) => use));
}

function healOf({ heal, heals: uses = 1 }: CharacterBuild): Power[] {
  if (heal === undefined || uses === 0) return [];
  return [{ name: "Heal", uses, target: { who: "ally" }, steps: [{ type: "heal", dice: heal }] }];
}

function noiseOf({ hero: { armor } }: Settled): Trait[] {
  return armor?.rule.isNoisy
    ? [{ name: armor.rule.name, modifiers: [disadvantage("stealth")] }]
    : [];
}

function kindsOf({ hero, features }: Settled): CreatureKind[] {
  const own = features.flatMap(({ kinds = [] }) => kinds);
  return [
    ...new Set<CreatureKind>(["humanoid", ...own, ...armorKindsOf(hero), ...weaponKindsOf(hero)]),
  ];
}

function armorKindsOf({ armor }: Hero): CreatureKind[] {
  if (!armor) return [];
  const stuff = armor.rule.isMetal ? "metal armor" : "leather armor";
  return armor.countsAs === "magical" ? [stuff, "magic armor"] : [stuff];
}

/** What it strikes with in melee, for whatever corrodes that. */
function weaponKindsOf({ weapons }: Hero): CreatureKind[] {
  const { rule } = weapons.find(({ rule }) => !rule.isRanged)!;
  return rule.group === "unarmed" ? [] : [isWooden(rule) ? "wooden weapon" : "metal weapon"];
}

function rankOf({ build, hero, classes, features }: Settled): Rank {
  if (build.range !== undefined) return "back";
  return features.find(({ rank }) => rank)?.rank ?? mainClassOf(classes).rules.rank ??
    (hero.weapons[0]!.rule.isRanged ? "back" : "front");
}

function speedsOf(settled: Settled): string {
  const speeds = parseSpeed(sum(speedOf(settled)));
  const climbs = settled.features.some((it) => it.climbs);
  return formatSpeed(climbs ? { ...speeds, climb: speeds.walk } : speeds);
}

function sensesOf(features: readonly Feature[]): string | undefined {
  const all = features.flatMap(({ senses }) => senses ? parseSenses(senses) : []);
  const longest = SENSES.map((sense) => [sense, Math.max(0, ...all.map((it) => it[sense]))]);
  return formatSenses(Object.fromEntries(longest)) || undefined;
}

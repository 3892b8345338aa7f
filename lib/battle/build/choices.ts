/** Looks up a build's choices, fills in ours for those that it leaves open, and gathers the features. */
import { shortened } from "../../core/name.ts";
import { type Catalogue, withGuess, wordsOf } from "../content/catalogue.ts";
import { FEATS } from "../content/feats/feats.ts";
import type { Feat, FeatKind, Feature, Hero, Option } from "../content/feature.ts";
import { weaponProperties } from "../content/gear/masteries.ts";
import { byAbility, modifierOf, proficiencyOf } from "../content/scores.ts";
import { BACKGROUNDS } from "../content/species/backgrounds.ts";
import { SPECIES } from "../content/species/species.ts";
import { findClass, type OwnCasting } from "../sheet/hero.ts";
import type { CharacterBuild } from "../sheet/sheet.ts";
import { slotsIn } from "../sheet/spellcasting.ts";
import type { Ability, Edition } from "../sheet/terms.ts";
import { type Gear, gearOf } from "./gear.ts";
import { ownSpellsOf } from "./stand_ins.ts";
import { casts, classesTaken, mainClassOf, slotsOf, type Taken, totalLevelOf } from "./levels.ts";
import { heldOf, untrainedOf, unusedOf, withStockGear } from "./outfit.ts";
import { type Chosen, scoresOf } from "./scores.ts";
import { isSpellAmongWeapons, spellsListed } from "./spell_names.ts";

/** A feature that a hero has, and the class that it comes from, if any. */
export interface Gained extends Feature {
  from?: Taken;
}

/** A build with nothing left open. */
export interface Settled {
  build: CharacterBuild;
  hero: Hero;
  classes: readonly Taken[];
  /** Its species, background, feats and items. */
  options: readonly Chosen[];
  /** The same, by where each came from. */
  chosen: Record<
    "species" | "backgrounds" | "feats" | "backgroundFeats" | "stockFeats" | "items",
    readonly Chosen[]
  >;
  features: readonly Gained[];
  hasStockArmor: boolean;
  /** Its weapons are ours, so that they become magical in time. */
  hasStockWeapons: boolean;
  leftOut: readonly string[];
  isRough: boolean;
}

/** Players list only some of these, so ours fill the places that are left. */
const FILLED_UP: readonly FeatKind[] = ["invocation", "metamagic"];
/** The other kinds are choices within a class, which a stand-in for a subclass needs too. */
const PLAYERS_OWN: readonly FeatKind[] = ["feat", "origin", "style", "pact", ...FILLED_UP];
const HEADINGS = [
  ...["fighting", "style", "feat", "eldritch", "invocation", "metamagic", "epic", "boon"],
  ...["ancestry", "legacy", "lineage"],
];

export function settle(build: CharacterBuild): Settled {
  const { edition = 2014 } = build;
  const classes = classesTaken(build);
  const main = mainClassOf(classes);
  const leftOut: string[] = [];
  const species = lookUp(SPECIES, [build.species], leftOut);
  const backgrounds = lookUp(BACKGROUNDS, edition === 2024 ? [build.background] : [], leftOut);
  const feats = lookUp(FEATS, build.feats ?? [], leftOut);
  const backgroundFeats = lookUp(FEATS, [backgrounds[0]?.option.feat], leftOut);
  const named = [...feats, ...backgroundFeats];
  const weapons = (build.weapons ?? []).filter((it) => !isSpellAmongWeapons(it));
  const misplaced = (build.weapons ?? []).filter(isSpellAmongWeapons);
  const own = gearOf({ ...build, weapons }, edition);
  const hasStockWeapons = own.weapons.length === 0;
  const gear = withStockGear(own, build, main, totalLevelOf(classes));

  const origin = [...species, ...backgrounds];
  const scoresWith = (stock: readonly Chosen<Feat>[]): Record<Ability, number> =>
    scoresOf(build.scores, {
      classes,
      edition,
      order: orderOf(classes, gear),
      origin,
      feats: [...named, ...stock].filter(({ option: { kind } }) =>
        kind === "feat" || (kind === "origin" && edition === 2014)
      ),
      items: gear.items,
    });
  const unfinished = heroOf(build, classes, scoresWith([]), gear, [
    ...origin,
    ...named,
    ...gear.items,
  ]);
  const ours = stockFeats(unfinished, classes, named)
    .filter(({ option }) => !build.listsAllFeats || !PLAYERS_OWN.includes(option.kind));
  const chosen = {
    species,
    backgrounds,
    feats,
    backgroundFeats,
    stockFeats: ours,
    items: gear.items,
  };
  const options = merged(Object.values(chosen).flat());
  const hero = heroOf(build, classes, scoresWith(ours), gear, options);
  const foreign = hero.subclasses.filter((name) =>
    !classes.some(({ rules }) => rules.subclass.pattern.test(name))
  );
  const features: Gained[] = [
    ...classes.flatMap((from) => {
      const own = atLevel(hero, from.level);
      const hasOtherSpells = hero.spells !== undefined && foreign.length > 0 &&
        !hero.subclasses.some((name) => from.rules.subclass.pattern.test(name));
      return gained(own, from.rules.features(own))
        .filter((it) => !(hasOtherSpells && it.isSubclassSpells))
        .map((it) => ({ ...it, from }));
    }),
    ...options.flatMap(({ option, picked }) => gained(hero, option.features?.(hero, picked))),
    ...ownSpellsOf(build),
  ];
  features.push(...weaponProperties(hero, [...features, build]));

  const lacked = classes.filter(({ name }) => !findClass(name));
  leftOut.push(
    ...lacked.map(({ name }) => shortened(`the features of the ${name} class`)),
    ...foreign.map((name) => shortened(`${name} (fights as ${standInFor(name, build, classes)})`)),
    ...own.leftOut,
    ...build.spells ? [] : misplaced.map((name) => shortened(`${name} (list it under spells)`)),
    ...unusedOf(own, hero),
    ...untrainedOf(hero, classes, features),
  );
  const lacksItsWeapon = weapons.length > 0 && hasStockWeapons && main.rules.rank === undefined &&
    build.damage === undefined;
  const isRough = lacksItsWeapon || lacked.length > 0 ||
    foreign.some((name) => main.rules.subclass.rough?.test(name));
  const stock = {
    hasStockWeapons,
    hasStockArmor: gear.armor.length > own.armor.length || (!build.armor && own.armor.length === 0),
  };
  return { build, hero, classes, options, chosen, features, ...stock, leftOut, isRough };
}

/** If each class has a subclass, they are in the same order. */
function standInFor(
  name: string,
  { subclasses = [] }: CharacterBuild,
  classes: readonly Taken[],
): string {
  if (classes.length === 1) return classes[0]!.rules.subclass.name;
  if (classes.length !== subclasses.length) return "the SRD's subclass";
  return classes[subclasses.indexOf(name)]!.rules.subclass.name;
}

/** The hero as one of its classes sees it. */
export function atLevel(hero: Hero, level: number): Hero {
  return { ...hero, level, at: columnAt(level) };
}

function columnAt(level: number): Hero["at"] {
  return (column) => Object.entries(column).findLast(([from]) => level >= Number(from))?.[1] ?? 0;
}

function gained(hero: Hero, features: readonly Feature[] = []): Feature[] {
  return features.filter(({ level = 1, edition = hero.edition }) =>
    hero.level >= level && edition === hero.edition
  );
}

/** What is not known, or only in part, goes into `leftOut`. */
function lookUp<It extends Option>(
  catalogue: Catalogue<It>,
  names: readonly (string | undefined)[],
  leftOut: string[] = [],
): Chosen<It>[] {
  return names.filter((it) => it !== undefined).flatMap((text) => {
    const found = catalogue.find(wordsOf(text));
    if (!found) {
      leftOut.push(withGuess(text, catalogue.entries));
      return [];
    }
    if (found.rest.some((word) => !HEADINGS.includes(word))) {
      leftOut.push(shortened(`${text} (taken as ${found.entry.name})`));
    }
    return { option: found.entry, picked: { choices: found.choices, count: 1, plus: 0 } };
  });
}

/** An option that stands twice with the same choices is one, with both counts. */
function merged(options: readonly Chosen[]): Chosen[] {
  const byKey = new Map<string, Chosen>();
  for (const { option, picked } of options) {
    const key = [option.name, picked.plus, ...picked.choices].join();
    const count = picked.count + (byKey.get(key)?.picked.count ?? 0);
    byKey.set(key, { option, picked: { ...picked, count } });
  }
  return [...byKey.values()];
}

function stockFeats(
  hero: Hero,
  classes: readonly Taken[],
  named: readonly Chosen<Feat>[],
): Chosen<Feat>[] {
  const names = classes.flatMap(({ rules, level }) => rules.feats?.(atLevel(hero, level)) ?? []);
  const isWanted = (stock: Feat, all: readonly Chosen<Feat>[]): boolean => {
    const ofKind = (feats: readonly Chosen<Feat>[]): Feat[] =>
      feats.map(({ option }) => option).filter(({ kind }) => kind === stock.kind);
    const [own, ours] = [ofKind(named), ofKind(all)];
    if (!FILLED_UP.includes(stock.kind)) return own.length === 0;
    const open = Math.max(0, ours.length - own.length);
    return ours.filter((it) => !own.includes(it)).slice(0, open).includes(stock);
  };
  return lookUp(FEATS, names).filter((stock, at, all) =>
    isWanted(stock.option, all) &&
    // A hero has one origin, whatever its classes.
    (stock.option.kind !== "origin" || all.findIndex((it) => it.option.kind === "origin") === at)
  );
}

/** The main class's order, with each other class's first ability second. An archer puts Dexterity for Strength. */
function orderOf(classes: readonly Taken[], { weapons: [first], armor }: Gear): Ability[] {
  const { abilities } = mainClassOf(classes).rules;
  const order = [
    ...new Set([abilities[0], ...classes.map((it) => it.rules.abilities[0]), ...abilities]),
  ];
  const isInPlate = armor.some(({ rule }) => rule.weight === "heavy");
  const isNimble = first!.rule.isRanged ||
    (first!.rule.properties.includes("finesse") && !isInPlate);
  return order[0] === "str" && isNimble
    ? order.map((it) => it === "str" ? "dex" : it === "dex" ? "str" : it)
    : order;
}

function heroOf(
  build: CharacterBuild,
  classes: readonly Taken[],
  scores: Record<Ability, number>,
  gear: Gear,
  options: readonly Chosen[],
): Hero {
  const { edition = 2014 } = build;
  const level = totalLevelOf(classes);
  const has = (name: string): boolean => options.some(({ option }) => option.name === name);
  return {
    ...byAbility((ability) => modifierOf(scores[ability])),
    edition,
    level,
    totalLevel: level,
    proficiency: proficiencyOf(level),
    scores,
    saves: classes[0]!.rules.saves,
    ...heldOf(gear, mainClassOf(classes), has("Dual Wielder")),
    slots: slotsOfAll(classes, edition, build.casting),
    spells: spellsListed(build),
    subclasses: build.subclasses ?? [],
    at: columnAt(level),
    by: (in2014, in2024) => edition === 2014 ? in2014 : in2024,
    levelIn: (name) => classes.find((it) => it.name === name)?.level ?? 0,
    has,
  };
}

export function slotsOfAll(
  classes: readonly Taken[],
  edition: Edition,
  own?: OwnCasting,
): Hero["slots"] {
  return slotsIn(
    classes.filter((it) => casts(it, edition)).map((it) => ({
      slots: slotsOf(it, classes, edition, own),
      isPact: it.rules.casting!.slots === "pact",
    })),
  );
}

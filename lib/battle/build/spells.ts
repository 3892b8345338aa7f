/** A hero's ways of casting: one for each class that has spells, and one for each gift of them. */
import { compact, unlessEmpty } from "../../core/compact.ts";
import type { StockSpells } from "../content/classes/class.ts";
import type { Feature, Hero, Term } from "../content/feature.ts";
import { spellNamed } from "../content/spells/book.ts";
import { isOnListOf } from "../content/spells/class_lists.ts";
import { findClass, type OwnCasting } from "../sheet/hero.ts";
import { type Spellcasting, spellNamesOf } from "../sheet/spellcasting.ts";
import type { Ability } from "../sheet/terms.ts";
import { atLevel, type Gained, type Settled } from "./choices.ts";
import { abilityTerm, proficiencyTerms, sum } from "./figures.ts";
import { CASTING_ABILITIES } from "./stand_ins.ts";
import { casts, mainClassOf, pactSlots, sharedSlots, slotsOf, type Taken } from "./levels.ts";

type Lists = NonNullable<Feature["casting"]>;

export function castersOf({ classes, hero }: Settled): Taken[] {
  return classes.filter((it) => casts(it, hero.edition));
}

export function spellcastingOf(settled: Settled): Spellcasting[] {
  const { hero, features } = settled;
  const innate = features.flatMap(({ innate }) => {
    if (!innate) return [];
    const { ability, ...own } = innate;
    return { ...figuresOf(hero, ability, []), ...compact(own) };
  });
  return [...castersOf(settled).map((it) => classCasting(settled, it)), ...innate]
    .map((it) => compact({ ...it, dexterity: hero.dex, precast: precastOf(hero, it) }))
    .flatMap((it) => partedByFigures(it, settled.build.casting?.bySpell));
}

/** Spells with other figures go to ways of casting of their own. The first keeps the slots, which all share. */
function partedByFigures(casting: Spellcasting, bySpell: OwnCasting["bySpell"]): Spellcasting[] {
  if (!bySpell) return [casting];
  const keyOf = ({ dc, toHit, modifier }: Spellcasting): string => [dc, toHit, modifier].join();
  const groups = Map.groupBy(
    spellNamesOf([casting]),
    (name) => keyOf({ ...casting, ...bySpell[name] }),
  );
  const only = (names: readonly string[]): Spellcasting => {
    const among = (list: readonly string[] = []) => list.filter((it) => names.includes(it));
    const daily = Object.entries(casting.perDay ?? {}).filter(([it]) => names.includes(it));
    return {
      ...casting,
      spells: casting.spells && among(casting.spells),
      atWill: unlessEmpty(among(casting.atWill)),
      perDay: unlessEmpty(Object.fromEntries(daily)),
      precast: unlessEmpty(among(casting.precast)),
    };
  };
  const usual = groups.get(keyOf(casting)) ?? [];
  const others = [...groups.values()].filter((names) => names !== usual)
    .map((names) => ({
      ...only(names),
      ...bySpell[names[0]!],
      slots: undefined,
      isPact: undefined,
    }));
  return [...usual.length > 0 || casting.slots ? [only(usual)] : [], ...others].map(compact);
}

/** What its features have it cast before a fight, and what any player would. */
function precastOf(hero: Hero, casting: Spellcasting): string[] | undefined {
  const ahead = spellNamesOf([casting]).filter((name) => spellNamed(name)?.isCastAhead?.(hero));
  return unlessEmpty([...new Set([...casting.precast ?? [], ...ahead])]);
}

/** The cantrips that it casts on a weapon of its own leave its lists, and become features. */
export function withWielded(
  settled: Settled,
  castings: readonly Spellcasting[],
): { settled: Settled; spellcasting: Spellcasting[] } {
  const { hero } = settled;
  const features = new Map<string, Feature>();
  const spellcasting = castings.map((casting) => {
    // Only the modifier counts, so any ability of the mind that has it will do.
    const ability = CASTING_ABILITIES.find((it) => hero[it] === casting.modifier);
    const others = (names?: readonly string[]): string[] | undefined =>
      names?.filter((name) => {
        const feature = ability && spellNamed(name)?.wielded?.(hero, ability);
        if (feature) features.set(feature.name, feature);
        return !feature;
      });
    return compact({ ...casting, spells: others(casting.spells), atWill: others(casting.atWill) });
  });
  return {
    settled: { ...settled, features: [...settled.features, ...features.values()] },
    spellcasting,
  };
}

/** The terms of the DC, or of the bonus to hit, of the spells of one class. */
export function castingTerms(
  { hero, features }: Settled,
  taken: Taken,
  key: "dc" | "toHit",
): Term[] {
  return termsOf(hero, taken.rules.casting!.ability, featuresFor(features, taken), key);
}

function termsOf(
  hero: Hero,
  ability: Ability,
  features: readonly Feature[],
  key: "dc" | "toHit",
): Term[] {
  return [
    ...key === "dc" ? [{ amount: 8, from: "base" }] : [],
    abilityTerm(hero, ability),
    ...proficiencyTerms(hero),
    ...features.flatMap(({ name, casting }) =>
      casting?.[key] ? { amount: casting[key], from: name } : []
    ),
  ];
}

function figuresOf(hero: Hero, ability: Ability, features: readonly Feature[]): Spellcasting {
  return {
    dc: sum(termsOf(hero, ability, features, "dc")),
    toHit: sum(termsOf(hero, ability, features, "toHit")),
    modifier: hero[ability],
    level: hero.totalLevel,
  };
}

function featuresFor(features: readonly Gained[], taken: Taken): Gained[] {
  return features.filter(({ from = taken, casting }) => casting && from === taken);
}

function classCasting(settled: Settled, taken: Taken): Spellcasting {
  const { hero, classes, build } = settled;
  const { ability, slots: kind, stock } = taken.rules.casting!;
  const features = featuresFor(settled.features, taken);
  const isMain = taken === mainClassOf(castersOf(settled));
  // Spells that belong to no class stand once.
  const gifts = features.filter(({ from }) => from !== undefined || isMain).map((it) =>
    it.casting!
  );
  const alone = kind === "pact" ? pactSlots(taken.level) : sharedSlots([taken], hero.edition);
  const chosen = hero.spells
    ? spellsListedFor(settled, taken)
    : stockSpells(stock(atLevel(hero, taken.level)), taken, alone);
  const spells = [...new Set([...chosen, ...gifts.flatMap(({ prepared = [] }) => prepared)])];
  const lists = hero.spells ? listedSpells(hero, spells, gifts) : joined([{ spells }, ...gifts]);
  const { precast = [], ...others } = lists;
  const all = [...others.spells ?? [], ...others.atWill ?? [], ...Object.keys(others.perDay ?? {})];
  const figures = figuresOf(hero, ability, features);
  return compact({
    ...figures,
    ...typedCasting(settled, taken),
    slots: unlessEmpty(slotsOf(taken, classes, hero.edition, build.casting)),
    isPact: kind === "pact" || undefined,
    ...others,
    precast: unlessEmpty(precast.filter((name) => all.includes(name))),
    boosts: unlessEmpty(features.flatMap(({ casting }) => casting!.boosts ?? [])),
    twists: unlessEmpty(features.flatMap(({ casting }) => casting!.twists ?? [])),
  });
}

/** What was typed for one class's spells. With a `casting`, that is only for those of its ability. */
export function typedCasting(
  settled: Settled,
  taken: Taken,
): Partial<Pick<Spellcasting, "dc" | "toHit">> {
  const { casting, saveDc, toHit } = settled.build;
  const { ability, attacksWithSpells } = taken.rules.casting!;
  const casters = castersOf(settled);
  const main = mainClassOf(casters);
  const meant = casters.find(({ rules }) => rules.casting!.ability === casting?.ability) ?? main;
  if (casting && ability !== meant.rules.casting!.ability) return {};
  const weapons = attacksWithSpells && taken === main ? toHit : undefined;
  return compact({ dc: saveDc, toHit: casting?.toHit ?? weapons });
}

function joined(lists: readonly Lists[]): Lists {
  const all = (key: "spells" | "atWill" | "precast"): string[] => [
    ...new Set(lists.flatMap((it) => it[key] ?? [])),
  ];
  return {
    spells: all("spells"),
    atWill: unlessEmpty(all("atWill")),
    perDay: unlessEmpty(Object.assign({}, ...lists.map(({ perDay }) => perDay))),
    precast: all("precast"),
  };
}

function stockSpells(
  { list, cantrips = 0, most, granted = {} }: StockSpells,
  { level }: Taken,
  slots: readonly number[],
): string[] {
  const chosen = list.slice(1, slots.length + 1)
    .flatMap((names) => names.map((name, place) => ({ name, place })))
    .sort((a, b) => a.place - b.place)
    .slice(0, Math.max(1, most))
    .map(({ name }) => name);
  return [
    ...list[0]!.slice(0, cantrips),
    ...list.slice(1).flat().filter((name) => chosen.includes(name)),
    ...Object.entries(granted).flatMap(([from, names]) => level >= Number(from) ? names : []),
  ];
}

/** A spell goes to the class with the best modifier of those whose list has it, or else to the main one. */
function spellsListedFor(settled: Settled, taken: Taken): string[] {
  const { hero } = settled;
  const casters = castersOf(settled);
  const modifierOf = ({ rules }: Taken): number => hero[rules.casting!.ability];
  const best = casters.toSorted((a, b) => modifierOf(b) - modifierOf(a));
  const ownerOf = (spell: string): Taken =>
    best.find(({ name }) => isOnListOf(findClass(name) ?? "wizard", spell)) ??
      mainClassOf(casters);
  return hero.spells!.filter((name) => spellNamed(name) && ownerOf(name) === taken);
}

/**
 * Only these spells, in whatever ways its features let it cast them. One that is too high for its slots
 * replaces that level's arcanum.
 */
function listedSpells(hero: Hero, names: readonly string[], gifts: readonly Lists[]): Lists {
  const levelOf = (name: string): number => spellNamed(name)?.level ?? 0;
  const hasSlot = (name: string): boolean => levelOf(name) <= (hero.slots.at(-1)?.level ?? 0);
  const spells = names.filter(hasSlot);
  const { atWill = [], perDay = {}, precast } = joined(gifts);
  const daily = Object.entries(perDay).filter(([name]) => spells.includes(name));
  const arcana = new Map(Object.entries(perDay).map(([name, uses]) => [levelOf(name), uses]));
  for (const name of names.filter((it) => !hasSlot(it))) {
    const uses = arcana.get(levelOf(name));
    if (uses === undefined) continue;
    arcana.delete(levelOf(name));
    daily.push([name, uses]);
  }
  return {
    spells,
    atWill: unlessEmpty(atWill.filter((name) => spells.includes(name))),
    perDay: unlessEmpty(Object.fromEntries(daily)),
    precast,
  };
}

/** From a character sheet to a hero's build. The sheet's figures win, and our classes give the features. */
import { compact, unlessEmpty } from "../../../../core/compact.ts";
import { fault } from "../../../../core/problem.ts";
import { attacksAnAction } from "../../../build/attack_action.ts";
import { settle, type Settled } from "../../../build/choices.ts";
import { buildHero } from "../../../build/hero.ts";
import { castingAbilityOf } from "../../../build/stand_ins.ts";
import { spellMeant } from "../../../build/spell_names.ts";
import { catalogueOf, wordsOf } from "../../../content/catalogue.ts";
import { dcOf } from "../../../content/feature_phrases.ts";
import { isIdleSpell } from "../../../content/no_bearing.ts";
import { type ClassLevel, findClass } from "../../../sheet/hero.ts";
import type { Power } from "../../../sheet/power.ts";
import type { CharacterBuild, PartyEntry } from "../../../sheet/sheet.ts";
import type { CharacterSheet, SheetAttack, SheetClass, SheetSpell } from "../character_sheet.ts";
import { corrected } from "./corrections.ts";
import { powersOf, type User } from "./powers.ts";
import { nameOf, usableSheet } from "./usable.ts";
import { differingFigures, figuresOf, slotlessOf, sorted, withPlainSpellNames } from "./spells.ts";
import { isWeapon, itemsBesideWeapons, weaponsOf } from "./weapons.ts";

const USUAL_HIT_DIE = 8;
/** Of those that are made from one sheet, which leaves room for the class's under the limit. */
const MOST_POWERS = 100;

/**
 * The build of a sheet's hero, and what its user should check. With `isHandwritten`, a list that is empty
 * may only have been left blank, and we fill it.
 */
export function buildOf(
  written: CharacterSheet,
  isHandwritten = false,
): { build: CharacterBuild; doubts: readonly string[] } {
  const sheet = withPlainSpellNames(usableSheet(written));
  const { spells, attacks } = sorted(sheet);
  const choices = choicesOf(sheet, spells, isHandwritten);
  const [settled, plain] = [settle(choices), buildHero(choices)];
  const user = userOf(settled, plain);
  const ours = attacksAnAction(settled);
  const times = Math.max(ours, sheet.attacksAnAction ?? 1);
  const { weapons = [], others = [] } = Object.groupBy(
    attacks,
    (it) => isWeapon(it) ? "weapons" : "others",
  );
  const armed = { ...choices, weapons: unlessEmpty(weaponsOf(weapons, sheet, times, user.dc)) };
  if (!isHandwritten) armed.weapons ??= ["Unarmed Strike"];

  const isOurs = featureTest(settled, plain);
  const own = ownPowers(
    others.filter((it) => !isOurs(it.name)),
    spells.filter((it) => !spellMeant(it.name) && !isIdleSpell(it.name) && !isOurs(it.name, true)),
    (it) => ({ ...user, ...figuresOf(it, settled.hero) }),
  );
  const { build, doubts } = corrected(compact({
    ...armed,
    attacks: times > ours ? times : undefined,
    casting: compact({ ...choices.casting, ...slotlessOf(spells, plain) }),
    powers: unlessEmpty(own.powers),
    ...own.leftOut.length > 0 && { leftOut: own.leftOut, isRough: false },
  }));
  const casting = compact({ ...build.casting, bySpell: differingFigures(spells, settle(build)) });
  return { build: compact({ ...build, casting }), doubts: [...sheet.doubts, ...doubts] };
}

/** All of a build but its weapons, and the powers that depend on the rest. */
function choicesOf(
  sheet: CharacterSheet,
  spells: readonly SheetSpell[],
  isHandwritten: boolean,
): CharacterBuild {
  const { casting = {}, slots, pactSlots } = sheet;
  const isSaid = (list: readonly unknown[]): boolean => !isHandwritten || list.length > 0;
  if (sheet.classes.length === 0) {
    throw fault("missing-value", "this character has no class; give it one, and save it again");
  }
  // A feat that gives a free casting takes the first spell that fits it.
  const freeFirst = spells.toSorted((a, b) => Number(!a.uses) - Number(!b.uses));
  const subclasses = sheet.classes.flatMap((it) => findClass(it.name) && it.subclass || []);
  return compact({
    name: sheet.name,
    edition: sheet.edition,
    classes: sheet.classes.map(classOf),
    subclasses: unlessEmpty(subclasses),
    species: sheet.species,
    // It counts only for its feat and scores, which a sheet has by themselves.
    background: isSaid(sheet.feats) ? undefined : sheet.background,
    feats: sheet.feats,
    listsAllFeats: isSaid(sheet.feats),
    armor: isSaid(sheet.armor) ? sheet.armor : undefined,
    items: unlessEmpty(itemsBesideWeapons(sheet)),
    spells: isSaid(sheet.spells) ? [...new Set(freeFirst.map(({ name }) => name))] : undefined,
    scores: unlessEmpty(sheet.scores ?? {}),
    hitPoints: sheet.hitPoints,
    armorClass: sheet.armorClass,
    initiativeModifier: sheet.initiative,
    saves: unlessEmpty(sheet.saves ?? {}),
    stealth: sheet.stealth,
    perception: sheet.perception,
    size: sheet.size,
    speed: sheet.speed,
    senses: sheet.senses,
    resist: unlessEmpty(sheet.resist ?? []),
    immune: unlessEmpty(sheet.immune ?? []),
    vulnerable: unlessEmpty(sheet.vulnerable ?? []),
    saveDc: casting.dc,
    casting: compact({
      ability: casting.ability,
      toHit: casting.toHit,
      slots: unlessEmpty(slots ?? []),
      pactSlots,
    }),
  });
}

function classOf({ name, level, hitDie = USUAL_HIT_DIE }: SheetClass): ClassLevel {
  const known = findClass(name);
  if (known) return { name: known, level };
  // A hero's label has digits only for levels, and a slash only between classes.
  return { name: nameOf(name.replace(/[\d/]/g, " ")) ?? "adventurer", level, hitDie };
}

function userOf({ build, hero }: Settled, { spellcasting = [] }: PartyEntry): User {
  const [main] = build.casting?.ability ? [] : spellcasting;
  const ability = castingAbilityOf(build);
  const dc = build.saveDc ?? main?.dc ?? dcOf(hero, ability);
  return {
    dc,
    toHit: build.casting?.toHit ?? main?.toHit ?? dc - 8,
    modifier: main?.modifier ?? hero[ability],
    level: hero.totalLevel,
    slots: hero.slots,
  };
}

/** Whether a name is, or unless `isExact` holds, that of something which the hero has from us. */
function featureTest(
  { features, options }: Settled,
  { powers = [], traits = [] }: PartyEntry,
): (name: string, isExact?: boolean) => boolean {
  const own = [...powers, ...traits.map((it) => typeof it === "string" ? { name: it } : it)]
    .filter(({ name }) => !/^(?:extra )?attack\b/i.test(name));
  const known = catalogueOf([...features, ...options.map(({ option }) => option), ...own]
    .map(({ name }) => ({ name })));
  return (name, isExact = false) => {
    const found = known.find(wordsOf(name));
    return found !== undefined && (!isExact || found.rest.length === 0);
  };
}

/** A spell that makes no power is named in `leftOut` by `buildHero`. */
function ownPowers(
  attacks: readonly SheetAttack[],
  spells: readonly SheetSpell[],
  userFor: (it: SheetSpell) => User,
): { powers: Power[]; leftOut: string[] } {
  const powers: Power[] = [];
  const leftOut: string[] = [];
  for (const it of [...spells, ...attacks]) {
    if (powers.some(({ name }) => name === it.name)) continue;
    const isSpell = spells.includes(it);
    const made = powers.length < MOST_POWERS ? powersOf(it, userFor(it), isSpell) : undefined;
    if (made?.powers.length) {
      powers.push(...made.powers);
      if (made.isPartial) leftOut.push(`part of ${it.name}`);
    } else if (!isSpell && it.cost !== "longer") leftOut.push(it.name);
  }
  return { powers, leftOut };
}

/** Takes out of a sheet what our rules cannot hold, so that one odd figure does not cost a whole hero. */
import { compact } from "../../../../core/compact.ts";
import { shortened } from "../../../../core/name.ts";
import { checkWholeNumber, type Range } from "../../../../core/number.ts";
import { catching } from "../../../../core/problem.ts";
import { hasControls, quote, tidy } from "../../../../core/text.ts";
import { RANGES } from "../../../sheet/check_sheet.ts";
import { checkDamage, plainDice } from "../../../sheet/damage.ts";
import { parseDefenceText } from "../../../sheet/defence_text.ts";
import { SCORES } from "../../../sheet/hero.ts";
import {
  formatRange,
  formatSenses,
  formatSpeed,
  MOST_FEET,
  parseRange,
  parseSenses,
  parseSpeed,
} from "../../../sheet/space.ts";
import { ABILITIES } from "../../../sheet/terms.ts";
import type { CharacterSheet, SheetCasting, SheetEffect } from "../character_sheet.ts";

const LONGEST_NAME = 80;
/** Of each list. A wizard could know every spell that there is. */
const MOST_ENTRIES = 500;
const FEET: Range = [1, MOST_FEET];
const BONUS: Range = [-100, 100];
const FEW: Range = [0, 20];
const SPELL_LEVELS: Range = [0, 9];

/** What is taken out is added to its `doubts`. */
export function usableSheet(sheet: CharacterSheet): CharacterSheet {
  const doubts = [...sheet.doubts];
  const read = <T, U>(what: string, value: T | undefined, check: (it: T) => U): U | undefined =>
    value === undefined ? undefined : catching(() => check(value), (): undefined => {
      doubts.push(`${what}, ${quote(String(value))}, cannot be used, and is passed over`);
    });
  const whole = (what: string, value: number | undefined, range = BONUS): number | undefined =>
    read(what, value, (it) => {
      checkWholeNumber(it, range);
      return it;
    });
  const byAbility = (what: string, values: CharacterSheet["scores"], range: Range) =>
    compact(Object.fromEntries(
      ABILITIES.map((it) => [it, whole(`its ${it.toUpperCase()} ${what}`, values?.[it], range)]),
    ));
  const effects = <It extends SheetEffect>(all: readonly It[]): It[] =>
    all.slice(0, MOST_ENTRIES).flatMap((it) => {
      const name = nameOf(it.name);
      if (!name) return [];
      const of = (what: string): string => `the ${what} of ${quote(name)}`;
      const feet = whole(of("area"), it.area?.feet, FEET);
      const count = whole(of("uses"), it.uses?.count, RANGES.count);
      return compact({
        ...it,
        name,
        toHit: whole(of("bonus to hit"), it.toHit),
        save: it.save && { ...it.save, dc: whole(of("DC"), it.save.dc, RANGES.attacks) },
        damage: read(of("damage"), it.damage, checkDamage),
        healing: read(of("healing"), it.healing, plainDice),
        reach: whole(of("reach"), it.reach, FEET),
        range: read(of("range"), it.range, (range) => String(formatRange(parseRange(range)))),
        area: feet === undefined ? undefined : it.area,
        uses: count === undefined ? undefined : it.uses,
      });
    });
  const castingOf = (casting?: SheetCasting): SheetCasting | undefined =>
    casting && {
      ...casting,
      dc: whole("its spell save DC", casting.dc, RANGES.attacks),
      toHit: whole("its spell attack bonus", casting.toHit),
    };
  const { pactSlots } = sheet;
  const pact = {
    level: whole("the level of its pact slots", pactSlots?.level, SPELL_LEVELS),
    count: whole("the number of its pact slots", pactSlots?.count, FEW),
  };
  const slots = sheet.slots?.slice(0, 9).map((it) => whole("a number of slots", it, FEW) ?? 0);
  return {
    ...sheet,
    name: nameOf(sheet.name),
    classes: sheet.classes.map((it) => ({ ...it, subclass: nameOf(it.subclass) })),
    species: nameOf(sheet.species),
    background: nameOf(sheet.background),
    feats: namesOf(sheet.feats),
    armor: namesOf(sheet.armor),
    items: namesOf(sheet.items),
    scores: byAbility("score", sheet.scores, SCORES),
    saves: byAbility("save", sheet.saves, BONUS),
    hitPoints: whole("its hit point maximum", sheet.hitPoints, RANGES.hitPoints),
    armorClass: whole("its armour class", sheet.armorClass, RANGES.attacks),
    initiative: whole("its initiative", sheet.initiative),
    stealth: whole("its Stealth", sheet.stealth),
    perception: whole("its Perception", sheet.perception),
    speed: read("its speed", sheet.speed, (it) => formatSpeed(parseSpeed(it))) || undefined,
    senses: read("its senses", sheet.senses, (it) => formatSenses(parseSenses(it))) || undefined,
    resist: defencesOf(sheet.resist, false),
    immune: defencesOf(sheet.immune, true),
    vulnerable: defencesOf(sheet.vulnerable, false),
    attacks: effects(sheet.attacks).map((it) => ({ ...it, weapon: nameOf(it.weapon) })),
    attacksAnAction: whole("its number of attacks", sheet.attacksAnAction, FEW),
    casting: castingOf(sheet.casting),
    slots: slots?.slice(0, slots.findLastIndex(Boolean) + 1),
    pactSlots: pact.level && pact.count ? pactSlots : undefined,
    spells: effects(sheet.spells).map((it) => ({
      ...it,
      casting: castingOf(it.casting),
      level: whole(`the level of ${quote(it.name)}`, it.level, SPELL_LEVELS),
      growth: read(`the growth of ${quote(it.name)}`, it.growth, plainDice),
    })),
    doubts: [...new Set(doubts.map(shortened))],
  };
}

/** One short line, or nothing if it has no letter or digit. */
export function nameOf(text = ""): string | undefined {
  const letters = [...tidy(text.slice(0, 4 * LONGEST_NAME))].filter((it) => !hasControls(it));
  const name = tidy(letters.slice(0, LONGEST_NAME).join(""));
  return /[\p{L}\p{N}]/u.test(name) ? name : undefined;
}

function namesOf(names: readonly string[]): string[] {
  return names.slice(0, MOST_ENTRIES).flatMap((it) => nameOf(it) ?? []);
}

function defencesOf(names: readonly string[] = [], takesConditions: boolean): string[] {
  return [
    ...new Set(namesOf(names).flatMap((it) => parseDefenceText(it, takesConditions).defences)),
  ];
}

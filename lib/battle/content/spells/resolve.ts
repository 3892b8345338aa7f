/** Turns a sheet's `spellcasting` into the plain powers, traits and pools that the engine runs. */
import { compact, unlessEmpty } from "../../../core/compact.ts";
import { distinctValues } from "../../../core/distinct.ts";
import { fault } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import type { Modifier, Pool, Power, Step, Trait, Trigger, Usage } from "../../sheet/power.ts";
import type { Stats } from "../../sheet/sheet.ts";
import {
  type Slot,
  slotPoolsOf,
  slotsIn,
  type Spellcasting,
  spellNamesOf,
} from "../../sheet/spellcasting.ts";
import type { Edition } from "../../sheet/terms.ts";
import { leftOutOf, spellNamed } from "./book.ts";
import { boosted, boostedAim } from "./boosts.ts";
import { type Cast, type Casting, type Spell, under } from "./spell.ts";
import { twisted, untwisted } from "./twists.ts";

interface SpellContent {
  powers: Power[];
  /** The actions that pay for a twist. */
  twisting: Power[];
  traits: Trait[];
  pools: Record<string, Pool>;
  creatures: Stats[];
}

/** What a casting takes from the rest of its caster's sheet. */
type Bearer = Pick<Casting, "armor" | "edition">;

const ANY_CASTER = { dc: 10, toHit: 0, modifier: 0, level: 20, above: 0, armor: 0 };

/** The spell at its own level, for what does not depend on who casts it. */
export function sample({ name, level, cast }: Spell, edition: Edition): Cast {
  return cast({ ...ANY_CASTER, ...under(edition), name, slot: level, slots: [level] });
}

/** One level at which a spell can be cast, and what that takes. */
export type Price = Usage & { spell: number };

/** An attack in `actions` that gives no reach or range, and has a spell's name, has that spell's range. */
export function withSpellRanges(sheet: BattleSheet): BattleSheet {
  if (!sheet.isListed) return sheet;
  const powers = sheet.powers.map((power) => {
    const [step] = power.steps ?? [];
    const spell = spellNamed(power.name);
    if (!spell || step?.type !== "attack" || step.range !== "melee" || step.reach) return power;
    const [cast] = sample(spell, sheet.edition ?? 2014).steps ?? [];
    return cast?.type === "attack" ? { ...power, steps: [{ ...step, range: cast.range }] } : power;
  });
  return { ...sheet, powers };
}

/** The sheet with its spells written out or named in `leftOut`, and no `spellcasting`. */
export function withSpellsResolved(sheet: BattleSheet): BattleSheet {
  const { spellcasting } = sheet;
  if (!spellcasting) return sheet;
  const names = spellNamesOf(spellcasting);
  const content: SpellContent = {
    powers: [],
    twisting: [],
    traits: [],
    pools: slotPoolsOf(spellcasting),
    creatures: [],
  };
  // Slots serve every list, as a multiclass caster's do.
  const slots = slotsIn(spellcasting);
  const { edition = 2014 } = sheet;
  for (const caster of spellcasting) {
    addCaster(content, caster, slots, { armor: armorOf(sheet, caster), edition });
  }
  const { isListed, actions, attackModifier, toHit, damage, attacks, heal } = sheet;
  // A caster that gives no attack has none, and not the classic d8.
  const isUnarmed = isListed &&
    (actions ?? attackModifier ?? toHit ?? damage ?? attacks ?? heal) === undefined;
  const own = isUnarmed
    ? []
    : sheet.powers.map((it) => isListed ? it : withSpellNames(it, sheet.powers));
  return compact({
    ...sheet,
    isListed: false,
    ...leftOutOf(sheet, names, (name) => spellNamed(name) !== undefined),
    spellcasting: undefined,
    powers: [...own, ...content.powers, ...distinctValues(content.twisting)],
    traits: [...sheet.traits ?? [], ...content.traits],
    pools: { ...content.pools, ...sheet.pools },
    creatures: unlessEmpty([...sheet.creatures ?? [], ...new Set(content.creatures)]),
  });
}

/** Initiative and the Dexterity save are each at least the modifier, so the lower is the best guess. */
function armorOf(
  { armorClass = 10, initiativeModifier = 0, saves }: Stats,
  caster: Spellcasting,
): number {
  const { dexterity = Math.min(initiativeModifier, saves?.dex ?? Infinity) } = caster;
  return armorClass - 10 - dexterity;
}

/** One spell at one price, for a caster in no armour. */
export function writtenOut(
  spell: Spell,
  caster: Spellcasting,
  price: Price,
  edition: Edition,
  isPrecast = false,
): SpellContent {
  const content: SpellContent = { powers: [], twisting: [], traits: [], pools: {}, creatures: [] };
  addSpell(content, spell, caster, [price], isPrecast, { armor: 0, edition });
  return content;
}

/** Whether it is a lasting benefit, which can be on its caster as a fight starts. */
export function canPrecast(spell: Spell, edition: Edition): boolean {
  const { target, steps = [], beforehand } = sample(spell, edition);
  return beforehand !== undefined || (target?.who === "self" || target?.who === "ally") &&
      steps.some(({ type }) => type === "effect" || type === "temporary" || type === "summon");
}

function addCaster(
  content: SpellContent,
  caster: Spellcasting,
  slots: readonly Slot[],
  bearer: Bearer,
): void {
  const { spells = [], atWill = [], perDay = {}, precast = [] } = caster;
  const prices = new Map<Spell, Price[]>();
  const add = (name: string, pricesOf: (spell: Spell) => Price[]): void => {
    const spell = spellNamed(name);
    if (spell) prices.set(spell, [...prices.get(spell) ?? [], ...pricesOf(spell)]);
  };
  const fromSlots = ({ level }: Spell): Price[] =>
    level === 0
      ? [{ spell: 0 }]
      : slots.filter((it) => it.level >= level).map((it) => ({ spell: it.level, pool: it.pool }));

  for (const name of atWill) add(name, ({ level }) => [{ spell: level }]);
  for (const [listed, uses] of Object.entries(perDay)) {
    add(listed, ({ name, level }) => {
      content.pools[name] = { uses: uses + (content.pools[name]?.uses ?? 0) };
      return [{ spell: level, pool: name }];
    });
  }
  for (const name of spells) add(name, fromSlots);
  for (const name of precast) add(name, (spell) => prices.has(spell) ? [] : fromSlots(spell));
  const early = new Set(precast.map(spellNamed));
  for (const [spell, ways] of prices) {
    if (ways.length === 0) {
      throw fault(
        "conflict",
        `${quote(spell.name)} needs a slot of level ${spell.level} or higher; add one to slots, ` +
          "or cast it at will or per day",
      );
    }
    addSpell(content, spell, caster, distinctValues(ways), early.has(spell), bearer);
  }
}

function addSpell(
  content: SpellContent,
  spell: Spell,
  { dc, toHit = dc - 8, modifier = 0, level = 1, boosts = [], twists = [], subtle }: Spellcasting,
  ways: readonly Price[],
  isPrecast: boolean,
  { armor, edition }: Bearer,
): void {
  const { name } = spell;
  const prices = subtle ? ways.map((it) => ({ ...it, subtle })) : ways;
  const named = { name, school: spell.school[edition], edition };
  const slots = [...new Set(prices.map((it) => it.spell))];
  const [granted, triggers, lastResorts]: [Power[], Trigger[], Trigger[]] = [[], [], []];
  let standing: readonly Modifier[] | undefined;
  for (const price of prices) {
    const slot = price.spell;
    const above = slot - spell.level;
    const casting = {
      name,
      dc,
      toHit,
      modifier,
      level,
      slot,
      slots,
      above,
      armor,
      ...under(edition),
    };
    const {
      also,
      or = [],
      isPermanent,
      grants,
      reactions = [],
      lastResort,
      modifiers,
      beforehand,
      creatures = [],
      ...power
    } = spell.cast(casting);
    content.creatures.push(...creatures);
    const boost = (steps: readonly Step[]): readonly Step[] =>
      boosted(steps, named, boosts, slot, power);
    const paid = (it: Trigger): Trigger => ({
      cost: "reaction",
      ...it,
      ...price,
      steps: boost(it.steps),
    });
    if (power.steps) {
      const higher = (): Cast => spell.cast({ ...casting, slot: slot + 1, above: above + 1 });
      for (const steps of [power.steps, ...or]) {
        const plain = boostedAim({ name, ...price, ...power, steps }, named, boosts, slot);
        const others = twisted(plain, twists, casting, higher);
        for (const way of [untwisted(plain, twists), ...others.map((it) => it.spell)]) {
          content.powers.push(compact({ ...way, steps: boost(way.steps) }));
        }
        content.twisting.push(...others.map((it) => it.action));
      }
    }
    content.powers.push(...[also ?? []].flat().map((it) => ({ ...it, ...price })));
    granted.push(
      ...[grants ?? []].flat().map((it) => ({ ...it, if: it.if ?? { selfEffect: name } })),
    );
    // The first that can be paid for fires. A hit gets the highest slot, and an answer the lowest.
    if (reactions[0]?.on === "hit") triggers.unshift(...reactions.map(paid));
    else triggers.push(...reactions.map(paid));
    if (lastResort) lastResorts.push(paid(lastResort));
    if (isPrecast && price === prices[0]) {
      const cost = isPermanent ? { spell: slot } : price;
      triggers.push(...precastOf(spell, beforehand ?? beforeAFight(power), cost, edition));
    }
    standing = modifiers;
  }
  content.powers.push(...distinctValues(granted));
  triggers.push(...lastResorts);
  if (standing || triggers.length > 0) {
    content.traits.push(
      compact({ name, modifiers: standing, triggers: unlessEmpty(triggers) }),
    );
  }
}

/** A spell that could be cast in a fight goes on its caster, whatever its target. */
function beforeAFight({ steps, concentration }: Cast): Cast["beforehand"] {
  return steps && compact({ concentration, steps });
}

function precastOf(
  spell: Spell,
  early: Cast["beforehand"],
  price: Price,
  edition: Edition,
): Trigger[] {
  // It may be left from an earlier fight.
  const isNeeded = { not: { selfEffect: spell.name } };
  if (canPrecast(spell, edition)) {
    return early ? [{ on: "fight start", if: isNeeded, ...price, ...early }] : [];
  }
  throw fault(
    "conflict",
    `${quote(spell.name)} does not last on its caster; take it out of precast`,
  );
}

/** A routine may name a spell in any case, as `spellcasting` may. */
function withSpellNames(power: Power, own: readonly Power[]): Power {
  if (!power.routine) return power;
  const proper = (name: string): string =>
    own.some((it) => it.name === name && !it.routine) ? name : spellNamed(name)?.name ?? name;
  return { ...power, routine: power.routine.map((it) => ({ ...it, use: it.use.map(proper) })) };
}

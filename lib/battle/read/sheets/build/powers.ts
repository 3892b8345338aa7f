/** Powers for the attacks and spells that we do not ship, from a sheet's figures or else from its words. */
import { compact, unlessEmpty } from "../../../../core/compact.ts";
import { catching } from "../../../../core/problem.ts";
import { parseDice } from "../../../../dice/notation.ts";
import { damage, effect, PRONE, saveOr } from "../../../content/phrases.ts";
import { tier } from "../../../content/spells/cantrips.ts";
import { A_MINUTE, TOUCH } from "../../../content/spells/spell.ts";
import { checkDamage, formatDamage, parseDamage, plainDice } from "../../../sheet/damage.ts";
import type { Power, Step, Target, Usage } from "../../../sheet/power.ts";
import { parseRange } from "../../../sheet/space.ts";
import type { Slot } from "../../../sheet/spellcasting.ts";
import type { SheetEffect, SheetSpell } from "../character_sheet.ts";
import { powerInWords, raysOf, withFiguresInWords } from "./words.ts";

/** The figures of whoever has the power. */
export interface User {
  dc: number;
  toHit: number;
  modifier: number;
  level: number;
  slots: readonly Slot[];
}

/** The ways to use one attack or spell, if it is understood. */
interface Made {
  powers: Power[];
  /** Its words have a rule that the powers lack. */
  isPartial: boolean;
}

/** A spell that gains nothing from a higher slot is cast from only so many levels of them. */
const MOST_IDLE_SLOTS = 3;
/** Its dice belong to a later blow, to another feature, or to whoever strikes its user. */
const RIDES_ON_A_HIT =
  /\b(?:(?:time|when|whenever|if|after) (?:you|it|a creature|the target) (?:\w+ ){0,6}hits?|when(?:ever)? you use (?!this|it\b|your action|an action)|extra (?:\S+ ){0,2}damage|with (?:a|the|that) weapon|weapon attacks?)\b/i;
const SPENDS = /\b(?:channel divinity|(?:ex|s)pend(?:ing)? |(?:short|long) rest)/i;
/** What figures do not show: it goes on, comes again, moves someone or hinders them. */
const HAS_MORE =
  /\b(?:(?:dis)?advantage|pushed|pulled|speed|subtract|bonus action|each of (?:its|your) turns|(?:starts|ends) its turn|can't|regain)\b/i;

export function powersOf(given: SheetSpell, user: User, isSpell: boolean): Made {
  const it = withFiguresInWords(given);
  const { name, level = 0, cost, concentration } = it;
  const none = { powers: [], isPartial: false };
  if (cost === "reaction" || cost === "longer") return none;
  const written = hasFigures(it) ? undefined : powerInWords(it, user);
  if (!written && !hasFigures(it)) return none;
  const powers = (isSpell ? pricesOf(it, user) : [usageOf(it)]).map((price): Power => {
    const rises = level === 0 ? tier(user) - 1 : (price.spell ?? level) - level;
    const steps = written?.power.steps ?? stepsOf(it, user);
    return compact({
      name,
      cost: cost === "bonus" ? cost : undefined,
      ...price,
      concentration: concentration || undefined,
      target: steps[0]!.type === "attack" ? undefined : targetOf(it),
      times: raysOf(it),
      steps: grown(steps, it.growth, rises),
    });
  });
  return { powers, isPartial: written?.isPartial ?? HAS_MORE.test(it.text ?? "") };
}

/** Whether its figures alone say what it does, and to whom. */
function hasFigures(it: SheetSpell): boolean {
  const { damage, healing, save, conditions = [], range, area, text = "" } = it;
  if (rollsToHit(it)) return damage !== undefined || conditions.length > 0;
  if (RIDES_ON_A_HIT.test(text)) return false;
  if (save) return damage !== undefined || conditions.length > 0;
  const isAimed = (range ?? area) !== undefined && !it.concentration && !HAS_MORE.test(text);
  return damage === undefined ? healing !== undefined : isAimed;
}

function rollsToHit({ attack, toHit }: SheetSpell): boolean {
  return (attack ?? toHit) !== undefined;
}

/** What is paid for from a class's resource is taken to be used once between rests. */
function usageOf({ uses, text = "" }: SheetEffect): Usage {
  if (uses) return { uses: uses.count, refill: uses.refill };
  return SPENDS.test(text) ? { uses: 1, refill: "short rest" } : {};
}

function pricesOf(it: SheetSpell, { slots }: User): Usage[] {
  const { level = 0, isAtWill, uses, growth } = it;
  if (level === 0 || isAtWill || uses) return [{ spell: level, ...uses && usageOf(it) }];
  return slots.filter((slot) => slot.level >= level).slice(0, growth ? undefined : MOST_IDLE_SLOTS)
    .map((slot) => ({ spell: slot.level, pool: slot.pool }));
}

function targetOf(it: SheetSpell): Target | undefined {
  const { area, range, reach, damage, healing, text = "" } = it;
  const feet = range === undefined ? reach : parseRange(range)[0];
  const heals = healing !== undefined && damage === undefined && !it.save;
  if (heals && feet === undefined && !/\b(?:touch|creature)/i.test(text)) return { who: "self" };
  const who = heals ? { who: "ally" as const } : {};
  if (!area) return unlessEmpty(compact({ ...who, feet: heals ? feet ?? TOUCH : feet }));
  // A sphere with no range is centred on its user, who is spared.
  const shape = area.shape === "sphere" && !feet ? "around" : area.shape;
  const isPlaced = shape === "sphere" || shape === "cube" || shape === "wall";
  return { ...who, shape, feet: area.feet, ...isPlaced && { range: feet ?? 0 } };
}

function stepsOf(it: SheetSpell, user: User): Step[] {
  const { save, attack, range, reach, toHit = user.toHit, text = "" } = it;
  const withModifier = (dice: string): string =>
    it.addsModifier ? added(dice, String(user.modifier)) : dice;
  const harm = it.damage === undefined ? [] : [damage(withModifier(it.damage))];
  if (rollsToHit(it)) {
    const isMelee = attack ? attack === "melee" : range === undefined;
    const distance = isMelee
      ? { reach: reach ?? (range === undefined ? TOUCH : parseRange(range)[0]) }
      : { range: range ?? "60" };
    const hit = [...harm, ...ridersOf(it, user.dc)];
    return [{ type: "attack", toHit, ...distance, ...attack && { isSpellAttack: true }, hit }];
  }
  if (save) {
    const step = saveOr(save.ability, save.dc ?? user.dc, ...harm, ...conditionsOf(it));
    return [harm.length > 0 && save.isHalved ? { ...step, half: true } : step];
  }
  if (harm.length > 0) return harm;
  const type = /temporary hit points/i.test(text) ? "temporary" : "heal";
  return [{ type, dice: withModifier(it.healing!) }];
}

/** What follows the damage of a hit. */
export function ridersOf(it: SheetSpell, dc: number): Step[] {
  const steps = conditionsOf(it);
  return it.save && steps.length > 0
    ? [saveOr(it.save.ability, it.save.dc ?? dc, ...steps)]
    : steps;
}

/** Figures give no duration. What takes concentration is taken to last until a save, and all else a round. */
function conditionsOf({ conditions = [], concentration, save }: SheetSpell): Step[] {
  const passing = conditions.filter((it) => it !== "prone");
  const lasting = concentration && save
    ? { rounds: A_MINUTE, endsOn: ["save" as const] }
    : { until: "end of my turn" as const };
  return [
    ...conditions.includes("prone") ? [PRONE] : [],
    ...passing.length > 0 ? [effect({ conditions: passing, ...lasting })] : [],
  ];
}

/** The steps, with `growth` so many times on their first dice. */
function grown(steps: readonly Step[], growth: string | undefined, times: number): Step[] {
  return steps.map((step, at): Step => {
    if (at > 0 || !growth || times <= 0) return step;
    switch (step.type) {
      case "attack":
        return { ...step, hit: grown(step.hit, growth, times) };
      case "save":
        return { ...step, fail: grown(step.fail ?? [], growth, times) };
      case "damage":
      case "heal":
      case "temporary":
        return { ...step, dice: added(step.dice, ...new Array(times).fill(growth)) };
      default:
        return step;
    }
  });
}

/** `more` joins the first type of `dice`, unless that passes the limits on dice. */
function added(dice: string, ...more: string[]): string {
  const [first, ...rest] = parseDamage(dice);
  return catching(() => {
    const { groups, bonus } = parseDice(plainDice(formatDamage([first!]), ...more));
    const kinds = Map.groupBy(groups, ({ sign, sides }) => sign * sides);
    const joined = Array.from(kinds.values(), (alike) => ({
      ...alike[0]!,
      count: alike.reduce((all, { count }) => all + count, 0),
    }));
    return checkDamage(formatDamage([{ ...first!, dice: { groups: joined, bonus } }, ...rest]));
  }, () => dice);
}

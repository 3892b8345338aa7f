/**
 * What a block's spells come to: its `spellcasting`, the powers that cast one spell, and the gaps.
 * A spell is cast at the level in its note, such as `(level 5 version)`. A note narrows Plane Shift
 * to `self only`, and Shapechange to a beast with its caster's hit points. The caster's level is
 * the one stated, as in `a 6th-level cleric`, or else its challenge rating. Mage Armor and the
 * spells marked as cast before combat become `precast`.
 */
import { compact, unlessEmpty } from "../../../core/compact.ts";
import { nameKey } from "../../../core/name.ts";
import { isIdleSpell } from "../../content/no_bearing.ts";
import { MELEE_WEAPON } from "../../content/phrases.ts";
import { modifierOf } from "../../content/scores.ts";
import { spellNamed } from "../../content/spells/book.ts";
import { canPrecast, type Price, writtenOut } from "../../content/spells/resolve.ts";
import type { Spell } from "../../content/spells/spell.ts";
import {
  allStepsOf,
  type Pool,
  type Power,
  type Test,
  type Trait,
  type Trigger,
} from "../../sheet/power.ts";
import { ANY_CANTRIP, ANY_SPELL } from "../../sheet/power_terms.ts";
import type { Stats } from "../../sheet/sheet.ts";
import {
  MOST_CASTINGS,
  slotPoolName,
  type Spellcasting,
  spellNamesOf,
} from "../../sheet/spellcasting.ts";
import { DAMAGE_TYPES } from "../../sheet/terms.ts";
import { both } from "./draft.ts";
import { MINOR_SPELLS } from "./minor.ts";
import {
  componentsIn,
  type Mention,
  mentionsIn,
  readFigures,
  readSpellLists,
} from "./spell_lists.ts";
import { editionOf, type StatBlock } from "./stat_block.ts";
import type { Heading } from "./usage.ts";
import { LONGEST_SENTENCE } from "./wording.ts";

const CASTS =
  /^ME (?:uses spellcasting to cast|(?:touches [^,]{1,60}? and )?casts) (.{1,200}?)(?= in response| on that creature|, (?:requiring|using|and it)|$)/;
const TOUCHES_ANOTHER = /^ME touches another /;
const OFFERS = /\bME can cast one of the following spells[^:]{0,200}: (.{1,200})$/;
export const ONCE_A_ROUND =
  /^(?:failure or success: )?ME can't take this action again until the start of its next turn$/;
/** Some copies list the one spell again below the sentence that casts it. */
const LIST_HEADING = /(?:- )?(?:at will|\de?\/day(?: each)?):/g;
const TWICE = / twice$/;
const REPLACES = /^(?:it|ME) can replace one [^,]{1,60}? with (.{1,200})$/;
const SPENDS_A_SLOT =
  /^as a bonus action, ME can expend a spell slot to cause its melee weapon attacks to magically deal an extra \[(\d{1,2})(d\d{1,2})\] (\w+) damage to a target on a hit$/;
const STATED_LEVEL =
  /(?:^|[,;] )(?:(?:up)?cast )?(?:at |as an? )?(?:level (\d)|(\d)\w\w[ -]level)(?: version| spell)?(?:$|[,;])/;
const NEEDS_SHADOW = /^the spell ends early if ME starts or ends its turn in bright light$/;
/** It says again what the spell does. */
const STAYS_VISIBLE = /^ME is visible on the material plane while on the border ethereal/;
const AND_MOVES = /, and it can (?:fly|move) up to half its (?:\w+ )?speed$/;

/** Where a caster puts what it reads. */
interface Sink {
  powers: Power[];
  traits: (Trait | string)[];
  pools: Record<string, Pool>;
  gaps: { what: string; isMinor: boolean }[];
}

/** Whether the entry lists what its monster can cast. One that casts a spell twice is a routine. */
export function isSpellList(name: string, text: string): boolean {
  return /spellcasting/i.test(name.split("(")[0]!) &&
    !/^[^.:]{1,200} casts [^.:]{1,100} twice,/.test(text);
}

export class Caster {
  readonly castings: Spellcasting[] = [];
  /** Those that the spells which are written out bring with them. */
  readonly creatures = new Set<Stats>();
  readonly #block: StatBlock;
  readonly #sink: Sink;

  constructor(block: StatBlock, sink: Sink) {
    this.#block = block;
    this.#sink = sink;
  }

  /** Whether these words name a spell that it can cast. */
  isNamedIn(words: string): boolean {
    return spellNamesOf(this.castings).some((name) => nameKey(words).includes(nameKey(name)));
  }

  /** Reads a Spellcasting trait or action. */
  readLists({ limit }: Heading, text: string): void {
    const lists = readSpellLists(text, limit.uses);
    if (lists.length === 0 || this.castings.length === MOST_CASTINGS) {
      this.#sink.gaps.push({ what: "spells", isMinor: false });
      return;
    }
    const figures = readFigures(text, this.#block);
    const slots: number[] = [];
    for (const { level, count } of lists.flatMap((list) => list.slots ?? [])) {
      if (level > 0) slots[level - 1] = count;
    }
    const [spells, atWill, precast] = [new Set<string>(), new Set<string>(), new Set<string>()];
    const perDay: Record<string, number> = {};
    for (const list of lists) {
      for (const mention of list.spells) {
        const spell = this.#modelled(mention);
        if (!spell) continue;
        const { name, level } = spell;
        const slot = levelOf(spell, mention);
        if (list.slots && level > 0 && !slots.slice(level - 1).some(Boolean)) {
          this.#sink.gaps.push({ what: name, isMinor: false });
          continue;
        }
        if (slot > level || spell !== spellNamed(name)) {
          this.#write(spell, figures, { spell: slot, ...list.uses && { uses: list.uses } });
          continue;
        }
        if (list.uses !== undefined) perDay[name] = list.uses;
        else (list.slots || (level === 0 && slots.length > 0) ? spells : atWill).add(name);
        if (
          (mention.isMarked || name === "Mage Armor") && canPrecast(spell, editionOf(this.#block))
        ) precast.add(name);
      }
    }
    this.castings.push(compact({
      ...figures,
      slots: unlessEmpty(Array.from(slots, (count = 0) => count)),
      spells: unlessEmpty([...spells]),
      atWill: unlessEmpty([...atWill]),
      perDay: unlessEmpty(perDay),
      precast: unlessEmpty([...precast]),
    }));
  }

  /** Whether the entry is one that casts a spell or spends a slot. `price` is what it takes. */
  readEntry(heading: Heading, sentences: readonly string[], price: Partial<Power>): boolean {
    const [first = "", ...rest] = sentences;
    if (first.length > LONGEST_SENTENCE) return false;
    if (this.#readSmite(heading.name, first)) return true;
    const offered = mentionsIn(OFFERS.exec(first)?.[1] ?? "");
    if (offered.length > 0 && offered.every(({ name }) => isIdleSpell(name))) return true;
    const words = CASTS.exec(first)?.[1];
    if (words === undefined) return false;
    const { name } = heading;
    const limit: Pool = rest.some((it) => ONCE_A_ROUND.test(it))
      ? { refill: "round" }
      : heading.limit;
    const doesMore = first.includes(", and it ") && !AND_MOVES.test(first);
    const any = /^(?:a|one) (cantrip|spell)\b/.exec(words)?.[1];
    if (any) {
      const routine = [{ use: [any === "spell" ? ANY_SPELL : ANY_CANTRIP] }];
      this.#sink.powers.push({ name, ...price, ...limit, routine });
      if (doesMore || rest.some((it) => !ONCE_A_ROUND.test(it))) {
        this.#sink.gaps.push({ what: `part of ${name}`, isMinor: false });
      }
      return true;
    }
    const figures = /ability is|as the spellcasting/.test(first) || !this.castings[0]
      ? readFigures(first, this.#block)
      : { ...this.castings[0], ...componentsIn(first) };
    const swap = TWICE.test(words) ? rest.find((it) => REPLACES.test(it)) : undefined;
    if (TWICE.test(words)) {
      const use = this.#parts(words.replace(TWICE, ""), figures);
      const others = this.#parts(swap?.replace(REPLACES, "$1") ?? "", figures);
      const routine = [{ use }, { use: [...use, ...others] }];
      if (use.length > 0) this.#sink.powers.push({ name, ...price, ...limit, routine });
    } else {
      const isLimited = Object.keys(limit).length > 0;
      const before = this.#sink.powers.length;
      for (const { spell, slot } of this.#choices(words)) {
        if (isLimited) this.#sink.pools[name] = limit;
        this.#write(spell, figures, { spell: slot, ...isLimited && { pool: name } }, price);
      }
      for (const power of this.#sink.powers.slice(before)) {
        if (AND_MOVES.test(first)) power.steps &&= [...power.steps, { type: "move", toSelf: true }];
        if (TOUCHES_ANOTHER.test(first) && power.target?.who === "ally") {
          power.target = { ...power.target, who: "other ally" };
        }
      }
      if (rest.some((it) => NEEDS_SHADOW.test(it))) {
        this.#keepToShadow(name, this.#sink.powers.slice(before));
      }
    }
    const isEcho = (it: string): boolean => words.includes(it.replace(LIST_HEADING, "").trim());
    const isRead = (it: string): boolean =>
      [ONCE_A_ROUND, NEEDS_SHADOW, STAYS_VISIBLE].some((known) => known.test(it)) || isEcho(it) ||
      it === swap;
    if (doesMore || !rest.every(isRead)) {
      this.#sink.gaps.push({ what: `part of ${name}`, isMinor: !doesMore });
    }
    return true;
  }

  /** Bright light keeps these from being cast, and ends what they have put on their caster. */
  #keepToShadow(name: string, powers: Power[]): void {
    const inShadow: Test = { self: ["in shadow"] };
    for (const power of powers) power.if = both(power.if, inShadow);
    const effects = allStepsOf({ powers }).flatMap((it) => it.type === "effect" && it.name || []);
    if (effects.length === 0) return;
    const triggers = (["turn start", "turn end"] as const)
      .map((on): Trigger => ({ on, if: { not: inShadow }, steps: [{ type: "cure", effects }] }));
    this.#sink.traits.push({ name, triggers });
  }

  /** The names of the powers by which a routine casts the spells in these words. */
  partsFor(words: string): string[] {
    const [figures] = this.castings;
    return figures ? this.#parts(words, figures) : [];
  }

  #parts(words: string, figures: Spellcasting): string[] {
    return this.#choices(words).flatMap(({ spell, slot }) => {
      const { powers } = this.#sink;
      const isWritten = powers.some((it) => it.name === spell.name && it.spell === slot);
      if (!isWritten && !(slot === spell.level && this.isNamedIn(spell.name))) {
        this.#write(spell, figures, { spell: slot }, { cost: "none" });
      }
      return powers.some(({ name }) => name === spell.name) || this.isNamedIn(spell.name)
        ? spell.name
        : [];
    });
  }

  /** The shipped spells among those that the words offer, each with the level of its casting. */
  #choices(words: string): { spell: Spell; slot: number }[] {
    return mentionsIn(words.replace(/,? or /g, ", ")).flatMap((mention) => {
      const spell = this.#modelled(mention);
      return spell ? { spell, slot: levelOf(spell, mention) } : [];
    });
  }

  /** Reads extra damage that costs a slot. The slot is spent only after a hit. */
  #readSmite(name: string, sentence: string): boolean {
    const [, dice, die, type] = SPENDS_A_SLOT.exec(sentence) ?? [];
    const slots = this.castings.find((it) => it.slots)?.slots;
    if (!slots || !DAMAGE_TYPES.some((it) => it === type)) return false;
    const triggers = slots.flatMap((count, below): Trigger[] =>
      count === 0 ? [] : [{
        on: "hit",
        if: { self: ["in its turn"], ...MELEE_WEAPON },
        cost: "bonus",
        pool: slotPoolName(below + 1),
        magical: true,
        steps: [{ type: "damage", dice: `${Number(dice) + below}${die} ${type}` }],
      }]
    );
    this.#sink.traits.push({ name, triggers });
    return true;
  }

  /** The shipped spell; otherwise it is noted as a gap, unless it has no bearing. */
  #modelled({ name, note }: Mention): Spell | undefined {
    const spell = shipped(name);
    const { armorClass = 10, abilities } = this.#block;
    const unarmoured = 10 + modifierOf(abilities?.dex);
    // The block's armour class may count it already.
    if (spell?.name === "Mage Armor" && armorClass >= unarmoured + 3) return undefined;
    if (spell) return asNoted(spell, note);
    if (isIdleSpell(name)) return undefined;
    const isMinor = note === "self only" ||
      MINOR_SPELLS.some((it) => nameKey(it) === nameKey(name));
    this.#sink.gaps.push({ what: name, isMinor });
    return undefined;
  }

  /** Writes a spell out, for a way of casting it that `spellcasting` cannot say. */
  #write(spell: Spell, figures: Spellcasting, paid: Price, price: Partial<Power> = {}): void {
    const { powers, traits, creatures } = writtenOut(spell, figures, paid, editionOf(this.#block));
    const isKnown = (power: Power): boolean =>
      this.#sink.powers.some((it) => JSON.stringify(it) === JSON.stringify(power));
    this.#sink.powers.push(
      ...powers.map((it) => it.spell === undefined ? it : { ...it, ...price }).filter((it) =>
        !isKnown(it)
      ),
    );
    this.#sink.traits.push(...traits);
    for (const creature of creatures) this.creatures.add(creature);
  }
}

/** Other books put an inventor's name before some spells. */
function shipped(name: string): Spell | undefined {
  return spellNamed(name) ?? spellNamed(name.replace(/^\w+'s /, ""));
}

/** A note such as `self only` may narrow the spell. */
function asNoted(spell: Spell, note: string): Spell {
  const [, cast] = Object.entries(spell.variants ?? {}).find(([words]) => note.startsWith(words)) ??
    [];
  return cast ? { ...spell, cast } : spell;
}

function levelOf({ level }: Spell, { note }: Mention): number {
  const given = Number(STATED_LEVEL.exec(note)?.slice(1).find(Boolean) ?? 0);
  return level === 0 ? 0 : Math.max(level, given);
}

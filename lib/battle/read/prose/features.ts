/** Turns a block's traits and actions into powers and traits, and names what it cannot. */
import { LIMITS } from "../../../core/limits.ts";
import { nameKey } from "../../../core/name.ts";
import { modifierOf } from "../../content/scores.ts";
import { traitNamed } from "../../content/traits.ts";
import type { Pool, Power, Trait, Trigger, Usage } from "../../sheet/power.ts";
import type { Cost } from "../../sheet/power_terms.ts";
import type { CreatureKind } from "../../sheet/terms.ts";
import { Caster, isSpellList, ONCE_A_ROUND } from "./caster.ts";
import { reachTheControlled, withoutWillingness } from "./control_clauses.ts";
import { both, type Draft, type Likeness, type Monster } from "./draft.ts";
import { pruned, readSentences } from "./entry.ts";
import { MINOR_NAMES } from "./minor.ts";
import { closingIn } from "./movement_clauses.ts";
import { fastestSpeedOf } from "./physique.ts";
import { readRoutines } from "./routine.ts";
import { keepToForms } from "./shape_clauses.ts";
import { powersOfWays, thrown } from "./variants.ts";
import { hasUnreadNote } from "./spell_notes.ts";
import { inOrder, stagesOf } from "./stages.ts";
import { type Entry, isMultiattack, type StatBlock } from "./stat_block.ts";
import { type Heading, readHeading, withUsageInName } from "./usage.ts";
import { hasNoCombatWords, isIdleByName, isUsualTrait } from "./usual.ts";
import { numberOf, sentenceCutter, shortNamesOf } from "./wording.ts";

/** Something that bears on a fight and is not modelled. */
export interface Gap {
  what: string;
  isMinor: boolean;
}

type Section = "trait" | "action" | "bonus" | "reaction" | "legendary" | "lair";

const CHOICE = /^[^\n]{0,100}? one of the following[^\n]{0,40}\n/;
/** Rules that a game master may choose to add. */
const OPTIONAL = /^variant:|\(coven only\)/i;
const CONDITIONAL = /\b(?:while|if|when|unless|only)\b/i;
const DEALS_DAMAGE = /\] (?:\w+ )?damage/;
const MINOR = new Set(MINOR_NAMES.map(nameKey));

export class Features {
  readonly powers: Power[] = [];
  readonly traits: (Trait | string)[] = [];
  readonly pools: Record<string, Pool> = {};
  readonly gaps: Gap[] = [];
  readonly kinds: CreatureKind[] = [];
  /** The lair actions that are not modelled in full. */
  readonly lairGaps: Gap[];
  readonly likenesses: Likeness[] = [];
  hasMagicWeapons = false;
  readonly caster: Caster;
  readonly #monster: Monster;
  readonly #listedTraits: readonly Entry[];
  readonly #cut: (text: string) => string[];
  readonly #actionNames: string[] = [];
  /** The spells that an action casts, by the action's name. */
  readonly #cast = new Map<string, Power[]>();
  readonly #limits: (Draft["limits"][number] & { from: string })[] = [];

  /** Routines that may be taken only on a turn on which another power was. */
  readonly #followUps: { power: Power; after: string }[] = [];

  constructor(block: StatBlock) {
    this.#listedTraits = block.traits ?? [];
    const traitText = block.traits?.map(({ text }) => text).join(" ") ?? "";
    this.#monster = {
      block,
      powersNamed: this.powersNamed,
      speed: fastestSpeedOf(block),
      strength: modifierOf(block.abilities?.str),
      stealth: block.skills?.stealth ?? modifierOf(block.abilities?.dex),
      heads: numberOf(/ has (\w{1,9}) heads/.exec(traitText)?.[1] ?? "0"),
      isLarge: /large|huge|gargantuan/i.test(block.size ?? ""),
    };
    this.#cut = sentenceCutter(block);
    this.caster = new Caster(block, this);
    // Other entries cast with these figures.
    for (const { name, text } of [...block.traits ?? [], ...block.actions ?? []]) {
      if (isSpellList(name, text) && !OPTIONAL.test(name)) {
        this.caster.readLists(readHeading(name), text);
      }
    }
    // Traits and routines name actions, so those are read first.
    const { actions = [], traits = [] } = block;
    const isRoutine = ({ name }: Entry): boolean => isMultiattack(name);
    for (const entry of actions) if (!isRoutine(entry)) this.#read(entry, "action");
    const singles = this.powers.length;
    for (const entry of [...actions, ...traits].filter(isRoutine)) this.#read(entry, "action");
    this.powers.unshift(...this.powers.splice(singles));
    for (const entry of traits) if (!isRoutine(entry)) this.#read(entry, "trait");
    for (const entry of block.bonusActions ?? []) this.#read(entry, "bonus");
    for (const entry of block.reactions ?? []) this.#read(entry, "reaction");
    for (const entry of block.legendaryActions ?? []) this.#read(entry, "legendary");
    const known = this.gaps.length;
    for (const entry of block.lairActions ?? []) this.#read(entry, "lair");
    this.lairGaps = this.gaps.splice(known).filter(({ isMinor }) => !isMinor);
    this.#applyLimits();
    for (const { power, after } of this.#followUps) this.#link(power, after);
    keepToForms(block, this.powers);
    this.powers.push(...reachTheControlled(this.powers));
  }

  /** The earlier power leaves a mark on its user, which the later one needs. */
  #link(later: Power, after: string): void {
    const earlier = this.powers.find(({ name, steps }) => steps && stem(name) === stem(after));
    if (!earlier) {
      this.powers.splice(this.powers.indexOf(later), 1);
      this.gaps.push({ what: `part of ${later.name}`, isMinor: false });
      return;
    }
    const { name, steps } = earlier;
    earlier.steps = [{ type: "effect", toSelf: true, name, until: "end of this turn" }, ...steps!];
    later.if = { selfEffect: name };
  }

  #applyLimits(): void {
    for (const { words, from, if: test, target } of this.#limits.slice(0, LIMITS.actions)) {
      const powers = this.powersNamed(words);
      if (powers.length === 0) this.gaps.push({ what: `part of ${from}`, isMinor: false });
      for (const power of powers) {
        if (test) power.if = both(power.if, test);
        if (target) power.target = { ...power.target, if: both(power.target?.if, target) };
      }
    }
  }

  readonly powersNamed = (words: string): Power[] => {
    const cast = this.#cast.get(stem(words));
    if (cast) return cast;
    const actions = this.powers.filter(({ steps, cost }) => steps && !cost);
    const exact = actions.filter(({ name }) => stem(name) === stem(words));
    const isListed = this.#actionNames.some((name) => stem(name) === stem(words));
    if (exact.length > 0 || isListed) return exact;
    return actions.filter(({ name }) => shortNamesOf(name).includes(stem(words)));
  };

  #read(written: Entry, listed: Section): void {
    const entry = withUsageInName(written);
    const heading = readHeading(entry.name, this.#listedTraits);
    const { name } = heading;
    const section = listed === "legendary" || listed === "lair" ? listed : heading.cost ?? listed;
    if (OPTIONAL.test(entry.name)) {
      this.gaps.push({ what: name, isMinor: true });
      return;
    }
    if (isSpellList(name, entry.text)) {
      if (listed !== "trait" && listed !== "action") this.caster.readLists(heading, entry.text);
      if (hasUnreadNote(entry.text)) this.gaps.push({ what: `part of ${name}`, isMinor: true });
      return;
    }
    const sentences = this.#cut(entry.text);
    if (isIdleByName(name, sentences)) {
      // Of a vampire's weaknesses, only the sun comes into a fight.
      const lit = sentences.filter((it) => it.includes("in sunlight"));
      if (lit.length > 0) this.#readText(heading, lit, section, {});
      return;
    }
    if (this.#readByName(heading, sentences, section)) return;
    if (heading.isInDoubt) this.gaps.push({ what: `part of ${name}`, isMinor: false });

    const stages = section === "action" ? stagesOf(entry.text) : [];
    if (stages.length > 0) {
      const before = this.powers.length;
      for (const { name, text } of stages) {
        this.#readText({ ...heading, name }, this.#cut(text), section, { uses: 1 });
      }
      this.powers.push(...inOrder(this.powers.splice(before)));
      return;
    }

    const choice = CHOICE.exec(entry.text);
    const lines = choice
      ? entry.text.slice(choice[0].length).replace(/[*_]/g, "").split("\n").filter((it) =>
        it.trim()
      )
      : [];
    if (lines.length === 0 || lines.length > LIMITS.actions) {
      return this.#readText(heading, sentences, section, heading.limit);
    }
    if (CONDITIONAL.test(choice![0])) this.gaps.push({ what: `part of ${name}`, isMinor: false });
    // Each line is an action of its own, and they share the heading's limit.
    const isShared = Object.keys(heading.limit).length > 0;
    if (isShared) this.pools[name] = heading.limit;
    for (const line of lines) {
      const stop = line.indexOf(". ");
      const own = stop > 0 && stop < 60 ? readHeading(line.slice(0, stop)).name : name;
      const text = own === name ? line : line.slice(stop + 2);
      this.#readText(
        { ...heading, name: own },
        this.#cut(text),
        section,
        isShared ? { pool: name } : {},
      );
    }
  }

  /** Whether the entry is the well-known one of its name. One with other rules is read like any. */
  #readByName({ name, limit }: Heading, sentences: string[], section: Section): boolean {
    const shipped = section === "trait" || section === "bonus" ? traitNamed(name) : undefined;
    if (!shipped || Object.keys(limit).length > 0) return false;
    if (!isUsualTrait(name, sentences)) {
      const isOnlyAddedTo = isUsualTrait(name, sentences.slice(0, 1)) &&
        readSentences(name, sentences, this.#monster).unread !== undefined;
      if (!isOnlyAddedTo) return false;
      this.gaps.push({ what: `part of ${name}`, isMinor: false });
    }
    this.traits.push(shipped.name);
    return true;
  }

  #readText(heading: Heading, sentences: string[], section: Section, usage: Usage): void {
    const { name } = heading;
    const cost: Cost | undefined =
      section === "bonus" || section === "legendary" || section === "lair" ? section : undefined;
    const legendary = section === "legendary" && heading.legendary;
    const price = { ...cost && { cost }, ...legendary && { legendary } };
    const before = this.powers.length;
    const { rest, makeWilling } = withoutWillingness(sentences, this.#monster);
    if (this.caster.readEntry(heading, rest, price)) {
      makeWilling(this.powers.slice(before));
      // A spell that is no reaction has become an action.
      if (section === "reaction" && this.powers.length > before) {
        this.gaps.push({ what: `part of ${name}`, isMinor: false });
      }
      if (section !== "action") return;
      this.#actionNames.push(name);
      this.#cast.set(stem(name), this.powers.slice(before).filter((it) => it.steps));
      return;
    }
    const { draft, unread } = readSentences(name, sentences, this.#monster, section === "bonus");
    const isActive = section !== "trait" && section !== "reaction";
    if (
      isActive && unread === sentences[0] &&
      this.#readRoutine(name, sentences, { ...price, ...usage })
    ) return;
    if (section === "action") this.#actionNames.push(name);
    const isHarmless = section === "trait" && unread !== undefined && unread === sentences[0] &&
      !traitNamed(name) && sentences.every(hasNoCombatWords);
    if (isHarmless) {
      this.gaps.push({ what: name, isMinor: true });
      return;
    }

    const isCut = unread !== undefined;
    const magic = /\bmagic(?:al|ally)?\b/.test(sentences.slice(0, 2).join()) && !draft.attack;
    const triggers = draft.triggers
      .map((it): Trigger => ({
        ...it.on === "death" && { target: draft.power.target },
        ...it,
        ...(!isActive || draft.steps.length === 0) && { ...usage, ...magic && { magical: true } },
        ...section === "reaction" && { cost: "reaction" },
        steps: pruned(it.steps, isCut),
      }))
      .filter(({ steps }) => steps.length > 0);
    const steps = pruned(draft.steps, isCut);
    const isPower = steps.length > 0 && (isActive || draft.power.cost !== undefined);
    if (isPower) {
      const power = { ...draft.power, ...price, ...usage, ...magic && { magical: true }, steps };
      this.powers.push(power, ...thrown(power, draft));
    }
    if (isPower || triggers.length > 0) {
      this.powers.push(
        ...draft.others.map((it) => it.steps ? { ...it, steps: pruned(it.steps, isCut) } : it),
      );
    }
    const hasWays = draft.ways.length > 0 && !isPower &&
      (isActive || draft.power.cost !== undefined);
    if (hasWays) {
      this.powers.push(
        ...powersOfWays(draft, { ...price, ...magic && { magical: true } }, usage, this.pools),
      );
    } else if (draft.ways.length > 0) draft.gap = "rough";
    this.likenesses.push(...draft.likenesses);
    // A modifier holds always, so it cannot stand for an action, or for what has only so many uses.
    const isPassing = !isPower &&
      (section === "action" || (usage.uses ?? usage.recharge) !== undefined);
    if (isPassing && draft.modifiers.length > 0) draft.gap = "rough";
    const modifiers = isPassing ? [] : draft.modifiers;
    const isTrait = modifiers.length + triggers.length > 0;
    if (isTrait) {
      this.traits.push({
        name,
        ...modifiers.length > 0 && { modifiers },
        ...triggers.length > 0 && { triggers },
      });
    }
    this.#limits.push(...draft.limits.map((it) => ({ ...it, from: name })));
    this.kinds.push(...draft.kinds);
    this.hasMagicWeapons ||= draft.isMagicWeapon;

    const what = isPower || hasWays || isTrait ? `part of ${name}` : name;
    // Steps that belong to no power and no trigger must have been misread.
    const isMisread = steps.length > 0 && !isPower;
    const isEmpty = !isPower && !hasWays && !isTrait &&
      (draft.awaitsARule || isActive && draft.save);
    if (isCut || isMisread || isEmpty || sentences.length === 0) {
      const isMinor = MINOR.has(nameKey(name)) && !DEALS_DAMAGE.test(unread ?? "");
      this.gaps.push({ what, isMinor });
    } else if (draft.gap) this.gaps.push({ what, isMinor: draft.gap === "minor" });
  }

  /** Whether the entry only names other actions. */
  #readRoutine(name: string, all: string[], given: Partial<Power>): boolean {
    const sentences = all.filter((it) => !ONCE_A_ROUND.test(it));
    const price = { ...given, ...sentences.length < all.length && { refill: "round" as const } };
    const { options, followUp, gap, unread } = readRoutines(sentences, {
      actions: this.#actionNames,
      powers: this.powers,
      heads: this.#monster.heads,
      powersNamed: this.powersNamed,
      spellsNamed: (words) => this.caster.partsFor(words),
    });
    if (options.length === 0) return false;
    // A routine cannot bear the name of a power that it uses.
    const own = this.powers.some((it) => it.steps && it.name === name)
      ? `${name} (${price.cost ?? "routine"})`
      : name;
    this.powers.push(...options.map((routine) => ({ name: own, ...price, routine })));
    if (followUp) {
      this.powers.push({ name: own, ...price, routine: followUp.routine });
      this.#followUps.push({ power: this.powers.at(-1)!, after: followUp.after });
    }
    const closing = closingIn(sentences[0]!, options[0]![0]!.use, this.#monster);
    // A second power would have uses of its own.
    const isLimited = (price.uses ?? price.recharge ?? price.refill) !== undefined;
    if (closing && !isLimited) this.powers.push({ name: own, ...price, ...closing });
    if (gap ?? (closing && isLimited)) {
      this.gaps.push({ what: `part of ${name}`, isMinor: gap !== "rough" });
    }
    // What follows may be a rule about the attacks.
    const { draft, unread: sentence } = readSentences(name, unread, this.#monster);
    if (sentence ?? draft.gap ?? draft.steps[0] ?? draft.modifiers[0]) {
      this.gaps.push({ what: `part of ${name}`, isMinor: false });
    } else if (draft.triggers.length > 0) this.traits.push({ name, triggers: draft.triggers });
    return true;
  }
}

function stem(name: string): string {
  return nameKey(name).replace(/s$/, "");
}

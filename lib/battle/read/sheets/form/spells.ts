/** Spells and slots. */
import { compact, unlessEmpty } from "../../../../core/compact.ts";
import { distinctBy } from "../../../../core/distinct.ts";
import { nameKey } from "../../../../core/name.ts";
import type { CharacterSheet, SheetClass, SheetSpell } from "../character_sheet.ts";
import { type Boxes, figureIn, lineOf } from "./boxes.ts";
import { abilityIn, damageIn, notationOf, reachIn, saveIn } from "./effects.ts";
import { BONUSES, TARGETS } from "./figures.ts";
import type { Layout } from "./layouts.ts";

export type Magic = Pick<CharacterSheet, "spells" | "slots" | "pactSlots">;

/** A line of spells, as text. */
interface SpellLine {
  name: string;
  level?: number;
  time?: string;
  range?: string;
  notes?: string;
}

const PREPARERS = ["artificer", "cleric", "druid", "paladin", "wizard"];

export function preparesSpells(classes: readonly SheetClass[]): boolean {
  return classes.some(({ name }) => PREPARERS.includes(name));
}

export function castingOn(boxes: Boxes, { casting }: Layout): CharacterSheet["casting"] {
  return unlessEmpty(compact({
    ability: abilityIn(boxes.line(casting.ability)),
    dc: figureIn(boxes, casting.dc, "the spell save DC", TARGETS),
    toHit: figureIn(boxes, casting.toHit, "the spell attack bonus", BONUSES),
  }));
}

/** Many players tick nothing, and then every spell counts. */
export function typedMagicOn(boxes: Boxes, layout: Layout, classes: readonly SheetClass[]): Magic {
  const filled = layout.spells.filter(({ name }) => /\p{L}/u.test(boxes.line(name)));
  const usesTicks = preparesSpells(classes) && filled.some(({ prepared }) => boxes.line(prepared));
  const spells = filled
    .filter(({ level, prepared }) => !usesTicks || level === 0 || boxes.line(prepared))
    .flatMap((row) => {
      const text = boxes.line(row.name);
      // A line with no notes on it may hold several.
      const names = /[\d(:]/.test(text) ? [text] : text.split(/[,;]/).map(lineOf).filter(Boolean);
      return names.map((name) =>
        spellOf({
          name,
          level: typeof row.level === "number" ? row.level : levelIn(boxes.line(row.level)),
          time: boxes.line(row.time),
          range: boxes.line(row.range),
          notes: boxes.line(row.notes),
        })
      );
    });
  return { spells: distinct(spells), ...slotsOn(boxes, layout, classes) };
}

export function levelIn(text: string): number | undefined {
  const digit = /\d/.exec(text)?.[0];
  return /^c$|cantrip/i.test(text) ? 0 : digit === undefined ? undefined : Number(digit);
}

/** What follows the name, as in `Frost Nip (2d6 cold, Con save)`, is read with the notes. */
export function spellOf(
  { name: text, level, time = "", range = "", notes = "" }: SpellLine,
): SheetSpell {
  const [, name = text, beside = ""] = /^[^\p{L}]*(.+?)(?: ?([([*:]| - | \d).*)?$/u.exec(text) ??
    [];
  const words = `${beside && text.slice(text.indexOf(name) + name.length)} ${notes}`;
  const dice = /\dd\d/i.test(words) ? damageIn(words).slice(0, 1) : [];
  const heals = /\bheal|\bregain|\bhp\b/i.test(words) && !dice[0]?.type;
  const [, count, rest] = /\b([1-9]) ?\/ ?(sr|lr|short|long|day)/i.exec(words) ?? [];
  const isAttack = /\b(?:attack|atk)\b|^ ?\+\d/i.test(words);
  return compact<SheetSpell>({
    name,
    level,
    cost: costOf(time),
    attack: isAttack ? /touch|melee/i.test(`${range} ${words}`) ? "melee" : "ranged" : undefined,
    save: saveIn(words),
    [heals ? "healing" : "damage"]: notationOf(dice),
    ...reachIn(`${range} ${words}`.trim()),
    concentration: /\bconc/i.test(words) || undefined,
    uses: count
      ? { count: Number(count), refill: /^s/i.test(rest!) ? "short rest" : "long rest" }
      : undefined,
  });
}

/** Such as `1BA`, `Reaction` or `10m`. */
function costOf(time: string): SheetSpell["cost"] {
  if (/bonus|^1? ?ba?\b/i.test(time)) return "bonus";
  if (/reaction|^1? ?r\b/i.test(time)) return "reaction";
  return /^\d+ ?[mh]/i.test(time) ? "longer" : undefined;
}

/** A spell may stand twice if it is cast both with slots and without. */
export function distinct(spells: readonly SheetSpell[]): SheetSpell[] {
  return distinctBy(spells, (it) => `${nameKey(it.name)} ${!it.uses}`);
}

function slotsOn(
  boxes: Boxes,
  layout: Layout,
  classes: readonly SheetClass[],
): Omit<Magic, "spells"> {
  const counts = layout.slots.map((name, at) =>
    figureIn(boxes, name, `the total of level ${at + 1} slots`, [0, 9])
  );
  const isUnclear = layout.slots.some((name, at) =>
    counts[at] === undefined && /\w/.test(boxes.line(name))
  );
  const slots = slotsUpToLast(counts);
  if (!slots || isUnclear) return {};
  if (!classes.some(({ name }) => name === "warlock")) return { slots };
  if (classes.length === 1) return { pactSlots: { level: slots.length, count: slots.at(-1)! } };
  boxes.doubts.push(
    "the sheet does not tell pact slots apart, so slots are worked out by the rules",
  );
  return {};
}

export function slotsUpToLast(counts: readonly (number | undefined)[]): number[] | undefined {
  return unlessEmpty(
    Array.from(counts.slice(0, counts.findLastIndex(Boolean) + 1), (it) => it ?? 0),
  );
}

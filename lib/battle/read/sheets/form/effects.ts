/** What an attack or a spell does, from the few words that fit on its line. */
import { compact } from "../../../../core/compact.ts";
import { plus } from "../../../content/phrases.ts";
import { modifierOf } from "../../../content/scores.ts";
import { ABILITIES, type Ability, DAMAGE_TYPES } from "../../../sheet/terms.ts";
import type { CharacterSheet, SheetEffect } from "../character_sheet.ts";

/** Dice with their bonus and type. */
interface DamagePart {
  count: number;
  faces: number;
  bonus: number;
  type?: string;
}

const DICE = String.raw`(?<![a-z\d])\d{0,2}d[1-9]\d{0,2}(?!\d)`;
const HAS_DICE = new RegExp(DICE);
/** The die for two hands, as in `1d8(1d10)+3`. */
const SECOND_DIE = new RegExp(`(${DICE}) ?[(/] ?${DICE}\\)?`);
/** The whole roll for two hands, as in `1d8+3 / 1d10+3`. */
const SECOND_ROLL = new RegExp(`(?:[(/]|\\bor) ?${DICE}(?: ?[+-] ?\\d+)?`, "g");
const TOKEN = new RegExp(
  `${DICE}|(?:^|[+-] ?)\\d{1,3}(?![\\dd])|\\+ ?[a-z]+(?![a-z\\d])|[a-z]+`,
  "g",
);
const SHORT_TYPES = new Map([
  ["b", "bludgeoning"],
  ["blunt", "bludgeoning"],
  ["p", "piercing"],
  ["s", "slashing"],
]);
const ABILITY =
  /\b(str(?:ength)?|dex(?:terity)?|con(?:stitution)?|int(?:elligence)?|wis(?:dom)?|cha(?:risma)?)(?![a-z])/i;

export function abilityIn(text: string): Ability | undefined {
  const word = ABILITY.exec(text)?.[1]?.toLowerCase();
  return ABILITIES.find((it) => word?.startsWith(it));
}

/** Such as `1d8+3 S`, `d8 + STR/slashing` or `7 (1d8+3) slashing, 1d6 fire`. */
export function damageIn(text: string, scores?: CharacterSheet["scores"]): DamagePart[] {
  const lower = text.toLowerCase();
  const roll = lower.slice(Math.max(0, lower.search(HAS_DICE)))
    .replace(SECOND_DIE, "$1").replace(SECOND_ROLL, " ");
  const parts: DamagePart[] = [];
  for (const token of roll.match(TOKEN) ?? []) {
    const last = parts.at(-1);
    if (HAS_DICE.test(token)) {
      const [count, faces] = token.split("d").map(Number);
      parts.push({ count: count || 1, faces: faces!, bonus: 0 });
    } else if (/\d/.test(token)) {
      const bonus = Number(token.replace(" ", ""));
      if (last) last.bonus += bonus;
      else parts.push({ count: 0, faces: 0, bonus });
    } else if (last) {
      const ability = token.startsWith("+") ? abilityIn(token) : undefined;
      if (ability) last.bonus += modifierOf(scores?.[ability]);
      else last.type ??= typeOf(token);
    }
  }
  return parts.filter(({ count, bonus }) => count > 0 || bonus > 0);
}

/** A type that is cut short, or misspelt after its first letters. */
function typeOf(word: string): string | undefined {
  if (word.length < 3 || word === "for" || word === "blunt") return SHORT_TYPES.get(word);
  return DAMAGE_TYPES.find((type) => type.startsWith(word) || word.startsWith(type.slice(0, 6)));
}

export function notationOf(parts: readonly DamagePart[]): string | undefined {
  return parts.map(({ count, faces, bonus, type }) => {
    return `${count > 0 ? plus(`${count}d${faces}`, bonus) : bonus} ${type ?? ""}`.trim();
  }).join(" + ") || undefined;
}

/** Such as `WIS 13`, `DC 13 Dex, half` or `Con save`. */
export function saveIn(text: string): SheetEffect["save"] {
  const ability = abilityIn(text);
  const dc = /(?:\bdc|\b(?:str|dex|con|int|wis|cha)) ?([1-3]?\d)\b/i.exec(text)?.[1];
  if (!ability || !(dc || /\bsav/i.test(text))) return undefined;
  const isHalved = /\bhal(?:f|ved)\b/i.test(text) || undefined;
  return compact({ ability, dc: Number(dc) || undefined, isHalved });
}

/** Such as `Range (20/60)`, `120 ft.`, `Touch` or `Self/15 ft. Cone`. */
export function reachIn(text: string): Pick<SheetEffect, "range" | "area"> {
  const area =
    /([1-9]\d{0,2})[ -]?(?:ft|feet|foot|')\.?[ -]?(cone|line|cube|sphere|radius|cylinder|emanation)/i;
  const [, feet, word = ""] = area.exec(text.toLowerCase()) ?? [];
  const range = /(?<![\dd+])([1-9]\d{1,2})(?: ?\/ ?(\d{2,3})|(?= ?(?:ft|feet|'|$)))/i
    .exec(text.replace(new RegExp(area, "gi"), " "));
  const shape = (["cone", "line", "cube"] as const).find((it) => it === word) ??
    (range ? "sphere" : "around");
  return compact({
    range: range?.slice(1).filter(Boolean).join("/"),
    area: feet ? { shape, feet: Number(feet) } : undefined,
  });
}

/** The figures inside a sheet that a form can change, such as a bite's damage. Each has a path. */
import { namesIn } from "../../../../lib/battle/read/hero_text.ts";
import { RANGES } from "../../../../lib/battle/sheet/check_sheet.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { ABILITIES } from "../../../../lib/battle/sheet/terms.ts";
import { parseWholeNumber } from "../../../../lib/core/number.ts";
import { capitalized, tidy } from "../../../../lib/core/text.ts";

export interface Part {
  /** Such as `powers.2.steps.0.toHit`. */
  path: string;
  label: string;
  /** As it would be typed. */
  value: string;
  read(text: string): unknown;
}

const whole = (text: string): number => parseWholeNumber(text, RANGES.modifier);
/** A defence may itself hold commas, so only a semicolon parts two. */
const defences = (text: string): string[] =>
  /^none$/i.test(tidy(text))
    ? []
    : / from /i.test(text)
    ? text.split(";").map(tidy)
    : namesIn(text);

/** The keys that are figures wherever they stand. */
const INNER: Record<string, [label: string, read: Part["read"]]> = {
  toHit: ["to hit", whole],
  dc: ["DC", whole],
  damage: ["damage", tidy],
  dice: ["dice", tidy],
  heal: ["healing", tidy],
  attacks: ["attacks", whole],
  uses: ["uses", whole],
};

/** A hero that was built has choices in their place. */
export function partsOf(sheet: PartyEntry): Part[] {
  if (sheet.build) return [];
  const parts: Part[] = [
    { path: "speed", label: "Speed", value: String(sheet.speed ?? 30), read: tidy },
    ...ABILITIES.map((it) => (
      {
        path: `saves.${it}`,
        label: `${it.toUpperCase()} save`,
        value: `${sheet.saves?.[it] ?? 0}`,
        read: whole,
      }
    )),
    ...(["resist", "immune", "vulnerable"] as const).map((it) => (
      { path: it, label: capitalized(it), value: sheet[it]?.join("; ") || "none", read: defences }
    )),
  ];
  const visit = (node: object, path: string, owner: string): void => {
    const { name = owner, type } = node as { name?: string; type?: string };
    for (const [key, value] of Object.entries(node)) {
      if (typeof value === "object" && value !== null) {
        const within = key === "spellcasting"
          ? "Spells"
          : key === "pools"
          ? ""
          : path === "pools."
          ? key
          : path
          ? name
          : "";
        if (key !== "creatures") visit(value, `${path}${key}.`, within);
      } else if (Object.hasOwn(INNER, key)) {
        const [word, read] = INNER[key]!;
        const own = `${path ? `${name || "Attack"}: ` : ""}${type === "damage" ? type : word}`;
        const twins = parts.filter(({ label }) => label.replace(/ \d+$/, "") === capitalized(own));
        const label = capitalized(twins.length > 0 ? `${own} ${twins.length + 1}` : own);
        parts.push({ path: path + key, label, value: String(value), read });
      }
    }
  };
  visit(sheet, "", "");
  return parts;
}

/** `typed` is by path. One that is no part of the sheet is passed over. */
export function withParts(sheet: PartyEntry, typed: Readonly<Record<string, string>>): PartyEntry {
  const changed = structuredClone(sheet);
  for (const { path, read } of partsOf(sheet).filter(({ path }) => Object.hasOwn(typed, path))) {
    const keys = path.split(".");
    const last = keys.pop()!;
    let node = changed as unknown as Record<string, unknown>;
    for (const key of keys) {
      node[key] ??= {};
      node = node[key] as typeof node;
    }
    node[last] = read(typed[path]!);
  }
  return changed;
}

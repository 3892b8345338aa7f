/** The columns `class`, `level`, `spells` and `save_dc`, which build a hero or are only notes. */
import { compact } from "../../core/compact.ts";
import { fault } from "../../core/problem.ts";
import { quote, tidy } from "../../core/text.ts";
import { RANGES } from "../sheet/check_sheet.ts";
import { classNamed, hasOwnAttack, type HeroOverrides, LEVELS } from "../sheet/hero.ts";
import type { FullStats, PartyEntry } from "../sheet/sheet.ts";
import { asText, type Fields } from "./fields.ts";
import { asNote, type FULL_COLUMNS, ignore, itemsOf } from "./party_full.ts";
import type { HeroBuilder } from "./shelf.ts";

type Row = Fields<keyof typeof FULL_COLUMNS | "side" | "hp">;

/** A row with both a side and hit points may have its class as a note. */
export function isHeroRow(row: Row): boolean {
  return row.has("class") && !(row.has("side") && row.has("hp")) && !row.has("powers");
}

/** The hero of a row whose other columns gave `overrides`. */
export function readHero(
  row: Row,
  overrides: HeroOverrides,
  build: HeroBuilder,
): PartyEntry | undefined {
  const { findings, line } = row;
  const name = findings.attempt(
    { line, column: "class" },
    () => classNamed(asText(row.get("class")!)),
  );
  if (name && !row.has("level")) {
    row.fault("missing-value", "level", "a hero needs a level, from 1 to 20");
  }
  const level = row.number("level", LEVELS);
  const saveDc = row.number("save_dc", RANGES.threshold);
  if (name === undefined || level === undefined) return undefined;
  const hero = findings.attempt(row.has("spells") ? { line, column: "spells" } : { line }, () => {
    const spells = row.has("spells") ? spellsIn(row) : undefined;
    return build(name, level, { ...overrides, saveDc, spells });
  });
  if (hero && !hero.spellcasting && saveDc !== undefined) {
    ignore(row, "save_dc", "this counts only for spells, and this hero has none");
  }
  return hero;
}

function spellsIn(row: Row): string[] {
  return itemsOf(row.get("spells")!).flatMap((item) => item.split(/[,;]/)).map(tidy).filter(
    Boolean,
  );
}

/** The class and level of any other row: labels beside powers, or else for the full rules to build. */
export function readClassNotes(row: Row, entry: PartyEntry): FullStats {
  for (const column of ["spells", "save_dc"] as const) {
    if (!row.has(column)) continue;
    ignore(row, column, "this counts only for a hero, with a class and a level and no side");
  }
  const readLevel = (): number | undefined =>
    asNote(row, "level", (note) => note.number("level", LEVELS));
  if (entry.powers ?? entry.spellcasting) {
    return compact({
      heroClass: asNote(row, "class", (note) => note.name("class")),
      level: readLevel(),
    });
  }
  if (!row.has("class")) {
    if (row.has("level")) ignore(row, "level", "this counts only beside a class");
    return {};
  }
  const heroClass = asNote(row, "class", () => {
    const name = classNamed(asText(row.get("class")!));
    if (!row.has("level")) throw fault("missing-value", "this counts only beside a level");
    return name;
  });
  const level = heroClass && readLevel();
  if (!level) return {};
  if (!hasOwnAttack(entry)) return { heroClass, level };
  row.findings.warn({
    code: "skipped",
    line: row.line,
    column: "class",
    message: `${quote(entry.name)} has an attack of its own, so its class builds nothing; ` +
      `leaving out side would build a level ${level} ${heroClass} with these figures`,
  });
  return {};
}

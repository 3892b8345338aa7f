/** One line of a side: a hero by class and level, or a whole sheet, and the user's changes to it. */
import { buildHero, withClassBuilt } from "../../../../lib/battle/build/hero.ts";
import { withBonus } from "../../../../lib/battle/odds/knobs.ts";
import { checkNumber, checkSheet, RANGES } from "../../../../lib/battle/sheet/check_sheet.ts";
import {
  classesWritten,
  namesIn,
  spellsIn,
  withLevels,
} from "../../../../lib/battle/read/hero_text.ts";
import { parseRound } from "../../../../lib/battle/read/wave.ts";
import { type ClassLevel, SCORES } from "../../../../lib/battle/sheet/hero.ts";
import type { CharacterBuild, PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import type { Edition } from "../../../../lib/battle/sheet/terms.ts";
import { compact, unlessEmpty } from "../../../../lib/core/compact.ts";
import { checkName } from "../../../../lib/core/name.ts";
import { parseWholeNumber, type Range } from "../../../../lib/core/number.ts";
import { rewording } from "../../../../lib/core/problem.ts";
import { tidy } from "../../../../lib/core/text.ts";
import { partsOf, withParts } from "./parts.ts";

const whole = (range: Range) => (text: string): number => parseWholeNumber(text, range);

/** A hero's choices. Those in words are kept as they were typed. */
const CHOICES = {
  /** Of a hero who was read from a sheet: all of them, with their levels. */
  classes: tidy,
  moreClasses: tidy,
  subclass: tidy,
  species: checkName,
  background: checkName,
  str: whole(SCORES),
  dex: whole(SCORES),
  con: whole(SCORES),
  int: whole(SCORES),
  wis: whole(SCORES),
  cha: whole(SCORES),
  feats: tidy,
  armor: tidy,
  weapons: tidy,
  items: tidy,
};
export type Choice = keyof typeof CHOICES;
export const CHOICE_KEYS = Object.keys(CHOICES) as Choice[];

/** How what is typed for each figure is read. */
const READERS = {
  ...CHOICES,
  name: checkName,
  count: whole(RANGES.count),
  arrives: parseRound,
  hitPoints: whole(RANGES.hitPoints),
  armorClass: whole(RANGES.threshold),
  initiativeModifier: whole(RANGES.modifier),
  toHit: whole(RANGES.modifier),
  attacks: whole(RANGES.attacks),
  damage: tidy,
  saveDc: whole(RANGES.threshold),
  spells: spellsIn,
};
export type Figure = keyof typeof READERS;
type Edits = { [Key in Figure]?: ReturnType<(typeof READERS)[Key]> };

/** These are the user's to give, and take the place of no figure. */
export function alwaysTypedIn({ kind }: Row): Figure[] {
  return ["name", "count", "arrives", ...kind === "hero" ? CHOICE_KEYS : []];
}

/** A total that a character sheet gave is worked out anew once one of these is changed. */
const WORKED_OUT: Partial<Record<keyof CharacterBuild, Figure[]>> = {
  hitPoints: ["classes", "con"],
  armorClass: ["armor", "dex"],
  initiativeModifier: ["dex"],
  casting: ["classes"],
};
/** What a sheet that was never built can take. */
const PLAIN: readonly Figure[] = [
  "name",
  "count",
  "arrives",
  "hitPoints",
  "armorClass",
  "initiativeModifier",
];

/** What balancing set. It overrides the edits, which come back when it is reset. */
interface Tuning {
  count?: number;
  hitPoints?: number;
  damageBonus?: number;
}

export type Row =
  & {
    edits: Edits;
    /** What was typed over the figures inside its sheet, by their paths. */
    parts?: Record<string, string>;
    tuning?: Tuning;
    /** It sits this fight out. */
    isOut?: boolean;
  }
  & ({ kind: "hero"; heroClass: string; level: number } | { kind: "sheet"; sheet: PartyEntry });

const entries = new WeakMap<Row, PartyEntry>();
const entriesOf2024 = new WeakMap<Row, PartyEntry>();

export function heroRow(heroClass: string, level: number): Row {
  return { kind: "hero", heroClass, level, edits: {} };
}

export function sheetRow({ count = 1, arrives, ...sheet }: PartyEntry): Row {
  return {
    kind: "sheet",
    sheet,
    edits: compact({ count: count === 1 ? undefined : count, arrives }),
  };
}

/** The row as the rules take it. Throws an `InputError` if it cannot be. */
export function entryOf(row: Row): PartyEntry {
  if (!entries.has(row)) {
    const { damageBonus, ...figures } = row.tuning ?? {};
    const edits = { ...row.edits, ...figures };
    const edited = row.kind === "hero"
      ? buildHero(buildOf({ classes: [{ name: row.heroClass, level: row.level }] }, edits))
      : editedSheet(row.parts ? withParts(row.sheet, row.parts) : row.sheet, edits);
    const entry = damageBonus ? withBonus(edited, damageBonus) : edited;
    checkSheet(entry);
    entries.set(row, entry);
  }
  return entries.get(row)!;
}

/** The row in a fight of that edition. */
export function entryIn(edition: Edition | undefined, row: Row): PartyEntry {
  if (edition !== 2024) return entryOf(row);
  if (!entriesOf2024.has(row)) entriesOf2024.set(row, withClassBuilt(entryOf(row), edition));
  return entriesOf2024.get(row)!;
}

function editedSheet(sheet: PartyEntry, edits: Edits): PartyEntry {
  const { build, name, side, isAlly } = sheet;
  const isRebuilt = Object.keys(edits).some((key) => !PLAIN.includes(key as Figure));
  if (!build || !isRebuilt) return { ...sheet, ...edits as Partial<PartyEntry> };
  const kept = Object.entries(build)
    .filter(([key]) => !WORKED_OUT[key as keyof CharacterBuild]?.some((it) => it in edits));
  const base = {
    ...Object.fromEntries(kept) as CharacterBuild,
    ...compact({ name, side, isAlly }),
  };
  return buildHero(buildOf(base, edits));
}

function buildOf(base: CharacterBuild, edits: Edits): CharacterBuild {
  const { classes, moreClasses, subclass, feats, armor, weapons, items, ...rest } = edits;
  const { str, dex, con, int, wis, cha, ...figures } = rest;
  const list = (text?: string): string[] | undefined => text === undefined ? text : namesIn(text);
  const levels = (text?: string): ClassLevel[] | undefined =>
    text === undefined ? text : withLevels(classesWritten(text));
  return {
    ...base,
    ...figures,
    classes: [...levels(classes) ?? base.classes, ...levels(moreClasses) ?? []],
    ...compact({
      subclasses: list(subclass?.replaceAll("/", ";")),
      scores: unlessEmpty({ ...base.scores, ...compact({ str, dex, con, int, wis, cha }) }),
      feats: list(feats),
      armor: list(armor),
      weapons: list(weapons),
      items: list(items),
    }),
  };
}

/** With `text` for the figure at that path of its sheet; a blank brings back its own. */
export function withPart(row: Row, path: string, text: string): Row {
  const parts = unlessEmpty(compact({ ...row.parts, [path]: tidy(text) || undefined }));
  // The field's label says where it is, in place of the path.
  const withoutPath = (message: string): string => message.replace(/^.*?\]\.\w+: /, "");
  return rewording(() => checked(compact({ ...row, parts }) as Row), withoutPath);
}

/** With `text` for one figure; a blank brings back its own. Throws for what cannot be. */
export function withFigure(row: Row, figure: Figure, text: string): Row {
  const value = tidy(text) === "" ? undefined : READERS[figure](text);
  // Round 1 is the start, and no wave.
  const isDefault = figure === "arrives" && value === 1;
  const edits = compact({ ...row.edits, [figure]: isDefault ? undefined : value });
  return withTuning({ ...row, edits }, { ...row.tuning, [figure]: undefined });
}

/** With `tuning` in place of what balancing had set. Whatever changes nothing is dropped. */
export function withTuning({ tuning: _, ...row }: Row, tuning: Tuning = {}): Row {
  const { count = 1, hitPoints } = entryOf(row);
  const own = { count, hitPoints, damageBonus: 0 };
  const changes = Object.entries(compact(tuning))
    .filter(([key, value]) => value !== own[key as keyof Tuning]);
  return changes.length === 0 ? row : checked({ ...row, tuning: Object.fromEntries(changes) });
}

/** With the figures of its class or its sheet. What is always typed stays. */
export function withOwnFigures({ parts: _, ...row }: Row): Row {
  const edits = compact(Object.fromEntries(alwaysTypedIn(row).map((key) => [key, row.edits[key]])));
  return withTuning({ ...row, edits }, row.tuning);
}

export function checked(row: Row): Row {
  entryOf(row);
  return row;
}

/** A row from storage or a link, with only what a row may have. */
export function readRow(data: Row): Row {
  let row = data.kind === "hero" ? heroRow(data.heroClass, data.level) : sheetRow(data.sheet);
  if (row.kind === "sheet") checkName(row.sheet.name);
  // It is built again when the edition changes, and must not fail then.
  if (row.kind === "sheet" && row.sheet.build) buildHero(row.sheet.build);
  const edits = (Object.keys(READERS) as Figure[]).flatMap((figure) => {
    const isOpen = row.kind === "hero"
      ? figure !== "classes"
      : row.sheet.build || PLAIN.includes(figure);
    const value = isOpen ? data.edits[figure] : undefined;
    return value === undefined ? [] : [[figure, READERS[figure](String(value))]];
  });
  row = { ...row, edits: Object.fromEntries(edits) };
  for (const { path } of row.kind === "sheet" && data.parts ? partsOf(row.sheet) : []) {
    if (Object.hasOwn(data.parts!, path)) row = withPart(row, path, String(data.parts![path]));
  }
  const { count, hitPoints, damageBonus } = data.tuning ?? {};
  checkNumber("count", count, RANGES.count);
  checkNumber("the bonus to damage", damageBonus, [
    -Number.MAX_SAFE_INTEGER,
    Number.MAX_SAFE_INTEGER,
  ]);
  return withTuning(data.isOut ? { ...row, isOut: true } : row, { count, hitPoints, damageBonus });
}

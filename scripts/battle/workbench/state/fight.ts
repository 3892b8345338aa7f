/** The fight on the bench, as plain data that is stored, linked to and never changed in place. */
import { type Adjustment, knobFor } from "../../../../lib/battle/odds/knobs.ts";
import {
  checkChoice,
  checkEdition,
  checkNumber,
  RANGES,
} from "../../../../lib/battle/sheet/check_sheet.ts";
import {
  checkCombatantCount,
  checkSides,
  headcount,
  isHero,
  kindKey,
} from "../../../../lib/battle/sheet/party.ts";
import { MOST_STEPS, type Rest, RESTS } from "../../../../lib/battle/sheet/plan.ts";
import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import {
  type Edition,
  type Side,
  type Skill,
  SKILLS,
  type Style,
  STYLES,
} from "../../../../lib/battle/sheet/terms.ts";
import { compact } from "../../../../lib/core/compact.ts";
import { checkName } from "../../../../lib/core/name.ts";
import type { Range } from "../../../../lib/core/number.ts";
import { fault } from "../../../../lib/core/problem.ts";
import { entryIn, entryOf, readRow, type Row, sheetRow, withFigure, withTuning } from "./row.ts";
import { type Setting, settingOf } from "./setting.ts";

/** Of stored fights and of links. A change of shape raises it, and `readFight` still reads the old. */
export const VERSION = 5;
/** Before this version, how the bench's fight began held for each fight of its day. */
const OWN_SETTINGS = 5;
export const MOST_ROWS = 30;
export const SEEDS: Range = [0, Number.MAX_SAFE_INTEGER];
export const BATTLES: Range = [100, 1_000_000];

/** One fight of a night. */
export interface Prepared extends Setting {
  name?: string;
  rows: Row[];
}

export type PlanEntry = Rest | Prepared;

export interface BenchFight extends Record<Side, Row[]>, Setting {
  /** 2014 if there is none. */
  edition?: Edition;
  style: Style;
  /** `typical` if there is none. */
  skill?: Skill;
  area?: number;
  seed: number;
  trials: number;
  /** The game night. */
  plan: PlanEntry[];
  /** The step of the night that the monsters and the setting are. It changes with them. */
  editing?: number;
}

export const EMPTY: BenchFight = {
  player: [],
  monster: [],
  style: "typical",
  seed: 1,
  trials: 10_000,
  plan: [],
};

/** Those who take part. */
export function entriesOf(rows: readonly Row[], edition?: Edition): PartyEntry[] {
  return rows.filter(({ isOut }) => !isOut).map((row) => entryIn(edition, row));
}

export function partyOf({ player, monster, edition }: BenchFight): PartyEntry[] {
  return entriesOf([...player, ...monster], edition);
}

/** What holds for every fight of the night. */
export function commonOptionsOf({ edition, style, skill, area }: BenchFight): FightOptions {
  return compact({ rules: "full", edition, style, skill, area });
}

export function optionsOf(fight: BenchFight, setting: Setting = fight): FightOptions {
  return { ...commonOptionsOf(fight), ...settingOf(setting) };
}

/** Throws an `InputError` that says why these cannot fight. */
export function checkParty(party: readonly PartyEntry[]): void {
  checkSides(party);
  checkCombatantCount(headcount(party));
}

export function withRows(fight: BenchFight, side: Side, rows: Row[]): BenchFight {
  if (rows.length > MOST_ROWS) {
    throw fault("over-limit", `a side has room for ${MOST_ROWS} rows; remove one, or use a count`);
  }
  return { ...fight, [side]: rows };
}

/** Each joins its side. A monster or an ally that is already in that wave raises its count. */
export function withEntries(fight: BenchFight, entries: readonly PartyEntry[]): BenchFight {
  return entries.reduce((fight, entry) => {
    const [rows, key] = [fight[entry.side], benchKey(entry)];
    const at = isHero(entry)
      ? -1
      : rows.findIndex((row) => !row.isOut && benchKey(entryOf(row)) === key);
    if (at < 0) return withRows(fight, entry.side, [...rows, sheetRow(entry)]);
    const count = String(headcount([entryOf(rows[at]!), entry]));
    return withRows(fight, entry.side, rows.with(at, withFigure(rows[at]!, "count", count)));
  }, fight);
}

/** Those of `entries` that were never added, or have been removed since. */
export function missingFrom(fight: BenchFight, entries: readonly PartyEntry[]): PartyEntry[] {
  const sheets = [...fight.player, ...fight.monster]
    .flatMap((row) => row.kind === "sheet" ? [row.sheet, entryOf(row)] : []);
  const keys = new Set(sheets.map(benchKey));
  return entries.filter((entry) => !keys.has(benchKey(entry)));
}

/** A row keeps its wave among its edits, which changes the order of its keys. */
function benchKey({ arrives, ...entry }: PartyEntry): string {
  return kindKey({ ...entry, arrives });
}

/** With its monsters at a setting that balancing found. */
export function balanced(fight: BenchFight, adjust: Adjustment, setting: number): BenchFight {
  const players = headcount(entriesOf(fight.player));
  const turned = knobFor(adjust, entriesOf(fight.monster), players).turn(setting);
  const monster = fight.monster.map((row) => {
    if (row.isOut) return row;
    const { count, hitPoints } = turned.shift()!;
    if (count === 0) return { ...row, isOut: true };
    const damageBonus = (row.tuning?.damageBonus ?? 0) + (adjust === "damage" ? setting : 0);
    return withTuning(row, { count, hitPoints, damageBonus });
  });
  return { ...fight, monster };
}

export function unbalanced(fight: BenchFight): BenchFight {
  return { ...fight, monster: fight.monster.map((row) => withTuning(row)) };
}

/** With the monsters among `entries` in place of its own. */
export function against(fight: BenchFight, entries: readonly PartyEntry[]): BenchFight {
  return withEntries({ ...fight, monster: [] }, entries.filter(({ side }) => side === "monster"));
}

/** A fight from storage or a link. Throws if anything in it cannot be. */
export function readFight(data: unknown, version = VERSION): BenchFight {
  const fight = data as BenchFight;
  const { edition, style, skill, area, seed, trials, editing } = fight;
  checkEdition(edition);
  checkChoice("style", style ?? "", STYLES);
  checkChoice("skill", skill, SKILLS);
  checkNumber("area", area, RANGES.count);
  checkNumber("seed", seed ?? NaN, SEEDS);
  checkNumber("trials", trials ?? NaN, BATTLES);
  checkNumber("steps", fight.plan.length, [0, MOST_STEPS]);
  const setting = settingOf(fight);
  const plan = fight.plan.map((step): PlanEntry => {
    if (typeof step === "string") {
      checkChoice("rest", step, RESTS);
      return step;
    }
    const own: Prepared = Array.isArray(step) ? { rows: step } : step;
    return compact({
      name: own.name === undefined ? undefined : checkName(own.name),
      rows: readRows("monster", own.rows),
      ...version < OWN_SETTINGS && setting,
      ...settingOf(own),
    });
  });
  return compact({
    player: readRows("player", fight.player),
    monster: readRows("monster", fight.monster),
    ...{ edition, style, skill, area, ...setting, seed, trials, plan },
    editing: Number.isInteger(editing) && typeof plan[editing!] === "object" ? editing : undefined,
  });
}

function readRows(side: Side, rows: Row[]): Row[] {
  const read = withRows(EMPTY, side, rows)[side].map(readRow);
  if (read.every((row) => entryOf(row).side === side)) return read;
  throw fault("bad-value", "someone is on the wrong side");
}

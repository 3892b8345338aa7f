/** A sheet's `Statistics`. Its figures are copied here, and `SheetCompiler` adds its rules. */
import { kindsOf } from "../../sheet/assumed.ts";
import { type BattleSheet, isSmart } from "../../sheet/battle_sheet.ts";
import type { Trait } from "../../sheet/power.ts";
import { ABILITIES, CREATURE_KINDS, SIZES, WEAPONS } from "../../sheet/terms.ts";
import { ABILITY, maskOf } from "../state/bits.ts";
import { DEAD, DYING, KNOCKED_OUT } from "../state/layout.ts";
import type { Statistics } from "../state/model.ts";
import { noFeatures } from "./features.ts";
import { physiqueOf } from "./ground.ts";
import { type Recipe, type Registry, SheetCompiler } from "./sheet_compiler.ts";
import { challengeOf, habitsOf } from "./terms.ts";

export function compileStatistics(
  sheet: BattleSheet,
  number: number,
  registry: Registry,
  recipe?: Recipe,
): Statistics {
  const saves = ABILITIES.map((ability) => sheet.saves?.[ability] ?? 0);
  const stats: Statistics = {
    number,
    sheet,
    isSmart: isSmart(sheet),
    habits: 0,
    perch: 0,
    turned: null,
    featureless: null,
    summons: [],
    shapes: [],
    places: [],
    initiative: sheet.initiativeModifier ?? 0,
    legendaryActions: sheet.legendaryActions ?? 0,
    armor: sheet.armorClass ?? -1,
    saves,
    escapeBonus: sheet.escapeBonus ?? Math.max(saves[ABILITY.str]!, saves[ABILITY.dex]!),
    physique: physiqueOf(sheet),
    weapon: WEAPONS.indexOf(sheet.weapon ?? "plain"),
    size: SIZES.indexOf(sheet.size ?? "medium"),
    kinds: maskOf(CREATURE_KINDS, kindsOf(sheet)),
    challenge: sheet.level ?? challengeOf(sheet.challenge),
    lifeAtZero: sheet.deathSaves ? DYING : sheet.diesAtZero ? DEAD : KNOCKED_OUT,
    features: noFeatures(),
    traits: (sheet.traits ?? []) as Trait[],
    pools: [],
    shapePools: [],
    renewing: [],
    powers: [],
    byCost: { action: [], bonus: [], free: [], legendary: [], lair: [], none: [] },
    mayWatch: 0,
    threat: -0,
    everyRound: -0,
    hits: -0,
    byAttacks: -0,
    lapses: -0,
    reserves: [],
    keepsBack: false,
    passes: null,
    seeksFlanked: false,
    range: 1,
    reach: 1,
    guardedReach: 0,
    inMelee: -0,
    atRange: -0,
    weaponAttacks: [],
    plans: [],
    concerns: 0,
  };
  new SheetCompiler(stats, registry, recipe).compile();
  stats.habits = habitsOf(stats, registry.play);
  return stats;
}

/** The ways to make a fight harder or easier. Each is one whole number, and higher is harder. */
import { groupBy } from "../../core/group_by.ts";
import { LIMITS } from "../../core/limits.ts";
import { Tournament } from "../../core/tournament.ts";
import { highest } from "../../dice/arithmetic.ts";
import { damageRollsOf } from "../sheet/battle_sheet.ts";
import { formatDamage, parseDamage } from "../sheet/damage.ts";
import { headcount, kindKey } from "../sheet/party.ts";
import { type Action, isKind, type PartyEntry } from "../sheet/sheet.ts";

export const ADJUSTMENTS = ["hp", "count", "damage"] as const;

/**
 * What balancing changes about the monsters.
 *
 * @internal
 */
export type Adjustment = (typeof ADJUSTMENTS)[number];

export interface Knob {
  least: number;
  most: number;
  /** The setting of the fight as given. */
  given: number;
  /** The monsters' rows at a setting, in their order. A row that is not needed has a count of 0. */
  turn(setting: number): PartyEntry[];
}

const MOST_BONUS = 10_000;

export function knobFor(
  adjust: Adjustment,
  monsters: readonly PartyEntry[],
  players: number,
): Knob {
  switch (adjust) {
    case "hp": {
      // The setting is the toughest monster's hit points; the others keep their proportion.
      const given = monsters.reduce((most, { hitPoints }) => Math.max(most, hitPoints), 1);
      const turn = (setting: number): PartyEntry[] =>
        monsters.map((row) => ({
          ...row,
          hitPoints: Math.max(1, Math.round(row.hitPoints * setting / given)),
        }));
      return { least: 1, most: LIMITS.hitPoints, given, turn };
    }
    case "count": {
      const kinds = [...groupBy(monsters.keys(), (at) => kindKey(monsters[at]!)).values()];
      const countsOf = (rows: readonly number[]): number[] =>
        rows.map((at) => monsters[at]!.count ?? 1);
      const sizes = kinds.map((rows) => headcount(rows.map((at) => monsters[at]!)));
      const turn = (setting: number): PartyEntry[] => {
        const turned = [...monsters];
        const totals = apportion(sizes, setting, kinds.length);
        // A kind's rows stay where they are, since file order settles ties.
        kinds.forEach((rows, kind) => {
          const counts = apportion(countsOf(rows), totals[kind]!, 1);
          rows.forEach((at, nth) => {
            turned[at] = { ...monsters[at]!, count: counts[nth]! };
          });
        });
        return turned;
      };
      const most = LIMITS.combatants - players;
      return { least: kinds.length, most, given: headcount(monsters), turn };
    }
    case "damage":
      return {
        // The least bonus leaves every damage roll able to do at least 1.
        least: 1 - monsters.reduce((least, row) => Math.min(least, weakestBlow(row)), MOST_BONUS),
        most: MOST_BONUS,
        given: 0,
        turn: (bonus) => monsters.map((row) => withBonus(row, bonus)),
      };
  }
}

/** Shares out `total` by `weights` (Sainte-Laguë's method). The first `sure` get at least one. */
function apportion(weights: readonly number[], total: number, sure: number): number[] {
  const counts = weights.map((_, at) => Number(at < sure));
  const claims = new Tournament(weights.length);
  const claim = (at: number): void => claims.set(at, -weights[at]! / (counts[at]! + 0.5));
  for (const at of weights.keys()) claim(at);
  for (let left = total - sure; left > 0; left--) {
    const at = claims.winner();
    counts[at]!++;
    claim(at);
  }
  return counts;
}

/** The least of the highest results of the rolls that a bonus is added to. */
function weakestBlow(row: PartyEntry): number {
  return damageRollsOf(row).reduce((least, roll) => {
    const most = highest(parseDamage(roll)[0]!.dice) + (row.extraDamage ?? 0);
    return Math.min(least, Math.max(1, most));
  }, MOST_BONUS);
}

/** Adds `bonus` to every damage roll, but not again to the extra damage of a hit. */
export function withBonus(row: PartyEntry, bonus: number): PartyEntry {
  if (row.powers) {
    const { extraDamage: before = 0, ...rest } = row;
    return before + bonus === 0 ? rest : { ...rest, extraDamage: before + bonus };
  }
  const raise = <T extends { damage: string }>(part: T): T => {
    const raised = parseDamage(part.damage).map(({ dice, type }, at) => (
      { dice: at === 0 ? { ...dice, bonus: dice.bonus + bonus } : dice, type }
    ));
    return { ...part, damage: formatDamage(raised) };
  };
  const raiseAction = (action: Action): Action =>
    isKind(action, "attack")
      ? { ...action, attacks: action.attacks.map(raise) }
      : isKind(action, "heal")
      ? action
      : raise(action);

  if (row.actions) return { ...row, actions: row.actions.map(raiseAction) };
  if (row.damage !== undefined) return raise({ ...row, damage: row.damage });
  return { ...row, attackModifier: (row.attackModifier ?? 0) + bonus };
}

/** The ways to make a fight harder or easier. Each is one whole number, and higher is harder. */
import { headcount } from "../battle/party.ts";
import { type Action, damageRollsOf, type PartyEntry } from "../battle/sheet.ts";
import { highest } from "../dice/arithmetic.ts";
import { formatDice, parseDice } from "../dice/notation.ts";
import { LIMITS } from "../read/limits.ts";

/** What balancing changes about the monsters. */
export type Adjustment = "hp" | "count" | "damage";

export const ADJUSTMENTS: readonly Adjustment[] = ["hp", "count", "damage"];

export interface Knob {
  least: number;
  most: number;
  /** The setting of the fight as given. */
  given: number;
  /** The monsters' rows at a setting. */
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
    case "count":
      return {
        least: monsters.length,
        most: LIMITS.combatants - players,
        given: headcount(monsters),
        turn: (setting) => apportion(monsters, setting),
      };
    case "damage":
      return {
        // Every roll that can do damage still can.
        least: 1 -
          monsters.flatMap(damageRollsOf).reduce(
            (least, dice) => Math.min(least, Math.max(1, highest(parseDice(dice)))),
            MOST_BONUS,
          ),
        most: MOST_BONUS,
        given: 0,
        turn: (bonus) => monsters.map((row) => withBonus(row, bonus)),
      };
  }
}

/** Shares out `total` in the rows' own proportions, at least one each (Sainte-Laguë's method). */
function apportion(rows: readonly PartyEntry[], total: number): PartyEntry[] {
  const counts = rows.map(() => 1);
  const claim = (at: number): number => (rows[at]!.count ?? 1) / (counts[at]! + 0.5);
  for (let left = total - rows.length; left > 0; left--) {
    counts[counts.reduce((best, _, at) => claim(at) > claim(best) ? at : best, 0)]!++;
  }
  return rows.map((row, at) => ({ ...row, count: counts[at]! }));
}

/** Adds `bonus` to every damage roll, but not again to the extra damage of a hit. */
function withBonus(row: PartyEntry, bonus: number): PartyEntry {
  const raise = <T extends { damage: string }>(part: T): T => {
    const dice = parseDice(part.damage);
    return { ...part, damage: formatDice({ ...dice, bonus: dice.bonus + bonus }) };
  };
  const raiseAction = (action: Action): Action =>
    "attacks" in action
      ? { ...action, attacks: action.attacks.map(raise) }
      : "heal" in action
      ? action
      : raise(action);

  if (row.actions) return { ...row, actions: row.actions.map(raiseAction) };
  if (row.damage !== undefined) return raise({ ...row, damage: row.damage });
  return { ...row, attackModifier: (row.attackModifier ?? 0) + bonus };
}

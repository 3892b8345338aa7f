/** What the full rules read on a sheet, in plain words, to be checked against a stat block. */
import { counted, listed } from "../../core/text.ts";
import { describeDefences } from "./describe_modifiers.ts";
import { describeRules, describeSteps, type Outline, outline } from "./describe_steps.ts";
import {
  describePool,
  describeTarget,
  inBrackets,
  present,
  proviso,
  signed,
  usageNotes,
} from "./describe_tests.ts";
import type { Power, RoutinePart } from "./power.ts";
import type { Stats } from "./sheet.ts";
import type { Cost } from "./terms.ts";

/** A line each for its defences and whatever else differs from the default. */
export function describeBuild(stats: Stats): string[] {
  const { resist, immune, vulnerable, weapon = "plain", rank, escapeBonus, extraDamage } = stats;
  const defences = (title: string, list: readonly string[] = []): string | false =>
    list.length > 0 && `${title}: ${describeDefences(list)}`;
  return present([
    defences("Resists", resist),
    defences("Immune to", immune),
    defences("Vulnerable to", vulnerable),
    weapon !== "plain" && `Weapons: ${weapon}`,
    !!extraDamage && `Extra damage: ${signed(extraDamage)} on each attack and effect`,
    rank && `Rank: ${rank}`,
    escapeBonus !== undefined && `Escaping a grapple: ${signed(escapeBonus)}`,
    stats.deathSaves && "Makes death saves",
  ]);
}

/** A heading for its traits, its pools and each kind of power that it has. */
export function describeContent(stats: Stats): Outline[] {
  const { traits = [], pools = {}, powers = [], legendaryActions = 0 } = stats;
  const costing = (...costs: Cost[]): Outline[] =>
    powers.filter(({ cost = "action" }) => costs.includes(cost)).map(describePower);
  return [
    {
      text: "Traits",
      under: traits.map((trait) =>
        typeof trait === "string" ? outline(trait) : outline(trait.name, describeRules(trait))
      ),
    },
    {
      text: "Pools",
      under: Object.entries(pools).map(([name, pool]) => outline(`${name}: ${describePool(pool)}`)),
    },
    { text: "Actions", under: costing("action") },
    { text: "Bonus actions", under: costing("bonus") },
    { text: "Free on its turn", under: costing("free") },
    { text: `Legendary actions (${legendaryActions} a round)`, under: costing("legendary") },
    { text: "Only as part of another action", under: costing("none") },
  ].filter(({ under }) => under.length > 0);
}

export function describePower(power: Power): Outline {
  const { name, legendary = 1, concentration, times = 1, target, routine, steps } = power;
  const notes = inBrackets([
    legendary > 1 && `costs ${legendary}`,
    ...usageNotes(power),
    concentration && "concentration",
    times > 1 && counted(times, "time"),
  ]);
  const title = `${name}${notes}${proviso(power.if)}`;
  if (routine) return outline(title, routine.map((part) => outline(describePart(part))));
  const lines = describeSteps(steps);
  return outline(title, target ? [outline(describeTarget(target), lines)] : lines);
}

function describePart({ use, times = 1, target, afterHit }: RoutinePart): string {
  return present([
    times > 1 && `${times} x`,
    listed(use, "or"),
    target && (target === "same" ? "on the same target" : "on another target"),
    afterHit && "if that hit",
  ]).join(" ");
}

/** One attack or effect of the database. Where its fields and its description differ, the description wins. */
import { compact } from "../../../core/compact.ts";
import { checkName } from "../../../core/name.ts";
import { average } from "../../../dice/arithmetic.ts";
import { formatDice, parseDice } from "../../../dice/notation.ts";
import type { Json } from "../../../formats/json.ts";
import type { Attack, EffectAction, SaveDamage } from "../../sheet/sheet.ts";
import type { Ability } from "../../sheet/terms.ts";
import { at, listAt, numberAt, textAt } from "./loose.ts";

/** Whom "does more" is judged against: a middling hero. */
const TYPICAL_ARMOR = 15;
const TYPICAL_SAVE = 2;

const PLUS_DAMAGE = / plus \d+ \(([^()]+)\)/;
const SAVE_OR_DAMAGE =
  /DC (\d+) (Str|Dex|Con|Int|Wis|Cha)\w+ saving throw,? (?:taking|or take) \d+ \(([^()]+)\)/;
const SIDE_EFFECT =
  /grappled|prone|restrained|poisoned|paralyzed|petrified|stunned|blinded|frightened|disease|curse|maximum|swallow|attache|pushed|pulled|\bregain|each of its turns|penalty|ignite|reduced|half of its hit points/i;

/** `null` for an action that is no attack, or does no damage. */
export function importAttack(action: Json): Attack | null {
  const toHit = numberAt(action, "attack_bonus");
  if (toHit === undefined) return null;
  const description = textAt(action, "desc");
  const entries = listAt(action, "damage");
  const [first, ...others] = entries.filter((entry) => !at(entry, "dc")).map(diceOf);
  // A further entry with no "plus" in the description is some later harm, such as a disease.
  const plus = PLUS_DAMAGE.exec(description)?.[1];
  const added = others.length === 0
    ? [plus]
    : description === "" || / plus /.test(description)
    ? others
    : [];

  const behindSave = entries.find((entry) => at(entry, "dc"));
  const onHit = behindSave
    ? saveDamage(at(behindSave, "dc"), [behindSave], description)
    : describedSave(description);
  if (first === undefined && !onHit) return null;
  return compact({ name: actionName(action), toHit, damage: sum([first, ...added]), onHit });
}

/** The effects with a save and damage in an action, which may offer several. */
export function importEffects(action: Json, area: number): EffectAction[] {
  if (at(action, "attack_bonus") !== undefined) return [];
  const description = textAt(action, "desc");
  const isArea = /each creature/i.test(description);
  return [action, ...listAt(action, "options", "from", "options")]
    .filter((option) => at(option, "dc") && listAt(option, "damage").length > 0)
    .map((option) =>
      compact({
        name: actionName(option),
        ...saveDamage(at(option, "dc"), listAt(option, "damage"), description),
        targets: isArea ? area : 1,
        area: isArea || undefined,
      })
    );
}

/** Whether an attack needs a target that is prone, held or willing, which the rules never give. */
export function needsHelplessTarget(action: Json): boolean {
  const [reach = ""] = textAt(action, "desc").split("Hit:");
  return /\bone (?:prone|willing)\b|(?<!not )grappled by/.test(reach) &&
    at(action, "attack_bonus") !== undefined;
}

/** Whether an action does more than its damage. */
export function hasSideEffects(action: Json): boolean {
  return SIDE_EFFECT.test(textAt(action, "desc"));
}

/** Without a note such as `(Bat Form Only)`. */
export function actionName(action: Json): string {
  return checkName(withoutNote(textAt(action, "name")) || "Unnamed action");
}

export function withoutNote(name: string): string {
  return name.split(" (")[0]!;
}

export function expectedOfAttacks(attacks: readonly Attack[]): number {
  return attacks.reduce((total, { toHit = 0, damage, count = 1, onHit }) => {
    const onEachHit = average(parseDice(damage)) + (onHit ? expectedOfEffect(onHit) : 0);
    return total + count * chanceToReach(TYPICAL_ARMOR - toHit) * onEachHit;
  }, 0);
}

export function expectedOfEffect({ damage, dc, onSave, targets = 1 }: EffectAction): number {
  const spared = chanceToReach(dc - TYPICAL_SAVE) * (onSave === "none" ? 1 : 0.5);
  return targets * average(parseDice(damage)) * (1 - spared);
}

function chanceToReach(needed: number): number {
  return Math.min(0.95, Math.max(0.05, (21 - needed) / 20));
}

function saveDamage(
  dc: Json | undefined,
  entries: readonly Json[],
  description: string,
): SaveDamage {
  const isHalved = textAt(dc, "success_type") === "half" ||
    /half (as much|the \w+) damage/.test(description);
  return {
    damage: sum(entries.map(diceOf)),
    save: textAt(dc, "dc_type", "index") as Ability,
    dc: numberAt(dc, "dc_value") ?? NaN,
    onSave: isHalved ? "half" : "none",
  };
}

/** Most poisons are in the description alone. */
function describedSave(description: string): SaveDamage | undefined {
  const [, dc, ability, dice] = SAVE_OR_DAMAGE.exec(description) ?? [];
  if (dice === undefined) return undefined;
  const save = { dc_value: Number(dc), dc_type: { index: ability!.toLowerCase() } };
  return saveDamage(save, [{ damage_dice: dice }], description);
}

/** Of a choice, the first: the others need a free hand or a spell. */
function diceOf(entry: Json): string {
  return textAt(listAt(entry, "from", "options")[0] ?? entry, "damage_dice");
}

function sum(terms: readonly (string | undefined)[]): string {
  return formatDice(parseDice(terms.filter(Boolean).join("+") || "0"));
}

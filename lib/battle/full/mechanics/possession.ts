/** Only a power such as Turn Undead can target one who possesses a body, and it drives that one out. */
import { flatSteps } from "../../sheet/power.ts";
import type { Activity, Creature, Fight } from "../state/model.ts";
import { isLegal, nextEffect, ruleOf, sourceOf } from "./records.ts";

/** Whoever is inside `body`, if the activity makes its kind flee and does nothing to the body. */
export function possessorTurnedBy(
  fight: Fight,
  actor: Creature,
  { aim, steps }: Activity,
  body: Creature,
): Creature | null {
  let record = body.firstEffect;
  while (record && !ruleOf(fight, record).possesses) record = nextEffect(fight, record);
  if (record === 0 || body.team === actor.team || isLegal(fight, actor, body, aim)) return null;
  const possessor = sourceOf(fight, record);
  const turns = flatSteps(steps).some((step) =>
    step.type === "effect" &&
    step.modifiers?.some((it) => it.type === "switch" && it.on === "flees")
  );
  return turns && isLegal(fight, actor, possessor, aim) ? possessor : null;
}

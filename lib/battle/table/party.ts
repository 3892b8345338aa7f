/** What a party takes from one fight at the table to the next. */
import { compact, unlessEmpty } from "../../core/compact.ts";
import { lasts } from "../full/carry.ts";
import { ruleOf, sourceOf } from "../full/mechanics/records.ts";
import { captureCombatant, captureEffect, recordsOn, timeLeft } from "../full/resume/capture.ts";
import { ON } from "../full/state/bits.ts";
import type { Creature, EffectRule } from "../full/state/model.ts";
import type { CombatantState, ConditionState, EffectState, Marking } from "../sheet/fight_state.ts";
import { combatantsOf } from "../sheet/party.ts";
import type { PartyEntry } from "../sheet/sheet.ts";
import type { Scene } from "./scene.ts";

/** These are of a place or a hold, and so end with the fight. */
const FLEETING: readonly Marking[] = ["prone", "grappled", "restrained"];

/** In file order, each under the name that it has in a party with no monsters. The dying are stable. */
export function partyAfter(scene: Scene, party: readonly PartyEntry[]): CombatantState[] {
  const { fight, names, position } = scene;
  const alone = combatantsOf(party.filter(({ side }) => side === "player"));
  return fight.players.members.map((player) => {
    const { hitPoints, maximum, temporary, fate, spent = {} } = captureCombatant(
      names,
      player,
      position,
    );
    const lasting = names.pools(player).filter(({ name, at }) =>
      Object.hasOwn(spent, name) && player.own.pools.some((it) => it.at === at && lasts(it))
    );
    const records = recordsOn(names, player);
    return compact({
      name: alone[player.member]!.name,
      hitPoints,
      maximum,
      temporary: player.shape === 0 ? temporary : undefined,
      fate: fate === "dying" || fate === "regenerating" ? "stable" : fate,
      conditions: unlessEmpty(records.flatMap((it) => conditionsLeftBy(scene, it, player))),
      effects: unlessEmpty(records.flatMap((it) => effectLeftBy(scene, it, player))),
      spent: unlessEmpty(Object.fromEntries(lasting.map(({ name }) => [name, spent[name]!]))),
      ...position.rests[player.index],
    });
  });
}

/** Those that nothing was going to end. */
function conditionsLeftBy(
  { fight, names }: Scene,
  record: number,
  bearer: Creature,
): ConditionState[] {
  const rule = ruleOf(fight, record);
  const marking = names.markingOf(rule);
  const isOpenEnded = timeLeft(names, record).turnsLeft === undefined && !rule.step.wearsOff &&
    (rule.endings === 0 || marking?.name === "concentrating");
  if (!isOpenEnded || (!marking && sourceOf(fight, record).home === bearer.home)) return [];
  const conditions = marking ? [marking] : rule.step.conditions?.map((name) => ({ name })) ?? [];
  return conditions.filter(({ name }) => !FLEETING.includes(name));
}

/** What wears off only with rest, and a spell that it cast on itself ahead of the fight. */
function effectLeftBy({ fight, names }: Scene, record: number, bearer: Creature): EffectState[] {
  const rule = ruleOf(fight, record);
  if (!rule.step.wearsOff && !isCastAhead(rule, bearer)) return [];
  const { name, spell, charges } = captureEffect(names, record, bearer);
  return [compact({ name, charges, ...rule.step.wearsOff ? { rule: rule.step } : { spell } })];
}

function isCastAhead({ origin, owner, clock }: EffectRule, { own }: Creature): boolean {
  return owner === own && origin.spell > 0 && clock === null &&
    own.features.triggers[ON["fight start"]]!.some((it) => it.origin.name === origin.name);
}

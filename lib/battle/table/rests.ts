/** A rest, which a party takes at a table that is set for its next fight. */
import { fault } from "../../core/problem.ts";
import { counted, listed } from "../../core/text.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { levelAfter } from "../full/ailments.ts";
import { endEffect, endEffectsOn } from "../full/mechanics/effects.ts";
import { addLevels } from "../full/mechanics/levels.ts";
import { heal } from "../full/mechanics/life.ts";
import { levelOf, ruleOf } from "../full/mechanics/records.ts";
import { recordsOn } from "../full/resume/capture.ts";
import { ENDS_ON_STANDING, PETRIFIED } from "../full/state/bits.ts";
import { DEAD, UP } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import { type Recovery, recoveryOf, takeLongRest, takeShortRest } from "../odds/recovery.ts";
import { checkChoice, checkNumber } from "../sheet/check_sheet.ts";
import { type Rest, RESTS } from "../sheet/plan.ts";
import { exhaust, exhaustionOf } from "./marks.ts";
import { BY_HAND, type Scene } from "./scene.ts";
import { AMOUNTS } from "./wounds.ts";

/** The hit dice that one hero spends. With no `total`, it is asked for, or the engine rolls them. */
export interface HitDice {
  name: string;
  count: number;
  total?: number;
}

export function takeRest(scene: Scene, rest: Rest, hitDice: readonly HitDice[]): string {
  const { fight, position, names } = scene;
  checkChoice("rest", rest, RESTS);
  if (position.actor) throw fault("not-now", "the party rests between fights; seat the next first");
  const living = fight.players.members.filter(({ life, conditions }) =>
    life !== DEAD && !(conditions & PETRIFIED)
  );
  const recoveries = living.map((it) => recoveryOf(it, position.rests[it.index]));
  const song = recoveries.find((it) => it.song)?.song;
  living.forEach((player, at) => {
    const recovery = recoveries[at]!;
    if (player.life !== UP) heal(fight, player, player, 1, BY_HAND);
    wearOff(scene, player, rest);
    if (rest === "long rest") {
      takeLongRest(player, recovery, fight.edition.hitDiceRegained);
      exhaust(scene, player, Math.max(0, exhaustionOf(scene, player) - 1));
    } else {
      const spent = hitDice.find(({ name }) => names.creature(name) === player);
      if (spent) spendHitDice(scene, player, recovery, spent, song);
      const levels = takeShortRest(player, recovery, (it) => wantsSlots(scene, player, it));
      if (levels.length > 0) scene.say(`${player.name} recovers ${describeSlots(levels)}.`);
    }
    const { hitDiceSpent, hasRecoveredSlots, hasRegained } = recovery;
    position.rests[player.index] = {
      ...hitDiceSpent > 0 && { hitDiceSpent },
      ...hasRecoveredSlots && { hasRecoveredSlots },
      ...hasRegained && { hasRegained },
    };
  });
  scene.changes.rests = [...scene.changes.rests ?? [], rest];
  return `A ${rest}`;
}

/** An hour ends whatever is timed in rounds, and a night all but exhaustion and what wears off slowly. */
function wearOff({ fight, names }: Scene, player: Creature, rest: Rest): void {
  endEffectsOn(fight, player, ENDS_ON_STANDING);
  for (const record of recordsOn(names, player)) {
    const rule = ruleOf(fight, record);
    const level = levelOf(fight, record);
    if (rule.step.wearsOff) {
      addLevels(fight, rule, player, player, levelAfter(rest, rule.step, level) - level);
    } else if (names.markingOf(rule)?.name !== "exhaustion") {
      if (rest === "long rest" || rule.clock !== null) endEffect(fight, record);
    }
  }
}

/** A typed total stands, so a song adds only to what the engine rolls. */
function spendHitDice(
  scene: Scene,
  player: Creature,
  recovery: Recovery,
  { count, total }: HitDice,
  song?: string,
): void {
  const { fight } = scene;
  const left = recovery.dice.slice(recovery.hitDiceSpent);
  checkNumber(`${player.name}'s hit dice`, count, [total === undefined ? 0 : 1, left.length]);
  checkNumber(`${player.name}'s healing`, total, [0, AMOUNTS[1]]);
  if (count === 0) return;
  recovery.hitDiceSpent += count;
  scene.say(`${player.name} spends ${count} hit ${count === 1 ? "die" : "dice"}.`);
  const dice = [...left.slice(0, count), ...song ? [parseDice(song)] : []];
  const field = { label: "Total", least: 0, most: AMOUNTS[1] };
  const question = {
    who: player.name,
    text: "hit dice",
    notes: dice.map(formatDice),
    field,
    taps: [],
  };
  const typed = total ?? (scene.dice.isReal(player) ? scene.dice.interview.ask(question) : null);
  const amount = typed as number ??
    dice.reduce((sum, it) => sum + Math.max(0, fight.chance.roll(it)), 0);
  heal(fight, player, player, amount, BY_HAND);
}

function wantsSlots({ dice }: Scene, player: Creature, levels: readonly number[]): boolean {
  const question = { who: player.name, text: `recover ${describeSlots(levels)}?` };
  return !dice.isReal(player) || dice.interview.agrees(question, ["once a day"]);
}

function describeSlots(levels: readonly number[]): string {
  return `${counted(levels.length, "slot")} of level ${listed(levels.map(String))}`;
}

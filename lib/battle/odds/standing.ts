/** A party that does not start its day fresh. */
import type { Ailment } from "../full/ailments.ts";
import { Names } from "../full/resume/names.ts";
import { DEAD } from "../full/state/layout.ts";
import type { Fight } from "../full/state/model.ts";
import type { NamedEffect } from "../full/state/parts.ts";
import type { CombatantState, ConditionState } from "../sheet/fight_state.ts";
import { effectOfMarking } from "../sheet/markings.ts";
import type { Edition } from "../sheet/terms.ts";

/** How each player stands, in file order, as a table that has not begun has it. */
export type Standing = readonly CombatantState[];

/** Puts `standing` into the fight. The fallen get 1 hit point, and the petrified count as dead for good. */
export function takeStanding(fight: Fight, standing: Standing): void {
  const names = new Names(fight);
  standing.forEach((state, member) => {
    const player = fight.players.members[member]!;
    const { maximum = player.maximum, hitPoints = maximum, fate, spent = {} } = state;
    const isStone = markingsOf(state).some(({ name }) => name === "petrified");
    if (fate === "dead" || isStone) player.life = DEAD;
    player.maximum = isStone ? 0 : maximum;
    player.hitPoints = player.life === DEAD ? 0 : Math.max(1, hitPoints);
    // What it has cast ahead is paid for.
    player.turns = Number(state.effects?.some(({ spell }) => spell) ?? false);
    for (const [name, amount = 0] of Object.entries(spent)) {
      const { at, size } = names.pool(player, name);
      player.left[at] = size - amount;
    }
  });
}

/** A plain condition is taken to last until a long rest, which takes one level off exhaustion. */
export function ailmentsIn(
  standing: Standing,
  edition: Edition,
): (Ailment & { step: NamedEffect })[] {
  return standing.flatMap((state, member) => {
    const marked = markingsOf(state).flatMap(({ level: worst = 1, ...marking }) => {
      const steps = Array.from({ length: worst }, (_, at) => (
        {
          ...effectOfMarking({ ...marking, level: at + 1 }, edition),
          wearsOff: "long rest" as const,
        }
      ));
      return steps.map((step, at) => ({
        step,
        level: Number(at + 1 === worst),
        leaves: steps[at - 1]?.name,
      }));
    });
    const brought = (state.effects ?? []).flatMap(({ name, rule, charges = 1 }) =>
      rule ? { step: { ...rule, name }, level: charges } : []
    );
    return [...marked, ...brought].map((it) => ({ ...it.step, member, ...it }));
  });
}

function markingsOf({ conditions = [] }: CombatantState): ConditionState[] {
  return conditions.map((it) => typeof it === "string" ? { name: it } : it);
}

import type { AttackRoll, BattleEvent, SaveRoll, Status } from "./events.ts";

/**
 * The transcript's lines for one event. An empty string is a blank line.
 *
 * @param event What happened.
 * @returns The lines, without line ends.
 */
export function describeEvent(event: BattleEvent): string[] {
  switch (event.type) {
    case "initiative":
      return [
        "Initiative order:",
        ...event.order.map(({ name, score }) => `    ${name} (${score})`),
      ];
    case "round":
      return ["", `Round ${event.round}:`];
    case "roundEnd":
      return [`End of round ${event.round}:`, ...event.characters.map(statusLine).map(indented)];
    case "end":
      return [
        "",
        event.winner === "draw"
          ? `Battle was a draw after round ${event.round}`
          : `Battle was won by the ${event.winner} in round ${event.round}`,
      ];
    default:
      return [indented(sentence(event))];
  }
}

export function statusLine(
  { name, hitPoints, status }: { name: string; hitPoints: number; status: Status },
): string {
  const left = `${name} has ${hitPoints} HP left.`;
  return status === "Alive" ? left : `${left} ${name} is unconscious.`;
}

type TurnEvent = Exclude<BattleEvent, { type: "initiative" | "round" | "roundEnd" | "end" }>;

function using({ action }: { action?: string }): string {
  return action === undefined ? "" : ` with ${action}`;
}

function sentence(event: TurnEvent): string {
  switch (event.type) {
    case "attack": {
      const { actor, target, roll, onHit } = event;
      if (roll?.result === "miss") {
        return `${actor} misses ${target}${using(event)} (${against(roll)}).`;
      }
      const verb = !roll ? "attacks" : roll.result === "critical" ? "critically hits" : "hits";
      const hit = `${actor} ${verb} ${target}${using(event)}${roll ? ` (${against(roll)})` : ""}`;
      const rider = onHit
        ? ` ${target} ${saving(onHit)} against the extra damage, which was ${onHit.rolled}.`
        : "";
      return `${hit} for ${damageTaken(event)}.${rider}`;
    }
    case "defend":
      return `${event.actor} defends.`;
    case "effect":
      return `${event.actor} uses ${event.action ?? "an effect"} and rolls ${event.rolled} damage.`;
    case "save":
      return `${event.target} ${saving(event.roll)} and takes ${damageTaken(event)}.`;
    case "heal":
      return `${event.actor} heals ${event.target}${using(event)} for ${event.healed} HP.`;
    case "recharge":
      return `${event.actor} recharges ${event.action ?? "an action"}.`;
    case "fall":
      return `${event.name} falls unconscious.`;
    case "wake":
      return `${event.name} wakes up.`;
  }
}

function against({ natural, total, armorClass }: AttackRoll): string {
  return natural === 1 || natural === 20 ? `natural ${natural}` : `${total} vs AC ${armorClass}`;
}

function saving({ ability, total, dc, saved }: SaveRoll): string {
  return `${saved ? "makes" : "fails"} the ${ability.toUpperCase()} save (${total} vs DC ${dc})`;
}

function damageTaken({ rolled, damage }: { rolled: number; damage: number }): string {
  return damage === rolled ? `${damage} damage` : `${damage} damage (halved from ${rolled})`;
}

function indented(line: string): string {
  return `    ${line}`;
}

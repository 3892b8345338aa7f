import { listed } from "../../core/text.ts";
import type { AttackRoll, BattleEvent, DamageShare, Harm, SaveRoll, Status } from "./events.ts";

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
    case "place":
      return [];
    case "round":
      return ["", `Round ${event.round}:`];
    case "roundEnd":
      return [`End of round ${event.round}:`, ...event.characters.map(roundEndLine).map(indented)];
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

type Ending = (BattleEvent & { type: "roundEnd" })["characters"][number];

function roundEndLine(character: Ending): string {
  const { name, fate, effects = [] } = character;
  if (fate === "dead") return `${name} is dead.`;
  if (character.hasFled) return `${name} has fled.`;
  const line = fate ? `${name} has 0 HP left. ${name} is ${fate}.` : statusLine(character);
  return effects.length > 0 ? `${line} (${effects.join(", ")})` : line;
}

const COSTS_IN_WORDS: Record<string, string> = {
  bonus: " as a bonus action",
  reaction: " as a reaction",
  legendary: " as a legendary action",
  lair: " as a lair action",
};

const MOVES = {
  walk: "moves",
  fly: "flies",
  climb: "climbs",
  swim: "swims",
  burrow: "burrows",
  forced: "is moved",
  teleport: "teleports",
  fall: "falls",
};

type TurnEvent = Exclude<
  BattleEvent,
  { type: "initiative" | "round" | "roundEnd" | "end" | "place" }
>;

function using({ action }: { action?: string }): string {
  return action === undefined ? "" : ` with ${action}`;
}

function sentence(event: TurnEvent): string {
  switch (event.type) {
    case "attack": {
      const { actor, target, roll, onHit } = event;
      if (roll?.result === "miss") {
        return `${actor} misses ${target}${using(event)}${against(roll)}.`;
      }
      const verb = !roll ? "attacks" : roll.result === "critical" ? "critically hits" : "hits";
      const hit = `${actor} ${verb} ${target}${using(event)}${roll ? against(roll) : ""}`;
      const added = event.adds ? `, using ${listed(event.adds)}` : "";
      if (event.isDamageApart) return `${hit}${added}.`;
      const rider = onHit
        ? ` ${target} ${saving(onHit)} against the extra damage, which was ${onHit.rolled}.`
        : "";
      return `${hit} for ${damageTaken(event)}${added}.${rider}`;
    }
    case "defend":
      return `${event.actor} defends.`;
    case "effect":
      return `${event.actor} uses ${event.action ?? "an effect"} and rolls ${event.rolled} damage.`;
    case "save": {
      const save = `${event.target} ${saving(event.roll)}`;
      if (event.against === undefined) return `${save} and takes ${damageTaken(event)}.`;
      const harm = event.rolled > 0 ? ` and takes ${damageTaken(event)}` : "";
      return `${save} against ${event.against}${harm}.`;
    }
    case "heal":
      if (event.isOwn) return `${event.actor} regains ${event.healed} HP${using(event)}.`;
      return `${event.actor} heals ${event.target}${using(event)} for ${event.healed} HP.`;
    case "recharge":
      return `${event.actor} recharges ${event.action ?? "an action"}.`;
    case "fall":
      return `${event.name} falls unconscious.`;
    case "wake":
      return `${event.name} wakes up.`;
    case "use": {
      const { actor, cost, spell, targets } = event;
      // The mark that tells it from the action of that name would say the same thing twice.
      const action = cost === "legendary"
        ? event.action.replace(/ \(legendary\)$/, "")
        : event.action;
      const doing = spell === undefined ? `uses ${action}` : `casts ${action}`;
      const level = spell ? ` (level ${spell})` : "";
      const whom = targets.length > 0 ? ` on ${listed(targets)}` : "";
      const from = event.item === undefined ? "" : ` from ${event.item}`;
      return `${actor} ${doing}${level}${from}${whom}${COSTS_IN_WORDS[cost] ?? ""}.`;
    }
    case "damage":
      return `${event.target} takes ${damageTaken(event)} from ${event.cause}.`;
    case "gain": {
      const { name, cause, conditions } = event;
      if (event.isZone) return `${name}'s ${cause} fills its area.`;
      if (event.shape) return `${name} becomes ${event.shape} (${cause}).`;
      if (event.fightsFor) return `${name} now fights for the ${event.fightsFor}s (${cause}).`;
      if (event.isEthereal) return `${name} fades into the Ethereal Plane (${cause}).`;
      if (event.isAway) return `${name} is cut off from the fight (${cause}).`;
      if (cause === "Hide" && conditions.length === 0) return `${name} is hidden.`;
      if (cause === "Dodge" && conditions.length === 0) return `${name} dodges.`;
      if (event.level) return `${name}'s ${cause} is now at ${event.level}.`;
      return conditions.length > 0
        ? `${name} is ${listed(conditions)} (${cause}).`
        : `${name} is under ${cause}.`;
    }
    case "lose": {
      const { name, cause, conditions } = event;
      if (event.isZone) return `${name}'s ${cause} is gone.`;
      if (event.shape) return `${name} is no longer ${event.shape} (${cause}).`;
      if (event.fightsFor) {
        return `${name} no longer fights for the ${event.fightsFor}s (${cause}).`;
      }
      if (event.isEthereal) return `${name} comes out of the Ethereal Plane (${cause}).`;
      if (event.isAway) return `${name} is no longer cut off (${cause}).`;
      if (cause === "Hide" && conditions.length === 0) return `${name} is no longer hidden.`;
      return conditions.length > 0
        ? `${name} is no longer ${listed(conditions, "or")} (${cause}).`
        : `${cause} ends for ${name}.`;
    }
    case "arrive":
      return event.by === undefined
        ? `${event.name} joins the fight.`
        : `${event.name} joins the fight (${event.by}'s ${event.cause}).`;
    case "leave":
      return `${event.name} ${event.how === "flees" ? "gets away" : "vanishes"}${
        event.cause ? ` (${event.cause})` : ""
      }.`;
    case "unaffected":
      return `${event.name} is unaffected by ${event.cause}.`;
    case "temporary":
      return `${event.name} gains ${event.amount} temporary HP from ${event.cause}.`;
    case "drain":
      return `${event.name}'s hit point maximum drops by ${event.amount} (${event.cause}).`;
    case "check": {
      const { name, cause, total, dc, passed } = event;
      return `${name} ${passed ? "makes" : "fails"} the check (${total} vs DC ${dc}) for ${cause}.`;
    }
    case "deathSave": {
      const { name, natural, successes, failures } = event;
      const doing = natural === null ? "is hurt while down" : `rolls ${natural} on a death save`;
      return `${name} ${doing}${natural === 20 ? "" : ` (${successes} made, ${failures} failed)`}.`;
    }
    case "skip": {
      if (event.reason === "effect") return `${event.name} loses the turn (${event.cause}).`;
      if (event.reason === "ethereal") return `${event.name} stays on the Ethereal Plane.`;
      // A wall of force takes its captives out of the fight just as a banishment does.
      const reason = event.reason === "banished" ? "cut off" : event.reason;
      return `${event.name} is ${reason} and loses the turn.`;
    }
    case "regenerate":
      return event.healed === null
        ? `${event.name}'s ${event.cause} is stopped on this turn.`
        : `${event.name} regains ${event.healed} HP (${event.cause}).`;
    case "move": {
      const { name, by, feet, toward, from, path } = event;
      const height = path.at(-1)?.[2] ?? 0;
      const way = toward ? ` toward ${toward}` : from ? ` away from ${from}` : "";
      const aloft = height > 0 ? `, ${5 * height} feet up` : "";
      return `${name} ${MOVES[by]} ${feet} feet${way}${aloft}.`;
    }
    case "swap":
      return `${event.name} changes places with ${event.other}.`;
    case "fizzle":
      return `${event.actor}'s ${event.action} fails.`;
    case "stand":
      return `${event.name} stands up.`;
    case "die":
      return `${event.name} dies.`;
  }
}

function against({ natural, total, armorClass, edge, cover, isTold }: AttackRoll): string {
  if (isTold) return "";
  const roll = natural === 1 || natural === 20
    ? `natural ${natural}`
    : `${total} vs AC ${armorClass}${cover ? " with cover" : ""}`;
  return edge ? ` (${roll}, ${edge})` : ` (${roll})`;
}

function saving({ ability, total, dc, saved, edge, isTold }: SaveRoll): string {
  const roll = edge === "automatic"
    ? "automatically"
    : isTold
    ? `(DC ${dc})`
    : `(${total} vs DC ${dc}${edge ? `, ${edge}` : ""})`;
  return `${saved ? "makes" : "fails"} the ${ability.toUpperCase()} save ${roll}`;
}

function damageTaken({ rolled, damage, shares }: Harm): string {
  if (!shares) {
    return damage === rolled ? `${damage} damage` : `${damage} damage (halved from ${rolled})`;
  }
  const [only, second] = shares;
  if (!second) {
    const type = only!.type ? `${only!.type} ` : "";
    return `${damage} ${type}damage${damage === rolled ? "" : ` (${change(only!)})`}`;
  }
  const parts = shares.map((share) =>
    `${share.damage} ${share.type ?? "untyped"}${
      share.damage === share.rolled ? "" : `, ${change(share)}`
    }`
  );
  return `${damage} damage (${parts.join(" + ")})`;
}

function change({ rolled, damage }: DamageShare): string {
  return `${damage > rolled ? "doubled" : "down"} from ${rolled}`;
}

function indented(line: string): string {
  return `    ${line}`;
}

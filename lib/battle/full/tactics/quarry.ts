/** Whom a creature is fighting. Most powers just hurt, so one choice of target serves them all. */
import { passesFreely, reachOf } from "../mechanics/reach.ts";
import { findCaused } from "../mechanics/records.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import { memberAt } from "../state/line.ts";
import type { Aim, Creature, Fight } from "../state/model.ts";

const {
  BACK,
  CONDITION_BITS,
  DOWN,
  ENDING_BITS,
  FIRST_CAUSED,
  FOCUS,
  FRONT,
  HIT_POINTS,
  MAXIMUM,
  PLACE,
  SWITCH_BITS,
} = layout;
const { CHARMED, ENDS_ON_DAMAGE, EXPOSED, GRAPPLED, PRONE, SWALLOWED } = bits;

const MOST_SEEN = 8;
/** How much more tempting is a target that is easy to hit, and how much less one that damage wakes. */
const EASY = 1.4, DOZING = 0.01;
/** How much less a target is worth when going for it draws an opportunity attack. */
export const RISKY = 0.8;

/** `null` if the choice needs a closer look, at each power and target. */
export function quarryOf(fight: Fight, actor: Creature, aim: Aim): Creature | null {
  const slot = aim.needsReach ? 1 : 0;
  if (fight.quarriesAt[slot] !== fight.decision) {
    fight.quarriesAt[slot] = fight.decision;
    fight.quarries[slot] = isPlain(fight, actor) ? findQuarry(fight, actor, aim) : null;
  }
  return fight.quarries[slot]!;
}

/** How much `actor` wants to hurt `target`, which is a matter of style. */
export function appealOf(fight: Fight, actor: Creature, target: Creature): number {
  const { state } = target;
  const { targeting } = actor.kind;
  const { style } = actor.team;
  const hitPoints = state[HIT_POINTS]!;
  if (targeting === "weakest") return 1 / hitPoints;
  if (targeting === "strongest") return hitPoints;
  if (targeting === "random" || style === "gentle") return 1 + fight.chance.below(1024);
  const conditions = state[CONDITION_BITS]!;
  const ease = conditions === 0
    ? 1
    : state[ENDING_BITS]! & ENDS_ON_DAMAGE
    ? DOZING
    : conditions & (EXPOSED | PRONE)
    ? EASY
    : 1;
  if (style === "typical") {
    return ease * (2 - hitPoints / state[MAXIMUM]!) * (16 + fight.chance.below(64));
  }
  // Focus on whoever does most harm for the hit points that it has left.
  return ease * (target.kind.threat + 1) / hitPoints;
}

function isPlain(fight: Fight, actor: Creature): boolean {
  const { state, team, enemies } = actor;
  if (state[CONDITION_BITS]! & CHARMED || state[SWITCH_BITS]! & SWALLOWED) return false;
  if (state[FIRST_CAUSED] !== 0 && findCaused(fight, actor, GRAPPLED, 0) !== 0) return false;
  return enemies.state[DOWN] === enemies.state[BACK] ||
    !(enemies.mayLinger || team.style === "ruthless");
}

function findQuarry(fight: Fight, actor: Creature, aim: Aim): Creature | null {
  const { enemies, team } = actor;
  const reach = reachOf(fight, actor, aim);
  if (reach < 2) return reach === 0 ? null : memberAt(enemies, 0);
  const isCrowd = reach > MOST_SEEN;
  const front = enemies.state[FRONT]!;
  const risk = aim.needsReach && reach > front && front > 0 && !passesFreely(actor) ? RISKY : 1;
  // Whom its side is fighting is never lost in a crowd.
  const focus = isCrowd && team.state[FOCUS]! >= 0 ? fight.creatures[team.state[FOCUS]!]! : null;
  let best = focus !== null && focus.state[PLACE]! < reach ? focus : null;
  let most = best === null ? 0 : appealOf(fight, actor, best);
  let place = isCrowd ? fight.chance.below(reach) : 0;
  for (let left = isCrowd ? MOST_SEEN : reach; left > 0; left--) {
    const other = memberAt(enemies, place);
    const appeal = appealOf(fight, actor, other) * (place < front ? 1 : risk);
    place = place + 1 === reach ? 0 : place + 1;
    if (appeal <= most) continue;
    best = other;
    most = appeal;
  }
  return best;
}

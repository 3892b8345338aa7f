/** Scores the places that are tried for an area, by whom each catches. */
import { average } from "../../../dice/arithmetic.ts";
import type { Body } from "../../ground/body.ts";
import type { Area } from "../../ground/shapes.ts";
import { possessorTurnedBy } from "../mechanics/possession.ts";
import { isWorthFinishing } from "../mechanics/reach.ts";
import { isLegal } from "../mechanics/records.ts";
import { perceives } from "../mechanics/seeing.ts";
import * as bits from "../state/bits.ts";
import * as layout from "../state/layout.ts";
import type { Activity, Aim, Aimed, Creature, Fight } from "../state/model.ts";
import { IDLE_BLOW, mayRise } from "./fallen.ts";
import { rescueValueOf } from "./size_up.ts";
import { costOfRousing, costTo, harmOn, valueOn, woundOn } from "./value.ts";

const { ENDS_ON_DAMAGE, ENEMY, OTHER_ALLY } = bits;
const {
  ANY_DISTANCE,
  DOWN,
  IS_GENTLE,
  IS_SMART,
  KNOCKED_OUT,
  LINGERING,
} = layout;

/** In a crowd, this many of each side are counted. */
const MOST_COUNTED = 16;
/** Places are tried for this many of those whom it is meant for. */
const MOST_ANCHORS = 4;
const NEARLY_ALL = 0.8;
/** Marks a cost that has not been worked out. A real cost is never above 0. */
const NOT_YET_COSTED = 0.5;
/** What is left of the harm to a friend who is sure to make its save. */
const SHIELDED = 0.6;

export class Search {
  best: Aimed | null = null;
  /** Those whom it is meant for and might catch, and what each is worth. */
  readonly wanted: Creature[] = [];
  readonly values: number[] = [];
  /** The part of each value that is damage which fells nobody. */
  readonly #wounds: number[] = [];
  /** Of those, the nearest that it can be aimed at, in order. */
  readonly anchors: Creature[] = [];
  /** What it would be worth to catch them all, and no friend. */
  most = -0;
  /** What it costs to catch each friend who is near, once a place has been good enough to ask. */
  #friends: Creature[] | null = null;
  readonly #costs: number[] = [];
  /** A bit for each of the wanted whom a place that does good has caught. */
  #caught = 0;
  /** The best place harms no friend. */
  #sparesAll = false;
  /** Some place has lost by catching a friend. */
  hasMetFriend = false;

  /** With `only`, the area must catch that one, whatever it costs. */
  constructor(
    readonly fight: Fight,
    readonly actor: Creature,
    readonly activity: Activity,
    movement: number,
    readonly only: Creature | null,
  ) {
    const { field, candidates } = fight;
    const { aim } = activity;
    const reach = only ? ANY_DISTANCE : aim.range + aim.size + movement;
    const side = aim.group === ENEMY ? 1 - actor.side : actor.side;
    const count = field.nearest(only ?? actor, side, reach, MOST_COUNTED, candidates);
    let top = 0, wounds = 0, deepest = 0;
    for (let at = 0; at < count; at++) {
      const other = candidates[at]!;
      const caught = caughtAt(fight, actor, activity, other);
      const value = caught === null
        ? 0
        : caught === other
        ? gainFrom(fight, actor, activity, other)
        : rescueValueOf(other.own);
      if (value === 0 && other !== only) continue;
      this.wanted.push(other);
      this.values.push(value);
      this.most += Math.max(0, value);
      top = Math.max(top, value);
      const wound = value > 0 ? Math.min(value, woundOn(fight, actor, activity, other)) : 0;
      this.#wounds.push(wound);
      wounds += wound;
      deepest = Math.max(deepest, wound);
      const isAnchor = only
        ? other === only
        : value > 0 && (!aim.mustSee || perceives(fight, actor, other));
      if (isAnchor) this.#addAnchor(other);
    }
    this.most = this.#focused(this.most, top, wounds - deepest);
  }

  /** No other place could do much better; and the gentle take the first that does any good. */
  get isDone(): boolean {
    const { best } = this;
    return best !== null && best.area !== null &&
      (this.#sparesAll && best.value >= NEARLY_ALL * this.most ||
        (this.actor.habits & IS_GENTLE) !== 0);
  }

  /** Whether some place has caught that one. */
  hasCaught(anchor: Creature): boolean {
    return (this.#caught >> this.wanted.indexOf(anchor) & 1) !== 0;
  }

  /** Keeps `area` if it is the best so far. With `from`, its user has to go there first. */
  try(area: Area, from: Body | null = null, isOutOfRange = false, share = 1): void {
    const { fight, activity: { aim }, wanted, values, only, best } = this;
    const least = best !== null ? best.value / share : only ? -Infinity : 0;
    let value = 0;
    let top = 0, wounds = 0, deepest = 0;
    let hitPoints = 0;
    let caught = 0;
    let first: Creature | null = null;
    for (let at = 0; at < wanted.length; at++) {
      const other = wanted[at]!;
      if (!fight.field.catches(area, other)) continue;
      value += values[at]!;
      top = Math.max(top, values[at]!);
      wounds += this.#wounds[at]!;
      deepest = Math.max(deepest, this.#wounds[at]!);
      hitPoints += other.hitPoints;
      caught |= 1 << at;
      if (only ? other === only : values[at]! > 0) first ??= other;
    }
    value = this.#focused(value, top, wounds - deepest);
    if (first === null || value <= least) return;
    const cost = aim.group === ENEMY && aim.spares !== Infinity ? this.#costToFriends(area) : 0;
    value += cost;
    if (aim.hitPoints !== null) value *= Math.min(1, average(aim.hitPoints) / hitPoints);
    if (value <= least) return;
    const isHere = from === null && !isOutOfRange;
    this.#sparesAll = cost === 0;
    if (isHere) this.#caught |= caught;
    this.best = { target: first, value: value * share, area: isHere ? area : null, from };
  }

  /** Discounts damage that is spread over many targets, since it fells each of them later. */
  #focused(sum: number, top: number, scattered: number): number {
    if (this.activity.aim.group !== ENEMY || sum <= top) return sum;
    const { spread, scatter } = this.actor.team.weights;
    return top + spread * Math.max(0, sum - top - (1 - scatter) * scattered);
  }

  #costToFriends(area: Area): number {
    const { fight, actor, activity } = this;
    const { spares, shields } = activity.aim;
    this.#friends ??= this.#findFriends();
    const friends = this.#friends, costs = this.#costs;
    let caught = 0;
    let cost = 0;
    for (let at = 0; at < friends.length; at++) {
      const friend = friends[at]!;
      if (!fight.field.catches(area, friend)) continue;
      if (friend !== actor) caught++;
      if (friend !== actor && caught <= spares) continue;
      if (costs[at] === NOT_YET_COSTED) costs[at] = costTo(fight, actor, activity, friend);
      cost += costs[at]! * (friend !== actor && caught <= spares + shields ? SHIELDED : 1);
    }
    this.hasMetFriend ||= cost < 0;
    return cost;
  }

  /** If it can spare all the others, only its user is at risk. */
  #findFriends(): Creature[] {
    const { fight, actor, activity: { aim }, anchors } = this;
    const { field, candidates } = fight;
    candidates[0] = actor;
    const count = aim.spares >= actor.team.downEnd - 1
      ? 1
      : field.nearest(anchors[0]!, actor.side, ANY_DISTANCE, MOST_COUNTED, candidates);
    const friends: Creature[] = [];
    for (let at = 0; at < count; at++) {
      if (!isCaught(fight, actor, aim, candidates[at]!)) continue;
      friends.push(candidates[at]!);
      this.#costs.push(NOT_YET_COSTED);
    }
    return friends;
  }

  #addAnchor(anchor: Creature): void {
    const { fight: { field }, actor, anchors } = this;
    const far = field.distance(actor, anchor);
    let place = anchors.push(anchor) - 1;
    for (; place > 0 && field.distance(actor, anchors[place - 1]!) > far; place--) {
      anchors[place] = anchors[place - 1]!;
    }
    anchors[place] = anchor;
    if (anchors.length > MOST_ANCHORS) anchors.pop();
  }
}

/** Whom the area acts on where `other` stands: that one, whoever possesses it, or nobody. */
export function caughtAt(
  fight: Fight,
  actor: Creature,
  activity: Activity,
  other: Creature,
): Creature | null {
  if (isCaught(fight, actor, activity.aim, other)) return other;
  return other.team === other.home ? null : possessorTurnedBy(fight, actor, activity, other);
}

/** Whether the area would act on `other`, if it were in it. One that starts at its user leaves the user out. */
function isCaught(fight: Fight, actor: Creature, aim: Aim, other: Creature): boolean {
  if (other.part > DOWN || other.life === KNOCKED_OUT && aim.group === ENEMY) return false;
  if (other === actor && (aim.group === OTHER_ALLY || (aim.group === ENEMY && aim.range === 0))) {
    return false;
  }
  return isLegal(fight, actor, other, aim);
}

function gainFrom(fight: Fight, actor: Creature, activity: Activity, other: Creature): number {
  const isFoe = other.team !== actor.team;
  if (isFoe && other.part === DOWN && !isWorthFinishing(actor, other)) return 0;
  if (!(actor.habits & IS_SMART)) return isFoe ? rescueValueOf(other.stats) : 1;
  const harmToFriend = isFoe && other.home === actor.team
    ? harmOn(fight, actor, activity, other)
    : 0;
  if (harmToFriend > 0) return -harmToFriend;
  const value = valueOn(fight, actor, activity, other) -
    (isFoe && other.endings & ENDS_ON_DAMAGE ? costOfRousing(fight, actor, activity, other) : 0);
  // The fallen are not worth more than those who still fight.
  if (!isFoe || other.part !== DOWN || other.life === LINGERING) return value;
  return Math.min(value, mayRise(fight, other) ? 5 : IDLE_BLOW);
}

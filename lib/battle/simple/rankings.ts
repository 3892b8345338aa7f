import { Tournament } from "../../core/tournament.ts";
import { type Character, isAtHalfOrLess } from "./character.ts";

/** What the rankings need to know of a fighter. */
interface Ranked {
  readonly character: Character;
  readonly place: number;
  readonly slot: number;
  readonly canHeal: boolean;
  readonly allies: { readonly standing: number };
}

/** Below this many, looking at a whole side is quicker than keeping it ranked. */
const LEAST_RANKED = 24;

/**
 * A large side's weakest, strongest and most hurt, kept up to date so that the tactics need not
 * look at everyone on every turn. It must be told of each change to a member's hit points.
 */
export class Rankings<Fighter extends Ranked> {
  /** In file order, which settles ties. */
  declare readonly members: readonly Fighter[];
  /** Each is `null` if nobody would ask for it. */
  declare readonly weakest: Tournament | null;
  declare readonly strongest: Tournament | null;
  declare readonly patients: Tournament | null;

  /** `null` if the side is small, or nobody picks from it by hit points. */
  static of<Fighter extends Ranked>(
    members: readonly Fighter[],
    enemies: readonly Fighter[],
  ): Rankings<Fighter> | null {
    if (members.length < LEAST_RANKED) return null;
    const rankings = new Rankings(members, enemies);
    return rankings.weakest || rankings.strongest || rankings.patients ? rankings : null;
  }

  private constructor(members: readonly Fighter[], enemies: readonly Fighter[]) {
    const keptIf = (isAskedFor: boolean): Tournament | null =>
      isAskedFor ? new Tournament(members.length) : null;
    this.members = members;
    this.weakest = keptIf(enemies.some(({ character }) => character.target === "weakest"));
    this.strongest = keptIf(enemies.some(({ character }) => character.target === "strongest"));
    this.patients = keptIf(members.some(({ canHeal }) => canHeal));
  }

  /** Who leads `ranking`, if anyone is in it. */
  first(ranking: Tournament): Fighter | null {
    const place = ranking.winner();
    return place < 0 ? null : this.members[place]!;
  }

  /** Call it once `fighter` has its new hit points, and its new place in the line. */
  update({ character, place, slot, allies }: Fighter): void {
    const { hitPoints } = character;
    const isStanding = slot < allies.standing;
    this.weakest?.set(place, isStanding ? hitPoints : Infinity);
    this.strongest?.set(place, isStanding ? -hitPoints : Infinity);
    this.patients?.set(place, isAtHalfOrLess(character) ? hitPoints : Infinity);
  }

  updateAll(): void {
    for (const member of this.members) this.update(member);
  }

  /** Keeps `fighter` from being a target until its next update. */
  setAside({ place }: Fighter): void {
    this.weakest?.set(place, Infinity);
    this.strongest?.set(place, Infinity);
  }
}

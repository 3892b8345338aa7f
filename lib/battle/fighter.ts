import type { Character } from "./character.ts";
import { type Move, prepareMove } from "./move.ts";
import { actionsOf } from "./sheet.ts";

/** A character's part in one battle. */
export class Fighter {
  readonly character: Character;
  /** Its place in file order. */
  readonly index: number;
  readonly allies: Team;
  readonly enemies: Team;
  readonly moves: readonly Move[];
  readonly hasLimitedMoves: boolean;
  /** Its place in its team's line. */
  slot = 0;
  damageDealt = 0;
  hasFallen = false;

  constructor(character: Character, index: number, allies: Team, enemies: Team) {
    this.character = character;
    this.index = index;
    this.allies = allies;
    this.enemies = enemies;
    this.moves = actionsOf(character.sheet).map(prepareMove);
    this.hasLimitedMoves = this.moves.some((move) => move.isLimited);
  }

  /** Back to how it was before any battle. */
  refresh(): void {
    this.character.hitPoints = this.character.startingHitPoints;
    this.character.stopDefending();
    this.damageDealt = 0;
    this.hasFallen = false;
    if (!this.hasLimitedMoves) return;
    for (const move of this.moves) {
      move.used = 0;
      move.isSpent = false;
    }
  }
}

/** One side. The conscious stand at the front of its line, so that picking one takes one draw. */
export class Team {
  /** In file order. */
  readonly members: Fighter[] = [];
  readonly line: Fighter[] = [];
  /** How many of `line` are conscious. */
  standing = 0;

  add(fighter: Fighter): void {
    this.members.push(fighter);
    fighter.slot = this.line.push(fighter) - 1;
  }

  /** Puts everyone, all conscious, back in file order. */
  refresh(): void {
    const { members, line } = this;
    for (let slot = 0; slot < members.length; slot++) {
      const fighter = members[slot]!;
      fighter.refresh();
      fighter.slot = slot;
      line[slot] = fighter;
    }
    this.standing = members.length;
  }

  /** Moves `fighter` to the front or back of the line, if it has fallen or woken. */
  update(fighter: Fighter): void {
    const wasStanding = fighter.slot < this.standing;
    if (wasStanding === fighter.character.hitPoints > 0) return;
    this.moveTo(fighter, wasStanding ? --this.standing : this.standing++);
  }

  moveTo(fighter: Fighter, slot: number): void {
    const displaced = this.line[slot]!;
    this.line[displaced.slot = fighter.slot] = displaced;
    this.line[fighter.slot = slot] = fighter;
  }
}

import { LIMITS } from "../read/limits.ts";
import { InputError } from "../read/problem.ts";
import { figure } from "../read/text.ts";
import type { Character } from "./character.ts";
import { checkNumber, RANGES } from "./check_sheet.ts";
import type { Outcome } from "./events.ts";
import { Fighter, Team } from "./fighter.ts";
import { hasUsesLeft } from "./move.ts";
import { Queue } from "./queue.ts";
import type { Scene } from "./scene.ts";
import { type Side, SIDES } from "./sheet.ts";
import { takeTurn } from "./turn.ts";

export const DEFAULT_MAX_ROUNDS = 1000;

/** The rules of rounds. One engine can fight the same battle again and again. */
export class Engine {
  readonly scene: Scene;
  /** In file order. */
  readonly fighters: readonly Fighter[];
  readonly players = new Team();
  readonly monsters = new Team();
  readonly queue: Queue;
  readonly #maxRounds: number;
  round = 0;

  constructor(characters: readonly Character[], scene: Scene, maxRounds = DEFAULT_MAX_ROUNDS) {
    checkSides(characters);
    checkCombatantCount(characters.length);
    checkNumber("maxRounds", maxRounds, RANGES.maxRounds);
    this.scene = scene;
    this.#maxRounds = maxRounds;
    this.fighters = characters.map((character, index) => {
      const fighter = character.side === "player"
        ? new Fighter(character, index, this.players, this.monsters)
        : new Fighter(character, index, this.monsters, this.players);
      fighter.allies.add(fighter);
      return fighter;
    });
    this.queue = new Queue(this.fighters);
    this.takeStock();
  }

  /** Notices hit points that were changed from outside the rules. */
  takeStock(): void {
    for (const fighter of this.fighters) fighter.allies.update(fighter);
  }

  /** The side that has won, if one has. */
  victor(): Outcome | null {
    if (this.monsters.standing > 0) return this.players.standing > 0 ? null : "monsters";
    return this.players.standing > 0 ? "players" : "draw";
  }

  /** Between rounds: how the battle has ended, or `null` if it goes on. */
  outcome(): Outcome | null {
    return this.victor() ??
      (this.round < this.#maxRounds && (isAThreat(this.players) || isAThreat(this.monsters))
        ? null
        : "draw");
  }

  runRound(): void {
    const { scene, queue: { order } } = this;
    this.round++;
    for (let at = 0; at < order.length; at++) {
      const actor = order[at]!;
      if (actor.character.hitPoints <= 0) continue;
      takeTurn(scene, actor);
      if (actor.enemies.standing === 0) return;
    }
  }

  /** A whole battle, from full health and new initiative rolls. */
  fightAfresh(): Outcome {
    this.round = 0;
    this.players.refresh();
    this.monsters.refresh();
    this.queue.roll(this.scene.chance);
    for (;;) {
      const outcome = this.outcome();
      if (outcome !== null) return outcome;
      this.runRound();
    }
  }
}

export function checkSides(combatants: readonly { side: Side }[]): void {
  const missing = SIDES.find((side) => !combatants.some((combatant) => combatant.side === side));
  if (missing) throw new InputError(`the fight has no ${missing}s; each side needs at least one`);
}

export function checkCombatantCount(count: number): void {
  if (count <= LIMITS.combatants) return;
  throw new InputError(`the fight is over the limit of ${figure(LIMITS.combatants)} combatants`);
}

/** Whether anyone who is standing can still do damage. */
function isAThreat({ line, standing }: Team): boolean {
  for (let slot = 0; slot < standing; slot++) {
    const { moves, enemies } = line[slot]!;
    for (let at = 0; at < moves.length; at++) {
      const move = moves[at]!;
      if (move.threat === "never" || !hasUsesLeft(move)) continue;
      if (move.threat === "always" || canBeCriticallyHit(enemies)) return true;
    }
  }
  return false;
}

function canBeCriticallyHit({ line, standing }: Team): boolean {
  return line.some(({ character }, slot) => slot < standing && character.armorClass !== null);
}

/** What a game master can do to a fight. Each move leaves its rules to the engine's mechanics. */
import { fault } from "../../core/problem.ts";
import { listed } from "../../core/text.ts";
import { leave } from "../full/mechanics/arrivals.ts";
import { settle } from "../full/mechanics/displacement.ts";
import { endEffectsBy } from "../full/mechanics/effects.ts";
import { die, grantTemporary, heal, stabilize } from "../full/mechanics/life.ts";
import { ENDS_WITH_CONCENTRATION } from "../full/state/bits.ts";
import { COMING, DEAD, DYING, FLED } from "../full/state/layout.ts";
import type { Creature } from "../full/state/model.ts";
import { ABSENT } from "../ground/crowd.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import type { ConditionState } from "../sheet/fight_state.ts";
import type { Rest } from "../sheet/plan.ts";
import { type Use, use } from "./actions.ts";
import { ease, type Easing } from "./easing.ts";
import { cast, lift, mark } from "./marks.ts";
import { type HitDice, takeRest } from "./rests.ts";
import { BY_HAND, type Scene } from "./scene.ts";
import {
  actorOf,
  begin,
  type DeathSave,
  endTurn,
  lingerersOf,
  saveFromDeath,
  setInitiative,
  winTie,
} from "./turns.ts";
import { AMOUNTS, hurt, type Wound } from "./wounds.ts";

/** A move about one combatant. */
type Aimed =
  /** With no score, it is rolled: now, or as the fight begins. */
  | { type: "initiative"; score?: number }
  | { type: "damage" } & Wound
  | { type: "heal" | "temporary"; amount: number }
  | { type: "condition"; condition: ConditionState }
  | { type: "effect"; name: string; source: string }
  /** `place` is among all that it bears, oldest first. */
  | { type: "end"; place: number }
  | { type: "deathSave"; total?: DeathSave }
  | { type: "stabilize" | "kill" | "flee" | "breakConcentration" | "winTie" }
  | { type: "pool"; pool: string; left: number }
  | { type: "place"; x: number; y: number };

export type TableMove =
  /** `next` ends a turn that was played at the table, and `play` leaves it to the tactics. */
  | { type: "begin" | "next" | "play"; legendsAct?: boolean }
  | { type: "acted"; hasActed: boolean }
  | { type: "use" } & Use
  | { type: "rest"; rest: Rest; hitDice?: HitDice[] }
  | { type: "ease" } & Easing
  | Aimed & { target: string };

/** Makes the move, and gives its title. */
export function makeMove(scene: Scene, move: TableMove): string {
  const { fight } = scene;
  const wasInDoubt = lingerersOf(scene).length > 0;
  const title = makePlainMove(scene, move);
  settle(fight);
  const lingerers = wasInDoubt ? [] : lingerersOf(scene);
  if (lingerers.length > 0 && isFinishedOff(scene, lingerers)) {
    for (const it of lingerers) die(fight, it);
  }
  return title;
}

function isFinishedOff({ dice: { interview } }: Scene, lingerers: readonly Creature[]): boolean {
  if (lingerers.every(({ isRegenerationStopped }) => isRegenerationStopped)) return true;
  const who = listed(lingerers.map(({ name }) => name));
  const taps = ["Finish it off", "Fight on"];
  return interview.ask({ who, text: "down, but will rise again", notes: [], taps }) === taps[0];
}

function makePlainMove(scene: Scene, move: TableMove): string {
  switch (move.type) {
    case "begin":
    case "next":
    case "play": {
      const legendsAct = (move.legendsAct ?? true) && !scene.dice.sides.includes("monster");
      if (move.type === "begin") return begin(scene, legendsAct);
      return endTurn(scene, move.type === "play", legendsAct);
    }
    case "acted":
      scene.position.phase = move.hasActed ? "end" : "action";
      return `${actorOf(scene).name} ${move.hasActed ? "has acted" : "is yet to act"}`;
    case "use":
      return use(scene, move);
    case "rest":
      return takeRest(scene, move.rest, move.hitDice ?? []);
    case "ease":
      return ease(scene, move);
    default:
      return makeAimedMove(scene, scene.names.creature(move.target), move);
  }
}

function makeAimedMove(scene: Scene, target: Creature, move: Aimed): string {
  const { fight, names } = scene;
  const { name } = target;
  const isOfItsSeat = ["initiative", "winTie", "pool"].includes(move.type);
  if (target.life === DEAD && move.type !== "heal" && !isOfItsSeat) {
    throw fault("not-now", `${name} is dead; healing brings them back`);
  }
  if (target.whereabouts >= FLED) throw fault("not-now", `${name} has left the fight`);
  if (target.whereabouts === COMING && move.type !== "flee" && !isOfItsSeat) {
    throw fault("not-now", `${name} arrives in round ${target.arrives}`);
  }
  if ((move.type === "deathSave" || move.type === "stabilize") && target.life !== DYING) {
    throw fault("not-now", `${name} is not dying`);
  }
  switch (move.type) {
    case "initiative":
      return setInitiative(scene, target, move.score);
    case "winTie":
      return winTie(scene, target);
    case "damage":
      hurt(scene, target, move);
      return `${move.amount} damage to ${name}`;
    case "heal":
      checkNumber("healing", move.amount, AMOUNTS);
      heal(fight, target, target, move.amount, BY_HAND, true);
      return `${move.amount} healing for ${name}`;
    case "temporary":
      checkNumber("temporary hit points", move.amount, AMOUNTS);
      grantTemporary(fight, target, move.amount, BY_HAND.name);
      if (scene.lines.length === 0) {
        throw fault("already-done", `${name} has as many; temporary hit points do not add up`);
      }
      return `${move.amount} temporary hit points for ${name}`;
    case "condition":
      mark(scene, target, move.condition);
      return `A condition for ${name}`;
    case "effect":
      cast(scene, move.name, names.creature(move.source), target);
      return `${move.name} on ${name}`;
    case "end":
      return `${name}: ${lift(scene, target, move.place)} ends`;
    case "deathSave":
      saveFromDeath(scene, target, move.total);
      return `${name}'s death save`;
    case "stabilize":
      stabilize(target);
      return `${name} is stable`;
    case "kill":
      die(fight, target);
      return `${name} is out of the fight`;
    case "flee":
      leave(fight, target);
      return `${name} leaves the fight`;
    case "breakConcentration":
      endEffectsBy(fight, target, ENDS_WITH_CONCENTRATION);
      return `${name} loses concentration`;
    case "pool": {
      const { at, size } = names.pool(target, move.pool);
      checkNumber(move.pool, move.left, [0, size]);
      target.left[at] = move.left;
      return `${name}'s ${move.pool}: ${move.left} left`;
    }
    case "place":
      place(scene, target, move.x, move.y);
      return `${name} moves`;
  }
}

/** It is put there, and sets nothing off on the way. */
function place({ fight, changes }: Scene, target: Creature, x: number, y: number): void {
  const { field } = fight;
  if (!fight.isLaidOut || target.presence === ABSENT) {
    throw fault("not-now", `${target.name} is not on the ground`);
  }
  checkNumber("x", x, [0, field.ground.width - 1]);
  checkNumber("y", y, [0, field.ground.depth - 1]);
  if (!field.hasRoomFor(target, x, y, target.z)) {
    throw fault("conflict", `there is no room for ${target.name} there`);
  }
  field.moveTo(target, x, y, target.z);
  changes.isPlaced = true;
}

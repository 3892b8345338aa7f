/** The rules of one turn. Transcripts, hand play, simulation and exact odds all run these. */
import { rollAmount } from "./character.ts";
import { askForMove, askForTarget, wounded } from "./control.ts";
import type { AttackRoll, BattleEvent, SaveRoll } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { hasUsesLeft, type Hazard, type Move, type Strike } from "./move.ts";
import type { Scene } from "./scene.ts";
import { preferredMove, preferredPatient, preferredTarget } from "./tactics.ts";

export function takeTurn(scene: Scene, actor: Fighter): void {
  const move = openTurn(scene, actor);
  if (move === null) return;
  if (move.kind === "attack") {
    const { strikes } = move;
    for (let at = 0; at < strikes.length && actor.enemies.standing > 0; at++) {
      attack(scene, actor, strikes[at]!);
    }
  } else if (move.kind === "heal") heal(scene, actor, move);
  else unleash(scene, actor, move);
}

/** Ends a defence, recharges and decides. Gives the move to make, or `null` after defending. */
export function openTurn(scene: Scene, actor: Fighter): Move | null {
  const { character } = actor;
  const defendedLastTurn = character.isDefending;
  character.stopDefending();
  if (actor.hasLimitedMoves) recharge(scene, actor);

  let move = scene.controller === null ? undefined : askForMove(scene.controller, actor);
  if (move === undefined) move = preferredMove(actor, defendedLastTurn);
  if (move === null) {
    character.defend();
    scene.onEvent?.({ type: "defend", actor: character.name });
  } else if (move.isLimited) {
    move.used++;
    move.isSpent = move.recharge !== null;
  }
  return move;
}

/** One attack: a target, a d20 if there is armour to beat, and damage. */
export function attack(scene: Scene, actor: Fighter, strike: Strike): void {
  const target = chooseEnemy(scene, actor, actor.enemies.standing);
  const roll = rollToHit(scene, strike, target);
  let rolled = 0;
  let onHit: (SaveRoll & { rolled: number }) | null = null;
  if (roll?.result !== "miss") {
    const dice = roll?.result === "critical" ? strike.criticalDice : strike.dice;
    rolled = rollAmount(dice, scene.chance);
    if (strike.onHit !== null) {
      onHit = resist(scene, target, strike.onHit, rollAmount(strike.onHit.dice, scene.chance));
      rolled += onHit.rolled;
    }
  }
  const damage = target.character.takeDamage(rolled);
  scene.onEvent?.({
    type: "attack",
    ...involving(actor, strike),
    target: target.character.name,
    rolled,
    damage,
    ...(roll && { roll }),
    ...(onHit && { onHit }),
  });
  settle(scene, actor, target, damage);
}

function rollToHit(scene: Scene, { toHit }: Strike, target: Fighter): AttackRoll | null {
  const { armorClass } = target.character;
  if (toHit === null || armorClass === null) return null;
  const natural = scene.chance.d20(armorClass - toHit);
  const total = natural + toHit;
  const result = natural === 20 ? "critical" : natural > 1 && total >= armorClass ? "hit" : "miss";
  return { natural, total, armorClass, result };
}

/** A saving throw against `damage`, and what is `rolled` against the target after it. */
function resist(
  scene: Scene,
  target: Fighter,
  { ability, dc, isHalvedBySave }: Hazard,
  damage: number,
): SaveRoll & { rolled: number } {
  const bonus = target.character.sheet.saves?.[ability] ?? 0;
  const total = scene.chance.d20(dc - bonus) + bonus;
  const saved = total >= dc;
  const rolled = !saved ? damage : isHalvedBySave ? Math.floor(damage / 2) : 0;
  return { ability, total, dc, saved, rolled };
}

function unleash(scene: Scene, actor: Fighter, move: Move & { kind: "effect" }): void {
  const { enemies } = actor;
  const last = enemies.standing - 1;
  const first = Math.max(0, enemies.standing - move.targets);
  // Each target steps to the end of the standing line, so that nobody is picked twice.
  for (let slot = last; first > 0 && slot >= first; slot--) {
    enemies.moveTo(chooseEnemy(scene, actor, slot + 1), slot);
  }
  const full = rollAmount(move.hazard.dice, scene.chance);
  scene.onEvent?.({ type: "effect", ...involving(actor, move), rolled: full });
  for (let slot = last; slot >= first; slot--) {
    const target = enemies.line[slot]!;
    const { rolled, ability, total, dc, saved } = resist(scene, target, move.hazard, full);
    const damage = target.character.takeDamage(rolled);
    scene.onEvent?.({
      type: "save",
      target: target.character.name,
      roll: { ability, total, dc, saved },
      rolled,
      damage,
    });
    settle(scene, actor, target, damage);
  }
}

function heal(scene: Scene, actor: Fighter, move: Move & { kind: "heal" }): void {
  const chosen = scene.controller && askForTarget(scene.controller, actor, wounded(actor));
  const patient = chosen ?? preferredPatient(actor) ?? wounded(actor)[0]!;
  const { character } = patient;
  const before = character.status;
  const healed = character.heal(rollAmount(move.dice, scene.chance));
  actor.allies.update(patient);
  scene.onEvent?.({ type: "heal", ...involving(actor, move), target: character.name, healed });
  if (character.status !== before) scene.onEvent?.({ type: "wake", name: character.name });
}

function recharge(scene: Scene, actor: Fighter): void {
  for (const move of actor.moves) {
    if (!move.isSpent || !hasUsesLeft(move) || scene.chance.below(6) + 1 < move.recharge!) continue;
    move.isSpent = false;
    scene.onEvent?.({ type: "recharge", ...involving(actor, move) });
  }
}

function chooseEnemy(scene: Scene, actor: Fighter, among: number): Fighter {
  const { controller } = scene;
  const chosen = controller && askForTarget(controller, actor, actor.enemies.line.slice(0, among));
  return chosen ?? preferredTarget(actor, among, scene.chance);
}

/** Credits the damage, and takes the target out of the line if it fell. */
function settle(scene: Scene, actor: Fighter, target: Fighter, damage: number): void {
  actor.damageDealt += damage;
  if (target.character.hitPoints > 0) return;
  target.hasFallen = true;
  target.allies.update(target);
  scene.onEvent?.({ type: "fall", name: target.character.name });
}

function involving(
  { character }: Fighter,
  { name }: Move | Strike,
): Omit<BattleEvent & { type: "recharge" }, "type"> {
  return name === null ? { actor: character.name } : { actor: character.name, action: name };
}

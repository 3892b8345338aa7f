import { fault } from "../../../core/problem.ts";
import type { Amount } from "../../../dice/amount.ts";
import { highest, lowest } from "../../../dice/arithmetic.ts";
import type { Engine } from "../../simple/engine.ts";
import type { Fighter } from "../../simple/fighter.ts";
import { hasUsesLeft, type Strike } from "../../simple/move.ts";

/** One character's digit in a state's number. */
interface Digit {
  /** 0 is fallen and `top` unhurt; the rest are hit points. The least hit skips those between. */
  top: number;
  stride: number;
  /** 0 for someone who never defends. */
  defenceStride: number;
}

/**
 * Numbers the states of a fight. From most to least significant, a number holds everyone's hit
 * points, who is defending, and the step of the round: one attack, or a turn spent defending.
 * Damage therefore always leads to a lower level of hit points, and nothing leads to a higher one.
 */
export class StateSpace {
  readonly steps: number;
  /** States that share everyone's hit points. */
  readonly levelSize: number;
  /** States for one initiative order. */
  readonly size: number;
  /** The most outcomes that those states can have together. */
  readonly branches: number;
  /** The most totals that one roll can give. */
  readonly widestRoll: number;
  readonly #engine: Engine;
  readonly #digits: Digit[];

  constructor(engine: Engine) {
    this.#engine = engine;
    const { fighters } = engine;
    const strikes = fighters.map(strikesOf);
    this.steps = fighters.reduce((sum, fighter) => sum + stepsOf(fighter), 0);
    let stride = this.steps;
    /** Makes room for a digit with that many values, and gives its stride. */
    const addDigit = (values: number): number => {
      const own = stride;
      stride *= values;
      return own;
    };
    const defenceStrides = fighters.map(({ character, index }) =>
      character.tactic === "cautious" || strikes[index]!.length === 0 ? addDigit(2) : 0
    );
    this.levelSize = stride;

    const [byPlayers, byMonsters] = [engine.players, engine.monsters]
      .map(({ members }) =>
        members.reduce((least, { index }) => Math.min(least, leastHit(strikes[index]!)), Infinity)
      );
    this.#digits = fighters.map(({ character, index }) => {
      const defenceStride = defenceStrides[index]!;
      const least = (character.side === "player" ? byMonsters! : byPlayers!) /
        (defenceStride > 0 ? 2 : 1);
      const top = 1 + Math.max(0, character.startingHitPoints - Math.max(1, Math.floor(least)));
      return { top, stride: addDigit(top + 1), defenceStride };
    });
    this.size = stride;

    const perRound = fighters.reduce(
      (sum, fighter) =>
        strikes[fighter.index]!.reduce(
          (total, strike) => total + outcomesOf(fighter, strike),
          sum + 1,
        ),
      0,
    );
    this.branches = this.size / this.steps * perRound;
    this.widestRoll = strikes.flat().reduce(
      (most, { criticalDamage, onHit }) =>
        Math.max(most, totals(criticalDamage), onHit ? totals(onHit.damage) : 0),
      0,
    );
  }

  /** The number of the engine's present state, at `step`. */
  save(step: number): number {
    const { fighters } = this.#engine;
    let state = step;
    for (let at = 0; at < fighters.length; at++) {
      const { hitPoints, isDefending } = fighters[at]!.character;
      const { top, stride, defenceStride } = this.#digits[at]!;
      state += stride * Math.min(top, Math.max(0, hitPoints)) + (isDefending ? defenceStride : 0);
    }
    return state;
  }

  /** Puts the engine into `state`. */
  load(state: number): void {
    const { fighters } = this.#engine;
    for (let at = 0; at < fighters.length; at++) {
      const fighter = fighters[at]!;
      const { character } = fighter;
      const { top, stride, defenceStride } = this.#digits[at]!;
      const digit = (state / stride | 0) % (top + 1);
      character.hitPoints = digit === top ? character.startingHitPoints : digit;
      character.isDefending = defenceStride > 0 && (state / defenceStride & 1) === 1;
      fighter.fell = digit === 0 ? 1 : 0;
      fighter.damageDealt = 0;
    }
    this.#engine.lineUp();
  }
}

export function stepsOf(fighter: Fighter): number {
  return Math.max(1, strikesOf(fighter).length);
}

/** The attacks that `fighter` makes on every turn. Anything else that it might do is refused. */
export function strikesOf({ character, moves }: Fighter): readonly Strike[] {
  const move = moves.find(hasUsesLeft);
  if (!move) return [];
  const { kind } = move;
  if (kind === "attack" && !move.isLimited) return move.strikes;
  const what = { attack: "a limited attack", heal: "healing", effect: "an effect" }[kind];
  throw fault(
    "unsupported",
    `exact odds cover attacks and defence, but ${character.name} has ${what}` +
      `${move.name === null ? "" : ` (${move.name})`}; simulate this fight instead`,
  );
}

function leastHit(strikes: readonly Strike[]): number {
  return Math.min(
    ...strikes.flatMap((
      { damage, criticalDamage },
    ) => [lowest(damage.dice), lowest(criticalDamage.dice)]),
  );
}

function outcomesOf(
  { character, enemies }: Fighter,
  { toHit, damage, criticalDamage, onHit }: Strike,
): number {
  const hits = totals(damage) + (toHit === null ? 0 : totals(criticalDamage));
  const perTarget = (toHit === null ? 0 : 1) + hits * (onHit ? 3 * totals(onHit.damage) : 1);
  return perTarget * (character.target === "random" ? enemies.members.length : 1);
}

function totals({ dice }: Amount): number {
  return highest(dice) - lowest(dice) + 1;
}

/** A party between fights: its rests, and the healing that it gives itself. */
import { average } from "../../dice/arithmetic.ts";
import type { Chance } from "../../dice/chance.ts";
import { type Dice, parseDice } from "../../dice/notation.ts";
import { type Ailment, Ailments } from "../full/ailments.ts";
import { lasts } from "../full/carry.ts";
import { type RestState, restStateOf } from "../full/resume/load.ts";
import { DEAD_ALLY, ENEMY, OTHER_ALLY, SELF } from "../full/state/bits.ts";
import { DEAD, UP } from "../full/state/layout.ts";
import type { Creature, Fight, PowerRule } from "../full/state/model.ts";
import type { PoolRule } from "../full/state/parts.ts";
import { Snapshot } from "../full/state/snapshot.ts";
import {
  isWorthADie,
  type Recovery,
  recoveryOf,
  takeLongRest,
  takeShortRest,
  UNRESTED,
} from "./recovery.ts";
import { ailmentsIn, type Standing, takeStanding } from "./standing.ts";

interface Remedy {
  readonly power: PowerRule;
  readonly dice: Dice;
  /** `null` if it costs nothing that lasts. */
  readonly pool: PoolRule | null;
}

/** Healing without limit must end somewhere. */
const MOST_REMEDIES = 50;

export class Camp {
  readonly party: readonly Creature[];
  /** In the order of `party`. */
  readonly recoveries: readonly Recovery[];
  readonly ailments = new Ailments();
  /** The party without its allies. */
  readonly #heroes: readonly Creature[];
  readonly #remedies: readonly (readonly Remedy[])[];
  /** How the day starts. */
  readonly #start: Snapshot;
  readonly #used: readonly RestState[];
  readonly #firstAilments: readonly Ailment[];
  readonly #diceRegained: number;

  /** The players of `fight` hold the party's state, and it is never fought. */
  constructor(fight: Fight, standing: Standing = []) {
    this.party = fight.players.members;
    this.#heroes = this.party.filter(({ decides }) => decides);
    this.recoveries = this.party.map((it) => recoveryOf(it));
    this.#remedies = this.party.map(remediesOf);
    takeStanding(fight, standing);
    this.#start = new Snapshot(fight);
    this.#used = standing.map(restStateOf);
    this.#firstAilments = ailmentsIn(standing, fight.edition.year);
    this.#diceRegained = fight.edition.hitDiceRegained;
  }

  setOut(): void {
    this.#start.restore();
    this.ailments.startWith(this.#firstAilments);
    this.recoveries.forEach((recovery, at) => Object.assign(recovery, UNRESTED, this.#used[at]));
  }

  /** After a win, dead heroes are raised if anyone can, and the fallen come round. */
  regroup(chance: Chance): void {
    for (const patient of this.#living()) patient.hitPoints = Math.max(1, patient.hitPoints);
    for (const patient of this.#heroes) {
      if (patient.life === DEAD && patient.maximum > 0) this.#treat(patient, chance, null);
    }
  }

  /**
   * Before a fight, those at half or less are healed, heroes before allies, with up to half of what
   * each pool has left.
   */
  tend(chance: Chance): void {
    const needy = this.#living().filter((it) => it.isAtHalfOrLess).sort((a, b) =>
      Number(b.decides) - Number(a.decides) || a.hitPoints - b.hitPoints
    );
    if (needy.length === 0) return;
    const kept = this.party.map((it) => it.left.map((left) => left >> 1));
    for (const patient of needy) {
      for (let given = 0; given < MOST_REMEDIES && patient.isAtHalfOrLess; given++) {
        if (!this.#treat(patient, chance, kept)) break;
      }
    }
  }

  shortRest(chance: Chance): void {
    this.ailments.rest("short rest");
    const living = this.#living();
    const song = living.map(({ member }) => this.recoveries[member]!.song).find(Boolean);
    for (const player of living) {
      const recovery = this.recoveries[player.member]!;
      if (spendHitDice(player, recovery, chance) && song) {
        regain(player, chance.roll(parseDice(song)));
      }
      takeShortRest(player, recovery);
    }
  }

  longRest(): void {
    this.ailments.rest("long rest");
    for (const player of this.#living()) {
      takeLongRest(player, this.recoveries[player.member]!, this.#diceRegained);
    }
  }

  /** Those of the dead are lost to the party. */
  slotsLeft(): number {
    let slots = 0;
    for (const { left, member, life } of this.#heroes) {
      if (life === DEAD) continue;
      for (const pool of this.recoveries[member]!.slots) if (pool) slots += left[pool.at]!;
    }
    return slots;
  }

  hitPointsLeft(): number {
    return this.#heroes.reduce((sum, { hitPoints }) => sum + hitPoints, 0);
  }

  #living(): Creature[] {
    return this.party.filter(({ life }) => life !== DEAD);
  }

  /** Gives the remedy of the lowest level that fits best, and says whether there was one. */
  #treat(patient: Creature, chance: Chance, kept: Int32Array[] | null): boolean {
    const missing = patient.maximum - patient.hitPoints;
    const offers = this.#living().flatMap((healer) =>
      this.#remedies[healer.member]!.filter(({ power, pool }) =>
        suits(power, healer, patient) &&
        (!pool ||
          healer.left[pool.at]! - power.spends >= (kept ? kept[healer.member]![pool.at]! : 0))
      ).map((remedy) => ({ healer, ...remedy }))
    );
    const misfit = ({ dice }: Remedy): number => Math.abs(average(dice) - missing);
    const [best] = offers.sort((a, b) =>
      a.power.origin.spell - b.power.origin.spell || misfit(a) - misfit(b)
    );
    if (!best) return false;
    if (best.pool) best.healer.left[best.pool.at]! -= best.power.spends;
    patient.life = UP;
    regain(patient, Math.max(1, chance.roll(best.dice)));
    return true;
  }
}

function remediesOf({ stats: { powers } }: Creature): Remedy[] {
  return powers.flatMap((power): Remedy[] => {
    const { steps: [step], check, aim, lifetime } = power;
    if ((step?.type !== "heal" && step?.type !== "revive") || check || aim.group === ENEMY) {
      return [];
    }
    const pool = [lifetime, power.pool].find((it) => it !== null && lasts(it)) ?? null;
    return [{ power, dice: parseDice(step.dice), pool }];
  });
}

function suits({ aim: { group, test } }: PowerRule, healer: Creature, patient: Creature): boolean {
  if ((group === DEAD_ALLY) !== (patient.life === DEAD)) return false;
  if (group === (healer === patient ? OTHER_ALLY : SELF)) return false;
  return patient.hitPoints <= (test?.hitPointsAtMost ?? Infinity);
}

/** One at a time, until a die would mostly be wasted. Says whether any was spent. */
function spendHitDice(player: Creature, recovery: Recovery, chance: Chance): boolean {
  const { hitDiceSpent, dice } = recovery;
  for (const die of dice.slice(hitDiceSpent)) {
    if (!isWorthADie(die, player.maximum - player.hitPoints)) break;
    recovery.hitDiceSpent++;
    regain(player, Math.max(0, chance.roll(die)));
  }
  return recovery.hitDiceSpent > hitDiceSpent;
}

function regain(player: Creature, hitPoints: number): void {
  player.hitPoints = Math.min(player.maximum, player.hitPoints + hitPoints);
}

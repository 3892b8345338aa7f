/** A party between fights: its rests, and the healing that it gives itself. */
import { average } from "../../dice/arithmetic.ts";
import type { Chance } from "../../dice/chance.ts";
import { type Dice, parseDice } from "../../dice/notation.ts";
import { HIGHEST_RECOVERED, type RestFeatures, restFeaturesOf } from "../content/classes/rests.ts";
import { lasts, rested, type Vitals } from "../full/carry.ts";
import { DEAD_ALLY, ENEMY, OTHER_ALLY, SELF } from "../full/state/bits.ts";
import type { Kind, PowerRule } from "../full/state/model.ts";
import { slotPoolName } from "../sheet/spellcasting.ts";

export interface Camper extends Vitals {
  readonly ways: Ways;
  hitDice: number;
  hasRecovered: boolean;
}

/** What one kind of player can do in camp. */
interface Ways extends RestFeatures {
  readonly hitDie: Dice | null;
  readonly remedies: readonly Remedy[];
  /** The places of its pools of slots by level, from 1, or -1. */
  readonly slots: readonly number[];
}

interface Remedy {
  readonly power: PowerRule;
  readonly dice: Dice;
  /** The place of its pool, or -1 if it costs nothing that lasts. */
  readonly pool: number;
}

const SPELL_LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9];
/** Healing without limit must end somewhere. */
const MOST_REMEDIES = 50;

export class Camp {
  party: Camper[] = [];
  readonly #ways: Ways[];

  constructor(readonly kinds: readonly Kind[]) {
    const known = new Map([...new Set(kinds)].map((kind) => [kind, waysOf(kind)]));
    this.#ways = kinds.map((kind) => known.get(kind)!);
  }

  setOut(): void {
    this.party = this.kinds.map((kind, at) =>
      Object.assign(rested(kind), {
        ways: this.#ways[at]!,
        hitDice: kind.sheet.level ?? 0,
        hasRecovered: false,
      })
    );
  }

  /** After a win, the dead are raised if anyone can, and the fallen come round. */
  regroup(chance: Chance): void {
    for (const patient of this.party) {
      if (patient.fate === "alive") patient.hitPoints = Math.max(1, patient.hitPoints);
    }
    for (const patient of this.party) {
      if (patient.fate === "dead" && patient.maximum > 0) this.#treat(patient, chance, null);
    }
  }

  /** Before a fight, those at half or less are healed, with up to half of what each pool has left. */
  tend(chance: Chance): void {
    const needy = this.#living().filter(isAtHalfOrLess).sort((a, b) => a.hitPoints - b.hitPoints);
    if (needy.length === 0) return;
    const kept = new Map(this.party.map((it) => [it, it.pools.map((left) => left >> 1)]));
    for (const patient of needy) {
      for (let given = 0; given < MOST_REMEDIES && isAtHalfOrLess(patient); given++) {
        if (!this.#treat(patient, chance, kept)) break;
      }
    }
  }

  shortRest(chance: Chance): void {
    const living = this.#living();
    const song = living.find(({ ways }) => ways.song)?.ways.song;
    for (const camper of living) {
      const { kind, pools, ways: { regains = {} } } = camper;
      if (spendHitDice(camper, chance) && song) regain(camper, chance.roll(parseDice(song)));
      kind.pools.forEach(({ name, size, refill }, at) => {
        const regained = refill === "short rest"
          ? size
          : Object.hasOwn(regains, name)
          ? regains[name]!
          : 0;
        pools[at] = Math.min(size, pools[at]! + regained);
      });
      recoverSlots(camper);
    }
  }

  longRest(): void {
    for (const camper of this.#living()) {
      const { level = 0 } = camper.kind.sheet;
      const hitDice = Math.min(level, camper.hitDice + Math.max(1, level >> 1));
      Object.assign(camper, rested(camper.kind), { hitDice, hasRecovered: false });
    }
  }

  /** Those of the dead are lost to the party. */
  slotsLeft(): number {
    let slots = 0;
    for (const { pools, ways } of this.#living()) {
      for (const at of ways.slots) if (at >= 0) slots += pools[at]!;
    }
    return slots;
  }

  hitPointsLeft(): number {
    return this.party.reduce((sum, { hitPoints }) => sum + hitPoints, 0);
  }

  #living(): Camper[] {
    return this.party.filter(({ fate }) => fate === "alive");
  }

  /** Gives the remedy of the lowest level that fits best, and says whether there was one. */
  #treat(patient: Camper, chance: Chance, kept: Map<Camper, number[]> | null): boolean {
    const missing = patient.maximum - patient.hitPoints;
    const offers = this.#living().flatMap((healer) =>
      healer.ways.remedies.filter(({ power, pool }) =>
        suits(power, healer, patient) &&
        (pool < 0 || healer.pools[pool]! - power.spends >= (kept?.get(healer)?.[pool] ?? 0))
      ).map((remedy) => ({ healer, ...remedy }))
    );
    const misfit = ({ dice }: Remedy): number => Math.abs(average(dice) - missing);
    const [best] = offers.sort((a, b) =>
      a.power.origin.spell - b.power.origin.spell || misfit(a) - misfit(b)
    );
    if (!best) return false;
    if (best.pool >= 0) best.healer.pools[best.pool]! -= best.power.spends;
    patient.fate = "alive";
    regain(patient, Math.max(1, chance.roll(best.dice)));
    return true;
  }
}

function waysOf({ sheet, powers, pools }: Kind): Ways {
  const remedies = powers.flatMap((power): Remedy[] => {
    const { steps: [step], check, aim, lifetime } = power;
    if ((step?.type !== "heal" && step?.type !== "revive") || check || aim.group === ENEMY) {
      return [];
    }
    const pool = [lifetime, power.pool].find((it) => it !== null && lasts(it));
    return [{ power, dice: parseDice(step.dice), pool: pool ? pools.indexOf(pool) : -1 }];
  });
  return {
    ...restFeaturesOf(sheet),
    hitDie: sheet.hitDie === undefined ? null : parseDice(sheet.hitDie),
    remedies,
    slots: SPELL_LEVELS.map((level) => pools.findIndex(({ name }) => name === slotPoolName(level))),
  };
}

function suits({ aim: { group, test } }: PowerRule, healer: Camper, patient: Camper): boolean {
  if ((group === DEAD_ALLY) !== (patient.fate === "dead")) return false;
  if (group === (healer === patient ? OTHER_ALLY : SELF)) return false;
  return patient.hitPoints <= (test?.hitPointsAtMost ?? Infinity);
}

/** One at a time, until a die would mostly be wasted. Says whether any was spent. */
function spendHitDice(camper: Camper, chance: Chance): boolean {
  const { hitDice, ways: { hitDie } } = camper;
  if (hitDie === null) return false;
  while (camper.hitDice > 0 && camper.maximum - camper.hitPoints > average(hitDie) / 2) {
    camper.hitDice--;
    regain(camper, Math.max(0, chance.roll(hitDie)));
  }
  return camper.hitDice < hitDice;
}

/** The highest that fit come back first. */
function recoverSlots(camper: Camper): void {
  const { kind, pools, ways: { slots, slotLevels = 0 } } = camper;
  let left = camper.hasRecovered ? 0 : slotLevels;
  for (let level = HIGHEST_RECOVERED; level > 0; level--) {
    const at = slots[level - 1]!;
    for (; at >= 0 && left >= level && pools[at]! < kind.pools[at]!.size; left -= level) {
      pools[at]!++;
      camper.hasRecovered = true;
    }
  }
}

function regain(camper: Camper, hitPoints: number): void {
  camper.hitPoints = Math.min(camper.maximum, camper.hitPoints + hitPoints);
}

function isAtHalfOrLess({ hitPoints, maximum }: Camper): boolean {
  return 2 * hitPoints <= maximum;
}

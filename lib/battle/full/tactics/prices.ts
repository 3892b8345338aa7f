/** What taking a power gives up: a slot that would serve later, or the spell that is being kept up. */
import { leftIn } from "../mechanics/pools.ts";
import { bearerOf, nextCaused, ruleOf } from "../mechanics/records.ts";
import { ENDS_WITH_CONCENTRATION } from "../state/bits.ts";
import type { Creature, Fight, PowerRule, Statistics } from "../state/model.ts";
import type { PoolRule, Reserve } from "../state/parts.ts";
import { benefitOf } from "./appraisal.ts";
import { roundsWorth } from "./duration.ts";

/** Whether what is spent of it stays spent for the fight. */
export function runsOut(pool: PoolRule | null): pool is PoolRule {
  return pool !== null && pool.recharge === 0 && pool.refill !== "turn" && pool.refill !== "round";
}

/**
 * The best use of each pool that runs out, best first. `healing` is what one that can heal is worth.
 * A spell of concentration is left out, since it cannot be cast turn after turn.
 */
export function reservesOf({ byCost }: Statistics, healing: number): Reserve[] {
  const reserves = new Map<PoolRule, Reserve>();
  for (const powers of [byCost.action, byCost.bonus]) {
    const atWill = Math.max(0, ...powers.map((it) => it.pool || it.needs ? 0 : it.damage));
    for (const { pool, spends, damage, origin, isOnlyHealing, routine } of powers) {
      if (!runsOut(pool) || origin.concentration || routine) continue;
      const gain = (isOnlyHealing ? healing : damage) - atWill;
      if (gain > (reserves.get(pool)?.gain ?? 0)) reserves.set(pool, { pool, spends, gain });
    }
  }
  return [...reserves.values()].sort((a, b) => b.gain - a.gain);
}

/** Points that can buy a slot are worth what that slot would gain, whatever else they are spent on. */
export function setExchanges({ powers, reserves }: Statistics): void {
  const gainOf = ({ steps: [step] }: PowerRule): number =>
    step?.type === "restore" ? reserves.find((it) => it.pool.name === step.pool)?.gain ?? 0 : 0;
  const purchases = powers.filter((it) => it.pool !== null && gainOf(it) > 0);
  for (const power of powers) {
    const rates = purchases.filter(({ pool }) => pool === power.pool && gainOf(power) === 0)
      .map((it) => gainOf(it) / it.spends);
    power.exchange = power.spends * Math.max(0, ...rates);
  }
}

/** What it costs to spend the power's slot or use. Without `fight`, every pool is taken to be full. */
export function priceOf(fight: Fight | null, actor: Creature, power: PowerRule): number {
  const { thrift, foresight } = actor.team.weights;
  const later = power.pool === null ? 0 : power.exchange + forgoneLater(fight, actor, power);
  return thrift * power.price + foresight * later;
}

/** Later turns take the best uses that are left, so each one spent now lets in the next best. */
function forgoneLater(fight: Fight | null, actor: Creature, power: PowerRule): number {
  const { reserves } = actor.stats;
  let turns = actor.horizon;
  let forgone = 0;
  for (let at = 0; at < reserves.length; at++) {
    const { pool, spends, gain } = reserves[at]!;
    turns -= (fight === null ? pool.size : leftIn(fight, actor, pool)) / spends | 0;
    if (pool === power.pool) forgone = gain * Math.min(1, power.spends / spends);
    if (turns < 0) return Math.max(0, forgone - gain);
  }
  return forgone;
}

/** What another spell of concentration must be worth, to take the place of the one that it keeps up. */
export function priceOfDropping(fight: Fight, actor: Creature): number {
  const { team, horizon, plan: { promises } } = actor;
  if (promises === null || team.weights.fickleness === 0) return Infinity;
  let kept = 0;
  let name = "";
  for (let record = actor.firstCaused; record; record = nextCaused(fight, record)) {
    const rule = ruleOf(fight, record);
    if (!(rule.endings & ENDS_WITH_CONCENTRATION)) continue;
    const bearer = bearerOf(fight, record);
    const benefit = benefitOf(fight, rule, bearer.stats);
    kept += (bearer.team === team ? benefit : -benefit * team.leverage) *
      roundsWorth(rule, actor.stats.lapses, team, horizon + 1);
    name = rule.origin.name;
  }
  // What a zone is worth shows in no benefit, so a spell counts for no less than it would promise anew.
  const { powers } = actor.stats;
  for (let at = 0; at < powers.length; at++) {
    if (powers[at]!.origin.name === name) kept = Math.max(kept, promises[at]!);
  }
  return kept / team.weights.fickleness;
}

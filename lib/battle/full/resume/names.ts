/** What a stored fight calls the engine's creatures, pools and effects. */
import { didYouMean } from "../../../core/nearest.ts";
import { fault } from "../../../core/problem.ts";
import { listed, quote } from "../../../core/text.ts";
import type { ConditionState, EffectState } from "../../sheet/fight_state.ts";
import { effectOfMarking } from "../../sheet/markings.ts";
import { compileBasic } from "../compile/sheet_compiler.ts";
import { plainSave } from "../mechanics/rolls.ts";
import { ENDS_ON_SOURCES_FALL, ENDS_WITH_CONCENTRATION, ENDS_WITH_SOURCE } from "../state/bits.ts";
import {
  ACTIONS,
  BONUS_ACTIONS,
  DEAD,
  DYING,
  KNOCKED_OUT,
  LEGENDARY_ACTIONS,
  LINGERING,
  REACTIONS,
  STABLE,
} from "../state/layout.ts";
import type { Creature, EffectRule, Fight, PowerRule, Statistics } from "../state/model.ts";
import type { NamedEffect, PoolRule } from "../state/parts.ts";

export const LIVES = {
  unconscious: KNOCKED_OUT,
  dying: DYING,
  stable: STABLE,
  regenerating: LINGERING,
  dead: DEAD,
};

interface NamedPool {
  name: string;
  at: number;
  size: number;
}

/** These matter only to whoever has the turn. */
export const TURN_POOLS: readonly NamedPool[] = [
  { name: "action", at: ACTIONS, size: 1 },
  { name: "bonus action", at: BONUS_ACTIONS, size: 1 },
];

export class Names {
  readonly #creatures: Map<string, Creature>;
  readonly #pools = new Map<Statistics, NamedPool[]>();
  /** The rules that were compiled on demand, by what they were made from; and the other way. */
  readonly #compiled = new Map<string, EffectRule>();
  readonly #markings = new Map<EffectRule, Pick<ConditionState, "name" | "level">>();
  /** The rules that the sheets brought, before any were added for plain conditions. */
  readonly #ownRules: readonly EffectRule[];

  constructor(readonly fight: Fight) {
    this.#creatures = new Map(fight.creatures.map((creature) => [creature.name, creature]));
    this.#ownRules = fight.effects.filter((rule) => rule !== fight.basics.prone);
  }

  creature(name: string): Creature {
    const creature = this.#creatures.get(name);
    if (creature) return creature;
    // The only one of its kind gains a number when a second summoner joins the fight.
    const numbered = this.#creatures.get(`${name} 1`);
    if (numbered?.isSummoned) return numbered;
    const fix = didYouMean(name, [...this.#creatures.keys()], 3);
    throw fault("unknown-name", `nobody in the fight is called ${quote(name)}${fix}`);
  }

  /** All that stays spent beyond a turn. */
  pools({ own, stats }: Creature): NamedPool[] {
    const shape = this.#poolsOf(stats).filter(({ at }) =>
      stats.shapePools.some((it) => it.at === at)
    );
    return [...this.#poolsOf(own), ...shape.map((it) => ({ ...it, name: `${it.name} (shape)` }))];
  }

  #poolsOf(stats: Statistics): NamedPool[] {
    if (this.#pools.has(stats)) return this.#pools.get(stats)!;
    const pools = [{ name: "reaction", at: REACTIONS, size: 1 }];
    if (stats.legendaryActions > 0) {
      pools.push({
        name: "legendary actions",
        at: LEGENDARY_ACTIONS,
        size: stats.legendaryActions,
      });
    }
    for (
      const pool of stats.pools.filter(({ refill, recharge }) => refill !== "turn" || recharge)
    ) {
      const plain = pool.name || this.#userOf(stats, pool);
      let name = plain;
      const isTaken = (it: NamedPool): boolean => it.name === name;
      for (let number = 2; [...TURN_POOLS, ...pools].some(isTaken); number++) {
        name = `${plain} ${number}`;
      }
      pools.push({ name, at: pool.at, size: pool.size });
    }
    this.#pools.set(stats, pools);
    return pools;
  }

  findPool(creature: Creature, name: string): NamedPool | undefined {
    return [...this.pools(creature), ...TURN_POOLS].find((it) => it.name === name);
  }

  pool(creature: Creature, name: string): NamedPool {
    const pool = this.findPool(creature, name);
    if (pool) return pool;
    const known = listed(this.pools(creature).map((it) => quote(it.name)));
    throw fault("unknown-name", `${creature.name} has no ${quote(name)} to spend, only ${known}`);
  }

  /** The lair actions of everyone in the fight. */
  get lairActions(): PowerRule[] {
    return this.fight.lairOwners.flatMap(({ own }) => own.byCost.lair);
  }

  lairAction(name: string): PowerRule {
    const power = this.lairActions.find(({ origin }) => origin.name === name);
    if (power) return power;
    const fix = didYouMean(name, this.lairActions.map(({ origin }) => origin.name));
    throw fault("unknown-name", `no lair action in the fight is called ${quote(name)}${fix}`);
  }

  /** The names of the effects that `source` can cause. */
  effectsBy({ own: stats }: Creature): string[] {
    const rules = this.#ownRules.filter((rule) => this.#isBy(rule, stats) && !rule.isQuiet);
    return [...new Set(rules.map(({ origin }) => origin.name))];
  }

  /** The rules that fit. What suits `bearer` comes first. */
  rulesLike(
    { name, spell, conditions }: EffectState,
    source: Creature,
    bearer: Creature,
  ): EffectRule[] {
    const named = this.#ownRules.filter(({ origin }) => origin.name === name);
    // The name of a spell with a zone stands for that too, and for any lasting hold that it gets.
    const parts = this.#ownRules.filter((it) =>
      it.cause === name && !named.includes(it) && !it.step.until
    );
    const all = [...named, ...parts].some(({ zone }) => zone) ? [...named, ...parts] : named;
    const rank = ({ zone, step }: EffectRule): number =>
      all === named ? 0 : (step.toSelf ? 2 : zone ? 1 : 0) * (bearer === source ? -1 : 1);
    const tests = [
      // An effect's triggers may lend their bearer another effect, which is not of its own sheet.
      (rule: EffectRule) => rule.isBond ? this.#binds(rule, bearer) : true,
      (rule: EffectRule) => this.#isBy(rule, source.own),
      ({ step }: EffectRule) =>
        String(step.conditions ?? "") === String(conditions ?? step.conditions ?? ""),
      ({ origin }: EffectRule) => origin.spell === (spell ?? origin.spell),
    ];
    return tests.reduce(
      (rules, test) => rules.some(test) ? rules.filter(test) : rules,
      all,
    ).sort((a, b) => rank(a) - rank(b));
  }

  /** What `variant` picks from. Its source may have caused it in another shape, or for the other side. */
  variantsOf(effect: EffectState, source: Creature, bearer: Creature): EffectRule[] {
    const named = this.#ownRules.filter(({ origin }) => origin.name === effect.name);
    return [...new Set([...this.rulesLike(effect, source, bearer), ...named])];
  }

  effect(effect: EffectState, source: Creature, bearer: Creature): EffectRule {
    const rules = this.variantsOf(effect, source, bearer);
    if (rules.length > 0) return rules[effect.variant ?? 0] ?? rules[0]!;
    if (effect.rule) {
      if (!this.#compiled.has(effect.name)) {
        this.#compiled.set(effect.name, this.#compile({ ...effect.rule, name: effect.name }));
      }
      return this.#compiled.get(effect.name)!;
    }
    const known = listed(this.effectsBy(source).map((it) => quote(it)));
    throw fault(
      "unknown-name",
      `${source.name} causes no effect called ${quote(effect.name)}, only ${known}`,
    );
  }

  /** Compiled on demand, so that an ordinary fight pays nothing for them. */
  condition({ name, level, source, turnsLeft, save }: ConditionState): EffectRule {
    const { effects, basics, edition } = this.fight;
    const isTimed = turnsLeft !== undefined;
    if (name === "prone" && !isTimed && !save) return basics.prone;
    const key = JSON.stringify([name, level, !source, isTimed, save?.ability, save?.dc]);
    if (!this.#compiled.has(key)) {
      const plain = this.#compile({
        ...effectOfMarking({ name, level }, edition.year),
        ...isTimed && { until: "end of its turn" },
        ...save && { endsOn: ["save"] },
      });
      const bySource = source === undefined ? ENDS_WITH_SOURCE | ENDS_ON_SOURCES_FALL : 0;
      const concentration = name === "concentrating";
      const rule = {
        ...plain,
        origin: { ...plain.origin, concentration },
        endings: plain.endings & ~bySource | (concentration ? ENDS_WITH_CONCENTRATION : 0),
        save: save
          ? { ...plainSave(save.ability), dc: save.dc, conditions: plain.conditions }
          : null,
      };
      effects[rule.id] = rule;
      this.#compiled.set(key, rule);
      this.#markings.set(rule, { name, ...level !== undefined && { level } });
    }
    return this.#compiled.get(key)!;
  }

  /** `undefined` for a rule that is more than a plain condition. */
  markingOf(rule: EffectRule): Pick<ConditionState, "name" | "level"> | undefined {
    return rule === this.fight.basics.prone ? { name: "prone" } : this.#markings.get(rule);
  }

  /** Whether a state brought the rule with it. */
  isBrought(rule: EffectRule): boolean {
    return rule.nameId < 0 && !this.#markings.has(rule);
  }

  #compile(step: NamedEffect): EffectRule {
    const { effects, basics: { prone: { owner } } } = this.fight;
    const registry = { effects, play: {}, idOf: () => -effects.length, kindOf: () => owner };
    return compileBasic(step, owner, registry);
  }

  #binds(bond: EffectRule, { own }: Creature): boolean {
    return bond.owner.summons.some((it) => it.bond === bond && it.kind === own);
  }

  #isBy(rule: EffectRule, stats: Statistics): boolean {
    return rule.owner === stats || Object.values(this.fight.basics).includes(rule);
  }

  #userOf(stats: Statistics, pool: PoolRule): string {
    const lent = this.#ownRules.filter(({ owner }) => owner === stats);
    const triggers = [stats, ...lent].flatMap(({ features }) => features.triggers.flat());
    const user = [...stats.powers, ...triggers].find((activity) => activity.pool === pool);
    const limited = stats.powers.find(({ lifetime }) => lifetime === pool);
    return user?.origin.name ?? `${limited?.origin.name ?? "uses"} in all`;
  }
}

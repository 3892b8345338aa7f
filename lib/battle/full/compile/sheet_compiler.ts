/** Compiles one sheet's pools, powers and traits, and the effects that they can cause. */
import { squaresIn } from "../../ground/ground.ts";
import type { BattleSheet, SheetPower } from "../../sheet/battle_sheet.ts";
import {
  type EffectStep,
  flatSteps,
  type Modifier,
  type Pool,
  type Power,
  type Test,
  type Trait,
  type Usage,
} from "../../sheet/power.ts";
import { ANY_CANTRIP, ANY_SPELL, ANY_SPELL_ON_ITSELF, type Kept } from "../../sheet/power_terms.ts";
import { CONDITIONS, DAMAGE_TYPES } from "../../sheet/terms.ts";
import { barsFor } from "../mechanics/pools.ts";
import { maskOf, ON } from "../state/bits.ts";
import {
  ACTIONS,
  BONUS_ACTIONS,
  COMMON_POOLS,
  LEGENDARY_ACTIONS,
  REACTIONS,
} from "../state/layout.ts";
import type {
  Activity,
  Aim,
  Check,
  EffectRule,
  Features,
  PowerRule,
  SaveRule,
  Statistics,
  TriggerRule,
} from "../state/model.ts";
import {
  type NamedEffect,
  type Origin,
  plainOrigin,
  type PoolRule,
  type ZoneRule,
} from "../state/parts.ts";
import { attackCircumstances } from "../steps/attack.ts";
import { isOnlyDamage, type Scope } from "../steps/step.ts";
import { compileActivity, compileSteps, concernsOfSteps } from "../steps/table.ts";
import { concernsOf, HORIZON } from "../tactics/plan.ts";
import { asPower, asTrigger } from "./activities.ts";
import { compileTest } from "./checks.ts";
import { addDrain, addModifier, noFeatures } from "./features.ts";
import { inShape } from "./shapes.ts";
import { aimOf, clockOf, endingsOf, originOf, type Play } from "./terms.ts";

/** What the kinds of one fight share. */
export interface Registry {
  readonly effects: EffectRule[];
  readonly play: Play;
  idOf(name: string): number;
  /** The statistics of a sheet that someone summons, or takes the shape of. */
  kindOf(sheet: BattleSheet, recipe?: Recipe): Statistics;
}

/** How a shape is compiled. */
export interface Recipe {
  /** Its bearer's pools, by what in that one's sheet they were made from, if it keeps any. */
  readonly kept?: ReadonlyMap<Pool, PoolRule>;
}

const WITH_POOLS: readonly Kept[] = ["traits", "spells", "features", "powers"];

const COST_POOLS = {
  action: ACTIONS,
  bonus: BONUS_ACTIONS,
  reaction: REACTIONS,
  legendary: LEGENDARY_ACTIONS,
  lair: -1,
  free: -1,
  none: -1,
};

const SUSPENDED: Trait = {
  name: "suspended",
  modifiers: [{ type: "switch", on: "immobile" }, { type: "speed", hovers: true }],
};

/** A rule that belongs to no sheet, such as lying prone. */
export function compileBasic(
  step: NamedEffect,
  owner: Statistics,
  registry: Registry,
  isQuiet = false,
): EffectRule {
  return new SheetCompiler(owner, registry).effect(step, plainOrigin(step.name), null, isQuiet);
}

export class SheetCompiler {
  readonly #named = new Map<string, PoolRule>();
  /** Lists of powers to fill once all are there. */
  readonly #wanted: [names: readonly string[], list: PowerRule[]][] = [];

  /** Likewise the effects that give a shape, which may keep its pools. */
  readonly #shapes: [rule: EffectRule, shape: BattleSheet][] = [];
  readonly #pools = new Map<Pool, PoolRule>();

  constructor(readonly stats: Statistics, readonly registry: Registry, readonly recipe?: Recipe) {}

  compile(): void {
    const { stats } = this;
    const { sheet, features } = stats;
    for (const [name, pool] of Object.entries(sheet.pools ?? {})) {
      this.#named.set(name, this.#pool(pool, name));
    }
    const { resist = [], immune = [], vulnerable = [] } = sheet;
    const modifiers: Modifier[] = [{ type: "resist", to: resist }, { type: "immune", to: immune }, {
      type: "vulnerable",
      to: vulnerable,
    }];
    for (const trait of [{ name: "defences", modifiers }, ...stats.traits]) {
      this.#addTrait(features, trait, null);
    }
    putDamageFirst(features.triggers[ON.hit]!);
    stats.mayWatch |= features.moments;

    const { powers } = sheet;
    const families = new Map<string, Pick<PowerRule, "levels" | "family">>();
    for (const power of powers) {
      const key = `${power.cost} ${power.id} ${power.name}`;
      if (power.spell && !families.has(key)) {
        // Past the last bit, each level is weighed as a spell of its own.
        families.set(key, { levels: [], family: families.size < 30 ? 1 << families.size : 0 });
      }
      const rule = this.#power(power, power.spell ? families.get(key)! : { levels: [], family: 0 });
      stats.powers.push(rule);
      rule.levels.push(rule);
      stats.byCost[rule.costName].push(rule);
    }
    stats.concerns |= concernsOf(stats) |
      concernsOfSteps(stats.powers.flatMap(({ steps }) => steps));
    for (const [names, list] of this.#wanted) {
      list.push(...stats.powers.filter((_, at) => isNamedBy(powers[at]!, names)));
    }
    for (const [rule, shape] of this.#shapes) {
      const { keeps = [] } = rule.step;
      const keepsPools = keeps.some((it) => WITH_POOLS.includes(it));
      rule.shape = this.registry.kindOf(inShape(sheet, shape, keeps), {
        ...keepsPools && { kept: this.#pools },
      });
      stats.shapes.push(rule.shape);
    }
  }

  effect(
    step: EffectStep,
    outer: Origin,
    save: SaveRule | null,
    isQuiet = false,
    zone: ZoneRule | null = null,
    isBond = false,
  ): EffectRule {
    const { effects, idOf } = this.registry;
    const origin = { ...outer, name: step.name ?? outer.name };
    const features = noFeatures();
    features.conditions = maskOf(CONDITIONS, step.conditions);
    // Its place is taken now, since its triggers may cause effects of their own.
    const id = effects.push(null!) - 1;
    this.#addTrait(features, { ...step, name: origin.name }, origin);
    if (step.drains) addDrain(features, step.drains, (test) => this.#check(test));
    if (step.lifts) this.#addTrait(features, SUSPENDED, origin);
    const rule: EffectRule = {
      id,
      nameId: idOf(origin.name),
      cause: outer.name,
      origin,
      owner: this.stats,
      step,
      features,
      conditions: features.conditions,
      keyCondition: maskOf(CONDITIONS, step.conditions?.slice(0, 1)),
      endings: endingsOf(step, origin),
      ...clockOf(step),
      save,
      isQuiet,
      most: step.most ?? 0,
      charges: step.charges ?? 1,
      stacks: step.stacks ?? step.marks ?? false,
      hasLevels: step.levels !== undefined,
      within: squaresIn(step.within ?? 0),
      zone,
      shape: null,
      isBond,
      possesses: step.possesses ?? false,
      lifts: squaresIn(step.lifts ?? 0),
      benefits: [],
    };
    effects[id] = rule;
    this.stats.mayWatch |= features.moments;
    return rule;
  }

  #pool(given: Pool, name = ""): PoolRule {
    const { stats, recipe } = this;
    const { uses = 1, refill = "long rest", recharge = 0 } = given;
    const kept = recipe?.kept?.get(given);
    const pool = kept ?? {
      name,
      at: recipe ? 2 * stats.shapePools.length : COMMON_POOLS + 2 * stats.pools.length,
      size: uses,
      refill,
      isPerTurn: refill === "turn",
      recharge,
    };
    stats.pools.push(pool);
    if (recipe && !kept) stats.shapePools.push(pool);
    if (recharge > 0 || refill === "round") stats.renewing.push(pool);
    this.#pools.set(given, pool);
    return pool;
  }

  #activity(
    usage: Usage & Pick<Power, "if" | "target" | "steps">,
    origin: Origin,
    cost: number,
    costs: number,
    extraDamage = 0,
  ): Activity {
    const { steps = [], target = {} } = usage;
    const hasOwnPool = (usage.uses ?? usage.refill ?? usage.recharge) !== undefined;
    const first = flatSteps(steps).find((step) => step.type === "attack");
    const attack = first ? attackCircumstances(first, origin) : 0;
    const aim = aimOf(target, first, this.stats.sheet, this.#check(target.if));
    const { run, appraise, strike } = compileActivity(
      steps,
      this.#scope(origin, aim, usage, extraDamage),
    );
    return {
      bars: barsFor(origin, cost, this.stats.sheet.edition),
      cost,
      costs,
      pool: hasOwnPool ? this.#pool(usage) : this.#named.get(usage.pool!) ?? null,
      spends: usage.spends ?? 1,
      origin,
      check: this.#check(usage.if),
      aim,
      steps,
      run,
      appraise,
      strike,
      attack,
      worths: [],
    };
  }

  #power(power: SheetPower, { levels, family }: Pick<PowerRule, "levels" | "family">): PowerRule {
    const { cost: costName = "action", mostUses } = power;
    const origin = originOf(power.name, power, !power.isUnnamed);
    const costs = costName === "legendary" ? power.legendary ?? 1 : 1;
    const activity = this.#activity(
      power,
      origin,
      COST_POOLS[costName],
      costs,
      this.stats.sheet.extraDamage,
    );
    return asPower(power, activity, {
      number: this.stats.powers.length,
      lifetime: mostUses === undefined ? null : this.#pool({ uses: mostUses }),
      family,
      levels,
      idOf: this.registry.idOf,
      powers: (names) => this.#powers(names),
    });
  }

  /** An effect's triggers are as magical as what caused it, but hang on concentration only if they say so. */
  #addTrait(
    features: Features,
    { name, modifiers = [], triggers = [] }: Trait,
    cause: Origin | null,
  ): void {
    for (const modifier of modifiers) {
      addModifier(features, modifier, name, (test) => this.#check(test));
    }
    for (const trigger of triggers) {
      const origin = cause && trigger.spell === undefined
        ? { ...cause, concentration: trigger.concentration ?? false }
        : originOf(name, trigger);
      const activity = this.#activity(
        trigger,
        origin,
        trigger.cost ? COST_POOLS[trigger.cost] : -1,
        1,
      );
      features.triggers[ON[trigger.on]]!.push(asTrigger(trigger, activity, triggers));
      features.moments |= 1 << ON[trigger.on];
    }
  }

  #scope(
    origin: Origin,
    aim: Aim,
    { if: test, target }: Pick<Power, "if" | "target">,
    extraDamage: number,
  ): Scope {
    return {
      origin,
      aim,
      feet: target?.feet,
      sheet: this.stats.sheet,
      save: null,
      absorbs: maskOf(DAMAGE_TYPES, test?.damageType),
      extraDamage: { amount: extraDamage },
      steps: compileSteps,
      check: (inner) => this.#check(inner),
      effect: (step, { save }, zone, shape) => {
        this.stats.concerns |= HORIZON;
        // A shape with no name, such as a smaller one, is told only by what follows from it.
        const rule = this.effect(step, origin, save, !!shape && !step.becomes, zone);
        if (shape) this.#shapes.push([rule, shape]);
        return rule;
      },
      summons: (sheet, step, limits) => {
        const kind = this.registry.kindOf({ ...sheet, side: this.stats.sheet.side });
        // The bond has a name of its own, since its summoner may bear an effect of the power's.
        const bond = this.effect(
          { ...step, name: `by ${origin.name}` },
          origin,
          null,
          true,
          null,
          true,
        );
        this.stats.summons.push({ kind, bond, ...limits });
        return this.stats.summons.at(-1)!;
      },
      immunity: () =>
        this.effect({ type: "effect" }, plainOrigin(`immunity to ${origin.name}`), null, true),
      pool: (name) => this.#named.get(name),
      powers: (names) => this.#powers(names),
    };
  }

  #check(test: Test | undefined): Check | null {
    return compileTest(test, this.registry.idOf);
  }

  #powers(names: readonly string[]): PowerRule[] {
    const list: PowerRule[] = [];
    this.#wanted.push([names, list]);
    return list;
  }
}

/** A trait that only adds damage joins a hit before any that would end it. Each stays together. */
function putDamageFirst(onHit: TriggerRule[]): void {
  const late = onHit.filter(({ activity }) => !activity.steps.every(isOnlyDamage));
  const isLate = ({ origin: { name } }: TriggerRule): number =>
    Number(late.some(({ origin }) => origin.name === name));
  onHit.sort((a, b) => isLate(a) - isLate(b));
}

function isNamedBy(
  { id, name, routine, spell, cost = "action", target, steps = [] }: SheetPower,
  names: readonly string[],
): boolean {
  if (routine) return false;
  const isCast = spell !== undefined && cost === "action";
  // One that the next spell would end is left out.
  const isOnItself = target?.who === "self" &&
    steps.some((it) => it.type === "effect" && !it.endsOn?.includes("casting"));
  return names.includes(id ?? name) ||
    (isCast && isOnItself && names.includes(ANY_SPELL_ON_ITSELF)) ||
    (isCast && (names.includes(ANY_SPELL) || (spell === 0 && names.includes(ANY_CANTRIP))));
}

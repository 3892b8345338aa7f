/** Compiles one sheet: its pools, powers, traits and the effects that they can cause. */
import type {
  AttackStep,
  EffectStep,
  Modifier,
  Pool,
  Power,
  Step,
  Test,
  Trait,
  Usage,
} from "../../sheet/power.ts";
import { ANY_CANTRIP, ANY_SPELL } from "../../sheet/power_terms.ts";
import type { Sheet } from "../../sheet/sheet.ts";
import {
  ABILITIES,
  CONDITIONS,
  CREATURE_KINDS,
  DAMAGE_TYPES,
  SIZES,
  type Style,
  WEAPONS,
} from "../../sheet/terms.ts";
import { barsFor } from "../mechanics/pools.ts";
import { ABILITY, maskOf, ON } from "../state/bits.ts";
import {
  ACTIONS,
  BONUS_ACTIONS,
  COMMON_POOLS,
  DEAD,
  DYING,
  KNOCKED_OUT,
  LEGENDARY_ACTIONS,
  REACTIONS,
} from "../state/layout.ts";
import type {
  Check,
  Deed,
  EffectRule,
  Features,
  Kind,
  PowerRule,
  SaveRule,
  TriggerRule,
} from "../state/model.ts";
import { type Origin, plainOrigin, type PoolRule } from "../state/parts.ts";
import { attackCircumstances } from "../tactics/appraisal.ts";
import { flatSteps } from "../tactics/likelihood.ts";
import { concernsOf } from "../tactics/plan.ts";
import { compileTest } from "./checks.ts";
import { type KeyedPower, powersOf } from "./classic.ts";
import { asPower, asTrigger } from "./deeds.ts";
import { addModifier, noFeatures } from "./features.ts";
import { compileDeed, isOnlyDamage, type Scope } from "./steps.ts";
import { aimOf, challengeOf, clockOf, endingsOf, originOf } from "./terms.ts";

/** What the kinds of one fight share. */
export interface Registry {
  readonly effects: EffectRule[];
  readonly area: number;
  /** How the monsters play. */
  readonly style: Style;
  idOf(name: string): number;
}

const COST_POOLS = {
  action: ACTIONS,
  bonus: BONUS_ACTIONS,
  reaction: REACTIONS,
  legendary: LEGENDARY_ACTIONS,
  free: -1,
  none: -1,
};

export function compileKind(sheet: Sheet, number: number, registry: Registry): Kind {
  const saves = ABILITIES.map((ability) => sheet.saves?.[ability] ?? 0);
  const kind: Kind = {
    number,
    sheet,
    isSmart: sheet.tactic ? sheet.tactic === "smart" : sheet.powers !== undefined,
    initiative: sheet.initiativeModifier ?? 0,
    legendaryActions: sheet.legendaryActions ?? 0,
    armor: sheet.armorClass ?? -1,
    saves,
    escapeBonus: sheet.escapeBonus ?? Math.max(saves[ABILITY.str]!, saves[ABILITY.dex]!),
    weapon: WEAPONS.indexOf(sheet.weapon ?? "plain"),
    size: SIZES.indexOf(sheet.size ?? "medium"),
    kinds: maskOf(CREATURE_KINDS, sheet.kinds ?? ["humanoid"]),
    challenge: challengeOf(sheet.challenge),
    lifeAtZero: sheet.deathSaves ? DYING : sheet.diesAtZero ? DEAD : KNOCKED_OUT,
    features: noFeatures(),
    traits: (sheet.traits ?? []) as Trait[],
    pools: [],
    renewing: [],
    powers: [],
    byCost: { action: [], bonus: [], free: [], legendary: [], none: [] },
    effects: new Map(),
    mayWatch: 0,
    threat: -0,
    everyRound: -0,
    hits: -0,
    isFront: true,
    weaponAttacks: [],
    plans: [],
    concerns: 0,
  };
  new KindCompiler(kind, registry).compile();
  return kind;
}

/** A rule that belongs to no sheet, such as lying prone. */
export function compileBasic(
  step: EffectStep & Trait,
  owner: Kind,
  registry: Registry,
  isQuiet = false,
): EffectRule {
  return new KindCompiler(owner, registry).effect(step, plainOrigin(step.name), null, isQuiet);
}

class KindCompiler {
  readonly #named = new Map<string, PoolRule>();
  /** Lists of powers to fill once all are there. */
  readonly #wanted: [names: readonly string[], list: PowerRule[]][] = [];

  constructor(readonly kind: Kind, readonly registry: Registry) {}

  compile(): void {
    const { kind } = this;
    const { sheet, features } = kind;
    for (const [name, pool] of Object.entries(sheet.pools ?? {})) {
      this.#named.set(name, this.#pool(pool, name));
    }
    const { resist = [], immune = [], vulnerable = [] } = sheet;
    const modifiers: Modifier[] = [{ type: "resist", to: resist }, { type: "immune", to: immune }, {
      type: "vulnerable",
      to: vulnerable,
    }];
    for (const trait of [{ name: "defences", modifiers }, ...kind.traits]) {
      this.#addTrait(features, trait, null);
    }
    putDamageFirst(features.triggers[ON.hit]!);
    kind.mayWatch |= features.moments;

    const powers = powersOf(sheet, this.registry.area);
    const families = new Map<string, Pick<PowerRule, "levels" | "family">>();
    for (const power of powers) {
      const key = `${power.cost} ${power.name}`;
      if (power.spell && !families.has(key)) {
        // Past the last bit, each level is weighed as a spell of its own.
        families.set(key, { levels: [], family: families.size < 30 ? 1 << families.size : 0 });
      }
      const rule = this.#power(power, power.spell ? families.get(key)! : { levels: [], family: 0 });
      kind.powers.push(rule);
      rule.levels.push(rule);
      kind.byCost[rule.costName].push(rule);
    }
    kind.concerns = concernsOf(kind);
    for (const [names, list] of this.#wanted) {
      list.push(...kind.powers.filter((_, at) => isNamedBy(powers[at]!, names)));
    }
  }

  effect(step: EffectStep, outer: Origin, save: SaveRule | null, isQuiet = false): EffectRule {
    const { effects, idOf } = this.registry;
    const origin = { ...outer, name: step.name ?? outer.name };
    const features = noFeatures();
    features.conditions = maskOf(CONDITIONS, step.conditions);
    // Its place is taken now, since its triggers may cause effects of their own.
    const id = effects.push(null!) - 1;
    this.#addTrait(features, { ...step, name: origin.name }, origin);
    const rule: EffectRule = {
      id,
      nameId: idOf(origin.name),
      origin,
      owner: this.kind,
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
      stacks: step.stacks ?? false,
      benefits: [],
    };
    effects[id] = rule;
    this.kind.mayWatch |= features.moments;
    return rule;
  }

  #pool({ uses = 1, refill = "long rest", recharge = 0 }: Pool, name = ""): PoolRule {
    const pool = {
      name,
      at: COMMON_POOLS + 2 * this.kind.pools.length,
      size: uses,
      refill,
      isPerTurn: refill === "turn",
      recharge,
    };
    this.kind.pools.push(pool);
    if (recharge > 0 || refill === "round") this.kind.renewing.push(pool);
    return pool;
  }

  #deed(
    usage: Usage & Pick<Power, "if" | "target" | "steps">,
    origin: Origin,
    cost: number,
    costs: number,
    extraDamage = 0,
  ): Deed {
    const { steps = [], target = {} } = usage;
    const hasOwnPool = (usage.uses ?? usage.refill ?? usage.recharge) !== undefined;
    const first = flatSteps(steps).find(({ type }) => type === "attack") as AttackStep | undefined;
    const style = this.kind.sheet.side === "monster" ? this.registry.style : "typical";
    const attack = first ? attackCircumstances(first, origin) : 0;
    const { run, strike } = compileDeed(steps, this.#scope(origin, usage.if, extraDamage));
    return {
      bars: barsFor(origin.spell, cost),
      cost,
      costs,
      pool: hasOwnPool ? this.#pool(usage) : this.#named.get(usage.pool!) ?? null,
      spends: usage.spends ?? 1,
      origin,
      check: this.#check(usage.if),
      aim: aimOf(target, attack, this.#check(target.if), style),
      steps,
      run,
      strike,
      attack,
      worths: [],
    };
  }

  #power(power: KeyedPower, { levels, family }: Pick<PowerRule, "levels" | "family">): PowerRule {
    const { cost: costName = "action", mostUses } = power;
    const origin = originOf(power.name, power, !power.isUnnamed);
    const costs = costName === "legendary" ? power.legendary ?? 1 : 1;
    const deed = this.#deed(
      power,
      origin,
      COST_POOLS[costName],
      costs,
      this.kind.sheet.extraDamage,
    );
    return asPower(power, deed, {
      number: this.kind.powers.length,
      lifetime: mostUses === undefined ? null : this.#pool({ uses: mostUses }),
      family,
      levels,
      powers: (names) => this.#powers(names),
    });
  }

  /** An effect's triggers are as magical as what caused it, but do not hang on concentration. */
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
        ? { ...cause, concentration: false }
        : originOf(name, trigger);
      const deed = this.#deed(trigger, origin, trigger.cost ? COST_POOLS[trigger.cost] : -1, 1);
      features.triggers[ON[trigger.on]]!.push(asTrigger(trigger, deed, triggers));
      features.moments |= 1 << ON[trigger.on];
    }
  }

  #scope(origin: Origin, test: Test | undefined, extraDamage: number): Scope {
    const { effects } = this.kind;
    const kept = (step: Step, rule: EffectRule): EffectRule => {
      effects.set(step, rule);
      return rule;
    };
    return {
      origin,
      save: null,
      absorbs: maskOf(DAMAGE_TYPES, test?.damageType),
      extraDamage: { amount: extraDamage },
      check: (inner) => this.#check(inner),
      effect: (step, { save }) => kept(step, this.effect(step, origin, save)),
      immunity: (step, { name }) =>
        kept(
          step,
          this.effect({ type: "effect" }, plainOrigin(`immunity to ${name}`), null, true),
        ),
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
  const late = onHit.filter(({ deed }) => !deed.steps.every(isOnlyDamage));
  const isLate = ({ origin: { name } }: TriggerRule): number =>
    Number(late.some(({ origin }) => origin.name === name));
  onHit.sort((a, b) => isLate(a) - isLate(b));
}

function isNamedBy(
  { key, name, routine, spell, cost = "action" }: KeyedPower,
  names: readonly string[],
): boolean {
  if (routine) return false;
  const isCast = spell !== undefined && cost === "action";
  return names.includes(key ?? name) ||
    (isCast && (names.includes(ANY_SPELL) || (spell === 0 && names.includes(ANY_CANTRIP))));
}

/** The attack roll as a step. */
import { squaresIn } from "../../ground/ground.ts";
import { scoreOf } from "../../sheet/assumed.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import { outline } from "../../sheet/describe/outline.ts";
import { signed } from "../../sheet/describe/tests.ts";
import type { AttackStep, Step } from "../../sheet/power.ts";
import { DEFAULT_RANGE, DEFAULT_REACH, parseRange } from "../../sheet/space.ts";
import { WEAPONS } from "../../sheet/terms.ts";
import { attack } from "../mechanics/attack.ts";
import {
  IS_ATTACK,
  IS_MELEE,
  IS_RANGED,
  IS_STRENGTH,
  IS_WEAPON,
  OWN_WEAPON,
} from "../state/bits.ts";
import { ANY_DISTANCE } from "../state/layout.ts";
import type { Activity, Appraisal, AttackRule, Run } from "../state/model.ts";
import type { Branch, Origin } from "../state/parts.ts";
import { addDamage, scaled } from "../tactics/harm.ts";
import { chanceToReach, likelihood } from "../tactics/likelihood.ts";
import { compileDamage } from "./harm.ts";
import { type Compiled, inTurn, isOnlyDamage, type Scope, type StepTypes } from "./step.ts";

/** How often a trait that runs out, or comes once a turn, is there for a hit. */
const LIMITED_SHARE = 0.7;
/** No weapon is thrown further, in feet. */
const LONGEST_THROW = 120;

export const ATTACK: StepTypes<"attack"> = {
  attack: {
    compile: compileAttack,
    describe(step, { steps, branch }) {
      const { range = "melee", reach, toHit, isSpellAttack, hit, miss } = step;
      const feet = isMelee(step)
        ? reach && `, reach ${reach} feet`
        : range !== "ranged" && `, range ${range} feet`;
      const aim = toHit === undefined ? "always hits" : `${signed(toHit)} to hit`;
      const kind = `${isMelee(step) ? "melee" : "ranged"}${isSpellAttack ? " spell" : ""}`;
      const made = step.weapon ? `, ${step.weapon} weapon` : "";
      const text = `${kind} attack, ${aim}${feet || ""}${made}${
        step.half ? ", half on a miss" : ""
      }`;
      return [outline(text, [...steps(hit), ...branch("on a miss", miss)])];
    },
  },
};

export function compileAttack(
  step: AttackStep,
  scope: Scope,
): Pick<Activity, "run" | "appraise" | "strike"> {
  const [first] = step.hit;
  const blow = first?.type === "damage" && !first.toSelf ? compileDamage(first, scope) : null;
  const rest = step.hit.slice(blow ? 1 : 0);
  const firstOther = rest.findIndex((inner) => !isOnlyDamage(inner));
  const split = firstOther < 0 ? rest.length : firstOther;
  const compiled = (steps: readonly Step[] = []): Required<Compiled> | null =>
    steps.length > 0 ? scope.steps(steps, scope) : null;
  const [more, after, own] = [rest.slice(0, split), rest.slice(split), step.miss].map(compiled);
  const miss = step.half
    ? inTurn([blow, more].flatMap((it) => it ? halved(it) : []).concat(own ?? []))
    : own;
  const hit = inTurn([blow, more, after].flatMap((it) => it ?? []));
  const { aim } = scope;
  const [range, longRange] = aim.shape === null
    ? rangesOf(step, scope.sheet, scope.feet)
    : [ANY_DISTANCE, ANY_DISTANCE];
  const strike: AttackRule = {
    range,
    longRange,
    toHit: step.toHit ?? null,
    circumstances: attackCircumstances(step, scope.origin) |
      (usesStrength(step, scope) ? IS_STRENGTH : 0) |
      (step.weapon ? WEAPONS.indexOf(step.weapon) + 1 << OWN_WEAPON : 0),
    blow: blow?.roll ?? null,
    moreDamage: more?.run ?? null,
    afterDamage: after?.run ?? null,
    miss: miss?.run ?? null,
  };
  const run: Run = (fight, frame) => attack(fight, frame, strike);
  return {
    strike,
    run,
    appraise(appraisal, branch): void {
      const { armor } = appraisal.target;
      const needed = Math.min(20, Math.max(2, armor - (step.toHit ?? 0)));
      const isSure = step.toHit === undefined || armor < 0;
      const hits = [-1, 0, 1].map((advantage) => isSure ? 1 : chanceToReach(needed, advantage));
      const circumstances = branch.circumstances | strike.circumstances;
      const onHit = { chances: branch.chances.map((it, at) => it * hits[at]!), circumstances };
      const onMiss = {
        chances: branch.chances.map((it, at) => it * (1 - hits[at]!)),
        circumstances,
      };
      hit.appraise(appraisal, onHit);
      miss?.appraise(appraisal, onMiss);
      if (!appraisal.isNested) addTraitsDamage(appraisal, onHit);
    },
  };
}

function halved({ run, appraise }: Compiled): Compiled {
  return {
    run(fight, frame): void {
      frame.halvings++;
      run(fight, frame);
      frame.halvings--;
    },
    appraise: (appraisal, branch) => appraise?.(appraisal, scaled(branch, 0.5)),
  };
}

export function isMelee({ range = "melee" }: AttackStep): boolean {
  return range === "melee";
}

/** In squares. `feet` is the range that its power's target gives, if any. */
export function rangesOf(
  step: AttackStep,
  sheet: BattleSheet,
  feet?: number,
): [normal: number, long: number] {
  const reach = step.reach ?? sheet.reach ?? DEFAULT_REACH;
  const range = isMelee(step)
    ? Math.max(reach, DEFAULT_REACH)
    : step.range === "ranged"
    ? feet ?? sheet.range ?? DEFAULT_RANGE
    : step.range!;
  const [normal, long] = parseRange(range);
  return [squaresIn(normal), squaresIn(long)];
}

export function attackCircumstances(step: AttackStep, { spell }: Origin): number {
  return IS_ATTACK | (isMelee(step) ? IS_MELEE : IS_RANGED) |
    (step.isSpellAttack || spell >= 0 ? 0 : IS_WEAPON);
}

function usesStrength(step: AttackStep, { origin, sheet, feet }: Scope): boolean {
  if (!(attackCircumstances(step, origin) & IS_WEAPON)) return false;
  if (step.ability) return step.ability === "str";
  return scoreOf(sheet, "str") >= scoreOf(sheet, "dex") &&
    rangesOf(step, sheet, feet)[1] <= squaresIn(LONGEST_THROW);
}

/** What the attacker's traits add to a hit. */
function addTraitsDamage(appraisal: Appraisal, hit: Branch): void {
  const { actor, target, origin } = appraisal;
  const outlook = {
    self: actor,
    other: target,
    power: origin.name,
    circumstances: hit.circumstances,
  };
  const add = (steps: readonly Step[], branch: Branch): void => {
    for (const step of steps) {
      if (step.type === "damage" && !step.toSelf) addDamage(appraisal, branch, step.dice);
      if (step.type !== "if") continue;
      const chance = likelihood(step.if, outlook);
      add(step.then, scaled(branch, chance));
      add(step.else ?? [], scaled(branch, 1 - chance));
    }
  };
  for (const { triggers = [] } of actor.traits) {
    const trigger = triggers.find((it) => it.on === "hit" && likelihood(it.if, outlook) > 0);
    if (!trigger) continue;
    const isLimited = (trigger.pool ?? trigger.uses ?? trigger.refill) !== undefined;
    const branch = scaled(hit, likelihood(trigger.if, outlook) * (isLimited ? LIMITED_SHARE : 1));
    add(trigger.steps, branch);
  }
}

/** The choice of a routine for the simple rules, which take the first action that they can. */
import { compact } from "../../core/compact.ts";
import { average } from "../../dice/arithmetic.ts";
import { parseDice } from "../../dice/notation.ts";
import type { Fact, Power, SaveStep, Step, Test } from "./power.ts";
import {
  type Action,
  type ActionBase,
  type Attack,
  type EffectAction,
  isKind,
  isLimited,
  plainDice,
  type SaveDamage,
  type Stats,
} from "./sheet.ts";

/** Whom "does more" is judged against: a middling hero. */
const TYPICAL_ARMOR = 15;
const TYPICAL_SAVE = 2;
/** Between two attacks that do about as much, a monster takes the one that paralyses. */
const PARALYSIS = 1.05;

/** What the simple rules never make of a target. */
const HELPLESS: readonly Fact[] = [
  "prone",
  "grappled",
  "restrained",
  "incapacitated",
  "held by me",
  "charmed by me",
];

/** One thing that the creature could do with its turn. */
export interface Candidate {
  action: Action;
  expected: number;
  /** The power itself, then those of its routine. */
  sources: Power[];
}

/** The best routine, behind the limited actions that do more. Spells count only if nothing else hurts. */
export function chooseCandidates(stats: Stats, area: number): Candidate[] {
  const all = (stats.powers ?? [])
    .filter(({ cost = "action" }) => cost === "action")
    .flatMap((power) => candidateOf(power, stats, area) ?? []);
  const mundane = all.filter(({ sources }) => sources[0]!.spell === undefined);
  const candidates = (mundane.length > 0 ? mundane : all).sort((a, b) => b.expected - a.expected);
  const unlimited = candidates.filter(({ action }) => !isLimited(action));
  const routine = unlimited.find(({ action }) => isKind(action, "attack")) ?? unlimited[0];
  // Of breaths that share one recharge, only the best is kept.
  const poolOf = ({ sources: [power] }: Candidate): string => power!.pool ?? power!.name;
  const better = candidates.filter((candidate) =>
    isLimited(candidate.action) && candidate.expected > (routine?.expected ?? 0) &&
    candidate === candidates.find((other) => poolOf(other) === poolOf(candidate))
  );
  return routine ? [...better, routine] : better;
}

function candidateOf(power: Power, stats: Stats, area: number): Candidate | null {
  const limits = limitsOf(power, stats);
  if (power.routine) return multiattack(power, stats, limits);
  if ((power.target?.who ?? "enemy") !== "enemy") return null;
  const attack = attackOf(power);
  if (attack) {
    if (power !== firstAttackCalled(power.name, stats)) return null;
    const { name, ...rest } = attack;
    // It is taken only by a creature that has nothing else.
    const weight = needsHelplessTarget(power) ? 0 : paralyzes(power.steps) ? PARALYSIS : 1;
    const expected = weight * expectedOfAttacks([attack]);
    return { action: { name, attacks: [rest], ...limits }, expected, sources: [power] };
  }
  const saveDamage = firstSaveDamage(power.steps ?? []);
  if (!saveDamage) return null;
  const isArea = power.target?.shape !== undefined;
  const effect: EffectAction = compact({
    name: power.name,
    ...saveDamage,
    targets: isArea ? area : power.target?.count ?? 1,
    area: isArea || undefined,
  });
  return { action: { ...effect, ...limits }, expected: expectedOfEffect(effect), sources: [power] };
}

function multiattack(power: Power, stats: Stats, limits: ActionBase): Candidate | null {
  const attacks: Attack[] = [];
  const sources = [power];
  for (const { use, times = 1 } of power.routine!) {
    const [best] = use.flatMap((name) => firstAttackCalled(name, stats) ?? [])
      .filter((part) => !isLimited(limitsOf(part, stats)) && !needsHelplessTarget(part))
      .map((part) => ({ part, attack: attackOf(part)! }))
      .sort((a, b) => expectedOfAttacks([b.attack]) - expectedOfAttacks([a.attack]));
    if (!best) continue;
    const before = sources.at(-1) === best.part ? attacks.pop()!.count ?? 1 : 0;
    const count = before + times * (best.attack.count ?? 1);
    attacks.push(count === 1 ? best.attack : { ...best.attack, count });
    sources.push(best.part);
  }
  if (attacks.length === 0) return null;
  const action = { name: power.name, attacks, ...limits };
  return { action, expected: expectedOfAttacks(attacks), sources };
}

/** Of several ways to make one attack, the first: the others need a free hand or some range. */
function firstAttackCalled(name: string, { powers = [] }: Stats): Power | undefined {
  return powers.find((power) => power.name === name && attackOf(power));
}

/** `null` for a power that is no attack, or does no damage. */
export function attackOf({ name, steps = [], times = 1 }: Power): Attack | null {
  const step = usualSteps(steps).find((step) => step.type === "attack");
  if (!step) return null;
  const [damage, onHit] = [damageIn(step.hit), firstSaveDamage(step.hit)];
  if (damage === undefined && !onHit) return null;
  const count = times > 1 ? times : undefined;
  return compact({ name, toHit: step.toHit, damage: damage ?? "0", onHit, count });
}

export function needsHelplessTarget({ target }: Power): boolean {
  const needs = ({ target, any, all }: Test): boolean =>
    Boolean(
      target?.every((fact) => HELPLESS.includes(fact)) || any?.every(needs) || all?.some(needs),
    );
  return needs(target?.if ?? {});
}

function paralyzes(steps: readonly Step[] = []): boolean {
  return steps.some((step) =>
    step.type === "effect" ? step.conditions?.[0] === "paralyzed" : paralyzes(
      step.type === "attack"
        ? step.hit
        : step.type === "save"
        ? step.fail
        : step.type === "if"
        ? step.then
        : [],
    )
  );
}

/** The steps when nothing special holds, such as a charge or a swarm's losses. */
function usualSteps(steps: readonly Step[]): Step[] {
  return steps.flatMap((step) => step.type === "if" ? usualSteps(step.else ?? []) : step)
    .filter(({ toSelf }) => !toSelf);
}

function damageIn(steps: readonly Step[]): string | undefined {
  const dice = usualSteps(steps).flatMap((step) => step.type === "damage" ? step.dice : []);
  return dice.length > 0 ? plainDice(...dice) : undefined;
}

function firstSaveDamage(steps: readonly Step[]): SaveDamage | undefined {
  const step = usualSteps(steps).find((step): step is SaveStep =>
    step.type === "save" && damageIn(step.fail ?? []) !== undefined
  );
  return step && {
    damage: damageIn(step.fail!)!,
    save: step.save,
    dc: step.dc,
    onSave: step.half ? "half" : "none",
  };
}

function limitsOf(power: Power, { pools = {} }: Stats): ActionBase {
  const { uses, refill, recharge } = power.pool === undefined ? power : pools[power.pool] ?? {};
  if (recharge !== undefined) return { recharge };
  if (refill === "turn" || refill === "round") return {};
  if ((power.pool ?? uses ?? refill) === undefined) return {};
  return { uses: Math.floor((uses ?? 1) / (power.spends || 1)) };
}

function expectedOfAttacks(attacks: readonly Attack[]): number {
  return attacks.reduce((total, { toHit, damage, count = 1, onHit }) => {
    const onEachHit = average(parseDice(damage)) + (onHit ? expectedOfEffect(onHit) : 0);
    const chance = toHit === undefined ? 1 : chanceToReach(TYPICAL_ARMOR - toHit);
    return total + count * chance * onEachHit;
  }, 0);
}

function expectedOfEffect({ damage, dc, onSave, targets = 1 }: EffectAction): number {
  const spared = chanceToReach(dc - TYPICAL_SAVE) * (onSave === "none" ? 1 : 0.5);
  return targets * average(parseDice(damage)) * (1 - spared);
}

function chanceToReach(needed: number): number {
  return Math.min(0.95, Math.max(0.05, (21 - needed) / 20));
}

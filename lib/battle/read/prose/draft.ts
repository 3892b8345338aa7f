/** One trait or action while its sentences are being read. */
import type {
  AttackStep,
  EffectStep,
  Modifier,
  Power,
  SaveStep,
  Step,
  StepOf,
  Target,
  Test,
  Trigger,
} from "../../sheet/power.ts";
import type { Stats } from "../../sheet/sheet.ts";
import type { StatBlock } from "./stat_block.ts";
import type { CreatureKind } from "../../sheet/terms.ts";
import { damageStep } from "./wording.ts";

/** What a clause does to the draft, given its pattern's groups. If it cannot, it calls `misread`. */
export type Apply = (draft: Draft, ...groups: string[]) => unknown;

/** The wordings of one rule, as patterns with the same groups, and what that rule does. */
export type Clause = readonly [...patterns: string[], apply: Apply];

/** Gives those of the block's powers, as read so far, that some words name. */
export type FindPowers = (words: string) => Power[];

/** What a clause may need to know of the rest of the block. */
export interface Monster {
  block: StatBlock;
  powersNamed: FindPowers;
  /** The fastest of its speeds, in feet. */
  speed: number;
  /** Its modifier. */
  strength: number;
  /** Its bonus. */
  stealth: number;
  /** How many its traits say that it has; 0 if they do not. */
  heads: number;
  /** It fills more than one square. */
  isLarge: boolean;
}

/** Makes a creature that an entry describes, from its monster's finished sheet. */
export type Likeness = (own: Stats) => Stats;

/** One of the things that an entry lets its monster choose between, such as whom to summon. */
interface Way {
  if?: Test;
  steps: Step[];
}

/** The words fit a pattern, and yet make no sense here. */
export class Misreading extends Error {}

export function misread(): never {
  throw new Misreading();
}

export class Draft {
  readonly power: Power;
  readonly steps: Step[] = [];
  /** What the entry adds to its monster, besides its own power. */
  readonly modifiers: Modifier[] = [];
  readonly triggers: Trigger[] = [];
  readonly others: Power[] = [];
  readonly kinds: CreatureKind[] = [];
  /** Each becomes a power that the monster uses on itself, and they share one limit. */
  readonly ways: Way[] = [];
  readonly likenesses: Likeness[] = [];
  /** Where a sentence's steps start to go, and where the next one goes. */
  base: Step[] = this.steps;
  into: Step[] = this.steps;
  /** The last attack, save and effect that were read. */
  attack?: AttackStep;
  save?: SaveStep;
  effect?: EffectStep;
  /** The grapple by which the monster clings to its target. */
  hold?: EffectStep;
  /** The effect that this sentence is describing. */
  open?: EffectStep;
  /** The save that ends an effect or makes it worse. */
  secondSave?: SaveStep;
  /** For a weapon that can be thrown too: its range, and its damage then if that differs. */
  thrown?: { dice?: string; range?: string };
  /** Its own move, which comes after the rest of its steps. */
  move?: StepOf<"move" | "teleport">;
  /** How many it can have swallowed, if that is said before it swallows. */
  room?: number;
  /** Tests that it puts on the user or the target of other actions, which may be still unread. */
  readonly limits: { words: string; if?: Test; target?: Test }[] = [];
  /** Its reach is given, so a second distance is its range. */
  hasReach = false;
  isMagicWeapon = false;
  /** It has announced something, such as a roar, whose rule must follow. */
  awaitsARule = false;
  /** What was recognised and cannot be modelled. */
  gap?: "minor" | "rough";

  constructor(name: string, readonly monster: Monster, readonly isBonusAction: boolean) {
    this.power = { name };
  }

  startSentence(): void {
    this.into = this.base;
    this.open = undefined;
  }

  add<T extends Step>(step: T): T {
    this.into.push(step);
    return step;
  }

  addDamage(words: string): void {
    this.add(damageStep(words));
  }

  /** Adds a use of the action that `words` name. */
  addUse(words: string, cost?: "bonus"): void {
    this.add({ type: "use", use: [this.powerNamed(words).name], ...cost && { cost } });
  }

  /** Adds a power for a part of the entry that has targets of its own, and gives the step that takes it. */
  addPart(part: string, target: Target, steps: readonly Step[]): Step {
    const name = `${this.power.name} (${part})`;
    this.others.push({ name, cost: "none", target, steps });
    return { type: "use", use: [name] };
  }

  powerNamed(words: string): Power {
    return this.monster.powersNamed(words)[0] ?? misread();
  }

  /** Sends the rest of the sentence to `steps`. */
  enter(steps: readonly Step[]): void {
    this.into = steps as Step[];
    this.open = undefined;
  }

  /** Sends the rest of the sentence to `steps`, and later sentences too. */
  stayIn(steps: readonly Step[]): void {
    this.enter(steps);
    this.base = this.into;
  }

  onlyIf(test: Test): void {
    this.enter(this.add({ type: "if", if: test, then: [] }).then);
  }

  /** Adds a trigger that starts with `steps`, and sends later steps there. */
  when(trigger: Omit<Trigger, "steps">, ...steps: Step[]): void {
    this.triggers.push({ ...trigger, steps });
    this.stayIn(steps);
  }

  /** Adds a trigger that stops what is about to happen. Later steps go where they did. */
  averts(on: Trigger["on"], test: Test): void {
    this.triggers.push({ on, if: test, steps: [{ type: "avert" }] });
  }

  /** The effect that this sentence describes, which is a new one unless it has named another. */
  opened(): EffectStep {
    this.open ??= this.add<EffectStep>({ type: "effect" });
    this.effect = this.open;
    return this.open;
  }

  lastEffect(): EffectStep {
    return this.effect ?? misread();
  }

  /** Makes this sentence go on describing the last effect. */
  reopen(): EffectStep {
    this.open = this.lastEffect();
    return this.open;
  }

  lastSave(): SaveStep {
    return this.save ?? misread();
  }

  impose(...modifiers: Modifier[]): void {
    extend(this.opened(), "modifiers", ...modifiers);
  }

  aim(target: NonNullable<Power["target"]>): void {
    const old = this.power.target;
    this.power.target = { ...old, ...target };
    if (old?.if && target.if) this.power.target.if = both(old.if, target.if);
  }
}

/** `test`, and the `earlier` one too if there is one. */
export function both(earlier: Test | undefined, test: Test): Test {
  return earlier ? { all: [earlier, test] } : test;
}

/** Adds to one of an effect's lists. */
export function extend<Key extends "modifiers" | "triggers" | "conditions" | "endsOn">(
  effect: EffectStep,
  key: Key,
  ...items: NonNullable<EffectStep[Key]>[number][]
): void {
  effect[key] = [...new Set([...effect[key] ?? [], ...items])] as EffectStep[Key];
}

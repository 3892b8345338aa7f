/**
 * The full rules' content as plain data. A power is a cost, a way of choosing targets and a short
 * tree of steps. A trait is modifiers and triggers, and an effect is a trait that comes and goes.
 * A file writes these keys in snake case.
 */
import type { CriteriaValues, Target } from "./criteria.ts";
import type { Fields } from "./fields.ts";
import type {
  Cost,
  Deadline,
  Ending,
  Kept,
  Moment,
  Refill,
  Roll,
  Switch,
  ZoneTrait,
} from "./power_terms.ts";
import type { Ability, Condition, DamageType, Weapon } from "./terms.ts";

export type { Fact, Target, Test } from "./criteria.ts";

/** @internal */
export interface PowerValues extends CriteriaValues {
  ability: Ability;
  damageType: DamageType;
  weapon: Weapon;
  conditions: readonly Condition[];
  resistances: readonly string[];
  immunities: readonly string[];
  stoppers: readonly DamageType[];
  refill: Refill;
  wearingOff: Exclude<Refill, "turn" | "round">;
  recharge: number;
  criticalFrom: number;
  extraDice: number;
  face: number;
  cost: Cost;
  triggerCost: "reaction" | "bonus";
  useCost: "bonus";
  tie: "same" | "other";
  sharer: "held" | "source";
  range: string | number;
  zoneTraits: readonly ZoneTrait[];
  dcAdds: "damage" | "spell level";
  deadline: Deadline;
  endings: readonly Ending[];
  kept: readonly Kept[];
  moment: Moment;
  roll: Roll;
  switch: Switch;
  release: { damage: number; dc: number };
  target: Target;
  steps: readonly Step[];
  routine: readonly RoutinePart[];
  modifiers: readonly Modifier[];
  triggers: readonly Trigger[];
}

/** The keys of {@linkcode Pool}. */
export const POOL = {
  /** How much it holds; 1 by default. */
  uses: "amount",
  /** In place of `uses`, in its owner's lair. */
  lairUses: "amount",
  /** `long rest` by default. */
  refill: "refill",
  /** It refills on a d6 of this or more at the start of its owner's turn. */
  recharge: "recharge",
} as const;
/** Something that can run out: slots, ki, or a recharge that several powers share. */
export interface Pool extends Fields<typeof POOL, PowerValues> {}

/** The keys of {@linkcode Usage}. */
export const USAGE = {
  /** One of the creature's `pools`. */
  pool: "name",
  /** How much of `pool` it takes; 1 by default. */
  spends: "amount",
  /** It is a spell cast at this level; 0 for a cantrip. */
  spell: "spellLevel",
  /** It is magic, though no spell. */
  magical: "flag",
  /** Its spell has no components, so no enemy sees it cast, and silence does not stop it. */
  subtle: "flag",
  /** The item that it comes from, for the transcript. */
  item: "name",
} as const;
/** What a power or a trigger uses up. With a pool's own keys, it has a pool to itself. */
export interface Usage extends Pool, Fields<typeof USAGE, PowerValues> {}

/** The keys of {@linkcode Power}. */
export const POWER = {
  /** For the transcript, and for routines and tests to refer to. */
  name: "name!",
  /** `action` by default. */
  cost: "cost",
  /** How many legendary actions it takes, if that is its cost; 1 by default. */
  legendary: "times",
  /** Its effects end with its user's concentration. */
  concentration: "flag",
  /** What must be true of its user. */
  if: "test",
  /** One enemy by default. */
  target: "target",
  /** How many times it picks a target and runs its steps, as for rays; 1 by default. */
  times: "times",
  /** All of those `times` are aimed before any lands, as darts are. */
  atOnce: "flag",
  /** What it does to each target. */
  steps: "steps",
  /** In place of `target` and `steps`: other powers in turn, as in a multiattack. */
  routine: "routine",
  /** Other ways to make its one attack: powers with no limits, each taken where it does more damage. */
  variants: "names",
  /** It is a shipped monster's, so no warning says that it was never chosen. */
  shipped: "flag",
} as const;
/** Something that a creature can choose to do. Powers may share a name, as ways to do one thing. */
export interface Power extends Usage, Fields<typeof POWER, PowerValues> {}

/** The keys of {@linkcode RoutinePart}. */
export const ROUTINE_PART = {
  /** The powers to choose from, none of them a routine; or `any cantrip`, `any spell` or `any spell on itself`. */
  use: "names!",
  /** How many times, choosing afresh; 1 by default. */
  times: "times",
  /** While its user bears this effect, it is taken once for each level, in place of `times`. */
  per: "name",
  /** Whether it must have the `same` target as the part before, or an `other`. */
  target: "tie",
  /** It is taken only if the part before hit. */
  afterHit: "flag",
} as const;
/** One part of a routine. A part with nothing usable is skipped. */
export interface RoutinePart extends Fields<typeof ROUTINE_PART, PowerValues> {}

/** The keys of {@linkcode Trait}. */
export const TRAIT = {
  /** For the transcript. */
  name: "name!",
  /** What it changes. */
  modifiers: "modifiers",
  /** What it does, and when. Of those for one moment, only the first that can fires. */
  triggers: "triggers",
} as const;
/** What is always so of a creature. */
export interface Trait extends Fields<typeof TRAIT, PowerValues> {}

/** The keys of {@linkcode Trigger}. */
export const TRIGGER = {
  /** When. */
  on: "moment!",
  /** What must be true then. */
  if: "test",
  /** A `reaction` or a `bonus` action; nothing by default. */
  cost: "triggerCost",
  /** Its effects end with its bearer's concentration. */
  concentration: "flag",
  /** The other creature must be this near, with no wall between. */
  feet: "amount",
  /** Whom it goes to, in place of the creature that its moment names. */
  target: "target",
  /** What it does. */
  steps: "steps!",
} as const;
/** Steps that run at some moment. */
export interface Trigger extends Usage, Fields<typeof TRIGGER, PowerValues> {}

/**
 * Each type of step, with its keys. `needsOneOf` has keys that cannot all be left out, and a step with
 * `moments` belongs in a trigger on one of those. `full/steps/` says what each does.
 */
export const STEPS = {
  /** An attack roll. It is a spell attack in a power or trigger with `spell`, or if it says so. */
  attack: {
    keys: {
      /** Added to the d20. Without it, the attack always hits. */
      toHit: "bonus",
      /** `melee` by default; feet, as in `80/320` or `120`; or `ranged`, for its target's `feet` or else the sheet's range. */
      range: "range",
      /** In feet; by default the sheet's, or 5. */
      reach: "amount",
      /** What a weapon attack uses. By default Strength, unless Dexterity is higher or it goes beyond 120 feet. */
      ability: "ability",
      /** What its weapon counts as; by default the sheet's `weapon`. */
      weapon: "weapon",
      /** A spell attack that is no spell, such as a lich's touch. */
      isSpellAttack: "flag",
      /** After a hit. A critical hit doubles the dice of damage that no save stands before. */
      hit: "steps!",
      /** After a miss. */
      miss: "steps",
      /** A miss deals half the damage of `hit`, and nothing else of it. */
      half: "flag",
    },
  },
  /** A saving throw by the target. */
  save: {
    keys: {
      /** The ability rolled. */
      save: "ability!",
      /** The target may roll this instead, if it is better. */
      or: "ability",
      /** What the roll must reach. */
      dc: "amount!",
      /** Added to `dc`: the `damage` or the `spell level` at hand, in a trigger. */
      dcAdds: "dcAdds",
      /** It is an ability check with this bonus, and no saving throw. */
      checkBonus: "bonus",
      /** It is an ability check with the target's own modifier. */
      isCheck: "flag",
      /** After a failure. */
      fail: "steps",
      /** After a failure by 5 or more, following `fail`. */
      failBadly: "steps",
      /** A success takes half the damage of `fail`, and nothing else of it. */
      half: "flag",
      /** After a success. */
      success: "steps",
      /** Whoever succeeds, or sees its effect end, is immune to it from this source. */
      once: "flag",
      /** The target has advantage on it, though not when it is repeated. */
      hasAdvantage: "flag",
      /** The same, of disadvantage. */
      hasDisadvantage: "flag",
      /** Cover adds nothing to it, though it is a Dexterity save. */
      ignoresCover: "flag",
    },
    needsOneOf: ["fail", "failBadly", "success"],
  },
  /** One branch or the other. */
  if: { keys: { if: "test!", then: "steps!", else: "steps" } },
  /** Such as `2d10+8 piercing + 2d6 fire`. Several targets of one power share one roll. */
  damage: { keys: { dice: "damage!" } },
  /** The damage just dealt, or its part of one type, lowers the target's maximum. */
  drain: { keys: { only: "damageType" } },
  /** The same damage, or half of it, heals its dealer. */
  leech: { keys: { only: "damageType", half: "flag" } },
  /** The target dies. */
  kill: { keys: {} },
  /** The target drops to 0 hit points. */
  drop: { keys: {} },
  /** The target regains hit points. */
  heal: {
    keys: {
      dice: "dice!",
      /** It takes nobody past half of their maximum. */
      toHalf: "flag",
    },
  },
  /** The same, even if it is dead. */
  revive: { keys: { dice: "dice!" } },
  /** Temporary hit points, which replace fewer. */
  temporary: { keys: { dice: "dice!" } },
  /** A Perception check against 10 and the target's Stealth ends its hiding. */
  search: { keys: {} },
  /** The target stops dying. */
  stabilize: { keys: {} },
  /** Puts an effect on the target. With no `until`, `rounds` or `endsOn`, it lasts the fight. */
  effect: {
    keys: {
      /** For the transcript; by default that of its power. */
      name: "name",
      /** Immunity to the first of them keeps the whole effect off. A file's `deafened` is dropped. */
      conditions: "conditions",
      modifiers: "modifiers",
      triggers: "triggers",
      /** When it runs out. */
      until: "deadline",
      /** In place of `until`: how many rounds it lasts. A minute is 10. */
      rounds: "positive",
      /** A grapple also ends when its source is incapacitated or out of reach, and `prone` when its bearer can stand. */
      endsOn: "endings",
      /** Its bearer may spend an action on a check to end it. At 0, that always works. */
      escapeDc: "amount",
      /** As `{ damage: 20, dc: 15 }`: it ends if its bearer deals its source that much in a turn, and the source fails the save. */
      release: "release",
      /** On how many creatures at once one source can keep it. */
      most: "count",
      /** How many `end` steps it takes to end it; 1 by default. */
      charges: "positive",
      /** It adds to an effect of the same name, in place of renewing it. */
      stacks: "flag",
      /** It is its source's one mark, and ends with its concentration. The source would rather attack its bearer. */
      marks: "flag",
      /**
       * It adds this many levels to its bearer's one effect of this name, whoever began that. Its `bonus`,
       * `armor` and `speed` bonuses count once for each level, and it ends at 0.
       */
      levels: "dice",
      /** The highest level. */
      limit: "positive",
      /** Its bearer dies on reaching `limit`. */
      fatal: "flag",
      /**
       * Each level takes 1 from this ability score, which lowers its saves and weapon attacks, and kills
       * at 0. On a sheet with no `scores`, the score is 10 plus twice its save, up to 20.
       */
      drains: "ability",
      /** Its levels stay from one fight of a day to the next, and go at a `short rest`, a `long rest` or `never`. */
      wearsOff: "wearingOff",
      /** That rest takes only one level. */
      slowly: "flag",
      /** Its bonuses and triggers count only within this many feet of its source, who must be conscious. */
      within: "amount",
      /** Its bearer takes the shape of this creature, until that drops to 0 hit points. */
      becomes: "name",
      /** What its bearer keeps in that shape; nothing by default. */
      keeps: "kept",
      /** The shape's hit points are temporary ones for its bearer, who loses them with the shape. */
      temporary: "flag",
      /** Its source is inside its bearer while it lasts, and can neither act nor be reached. */
      possesses: "flag",
      /** Its bearer, if it has a level, has no traits, and no powers but single attacks that cost nothing. */
      noFeatures: "flag",
      /** Its bearer hangs so many feet up and cannot move, and floats down when it ends. */
      lifts: "positive",
    },
    needsOneOf: ["conditions", "modifiers", "triggers", "becomes", "drains", "lifts", "name"],
  },
  /** Brings creatures in on its user's side. They act right after it, and go when this ends. */
  summon: {
    keys: {
      /** One of the sheet's `creatures`, or of those that ship. */
      creature: "name!",
      /** How many; 1 by default. */
      count: "dice",
      /** How far from its user they may appear, toward the enemy; 5 by default. */
      feet: "amount",
      /** They come after this many rounds, from where the side started. */
      after: "dice",
      /** Each takes the body of one enemy who is dead and of whom this is true. */
      from: "facts",
      /** The powers that they lack. */
      without: "names",
      /** How many of them it can have at once. */
      most: "count",
      /** As for an effect on each of them. */
      rounds: "positive",
      endsOn: "endings",
    },
  },
  /** The target, if it is Medium or larger, becomes two of one size smaller with half its hit points each. */
  split: {
    keys: {
      /** It needs this many hit points; 2 by default. */
      least: "positive",
    },
  },
  /** The target is out of the fight for good, and counts as beaten. */
  leave: { keys: {} },
  /**
   * Leaves the power's area in place, or around its user. The steps of its triggers go to whoever is in it.
   * If its user already has a zone of this name, that one moves.
   */
  zone: {
    keys: {
      name: "name",
      is: "zoneTraits",
      triggers: "triggers",
      /** With neither of these, it lasts the fight. It also ends with its power's `concentration`. */
      rounds: "positive",
      endsOn: "endings",
      /** How many `end` steps it takes to end it; 1 by default. */
      charges: "positive",
      /** An area `around` its user stays where it was laid. */
      stays: "flag",
      /** Whoever it comes to cover has entered it. One who enters is spared at the end of that turn. */
      sweeps: "flag",
    },
    needsOneOf: ["is", "triggers"],
  },
  /** Forces the target straight away from whoever acts, or toward them. */
  push: { keys: { feet: "amount!" } },
  pull: { keys: { feet: "amount!" } },
  /** The target goes at once to a place of its choice that is no further off. */
  teleport: { keys: { feet: "amount!" } },
  /** Whoever acts teleports no further than this, to beside the target. */
  appear: { keys: { feet: "amount!" } },
  /** Whoever acts flies straight up this far with the target, drawing no attack, and lets it fall. */
  hoist: { keys: { feet: "amount!" } },
  /** The target may move this far, or half its speed. With `safely`, it draws no opportunity attack. */
  move: { keys: { feet: "amount", safely: "flag" } },
  /** The target spends its reaction, if it has one, to run its speed away from its enemies. */
  flee: { keys: {} },
  /** Ends the effect or the zone whose trigger this is. */
  end: { keys: {} },
  /** The target loses its concentration. */
  distract: { keys: {} },
  /** Ends the target's effects that have one of these conditions or names, or are spells. */
  cure: {
    keys: {
      /** Conditions to end. */
      conditions: "conditions",
      /** Names of effects to end. */
      effects: "names",
      /** Ends the other side's spells of this level or lower on an ally, and any on an enemy. */
      spellsUpTo: "spellLevel",
    },
    needsOneOf: ["conditions", "effects", "spellsUpTo"],
  },
  /** Takes another of the creature's powers, none of them a routine, on the same target if it can. */
  use: {
    keys: {
      use: "names!",
      /** `bonus`, if it takes a bonus action. */
      cost: "useCost",
      /** It goes to another enemy, who is within 5 feet of the target and in range. */
      beside: "flag",
      /** In place of those 5 feet. */
      feet: "amount",
    },
  },
  /** Gives back some of one of the target's `pools`, or its `action`; 1 by default. */
  restore: { keys: { pool: "name!", amount: "positive" } },
  /** Adds to the roll or the damage at hand. */
  adjust: {
    keys: { dice: "dice!" },
    moments: [
      "would miss",
      "would be hit",
      "ally would be hit",
      "would fail a save",
      "ally would fail a save",
      "would be damaged",
    ],
  },
  /** What is about to happen does not. */
  avert: {
    keys: {
      /** On `would fall`, the hit points that it is left with; 1 by default. */
      leaves: "positive",
      /** On `enemy casts`, the caster keeps its slot. */
      refunds: "flag",
    },
    moments: [
      "would miss",
      "would be hit",
      "ally would be hit",
      "would fail a save",
      "ally would fail a save",
      "enemy casts",
      "attacked",
      "would be damaged",
      "would fall",
    ],
  },
  /** The d20 at hand is rolled again. On a `hit`, its first damage is, and the higher counts. */
  reroll: {
    keys: {
      /** Added to the new d20. */
      bonus: "bonus",
      /** The d20 is turned to this face, and not rolled. */
      face: "face",
      /** The new d20 has advantage. */
      hasAdvantage: "flag",
    },
    moments: ["would miss", "would be hit", "would fail a save", "ally would fail a save", "hit"],
  },
  /** The damage at hand is halved. */
  halve: { keys: {}, moments: ["would be damaged"] },
  /** Its bearer takes half the damage at hand, after resistance and rounded down, and another the rest. */
  share: {
    keys: {
      /** Whom its bearer has `held` in a grapple, or the `source` of the effect whose trigger this is. */
      with: "sharer!",
      /** The other's half is rounded down too. */
      evenly: "flag",
    },
    moments: ["would be damaged"],
  },
  /** The attack or the damage at hand goes to the target instead. With `swaps`, the two change places. */
  redirect: { keys: { swaps: "flag" }, moments: ["attacked", "would be damaged"] },
  /** The damage at hand heals instead. */
  absorb: { keys: {}, moments: ["would be damaged"] },
} as const;

/** The keys that a step of any type may have. */
export const EVERY_STEP = {
  /** It goes to whoever acts, in place of the target. */
  toSelf: "flag",
} as const;

/** The steps of some types. With `toSelf`, one goes to whoever acts in place of the target. */
export type StepOf<Type extends keyof typeof STEPS> = {
  [It in Type]: { type: It; toSelf?: boolean } & Fields<(typeof STEPS)[It]["keys"], PowerValues>;
}[Type];

/** One thing that happens to a target. */
export type Step = StepOf<keyof typeof STEPS>;
/** An attack roll. */
export type AttackStep = StepOf<"attack">;
/** A saving throw. */
export type SaveStep = StepOf<"save">;
/** Damage. */
export type DamageStep = StepOf<"damage">;
/** An effect on the target. */
export type EffectStep = StepOf<"effect">;
/** An end to effects. */
export type CureStep = StepOf<"cure">;

/** Each type of modifier, with its keys. */
export const MODIFIERS = {
  "advantage": { keys: { on: "roll!", if: "test" } },
  "disadvantage": { keys: { on: "roll!", if: "test" } },
  /** Plain dice added to the roll, such as `1d4` or `-2`. */
  "bonus": { keys: { on: "roll!", dice: "dice!", if: "test" } },
  /** The d20 of such a save or check counts as no less than `face`. */
  "floor": { keys: { on: "roll!", face: "face!", if: "test" } },
  /** Its attacks are critical from a natural `from`, or from any hit at 2; with more weapon dice. */
  "critical": {
    keys: { from: "criticalFrom", extraDice: "extraDice", if: "test" },
    needsOneOf: ["from", "extraDice"],
  },
  /** Of a blow's first dice, each that shows `rerolls` or less is rolled again once, and none counts under `least`. */
  "low dice": {
    keys: { rerolls: "positive", least: "positive", if: "test" },
    needsOneOf: ["rerolls", "least"],
  },
  /** Its armour class is `base` in place of its own, plus `bonus`, and at least `least`. */
  "armor": {
    keys: { bonus: "bonus", base: "amount", least: "amount" },
    needsOneOf: ["bonus", "base", "least"],
  },
  /** `to` is a list such as `["fire", "slashing from nonmagical weapons"]`. `immune` takes conditions too. */
  "resist": { keys: { to: "resistances!" } },
  "vulnerable": { keys: { to: "resistances!" } },
  "immune": { keys: { to: "immunities!" } },
  /** Others' spells of this level or lower do nothing to it. */
  "spell immunity": { keys: { level: "spellLevel!" } },
  /**
   * It regains `amount` as its turn starts, while `if` holds, unless it took damage of a type in `stoppedBy`.
   * With `fromZero`, it dies only if it starts its turn at 0 hit points and does not regenerate.
   */
  "regeneration": {
    keys: { amount: "positive!", stoppedBy: "stoppers", fromZero: "flag", if: "test" },
  },
  /** Feet are added to each of its speeds, which are then halved or doubled. `fly` gives it that speed. */
  "speed": {
    keys: { bonus: "bonus", halved: "flag", doubled: "flag", fly: "amount", hovers: "flag" },
    needsOneOf: ["bonus", "halved", "doubled", "fly"],
  },
  /** In an ambush, only a passive Perception of `dc` or more can notice it; with no `dc`, none can. */
  "disguise": { keys: { dc: "positive" } },
  /** It sheds bright light this far, and dim light as far again. */
  "light": { keys: { feet: "positive!" } },
  /** `on` is one of the switches in `power_terms.ts`. */
  "switch": { keys: { on: "switch!" } },
} as const;

/** A standing change to the rules for one creature. */
export type Modifier = {
  [It in keyof typeof MODIFIERS]:
    & { type: It }
    & Fields<(typeof MODIFIERS)[It]["keys"], PowerValues>;
}[keyof typeof MODIFIERS];

/** Whether its target comes to fight for the side of whoever has this step. */
export function takesControl(step: Step): boolean {
  return step.type === "effect" &&
    (step.modifiers ?? []).some((it) => it.type === "switch" && it.on === "controlled");
}

/** The keys under which a step has further steps. */
function branchKeysOf({ type }: Step): string[] {
  const keys: Record<string, string> = STEPS[type].keys;
  return Object.keys(keys).filter((key) => keys[key]!.startsWith("steps"));
}

export function branchesOf(step: Step): Step[] {
  return branchKeysOf(step).flatMap((key) =>
    (step as Record<string, unknown>)[key] as Step[] ?? []
  );
}

/** Every step of a sheet's powers and traits, with what their effects and zones go on to do. */
export function allStepsOf(
  { powers = [], traits = [] }: { powers?: readonly Power[]; traits?: readonly (Trait | string)[] },
): Step[] {
  const within = ({ steps }: Pick<Power, "steps">): Step[] =>
    flatSteps(steps).flatMap((step) =>
      step.type === "effect" || step.type === "zone"
        ? [step, ...(step.triggers ?? []).flatMap(within)]
        : step
    );
  const triggers = traits.flatMap((it) => typeof it === "string" ? [] : it.triggers ?? []);
  return [...powers, ...triggers].flatMap(within);
}

/** `steps` with every branch of theirs, but not what their effects go on to do. */
export function flatSteps(steps: readonly Step[] = []): Step[] {
  return steps.flatMap((step) => [step, ...flatSteps(branchesOf(step))]);
}

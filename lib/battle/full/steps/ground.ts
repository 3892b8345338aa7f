/** The steps that move someone, or lay a zone. */
import { counted } from "../../../core/text.ts";
import { ABSENT } from "../../ground/crowd.ts";
import { squaresIn } from "../../ground/ground.ts";
import { areaAt } from "../../ground/shapes.ts";
import { DARK, FOGGY, HARMFUL, SILENT, SLOWS, SOLID } from "../../ground/terrain.ts";
import { outline } from "../../sheet/describe/outline.ts";
import { inBrackets } from "../../sheet/describe/tests.ts";
import type { StepOf } from "../../sheet/power.ts";
import type { Moment, ZoneTrait } from "../../sheet/power_terms.ts";
import {
  fallDiceOf,
  force,
  hoist,
  placeBeside,
  squaresBetween,
  teleport,
} from "../mechanics/displacement.ts";
import { addEffect } from "../mechanics/effects.ts";
import { canReact, spend } from "../mechanics/pools.ts";
import { findEffect } from "../mechanics/records.ts";
import { layZone, sweep, sweptBy } from "../mechanics/zones.ts";
import { ON, SEES_IN_DARKNESS } from "../state/bits.ts";
import { DID_DISENGAGE, REACTIONS, STRIDES_A_TURN } from "../state/layout.ts";
import type { BattleTeam, Creature, Fight, Statistics } from "../state/model.ts";
import { addDamage, addHarm, scaled } from "../tactics/harm.ts";
import { fightsBlind } from "../tactics/likelihood.ts";
import { ALLY_IS_AFFLICTED, HORIZON, IS_PRESSED } from "../tactics/plan.ts";
import { runAway, teleportTarget, useSpareMovement } from "../tactics/position.ts";
import { teamOf } from "../tactics/stakes.ts";
import { describeEndings } from "./effects.ts";
import type { Compiled, Scope, StepTypes } from "./step.ts";

const TRAITS: Record<ZoneTrait, number> = {
  difficult: SLOWS,
  obscured: FOGGY,
  dark: DARK,
  silent: SILENT,
  solid: SOLID,
};
/** How often a zone that stays put is likely to act on one whom it first catches, who then leaves it. */
const TIMES: Partial<Record<Moment, number>> = {
  "starts turn in zone": 1.1,
  "moves in zone": 2.5,
  "ends turn in zone": 0.2,
  "enters zone": 0.2,
};
/** One that follows its maker acts this much more often. */
const FOLLOWING = 1.7;
/** The share of a round's damage that one loses who is caught in such a zone. */
const SLOWED = 0.15, SILENCED = 0.3, UNSEEING = 0.5;
/** The share of a side's damage that its opportunity attacks do to one who runs from the front. */
const DRAWN_BLOWS = 0.1;

export const GROUND: StepTypes<
  "push" | "pull" | "teleport" | "appear" | "hoist" | "move" | "flee" | "zone"
> = {
  push: {
    compile: ({ feet }) => ({
      run: (fight, { actor, target }) => force(fight, target, actor, squaresIn(feet)),
      appraise({ fight, worth, actor, target }, branch): void {
        // It is no part of the damage by which its user is sized up.
        if (!fight.isAppraised) return;
        const lost = lostToPush(target, squaresIn(feet)) * teamOf(fight, actor).leverage;
        addHarm(worth, branch, lost);
      },
    }),
    describe: ({ feet }) => `is pushed ${feet} feet`,
  },
  pull: {
    compile: ({ feet }) => ({
      run: (fight, { actor, target }) => force(fight, target, actor, -squaresIn(feet)),
      // It brings one who is out of reach to where the rest of its user's attacks can be made.
      appraise: ({ worth, actor }, branch) => addHarm(worth, branch, 0.1 + 0.1 * actor.inMelee),
    }),
    describe: ({ feet }) => `is pulled ${feet} feet`,
  },
  teleport: {
    compile: ({ feet }) => ({
      run(fight, { target }): void {
        fight.reconsider();
        const place = target.presence === ABSENT
          ? null
          : teleportTarget(fight, target, squaresIn(feet));
        if (place !== null) teleport(fight, target, place);
      },
      appraise({ worth }): void {
        worth.movement = "teleport";
      },
    }),
    describe: ({ feet }) => `teleports up to ${feet} feet`,
    concerns: IS_PRESSED | ALLY_IS_AFFLICTED,
  },
  appear: {
    compile: ({ feet }) => ({
      run(fight, { actor, target }): void {
        if (actor.presence === ABSENT || target.presence === ABSENT) return;
        if (fight.field.isWithin(actor, target, 1)) return;
        const place = placeBeside(fight, actor, target, squaresIn(feet), 1);
        if (place !== null && squaresBetween(place, actor) > 0) teleport(fight, actor, place);
      },
    }),
    describe: ({ feet }) => `its user teleports up to ${feet} feet to beside it`,
  },
  hoist: {
    compile: ({ feet }) => ({
      run: (fight, { actor, target }) => hoist(fight, actor, target, squaresIn(feet)),
      appraise(appraisal, branch): void {
        const { fight: { field }, actor, target } = appraisal;
        const dice = fallDiceOf(Math.min(squaresIn(feet), field.headroom - actor.physique.squares));
        if (dice <= 0 || target.physique.flySpeed > 0) return;
        addDamage(appraisal, branch, `${dice}d6 bludgeoning`);
      },
    }),
    describe: ({ feet }) => `is carried up to ${feet} feet up, and dropped`,
  },
  move: {
    compile: ({ feet, safely }) => ({
      run: (fight, { target }) =>
        moveExtra(fight, target, useSpareMovement, {
          strides: feet === undefined ? 1 : 0,
          moved: -squaresIn(feet ?? 0),
        }, safely),
      appraise({ worth }): void {
        worth.movement = "move";
      },
    }),
    describe({ feet, safely }): string {
      const far = feet === undefined ? "half its speed" : `${feet} feet`;
      return `moves up to ${far}${safely ? ", drawing no attacks" : ""}`;
    },
  },
  flee: {
    compile: () => ({
      run(fight, { target }): void {
        if (target.presence === ABSENT || !canReact(fight, target)) return;
        spend(fight, target, REACTIONS);
        moveExtra(fight, target, runAway, { strides: STRIDES_A_TURN, moved: 0 });
      },
      appraise({ fight, worth, actor, target }, branch): void {
        if (fight.isAppraised) {
          addHarm(
            worth,
            branch,
            DRAWN_BLOWS * teamOf(fight, actor).damage * Number(!target.keepsBack),
          );
        }
      },
    }),
    describe: () => "spends its reaction to run away",
  },
  zone: {
    compile: compileZone,
    describe: ({ name = "a zone", is = [], rounds, endsOn = [], triggers, sweeps }, { rules }) => [
      outline(
        `${name}${inBrackets([...is, sweeps && "entered by whoever it comes to cover"])} stays${
          rounds ? ` for ${counted(rounds, "round")}` : ""
        }${describeEndings(endsOn)}`,
        rules({ triggers }),
      ),
    ],
    concerns: HORIZON,
  },
};

/** A move by `go` that takes nothing of the mover's own movement. */
function moveExtra(
  fight: Fight,
  mover: Creature,
  go: (fight: Fight, mover: Creature) => void,
  allowance: Pick<Creature, "strides" | "moved">,
  safely = false,
): void {
  const { strides, moved } = mover;
  const { did, isMoving } = fight;
  // All moves share one `Path`, so none may start in the middle of another.
  if (fight.isTravelling) return;
  Object.assign(mover, allowance);
  fight.did = safely ? DID_DISENGAGE : 0;
  fight.isMoving = false;
  fight.reconsider();
  go(fight, mover);
  Object.assign(mover, { strides, moved });
  Object.assign(fight, { did, isMoving });
}

/** One who cannot walk back in a turn loses its melee attacks, and any other a little of its freedom. */
function lostToPush({ physique, inMelee, atRange, reach }: Statistics, squares: number): number {
  const move = Math.max(physique.speed, physique.flySpeed) + reach - 1;
  return Math.max(0, inMelee - atRange) * (squares > move ? 1 : SLOWED * squares / move || 0);
}

function compileZone(
  { name, is = [], triggers = [], rounds, endsOn, charges, stays, sweeps = false }: StepOf<"zone">,
  scope: Scope,
): Compiled {
  const { size, width, spares } = scope.aim;
  const isLeftBehind = stays && scope.aim.shape === "around";
  const shape = isLeftBehind ? "sphere" : scope.aim.shape;
  const traits = is.reduce(
    (all, it) => all | TRAITS[it],
    triggers.length > 0 || is.includes("silent") ? HARMFUL : 0,
  );
  const traitsForFriends = spares === Infinity ? traits & (FOGGY | DARK | SOLID) : traits;
  const rule = scope.effect({ type: "effect", name, triggers, rounds, endsOn, charges }, scope, {
    shape: shape!,
    width,
    size,
    traits,
    traitsForFriends,
    sweeps,
  });
  return {
    run(fight, { actor, area, isFirstTarget }): void {
      if (!isFirstTarget || area === null) return;
      if (!findEffect(fight, actor, rule.nameId, actor)) addEffect(fight, rule, actor, actor);
      const record = findEffect(fight, actor, rule.nameId, actor);
      if (record === 0) return;
      const { x, y, z, squares } = actor;
      const middle = squares >> 1;
      const laid = isLeftBehind ? areaAt("sphere", size, x + middle, y + middle, z, false) : area;
      const swept = sweptBy(fight, actor);
      layZone(fight, record, rule, laid);
      sweep(fight, actor, swept);
    },
    appraise(appraisal, branch): void {
      const { fight, actor, target, worth } = appraisal;
      worth.zone = rule;
      for (const on of new Set(triggers.map((it) => it.on))) {
        const { activity, pool } = rule.features.triggers[ON[on]]![0]!;
        const times = Math.min(TIMES[on]!, pool?.size ?? Infinity);
        const atOnce = Number(sweeps && on === "enters zone");
        activity.appraise(
          appraisal,
          scaled(branch, atOnce + (shape === "around" ? FOLLOWING * times : times)),
        );
      }
      if (traitsForFriends & HARMFUL && fight.isAppraised) {
        const cost = branch.chances[1]! * obstructionTo(teamOf(fight, actor));
        worth.own.forEach((_, horizon) => worth.own[horizon]! -= cost);
      }
      const lost = target.threat * shareLost(traits, actor, target) *
        (target.sheet.side === actor.sheet.side ? -1 : teamOf(fight, actor).leverage);
      if (lost === 0) return;
      worth.effect ??= rule;
      worth.lasting.forEach((_, horizon) => worth.lasting[horizon]! += lost);
    },
  };
}

/** Its maker's side keeps out of a harmful zone too, and so away from whoever is in it. */
function obstructionTo({ members, weights }: BattleTeam): number {
  return weights.obstruction *
    members.reduce((sum, { own }) => sum + (own.keepsBack ? 0 : own.inMelee), 0);
}

/** Fog and darkness hinder both sides alike, unless their maker sees through them. */
function shareLost(traits: number, maker: Statistics, victim: Statistics): number {
  const seesThrough = (it: Statistics): boolean =>
    fightsBlind(it) ||
    (!(traits & FOGGY) &&
      (it.physique.truesight > 0 || (it.features.switches & SEES_IN_DARKNESS) !== 0));
  const casts = victim.powers.some(({ origin }) => origin.spell >= 0);
  return (traits & SLOWS && !victim.keepsBack && victim.physique.flySpeed === 0 ? SLOWED : 0) +
    (traits & SILENT && casts ? SILENCED : 0) +
    (traits & (FOGGY | DARK) && seesThrough(maker) && !seesThrough(victim) ? UNSEEING : 0);
}

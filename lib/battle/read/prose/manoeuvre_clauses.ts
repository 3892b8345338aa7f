/** Actions that take more than an attack or a save to say. */
import { cure, ifThen } from "../../content/phrases.ts";
import type { Step } from "../../sheet/power.ts";
import type { Size } from "../../sheet/terms.ts";
import { type Clause, misread } from "./draft.ts";
import { diceOf } from "./wording.ts";

export const MANOEUVRE_CLAUSES: readonly Clause[] = [
  [
    "^ME makes 1d4 ([a-z ]+?) attacks$",
    (draft, words) => {
      const { name, steps: [attack] = [] } = draft.powerNamed(words);
      if (attack?.type !== "attack") misread();
      const use: Step = { type: "use", use: [name] };
      if (!attack.range) draft.aim({ feet: attack.reach ?? 5 });
      // One coin flip adds one attack and another adds two, so 1 to 4 are equally likely.
      draft.add(use);
      for (const then of [[use], [use, use]]) draft.add(ifThen({ chance: 50 }, then));
    },
  ],
  [
    "one ({SIZE}) or smaller object held or creature grappled by ME is thrown up to (\\d+) feet in a random direction and knocked prone",
    (draft, size, feet) => {
      draft.aim({ feet: Number(feet), if: { sizeAtMost: size as Size, target: ["held by me"] } });
      draft.add(cure("grappled"));
      draft.add({ type: "push", feet: Number(feet) });
      draft.add({ type: "effect", conditions: ["prone"] });
    },
  ],
  [
    "if a thrown target strikes (?:a solid surface|an object, such as a wall or floor), the target takes ({DICE}) ({TYPE}) damage for every 10 feet it was thrown",
    (draft, dice, type) => {
      const [, count = misread(), die] = /^(\d+)(d\d+)$/.exec(diceOf(dice)) ?? [];
      const steps = (draft.save?.fail ?? draft.steps) as Step[];
      const push = steps.find((it) => it.type === "push") ?? misread();
      const tens = Math.floor(push.feet / 10) || misread();
      const harm: Step = { type: "damage", dice: `${Number(count) * tens}${die} ${type}` };
      if (!draft.save) return steps.unshift(harm);
      // A flyer strikes no floor, and a success is spared this as it is the throw.
      steps[steps.indexOf(push)] = ifThen({ target: ["aloft"] }, [push], [push, harm]);
    },
  ],

  // A weapon that fights on by itself, and is out of its owner's hands meanwhile.
  [
    "ME releases its ([a-z ]+?) to hover magically in an unoccupied space within {FEET} of it",
    (draft, words) => {
      const { name } = draft.power;
      const weapon = draft.powerNamed(words);
      if (weapon.if) misread();
      draft.others.push({
        name: `${name}'s strike`,
        cost: "bonus",
        // With this, it makes no opportunity attack.
        refill: "round",
        if: { selfEffect: name, not: { self: ["blinded"] } },
        steps: weapon.steps,
      });
      draft.power.if = { not: { selfEffect: name } };
      weapon.if = draft.power.if;
      draft.aim({ who: "self" });
      draft.opened().name = name;
    },
  ],
  [
    "if ME can see the \\w+, ME can mentally command it as a bonus action to fly up to (\\d+) feet and either make one attack against a target or return to ME's hands",
    ({ others: [strike = misread()] }, feet) =>
      strike.steps = strike.steps!.map((it) =>
        it.type === "attack" ? { ...it, reach: Number(feet) } : it
      ),
  ],
  [
    "if the hovering \\w+ is targeted by any effect, ME is considered to be holding it|the hovering \\w+ falls if ME dies",
    (draft) => draft.others[0] ?? misread(),
  ],
];

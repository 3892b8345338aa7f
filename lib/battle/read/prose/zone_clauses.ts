/** Clouds, darkness and ground that stay, and what light does to a monster. */
import { disadvantage, halfOnSave, switched } from "../../content/phrases.ts";
import type { Step, StepOf, Test } from "../../sheet/power.ts";
import type { Roll } from "../../sheet/power_terms.ts";
import { NO_FRIENDS } from "./aim_clauses.ts";
import { type Clause, type Draft, misread } from "./draft.ts";
import { abilityOf, damageStep } from "./wording.ts";

const IN_SUNLIGHT: Test = { self: ["in sunlight"] };
const IN_BRIGHT_LIGHT: Test = { not: { self: ["in shadow"] } };
const ROLLS = "(?:attack rolls|ability checks|saves|d20 tests)";
const ROLL_WORDS: readonly [Roll, RegExp][] = [
  ["attack", /attack|d20/],
  ["check", /check|d20/],
  ["save", /save|d20/],
];

export function lastZone({ steps }: Draft): StepOf<"zone"> {
  return steps.findLast((step) => step.type === "zone") ?? misread();
}

/** Difficult ground that goes with the monster. It is laid on its own side, which is always there. */
function mire(draft: Draft, feet: string): void {
  draft.triggers.push({
    on: "fight start",
    target: { who: "ally", shape: "around", feet: Number(feet), ...NO_FRIENDS },
    steps: [{ type: "zone", is: ["difficult"] }],
  });
}

export const ZONE_CLAUSES: readonly Clause[] = [
  ["the ground in an? (\\d+)-foot emanation originating from ME is difficult terrain", mire],
  [
    "the ground in an? (\\d+)-foot radius around ME is {WORDS}difficult terrain",
    (draft, feet) => {
      mire(draft, feet);
      draft.when({ on: "enemy's turn start", feet: Number(feet) });
    },
  ],
  [
    "(?:any|each) creature that starts its turn in that area",
    (draft) => {
      if (draft.triggers.length > 0) return;
      if (draft.power.target?.shape !== "around") misread();
      // The cloud stays where it is let out.
      draft.aim({ shape: "sphere", range: 5 });
      const steps: Step[] = [];
      draft.add({ type: "zone", triggers: [{ on: "starts turn in zone", steps }], rounds: 10 });
      draft.stayIn(steps);
    },
  ],

  [
    "an? (\\d+)-foot radius of magical darkness extends out from ME, moves with it, and spreads around corners",
    "magical darkness fills an? (\\d+)-foot emanation originating from ME",
    (draft, feet) => {
      draft.aim({ shape: "around", feet: Number(feet) });
      draft.add({ type: "zone", is: ["dark"] });
    },
  ],
  [
    "(?:the darkness lasts as long as|this effect lasts while) ME maintains concentration{REST}",
    (draft) => draft.power.concentration = true,
  ],
  [
    "darkvision can't penetrate this (?:darkness|area){REST}|if any of the darkness overlaps{REST}",
    lastZone,
  ],

  // A cloud that only its maker sees through. Each turn that ends in it does harm.
  [
    "while underwater, ME expels an? {WORDS} cloud in an? (\\d+)-foot radius",
    (draft, feet) => draft.aim({ shape: "around", feet: Number(feet) }),
  ],
  [
    "that area is heavily obscured to creatures other than ME",
    (draft) => {
      if (!draft.power.target?.shape) misread();
      draft.add({ type: "zone", is: ["obscured"] });
      draft.impose(switched("sees unseen"));
      Object.assign(draft.opened(), { name: `Sight in ${draft.power.name}`, toSelf: true });
    },
  ],
  [
    "each creature other than ME that ends its turn there must succeed on a dc (\\d+) ({ABILITY}) save, taking ({DAMAGE}) on a failed save, or half as much damage on a successful one",
    (draft, dc, ability, words) => {
      const save = halfOnSave(abilityOf(ability), Number(dc), damageStep(words));
      lastZone(draft).triggers = [{ on: "ends turn in zone", steps: [save] }];
    },
  ],
  [
    "a strong current disperses the cloud, which otherwise disappears at the end of ME's next turn",
    (draft) => {
      lastZone(draft).rounds = 1;
      draft.lastEffect().rounds = 1;
    },
  ],

  [
    `while in (sunlight|bright light), {I} has disadvantage on (${ROLLS}(?:,? (?:and )?${ROLLS})*)` +
    "(,? (?:as well as on|and) wisdom \\(perception\\) checks that rely on sight)?",
    ({ modifiers }, light, words, perception) => {
      const test = light === "sunlight" ? IN_SUNLIGHT : IN_BRIGHT_LIGHT;
      for (const [roll, word] of ROLL_WORDS) {
        if (word.test(words)) modifiers.push(disadvantage(roll, test));
      }
      if (perception) modifiers.push(disadvantage("perception", test));
    },
  ],
  [
    "ME takes ({DAMAGE}) (?:when|if) it starts its turn in sunlight",
    ({ triggers }, words) =>
      triggers.push({ on: "turn start", if: IN_SUNLIGHT, steps: [damageStep(words)] }),
  ],
];

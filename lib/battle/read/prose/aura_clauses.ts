/** Auras, gazes, harm on touch and death bursts. */
import {
  advantage,
  disadvantage,
  ifThen,
  NOT_INCAPACITATED,
  switched,
} from "../../content/phrases.ts";
import type { Step, Test } from "../../sheet/power.ts";
import type { Switch } from "../../sheet/power_terms.ts";
import { NO_FRIENDS, NOT_BLINDED, testOf } from "./aim_clauses.ts";
import { both, type Clause, type Draft, misread } from "./draft.ts";
import { addSave } from "./harm_clauses.ts";

export const EYES_MEET: Test = { target: ["seen by me"], ...NOT_BLINDED };
/** How far off an ally may be at the start of a round, and still come into an aura during it. */
const A_DASH = 60;

function aura(draft: Draft, feet: string, who = "", mustSee = ""): void {
  const test = mustSee ? both(testOf(who), NOT_BLINDED) : testOf(who);
  draft.when({ on: "enemy's turn start", feet: Number(feet), ...test && { if: test } });
}

function whileAble(draft: Draft): void {
  const trigger = draft.triggers.at(-1) ?? misread();
  trigger.if = both(trigger.if, NOT_INCAPACITATED);
}

/** Everyone in range who is not surprised looks away from a gaze, and so cannot see its owner. */
function avertEyes(draft: Draft): void {
  const gaze = draft.triggers.find(({ on }) => on === "enemy's turn start");
  if (!gaze) {
    draft.gap ??= "minor";
    return;
  }
  // Looking away costs the same disadvantage as a fright, and costs it for certain.
  if (draft.effect?.conditions?.join() === "frightened") return;
  gaze.if = both(gaze.if, { target: ["surprised"] });
  draft.modifiers.push(
    disadvantage("attacked", { withinFeet: gaze.feet, ...NOT_INCAPACITATED }),
    // Eyes are averted as a turn starts.
    advantage("attack", { withinFeet: gaze.feet, not: { target: ["surprised", "yet to act"] } }),
  );
}

/** For the turn that is starting, on which it does not move. */
function muddled(name: string, ...switches: Switch[]): Step {
  const modifiers = [...switches, "immobile" as const].map(switched);
  return { type: "effect", name, modifiers, until: "end of this turn" };
}

/** The 2024 wording gives the save first, and then says when it is made. */
function saveOn(draft: Draft, open: () => void): void {
  const save = draft.into.at(-1) === draft.lastSave() ? draft.into.pop()! : misread();
  open();
  draft.add(save);
}

export const AURA_CLAUSES: readonly Clause[] = [
  [
    "a creature that touches ME or (?:that )?hits it with a melee attack while within (\\d+) feet of it|a creature that hits ME with a melee attack roll",
    (draft, feet) =>
      draft.when({ on: "was hit", if: { it: ["melee"] }, ...feet && { feet: Number(feet) } }),
  ],
  [
    "(?<!dc \\d+, )(?:any|each) (creature|{KIND})(?: hostile to ME)? that starts its turn within (\\d+) feet of ME( and can see ME's true form)?",
    (draft, who, feet, mustSee) => aura(draft, feet, who, mustSee),
  ],
  [
    "(?<=dc \\d+, )any (creature|enemy|{KIND}(?: or {KIND})?) that starts its turn " +
    "(?:in an? (\\d+)-foot emanation originating from ME|within (\\d+) feet of ME|in the aura)" +
    "(?:( and can see ME's true form)| while it is \\w+ing)?$",
    (draft, who, one, other, mustSee) => {
      // An earlier sentence may have given its size, or said that its owner must be able to act.
      const feet = one ?? other ?? draft.power.target?.feet ?? misread();
      saveOn(draft, () => aura(draft, String(feet), who, mustSee));
      if (draft.power.if) whileAble(draft);
    },
  ],
  [
    "ME (?:emanates an aura in an? (\\d+)-foot emanation|babbles incoherently) while it doesn't have the incapacitated condition",
    (draft, feet) => {
      if (feet) draft.aim({ feet: Number(feet) });
      draft.power.if = NOT_INCAPACITATED;
    },
  ],
  [
    "while in an? (\\d+)-foot emanation originating from ME, ME and its allies have advantage on attack rolls and saves, provided ME doesn't have the incapacitated condition",
    ({ triggers }, feet) => {
      const target = { who: "ally", shape: "around", feet: Number(feet) + A_DASH } as const;
      const steps: Step[] = [{
        type: "effect",
        modifiers: [advantage("attack"), advantage("save")],
        within: Number(feet),
        until: "start of my turn",
        endsOn: ["source incapacitated"],
      }];
      triggers.push({ on: "fight start", target, steps }, { on: "turn start", target, steps });
    },
  ],
  [
    "(?:if|when) a creature (?:that can see ME's eyes |ME can see )?starts its turn within (\\d+) feet of ME(?: and the two of them can see each other)?",
    (draft, feet) => draft.when({ on: "enemy's turn start", feet: Number(feet), if: EYES_MEET }),
  ],
  [
    "(?:a creature that isn't surprised|unless surprised, a creature) can avert its eyes{REST}",
    "unless the target is surprised or the revelation of ME's true form is sudden, the target can avert its eyes and avoid making the initial save",
    avertEyes,
  ],
  [
    "if (?:it|the creature) (?:does so, it can't see|looks at) ME{REST}",
    "ME babbles incoherently while it can see any creature and isn't incapacitated",
    "(?:on a \\d (?:to|or) \\d,|(?:- )?\\d-\\d:) {T} (?:does nothing|takes no action or bonus action{REST})",
    "until the start of its next turn, a creature that averts its eyes has disadvantage on attack rolls against ME",
    "it lasts for 1 minute or until a strong wind disperses it",
    () => {},
  ],
  [
    "each creature that starts its turn within (\\d+) feet of ME and can hear ME",
    (draft, feet) => {
      aura(draft, feet);
      whileAble(draft);
    },
  ],
  [
    "rolls (?:a |1)d8 to determine what it does during (?:its turn|the current turn:)",
    (draft) => draft.add(muddled("a lost turn", "loses turn")),
  ],
  [
    "(?:on a 7 or 8,|(?:- )?7-8:) {T} makes a melee attack against a randomly determined creature{REST}",
    (draft) => {
      const lost = draft.into.at(-1)?.type === "effect" ? draft.into.pop()! : misread();
      draft.add(ifThen({ chance: 25 }, [muddled("a blind rage", "berserk", "one attack")], [lost]));
    },
  ],
  [
    "(?:any time|if) ME is targeted by a magic missile spell(, a line spell,)? or a spell that requires a ranged attack roll, roll (?:a |1)d6",
    (draft, lines) => {
      const power = ["Magic Missile", ...lines ? ["Lightning Bolt"] : []];
      draft.averts("attacked", { all: [{ it: ["spell"] }, { it: ["ranged"] }] });
      draft.averts("would be damaged", { power });
    },
  ],
  ["on a 1(?: to |-)5, ME is unaffected", ({ triggers }) => triggers[0] ?? misread()],
  ["ME can force {T} to make a dc (\\d+) ({ABILITY}) save", addSave],
  [
    "(?:unless ME is|if ME isn't) incapacitated(?: and can see the creature)?|unless ME has the incapacitated condition",
    whileAble,
  ],
  [
    "at the (start|end) of each of {MY} turns, each creature( of ME's choice)? (?:within|in an?) (\\d+)(?: feet of it|-foot emanation originating from ME)",
    (draft, edge, chooses, feet) =>
      draft.when({
        on: edge === "start" ? "turn start" : "turn end",
        target: { shape: "around", feet: Number(feet), ...chooses && NO_FRIENDS },
      }),
  ],
  [
    "when ME dies, it explodes(?: in a (?:burst|cloud) of {WORDS}$)?|ME explodes when it dies",
    (draft) => draft.when({ on: "death" }),
  ],
  [
    "the first time it enters a creature's space on a turn",
    (draft) => draft.when({ on: "turn end", target: { feet: 5 } }),
  ],
];

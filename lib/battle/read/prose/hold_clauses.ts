/** Grapples, webs and swallowing. */
import { average } from "../../../dice/arithmetic.ts";
import { parseDice } from "../../../dice/notation.ts";
import type { Step, Test } from "../../sheet/power.ts";
import type { Size } from "../../sheet/terms.ts";
import { type Clause, type Draft, extend, misread, switched } from "./draft.ts";
import { addConditions, eachTurn, endsOn } from "./effect_clauses.ts";
import { damageOf, diceOf, numberOf } from "./wording.ts";

const HELD: Test = { target: ["held by me"] };

function most(draft: Draft, count = "one"): void {
  draft.latest().most = numberOf(count);
}

function onlyTheHeld(draft: Draft): void {
  most(draft);
  draft.aim({ if: { any: [{ not: { self: ["holding"] } }, HELD] } });
}

function holdsOn(draft: Draft): void {
  draft.effect = draft.hold ?? draft.effect;
  onlyTheHeld(draft);
  const test = { ...HELD, power: [draft.power.name] };
  draft.modifiers.push({ type: "advantage", on: "attack", if: test });
}

function escapes(draft: Draft, dc: string): void {
  draft.latest().escapeDc = Number(dc);
}

function swallow(draft: Draft): void {
  draft.open = undefined;
  draft.opened().name = "Swallowed";
  draft.impose(switched("swallowed"));
  endsOn(draft, "source's fall");
}

function isSwallowing(draft: Draft): unknown {
  return draft.latest().name === "Swallowed" || misread();
}

export const HOLD_CLAUSES: readonly Clause[] = [
  ["\\(escape dc (\\d+)\\)", escapes],
  ["from one of ({N}) \\w+", most],
  ["if ME isn't already (?:constricting|grappling) a creature", (draft) => most(draft)],
  [
    "if it is an? ({SIZE}) or smaller creature and ME doesn't have ({N}) other creatures grappled",
    (draft, size, count) => {
      most(draft, count);
      const then = [draft.into.pop() ?? misread()];
      draft.add({ type: "if", if: { sizeAtMost: size as Size }, then });
    },
  ],
  ["ME has ({N}) \\w+, each of which can grapple (?:only )?one target", most],
  ["ME can have only (one) (?:creature|target) (?:swallowed|engulfed) at a time", most],
  [
    "ME can grapple one large creature or up to ({N}) medium or smaller creatures at one time",
    most,
  ],
  [
    "ME can't (?:\\w+|use its \\w+ on|use this attack on) another target|ME can't make \\w+ attacks against other targets",
    onlyTheHeld,
  ],
  [
    "ME can \\w+ only the grappled creature and has advantage on attack rolls to do so",
    holdsOn,
  ],
  [
    "ME can automatically hit the target with its \\w+",
    ({ triggers, power }) =>
      triggers.push({
        on: "would miss",
        if: { ...HELD, power: [power.name] },
        steps: [{ type: "avert" }],
      }),
  ],
  [
    "an? ({SIZE}) or smaller creature adhered to ME is also grappled by it",
    (draft, size) => {
      draft.when({ on: "hit", if: { it: ["melee"], sizeAtMost: size as Size } });
      addConditions(draft, "grappled");
    },
  ],
  [
    "ability checks made to escape this grapple have disadvantage",
    (draft) => extend(draft.latest(), "modifiers", { type: "disadvantage", on: "check" }),
  ],
  [
    "as an action, {T} can make a dc (\\d+) strength check, (?:bursting|escaping from) the webbing on a success",
    escapes,
  ],
  [
    "a creature within 5 feet of ME can pull a creature or object out of it by taking an action to make a dc (\\d+) strength(?: check)? and succeeding",
    escapes,
  ],

  [
    "while attached, ME doesn't attack",
    (draft) => draft.power.if = { not: { self: ["holding"] } },
  ],
  [
    "instead, at the start of each of ME's turns, the target loses ({DICE}) hit points due to blood loss",
    (draft, dice) => {
      draft.open = draft.hold ?? misread();
      eachTurn(draft, "start", "ME's", { type: "damage", dice: diceOf(dice) });
    },
  ],
  [
    "it does so after it drains (\\d+) hit points of blood from the target or the target dies",
    (draft, total) => {
      const [trigger = misread()] = draft.hold?.triggers ?? [];
      const [drain] = trigger.steps;
      if (drain?.type !== "damage") misread();
      draft.hold!.charges = Math.ceil(Number(total) / Math.max(1, average(parseDice(drain.dice))));
      trigger.steps = [drain, { type: "end" }];
    },
  ],
  [
    "a creature, including the target, can use its action to detach ME",
    (draft) => (draft.hold ?? misread()).escapeDc = 0,
  ],
  [
    "instead of dealing damage, ME can grapple the target \\(escape dc (\\d+)\\)",
    ({ attack = misread(), power, others }, dc) => {
      const hit: Step[] = [{ type: "effect", conditions: ["grappled"], escapeDc: Number(dc) }];
      others.push({ ...power, steps: [{ ...attack, hit }] });
    },
  ],
  [
    "ME can have up to ({N}) (\\w+) at a time",
    (draft, count, name) => {
      const [attack] = draft.context.powersNamed(name)[0]?.steps ?? [];
      const hit = attack?.type === "attack" ? attack.hit : [];
      (hit.find((step) => step.type === "effect") ?? misread()).most = numberOf(count);
    },
  ],
  [
    "at the start of each of its turns, ME deals ({DAMAGE}) to any creature grappling it",
    (draft, words) => {
      const target = { feet: 5, if: { target: ["holding" as const] } };
      draft.when({ on: "turn start", if: { self: ["grappled"] }, target });
      draft.add({ type: "damage", dice: damageOf(words) });
    },
  ],

  ["(?:is|be) (?:also )?(?:swallowed|engulfed)(?: by ME)?", swallow],
  [
    "an engulfed creature can try to escape by taking an action to make a dc (\\d+) strength check",
    escapes,
  ],
  ["on a success, the creature escapes{REST}", (draft) => draft.latest().escapeDc ?? misread()],
  ["ME can't use the same \\w+ on another target", (draft) => draft.latest()],
  [
    "(?:ME attaches to (?:it|the target))",
    (draft) => {
      draft.hold = draft.opened();
      addConditions(draft, "grappled");
    },
  ],
  [
    "while attached(?: to the target)?, ME can (?:make this attack only against the target and|attack no other creature except the target but) has advantage on (?:the|its) attack rolls?",
    holdsOn,
  ],
  [
    "if (?:the target is ({SIZE}) or smaller and )?ME has advantage (?:against the target|on the attack roll), {I} attaches (?:to|by engulfing) the target's head",
    (draft, size) => {
      draft.onlyIf({ it: ["advantage"], ...size && { sizeAtMost: size as Size } });
      draft.opened().name = "Hooded";
    },
  ],
  [
    "while ME is attached(?: in this way)?",
    (draft) => {
      // It goes with the hold, which an effect cannot follow, so each hit renews it.
      draft.latest().until = "end of my turn";
      endsOn(draft, "source incapacitated");
      draft.gap = "minor";
    },
  ],
  [
    "a creature(?:, including the target,)? can (?:take its action to )?detach ME by (?:succeeding on|making) a (?:successful )?dc (\\d+) strength check(?: as an action)?",
    (draft, dc) => (draft.hold ?? misread()).escapeDc = Number(dc),
  ],
  [
    "the grapple ends|has total cover against attacks and other effects outside ME",
    isSwallowing,
  ],
  [
    "if ME takes (\\d+) damage or more on a single turn from (?:the swallowed creature|a creature inside it), " +
    "ME must succeed on a dc (\\d+) constitution save at the end of that turn or regurgitate{REST}",
    (draft, damage, dc) => draft.latest().release = { damage: Number(damage), dc: Number(dc) },
  ],
  ["if ME dies, a swallowed creature is no longer restrained by it{REST}", isSwallowing],
];

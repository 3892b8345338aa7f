/** Conditions and other lasting effects, and what ends them. */
import type { EffectStep, SaveStep, Step } from "../../sheet/power.ts";
import {
  CONDITIONS,
  CREATURE_KINDS,
  type Deadline,
  type Ending,
  type Moment,
} from "../../sheet/terms.ts";
import { type Clause, type Draft, extend, misread, switched } from "./draft.ts";
import { abilityOf, damageOf, diceOf, numberOf, wordsIn } from "./wording.ts";

export function addConditions(draft: Draft, words: string): void {
  const all = wordsIn(words, CONDITIONS);
  const lasting = all.filter((condition) => condition !== "prone");
  if (lasting.length > 0) extend(draft.opened(), "conditions", ...lasting);
  if (all.includes("prone")) draft.add({ type: "effect", conditions: ["prone"] });
}

export function endsOn(draft: Draft, ...endings: Ending[]): void {
  extend(draft.latest(), "endsOn", ...endings);
}

/** Anything over ten minutes outlasts the fight. */
export function lasts(effect: EffectStep, time: string): void {
  const rounds = parseInt(time) * (/round/.test(time) ? 1 : /minute/.test(time) ? 10 : Infinity);
  if (rounds < 100) effect.rounds = rounds;
}

export function eachTurn(draft: Draft, edge: string, whose: string, step: Step): void {
  const on: Moment = whose === "ME's"
    ? edge === "start" ? "source's turn start" : misread()
    : `turn ${edge as "start" | "end"}`;
  extend(draft.opened(), "triggers", { on, steps: [step] });
}

function overTime(draft: Draft, words: string, edge: string, whose: string): void {
  eachTurn(draft, edge, whose, { type: "damage", dice: damageOf(words) });
}

/** A worse failure's effect ends when the plain failure's does. */
function alongside(draft: Draft): void {
  const first = draft.lastSave().fail!.find((step) => step.type === "effect") ?? misread();
  const { until, rounds } = first;
  Object.assign(draft.opened(), until && { until }, rounds && { rounds });
}

/** The save is made once more, and a second failure is worse. */
function secondSave(draft: Draft): SaveStep {
  const { save, dc } = draft.lastSave();
  const second = draft.secondSave = { type: "save", save, dc, fail: [] } as SaveStep;
  const effect = draft.latest();
  if (draft.triggers.at(-1)?.on === "enemy's turn start") {
    // The first save came as a turn started, so the end of that turn is too soon.
    effect.until = "end of its turn";
    extend(effect, "triggers", { on: "expiry", steps: [second] });
  } else extend(effect, "triggers", { on: "turn end", steps: [second, { type: "end" }] });
  return second;
}

const reopen = (draft: Draft): unknown => draft.open = draft.latest();
const SUCCESS_ENDS =
  "ending the (?:effect|\\w+ condition)(?: on itself)? (?:on a success|with a successful save)";
const SHAKEN =
  "(?:another creature|someone) (?:takes|uses) an action to (?:shake it awake|wake it)";

export const EFFECT_CLAUSES: readonly Clause[] = [
  ["the (?:swallowed|engulfed|cursed) (?:target|creature)|a swallowed creature", reopen],
  [
    "(?:(?:is|be|becomes?|falls?) (?:also |instead |instantly |magically )?)?(?:knocked )?({CONDITIONS})(?: by webbing)?",
    addConditions,
  ],
  ["(?:also )?has the ({CONDITIONS}) conditions?", addConditions],
  [
    "(?:is |be )?(?:magically )?charmed by ME",
    (draft) => addConditions(draft, "charmed"),
  ],
  [
    "(?:magically )?begins to turn to stone|is magically cursed|be cursed with \\w+ rot",
    (draft) => draft.opened(),
  ],
  [
    "until (?:this|the) (?:poison|grapple|curse) ends|while (?:\\w+ed in this way|swallowed|{CONDITIONS}|charmed by ME)(?=,)",
    (draft) => draft.open ?? reopen(draft),
  ],
  ["(?:while poisoned in this way|for the same duration)(?=$|, or)", alongside],

  ["can't regain hit points", (draft) => draft.impose(switched("no healing"))],
  ["can't (?:take|use) reactions", (draft) => draft.impose(switched("no reactions"))],
  [
    "(?:have its speed reduced to|{T's} speed (?:is|becomes)) 0",
    (draft) => draft.impose(switched("immobile")),
  ],
  [
    "can't make more than one attack on its turn",
    (draft) => draft.impose(switched("one attack")),
  ],
  [
    "can (?:take|use) either an action or a bonus action on its turn, (?:but )?not both",
    (draft) => {
      draft.open ??= draft.effect;
      draft.impose(switched("action or bonus"));
    },
  ],
  [
    "ha(?:s|ve) disadvantage on (strength-based attack rolls, )?(?:strength checks,? and )?({ABILITY}) saves( and all ability checks)?",
    (draft, attacks, ability) => {
      if (attacks) {
        draft.impose({
          type: "disadvantage",
          on: "attack",
          if: { all: [{ it: ["melee"] }, { it: ["weapon"] }] },
        });
      }
      draft.impose(
        { type: "disadvantage", on: "save", if: { save: [abilityOf(ability)] } },
        { type: "disadvantage", on: "check" },
      );
    },
  ],
  [
    "ha(?:s|ve) disadvantage on attack rolls( and ability checks)?",
    (draft, checks) => {
      draft.impose({ type: "disadvantage", on: "attack" });
      if (checks) draft.impose({ type: "disadvantage", on: "check" });
    },
  ],
  [
    "gains a \\+(\\d+) bonus to (?:its )?ac",
    (draft, bonus) => draft.impose({ type: "armor", bonus: Number(bonus) }),
  ],
  [
    "(its|nonmagical) armor (?:worn by the target )?is partly \\w+ and takes a permanent and cumulative (-\\d+) penalty to the ac it offers",
    (draft, which, bonus) => {
      if (which !== "its") draft.onlyIf({ target: ["metal armor"] });
      draft.impose({ type: "armor", bonus: Number(bonus), least: 10 });
      draft.opened().stacks = true;
      // Leather dissolves too, but a sheet does not say who wears it.
      if (which !== "its") draft.gap = "minor";
    },
  ],
  ["the armor is destroyed if the penalty reduces its ac to 10", (draft) => draft.latest()],

  [
    "(?:if the poison damage reduces the target to 0 hit points, the target|a creature reduced to 0 hit points by {WORDS}) " +
    "is stable but poisoned for 1 hour, even after regaining hit points, and (?:is )?paralyzed while poisoned in this way",
    (draft) => {
      draft.onlyIf({ target: ["down"] });
      draft.add({ type: "stabilize" });
      addConditions(draft, "poisoned and paralyzed");
    },
  ],

  // Damage over time.
  ["takes ({DAMAGE}) at the (start|end) of each of (its|ME's) turns", overTime],
  [
    "at the (start|end) of each of (the target's|ME's) turns, (?:{T}|each target grappled by it) takes ({DAMAGE})",
    (draft, edge, whose, words) => {
      reopen(draft);
      overTime(draft, words, edge, whose);
    },
  ],
  [
    "must succeed on a dc (\\d+) ({ABILITY}) save at the (start) of each of (ME's) turns or take ({DAMAGE})",
    (draft, dc, ability, edge, whose, words) => {
      const fail = [{ type: "damage", dice: damageOf(words) } as const];
      eachTurn(draft, edge, whose, {
        type: "save",
        save: abilityOf(ability),
        dc: Number(dc),
        fail,
      });
    },
  ],
  ["ignites|catches fire|starts burning(?=\\W+until)", (draft) => draft.opened().name = "Burning"],
  [
    "until (?:a creature|a target|someone) takes an action to douse the fire",
    (draft) => (draft.open = draft.latest()).escapeDc = 0,
  ],
  [
    "lose ({DICE}) hit points at the (start) of each of (its) turns due to an? {WORDS} wound",
    (draft, dice, edge, whose) =>
      eachTurn(draft, edge, whose, { type: "damage", dice: diceOf(dice) }),
  ],
  [
    "each time ME hits the wounded target with this attack, the damage dealt by the wound increases by {DICE}",
    (draft) => draft.latest().stacks = true,
  ],
  [
    "any creature can take an action to stanch the wound with a successful dc (\\d+) wisdom \\(medicine\\) check",
    (draft, dc) => draft.latest().escapeDc = Number(dc),
  ],
  [
    "the wound also closes if the target receives magical healing",
    (draft) => draft.latest().endsOn = [...draft.latest().endsOn ?? [], "healing"],
  ],

  // Durations.
  [
    "(?:these effects last |this effect lasts )?for ({TIME})",
    (it, time) => lasts(it.latest(), time),
  ],
  [
    "(?:this effect lasts )?until the (start|end) of (ME's|{T's}) (next )?turn",
    (draft, edge, whose, next) => {
      // An effect that lands as a turn starts would otherwise last through the next one too.
      const deadline = next
        ? `${edge} of ${whose === "ME's" ? "my" : "its"} turn`
        : "end of this turn";
      // There is no effect if all that lasts is a change of speed.
      if (draft.effect) draft.effect.until = deadline as Deadline;
    },
  ],
  [
    `(?:can (?:also )?repeat|repeats) the save (?:at the end of|on) each of its turns(, with disadvantage if ME is within line of sight)?(?:, ${SUCCESS_ENDS})?`,
    (draft, isHarder) => {
      draft.lastSave();
      endsOn(draft, "save");
      if (!isHarder) return;
      const against = draft.latest().conditions ?? misread();
      extend(draft.latest(), "modifiers", { type: "disadvantage", on: "save", if: { against } });
    },
  ],
  ["after 1 minute, it succeeds automatically", (draft) => draft.latest().rounds = 10],
  [
    `each time ME or (?:its allies|ME's companions) do anything harmful to the target, it can repeat the save, ${SUCCESS_ENDS}`,
    (draft) => endsOn(draft, "save when damaged"),
  ],
  [
    "otherwise, the effect lasts {TIME} or until ME (?:dies|is destroyed){REST}",
    (draft) => endsOn(draft, "source's fall"),
  ],
  [
    "(?:must repeat|repeats) the save at the end of its next turn(?: if it is still \\w+, ending the effect on itself on a success)?",
    secondSave,
  ],
  [
    "becoming ({CONDITIONS}) on a failure or ending the effect on a success",
    (draft, words) => {
      draft.enter(draft.secondSave?.fail ?? misread());
      addConditions(draft, words);
    },
  ],
  ["(?:at which point|when) it repeats the save", secondSave],
  ["second failure:?", (draft) => draft.stayIn(draft.secondSave?.fail ?? misread())],
  [
    "the effect ends(?: on (?:the target|it))?|instead of the \\w+ condition",
    (draft) => draft.secondSave ?? (draft.latest().endsOn?.includes("save") || misread()),
  ],
  [
    `(?:or until it|{T} wakes up if it|this effect ends for a creature if the creature) takes damage or (?:if )?${SHAKEN}`,
    (draft) => endsOn(draft, "damage", "shaking"),
  ],
  [
    "another creature can use an action to shake the target awake",
    (draft) => {
      // Shaking ends the sleep, and leaves whatever caused it.
      const effect = draft.latest();
      const [cause, ...others] = effect.conditions ?? [];
      if (!cause || others.join() !== "unconscious") return endsOn(draft, "shaking");
      effect.conditions = [cause];
      draft.enter(draft.lastSave().fail!);
      draft.onlyIf({ target: [cause] });
      addConditions(draft, "unconscious");
      endsOn(draft, "shaking");
    },
  ],
  [
    "ME can have no more than ({N}) ({KIND}) and up to ({N}) ({KIND})s charmed at a time",
    (draft, few, kind, many, other) => {
      const charm = draft.latest();
      const steps = (draft.lastSave().fail ?? misread()) as Step[];
      if (!steps.includes(charm)) misread();
      const limited = (count: string, who: string): Step[] => [
        { ...charm, name: `${draft.power.name} (${who})`, most: numberOf(count) },
      ];
      steps[steps.indexOf(charm)] = {
        type: "if",
        if: { target: wordsIn(kind, CREATURE_KINDS) },
        then: limited(few, kind),
        else: limited(many, other),
      };
    },
  ],
  // A song that holds its hearers.
  ["until the song ends", (draft) => endsOn(draft, "source's fall")],
  [
    "ME must take a bonus action on its subsequent turns to continue singing",
    (draft) => draft.latest(),
  ],
  [
    "it doesn't avoid opportunity attacks, but {WORDS}, and whenever it takes damage from a source other than ME, a target can repeat the save",
    (draft) => endsOn(draft, "save when another damages"),
  ],
  [
    "(?:this effect|the song) ends if ME is incapacitated",
    (draft) => endsOn(draft, "source incapacitated"),
  ],
];

/** Puts to the table each roll and choice of those who play with real dice. */
import { LIMITS } from "../../core/limits.ts";
import { capitalized } from "../../core/text.ts";
import { type Dice, formatDice } from "../../dice/notation.ts";
import { leftIn } from "../full/mechanics/pools.ts";
import { advantageInWords, FIXED_MARGIN, netAdvantage } from "../full/mechanics/rolls.ts";
import { ROLL } from "../full/state/bits.ts";
import { BONUS_ACTIONS, REACTIONS } from "../full/state/layout.ts";
import type { Creature, Fight, Frame, RealDice, TriggerRule } from "../full/state/model.ts";
import type { Origin } from "../full/state/parts.ts";
import { abilityLabel, signed } from "../sheet/describe/tests.ts";
import { isSlotPool } from "../sheet/spellcasting.ts";
import { ABILITIES, DAMAGE_TYPES, type Side } from "../sheet/terms.ts";
import { additionsTo } from "./additions.ts";
import type { Interview, Question } from "./interview.ts";

export const OUTCOMES = ["Hit", "Critical", "Miss", "Saved", "Failed"] as const;
export type RollOutcome = (typeof OUTCOMES)[number];

/** What an action's form says of its rolls, so that they need no question. Each is used up. */
interface Filled {
  origin: Origin;
  outcomes: Map<Creature, RollOutcome>;
  amounts: { sides: number; type?: number; total: number }[];
  /** One roll serves all of its darts. */
  isRepeated: boolean;
}

const TOTAL = { label: "Total", least: -20, most: 99 };
/** The face that a typed total is taken to have, which is neither a sure hit nor a sure miss. */
const PLAIN_FACE = 10;
const MARGINS: Record<RollOutcome, number> = {
  Hit: 0,
  Critical: FIXED_MARGIN,
  Miss: -1,
  Saved: 0,
  Failed: -1,
};
const COSTS: Record<number, string> = { [REACTIONS]: "reaction", [BONUS_ACTIONS]: "bonus action" };

export class TableDice implements RealDice {
  wasTold = false;
  filled: Filled | null = null;
  /** Whoever has been left to the engine for this turn. */
  played: Creature | null = null;
  #triggers = 0;
  /** By the depth of its frame, the latest trigger that fired unasked. */
  readonly #unasked: (NonNullable<Question["trigger"]> & { origin: Origin })[] = [];
  /** Asks the latest d20 again; `null` if that was the engine's. */
  #askAgain: (() => void) | null = null;

  constructor(
    readonly fight: Fight,
    readonly interview: Interview,
    readonly sides: readonly Side[],
  ) {}

  isReal(creature: Creature): boolean {
    return this.sides.includes(creature.own.sheet.side) && creature !== this.played;
  }

  save(frame: Frame, ability: number, dc: number): void {
    const { target, origin } = frame;
    this.#rollD20(frame, target, dc, ["Saved", "Failed"], {
      text: `DC ${dc} ${abilityLabel(ABILITIES[ability]!)} save against ${origin.name}`,
      notes: this.#notesOn(frame, target, ROLL.save, target.stats.saves[ability]!),
    });
  }

  attack(frame: Frame, toHit: number, armor: number): void {
    const { actor, target, origin } = frame;
    this.#rollD20(frame, actor, armor, ["Hit", "Critical", "Miss"], {
      text: `${origin.name} against ${target.name}, AC ${armor}`,
      notes: this.#notesOn(frame, actor, ROLL.attack, toHit),
    });
  }

  reroll(): boolean {
    this.#askAgain?.();
    return this.#askAgain !== null;
  }

  total(roller: Creature, roll: number, cause: string, bonus: number): number | null {
    const text = roll === ROLL.initiative ? cause : `check for ${cause}`;
    const notes = [signed(bonus), ...additionsTo(this.fight, roller, roll)];
    return this.#ask(roller, { text, notes, field: TOTAL, taps: [] }) as number | null;
  }

  amount(roller: Creature, origin: Origin, dice: Dice, type?: number): number | null {
    const [lead] = dice.groups;
    if (!lead) return null;
    const amounts = this.filled?.origin === origin ? this.filled.amounts : [];
    const at = amounts.findIndex((it) => it.sides === lead.sides && it.type === type);
    if (at >= 0) return (this.filled!.isRepeated ? amounts[at]! : amounts.splice(at, 1)[0]!).total;
    const kind = type === undefined ? [] : [DAMAGE_TYPES[type], "damage"];
    const size = formatDice(dice).replace(/^-/, "");
    const typed = this.#ask(roller, {
      text: `${[size, ...kind].filter(Boolean).join(" ")} for ${origin.name}`,
      notes: type === undefined ? [] : additionsTo(this.fight, roller, ROLL.damage),
      field: { label: "Total", least: 0, most: LIMITS.hitPoints },
      taps: [],
    }) as number | null;
    return typed === null ? null : lead.sign * typed;
  }

  reaches(roller: Creature, cause: string, sides: number, least: number): boolean | null {
    const answer = this.#ask(roller, {
      text: `${least === sides ? least : `${least} or more`} on a d${sides} for ${cause}?`,
      notes: [],
      field: { label: `d${sides}`, least: 1, most: sides },
      taps: ["Yes", "No"],
    });
    return typeof answer === "number" ? answer >= least : answer === null ? null : answer === "Yes";
  }

  choose(
    bearer: Creature,
    trigger: TriggerRule,
    among: readonly TriggerRule[],
    cause: Frame,
  ): TriggerRule | null {
    const { fight, interview } = this;
    const { origin, cost, pool, activity: { steps } } = trigger;
    const number = this.#triggers;
    this.#triggers++;
    const answers = interview.used;
    if (interview.skips(number)) return null;
    const isOwnSave = steps[0]?.type === "save" && steps[0].toSelf;
    const isAsked = (cost >= 0 || (pool !== null && !isOwnSave)) && this.isReal(bearer);
    // Of a roll that was given as made or failed, only the table knows whether a trick would turn it.
    const mayTurn = cause.isRoll && this.wasTold &&
      steps.some(({ type }) => type === "adjust" || type === "reroll");
    if (mayTurn && !isAsked) return null;
    this.#unasked[fight.depth + 1] = { number, answers, origin };
    if (!isAsked) return trigger;

    const ways = slotsFor(fight, bearer, trigger, among);
    const isOneWay = ways.size < 2;
    const level = isOneWay && origin.spell > 0 ? ` (level ${origin.spell})` : "";
    const left = isOneWay && pool && !pool.isPerTurn && `${leftIn(fight, bearer, pool)} left`;
    const notes = [
      occasionOf(fight, bearer, cause),
      COSTS[cost],
      left,
      mayTurn && "only if that turns the roll",
    ];
    const tapped = interview.ask({
      who: bearer.name,
      text: `${origin.spell >= 0 ? "cast" : "use"} ${origin.name}${level}?`,
      notes: notes.filter((it) => !!it) as string[],
      taps: [...isOneWay ? ["Yes"] : [...ways.keys()].sort(), "No"],
    });
    return tapped === "Yes" ? trigger : ways.get(tapped as string) ?? null;
  }

  regenerates(creature: Creature, cause: string, amount: number): boolean {
    const text = `regain ${amount} HP by ${cause}?`;
    return !this.isReal(creature) || this.interview.agrees({ who: creature.name, text });
  }

  #rollD20(
    frame: Frame,
    roller: Creature,
    needed: number,
    taps: RollOutcome[],
    question: Pick<Question, "text" | "notes">,
  ): void {
    const take = (answer: number | string | null): void => {
      this.wasTold = typeof answer === "string";
      if (answer === null) return;
      frame.natural = answer === "Critical" ? 20 : PLAIN_FACE;
      frame.margin = typeof answer === "number" ? answer - needed : MARGINS[answer as RollOutcome];
    };
    const ask = (text: string): void =>
      take(this.#ask(roller, { ...question, text, field: TOTAL, taps }));
    const { origin, outcomes } = this.filled ?? {};
    const outcome = origin === frame.origin ? outcomes!.get(frame.target) : undefined;
    if (outcome && taps.includes(outcome)) {
      outcomes!.delete(frame.target);
      take(outcome);
    } else ask(question.text);
    this.#askAgain = this.isReal(roller) ? () => ask(`${question.text}, again`) : null;
  }

  #notesOn(frame: Frame, roller: Creature, roll: number, bonus: number): string[] {
    const { edge } = advantageInWords(netAdvantage(frame.advantages));
    return [signed(bonus), ...edge ? [edge] : [], ...additionsTo(this.fight, roller, roll)];
  }

  #ask(roller: Creature, question: Omit<Question, "who">): number | string | null {
    if (!this.isReal(roller)) return null;
    const { frames, depth } = this.fight;
    const within = this.#unasked.findLast((it, at) =>
      at <= depth && it?.origin === frames[at]!.origin && frames[at]!.cause !== frames[at]
    );
    const trigger = within && { number: within.number, answers: within.answers };
    return this.interview.ask({ who: roller.name, ...question, ...trigger && { trigger } });
  }
}

/** The ways to pay for `trigger` with a slot that is left, each by a label such as `Level 2`. */
function slotsFor(
  fight: Fight,
  bearer: Creature,
  trigger: TriggerRule,
  among: readonly TriggerRule[],
): Map<string, TriggerRule> {
  const isSlotted = ({ pool, origin }: TriggerRule): boolean =>
    origin.name === trigger.origin.name && pool !== null && isSlotPool(pool.name) &&
    leftIn(fight, bearer, pool) > 0;
  const ways = isSlotted(trigger) ? [...among.filter(isSlotted), trigger] : [];
  return new Map(ways.map((it) => [capitalized(it.pool!.name.replace(/ slots$/, "")), it]));
}

/** What set a trigger off, if that is another's doing. */
function occasionOf({ nothing }: Fight, bearer: Creature, cause: Frame): string {
  if (cause === nothing) return "";
  const { actor, target, origin } = cause;
  if (actor === bearer) return target === bearer ? origin.name : `${origin.name} on ${target.name}`;
  return origin.isNamed ? `against ${actor.name}'s ${origin.name}` : `against ${actor.name}`;
}

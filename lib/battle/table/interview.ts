/**
 * How a move asks the table for what it needs. It is made again from its start with each new answer,
 * so the engine never has to pause, and a move that waits is plain data.
 */
import { fault } from "../../core/problem.ts";
import type { Chance } from "../../dice/chance.ts";
import { checkNumber } from "../sheet/check_sheet.ts";

export interface Question {
  /** Whose roll or choice it is. */
  who: string;
  text: string;
  /** What bears on it, such as `+2` or `Bless adds 1d4`. */
  notes: string[];
  /** A number that may be typed. */
  field?: { label: string; least: number; most: number };
  /** The answers that are one tap each. */
  taps: string[];
  /** It comes of a trigger, which may not apply where people really stand: that one's number, and the answers before it. */
  trigger?: { number: number; answers: number };
}

export type Answer =
  | { type: "number"; value: number }
  | { type: "tap"; label: string }
  /** The engine rolls this one, or all that the move has left. Only a question with a field takes these. */
  | { type: "roll" | "roll all" }
  | { type: "skip"; trigger: number };

/** Stops a move at a question that has no answer yet. */
export class Unanswered extends Error {
  constructor(readonly question: Question) {
    super(question.text);
  }
}

export class Interview {
  /** How many of the answers have been used. */
  used = 0;
  #rollsAll = false;

  constructor(readonly answers: readonly Answer[]) {}

  /** The typed number or the label that was tapped; `null` if the engine is to roll. */
  ask(question: Question): number | string | null {
    if (this.#rollsAll && question.field) return null;
    const answer = this.answers[this.used];
    this.used++;
    if (!answer) throw new Unanswered(question);
    const { field, taps } = question;
    if (answer.type === "tap" && taps.includes(answer.label)) return answer.label;
    if (!field || answer.type === "tap" || answer.type === "skip") {
      throw fault("not-now", "that answers another question");
    }
    this.#rollsAll = answer.type === "roll all";
    if (answer.type !== "number") return null;
    checkNumber(field.label, answer.value, [field.least, field.most]);
    return answer.value;
  }

  agrees(question: Pick<Question, "who" | "text">, notes: string[] = []): boolean {
    return this.ask({ ...question, notes, taps: ["Yes", "No"] }) === "Yes";
  }

  /** Whether the trigger with that number was said not to apply. */
  skips(trigger: number): boolean {
    const next = this.answers[this.used];
    if (next?.type !== "skip" || next.trigger !== trigger) return false;
    this.used++;
    return true;
  }
}

/** What the engine asked of its dice, and what they gave. */
export type Draw = [asked: string, value: number];

/** Dice that fall as they did before, for as long as the same is asked of them. */
export class RepeatingDice implements Chance {
  readonly draws: Draw[];
  #next = 0;

  constructor(readonly chance: Chance, earlier: readonly Draw[]) {
    this.draws = [...earlier];
  }

  below(bound: number): number {
    return this.#draw(`${bound}`, () => this.chance.below(bound));
  }

  roll(...[dice]: Parameters<Chance["roll"]>): number {
    return this.#draw(JSON.stringify(dice), () => this.chance.roll(dice));
  }

  d20(needed: number): number {
    return this.#draw("d20", () => this.chance.d20(needed));
  }

  #draw(asked: string, draw: () => number): number {
    const at = this.#next;
    this.#next++;
    if (this.draws[at]?.[0] !== asked) this.draws.splice(at, Infinity, [asked, draw()]);
    return this.draws[at]![1];
  }
}

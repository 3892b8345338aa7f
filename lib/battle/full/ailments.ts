/** The effects that a party takes from one fight of a day to the next, such as a drained score. */
import type { Rest } from "../sheet/plan.ts";
import { addLevels } from "./mechanics/levels.ts";
import { levelOf, nextEffect, ruleOf } from "./mechanics/records.ts";
import { DEAD } from "./state/layout.ts";
import type { Creature, Fight } from "./state/model.ts";
import type { NamedEffect } from "./state/parts.ts";

/** What `fight` may leave on a party, for later fights to compile. A name stands for one effect. */
export function ailmentsOf({ effects }: Fight): NamedEffect[] {
  const lasting = effects.filter(({ step }) => step.wearsOff !== undefined);
  return [
    ...new Map(lasting.map(({ step, origin: { name } }) => [name, { ...step, name }])).values(),
  ];
}

export interface Ailment extends Pick<NamedEffect, "wearsOff" | "slowly"> {
  /** Its bearer's place in the party. */
  readonly member: number;
  name: string;
  level: number;
  /** The milder one that takes its place as it wears off. */
  readonly leaves?: string;
}

export class Ailments {
  #all: Ailment[] = [];
  #atStart: readonly Ailment[] = [];

  startWith(ailments: readonly Ailment[]): void {
    this.#atStart = ailments;
    this.#all = ailments.map((it) => ({ ...it }));
  }

  /** Whoever caused them is gone, so each bearer is the source of its own. */
  bringInto(fight: Fight): void {
    for (const { member, name, level } of this.#all) {
      const bearer = fight.players.members[member]!;
      const rule = fight.effects.find(({ step, origin }) => step.wearsOff && origin.name === name)!;
      addLevels(fight, rule, bearer, bearer, level);
    }
  }

  takeFrom(fight: Fight): void {
    this.#all = fight.players.members.flatMap((it) => it.life === DEAD ? [] : borneBy(fight, it));
  }

  rest(rest: Rest): void {
    for (const it of this.#all.filter(({ level }) => level > 0)) {
      it.level = levelAfter(rest, it, it.level);
      const milder = this.#atStart.find(({ name }) => name === it.name)?.leaves;
      if (it.level === 0 && milder) Object.assign(it, { name: milder, level: 1 });
    }
    this.#all = this.#all.filter(({ level }) => level > 0);
  }
}

export function levelAfter(
  rest: Rest,
  { wearsOff, slowly }: Pick<NamedEffect, "wearsOff" | "slowly">,
  level: number,
): number {
  if (wearsOff !== rest && wearsOff !== "short rest") return level;
  return slowly ? level - 1 : 0;
}

function borneBy(fight: Fight, { firstEffect, member }: Creature): Ailment[] {
  const borne: Ailment[] = [];
  for (let record = firstEffect; record; record = nextEffect(fight, record)) {
    const { step: { wearsOff, slowly }, origin: { name } } = ruleOf(fight, record);
    if (wearsOff) borne.push({ member, name, level: levelOf(fight, record), wearsOff, slowly });
  }
  return borne;
}

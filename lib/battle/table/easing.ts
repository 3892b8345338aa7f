/** The ways in which a game master can make a fight easier while it is being fought. */
import { fault } from "../../core/problem.ts";
import { counted } from "../../core/text.ts";
import { leave } from "../full/mechanics/arrivals.ts";
import { COMING, UP } from "../full/state/layout.ts";
import { setHitPoints } from "../full/state/line.ts";
import type { Creature, Fight } from "../full/state/model.ts";
import { hasMorale } from "../full/compile/encounter.ts";
import { checkNumber } from "../sheet/check_sheet.ts";
import type { Scene } from "./scene.ts";

export type Easing =
  /** With no `rounds`, the monsters who are yet to come never do. */
  | { way: "hold"; rounds?: number }
  | { way: "morale" }
  | { way: "weaken"; percent: number };

const HOLDS = [1, 2, 3, undefined];
const PERCENTS = [10, 20, 30, 40, 50, 65, 80];

/** Each way that is open, from its smallest change to its greatest. */
export function easingsOf({ fight }: Scene, hasMoraleAlready: boolean): Easing[][] {
  const mayRun = !hasMoraleAlready && standing(fight).some(({ own }) => hasMorale(own.sheet));
  const ways: Easing[][] = [
    waveOf(fight).length > 0 ? HOLDS.map((rounds) => ({ way: "hold", rounds })) : [],
    mayRun ? [{ way: "morale" }] : [],
    PERCENTS.map((percent) => ({ way: "weaken", percent })),
  ];
  return ways.filter(({ length }) => length > 0);
}

export function describeEasing(easing: Easing): string {
  switch (easing.way) {
    case "hold":
      return easing.rounds === undefined
        ? "The wave never comes"
        : `The wave comes ${counted(easing.rounds, "round")} later`;
    case "morale":
      return "The monsters may run";
    case "weaken":
      return `The monsters have ${easing.percent}% fewer hit points`;
  }
}

export function ease({ fight, changes }: Scene, easing: Easing): string {
  switch (easing.way) {
    case "hold":
      checkNumber("rounds", easing.rounds, [1, 99]);
      if (waveOf(fight).length === 0) throw fault("not-now", "no monster is yet to come");
      for (const it of waveOf(fight)) {
        if (easing.rounds === undefined) leave(fight, it);
        else it.arrives += easing.rounds;
      }
      break;
    case "morale":
      changes.morale = true;
      break;
    case "weaken":
      checkNumber("percent", easing.percent, [1, 99]);
      // The maximum falls too, or else whoever regenerates would win it all back.
      for (const it of standing(fight)) {
        const kept = (hitPoints: number): number =>
          Math.ceil(hitPoints * (1 - easing.percent / 100));
        if (it.ownHitPoints === 0) it.maximum = kept(it.maximum);
        setHitPoints(it, kept(it.hitPoints));
      }
  }
  return describeEasing(easing);
}

function standing({ monsters }: Fight): Creature[] {
  return monsters.members.filter(({ life }) => life === UP);
}

function waveOf(fight: Fight): Creature[] {
  return standing(fight).filter(({ whereabouts }) => whereabouts === COMING);
}

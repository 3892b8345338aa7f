/** Which spell or ability decides a fight: what changes if its owner does not have it. */
import { Random } from "../../dice/random.ts";
import type { BattleSheet } from "../sheet/battle_sheet.ts";
import { headcount, rowPlacesOf } from "../sheet/party.ts";
import { allStepsOf } from "../sheet/power.ts";
import { emptyTally, type Tally } from "../sheet/tally.ts";
import type { Matchup } from "./matchup.ts";
import { Simulation } from "./simulation.ts";

/** A power of the row at that place. */
export interface Suspect {
  row: number;
  name: string;
}

const WATCHED = 24;

/** The spells and limited powers that are taken in a few battles, the most often taken first. */
export function suspectsIn({ rules, party, options }: Matchup): Suspect[] {
  const rows = rowPlacesOf(party);
  const engine = rules.engineFor(party, new Random(1), options);
  const battles = new Map<string, Suspect & { battles: number }>();
  for (let battle = 0; battle < WATCHED; battle++) {
    const tally = emptyTally(headcount(party));
    engine.watchPowers!(tally);
    engine.fightAfresh();
    tally.powersTaken.forEach((names, at) => {
      const row = rows[at]!;
      for (const name of [...names].filter((it) => isSpecial(party[row]!, it))) {
        const key = `${row} ${name}`;
        battles.set(key, { row, name, battles: (battles.get(key)?.battles ?? 0) + 1 });
      }
    });
  }
  return [...battles.values()].sort((a, b) => b.battles - a.battles)
    .map(({ row, name }) => ({ row, name }));
}

function isSpecial({ powers }: BattleSheet, name: string): boolean {
  return powers.some((it) =>
    it.name === name && (it.spell || it.pool || it.uses || it.recharge || it.cost === "legendary")
  );
}

/** So many battles, without that power if one is given. */
export function tallyWithout(
  matchup: Matchup,
  suspect: Suspect | null,
  seed: number,
  trials: number,
): Tally {
  const party = matchup.party.map((it, row) =>
    row === suspect?.row ? withoutPower(it, suspect.name) : it
  );
  const simulation = new Simulation({ ...matchup, party }, seed, trials);
  const tally = simulation.emptyTally();
  for (const _ of simulation.run(tally));
  return tally;
}

/** What a trait or another power's step takes stays, for them alone. */
export function withoutPower(sheet: BattleSheet, name: string): BattleSheet {
  const isNeeded = allStepsOf(sheet).some((it) => it.type === "use" && it.use.includes(name));
  const powers = sheet.powers.flatMap((power) => {
    if (power.name === name) return isNeeded ? { ...power, cost: "none" as const } : [];
    const routine = power.routine?.map((it) => ({ ...it, use: it.use.filter((it) => it !== name) }))
      .filter(({ use }) => use.length > 0);
    return routine?.length === 0 ? [] : { ...power, ...routine && { routine } };
  });
  return { ...sheet, powers };
}

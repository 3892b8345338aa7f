import type { BattleEvent } from "../../../lib/battle/sheet/events.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { Battle, type BattleOptions } from "../../../lib/battle/simple/battle.ts";
import { muster } from "../../../lib/battle/simple/muster.ts";
import { Random } from "../../../lib/dice/random.ts";

/** Characters gathered for one write. */
const PIECE = 65_536;

/**
 * Writes `{ seed, winner, rounds, events }` in pieces, as the events of a long battle would not fit
 * in memory. The result comes before them, so the battle is first fought in silence.
 */
export function writeBattleJson(
  party: readonly PartyEntry[],
  { seed, maxRounds }: { seed: number; maxRounds?: number },
  write: (text: string) => void,
): void {
  const begin = (onEvent?: BattleOptions["onEvent"]): Battle =>
    new Battle(muster(party), { random: new Random(seed), maxRounds, onEvent });
  const rehearsal = begin();
  const winner = rehearsal.run();

  let pending =
    `{\n  "seed": ${seed},\n  "winner": "${winner}",\n  "rounds": ${rehearsal.round},\n  "events": [`;
  let separator = "";
  begin((event: BattleEvent): void => {
    pending += separator + `\n${JSON.stringify(event, null, 2)}`.replaceAll("\n", "\n    ");
    separator = ",";
    if (pending.length < PIECE) return;
    write(pending);
    pending = "";
  }).run();
  write(`${pending}\n  ]\n}\n`);
}

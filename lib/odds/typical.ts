import type { PartyEntry } from "../battle/sheet.ts";
import { Random } from "../dice/random.ts";
import { silentEngine } from "./silent_engine.ts";

/** Battle seeds that replay an ordinary win and an ordinary loss; `null` where none turned up. */
export interface TypicalSeeds {
  /** The players win. */
  win: number | null;
  /** The monsters win. */
  loss: number | null;
}

const ENOUGH_OF_EACH = 51;
const MOST_SEEDS = 5_000;
const MOST_TURNS = 500_000;

/** Tries seeds from 1 up, within fixed bounds, and picks the median by length and then by margin. */
export function typicalSeeds(party: readonly PartyEntry[], maxRounds?: number): TypicalSeeds {
  const engine = silentEngine(party, new Random(0), maxRounds);
  const found: Record<string, { seed: number; rounds: number; margin: number }[]> = {
    players: [],
    monsters: [],
    draw: [],
  };
  const hasEnough = (): boolean =>
    Math.min(found.players!.length, found.monsters!.length) >= ENOUGH_OF_EACH;

  for (let seed = 1, turns = 0; seed <= MOST_SEEDS && turns < MOST_TURNS && !hasEnough(); seed++) {
    engine.restart(new Random(seed));
    const outcome = engine.fightAfresh();
    const margin = engine.fighters.reduce(
      (sum, { character }) => sum + Math.max(0, character.hitPoints),
      0,
    );
    found[outcome]!.push({ seed, rounds: engine.round, margin });
    turns += (engine.round + 1) * engine.fighters.length;
  }

  const [win = null, loss = null] = [found.players!, found.monsters!].map((battles) => {
    const rounds = median(battles, (battle) => battle.rounds)?.rounds;
    return median(battles.filter((battle) => battle.rounds === rounds), ({ margin }) => margin)
      ?.seed;
  });
  return { win, loss };
}

function median<T>(items: readonly T[], by: (item: T) => number): T | undefined {
  return items.toSorted((a, b) => by(a) - by(b))[items.length >> 1];
}

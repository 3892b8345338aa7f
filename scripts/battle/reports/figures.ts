/** The figures of a report, worded once for the terminal and the page. */
import type { Estimate } from "../../../lib/battle/odds/estimate.ts";
import type { Odds, RoundOdds } from "../../../lib/battle/odds/odds.ts";
import type { Side } from "../../../lib/battle/sheet/terms.ts";
import { counted } from "../../../lib/core/text.ts";

export interface OddsReport {
  odds: Odds;
  /** Commands that replay a typical win and loss, by their labels. */
  replays: [label: string, command: string][];
}

export interface Bar {
  label: string;
  probability: number;
}

const MOST_BARS = 12;
/** The chart's end bars take in this much of either tail. */
const TAIL = 0.002;

/** Only a certainty is 0% or 100%. */
export function percent(probability: number, decimals = 1): string {
  const least = 10 ** -decimals;
  const shown = (100 * probability).toFixed(decimals);
  if (Number(shown) === 0 && probability > 0) return `<${least.toFixed(decimals)}%`;
  if (Number(shown) === 100 && probability < 1) return `>${(100 - least).toFixed(decimals)}%`;
  return `${shown}%`;
}

export function interval({ low, high }: Estimate, decimals = 1): string {
  return `${(100 * low).toFixed(decimals)} to ${(100 * high).toFixed(decimals)}%`;
}

export function methodLine({ trials, seed }: Odds): string {
  return trials === null
    ? "Exact odds"
    : `${counted(trials, "battle")}, seed ${seed}, with 95% intervals`;
}

export function outcomeRows(
  odds: Odds,
): (Bar & { side: Side | null; chance: string; range: string })[] {
  const isExact = odds.method === "exact";
  const row = (label: string, estimate: Estimate, side: Side | null) => ({
    label,
    side,
    probability: estimate.probability,
    chance: percent(estimate.probability, isExact ? 4 : 2),
    range: isExact ? "" : interval(estimate, 2),
  });
  return [
    row("Players win", odds.players, "player"),
    row("Monsters win", odds.monsters, "monster"),
    row("Draw", odds.draw, null),
    row("Any player falls", odds.anyPlayerFalls, null),
  ];
}

export const CHARACTER_COLUMNS = ["Character", "Falls", "HP left", "Damage dealt"];

export function characterRows({ characters }: Odds): string[][] {
  return characters.map(({ name, hitPoints, falls, meanHitPointsLeft, meanDamage }) => [
    name,
    percent(falls),
    `${meanHitPointsLeft.toFixed(1)} of ${hitPoints}`,
    meanDamage.toFixed(1),
  ]);
}

/** The fight's length in a few bars of equal width. */
export function lengthBars({ distribution, longer }: RoundOdds): Bar[] {
  if (distribution.length === 0) return [];
  const reached = (share: number): number => {
    let sum = 0;
    for (const { rounds, probability } of distribution) {
      sum += probability;
      if (sum >= share) return rounds;
    }
    return distribution.at(-1)!.rounds;
  };
  const [first, last] = [reached(TAIL), reached(1 - TAIL)];
  const width = Math.ceil((last - first + 1) / MOST_BARS);
  const bars = Array.from({ length: Math.floor((last - first) / width) + 1 }, (_, at) => {
    const from = first + at * width;
    return { label: width === 1 ? `${from}` : `${from}-${from + width - 1}`, probability: 0 };
  });
  for (const { rounds, probability } of distribution) {
    bars[Math.min(bars.length - 1, Math.max(0, Math.floor((rounds - first) / width)))]!
      .probability += probability;
  }
  const lastFrom = first + (bars.length - 1) * width;
  bars.at(-1)!.probability += longer;
  if (distribution[0]!.rounds < first && bars.length > 1) bars[0]!.label = `≤${first + width - 1}`;
  if (distribution.at(-1)!.rounds >= lastFrom + width || longer > TAIL) {
    bars.at(-1)!.label = `${lastFrom}+`;
  }
  return bars;
}

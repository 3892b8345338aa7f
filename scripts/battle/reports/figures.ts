/** The figures of a report, worded once for the terminal and the page. */
import type { Caveats } from "../../../lib/battle/odds/caveats.ts";
import type { Estimate } from "../../../lib/battle/odds/estimate.ts";
import type { Odds, RoundOdds, StyleOdds } from "../../../lib/battle/odds/odds.ts";
import { inBrackets } from "../../../lib/battle/sheet/describe/tests.ts";
import { namesOf } from "../../../lib/battle/sheet/party.ts";
import type { PartyEntry } from "../../../lib/battle/sheet/sheet.ts";
import { DEFAULT_GROUND, type Side } from "../../../lib/battle/sheet/terms.ts";
import { groupBy } from "../../../lib/core/group_by.ts";
import { counted, listed } from "../../../lib/core/text.ts";

export interface OddsReport {
  odds: Odds;
  /** Commands that replay a typical win and loss, by their labels. */
  replays: (readonly [label: string, command: string])[];
}

interface Bar {
  label: string;
  probability: number;
  /** From 0 to 1, which the tallest bar has. */
  height: number;
}

const MOST_OMISSIONS = 6;
const MOST_BARS = 12;
/** The first and last bars also hold the rarest lengths, up to this chance at each end. */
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

export function methodLine({ trials, seed, rules, style }: Odds): string {
  if (trials === null) return "Exact odds";
  const how = rules === "simple" ? "" : ` under the full rules${style ? `, ${style} style` : ""}`;
  return `${counted(trials, "battle")}${how}, seed ${seed}, with 95% intervals`;
}

export const ROUGH_REASON = "what is left out could change the verdict";

/** Who has what left out. A long list is cut short here, and is whole in the warnings. */
export function omissionLines({ roughFor }: Caveats): string[] {
  const groups = [...groupBy(roughFor, ({ leftOut }) => leftOut.join(";")).values()];
  const lines = groups.slice(0, MOST_OMISSIONS).map((group) =>
    `${namesOf(group)}: ${listed(group[0]!.leftOut, "and", MOST_OMISSIONS)}`
  );
  const more = groups.slice(MOST_OMISSIONS).flat().length;
  return more > 0 ? [...lines, `and ${counted(more, "other")}`] : lines;
}

/** The same fight, played in several ways. */
export interface Comparison {
  title: string;
  /** Headings first. */
  rows: string[][];
  /** The heading of the column that is behind the report's other figures. */
  chosen: string;
}

/** The styles side by side, then the grounds; neither where it has no bearing. */
export function comparisonsIn({ style, styles, grounds }: Odds): Comparison[] {
  const rowsOf = (heading: string, columns: Record<string, StyleOdds>): string[][] => {
    const row = (label: string, figure: keyof StyleOdds): string[] => [
      label,
      ...Object.values(columns).map((column) => percent(column[figure].probability)),
    ];
    return [
      [heading, ...Object.keys(columns)],
      row("Players win", "players"),
      row("Any player falls", "anyPlayerFalls"),
      row("Any player dies", "anyPlayerDies"),
    ];
  };
  const comparisons: Comparison[] = [];
  if (style && styles) {
    const rows = rowsOf("Monsters' style", styles);
    comparisons.push({ title: "How the monsters play", rows, chosen: style });
  }
  if (grounds) {
    const rows = rowsOf("Ground", grounds);
    comparisons.push({ title: "Where they fight", rows, chosen: DEFAULT_GROUND });
  }
  return comparisons;
}

export function outcomeRows(
  odds: Odds,
): { label: string; side: Side | null; probability: number; chance: string; range: string }[] {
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
    ...(odds.rules === "full" ? [row("Any player dies", odds.anyPlayerDies, null)] : []),
  ];
}

/** Headings first. */
export function characterRows({ characters, rules }: Odds): string[][] {
  const chances = [
    ["Falls", "falls"] as const,
    ...rules === "full" ? [["Dies", "dies"] as const] : [],
    ...characters.some(({ flees }) => flees > 0) ? [["Flees", "flees"] as const] : [],
  ];
  const headings = ["Character", ...chances.map(([title]) => title), "HP left", "Damage dealt"];
  const rows = characters.map((it) => [
    labelOf(it),
    ...chances.map(([, key]) => percent(it[key])),
    `${it.meanHitPointsLeft.toFixed(1)} of ${it.hitPoints}`,
    it.meanDamage.toFixed(1),
  ]);
  return [headings, ...rows];
}

/** Its name, and whether it is an ally or comes later. */
export function labelOf(
  { name, isAlly, arrives = 1 }: Pick<PartyEntry, "name" | "isAlly" | "arrives">,
): string {
  return name + inBrackets([isAlly && "ally", arrives > 1 && `round ${arrives}`]);
}

export function roundsLine({ rounds }: Odds): string {
  return `Rounds: ${rounds.mean.toFixed(1)} on average`;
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
  const tallest = Math.max(...bars.map(({ probability }) => probability));
  return bars.map((bar) => ({ ...bar, height: bar.probability / tallest }));
}

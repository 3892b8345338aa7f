import type { Verdict } from "../../../lib/battle/odds/difficulty.ts";
import type { Suggestions } from "../../../lib/battle/odds/suggest.ts";
import { counted, figure, sentence } from "../../../lib/core/text.ts";
import { columns } from "../../common/columns.ts";
import { percent } from "./figures.ts";
import { assumptionLines, roughLines } from "./odds_text.ts";

const HEADINGS = ["Monsters", "Players win", "Any falls", "Any dies", "XP", "2014", "2024"];

/** `closerLook` is the command that studies the first fight. */
export function suggestLines(result: Suggestions, wish: Verdict, closerLook: string): string[] {
  const { suggestions, seed } = result;
  const trials = Math.min(...suggestions.map((it) => it.trials));
  const rows = suggestions.map(({ vs, difficulty: { xp, book2014, book2024 }, ...it }) => [
    vs,
    ...[it.players, it.anyPlayerFalls, it.anyPlayerDies].map(({ probability }) =>
      percent(probability)
    ),
    ...[xp && figure(xp), book2014, book2024].map((label) => label || "-"),
  ]);
  return [
    sentence(
      `${counted(suggestions.length, `${wish} fight`)} for this party, confirmed on ` +
        `${counted(trials, "fresh battle")} each (seed ${seed})`,
    ),
    ...roughLines(result),
    "",
    ...columns([HEADINGS, ...rows], "lrrrrll"),
    ...assumptionLines(result.assumptions),
    "",
    `A closer look: ${closerLook}`,
  ];
}

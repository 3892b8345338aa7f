import type { Day } from "../../../lib/battle/odds/day.ts";
import { columns } from "../../common/columns.ts";
import { DAY_LEGEND, dayHeadline, dayMethodLine, stepHeadings, stepRows } from "./day_figures.ts";
import { assumptionLines, roughLines } from "./odds_text.ts";

export function dayLines(day: Day): string[] {
  const rows = stepRows(day).map(({ label, cells }) => [label, ...cells]);
  return [
    `${dayHeadline(day)}.`,
    ...roughLines(day),
    dayMethodLine(day),
    "",
    ...columns([stepHeadings(day), ...rows], "lrrrrr"),
    "",
    DAY_LEGEND,
    ...assumptionLines(day.assumptions),
  ];
}

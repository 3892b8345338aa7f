/** The odds from here, which sharpen as the workers answer. */
import { wilson } from "../../../../lib/battle/odds/estimate.ts";
import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { Tally } from "../../../../lib/battle/sheet/tally.ts";
import type { TableView } from "../../../../lib/battle/table/glance.ts";
import { situationOf, type Table } from "../../../../lib/battle/table/table.ts";
import { figure } from "../../../../lib/core/text.ts";
import { type BlockRunner, shareBlocks } from "../../pool/share.ts";
import { percent } from "../../reports/figures.ts";
import { meter } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { simulators } from "../kit/workers.ts";
import { type JobState, useJob } from "../kit/use_job.ts";
import type * as Jobs from "./jobs.ts";

export const jobs = simulators.jobsOf<typeof Jobs>(new URL("./jobs.ts", import.meta.url));
const SURE_BATTLES = 10_000;

export function useOdds(table: Table): JobState<Tally> {
  return useJob(async (signal, show) => {
    const situation = situationOf(table);
    const run: BlockRunner = (...args) => jobs(signal).runBlocks(situation, ...args);
    let shown = 0;
    const totals = await shareBlocks(Array(simulators.size).fill(run), ([total]) => {
      // Each showing draws the tracker again, so only a much sharper figure is worth it.
      if (total!.battles <= 4 * shown) return;
      shown = total!.battles;
      show({ ...total! });
    });
    return totals[0]!;
  }, [table.steps.at(-1)]);
}

/** Reads 0% or 100% only if every battle of a large sample agrees. */
export function chanceOf(counts: Tally | undefined, key: "players" | "anyPlayerDies"): string {
  if (!counts) return "…";
  const doubt = counts.battles < SURE_BATTLES ? 0.5 : 0;
  return percent((counts[key] + doubt) / (counts.battles + 2 * doubt), 0);
}

interface Props {
  odds: JobState<Tally>;
  view: TableView;
  options: FightOptions;
}

export function OddsCard({ odds, view: { round, seats }, options }: Props): View {
  const hasDead = seats.some(({ side, role, fate }) =>
    side === "player" && !role && fate === "dead"
  );
  const { value, error, isStale, isRunning } = odds;
  const { probability = 0, low = 0, high = 0 } = value ? wilson(value.players, value.battles) : {};
  const more = value ? Math.max(0, value.rounds / value.battles - round).toFixed(1) : "…";
  const margin = Math.max(0.1, 50 * (high - low)).toFixed(1);
  const { style = "typical", skill } = options;
  const play = `${style} monsters${skill ? `, ${skill} heroes` : ""}`;
  const basis = value
    ? `${figure(value.battles)} trials, ±${margin} points; ${play}.`
    : "Simulating…";
  const figures = [
    ["Players win", chanceOf(value, "players"), "wins"],
    [hasDead ? "Another hero dies" : "A hero dies", chanceOf(value, "anyPlayerDies")],
    ["More rounds", more],
  ].map(([label, text, look]) =>
    html`
      <div>
        <dt>${label}</dt>
        <dd class=${look}>${text}</dd>
      </div>
    `
  );
  return html`
    <section class="card from-here" aria-busy=${isRunning} data-stale=${isStale}
      data-known=${!!value}>
      <h2>The odds from here</h2>
      <${Alert} text=${error} />
      <dl class="row">${figures}</dl>
      ${meter(probability)}
      <p class="hint">${basis}</p>
    </section>
  `;
}

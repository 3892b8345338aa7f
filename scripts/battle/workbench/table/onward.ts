/** The rest of the night: the next fight, and whether the party will last. */
import { useState } from "preact/hooks";
import type { Day } from "../../../../lib/battle/odds/day.ts";
import type { Rest } from "../../../../lib/battle/sheet/plan.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { dayHeadline } from "../../reports/day_figures.ts";
import { button, choice, hint } from "../kit/controls.ts";
import { Alert, html, messageOf, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import { type BenchFight, commonOptionsOf } from "../state/fight.ts";
import {
  fightAfter,
  numberOf,
  placeOf,
  planOf,
  preparedOf,
  restsDue,
  titleOf,
} from "../state/night.ts";
import { runSearch } from "../work/search.ts";
import { latestOf, referee } from "./refereeing.ts";
import { seated } from "./seating.ts";
import type { Session } from "./session.ts";

interface Props {
  fight: BenchFight;
  table: Table;
}

const BENCH = "bench";
const TRIALS = 2000;

function stepOf({ plan }: BenchFight, { nightStep, party, steps }: Table): number | undefined {
  const monsters = party.slice(0, steps[0]!.rows).filter(({ side }) => side === "monster");
  return nightStep === undefined ? undefined : placeOf(plan, monsters, nightStep);
}

/** The rests that the night plans before this fight, and that have not been taken. */
export function restsBefore(fight: BenchFight, table: Table): Rest[] {
  const at = stepOf(fight, table);
  return at === undefined ? [] : restsDue(fight.plan, at, table.steps.at(-1)!.changes?.rests ?? []);
}

export function NextFight({ fight, table, session }: Props & { session: Session }): View {
  const { plan, editing } = fight;
  const [picked, setPicked] = useState<string>();
  const [problem, setProblem] = useState("");
  const choices = [
    ...plan.flatMap((step, at) =>
      typeof step === "string"
        ? []
        : [[`${at}`, `Fight ${numberOf(plan, at)}: ${titleOf(step)}`] as const]
    ),
    ...editing === undefined
      ? [[BENCH, `Under Build: ${titleOf(preparedOf(fight))}`] as const]
      : [],
  ];
  const now = stepOf(fight, table);
  const planned = fightAfter(plan, now ?? Infinity);
  const isLast = now !== undefined && planned < 0;
  const chosen = picked ?? (isLast ? "" : planned < 0 ? `${editing ?? BENCH}` : `${planned}`);
  const seat = (): Promise<void> =>
    session.inTurn(async () => {
      if (session.table !== table) return;
      session.goOnTo(await seated(fight, chosen === BENCH ? undefined : Number(chosen), table));
    }).catch((error) => setProblem(messageOf(error)));
  return html`
    <div class="fields onward">
      ${choice(
        "Next fight",
        chosen,
        isLast ? [["", "The night is over"], ...choices] : choices,
        setPicked,
        { look: "wide" },
      )}
      ${button("Seat it", seat, { class: "primary", disabled: chosen === "" })}
      <${Alert} text=${problem} />
    </div>
    ${hint(
      "The party keeps its wounds, spent slots, lasting conditions and dead. It can rest before that fight begins.",
    )}
  `;
}

/** Between fights, from what is really left. `isSettled` says that the workers are free. */
export function NightAhead(
  { fight, table, isOver, isSettled }: Props & { isOver: boolean; isSettled: boolean },
): View {
  const nightStep = stepOf(fight, table) ?? Infinity;
  const plan = planOf(fight);
  const ahead = isOver
    ? plan.slice(nightStep + 1)
    : [...restsBefore(fight, table), ...plan.slice(nightStep)];
  const hasFight = ahead.some((step) => typeof step === "object");
  const { value, error, isRunning } = useJob<Day | undefined>(async (signal) => {
    if (!hasFight || !isSettled) return undefined;
    const standing = await referee(signal).standingOf(latestOf(table));
    const heroes = table.party.filter(({ side }) => side === "player");
    const options = { ...commonOptionsOf(fight), seed: fight.seed, trials: TRIALS };
    return runSearch("day", [heroes, ahead, options, standing], signal, () => {});
  }, [table, isSettled, JSON.stringify(ahead)]);
  const isKnown = !isRunning && isSettled;
  return hasFight && html`
    <section class="card night-ahead" aria-busy=${!isKnown}>
      <h2>The rest of the night</h2>
      <p>${isKnown ? error ?? dayHeadline(value!) : "Playing it out…"}</p>
    </section>
  `;
}

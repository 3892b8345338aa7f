import type { Table } from "../../../../lib/battle/table/table.ts";
import { card, hint } from "../kit/controls.ts";
import { Alert, html, messageOf, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import { LOAD_FAILURE } from "../kit/workers.ts";
import type { BenchFight } from "../state/fight.ts";
import { useSession } from "./current.ts";
import { FightFile } from "./history.ts";
import { latestOf, referee } from "./refereeing.ts";
import { seated } from "./seating.ts";
import { Tracker } from "./tracker.ts";

/** The Table tab, mounted while it is shown. Until a first move, it seats the bench's fight. */
export function TableView({ fight }: { fight: BenchFight }): View {
  const session = useSession();
  const { value, error, isRunning } = useJob(async (signal) => {
    const table: Table = session.table ?? await seated(fight);
    return { table, view: await referee(signal).look(latestOf(table)) };
  }, [session.table ?? fight]);
  const undo = (): unknown => session.inTurn(() => session.undo());
  const canUndo = session.canUndo && error !== messageOf(new Error(LOAD_FAILURE));
  const unseated = card(
    "Nobody is at the table yet",
    html`<p class="note">${error}</p>`,
    hint(session.table ? "Your fight is kept." : "Heroes and monsters are chosen under Build."),
    canUndo && html`<button onClick=${undo}>Undo</button>`,
  );
  return html`
    <div class="stack at-table" aria-busy=${isRunning || session.isBusy}>
      <${Alert} text=${session.problem} />
      ${value
        ? html`<${Tracker} session=${session} fight=${fight} ...${value} />`
        : isRunning
        ? hint("Setting the table…")
        : [unseated, html`<${FightFile} session=${session} />`]}
    </div>
  `;
}

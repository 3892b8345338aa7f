/** The head of the tracker, which stays in view: whose turn it is, and what to press or answer. */
import type { Tally } from "../../../../lib/battle/sheet/tally.ts";
import type { TableView } from "../../../../lib/battle/table/glance.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { Alert, html, singleClick, type View } from "../kit/html.ts";
import type { JobState } from "../kit/use_job.ts";
import { chanceOf } from "./odds.ts";
import { Prompt } from "./prompt.ts";
import type { Session } from "./session.ts";
import type { Moves } from "./use_moves.ts";

interface Props {
  session: Session;
  table: Table;
  view: TableView;
  moves: Moves;
  odds: JobState<Tally>;
}

const ENDINGS = {
  players: "The players have won",
  monsters: "The monsters have won",
  draw: "Nobody is standing",
};

export function TurnCard({ session, table: { pending }, view, moves, odds }: Props): View {
  const { round, turn, outcome } = view;
  const isOn = turn !== null && !outcome;
  const undo = (): unknown => session.inTurn(() => session.undo());
  // Undo and Redo may well be pressed twice running.
  const button = (label: string, isOn: boolean, click: () => unknown, kind = ""): View => {
    const tap = (): unknown => isOn && click();
    const press = kind === "" ? tap : singleClick(tap);
    return html`
      <button key=${kind || label} class=${kind} aria-disabled=${!isOn}
        onClick=${press}>${label}</button>
    `;
  };
  const buttons = [
    turn === null
      ? button("Begin", !outcome, () => moves.make({ type: "begin" }), "primary")
      : button("Next turn", isOn, () => moves.make({ type: "next" }), "primary"),
    turn !== null && button("Play it", isOn, () => moves.make({ type: "play" }), "play"),
    button("Undo", session.canUndo, undo),
    button("Redo", session.canRedo, () => session.inTurn(() => session.redo())),
  ];
  const wins = chanceOf(outcome && odds.isStale ? undefined : odds.value, "players");
  const when = round > 0 ? `Round ${round}` : "Before the fight";
  const now = outcome ? ENDINGS[outcome] : turn === null ? "Initiative" : `${turn}'s turn`;
  return html`
    <section class="card turn" data-asks=${!!pending}>
      <div class="split now">
        <h2 aria-live="polite"><small>${when}</small>${now}</h2>
        <p class="brief" data-stale=${odds.isStale}><small>Players win</small><b>${wins}</b></p>
      </div>
      ${pending
        ? html`<${Prompt} pending=${pending} moves=${moves} cancel=${undo} />`
        : html`<div class="row">${buttons}</div>`}
      <${Alert} text=${moves.refused()} />
    </section>
  `;
}

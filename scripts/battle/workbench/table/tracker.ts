/** A fight at the table: the order of turns, and beside it what the engine can say of the fight. */
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import type { TableView } from "../../../../lib/battle/table/glance.ts";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { checkbox, Fold, hint } from "../kit/controls.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { MonsterSearch } from "../kit/monster_search.ts";
import type { BenchFight } from "../state/fight.ts";
import type { Intent } from "./acting.ts";
import { Advice, Remedies } from "./advice.ts";
import { Board } from "./board.ts";
import { HabitFields } from "./habits.ts";
import { FightFile, History } from "./history.ts";
import { KEYS, useFocusKept, useShortcuts } from "./keys.ts";
import { OddsCard, useOdds } from "./odds.ts";
import { NextFight, NightAhead, restsBefore } from "./onward.ts";
import type { Change } from "./referee.ts";
import { Rests } from "./rests.ts";
import { SeatRow } from "./seat.ts";
import { isCarried, type Session } from "./session.ts";
import { TurnCard } from "./turn.ts";
import { useMoves } from "./use_moves.ts";

interface Props {
  session: Session;
  fight: BenchFight;
  table: Table;
  view: TableView;
}

const ADDING = "adding";

export function Tracker({ session, fight, table, view }: Props): View {
  const { round, turn, outcome, seats, hasActed, hasLegends } = view;
  const [opened, setOpened] = useState<string>();
  const [intent, intend] = useState<Intent>();
  const close = (): void => {
    setOpened(undefined);
    intend(undefined);
  };
  // At the press, and not as the new turn shows: by then a quick hand has opened another name.
  const moves = useMoves(
    session,
    table,
    ({ type }) => ["begin", "next", "play"].includes(type) && close(),
  );
  const odds = useOdds(table);
  const isOn = turn !== null && !outcome;
  const actor = seats.find(({ name }) => name === turn);
  useFocusKept();
  useShortcuts({
    open: (place) => setOpened(seats[place]?.name),
    close,
    next: () => isOn && !table.pending && moves.make({ type: "next" }),
  });
  useEffect(() => {
    if (outcome) close();
    document.querySelector(outcome ? ".onward" : ".seat[aria-current=true]")?.scrollIntoView({
      block: "nearest",
    });
  }, [round, turn, outcome]);

  const { realDice, legendsAct } = session.habits;
  const reminders = view.reminders.filter(({ cost }) =>
    !cost || !legendsAct || realDice.includes("monster")
  );
  // The odds draw the tracker again as they sharpen, and a long list is slow to draw.
  const rows = useMemo(() =>
    seats.map((seat) => {
      const { name, row } = seat;
      return html`<${SeatRow} key=${name} ...${{
        seat,
        seats,
        intent,
        intend,
        source: isOn && actor?.side !== seat.side ? view.source : "other",
        realDice,
        reminders: reminders.filter(({ who }) => who === name).map(({ text }) => text),
        entry: row === undefined ? undefined : table.party[row],
        make: (change: Change) => moves.make(change, `seat ${name}`),
        refusal: moves.refused(`seat ${name}`),
        hasTurn: isOn && name === turn,
        isOpen: name === opened,
        toggle: () => setOpened(name === opened ? undefined : name),
      }} />`;
    }), [view, moves, opened, intent, session.habits]);
  const { title, lines } = table.steps.at(-1)!;
  const latest = html`<b>${`${title}. `}</b>${lines.join(" ")}`;
  const habits = html`<${HabitFields} session=${session} hasLegends=${hasLegends} />`;
  const nextFight = html`<${NextFight} fight=${fight} table=${table} session=${session} />`;
  const before = [
    isCarried(table) &&
    html`<${Rests} seats=${seats} due=${restsBefore(fight, table)} moves=${moves} />`,
    habits,
  ];
  const setActed = (hasActed: boolean): unknown => moves.make({ type: "acted", hasActed });
  const isSettled = !odds.isRunning && odds.value !== undefined;
  const players = isSettled ? odds.value!.players / odds.value!.battles : undefined;
  const isAdvised = isOn && actor?.side === "monster" && !hasActed && !actor.fate;
  const add = (row: PartyEntry): unknown => moves.make({ type: "join", row }, ADDING);
  const search = (): View => html`<${MonsterSearch} rules=${table.options.edition} onAdd=${add} />`;
  const board = (): View => html`<${Board} view=${view} moves=${moves} />`;
  const isUntouched = turn === null && !isCarried(table);
  return html`
    <div class="columns tracker">
      <${TurnCard} ...${{ session, table, view, moves, odds }} />
      <section class="card order">
        <h2 class="unseen">The order of turns</h2>
        <div class="strip pane latest" tabindex="0" hidden=${isUntouched}>${latest}</div>
        ${turn === null ? before : outcome && nextFight}
        ${turn === null && hint(guidance(view))}
        <ol class="stack tight">${rows}</ol>
        ${turn !== null && hint(guidance(view))}
        <p class="unseen" role="status">${latest}</p>
        ${isOn && checkbox(`${turn} has acted`, hasActed, setActed)}
        ${isOn && html`<p class="hint keys">${KEYS}</p>`}
      </section>
      <div class="stack aside">
        <${OddsCard} odds=${odds} view=${view} options=${table.options} />
        ${isAdvised &&
          html`<${Advice} table=${table} players=${players} seat=${actor} intend=${intend} />`}
        ${isOn && html`<${Remedies} table=${table} players=${players} moves=${moves} />`}
        ${!isOn &&
          html`<${NightAhead} fight=${fight} table=${table} isOver=${!!outcome} isSettled=${isSettled} />`}
        <${History} steps=${table.steps} />
        <section class="card" aria-label="More for this fight">
          <${Fold} title="The map" content=${board} />
          <${Fold} title="Add a monster" content=${search} />
          <${Alert} text=${moves.refused(ADDING)} />
          ${turn !== null && html`<${Fold} title="Whose dice" content=${() => habits} />`}
          ${isOn && html`<${Fold} title="End it here, and go on" content=${() => nextFight} />`}
        </section>
        <${FightFile} session=${session} />
      </div>
    </div>
  `;
}

function guidance({ turn, outcome, isDeathSaveDue }: TableView): string {
  if (outcome) return "The fight goes on if you undo a move, heal someone or add a monster.";
  if (turn === null) {
    return "Type the initiative that was rolled. What is left blank is asked for, or rolled by the engine.";
  }
  return isDeathSaveDue
    ? `${turn} owes a death save before the turn ends.`
    : "Open a name for damage, healing, conditions and actions. “Play it” leaves this turn to the engine.";
}

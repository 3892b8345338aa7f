import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { glance, type TableView as Glance } from "../../../../lib/battle/table/glance.ts";
import type { Move } from "../../../../lib/battle/table/moves.ts";
import { join, move, sceneOf, setTable, type Table } from "../../../../lib/battle/table/table.ts";
import type { Scene } from "../../../../lib/battle/table/scene.ts";
import { Random } from "../../../../lib/dice/random.ts";
import { Alert, html, messageOf, type View } from "../kit/html.ts";
import { MonsterSearch } from "../kit/monster_search.ts";
import { History, Keeping } from "./history.ts";
import { chanceOf, OddsCard, useOdds } from "./odds.ts";
import { SeatRow } from "./seat.ts";
import { Session } from "./session.ts";

const ENDINGS = {
  players: "The players have won",
  monsters: "The monsters have won",
  draw: "Nobody is standing",
};
const dice = new Random(crypto.getRandomValues(new Uint32Array(1))[0]!);
/** The scene that was set up to show a table serves for its next move. */
let unused: { table: Table; scene: Scene } | undefined;
let kept: Session | undefined;
let redraw = (): void => {};

/** Another window's moves come in as they are stored, so that neither undoes the other's. */
function openSession(): Session {
  const session = new Session();
  addEventListener("storage", ({ key }) => {
    if (key !== session.key) return;
    session.load();
    redraw();
  });
  return session;
}

/** The Table tab, mounted while it is shown. `party` is the built fight, and may lack a side. */
export function TableView(
  { party, options }: { party: readonly PartyEntry[]; options: FightOptions },
): View {
  kept ??= openSession();
  const session = kept;
  const [, setChanges] = useState(0);
  redraw = () => setChanges((count) => count + 1);
  const { table, view, problem } = useMemo(() => {
    try {
      const table = session.table ?? setTable(party, options);
      const scene = sceneOf(table, dice);
      unused = { table, scene };
      return { table, view: glance(scene) };
    } catch (error) {
      return { problem: messageOf(error) };
    }
  }, [session.table ?? JSON.stringify([party, options])]);
  const keeping = html`<${Keeping} session=${session} changed=${redraw} />`;
  const unseated = html`
    <section class="card">
      <h2>Nobody is at the table yet</h2>
      <p class="note">${problem}</p>
      ${!session.table && html`<p class="hint">Heroes and monsters are chosen under Build.</p>`}
      ${session.table && html`<button onClick=${() => [session.undo(), redraw()]}>Undo</button>`}
    </section>
  `;
  return html`
    <div class="stack">
      <${Alert} text=${session.problem} />
      ${table
        ? html`<${Tracker} session=${session} table=${table} view=${view} keeping=${keeping} />`
        : [unseated, keeping]}
    </div>
  `;
}

function moveOn(table: Table, made: Move): Table {
  const scene = unused?.table === table ? unused.scene : undefined;
  unused = undefined;
  return move(table, made, dice, scene);
}

interface Props {
  session: Session;
  table: Table;
  view: Glance;
  keeping: View;
}

function Tracker({ session, table, view, keeping }: Props): View {
  const { round, turn, outcome, seats } = view;
  const [opened, setOpened] = useState<string>();
  const [legendsAct, setLegendsAct] = useState(true);
  const [refusal, setRefusal] = useState<{ text: string; about?: string; at: Table }>();
  const heading = useRef<HTMLElement>(null);
  const focused = useRef<Element | null>(null);
  const odds = useOdds(table);

  // A move may take away the control that made it. The keyboard then goes on from close by.
  useEffect(() => {
    const seat = focused.current;
    focused.current = null;
    if (!seat || document.activeElement !== document.body) return;
    (seat.isConnected ? seat.querySelector<HTMLElement>(".who") : heading.current)?.focus({
      preventScroll: true,
    });
  }, [table]);

  const attempt = (change: (now: Table) => Table, about?: string): boolean => {
    try {
      focused.current = document.activeElement?.closest(".seat") ?? null;
      session.goOn(change(session.table ?? table));
      redraw();
      return true;
    } catch (error) {
      setRefusal({ text: messageOf(error), about, at: table });
      return false;
    }
  };
  const make = (made: Move, about?: string): boolean => attempt((now) => moveOn(now, made), about);
  const add = (row: PartyEntry): boolean => attempt((now) => join(now, row, dice), "");
  const refused = (about?: string): string | undefined =>
    refusal?.at === table && refusal.about === about ? refusal.text : undefined;
  const button = (label: string, isOn: boolean, click: () => void, kind = ""): View => {
    const press = (): void => {
      if (!isOn) return;
      click();
      redraw();
    };
    return html`
      <button key=${kind || label} class=${kind} aria-disabled=${!isOn}
        onClick=${press}>${label}</button>
    `;
  };
  const check = (label: string, isOn: boolean, set: (isOn: boolean) => void): View =>
    html`
      <label
        class="check"><input type="checkbox" checked=${isOn} onChange=${() =>
          set(!isOn)} />${label}</label>
    `;

  const isOn = turn !== null && !outcome;
  const { title, lines } = table.steps.at(-1)!;
  const latest = html`<b>${`${title}. `}</b>${lines.join(" ")}`;
  const rows = seats.map((seat) => {
    const { name } = seat;
    const props = {
      seat,
      seats,
      make: (made: Move) => make(made, name),
      hasTurn: isOn && name === turn,
      isOpen: name === opened,
      refusal: refused(name),
      toggle: () => setOpened(name === opened ? undefined : name),
    };
    return html`<${SeatRow} key=${name} ...${props} />`;
  });
  const buttons = [
    turn === null
      ? button("Roll and begin", !outcome, () => make({ type: "begin" }), "primary")
      : button("Next turn", isOn, () => make({ type: "next", legendsAct }), "primary"),
    turn !== null && button("Play it", isOn, () => make({ type: "play", legendsAct })),
    button("Undo", session.table !== null, () => session.undo()),
    button("Redo", session.canRedo, () => session.redo()),
  ];
  const hint = outcome
    ? "The fight goes on if you undo a move, heal someone or add a monster."
    : turn === null
    ? "Type the initiative that your players rolled. Whatever is left blank is rolled for you."
    : view.isDeathSaveDue && isOn
    ? `${turn} owes a death save. Type the die, or it is rolled as the turn ends.`
    : "Open a name for damage, healing and conditions. “Play it” leaves this turn to the engine.";
  return html`
    <div class="tracker">
      <section class="card turn">
        <div class="now">
          <h2 ref=${heading} tabindex="-1"
            aria-live="polite"><small>${round > 0
              ? `Round ${round}`
              : "Before the fight"}</small>${outcome
              ? ENDINGS[outcome]
              : turn === null
              ? "Initiative"
              : `${turn}'s turn`}</h2>
          <p class="brief" data-stale=${odds.isStale}><small>Players win</small><b>${chanceOf(
            odds.value,
            "players",
          )}</b></p>
        </div>
        <div class="row">${buttons}</div>
      </section>
      <section class="card order">
        <h2 class="unseen">The order of turns</h2>
        <${Alert} text=${refused()} />
        <div class="latest" tabindex="0" hidden=${turn === null}>${latest}</div>
        ${turn === null && html`<p class="hint">${hint}</p>`}
        <ol class="seats">${rows}</ol>
        ${turn !== null && html`<p class="hint">${hint}</p>`}
        <p class="unseen" role="status">${latest}</p>
        <div class="row" hidden=${!isOn}>
          ${check(
            `${turn} has acted`,
            view.hasActed,
            (hasActed) => make({ type: "acted", hasActed }),
          )}
          ${view.hasLegends &&
            check("The engine takes legendary actions", legendsAct, setLegendsAct)}
        </div>
      </section>
      <div class="stack aside">
        <${OddsCard} odds=${odds} round=${round} style=${table.options.style ?? "typical"} />
        <${History} steps=${table.steps} />
        <section class="card">
          <details><summary>Add a monster</summary><${MonsterSearch} onAdd=${add} /></details>
          <${Alert} text=${refused("")} />
        </section>
        ${keeping}
      </div>
    </div>
  `;
}

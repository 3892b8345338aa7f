import { useEffect, useMemo, useState } from "preact/hooks";
import type { Odds } from "../../../../lib/battle/odds/odds.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { Stored } from "../kit/storage.ts";
import { useJob } from "../kit/use_job.ts";
import type { Bench } from "../work/bench.ts";
import { checkParty, optionsOf, partyOf } from "../state/fight.ts";
import { TableView } from "../table/view.ts";
import { findOdds } from "../work/odds.ts";
import { Balancer } from "./balance.ts";
import { BuildView } from "./build.ts";
import { button, columns } from "../kit/controls.ts";
import { KeepView } from "./keep.ts";
import { NightView } from "./night.ts";
import { SeeView } from "./see.ts";
import { Suggest } from "./suggest.ts";
import { verdictBanner } from "./verdict.ts";

const TABS = ["Build", "See", "Tune", "Night", "Table", "Keep"] as const;
type Tab = (typeof TABS)[number];

const lastTab = new Stored(
  "tab",
  1,
  (data) => TABS.find((tab) => tab === data),
  { storage: () => sessionStorage },
);

export function App({ bench }: { bench: Bench }): View {
  const [tab, setTab] = useState<Tab>(() => lastTab.load().value ?? "Build");
  const { fight } = bench;
  const { player, monster, edition, seed, trials } = fight;
  const party = useMemo(() => partyOf(fight), [player, monster, edition]);
  const options = useMemo(() => optionsOf(fight), [JSON.stringify(optionsOf(fight))]);
  const question = useMemo(
    () => ({ party, options: { ...options, seed, trials } }),
    [party, options, seed, trials],
  );
  // The night and the table need the workers for their own odds.
  const isAtTable = tab === "Table";
  const hasOwnOdds = isAtTable || tab === "Night";
  const odds = useJob<Odds | undefined>(async (signal, show) => {
    if (hasOwnOdds) return undefined;
    checkParty(party);
    return await findOdds(question, signal, show);
  }, [question, hasOwnOdds]);

  const open = (next: Tab): void => {
    lastTab.save(next);
    setTab(next);
    if (next !== tab) bench.tell();
  };
  const openAtTop = (next: Tab): void => {
    open(next);
    document.getElementById(`tab-${next}`)!.focus();
  };
  // Build and Tune stay while hidden, and so keep a half-read paste and the answers of searches.
  const panels: Record<Tab, View> = {
    Build: html`<${BuildView} bench=${bench} />`,
    See: tab === "See" && html`<${SeeView} job=${odds} question=${question} />`,
    Tune: columns(html`<${Suggest} bench=${bench} />`, html`<${Balancer} bench=${bench} />`),
    Night: tab === "Night" && html`<${NightView} bench=${bench} open=${openAtTop} />`,
    Keep: tab === "Keep" && html`<${KeepView} bench=${bench} />`,
    Table: isAtTable && html`<${TableView} fight=${fight} />`,
  };
  return html`
    <header class="top row">
      <h1>Workbench <small>Last Standing</small></h1>
      ${!isAtTable && html`<${UndoRedo} bench=${bench} />`}
      ${tabList(tab, open)}
    </header>
    <main class="stack" data-tab=${tab}>
      <${Alert} text=${bench.storageProblem} />
      ${!hasOwnOdds && verdictBanner(odds, trials)}
      ${TABS.map((it) => html`<${Panel} name=${it} isShown=${it === tab} view=${panels[it]} />`)}
      ${notice(bench)}
    </main>
  `;
}

/** While it is hidden it keeps its last view, so that an edit draws only what is seen. */
function Panel({ name, isShown, view }: { name: Tab; isShown: boolean; view: View }): View {
  const kept = useMemo(() => view, [isShown && view]);
  const shown = view && kept;
  const attributes = { id: `panel-${name}`, "aria-labelledby": `tab-${name}`, hidden: !isShown };
  return html`<div role="tabpanel" ...${attributes}>${shown}</div>`;
}

/** For changes to the bench. The Table tab has an undo of its own. */
function UndoRedo({ bench }: { bench: Bench }): View {
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
      // In a text field, these keys belong to the text.
      if ((key !== "z" && key !== "y") || (event.target as Element).matches("input, textarea")) {
        return;
      }
      event.preventDefault();
      if (key === "y" || event.shiftKey) bench.redo();
      else bench.undo();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  const { canUndo, canRedo } = bench.history;
  return html`
    <div class="undo">
      <button aria-disabled=${!canUndo} onClick=${() => bench.undo()}>Undo</button>
      <button aria-disabled=${!canRedo} onClick=${() => bench.redo()}>Redo</button>
    </div>
  `;
}

function tabList(tab: Tab, open: (tab: Tab) => void): View {
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = TABS.indexOf(tab);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    const next = TABS.at(to % TABS.length)!;
    open(next);
    document.getElementById(`tab-${next}`)!.focus();
  };
  const tabs = TABS.map((it) => {
    const attributes = {
      id: `tab-${it}`,
      "aria-selected": it === tab,
      "aria-controls": `panel-${it}`,
      tabIndex: it === tab ? 0 : -1,
      onClick: () => open(it),
    };
    return html`<button role="tab" ...${attributes}>${it}</button>`;
  });
  return html`<div role="tablist" aria-label="Workbench" onKeyDown=${onKeyDown}>${tabs}</div>`;
}

function notice(bench: Bench): View {
  const { notice } = bench;
  const content = notice && html`
    <div class=${notice.isProblem ? "notice split problem" : "notice split"}>
      <p>${notice.text}</p>
      ${notice.offersUndo && button("Undo", () => bench.undo())}
      ${button("✕", () => bench.tell(), { "aria-label": "Dismiss" })}
    </div>
  `;
  return html`<div aria-live="polite">${content}</div>`;
}

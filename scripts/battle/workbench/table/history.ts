/** What has happened, and the ways to keep a fight or put it away. */
import { useState } from "preact/hooks";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { button, card, filePicker, Fold, hint, removeButton } from "../kit/controls.ts";
import { download } from "../kit/download.ts";
import { Alert, html, messageOf, type View } from "../kit/html.ts";
import { referee } from "./refereeing.ts";
import { MOST_EARLIER, type Session, titleOfTable } from "./session.ts";

const PAGE = 30;

export function History({ steps }: Pick<Table, "steps">): View {
  const [shown, setShown] = useState(PAGE);
  const items = steps.slice(-shown).reverse().map(({ title, lines }) =>
    html`<li class="strip"><b>${title}</b>${lines.map((line) => html`<p>${line}</p>`)}</li>`
  );
  return card(
    "What has happened",
    html`<ol class="pane history" tabindex="0" aria-label="Moves, the latest first">${items}</ol>`,
    steps.length > shown &&
      html`<button onClick=${() => setShown(2 * shown)}>Show earlier moves</button>`,
  );
}

export function FightFile({ session }: { session: Session }): View {
  const [problem, setProblem] = useState("");
  const run = (change: () => unknown): unknown =>
    session.inTurn(change).then(() => setProblem(""), (error) => setProblem(messageOf(error)));
  const open = (file: File): unknown =>
    run(async () => session.replace(await referee().open(file)));
  const { table, earlier } = session;
  const clear = (): unknown => table && run(() => session.replace(null));
  const save = (): unknown => table && download("fight_in_progress.json", JSON.stringify(table));
  const bringBack = (it: Table) => (): unknown => run(() => session.bringBack(it));
  const about = table
    ? "Clearing the table seats the fight that you have built, with a fresh party. This one can be brought back."
    : "The table follows the fight that you build, until your first move here.";
  const list = (): View => {
    const items = earlier.map((it) => {
      const title = titleOfTable(it);
      const forget = (): unknown =>
        confirm(`Forget ${title}, for good?`) && run(() => session.forget(it));
      const back = button("Bring back", bringBack(it), {
        class: "quiet",
        "aria-label": `Bring back ${title}`,
      });
      return html`<li class="split"><span>${title}</span>${back}${
        removeButton("✕", `Forget ${title}`, forget)
      }</li>`;
    });
    return [
      html`<ul class="items">${items}</ul>`,
      hint(`Once there are ${MOST_EARLIER}, each new one takes the place of the oldest.`),
    ];
  };
  const controls = html`
    <div class="row">
      ${button("Clear the table", clear, { "aria-disabled": !table })}
      ${button("Download", save, { "aria-disabled": !table })}
      ${earlier.length > 0 && button("Bring back the last fight", bringBack(earlier[0]!))}
    </div>
    ${earlier.length > 0 && html`<${Fold} title="Earlier fights" content=${list} />`}
    ${filePicker("Open a downloaded fight", open, { accept: ".json" })}
    <${Alert} text=${problem} />
  `;
  return card("This fight", hint(about), controls);
}

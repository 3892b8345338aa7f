import { useEffect, useState } from "preact/hooks";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { counted, figure } from "../../../../lib/core/text.ts";
import type { Understood } from "../jobs/reading.ts";
import { Alert, html, valueOf, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import type { Bench } from "../work/bench.ts";
import { missingFrom, MOST_ROWS, withEntries } from "../state/fight.ts";
import { reading } from "../kit/workers.ts";
import { button, card, filePicker, Fold, hint, list, textBox } from "../kit/controls.ts";
import { Sheet } from "../kit/sheet.ts";

const ADVICE = 'A stat block needs a name, and lines such as "Armor Class 13" and ' +
  '"Hit Points 22". A party can be a table whose first line is "name,side,hp".';
const SHEETS = "Players' sheets work too: D&D Beyond's JSON, Foundry's actors and fillable PDFs.";
let lastId = 0;

/** Reads a pasted stat block or dropped files, and shows what it understood before adding it. */
export function Paste({ bench }: { bench: Bench }): View {
  const [given, setGiven] = useState<{ id: number; source: string | File[] }>();
  const [filter, setFilter] = useState("");
  const give = (source?: string | File[]): void => {
    lastId++;
    setGiven(source ? { id: lastId, source } : undefined);
    setFilter("");
  };
  const { value, error, isRunning } = useJob(
    (signal) => given && reading(signal).understand(given.id, given.source, filter),
    [given, filter],
  );
  // A file can be dropped anywhere, or else the browser would leave the page to open it.
  useEffect(() => {
    const over = (event: DragEvent): void => {
      if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
    };
    const drop = (event: DragEvent): void => {
      over(event);
      const files = [...event.dataTransfer?.files ?? []];
      if (files.length === 0) return;
      give(files);
      document.getElementById("tab-Build")!.click();
      requestAnimationFrame(() => document.getElementById("paste")!.scrollIntoView());
    };
    const listening = new AbortController();
    document.addEventListener("dragover", over, listening);
    document.addEventListener("drop", drop, listening);
    return () => listening.abort();
  }, []);

  const add = (entries: PartyEntry[]): boolean =>
    bench.edit(
      (fight) => withEntries(fight, entries),
      `Added ${entries.length === 1 ? entries[0]!.name : `all ${entries.length}`}.`,
    );
  const choose = (...files: File[]): void => give(files);
  const type = (event: Event): void => give(valueOf(event).trim() && valueOf(event));
  const file = Array.isArray(given?.source) ? nameOfAll(given.source) : undefined;
  const status = !given || error
    ? ""
    : isRunning || !value
    ? "Reading…"
    : `Understood ${counted(value.total, "character")}${file ? ` in ${file}` : ""}.`;
  return card(
    "Bring your own",
    html`
      <label id="paste">Paste a stat block or a party file
        <textarea rows="3" spellcheck=${false} onInput=${type}></textarea>
      </label>
      ${filePicker("Or choose a file, or drop one on the page", choose, { multiple: true })}
      ${hint(SHEETS)}
      <${Alert} text=${error && refusal(error, file)} />
      <p role="status">${status}</p>
      ${given && value && value.total > MOST_ROWS && [
        textBox("Find among them", filter, setFilter, { type: "search" }),
        hint(`Showing ${value.entries.length} of ${figure(value.total)}.`),
      ]}
      ${given && value && understood(value, missingFrom(bench.fight, value.entries), add)}
    `,
  );
}

function nameOfAll(files: readonly File[]): string {
  return files.length === 1 ? files[0]!.name : counted(files.length, "file");
}

/** The reader takes unknown text for a table, so its complaint of a header would mislead. */
function refusal(error: string, file?: string): string {
  const reason = error.includes("no header found") ? ADVICE : error;
  return `Nothing was added${file ? ` from ${file}` : ""}.\n${reason}`;
}

function understood(
  { total, entries, warnings }: Understood,
  missing: PartyEntry[],
  add: (entries: PartyEntry[]) => void,
): View {
  const items = entries.map((entry) => {
    const { name, side, hitPoints, armorClass = "none", count = 1 } = entry;
    const sheet = (): View => html`<${Sheet} entry=${entry} />`;
    const adder = button(`Add as a ${side}`, () => add([entry]), {
      class: total === 1 ? "primary" : "quiet",
      "aria-label": `Add as a ${side}: ${name}`,
    });
    if (total === 1) return html`<li class="stack">${sheet()}${adder}</li>`;
    const title = `${count > 1 ? `${count} × ` : ""}${name} · ${hitPoints} HP · AC ${armorClass}`;
    return html`<li class="split"><${Fold} title=${title} content=${sheet} />${adder}</li>`;
  });
  const isFew = total > 1 && total <= MOST_ROWS;
  const rest = missing.length === total ? `all ${total}` : `the other ${missing.length}`;
  const addAll = missing.length > 0
    ? button(`Add ${rest}`, () => add(missing), { class: "primary" })
    : button(`All ${total} are added`, () => {}, { "aria-disabled": true });
  return [
    warnings.length > 0 && html`<div class="note">${list(warnings)}</div>`,
    html`<ul class="items">${items}</ul>`,
    isFew && addAll,
  ];
}

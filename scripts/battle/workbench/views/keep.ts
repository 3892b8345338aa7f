import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { shellWord } from "../../../common/shell_word.ts";
import { download } from "../kit/download.ts";
import { Alert, html, type View } from "../kit/html.ts";
import { useJob } from "../kit/use_job.ts";
import { EMPTY, entriesOf, optionsOf, partyOf } from "../state/fight.ts";
import type { Bench } from "../work/bench.ts";
import { reading } from "../kit/workers.ts";
import { button, card, columns, hint } from "../kit/controls.ts";
import { Backup } from "./backup.ts";
import { Saves } from "./saves.ts";

export const LINK_MARK = "#fight=";

export function KeepView({ bench }: { bench: Bench }): View {
  const example = (): Promise<unknown> =>
    reading().example().then((it) => bench.edit(() => it, "Opened the example."), bench.refuse);
  const starts = [
    button("Clear the bench", () => bench.edit(() => EMPTY, "Cleared the bench.")),
    button("Open the example", example),
  ];
  const afresh = card("Start afresh", html`<div class="row">${starts}</div>`);
  return columns(
    [html`<${Saves} bench=${bench} />`, afresh],
    [html`<${Backup} bench=${bench} />`, html`<${Link} bench=${bench} />`, downloads(bench)],
  );
}

function Link({ bench }: { bench: Bench }): View {
  const { fight } = bench;
  const { value, error, isStale } = useJob((signal) => reading(signal).packFight(fight), [fight]);
  const link = value && !isStale ? location.href.split("#")[0] + LINK_MARK + value : "";
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link);
      bench.tell({ text: "Copied the link." });
    } catch {
      // A page on plain HTTP has no clipboard.
      (document.getElementById("link") as HTMLInputElement).select();
      bench.tell({ text: "The link is selected. Copy it from there." });
    }
  };
  return card(
    "As a link",
    hint(
      "The link itself holds the party, the fight, its map and the night. It opens wherever this page does.",
    ),
    html`
      <div class="fields">
        <label class="wide">Link to this fight<input id="link" readonly value=${link} /></label>
        ${button("Copy", copy, { disabled: !link })}
      </div>
      <${Alert} text=${error} />
    `,
  );
}

function downloads(bench: Bench): View {
  const { fight } = bench;
  const { map, seed, trials } = fight;
  const offer = (what: string, rows: PartyEntry[]): View => {
    const write = (): Promise<void> =>
      reading().writeParty(rows, "json").then(
        (text) => download(`${what}.json`, text),
        bench.refuse,
      );
    return button(`Download the ${what}`, write, { disabled: rows.length === 0 });
  };
  const flags = Object.entries({ ...optionsOf(fight), ...map && { map: "map.txt" }, seed, trials })
    .map(([flag, value]) => value === true ? `--${flag}` : `--${flag} ${shellWord(String(value))}`);
  const words = ["deno task odds fight.json", ...flags].map((
    it,
  ) => [html`<span>${it}</span>`, " "]);
  const offers = [
    offer("fight", partyOf(fight)),
    offer("party", entriesOf(fight.player, fight.edition)),
    map && button("Download the map", () => download("map.txt", `${map}\n`)),
  ];
  return card(
    "For the terminal",
    html`<div class="row">${offers}</div>`,
    hint("Drop a party or a fight on this page to read it again. This gives the same figures:"),
    html`<code>${words}</code>`,
  );
}

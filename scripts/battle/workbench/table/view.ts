import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { html, type View } from "../kit/html.ts";

/** The Table tab, mounted while it is shown. `party` is the built fight, and may lack a side. */
export function TableView(
  { party }: { party: readonly PartyEntry[]; options: FightOptions },
): View {
  return html`
    <section class="card">
      <h2>At the table</h2>
      <p>${party.length} rows</p>
    </section>
  `;
}

import { render } from "preact";
import { useState } from "preact/hooks";
import { parseHeroes } from "../../../lib/battle/read/heroes.ts";
import type * as Catalogue from "./jobs/catalogue.ts";
import { html, type View } from "./kit/html.ts";
import { MonsterSearch } from "./kit/monster_search.ts";
import { desk } from "./kit/pool.ts";
import { TableView } from "./table/view.ts";

const catalogue = desk.jobsOf<typeof Catalogue>(new URL("./jobs/catalogue.ts", import.meta.url));
const party = [
  ...parseHeroes("fighter 5, cleric 5, rogue 5, wizard 5"),
  await catalogue().monsterNamed("troll", "2014"),
  { ...await catalogue().monsterNamed("orc", "2014"), count: 4 },
];
const options = { rules: "full" } as const;

function App(): View {
  const [tab, setTab] = useState(sessionStorage.getItem("tab") ?? "Build");
  sessionStorage.setItem("tab", tab);
  const tabs = ["Build", "Table"].map((name) =>
    html`<button role="tab" aria-selected=${name === tab} onClick=${() =>
      setTab(name)}>${name}</button>`
  );
  const view = tab === "Table"
    ? html`<${TableView} party=${party} options=${options} />`
    : html`<${MonsterSearch} onAdd=${() => {}} />`;
  return html`
    <header class="top">
      <h1>Workbench</h1>
      <div role="tablist">${tabs}</div>
    </header>
    <main>${view}</main>
  `;
}

const root = document.getElementById("app")!;
root.replaceChildren();
render(html`<${App} />`, root);

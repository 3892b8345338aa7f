import { useState } from "preact/hooks";
import { headcount, isHero } from "../../../../lib/battle/sheet/party.ts";
import { describeEncounter } from "../../../../lib/battle/sheet/plan.ts";
import { counted } from "../../../../lib/core/text.ts";
import { button, card, Fold, hint, removeButton, textBox } from "../kit/controls.ts";
import { html, singleClick, type View } from "../kit/html.ts";
import { entriesOf } from "../state/fight.ts";
import { preparedOf, titleOf, withPrepared } from "../state/night.ts";
import { opened, type Save, withReplaced, withSave } from "../state/saves.ts";
import type { Bench } from "../work/bench.ts";

export function Saves({ bench }: { bench: Bench }): View {
  const [name, setName] = useState("");
  const save = (kind: Save["kind"]): void => {
    const given = name.trim() || `My ${kind}`;
    const isSaved = bench.change(({ fight, saves }) => (
      { saves: withSave(saves, { name: given, kind, fight }) }
    ));
    if (!isSaved) return;
    setName("");
    if (!bench.storageProblem) bench.tell({ text: `Saved ${bench.saves[0]!.name}.` });
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    save("fight");
  };
  const items = bench.saves.map((it) =>
    html`<${SaveItem} key=${it.name} bench=${bench} save=${it} />`
  );
  return card(
    "In this browser",
    hint(
      "The bench is saved as you go. Give a fight, the party or the night a name to come back to it.",
    ),
    html`
      <form class="fields" onSubmit=${submit}>
        ${textBox("Save as", name, setName, { look: "whole", placeholder: "Ambush at the ford" })}
        <button class="primary" onClick=${singleClick()}>Save the fight</button>
        ${button("Save the party", () => save("party"))}
        ${button("Save the night", () => save("night"), {
          disabled: bench.fight.plan.length === 0,
        })}
      </form>
    `,
    items.length > 0
      ? html`<ul class="items">${items}</ul>`
      : hint("Nothing is saved by name yet."),
  );
}

function SaveItem({ bench, save }: { bench: Bench; save: Save }): View {
  const { name, kind } = save;
  const [newName, setNewName] = useState(name);
  const change = (said: string, make: (saves: Save[]) => Save[]) => (): boolean =>
    bench.change(({ saves }) => ({ saves: make(saves) }), said);
  const labelled = (text: string, press: () => unknown): View =>
    button(text, press, { "aria-label": `${text}: ${name}` });
  const rename = (event: Event): void => {
    event.preventDefault();
    (event.currentTarget as HTMLElement).closest<HTMLElement>(".card")!.focus({
      preventScroll: true,
    });
    const at = bench.saves.indexOf(save);
    if (!bench.change(({ saves }) => ({ saves: withReplaced(saves, save, { name: newName }) }))) {
      return;
    }
    // A name that is taken gets a number.
    bench.tell({ text: `${name} is now ${bench.saves[at]!.name}.`, offersUndo: true });
  };
  const addToNight = (): boolean =>
    bench.edit(
      (now) => withPrepared(now, [preparedOf(save.fight, name)]),
      `Added ${name} to the night.`,
    );
  const openWhole = (): boolean =>
    bench.edit(() => save.fight, `Opened ${name}, with all that was saved.`);
  const more = (): View =>
    html`
      <form class="fields" onSubmit=${rename}>
        ${textBox("Name", newName, setNewName, { look: "wide", "aria-label": `Name of ${name}` })}
        <button>Rename</button>
      </form>
      <div class="row">
        ${labelled(
          "Update from the bench",
          change(`Updated ${name}.`, (saves) => withReplaced(saves, save, { fight: bench.fight })),
        )}
        ${labelled("Copy", change(`Copied ${name}.`, (saves) => withSave(saves, save)))}
        ${kind === "fight" && labelled("Add to the night", addToNight)}
        ${kind !== "party" && labelled("Open with its party and night", openWhole)}
      </div>
    `;
  const open = (): boolean => bench.edit((fight) => opened(fight, save), `Opened ${name}.`);
  const remove = change(`Deleted ${name}.`, (saves) => saves.filter((it) => it !== save));
  return html`
    <li>
      <div class="split">
        <div><b>${name}</b>${hint(about(save))}</div>
        ${button("Open", open, { "aria-label": `Open ${name}` })}
        ${removeButton("Delete", `Delete ${name}`, remove)}
      </div>
      <${Fold} title="More" label=${`More: ${name}`} content=${more} />
    </li>
  `;
}

function about({ kind, fight: { player, monster, plan } }: Save): string {
  const players = entriesOf(player);
  if (kind === "party") return `A party: ${describeEncounter(players) || "nobody"}`;
  if (kind === "night") return `A night: ${plan.map(titleOf).join("; ")}`;
  const heroes = counted(headcount(players.filter(isHero)), "player");
  return `${heroes} against ${describeEncounter(entriesOf(monster)) || "nobody"}`;
}

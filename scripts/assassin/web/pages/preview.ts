/** What a list would do to the lobby, and which of its columns was taken for what. */
import type { Entrant } from "../../../../lib/assassin/game/state/entrant.ts";
import { type IntakeView, SKIP_REASONS } from "../../../../lib/assassin/game/views/intake.ts";
import type { ColumnRole, RosterColumn } from "../../../../lib/assassin/read/roster_columns.ts";
import { counted, figure, listed } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import type { Desk } from "./desk.ts";
import { checkbox, hidden, ticket } from "./fields.ts";
import { layout, notice, notices } from "./layout.ts";

/** A list as it reads with one choice of columns. */
export interface Draft {
  columns: RosterColumn[];
  entrants: Entrant[];
  warnings: string[];
  /** Why it cannot be read so. */
  errors: string[];
}

/** Which list, and how the umpire wants it read. */
export interface ListChoice {
  list: string;
  roles: string;
  restores: string;
}

const ROWS_SHOWN = 300, COLUMNS_SHOWN = 200;

const ROLES: Record<ColumnRole, string> = {
  name: "A player's name",
  first: "First name",
  last: "Last name",
  email: "E-mail",
  group: "Team or group",
  dossier: "Shown to their assassin",
  ignored: "Not used",
};

export function previewPage(
  desk: Desk,
  choice: ListChoice,
  { columns, warnings, errors }: Draft,
  intake: IntakeView,
  seen: string,
): Markup {
  const { home, note } = desk;
  const { added, changed, skipped } = intake;
  const plan = [
    added.length > 0 ? `add ${counted(added.length, "player")}` : [],
    changed.length > 0 ? `change ${figure(changed.length)}` : [],
  ].flat();
  const mayRestore = choice.restores !== "" || skipped.some(({ reason }) => reason === "removed");
  const namesakes = skipped.filter(({ reason }) => reason === "namesake").map(({ name }) => name);
  const clash = `Left out, since someone with another e-mail has the name: ${
    listed(namesakes, "and", 10)
  }.`;
  return layout(
    desk,
    "Umpire",
    html`
      <a class="back" href="${home}">← The lobby</a>
      <h1>Is this right?</h1>
      <p>Nothing has been saved yet.</p>
      ${notices(note)} ${notice("error", errors)}
      ${notice("warning", namesakes.length > 0 ? [clash, ...warnings] : warnings)}
      ${notice("warning", intake.doubts)}
      ${people("New", added, ({ group, email, dossier = [] }) => [
        group,
        email,
        ...dossier.map(({ label, value }) => `${label}: ${value}`),
      ])}
      ${people(
        "Changed",
        changed,
        (
          { changes, isDoubtful },
        ) => [...changes, isDoubtful ? "if this is someone else, add an initial" : null],
      )}
      ${people("Skipped", skipped, ({ reason }) => [SKIP_REASONS[reason]])}
      ${(columns.length > 0 || mayRestore) && reading(home, choice, columns, mayRestore)}
      <form id="save" method="post" action="${home}/move/add">
        ${ticket("add")} ${hidden("seen", seen, `seen-${seen}`)}
        ${Object.entries(choice).map(([name, value]) => hidden(name, value, `chosen-${name}`))}
        ${plan.length > 0
          ? html`<button class="primary">Save: ${listed(plan)}</button>`
          : errors.length === 0 && html`<p>There is nothing new to save.</p>`}
        <a class="button" href="${home}">Cancel</a>
      </form>
    `,
  );
}

function people<Person extends { name: string }>(
  heading: string,
  all: readonly Person[],
  factsOf: (person: Person) => (string | null | undefined)[],
): Markup | false {
  const rows = all.slice(0, ROWS_SHOWN).map((person) => {
    const facts = factsOf(person).filter(Boolean).join(" · ");
    return html`<li><b dir="auto">${person.name}</b><small>${facts}</small></li>`;
  });
  const title = `${heading} (${figure(all.length)})`;
  return all.length > 0 && html`
    <section class="card" id="${heading.toLowerCase()}">
      <h2>${title}</h2>
      <ul class="entries scrolls" tabindex="0" aria-label="${title}">${rows}</ul>
      ${all.length > ROWS_SHOWN &&
        html`<p class="hint">And ${figure(all.length - ROWS_SHOWN)} more.</p>`}
    </section>
  `;
}

function reading(
  home: string,
  { list, restores }: ListChoice,
  columns: readonly RosterColumn[],
  mayRestore: boolean,
): Markup {
  const choices = columns.slice(0, COLUMNS_SHOWN).map(({ heading, sample, role }, at) => {
    const options = Object.entries(ROLES).map(([value, label]) =>
      html`<option value="${value}" ${value === role && "selected"}>${label}</option>`
    );
    return html`
      <label for="column-${at}">${heading} <small dir="auto">${sample.slice(0, 60)}</small></label>
      <select id="column-${at}" name="roles">${options}</select>
    `;
  });
  return html`
    <form class="card" id="columns" action="${home}/list/${list}#columns" data-sends-changes>
      ${columns.length > 0 && html`<h2>The columns</h2>`} ${choices}
      ${mayRestore && checkbox("restores", "Bring back those I took off", { restores })}
      <button class="unscripted">Read it again</button>
    </form>
  `;
}

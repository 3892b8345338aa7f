/** The parts of forms. Each input has an id, by which a live update knows it and leaves it alone. */
import type { Field, Question } from "../../../../lib/assassin/game/moves/move.ts";
import { drawToken } from "../../../../lib/assassin/game/state/secrets.ts";
import type { OfferedMove } from "../../../../lib/assassin/game/views/umpire.ts";
import { listed } from "../../../../lib/core/text.ts";
import { secureRandom } from "../../../common/entropy.ts";
import { html, type Markup } from "../../../common/markup.ts";

export const TEAMS_NAMED = 20;

/** What a page is to say of the form that led to it. */
export interface Note {
  /** Whole sentences. */
  good?: string[];
  warning?: string[];
  error?: string[];
  /** A new link, for the umpire to keep or send on. */
  link?: { label: string; url: string };
  /** The fields of a refused form and, on a page with several, which it was. */
  typed?: Record<string, string>;
  form?: string;
  /** The player has just made a kill, and wants their next target at once. */
  uncovers?: boolean;
}

type Typed = Note["typed"];

export function hidden(name: string, value: string | number, id = name): Markup {
  return html`<input type="hidden" id="${id}" name="${name}" value="${value}">`;
}

/** A random id for each rendering of a form, by which the server knows a repeated submission. */
export function ticket(form: string): Markup {
  return hidden("ticket", drawToken(secureRandom), `${form}-ticket`);
}

export function checkbox(name: string, label: string, typed: Typed, byDefault = false): Markup {
  const isChecked = typed ? Boolean(typed[name]) : byDefault;
  const box = html`<input type="checkbox" id="${name}" name="${name}" ${isChecked && "checked"}>`;
  return html`<label class="check">${box} ${label}</label>`;
}

export function showChanges(typed: Typed): Markup {
  return checkbox("show", "Tell me whose target changes (not if you are playing)", typed);
}

/** The fields of a move's offer. */
export function offerFields(
  fields: [name: string, field: Field][],
  typed: Typed,
  { options = {}, blanks = {}, teams, zone }:
    & Pick<Question, "options" | "blanks">
    & { teams: string[]; zone?: string | null },
): Markup[] {
  return fields.map(([name, { kind, label }]) => {
    const value = typed?.[name] ?? "";
    if (kind === "tick") return checkbox(name, label, typed);
    if (kind === "hidden") return hidden(name, value);
    if (name === "group" && teams.length > 0) return teamField(label, teams, typed);
    const control = kind === "choice"
      ? select(name, options[name] ?? [], value, blanks[name])
      : kind === "prose" || kind === "lines"
      ? html`<textarea id="${name}" name="${name}" rows="5">${value}</textarea>`
      : kind === "time"
      ? timeField(name, value, zone)
      : html`<input id="${name}" name="${name}" type="${kind}" value="${value}">`;
    return html`<label for="${name}">${label}</label>${control}`;
  });
}

/** A field for a team's name. A name that is not in `teams` needs the box "It is a new team". */
function teamField(label: string, teams: readonly string[], typed: Typed): Markup {
  return html`
    <label for="group">${label}</label>
    <input id="group" name="group" value="${typed?.group}" list="teams" autocomplete="off"
      aria-describedby="which-teams">
    <datalist id="teams">${teams.map((team) => html`<option value="${team}"></option>`)}</datalist>
    <p class="hint" id="which-teams">The teams: ${listed(teams, "and", TEAMS_NAMED)}.</p>
    ${checkbox("founds", "It is a new team", typed)}
  `;
}

export function select(
  name: string,
  options: readonly string[],
  chosen?: string,
  blank = "Choose…",
): Markup {
  const items = options.map((it) =>
    html`<option value="${it}" ${it === chosen && "selected"}>${it}</option>`
  );
  return html`
    <select id="${name}"
      name="${name}"><option value="">${blank}</option>${items}</select>
  `;
}

/** A script fills in the browser's zone, for a game that has none yet. */
function timeField(name: string, value: string, zone?: string | null): Markup {
  return html`
    <input id="${name}" name="${name}" value="${value}" aria-describedby="times"
      autocomplete="off">
    <p class="hint" id="times">Such as friday 6pm, 2027-03-05 18:00 or 2h, on ${zone
      ? `the clocks of ${zone}`
      : "your own clock"}.</p>
    <label class="scripted" for="${name}-picker">Or pick it from a calendar</label>
    <input id="${name}-picker" class="scripted" type="datetime-local" data-fills="${name}">
    ${hidden("zone", "")}
  `;
}

/** The link to the question before a move. */
export function moveLink(home: string, { type, label, name }: OfferedMove): Markup {
  const query = name && `?name=${encodeURIComponent(name)}`;
  return html`
    <a class="button" id="move-${type}"
      href="${home}/move/${type}${query}">${label}…</a>
  `;
}

/** A link to hand on, with buttons to copy and share it where scripts run. */
export function copyField(
  id: string,
  label: string,
  link: string,
  email: string | null = null,
  isForOthers = true,
): Markup {
  return html`
    <label for="${id}">${label}</label>
    <div class="row">
      <input id="${id}" class="link" value="${link}" readonly>
      <button type="button" class="scripted" data-copies="${id}">Copy</button>
      ${isForOthers && html`
        <button type="button" class="scripted" data-shares="${id}"
          data-to="${email}">Share</button>
      `}
    </div>
  `;
}

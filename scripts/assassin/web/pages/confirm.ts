/** The pages that ask the umpire before a move. Fetching one changes nothing. */
import type { Field, Question } from "../../../../lib/assassin/game/moves/move.ts";
import { figure } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { checkbox, hidden, type Note, offerFields, showChanges, ticket } from "./fields.ts";
import { askingPage, type Frame } from "./layout.ts";

const NAMES_SHOWN = 500;

interface Confirmation extends Question {
  type: string;
  name: string;
  seen: string;
  fields: Record<string, Field>;
  /** What the start has ticked at first. */
  lobby: { teams?: boolean; words?: boolean };
  zone: string | null;
  teams: string[];
  /** Where it leads to say no. */
  back: string;
  /** Where the effects are shown, if they are a secret that was not asked for. */
  previewAt?: string;
}

export function confirmPage(frame: Frame, confirmation: Confirmation): Markup {
  const { home, note } = frame;
  const { type, name, seen, question, omits = [], values } = confirmation;
  const fields = Object.entries(confirmation.fields).filter(([field]) => !omits.includes(field));
  const isStart = type === "start";
  const warned = { warning: confirmation.warnings, ...note };
  const form = html`
    <form class="card" method="post" action="${home}/move/${type}"
      enctype="${isStart ? "multipart/form-data" : "application/x-www-form-urlencoded"}">
      ${preview(confirmation)} ${hidden("name", name)} ${hidden("seen", seen)} ${ticket(type)}
      ${Object.entries(values ?? {}).map(([field, value]) =>
        hidden(`was-${field}`, note?.typed?.[`was-${field}`] ?? value)
      )}
      ${offerFields(fields, note?.typed ?? values, confirmation)}
      ${isStart
        ? startOptions(note?.typed, omits, confirmation.lobby)
        : !omits.includes("show") && showChanges(note?.typed)}
      <button class="primary">${confirmation.button}</button>
      <a class="button" href="${confirmation.back}">${isStart ? "Not yet" : "Cancel"}</a>
    </form>
  `;
  return askingPage({ ...frame, note: warned }, "Umpire", question, form);
}

/** In place of a page whose subject is gone. `again` is where to be asked afresh, if that can be. */
export function outdatedPage(
  frame: Frame,
  reason: string,
  again: string | null,
  back = frame.home,
): Markup {
  const heading = again ? "Things have changed" : "That cannot be done now";
  const links = html`
    ${again && html`<a class="button primary" href="${again}">Look again</a>`}
    <a class="button" href="${back}">Back to the umpire page</a>
  `;
  return askingPage({ ...frame, note: { error: [reason] } }, "Umpire", heading, links);
}

function preview({ effects, names = [], reveals, previewAt }: Confirmation): Markup {
  if (previewAt) {
    return html`
      <p>The preview shows ${reveals}. If you play too, go on without it.</p>
      <a class="button" href="${previewAt}">Show the preview (a secret)</a>
    `;
  }
  return html`${effects.map((it) => html`<p>${it}</p>`)} ${names.length > 0 && roster(names)}`;
}

function roster(names: readonly string[]): Markup {
  const items = names.slice(0, NAMES_SHOWN).map((name) => html`<li dir="auto">${name}</li>`);
  return html`
    <ul class="entries scrolls" id="names" tabindex="0" aria-label="The names">${items}</ul>
    ${names.length > NAMES_SHOWN &&
      html`<p class="hint">And ${figure(names.length - NAMES_SHOWN)} more.</p>`}
  `;
}

function startOptions(
  typed: Note["typed"],
  omits: readonly string[],
  lobby: Confirmation["lobby"],
): Markup {
  const words = "Play with words: get your target to say a secret word, on a call or in a chat";
  return html`
    ${!omits.includes("teams") &&
      checkbox("teams", "Play in teams: each group hunts together", typed, lobby.teams)}
    ${checkbox("shuffle", "Shuffle, and keep groups apart", typed, true)}
    ${checkbox("words", words, typed, lobby.words)}
    <label for="file">Your own words, one a line (optional)</label>
    <input id="file" name="file" type="file" data-ticks="words">
  `;
}

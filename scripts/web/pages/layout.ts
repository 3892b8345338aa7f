import type { HistoryLine } from "../../../lib/assassin/views.ts";
import { listed } from "../../../lib/read/text.ts";
import { html, htmlDocument, type Markup } from "../../report/markup.ts";
import { localOnlyWarning } from "../address.ts";
import { sentence } from "../site.ts";

interface Frame {
  root: string;
  /** It shows in link previews and the browser's history, so it never holds a name or a secret. */
  title: string;
  /** The page to poll for changes to the `data-live` parts; "." for this one. */
  polls?: string;
}

export function layout({ root, title, polls }: Frame, content: Markup): Markup {
  const head = html`
    <link rel="icon" href="${root}assets/icon.svg">
    <link rel="stylesheet" href="${root}assets/style.css">
    <script type="module" src="${root}assets/live.js"></script>
  `;
  const body = html`
    <body data-polls="${polls}">
      <header>
        <img src="${root}assets/icon.svg" alt="" width="26" height="26">
        Assassin <span>${title}</span>
      </header>
      <main>
        <p id="flash" class="notice" role="status"></p>
        ${content}
      </main>
    </body>
  `;
  return htmlDocument(`${title} · Assassin`, head, body);
}

export function notice(
  kind: "good" | "warning" | "error",
  lines: readonly string[] = [],
): Markup | null {
  if (lines.length === 0) return null;
  const role = kind === "error" ? "alert" : "status";
  const paragraphs = lines.map((line) => html`<p>${line}</p>`);
  return html`<div class="notice ${kind}" role="${role}">${paragraphs}</div>`;
}

/** A warning, if `link` would not open on anyone else's device. */
export function reachNotice(link: string): Markup | null {
  const warning = localOnlyWarning(link);
  return notice("warning", warning ? [sentence(warning)] : []);
}

/** A link to hand on, with a button to copy it where scripts run. */
export function copyField(id: string, label: string, link: string): Markup {
  return html`
    <label for="${id}">${label}</label>
    <div class="row">
      <input id="${id}" class="link" value="${link}" readonly>
      <button type="button" class="scripted" data-copies="${id}">Copy</button>
    </div>
  `;
}

export function checkbox(name: string, label: string, isChecked = false): Markup {
  const box = html`<input type="checkbox" name="${name}" ${isChecked && "checked"}>`;
  return html`<label class="check">${box} ${label}</label>`;
}

export const SHOW_CHANGES: Markup = checkbox(
  "show",
  "Tell me whose target changes (not if you are playing)",
);

export function timeline(lines: readonly HistoryLine[]): Markup {
  const items = lines.map(({ at, move, text, undone }) =>
    html`
      <li class="${move}">
        <span>${undone ? html`<s>${text}</s> (undone)` : text}</span>
        <time datetime="${at}">${at.slice(0, 16).replace("T", " ")} UTC</time>
      </li>
    `
  );
  return html`<ol class="feed">${items}</ol>`;
}

export function winnersLine(winners: readonly string[]): string {
  return `${listed(winners, "and", 5)} ${winners.length === 1 ? "wins" : "share the win"}`;
}

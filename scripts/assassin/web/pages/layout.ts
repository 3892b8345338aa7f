import type { Bulletin } from "../../../../lib/assassin/game/views/bulletin.ts";
import type {
  Headline,
  HistoryLine,
  Standing,
  Winners,
} from "../../../../lib/assassin/game/views/public.ts";
import { counted, figure, listed, sentence } from "../../../../lib/core/text.ts";
import { html, htmlDocument, type Markup } from "../../../common/markup.ts";
import { localOnlyWarning } from "../../handouts/address.ts";
import { bulletinParts, withLinks } from "./bulletin.ts";
import { copyField, type Note } from "./fields.ts";

/** More winners than this are named on the leaderboard alone, to keep a polled page small. */
const MOST_WINNERS_NAMED = 50;

/** Where a page is. */
export interface Frame {
  /** The way up to the site's root. */
  root: string;
  /** The front page of the reader's part of the site. */
  home: string;
  /** What to poll for the page's present state. */
  self: string;
  note?: Note;
  bulletin?: Bulletin;
}

export const STANDINGS: Record<Standing, string> = {
  waiting: "signed up",
  alive: "alive",
  killed: "out",
  left: "left",
  survived: "survived",
  winner: "winner",
};

/** `title` shows in link previews and the browser's history, so it holds no name or secret. */
export function layout({ root, self, bulletin }: Frame, title: string, content: Markup): Markup {
  const { top, foot } = bulletin ? bulletinParts(bulletin) : {};
  const head = html`
    <link rel="icon" href="${root}assets/icon.svg">
    <link rel="stylesheet" href="${root}assets/style.css">
    <script defer src="${root}assets/idiomorph.js"></script>
    <script type="module" src="${root}assets/live.js"></script>
  `;
  const body = html`
    <body data-polls="${self}">
      <div id="connection" role="status"></div>
      <header>
        <img src="${root}assets/icon.svg" alt="" width="26" height="26">
        Assassin <span>${title}</span>
      </header>
      <main>${top}${content}${foot}</main>
    </body>
  `;
  return htmlDocument(`${title} · Assassin`, head, body);
}

/** A page that asks one thing, with the messages about the last answer below its heading. */
export function askingPage(frame: Frame, title: string, heading: string, content: Markup): Markup {
  return layout(frame, title, html`<h1>${heading}</h1>${notices(frame.note)}${content}`);
}

/** One of the pages below the umpire's own. */
export function subpage(frame: Frame, heading: string, body: Markup, up = "Umpire page"): Markup {
  const back = html`<a class="back" href="${frame.home}">← ${up}</a>`;
  return layout(frame, "Umpire", html`${back}<h1 dir="auto">${heading}</h1>${body}`);
}

/** A page's messages. The place is always there, so that a screen reader hears what arrives in it. */
export function notices({ error, good, warning, link }: Note = {}, news?: Markup | null): Markup {
  const toSend = link && html`
    <div class="card" id="to-send">
      ${copyField("new-link", link.label, link.url)}
    </div>
  `;
  const all = [
    notice("error", error),
    notice("good", good),
    news,
    toSend,
    notice("warning", warning),
  ];
  return html`<div id="notices" aria-live="polite" tabindex="-1">${all}</div>`;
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

export function timeline(lines: readonly HistoryLine[]): Markup {
  const items = lines.map(({ at, move, text, undone, struck, by, note, reason }) => {
    const fate = undone ? "undone" : struck && "struck from the scores";
    const words = fate ? html`<s>${text}</s> (${fate})` : text;
    const said = [note, reason && `Reason: ${reason}`].map((it) =>
      it && html`<blockquote dir="auto">${withLinks(it)}</blockquote>`
    );
    return html`
      <li
        class="${fate ? "" : move}"><span>${words}</span>${said}<small>${moment(at)}${by &&
          ` · by ${by}`}</small></li>
    `;
  });
  return html`<ol class="feed">${items}</ol>`;
}

export function moment(at: string): Markup {
  return html`<time datetime="${at}">${at.slice(0, 16).replace("T", " ")} UTC</time>`;
}

export function winnersLine({ winners, winningTeams: teams }: Winners): string {
  if (teams.length > 0 && winners.length > teams.length) {
    const names = listed(teams, "and", MOST_WINNERS_NAMED);
    return teams.length === 1 ? `${names} won` : `${names} share the win`;
  }
  if (winners.length === 1) return `${winners[0]} wins`;
  return `${listed(winners, "and", MOST_WINNERS_NAMED)} share the win`;
}

/** The state of the game. A heading has room for a few winners, and more go below it. */
export function headline(view: Headline, lobby: string): Markup {
  const { phase, players, alive, winners, winningTeams: teams } = view;
  if (phase === "lobby") return html`<h1>${lobby}</h1>`;
  if (phase === "playing") return html`<h1>${figure(alive)} of ${figure(players)} still alive</h1>`;
  const isTeamWin = teams.length > 0 && teams.length < winners.length && teams.length <= 3;
  if (winners.length <= 3 && !isTeamWin) return html`<h1>${winnersLine(view)}</h1>`;
  return html`
    <h1>${isTeamWin ? winnersLine(view) : `${counted(winners.length, "player")} share the win`}</h1>
    <p>${listed(winners, "and", MOST_WINNERS_NAMED)}.</p>
  `;
}

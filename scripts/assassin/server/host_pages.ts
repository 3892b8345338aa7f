/** The host's pages, and the organisers' page that makes a game. None has a link of any game. */
import { PROSE_LIMITS } from "../../../lib/assassin/game/state/prose.ts";
import { nameKey } from "../../../lib/core/name.ts";
import { counted, figure, sentence } from "../../../lib/core/text.ts";
import { html, type Markup } from "../../common/markup.ts";
import { qrCode } from "../handouts/qr_code.ts";
import type { Listing } from "../hosting/register.ts";
import { copyField, hidden, ticket } from "../web/pages/fields.ts";
import { askingPage, type Frame, moment, notice, reachNotice } from "../web/pages/layout.ts";

const GAMES_SHOWN = 100;
const PHASES = { lobby: "In its lobby · ", playing: "Under way · ", over: "Over · " };

interface Overview {
  /** The organisers' link. */
  link: string;
  search: string;
  games: ReadonlyMap<string, Partial<Listing>>;
  archived: ReadonlyMap<string, string | null>;
}

export function newGamePage(frame: Frame, hasMail: boolean): Markup {
  const typed = frame.note?.typed;
  const form = html`
    <p>Everyone gets a secret target on their phone, and the last one standing wins. You are the umpire, and can play too.</p>
    <form class="card" method="post" action="${frame.home}">
      <label for="title">What is your game called?</label>
      <input id="title" name="title" value="${typed?.title}" required maxlength="${PROSE_LIMITS
        .title}">
      ${hasMail && html`
        <label for="email">Your e-mail (optional)</label>
        <input id="email" name="email" type="email" value="${typed?.email}" autocomplete="email"
          aria-describedby="why-email">
        <p class="hint"
          id="why-email">You are mailed the link to your page, and when the game needs you.</p>
      `}
      ${ticket("new")}
      <button class="primary">Make the game</button>
    </form>
  `;
  return askingPage(frame, "New game", "Run a game of Assassin", form);
}

export function hostPage(frame: Frame, { link, search, games, archived }: Overview): Markup {
  const { home } = frame;
  const isFound = (text: string): boolean => nameKey(text).includes(nameKey(search));
  const rank = ({ fault, lastMove }: Partial<Listing>): number =>
    fault ? Number.MAX_SAFE_INTEGER : Date.parse(lastMove ?? "") || 0;
  const found = [...games].filter(([id, { title }]) => isFound(`${title} ${id}`)).sort((
    [, a],
    [, b],
  ) => rank(b) - rank(a));
  const rows = found.slice(0, GAMES_SHOWN).map(([id, listing]) =>
    html`
      <li
        id="game-${encodeURIComponent(id)}"><a href="${home}/game?id=${encodeURIComponent(
          id,
        )}" dir="auto">${listing.title ?? id}</a><small>${factsOf(listing)}</small></li>
    `
  );
  const stored = [...archived].map(([id, title]) => [id, title ? `${title} (${id})` : id] as const)
    .filter(([, name]) => isFound(name)).slice(0, GAMES_SHOWN)
    .map(([id, name]) => actionForm(home, "restore", id, `Bring back ${name}`));
  const content = html`
    ${reachNotice(link)}
    <section class="card" id="organisers">
      ${copyField(
        "new",
        "Hand this link to organisers: it makes games, and shows none",
        link,
      )} ${qrCode(link)}
    </section>
    <section class="card" id="games">
      <form action="${home}" role="search">
        <label for="search">Find a game</label>
        <div class="row">
          <input id="search" name="q" type="search" value="${search}" autocomplete="off">
          <button class="unscripted">Find</button>
        </div>
      </form>
      <ul class="entries">${rows}</ul>
      ${found.length > GAMES_SHOWN &&
        html`<p class="hint">And ${figure(found.length - GAMES_SHOWN)} more, with older moves.</p>`}
    </section>
    ${archived.size > 0 && html`
      <details class="card" id="archived">
        <summary>Archived: ${figure(archived.size)}</summary>
        ${stored}
      </details>
    `}
  `;
  return askingPage(frame, "Host", `You host ${counted(games.size, "game")}`, content);
}

export function gamePage(frame: Frame, id: string, listing: Partial<Listing>): Markup {
  const { home } = frame;
  const content = html`
    <p><bdi>${id}.db</bdi> · ${factsOf(listing)}</p>
    ${notice("error", listing.fault ? [sentence(listing.fault)] : [])}
    ${!listing.fault && html`
      <section class="card">
        <p>If its organiser has lost their link, or it has leaked, make a new one. The old one stops working, and the game's history says that you did it.</p>
        ${actionForm(home, "rekey", id, "Replace the umpire's link")}
      </section>
    `}
    <section class="card">
      <p>An archived game is kept, but not served, and none of its rounds closes.</p>
      ${actionForm(home, "archive", id, "Archive it")}
    </section>
    <a class="button" href="${home}">Back to the games</a>
  `;
  return askingPage(frame, "Host", listing.title ?? id, content);
}

function factsOf(
  { fault, phase, players, bytes = 0, lastMove }: Partial<Listing>,
): Markup | string {
  if (fault) return "not served";
  if (players === undefined) return "not opened yet";
  return html`${phase && PHASES[phase]}${counted(players, "player")} · ${
    figure(Math.ceil(bytes / 1024))
  } KiB${
    lastMove && html`
      · ${moment(lastMove)}
    `
  }`;
}

function actionForm(home: string, action: string, id: string, label: string): Markup {
  const name = `${action}-${encodeURIComponent(id)}`;
  return html`
    <form id="${name}" method="post"
      action="${home}/${action}">${hidden("id", id, `${name}-id`)}${ticket(
        name,
      )}<button>${label}</button></form>
  `;
}

/** The umpire's pages about one player or team, the history, the results and the ring. */
import type { PlayerView } from "../../../../lib/assassin/game/views/player.ts";
import type { HistoryLine } from "../../../../lib/assassin/game/views/public.ts";
import type { Result } from "../../../../lib/assassin/game/views/results.ts";
import type { LinkView } from "../../../../lib/assassin/game/views/secrets.ts";
import type { MemberView, TeamView } from "../../../../lib/assassin/game/views/umpire.ts";
import { counted } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { qrCode } from "../../handouts/qr_code.ts";
import { copyField, moveLink } from "./fields.ts";
import { type Frame, reachNotice, STANDINGS, subpage, timeline } from "./layout.ts";
import { orders } from "./player.ts";

/** `link` and `mission` are there only if the umpire asked for them. */
export function memberPage(
  frame: Frame,
  { name, standing, exit, group, email, kills, team, moves }: MemberView,
  link: string | null,
  mission: PlayerView | null,
  wantsMail: boolean,
): Markup {
  const { home } = frame;
  const query = `?name=${encodeURIComponent(name)}`;
  const links = (isRuling: boolean): Markup[] =>
    moves.filter(({ place }) => Boolean(place) === isRuling).map((choice) =>
      moveLink(home, choice)
    );
  const state = exit ?? STANDINGS[standing];
  const secrets = html`
    ${mission
      ? html`<section class="card">${orders(mission, "Their target")}</section>`
      : html`<a class="button" href="${home}/player${query}&reveal=yes">Show their target (a secret)</a>`}
    <a class="button" href="${home}/cards${query}">Print their card…</a>
  `;
  const content = html`
    <p>${[state, group, email, !wantsMail && "news turned off", counted(kills, "kill")].filter(
      Boolean,
    ).join(" · ")}</p>
    <section class="card buttons">${links(false)}</section>
    ${moves.some(({ place }) => place) && html`
      <details class="card" id="rulings">
        <summary>Rulings</summary>
        <div class="buttons">${links(true)}</div>
      </details>
    `}
    ${team !== null &&
      html`<a class="button" id="team" href="${home}/team?name=${
        encodeURIComponent(team)
      }">Their team</a>`}
    ${link
      ? html`
        <section class="card">
          ${copyField("link", "Their private link: send it, but do not open it", link, email)}
          ${qrCode(link)}
          ${reachNotice(link)}
        </section>
      `
      : html`<a class="button" href="${home}/player${query}&reveal=link">Show their link (a secret)</a>`}
    ${standing === "alive" && secrets}
  `;
  return subpage(frame, name, content);
}

export function teamPage(frame: Frame, { name, kills, members, moves }: TeamView): Markup {
  const { home } = frame;
  const rows = members.map(({ name, standing, kills }) =>
    html`
      <li
        class="${standing}"><a href="${home}/player?name=${encodeURIComponent(
          name,
        )}" dir="auto">${name}</a><small>${STANDINGS[standing]} · ${counted(
          kills,
          "kill",
        )}</small></li>
    `
  );
  const content = html`
    <p>A team with ${counted(kills, "kill")}.</p>
    <section class="card buttons">${moves.map((move) => moveLink(home, move))}</section>
    <ul class="card people">${rows}</ul>
  `;
  return subpage(frame, name, content);
}

export function resultsPage(frame: Frame, results: readonly Result[]): Markup {
  const rows = results.map(({ place, name, team, kills }) =>
    html`<li><span>${place}. <bdi>${name}</bdi></span><small>${
      team !== null && team !== name && html`
        <bdi>${team}</bdi> ·
      `
    }${counted(kills, "kill")}</small></li>`
  );
  const content = html`
    <a class="button" href="${frame.home}/results.csv">Download them (CSV)</a>
    <section class="card">
      <ol class="people" id="results">${rows}</ol>
    </section>
  `;
  return subpage(frame, "The results", content);
}

export function historyPage(frame: Frame, history: readonly HistoryLine[]): Markup {
  const content = html`<section class="card">${timeline(history.toReversed())}</section>`;
  return subpage(frame, "History", content);
}

export function ringPage(frame: Frame, ring: readonly LinkView[]): Markup {
  const lines = ring.map(({ name, target, members }) =>
    html`<li><span><bdi>${name}</bdi> is stalking <bdi>${target}</bdi></span>${
      members && html`<small>${members.join(", ")}</small>`
    }</li>`
  );
  return subpage(frame, "The ring", html`<ul class="card people">${lines}</ul>`);
}

/** Asks before showing everyone's target, or that of the player called `name`. */
export function secretPage(
  frame: Frame,
  secret: "ring" | "cards" | "claims",
  name?: string,
): Markup {
  const query = new URLSearchParams({ ...name && { name }, reveal: "yes" });
  const what = name ? "card" : secret;
  const content = html`
    <section class="card">
      <p>This shows ${name
        ? `the target of ${name}`
        : secret === "claims"
        ? "who is hunting whom, for each claim"
        : "every target"}. If you are playing, it spoils your game${secret === "cards" &&
        ": have someone else print and fold"}. Every umpire can see that you looked.</p>
      <a class="button primary" href="${frame.home}/${secret}?${query
        .toString()}">Show the ${what}</a>
    </section>
  `;
  return subpage(frame, `The ${what}`, content);
}

/** What the page of cards loads when the server shows it. */
export function cardsHead(root: string): Markup {
  return html`
    <link rel="stylesheet" href="${root}assets/cards.css">
    <script type="module" src="${root}assets/print.js"></script>
  `;
}

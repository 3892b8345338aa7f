/** The list of players on the umpire's page, with its search and its ticks. */
import type { UmpireView } from "../../../../lib/assassin/game/views/umpire.ts";
import { counted, figure } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import type { PostStatus } from "../../post/post.ts";
import { hidden } from "./fields.ts";
import { type Frame, STANDINGS } from "./layout.ts";

/** A longer list is for searching, and would be sent again after every move. */
const PLAYERS_SHOWN = 100;

/** How the list of players is shown. */
export interface Listing {
  search: string;
  showsAll: boolean;
  /** Once the game is on, the ticks are there only when asked for. */
  showsTicks: boolean;
  /** Kept through a search, and when the move is refused or cancelled. */
  ticked: ReadonlySet<string>;
}

export function umpireAddress(
  home: string,
  { search, showsAll, showsTicks, ticked }: Listing,
): string {
  const query = new URLSearchParams({
    ...showsTicks && { ticks: "yes" },
    ...search && { q: search },
    ...showsAll && { all: "yes" },
  });
  for (const name of ticked) query.append("name", name);
  return query.size > 0 ? `${home}?${query}` : home;
}

export function playerList(
  props: Frame & Listing & { post?: PostStatus },
  view: UmpireView,
): Markup {
  const { home, search, showsAll, showsTicks, ticked, post } = props;
  const { phase, found } = view;
  const isPlaying = view.deputy?.isPlaying;
  const bulkMoves = phase === "lobby" || showsTicks || isPlaying ? view.bulkMoves : [];
  const shown = found.filter(({ name }, at) => showsAll || at < PLAYERS_SHOWN || ticked.has(name));
  const rows = shown.map(({ name, group, kills, standing, hasOpened, hasEmail, owesFee }) => {
    const facts = [
      group,
      owesFee && "not\u00a0paid",
      post?.mail && !hasEmail && "no\u00a0e-mail",
      !hasOpened && view.opened > 0 && ["waiting", "alive"].includes(standing) &&
      "not\u00a0opened",
      !["waiting", "alive"].includes(standing) && STANDINGS[standing],
      phase !== "lobby" && counted(kills, "kill").replace(" ", "\u00a0"),
    ].filter(Boolean).join(" · ");
    const link = isPlaying
      ? html`<span dir="auto">${name}</span>`
      : html`<a href="${home}/player?name=${encodeURIComponent(name)}" dir="auto">${name}</a>`;
    const id = `player-${encodeURIComponent(name)}`;
    const tick = bulkMoves.length > 0 && html`
      <input type="checkbox" id="tick-${id}" name="name" value="${name}" form="sweep"
        aria-label="Tick ${name}" ${ticked.has(name) && "checked"}>
    `;
    return html`<li class="${standing}" id="${id}">${tick}${link}<small>${facts}</small></li>`;
  });
  const showAll = `Show all ${figure(found.length)}`;
  // As a button of the ticks' form, it keeps them.
  const all = bulkMoves.length > 0
    ? html`<button form="sweep" formaction="${home}" name="all" value="yes">${showAll}</button>`
    : html`<a class="button" href="${
      umpireAddress(home, { ...props, showsAll: true })
    }">${showAll}</a>`;
  return html`
    <section class="card" id="people">
      <h2>Players</h2>
      <form action="${home}" role="search">
        <label for="search">Find a player${!isPlaying &&
          ", to copy their link or make a move"}</label>
        <div class="row">
          <input id="search" name="q" type="search" value="${search}" autocomplete="off">
          <button class="unscripted">Find</button>
        </div>
      </form>
      <p id="found" class="hint" role="status">${found.length === 0 &&
        (search === "" ? "Nobody has signed up yet." : "Nobody found. Try a part of the name.")}</p>
      <ul id="players" class="people scrolls">${rows}</ul>
      ${shown.length < found.length && all}
      ${view.players > 0 && html`
        <p class="hint" id="opened">Links opened: ${figure(view.opened)} of ${figure(
          view.players,
        )}.</p>
        ${bulkMoves.length > 0 && html`
          <form id="sweep" action="${home}/move/${bulkMoves[0]!.type}">
            ${shown.length < found.length && showsTicks && hidden("ticks", "yes")}
            ${bulkMoves.map(({ type, label }) =>
              html`<button formaction="${home}/move/${type}">${
                label.replace(/^\w+/, "$& the ticked")
              }…</button>`
            )}
          </form>
        `}
      `}
    </section>
  `;
}

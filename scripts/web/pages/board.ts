import type { BoardView } from "../../../lib/assassin/views.ts";
import { counted } from "../../../lib/read/text.ts";
import { html, type Markup } from "../../report/markup.ts";
import { killTree } from "./kill_tree.ts";
import { layout, timeline, winnersLine } from "./layout.ts";

/** Longer lists fold away behind a tap. */
const SHOWN = 10;

export function boardPage(root: string, view: BoardView): Markup {
  const { phase, players, alive, winners, feed, scores } = view;
  const headline = {
    lobby: `${counted(players, "player")} signed up`,
    playing: `${alive} of ${players} still alive`,
    over: winnersLine(winners),
  }[phase];
  return layout(
    { root, title: "The board", polls: "." },
    html`
      <div id="headline" data-live>
        <h1>${headline}</h1>
        ${phase === "playing" &&
          html`<progress max="${players}" value="${alive}" aria-label="Still alive"></progress>`}
        ${phase === "over" &&
          html`<section class="card"><h2>Who got whom</h2>${killTree(view)}</section>`}
      </div>
      <section id="feed" class="card" data-live>
        <h2>Kill feed</h2>
        ${feed.length === 0 ? html`<p>The game has not started yet.</p>` : folded(feed, timeline)}
      </section>
      <section id="scores" class="card" data-live>
        <h2>Leaderboard</h2>
        ${folded(scores, scoreList)}
      </section>
    `,
  );
}

function scoreList(scores: BoardView["scores"]): Markup {
  const items = scores.map(({ name, kills, isAlive }) =>
    html`
      <li class="${isAlive ? "" : "out"}">
        <span dir="auto">${name}</span>
        <small>${isAlive ? "" : "out · "}${counted(kills, "kill")}</small>
      </li>
    `
  );
  return html`<ul class="people">${items}</ul>`;
}

function folded<T>(items: T[], show: (items: T[]) => Markup): Markup {
  if (items.length <= SHOWN) return show(items);
  const [top, rest] = [items.slice(0, SHOWN), items.slice(SHOWN)];
  return html`${show(top)}<details><summary>${rest.length} more</summary>${show(rest)}</details>`;
}

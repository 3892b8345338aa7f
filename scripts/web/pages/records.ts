/** The umpire's pages about one player, the history and the ring. */
import type { Phase } from "../../../lib/assassin/game.ts";
import type { HistoryLine, PlayerView } from "../../../lib/assassin/views.ts";
import { counted } from "../../../lib/read/text.ts";
import { html, type Markup, qrCode } from "../../report/markup.ts";
import type { Desk } from "./desk.ts";
import { copyField, layout, reachNotice, timeline } from "./layout.ts";
import { orders } from "./player.ts";

interface MemberPageProps extends Desk {
  view: PlayerView;
  phase: Phase;
  group: string | null;
  link: string;
  showsSecrets: boolean;
}

export function memberPage(props: MemberPageProps): Markup {
  const { home, view, phase, group, link } = props;
  const query = `?name=${encodeURIComponent(view.name)}`;
  const move = (type: string, label: string): Markup =>
    html`<a class="button" href="${home}/move/${type}${query}">${label}…</a>`;
  const isHunting = view.target !== null;
  const facts = [view.status, group, counted(view.kills, "kill")].filter(Boolean).join(" · ");
  const reveal = `${home}/player${query}&reveal=yes`;
  const secrets = props.showsSecrets
    ? html`<section class="card">${orders(view, "Their target")}</section>`
    : html`<a class="button" href="${reveal}">Show their target (a secret)</a>`;
  const content = html`
    <p>${facts}</p>
    <section class="card buttons">
      ${isHunting && [move("kill", "Was killed"), move("leave", "Dropped out")]}
      ${phase === "playing" && !isHunting && move("revive", "Revive")}
      ${phase === "lobby" && move("leave", "Remove")}
      ${move("relink", "New link")}
    </section>
    <section class="card">
      ${copyField("link", "Their private link: send it, but do not open it", link)}
      ${qrCode(link)}
      ${reachNotice(link)}
    </section>
    ${isHunting && secrets}
  `;
  return subpage(props, view.name, content);
}

export function historyPage(desk: Desk, history: readonly HistoryLine[]): Markup {
  return subpage(
    desk,
    "History",
    html`<section class="card">${timeline(history.toReversed())}</section>`,
  );
}

/** With no `ring`, it asks first. */
export function ringPage(desk: Desk, ring: { name: string; target: string }[] | null): Markup {
  const lines = ring?.map(({ name, target }) =>
    html`<li><span><bdi>${name}</bdi> is stalking <bdi>${target}</bdi></span></li>`
  );
  const content = lines ? html`<ul class="people">${lines}</ul>` : html`
    <p>This shows every target. If you are playing, it spoils your game.</p>
    <a class="button primary" href="${desk.home}/ring?reveal=yes">Show the ring</a>
  `;
  return subpage(desk, "The ring", html`<section class="card">${content}</section>`);
}

function subpage({ root, home }: Desk, heading: string, content: Markup): Markup {
  return layout(
    { root, title: "Umpire" },
    html`
      <a class="back" href="${home}">← Umpire page</a>
      <h1 dir="auto">${heading}</h1>
      ${content}
    `,
  );
}

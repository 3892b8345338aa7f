/** The round, rulings and rules on every page. A game that has none shows nothing. */
import type { Bulletin } from "../../../../lib/assassin/game/views/bulletin.ts";
import { listed } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";

const MOST_NAMED = 20;
const WEB_ADDRESS = /(\bhttps?:\/\/[^\s<>"]*[^\s<>".,;:!?)'])/i;

/** The top and the foot of a page. They are made once an edition, since every poll has them. */
const made = new WeakMap<Bulletin, { top: Markup; foot: Markup }>();

export function bulletinParts(bulletin: Bulletin): { top: Markup; foot: Markup } {
  if (!made.has(bulletin)) made.set(bulletin, { top: top(bulletin), foot: foot(bulletin) });
  return made.get(bulletin)!;
}

/** Someone's text, in which a web address is a link and nothing else is. */
export function withLinks(text: string): (Markup | string)[] {
  return text.split(WEB_ADDRESS).map((piece, at) => {
    const url = at % 2 === 1 && URL.parse(piece);
    if (!url) return piece;
    return html`<a href="${url.href}" rel="noreferrer noopener" target="_blank">${piece}</a>`;
  });
}

/** A script adds the time on the reader's own clock, if that differs from the game's. */
export function ownTime(at: string | null, { timeZone }: Bulletin): Markup | null {
  return at === null
    ? null
    : html`<span data-own-time="${at}" data-zone="${timeZone ?? "UTC"}"></span>`;
}

function top(bulletin: Bulletin): Markup {
  const { title, round, pause, purge, safe, bounties, notice } = bulletin;
  const wanted = bounties.filter((name) => !safe.includes(name));
  const lines = [
    round && roundLine(round, bulletin),
    pause &&
    html`<b>Paused</b>${pause.until}${ownTime(pause.endsAt, bulletin)}. Nothing can be reported.`,
    purge &&
    html`<b>Purge</b>${purge.until}${
      ownTime(purge.endsAt, bulletin)
    }: anyone may catch anyone outside their team.`,
    wanted.length > 0 &&
    html`<b>Bounty:</b> anyone may catch ${listed(wanted, "and", MOST_NAMED)}.`,
    safe.length > 0 && html`<b>Safe:</b> ${listed(safe, "and", MOST_NAMED)}.`,
  ].filter(Boolean).map((line) => html`<p>${line}</p>`);
  const announcement = notice &&
    html`<p id="notice-${Date.parse(notice.at)}" data-news dir="auto"><b>The umpire says:</b> ${
      withLinks(notice.text)
    }</p>`;
  const box = (lines.length > 0 || announcement) &&
    html`<section class="bulletin" id="bulletin" aria-label="Just now">${announcement}${lines}</section>`;
  return html`${title && html`<p class="title" id="title" dir="auto">${title}</p>`}${box}`;
}

function roundLine(round: NonNullable<Bulletin["round"]>, bulletin: Bulletin): Markup {
  const { number, ends, endsAt, closing, isOverdue } = round;
  if (!isOverdue) {
    return html`<b>Round ${number}</b> ends ${ends}${ownTime(endsAt, bulletin)}${closing}. ${
      countdown(endsAt)
    }`;
  }
  const meanwhile = closing === null
    ? "A kill that is reported now waits for the umpire."
    : "It closes once no claim or pause holds it up. A kill now counts for the next, and saves nobody from a cull in this one.";
  return html`<b>Round ${number} is out of time.</b> ${meanwhile}`;
}

function foot({ rules, contact }: Bulletin): Markup {
  const fold = rules && html`
    <details class="card" id="rules">
      <summary>The rules</summary>
      <p class="prose" dir="auto">${withLinks(rules)}</p>
    </details>
  `;
  const reach = contact &&
    html`<p class="hint" id="contact">Your umpire: ${withLinks(contact)}</p>`;
  return html`${fold}${reach}`;
}

/** A script fills it in, so that the page itself is the same from one poll to the next. */
function countdown(at: string): Markup {
  return html`<b class="countdown" data-until="${at}"></b>`;
}

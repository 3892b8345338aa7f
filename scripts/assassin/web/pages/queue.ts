/** The claims that wait for an umpire, each ruled on with one tap. */
import { PROSE_LIMITS } from "../../../../lib/assassin/game/state/prose.ts";
import type { QueuedClaim } from "../../../../lib/assassin/game/views/secrets.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { quoted } from "./claims.ts";
import { hidden, ticket } from "./fields.ts";
import { type Frame, moment, notices, subpage } from "./layout.ts";

/** The rest move up as these are cleared. */
const CLAIMS_SHOWN = 50;

const PROOFS = {
  code: "They gave the victim's code.",
  answer: "The victim agrees.",
  surrender: "The victim reported it.",
};

/** `seenFor` gives what a ruling's form must carry. */
export function queuePage(
  frame: Frame,
  claims: readonly QueuedClaim[],
  seenFor: (type: string, victim: string) => string,
): Markup {
  const cards = claims.slice(0, CLAIMS_SHOWN).map((claim) => {
    const { killer, victim, state, word, at, proof, isLate } = claim;
    const id = `claim-${Date.parse(at)}-${encodeURIComponent(victim)}`;
    const ruling = (type: string, label: string, look: string): Markup =>
      html`
        <button class="${look}" name="seen" value="${seenFor(type, victim)}"
          formaction="${frame.home}/move/${type}">${label}</button>
      `;
    return html`
      <form class="card" id="${id}" method="post" action="${frame.home}/move/uphold">
        <h2><bdi>${killer}</bdi> claims <bdi>${victim}</bdi></h2>
        <p class="label">${state}</p>
        <p>${proof && PROOFS[proof]} ${isLate && html`<b>It came after the deadline.</b>`} ${moment(
          at,
        )}</p>
        ${word && html`<p>The word: <b dir="auto">${word}</b></p>`}
        ${quoted(claim)}
        <details id="${id}-why">
          <summary>Give a reason</summary>
          <textarea id="${id}-reason" name="reason" rows="2" maxlength="${PROSE_LIMITS
            .reason}" aria-label="The reason, which both players see"></textarea>
        </details>
        ${hidden("name", victim, `${id}-name`)} ${hidden("from", "queue", `${id}-from`)} ${ticket(
          id,
        )}
        <div class="buttons">${ruling("uphold", "Uphold", "primary")} ${ruling(
          "dismiss",
          "Dismiss",
          "",
        )}</div>
      </form>
    `;
  });
  return subpage(
    frame,
    `The claims: ${claims.length}`,
    html`${notices(frame.note)}${
      cards.length > 0 ? cards : html`<p class="card">No claim waits for you.</p>`
    }`,
  );
}

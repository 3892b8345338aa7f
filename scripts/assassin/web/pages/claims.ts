/** Claims, as their claimant and their victim see them. */
import { PROSE_LIMITS } from "../../../../lib/assassin/game/state/prose.ts";
import type { ClaimView, PlayerStory } from "../../../../lib/assassin/game/views/player.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { withLinks } from "./bulletin.ts";
import { hidden, select } from "./fields.ts";
import { askingPage, type Frame } from "./layout.ts";

const STATES: Record<ClaimView["state"], string> = {
  unanswered: "not answered yet",
  denied: "denied, so the umpire decides",
  late: "after the deadline, so the umpire decides",
  reported: "waiting for the umpire",
};

/** `claimable` is whom they may claim, and is not empty. */
export function claimPage(frame: Frame, claimable: readonly string[]): Markup {
  const { home, note } = frame;
  const whom = claimable.length === 1
    ? html`<p>You caught <b dir="auto">${claimable[0]}</b>.</p>${
      hidden("target", claimable[0]!, `only-${encodeURIComponent(claimable[0]!)}`)
    }`
    : html`<label for="target">Whom did you catch?</label>${
      select("target", claimable, note?.typed?.target)
    }`;
  const form = html`
    <form class="card" method="post" action="${home}/claim">
      ${whom}
      <label for="note">How? A link to a video helps (optional)</label>
      <textarea id="note" name="note" rows="3" maxlength="${PROSE_LIMITS.note}">${note?.typed
        ?.note}</textarea>
      <p class="hint">Up to ${PROSE_LIMITS
        .note} characters. They are asked to confirm, and so learn who hunts them. If they do not, the umpire decides.</p>
      <button class="primary">Send the claim</button>
      <a class="button" href="${home}">Cancel</a>
    </form>
  `;
  return askingPage(frame, "A claim", "Claim a catch", form);
}

/** A claim as its victim sees it. */
export function claimToAnswer(
  home: string,
  claim: ClaimView,
  { claimedAt, claimProof }: PlayerStory,
  mayConfirm: boolean,
): Markup {
  const at = claimedAt!;
  const id = `claim-${Date.parse(at)}`;
  const answer = (verb: string, label: string, look: string): Markup =>
    html`
      <form id="${id}-${verb}" method="post" action="${home}/${verb}">
        ${hidden("seen", at, `${id}-${verb}-seen`)}<button class="${look}">${label}</button>
      </form>
    `;
  const isDenied = claim.state === "denied";
  return html`
    <section class="card claim" id="${id}" data-news>
      <h2 dir="auto">${claimProof === "surrender"
        ? "You said that you were caught"
        : `${claim.killer} says they caught you`}</h2>
      ${quoted(claim)}
      ${isDenied &&
        html`<p>You denied it. The umpire will decide, unless you change your mind.</p>`}
      ${claimProof && !isDenied && html`<p>You are still in until the umpire has ruled on it.</p>`}
      ${mayConfirm && (isDenied || !claimProof) &&
        answer("confirm", "Yes, I am out", isDenied ? "" : "primary")}
      ${!isDenied && answer("deny", "No, that is not right", "")}
    </section>
  `;
}

export function ownClaim({ victim, state }: ClaimView): Markup {
  return html`<p class="own-claim">Your claim on <b dir="auto">${victim}</b>: ${
    STATES[state]
  }.</p>`;
}

export function quoted({ note }: ClaimView): Markup | "" {
  return note && html`<blockquote dir="auto">${withLinks(note)}</blockquote>`;
}

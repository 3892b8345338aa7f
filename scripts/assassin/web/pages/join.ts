import type { Phase } from "../../../../lib/assassin/game/state/game.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { ticket } from "./fields.ts";
import { type Frame, layout, notices } from "./layout.ts";

const CLOSED = {
  playing: [
    "The game has started",
    "Sign-ups are closed, but the umpire can still add you, or send your link again.",
  ],
  over: [
    "The game is over",
    "Sign-ups are closed. If you played, your own page leads to the board and the winners.",
  ],
} as const;

export function joinPage(frame: Frame, phase: Phase): Markup {
  if (phase === "lobby") return layout(frame, "Invitation", invitation(frame));
  const [heading, advice] = CLOSED[phase];
  const content = html`<h1>${heading}</h1>${notices(frame.note)}<p class="card">${advice}</p>`;
  return layout(frame, "Invitation", content);
}

function invitation({ note }: Frame): Markup {
  return html`
    <h1>You are invited to a game of Assassin</h1>
    <p>You get a secret target, and someone gets you. Catch yours and you inherit theirs. The last one standing wins.</p>
    ${notices(note)}
    <form class="card" method="post">
      ${ticket("join")}
      <label for="name">Your name, as the others know it</label>
      <input id="name" name="name" value="${note?.typed?.name}" required
        maxlength="${LIMITS.nameLength}" autocomplete="name">
      <label for="group">Team or household (optional)</label>
      <input id="group" name="group" value="${note?.typed?.group}" maxlength="${LIMITS.nameLength}"
        aria-describedby="why-group">
      <p class="hint" id="why-group">People in one group are kept from hunting each other.</p>
      <button class="primary">Join the game</button>
    </form>
    <p class="hint">Already signed up, but lost your page? Ask the umpire for your link.</p>
  `;
}

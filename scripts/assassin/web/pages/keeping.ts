/** The pages that ask before a rematch, a new webhook or the deletion of a game. */
import { counted, listed } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { checkbox, hidden, ticket } from "./fields.ts";
import { askingPage, type Frame } from "./layout.ts";

export function rematchPage(frame: Frame, players: number, leftOut: readonly string[]): Markup {
  const form = html`
    <form class="card" method="post" action="${frame.home}/rematch">
      <p>This opens the lobby of a new game, with the same settings and ${counted(
        players,
        "player",
      )}, who get new links: by mail at the start, where it is on, or else from you. This game stays as it is.</p>
      <p>The new game has no deputies yet, and its own umpire's page, so bookmark the one that comes next.</p>
      ${leftOut.length > 0 && html`
        <p id="left-out">Left out, since they left or were eliminated: ${listed(
          leftOut,
          "and",
          50,
        )}.</p>
        ${checkbox("everyone", "Bring them back too", undefined)}
      `}
      ${ticket("rematch")}
      <button class="primary">Make the new game</button>
      <a class="button" href="${frame.home}">Cancel</a>
    </form>
  `;
  return askingPage(frame, "Umpire", "Play again?", form);
}

export function webhookPage(frame: Frame, isOn: boolean): Markup {
  const { home } = frame;
  const forms = html`
    <form class="card" method="post" action="${home}/webhook">
      <p>The kill feed and your announcements can go to a Discord or Slack channel. Make a webhook in the channel's settings, and paste it here. It is never shown again.</p>
      <label for="webhook">The webhook's address</label>
      <input id="webhook" name="webhook" type="url" required autocomplete="off">
      <button class="primary">Post to that channel</button>
      <a class="button" href="${home}">Cancel</a>
    </form>
    ${isOn && html`
      <form id="stop" method="post" action="${home}/webhook">
        ${hidden("off", "yes")}<button>Stop posting</button>
      </form>
    `}
  `;
  return askingPage(frame, "Umpire", isOn ? "This game posts to a chat" : "Post to a chat", forms);
}

export function deletePage(frame: Frame, title: string | null, isSecondTime: boolean): Markup {
  const { home } = frame;
  const keep = html`<a class="button" href="${home}">No, keep the game</a>`;
  if (!isSecondTime) {
    const first = html`
      <section class="card">
        <p>Every link stops working, and the server's backups go too. Download the game first, if you may want it again: the host can put that file back.</p>
        <a class="button primary" href="${home}/backup">Download the game</a>
        <a class="button" href="${home}/delete?step=2">Delete it…</a>
        ${keep}
      </section>
    `;
    return askingPage(frame, "Umpire", `Delete ${title ?? "this game"}?`, first);
  }
  const second = html`
    <form class="card" method="post" action="${home}/delete">
      <p>Nobody can undo this, not even the host.</p>
      ${hidden("sure", "yes")}
      <button class="primary">Yes, delete it for good</button>
      ${keep}
    </form>
  `;
  return askingPage(frame, "Umpire", "Are you sure?", second);
}

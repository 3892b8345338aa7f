/** The umpire's page before the start. A hosted game's leads its organiser through four steps. */
import type { UmpireView } from "../../../../lib/assassin/game/views/umpire.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { pageLink } from "../../handouts/address.ts";
import { qrCode } from "../../handouts/qr_code.ts";
import type { PostStatus } from "../../post/post.ts";
import { copyField, moveLink } from "./fields.ts";
import { KINDS } from "./kinds.ts";
import type { Frame } from "./layout.ts";

export interface LobbyProps extends Frame {
  base: string;
  /** The tokens of this page and of the invite. */
  token: string;
  invite: string;
  post?: PostStatus;
  lobby: { kind?: string };
}

export function lobby(props: LobbyProps, view: UmpireView, isGuided: boolean): Markup {
  const { root, home, base, invite, note, post } = props;
  const link = pageLink(base, "invite", invite);
  const closer = view.moves.find(({ type }) => type === "invite")!;
  return html`
    ${isGuided && guide(props)}
    <section class="card" id="invitation">
      <h2>${isGuided && "3. "}${view.isInviteOpen ? "Invite people" : "The invite is closed"}</h2>
      ${view.isInviteOpen && html`
        ${copyField("invite", "Drop this link into your group chat", link)} ${qrCode(link)}
        <a class="button" href="${root}join/${invite}" target="_blank">Sign up to play yourself</a>
      `}
      ${moveLink(home, closer)}
    </section>
    <a class="button primary" id="move-start"
      href="${home}/move/start">${isGuided && "4. "}Start the game…</a>
    <form class="card" id="add" method="post" action="${home}/list" enctype="multipart/form-data">
      <h2>Add a list</h2>
      <label for="names">Paste names, one a line</label>
      <textarea id="names" name="names" rows="4">${note?.typed?.names}</textarea>
      <label for="file">Or upload a list or sign-up sheet (CSV or Excel)</label>
      <input id="file" name="file" type="file">
      <p
        class="hint">${post?.mail
          ? "Those with an e-mail get their links at the start."
          : "You will send these players their links yourself."} Upload the sheet again when late answers come.</p>
      <button>Preview the list</button>
    </form>
  `;
}

function guide({ home, base, token, lobby, bulletin }: LobbyProps): Markup {
  const chosen = KINDS.find(({ id }) => id === lobby.kind);
  const buttons = KINDS.map(({ id, name, about }) =>
    html`<button name="kind" value="${id}">${name}<small>${about}</small></button>`
  );
  return html`
    <section class="card" id="own">
      ${copyField(
        "own-link",
        "Bookmark this page: its link is your only key, so keep it secret",
        pageLink(base, "umpire", token),
        null,
        false,
      )}
    </section>
    <details class="card" id="kind-${chosen?.id}" ${!chosen && "open"}>
      <summary>1. ${chosen?.name ?? "What kind of game is it?"}</summary>
      <form class="kinds" method="post" action="${home}/kind">${buttons}</form>
    </details>
    <section class="card" id="own-rules">
      <h2>2. The rules</h2>
      <p class="prose" dir="auto">${bulletin?.rules ??
        "Choose a kind of game to get some, or write your own."}</p>
      <a class="button" href="${home}/move/set">Edit the rules, or set a fee…</a>
    </section>
  `;
}

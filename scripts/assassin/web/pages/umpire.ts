/** An umpire's front page. It holds no target and no player's link, so an umpire can play. */
import type { Bulletin } from "../../../../lib/assassin/game/views/bulletin.ts";
import { unculledLine } from "../../../../lib/assassin/game/views/notices.ts";
import type { OfferedMove, UmpireView } from "../../../../lib/assassin/game/views/umpire.ts";
import { counted, figure, sentence, withStop } from "../../../../lib/core/text.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { problemsIn } from "../../post/post.ts";
import type { AuditLine } from "../../store/looks.ts";
import { moveLink, offerFields, showChanges, ticket } from "./fields.ts";
import { type Frame, headline, layout, notice, notices, reachNotice } from "./layout.ts";
import { lobby, type LobbyProps } from "./lobby.ts";
import { oversight } from "./oversight.ts";
import { type Listing, playerList } from "./player_list.ts";

const PROBLEMS_SHOWN = 10;
const NO_MAIL = "Mail is off on this server, so nobody is mailed, and neither are you.";

interface UmpireProps extends LobbyProps, Listing {
  bulletin: Bulletin;
  /** The board's token. */
  board: string;
  audit: readonly AuditLine[];
  /** What the server can do besides, by whether it has that function. */
  hosting?: { remove?: unknown; setWebhook?: unknown };
}

export function umpirePage(props: UmpireProps, view: UmpireView): Markup {
  const { deputy, players } = view;
  const { money } = props.bulletin;
  return layout(
    props,
    deputy ? "Deputy" : "Umpire",
    html`
      ${headline(view, `The lobby: ${counted(players, "player")}`)}
      ${deputy &&
        html`<p id="deputy">You are <bdi>${deputy.name}</bdi>, a deputy${
          deputy.isPlaying && " who plays"
        }.</p>`}
      ${notices(props.note)}
      ${decisions(props, view)}
      ${money &&
        html`<p id="pot">${figure(view.paid)} of ${
          figure(players)
        } have paid ${money.fee}, for a pot of <b>${money.pot}</b>.</p>`}
      ${deputy?.isPlaying ? playingDeputysParts(props, view) : parts(props, view)}
      ${oversight(props, view, props.audit)}
    `,
  );
}

function parts(props: UmpireProps, view: UmpireView): Markup {
  const isGuided = props.hosting?.remove !== undefined && !view.deputy;
  return html`
    ${postNotice(props, view)}
    ${reachNotice(props.base)}
    ${notice("warning", view.doubts)}
    ${view.hasRounds && more(props, view)}
    ${view.phase === "lobby" ? lobby(props, view, isGuided) : controls(props, view)}
    ${playerList(props, view)}
    ${takenOff(props, view)}
    ${secrets(props, view)} ${!view.hasRounds && more(props, view)}
  `;
}

function playingDeputysParts(props: UmpireProps, view: UmpireView): Markup {
  const { root, home, board } = props;
  return html`
    <section class="card" id="moves">
      <p
        class="hint">Since you play, you see only the claims that touch neither your team, its hunters nor its target.</p>
      <div class="buttons">
        ${view.moves.map((move) => moveLink(home, move))}
        <a class="button" id="board" href="${root}board/${board}">Board</a>
      </div>
    </section>
    ${view.bulkMoves.length > 0 && playerList(props, view)}
  `;
}

/** The claims and the round that wait for an umpire. Who is in a claim is a secret. */
function decisions({ home, bulletin, lobby }: UmpireProps, view: UmpireView): Markup | false {
  const { claims, denials, unanswered, unculled, phase, hasRounds } = view;
  const { round, approval, pause } = bulletin;
  const isInCharge = phase === "playing" && !view.deputy?.isPlaying;
  const reported = claims - denials - unanswered;
  const tasks = [
    claims > 0 && html`
      ${reported > 0 &&
        html`<p>${counted(reported, "kill")} ${
          reported === 1 ? "waits" : "wait"
        } for a ruling.</p>`}
      ${denials > 0 &&
        html`<p>${counted(denials, "claim")} ${denials === 1 ? "was" : "were"} denied.</p>`}
      ${unanswered > 0 &&
        html`<p>${counted(unanswered, "claim")} ${
          unanswered === 1 ? "has" : "have"
        } no answer yet.</p>`}
      ${approval
        ? html`
          <a class="button primary" id="claims" href="${home}/claims?reveal=yes">Rule on the claims</a>
          <p class="hint">They show who hunts whom, and every umpire can see that you looked.</p>
        `
        : html`<a class="button ${
          claims > unanswered && "primary"
        }" id="claims" href="${home}/claims">See the claims…</a>`}
    `,
    isInCharge && round?.isOverdue && (round.closing === null
      ? html`
        <p>The time of round ${round.number} is up.</p>
        <a class="button primary" id="overdue" href="${home}/move/close">Close round ${round
          .number}…</a>
      `
      : html`<p id="held-up">Round ${round.number} closes itself once ${
        pause ? "the pause is over" : "the claims made in time are ruled on"
      }.</p>`),
    isInCharge && unculled !== null && html`<p id="unculled">${unculledLine(unculled)}</p>`,
    isInCharge && !hasRounds && lobby.kind === "teams" &&
    html`<a class="button primary" id="first-round" href="${home}/move/round">Set the first deadline…</a>`,
  ].filter(Boolean);
  return tasks.length > 0 && html`
    <section class="card claim" id="decisions">
      <h2>For you to decide</h2>
      ${tasks}
    </section>
  `;
}

function postNotice({ post }: UmpireProps, { wantsMail }: UmpireView): Markup | null {
  const problems = post ? problemsIn(post) : [];
  const waiting = (post?.mail?.waiting ?? 0) + (post?.chat?.waiting ?? 0);
  const lines = problems.slice(0, PROBLEMS_SHOWN).map(sentence);
  if (problems.length > PROBLEMS_SHOWN) {
    lines.push(`And ${figure(problems.length - PROBLEMS_SHOWN)} more.`);
  }
  if (post?.mail?.failures.length) {
    lines.push("To mend an address, find the player and choose Edit.");
  }
  if (waiting > 0) {
    lines.push(`Waiting to be sent by mail or chat: ${counted(waiting, "message")}.`);
  }
  if (wantsMail && !post?.mail) lines.push(NO_MAIL);
  return notice("warning", lines);
}

function controls(props: UmpireProps, view: UmpireView): Markup {
  const { root, home, board, hosting } = props;
  const { lastMove, moves, forms, teams, phase, deputy } = view;
  return html`
    <section id="moves" class="card">
      <h2>The game</h2>
      ${lastMove && html`<p>Last move: ${withStop(lastMove)}</p>`}
      <div class="buttons" id="move-buttons">
        ${moves.filter(({ place }) => !place).map((choice) => moveLink(home, choice))}
        <a class="button" id="board" href="${root}board/${board}">Board</a>
        <a class="button" id="history" href="${home}/history">History</a>
        ${phase === "over" && html`
          <a class="button primary" id="results" href="${home}/results">Results</a>
          ${hosting && !deputy &&
            html`<a class="button" id="rematch" href="${home}/rematch">Play again…</a>`}
        `}
      </div>
    </section>
    ${forms.map((choice) => newcomerForm(props, choice, teams))}
  `;
}

function newcomerForm(
  { home, note }: Frame,
  { type, label, fields }: OfferedMove,
  teams: string[],
): Markup {
  const typed = note?.form === type ? note.typed : undefined;
  return html`
    <details class="card" id="form-${type}" ${typed && "open"}>
      <summary>${label}</summary>
      <form method="post" action="${home}/move/${type}">
        ${ticket(type)}
        <label for="name">Name</label>
        <input id="name" name="name" value="${typed?.name}" required>
        ${offerFields(Object.entries(fields), typed, { teams })} ${showChanges(typed)}
        <button>Add to the ring</button>
      </form>
    </details>
  `;
}

function takenOff({ home }: Frame, { takenOff }: UmpireView): Markup | false {
  const rows = takenOff.map((name) =>
    html`<li><span dir="auto">${name}</span><a href="${home}/move/forget?name=${
      encodeURIComponent(name)
    }" aria-label="Forget ${name}">Forget…</a></li>`
  );
  return rows.length > 0 && html`
    <details class="card" id="taken-off">
      <summary>Taken off the list: ${figure(rows.length)}</summary>
      <p class="hint">The game still holds their details.</p>
      <ul class="people scrolls">${rows}</ul>
    </details>
  `;
}

function secrets({ home, post }: UmpireProps, { phase, deputy, wantsMail }: UmpireView): Markup {
  return html`
    <section class="card" id="secrets">
      <h2>Secrets</h2>
      <p class="hint">${!post?.mail && !wantsMail &&
        "Mail is off, so links reach only those who sign up or whom you send them. "}If you are playing too, hand these on without looking.</p>
      <div class="buttons">
        <a class="button" href="${home}/links.csv">All links (CSV)</a>
        ${!deputy && html`<a class="button" href="${home}/backup">Download the game</a>`}
        ${phase !== "lobby" && html`
          <a class="button" href="${home}/cards">Print cards…</a>
          <a class="button" href="${home}/ring">The ring…</a>
        `}
      </div>
    </section>
  `;
}

/** The moves that only a long game needs. */
function more(
  { home, hosting, post }: UmpireProps,
  { phase, moves, bulkMoves, deputy }: UmpireView,
): Markup {
  const linksIn = (wanted: OfferedMove["place"]): Markup[] =>
    moves.filter(({ place }) => place === wanted).map((choice) => moveLink(home, choice));
  const isOn = phase === "playing";
  return html`
    <details class="card" id="more">
      <summary>${isOn ? "Rounds, rulings and more" : "Title, rules and more"}</summary>
      <div class="buttons">
        ${linksIn("rulings")}
        ${phase !== "lobby" &&
          bulkMoves.map(({ type, label }) =>
            html`<a class="button" id="ticks-${type}" href="${home}?ticks=yes#people">${
              label.replace(/^\w+/, "$& several")
            }</a>`
          )}
        ${phase === "lobby" &&
          moves.filter(({ type }) => type === "undo").map((move) => moveLink(home, move))}
        ${linksIn("more")}
        ${!deputy && hosting?.setWebhook &&
          html`<a class="button" id="webhook" href="${home}/webhook">${
            post?.chat ? "Change the chat" : "Post to a chat"
          }…</a>`}
        ${!deputy && hosting?.remove &&
          html`<a class="button" id="delete" href="${home}/delete">Delete the game…</a>`}
      </div>
      ${isOn && html`
        <p
          class="hint">To make a player or their team safe, or put a bounty on them, find them in the list.</p>
      `}
    </details>
  `;
}

/** The umpire's front page. It holds no target and no player's link, so the umpire can play. */
import { describeChronicle } from "../../../lib/assassin/chronicle.ts";
import { type Game, killsOf, phaseOf } from "../../../lib/assassin/game.ts";
import { roll, winnerNames } from "../../../lib/assassin/views.ts";
import { nameKey } from "../../../lib/read/name.ts";
import { counted } from "../../../lib/read/text.ts";
import { html, type Markup, qrCode } from "../../report/markup.ts";
import type { Form } from "../site.ts";
import type { Outcome } from "../umpire_moves.ts";
import { copyField, layout, notice, reachNotice, SHOW_CHANGES, winnersLine } from "./layout.ts";

/** Where the umpire's pages are, seen from the one being shown. */
export interface Desk {
  root: string;
  home: string;
}

export interface DeskPageProps extends Desk {
  game: Game;
  base: string;
  search?: string;
  outcome?: Outcome;
  errors?: string[];
  /** What was typed into a form that failed. */
  form?: Form;
}

export function deskPage(props: DeskPageProps): Markup {
  const { root, home, game, base, search = "", outcome, errors } = props;
  const phase = phaseOf(game);
  const headline = {
    lobby: `The lobby: ${counted(game.byName.size, "player")}`,
    playing: `${game.ring.size} of ${game.byName.size} still alive`,
    over: winnersLine(winnerNames(game)),
  }[phase];
  return layout(
    { root, title: "Umpire", polls: `${home}?q=${encodeURIComponent(search)}` },
    html`
      <h1 id="headline" data-live>${headline}</h1>
      ${notice("error", errors)}
      ${notice("good", outcome?.news)}
      ${notice("warning", outcome?.warnings)}
      ${reachNotice(base)}
      ${phase === "lobby" ? lobby(props) : html`${players(props)} ${controls(props)}`}
      ${secrets(props)}
    `,
  );
}

function lobby(props: DeskPageProps): Markup {
  const { root, home, game, base, form } = props;
  const invitePath = `join/${game.access.invite}`;
  const invite = `${base}/${invitePath}`;
  return html`
    <section class="card">
      <h2>Invite people</h2>
      ${copyField("invite", "Drop this link into your group chat", invite)} ${qrCode(invite)}
      <a class="button" href="${root}${invitePath}" target="_blank">Sign up to play yourself</a>
    </section>
    <a class="button primary" href="${home}/move/start">Start the game…</a>
    <form class="card" method="post" action="${home}/move/add" enctype="multipart/form-data">
      <h2>Add a list</h2>
      <label for="names">Paste names, one a line</label>
      <textarea id="names" name="names" rows="4">${form?.text("names")}</textarea>
      <label for="file">Or upload a list or sign-up sheet (CSV)</label>
      <input id="file" name="file" type="file">
      <p class="hint">You will send these players their links yourself.</p>
      <button>Add them</button>
    </form>
    ${players(props)}
  `;
}

function players({ home, game, search = "" }: DeskPageProps): Markup {
  const inLobby = phaseOf(game) === "lobby";
  const wanted = nameKey(search);
  const rows = roll(game).map((member) => {
    const { name, group, death } = member;
    const facts = [
      group,
      death && "out",
      !inLobby && counted(killsOf(member).length, "kill").replace(" ", "\u00a0"),
    ];
    const searched = `${name} ${group ?? ""}`;
    const isFound = nameKey(searched).includes(wanted);
    return html`
      <li class="${death ? "out" : ""}" data-search="${searched}" ${!isFound && "hidden"}>
        <a href="${home}/player?name=${encodeURIComponent(name)}" dir="auto">${name}</a>
        <small>${facts.filter(Boolean).join(" · ")}</small>
      </li>
    `;
  });
  return html`
    <section class="card">
      <h2>Players</h2>
      <form action="${home}" role="search">
        <label for="search">Find a player, to copy their link or make a move</label>
        <div class="row">
          <input id="search" name="q" type="search" value="${search}" autocomplete="off">
          <button class="unscripted">Find</button>
        </div>
      </form>
      <ul id="players" class="people scrolls" data-live>${rows}</ul>
    </section>
  `;
}

function controls({ root, home, game, form }: DeskPageProps): Markup {
  const last = game.undoable.at(-1);
  const isOn = phaseOf(game) === "playing";
  return html`
    <section id="moves" class="card" data-live>
      <h2>The game</h2>
      ${last && html`<p>Last move: ${describeChronicle(last.chronicle)}.</p>`}
      <div class="buttons">
        ${last && html`<a class="button" href="${home}/move/undo">Undo…</a>`}
        <a class="button" href="${root}board/${game.access.board}">Board</a>
        <a class="button" href="${home}/history">History</a>
        ${isOn && html`
          <a class="button" href="${home}/move/reshuffle">Reshuffle…</a>
          <a class="button" href="${home}/move/end">End the game…</a>
        `}
      </div>
    </section>
    ${isOn && latecomerForm(home, form)}
  `;
}

function latecomerForm(home: string, typed?: Form): Markup {
  return html`
    <details class="card" ${typed?.text("name") && "open"}>
      <summary>Add a latecomer</summary>
      <form method="post" action="${home}/move/join">
        <label for="name">Name</label>
        <input id="name" name="name" value="${typed?.text("name")}" required>
        <label for="group">Group (optional)</label>
        <input id="group" name="group" value="${typed?.text("group")}">
        <label for="email">E-mail (optional)</label>
        <input id="email" name="email" type="email" value="${typed?.text("email")}">
        ${SHOW_CHANGES}
        <button>Add to the ring</button>
      </form>
    </details>
  `;
}

function secrets({ home, game }: DeskPageProps): Markup {
  return html`
    <section class="card">
      <h2>Secrets</h2>
      <p class="hint">If you are playing too, hand these on without looking.</p>
      <div class="buttons">
        <a class="button" href="${home}/links.csv">All links (CSV)</a>
        ${phaseOf(game) !== "lobby" && html`
          <a class="button" href="${home}/cards">Print cards</a>
          <a class="button" href="${home}/ring">The ring…</a>
        `}
      </div>
    </section>
  `;
}

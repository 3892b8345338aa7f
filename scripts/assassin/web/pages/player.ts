import type { PlayerStory, PlayerView } from "../../../../lib/assassin/game/views/player.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { hidden } from "./fields.ts";
import { type Frame, layout, moment, notices, winnersLine } from "./layout.ts";

interface PlayerPageProps extends Frame {
  home: string;
  board: string;
  view: PlayerView;
  story: PlayerStory;
}

export function playerPage(props: PlayerPageProps): Markup {
  const { board, view, story, note } = props;
  return layout(
    props,
    "Your mission",
    html`
      <h1 dir="auto">${view.name}</h1>
      ${notices(note, newsNotice(story))}
      ${view.target === null ? verdict(story) : mission(props)}
      <section id="record">
        ${view.status !== "waiting" && record(props)}
        <a class="button" id="board" href="${board}">See the board</a>
      </section>
    `,
  );
}

export function surrenderPage(props: Frame & { home: string; life: string; seen: number }): Markup {
  const { home, note, life, seen } = props;
  return layout(
    props,
    "Caught?",
    html`
      <h1>Were you caught?</h1>
      ${notices(note)}
      <form class="card" method="post" action="${home}/surrender">
        <p>This takes you out of the game and gives your assassin the kill. Only the umpire can undo it.</p>
        ${hidden("life", life)} ${hidden("seen", seen)}
        <button class="primary">Yes, I was caught</button>
        <a class="button" href="${home}">No, go back</a>
      </form>
    `,
  );
}

/** A living player's target and word. */
export function orders({ target, word, dossier }: PlayerView, label: string): Markup {
  return html`
    <p class="label">${label}</p>
    <p class="secret" id="target" dir="auto">${target}</p>
    ${dossier &&
      html`<ul class="facts">${
        dossier.map(({ label, value }) => html`<li>${label}: <b dir="auto">${value}</b></li>`)
      }</ul>`}
    ${word !== null && html`
      <p class="label">Get them to say</p>
      <p class="secret word" dir="auto">${word}</p>
    `}
  `;
}

function newsNotice({ news, serial, targetSince }: PlayerStory): Markup | null {
  return news && html`
    <div id="news-${serial}" class="notice ${news.isOwnKill ? "good" : "news"}" data-news>
      <p>${news.sentences.join(" ")} ${moment(news.at)}</p>
      ${targetSince && html`<p class="hint">Your target last changed: ${moment(targetSince)}</p>`}
    </div>
  `;
}

/** The dossier's id changes with the news, so that new orders arrive covered. */
function mission({ home, view, story, note }: PlayerPageProps): Markup {
  return html`
    <details class="dossier" ${note?.uncovers && "open"} id="dossier-${story.serial}">
      <summary>
        <span class="stamp">Top secret</span>
        <span class="when-shut">Tap to see your target</span>
        <span class="when-open">Tap to cover</span>
      </summary>
      ${orders(view, "Your target")}
    </details>
    <form class="card" id="report" method="post" action="${home}/kill">
      <label for="code">Caught them? Enter their code</label>
      <div class="row">
        <input id="code" class="code" name="code" value="${note?.typed?.code}" required
          maxlength="12" autocomplete="off" autocapitalize="characters" spellcheck="false">
        <button class="primary">Report kill</button>
      </div>
    </form>
    <details class="card" id="caught">
      <summary>Been caught? Show your code</summary>
      <p>Hand this to your assassin, and to nobody else.</p>
      <p class="secret code" id="own-code">${view.code}</p>
      <a class="button" href="${home}/surrender">I was caught</a>
    </details>
  `;
}

function verdict({ standing, killer, winners, alive, serial }: PlayerStory): Markup {
  const ending = winners.length > 0
    ? `The game is over: ${winnersLine(winners)}.`
    : "The hunt goes on without you.";
  const survival = ["Survived", "You made it to the end.", ending];
  const [stamp, headline, detail] = {
    waiting: [
      "Signed up",
      "You are in.",
      "Bookmark this page and keep it secret. The invite also leads this phone back here. Your target appears here when the game starts.",
    ],
    left: ["Withdrawn", "You left the game.", ending],
    killed: ["Eliminated", `${killer} got you.`, ending],
    alive: survival,
    survived: survival,
    winner: winners.length > 1 ? ["Joint winner", "You share the win.", ending] : [
      alive === 1 ? "Last standing" : "Most kills",
      "You won.",
      "See the whole story on the board.",
    ],
  }[standing];
  return html`
    <section class="card verdict ${standing}" id="verdict-${serial}" data-news aria-live="polite">
      <p class="stamp">${stamp}</p>
      <h2>${headline}</h2>
      <p>${detail}</p>
    </section>
  `;
}

function record({ view, story }: PlayerPageProps): Markup {
  const victims = story.victims.map((name) => html`<li dir="auto">${name}</li>`);
  return html`
    <dl class="figures">
      <div>
        <dt>Your kills</dt>
        <dd>${view.kills}</dd>
      </div>
      <div>
        <dt>Still alive</dt>
        <dd>${story.alive}</dd>
      </div>
    </dl>
    ${victims.length > 0 && html`<ul class="victims" aria-label="Your victims">${victims}</ul>`}
  `;
}

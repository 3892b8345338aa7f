import type { PlayerStory, PlayerView } from "../../../lib/assassin/views.ts";
import { html, type Markup } from "../../report/markup.ts";
import { layout, notice, winnersLine } from "./layout.ts";

export interface PlayerPageProps {
  root: string;
  home: string;
  board: string;
  view: PlayerView;
  story: PlayerStory;
  hasJustKilled?: boolean;
  errors?: string[];
}

export function playerPage(props: PlayerPageProps): Markup {
  const { root, home, board, view, story, errors } = props;
  const news = view.target === null ? "There is news." : "You have new orders.";
  const victim = props.hasJustKilled && story.victims.at(-1);
  return layout(
    { root, title: "Your mission", polls: home },
    html`
      <h1 dir="auto">${view.name}</h1>
      ${notice("error", errors)} ${victim && notice("good", [`You got ${victim}.`])}
      <div id="mission" data-live="${news}">
        ${view.target === null ? verdict(props) : mission(props)}
      </div>
      <section id="record" data-live>
        ${view.status !== "waiting" && record(props)}
        <a class="button" href="${board}">See the board</a>
      </section>
    `,
  );
}

export function surrenderPage({ root, home, view }: PlayerPageProps): Markup {
  return layout(
    { root, title: "Caught?" },
    html`
      <h1>Were you caught?</h1>
      <form class="card" method="post" action="${home}/surrender">
        <p>This takes you out of the game and gives your assassin the kill. Only the umpire can undo it.</p>
        <input type="hidden" name="life" value="${view.code}">
        <button class="primary">Yes, I was caught</button>
        <a class="button" href="${home}">No, go back</a>
      </form>
    `,
  );
}

/** A living player's target and word. */
export function orders({ target, word }: PlayerView, label: string): Markup {
  return html`
    <p class="label">${label}</p>
    <p class="secret" id="target" dir="auto">${target}</p>
    ${word !== null && html`
      <p class="label">Get them to say</p>
      <p class="secret word" dir="auto">${word}</p>
    `}
  `;
}

function mission({ home, view, hasJustKilled }: PlayerPageProps): Markup {
  return html`
    <details class="dossier" ${hasJustKilled && "open"}>
      <summary>
        <span class="stamp">Top secret</span>
        <span class="when-shut">Tap to see your target</span>
        <span class="when-open">Tap to cover</span>
      </summary>
      ${orders(view, "Your target")}
    </details>
    <form class="card" method="post" action="${home}/kill">
      <label for="code">Caught them? Enter their code</label>
      <div class="row">
        <input id="code" class="code" name="code" required maxlength="12" autocomplete="off"
          autocapitalize="characters" spellcheck="false">
        <button class="primary">Report kill</button>
      </div>
    </form>
    <details class="card">
      <summary>Been caught? Show your code</summary>
      <p>Hand this to your assassin, and to nobody else.</p>
      <p class="secret code" id="own-code">${view.code}</p>
      <a class="button" href="${home}/surrender">I was caught</a>
    </details>
  `;
}

function verdict({ view: { status }, story: { killer, winners } }: PlayerPageProps): Markup {
  const ending = winners.length > 0
    ? `The game is over: ${winnersLine(winners)}.`
    : "The hunt goes on without you.";
  const [stamp, headline, detail] = {
    waiting: [
      "Signed up",
      "You are in.",
      "Bookmark this page and keep it secret: it is your only way back. Your target appears here when the game starts.",
    ],
    dead: killer === null
      ? ["Withdrawn", "You left the game.", ending]
      : ["Eliminated", `${killer} got you.`, ending],
    alive: ["Survived", "You made it to the end.", ending],
    winner: [
      "Last standing",
      winners.length > 1 ? "You share the win." : "You won.",
      "See the whole story on the board.",
    ],
  }[status];
  return html`
    <section class="card verdict ${status}">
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

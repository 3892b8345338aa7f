import { PROSE_LIMITS } from "../../../../lib/assassin/game/state/prose.ts";
import type { Bulletin } from "../../../../lib/assassin/game/views/bulletin.ts";
import type {
  PlayerStory,
  PlayerView,
  TargetView,
} from "../../../../lib/assassin/game/views/player.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { ownTime } from "./bulletin.ts";
import { claimToAnswer, ownClaim } from "./claims.ts";
import { hidden, select } from "./fields.ts";
import { askingPage, type Frame, layout, moment, notices, winnersLine } from "./layout.ts";

interface PlayerPageProps extends Frame {
  bulletin: Bulletin;
  board: string;
  view: PlayerView;
  story: PlayerStory;
  getsMail: boolean | null;
  /** Whose phone this is, if it is someone else's. */
  phoneOwner: string | null;
}

interface SurrenderProps extends Frame {
  life: string;
  seen: number;
  /** Whom they may name; nobody if only their assassin can have caught them. */
  suspects: readonly string[];
}

export function playerPage(props: PlayerPageProps): Markup {
  const { home, board, view, story, note, bulletin } = props;
  const claim = view.claims?.find(({ victim }) => victim === view.name);
  const mayConfirm = claim !== undefined && !bulletin.pause && !bulletin.safe.includes(view.name);
  const isNewsBelow = claim?.state === "unanswered" && story.news?.at === story.claimedAt;
  return layout(
    props,
    "Your mission",
    html`
      <h1 dir="auto">${view.name}</h1>
      ${story.mates.length > 0 && team(view, story)}
      ${notices(note, isNewsBelow ? null : newsNotice(story))}
      ${claim && claimToAnswer(home, claim, story, mayConfirm)}
      ${view.target === null && [verdict(props), view.claims?.map(ownClaim)]}
      ${missedNotice(story)}
      ${props.phoneOwner !== null && phoneQuestion(home, props.phoneOwner, view.name)}
      ${story.owesFee && ["waiting", "alive"].includes(view.status) &&
        html`<p class="hint" id="fee">Your entry fee of ${
          bulletin.money!.fee
        } is not marked as paid yet.</p>`}
      ${view.target !== null && mission(props)}
      <section id="record">
        ${view.status !== "waiting" && record(props)}
        <a class="button" id="board" href="${board}">See the board</a>
      </section>
      ${props.getsMail !== null && mailSwitch(home, props.getsMail)}
    `,
  );
}

export function surrenderPage(props: SurrenderProps): Markup {
  const { home, note, life, seen, suspects } = props;
  const outcome = suspects.length > 0 ? ", whoever you name" : " and gives your assassin the kill";
  const form = html`
    <form class="card" method="post" action="${home}/surrender">
      <p>This takes you out of the game${outcome}${props.bulletin?.approval &&
        ", once the umpire approves"}. Only the umpire can undo it.</p>
      ${suspects.length > 0 &&
        html`<label for="by">Who caught you?</label>${
          select("by", suspects, note?.typed?.by, "I do not know")
        }`}
      ${hidden("life", life)} ${hidden("seen", seen)}
      <button class="primary">Yes, I was caught</button>
      <a class="button" href="${home}">No, go back</a>
    </form>
  `;
  return askingPage(props, "Caught?", "Were you caught?", form);
}

/** A living player's targets and their words. */
export function orders({ target, word, dossier, targets }: PlayerView, label: string): Markup {
  const isTeam = targets !== undefined && (targets.length > 1 || targets[0]!.name !== target);
  const members = isTeam &&
    targets.map((it) =>
      html`<div class="mark"><p class="secret" dir="auto">${it.name}</p>${wordAndDossier(it)}</div>`
    );
  return html`
    <p class="label">${label}${isTeam && " team"}</p>
    <p class="secret" id="target" dir="auto">${target}</p>
    ${members || wordAndDossier({ word, dossier })}
  `;
}

function wordAndDossier({ word, dossier }: Omit<TargetView, "name">): Markup {
  const facts = dossier?.map(({ label, value }) =>
    html`<li>${label}: <b dir="auto">${value}</b></li>`
  );
  return html`
    ${facts && html`<ul class="facts">${facts}</ul>`}
    ${word !== null && html`
      <p class="label">Get them to say</p>
      <p class="secret word" dir="auto">${word}</p>
    `}
  `;
}

function mailSwitch(home: string, isOn: boolean): Markup {
  return html`
    <form id="mail" method="post" action="${home}/mail/${isOn ? "off" : "on"}">
      <button class="quiet">${isOn ? "Stop mailing me news" : "Mail me news again"}</button>
    </form>
  `;
}

function team({ team }: PlayerView, { mates }: PlayerStory): Markup {
  const names = mates.map(({ name, isAlive }, at) =>
    html`${at > 0 && ", "}<bdi>${name}</bdi>${!isAlive && " (out)"}`
  );
  return html`<p class="team" id="team"><b dir="auto">${team}</b>, with ${names}</p>`;
}

function newsNotice({ news, serial, targetSince }: PlayerStory): Markup | null {
  return news && html`
    <div id="news-${serial}" class="notice ${news.isOwnKill ? "good" : "news"}" data-news>
      <p>${news.sentences.join(" ")} ${moment(news.at)}</p>
      ${targetSince && html`<p class="hint">Your target last changed: ${moment(targetSince)}</p>`}
    </div>
  `;
}

function missedNotice({ missed }: PlayerStory): Markup | false {
  const items = missed.map(({ at, sentences }) =>
    html`<li>${sentences.join(" ")} ${moment(at)}</li>`
  );
  return missed.length > 0 && html`
    <div class="notice" id="missed">
      <p class="label">Before that</p>
      <ul class="missed">${items}</ul>
    </div>
  `;
}

function phoneQuestion(home: string, phoneOwner: string, name: string): Markup {
  return html`
    <form class="card" id="phone" method="post" action="${home}/phone">
      <p>On this phone the invite continues as <bdi>${phoneOwner}</bdi>. Should it continue as <bdi>${name}</bdi> instead? If you have only borrowed the phone or the link, do nothing.</p>
      <button>Yes, I am ${name}</button>
    </form>
  `;
}

/** The dossier's id changes with the news, so that a live update closes it over a new target. */
function mission({ home, view, story, note, bulletin }: PlayerPageProps): Markup {
  const { round, pause, safe } = bulletin;
  const isSafe = safe.includes(view.name);
  const own = view.claims?.filter(({ killer }) => killer === view.name);
  const who = story.mates.length > 0 ? "Your team has" : "You have";
  return html`
    ${round &&
      html`<p id="scored">${who} ${story.hasScored ? "a kill" : "no kill yet"} in this round.</p>`}
    <details class="dossier" ${note?.uncovers && "open"} id="dossier-${story.serial}">
      <summary>
        <span class="stamp">Top secret</span>
        <span class="when-shut">Tap to see your target</span>
        <span class="when-open">Tap to cover</span>
      </summary>
      ${orders(view, "Your target")} ${own?.map(ownClaim)}
      ${!pause &&
        html`<a class="back" id="claim" href="${home}/claim">Caught them, but have no code?</a>`}
    </details>
    ${!pause && html`
      <form class="card" id="report" method="post" action="${home}/kill">
        <label for="code">Caught them? Enter their code</label>
        <div class="row">
          <input id="code" class="code" name="code" value="${note?.typed?.code}" required
            maxlength="12" autocomplete="off" autocapitalize="characters" spellcheck="false">
          <button class="primary">Report kill</button>
        </div>
        <details id="proof" ${(bulletin.approval || note?.typed?.note) && "open"}>
          <summary>Add proof for the umpire</summary>
          <textarea id="note" name="note" rows="2" maxlength="${PROSE_LIMITS.note}"
            aria-label="Your proof, such as a link to a video"
            placeholder="A link to a video, or how it went">${note?.typed?.note}</textarea>
        </details>
      </form>
    `}
    ${isSafe
      ? html`<p class="card" id="safe">Nobody can catch you${story.safeUntil}${
        ownTime(story.safeEndsAt, bulletin)
      }.</p>`
      : !pause && html`
        <details class="card" id="caught">
          <summary>Been caught? Show your code</summary>
          <p>Hand this to whoever caught you, and to nobody else.</p>
          <p class="secret code" id="own-code">${view.code}</p>
          <a class="button" href="${home}/surrender">I was caught</a>
        </details>
      `}
  `;
}

function verdict({ story, phoneOwner }: PlayerPageProps): Markup {
  const { standing, exit, mates, winners, winningTeams, alive, serial } = story;
  const ending = winners.length > 0
    ? `The game is over: ${winnersLine(story)}.`
    : mates.some(({ isAlive }) => isAlive)
    ? "Your team plays on, and you win if it does."
    : "The hunt goes on without you.";
  const survival = ["Survived", "You made it to the end.", ending];
  const wayBack = phoneOwner === null ? " The invite also leads this phone back here." : "";
  const more = "See the whole story on the board.";
  const [stamp, headline, detail] = {
    waiting: [
      "Signed up",
      "You are in.",
      `Bookmark this page and keep it secret.${wayBack} Your target appears here when the game starts.`,
    ],
    left: ["Withdrawn", "You left the game.", ending],
    killed: ["Eliminated", exit && `${exit.text}.`, ending],
    alive: survival,
    survived: survival,
    winner: mates.length > 0 && winningTeams.length === 1
      ? ["Winner", "Your team won.", more]
      : winners.length > 1
      ? ["Joint winner", "You share the win.", ending]
      : [alive === 1 ? "Last standing" : "Winner", "You won.", more],
  }[standing];
  return html`
    <section class="card verdict ${standing}" id="verdict-${serial}" data-news aria-live="polite">
      <p class="stamp">${stamp}</p>
      <h2>${headline}</h2>
      ${standing === "killed" && exit?.reason &&
        html`<blockquote dir="auto">${exit.reason}</blockquote>`}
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

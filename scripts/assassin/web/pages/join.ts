import type { InviteView } from "../../../../lib/assassin/game/views/invite.ts";
import { LIMITS } from "../../../../lib/core/limits.ts";
import { html, type Markup } from "../../../common/markup.ts";
import { hidden, ticket } from "./fields.ts";
import { askingPage, type Frame, layout, notices } from "./layout.ts";

interface Invite extends Frame {
  /** A hash that identifies the reader's own sign-up. */
  mark: string;
  mailsLinks: boolean;
}

const CLOSED = {
  lobby: [
    "Sign-ups are closed",
    "The game has not started. The umpire can still add you, or send your link again.",
  ],
  playing: [
    "The game has started",
    "Sign-ups are closed, but the umpire can still add you, or send your link again.",
  ],
  over: [
    "The game is over",
    "Sign-ups are closed. If you played, your own page leads to the board and the winners.",
  ],
} as const;

export function joinPage(frame: Invite, view: InviteView): Markup {
  const content = view.own
    ? welcomeBack(frame, view)
    : view.isOpen
    ? invitation(frame, view)
    : html`
      <h1>${CLOSED[view.phase][0]}</h1>
      ${notices(frame.note)}
      <p class="card">${CLOSED[view.phase][1]}</p>
    `;
  return layout(
    frame,
    "Invitation",
    html`${content}${frame.mailsLinks && !view.own && linkForm(frame)}`,
  );
}

/** The invite may be someone's only way to their page, so it asks before it forgets them. */
export function forgetPage(frame: Frame, name: string): Markup {
  const { home } = frame;
  const form = html`
    <form class="card" method="post" action="${home}/forget">
      <p>${name} stays in the game, but the invite will no longer lead to their page. Without a bookmark, they will have to ask for their link.</p>
      <button class="primary">Yes, forget them</button>
      <a class="button" href="${home}">No, go back</a>
    </form>
  `;
  return askingPage(frame, "Invitation", `Forget ${name} on this phone?`, form);
}

/** The form's field for one of the invite's questions. */
export function answerField(question: string): string {
  return `answer-${question}`;
}

export function howToGetLink(mailsLinks: boolean): string {
  return mailsLinks ? "have your link mailed, below" : "ask the umpire for your link";
}

function invitation(frame: Invite, { questions }: InviteView): Markup {
  return html`
    <h1>You are invited to a game of Assassin</h1>
    <p>You get a secret target, and someone gets you. Catch yours and you inherit theirs. The last one standing wins.</p>
    ${frame.bulletin?.money &&
      html`<p id="fee">It costs <b>${frame.bulletin.money.fee}</b> to enter, which you pay to the umpire.</p>`}
    ${notices(frame.note)}
    <form class="card" id="sign-up" method="post">
      ${ticket("join")} ${details(
        (frame.note?.form !== "link" && frame.note?.typed) || {},
        "",
        questions,
      )}
      <button class="primary">Join the game</button>
    </form>
    <p
      class="hint">Already signed up? Do not sign up twice. Open this invite on the phone that you used, or ${howToGetLink(
        frame.mailsLinks,
      )}.</p>
  `;
}

function linkForm({ home, note }: Invite): Markup {
  const typed = note?.form === "link" ? note.typed : undefined;
  return html`
    <form class="card" id="lost" method="post" action="${home}/link">
      <label for="lost-email">Lost your link? Give the address that you signed up with</label>
      <input id="lost-email" name="email" type="email" value="${typed?.email}" required
        autocomplete="email">
      <button>Mail me my link</button>
    </form>
  `;
}

function welcomeBack(frame: Invite, { isOpen, own, questions }: InviteView): Markup {
  const { root, home, note, mark } = frame;
  const { name, token, group, email, dossier } = own!;
  const answers = questions.map((
    label,
  ) => [answerField(label), dossier.find((it) => it.label === label)?.value ?? ""]);
  const known: Record<string, string | null> = {
    name,
    group,
    email,
    ...Object.fromEntries(answers),
  };
  const typed = note?.typed?.mends === mark ? note.typed : undefined;
  // The form says what it showed, so that only what the player changes is written.
  const shown = Object.entries(known).map(([part, value]) =>
    hidden(
      `was-${part}`,
      typed?.[`was-${part}`] ?? value ?? "",
      `${mark}-was-${encodeURIComponent(part)}`,
    )
  );
  return html`
    <h1>You are in</h1>
    ${notices(note)}
    <a class="button primary" id="continue" href="${root}p/${token}">Continue as ${name}</a>
    <a class="button" id="forget" href="${home}/forget">Not ${name}?</a>
    ${isOpen && html`
      <form class="card" id="mend-${mark}" method="post">
        <h2>A typo? Mend it here</h2>
        ${hidden("mends", mark, mark)} ${shown} ${details(typed ?? known, `${mark}-`, questions)}
        <button>Save my details</button>
      </form>
    `}
  `;
}

/** Each form has ids of its own, so that a live update never carries typing from one to another. */
function details(
  given: Record<string, string | null>,
  prefix: string,
  questions: readonly string[],
): Markup {
  const most = LIMITS.nameLength;
  const asked = questions.map((label, at) =>
    html`
      <label for="${prefix}answer-${at}" dir="auto">${label} (optional)</label>
      <input id="${prefix}answer-${at}" name="${answerField(
        label,
      )}" value="${given[answerField(label)]}"
        maxlength="${most}">
    `
  );
  return html`
    <label for="${prefix}name">Your name, as the others know it</label>
    <input id="${prefix}name" name="name" value="${given.name}" required maxlength="${most}"
      autocomplete="name">
    <label for="${prefix}group">Team or household (optional)</label>
    <input id="${prefix}group" name="group" value="${given.group}" maxlength="${most}"
      aria-describedby="why-group">
    <p class="hint"
      id="why-group">People in one group play as a team, or are kept from hunting each other.</p>
    <label for="${prefix}email">E-mail (optional)</label>
    <input id="${prefix}email" name="email" type="email" value="${given.email}" maxlength="${most}"
      autocomplete="email" aria-describedby="why-email">
    <p class="hint"
      id="why-email">It is for sending you your link and news of the game. Other players never see it.</p>
    ${asked} ${asked.length > 0 &&
      html`<p class="hint">Whoever hunts you is told these answers.</p>`}
  `;
}

/** Pages for when there is nothing else to show. They load nothing, so they work at any address. */
import { createHash } from "node:crypto";
import { html, htmlDocument, inlineStyle, type Markup } from "../../../common/markup.ts";
import style from "../assets/style.css" with { type: "text" };

/** What the content security policy has to allow. */
export const PROBLEM_STYLE_SOURCE = `'sha256-${
  createHash("sha256").update(style).digest("base64")
}'`;

const PROBLEMS = {
  root: [
    "A game of Assassin is played here",
    "It has no front door. Open the invitation, or the private link that you were sent.",
    "If you have lost yours, ask your umpire. The umpire's own link is printed where the server runs.",
  ],
  missing: [
    "This link does not work",
    "Check that you copied all of it.",
    "If it used to work, your umpire has replaced it or taken you off the list. Ask them for a new one.",
    "If you are the umpire, ask whoever runs the server: the game may have been archived or deleted.",
  ],
  deleted: ["The game is deleted", "Its file and its backups are gone from the server."],
  unavailable: [
    "The game cannot be reached just now",
    "Your link is fine. Wait a moment and reload, then check whether your last move was made.",
    "If this goes on, tell your umpire: the server's terminal says what is wrong.",
  ],
} as const;

export function problemPage(problem: keyof typeof PROBLEMS): Markup {
  const [heading, ...advice] = PROBLEMS[problem];
  const paragraphs = advice.map((line) => html`<p>${line}</p>`);
  const body = html`
    <body data-problem="${problem}">
      <header>Assassin</header>
      <main><h1>${heading}</h1>${paragraphs}</main>
    </body>
  `;
  return htmlDocument("Assassin", inlineStyle(style), body);
}

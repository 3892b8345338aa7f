import { LIMITS } from "../../../lib/read/limits.ts";
import { html, type Markup } from "../../report/markup.ts";
import { layout, notice } from "./layout.ts";

interface JoinPageProps {
  root: string;
  ticket: string;
  name?: string;
  group?: string;
  errors?: string[];
}

export function joinPage({ root, ticket, name, group, errors }: JoinPageProps): Markup {
  return layout(
    { root, title: "Invitation" },
    html`
      <h1>You are invited to a game of Assassin</h1>
      <p>You get a secret target, and someone gets you. Catch yours and you inherit theirs. The last one standing wins.</p>
      ${notice("error", errors)}
      <form class="card" method="post">
        <input type="hidden" name="ticket" value="${ticket}">
        <label for="name">Your name, as the others know it</label>
        <input id="name" name="name" value="${name}" required maxlength="${LIMITS.nameLength}"
          autocomplete="name">
        <label for="group">Team or household (optional)</label>
        <input id="group" name="group" value="${group}" maxlength="${LIMITS.nameLength}"
          aria-describedby="why-group">
        <p class="hint" id="why-group">People in one group are kept from hunting each other.</p>
        <button class="primary">Join the game</button>
      </form>
      <p class="hint">Already signed up, but lost your page? Ask the umpire for your link.</p>
    `,
  );
}

export function closedPage(root: string): Markup {
  return layout(
    { root, title: "Invitation" },
    html`
      <h1>The game has started</h1>
      <p class="card">Sign-ups are closed, but the umpire can still add you, or send your link again.</p>
    `,
  );
}

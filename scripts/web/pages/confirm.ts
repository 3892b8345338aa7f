/** The pages that ask the umpire before a move. Fetching one changes nothing. */
import { describeChronicle } from "../../../lib/assassin/chronicle.ts";
import { type Game, phaseOf } from "../../../lib/assassin/game.ts";
import { counted } from "../../../lib/read/text.ts";
import { html, type Markup } from "../../report/markup.ts";
import type { Desk } from "./desk.ts";
import { checkbox, layout, SHOW_CHANGES } from "./layout.ts";

interface Confirmation {
  question: string;
  effect: string;
  button: string;
}

export const CONFIRMATIONS = {
  kill: (name) => ({
    question: `Was ${name} killed?`,
    effect: "Their assassin gets the kill and inherits their target.",
    button: "Record the kill",
  }),
  leave: (name, game) => ({
    question: `Take ${name} out of the game?`,
    effect: phaseOf(game) === "lobby"
      ? "Their link stops working. They can sign up again."
      : "Their assassin inherits their target, and nobody gets a kill.",
    button: "Take them out",
  }),
  revive: (name) => ({
    question: `Bring ${name} back?`,
    effect: "They enter the ring at a random place, with a new code and word.",
    button: "Revive",
  }),
  relink: (name) => ({
    question: `Replace the link of ${name}?`,
    effect: "Their old link, code and word stop working, and this cannot be undone.",
    button: "Replace the link",
  }),
  reshuffle: () => ({
    question: "Reshuffle the ring?",
    effect: "Everyone alive gets a random target. Printed cards go out of date.",
    button: "Reshuffle",
  }),
  end: () => ({
    question: "End the game now?",
    effect: "The living players with the most kills share the win.",
    button: "End the game",
  }),
  undo: (_name, { undoable }) => {
    const last = undoable.at(-1);
    const renewal = last?.returning
      ? ` ${last.returning.name} gets a new code and word, so any card of theirs is out of date.`
      : "";
    return {
      question: "Undo the last move?",
      effect: last
        ? `This takes back: ${describeChronicle(last.chronicle)}.${renewal}`
        : "There is no move to undo.",
      button: "Undo it",
    };
  },
} satisfies Record<string, (name: string, game: Game) => Confirmation>;

type Confirmable = keyof typeof CONFIRMATIONS;

export function isConfirmable(type: string): type is Confirmable {
  return Object.hasOwn(CONFIRMATIONS, type);
}

export function confirmPage(
  props: Desk & Confirmation & { type: Confirmable; name: string; seen: number },
): Markup {
  const { root, home, type } = props;
  return layout(
    { root, title: "Umpire" },
    html`
      <h1>${props.question}</h1>
      <form class="card" method="post" action="${home}/move/${type}">
        <p>${props.effect}</p>
        <input type="hidden" name="name" value="${props.name}">
        <input type="hidden" name="seen" value="${props.seen}">
        ${type === "revive" && checkbox("void", "Also strike the kill from the scores")}
        ${type !== "end" && SHOW_CHANGES}
        <button class="primary">${props.button}</button>
        <a class="button" href="${home}">Cancel</a>
      </form>
    `,
  );
}

export function startPage({ root, home }: Desk, players: number): Markup {
  return layout(
    { root, title: "Umpire" },
    html`
      <h1>Start with ${counted(players, "player")}?</h1>
      <form class="card" method="post" action="${home}/move/start" enctype="multipart/form-data">
        <p>Sign-ups close and everyone gets a target. You can still add latecomers.</p>
        ${checkbox("shuffle", "Shuffle, and keep groups apart", true)}
        ${checkbox(
          "words",
          "Play with words: get your target to say a secret word, on a call or in a chat",
          true,
        )}
        <label for="file">Your own words, one a line (optional)</label>
        <input id="file" name="file" type="file">
        <button class="primary">Start the game</button>
        <a class="button" href="${home}">Not yet</a>
      </form>
    `,
  );
}

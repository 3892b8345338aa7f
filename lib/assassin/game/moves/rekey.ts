import { quote } from "../../../core/text.ts";
import { Refusal } from "../state/checks.ts";
import type { Access } from "../state/game.ts";
import { drawToken } from "../state/secrets.ts";
import type { GameMove } from "./move.ts";

const PAGES: readonly string[] = ["umpire", "board", "invite"] satisfies (keyof Access)[];

/** Replaces one of the game's own links. */
export const rekey: GameMove<
  { type: "rekey"; page: string },
  { page: keyof Access; token: string }
> = {
  check(_game, { page }) {
    if (PAGES.includes(page)) return;
    if (page === "") throw new Refusal("missing-value", "choose the link to replace");
    throw new Refusal("bad-value", `${quote(page)} is not umpire, board or invite`);
  },
  decide: (_game, { page }, random) => ({ type: "rekey", page, token: drawToken(random) }),
  event: {
    format: 2,
    apply(game, { page, token }) {
      game.access = { ...game.access, [page]: token };
      return {
        text: () => `The ${page} link was replaced`,
        newLink: { page, token, label: `The new ${page} link` },
      };
    },
  },
  offer: {
    about: "replace a link that has leaked",
    place: "more",
    fields: {
      page: { kind: "choice", label: "Which link", help: "", operand: PAGES.join("|") },
    },
    command: (answer) => ({ type: "rekey", page: answer("page").toLowerCase() }),
    label: () => "Replace a link",
    ask: (game) => ({
      question: "Replace a link that has leaked?",
      effects: ["The old one stops working at once. The players' own links stay."],
      options: { page: PAGES },
      button: "Replace it",
      omits: ["show"],
      basis: [game.counts.rekey],
      changed: "a link has been replaced",
    }),
  },
};

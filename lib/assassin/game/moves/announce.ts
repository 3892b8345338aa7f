import { Refusal } from "../state/checks.ts";
import { checkProse, PROSE_LIMITS } from "../state/prose.ts";
import { assign, onUndo } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

/** Puts a notice on every page, in place of the last. `isOff` takes that one down. */
export const announce: GameMove<
  { type: "announce"; text?: string; isOff?: boolean },
  { text: string | null }
> = {
  check({ rulings }, { text = "", isOff }) {
    const isBlank = checkProse(text, "announcement") === "";
    if (isOff && !rulings.notice) throw new Refusal("not-now", "no announcement is up");
    if (isOff && !isBlank) {
      throw new Refusal("bad-value", "announce something or take the last down, but not both");
    }
    if (!isOff && isBlank) throw new Refusal("missing-value", "there is nothing to announce");
  },
  decide: (_game, { text = "" }) => ({
    type: "announce",
    text: checkProse(text, "announcement") || null,
  }),
  event: {
    format: 2,
    apply(game, { text }, at) {
      const { rulings } = game;
      assign(game, rulings, "notice", text === null ? null : { at, text });
      if (!rulings.notice) {
        return { text: () => "The announcement was taken down", undoneBy: "retract" };
      }
      rulings.announcements.push(rulings.notice);
      onUndo(game, () => rulings.announcements.pop());
      return {
        text: () => `Announcement: ${text}`,
        // It may have been taken back for what it gave away.
        undoneText: () => "The umpire's announcement",
        isPublicNews: true,
        concernsAll: true,
        undoneBy: "retract",
      };
    },
  },
  offer: {
    about: "put a notice on every page, such as today's safe item",
    place: "rulings",
    fields: {
      text: {
        kind: "prose",
        label: `What to say, in up to ${PROSE_LIMITS.announcement} characters`,
        help: "",
        operand: "[TEXT]",
      },
      off: { kind: "tick", label: "Take the last one down instead", help: "take it down" },
    },
    keys: { off: "isOff" },
    label: () => "Announce",
    ask: ({ rulings }) => ({
      question: "Tell everyone",
      effects: ["It stays on every page until the next, and on the board unless you undo it."],
      omits: rulings.notice ? ["show"] : ["show", "off"],
      basis: [rulings.notice],
      changed: "the announcement has changed",
    }),
  },
};

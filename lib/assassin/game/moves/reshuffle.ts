import { requirePlaying } from "../state/checks.ts";
import { drawRing, reorder, ringWarning } from "../state/places.ts";
import { living, teamsInRing } from "../state/teams.ts";
import type { GameMove } from "./move.ts";

/** A new ring of the living, in which every target changes that can. */
export const reshuffle: GameMove<{ type: "reshuffle" }, { ring: number[] }> = {
  check: requirePlaying,
  decide: (game, _command, random) => ({
    type: "reshuffle",
    ring: drawRing(game, teamsInRing(game), random),
  }),
  event: {
    format: 1,
    apply(game, { ring }) {
      reorder(game, ring);
      return {
        text: () => "The ring was reshuffled",
        touched: living(game),
        tell: () => "The umpire reshuffled the ring",
        isPublicNews: true,
        undoneBy: "undo",
      };
    },
  },
  warn: ringWarning,
  offer: {
    about: "make a new ring of the living",
    label: () => "Reshuffle",
    ask: (game) => ({
      question: "Reshuffle the ring?",
      effects: [
        game.ring.size > 2
          ? "Everyone alive gets a new target. Printed cards go out of date."
          : "Only two are left, so their targets stay as they are.",
      ],
      basis: [game.counts.reshuffle],
      changed: "the ring has been reshuffled",
    }),
  },
};

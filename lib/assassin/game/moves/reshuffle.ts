import { Ring } from "../../classic/ring.ts";
import { requirePlaying } from "../state/checks.ts";
import { living } from "../state/game.ts";
import { groupWarning, rearrange } from "../state/groups.ts";
import type { Move } from "./move.ts";

/** A new ring of the living, in which every target changes that can. */
export const reshuffle: Move<{ type: "reshuffle" }, { ring: number[] }> = {
  check: requirePlaying,
  decide: (game, _command, random) => ({
    type: "reshuffle",
    ring: rearrange(living(game), random).map(({ id }) => id),
  }),
  event: {
    format: 1,
    apply(game, { ring }) {
      const earlier = game.ring;
      game.ring = new Ring(ring);
      return {
        text: () => "The ring was reshuffled",
        touched: living(game),
        tell: () => "The umpire reshuffled the ring",
        isPublicNews: true,
        revert(): void {
          game.ring = earlier;
        },
      };
    },
  },
  warn: (game) => groupWarning(living(game)),
  offer: {
    about: "make a new ring of the living",
    command: () => ({ type: "reshuffle" }),
    label: () => "Reshuffle",
    ask: (game) => ({
      question: "Reshuffle the ring?",
      effects: [
        game.ring.size > 2
          ? "Everyone alive gets a new target. Printed cards go out of date."
          : "Only two are left, so their targets stay as they are.",
      ],
      button: "Reshuffle",
      basis: [game.counts.reshuffle],
      changed: "the ring has been reshuffled",
    }),
  },
};

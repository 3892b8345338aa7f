import { counted } from "../../../core/text.ts";
import { Ring } from "../../classic/ring.ts";
import { Refusal, requireLobby } from "../state/checks.ts";
import { living, type Secrets } from "../state/game.ts";
import { arrange, groupWarning } from "../state/groups.ts";
import { enrolled, giveSecrets } from "../state/members.ts";
import { doubtsAbout } from "../state/intake.ts";
import { roll } from "../state/roll.ts";
import { dealSecrets } from "../state/secrets.ts";
import type { Move } from "./move.ts";

/** Closes the lobby and deals the ring. The event's `secrets` are in the order of its `ring`. */
export const start: Move<
  { type: "start"; shuffles: boolean; words: readonly string[] | null },
  { ring: number[]; secrets: Secrets[]; words: string[] | null }
> = {
  check(game) {
    requireLobby(game);
    if (game.byName.size < 2) throw new Refusal("not-now", "a game needs at least two players");
  },
  decide(game, { shuffles, words }, random) {
    const players = enrolled(game);
    return {
      type: "start",
      ring: (shuffles ? arrange(players, random) : players).map(({ id }) => id),
      secrets: dealSecrets(players.length, words ?? [], random),
      words: words && [...words],
    };
  },
  event: {
    format: 1,
    apply(game, { ring, secrets, words }) {
      game.ring = new Ring(ring);
      for (const word of words ?? []) game.wordUses.set(word, 0);
      const players = living(game);
      players.forEach((member, place) => giveSecrets(game, member, secrets[place]!));
      return {
        text: () => `The game started with ${counted(ring.length, "player")}`,
        touched: players,
        tell: () => "The game has started",
        isPublicNews: true,
      };
    },
  },
  warn: (game, { shuffles }) => shuffles ? groupWarning(living(game)) : null,
  offer: {
    // Words come from a file, which whoever offers the move reads and adds.
    command: (answer) => ({ type: "start", shuffles: answer("shuffle") !== "", words: null }),
    label: () => "Start the game",
    ask: (game) => ({
      question: `Start with ${counted(game.byName.size, "player")}?`,
      effects: ["Sign-ups close and everyone gets a target. You can still add latecomers."],
      names: roll(game).map(({ name, group }) => group === null ? name : `${name} (${group})`),
      warnings: doubtsAbout(game),
      button: "Start the game",
      basis: [],
      quietBasis: enrolled(game).map(({ id, name, group }) => [id, name, group]),
      changed: "the list of players has changed",
    }),
  },
};

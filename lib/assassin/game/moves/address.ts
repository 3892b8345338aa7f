/** The moves that the store and the server make by themselves. */

import type { Access } from "../state/game.ts";
import { drawToken } from "../state/secrets.ts";
import type { GameMove } from "./move.ts";

type Address<Type> = GameMove<{ type: Type; url: string | null }, { url: string | null }>;

/** The address that the umpire chose for players; `null` forgets it. */
export const address: Address<"address"> = remembering("url");

/** Where the server last was, in a game with no address. */
export const served: Address<"served"> = remembering("servedAt");

function remembering<Type extends string>(key: "url" | "servedAt"): Address<Type> {
  return {
    check() {},
    decide: (_game, command) => command,
    event: {
      format: 1,
      apply(game, { url }) {
        game[key] = url;
        return null;
      },
    },
  };
}

/** The first event of a game that has a server. */
export const create: GameMove<{ type: "create" }, { access: Access }> = {
  check() {},
  decide(_game, _command, random) {
    const [umpire, board, invite] = [drawToken(random), drawToken(random), drawToken(random)];
    return { type: "create", access: { umpire, board, invite } };
  },
  event: {
    format: 1,
    apply(game, { access }) {
      game.id = access.board;
      game.access = access;
      return null;
    },
  },
};

import type { Access } from "../state/game.ts";
import { drawToken } from "../state/secrets.ts";
import type { Move } from "./move.ts";

/** The first event of a game that has a server. */
export const create: Move<{ type: "create" }, { access: Access }> = {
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

import { counted, listed } from "../../../core/text.ts";
import { requireNamed, requirePlaying } from "../state/checks.ts";
import { claimWarnings } from "../state/claims.ts";
import type { Effect, Game, Member } from "../state/game.ts";
import { sortedTeamNames } from "../state/sorting.ts";
import { killsOf, leadersOf, living } from "../state/teams.ts";
import { assign } from "../state/undo_steps.ts";
import { type EventRule, type GameMove, linesOf } from "./move.ts";

/** Stops the game. Unless `winners` names players or teams, the living with the most kills win. */
export const end: GameMove<{ type: "end"; winners?: readonly string[] }, unknown> = {
  check(game, { winners = [] }) {
    requirePlaying(game);
    for (const name of winners) requireNamed(game, name);
  },
  decide(game, { winners = [] }) {
    const players = new Set(
      winners.flatMap((name) => requireNamed(game, name)).map(({ id }) => id),
    );
    return players.size > 0 ? { type: "crown", players: [...players] } : { type: "end" };
  },
  event: {
    format: 1,
    apply: (game) => declare(game, leadersOf(game).flatMap(({ members }) => members)),
  },
  offer: {
    about: "stop the game; the living with the most kills win",
    fields: {
      winners: {
        kind: "lines",
        label: "Or name the winning players or teams, one a line",
        help: "the players or teams who win instead",
        value: "NAME...",
      },
    },
    command: (answer) => ({ type: "end", winners: linesOf(answer("winners")) }),
    label: () => "End the game",
    ask(game) {
      const leaders = leadersOf(game);
      const names = sortedTeamNames(leaders);
      const kills = counted(killsOf(leaders[0]!).length, "kill");
      const result = names.length === 1 ? `wins, with ${kills}` : `share the win, on ${kills} each`;
      return {
        question: "End the game now?",
        effects: ["The living with the most kills win.", `${listed(names)} ${result}.`],
        warnings: claimWarnings(game),
        omits: ["show"],
        basis: [game.counts.end, game.counts.crown, names],
        changed: "who would win has changed, or the game has been ended and reopened",
      };
    },
  },
};

/** An end with winners whom the umpire named. */
export const crown: EventRule<{ players: number[] }> = {
  format: 3,
  apply: (game, { players }) => declare(game, players.map((id) => game.members[id]!)),
};

function declare(game: Game, winners: readonly Member[]): Effect {
  assign(game, game, "declaredWinners", new Set(winners));
  return {
    move: "end",
    text: () => "The umpire ended the game",
    touched: living(game),
    isPublicNews: true,
    undoneBy: "undo",
  };
}

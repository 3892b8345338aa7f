import { withStop } from "../../../core/text.ts";
import { Refusal } from "../state/checks.ts";
import {
  type Effect,
  type Game,
  type HistoryEntry,
  type Member,
  phaseOf,
  type Secrets,
  secretsDealt,
} from "../state/game.ts";
import { giveSecrets } from "../state/members.ts";
import { closingTime } from "../state/rounds.ts";
import { drawSecrets } from "../state/secrets.ts";
import { takeBack } from "../state/undo_steps.ts";
import type { EventRule, GameMove } from "./move.ts";

/** Takes back the last move that stands. The event's `secrets` are for a player who returns. */
export const undo: GameMove<{ type: "undo" }, { secrets: Secrets | null }> = {
  check(game) {
    if (game.undoable.length > 0) return;
    const since = game.counts.forget ? ", and none before a forget can be" : "";
    throw new Refusal("not-now", `there is no move to undo${since}`);
  },
  decide(game, _command, random) {
    const { death, undoneBy } = game.undoable.at(-1)!.effect;
    return {
      type: undoneBy!,
      secrets: death ? drawSecrets(game, death.victim.word, random) : null,
    };
  },
  event: {
    format: 1,
    apply: (game, { secrets }) =>
      reverse(game, game.undoable.findLast(({ effect }) => effect.undoneBy === "undo")!, secrets),
  },
  offer: {
    about: "take back the last move that still stands",
    hasDryRun: true,
    label: () => "Undo",
    ask(game, _command, now) {
      const { revision, type, effect: { text, death, undoing } } = game.undoable.at(-1)!;
      const renewal = death && `${death.victim.name} gets a new ${secretsDealt(game)}.`;
      // Only a dry run meets a round that is due, since anything else closes it first.
      const isDue = closingTime(game) <= now;
      const last = isDue ? `The closing of round ${game.rulings.rounds}, which is due` : text();
      return {
        question: "Undo the last move?",
        effects: [
          `This takes back: ${withStop(last)}`,
          ...isDue ? [] : [renewal ?? [], undoing?.(now) ?? []].flat(),
        ],
        figures: { undoes: { move: isDue ? "close" : type, text: last } },
        button: "Undo it",
        basis: [revision],
        changed: "another move is now the last",
      };
    },
  },
};

/** The undo of a move that leaves the ring and its players as they are, such as a ruling. */
export const retract: EventRule<unknown> = {
  format: 3,
  apply: (game) => ({ ...reverse(game, game.undoable.at(-1)!, null), move: "undo" }),
};

function reverse(game: Game, undone: HistoryEntry, secrets: Secrets | null): Effect {
  const { text, undoneText = text, nameless, touched, death, removed = [] } = undone.effect;
  const besides = undone.effect.undoing?.(Date.parse(game.at));
  const wasOver = phaseOf(game) === "over";
  takeBack(game, undone);
  if (death) giveSecrets(game, death.victim, secrets!);
  // News is shown openly on the page, so it must not name the target who is back.
  const tell = (reader: Member): string => {
    if (removed.length > 0 && reader.news!.before.isInRing) {
      return "The umpire brought back those who were taken out";
    }
    if (nameless && !reader.death) return `The umpire undid ${nameless}`;
    if (!death || reader === death.victim) return `The umpire undid “${text()}”`;
    if (death.killer === reader) return "The umpire undid your last kill";
    return `The umpire undid ${death.cause === "caught" ? "a kill" : "a drop-out"}`;
  };
  return {
    text: () => `Undone: ${text()}`,
    receipt: besides ? `Undone: ${text()}. ${besides}` : undefined,
    retraction: undone.effect.isPublicNews ? () => `Undone: ${undoneText()}` : undefined,
    touched,
    tell,
    concernsAll: undone.effect.concernsAll,
    reopens: wasOver && phaseOf(game) !== "over",
  };
}

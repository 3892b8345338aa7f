/**
 * Erasing people. The event only records that it was done: the store writes it together with a log
 * from which `erasure/` has taken them.
 */
import { nameKey } from "../../../core/name.ts";
import { counted, listed } from "../../../core/text.ts";
import { Refusal, requireMember } from "../state/checks.ts";
import { findMember, type Game, type Member, phaseOf } from "../state/game.ts";
import { isRespelling } from "../state/respelling.ts";
import { sortedNames } from "../state/sorting.ts";
import type { GameMove, Question } from "./move.ts";

export interface Forgotten {
  players: number[];
  /** The umpires' names and address go too. */
  isEveryone: boolean;
}

export const forget: GameMove<{ type: "forget"; name: string }, Forgotten> = {
  check: (game, { name }) => requireOut(game, signUpsOf(game, name)),
  decide: (game, { name }) => (
    { type: "forget", players: signUpsOf(game, name).map(({ id }) => id), isEveryone: false }
  ),
  event: {
    format: 3,
    apply(game, { players, isEveryone }) {
      const members = players.map((id) => game.members[id]!);
      for (const member of members) member.isForgotten = true;
      game.undoable.length = 0;
      const who = isEveryone ? "everyone" : `the person who is now ${listed(sortedNames(members))}`;
      return { text: () => `The game has forgotten ${who}` };
    },
  },
  offer: {
    subject: "player",
    place: "more",
    label: () => "Forget",
    ask: (game, { name }) => questionOn(signUpsOf(game, name), signUpsOf(game, name)[0]!.name),
  },
};

export const forgetAll: GameMove<{ type: "forgetAll" }> = {
  check: (game) => requireOut(game, remembered(game)),
  decide: (game) => ({
    type: "forget",
    players: remembered(game).map(({ id }) => id),
    isEveryone: true,
  }),
  offer: {
    place: "more",
    isShown: (game) => phaseOf(game) === "over",
    label: () => "Forget everyone",
    ask: (game) =>
      questionOn(remembered(game), `all ${counted(remembered(game).length, "player")}`),
  },
};

function remembered({ members }: Game): Member[] {
  return members.filter(({ isForgotten }) => !isForgotten);
}

/** The player of that name, and each sign-up of theirs that was taken off the list. */
function signUpsOf(game: Game, name: string): Member[] {
  const isNamed = (it: Member): boolean => nameKey(it.name) === nameKey(name);
  const person = findMember(game, name) ?? game.members.find(isNamed) ?? requireMember(game, name);
  const isAlike = (it: Member): boolean =>
    it.email !== null && nameKey(it.email) === nameKey(person.email ?? "") &&
    isRespelling(it.name, name);
  const others = game.members.filter((it) =>
    it !== person && it.isGone && (isNamed(it) || isAlike(it))
  );
  return [person, ...others].filter(({ isForgotten }) => !isForgotten);
}

function requireOut(game: Game, members: readonly Member[]): void {
  if (members.length === 0) throw new Refusal("not-now", "they have been forgotten already");
  const names = sortedNames(members.filter(({ death, isGone }) => !death && !isGone));
  if (names.length === 0 || phaseOf(game) === "over") return;
  const are = names.length === 1 ? "is" : "are";
  throw new Refusal(
    "not-now",
    `${listed(names, "and", 3)} ${are} still in; until the game is over, they must leave first`,
  );
}

function questionOn(members: readonly Member[], who: string): Question {
  return {
    question: `Forget ${who}, for good?`,
    effects: [
      "Their names, addresses, answers and notes are erased from the game and from the server's backups.",
      "The scores stand, under names such as Player 7. A rematch, and copies that were downloaded, are not changed.",
      "This cannot be undone, and neither can any earlier move afterwards.",
    ],
    button: "Forget them",
    omits: ["show"],
    basis: members.map(({ id }) => id),
    changed: "the list of players has changed",
  };
}

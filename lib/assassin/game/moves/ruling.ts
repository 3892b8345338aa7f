/** Rulings that hold for a while: each is for some players or for all, until a time or until lifted. */
import { listed } from "../../../core/text.ts";
import { Refusal, requireAlive, requireNamed, requirePlaying } from "../state/checks.ts";
import type { Game, Member, TermKind } from "../state/game.ts";
import { isOverdue } from "../state/rounds.ts";
import { adoptZone, deadlineOf, isInForce, type Timed, untilWords } from "../state/rulings.ts";
import { sortedNames } from "../state/sorting.ts";
import { put } from "../state/undo_steps.ts";
import type { GameMove } from "./move.ts";

interface Term extends Timed {
  /** With none, it holds until it is lifted. */
  until?: string;
  isOff?: boolean;
}

interface Ruled {
  /** `null` if it is for everyone. */
  players: number[] | null;
  until: string | null;
  zone: string | null;
  isOff: boolean;
}

type ForAll<Type> = GameMove<{ type: Type } & Term, Ruled>;
/** `name` is a player's, or a team's. */
type ForSome<Type> = GameMove<{ type: Type; name: string } & Term, Ruled>;

interface Wording {
  about: string;
  label: string;
  question(who: string): string;
  /** The texts for starting it, lifting it, and having none to lift. `is` is "is" or "are". */
  on(who: string, is: string): string;
  off(who: string, is: string): string;
  none(who: string): string;
}

export const safe: ForSome<"safe"> = ruling("safe", true, {
  about: "they cannot be caught or culled",
  label: "Safe",
  question: (who) => `Make ${who} safe?`,
  on: (who, is) => `${who} ${is} safe`,
  off: (who, is) => `${who} ${is} no longer safe`,
  none: (who) => `${who} is not safe`,
});

export const bounty: ForSome<"bounty"> = ruling("bounty", true, {
  about: "anyone may catch them",
  label: "Bounty",
  question: (who) => `Put a bounty on ${who}?`,
  on: (who) => `There is a bounty on ${who}`,
  off: (who) => `The bounty on ${who} is lifted`,
  none: (who) => `there is no bounty on ${who}`,
});

export const purge: ForAll<"purge"> = ruling("purge", false, {
  about: "anyone may catch anyone outside their team",
  label: "Purge",
  question: () => "Call a purge?",
  on: () => "A purge is on",
  off: () => "The purge is over",
  none: () => "no purge is on",
});

export const pause: ForAll<"pause"> = ruling("pause", false, {
  about: "players can report nothing",
  label: "Pause",
  question: () => "Pause the game?",
  on: () => "The game is paused",
  off: () => "The game is on again",
  none: () => "the game is not paused",
});

export const resume: GameMove<{ type: "resume" }> = {
  check: (game, _command, now) => pause.check(game, { type: "pause", isOff: true }, now),
  decide: (game, _command, random, now) =>
    pause.decide(game, { type: "pause", isOff: true }, random, now),
  offer: {
    about: "end a pause",
    label: () => "Resume",
    ask: (game, _command, now) => ({
      question: "Resume the game?",
      effects: ["Players can report kills again."],
      warnings: game.rulings.round && isOverdue(game.rulings.round, now)
        ? [
          "The round's deadline has passed. Move it first, if the players are to get their time back.",
        ]
        : [],
      omits: ["show"],
      basis: [game.counts.pause],
      changed: "the pause has changed",
    }),
  },
};

function ruling<Type extends TermKind>(
  type: Type,
  isPersonal: boolean,
  words: Wording,
): GameMove<{ type: Type; name?: string } & Term, Ruled> & ForSome<Type> {
  const subjectsOf = (game: Game, name = ""): readonly (Member | null)[] =>
    isPersonal ? playersCalled(game, name) : [null];
  const isOn = (game: Game, name: string | undefined, now: number): boolean =>
    subjectsOf(game, name).some((it) => isInForce(game, type, it, now));
  return {
    check(game, command, now) {
      const { name = "", until, isOff } = command;
      requirePlaying(game);
      subjectsOf(game, name);
      if (isOff && until) throw new Refusal("bad-value", "give a time or lift it, but not both");
      if (isOff && !isOn(game, name, now)) throw new Refusal("not-now", words.none(name));
      if (until) deadlineOf(game, until, command, now);
      const isStanding = subjectsOf(game, name).every((it) =>
        game.rulings.terms[type].get(it) === null
      );
      if (!until && !isOff && isStanding) {
        throw new Refusal("missing-value", "that holds already; give it an end, or lift it");
      }
    },
    decide: (game, command, _random, now) => ({
      type,
      players: isPersonal ? playersCalled(game, command.name!).map(({ id }) => id) : null,
      ...command.until
        ? deadlineOf(game, command.until, command, now)
        : { until: null, zone: null },
      isOff: command.isOff ?? false,
    }),
    event: {
      format: 2,
      apply(game, { players, until, zone, isOff }) {
        const members = players?.map((id) => game.members[id]!).filter(({ isGone }) => !isGone);
        const terms = game.rulings.terms[type];
        for (const subject of members ?? [null]) {
          put(game, terms, subject, isOff ? undefined : until);
        }
        if (zone) adoptZone(game, zone);
        const say = (who: string, is: string): string =>
          isOff ? words.off(who, is) : words.on(who, is) + untilWords(until, zone!);
        return {
          move: type === "pause" && isOff ? "resume" : type,
          text: () =>
            say(
              listed(sortedNames(members ?? []), "and", 10),
              members?.length === 1 ? "is" : "are",
            ),
          touched: members,
          isPublicNews: true,
          concernsAll: !isPersonal,
          undoneBy: "retract",
        };
      },
    },
    offer: {
      about: words.about,
      ...isPersonal && { subject: "player", takesTeam: true },
      place: "rulings",
      fields: {
        until: { kind: "time", label: "Until (optional)", help: "when it runs out" },
        off: { kind: "tick", label: "Lift it now", help: "lift it" },
      },
      keys: { off: "isOff" },
      label: () => words.label,
      ask: (game, { name }, now) => ({
        question: words.question(name!),
        effects: [
          `While it holds, ${words.about}. Every page says so.`,
          ...isOn(game, name, now)
            ? ["It holds now. You can give it another end, or lift it."]
            : [],
        ],
        button: "Announce the ruling",
        omits: isOn(game, name, now) ? ["show"] : ["show", "off"],
        basis: [name, game.counts[type], isOn(game, name, now)],
        changed: "that ruling has changed",
      }),
    },
  };
}

function playersCalled(game: Game, name: string): readonly Member[] {
  const named = requireNamed(game, name);
  const living = named.filter(({ death }) => !death);
  if (living.length === 0) requireAlive(game, named[0]!);
  return living;
}

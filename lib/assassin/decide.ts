/** The rules of a saved game: a command is checked against the state and becomes an event. */
import type { Uniform } from "../dice/chance.ts";
import { LIMITS } from "../read/limits.ts";
import { nameKey } from "../read/name.ts";
import { didYouMean } from "../read/nearest.ts";
import { InputError } from "../read/problem.ts";
import { checkEntrant, type Entrant } from "../read/roster.ts";
import { figure, quote } from "../read/text.ts";
import { findMember, type Game, living, type Member, phaseOf } from "./game.ts";
import type { Enrolment, GameEvent, Secrets } from "./game_events.ts";
import { arrange, placeFor } from "./groups.ts";
import { dealSecrets, drawSecrets, drawToken } from "./secrets.ts";

/** A command that is not possible now. Nothing has changed. */
export class Refusal extends InputError {}

/**
 * A move in a long game of Assassin. `signUp` and `start` belong to the lobby, where `join` signs
 * one player up and `leave` takes a sign-up back. The rest are the `umpire` command's moves.
 */
export type GameCommand =
  | { type: "signUp"; entrants: readonly Entrant[] }
  | { type: "start"; shuffles: boolean; words: readonly string[] | null }
  | { type: "join"; entrant: Entrant }
  | { type: "kill" | "leave" | "relink"; name: string }
  | { type: "revive"; name: string; isVoid: boolean }
  | { type: "reshuffle" | "end" | "undo" };

/** The moves, and what only a game with a server needs. */
export type Command = GameCommand | { type: "create" } | {
  type: "address" | "served";
  url: string;
};

/** The event that `command` leads to, with every draw made. It leaves `game` as it is. */
export function decide(game: Game, command: Command, random: Uniform): GameEvent {
  const inLobby = phaseOf(game) === "lobby";
  const renew = ({ word }: Member): Secrets => drawSecrets(game, word, random);

  switch (command.type) {
    case "create": {
      const [umpire, board, invite] = [drawToken(random), drawToken(random), drawToken(random)];
      return { type: "create", access: { umpire, board, invite } };
    }
    case "address":
    case "served":
      return command;
    case "signUp":
      requireLobby(game);
      return { type: "signUp", players: admit(game, command.entrants, random) };
    case "start":
      return start(game, command, random);
    case "join": {
      if (inLobby) return decide(game, { type: "signUp", entrants: [command.entrant] }, random);
      requirePlaying(game);
      const fallen = findMember(game, command.entrant.name);
      if (fallen?.death) {
        throw new Refusal(`${fallen.name} has played already; revive brings them back`);
      }
      const entrant = admit(game, [command.entrant], random)[0]!;
      const assassin = placeFor(entrant, living(game), random).id;
      return { type: "join", entrant, assassin, secrets: drawSecrets(game, null, random) };
    }
    case "kill":
    case "leave": {
      const member = requireMember(game, command.name);
      if (inLobby && command.type === "leave") return { type: "withdraw", player: member.id };
      requireAlive(game, member);
      return { type: command.type, player: member.id };
    }
    case "revive": {
      requirePlaying(game);
      const { name, isVoid } = command;
      const member = requireMember(game, name);
      if (!member.death) throw new Refusal(`${member.name} is alive already`);
      if (isVoid && !member.death.killer) {
        throw new Refusal(`${member.name} left the game, so there is no kill to void`);
      }
      const assassin = placeFor(member, living(game), random).id;
      return { type: "revive", player: member.id, assassin, secrets: renew(member), isVoid };
    }
    case "relink": {
      const member = requireMember(game, command.name);
      const secrets = inLobby ? null : renew(member);
      return { type: "relink", player: member.id, token: drawToken(random), secrets };
    }
    case "reshuffle":
      requirePlaying(game);
      return { type: "reshuffle", ring: arrange(living(game), random).map(({ id }) => id) };
    case "end":
      requirePlaying(game);
      return { type: "end" };
    case "undo": {
      const last = game.undoable.at(-1);
      if (!last) throw new Refusal("there is no move to undo");
      return { type: "undo", secrets: last.returning && renew(last.returning) };
    }
    default:
      throw new Refusal(`${quote(String((command as Command).type))} is not a move`);
  }
}

export function requireMember(game: Game, name: string): Member {
  const member = findMember(game, name);
  if (member) return member;
  const names = Array.from(game.byName.values(), (other) => other.name);
  throw new Refusal(`nobody in this game is called ${quote(name)}${didYouMean(name, names)}`);
}

/** Refuses unless the game is on and `member` is in the ring. */
export function requireAlive(game: Game, { name, death }: Member): void {
  if (death?.killer) throw new Refusal(`${name} is already dead, killed by ${death.killer.name}`);
  if (death) throw new Refusal(`${name} has already left the game`);
  requirePlaying(game);
}

export function requireStarted(game: Game): void {
  if (phaseOf(game) !== "lobby") return;
  throw new Refusal("the game has not started; the umpire starts it from the umpire page");
}

function requirePlaying(game: Game): void {
  requireStarted(game);
  if (phaseOf(game) === "over") throw new Refusal("the game is over; only an undo reopens it");
}

function requireLobby(game: Game): void {
  if (phaseOf(game) !== "lobby") throw new Refusal("the game has already started");
}

function admit(game: Game, entrants: readonly Entrant[], random: Uniform): Enrolment[] {
  if (game.byName.size + entrants.length > LIMITS.names) {
    throw new Refusal(`the game would be over the limit of ${figure(LIMITS.names)} names`);
  }
  const admitted = new Set<string>();
  return entrants.map(checkEntrant).map((entrant) => {
    const key = nameKey(entrant.name);
    if (game.byName.has(key) || admitted.has(key)) {
      throw new Refusal(`the name ${quote(entrant.name)} is taken; add an initial or a surname`);
    }
    admitted.add(key);
    return { ...entrant, token: drawToken(random) };
  });
}

function start(
  game: Game,
  { shuffles, words }: Command & { type: "start" },
  random: Uniform,
): GameEvent {
  requireLobby(game);
  const players = [...game.byName.values()];
  if (players.length < 2) throw new Refusal("a game needs at least two players");
  return {
    type: "start",
    ring: (shuffles ? arrange(players, random) : players).map(({ id }) => id),
    secrets: dealSecrets(players.length, words ?? [], random),
    words: words && [...words],
  };
}

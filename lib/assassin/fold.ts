/** Events fold into state. They were checked when they were made, so nothing here refuses. */
import { nameKey } from "../read/name.ts";
import {
  type Chronicle,
  type Death,
  type Game,
  leadersOf,
  type Member,
  type Undoable,
} from "./game.ts";
import type { Enrolment, GameEvent, Move, Secrets } from "./game_events.ts";
import { Ring } from "./ring.ts";

type Facts = Omit<Chronicle, "type" | "at">;

/** Changes `game` by the next event of its log, which happened at the ISO time `at`. */
export function applyEvent(game: Game, event: GameEvent, at: string): void {
  const record = (facts: Facts): Chronicle => {
    const chronicle = { type: event.type as Chronicle["type"], at, ...facts };
    game.history.push(chronicle);
    return chronicle;
  };

  switch (event.type) {
    case "create":
      game.access = event.access;
      break;
    case "address":
      game.url = event.url;
      break;
    case "served":
      game.servedAt = event.url;
      break;
    case "signUp": {
      const { players } = event;
      for (const player of players) enrol(game, player);
      record(players.length === 1 ? { name: players[0]!.name } : { count: players.length });
      break;
    }
    case "withdraw": {
      const member = game.members[event.player]!;
      dismiss(game, member);
      record({ name: member.name });
      break;
    }
    case "start":
      game.ring = new Ring(event.ring);
      for (const word of event.words ?? []) game.wordUses.set(word, 0);
      event.ring.forEach((id, place) => entrust(game, game.members[id]!, event.secrets[place]!));
      record({ count: event.ring.length });
      break;
    case "relink": {
      const member = game.members[event.player]!;
      game.byToken.delete(member.token);
      game.byToken.set(member.token = event.token, member);
      if (event.secrets) entrust(game, member, event.secrets);
      record({ name: member.name });
      break;
    }
    case "undo": {
      const { chronicle, returning, revert } = game.undoable.pop()!;
      revert();
      if (returning) entrust(game, returning, event.secrets!);
      chronicle.isUndone = true;
      record({ undoes: chronicle });
      break;
    }
    default: {
      const { facts, returning = null, revert } = applyMove(game, event);
      game.undoable.push({ chronicle: record(facts), returning, revert });
    }
  }
  game.revision++;
}

/** Each move beside its inverse. Undo is last in, first out, so an inverse finds things as left. */
function applyMove(
  game: Game,
  move: Move,
): { facts: Facts; returning?: Member; revert: Undoable["revert"] } {
  const { ring, members } = game;
  switch (move.type) {
    case "kill":
    case "leave": {
      const victim = members[move.player]!;
      const place = ring.remove(victim.id);
      const killer = move.type === "kill" ? members[place.assassin]! : null;
      const death: Death = victim.death = { victim, killer, isVoid: false };
      game.deaths.push(death);
      killer?.credits.push(death);
      const revert = (): void => {
        ring.insert(victim.id, place);
        victim.death = null;
        game.deaths.pop();
        killer?.credits.pop();
      };
      return { facts: { name: victim.name, killer: killer?.name }, returning: victim, revert };
    }
    case "join": {
      const member = enrol(game, move.entrant);
      ring.insert(member.id, { assassin: move.assassin, wasFirst: false });
      entrust(game, member, move.secrets);
      const revert = (): void => {
        ring.remove(member.id);
        dismiss(game, member);
      };
      return { facts: { name: member.name }, revert };
    }
    case "revive": {
      const member = members[move.player]!;
      const death = member.death!;
      ring.insert(member.id, { assassin: move.assassin, wasFirst: false });
      entrust(game, member, move.secrets);
      member.death = null;
      death.isVoid = move.isVoid;
      const revert = (): void => {
        ring.remove(member.id);
        member.death = death;
        death.isVoid = false;
      };
      return { facts: { name: member.name, isVoid: move.isVoid }, revert };
    }
    case "reshuffle":
      game.ring = new Ring(move.ring);
      return { facts: {}, revert: () => game.ring = ring };
    case "end":
      game.declaredWinners = leadersOf(game);
      return { facts: {}, revert: () => game.declaredWinners = null };
  }
}

function enrol(game: Game, { name, email, group, token }: Enrolment): Member {
  const id = game.members.length;
  const member = {
    id,
    name,
    email,
    group,
    token,
    code: null,
    word: null,
    death: null,
    credits: [],
  };
  game.members.push(member);
  game.byName.set(nameKey(name), member);
  game.byToken.set(token, member);
  return member;
}

function dismiss(game: Game, member: Member): void {
  game.byName.delete(nameKey(member.name));
  game.byToken.delete(member.token);
}

function entrust(game: Game, member: Member, { code, word }: Secrets): void {
  member.code = code;
  member.word = word;
  game.codes.add(code);
  if (word !== null) game.wordUses.set(word, game.wordUses.get(word)! + 1);
}

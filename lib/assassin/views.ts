/**
 * What each reader may see. A view is built from named fields, never by deleting from the state,
 * and its lists are sorted, since even the order of sign-up can be the order of the ring.
 */
import { describeChronicle } from "./chronicle.ts";
import {
  type Game,
  killsOf,
  living,
  type Member,
  type Phase,
  phaseOf,
  targetOf,
  winnersOf,
} from "./game.ts";

/** Someone who is out of the game. */
export interface Grave {
  /** The victim. */
  name: string;
  /** `null` for a drop-out. */
  killer: string | null;
}

/** What everyone may know of a game. */
export interface StatusView {
  /** In alphabetical order. */
  alive: string[];
  /** Newest first. */
  graveyard: Grave[];
  /** For every player, by name. */
  kills: Record<string, number>;
  /** Empty until the game is over. */
  winners: string[];
}

/** What one player may know. The secrets are `null` unless they are alive and the game is on. */
export interface PlayerView {
  /** As first written. */
  name: string;
  /** A player who outlives an ended game without winning stays `alive`. */
  status: "waiting" | "alive" | "dead" | "winner";
  /** Whom they stalk. */
  target: string | null;
  /** What they must get their target to say. */
  word: string | null;
  /** Their own, to hand over when caught. */
  code: string | null;
  /** How many count for them. */
  kills: number;
}

/** What a player's page adds to {@linkcode PlayerView}. All of it is public. */
export interface PlayerStory {
  killer: string | null;
  victims: string[];
  alive: number;
  winners: string[];
}

/** One move of a game's history. */
export interface HistoryLine {
  /** An ISO 8601 time. */
  at: string;
  /** The kind of move, such as `kill` or `undo`. */
  move: string;
  /** The move in words. */
  text: string;
  /** Whether it has been taken back. */
  undone: boolean;
}

export interface BoardView {
  phase: Phase;
  players: number;
  alive: number;
  winners: string[];
  /** Newest first. */
  feed: HistoryLine[];
  /** Most kills first. */
  scores: { name: string; kills: number; isAlive: boolean }[];
  /** Oldest first. */
  graves: Grave[];
}

let collator: Intl.Collator | undefined;

function alphabetically(a: string, b: string): number {
  collator ??= new Intl.Collator("en", { numeric: true });
  return collator.compare(a, b) || (a < b ? -1 : a > b ? 1 : 0);
}

/** Everyone who takes part, living or dead, in alphabetical order. */
export function roll(game: Game): Member[] {
  return [...game.byName.values()].sort((a, b) => alphabetically(a.name, b.name));
}

export function winnerNames(game: Game): string[] {
  return Array.from(winnersOf(game), ({ name }) => name).sort(alphabetically);
}

/** Newest first. */
export function graveyard(game: Game): Grave[] {
  return game.deaths
    .filter((death) => death.victim.death === death)
    .map(({ victim, killer }) => ({ name: victim.name, killer: killer?.name ?? null }))
    .reverse();
}

export function statusView(game: Game): StatusView {
  const members = roll(game);
  return {
    alive: members.filter(({ death }) => !death).map(({ name }) => name),
    graveyard: graveyard(game),
    kills: Object.fromEntries(members.map((member) => [member.name, killsOf(member).length])),
    winners: winnerNames(game),
  };
}

/** The whole secret. */
export function ringView(game: Game): { name: string; target: string }[] {
  return living(game).map(({ id, name }) => (
    { name, target: game.members[game.ring.targetOf(id)]!.name }
  ));
}

export function playerView(game: Game, member: Member): PlayerView {
  const target = targetOf(game, member);
  return {
    name: member.name,
    status: statusOf(game, member),
    target: target?.name ?? null,
    word: target?.word ?? null,
    code: target && member.code,
    kills: killsOf(member).length,
  };
}

export function playerStory(game: Game, member: Member): PlayerStory {
  return {
    killer: member.death?.killer?.name ?? null,
    victims: killsOf(member).map(({ victim }) => victim.name),
    alive: game.ring.size,
    winners: winnerNames(game),
  };
}

/** Oldest first. */
export function historyView(game: Game): HistoryLine[] {
  return game.history.map((chronicle) => ({
    at: chronicle.at,
    move: chronicle.type,
    // With no shuffle, the order of sign-ups is the ring.
    text: describeChronicle(
      chronicle.type === "signUp" ? { ...chronicle, name: undefined } : chronicle,
    ),
    undone: chronicle.isUndone ?? false,
  }));
}

const NEWS: readonly string[] = [
  "start",
  "kill",
  "leave",
  "join",
  "revive",
  "reshuffle",
  "end",
];

export function boardView(game: Game): BoardView {
  const scores = roll(game)
    .map((member) => ({ name: member.name, kills: killsOf(member).length, isAlive: !member.death }))
    .sort((a, b) => b.kills - a.kills || Number(b.isAlive) - Number(a.isAlive));
  return {
    phase: phaseOf(game),
    players: game.byName.size,
    alive: game.ring.size,
    winners: winnerNames(game),
    feed: historyView(game).filter(({ move, undone }) => NEWS.includes(move) && !undone).reverse(),
    scores,
    graves: graveyard(game).reverse(),
  };
}

/** Takes note of every target and word, and gives a function that names whose have changed since. */
export function watchTargets(game: Game): () => string[] {
  const ordersOf = (member: Member): string | null => {
    const target = targetOf(game, member);
    return target && `${target.id} ${target.word}`;
  };
  const before = new Map(living(game).map((member) => [member, ordersOf(member)]));
  return () =>
    living(game)
      .filter((member) => ![null, before.get(member)].includes(ordersOf(member)))
      .map(({ name }) => name)
      .sort(alphabetically);
}

function statusOf(game: Game, member: Member): PlayerView["status"] {
  if (phaseOf(game) === "lobby") return "waiting";
  if (member.death) return "dead";
  return winnersOf(game).has(member) ? "winner" : "alive";
}

/** What everyone may know. A view is built from named fields, never by deleting from the state. */
import {
  type Chronicle,
  type Death,
  type Game,
  killsOf,
  type Member,
  type Phase,
  phaseOf,
  winnersOf,
} from "../state/game.ts";
import { roll, sortedNames } from "../state/roll.ts";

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
  /** Only on a kill that a revival has struck from the scores. */
  struck?: true;
}

/** How a player is doing, as everyone may know it. */
export type Standing = "waiting" | "alive" | "killed" | "left" | "survived" | "winner";

export interface Headline {
  phase: Phase;
  players: number;
  alive: number;
  winners: readonly string[];
}

export interface Score {
  name: string;
  kills: number;
  standing: Standing;
}

export interface BoardView extends Headline {
  /** Newest first. */
  feed: HistoryLine[];
  /** The winners, and then by kills. */
  scores: Score[];
  /** Oldest first: each player's last exit, and the kills that still count after a revival. */
  graves: (Grave & { wasRevived: boolean })[];
}

/** Every page asks for the winners' names, and thousands may share a win. */
const sortedWinners = new WeakMap<Game, { revision: number; names: readonly string[] }>();

export function winnerNames(game: Game): readonly string[] {
  const { revision } = game;
  if (sortedWinners.get(game)?.revision !== revision) {
    sortedWinners.set(game, { revision, names: sortedNames(winnersOf(game)) });
  }
  return sortedWinners.get(game)!.names;
}

export function standingOf(game: Game, member: Member): Standing {
  if (member.death) return member.death.killer ? "killed" : "left";
  const phase = phaseOf(game);
  if (phase !== "over") return phase === "lobby" ? "waiting" : "alive";
  return winnersOf(game).has(member) ? "winner" : "survived";
}

export function scoreOf(game: Game, member: Member): Score {
  return { name: member.name, kills: killsOf(member).length, standing: standingOf(game, member) };
}

export function headlineOf(game: Game): Headline {
  return {
    phase: phaseOf(game),
    players: game.byName.size,
    alive: game.ring.size,
    winners: winnerNames(game),
  };
}

/** Newest first. */
export function graveyard(game: Game): Grave[] {
  return game.deaths.filter(isLastExit).map(graveOf).reverse();
}

export function statusView(game: Game): StatusView {
  const members = roll(game);
  return {
    alive: members.filter(({ death }) => !death).map(({ name }) => name),
    graveyard: graveyard(game),
    kills: Object.fromEntries(members.map((member) => [member.name, killsOf(member).length])),
    winners: [...winnerNames(game)],
  };
}

/** Oldest first. */
export function historyView(game: Game): HistoryLine[] {
  return game.history.map(lineOf);
}

export function boardView(game: Game): BoardView {
  const isWinner = ({ standing }: Score): number => Number(standing === "winner");
  const isIn = ({ standing }: Score): number => Number(!["killed", "left"].includes(standing));
  return {
    ...headlineOf(game),
    feed: game.history.filter(({ effect }) => effect.isPublicNews).map(feedLineOf).reverse(),
    scores: roll(game).map((member) => scoreOf(game, member))
      .sort((a, b) => isWinner(b) - isWinner(a) || b.kills - a.kills || isIn(b) - isIn(a)),
    graves: game.deaths
      .filter((death) => isLastExit(death) || (death.killer && !death.isVoid))
      .map((death) => ({ ...graveOf(death), wasRevived: !isLastExit(death) })),
  };
}

function isLastExit(death: Death): boolean {
  return death.victim.death === death;
}

function graveOf({ victim, killer }: Death): Grave {
  return { name: victim.name, killer: killer?.name ?? null };
}

function lineOf({ at, type, effect, isUndone }: Chronicle): HistoryLine {
  const line = { at, move: type, text: effect.text(), undone: isUndone };
  return effect.death?.isVoid ? { ...line, struck: true } : line;
}

function feedLineOf(chronicle: Chronicle): HistoryLine {
  const line = lineOf(chronicle);
  return line.undone ? { ...line, text: chronicle.effect.undoneText?.() ?? line.text } : line;
}

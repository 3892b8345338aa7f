/** What everyone may know. A view is built from named fields, never by deleting from the state. */
import { type Death, type Game, type HistoryEntry, type Member, phaseOf } from "../state/game.ts";
import { potOf } from "../state/fees.ts";
import type { Announcement } from "../state/settings.ts";
import { sortedMembers, sortedNames, sortedTeamNames } from "../state/sorting.ts";
import { isWinner, killerOf, killsOf, nameOf, winnersOf } from "../state/teams.ts";
import { bulletinOf } from "./bulletin.ts";

/** Someone who is out of the game. */
export interface Grave {
  /** The victim. */
  name: string;
  /** A player, or the team that alone got the kill; `null` if nobody did. */
  killer: string | null;
  /** Only if the umpire took them out. */
  cause?: "eliminated" | "culled";
}

/** How a team is doing. */
export interface TeamScore {
  /** The group's, or its one member's. */
  name: string;
  /** Living or not, in alphabetical order. */
  members: string[];
  /** How many of them are still in. */
  alive: number;
  /** Those of its members, and any that went to the team alone. */
  kills: number;
}

/** What everyone may know of a game. */
export interface StatusView {
  /** In alphabetical order. */
  alive: string[];
  /** Newest first. */
  graveyard: Grave[];
  /** For every player, by name. */
  kills: Record<string, number>;
  /** Empty until the game is over. A winning team's fallen are among them. */
  winners: string[];
  /** The running round, whose end is an ISO 8601 time that may have passed. */
  round: { number: number; endsAt: string } | null;
  /** Whether players can report nothing. */
  isPaused: boolean;
  /** Whether anyone may catch anyone outside their team. */
  isPurge: boolean;
  /** Who cannot be caught or culled. */
  safe: string[];
  /** Whom anyone may catch. */
  bounties: string[];
  /** Oldest first. */
  announcements: Announcement[];
  /** Who has paid the fee. */
  paid: string[];
  /** What their fees come to. */
  pot: number;
  /** Only in a game of teams: those that are in first, and then by kills. */
  teams?: TeamScore[];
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
  /** Only on a kill that has been struck from the scores. */
  struck?: true;
  /**
   * `umpire`, `clock`, `host`, a deputy's name, or a player's, which is `a player` where it would give away
   * a secret. A move of an earlier release has none.
   */
  by?: string;
  /** Only on a kill that has one: the killer's, such as a link to the proof. */
  note?: string;
  /** Only on a ruling on a claim that has one: the umpire's. */
  reason?: string;
}

/** How a player is doing, as everyone may know it. */
export type Standing = "waiting" | "alive" | "killed" | "left" | "survived" | "winner";

/** Both are empty until the game is over, and the teams unless whole teams have won. */
export interface Winners {
  winners: readonly string[];
  winningTeams: readonly string[];
}

export type Headline = ReturnType<typeof headlineOf>;
export type Score = ReturnType<typeof scoreOf>;
export type BoardView = ReturnType<typeof boardView>;

/** Every page asks for the winners' names, and thousands may share a win. */
const knownWinners = new WeakMap<Game, { revision: number; view: Winners }>();

export function winnersView(game: Game): Winners {
  const known = knownWinners.get(game);
  if (known?.revision === game.revision) return known.view;
  const winners = [...winnersOf(game)];
  const teams = new Set(game.hasTeams ? winners.map(({ team }) => team) : []);
  const areWhole = [...teams].every(({ members }) => members.every((it) => isWinner(game, it)));
  const view = {
    winners: sortedNames(winners),
    winningTeams: areWhole ? sortedTeamNames(teams) : [],
  };
  knownWinners.set(game, { revision: game.revision, view });
  return view;
}

export function standingOf(game: Game, member: Member): Standing {
  if (isWinner(game, member)) return "winner";
  if (member.death) return member.death.cause === "left" ? "left" : "killed";
  return ({ lobby: "waiting", playing: "alive", over: "survived" } as const)[phaseOf(game)];
}

export function scoreOf(game: Game, member: Member) {
  return { name: member.name, kills: killsOf(member).length, standing: standingOf(game, member) };
}

export function headlineOf(game: Game) {
  return {
    phase: phaseOf(game),
    players: game.byName.size,
    alive: game.alive,
    ...winnersView(game),
  };
}

/** The deaths of those who are still out, newest first. */
export function graveyard(game: Game): Death[] {
  return game.deaths.filter(isLastExit).reverse();
}

export function statusView(game: Game, now: number): StatusView {
  const { round, pause, purge, safe, bounties } = bulletinOf(game, now);
  const members = sortedMembers(game);
  return {
    alive: members.filter(({ death }) => !death).map(({ name }) => name),
    graveyard: graveyard(game).map(graveOf),
    kills: Object.fromEntries(members.map((member) => [member.name, killsOf(member).length])),
    winners: [...winnersView(game).winners],
    round: round && { number: round.number, endsAt: round.endsAt },
    isPaused: pause !== null,
    isPurge: purge !== null,
    safe: [...safe],
    bounties: [...bounties],
    announcements: game.rulings.announcements.map((it) => ({ ...it })),
    paid: members.filter(({ hasPaid }) => hasPaid).map(({ name }) => name),
    pot: potOf(game),
    ...game.hasTeams && { teams: teamScores(game) },
  };
}

/** Oldest first. */
export function historyView(game: Game): HistoryLine[] {
  return game.history.map((entry) => {
    const [by, { death, reason }] = [makerOf(game, entry), entry.effect];
    return {
      ...lineOf(entry),
      ...by && { by },
      ...death?.note && { note: death.note },
      ...reason && { reason },
    };
  });
}

export function boardView(game: Game) {
  const hasWon = ({ standing }: Score): number => Number(standing === "winner");
  const isIn = ({ standing }: Score): number => Number(!["killed", "left"].includes(standing));
  return {
    ...headlineOf(game),
    feed: game.history.filter(({ effect }) => effect.isPublicNews).map(feedLineOf).reverse(),
    /** The winners, and then by kills. */
    scores: sortedMembers(game).map((member) => scoreOf(game, member))
      .sort((a, b) => hasWon(b) - hasWon(a) || b.kills - a.kills || isIn(b) - isIn(a)),
    teams: game.hasTeams ? teamScores(game) : [],
    /** Oldest first: each player's last exit, and the kills that still count after a revival. */
    graves: game.deaths
      .filter((death) => isLastExit(death) || (death.cause === "caught" && !death.isVoid))
      .map((death) => ({ ...graveOf(death), wasRevived: !isLastExit(death) })),
  };
}

function isLastExit(death: Death): boolean {
  return death.victim.death === death;
}

function teamScores(game: Game): TeamScore[] {
  const teams = new Set(sortedMembers(game).map(({ team }) => team));
  return Array.from(teams, (team) => (
    {
      name: nameOf(team),
      members: sortedNames(team.members),
      alive: team.alive,
      kills: killsOf(team).length,
    }
  )).sort((a, b) => Math.sign(b.alive) - Math.sign(a.alive) || b.kills - a.kills);
}

function graveOf(death: Death): Grave {
  const { victim: { name }, cause } = death;
  return cause === "caught" || cause === "left"
    ? { name, killer: killerOf(death) }
    : { name, killer: null, cause };
}

function lineOf({ at, type, effect, isUndone }: HistoryEntry): HistoryLine {
  const line = { at, move: type, text: effect.text(), undone: isUndone };
  return effect.death?.isVoid ? { ...line, struck: true } : line;
}

function makerOf(game: Game, { maker, effect }: HistoryEntry): string | undefined {
  if (typeof maker !== "object") return maker === "invite" ? "a player" : maker;
  if (maker.deputy !== undefined) return game.deputies[maker.deputy]!.name;
  return effect.isPublicNews ? game.members[maker.player]!.name : "a player";
}

function feedLineOf(entry: HistoryEntry): HistoryLine {
  const line = lineOf(entry);
  return line.undone ? { ...line, text: entry.effect.undoneText?.() ?? line.text } : line;
}

/** What one player may know: their own secrets, and their target's name and word. */
import { type Game, killsOf, type Member, type News, targetOf } from "../state/game.ts";
import { type Standing, standingOf, winnerNames } from "./public.ts";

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
  /** What the sign-up sheet says of their target. Absent when there is nothing. */
  dossier?: { label: string; value: string }[];
}

/** What a player's page adds to {@linkcode PlayerView}. None of it is secret. */
export interface PlayerStory {
  standing: Standing;
  killer: string | null;
  victims: string[];
  alive: number;
  winners: readonly string[];
  /** It goes up whenever a move concerns them. */
  serial: number;
  /** The last such move, and what to do about it, in whole sentences. */
  news: { at: string; isOwnKill: boolean; sentences: string[] } | null;
  /** When they got their target, if the news is about something later. */
  targetSince: string | null;
}

const STATUSES: Record<Standing, PlayerView["status"]> = {
  waiting: "waiting",
  alive: "alive",
  survived: "alive",
  killed: "dead",
  left: "dead",
  winner: "winner",
};

export function playerView(game: Game, member: Member): PlayerView {
  const target = targetOf(game, member);
  return {
    name: member.name,
    status: STATUSES[standingOf(game, member)],
    target: target?.name ?? null,
    word: target?.word ?? null,
    code: target && member.code,
    kills: killsOf(member).length,
    ...target?.dossier && { dossier: target.dossier },
  };
}

export function playerStory(game: Game, member: Member): PlayerStory {
  return {
    standing: standingOf(game, member),
    killer: member.death?.killer?.name ?? null,
    victims: killsOf(member).map(({ victim }) => victim.name),
    alive: game.ring.size,
    winners: winnerNames(game),
    serial: member.news?.serial ?? 0,
    news: member.news && tellNews(member, member.news),
    targetSince: (member.news?.after.target && member.news.retargetedBy?.at) ?? null,
  };
}

function tellNews(reader: Member, news: News): PlayerStory["news"] {
  const { at, effect } = news.cause;
  const told = effect.tell ? effect.tell(reader) : effect.text();
  if (told === null) return null;
  const isOwnKill = effect.death?.killer === reader;
  return { at, isOwnKill, sentences: [`${told}.`, ...consequences(news)] };
}

function consequences({ before, after }: News): string[] {
  if (after.target === null) return [];
  if (before.code === null) return ["Your target is waiting below."];
  if (!before.isInRing) return ["You are back in, with a new code. See your target below."];
  if (before.target === null) return ["The game is on again. See your target below."];
  if (after.target !== before.target) return ["You have a new target: see below."];
  if (after.code !== before.code) return ["You have a new code."];
  if (after.targetWord !== before.targetWord) return ["See the word below."];
  return [];
}

/** What one player may know: their own secrets and claims, and their targets' names and words. */
import { withStop } from "../../../core/text.ts";
import { claimOn, isOpen, stateOf } from "../state/claims.ts";
import { owesFee } from "../state/fees.ts";
import type { Claim, Death, Game, Member, News, Team } from "../state/game.ts";
import { wordsFor } from "../state/news.ts";
import { hasScored } from "../state/rounds.ts";
import { endOf, isFairGame, mayCatch } from "../state/rulings.ts";
import { sortedByName, sortedMembers } from "../state/sorting.ts";
import { killerOf, killsOf, livingIn, nameOf, targetOf } from "../state/teams.ts";
import { bulletinOf } from "./bulletin.ts";
import { type Standing, standingOf, winnersView } from "./public.ts";

/** Someone to catch. */
export interface TargetView {
  /** As first written. */
  name: string;
  /** What they must be got to say. */
  word: string | null;
  /** What the sign-up sheet says of them. Absent when there is nothing. */
  dossier?: { label: string; value: string }[];
}

/** A claim that has not been settled. */
export interface ClaimView {
  /** Who would get the kill. A victim who reported it themself reads "Your assassin". */
  killer: string;
  /** Whom they say they caught. */
  victim: string;
  /** The claimant's own words, which may be none. */
  note: string;
  /**
   * The umpire can rule on it in any state. Only the umpire can make one count that is `late`, since
   * it came after the deadline, or `reported`, since kills need approval.
   */
  state: "unanswered" | "denied" | "late" | "reported";
  /** Only for the umpire, in a game of words: what the victim had to be got to say. */
  word?: string;
}

/** What one player may know. The secrets are `null` unless they are alive and the game is on. */
export interface PlayerView {
  /** As first written. */
  name: string;
  /** A player who outlives an ended game without winning stays `alive`. */
  status: "waiting" | "alive" | "dead" | "winner";
  /** Whom they stalk: a player, or in a game of teams a team. */
  target: string | null;
  /** What they must get their target to say, if they have just one. */
  word: string | null;
  /** Their own, to hand over when caught. */
  code: string | null;
  /** How many count for them. */
  kills: number;
  /** What the sign-up sheet says of that one target. Absent when there is nothing. */
  dossier?: TargetView["dossier"];
  /** Only in a game of teams: their own. */
  team?: string;
  /** Only in a game of teams: the living of their target team. */
  targets?: TargetView[];
  /** The open claims on them and by them. Absent when there is none. */
  claims?: ClaimView[];
}

/** What a player's page adds to {@linkcode PlayerView}. */
export type PlayerStory = ReturnType<typeof playerStory>;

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
  const only = target?.alive === 1 ? livingIn(target)[0]! : null;
  const view: PlayerView = {
    name: member.name,
    status: STATUSES[standingOf(game, member)],
    target: target && nameOf(target),
    word: only?.word ?? null,
    code: target && member.code,
    kills: killsOf(member).length,
  };
  if (only?.dossier) view.dossier = only.dossier;
  if (game.hasTeams) Object.assign(view, { team: nameOf(member.team), targets: targetsIn(target) });
  const claims = [claimOn(game, member) ?? [], member.claims.filter((it) => isOpen(game, it))]
    .flat();
  if (claims.length === 0) return view;
  view.claims = claims.map((claim) =>
    claim.victim === member && claim.isOwn
      ? { ...claimView(claim), killer: "Your assassin" }
      : claimView(claim)
  );
  return view;
}

export function claimView(claim: Claim): ClaimView {
  const { killer, team, victim, note } = claim;
  return { killer: killer?.name ?? nameOf(team), victim: victim.name, note, state: stateOf(claim) };
}

/** `seen` is the serial that their page had when they last looked. */
export function playerStory(game: Game, member: Member, seen = Infinity) {
  const { death, team, news } = member;
  return {
    standing: standingOf(game, member),
    exit: death && { text: howOut(death), reason: death.reason },
    victims: killsOf(member).map(({ victim }) => victim.name),
    mates: team.members.length > 1 ? matesOf(member) : [],
    alive: game.alive,
    ...winnersView(game),
    /** Whether they, or their team, has a kill in the running round. */
    hasScored: hasScored(game, team),
    safeUntil: endOf(game, "safe", member),
    safeEndsAt: game.rulings.terms.safe.get(member) ?? null,
    /** When the claim on them was made, which their answer carries, and what backs it. */
    claimedAt: claimOn(game, member)?.at ?? null,
    claimProof: claimOn(game, member)?.proof ?? null,
    owesFee: owesFee(game, member),
    /** It goes up whenever a move concerns them. */
    serial: news?.serial ?? 0,
    news: news && tellNews(member, news),
    missed: news ? tellMissed(news, seen) : [],
    /** When they got their target, if the news is about something later. */
    targetSince: news?.after.target && news.retargetedBy && news.retargetedBy.type !== "start"
      ? news.retargetedBy.at
      : null,
  };
}

/** Whom `member` can claim now, their own targets first. */
export function claimableBy(game: Game, member: Member, now: number): string[] {
  const own = targetsIn(targetOf(game, member)).map(({ name }) => name);
  const others = sortedMembers(game).filter((other) =>
    !other.death && other.team !== targetOf(game, member) && mayCatch(game, member, other, now)
  );
  const { safe } = bulletinOf(game, now);
  return [...own, ...others.map(({ name }) => name).filter((name) => !safe.includes(name))];
}

/** Whom `member` may say they were caught by: everyone alive, or nobody if there is no doubt. */
export function suspectsOf(game: Game, member: Member, now: number): string[] {
  if (!game.hasTeams && !isFairGame(game, member, now)) return [];
  return sortedMembers(game).filter((it) => !it.death && it.team !== member.team).map(({ name }) =>
    name
  );
}

/** What a player is told of their own exit. */
export function howOut(death: Death): string {
  if (death.cause === "caught") return `${killerOf(death)} got you`;
  if (death.cause === "culled") return "You were culled, with no kill in the round";
  return death.cause === "left" ? "You have left the game" : "The umpire took you out";
}

function targetsIn(team: Team | null): TargetView[] {
  return sortedByName(team ? livingIn(team) : []).map(({ name, word, dossier }) =>
    dossier ? { name, word, dossier } : { name, word }
  );
}

function matesOf(member: Member): { name: string; isAlive: boolean }[] {
  return sortedByName(member.team.members).filter((other) => other !== member)
    .map(({ name, death }) => ({ name, isAlive: !death }));
}

/** The last move that concerned them, and what to do about it, in whole sentences. */
function tellNews(reader: Member, news: News) {
  const { at, effect } = news.cause;
  const told = wordsFor(reader, news.cause);
  if (told === null) return null;
  const isOwnKill = effect.death?.killer === reader;
  return { at, isOwnKill, sentences: [withStop(told), ...consequences(news, "below")] };
}

/** The news since `seen`, latest first. No advice is repeated, and with no target there is none. */
function tellMissed(latest: News, seen: number): { at: string; sentences: string[] }[] {
  const advised = new Set(consequences(latest, "below"));
  const missed = [];
  for (let news = latest.earlier; news && news.serial > seen; news = news.earlier) {
    // An undone move is left out, since it could name a target who is back. Its undo is shown.
    if (news.told === null || news.cause.isUndone) continue;
    const advice = latest.after.target ? consequences(news, "below") : [];
    const sentences = [withStop(news.told), ...advice.filter((it) => !advised.has(it))];
    missed.push({ at: news.cause.at, sentences });
    for (const it of advice) advised.add(it);
  }
  return missed;
}

/** What a player should do about their news. `where` is where to look, such as "below". */
export function consequences({ before, after }: News, where: string): string[] {
  if (after.target === null) return [];
  if (before.code === null) return [`Your target is waiting ${where}.`];
  if (!before.isInRing) {
    const code = after.code === before.code ? "" : ", with a new code";
    return [`You are back in${code}. See your target ${where}.`];
  }
  if (before.target === null) return [`The game is on again. See your target ${where}.`];
  if (after.target !== before.target) return [`You have a new target: look ${where}.`];
  if (after.code !== before.code) return ["You have a new code."];
  if (after.changedAt === before.changedAt) return [];
  return [after.word === before.word ? `See your target ${where}.` : `See the word ${where}.`];
}

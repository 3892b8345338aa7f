/** People entering and leaving the game, and the ring. */
import { LIMITS } from "../../../core/limits.ts";
import { nameKey } from "../../../core/name.ts";
import { figure, listed, quote } from "../../../core/text.ts";
import { describeDeath } from "../../classic/log_lines.ts";
import { Refusal } from "./checks.ts";
import { checkEntrant, type Entrant } from "./entrant.ts";
import {
  assassinOf,
  type Effect,
  type Enrolment,
  type Game,
  type Member,
  type Secrets,
  targetOf,
} from "./game.ts";
import { neighbourWarning } from "./groups.ts";
import { sortedNames } from "./roll.ts";

export interface Amendment {
  player: number;
  entrant: Entrant;
}

/** Refuses unless there is room for `entrants`, and their names are good and free. */
export function requireAdmissible(game: Game, entrants: readonly Entrant[]): void {
  requireRoom(game, entrants.length);
  requireFreeNames(game, entrants);
}

export function requireRoom(game: Game, more: number): void {
  if (game.byName.size + more <= LIMITS.names) return;
  const limit = figure(LIMITS.names);
  throw new Refusal("over-limit", `the game would be over the limit of ${limit} names`);
}

export function requireFreeNames(game: Game, entrants: readonly Entrant[]): void {
  const admitted = new Set<string>();
  for (const { name } of entrants.map(checkEntrant)) {
    const key = nameKey(name);
    if (game.byName.has(key) || admitted.has(key)) {
      const advice = "add an initial or a surname";
      throw new Refusal("name-taken", `the name ${quote(name)} is taken; ${advice}`);
    }
    admitted.add(key);
  }
}

export function enrol(game: Game, enrolment: Enrolment): Member {
  const { name, email, group, dossier, token } = enrolment;
  const member: Member = {
    id: game.members.length,
    name,
    email,
    group,
    dossier,
    token,
    answered: enrolment,
    isGone: false,
    code: null,
    word: null,
    death: null,
    credits: [],
    news: null,
    formerCodes: [],
    standingSince: game.revision,
    huntedSince: game.revision,
  };
  game.members.push(member);
  game.byName.set(nameKey(name), member);
  game.byToken.set(token, member);
  return member;
}

export function dismiss(game: Game, member: Member): void {
  game.byName.delete(nameKey(member.name));
  game.byToken.delete(member.token);
  member.isGone = true;
}

/** Changes who several members are, at once, since one may take the name that another gives up. */
export function amend(game: Game, amendments: readonly Amendment[]): void {
  for (const { player } of amendments) game.byName.delete(nameKey(game.members[player]!.name));
  for (const { player, entrant: { name, email, group, dossier } } of amendments) {
    const member = Object.assign(game.members[player]!, { name, email, group, dossier });
    game.byName.set(nameKey(name), member);
  }
}

/** In the order of sign-up. */
export function enrolled(game: Game): Member[] {
  return game.members.filter(({ isGone }) => !isGone);
}

/** The others who gave the same e-mail. */
export function sharersOf(game: Game, email: string | null, self?: Member): Member[] {
  if (email === null) return [];
  const key = nameKey(email);
  return enrolled(game).filter((it) => it !== self && it.email && nameKey(it.email) === key);
}

export function sharingWarning(game: Game, member: Member): string | null {
  const others = sortedNames(sharersOf(game, member.email, member));
  if (others.length === 0) return null;
  return `${member.name} has the same e-mail as ${listed(others, "and", 3)}; ` +
    "check that nobody is in twice";
}

export function giveSecrets(game: Game, member: Member, { code, word }: Secrets): void {
  member.code = code;
  member.word = word;
  game.codes.add(code);
  if (word !== null) game.wordUses.set(word, game.wordUses.get(word)! + 1);
}

/** Takes `victim` out of the ring. Their assassin inherits, and gets a kill if `isKill`. */
export function takeOut(game: Game, victim: Member, isKill: boolean): Effect {
  const assassin = assassinOf(game, victim);
  const place = game.ring.remove(victim.id);
  const killer = isKill ? assassin : null;
  const death = { victim, killer, code: victim.code!, isVoid: false };
  victim.death = death;
  game.deaths.push(death);
  killer?.credits.push(death);
  const toAssassin = (): string =>
    isKill ? `You got ${victim.name}` : `${victim.name} left the game`;
  return {
    text: () => describeDeath(victim.name, killer?.name ?? null),
    touched: [victim, assassin],
    tell: (reader) => reader === victim ? null : toAssassin(),
    undoneText: isKill ? () => `${victim.name} was killed` : undefined,
    isPublicNews: true,
    death,
    revert(): void {
      game.ring.insert(victim.id, place);
      victim.death = null;
      game.deaths.pop();
      killer?.credits.pop();
    },
  };
}

/** Puts `member` into the ring as the target of the player numbered `assassin`. */
export function bringIn(
  game: Game,
  member: Member,
  { assassin, secrets }: { assassin: number; secrets: Secrets },
): void {
  game.ring.insert(member.id, { assassin, wasFirst: false });
  giveSecrets(game, member, secrets);
}

/** Says so if `member` has just been brought in beside a group-mate. */
export function placeWarning(game: Game, member: Member): string | null {
  return neighbourWarning(member, [assassinOf(game, member), targetOf(game, member)!]);
}

/** People entering and leaving the game, and the ring. */
import { LIMITS } from "../../../core/limits.ts";
import { nameKey } from "../../../core/name.ts";
import { figure, quote } from "../../../core/text.ts";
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

/** Refuses unless there is room for `entrants`, and their names are good and free. */
export function requireAdmissible(game: Game, entrants: readonly Entrant[]): void {
  if (game.byName.size + entrants.length > LIMITS.names) {
    const limit = figure(LIMITS.names);
    throw new Refusal("over-limit", `the game would be over the limit of ${limit} names`);
  }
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

export function enrol(game: Game, { name, email, group, token }: Enrolment): Member {
  const member: Member = {
    id: game.members.length,
    name,
    email,
    group,
    token,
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
  const toAssassin = isKill ? `You got ${victim.name}` : `${victim.name} left the game`;
  return {
    text: describeDeath(victim.name, killer?.name ?? null),
    touched: [victim, assassin],
    tell: (reader) => reader === victim ? null : toAssassin,
    undoneText: isKill ? `${victim.name} was killed` : undefined,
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

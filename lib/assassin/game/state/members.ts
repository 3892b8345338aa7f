import { LIMITS } from "../../../core/limits.ts";
import { nameKey } from "../../../core/name.ts";
import { figure, listed, quote } from "../../../core/text.ts";
import { Refusal } from "./checks.ts";
import { deathOf } from "./deaths.ts";
import { checkEntrant, type Entrant } from "./entrant.ts";
import { type Enrolment, type Game, type Member, phaseOf, type Secrets } from "./game.ts";
import { sortedNames } from "./sorting.ts";
import { nameTeam } from "./team_names.ts";
import { createTeam, leaveTeam, markChanged } from "./teams.ts";

const NONE: readonly never[] = [];

export interface Amendment {
  player: number;
  entrant: Entrant;
}

export function requireRoom(game: Game, more: number): void {
  if (game.byName.size + more <= LIMITS.names) return;
  const limit = figure(LIMITS.names);
  throw new Refusal("over-limit", `the game would be over the limit of ${limit} names`);
}

/** Refuses a name that is bad, taken or given twice. */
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
    formerNames: NONE,
    isGone: false,
    isForgotten: false,
    hasPaid: false,
    enteredAt: game.revision,
    team: createTeam(game),
    code: null,
    word: null,
    death: null,
    credits: [],
    news: null,
    formerTargets: null,
    standingSince: game.revision,
    claim: null,
    claims: NONE,
  };
  member.team.members = [member];
  game.members.push(member);
  register(game, member);
  game.byToken.set(token, member);
  return member;
}

/** Adds a player to the lobby. After the start, as in a log with a ghost, they are out. */
export function admit(game: Game, enrolment: Enrolment): Member {
  const victim = enrol(game, enrolment);
  if (phaseOf(game) === "lobby") return victim;
  victim.death = deathOf(game, { victim, cause: "left", killer: null, team: null });
  // It goes first, since an undo removes the last death in the list.
  game.deaths.unshift(victim.death);
  nameTeam(game, victim.team, victim.group);
  return victim;
}

export function removeMember(game: Game, member: Member): void {
  game.byName.delete(nameKey(member.name));
  game.byToken.delete(member.token);
  member.isGone = true;
  leaveTeam(game, member);
}

/** Edits several players at once, since one may take the name that another gives up. */
export function amend(game: Game, amendments: readonly Amendment[]): void {
  for (const { player } of amendments) game.byName.delete(nameKey(game.members[player]!.name));
  for (const { player, entrant: { name, email, group, dossier } } of amendments) {
    const member = game.members[player]!;
    if (name !== member.name) member.formerNames = [...member.formerNames, member.name];
    Object.assign(member, { name, email, group, dossier });
    register(game, member);
  }
}

/** A name is taken only where replay has passed over its owner's removal. It then gets a number. */
function register({ byName }: Game, member: Member): void {
  const { name } = member;
  let key = nameKey(name);
  for (let number = 2; byName.has(key); number++) {
    member.name = `${name} (${number})`;
    key = nameKey(member.name);
  }
  byName.set(key, member);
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
  if (word !== member.word) markChanged(game, member);
  member.code = code;
  member.word = word;
  game.codes.set(code, member);
  if (word !== null) game.wordUses.set(word, game.wordUses.get(word)! + 1);
}

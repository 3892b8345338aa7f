/** What a deputy may do. The umpire, who is no deputy, may do everything. */
import { nameKey } from "../../../core/name.ts";
import { Refusal, requireMember } from "./checks.ts";
import { type Claim, type Deputy, findMember, type Game } from "./game.ts";
import { huntersOf } from "./teams.ts";

/** Almost any other move can tell who hunts whom. */
const WHILE_PLAYING = ["announce", "paid", "uphold", "dismiss"];
/** These make deputies, or give whoever does them a whole game to keep or destroy. */
const FOR_THE_UMPIRE = ["deputy", "backup", "rematch", "delete", "webhook"];

export function findDeputy({ deputies }: Game, name: string): Deputy | undefined {
  return deputies.find((it) => it.token !== null && nameKey(it.name) === nameKey(name));
}

/** Call it after each event, since a deputy may sign up later, or do so again. */
export function findDeputiesPlayers(game: Game): void {
  for (const deputy of game.deputies.filter(({ plays }) => !plays || plays.isGone)) {
    const { name, chose, namesake } = deputy;
    const named = (chose ? [chose.name, name] : [name]).map((it) => findMember(game, it));
    deputy.plays = named.find((it) => it && it !== namesake) ?? chose;
  }
}

/** `action` is a move's type, or the name of something else that the umpire's page does. */
export function mayDo(deputy: Deputy | null, action: string): boolean {
  if (!deputy) return true;
  return deputy.plays ? WHILE_PLAYING.includes(action) : !FOR_THE_UMPIRE.includes(action);
}

export function requireMayDo(deputy: Deputy | null, action: string): void {
  if (mayDo(deputy, action)) return;
  throw new Refusal(
    "not-allowed",
    deputy!.plays
      ? "a deputy who plays can only announce, mark who has paid and rule on other people's claims"
      : "only the umpire can do that, not a deputy",
  );
}

/** The open claims that they may see and rule on, oldest first. */
export function claimsFor(game: Game, deputy: Deputy | null): readonly Claim[] {
  if (!deputy?.plays) return game.openClaims;
  const { team, isGone } = deputy.plays;
  // They may be back under another name, so nobody knows which claims are near them.
  if (isGone) return [];
  const near = game.ring.has(team.id)
    ? [team, huntersOf(game, team), game.teams[game.ring.targetOf(team.id)]]
    : [team];
  return game.openClaims.filter((claim) =>
    !near.includes(claim.victim.team) && !near.includes(claim.killer?.team ?? claim.team)
  );
}

/** Call it before the move's own check, whose refusal may give away what the deputy must not know. */
export function requireRight(
  game: Game,
  deputy: Deputy | null,
  { type, name = "", page }: { type: string; name?: string; page?: string },
): void {
  if (deputy?.token === null) throw new Refusal("not-allowed", "this link has been revoked");
  requireMayDo(deputy, type === "rekey" && page === "umpire" ? "deputy" : type);
  if (!deputy?.plays || (type !== "uphold" && type !== "dismiss")) return;
  const victim = requireMember(game, name);
  // The answer is the same whether there is no claim, or one that is too near to them.
  if (claimsFor(game, deputy).some((claim) => claim.victim === victim)) return;
  throw new Refusal("not-allowed", `there is no claim on ${victim.name} for you to rule on`);
}

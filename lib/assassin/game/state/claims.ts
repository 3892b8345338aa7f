/** A claim is open until it is settled, its victim is out, or the game is over. */
import { counted } from "../../../core/text.ts";
import { Refusal, requireAlive } from "./checks.ts";
import { type Claim, type Effect, type Game, type Member, phaseOf } from "./game.ts";
import { roundAt } from "./rounds.ts";

const CLAIMS_AN_HOUR = 10;
const HOUR = 3_600_000;

export function isOpen(game: Game, claim: Claim): boolean {
  const { victim } = claim;
  return victim.claim === claim && !victim.death && isBetweenRivals(claim) &&
    phaseOf(game) === "playing";
}

/** Whether both still take part, and for different teams. */
export function isBetweenRivals({ killer, team, victim }: Claim): boolean {
  return !killer?.isGone && !victim.isGone && (killer?.team ?? team) !== victim.team;
}

export function claimOn(game: Game, { claim }: Member): Claim | null {
  return claim && isOpen(game, claim) ? claim : null;
}

export function stateOf(
  { proof, isLate, isDenied }: Claim,
): "unanswered" | "reported" | "late" | "denied" {
  return isDenied ? "denied" : isLate ? "late" : proof ? "reported" : "unanswered";
}

/** `seen` is the time of the claim on the player's page, so they never answer a newer one. */
export function requireClaim(game: Game, victim: Member, seen?: string): Claim {
  requireAlive(game, victim);
  const claim = claimOn(game, victim);
  if (!claim) throw new Refusal("not-now", `there is no open claim on ${victim.name}`);
  if ((seen ?? claim.at) === claim.at) return claim;
  throw new Refusal("out-of-date", "that claim has been settled, and there is another; look again");
}

export function requireClaimsLeft({ claims }: Member, now: number): void {
  const earliest = claims.at(-CLAIMS_AN_HOUR);
  if (!earliest || now - Date.parse(earliest.at) >= HOUR) return;
  throw new Refusal("too-often", `you have made ${CLAIMS_AN_HOUR} claims in an hour; wait a while`);
}

export function addClaim(
  game: Game,
  parts: Pick<Claim, "killer" | "team" | "victim" | "isOwn" | "note">,
): Claim {
  const { killer, victim } = parts;
  const { at, revision } = game;
  const round = roundAt(game, Date.parse(at));
  victim.claim = {
    ...parts,
    at,
    caught: { at, revision },
    word: victim.word,
    proof: null,
    round,
    isLate: false,
    isDenied: false,
  };
  if (killer) killer.claims = [...killer.claims, victim.claim];
  game.claims.push(victim.claim);
  return victim.claim;
}

/**
 * Brings the list of open claims up to date after a move, and adds to its effect the news of those
 * that it left with no ruling. Only an undo or a change of team can open an old claim again.
 */
export function withLapses(game: Game, effect: Effect, mayReopen: boolean): Effect {
  const before = game.openClaims;
  if (game.claims.length === 0) return effect;
  game.openClaims = (mayReopen || effect.claim ? game.claims : before).filter((it) =>
    isOpen(game, it)
  );
  const lapsed = before.filter((it) => !isOpen(game, it) && !isSettled(it));
  if (lapsed.length === 0) return effect;

  const touched = new Set(effect.touched);
  const parties = lapsed.flatMap(({ killer, victim }) => killer ? [killer, victim] : [victim]);
  const tell = (reader: Member): string | null => {
    const isTold = touched.has(reader) || effect.concernsAll;
    const news = touched.has(reader) && effect.tell ? effect.tell(reader) : isTold && effect.text();
    return [
      news,
      lapsed.some(({ killer }) => killer === reader) && "Your claim has lapsed, with no ruling",
      lapsed.some(({ victim }) => victim === reader) && !claimOn(game, reader) &&
      "The claim on you has lapsed",
    ].filter(Boolean).join(". ") || null;
  };
  return { ...effect, touched: [...new Set([...touched, ...parties])], tell };
}

/** Whether it was dismissed, or its claimant got the kill. */
function isSettled(claim: Claim): boolean {
  const { death } = claim.victim;
  return claim.victim.claim === null ||
    (death?.cause === "caught" && death.killer === claim.killer);
}

/** For a move that would leave the open claims with no ruling. */
export function claimWarnings({ openClaims: { length } }: Game): string[] {
  return length > 0
    ? [`Rule on ${counted(length, "open claim")} first, or a kill may be missed.`]
    : [];
}

/** Each player's news follows from the log, so it is the same whoever made a move, and wherever. */
import { type Chronicle, type Game, type Member, type Orders, targetOf } from "./game.ts";

const FORMER_CODES_KEPT = 5;

const NO_ORDERS: Orders = {
  isInRing: false,
  code: null,
  target: null,
  targetCode: null,
  targetWord: null,
};

/** Notes what `cause`, the move just made, has changed for `member`. */
export function brief(game: Game, member: Member, cause: Chronicle): void {
  const { after: before = NO_ORDERS, serial = 0 } = member.news ?? {};
  const target = targetOf(game, member);
  const after = {
    isInRing: game.ring.has(member.id),
    code: member.code,
    target,
    targetCode: target?.code ?? null,
    targetWord: target?.word ?? null,
  };
  const earlier = member.news && (member.news.retargetedBy ?? member.news.cause);
  const retargetedBy = target === before.target ? earlier : null;
  member.news = { serial: serial + 1, cause, before, after, retargetedBy };
  if (after.isInRing !== before.isInRing) member.standingSince = game.revision;
  if (target && target !== before.target) target.huntedSince = game.revision;
  if (before.targetCode !== null && before.targetCode !== after.targetCode) {
    member.formerCodes = [before.targetCode, ...member.formerCodes].slice(0, FORMER_CODES_KEPT);
  }
}

/** Each player's news follows from the log, so it is the same whoever made a move, and wherever. */
import type { Chronicle, Game, Member, Orders } from "./game.ts";
import { isInRing, marksOf, targetOf } from "./teams.ts";

const FORMER_MARKS_KEPT = 5;

const NO_ORDERS: Orders = { isInRing: false, code: null, target: null, marks: [], renewedAt: 0 };

/** Notes what `cause`, the move just made, has changed for `member`. */
export function brief(game: Game, member: Member, cause: Chronicle): void {
  const { after: before = NO_ORDERS, serial = 0 } = member.news ?? {};
  const target = targetOf(game, member);
  const after = {
    isInRing: isInRing(game, member),
    code: member.code,
    target,
    marks: target ? marksOf(target) : NO_ORDERS.marks,
    renewedAt: target?.renewedAt ?? 0,
  };
  const earlier = member.news && (member.news.retargetedBy ?? member.news.cause);
  const retargetedBy = target === before.target ? earlier : null;
  member.news = { serial: serial + 1, cause, before, after, retargetedBy };
  if (after.isInRing !== before.isInRing) member.standingSince = game.revision;
  if (target && target !== before.target) target.huntedSince = game.revision;
  if (before.marks.length > 0 && before.marks !== after.marks) {
    member.formerMarks = [before.marks, ...member.formerMarks].slice(0, FORMER_MARKS_KEPT);
  }
}

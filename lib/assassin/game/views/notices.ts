/** The texts for mail and chat. None of them holds a secret. */
import { counted, listed, withStop } from "../../../core/text.ts";
import { type Game, type Member, type News, phaseOf, type Round } from "../state/game.ts";
import { enrolled } from "../state/members.ts";
import { closingTime, hasScored, isOverdue } from "../state/rounds.ts";
import { isInForce, zoneOf } from "../state/rulings.ts";
import { isWinner, living } from "../state/teams.ts";
import { describeTime } from "../state/time.ts";
import { consequences, howOut } from "./player.ts";
import { winnersView } from "./public.ts";

export interface Notice {
  member: Member;
  subject: string;
  /** Whole sentences. */
  lines: string[];
  /** When it is no longer worth sending, in milliseconds since 1970. */
  expiresAt?: number;
  /** It asks for an answer to a claim, and is not worth sending once none waits for one. */
  isAboutClaim?: boolean;
}

const DAY = 24 * 3_600_000;
const REOPENED = "The game is on again.";
const SUBJECTS: Record<string, string> = {
  claim: "a claim to answer",
  report: "a kill waits for the umpire",
  dismiss: "a ruling",
  announce: "an announcement",
  round: "the round's deadline",
  close: "the round is over",
  undo: "a move was taken back",
};

/** The notices for the last event. A player who got a new link gets that link instead. */
export function noticesOf(game: Game): Notice[] {
  const { type, revision, effect } = game.history.at(-1) ?? {};
  if (!effect || revision !== game.revision || type === "start") return [];
  if (phaseOf(game) === "lobby" && type !== "announce") return [];
  const ending = endingOf(game);
  const touched = new Set(effect.touched);
  const audience = ending || effect.reopens || type === "announce"
    ? enrolled(game)
    : effect.concernsAll
    ? living(game)
    : [];
  return [...new Set([...touched, ...audience])]
    .filter((member) =>
      getsNews(member) && (ending || ![effect.linked, effect.actor].includes(member))
    )
    .map((member) => {
      const told = touched.has(member) && effect.tell
        ? effect.tell(member)
        : effect.retraction?.() ?? effect.text();
      const changes = touched.has(member) ? consequences(member.news!, "on your page") : [];
      const isOut = member.death?.revision === revision;
      const lines = [
        ...[isOut && exitOf(member), told].flatMap((line) => line ? withStop(line) : []),
        ...changes,
        ...ending ? [ending, ...isWinner(game, member) ? ["You won!"] : []] : [],
        ...effect.reopens && !changes.some((it) => it.includes(REOPENED)) ? [REOPENED] : [],
      ];
      const subject = ending ? "the game is over" : isOut ? "you are out" : SUBJECTS[type!];
      const isRetargeted = touched.has(member) && hasNewTarget(member.news!);
      const otherwise = isRetargeted ? "a new target" : "news";
      return { member, subject: subject ?? otherwise, lines, isAboutClaim: type === "claim" };
    });
}

/** Nobody who has left is mailed news. */
export function getsNews({ isGone, death }: Member): boolean {
  return !isGone && death?.cause !== "left";
}

/** What the game needs the umpire for. Each `id` stays the same for as long as its need does. */
export function needsOf(game: Game, now: number): { ids: string[]; lines: string[] } {
  const { openClaims, rulings: { round, unculled } } = game;
  if (phaseOf(game) !== "playing") return { ids: [], lines: [] };
  const isLate = round && isOverdue(round, now) && now < closingTime(game);
  const claims = openClaims.length;
  return {
    ids: [
      ...openClaims.map(({ victim, at, isDenied }) => `claim ${victim.id} ${at} ${isDenied}`),
      ...isLate ? [`round ${round.endsAt}`] : [],
      ...unculled ? [`unculled ${unculled}`] : [],
    ],
    lines: [
      claims > 0 && `${counted(claims, "claim")} ${claims === 1 ? "waits" : "wait"} for a ruling.`,
      isLate && `The time of round ${round.number} is up, and it cannot close without you.`,
      unculled && unculledLine(unculled),
    ].flatMap((line) => line || []),
  };
}

export function unculledLine(round: number): string {
  return `Round ${round} closed with no cull, since it would have taken everyone.`;
}

/** What the event that was just applied adds to the public feed. */
export function feedOf(game: Game): string[] {
  const { revision, effect } = game.history.at(-1) ?? {};
  if (!effect || revision !== game.revision) return [];
  const line = effect.isPublicNews ? effect.text() : effect.retraction?.();
  return line ? [withStop(line), endingOf(game) ?? []].flat() : [];
}

/** A round's reminder is due in its last day, or in its second half if it is shorter than two days. */
export function reminderTime({ setAt, endsAt }: Round): number {
  const [from, to] = [Date.parse(setAt), Date.parse(endsAt)];
  return to - Math.min(DAY, (to - from) / 2);
}

/** The reminder that is due. `id` changes only with the deadline. */
export function reminderOf(game: Game, now: number): { id: string; notices(): Notice[] } | null {
  const { round } = game.rulings;
  if (!round || phaseOf(game) !== "playing") return null;
  const to = Date.parse(round.endsAt);
  if (now >= to || now < reminderTime(round)) return null;
  const noticeFor = (member: Member): Notice => {
    const who = member.team.members.length > 1 ? "Your team has" : "You have";
    const isClear = hasScored(game, member.team) || isInForce(game, "safe", member, to - 1);
    return {
      member,
      subject: "the round ends soon",
      expiresAt: to,
      lines: [
        `Round ${round.number} ends ${describeTime(round.endsAt, zoneOf(game))}.`,
        ...isClear ? [] : [`${who} no kill in it yet.`],
      ],
    };
  };
  return { id: `${round.number} ${round.endsAt}`, notices: () => living(game).map(noticeFor) };
}

function hasNewTarget({ before, after }: News): boolean {
  return after.target !== null && after.target !== before.target;
}

/** The sentence that names the winners, if the last move ended the game. */
function endingOf(game: Game): string | null {
  if (!game.history.at(-1)!.endsGame) return null;
  const { winners, winningTeams } = winnersView(game);
  return `The game is over, and was won by ${
    listed(winningTeams.length > 0 ? winningTeams : winners, "and", 10)
  }.`;
}

function exitOf({ death }: Member): string {
  const { cause, reason } = death!;
  return howOut(death!) + (cause === "caught" ? ", so you are out" : reason ? `: ${reason}` : "");
}

import { groupBy } from "../../core/group_by.ts";
import { nameKey } from "../../core/name.ts";
import type { Findings } from "../../core/problem.ts";
import { listed, quote, withoutAccents } from "../../core/text.ts";
import type { Row } from "../../formats/rows.ts";
import { headerWords } from "../../formats/table.ts";
import { areTwoPeople, type Entrant } from "../game/state/entrant.ts";
import type { Column } from "./column.ts";
import { withoutNote } from "./headings.ts";
import type { Reply, SignUp } from "./sign_up.ts";

const PLAY =
  "(?:play(?:ing)?|join(?:ing)?(?: in| us)?|tak(?:e|ing) part|participat(?:e|ing|ion)|attend(?:ing)?|coming|sign(?:ing)? up|opt in|(?:be )?in)";
const GAME = "(?: (?:in )?(?:the |this |our )?(?:(?:senior )?assassins?|game|year|term|round))*";
const ASKING =
  "(?:(?:do|would|will|are) you |i (?:am |will |would )?)?(?:still )?(?:(?:want|like|wish|going) to |wanna |be |interested in )?";
/** Matched to its end, since to say no to "Do you want to play in a team?" is not to refuse. */
const QUESTIONS = [
  `^${ASKING}${PLAY}${GAME}(?: yes (?:or )?no| y n)?$`,
  `\\b(?:permission|consent)\\b.* to ${PLAY}${GAME}$`,
  "^(?:rsvp|in or out|(?:parent\\w* )?(?:consent|permission))$",
  "^(?:\\w+ ){0,2}(?:mitspielen|teilnehmen|jouer|participer|jugar|participar|meedoen)$",
].map((pattern) => new RegExp(pattern));

const UNSURE = /\b(?:maybe|perhaps|not sure|unsure|don.?t know|idk|no idea|not yet)\b|^\?+$/;
const NO =
  /^(?:no+|nope|nah|nein|non|nee|nao|not (?:this|playing|me|for|interested)|sorry|i (?:do not|don.?t|won.?t|will not|can.?t|cannot)|(?:i.?m|i am|count me) (?:out|not))\b|^(?:n|false|out)$|^[❌✗✖👎]/u;

/** The columns that ask whether someone plays at all. */
export function invitations(columns: readonly Column[]): Column[] {
  return columns.filter(({ heading }) => {
    const words = withoutAccents(headerWords(withoutNote(heading))).replace(/^q?\d+ /, "");
    return QUESTIONS.some((pattern) => pattern.test(words));
  });
}

/** What a row answers in those columns, if that is less than a yes. */
export function replyOf({ cells }: Row, asked: readonly Column[]): Reply | undefined {
  const replies = asked.flatMap(({ at, heading }) => {
    const answer = cells[at] ?? "";
    const plain = withoutAccents(nameKey(answer));
    const isUnsure = plain === "" || UNSURE.test(plain);
    if (!isUnsure && !NO.test(plain)) return [];
    const said = answer === "" ? "gave no answer" : `answered ${quote(answer)}`;
    return { isNo: !isUnsure, said: `${said} to ${quote(heading)}` };
  });
  return replies.find(({ isNo }) => isNo) ?? replies[0];
}

/** The sign-ups without those whose last word is no, even where a partner names them. */
export function withoutRefusals(signUps: SignUp[], findings: Findings): SignUp[] {
  if (!signUps.some(({ reply }) => reply)) return signUps;
  const byWriter = groupBy(signUps, ({ players }) => nameKey(players[0]!.name));
  const lastWord = (player: Entrant): SignUp | undefined => {
    const last = byWriter.get(nameKey(player.name))?.at(-1);
    return last && !areTwoPeople(last.players[0]!, player) ? last : undefined;
  };
  // A partner has the group of whoever named them, which may not be their own.
  const stays = (player: Entrant, place: number): boolean =>
    place === 0 || !lastWord({ ...player, group: null })?.reply?.isNo;
  return signUps.flatMap((signUp) => {
    const { line, players, reply } = signUp;
    const writer = players[0]!;
    const last = lastWord(writer) ?? signUp;
    if (reply && last === signUp) findings.warn({ line, ...noticeOf(players, reply) });
    if (reply?.isNo || last.reply?.isNo) return [];
    return { line, players: players.filter(stays) };
  });
}

function noticeOf(
  players: readonly Entrant[],
  { isNo, said }: Reply,
): { code: "skipped" | "guessed"; message: string } {
  const [writer, ...named] = players.map(({ name }) => quote(name));
  if (!isNo) return { code: "guessed", message: `kept ${writer}, who ${said}` };
  const others = named.length > 0 ? `; this row does not add ${listed(named, "or", 5)} either` : "";
  return {
    code: "skipped",
    message: `left out ${writer}, who ${said}${others}; if they are in already, take them off`,
  };
}

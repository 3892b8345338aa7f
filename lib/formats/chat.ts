import { tidy } from "../core/text.ts";
import { hasMarker, type ListItem } from "./list.ts";

const CLOCK = "\\d{1,2}[:.]\\d\\d(?:[:.]\\d\\d)?(?: ?[ap]\\.? ?m\\.?)?";
const DATE = "\\d{1,4}[-/.]\\d{1,2}[-/.]\\d{1,4}";
const DAY = `(?:(?:today|yesterday|\\w+day)(?: at)?|${DATE},?) `;
const WHEN = `(?:${DATE},? ${CLOCK}|${CLOCK}(?:, ${DATE})?)`;
/** WhatsApp: `[02/03/2026, 09:15] Zoë: I'm in`. A notice from the app itself has no sender. */
const STAMPED = new RegExp(`^(?:\\[${WHEN}\\]|${WHEN} -) (?:([^:]{1,80}):(?: |$))?(.*)`, "i");
/** Slack and Discord: `Zoë — Today at 9:15 AM`, above the message. */
const SENT = `\\[?(?:${DAY})?(?=\\d+:)${CLOCK}\\]?$`;
const BYLINE = new RegExp(`^(?:([^,;\\t|]{1,80}?),? (?:— )?)??${SENT}`, "i");
const LONE_TIME = new RegExp(`^${SENT}`, "i");

const EMOJI =
  "[\\p{Extended_Pictographic}\\p{Emoji_Modifier}\\p{RI}\\ufe0f\\u200d✓]|:[a-z_+-][\\w+-]*:";
const LEADING = new RegExp(`^(?:${EMOJI}|[@~ ])+`, "u");
const TRAILING = new RegExp(`(?:${EMOJI}| |\\((?:you|admin)\\))+$`, "u");
const EMPHASIS = /^(\*{1,2}|_{1,2})([^*_]+)\1(?![\p{L}\p{N}])/u;
const CHAT_SIGN =
  /(?:^|[ .)])(?:[@~] ?\p{L}|:[a-z_+-][\w+-]*:|\*\p{L}[^*]*\*)|[✅✔☑✓👍🙋❌\u20e3]/u;
const CROSSED_OUT = /^~{1,2}[^~]+~{1,2}$|[❌✖✗🚫]|:x:/u;

/** One line of a copied conversation. */
interface Message extends ListItem {
  sender?: string;
}

/**
 * What a copied conversation says of who is in: the list in it, if it has one, and otherwise those
 * who wrote. Gives `undefined` for lines that are no conversation.
 */
export function readConversation(
  lines: readonly ListItem[],
): { kind: "list" | "senders"; items: ListItem[] } | undefined {
  if (!isConversation(lines.slice(0, 30))) return undefined;
  const messages = lines.map((_, at) => messageAt(lines, at));
  const said = messages.filter(({ text }) => text !== "");
  if (said.filter(({ text }) => hasMarker(text)).length > 1) return { kind: "list", items: said };
  const senders = new Map<string, ListItem>();
  for (const { line, sender } of messages) {
    if (sender && !senders.has(sender)) senders.set(sender, { line, text: sender });
  }
  return { kind: "senders", items: [...senders.values()] };
}

/** Whether these lines have a chat's time stamps, with something said between or after them. */
export function isConversation(lines: readonly ListItem[]): boolean {
  // The patterns are slow to compile, and most lists have no time in them.
  if (!lines.some(({ text }) => /\d[:.]\d\d/.test(text))) return false;
  const messages = lines.map((_, at) => messageAt(lines, at));
  const senders = messages.filter(({ sender }) => sender).length;
  const isSpoken = messages.some(({ text }) => text !== "");
  return isSpoken && (senders > 1 || messages[0]?.sender !== undefined);
}

function messageAt(lines: readonly ListItem[], at: number): Message {
  const { line, text } = lines[at]!;
  const stamped = STAMPED.exec(text);
  if (stamped) return { line, sender: stamped[1], text: stamped[1] ? stamped[2]! : "" };
  const byline = BYLINE.exec(text);
  if (byline) return { line, sender: byline[1], text: "" };
  return isAboveTime(lines, at) ? { line, sender: text, text: "" } : { line, text };
}

/** Slack puts the time on a line of its own. With no AM or PM, it may mark a further message. */
function isAboveTime(lines: readonly ListItem[], at: number): boolean {
  const below = lines[at + 1]?.text ?? "";
  const isAfterGap = at === 0 || lines[at - 1]!.line < lines[at]!.line - 1;
  return LONE_TIME.test(below) && (isAfterGap || /m\]?$/i.test(below));
}

/** Whether `text` has a mention, a tick or the like. */
export function hasChatSign(text: string): boolean {
  return CHAT_SIGN.test(text.slice(0, 300));
}

export function isCrossedOut(text: string): boolean {
  return CROSSED_OUT.test(text);
}

/** `text` without the `@`, `~`, emoji and asterisks round it, unless it is nothing else. */
export function undecorated(text: string): string {
  if (text.length > 300) return text;
  const bare = text.replace(LEADING, "").replace(EMPHASIS, "$2").replace(LEADING, "");
  return tidy(bare.replace(TRAILING, "")) || text;
}

/** The people of `@Zoë Adler, @José Ruiz and @Sam`; any other line as it is. */
export function mentions(text: string): string[] {
  return text.startsWith("@") ? text.split(/(?:,? (?:and |& )?|,)(?=@\S)/) : [text];
}

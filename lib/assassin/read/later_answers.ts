import { groupBy } from "../../core/group_by.ts";
import { nameKey } from "../../core/name.ts";
import { nearest } from "../../core/nearest.ts";
import type { Findings } from "../../core/problem.ts";
import { listed, quote, withoutAccents } from "../../core/text.ts";
import type { Entrant } from "../game/state/entrant.ts";
import type { SignUp } from "./sign_up.ts";

/**
 * The sign-ups, with each person's later answer in the place of their earlier one. An address alone
 * does not make one person: a parent or a teacher may sign up several.
 */
export function withLaterAnswers(signUps: readonly SignUp[], findings: Findings): SignUp[] {
  const outcome = new Map<SignUp, SignUp | null>();
  const addressed = signUps.filter((signUp) => writerOf(signUp).email !== null);
  for (
    const rows of groupBy(addressed, (signUp) => nameKey(writerOf(signUp).email!)).values()
  ) {
    if (rows.length === 1) continue;
    const spellings = [
      ...new Map(rows.map(writerOf).map(({ name }) => [nameKey(name), name])).values(),
    ];
    const [one, other] = spellings;
    if (spellings.length > 2 || (other && !isRespelling(one!, other))) {
      warnOfSharing(rows, spellings, findings);
      continue;
    }
    for (const row of rows) outcome.set(row, null);
    outcome.set(rows[0]!, rows.reduce((earlier, later) => replace(earlier, later, findings)));
  }
  return signUps.flatMap((signUp) => outcome.has(signUp) ? outcome.get(signUp) ?? [] : signUp);
}

/** The words of a name, without case, accents or punctuation. */
export function plainWords(name: string): string[] {
  return withoutAccents(nameKey(name)).replace(/['.]/g, "").split(/[ ,-]+/);
}

function writerOf({ players }: SignUp): Entrant {
  return players[0]!;
}

/** The later answer, with the earlier one in its blanks. */
function replace(earlier: SignUp, later: SignUp, findings: Findings): SignUp {
  const kept = new Set(later.players.map(({ name }) => nameKey(name)));
  const gone = earlier.players.filter(({ name }) => !kept.has(nameKey(name))).map(({ name }) =>
    quote(name)
  );
  findings.warn({
    code: "repeated",
    line: later.line,
    message: `line ${later.line} replaces line ${earlier.line}, which has the same e-mail` +
      (gone.length > 0 ? ` and named ${listed(gone, "and", 5)}` : ""),
  });
  const before = writerOf(earlier);
  const players = later.players.map((player) => ({
    ...player,
    group: player.group ?? before.group,
  }));
  const { name } = kept.has(nameKey(before.name)) ? before : writerOf(later);
  return { ...later, players: players.with(0, { ...before, ...players[0]!, name }) };
}

function warnOfSharing(rows: readonly SignUp[], names: string[], findings: Findings): void {
  const lines = listed([...new Set(rows.map(({ line }) => String(line)))], "and", 5);
  findings.warn({
    code: "repeated",
    line: rows[1]!.line,
    message: `lines ${lines} have the same e-mail; kept ${
      listed(names.slice(0, 6).map(quote), "and", 5)
    } as different people`,
  });
}

/** Accents, word order, an added name or a slip in the surname. Another first name is a sibling. */
function isRespelling(a: string, b: string): boolean {
  const [short, long] = [plainWords(a), plainWords(b)].sort((x, y) => x.length - y.length) as [
    string[],
    string[],
  ];
  const added = long.filter((word) => !short.includes(word));
  const dropped = short.filter((word) => !long.includes(word));
  if ([...added, ...dropped].some((word) => /\d|^(?:jr|sr|junior|senior|i+)$/.test(word))) {
    return false;
  }
  if (dropped.length === 0) return added.length === 0 || short[0] === long[0];
  const isSurnameSlip = !(a + b).includes(",") && short[0] === long[0] &&
    dropped[0] === short.at(-1);
  if (!isSurnameSlip || dropped.length > 1) return false;
  const surname = dropped[0]!;
  // One other letter makes another short surname, but two swapped letters seldom do.
  if (surname.length <= 3) return added.some((word) => lettersOf(word) === lettersOf(surname));
  return nearest(surname, added).length > 0;
}

function lettersOf(word: string): string {
  return [...word].sort().join("");
}

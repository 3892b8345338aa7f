import { groupBy } from "../../core/group_by.ts";
import { nameKey } from "../../core/name.ts";
import type { Findings } from "../../core/problem.ts";
import { listed, quote } from "../../core/text.ts";
import type { Entrant } from "../game/state/entrant.ts";
import { isRespelling } from "../game/state/respelling.ts";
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

/** What a list of people means for a lobby that may have some of them already. */
import { groupBy } from "../../../core/group_by.ts";
import { nameKey } from "../../../core/name.ts";
import { nearest } from "../../../core/nearest.ts";
import { listed } from "../../../core/text.ts";
import { checkEntrant, type Entrant } from "./entrant.ts";
import { findMember, type Game, type Member } from "./game.ts";
import { enrolled } from "./members.ts";
import { sortedNames } from "./roll.ts";

export interface Intake {
  added: Entrant[];
  /** Who they will be, and the row that says so. */
  changed: { member: Member; entrant: Entrant; answered: Entrant }[];
  /** With nothing new; taken off the list before; or a namesake with another e-mail. */
  skipped: { name: string; reason: "known" | "removed" | "namesake" }[];
}

const PARTS = ["name", "email", "group", "dossier"] as const;
/** An address that more people share is an office's, and tells nobody apart. */
const MOST_SHARERS = 8;
const MOST_DOUBTS = 5;

export function planIntake(game: Game, rows: readonly Entrant[], restores: boolean): Intake {
  const intake: Intake = { added: [], changed: [], skipped: [] };
  const entrants = rows.map(checkEntrant);
  const owners = ownersOf(game, entrants);
  const taken = new Set<string>();
  entrants.forEach((row, at) => {
    const owner = owners[at];
    const member = owner?.isGone ? undefined : owner;
    const entrant = member ? withLaterAnswers(member, row) : row;
    const key = nameKey(entrant.name);
    const isFree = [undefined, member].includes(game.byName.get(key)) && !taken.has(key);
    const { name } = member ?? row;
    if (owner?.isGone && !restores) intake.skipped.push({ name, reason: "removed" });
    else if (!isFree) intake.skipped.push({ name: row.name, reason: "namesake" });
    else if (!member) intake.added.push(row);
    else if (PARTS.every((part) => isSame(member[part], entrant[part]))) {
      intake.skipped.push({ name, reason: "known" });
    } else intake.changed.push({ member, entrant, answered: row });
    taken.add(key);
  });
  return intake;
}

/** Addresses that several have given, since they may be one person. */
export function doubtsAbout(game: Game): string[] {
  const withEmail = enrolled(game).filter(({ email }) => email !== null);
  return [...groupBy(withEmail, ({ email }) => nameKey(email!)).values()]
    .filter((sharers) => sharers.length > 1)
    .slice(0, MOST_DOUBTS)
    .map((sharers) =>
      `${
        listed(sortedNames(sharers), "and", 4)
      } gave the same e-mail. Check that nobody is in twice.`
    );
}

/** Whose each row is: by their name, by the name that they first gave, or by a like name's e-mail. */
function ownersOf(game: Game, rows: readonly Entrant[]): (Member | undefined)[] {
  // Whoever is still in comes last, and so wins.
  const everyone = game.members.toSorted((a, b) => Number(b.isGone) - Number(a.isGone));
  const byAnyName = new Map(
    everyone.flatMap((member) =>
      [member.answered, member].map(({ name }) => [nameKey(name), member] as const)
    ),
  );
  const byEmail = groupBy(everyone.toReversed(), ({ email }) => email && nameKey(email));
  const claimed = new Set<Member>();
  const claim = (member: Member | undefined): Member | undefined => {
    if (!member || claimed.has(member)) return undefined;
    claimed.add(member);
    return member;
  };
  const named = rows.map((row) =>
    claim(
      [findMember(game, row.name), byAnyName.get(nameKey(row.name))].find((it) =>
        it && !hasOtherEmail(it, row)
      ),
    )
  );
  return rows.map(({ name, email }, at) => {
    const sharers = named[at] || email === null ? [] : byEmail.get(nameKey(email)) ?? [];
    if (sharers.length > MOST_SHARERS) return undefined;
    return named[at] ?? claim(sharers.find((it) => !claimed.has(it) && isAlike(name, it.name)));
  });
}

function hasOtherEmail(member: Member, { email }: Entrant): boolean {
  const known = [member.email, member.answered.email].filter((it) => it !== null);
  return email !== null && known.length > 0 && known.every((it) => nameKey(it) !== nameKey(email));
}

/** By their first names, since a family shares the last. */
function isAlike(name: string, other: string): boolean {
  const [first, otherFirst] = [name, other].map((it) => nameKey(it).split(" ")[0]!);
  if (name.includes(",") || other.includes(",")) return false;
  return first === otherFirst || (first!.length > 3 && nearest(first!, [otherFirst!]).length > 0);
}

/** A blank changes nothing, and an answer that the umpire has since mended stays mended. */
function withLaterAnswers(member: Member, row: Entrant): Entrant {
  const later = PARTS.map((part) => {
    const isNews = row[part] && !isSame(row[part], member.answered[part]) &&
      !isSame(row[part], member[part]);
    return [part, isNews ? row[part] : member[part]];
  });
  return checkEntrant(Object.fromEntries(later));
}

function isSame(a: Entrant[keyof Entrant], b: Entrant[keyof Entrant]): boolean {
  if (typeof a === "string" && typeof b === "string") return nameKey(a) === nameKey(b);
  return JSON.stringify(a) === JSON.stringify(b);
}

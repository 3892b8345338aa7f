/** Turns the umpire's forms into moves, and moves into what the umpire is told. */
import type { Question } from "../../../../lib/assassin/game/moves/move.ts";
import { type Command, OFFERS } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { mayDo } from "../../../../lib/assassin/game/state/deputies.ts";
import { isNoAnswer } from "../../../../lib/assassin/game/state/entrant.ts";
import { findMember, type Game, phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { type MoveReport, moveReport } from "../../../../lib/assassin/game/views/report.ts";
import { questionFor, teamNames, type Viewer } from "../../../../lib/assassin/game/views/umpire.ts";
import { readWords } from "../../../../lib/assassin/read/roster.ts";
import { nameKey } from "../../../../lib/core/name.ts";
import { didYouMean } from "../../../../lib/core/nearest.ts";
import { describeProblem, fault, type Reading } from "../../../../lib/core/problem.ts";
import { listed, quote, sentence, withStop } from "../../../../lib/core/text.ts";
import { asText } from "../../../common/as_text.ts";
import { readShipped } from "../../../common/input.ts";
import { pageLink, playerLink } from "../../handouts/address.ts";
import type { Secret } from "../../store/looks.ts";
import { withIsoTime } from "../../times/words.ts";
import { type Note, TEAMS_NAMED } from "../pages/fields.ts";
import { winnersLine } from "../pages/layout.ts";
import { type Site, viewerOf } from "../site/site.ts";
import type { Drafts } from "./drafts.ts";
import { digest, type Form } from "./form.ts";
import { type MovePlan, planSignUps } from "./list_form.ts";

/** The lobby's form for a list of names. */
const ADD_LIST = "add";

export function isUmpireForm(type: string): boolean {
  return type === ADD_LIST || OFFERS.has(type);
}

/** The hash of a question's basis, which its form sends back as `seen`. */
export function seenOf(type: string, { basis, quietBasis }: Question): string {
  return digest([type, basis, quietBasis]);
}

/** A program sends a revision as `seen`. It may send none to start, or to remove a sign-up. */
function isCurrentRevision(game: Game, command: Command, seen: string): boolean {
  if (seen === String(game.revision)) return true;
  if (phaseOf(game) !== "lobby" || !/^\d{0,9}$/.test(seen)) return false;
  if (command.type !== "leave") return command.type === "start";
  return seen === "" || findMember(game, command.name)!.standingSince <= Number(seen);
}

/** What the umpire is told of a move, and the secrets that this shows. */
export interface Outcome {
  note: Note;
  shown: Secret[];
}

/** Reads the form's lists now, and gives the move to make once the game's file is free. */
export async function prepareMove(
  site: Site,
  drafts: Drafts,
  { type, token }: { type: string; token: string },
  form: Form,
): Promise<() => Outcome> {
  const plan = type === ADD_LIST ? await planSignUps(drafts, form) : await planOffer(type, form);
  return () => {
    let viewer!: Viewer;
    let planned!: ReturnType<MovePlan>;
    const game = site.store.move((newest) => {
      viewer = viewerOf(site, token, newest);
      planned = plan(viewer);
      return planned.command;
    }, () => viewer.deputy);
    const showsChanges = form.text("show") !== "" && mayDo(viewer.deputy, "ring");
    return outcomeOf(
      moveReport(game, planned.command),
      planned.warnings ?? [],
      showsChanges,
      site.base,
    );
  };
}

function outcomeOf(
  report: MoveReport,
  warnings: string[],
  showsChanges: boolean,
  base: string,
): Outcome {
  const { text, winners, linked, cards, warning, change } = report;
  const [good, shown] = [
    [text],
    linked ? [{ secret: "the link", player: linked.id }] : [] as Secret[],
  ];
  if (winners.length > 0 && !linked) good.push(winnersLine(report));
  if (showsChanges) {
    const names = listed(report.changed);
    good.push(names === "" ? "Nobody has a new target" : `New ${change} for ${names}`);
    shown.push({ secret: "whose target changed" });
  }
  const note = {
    good: good.map(withStop),
    warning: [warnings, warning ?? []].flat().map(sentence).concat(cards ? `${cards}.` : []),
    link: linkToSend(report, base),
  };
  return { note, shown };
}

function linkToSend({ linked, newLink }: MoveReport, base: string): Note["link"] {
  if (linked) {
    const label = `Send ${linked.name} this link, but do not open it`;
    return { label, url: playerLink(base, linked.token) };
  }
  return newLink
    ? { label: newLink.label, url: pageLink(base, newLink.page, newLink.token) }
    : undefined;
}

async function planOffer(type: string, form: Form): Promise<MovePlan> {
  const { command: commandOf, fields = {} } = OFFERS.get(type)!;
  // A browser sends nothing for a box that is not ticked.
  const isSent = (field: string): boolean => field in form.fields || fields[field]?.kind === "tick";
  const asked = commandOf(
    form.text,
    (field) => isSent(field) && form.text(field) !== form.fields[`was-${field}`],
  );
  const words = asked.type === "start" ? await wordsOf(form) : null;
  return (viewer) => {
    const { game, now } = viewer;
    const command = words ? { ...asked, words: words.value } : withIsoTime(asked, game, now);
    const question = questionFor(viewer, command);
    requireKnownTeam(game, form);
    const seen = form.text("seen");
    const isCurrent = !question || seen === seenOf(type, question) ||
      isCurrentRevision(game, command, seen);
    if (isCurrent) return { command, warnings: words?.warnings.map((it) => describeProblem(it)) };
    const { changed = "the game has moved on" } = question;
    throw new Refusal("out-of-date", `nothing was done: since you were asked, ${changed}`);
  };
}

/** A page's form makes a new team only if that is ticked. A program, with no ticket, is not asked. */
function requireKnownTeam(game: Game, { text }: Form): void {
  const [group, teams] = [text("group"), teamNames(game)];
  if (teams.length === 0 || !text("ticket") || text("founds") || isNoAnswer(group)) return;
  if ([text("was-group"), ...teams].some((it) => nameKey(it) === nameKey(group))) return;
  throw new Refusal(
    "bad-value",
    `no team is called ${quote(group)}${didYouMean(group, teams)}\n` +
      `choose ${listed(teams, "or", TEAMS_NAMED)}, or tick "It is a new team"`,
  );
}

async function wordsOf(form: Form): Promise<Reading<string[]> | null> {
  if (form.text("words") !== "") {
    if (!form.file) return { value: readShipped("words.txt", readWords), warnings: [] };
    const text = await asText(form.file);
    const { value, warnings } = readWords(text.value);
    return { value, warnings: [...text.warnings, ...warnings] };
  }
  if (!form.file) return null;
  throw fault("conflict", 'you chose a list of words, but did not tick "Play with words"');
}

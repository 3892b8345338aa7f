/** Turns the umpire's forms into moves, and moves into what the umpire is told. */
import type { Question } from "../../../../lib/assassin/game/moves/move.ts";
import { type Command, OFFERS } from "../../../../lib/assassin/game/moves/play.ts";
import { Refusal } from "../../../../lib/assassin/game/state/checks.ts";
import { areTwoPeople, type Entrant } from "../../../../lib/assassin/game/state/entrant.ts";
import { findMember, type Game, phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { moveReport, questionFor } from "../../../../lib/assassin/game/views/umpire.ts";
import { readRoster, readWords } from "../../../../lib/assassin/read/roster.ts";
import { describeProblem, fault, type Reading } from "../../../../lib/core/problem.ts";
import { listed, sentence } from "../../../../lib/core/text.ts";
import { readShipped } from "../../../common/input.ts";
import { playerLink } from "../../handouts/address.ts";
import { winnersLine } from "../pages/layout.ts";
import type { Note } from "../pages/note.ts";
import type { Site } from "../site/site.ts";
import { digest, type Form } from "./form.ts";

/** The lobby's form for a list of names. */
const ADD_LIST = "add";

/** A command for the newest state, and what to warn of. */
type Plan = (game: Game) => { command: Command; warnings?: string[] };

export function isUmpireForm(type: string): boolean {
  return type === ADD_LIST || OFFERS.has(type);
}

/** What a confirmation carries, as `seen`. */
export function seenOf(type: string, { basis, quietBasis }: Question): string {
  return digest([type, basis, quietBasis]);
}

/** A program gives the revision that it saw. To start, or to remove a sign-up, it need give none. */
function isCurrentRevision(game: Game, command: Command, seen: string): boolean {
  if (seen === String(game.revision)) return true;
  if (phaseOf(game) !== "lobby" || !/^\d{0,9}$/.test(seen)) return false;
  if (command.type !== "leave") return command.type === "start";
  return seen === "" || findMember(game, command.name)!.standingSince <= Number(seen);
}

/** Reads the form's lists now, and gives the move to make once the game's file is free. */
export function prepareMove({ store, base }: Site, type: string, form: Form): () => Note {
  const plan = type === ADD_LIST ? planSignUps(form) : planOffer(type, form);
  return () => {
    let planned!: ReturnType<Plan>;
    const game = store.move((newest) => {
      planned = plan(newest);
      return planned.command;
    });
    const { text, winners, linked, cards, warning, changed } = moveReport(game, planned.command);
    const good = [text];
    if (winners.length > 0 && !linked) good.push(winnersLine(winners));
    if (form.text("show") !== "") good.push(changesLine(type, changed));
    return {
      good: good.map((line) => `${line}.`),
      warning: [...planned.warnings ?? [], warning ?? []].flat().map(sentence)
        .concat(cards ? `${cards}.` : []),
      link: linked ? { name: linked.name, url: playerLink(base, linked.token) } : undefined,
    };
  };
}

function changesLine(type: string, changed: readonly string[]): string {
  if (changed.length === 0) return "Nobody has a new target";
  return `New ${type === "relink" ? "word" : "target"} for ${listed(changed)}`;
}

function planOffer(type: string, form: Form): Plan {
  const asked = OFFERS.get(type)!.command(form.text);
  const words = asked.type === "start" ? wordsOf(form) : null;
  const command = words ? { ...asked, words: words.value } : asked;
  return (game) => {
    const question = questionFor(game, command);
    const seen = form.text("seen");
    const isCurrent = !question || seen === seenOf(type, question) ||
      isCurrentRevision(game, command, seen);
    if (isCurrent) return { command, warnings: words?.warnings.map((it) => describeProblem(it)) };
    throw new Refusal("out-of-date", `nothing was done: since you were asked, ${question.changed}`);
  };
}

function wordsOf(form: Form): Reading<string[]> | null {
  if (form.text("words") !== "") {
    if (form.file) return readWords(form.file);
    return { value: readShipped("words.txt", readWords), warnings: [] };
  }
  if (!form.file) return null;
  throw fault("conflict", 'you chose a list of words, but did not tick "Play with words"');
}

function planSignUps(form: Form): Plan {
  const pasted = form.text("names");
  if ((pasted.trim() === "") === (form.file === null)) {
    throw fault("conflict", "either paste names or choose a file");
  }
  const reading = readRoster(form.file ?? pasted);
  return (game) => {
    const known = reading.value.flatMap((entrant) => knownName(game, entrant) ?? []);
    const entrants = reading.value.filter(({ name }) => !findMember(game, name));
    if (entrants.length === 0) throw new Refusal("name-taken", "they are all on the list already");
    const warnings = reading.warnings.map((warning) => describeProblem(warning));
    if (known.length > 0) {
      warnings.push(`already on the list, so skipped: ${listed(known, "and", 10)}`);
    }
    return { command: { type: "signUp", entrants }, warnings };
  };
}

function knownName(game: Game, entrant: Entrant): string | undefined {
  const namesake = findMember(game, entrant.name);
  if (!namesake || !areTwoPeople(namesake, entrant)) return namesake?.name;
  throw new Refusal(
    "name-taken",
    `another ${namesake.name} is on the list; if they are two people, add an initial`,
  );
}

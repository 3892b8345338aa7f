import { checkText } from "../../../core/name.ts";
import { fault } from "../../../core/problem.ts";
import { figure, listed, quote, tidy } from "../../../core/text.ts";
import { Refusal } from "../state/checks.ts";
import { checkEmail, isNoAnswer } from "../state/entrant.ts";
import { checkCurrency, checkFee } from "../state/fees.ts";
import type { Effect, Game } from "../state/game.ts";
import { checkProse, PROSE_LIMITS } from "../state/prose.ts";
import type { Settings, Setup } from "../state/settings.ts";
import { checkZone } from "../state/time.ts";
import { assign } from "../state/undo_steps.ts";
import type { EventRule, Field, GameMove } from "./move.ts";

type Options = Settings & Setup;

interface Option<Value> extends Field {
  /** What the history calls it. */
  noun: string;
  /** Checks it as typed, or as `textOf` writes it. */
  read(text: string): Value;
  /** What `none` or a blank gives, if not `null`. */
  blank?: Value;
}

const MOST_QUESTIONS = 10;

const OPTIONS: { [Key in keyof Options]: Option<Options[Key]> } = {
  title: {
    noun: "title",
    kind: "text",
    label: "Title",
    help: "the game's name",
    value: "TEXT",
    read: (text) => checkProse(text, "title"),
  },
  rules: {
    noun: "rules",
    kind: "prose",
    label: `Rules, in up to ${figure(PROSE_LIMITS.rules)} characters`,
    help: "a text file with the rules",
    read: (text) => checkProse(text, "rules"),
  },
  contact: {
    noun: "contact",
    kind: "text",
    label: "How to reach you",
    help: "how to reach you",
    value: "TEXT",
    read: (text) => checkProse(text, "contact"),
  },
  timeZone: {
    noun: "time zone",
    kind: "text",
    label: "Time zone, such as Europe/Berlin",
    help: "the zone of deadlines, such as Europe/Berlin",
    flag: "time-zone",
    value: "ZONE",
    read: checkZone,
  },
  approval: {
    noun: "approval of kills",
    kind: "choice",
    label: "Each kill waits for an umpire's approval",
    help: "whether each kill that a player reports waits for an umpire",
    value: "on|off",
    read: readSwitch,
    blank: false,
  },
  fee: {
    noun: "fee",
    kind: "text",
    label: "Entry fee, such as 5",
    help: "what each player pays",
    value: "AMOUNT",
    read: (text) => checkFee(text) || null,
  },
  currency: {
    noun: "currency",
    kind: "text",
    label: "Its currency, such as GBP",
    help: "the fee's currency, such as GBP",
    value: "CODE",
    read: checkCurrency,
  },
  questions: {
    noun: "invite's questions",
    kind: "text",
    label: "What the invite asks for a player's assassin, such as Year, Dorm",
    help: "what the invite asks for the dossier, as in Year,Dorm",
    value: "LABELS",
    read: readQuestions,
    blank: [],
  },
  umpireEmail: {
    noun: "umpire's address",
    kind: "email",
    label: "Your e-mail, for when a claim or a round needs you",
    help: "where you are mailed when a claim or a round needs you",
    flag: "umpire-email",
    read(text) {
      checkEmail(tidy(text));
      return checkText(text);
    },
  },
};
const KEYS = Object.keys(OPTIONS) as (keyof Options)[];

/** Changes the settings and the set-up. What is left out stays, and `null` clears. */
export const set: GameMove<
  { type: "set"; changes: { [Key in keyof Options]?: Options[Key] | string | null } },
  { changes: Partial<Settings> }
> = {
  check(game, { changes }) {
    if (Object.keys(differences(game, changes)).length > 0) return;
    throw new Refusal(
      "missing-value",
      "nothing would change; give a title, rules or another setting",
    );
  },
  decide(game, command) {
    const changes = differences(game, command.changes);
    return {
      type: Object.keys(changes).some((key) => key in game.setup) ? "configure" : "set",
      changes,
    };
  },
  event: { format: 2, apply: change },
  offer: {
    about: 'say more of the game, and choose how it is run; "none" clears',
    place: "more",
    fields: OPTIONS,
    command: (answer, isGiven) => ({
      type: "set",
      changes: Object.fromEntries(KEYS.filter(isGiven).map((key) => [key, answer(key)])),
    }),
    label: () => "Title, rules and settings",
    ask: (game) => ({
      question: "About this game",
      effects: [
        "The invite, the players' pages and the cards show the title, the rules and how to reach you.",
      ],
      values: Object.fromEntries(KEYS.map((key) => [key, textOf(optionsOf(game)[key])])),
      options: { approval: ["on"] },
      blanks: { approval: "off" },
      button: "Save",
      omits: ["show"],
      basis: [],
    }),
  },
};

/** A `set` that has a part of the set-up. */
export const configure: EventRule<{ changes: Partial<Options> }> = { format: 3, apply: change };

function change(game: Game, { changes }: { changes: Partial<Options> }): Effect {
  for (const part of ["settings", "setup"] as const) {
    const own = Object.entries(changes).filter(([key]) => key in game[part]);
    assign(game, game, part, { ...game[part], ...Object.fromEntries(own) });
  }
  const changed = listed(KEYS.filter((key) => key in changes).map((key) => OPTIONS[key].noun));
  return { move: "set", text: () => `The umpire changed the ${changed}`, undoneBy: "retract" };
}

function optionsOf({ settings, setup }: Game): Options {
  return { ...settings, ...setup };
}

function textOf(value: Options[keyof Options]): string {
  if (typeof value === "boolean") return value ? "on" : "";
  return Array.isArray(value) ? value.join(", ") : String(value ?? "");
}

function differences(
  game: Game,
  changes: Partial<Record<keyof Options, Options[keyof Options]>>,
): Partial<Options> {
  return Object.fromEntries(KEYS.flatMap((key) => {
    if (changes[key] === undefined) return [];
    const [text, { read, blank = null }] = [textOf(changes[key]), OPTIONS[key]];
    const value = isNoAnswer(text.slice(0, 100)) ? blank : read(text);
    return textOf(value) === textOf(optionsOf(game)[key]) ? [] : [[key, value]];
  }));
}

function readSwitch(text: string): boolean {
  const word = tidy(text).toLowerCase();
  if (word === "on" || word === "off") return word === "on";
  throw fault("bad-value", `${quote(text)} is not on or off`);
}

function readQuestions(text: string): string[] {
  const questions = new Set(text.split(",").map(tidy).filter(Boolean).map(checkText));
  if (questions.size <= MOST_QUESTIONS) return [...questions];
  throw fault("over-limit", `the invite can ask ${MOST_QUESTIONS} questions at most`);
}

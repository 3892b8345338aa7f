/** Turns the umpire's forms into moves. */
import type { Command } from "../../lib/assassin/decide.ts";
import { findMember, type Game, phaseOf } from "../../lib/assassin/game.ts";
import { describeProblem, InputError, type Reading } from "../../lib/read/problem.ts";
import { areTwoPeople, readRoster, readWords } from "../../lib/read/roster.ts";
import { listed } from "../../lib/read/text.ts";
import { readShipped } from "../cli/input.ts";
import { makeMove } from "../store/make_move.ts";
import type { GameStore } from "../store/store.ts";
import { isConfirmable } from "./pages/confirm.ts";
import { type Form, Rejection, sentence } from "./site.ts";

export interface Outcome {
  news: string[];
  warnings: string[];
}

/** The move that a form asks for, ready to be made; `null` if there is no such move. */
export async function prepareMove(
  type: string,
  form: Form,
): Promise<((store: GameStore) => Outcome) | null> {
  const upload = await form.file("file");
  const warnings: string[] = [];
  const accept = <T>(reading: Reading<T>): T => {
    warnings.push(...reading.warnings.map((warning) => describeProblem(warning)));
    return reading.value;
  };

  function signUp(game: Game): Command {
    const sources = [upload, form.text("names").trim() && form.text("names")].filter(Boolean);
    if (sources.length !== 1) throw new InputError("either paste names or choose a file");
    const everyone = accept(readRoster(sources[0]!));
    const known = everyone.flatMap((entrant) => {
      const namesake = findMember(game, entrant.name);
      if (!namesake || !areTwoPeople(namesake, entrant)) return namesake?.name ?? [];
      throw new Rejection(
        409,
        `another ${namesake.name} is on the list; if they are two people, add an initial`,
      );
    });
    if (known.length === everyone.length) {
      throw new Rejection(409, "they are all on the list already");
    }
    if (known.length > 0) {
      warnings.push(`already on the list, so skipped: ${listed(known, "and", 10)}`);
    }
    return { type: "signUp", entrants: everyone.filter(({ name }) => !findMember(game, name)) };
  }

  function start(): Command {
    const usual = form.text("words") ? readShipped("words.txt", readWords) : null;
    const words = upload ? accept(readWords(upload)) : usual;
    return { type: "start", shuffles: form.text("shuffle") !== "", words };
  }

  function join(): Command {
    const entrant = {
      name: form.text("name"),
      email: form.text("email"),
      group: form.text("group"),
    };
    return { type: "join", entrant };
  }

  /** The others fail by themselves when repeated. These must be of the game that the umpire saw. */
  function confirmed(game: Game): Command {
    const name = form.text("name");
    // Sign-ups pour in while the umpire tidies the lobby, and cannot make a removal wrong.
    const isRemoval = type === "leave" && phaseOf(game) === "lobby";
    if (!isRemoval && form.text("seen") !== String(game.revision)) {
      throw new Rejection(
        409,
        "the game has moved on since that page; nothing more was done, so check it first",
      );
    }
    return { type, name, isVoid: form.text("void") !== "" } as Command;
  }

  const commandFor = isConfirmable(type)
    ? confirmed
    : new Map([["add", signUp], ["start", start], ["join", join]]).get(type);
  if (!commandFor) return null;
  return (store) => {
    const { text, changed, warning } = makeMove(store, commandFor, form.text("show") !== "");
    const news = [text];
    if (changed) {
      news.push(
        changed.length > 0
          ? `New ${type === "relink" ? "word" : "target"} for ${listed(changed)}`
          : "Nobody has a new target",
      );
    }
    return {
      news: news.map((line) => `${line}.`),
      warnings: warnings.concat(warning ?? []).map(sentence),
    };
  };
}

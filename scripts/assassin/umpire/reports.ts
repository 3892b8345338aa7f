/** The umpire's commands that only look at the game. */
import { describeWin, graveLine, stalkingLine } from "../../../lib/assassin/classic/log_lines.ts";
import {
  requireAlive,
  requireMember,
  requireStarted,
} from "../../../lib/assassin/game/state/checks.ts";
import { type Game, phaseOf } from "../../../lib/assassin/game/state/game.ts";
import { playerView } from "../../../lib/assassin/game/views/player.ts";
import { graveyard, historyView, statusView } from "../../../lib/assassin/game/views/public.ts";
import { cardsView, linksView, ringView } from "../../../lib/assassin/game/views/umpire.ts";
import { counted, printable } from "../../../lib/core/text.ts";
import { UsageError } from "../../common/flags.ts";
import { writeOutput } from "../../common/output.ts";
import { warn } from "../../common/terminal.ts";
import { DEFAULT_HOST, DEFAULT_PORT, localOnlyWarning } from "../handouts/address.ts";
import { linksCsv, linksOf } from "../handouts/links.ts";
import { backUpGame } from "../store/files.ts";
import type { Answer, Request, Subcommand } from "./subcommand.ts";

export const REPORTS: Record<string, Subcommand> = {
  status: {
    about: "who is alive, the graveyard, the kills and the winner",
    run(store): Answer {
      const game = store.read();
      const status = statusView(game);
      const scorers = Object.entries(status.kills).filter(([, kills]) => kills > 0)
        .sort(([, a], [, b]) => b - a);
      const lines = [
        `${phaseOf(game) === "lobby" ? "Signed up" : "Alive"} (${status.alive.length}):`,
        ...status.alive.map((name) => `    ${name}`),
        `Graveyard (${status.graveyard.length}):`,
        ...status.graveyard.map(({ name, killer }) => graveLine(name, killer)),
        "Kills:",
        ...scorers.map(([name, kills]) => `    ${name}: ${kills}`),
      ];
      if (status.winners.length > 0) lines.push(describeWin(status.winners));
      return { lines, json: status };
    },
  },
  history: {
    about: "every move, with its time",
    run(store): Answer {
      const history = historyView(store.read());
      const lines = history.map(({ at, text, undone, struck }) =>
        `${localTime(at)}  ${text}${undone ? " (undone)" : struck ? " (struck)" : ""}`
      );
      return { lines, json: history };
    },
  },
  backup: {
    operand: "FILE",
    about: "write a consistent copy, even while the server runs",
    async run(store, { operand: file }): Promise<Answer> {
      await backUpGame(store, file);
      return { lines: [`Backed up to ${printable(file)}.`], json: { file } };
    },
  },
  ring: {
    about: "gives secrets away: who stalks whom, and the graveyard",
    run(store): Answer {
      const game = store.read();
      requireStarted(game);
      const ring = ringView(game);
      const lines = [
        "Current kill ring:",
        ...ring.map(({ name, target }) => stalkingLine(name, target)),
        "Current graveyard:",
        ...graveyard(game).map(({ name, killer }) => graveLine(name, killer)),
      ];
      return { lines, json: { ring } };
    },
  },
  target: {
    operand: "NAME",
    about: "gives secrets away: one player's target and word",
    run(store, { operand }): Answer {
      const game = store.read();
      const member = requireMember(game, operand);
      requireAlive(game, member);
      const { name, target, word, dossier } = playerView(game, member);
      const lines = [stalkingLine(name, target!).trimStart()];
      if (word !== null) lines.push(`The word to get ${target} to say: ${word}`);
      for (const { label, value } of dossier ?? []) lines.push(`${label}: ${value}`);
      return { lines, json: { name, target, word, dossier } };
    },
  },
  links: {
    about: "gives secrets away: CSV of each player's private link",
    flags: ["url"],
    run(store, request): Answer {
      const game = store.read();
      const links = linksOf(linksView(game), baseFor(game, request));
      return { lines: [linksCsv(links).trimEnd()], json: links };
    },
  },
  cards: {
    operand: "[NAME]",
    about: "gives secrets away: a printable card for each living player, or for one",
    flags: ["url", "out"],
    async run(store, request): Promise<Answer> {
      const file = request.flags.out;
      if (file === undefined) throw new UsageError("cards needs a file, as in --out cards.html");
      // Loaded only here, to keep its packages out of every move's start-up.
      const { cardsPage } = await import("../handouts/cards.ts");
      const game = store.read();
      const views = cardsView(game, request.operand || undefined);
      const page = await Array.fromAsync(cardsPage(views, baseFor(game, request)));
      writeOutput(file, page.join(""), { isPage: true, isPrivate: true });
      const cards = views.length;
      const line = `Wrote ${counted(cards, "card")} to ${
        printable(file)
      }; print it from a browser.`;
      return { lines: [line], json: { file, cards } };
    },
  },
};

export function baseFor(game: Game, { flags, terminal }: Request): string {
  const base = flags.url ?? game.url ?? game.servedAt ?? `http://${DEFAULT_HOST}:${DEFAULT_PORT}`;
  const warning = localOnlyWarning(base);
  if (warning) warn(terminal, warning);
  return base;
}

function localTime(iso: string): string {
  const time = new Date(iso);
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * 60_000);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

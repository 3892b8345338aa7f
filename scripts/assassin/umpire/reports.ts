/** The umpire's commands that only look at the game. */
import { describeWin, stalkingLine } from "../../../lib/assassin/classic/log_lines.ts";
import {
  requireAlive,
  requireMember,
  requireStarted,
} from "../../../lib/assassin/game/state/checks.ts";
import { describeExit } from "../../../lib/assassin/game/state/deaths.ts";
import { dossierLines } from "../../../lib/assassin/game/state/entrant.ts";
import { moneyIn } from "../../../lib/assassin/game/state/fees.ts";
import { type Game, phaseOf } from "../../../lib/assassin/game/state/game.ts";
import { sortedMembers } from "../../../lib/assassin/game/state/sorting.ts";
import { type Bulletin, bulletinOf } from "../../../lib/assassin/game/views/bulletin.ts";
import { unculledLine } from "../../../lib/assassin/game/views/notices.ts";
import { playerView } from "../../../lib/assassin/game/views/player.ts";
import {
  graveyard,
  historyView,
  statusView,
  type TeamScore,
} from "../../../lib/assassin/game/views/public.ts";
import { resultsView } from "../../../lib/assassin/game/views/results.ts";
import { cardsView, claimsView, ringView } from "../../../lib/assassin/game/views/secrets.ts";
import { counted, listed, printable } from "../../../lib/core/text.ts";
import { UsageError } from "../../common/flags.ts";
import { writeOutput } from "../../common/output.ts";
import { warn } from "../../common/terminal.ts";
import { DEFAULT_HOST, DEFAULT_PORT, localOnlyWarning, pageLink } from "../handouts/address.ts";
import { linksCsv, linksOf } from "../handouts/links.ts";
import { resultsCsv } from "../handouts/results.ts";
import { backUpGame } from "../store/files.ts";
import { OPENED } from "../store/ledger.ts";
import { auditOf, type Look, LOOKS } from "../store/looks.ts";
import type { Answer, Invocation, Subcommand } from "./subcommand.ts";

export const REPORTS: Record<string, Subcommand> = {
  status: {
    about: "who is alive, the graveyard, the kills and the winner",
    run(store): Answer {
      const game = store.read();
      const status = statusView(game, store.now());
      const scorers = Object.entries(status.kills).filter(([, kills]) => kills > 0)
        .sort(([, a], [, b]) => b - a);
      const lines = [
        ...bulletinLines(bulletinOf(game, store.now())),
        `${phaseOf(game) === "lobby" ? "Signed up" : "Alive"} (${status.alive.length}):`,
        ...status.alive.map((name) => `    ${name}`),
        `Graveyard (${status.graveyard.length}):`,
        ...graveLines(game),
        "Kills:",
        ...scorers.map(([name, kills]) => `    ${name}: ${kills}`),
        ...status.teams ? ["Teams:", ...status.teams.map(teamLine)] : [],
      ];
      if (game.setup.fee) {
        lines.push(
          `Paid (${status.paid.length}), for a pot of ${moneyIn(game, status.pot)}:`,
          ...status.paid.map((name) => `    ${name}`),
        );
      }
      if (game.rulings.unculled) lines.push(unculledLine(game.rulings.unculled));
      if (status.winners.length > 0) lines.push(describeWin(status.winners));
      return { lines, json: status };
    },
  },
  history: {
    about: "every move, with its time",
    run(store): Answer {
      const game = store.read();
      const history = historyView(game);
      const lines = history.map(({ at, text, undone, struck, by = "umpire", note, reason }) =>
        [
          `${localTime(at, game)}  ${text}${undone ? " (undone)" : struck ? " (struck)" : ""}`,
          by !== "umpire" && `by ${by}`,
          note && `note: ${note}`,
          reason && `reason: ${reason}`,
        ].filter(Boolean).join("  ·  ")
      );
      return { lines, json: history };
    },
  },
  results: {
    about: "CSV of every player's place",
    run(store): Answer {
      const results = resultsView(store.read());
      return { lines: [resultsCsv(results).trimEnd()], json: results };
    },
  },
  audit: {
    about: "who has looked at which secret on a page",
    run(store): Answer {
      const looks = store.readTopic<Look>(LOOKS);
      const game = store.read();
      const audit = auditOf(game, looks.values());
      const lines = audit.map(({ at, by, saw }) => `${localTime(at, game)}  ${by} saw ${saw}`);
      return { lines: lines.length > 0 ? lines : ["Nobody has looked at a secret."], json: audit };
    },
  },
  opened: {
    about: "who has not opened their link yet",
    run(store): Answer {
      const [everyone, tokens] = [sortedMembers(store.read()), store.readTopic(OPENED)];
      const [opened, unopened] = [true, false].map((wanted) =>
        everyone.filter(({ token }) => tokens.has(token) === wanted).map(({ name }) => name)
      ) as [string[], string[]];
      const heading = `${opened.length} of ${counted(everyone.length, "link")} opened.`;
      return {
        lines: [heading, ...unopened.map((name) => `    Not yet: ${name}`)],
        json: { opened, unopened },
      };
    },
  },
  backup: {
    operand: "FILE",
    about: "write a consistent copy, even while the server runs",
    closesNothing: true,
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
        ...ring.map(({ name, target, members }) =>
          stalkingLine(members ? `${name} (${members.join(", ")})` : name, target)
        ),
        "Current graveyard:",
        ...graveLines(game),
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
      const { name, target, word, dossier, team, targets } = playerView(game, member);
      const lines = [stalkingLine(name, target!).trimStart()];
      for (const mark of targets ?? [{ name: target, word, dossier }]) {
        if (mark.word !== null) lines.push(`The word to get ${mark.name} to say: ${mark.word}`);
        else if (mark.name !== target) lines.push(`    ${mark.name}`);
        lines.push(...dossierLines(mark.dossier));
      }
      return { lines, json: { name, target, word, dossier, team, targets } };
    },
  },
  claims: {
    about: "gives secrets away: the claims that wait for an answer or a ruling",
    run(store): Answer {
      const claims = claimsView(store.read());
      const lines = claims.map(({ killer, victim, note, state, word }) =>
        `${killer} claims ${victim} (${state}${word ? `; the word is "${word}"` : ""})${
          note && `: ${note}`
        }`
      );
      return { lines: lines.length > 0 ? lines : ["No claim is open."], json: claims };
    },
  },
  link: {
    about: "gives secrets away: the link to the umpire's page",
    flags: ["url"],
    run(store, request): Answer {
      const game = store.read();
      const link = pageLink(baseFor(game, request), "umpire", game.access.umpire);
      return { lines: [link], json: { link } };
    },
  },
  links: {
    about: "gives secrets away: CSV of each player's private link",
    flags: ["url"],
    run(store, request): Answer {
      const game = store.read();
      const links = linksOf(game, baseFor(game, request));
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
      const page = await Array.fromAsync(cardsPage(views, baseFor(game, request), game.settings));
      writeOutput(file, page.join(""), { isPage: true, isPrivate: true });
      const cards = views.length;
      const line = `Wrote ${counted(cards, "card")} to ${
        printable(file)
      }; print it from a browser.`;
      return { lines: [line], json: { file, cards } };
    },
  },
};

function bulletinLines({ title, round, pause, purge, safe, bounties, notice }: Bulletin): string[] {
  return [
    title,
    round &&
    `Round ${round.number} ${
      round.isOverdue ? "is due to be closed; it ended" : "ends"
    } ${round.ends}${round.closing === null ? "" : `, and closes itself${round.closing}`}.`,
    pause && `The game is paused${pause.until}.`,
    purge && `A purge is on${purge.until}.`,
    safe.length > 0 && `Safe: ${listed(safe)}.`,
    bounties.length > 0 && `Bounties: ${listed(bounties)}.`,
    notice && `Announcement: ${notice.text}`,
  ].flatMap((line) => line || []);
}

function graveLines(game: Game): string[] {
  return graveyard(game).map((death) => `    ${describeExit(death)}`);
}

function teamLine({ name, members, alive, kills }: TeamScore): string {
  return `    ${name}: ${alive} of ${members.length} in, ${counted(kills, "kill")}`;
}

export function baseFor(game: Game, { flags, terminal }: Invocation): string {
  const base = flags.url ?? game.url ?? game.servedAt ?? `http://${DEFAULT_HOST}:${DEFAULT_PORT}`;
  const warning = localOnlyWarning(base);
  if (warning) warn(terminal, warning);
  return base;
}

function localTime(iso: string, { settings }: Game): string {
  const zone = settings.timeZone ?? Temporal.Now.timeZoneId();
  return Temporal.Instant.from(iso).toZonedDateTimeISO(zone).toString().slice(0, 19).replace(
    "T",
    " ",
  );
}

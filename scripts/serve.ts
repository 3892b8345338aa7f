/** Serves a saved game of Assassin, or a folder of them, to the players' phones. */
import { printable } from "../lib/core/text.ts";
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  localOnlyWarning,
  parseBaseUrl,
} from "./assassin/handouts/address.ts";
import { prepareBackupFolder } from "./assassin/hosting/backups.ts";
import { printService, printsToJournal } from "./assassin/hosting/service.ts";
import { PostOffice } from "./assassin/post/post.ts";
import { postSettings } from "./assassin/post/settings.ts";
import type { Handler } from "./assassin/server/dispatch.ts";
import { MOST_GAMES } from "./assassin/server/games.ts";
import { type Setting, startGame, startHost } from "./assassin/server/start.ts";
import { DEFAULT_GAME } from "./assassin/store/files.ts";
import { defineCommand, type Main, runScript } from "./common/command.ts";
import { option, text, toggle, UsageError, whole } from "./common/flags.ts";
import { onInterrupt } from "./common/interrupt.ts";
import { addressesOf, listen } from "./common/listen.ts";
import { printLines, reportError, warn } from "./common/terminal.ts";

const MAILS_A_DAY = 1000;
const LIMIT_FLAGS = ["max-games", "max-mails"] as const;

export const main: Main = defineCommand({
  name: "serve",
  about:
    "Serves a game of Assassin: a private page for each player, a board and an umpire page.\n" +
    "With no saved game, it makes one and opens a lobby. With --games, it hosts for others.",
  flags: {
    game: text("FILE", `the saved game (${DEFAULT_GAME})`),
    games: text("FOLDER", "serve every game in it, and let organisers make more in a browser"),
    "max-games": whole(`with --games: the most games that it holds (${MOST_GAMES})`, [1, 100_000]),
    "max-mails": whole(`with --games: the most mails a day for each game (${MAILS_A_DAY})`, [
      1,
      1_000_000,
    ]),
    host: text("ADDRESS", `where to listen (${DEFAULT_HOST}); 0.0.0.0 lets your network in`),
    port: whole(`the port (${DEFAULT_PORT}); 0 picks a free one`, [0, 65_535]),
    url: option(
      "BASE",
      'the address that players use, which is remembered; "none" forgets it',
      (given) => given.toLowerCase() === "none" ? null : parseBaseUrl(given),
    ),
    backups: text("FOLDER", "keep checked copies of the game there: one now, then hourly"),
    "no-link": toggle('do not print the umpire\'s link, as for a log; "umpire link" shows it'),
    "print-service": toggle("only print a systemd unit that serves the game with these flags"),
  },
  examples: [
    "",
    "--host 0.0.0.0",
    "--game office.db --url https://game.example.org",
    "--games games --url https://game.example.org",
    "--url https://game.example.org --backups backups --print-service",
  ],
  async run(flags, _operands, terminal): Promise<void> {
    const { games, game: file = DEFAULT_GAME, host = DEFAULT_HOST, port = DEFAULT_PORT, url } =
      flags;
    const limits = LIMIT_FLAGS.filter((flag) => flags[flag]).flatMap((
      flag,
    ) => [`--${flag}`, String(flags[flag])]);
    if (games && flags.game) throw new UsageError("give --game or --games, but not both");
    if (!games && limits.length > 0) throw new UsageError(`${limits[0]} needs --games`);
    if (flags["print-service"]) {
      const flag = games ? "--games" : "--game";
      return printService(terminal, {
        flag,
        file: games ?? file,
        limits,
        host,
        port,
        url,
        backups: flags.backups,
      });
    }
    const { mail, chat } = postSettings();
    using stop = onInterrupt();
    // The port comes first, so that a busy one leaves no new game behind.
    const ready = Promise.withResolvers<Handler>();
    const server = listen(
      host,
      port,
      async (request) => (await ready.promise)(request),
      stop.signal,
    );

    using office = new PostOffice(mail, games ? flags["max-mails"] ?? MAILS_A_DAY : Infinity);
    await using running = new AsyncDisposableStack();
    const { local, shared } = addressesOf(server.addr);
    const backups = flags.backups && prepareBackupFolder(flags.backups);
    const setting: Setting = {
      ...{ url, local, shared, backups, office, chat, running },
      mostGames: flags["max-games"],
      log: (message) => reportError(terminal, new Error(message)),
      warn: (message) => warn(terminal, message),
    };
    const { handler, base, heading, links, withoutLinks } = games
      ? startHost(games, setting)
      : await startGame(file, setting);
    ready.resolve(handler);

    const warning = localOnlyWarning(base);
    if (warning) warn(terminal, warning);
    printLines(terminal, [
      heading,
      `Players' address: ${base}`,
      ...(shared !== local && shared !== base ? [`On your network: ${shared}`] : []),
      ...(backups ? [`Backups: ${printable(backups)}`] : []),
      ...(mail ? [`Mail: from ${printable(mail.from.address)}`] : []),
      ...(chat ? [`Chat: by a ${chat.service} webhook`] : []),
      ...(flags["no-link"] || printsToJournal() ? [`${withoutLinks}; every move is saved.`] : [
        ...links,
        "Keep that link to yourself, and this computer awake. Ctrl-C stops; every move is saved.",
      ]),
    ]);
    await server.finished;
    office.hurry();
  },
});

if (import.meta.main) await runScript(main);

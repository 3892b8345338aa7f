/** The two ways to run the server: on one game's file, or on a folder of games. */
import { existsSync } from "@std/fs";
import { join, parse } from "node:path";
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";
import { userPath } from "../../common/paths.ts";
import { pageLink } from "../handouts/address.ts";
import { Register } from "../hosting/register.ts";
import type { PostOffice } from "../post/post.ts";
import type { ChatSettings } from "../post/settings.ts";
import { createGame, openGame } from "../store/files.ts";
import { dispatch, type Handler } from "./dispatch.ts";
import { Games } from "./games.ts";
import { createHostSite } from "./host_site.ts";
import { ServedGame } from "./served_game.ts";

export interface Setting {
  /** The address that was given: `null` forgets the last, and `undefined` keeps it. */
  url: string | null | undefined;
  /** The server's own address on this computer, and the best one for other devices. */
  local: string;
  shared: string;
  backups: string | undefined;
  office: PostOffice;
  chat: ChatSettings | null;
  mostGames: number | undefined;
  /** What is started goes here, to be stopped with the server. */
  running: AsyncDisposableStack;
  log(message: string): void;
  warn(message: string): void;
}

export interface Started {
  handler: Handler;
  base: string;
  /** What is served. */
  heading: string;
  /** The lines with the secret links, and what to say in their place. */
  links: string[];
  withoutLinks: string;
}

export async function startGame(file: string, setting: Setting): Promise<Started> {
  const { local, shared, backups, office, chat, mostGames, running, log, warn } = setting;
  const isNew = !existsSync(userPath(file));
  if (isNew) await createGame(file, () => {});
  const store = running.use(openGame(file, { blocks: false }));
  const game = store.read();
  const { url = game.url } = setting;
  if (url !== game.url) await store.whenFree(() => store.move({ type: "address", url }));
  // So that the umpire command's links and cards point here.
  if (game.url === null && game.servedAt !== shared) {
    if (game.servedAt !== null && game.byName.size > 0) {
      const advice = "give the same --host and --port again, or send everyone a new link";
      warn(`the players' links point to ${printable(game.servedAt)}; ${advice}`);
    }
    await store.whenFree(() => store.move({ type: "served", url: shared }));
  }
  const [base, path] = [game.url ?? shared, Deno.realPathSync(userPath(file))];

  // Rematches that are made on the page are served as a host's games are, from a folder of their own.
  const folder = join(parse(path).dir, `${parse(path).name}-rematches`);
  let rematches: Games | undefined;
  const openRematches = (): Games => {
    rematches ??= running.use(
      new Games({
        folder,
        backups,
        register: running.use(Register.create(folder)),
        base,
        office,
        chat,
        mostGames,
        log,
      }),
    );
    return rematches;
  };
  if (existsSync(folder)) openRematches();

  const served = running.use(
    await ServedGame.start(store, {
      ...{ file, base, office, chat, log },
      hosting: { addGame: async (...order) => (await openRematches().add(...order)).way },
      backups: backups ? { folder: backups } : undefined,
    }),
  );
  return {
    handler: dispatch(() => rematches, (request) => served.fetch(request)),
    base,
    heading: `Game: ${printable(path)} (${isNew ? "new" : "saved earlier"})` +
      (rematches ? `, and its rematches in ${printable(folder)}` : ""),
    links: [
      `Umpire page: ${pageLink(local, "umpire", game.access.umpire)}`,
      ...game.url ? [`From elsewhere: ${pageLink(base, "umpire", game.access.umpire)}`] : [],
    ],
    withoutLinks: 'The command "umpire link" shows the link to your page',
  };
}

export function startHost(given: string, setting: Setting): Started {
  const { local, shared, backups, office, chat, mostGames, running, log, warn } = setting;
  if (chat) {
    throw fault(
      "conflict",
      "LAST_STANDING_WEBHOOK would post every game to one channel; unset it, and let each organiser paste their own",
    );
  }
  const register = running.use(Register.create(given));
  const folder = Deno.realPathSync(userPath(given));
  const { url = register.address("url") } = setting;
  const [base, earlier] = [url ?? shared, register.address("base")];
  if (earlier !== undefined && earlier !== base && setting.url === undefined) {
    warn(`the games' links point to ${printable(earlier)}; give the same --host and --port again`);
  }
  register.setAddress("url", url ?? undefined);
  register.setAddress("base", base);
  const games = running.use(new Games({ folder, backups, register, base, office, mostGames, log }));
  return {
    handler: dispatch(() => games, createHostSite(games).fetch),
    base,
    heading: `Games: ${printable(folder)}`,
    links: [
      `Host's page: ${register.links(local).host}`,
      ...url ? [`From elsewhere: ${register.links().host}`] : [],
    ],
    withoutLinks: 'The command "umpire host FOLDER" shows the link to your page',
  };
}

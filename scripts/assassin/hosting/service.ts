/** Works out how systemd is to serve a game, or a folder of them, on this computer. It changes nothing. */
import { existsSync } from "@std/fs";
import { fstatSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { fault } from "../../../lib/core/problem.ts";
import { printable } from "../../../lib/core/text.ts";
import { fileError, inputFileError, readStart, userPath } from "../../common/paths.ts";
import { denoFlagsOf } from "../../common/task_flags.ts";
import { type Terminal, warn } from "../../common/terminal.ts";
import { checkHeader, HEADER_BYTES } from "../store/format.ts";
import { unitText } from "./unit.ts";

export interface ServeSettings {
  /** The flag that names what is served, and its file or folder. */
  flag: "--game" | "--games";
  file: string;
  /** Any further flags, with their values. */
  limits: string[];
  host: string;
  port: number;
  /** `null` has the game forget its address. */
  url: string | null | undefined;
  backups: string | undefined;
}

export function printService(terminal: Terminal, settings: ServeSettings): void {
  if (Deno.build.os !== "linux") {
    throw fault("unsupported", "systemd is part of Linux; run this on the server itself");
  }
  const { flag, file, limits, host, port, url, backups } = settings;
  const game = fullPath(file);
  const owner = ownerOf(game, file, flag === "--game");
  const inProject = (path: string): string =>
    fileURLToPath(new URL(`../../../${path}`, import.meta.url));
  terminal.out(unitText({
    program: Deno.execPath(),
    args: [
      ...["run", "--config", inProject("deno.json"), ...denoFlagsOf("serve")],
      ...[inProject("scripts/serve.ts"), flag, game, "--host", host, "--port", String(port)],
      ...(url === undefined ? [] : ["--url", url ?? "none"]),
      ...(backups === undefined ? [] : ["--backups", fullPath(backups)]),
      ...limits,
      "--no-link",
    ],
    user: userName(owner),
    environmentFile: `${game}.env`,
  }));
  if (owner === 0) {
    warn(terminal, "root owns the game or its folder, so the service will run as root");
  }
  if (port === 0) warn(terminal, "with --port 0, every restart changes the port; choose one");
}

/**
 * Whether the output goes to systemd's journal, which gives a service one socket for both output
 * and errors. The task has no permission to read `JOURNAL_STREAM`.
 */
export function printsToJournal(): boolean {
  if (Deno.build.os !== "linux") return false;
  const [output, errors] = [fstatSync(1), fstatSync(2)];
  return output.isSocket() && output.ino === errors.ino;
}

/** The end of the path need not exist yet. */
function fullPath(file: string): string {
  const follow = (path: string): string =>
    existsSync(path) || dirname(path) === path
      ? Deno.realPathSync(path)
      : join(follow(dirname(path)), basename(path));
  try {
    return follow(userPath(file));
  } catch (error) {
    throw fileError(error, "find", file);
  }
}

/** The service must run as the owner of the game's file, or of its folder for a new game. */
function ownerOf(game: string, file: string, isGame: boolean): number {
  try {
    if (existsSync(game)) {
      if (isGame) checkHeader(readStart(game, HEADER_BYTES));
      return Deno.statSync(game).uid!;
    }
  } catch (error) {
    throw inputFileError(error, "open", file);
  }
  const folder = existsSync(dirname(game)) ? Deno.statSync(dirname(game)) : null;
  if (folder?.isDirectory) return folder.uid!;
  throw fault("unavailable", `cannot create ${printable(file)}: there is no such folder`);
}

/** systemd also takes the number of a user who is listed elsewhere. */
function userName(uid: number): string {
  const lines = existsSync("/etc/passwd") ? Deno.readTextFileSync("/etc/passwd").split("\n") : [];
  const entry = lines.map((line) => line.split(":")).find(([, , id]) => id === String(uid));
  return entry?.[0] ?? String(uid);
}

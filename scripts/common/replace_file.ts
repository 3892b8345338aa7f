import { existsSync } from "@std/fs";
import { basename, dirname, isAbsolute, join, sep } from "node:path";

/** Names for a stream that is already open. It would not follow its file's replacement. */
const OPEN_STREAM = /^\/(?:dev\/(?:fd\/|std(?:in|out|err)$)|proc\/)/;
/** The file may be written, but its folder is closed to us or it is mounted by itself. */
const IRREPLACEABLE = ["EACCES", "EPERM", "EROFS", "EBUSY"];

/**
 * Puts `text` in the file that `path` leads to, in one step where the system allows. The file gets
 * `mode`, or else keeps its own.
 */
export function replaceFile(path: string, text: string, mode?: number): void {
  const earlier = existsSync(path) ? Deno.statSync(path) : null;
  // A device's mode is not ours to change.
  if (earlier && !earlier.isFile) return Deno.writeTextFileSync(path, text);
  const target = followLinks(path);
  if (target === null) return Deno.writeTextFileSync(path, text, { mode });
  // A rename would replace even a file that is protected from writing.
  if (earlier) Deno.openSync(target, { write: true }).close();
  try {
    writeAndRename(target, text, mode ?? earlier?.mode ?? undefined, earlier);
  } catch (error) {
    if (!earlier || !IRREPLACEABLE.includes((error as { code: string }).code)) throw error;
    Deno.writeTextFileSync(target, text, { mode });
  }
}

/** Where `path` ends up, even if nothing is there yet; `null` for an open stream. */
function followLinks(path: string): string | null {
  if (OPEN_STREAM.test(path)) return null;
  const folder = Deno.realPathSync(dirname(path));
  const real = join(folder, basename(path));
  if (OPEN_STREAM.test(real)) return null;
  try {
    if (!Deno.lstatSync(path).isSymlink) return path;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return path;
    throw error;
  }
  const link = Deno.readLinkSync(path);
  return followLinks(isAbsolute(link) ? link : folder + sep + link);
}

function writeAndRename(
  target: string,
  text: string,
  mode: number | undefined,
  earlier: Deno.FileInfo | null,
): void {
  // The target's own name may leave no room for a suffix.
  const draft = join(Deno.realPathSync(dirname(target)), `${crypto.randomUUID()}.draft`);
  try {
    {
      using file = Deno.openSync(draft, { createNew: true, write: true, mode });
      if (earlier) keepOwner(draft, earlier);
      Deno.writeTextFileSync(draft, text, { mode });
      file.syncSync();
    }
    Deno.renameSync(draft, target);
  } finally {
    if (existsSync(draft)) Deno.removeSync(draft);
  }
}

function keepOwner(path: string, { uid, gid }: Deno.FileInfo): void {
  try {
    Deno.chownSync(path, null, gid);
    Deno.chownSync(path, uid, null);
  } catch {
    // Only the superuser may give a file away, and Windows has no such owners.
  }
}

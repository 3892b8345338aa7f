import { fault, InputError } from "../../lib/core/problem.ts";
import { printable } from "../../lib/core/text.ts";

// Loading node:path would add a tenth to the time that a command takes to start.
const [ABSOLUTE, SEPARATOR] = Deno.build.os === "windows"
  ? [/^([a-z]:)?[\\/]/i, "\\"]
  : [/^\//, "/"];

export function isGranted(permission: Deno.PermissionDescriptor): boolean {
  return Deno.permissions.querySync(permission).state === "granted";
}

/** Where `file` is, seen from the folder in which the user typed the command. */
export function userPath(file: string): string {
  // `deno task` moves to the project's folder, and notes here where it came from.
  const typedIn = isGranted({ name: "env", variable: "INIT_CWD" }) && Deno.env.get("INIT_CWD");
  if (!typedIn || ABSOLUTE.test(file)) return file;
  return `${typedIn}${typedIn.endsWith(SEPARATOR) ? "" : SEPARATOR}${file}`;
}

/** The first `length` bytes of a file, or all of a shorter one. */
export function readStart(path: string, length: number): Uint8Array {
  using file = Deno.openSync(path);
  const bytes = new Uint8Array(length);
  return bytes.subarray(0, file.readSync(bytes) ?? 0);
}

const REASONS: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  ENOTDIR: "there is no such folder",
  EISDIR: "this is a folder; name a file in it",
  EACCES: "you do not have permission",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EIO: "the disk failed",
  ELOOP: "its links go round in a circle",
  ENAMETOOLONG: "the name is too long",
};

/** Some refusals, such as a spent quota, come with no code. What follows may name a draft. */
const SYSTEM_WORDS = /^(.*?) \(os error \d+\)/;

/** The system's refusal to `verb` a file, as one line. Any other error comes back unchanged. */
export function fileError(error: unknown, verb: string, file: string): unknown {
  if (!(error instanceof Error) || error instanceof Deno.errors.NotCapable) return error;
  if (!("code" in error) && !SYSTEM_WORDS.test(error.message)) return error;
  return fault("unavailable", `cannot ${verb} ${printable(file)}: ${systemReason(error)}`);
}

/** Why the system refused, in a few words. */
export function systemReason(error: Error & { code?: unknown }): string {
  const words = SYSTEM_WORDS.exec(error.message)?.[1]?.toLowerCase() ?? error.message;
  return REASONS[String(error.code)] ?? printable(words);
}

/** As {@linkcode fileError}, but our own objections to what the file holds get its name too. */
export function inputFileError(error: unknown, verb: string, file: string): unknown {
  return error instanceof InputError
    ? new InputError(error.problems, printable(file))
    : fileError(error, verb, file);
}

/** The names of a folder's files, without its folders and links. */
export function filesIn(folder: string): string[] {
  return [...Deno.readDirSync(folder)].filter(({ isFile }) => isFile).map(({ name }) => name);
}

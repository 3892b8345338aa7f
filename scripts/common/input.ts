import { didYouMean } from "../../lib/core/nearest.ts";
import { describeProblem, fault, type Reading } from "../../lib/core/problem.ts";
import { hasControls, printable } from "../../lib/core/text.ts";
import { checkFileSize, type Source } from "../../lib/formats/decode.ts";
import { inputFileError, isGranted, userPath } from "./paths.ts";
import { SHIPPED } from "./shipped.ts";
import { type Terminal, warn } from "./terminal.ts";

export type Reader<T> = (source: Source) => Reading<T>;

interface Search {
  files?: typeof SHIPPED;
  /** Ends the message for a file that is not there. */
  hint?: string;
}

/**
 * Finds `file` in the user's folder, or else in `data/`, and reads it. Warnings go to the
 * terminal, and so does the use of a shipped file unless `quietly` is set.
 */
export function readInput<T>(
  file: string,
  reader: Reader<T>,
  terminal: Terminal,
  { quietly = false, files = SHIPPED, hint = "" }: Search & { quietly?: boolean } = {},
): T {
  const shippedName = file.replace(/^data\//, "");
  const shipped = files.get(shippedName);
  try {
    const own = shipped !== undefined && !isGranted({ name: "read" }) ? null : readOwn(file);
    const source = own ?? shipped;
    if (source === undefined) {
      const fix = hint || didYouMean(file, files.keys(), 1);
      throw fault("unavailable", `there is no such file${fix}`);
    }
    if (own === null && !quietly) terminal.err(`Using the shipped data/${shippedName}.\n`);
    return readFound(file, source, reader, terminal);
  } catch (error) {
    throw inputFileError(error, "read", file);
  }
}

/** Reads what was found in `file`. Warnings go to the terminal. */
function readFound<T>(file: string, source: Source, reader: Reader<T>, terminal: Terminal): T {
  const { value, warnings } = reader(source);
  for (const warning of warnings) warn(terminal, describeProblem(warning, printable(file)));
  return value;
}

/** As `readInput`, with a reader that is loaded once it is known what the file needs. */
export async function readInputLazily<T>(
  file: string,
  readerFor: (source: Source) => Promise<Reader<T>>,
  terminal: Terminal,
  options: Search = {},
): Promise<T> {
  const source = readInput(file, (value) => ({ value, warnings: [] }), terminal, options);
  try {
    return readFound(file, source, await readerFor(source), terminal);
  } catch (error) {
    throw inputFileError(error, "read", file);
  }
}

/** Reads a file of `data/`, whatever the user's folder holds. */
export function readShipped<T>(name: string, reader: Reader<T>): T {
  return reader(SHIPPED.get(name)!).value;
}

/** Reads in pieces, so that the size limit also stops a pipe or device that has no size. */
function readOwn(file: string): Uint8Array | null {
  if (file === "" || hasControls(file)) return null;
  try {
    const path = userPath(file);
    const { isDirectory, size } = Deno.statSync(path);
    if (isDirectory) throw fault("not-text", "this is a folder; name a text or CSV file in it");
    checkFileSize(size);
    using handle = Deno.openSync(path);
    let bytes = new Uint8Array(size + 4096);
    let length = 0;
    for (;;) {
      const count = handle.readSync(bytes.subarray(length));
      if (count === null) break;
      length += count;
      checkFileSize(length);
      if (length === bytes.length) bytes = new Uint8Array(bytes.buffer.transfer(2 * length));
    }
    return bytes.subarray(0, length);
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return null;
    throw error;
  }
}

/** A reader that also adds its warnings to `kept`, as the terminal words them. */
export function keepingWarnings<T>(reader: Reader<T>, file: string, kept: string[]): Reader<T> {
  return (source) => {
    const reading = reader(source);
    kept.push(...reading.warnings.map((warning) => describeProblem(warning, printable(file))));
    return reading;
  };
}

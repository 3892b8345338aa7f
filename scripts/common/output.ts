import { existsSync } from "@std/fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { fault } from "../../lib/core/problem.ts";
import { printable } from "../../lib/core/text.ts";
import { fileError, isGranted, readStart, userPath } from "./paths.ts";
import { replaceFile } from "./replace_file.ts";
import { SHIPPED } from "./shipped.ts";

interface OutputOptions {
  /** The command's inputs, which it must not replace under any name. */
  inputs?: readonly string[];
  /** It is a web page, so it replaces only another. */
  isPage?: boolean;
  /** It holds secrets, so only its owner may read it. */
  isPrivate?: boolean;
}

/** Refuses, before any work is done, an output file that would replace an input or a game. */
export function checkOutput(file: string, { inputs = [], isPage }: OutputOptions): void {
  const path = userPath(file);
  const refuse = (what: string): never => {
    throw fault(
      "conflict",
      `${printable(file)} is ${what}, and is never overwritten; use another name`,
    );
  };
  try {
    if (!existsSync(path)) return void Deno.statSync(dirname(path));
    if (shippedPaths().some((shipped) => isSameFile(shipped, path))) refuse("a shipped input");
    if (inputs.map(userPath).some((input) => isSameFile(input, path))) refuse("an input");
    const start = Deno.statSync(path).isFile ? new TextDecoder().decode(readStart(path, 64)) : "";
    if (start.startsWith("SQLite format")) refuse("a saved game or other database");
    if (isPage && !/^\s*(?:<!doctype html|$)/i.test(start)) refuse("not a web page");
  } catch (error) {
    const hasFiles = isGranted({ name: "read" }) && isGranted({ name: "write" });
    if (error instanceof Deno.errors.NotCapable && hasFiles) {
      const reason = "Deno opens devices only with --allow-all; name an ordinary file";
      throw fault("unavailable", `cannot write ${printable(file)}: ${reason}`);
    }
    throw fileError(error, "write", file);
  }
}

/** Writes the whole of `text`, or else leaves an earlier file as it was. */
export function writeOutput(file: string, text: string, options: OutputOptions): void {
  checkOutput(file, options);
  try {
    replaceFile(userPath(file), text, options.isPrivate ? 0o600 : undefined);
  } catch (error) {
    throw fileError(error, "write", file);
  }
}

function shippedPaths(): string[] {
  return Array.from(SHIPPED.keys(), (name) => new URL(`../../data/${name}`, import.meta.url))
    .filter(({ protocol }) => protocol === "file:")
    .map((url) => fileURLToPath(url));
}

function isSameFile(a: string, b: string): boolean {
  if (!existsSync(a)) return false;
  const [first, second] = [Deno.statSync(a), Deno.statSync(b)];
  return first.ino === null
    ? Deno.realPathSync(a) === Deno.realPathSync(b)
    : first.ino === second.ino && first.dev === second.dev;
}

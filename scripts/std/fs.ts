/** The part of `@std/fs` that we use, over `Deno.*`. */
import { join } from "node:path";

export function existsSync(path: string | URL): boolean {
  try {
    Deno.statSync(path);
    return true;
  } catch (error) {
    if (error instanceof Deno.errors.NotFound) return false;
    throw error;
  }
}

export function* walkSync(
  root: string,
  options: { includeDirs: false },
): IterableIterator<Deno.DirEntry & { path: string }> {
  for (const entry of Deno.readDirSync(root)) {
    const path = join(root, entry.name);
    if (entry.isDirectory) yield* walkSync(path, options);
    else yield { ...entry, path };
  }
}

/** A file as text, for the jobs that are given one. */
import type { Reading } from "../../../../lib/core/problem.ts";
import { decodeFile } from "../../../common/encoding.ts";

export async function bytesOf(file: Blob): Promise<Uint8Array> {
  return new Uint8Array(await file.arrayBuffer());
}

export function textOf(bytes: Uint8Array): Promise<Reading<string>> {
  return decodeFile(bytes, () => import("chardet").catch(unloaded("the detector of encodings")));
}

/** For the `catch` of a package that is fetched only when it is needed. */
export function unloaded(what: string): () => never {
  return () => {
    throw new Error(`${what} could not be loaded; check that the page's server is running`);
  };
}

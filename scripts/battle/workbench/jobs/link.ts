/** A fight as the text after a link's `#`, which a browser sends to no server. */
import { LIMITS } from "../../../../lib/core/limits.ts";
import { fault } from "../../../../lib/core/problem.ts";
import { type BenchFight, readFight, VERSION } from "../state/fight.ts";

export async function packFight(fight: BenchFight): Promise<string> {
  const json = JSON.stringify({ version: VERSION, data: fight });
  const packed = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function unpackFight(text: string): Promise<BenchFight> {
  try {
    const { version, data } = JSON.parse(await inflate(text));
    if (!(version > VERSION)) return readFight(data, version);
  } catch {
    throw fault("malformed", "this link is damaged or cut short; ask for it again");
  }
  throw fault("unsupported", "this link was made by a newer workbench; open it there");
}

async function inflate(text: string): Promise<string> {
  const binary = atob(text.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, out): void {
      size += chunk.length;
      if (size > LIMITS.fileBytes) throw fault("over-limit", "the link holds too much");
      out.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
  return await new Response(
    packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
  ).text();
}

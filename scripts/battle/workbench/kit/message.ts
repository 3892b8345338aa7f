import { sentence } from "../../../../lib/core/text.ts";

/** An error's lines as sentences. */
export function messageOf(error: unknown): string {
  const lines = (error instanceof Error ? error.message : String(error)).split("\n");
  return lines.map(sentence).join("\n");
}

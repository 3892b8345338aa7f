/** Rewrites the battle transcripts. The Assassin sessions are fixed, and never regenerated. */
import { main } from "../../scripts/battle.ts";
import { run } from "../support/terminal.ts";
import { BATTLES } from "./sessions.ts";

for (const [name, { args, input }] of Object.entries(BATTLES)) {
  const { code, stdout, stderr } = await run(main, args, input);
  if (code !== 0) throw new Error(`Cannot regenerate ${name}: ${stderr}`);
  Deno.writeTextFileSync(new URL(`${name}.out`, import.meta.url), stdout);
}

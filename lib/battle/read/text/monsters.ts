/** The monsters of pasted text or Markdown. */
import { type Findings, InputError } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { readStatBlock } from "../prose/monster.ts";
import { findBlocks, type FoundBlock } from "./blocks.ts";

/** `undefined` if it holds no block. One that cannot be read is recorded in `findings`, under its name and line. */
export function readTextMonsters(text: string, findings: Findings): PartyEntry[] | undefined {
  const blocks = findBlocks(text, findings);
  if (blocks.length === 0) return undefined;
  return blocks.flatMap((block) =>
    findings.attempt({ line: block.line }, () => monsterOf(block)) ?? []
  );
}

function monsterOf({ name, read }: FoundBlock): PartyEntry {
  try {
    const { unread, ...block } = read();
    const monster = readStatBlock(block);
    if (unread.length === 0) return monster;
    const leftOut = [...new Set([...monster.leftOut ?? [], ...unread])];
    return { ...monster, leftOut, isRough: true };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      error.problems.map((it) => ({ ...it, message: `${quote(name)}: ${it.message}` })),
    );
  }
}

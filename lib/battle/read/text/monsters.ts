/** The monsters of pasted text or Markdown. */
import type { Findings } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { readStatBlock } from "../prose/monster.ts";
import { naming } from "../prose/naming.ts";
import { findBlocks } from "./blocks.ts";

/** `undefined` if it holds no block. One that cannot be read is recorded in `findings`, under its name and line. */
export function readTextMonsters(text: string, findings: Findings): PartyEntry[] | undefined {
  const blocks = findBlocks(text, findings);
  if (blocks.length === 0) return undefined;
  return blocks.flatMap(({ name, line, read }) =>
    findings.attempt({ line }, () => naming(quote(name), () => readStatBlock(read()))) ?? []
  );
}

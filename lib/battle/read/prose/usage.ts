/** What the notes in an entry's name say, as in `Fire Breath (Recharge 5-6)`. */
import { checkName } from "../../../core/name.ts";
import type { Pool } from "../../sheet/power.ts";

export interface Heading {
  name: string;
  limit: Pool;
  /** How many legendary actions it costs, if more than one. */
  legendary?: number;
}

export function readHeading(heading: string): Heading {
  const [name = "", ...rest] = heading.split("(");
  const notes = rest.join(" ").slice(0, 200).toLowerCase();
  const recharge = /recharge (\d)/.exec(notes)?.[1];
  const [, uses, period] = /(\d+) ?\/ ?(day|turn|short|long|rest)/.exec(notes) ?? [];
  const legendary = /costs (\d+) actions/.exec(notes)?.[1];
  let limit: Pool = {};
  if (recharge) limit = { recharge: Number(recharge) };
  else if (period === "turn") limit = { refill: "turn", ...uses !== "1" && { uses: Number(uses) } };
  else if (uses ?? /recharges? after/.test(notes)) {
    limit = { uses: Number(uses ?? 1), ...notes.includes("short") && { refill: "short rest" } };
  }
  return {
    name: checkName(name.trim().replace(/\.$/, "") || "Unnamed action"),
    limit,
    ...legendary && { legendary: Number(legendary) },
  };
}

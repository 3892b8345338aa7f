/** Makes the tracker's moves, one at a time, and remembers why the last was refused. */
import { useMemo, useState } from "preact/hooks";
import type { Table } from "../../../../lib/battle/table/table.ts";
import { messageOf } from "../kit/html.ts";
import type { Change } from "./referee.ts";
import { changed } from "./refereeing.ts";
import type { Session } from "./session.ts";

export interface Moves {
  /** Says whether the move was made. A refusal is shown at the place that `about` names. */
  make(change: Change, about?: string): Promise<boolean>;
  refused(about?: string): string | undefined;
}

const OVERTAKEN = "Another window made a move just then, so this one was not made.";

/** `shown` is the table that the page has drawn, which may be a move or two behind. */
export function useMoves(session: Session, shown: Table, onPress: (change: Change) => void): Moves {
  const [refusal, setRefusal] = useState<{ text: string; about?: string; at: Table }>();
  const make: Moves["make"] = (change, about) => {
    onPress(change);
    return session.inTurn(async () => {
      const inPlay = session.table;
      // The table was cleared just now, and the page still shows the old one.
      if (!inPlay && shown.steps.length > 1) return false;
      const now = inPlay ?? shown;
      if (isLate(change, shown, now)) return true;
      try {
        const next = await changed(now, change, session.habits);
        if (session.table !== inPlay) throw new Error(OVERTAKEN);
        session.goOn(next);
        return true;
      } catch (error) {
        setRefusal({ text: messageOf(error), about, at: session.table ?? now });
        return false;
      }
    });
  };
  const refused: Moves["refused"] = (about) =>
    refusal?.at === shown && refusal.about === about ? refusal.text : undefined;
  return useMemo(() => ({ make, refused }), [shown, refusal]);
}

/** A second tap was meant for a turn or a question that the first has ended. */
function isLate({ type }: Change, shown: Table, now: Table): boolean {
  if (type === "answer") return shown.pending !== now.pending;
  if (type === "ease" || type === "rest") return shown !== now;
  const turnOf = ({ steps, pending }: Table): string => {
    const { round, turn } = steps.at(-1)!.state;
    return `${round} ${turn} ${!pending}`;
  };
  return ["begin", "next", "play"].includes(type) && turnOf(shown) !== turnOf(now);
}

/** The page's one session, which is read from storage when it is first wanted. */
import { useState } from "preact/hooks";
import { Session } from "./session.ts";

let kept: Session | undefined;

/** Another window's moves come in as they are stored, so that neither undoes the other's. */
export function currentSession(): Session {
  if (kept) return kept;
  const session = new Session();
  kept = session;
  addEventListener("storage", ({ key }) => session.keeps(key) && session.load());
  return session;
}

/** Draws its caller again at each change. */
export function useSession(): Session {
  const [, setChanges] = useState(0);
  const session = currentSession();
  session.onChange = () => setChanges((count) => count + 1);
  return session;
}

/** The tracker by keyboard: its shortcuts, and where the focus goes after a move. */
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";

export const KEYS =
  "Keys: 1 to 9 open a name, and Esc closes it. Type an amount, then Enter for damage or H to heal. N ends the turn.";

interface Shortcuts {
  /** By its place in the order, from 0. */
  open(place: number): void;
  close(): void;
  next(): void;
}

export function useShortcuts(shortcuts: Shortcuts): void {
  const latest = useRef(shortcuts);
  latest.current = shortcuts;
  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const { key, ctrlKey, metaKey, altKey, repeat } = event;
      if (ctrlKey || metaKey || altKey || repeat) return;
      const target = event.target as HTMLInputElement;
      const isAmount = target.name === "amount";
      const isField = target.matches("input:not([type=checkbox]), select, textarea");
      const letter = key.toLowerCase();
      if (key === "Escape") latest.current.close();
      else if (letter === "n" && (!isField || (isAmount && target.value === ""))) {
        latest.current.next();
      } else if (letter === "h" && isAmount) {
        target.form!.querySelector<HTMLElement>("[value=heal]")!.click();
      } else if (/^[1-9]$/.test(key) && !isField) latest.current.open(Number(key) - 1);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
}

/** A move may remove the control that had the focus. The focus then goes to one close by. */
export function useFocusKept(): void {
  const had = document.activeElement?.closest(".tracker") && document.activeElement;
  const near = had?.closest(".seat")?.querySelector<HTMLElement>(".who");
  useLayoutEffect(() => {
    if (!had || had.isConnected || document.activeElement !== document.body) return;
    const home = near?.isConnected ? near : document.querySelector<HTMLElement>(".turn .primary");
    home?.focus({ preventScroll: true });
  });
}

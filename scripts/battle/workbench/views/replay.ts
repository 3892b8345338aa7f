import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { GroundToken } from "../../../../lib/battle/ground/drawing.ts";
import type { Replay, ReplayStep } from "../jobs/replay.ts";
import { hint } from "../kit/controls.ts";
import { html, valueOf, type View } from "../kit/html.ts";
import { cropFor, legend, picture, tokenView } from "../kit/map.ts";
import { outlineRows } from "../kit/sheet.ts";

const STEP_MS = 700;

/** A battle on its map, step by step, beside its transcript. */
export function ReplayView({ label, replay }: { label: string; replay: Replay }): View {
  const { seed, ground, steps } = replay;
  const [at, setAt] = useState(0);
  const [isPlaying, setPlaying] = useState(false);
  const pane = useRef<HTMLElement>(null);
  const last = steps.length - 1;
  const step = steps[at]!;
  const go = (to: number): void => {
    setPlaying(false);
    setAt(Math.max(0, Math.min(last, to)));
  };
  const crop = useMemo(() => cropFor(ground, steps.flatMap(({ tokens }) => tokens)), [replay]);
  // The transcript is drawn once, since it is long, and only its mark moves.
  const transcript = useMemo(
    () =>
      steps.map(({ lines }, at) => html`<div onClick=${() => go(at)}>${outlineRows(lines)}</div>`),
    [replay],
  );
  useEffect(() => {
    const line = pane.current!.children[at] as HTMLElement;
    line.setAttribute("aria-current", "step");
    pane.current!.scrollTop = line.offsetTop - pane.current!.clientHeight / 2;
    return () => line.removeAttribute("aria-current");
  }, [at]);
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => at < last ? setAt(at + 1) : setPlaying(false), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, at]);
  const play = (): void => {
    if (at === last) setAt(0);
    setPlaying(!isPlaying);
  };
  const dead = (token: GroundToken): number => Number(token.state !== "dead");
  const tokens = step.tokens.toSorted((a, b) => dead(a) - dead(b) || a.at[2] - b.at[2])
    .map((token) => tokenView(token, token.name === step.actor));
  const slider = { type: "range", min: 0, max: last, value: at, "aria-label": `Step of ${label}` };
  return html`
    <div class="replay">
      <div class="stack">
        ${picture(
          ground,
          crop,
          { role: "img", "aria-label": `The map of ${label}` },
          arrows(step),
          tokens,
        )}
        <p class="caption" aria-live=${isPlaying ? "off" : "polite"}>${step.lines[0]!.trim()}</p>
        <input ...${slider} onInput=${(event: Event) => go(Number(valueOf(event)))} />
        <div class="row">
          <button aria-disabled=${at === 0} onClick=${() => go(at - 1)}>Back</button>
          <button class="primary" onClick=${play}>${isPlaying ? "Pause" : "Play"}</button>
          <button aria-disabled=${at === last} onClick=${() => go(at + 1)}>Step</button>
        </div>
        ${legend(steps[last]!.tokens)}
      </div>
      <div class="stack">
        <div class="pane outline" ref=${pane} role="group" tabindex="0" aria-label=${`The transcript of ${label}`}>${transcript}</div>
        ${hint(`Battle seed: ${seed}`)}
      </div>
    </div>
  `;
}

/** The way that someone goes, or a line to each whom it acts on. */
function arrows({ tokens, actor, targets = [], path }: ReplayStep): View {
  const named = (name?: string): GroundToken | undefined => tokens.find((it) => it.name === name);
  const mover = named(actor);
  if (!mover) return null;
  const point = ([x, y]: readonly number[], squares: number): string =>
    `${x! + squares / 2},${y! + squares / 2}`;
  if (path) {
    return html`<polyline class="way" points=${
      path.map((it) => point(it, mover.squares)).join(" ")
    } />`;
  }
  return targets.flatMap((name) => named(name) ?? []).map(({ at, squares }) =>
    html`<polyline class="aim" points=${`${point(mover.at, mover.squares)} ${
      point(at, squares)
    }`} />`
  );
}

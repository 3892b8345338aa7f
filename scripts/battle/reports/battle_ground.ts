/** What a transcript says and draws of its ground. */
import { groundFor } from "../../../lib/battle/full/compile/ground.ts";
import { GroundDrawing, planOf } from "../../../lib/battle/ground/drawing.ts";
import { groundInWords } from "../../../lib/battle/ground/wording.ts";
import type { Matchup } from "../../../lib/battle/odds/matchup.ts";
import type { BattleEvent } from "../../../lib/battle/sheet/events.ts";
import { describeEvent } from "../../../lib/battle/sheet/wording.ts";

export function groundLine({ party, options }: Matchup): string {
  return groundInWords(groundFor(party, options));
}

export function groundJson({ party, options }: Matchup): object {
  const ground = groundFor(party, options);
  return { ground: planOf(ground), light: ground.light };
}

interface MapTeller {
  /** As `describeEvent`, with a drawing before the first round and after each. */
  describe(event: BattleEvent): string[];
  /** A drawing, if the last one is out of date. */
  redraw(): string[];
}

export function mapTeller({ party, options }: Matchup): MapTeller {
  const drawing = new GroundDrawing(planOf(groundFor(party, options)));
  let last = "";
  const draw = (): string[] => {
    const lines = drawing.lines();
    last = lines.join();
    return ["", ...lines.map((line) => `    ${line}`)];
  };
  return {
    describe(event): string[] {
      drawing.follow(event);
      return [
        ...event.type === "round" && event.round === 1 ? draw() : [],
        ...describeEvent(event),
        ...event.type === "roundEnd" ? draw() : [],
      ];
    },
    redraw: () => drawing.lines().join() === last ? [] : [...draw(), ""],
  };
}

/** A battle as a film: where everyone is at each line of its transcript. */
import { groundFor } from "../../../../lib/battle/full/compile/ground.ts";
import {
  GroundDrawing,
  type GroundPlan,
  type GroundToken,
  planOf,
} from "../../../../lib/battle/ground/drawing.ts";
import { playBattle } from "../../../../lib/battle/odds/play_battle.ts";
import { matchupOf } from "../../../../lib/battle/odds/rules.ts";
import { typicalSeeds } from "../../../../lib/battle/odds/simulate.ts";
import type { TypicalSeeds } from "../../../../lib/battle/odds/typical.ts";
import type { BattleEvent, Position } from "../../../../lib/battle/sheet/events.ts";
import type { FightOptions } from "../../../../lib/battle/sheet/rule_set.ts";
import type { PartyEntry } from "../../../../lib/battle/sheet/sheet.ts";
import { describeEvent } from "../../../../lib/battle/sheet/wording.ts";
import { Random } from "../../../../lib/dice/random.ts";

export interface ReplayStep {
  lines: string[];
  tokens: GroundToken[];
  /** Whom it is about, whom that one acts on, and the way that it goes. */
  actor?: string;
  targets?: string[];
  path?: Position[];
}

export interface Replay {
  seed: number;
  ground: GroundPlan;
  steps: ReplayStep[];
}

/** A longer battle leaves out what comes between these and its end. */
const MOST_STEPS = 1000;

/** A typical battle with that ending; `null` if none turned up. */
export function typicalBattle(
  party: readonly PartyEntry[],
  options: FightOptions,
  ending: keyof TypicalSeeds,
): Replay | null {
  const seed = typicalSeeds(party, options)[ending];
  if (seed === null) return null;
  const ground = planOf(groundFor(matchupOf(party, options).party, options));
  const drawing = new GroundDrawing(ground);
  const steps: ReplayStep[] = [];
  let isCut = false;
  const onEvent = (event: BattleEvent): void => {
    const before = steps.at(-1);
    drawing.follow(event);
    const lines = describeEvent(event).filter(Boolean);
    if (steps.length >= MOST_STEPS && event.type !== "end") isCut = true;
    else if (lines.length > 0) {
      if (isCut) lines.unshift("…");
      steps.push({ lines, tokens: drawing.tokens(), ...focusOf(event, before?.tokens ?? []) });
    } else if (before) before.tokens = drawing.tokens();
  };
  playBattle(party, { ...options, random: new Random(seed), onEvent });
  return { seed, ground, steps };
}

function focusOf(event: BattleEvent, before: readonly GroundToken[]): Partial<ReplayStep> {
  switch (event.type) {
    case "attack":
    case "heal":
      return { actor: event.actor, targets: [event.target] };
    case "use":
      return { actor: event.actor, targets: event.targets };
    case "move": {
      const from = before.filter(({ name }) => name === event.name).map(({ at }) => at);
      return { actor: event.name, path: [...from, ...event.path] };
    }
    case "save":
    case "damage":
      return { actor: event.target };
    default:
      return { actor: (event as { name?: string }).name };
  }
}

import type { Chooser, Glance } from "../sheet/rule_set.ts";
import type { Character } from "./character.ts";
import type { Controller } from "./scene.ts";

/** Puts the simple engine's questions to a chooser, which knows no engine. */
export function controllerFor(chooser: Chooser): Controller {
  return {
    chooseAction(actor, choices) {
      const options = choices.map(({ name, kind, usesLeft }) => ({
        label: name ?? kind,
        notes: usesLeft === null ? [] : [`${usesLeft} left`],
      }));
      return itemAt(chooser.chooseOption(glanceAt(actor), options), choices);
    },
    chooseTarget: (actor, candidates) =>
      itemAt(chooser.chooseTarget(glanceAt(actor), candidates.map(glanceAt)), candidates),
  };
}

function glanceAt({ name, side, hitPoints, startingHitPoints, isDefending }: Character): Glance {
  return { name, side, hitPoints, startingHitPoints, effects: isDefending ? ["defending"] : [] };
}

function itemAt<T>(place: number | undefined, offered: readonly T[]): T | undefined {
  if (place === undefined) return undefined;
  if (Object.hasOwn(offered, place)) return offered[place];
  throw new RangeError("Cannot take the turn: the chooser chose something that was not offered");
}

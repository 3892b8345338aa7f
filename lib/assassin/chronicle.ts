import { counted } from "../read/text.ts";
import type { Chronicle } from "./game.ts";
import { describeDeath } from "./log_lines.ts";

/** One event in words. It gives away no secret and nothing of the ring's order. */
export function describeChronicle(chronicle: Chronicle): string {
  const { type, name, killer, count = 1, isVoid, undoes } = chronicle;
  switch (type) {
    case "signUp":
      return `${name ?? counted(count, "player")} signed up`;
    case "withdraw":
      return `${name} was taken off the list`;
    case "start":
      return `The game started with ${counted(count, "player")}`;
    case "kill":
    case "leave":
      return describeDeath(name!, killer ?? null);
    case "join":
      return `${name} joined the game`;
    case "revive":
      return `${name} was revived${isVoid ? ", and the kill struck from the scores" : ""}`;
    case "reshuffle":
      return "The ring was reshuffled";
    case "end":
      return "The umpire ended the game";
    case "relink":
      return `${name} got a new link, code and word`;
    case "undo":
      return `Undone: ${describeChronicle(undoes!)}`;
  }
}

/** Finds the spells and abilities that change a fight most, by fighting it without each. */
import type { Outcomes } from "../../../../lib/battle/odds/difficulty.ts";
import type { Suspect } from "../../../../lib/battle/odds/swings.ts";
import { shareTasks } from "../../pool/share.ts";
import type { Question } from "../jobs/simulating.ts";
import { simulators } from "../kit/workers.ts";
import { simulating } from "./odds.ts";

export interface Swing extends Suspect {
  /** Which chance it changes most, as it is with the power and without. */
  chance: "players" | "anyPlayerFalls";
  usual: number;
  without: number;
}

/** How many powers go into each heat, and how many shares of battles each gets there. */
const HEATS = [[16, 2], [4, 12]] as const;
const A_SHARE = 125;
const SHOWN = 3;
/** A change counts if it is this many standard errors, and this large. */
const SURE = 2.5, LEAST = 0.02;

/** The largest first. The last heat has dice of its own, so luck in the first adds nothing. */
export async function findSwings(question: Question, signal: AbortSignal): Promise<Swing[]> {
  let running: Suspect[] = await simulating(signal).suspects(question);
  let swings: Swing[] = [];
  let seedsUsed = 0;
  for (const [most, shares] of HEATS) {
    const entries = [null, ...running.slice(0, most)];
    const tasks = entries.flatMap((suspect) => Array.from({ length: shares }, () => suspect))
      .map((suspect, at) => ({ suspect, seed: seedsUsed + at + 1 }));
    seedsUsed += tasks.length;
    const parts = await shareTasks(
      tasks,
      simulators.size,
      ({ suspect, seed }) => simulating(signal).outcomesWithout(question, suspect, seed, A_SHARE),
      () => {},
    );
    const chancesOf = (at: number) => (key: keyof Outcomes): number =>
      parts.slice(at * shares, (at + 1) * shares).reduce((sum, it) => sum + it[key], 0) /
      (shares * A_SHARE);
    swings = running.slice(0, most).map((it, at) => swingOf(it, chancesOf(0), chancesOf(at + 1)))
      .sort((a, b) => sizeOf(b) - sizeOf(a));
    running = swings.map(({ row, name }) => ({ row, name }));
  }
  return swings.filter((it) => isSure(it, HEATS.at(-1)![1] * A_SHARE)).slice(0, SHOWN);
}

type Chances = (key: keyof Outcomes) => number;

function swingOf(suspect: Suspect, usual: Chances, without: Chances): Swing {
  const [wins, falls] = (["players", "anyPlayerFalls"] as const)
    .map((chance): Swing => ({
      ...suspect,
      chance,
      usual: usual(chance),
      without: without(chance),
    }));
  return sizeOf(wins!) >= sizeOf(falls!) ? wins! : falls!;
}

/** A fall matters half as much as a loss. */
function sizeOf({ chance, usual, without }: Swing): number {
  return Math.abs(without - usual) * (chance === "players" ? 1 : 0.5);
}

function isSure({ usual, without }: Swing, battles: number): boolean {
  const error = Math.sqrt((usual * (1 - usual) + without * (1 - without)) / battles);
  return Math.abs(without - usual) >= Math.max(LEAST, SURE * error);
}

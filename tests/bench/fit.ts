/**
 * Fits the tactics' weights by self-play, from where they stand, and writes them. Each step nudges them all at
 * random, plays one side of a close fight by the nudge and by its opposite, and moves toward the one that won more.
 * The argument is the number of battles.
 */
import type { Weights } from "../../lib/battle/full/state/weights.ts";
import { WEIGHTS } from "../../lib/battle/full/tactics/weights.ts";
import { Random } from "../../mod.ts";
import { BEST_PLAY, closeFights } from "./close_fights.ts";
import { FITTING_SEED, TEAMS, winsOf } from "./self_play.ts";

const FILE = new URL("../../lib/battle/full/tactics/weights.ts", import.meta.url);
const BATTLES = 80_000;
const FIGHTS = 80;
/** A battle with a greater monster takes several times as long, and tells no more. */
const MOST_RATING = 13;
/** For each of a step's two sets of weights. */
const TRIALS = 25;
/** A nudge, as a share of a weight's range; and how far the first step goes for a sure win, in nudges. */
const NUDGE = 0.2, PACE = 0.15;
const REPORTS = 12;

/**
 * Where each has a meaning. `thrift` looks past the fight, `farthest` is set by the engine's speed, and any
 * `discernment` under 1 lets through a spell that does nothing.
 */
const RANGES: Record<
  Exclude<keyof Weights, "thrift" | "farthest" | "discernment">,
  [number, number]
> = {
  foresight: [0, 0.9],
  reserve: [0, 1],
  length: [0.7, 2.2],
  fading: [0, 0.5],
  concentration: [0.5, 1],
  breaking: [0, 1.5],
  fickleness: [0.2, 1],
  lostTurn: [0.4, 1.4],
  focus: [0, 0.7],
  frailty: [0, 1.2],
  spread: [0.5, 1],
  scatter: [0.1, 1],
  nearing: [0, 1],
  parry: [0.3, 1],
  cushion: [0.1, 0.7],
  obstruction: [0, 1],
  standoff: [1.1, 2.2],
  haste: [0.4, 1],
  boon: [0.4, 1.8],
  felling: [0, 2],
  rousing: [0, 2],
  healing: [0, 0.8],
  urgentHealing: [0.3, 1.5],
  parity: [0, 1],
  rescue: [0.3, 1.8],
  friendlyFire: [0.8, 2.5],
  forward: [0.2, 1],
  risky: [0.1, 0.9],
  throwing: [0.3, 1],
};
const NAMES = Object.keys(RANGES) as (keyof typeof RANGES)[];

function moved(weights: Weights, signs: readonly number[], nudges: number): Weights {
  const changes = NAMES.map((name, at) => {
    const [low, high] = RANGES[name];
    const wished = weights[name] + signs[at]! * nudges * NUDGE * (high - low);
    return [name, Math.max(low, Math.min(high, wished))];
  });
  return { ...weights, ...Object.fromEntries(changes) };
}

function write(weights: Weights) {
  const lines = Object.entries(weights).map(([name, it]) => `  ${name}: ${+it.toFixed(2)},\n`);
  Deno.writeTextFileSync(
    FILE,
    "/** `deno task fit` writes this file. */\n" +
      'import type { Weights } from "../state/weights.ts";\n\n' +
      `export const WEIGHTS: Weights = {\n${lines.join("")}};\n`,
  );
}

const battles = Number(Deno.args[0] ?? BATTLES);
if (!Number.isInteger(battles) || battles < 2 * TRIALS) {
  console.error(`error: the number of battles must be a whole number, ${2 * TRIALS} or more`);
  Deno.exit(2);
}
const steps = Math.floor(battles / (2 * TRIALS));
const fights = [
  ...closeFights(Math.min(FIGHTS, Math.ceil(steps / 2)), FITTING_SEED, BEST_PLAY, MOST_RATING),
];
const random = new Random(FITTING_SEED);
let weights = WEIGHTS;
for (let step = 0; step < steps; step++) {
  const [fight, team] = [fights[(step >> 1) % fights.length]!, TEAMS[step % 2]!];
  const signs = NAMES.map(() => 2 * random.below(2) - 1);
  const winsAt = (nudges: number) =>
    winsOf(team, fight, [moved(weights, signs, nudges), weights], step, TRIALS);
  weights = moved(weights, signs, PACE * (1 - step / steps) * (winsAt(1) - winsAt(-1)));
  // A run that is stopped keeps what it has found.
  if ((steps - 1 - step) % Math.ceil(steps / REPORTS) === 0) {
    write(weights);
    console.log(`${2 * TRIALS * (step + 1)} of ${battles} battles`);
  }
}

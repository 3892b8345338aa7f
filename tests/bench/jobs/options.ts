/**
 * Takes one option at a time from monsters and stock heroes, and prints a line of JSON for each owner. The
 * arguments are this process's share of the work, as in `1/2`, and perhaps a pattern for the owners' names.
 */
import { FULL_RULES } from "../../../lib/battle/full/rules.ts";
import { withoutPower } from "../../../lib/battle/odds/swings.ts";
import type { BattleSheet } from "../../../lib/battle/sheet/battle_sheet.ts";
import { CLASS_NAMES } from "../../../lib/battle/sheet/hero.ts";
import { EDITIONS } from "../../../lib/battle/sheet/terms.ts";
import { Random } from "../../../mod.ts";
import {
  BEST_PLAY,
  type CloseFight,
  closeFight,
  fighter,
  levelFor,
  MONSTERS,
  monstersFor,
  USUAL_PARTY,
} from "../close_fights.ts";

export interface Finding {
  owner: string;
  /** `null` if no close fight was found. */
  fight: string | null;
  tried: number;
  /** The points that its side wins more without each option that is over the bound. */
  gains: Record<string, number>;
}

const BOUND = 0.05;
const HERO_LEVELS = [3, 8, 15];
/** An option goes on to the next of these only while it may yet be over the bound. */
const STAGES = [100, 200, 500];
const CONFIRMING = 2000;
const WATCHED = 25;

/** One that is never taken can do no harm. */
function optionsTaken({ party, options }: CloseFight, owner: BattleSheet) {
  const taken = new Set<string | undefined>();
  for (let seed = 0; seed < WATCHED; seed++) {
    FULL_RULES.play(party, {
      ...options,
      random: new Random(seed),
      onEvent(event) {
        const isDeed = event.type === "use" || event.type === "attack";
        if (isDeed && event.actor.startsWith(owner.name)) taken.add(event.action);
      },
    });
  }
  return [...new Set(owner.powers.map(({ name }) => name))].filter((name) => taken.has(name));
}

function examine(owner: string, fight: CloseFight | null, at: number): Finding {
  if (fight === null) return { owner, fight, tried: 0, gains: {} };
  const { party, options, title } = fight;
  const sheet = party.at(at)!;
  const names = optionsTaken(fight, sheet);
  const sign = sheet.side === "player" ? 1 : -1;
  const whole = fighter(party, options, 100);
  const usual: number[] = [];
  const gains: Record<string, number> = {};
  for (const name of names.length > 1 ? names : []) {
    const without = fighter(party.with(at, withoutPower(sheet, name)), options, 200);
    const gainAt = (stage: number, trials: number) => {
      usual[stage] ??= whole(trials);
      return sign * (without(trials) - usual[stage]);
    };
    let [sum, count] = [0, 0];
    const isSuspect = STAGES.every((trials, stage) => {
      sum += trials * gainAt(stage, trials);
      count += trials;
      return sum / count + Math.sqrt(0.5 / count) > BOUND;
    });
    const gain = isSuspect ? gainAt(STAGES.length, CONFIRMING) : 0;
    if (gain > BOUND) gains[name] = Math.round(100 * gain);
  }
  return { owner, fight: title, tried: names.length > 1 ? names.length : 0, gains };
}

const owners: [name: string, examine: (name: string) => Finding][] = [
  ...EDITIONS.flatMap((edition) =>
    HERO_LEVELS.flatMap((level) =>
      CLASS_NAMES.map((name, seed): typeof owners[number] => [
        `${name} ${level}, ${edition}`,
        (owner) => {
          const foes = monstersFor(level, edition);
          const random = new Random(seed, level);
          const classes = [name, ...USUAL_PARTY.filter((it) => it !== name).slice(0, 3)];
          let fight = null;
          while (fight === null) {
            fight = closeFight(classes, level, [foes[random.below(foes.length)]!], BEST_PLAY);
          }
          return examine(owner, fight, 0);
        },
      ])
    )
  ),
  ...MONSTERS.filter((it) => (it.powers?.length ?? 0) > 1 || it.spellcasting).map((
    monster,
  ): typeof owners[number] => [
    `${monster.name}, ${monster.edition}`,
    (owner) => examine(owner, closeFight(USUAL_PARTY, levelFor(monster), [monster], BEST_PLAY), -1),
  ]),
];

const [share, shares] = Deno.args[0]!.split("/").map(Number);
const wanted = owners.filter(([name]) => new RegExp(Deno.args[1] ?? "", "i").test(name));
for (const [name, find] of wanted.filter((_, at) => at % shares! === share! - 1)) {
  console.log(JSON.stringify(find(name)));
}

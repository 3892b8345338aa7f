/** Lays a whole fight out: its sheets, its sides and its creatures. */
import { Battlefield } from "../../ground/battlefield.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import { combatantsOf, freshNames } from "../../sheet/party.ts";
import type { Modifier, Test } from "../../sheet/power.ts";
import { surprisedIn } from "../../sheet/surprise.ts";
import { refresh } from "../mechanics/effects.ts";
import { makeReady } from "../mechanics/forms.ts";
import { surprise } from "../mechanics/hiding.ts";
import { AWAY, BOUNDS, COMING, COMMON_POOLS, DORMANT, RECORD_SIZE } from "../state/layout.ts";
import { BattleTeam, Creature, Fight, type Statistics } from "../state/model.ts";
import type { EngineOptions } from "../state/parts.ts";
import { sizeUp } from "../tactics/size_up.ts";
import { weightsFor } from "../tactics/skill.ts";
import { WEIGHTS } from "../tactics/weights.ts";
import { groundFor } from "./ground.ts";
import { Kinds } from "./kinds.ts";
import { compileBasic, type Registry } from "./sheet_compiler.ts";

/** The tactics judge a power by this many sheets of each side. */
const SAMPLES = 6;
/** A fight has up to this many formations to draw from, and fewer the larger it is. */
const MOST_FORMATIONS = 64, MOST_PLACES = 4096;
const SPARE_RECORDS = 256;

export function compileFight(party: readonly BattleSheet[], setting: EngineOptions): Fight {
  const kinds = new Kinds(party, setting);
  const listed = party.flatMap(({ count = 1 }, row) =>
    new Array<Statistics>(count).fill(kinds.ofRows[row]!)
  );
  const names = combatantsOf(party).map(({ name }) => name);
  const dormant = [...kinds.placesFor(listed)]
    .flatMap(([kind, count]) => new Array<Statistics>(count).fill(kind));
  const allStats = [...listed, ...dormant];
  names.push(...freshNames(dormant.map(({ sheet }) => sheet.name), names));

  const sizeOf = ({ pools }: Statistics): number =>
    kinds.shapedSize || COMMON_POOLS + 2 * pools.length;
  const recordsAt = allStats.reduce((sum, stats) => sum + sizeOf(stats), 0);
  const records = 1 + SPARE_RECORDS + BOUNDS.effectsACreature * allStats.length;
  const numbers = new Int32Array(recordsAt + RECORD_SIZE * records);

  const players = new BattleTeam(setting.weights?.players ?? weightsFor(setting.skill));
  const monsters = new BattleTeam(setting.weights?.monsters ?? WEIGHTS);
  for (const team of [players, monsters]) team.holdsOut = setting.holdsOut ?? false;
  const teamOf = ({ sheet }: Statistics): BattleTeam =>
    sheet.side === "player" ? players : monsters;
  for (const stats of kinds.all) teamOf(stats).kinds.push(stats);
  for (const stats of new Set(kinds.ofRows)) {
    const { samples } = teamOf(stats);
    if (samples.length < SAMPLES) samples.push(stats);
  }
  const shapes = kinds.effects.flatMap(({ shape }) => shape ?? []);
  const shapesWatch = shapes.reduce((all, { mayWatch }) => all | mayWatch, 0);
  let used = 0;
  const creatures = allStats.map((stats, index) => {
    const team = teamOf(stats);
    const enemies = team === players ? monsters : players;
    const left = numbers.subarray(used, used + sizeOf(stats));
    used += left.length;
    const isSummoned = index >= listed.length;
    return enlist(
      new Creature(names[index]!, index, stats, team, enemies, left, isSummoned),
      stats.mayWatch | shapesWatch,
    );
  });

  for (const step of setting.ailments ?? []) compileBasic(step, allStats[0]!, kinds);

  const ground = groundFor(party, setting);
  const formations = setting.map === undefined
    ? Math.min(MOST_FORMATIONS, Math.ceil(MOST_PLACES / listed.length))
    : 1;
  const fight = new Fight({
    field: new Battlefield(ground, [players.roster, monsters.roster]),
    formations: new Array(formations).fill(undefined),
    light: ground.light,
    creatures,
    kinds: kinds.all,
    players,
    monsters,
    numbers,
    records: numbers.subarray(recordsAt),
    effects: kinds.effects,
    basics: basicsFor(allStats[0]!, kinds),
  }, setting);
  sizeUp(fight);
  for (const creature of creatures) creature.habits = creature.stats.habits;
  const surprised = surprisedIn(party, setting.surprise);
  for (const team of [players, monsters]) setOut(fight, team, surprised);
  return fight;
}

/** It joins the lists that it belongs in, and its side's line unless it is dormant. */
function enlist(creature: Creature, mayWatch: number): Creature {
  const { stats, team, enemies, member } = creature;
  for (const side of stats.turned ? [team, enemies] : [team]) {
    side.watchers.forEach((watchers, moment) => {
      if (mayWatch & 1 << moment) watchers.push(creature);
    });
    side.watched |= mayWatch;
  }
  if (stats.features.regeneration?.fromZero) team.mayLinger = true;
  if (stats.byCost.legendary.length > 0) team.legends.push(creature);
  if (creature.isSummoned) {
    stats.places.push(creature);
    return Object.assign(creature, { place: -1, part: AWAY, whereabouts: DORMANT });
  }
  team.members.push(creature);
  team.line.push(creature);
  team.roster.push(creature);
  creature.place = member;
  team.upEnd++;
  team.downEnd++;
  team.goneEnd++;
  return creature;
}

function basicsFor(owner: Statistics, registry: Registry): Fight["basics"] {
  const untilItActs = {
    type: "effect",
    until: "start of its turn",
    endsOn: ["bearer incapacitated"],
  } as const;
  const canMove: Test = { not: { self: ["grappled", "restrained"] } };
  const canSee: Test = { target: ["seen by me"] };
  const dodge: Modifier[] = [
    { type: "disadvantage", on: "attacked", if: { all: [canMove, canSee] } },
    { type: "advantage", on: "save", if: { save: ["dex"], ...canMove } },
  ];
  const defence: Modifier[] = [{ type: "switch", on: "defending" }];
  return {
    prone: compileBasic(
      { type: "effect", name: "prone", conditions: ["prone"] },
      owner,
      registry,
      true,
    ),
    dodging: compileBasic({ ...untilItActs, name: "Dodge", modifiers: dodge }, owner, registry),
    hidden: compileBasic(
      {
        type: "effect",
        name: "Hide",
        endsOn: ["attacking", "casting", "bearer incapacitated"],
        modifiers: [{ type: "switch", on: "hidden" }],
      },
      owner,
      registry,
    ),
    defending: compileBasic(
      { ...untilItActs, name: "defending", modifiers: defence },
      owner,
      registry,
      true,
    ),
  };
}

/** At full strength, before initiative is rolled. A side that has only waves starts with the first. */
function setOut(fight: Fight, { members }: BattleTeam, surprised: ReadonlySet<number>): void {
  const waveOf = ({ own }: Creature): number => own.sheet.arrives ?? 1;
  const first = members.reduce(
    (least, it) => Math.min(least, it.decides ? waveOf(it) : least),
    Infinity,
  );
  for (const creature of members) {
    makeReady(creature);
    if (waveOf(creature) > (creature.decides ? first : 1)) {
      creature.startsLater = true;
      creature.whereabouts = COMING;
      creature.arrives = waveOf(creature);
    } else if (surprised.has(creature.index)) surprise(creature);
    refresh(fight, creature);
  }
}

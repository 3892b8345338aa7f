/** Lays a whole fight out: its kinds, its creatures, and the one array that holds their state. */
import { Tournament } from "../../../core/tournament.ts";
import type { Chance } from "../../../dice/chance.ts";
import { combatantsOf } from "../../sheet/party.ts";
import type { Modifier, Test } from "../../sheet/power.ts";
import { MOMENTS } from "../../sheet/power_terms.ts";
import type { Chooser, FightOptions } from "../../sheet/rule_set.ts";
import type { PartyEntry } from "../../sheet/sheet.ts";
import { SIDES, STYLES } from "../../sheet/terms.ts";
import { refresh } from "../mechanics/effects.ts";
import { canonical, NEVER_SURPRISED } from "../state/bits.ts";
import type { EventLog } from "../state/event_log.ts";
import { makeFrames } from "../state/frames.ts";
import {
  ACTOR,
  AWAY,
  BOUNDS,
  CREATURE_SIZE,
  FIGHT_SIZE,
  FOCUS,
  FRONT,
  IS_SURPRISED,
  LEGENDARY_ACTIONS,
  MAXIMUM,
  PLACE,
  REACTIONS,
  RECORD_SIZE,
  SIDE_SIZE,
  UNUSED,
} from "../state/layout.ts";
import { setHitPoints } from "../state/line.ts";
import type { Creature, Fight, Kind, Team } from "../state/model.ts";
import { sizeUp } from "../tactics/size_up.ts";
import { compileBasic, compileKind, type Registry } from "./kind.ts";

/** The tactics judge a power by this many kinds of each side. */
const SAMPLES = 6;
/** Below this many, looking at a whole side is quicker than keeping it ranked. */
const LEAST_RANKED = 24;
const SPARE_RECORDS = 256;

export interface Setting extends FightOptions {
  chance: Chance;
  log?: EventLog;
  chooser?: Chooser;
}

export function compileFight(party: readonly PartyEntry[], setting: Setting): Fight {
  const sheets = combatantsOf(party);
  const ids = new Map<string, number>();
  const registry: Registry = {
    effects: [],
    area: setting.area ?? 0,
    idOf: (name) => ids.get(name) ?? ids.set(name, ids.size).size - 1,
  };
  const known = new Map<string, Kind>();
  const kindOfRow = party.map(({ count: _, ...sheet }) => {
    const key = JSON.stringify({ ...sheet, name: "" });
    if (!known.has(key)) known.set(key, compileKind(sheet, known.size, registry));
    return known.get(key)!;
  });
  const kinds = party.flatMap(({ count = 1 }, row) => new Array<Kind>(count).fill(kindOfRow[row]!));

  const sizeOf = ({ pools }: Kind): number => CREATURE_SIZE + 2 * pools.length;
  const records = RECORD_SIZE * (1 + SPARE_RECORDS + BOUNDS.effectsACreature * kinds.length);
  const fixed = kinds.reduce((sum, kind) => sum + sizeOf(kind) + 1, FIGHT_SIZE + 2 * SIDE_SIZE) +
    kinds.length;
  const whole = new Int32Array(fixed + records);
  let used = 0;
  const take = (size: number): Int32Array => {
    used += size;
    return whole.subarray(used - size, used);
  };

  const state = take(FIGHT_SIZE);
  const [players, monsters] = SIDES.map((side): Team => ({
    state: take(SIDE_SIZE),
    line: take(sheets.filter((sheet) => sheet.side === side).length),
    members: [],
    style: side === "monster" ? canonical(STYLES, setting.style ?? "typical") : null,
    samples: [...known.values()].filter(({ sheet }) => sheet.side === side).slice(0, SAMPLES),
    damage: 0,
    leverage: 1,
    watchers: MOMENTS.map(() => []),
    legends: [],
    mayLinger: false,
    rankings: null,
  })) as [Team, Team];
  const creatures = sheets.map(({ name, side }, index): Creature => {
    const [kind, team, enemies] = side === "player"
      ? [kinds[index]!, players, monsters]
      : [kinds[index]!, monsters, players];
    const member = team.members.length;
    const creature = {
      state: take(sizeOf(kind)),
      kind,
      team,
      enemies,
      index,
      member,
      name,
      damageDealt: 0,
      markedAt: 0,
    };
    team.members.push(creature);
    MOMENTS.forEach((_, moment) =>
      kind.mayWatch & 1 << moment && team.watchers[moment]!.push(creature)
    );
    if (kind.features.regeneration?.fromZero) team.mayLinger = true;
    if (kind.byCost.legendary.length > 0) team.legends.push(creature);
    return creature;
  });

  const fight: Fight = {
    whole,
    state,
    order: take(kinds.length),
    records: take(records),
    creatures,
    players,
    monsters,
    effects: registry.effects,
    basics: basicsFor(kinds[0]!, registry),
    area: registry.area,
    chance: setting.chance,
    log: setting.log ?? null,
    chooser: setting.chooser ?? null,
    isAppraised: false,
    frames: makeFrames(creatures[0]!),
    depth: 0,
    serial: 0,
    decision: 0,
    horizon: 0,
    plan: { promises: null, action: [], bonus: [], free: [], legendary: [] },
    quarries: [null, null],
    quarriesAt: [0, 0],
    candidates: [],
    fleeting: [],
    byHand: null,
    isAsking: false,
  };
  sizeUp(fight, [...known.values()]);
  setOut(fight, setting);
  return fight;
}

function basicsFor(owner: Kind, registry: Registry): Fight["basics"] {
  const untilItActs = {
    type: "effect",
    until: "start of its turn",
    endsOn: ["bearer incapacitated"],
  } as const;
  const canMove: Test = { not: { self: ["grappled", "restrained"] } };
  const canSee: Test = { not: { any: [{ self: ["blinded"] }, { target: ["invisible"] }] } };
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
    defending: compileBasic(
      { ...untilItActs, name: "defending", modifiers: defence },
      owner,
      registry,
      true,
    ),
  };
}

/** Everyone at full strength, before initiative is rolled. */
function setOut(fight: Fight, { surprise }: Setting): void {
  fight.state[ACTOR] = -1;
  fight.state[UNUSED] = RECORD_SIZE;
  for (
    const [team, foes] of [[fight.players, fight.monsters], [
      fight.monsters,
      fight.players,
    ]] as const
  ) {
    const { members, state, line } = team;
    const picksByHitPoints = ({ kind }: Creature): boolean =>
      !kind.isSmart && (kind.sheet.target ?? "random") !== "random";
    const heals = ({ kind }: Creature): boolean =>
      !kind.isSmart && kind.powers.some((power) => power.isOnlyHealing);
    if (
      members.length >= LEAST_RANKED && (foes.members.some(picksByHitPoints) || members.some(heals))
    ) {
      const [weakest, strongest, patients] = [0, 1, 2].map(() => new Tournament(members.length));
      team.rankings = { weakest: weakest!, strongest: strongest!, patients: patients! };
    }
    state.fill(members.length, FRONT, AWAY + 1);
    state[FOCUS] = -1;
    members.forEach((creature, place) => {
      line[place] = place;
      creature.state[PLACE] = place;
    });
  }
  for (const creature of fight.creatures) {
    const { state, kind: { sheet, pools, features } } = creature;
    state[MAXIMUM] = sheet.hitPoints;
    setHitPoints(creature, sheet.hitPoints);
    state[IS_SURPRISED] = Number(
      surprise === `${sheet.side}s` && !(features.switches & NEVER_SURPRISED),
    );
    state[REACTIONS] = 1;
    state[LEGENDARY_ACTIONS] = sheet.legendaryActions ?? 0;
    for (const { at, size } of pools) state[at] = size;
    refresh(fight, creature);
  }
}

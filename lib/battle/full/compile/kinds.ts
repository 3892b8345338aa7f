/** All the statistics of one fight: its rows', and those of what they summon, become or turn. */
import { LIMITS } from "../../../core/limits.ts";
import { fault } from "../../../core/problem.ts";
import { figure } from "../../../core/text.ts";
import type { BattleSheet } from "../../sheet/battle_sheet.ts";
import { onceForAlike } from "../../sheet/party.ts";
import type { FightOptions } from "../../sheet/rule_set.ts";
import { CONTROLLED } from "../state/bits.ts";
import { COMMON_POOLS } from "../state/layout.ts";
import type { EffectRule, Statistics } from "../state/model.ts";
import { inEncounter } from "./encounter.ts";
import { withoutFeatures } from "./shapes.ts";
import type { Recipe, Registry } from "./sheet_compiler.ts";
import { compileStatistics } from "./statistics.ts";
import { givesAura, type Play } from "./terms.ts";

export class Kinds implements Registry {
  readonly effects: EffectRule[] = [];
  readonly play: Play;
  /** By their numbers; and for each row. */
  readonly all: Statistics[] = [];
  readonly ofRows: readonly Statistics[];
  /** How many numbers a creature needs for its pools if it may take a shape; and otherwise 0. */
  readonly shapedSize: number;
  readonly #ids = new Map<string, number>();
  readonly #recipes = new Map<Statistics, Recipe>();
  readonly #called = new Map<string, Statistics>();
  #powers = 0;

  constructor(party: readonly BattleSheet[], options: FightOptions) {
    const { style, skill } = options;
    const hasAura = skill === "expert" && party.some((it) => it.side === "player" && givesAura(it));
    this.play = { style, skill, hasAura };
    this.ofRows = party.map(onceForAlike((it) => this.#compile(inEncounter(it, options))));
    this.#turn();
    this.#strip();
    this.shapedSize = this.#layOutShapes();
  }

  idOf = (name: string): number =>
    this.#ids.get(name) ?? this.#ids.set(name, this.#ids.size).size - 1;

  kindOf(sheet: BattleSheet, recipe?: Recipe): Statistics {
    if (recipe?.kept) return this.#compile(sheet, recipe);
    const { called: _, creatures: __, ...figures } = sheet;
    const key = JSON.stringify([figures, depthOf(sheet), recipe]);
    if (!this.#called.has(key)) this.#called.set(key, this.#compile(sheet, recipe));
    return this.#called.get(key)!;
  }

  /** How many dormant places to keep for each kind that `summoners` may bring in, at any remove. */
  placesFor(summoners: readonly Statistics[]): Map<Statistics, number> {
    const places = new Map<Statistics, number>();
    let room: number = LIMITS.summons;
    const keepFor = ({ summons, shapes }: Statistics, count: number): void => {
      // The levels of one spell are ways to do one thing, so they share their places.
      const wanted = new Map<Statistics, number>();
      for (const { kind, most } of summons) wanted.set(kind, Math.max(most, wanted.get(kind) ?? 0));
      for (const [kind, most] of wanted) {
        const kept = places.get(kind) ?? 0;
        const more = Math.min(count * most, LIMITS.summonsOfAKind - kept, room);
        if (more <= 0) continue;
        room -= more;
        places.set(kind, kept + more);
        keepFor(kind, more);
      }
      for (const shape of new Set(shapes)) keepFor(shape, count);
    };
    for (const stats of summoners) keepFor(stats, 1);
    return places;
  }

  #compile(sheet: BattleSheet, recipe?: Recipe): Statistics {
    this.#powers += 1 + sheet.powers.length;
    if (this.#powers > 3 * LIMITS.powersInAFight) {
      const most = figure(3 * LIMITS.powersInAFight);
      throw fault(
        "over-limit",
        `with all that they summon or become, they have over ${most} powers`,
      );
    }
    // Its number is taken now, since it may call for others.
    const number = this.all.push(null!) - 1;
    const stats = compileStatistics(sheet, number, this, recipe);
    this.all[number] = stats;
    if (recipe) this.#recipes.set(stats, recipe);
    return stats;
  }

  /** Compiles for the other side whoever may be made to fight for it, and any shape that may be put on a foe. */
  #turn(): void {
    const controllers = new Set(
      this.effects.filter(({ features }) => features.rareSwitches & CONTROLLED)
        .map(({ owner }) => owner.sheet.side),
    );
    // Turned ones bring shapes of their own, which this loop comes to as well.
    const original = this.all.length;
    for (const stats of this.all) {
      const side = stats.sheet.side === "player" ? "monster" : "player";
      const recipe = this.#recipes.get(stats);
      const mayTurn = recipe
        ? !recipe.kept || controllers.size > 0
        : stats.number < original && controllers.has(side);
      if (stats.turned || !mayTurn) continue;
      stats.turned = recipe
        ? this.kindOf({ ...stats.sheet, side }, recipe)
        : this.#compile({ ...stats.sheet, side });
      stats.turned.turned = stats;
    }
  }

  /** Compiles each hero without its features, if something may take those away. */
  #strip(): void {
    if (!this.effects.some(({ step }) => step.noFeatures)) return;
    for (const row of new Set(this.ofRows.filter(({ sheet }) => sheet.level !== undefined))) {
      for (const stats of row.turned ? [row, row.turned] : [row]) {
        stats.featureless = this.#compile(withoutFeatures(stats.sheet));
      }
    }
  }

  /** Moves the pools of shapes to after the most that anyone has of its own. */
  #layOutShapes(): number {
    if (this.#recipes.size === 0) return 0;
    const most = (sizeOf: (stats: Statistics) => number): number =>
      this.all.reduce((size, stats) => Math.max(size, sizeOf(stats)), 0);
    const start = COMMON_POOLS + 2 * most((it) => this.#recipes.has(it) ? 0 : it.pools.length);
    for (const { pools, shapePools } of this.all) {
      // A shape that is taken from within another comes after what it keeps of that one.
      const kept = pools.filter((it) => !shapePools.includes(it));
      const first = Math.max(start, ...kept.map(({ at }) => at + 2));
      for (const pool of shapePools) pool.at += first;
    }
    return Math.max(start, most(({ shapePools }) => (shapePools.at(-1)?.at ?? 0) + 2));
  }
}

/** How many generations may yet come of it, which tells apart sheets that are otherwise alike. */
function depthOf({ called = {} }: BattleSheet): number {
  return Math.max(0, ...Object.values(called).map((it) => 1 + depthOf(it)));
}

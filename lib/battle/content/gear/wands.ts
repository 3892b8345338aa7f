/** Wands, staffs, scrolls and whatever else casts spells. */
import { CLASS_NAMES } from "../../sheet/hero.ts";
import type { Usage } from "../../sheet/power.ts";
import type { Spellcasting } from "../../sheet/spellcasting.ts";
import type { Gift, Hero, Item } from "../feature.ts";
import { dcOf } from "../feature_phrases.ts";
import { bestMind } from "../spells/innate.ts";
import { damage, effect, halfOnSave, saveOr } from "../phrases.ts";
import { spellNamed, SPELLS } from "../spells/book.ts";
import { isOnListOf } from "../spells/class_lists.ts";
import { writtenOut } from "../spells/resolve.ts";
import { area, seen, type Spell } from "../spells/spell.ts";
import {
  AGAINST_SPELLS,
  charges,
  does,
  either,
  forAMinute,
  gives,
  item,
  type Part,
  resist,
  usedUp,
  without,
} from "./item.ts";
import { ROUT } from "./magic_weapons.ts";
import { spending } from "./wielding.ts";

/** A spell, its charges, and the level at which it is cast if that is not its own. */
type Offer = readonly [spell: string, charges: number, level?: number];
type Figures = Partial<Pick<Spellcasting, "dc" | "toHit">>;

/** By the spell's level. The bonus to hit is 8 less. */
const SCROLL_DC = [13, 13, 13, 15, 15, 17, 17, 18, 18, 19];
const STAFF = { is: "Quarterstaff" };

/** An item's `figures` stand in for its user's, whose features add nothing to the spell. */
function casting(
  hero: Hero,
  figures: Figures,
  ways: readonly (readonly [Spell, Usage])[],
): Gift {
  const mind = bestMind(hero);
  const untrained: Spellcasting = {
    dc: dcOf(hero, mind),
    modifier: hero[mind],
    level: hero.totalLevel,
  };
  return {
    withCasting({ dc, toHit, modifier, level } = untrained) {
      const caster = { dc, toHit, modifier, level, ...figures };
      const written = ways.map(([spell, usage]) =>
        writtenOut(spell, caster, { spell: spell.level, ...usage }, hero.edition)
      );
      return {
        powers: written.flatMap(({ powers }) => powers),
        traits: written.flatMap(({ traits }) => traits),
        creatures: written.flatMap(({ creatures }) => creatures),
      };
    },
  };
}

/** From the item's `charges`, and with no components. A spell that does not ship is named as left out. */
function casts(figures: Figures, ...offers: Offer[]): Part {
  return (hero, { name: pool }) => {
    const lost = offers.map(([name]) => name).filter((name) => !spellNamed(name));
    const ways = offers.flatMap(([name, spends, level]): [Spell, Usage][] => {
      const spell = spellNamed(name);
      return spell
        ? [[spell, {
          spell: level ?? spell.level,
          item: pool,
          subtle: true,
          ...spends > 0 && { pool, spends },
        }]]
        : [];
    });
    return {
      ...casting(hero, figures, ways),
      ...lost.length > 0 && { leftOut: `${pool} (${[...new Set(lost)].join(", ")})` },
    };
  };
}

/** One charge casts it at `level`, and each further one a level higher. */
function rising(spell: string, level: number, most: number): Offer[] {
  return Array.from({ length: most }, (_, more) => [spell, 1 + more, level + more]);
}

function wand(name: string, spell: string, level: number): Item {
  const upTo = (most: number): Part => casts({ dc: 15 }, ...rising(spell, level, most));
  return item(name, charges(7), either(upTo(7), upTo(3)));
}

/** It must be on the list of one of its classes. One above its own level never fails. */
const scroll: Part = (hero, { choices, count }) => {
  const [name] = choices.toSorted((a, b) => b.length - a.length);
  if (name === undefined) {
    return { leftOut: "Spell Scroll (no spell that bears on a fight is named)" };
  }
  const spell = spellNamed(name)!;
  const pool = `Scroll of ${name}`;
  if (!CLASS_NAMES.some((it) => hero.levelIn(it) > 0 && isOnListOf(it, name))) {
    return { leftOut: `${pool} (not a spell of its class)` };
  }
  const dc = SCROLL_DC[spell.level]!;
  return {
    pools: { [pool]: usedUp(count) },
    ...casting(hero, { dc, toHit: dc - 8 }, [[spell, { pool, item: pool }]]),
  };
};

export const WANDS: readonly Item[] = [
  item(
    { name: "Spell Scroll", aliases: ["Scroll"], choices: SPELLS.map(({ name }) => name) },
    scroll,
  ),
  wand("Wand of Fireballs", "Fireball", 3),
  wand("Wand of Lightning Bolts", "Lightning Bolt", 3),
  wand("Wand of Magic Missiles", "Magic Missile", 1),
  item("Wand of Binding", charges(7), casts({ dc: 17 }, ["Hold Monster", 5], ["Hold Person", 2])),
  item(
    "Wand of Fear",
    charges(7),
    casts({ dc: 15 }, ["Command", 1]),
    either(
      does({ pool: "Wand of Fear", spends: 2, target: area("cone", 60), steps: [ROUT] }),
      (hero, own) => {
        const { powers } = writtenOut(spellNamed("Fear")!, { dc: 15 }, {
          spell: 3,
          subtle: true,
          item: own.name,
          pool: own.name,
          spends: 3,
        }, hero.edition);
        return { powers: powers.map((it) => ({ ...it, target: { ...it.target, feet: 60 } })) };
      },
    ),
  ),
  item(
    "Wand of Paralysis",
    does({
      uses: 7,
      target: seen(60),
      steps: [forAMinute(["con", 15], { conditions: ["paralyzed"] })],
    }),
  ),
  item("Wand of Polymorph", charges(7), casts({ dc: 15 }, ["Polymorph", 1])),
  item(
    "Wand of Web",
    charges(7),
    either(casts({ dc: 15 }, ["Web", 1]), casts({ dc: 13 }, ["Web", 1])),
  ),
  item(
    { name: "Wand of the War Mage", plus: 1 },
    (_, { plus }) => ({ casting: { toHit: plus } }),
    without("ignoring half cover"),
  ),
  item(
    { name: "Staff of Charming", ...STAFF },
    charges(10),
    casts({}, ["Charm Person", 1], ["Command", 1]),
    without("against enchantments"),
  ),
  item(
    "Staff of Fire",
    gives(resist("fire")),
    charges(10),
    casts({}, ["Burning Hands", 1], ["Fireball", 3], ["Wall of Fire", 4]),
  ),
  item(
    "Staff of Frost",
    gives(resist("cold")),
    charges(10),
    casts({}, ["Cone of Cold", 5], ["Fog Cloud", 1], ["Ice Storm", 4], ["Wall of Ice", 4]),
  ),
  item(
    "Staff of Healing",
    charges(10),
    casts({}, ...rising("Cure Wounds", 1, 4), ["Lesser Restoration", 2], ["Mass Cure Wounds", 5]),
  ),
  item(
    { name: "Staff of Power", ...STAFF, plus: 2 },
    { armorBonus: 2, saveBonus: 2, casting: { toHit: 2 } },
    charges(20),
    casts(
      {},
      ["Cone of Cold", 5],
      ["Fireball", 5, 5],
      ["Globe of Invulnerability", 6],
      ["Hold Monster", 5],
      ["Levitate", 2],
      ["Lightning Bolt", 5, 5],
      ["Magic Missile", 1],
      ["Ray of Enfeeblement", 1],
      ["Wall of Force", 5],
    ),
    either(spending({ pool: "Staff of Power" }, damage("1d6 force")), {}),
    without("its retributive strike"),
  ),
  item(
    "Staff of Swarming Insects",
    charges(10),
    casts({}, ["Giant Insect", 4], ["Insect Plague", 5]),
    without("its cloud"),
  ),
  item(
    { name: "Staff of the Magi", ...STAFF, plus: 2 },
    { casting: { toHit: 2 } },
    gives(AGAINST_SPELLS),
    charges(50),
    casts(
      {},
      ["Conjure Elemental", 7],
      ["Dispel Magic", 3],
      ["Enlarge/Reduce", 0],
      ["Fireball", 7, 7],
      ["Flaming Sphere", 2],
      ["Ice Storm", 4],
      ["Invisibility", 2],
      ["Lightning Bolt", 7, 7],
      ["Plane Shift", 7],
      ["Protection from Evil and Good", 0],
      ["Telekinesis", 5],
      ["Wall of Fire", 4],
      ["Web", 2],
    ),
    without("absorbing spells, and its retributive strike"),
  ),
  item(
    { name: "Staff of the Woodlands", ...STAFF, plus: 2 },
    { casting: { toHit: 2 } },
    either(charges(10), charges(6)),
    casts({}, ["Barkskin", 2], ["Wall of Thorns", 6]),
  ),
  item(
    { name: "Staff of Thunder and Lightning", ...STAFF, plus: 2 },
    spending(
      { uses: 1 },
      damage("2d6 lightning"),
      saveOr("con", 17, effect({ conditions: ["stunned"], until: "end of my turn" })),
    ),
    does({
      name: "Lightning Strike",
      uses: 1,
      target: area("line", 120),
      steps: [halfOnSave("dex", 17, damage("9d6 lightning"))],
    }),
    does({
      name: "Thunderclap",
      uses: 1,
      target: area("around", 60),
      steps: [halfOnSave("con", 17, damage("2d6 thunder"))],
    }),
  ),
  item("Rod of Resurrection", charges(5), casts({}, ["Heal", 1])),
  item("Cape of the Mountebank", charges(1), casts({}, ["Dimension Door", 1])),
  item("Circlet of Blasting", charges(1), casts({ toHit: 5 }, ["Scorching Ray", 1])),
  item("Cloak of Arachnida", gives(resist("poison")), charges(1), casts({ dc: 13 }, ["Web", 1])),
  item(
    "Eyes of Charming",
    charges(3),
    either(
      casts({ dc: 13 }, ["Charm Person", 1]),
      casts({ dc: 13 }, ...rising("Charm Person", 1, 3)),
    ),
  ),
  // It has 1d6 + 3 beads.
  item(
    "Necklace of Fireballs",
    (_, { name, count }) => ({ pools: { [name]: usedUp(6 * count) } }),
    casts({ dc: 15 }, ...rising("Fireball", 3, 6)),
  ),
  item("Ring of Telekinesis", either({}, casts({}, ["Telekinesis", 0]))),
  item("Robe of Stars", { saveBonus: 1 }, charges(6), casts({}, ["Magic Missile", 1, 5])),
  item("Wind Fan", charges(1), casts({ dc: 13 }, ["Gust of Wind", 1])),
];

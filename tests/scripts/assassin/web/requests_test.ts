/** Tabs are opened, left to go stale, and sent whole, twice or cut off, while the game moves on. */
import { assert, assertEquals } from "@std/assert";
import * as fc from "fast-check";
import { type Game, phaseOf } from "../../../../lib/assassin/game/state/game.ts";
import { huntersOf, leadersOf, targetOf } from "../../../../lib/assassin/game/state/teams.ts";
import { createApp } from "../../../../scripts/assassin/web/app.ts";
import { entrant, numbered } from "../../../support/game.ts";
import { AS_BROWSER, testSite } from "../../../support/site.ts";

const KINDS = [
  "report",
  "surrender",
  "kill",
  "leave",
  "revive",
  "relink",
  "reshuffle",
  "undo",
  "end",
  "join",
  "start",
] as const;
type Kind = typeof KINDS[number];

const steps = fc.array(
  fc.record({
    opens: fc.constantFrom(...KINDS),
    about: fc.constantFrom(...numbered(7)),
    /** Which of the open tabs to send, counting back from the newest, and how. */
    sends: fc.oneof(fc.constant(0), fc.nat(6)),
    how: fc.constantFrom("once", "once", "twice", "cut off", "not", "after a restart"),
  }),
  { minLength: 40, maxLength: 40 },
);

/** What someone who confirms `kind` for `name` now takes it to mean, worked out from the state. */
function meaningOf(game: Game, kind: Kind, name: string): unknown {
  const member = game.byName.get(name.toLowerCase());
  const life = member && [member.id, game.deaths.filter(({ victim }) => victim === member).length];
  const isIn = member && game.ring.has(member.id);
  switch (kind) {
    case "report":
      return isIn && targetOf(game, member)?.members[0]?.code;
    case "surrender":
    case "kill":
      return [life, isIn && huntersOf(game, member.team).id];
    case "leave":
    case "revive":
      return [life, isIn];
    case "relink":
      return member?.token;
    case "undo":
      return game.undoable.at(-1)?.revision;
    case "end":
      return [...leadersOf(game)].map(({ id }) => id).sort();
    case "start":
      return [...game.byName.values()].map(({ id }) => id);
    default:
      return null;
  }
}

const EVENTS: Partial<Record<Kind, string[]>> = {
  report: ["kill"],
  surrender: ["kill"],
  leave: ["leave", "withdraw"],
  join: ["join", "signUp"],
};

Deno.test("no stale, repeated or cut-off request makes a move that nobody confirmed", async () => {
  const made = new Set<Kind>();
  let refused = 0;
  const property = fc.asyncProperty(steps, async (plan) => {
    const { visit, send, store, game, umpire, invite } = testSite();
    store.move({ type: "signUp", entrants: numbered(6).map((name) => entrant(name)) });
    const tabs: {
      kind: Kind;
      name: string;
      meaning: unknown;
      action: string;
      body: string;
      moves: number;
    }[] = [];

    async function open(kind: Kind, name: string) {
      const member = game.byName.get(name.toLowerCase());
      const own = `/p/${member?.token}`;
      const [path, action] = {
        report: [own, "/kill"],
        surrender: [`${own}/surrender`, "/surrender"],
        join: phaseOf(game) === "lobby" ? [invite, ""] : [umpire, "/join"],
      }[kind as string] ?? [`${umpire}/move/${kind}?name=${name}`, kind];
      const form = (await visit(path!)).form(action!);
      if (!form) return;
      const meaning = meaningOf(game, kind, name);
      const typed = {
        report: { code: String(meaning) },
        join: { name },
        start: { shuffle: "on" },
      }[kind as string];
      const body = String(
        new URLSearchParams({ ...form.fields, ...typed } as Record<string, string>),
      );
      tabs.push({ kind, name, meaning, action: form.action, body, moves: 0 });
    }

    for (const [at, { opens, about, sends, how }] of plan.entries()) {
      await open(at % 8 === 7 && phaseOf(game) === "lobby" ? "start" : opens, about);
      const tab = tabs.at(-1 - sends);
      if (!tab || how === "not") continue;
      const [before, meaningNow] = [game.history.length, meaningOf(game, tab.kind, tab.name)];
      const headers = {
        ...AS_BROWSER,
        "Content-Type": "application/x-www-form-urlencoded",
        "Content-Length": `${tab.body.length}`,
      };
      const request = {
        method: "POST",
        headers,
        body: how === "cut off" ? tab.body.slice(0, sends * 3) : tab.body,
      };
      // A server that has forgotten its forms must go by what they carry. A name alone is no proof.
      const isForgotten = how === "after a restart" && tab.kind !== "join" && tab.moves > 0;
      const answers = isForgotten
        ? [
          await createApp({ store, base: "http://host", now: () => 0, log() {} }).request(
            tab.action,
            request,
          ),
        ]
        : await Promise.all(
          Array.from({ length: how === "twice" ? 2 : 1 }, () =>
            send(
              tab.action,
              how === "cut off" && request.body === tab.body ? { ...request, body: "" } : request,
            )),
        );
      assert(answers.every(({ status }) => status === 303 || status === 404));

      const moves = game.history.slice(before);
      tab.moves += moves.length;
      assert(tab.moves <= 1, `one ${tab.kind} form made two moves`);
      if (moves.length === 0) {
        refused++;
        continue;
      }
      made.add(tab.kind);
      assert(how !== "cut off" && (EVENTS[tab.kind] ?? [tab.kind]).includes(moves[0]!.type));
      assertEquals(meaningNow, tab.meaning, `${tab.kind} ${tab.name}`);
    }
  });
  await fc.assert(property, { seed: 20, numRuns: 60 });
  assertEquals([made.size, refused > 500], [KINDS.length, true]);
});

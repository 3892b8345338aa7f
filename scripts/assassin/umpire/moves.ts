/** The umpire's commands that change the game. */
import { describeWin } from "../../../lib/assassin/classic/log_lines.ts";
import { type Command, type FullOffer, OFFERS } from "../../../lib/assassin/game/moves/play.ts";
import { findMember, type Game } from "../../../lib/assassin/game/state/game.ts";
import { findTeam } from "../../../lib/assassin/game/state/team_names.ts";
import { moveReport } from "../../../lib/assassin/game/views/report.ts";
import { questionFor } from "../../../lib/assassin/game/views/umpire.ts";
import { counted, listed, withStop } from "../../../lib/core/text.ts";
import { decode } from "../../../lib/formats/decode.ts";
import { UsageError } from "../../common/flags.ts";
import { readInput } from "../../common/input.ts";
import { type Terminal, warn } from "../../common/terminal.ts";
import { pageLink } from "../handouts/address.ts";
import type { GameStore } from "../store/store.ts";
import { baseFor } from "./reports.ts";
import type { Answer, Invocation, Subcommand } from "./subcommand.ts";

export const MOVES: Record<string, Subcommand> = Object.fromEntries(
  [...OFFERS].filter(([, { about }]) => about).map(([type, offer]) => [type, offered(type, offer)]),
);

function offered(type: string, offer: FullOffer): Subcommand {
  const { about, subject, fields = {}, command, hasDryRun } = offer;
  const flags = Object.entries(fields)
    .flatMap(([name, { flag = name, operand }]) => operand ? [] : flag);
  const worded = Object.values(fields).find(({ operand }) => operand);
  // A flag that takes several names gets the words after it too.
  const listing = Object.keys(fields).find((name) => fields[name]!.value === "NAME...");
  return {
    operand: subject
      ? subject === "players" ? "NAME..." : "NAME"
      : listing
      ? `[--${listing} NAME...]`
      : worded?.operand,
    about: about!,
    flags: [
      "show",
      ...flags,
      ...["rekey", "deputy"].includes(type) ? ["url"] : [],
      ...hasDryRun ? ["dry-run"] : [],
    ],
    async run(store, request): Promise<Answer> {
      const prose = await readProse(offer, request);
      const given = (name: string): unknown => {
        const { flag = name, operand } = fields[name] ?? {};
        if (name === "zone") return Temporal.Now.timeZoneId();
        if (name === "name" && subject === "players") {
          return namesIn(store.read(), request.operands).join("\n");
        }
        if (name === listing) return listedNames(store.read(), name, request)?.join("\n");
        if (name === "name" || operand) return request.operand;
        return prose.get(flag) ?? (request.flags[flag] || undefined);
      };
      const typed = command(
        (name) => String(given(name) || ""),
        (name) => given(name) !== undefined,
      );
      // Chrono is loaded only by a move that is given a time.
      const made = Object.entries(fields).some(([name, { kind }]) => kind === "time" && given(name))
        ? (await import("../times/words.ts")).withIsoTime(typed, store.read(), store.now())
        : typed;
      return request.flags["dry-run"]
        ? answerDryRun(store, made)
        : answerMove(store, made, request);
    },
  };
}

/** Takes `Ann Lee` for one name if that is a player and `Ann` is not, and otherwise for two. */
function namesIn(game: Game, words: readonly string[]): readonly string[] {
  const isKnown = (name: string): boolean =>
    Boolean(findMember(game, name) ?? findTeam(game, name));
  return !isKnown(words[0]!) && isKnown(words.join(" ")) ? [words.join(" ")] : words;
}

function listedNames(
  game: Game,
  flag: string,
  { flags, operands }: Invocation,
): readonly string[] | undefined {
  if (flags[flag]) return namesIn(game, [...String(flags[flag]).split("\n"), ...operands]);
  if (operands.length > 0) throw new UsageError(`put --${flag} before the names`);
  return undefined;
}

/** The text of each file that a flag of the move names, by that flag. */
async function readProse(
  { fields = {} }: FullOffer,
  { flags, terminal }: Invocation,
): Promise<Map<string, string>> {
  const texts = new Map<string, string>();
  const read = (text: string) => ({ value: decode(text), warnings: [] });
  for (const [name, { kind, flag = name }] of Object.entries(fields)) {
    const file = flags[flag];
    if (kind !== "prose" || !file || file === "none") continue;
    texts.set(flag, await readInput(String(file), read, terminal));
  }
  return texts;
}

function answerDryRun(store: GameStore, command: Command): Answer {
  const { effects, names = [], warnings = [], figures } = questionFor(
    { game: store.read(), deputy: null, now: store.now() },
    command,
  )!;
  return {
    lines: [...effects, ...names.map((name) => `    ${name}`), ...warnings, "Nothing was changed."],
    json: { move: command.type, ...figures, isDryRun: true },
  };
}

/** Closes a round that is due. That is told apart from the command's own output, which may be JSON. */
export function closeDueRound(store: GameStore, terminal: Terminal): void {
  if (!store.closeDueRound()) return;
  const game = store.read();
  const { text, winners } = moveReport(game, { type: "expire" });
  terminal.err(
    [withStop(text), ...winners.length > 0 ? [describeWin(winners)] : [], ""].join("\n"),
  );
}

export function answerMove(store: GameStore, command: Command, request: Invocation): Answer {
  return answerOn(store.move(command), command, request);
}

/** The answer to `command`, which was the last move made. */
export function answerOn(game: Game, command: Command, request: Invocation): Answer {
  const { flags, terminal } = request;
  const report = moveReport(game, command);
  const { move, text, winners, winningTeams, alive, linked, newLink, cards } = report;
  if (report.warning) warn(terminal, report.warning);
  const lines = [withStop(text)];
  if (winners.length > 0) {
    lines.push(
      describeWin(winners) + (winningTeams.length > 0 ? `, for ${listed(winningTeams)}` : ""),
    );
  }
  if (alive !== null && move !== "start") lines.push(`${counted(alive, "player")} alive.`);
  if (cards) lines.push(`${cards}.`);
  if (linked) lines.push(`Send ${linked.name} their link, which "links" lists.`);
  const link = newLink && pageLink(baseFor(game, request), newLink.page, newLink.token);
  if (link) lines.push(link);
  const json = {
    move,
    text,
    winners,
    ...link && { link },
    ...move === "close" && { culled: report.removed },
  };
  if (!flags.show) return { lines, json };
  const { changed, change } = report;
  lines.push(
    changed.length === 0 ? "Nobody has a new target." : [`New ${change} for:`, ...changed].join(
      "\n    ",
    ),
  );
  return { lines, json: { ...json, changed } };
}

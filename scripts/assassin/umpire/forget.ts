import { questionFor } from "../../../lib/assassin/game/views/umpire.ts";
import { fault } from "../../../lib/core/problem.ts";
import { UsageError } from "../../common/flags.ts";
import { answerMove } from "./moves.ts";
import type { Answer, Subcommand } from "./subcommand.ts";

export const FORGET: Subcommand = {
  operand: "[NAME]",
  about: "erase a person, or --everyone, from the game and its backups, for good",
  flags: ["everyone", "yes"],
  run(store, request): Answer {
    const { operand: name, flags, terminal } = request;
    if ((name !== "") === flags.everyone) {
      throw new UsageError("forget needs a NAME, or else --everyone");
    }
    const command = flags.everyone
      ? { type: "forgetAll" } as const
      : { type: "forget", name } as const;
    if (!flags.yes) {
      const { question, effects } = questionFor({
        game: store.read(),
        deputy: null,
        now: store.now(),
      }, command)!;
      terminal.err(`${effects.join("\n")}\n${question} Type yes: `);
      if (!/^y(?:es)?$/i.test(terminal.readLine()?.trim() ?? "")) {
        throw fault("missing-value", "nobody was forgotten; answer yes, or give --yes");
      }
    }
    return answerMove(store, command, request);
  },
};

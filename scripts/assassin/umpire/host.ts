import { Register } from "../hosting/register.ts";
import type { Answer, Invocation, Subcommand } from "./subcommand.ts";

export const HOST: Subcommand = {
  operand: "FOLDER",
  about: 'gives secrets away: the two links of "serve --games FOLDER"',
  flags: ["replace", "url"],
  withoutGame: (request) => Promise.resolve(hostLinks(request)),
  run: (_store, request) => hostLinks(request),
};

function hostLinks({ operand: folder, flags }: Invocation): Answer {
  using register = Register.open(folder);
  if (flags.replace) register.replaceToken(flags.replace);
  const links = register.links(flags.url);
  return { lines: [`Host's page: ${links.host}`, `For organisers: ${links.new}`], json: links };
}

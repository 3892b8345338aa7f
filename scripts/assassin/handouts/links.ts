import type { linksView } from "../../../lib/assassin/game/views/secrets.ts";
import { writeCsv } from "../../../lib/formats/rows.ts";
import { playerLink } from "./address.ts";

export interface Link {
  name: string;
  email: string | null;
  link: string;
}

export function linksOf(players: ReturnType<typeof linksView>, base: string): Link[] {
  return players.map(({ name, email, token }) => ({
    name,
    email,
    link: playerLink(base, token),
  }));
}

export function linksCsv(links: readonly Link[]): string {
  const rows = links.map(({ name, email, link }) => [name, email ?? "", link]);
  return writeCsv([["name", "email", "link"], ...rows]);
}

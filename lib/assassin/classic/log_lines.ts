/** The lines of the classic manager's log. */
import { listed } from "../../core/text.ts";

export function stalkingLine(name: string, target: string): string {
  return `    ${name} is stalking ${target}`;
}

export function graveLine(name: string, killer: string | null): string {
  return `    ${describeDeath(name, killer)}`;
}

export function describeDeath(name: string, killer: string | null): string {
  return killer === null ? `${name} left the game` : `${name} was killed by ${killer}`;
}

export function describeWin(winners: readonly string[]): string {
  return `Game was won by ${listed(winners)}`;
}

/** What every route shares. */
import type { Context, MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { timingSafeEqual } from "node:crypto";
import { Refusal } from "../../lib/assassin/decide.ts";
import type { Access } from "../../lib/assassin/game_events.ts";
import { InputError } from "../../lib/read/problem.ts";
import { type GameStore, StoreError } from "../store/store.ts";

export interface Site {
  store: GameStore;
  /** The address at which players reach the server. */
  base: string;
  /** Milliseconds, for rate limits. */
  now(): number;
  /** Tells whoever runs the server of a fault. It never gets a URL, which holds a token. */
  log(message: string): void;
}

/** A refusal with its own HTTP status. */
export class Rejection extends InputError {
  constructor(readonly status: 400 | 409 | 429, message: string) {
    super(message);
  }
}

export interface Failure {
  status: Rejection["status"];
  /** Whole sentences. */
  lines: string[];
  cause: InputError;
}

/** Runs `action`, and gives what to tell the user if it was their mistake. */
export function failureOf(action: () => void): Failure | null {
  try {
    action();
    return null;
  } catch (error) {
    if (!(error instanceof InputError) || error instanceof StoreError) throw error;
    const status = error instanceof Rejection ? error.status : error instanceof Refusal ? 409 : 400;
    return { status, lines: error.message.split("\n").map(sentence), cause: error };
  }
}

/** A terminal's message as a page shows it. */
export function sentence(message: string): string {
  return message.replace(/^[a-z]/, (first) => first.toUpperCase()).replace(/(?<![.?])$/, ".");
}

/** Lets through only the holder of one of the game's own tokens. */
export function requireToken({ store }: Site, role: keyof Access): MiddlewareHandler {
  const encoder = new TextEncoder();
  return async (c, next) => {
    const given = encoder.encode(c.req.param("token"));
    const wanted = encoder.encode(store.read().access[role]);
    if (given.length !== wanted.length || !timingSafeEqual(given, wanted)) return c.notFound();
    await next();
  };
}

export function limitBody(kibibytes: number): MiddlewareHandler {
  const error = `That is too much to send; the limit is ${kibibytes} KiB.`;
  return bodyLimit({
    maxSize: kibibytes * 1024,
    onError: (c) => wantsJson(c) ? c.json({ error }, 413) : c.text(error, 413),
  });
}

export const FORM_KIBIBYTES = 8;

export interface Form {
  text(field: string): string;
  /** An upload, unless none was chosen. */
  file(field: string): Promise<Uint8Array | null>;
}

/** The posted form. A body that is not one has no fields. */
export async function readForm(c: Context): Promise<Form> {
  const body = await c.req.formData().catch(() => new FormData());
  return {
    text(field: string): string {
      const value = body.get(field);
      return typeof value === "string" ? value : "";
    },
    async file(field: string): Promise<Uint8Array | null> {
      const value = body.get(field);
      return value instanceof File && value.name !== "" ? await value.bytes() : null;
    },
  };
}

export function wantsJson(c: Context): boolean {
  return c.req.header("Accept")?.includes("application/json") ?? false;
}

/** The way from this page up to the site's root. Links are relative, to work under any proxy path. */
export function rootOf(c: Context): string {
  return "../".repeat(c.req.path.split("/").length - 2);
}

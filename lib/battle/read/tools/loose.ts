/** Looks into another project's JSON. A value may be missing or null, but not of the wrong type. */
import { fault, type InputError } from "../../../core/problem.ts";
import { quote } from "../../../core/text.ts";
import { isObject, type Json, type JsonObject } from "../../../formats/json.ts";

export function at(value: Json | undefined, ...path: string[]): Json | undefined {
  return path.reduce(
    (inner, key) => isObject(inner) && Object.hasOwn(inner, key) ? inner[key] : undefined,
    value,
  ) ?? undefined;
}

export function has(value: Json | undefined, ...keys: string[]): boolean {
  return keys.every((key) => at(value, key) !== undefined);
}

export function listAt(value: Json | undefined, ...path: string[]): Json[] {
  // Open5e writes an empty text for an empty list.
  const found = at(value, ...path) || [];
  if (!Array.isArray(found)) throw mistyped(path, "a list");
  return found;
}

export function objectAt(value: Json | undefined, ...path: string[]): JsonObject {
  const found = at(value, ...path) || {};
  if (!isObject(found)) throw mistyped(path, "an object");
  return found;
}

export function objectsAt(value: Json | undefined, ...path: string[]): JsonObject[] {
  const found = listAt(value, ...path);
  if (!found.every(isObject)) throw mistyped(path, "a list of objects");
  return found;
}

export function textAt(value: Json | undefined, ...path: string[]): string {
  const found = at(value, ...path) ?? "";
  if (typeof found === "object") throw mistyped(path, "text");
  return String(found);
}

/** A value that is either text, or an object with its text under `key`. */
export function textOrAt(value: Json | undefined, key: string): string {
  return isObject(value) ? textAt(value, key) : textAt(value);
}

export function textsAt(value: Json | undefined, ...path: string[]): string[] {
  const found = listAt(value, ...path);
  if (!found.every((it) => typeof it === "string")) throw mistyped(path, "a list of texts");
  return found;
}

/** Editors often save a number as the text that was typed, such as `+5`. */
export function numberAt(value: Json | undefined, ...path: string[]): number | undefined {
  const found = at(value, ...path) ?? "";
  if (found === "") return undefined;
  if (typeof found === "number") return found;
  if (typeof found === "string" && /^[+-]?\d{1,9}$/.test(found.trim())) return Number(found);
  throw mistyped(path, "a number");
}

export function hitPointsAt(value: Json | undefined, ...path: string[]): number {
  const found = numberAt(value, ...path);
  if (found !== undefined) return found;
  throw fault("missing-value", `it has no hit points; give ${quote(path.join("."))}`);
}

function mistyped(path: string[], wanted: string): InputError {
  const what = path.length > 0 ? quote(path.join(".")) : "a value in it";
  return fault("bad-value", `${what} must be ${wanted}`);
}

import type { Place } from "../domain/scope.ts";
import type { Kind } from "./known-kinds.ts";

/** A step of a JSON Patch. A `test` makes the whole patch conditional, and one for null asserts that a key is absent. */
export interface PatchOperation {
  op: "test" | "add" | "replace" | "remove";
  path: string;
  value?: unknown;
}

/** A cluster-wide object has an empty namespace. */
export type KnownRef = Place & { kind: Kind; name: string };

/** An object of a custom kind that Belay has no schema for. */
export type CustomRef = Place & { kind: string; group: string; name: string };

/** Sets a field, but only while it still is as it was read. */
export function replacing(path: string, from: unknown, to: unknown): PatchOperation[] {
  return [
    { op: "test", path, value: from ?? null },
    { op: "add", path, value: to },
  ];
}

/** An annotation's name has at most one slash, and no tilde. */
export function annotationPath(name: string): string {
  return `/metadata/annotations/${name.replace("/", "~1")}`;
}

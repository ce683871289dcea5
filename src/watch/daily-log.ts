import type { z } from "zod";
import type { Change, StoreReader } from "../domain/ports/store.ts";

export const DAY_MS = 24 * 3_600_000;

/** A stream that forgets. A space expires only as a whole, so each UTC day has its own. */
export interface DailyLog<T> {
  append(entries: T[], atMs: number): Change;
  /** The spaces that may hold entries from that time on, oldest first. */
  spacesSince(sinceMs: number, nowMs: number): string[];
  read(store: StoreReader, space: string, from?: number): Promise<T[]>;
}

export function dailyLog<T>(name: string, schema: z.ZodType<T>, keptDays: number): DailyLog<T> {
  const spaceOf = (atMs: number): string => `${name}:${new Date(atMs).toISOString().slice(0, 10)}`;
  return {
    append: (append, atMs) => ({ space: spaceOf(atMs), append, keepForMs: keptDays * DAY_MS }),
    spacesSince(sinceMs, nowMs) {
      const first = Math.floor(Math.max(sinceMs, nowMs - keptDays * DAY_MS) / DAY_MS);
      // Another replica's clock may already be in tomorrow.
      const last = Math.floor((nowMs + 3_600_000) / DAY_MS);
      return Array.from({ length: last - first + 1 }, (_, index) => spaceOf((first + index) * DAY_MS));
    },
    read: (store, space, from) => store.stream(space, schema, from),
  };
}

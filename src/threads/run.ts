import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { StoreUnavailableError } from "../domain/errors.ts";
import { threadSpace } from "../domain/journal.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import type { Change, Commit, CommitResult, Store, Writes } from "../domain/ports/store.ts";

/** If a run commits nothing for this long, its work counts as overdue. */
const LEASE_MS = 10_000;

/** The queue gives a job to another worker only after a longer silence than this. */
const SURELY_HELD_MS = 3000;
const RETRY_MS = 250;

const RunRecord = z.object({ attempts: z.number() });

/**
 * One worker's hold on a thread's turns, commands or deliveries. The queue does not stop a worker that has lost its
 * lock, so every commit checks the version of the run's record and raises it. Of two runs, the one that commits first goes on.
 */
export interface Run {
  /** How many runs have tried the current piece of work, including this one. A run's first commit stores the count. */
  readonly attempts: number;
  /** Asks the store only at first, and after a long silence such as a pause of this process. */
  isHeld(): Promise<boolean>;
  /** False when another run has taken over, or another expectation failed. */
  commit(writes: Writes): Promise<boolean>;
  /** Commits a finished step. It resets `attempts`, so that only crashes at the same step add up. */
  advance(writes: Writes): Promise<boolean>;
  /** Commits for a run that was told to wait, which does not count as an attempt. */
  postpone(writes: Writes): Promise<boolean>;
  /** Commits the end of a piece of work, and sets `attempts` to zero. */
  finish(writes: Writes): Promise<boolean>;
}

export interface Work {
  store: Store;
  runtime: Runtime;
  queue: "turn" | "command" | "delivery";
  key: string;
}

/** Open a run before reading what it works on. Its first commit then fails if an earlier run has got further since. */
export async function openRun({ store, runtime, queue, key }: Work): Promise<Run> {
  const space = threadSpace(key);
  const name = `run:${queue}`;
  const record = await store.record(space, name, RunRecord);
  let { version } = record;
  let attempts = (record.value?.attempts ?? 0) + 1;
  let heldAtMs = -Infinity;

  async function commit({ changes, due = [] }: Writes, newAttempts = attempts): Promise<boolean> {
    const put = { [name]: { attempts: newAttempts } };
    const sentAtMs = runtime.nowMs();
    const result = await commitPatiently(store, {
      id: runtime.newId(),
      changes: [{ space, expectVersions: { [name]: version }, put }, ...changes],
      due: [{ queue, key, atMs: sentAtMs + LEASE_MS }, ...due],
    });
    if (result === "conflict") return false;
    [version, attempts, heldAtMs] = [version + 1, newAttempts, sentAtMs];
    return true;
  }

  return {
    get attempts() {
      return attempts;
    },
    isHeld: async () => runtime.nowMs() - heldAtMs < SURELY_HELD_MS || commit({ changes: [] }),
    commit: (writes) => commit(writes),
    postpone: (writes) => commit(writes, attempts - 1),
    advance: (writes) => commit(writes, Math.min(attempts, 1)),
    finish: (writes) => commit(writes, 0),
  };
}

/** Retries through a short outage of the store. Otherwise the step would be lost, and counted as a crash. */
async function commitPatiently(store: Store, commit: Commit): Promise<CommitResult> {
  const untilMs = performance.now() + LEASE_MS;
  for (;;) {
    try {
      return await store.commit(commit);
    } catch (error) {
      if (!(error instanceof StoreUnavailableError) || performance.now() > untilMs) throw error;
      await sleep(RETRY_MS);
    }
  }
}

/** Takes a thread's work away from whichever worker has it. */
export function evictRun(key: string, queue: Work["queue"], attempts = 0): Change {
  return { space: threadSpace(key), put: { [`run:${queue}`]: { attempts } } };
}

/** Clears the due time, unless the journal has grown past `length`, which would mean new work. */
export function resting(
  { queue, key }: Work,
  length: number,
  expectVersions?: Change["expectVersions"],
): Writes {
  return {
    changes: [{ space: threadSpace(key), expectLength: length, expectVersions }],
    due: [{ queue, key, atMs: null }],
  };
}

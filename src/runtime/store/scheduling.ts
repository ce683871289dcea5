import { randomUUID } from "node:crypto";
import { addAbortListener, type EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, StoreUnavailableError } from "../../domain/errors.ts";
import type { Runtime } from "../../domain/ports/runtime.ts";
import type { Commit, Due, Handler, QueueJob, QueueName, Store } from "../../domain/ports/store.ts";

export const TICK_MS = 250;
/** Long enough to outlast a client resending the command after a reconnect. */
export const REMEMBER_COMMIT_MS = 10 * 60_000;
export const SCHEDULED_WAKE_MS = 60_000;
const RETRY_MS = 3000;
/** An outage of the store is no fault of the job, so it need not wait as long. */
const OUTAGE_RETRY_MS = 1000;

/** What a log line calls each queue's key. */
const SUBJECTS: Record<QueueName, string> = {
  turn: "thread",
  command: "thread",
  delivery: "thread",
  record: "thread",
  gate: "proposal",
  reminder: "proposal",
  watch: "job",
};

export function jobId({ queue, key }: QueueJob): string {
  return `${queue}|${key}`;
}

export function dueNow(commit: Commit, nowMs: number): Due[] {
  const lastByJob = new Map(commit.due?.map((due) => [jobId(due), due]));
  return [...lastByJob.values()].filter(({ atMs }) => atMs !== null && atMs <= nowMs);
}

interface Surroundings {
  store: Store;
  runtime: Runtime;
  wakeUps: EventEmitter;
  stopping: AbortSignal;
}

/** Runs a job, and passes it the wake-ups for its id. If it throws, it is retried after a pause. */
export async function runJob(
  job: QueueJob,
  handler: Handler | undefined,
  { store, runtime, wakeUps, stopping }: Surroundings,
): Promise<void> {
  // Node 20 never forgets a signal that was derived from another, so nothing may be derived from `stopping` itself.
  const own = new AbortController();
  setMaxListeners(0, own.signal);
  if (stopping.aborted) own.abort();
  const following = addAbortListener(stopping, () => own.abort());
  let wake = (): void => {};
  const listener = (): void => wake();
  wakeUps.on(jobId(job), listener);
  try {
    await handler?.(
      job.key,
      own.signal,
      () =>
        new Promise((resolve) => {
          wake = resolve;
        }),
    );
  } catch (error) {
    let pauseMs = 0;
    // A job that shutdown has interrupted has not failed, and another replica can take it at once.
    if (!own.signal.aborted || error !== own.signal.reason) {
      runtime.meter?.jobFailed(job.queue);
      runtime.log.error(
        { queue: job.queue, [SUBJECTS[job.queue]]: job.key, error: messageOf(error) },
        "A job failed and will be tried again",
      );
      pauseMs = error instanceof StoreUnavailableError ? OUTAGE_RETRY_MS : RETRY_MS;
    }
    const retry = { id: randomUUID(), changes: [], due: [{ ...job, atMs: runtime.nowMs() + pauseMs }] };
    // The old due time would bring the job back too, but only when its lease has run out.
    while (!(await store.commit(retry).catch(() => false)) && !stopping.aborted)
      await sleep(OUTAGE_RETRY_MS, undefined, { signal: own.signal }).catch(() => {});
  } finally {
    wakeUps.off(jobId(job), listener);
    following[Symbol.dispose]();
  }
}

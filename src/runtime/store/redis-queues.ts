import { EventEmitter, setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Job, Queue, Worker } from "bullmq";
import { type Redis, ReplyError } from "ioredis";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { messageOf } from "../../domain/errors.ts";
import type { Log } from "../../domain/ports/runtime.ts";
import { QUEUES, type QueueJob, type QueueName } from "../../domain/ports/store.ts";
import { type Turnstile, turnstile } from "../pacing.ts";
import { jobId, SCHEDULED_WAKE_MS, TICK_MS } from "./scheduling.ts";

/** Turns mostly wait for a model. Each queue has its own slots, so a click or a command never waits behind one. */
const CONCURRENCY: Record<QueueName, number> = {
  turn: 1000,
  command: 100,
  gate: 20,
  delivery: 50,
  reminder: 20,
  record: 20,
  watch: 20,
};
const WAKES_PER_TICK = 1000;
const COUNT_MS = 1000;
const WAKE_AGAIN_MS = 10_000;
const DRAIN_MS = 12_000;
const LULL_MS = 200;
const TURNS_BUSIEST_SHARE = 0.7;
/** After a crash, a job waits until its lock expires. So the lock is short, and is renewed often. */
const LOCK_MS = 5000;
const RENEW_MS = 1000;

interface Work {
  queues: QueueName[];
  scheduled: QueueJob[];
  run(job: QueueJob, signal: AbortSignal, waitedMs: number): Promise<void>;
  /** The ids of jobs whose due time has passed. */
  overdue(): Promise<string[]>;
}

/** Wake-ups over BullMQ. A job carries only a key: the store says what there is to do, so losing one is harmless. */
export class RedisQueues {
  readonly #redis: Redis;
  readonly #prefix: string;
  readonly #log: Log;
  readonly #queues: Map<QueueName, Queue<string>>;
  readonly #running = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  /** A job stays overdue while it waits for a worker. Waking a whole backlog at every tick would only lengthen it. */
  readonly #woken = new LRUCache<string, true>({ max: 10 * WAKES_PER_TICK, ttl: WAKE_AGAIN_MS });
  /** The gate's queue has no turnstile, so that a write never waits behind turns. */
  readonly #turnstiles: Partial<Record<QueueName, Turnstile>> = {
    // Turns leave room, so that deliveries keep up and the reply to a command does not queue behind a backlog.
    turn: turnstile(() => this.#isQuiet(), TURNS_BUSIEST_SHARE),
    command: turnstile(() => this.#isQuiet()),
    delivery: turnstile(() => this.#isQuiet()),
  };
  #lastMessageAtMs = 0;
  readonly #warned = new LRUCache<string, true>({ max: 100, ttl: 60_000 });
  /** Tells a job that is running here, by its id, that it is due. */
  readonly wakeUps = new EventEmitter();
  turnsInHand = 0;
  #workers: Worker<string>[] = [];

  constructor(redis: Redis, prefix: string, log: Log) {
    this.#prefix = `${prefix}:jobs`;
    this.#log = log;
    this.#redis = redis.on("error", this.#note);
    const options = { connection: this.#redis, prefix: this.#prefix, streams: { events: { maxLen: 100 } } };
    this.#queues = new Map(
      QUEUES.map((name) => [name, new Queue<string>(name, options).on("error", this.#note)]),
    );
    setMaxListeners(0, this.#stopping.signal);
  }

  async wake(jobs: QueueJob[]): Promise<void> {
    if (jobs.some(({ queue }) => queue === "turn" || queue === "command"))
      this.#lastMessageAtMs = performance.now();
    for (const id of jobs.map(jobId)) {
      this.#woken.set(id, true);
      this.wakeUps.emit(id);
    }
    const added = jobs.map(({ queue, key }) =>
      this.#queues.get(queue)?.add(queue, key, {
        deduplication: { id: key, keepLastIfActive: true },
        removeOnComplete: true,
        removeOnFail: true,
      }),
    );
    await Promise.all(added).catch((error: unknown) => {
      for (const job of jobs) this.#woken.delete(jobId(job));
      this.#note(error);
    });
  }

  start(work: Work): void {
    this.#workers = work.queues.map((queue) =>
      new Worker<string>(queue, (taken, token = "") => this.#run(work, queue, taken, token), {
        connection: this.#redis,
        prefix: this.#prefix,
        concurrency: CONCURRENCY[queue],
        // The defaults take up to a minute to notice a dead worker, and 15 s to come back after an outage.
        lockDuration: LOCK_MS,
        lockRenewTime: RENEW_MS,
        stalledInterval: 500,
        runRetryDelay: 500,
        // The store counts attempts, and a job that BullMQ gave up on would only be queued again later.
        maxStalledCount: 1000,
      }).on("error", this.#note),
    );
    void this.#tickUntilStopped(work);
  }

  async close(): Promise<void> {
    this.#stopping.abort();
    // A graceful close waits for Redis, and for ever if that is away.
    const graceful = this.#redis.status === "ready";
    const closing = [...this.#workers.map((worker) => worker.close(!graceful)), ...this.#running.values()];
    await Promise.race([Promise.allSettled(closing), sleep(DRAIN_MS, undefined, { ref: false })]);
    this.#redis.disconnect();
  }

  /** Whether messages have stopped arriving, so that no acknowledgement is likely to be waiting. */
  #isQuiet(): boolean {
    return performance.now() - this.#lastMessageAtMs > LULL_MS;
  }

  async #run(work: Work, queue: QueueName, taken: Job<string>, token: string): Promise<void> {
    const { data: key, timestamp: queuedAtMs } = taken;
    const job = { queue, key };
    const id = jobId(job);
    const { signal } = this.#stopping;
    await this.#turnstiles[queue]?.(queuedAtMs);
    // A lock can expire while Redis is down or this process is busy. Let the running job finish its step first.
    while (this.#running.has(id)) await this.#running.get(id);
    // A job taken during shutdown is handed back, for another replica.
    if (signal.aborted) return this.wake([job]);
    const run = isStillLocked(taken, token).then((isOurs) =>
      isOurs ? work.run(job, signal, Date.now() - queuedAtMs) : undefined,
    );
    this.#running.set(id, run);
    await run;
    this.#running.delete(id);
    this.#woken.delete(id);
  }

  async #tickUntilStopped(work: Work): Promise<void> {
    for (let tick = 0; !this.#stopping.signal.aborted; tick++) {
      if (tick % (SCHEDULED_WAKE_MS / TICK_MS) === 0) await this.wake(work.scheduled);
      if (tick % (COUNT_MS / TICK_MS) === 0) await this.#countTurns().catch(this.#note);
      await work
        .overdue()
        .then((ids) => this.#wakeOverdue(ids))
        .catch(this.#note);
      await sleep(TICK_MS);
    }
  }

  /** Turns go last: a backlog of them must not keep a retry or an expiry waiting. */
  #wakeOverdue(ids: string[]): Promise<void> {
    const notRunningHere = ids.filter((id) => !this.wakeUps.emit(id));
    const jobs = notRunningHere.filter((id) => !this.#woken.has(id)).flatMap(parseJobId);
    jobs.sort((a, b) => Number(a.queue === "turn") - Number(b.queue === "turn"));
    return this.wake(jobs.slice(0, WAKES_PER_TICK));
  }

  async #countTurns(): Promise<void> {
    this.turnsInHand = (await this.#queues.get("turn")?.getJobCountByTypes("waiting", "active")) ?? 0;
  }

  // The store's own connection reports an outage once. A refusal by Redis would otherwise go unseen.
  readonly #note = (cause: unknown): void => {
    const error = messageOf(cause);
    const isNews = cause instanceof ReplyError && !this.#warned.has(error);
    if (isNews) this.#warned.set(error, true);
    this.#log[isNews ? "warn" : "debug"]({ error }, "Queue error");
  };
}

/** A job whose lock has expired is handed out again. If the old copy ran too, each would take the work from the other. */
async function isStillLocked(taken: Job, token: string): Promise<boolean> {
  const isRecent = Date.now() - (taken.processedOn ?? 0) < LOCK_MS - RENEW_MS;
  return isRecent || (await taken.extendLock(token, LOCK_MS).catch(() => 0)) > 0;
}

/** Skips a job whose queue only a newer release knows. */
function parseJobId(id: string): QueueJob[] {
  const bar = id.indexOf("|");
  const queue = z.enum(QUEUES).safeParse(id.slice(0, bar));
  return queue.success ? [{ queue: queue.data, key: id.slice(bar + 1) }] : [];
}

import { EventEmitter, setMaxListeners } from "node:events";
import { setImmediate as nextTask } from "node:timers/promises";
import type { z } from "zod";
import type { Runtime } from "../../domain/ports/runtime.ts";
import type {
  Change,
  Commit,
  CommitResult,
  Handlers,
  QueueJob,
  Store,
  Versioned,
} from "../../domain/ports/store.ts";
import { decode, encode } from "./codec.ts";
import { dueNow, jobId, REMEMBER_COMMIT_MS, runJob, SCHEDULED_WAKE_MS, TICK_MS } from "./scheduling.ts";

interface Space {
  stream: string[];
  records: Map<string, { version: number; text: string }>;
  expiresAtMs: number;
}

/** A store that behaves like the one on Redis, but lives in memory and ends with the process. */
export class MemoryStore implements Store {
  readonly isEmbedded = true;
  readonly #runtime: Runtime;
  readonly #spaces = new Map<string, Space>();
  readonly #commits = new Map<string, { expiresAtMs: number }>();
  readonly #due = new Map<string, QueueJob & { atMs: number }>();
  readonly #running = new Map<string, Promise<void>>();
  readonly #wokenWhileRunning = new Set<string>();
  readonly #wakeUps = new EventEmitter();
  readonly #stopping = new AbortController();
  readonly closed = this.#stopping.signal;
  #handlers?: Handlers;
  #ticker?: NodeJS.Timeout;

  constructor(runtime: Runtime) {
    this.#runtime = runtime;
    setMaxListeners(0, this.#stopping.signal);
  }

  async stream<T>(space: string, schema: z.ZodType<T>, from = 0, limit = Infinity): Promise<T[]> {
    const entries = this.#live(this.#spaces, space)?.stream ?? [];
    return entries.slice(from, from + limit).map((text) => decode(text, schema));
  }

  async record<T>(space: string, name: string, schema: z.ZodType<T>): Promise<Versioned<T>> {
    const record = this.#live(this.#spaces, space)?.records.get(name);
    return { version: record?.version ?? 0, value: record && decode(record.text, schema) };
  }

  async commit(commit: Commit): Promise<CommitResult> {
    if (this.#live(this.#commits, commit.id)) return "repeated";
    if (!commit.changes.every((change) => this.#isAsExpected(change))) return "conflict";

    const nowMs = this.#runtime.nowMs();
    this.#commits.set(commit.id, { expiresAtMs: nowMs + (commit.rememberForMs ?? REMEMBER_COMMIT_MS) });
    for (const change of commit.changes) this.#apply(change, nowMs);
    for (const { atMs, ...job } of commit.due ?? []) {
      if (atMs === null) this.#due.delete(jobId(job));
      else this.#due.set(jobId(job), { ...job, atMs });
    }
    for (const job of dueNow(commit, nowMs)) this.#wake(job);
    return "applied";
  }

  async spaces(prefix: string): Promise<string[]> {
    return [...this.#spaces.keys()]
      .filter((name) => name.startsWith(prefix) && this.#live(this.#spaces, name)?.stream.length)
      .sort();
  }

  work(handlers: Handlers, scheduled: QueueJob[] = []): void {
    this.#handlers = handlers;
    let wokenAtMs = 0;
    this.#ticker = setInterval(() => {
      this.#tick();
      if (this.#runtime.nowMs() - wokenAtMs < SCHEDULED_WAKE_MS) return;
      wokenAtMs = this.#runtime.nowMs();
      for (const job of scheduled) this.#wake(job);
    }, TICK_MS);
  }

  turnsInHand(): number {
    return [...this.#running.keys()].filter((id) => id.startsWith("turn|")).length;
  }

  async whyNotDurable(): Promise<string> {
    return "Writes to real systems need Redis, so that none runs twice. Set REDIS_URL.";
  }

  async ping(): Promise<void> {}

  async close(): Promise<void> {
    clearInterval(this.#ticker);
    this.#handlers = undefined;
    this.#stopping.abort();
    await Promise.all(this.#running.values());
  }

  #live<T extends { expiresAtMs: number }>(map: Map<string, T>, key: string): T | undefined {
    if ((map.get(key)?.expiresAtMs ?? Infinity) <= this.#runtime.nowMs()) map.delete(key);
    return map.get(key);
  }

  #isAsExpected({ space: name, expectLength, expectVersions = {} }: Change): boolean {
    const space = this.#live(this.#spaces, name);
    if (expectLength !== undefined && expectLength !== (space?.stream.length ?? 0)) return false;
    return Object.entries(expectVersions).every(
      ([record, version]) => version === (space?.records.get(record)?.version ?? 0),
    );
  }

  #apply({ space: name, append = [], put = {}, keepForMs }: Change, nowMs: number): void {
    const space: Space = this.#spaces.get(name) ?? { stream: [], records: new Map(), expiresAtMs: Infinity };
    for (const entry of append) space.stream.push(encode(entry));
    for (const [record, value] of Object.entries(put)) {
      space.records.set(record, {
        version: (space.records.get(record)?.version ?? 0) + 1,
        text: encode(value),
      });
    }
    if (keepForMs !== undefined) space.expiresAtMs = nowMs + keepForMs;
    if (space.stream.length + space.records.size > 0) this.#spaces.set(name, space);
  }

  #tick(): void {
    for (const key of this.#spaces.keys()) this.#live(this.#spaces, key);
    for (const key of this.#commits.keys()) this.#live(this.#commits, key);
    for (const [id, due] of this.#due) {
      if (due.atMs > this.#runtime.nowMs()) continue;
      if (this.#running.has(id)) this.#wakeUps.emit(id);
      else this.#wake(due);
    }
  }

  #wake({ queue, key }: QueueJob): void {
    const handler = this.#handlers?.[queue];
    if (!handler) return;
    const job = { queue, key };
    const id = jobId(job);
    if (this.#running.has(id)) {
      this.#wakeUps.emit(id);
      this.#wokenWhileRunning.add(id);
      return;
    }
    const wokenAtMs = performance.now();
    const run = nextTask().then(async () => {
      this.#runtime.meter?.jobStarted(queue, performance.now() - wokenAtMs);
      await runJob(job, handler, {
        store: this,
        runtime: this.#runtime,
        wakeUps: this.#wakeUps,
        stopping: this.#stopping.signal,
      });
      this.#running.delete(id);
      if (this.#wokenWhileRunning.delete(id)) this.#wake(job);
    });
    this.#running.set(id, run);
  }
}

import { once } from "node:events";
import { Redis, type Result } from "ioredis";
import type { z } from "zod";
import { messageOf, StoreUnavailableError } from "../domain/errors.ts";
import type { Runtime } from "../domain/ports/runtime.ts";
import {
  type Commit,
  type CommitResult,
  type Handlers,
  type Job,
  QUEUES,
  type Store,
  type Versioned,
} from "../domain/ports/store.ts";
import { decode } from "./codec.ts";
import { COMMIT_SCRIPT, scriptArgument } from "./commit-script.ts";
import { RedisQueues, reconnectDelayMs } from "./redis-queues.ts";
import { dueNow, runJob } from "./scheduling.ts";

declare module "ioredis" {
  interface RedisCommander<Context> {
    belayCommit(keyCount: number, ...keysAndArgument: string[]): Result<CommitResult, Context>;
  }
}

/** Under Slack's three seconds, so that an event is refused before it times out. */
const COMMAND_TIMEOUT_MS = 2000;

export class RedisStore implements Store {
  readonly durable = true;
  readonly #redis: Redis;
  readonly #queues: RedisQueues;
  readonly #prefix: string;
  readonly #runtime: Runtime;
  #connectionError?: string;

  /** Resolves after the first attempt to connect. If that failed, the store keeps trying. */
  static async open(url: string, prefix: string, runtime: Runtime): Promise<RedisStore> {
    const store = new RedisStore(url, prefix, runtime);
    await once(store.#redis, "ready").catch(() => {});
    return store;
  }

  private constructor(url: string, prefix: string, runtime: Runtime) {
    this.#prefix = prefix;
    this.#runtime = runtime;
    // Without an offline queue a command fails at once while Redis is away, so nothing is acknowledged unstored.
    this.#redis = new Redis(url, {
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
      retryStrategy: reconnectDelayMs,
    });
    this.#redis.defineCommand("belayCommit", { lua: COMMIT_SCRIPT });
    this.#redis.on("error", (error) => {
      if (!this.#connectionError)
        runtime.log.error({ error: messageOf(error) }, "Redis (REDIS_URL) is unavailable; retrying");
      this.#connectionError = messageOf(error);
    });
    this.#redis.on("ready", () => {
      if (this.#connectionError) runtime.log.info({}, "Redis is back");
      this.#connectionError = undefined;
    });
    this.#queues = new RedisQueues(url, prefix, runtime.log);
  }

  async stream<T>(space: string, schema: z.ZodType<T>, from = 0, limit?: number): Promise<T[]> {
    const last = limit === undefined ? -1 : from + limit - 1;
    const entries = await this.#answer(this.#redis.lrange(this.#key(space, "stream"), from, last));
    return entries.map((text) => decode(text, schema));
  }

  async record<T>(space: string, name: string, schema: z.ZodType<T>): Promise<Versioned<T>> {
    const [version, text] = await this.#answer(
      this.#redis.hmget(this.#key(space, "records"), `version:${name}`, `value:${name}`),
    );
    return { version: Number(version), value: text ? decode(text, schema) : undefined };
  }

  async commit(commit: Commit): Promise<CommitResult> {
    const keys = [
      this.#key("commit", commit.id),
      this.#key("due"),
      ...commit.changes.flatMap(({ space }) => [this.#key(space, "stream"), this.#key(space, "records")]),
    ];
    const result = await this.#answer(this.#redis.belayCommit(keys.length, ...keys, scriptArgument(commit)));
    // Not awaited: the due time is stored, so a lost wake-up costs one tick.
    if (result !== "conflict") void this.#queues.wake(dueNow(commit, this.#runtime.nowMs()));
    return result;
  }

  async spaces(prefix: string): Promise<string[]> {
    const match = this.#key(`${prefix.replace(/[*?[\]\\]/g, "\\$&")}*`, "stream");
    const pages: string[][] = await this.#answer(this.#redis.scanStream({ match, count: 1000 }).toArray());
    return [...new Set(pages.flat())]
      .map((key) => key.slice(this.#prefix.length + 1, -":stream".length))
      .sort();
  }

  work(handlers: Handlers, scheduled: Job[] = []): void {
    this.#queues.start({
      scheduled,
      queues: QUEUES.filter((queue) => handlers[queue]),
      run: (job, signal) =>
        runJob(job, async () => handlers[job.queue]?.(job.key, signal), this, this.#runtime),
      overdue: (limit) =>
        this.#redis.zrangebyscore(this.#key("due"), "-inf", this.#runtime.nowMs(), "LIMIT", 0, limit),
    });
  }

  async ping(): Promise<void> {
    await this.#answer(this.#redis.ping());
  }

  async close(): Promise<void> {
    await this.#queues.close();
    this.#redis.disconnect();
  }

  #key(...parts: string[]): string {
    return [this.#prefix, ...parts].join(":");
  }

  async #answer<T>(command: Promise<T>): Promise<T> {
    try {
      return await command;
    } catch (cause) {
      throw new StoreUnavailableError(`Redis is unavailable: ${this.#connectionError ?? messageOf(cause)}`, {
        cause,
      });
    }
  }
}

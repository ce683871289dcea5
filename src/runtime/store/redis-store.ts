import { once } from "node:events";
import type { Redis, Result } from "ioredis";
import type { z } from "zod";
import { ConfigError, messageOf, StoreUnavailableError } from "../../domain/errors.ts";
import type { Runtime } from "../../domain/ports/runtime.ts";
import {
  type Commit,
  type CommitResult,
  type Handlers,
  QUEUES,
  type QueueJob,
  type Store,
  type Versioned,
} from "../../domain/ports/store.ts";
import { decode, encode } from "./codec.ts";
import { evictionFault, hasReplica, parseInfo, persistenceFault } from "./durability.ts";
import { connect, type Sentinels } from "./redis-connection.ts";
import { RedisQueues } from "./redis-queues.ts";
import { dueNow, jobId, REMEMBER_COMMIT_MS, runJob } from "./scheduling.ts";

declare module "ioredis" {
  interface RedisCommander<Context> {
    belayCommit(keyCount: number, ...keysAndArguments: string[]): Result<CommitResult, Context>;
  }
}

/** Under Slack's three seconds, so that an event is refused before it times out. */
const COMMAND_TIMEOUT_MS = 2000;
const REPLICA_TIMEOUT_MS = 1000;
/** A connection that is silent for this long is replaced, because a server that has vanished cannot close it. */
const SILENCE_MS = 5000;
/** The same for BullMQ's, which block for up to 10 s. */
const QUEUE_SILENCE_MS = 15_000;
/** Writes nothing, but is declared as writing. A Redis that is full refuses it, though it still answers PING. */
const MAY_WRITE_SCRIPT = "#!lua\nreturn 1";

/**
 * KEYS: the commit's mark, the due set, then each change's stream and records. ARGV: the commit, then the values that it points at.
 * The first line declares a writing script, which Redis refuses whole, not halfway, when out of memory.
 * A repeat writes its mark again, since WAIT covers only what its own connection has written.
 */
const COMMIT_SCRIPT = `#!lua
if redis.call('SET', KEYS[1], '', 'XX', 'KEEPTTL') then return 'repeated' end
local commit = cjson.decode(ARGV[1])

for i, change in ipairs(commit.changes) do
  local stream, records = KEYS[2 * i + 1], KEYS[2 * i + 2]
  if change.length and change.length ~= redis.call('LLEN', stream) then return 'conflict' end
  for name, version in pairs(change.versions) do
    if version ~= tonumber(redis.call('HGET', records, 'version:' .. name) or 0) then return 'conflict' end
  end
end

redis.call('SET', KEYS[1], '', 'PX', commit.rememberForMs)
for i, change in ipairs(commit.changes) do
  local stream, records = KEYS[2 * i + 1], KEYS[2 * i + 2]
  local expiresAt = math.max(redis.call('PEXPIRETIME', stream), redis.call('PEXPIRETIME', records))
  for _, entry in ipairs(change.append) do redis.call('RPUSH', stream, ARGV[entry]) end
  for name, value in pairs(change.put) do
    redis.call('HSET', records, 'value:' .. name, ARGV[value])
    redis.call('HINCRBY', records, 'version:' .. name, 1)
  end
  for _, key in ipairs({ stream, records }) do
    if change.keepForMs then redis.call('PEXPIRE', key, change.keepForMs)
    elseif expiresAt > 0 then redis.call('PEXPIREAT', key, string.format('%d', expiresAt)) end
  end
end
for _, due in ipairs(commit.due) do
  if due.atMs then redis.call('ZADD', KEYS[2], due.atMs, due.job) else redis.call('ZREM', KEYS[2], due.job) end
end
return 'applied'
`;

export class RedisStore implements Store {
  readonly isEmbedded = false;
  readonly #closing = new AbortController();
  readonly closed = this.#closing.signal;
  readonly #redis: Redis;
  /** Waiting for a replica blocks a connection, so the gate's commits have their own. */
  readonly #vital: Redis;
  readonly #queues: RedisQueues;
  readonly #prefix: string;
  readonly #runtime: Runtime;
  #connectionError?: string;

  /** Resolves after the first attempt to connect. If that failed, the store keeps trying. */
  static async open(
    url: string,
    prefix: string,
    runtime: Runtime,
    sentinels?: Sentinels,
  ): Promise<RedisStore> {
    const store = new RedisStore(url, prefix, runtime, sentinels);
    const fault = await Promise.all([once(store.#redis, "ready"), once(store.#vital, "ready")]).then(
      () => "",
      messageOf,
    );
    // Either connection may be the first to be refused.
    if (fault && store.#redis.status !== "ready") store.#noteOutage(fault);
    // The client would go on in database 0, among another's data perhaps.
    if (fault.includes("DB index")) {
      await store.close();
      throw new ConfigError(
        "REDIS_URL ends in the number of a database that Redis lacks. Correct or remove it.",
      );
    }
    return store;
  }

  private constructor(url: string, prefix: string, runtime: Runtime, sentinels?: Sentinels) {
    this.#prefix = prefix;
    this.#runtime = runtime;
    // Without an offline queue a command fails at once while Redis is away, so nothing is acknowledged unstored.
    const options = {
      enableOfflineQueue: false,
      commandTimeout: COMMAND_TIMEOUT_MS,
      maintRelaxedCommandTimeout: COMMAND_TIMEOUT_MS,
      socketTimeout: SILENCE_MS,
      scripts: { belayCommit: { lua: COMMIT_SCRIPT } },
    };
    this.#redis = connect(url, sentinels, options);
    this.#vital = connect(url, sentinels, options).on("error", () => {});
    this.#redis.on("error", (error) => this.#noteOutage(messageOf(error)));
    this.#redis.on("ready", () => {
      if (this.#connectionError) runtime.log.info({}, "Redis is back");
      this.#connectionError = undefined;
    });
    this.#queues = new RedisQueues(
      connect(url, sentinels, { maxRetriesPerRequest: null, socketTimeout: QUEUE_SILENCE_MS }),
      prefix,
      runtime.log,
    );
  }

  #noteOutage(error: string): void {
    if (!this.#connectionError)
      this.#runtime.log.error({ error }, "Redis (REDIS_URL) is unavailable; retrying");
    this.#connectionError = error;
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
    const redis = commit.isVital ? this.#vital : this.#redis;
    const sent = redis.belayCommit(keys.length, ...keys, ...scriptArguments(commit));
    const result = await this.#answer(commit.isVital ? this.#replicated(sent) : sent);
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

  work(handlers: Handlers, scheduled: QueueJob[] = []): void {
    this.#queues.start({
      scheduled,
      queues: QUEUES.filter((queue) => handlers[queue]),
      run: (job, stopping, waitedMs) => {
        this.#runtime.meter?.jobStarted(job.queue, waitedMs);
        return runJob(job, handlers[job.queue], {
          store: this,
          runtime: this.#runtime,
          wakeUps: this.#queues.wakeUps,
          stopping,
        });
      },
      overdue: () => this.#redis.zrangebyscore(this.#key("due"), "-inf", this.#runtime.nowMs()),
    });
  }

  turnsInHand(): number {
    return this.#queues.turnsInHand;
  }

  /** Asked each time, since a setting can be changed and a replica lost while Belay runs. */
  async whyNotDurable(): Promise<string | undefined> {
    const info = parseInfo(await this.#answer(this.#redis.info()));
    const faults = [evictionFault(info), persistenceFault(info)].flatMap((fault) => fault ?? []);
    return faults.length > 0
      ? ["Writes to real systems need a durable Redis.", ...faults].join(" ")
      : undefined;
  }

  async ping(): Promise<void> {
    await this.#answer(this.#redis.eval(MAY_WRITE_SCRIPT, 0));
    // A ping there would queue behind a slow replica, and take every replica of Belay out of service.
    if (this.#vital.status !== "ready") throw new StoreUnavailableError("Redis is unavailable: reconnecting");
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#queues.close();
    this.#redis.disconnect();
    this.#vital.disconnect();
  }

  async #replicated(sent: Promise<CommitResult>): Promise<CommitResult> {
    const [result, replication] = await Promise.all([sent, this.#vital.info("replication")]);
    const isOwed = result !== "conflict" && hasReplica(parseInfo(replication));
    if (isOwed && (await this.#vital.wait(1, REPLICA_TIMEOUT_MS)) < 1)
      throw new Error("its replica did not confirm a commit in time");
    return result;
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

/** Times travel as strings, since Lua would print large numbers with an exponent. */
function scriptArguments(commit: Commit): string[] {
  const values: string[] = [];
  // Inside the commit, each value would be escaped again here and parsed in Redis.
  const placeOf = (value: unknown): number => values.push(encode(value)) + 1;
  const outline = JSON.stringify({
    rememberForMs: String(commit.rememberForMs ?? REMEMBER_COMMIT_MS),
    changes: commit.changes.map((change) => ({
      length: change.expectLength,
      versions: change.expectVersions ?? {},
      append: (change.append ?? []).map(placeOf),
      put: Object.fromEntries(
        Object.entries(change.put ?? {}).map(([name, value]) => [name, placeOf(value)]),
      ),
      keepForMs: change.keepForMs?.toString(),
    })),
    due: (commit.due ?? []).map((due) => ({ job: jobId(due), atMs: due.atMs?.toString() })),
  });
  return [outline, ...values];
}

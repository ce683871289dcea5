import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { createServer as createTlsServer } from "node:tls";
import { Redis } from "ioredis";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { StoreUnavailableError } from "../../src/domain/errors.ts";
import { RedisStore } from "../../src/runtime/store/redis-store.ts";
import { storeContract } from "../contract/store-contract.ts";
import { belay as belayProcess } from "../support/belay-process.ts";
import { startBelay } from "../support/core.ts";
import { type RedisServer, startRedis } from "../support/real/redis.ts";
import { testRuntime } from "../support/runtime.ts";

let redis: RedisServer;
beforeAll(async () => {
  redis = await startRedis();
});
afterAll(() => redis?.close());

storeContract((runtime) => RedisStore.open(redis.url, runtime.newId(), runtime));

it("gives up on a Redis that hangs, and applies the commit at most once", async () => {
  const store = await RedisStore.open(redis.url, "hanging", testRuntime());
  onTestFinished(() => store.close());
  const commit = { id: "event", changes: [{ space: "a", append: [1] }] };
  redis.pause();
  await expect(store.commit(commit).finally(redis.resume)).rejects.toThrow(StoreUnavailableError);
  await store.commit(commit);
  expect(await store.stream("a", z.number())).toEqual([1]);
});

it("stores no secret, and lets everything of a thread expire while the audit trail stays", async () => {
  const runtime = testRuntime();
  const belay = await startBelay({ runtime, store: await RedisStore.open(redis.url, "kept", runtime) });
  const thread = belay.thread();
  const card = await thread.propose("why is checkout-api crashing? I tried password=hunter2");
  await card.approve(undefined, "rotating sk-live-0123456789 afterwards");
  await thread.sees("was rolled back");
  runtime.skip(5 * 60_000);
  await thread.sees("Recovered: staging/checkout-api");

  const client = new Redis(redis.url);
  onTestFinished(() => client.disconnect());
  const keys = (await client.keys("kept:*")).filter((key) => /:(stream|records)$/.test(key));
  const values = await Promise.all(
    keys.map((key) => (key.endsWith("stream") ? client.lrange(key, 0, -1) : client.hvals(key))),
  );
  expect(values.join()).toContain("sk-***");
  expect(values.join()).not.toMatch(/sk-demo-not-real|hunter2|sk-live/);

  const daysLeft = async (part) =>
    Promise.all(
      keys
        .filter((key) => key.includes(part))
        .map(async (key) => Math.round((await client.ttl(key)) / 86_400)),
    );
  expect(await daysLeft(":thread:")).toEqual([30, 30]);
  expect(await client.ttl("kept:audit:stream")).toBe(-1);
  await expect.poll(() => client.zcard("kept:due")).toBe(0);
});

it("wakes a timed job behind a backlog of older turns", async () => {
  const runtime = testRuntime();
  const store = await RedisStore.open(redis.url, "backlog", runtime);
  onTestFinished(() => store.close());
  const turns = Array.from({ length: 1100 }, (_, index) => ({
    queue: "turn",
    key: `t${index}`,
    atMs: index,
  }));
  const due = [...turns, { queue: "gate", key: "late", atMs: runtime.nowMs() + 60_000 }];
  await store.commit({ id: "backlog", changes: [], due });
  const woken = [];
  store.work({ gate: async (key) => void woken.push(key) });
  runtime.skip(60_000);
  await expect.poll(() => woken).toContain("late");
});

it("drops a copy of a job whose lock expired while it waited", async () => {
  const client = new Redis(redis.url);
  const store = await RedisStore.open(redis.url, "copies", testRuntime());
  onTestFinished(() => Promise.all([store.close(), client.quit()]));
  const setDue = (atMs) =>
    store.commit({ id: `${atMs}`, changes: [], due: [{ queue: "gate", key: "a", atMs }] });
  const ends = [];
  await setDue(0);
  store.work({ gate: () => setDue(null).then(() => new Promise((end) => ends.push(end))) });
  const locks = () => client.keys("copies:jobs:gate:*:lock");
  // Each time, the queue hands the job out again. The second and third copies wait behind the first.
  for (const _ of [1, 2]) {
    await expect.poll(locks).toHaveLength(1);
    await client.del(await locks());
  }
  await expect.poll(locks).toHaveLength(1);
  // A real lock cannot expire sooner.
  await sleep(5000);
  const endAll = () => ends.map((end) => end());
  await expect.poll(() => endAll() && client.llen("copies:jobs:gate:active")).toBe(0);
  expect(ends).toHaveLength(2);
});

it("warns once when Redis refuses to queue work", async () => {
  const runtime = testRuntime();
  const client = new Redis(redis.url);
  const store = await RedisStore.open(redis.url, "refused", runtime);
  onTestFinished(() => Promise.all([store.close(), client.quit()]));
  await client.hset("refused:jobs:gate:id", "not", "a counter");
  for (const key of ["a", "b"])
    await store.commit({ id: key, changes: [], due: [{ queue: "gate", key, atMs: 0 }] });
  await expect
    .poll(() => runtime.logged.filter(({ error }) => error?.includes("WRONGTYPE")).map(({ level }) => level))
    .toEqual(["warn", "debug"]);
});

async function portOf(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

it("replaces a connection that has gone silent", async () => {
  const sockets = [];
  const port = await portOf(
    createServer((socket) => {
      const upstream = connect(redis.port, "127.0.0.1");
      sockets.push(socket.on("error", () => {}).on("close", () => upstream.destroy()));
      socket.pipe(upstream).pipe(socket);
    }),
  );
  const store = await RedisStore.open(`redis://127.0.0.1:${port}`, "silent", testRuntime());
  onTestFinished(() => store.close());
  for (const socket of sockets) socket.unpipe();
  const commit = () => store.commit({ id: "a", changes: [] });
  await expect(commit()).rejects.toThrow(StoreUnavailableError);
  await expect.poll(commit).toMatch(/applied|repeated/);
});

it("refuses a database that does not exist", async () => {
  await expect(RedisStore.open(`${redis.url}/99`, "lost", testRuntime())).rejects.toThrow(
    /REDIS_URL.*database/,
  );
});

it("names its server in the TLS handshake", async () => {
  const names = [];
  const port = await portOf(
    createTlsServer({
      SNICallback(name, done) {
        names.push(name);
        done(new Error("no certificate"));
      },
    }),
  );
  await (await RedisStore.open(`rediss://localhost:${port}`, "named", testRuntime())).close();
  expect(names).toContain("localhost");
});

it("says which keys it looked under when it finds no audit trail", async () => {
  expect(await belayProcess(["audit", "export"], { REDIS_URL: redis.url })).toMatchObject({
    stdout: "",
    stderr: expect.stringContaining("no audit entry under the keys belay-sandbox-simulated:*"),
  });
});

import { EventEmitter } from "node:events";
import { expect, it } from "vitest";
import { StoreUnavailableError } from "../../src/domain/errors.ts";
import { runJob } from "../../src/runtime/store/scheduling.ts";
import { testRuntime } from "../support/runtime.ts";

const job = { queue: "turn", key: "thread" };
const outage = () => Promise.reject(new StoreUnavailableError("Redis is unavailable"));
const run = (commit, stopping) =>
  runJob(job, outage, { store: { commit }, runtime: testRuntime(), wakeUps: new EventEmitter(), stopping });

it("makes a job that an outage broke off due again, as soon as the store is back", async () => {
  const sent = [];
  await run(async (commit) => (sent.push(commit) === 1 ? outage() : "applied"), new AbortController().signal);
  expect(sent).toMatchObject([{ due: [job] }, { due: [job] }]);
});

it("stops waiting for the store at shutdown", async () => {
  const stop = new AbortController();
  let tries = 0;
  await run(() => {
    tries++;
    stop.abort();
    return outage();
  }, stop.signal);
  expect(tries).toBe(1);
});

it("hands over at once a job that shutdown has interrupted, and logs no failure", async () => {
  const [stop, runtime, sent] = [new AbortController(), testRuntime(), []];
  async function interrupted(_key, signal) {
    stop.abort();
    signal.throwIfAborted();
  }
  const store = { commit: async (commit) => sent.push(commit) };
  await runJob(job, interrupted, { store, runtime, wakeUps: new EventEmitter(), stopping: stop.signal });
  expect(sent[0].due[0].atMs).toBeLessThanOrEqual(runtime.nowMs());
  expect(runtime.logged).toEqual([]);
});

import { setImmediate as nextRound } from "node:timers/promises";
import { expect, it } from "vitest";
import { turnstile } from "../../src/runtime/pacing.ts";

it("lets all work through in order, and never more at once than a group", async () => {
  const pass = turnstile(() => true);
  const started = [];
  let [atOnce, mostAtOnce] = [0, 0];
  async function work(index) {
    await pass();
    started.push(index);
    mostAtOnce = Math.max(mostAtOnce, ++atOnce);
    await Promise.resolve();
    atOnce--;
  }
  const indexes = [...Array(70).keys()];
  await Promise.all(indexes.slice(0, 60).map(work));
  // The queue has run empty, and must start again.
  await nextRound();
  await Promise.all(indexes.slice(60).map(work));
  expect(started).toEqual(indexes);
  expect(mostAtOnce).toBeLessThanOrEqual(24);
});

it("lets the work that has waited longest go first", async () => {
  const pass = turnstile();
  const started = [];
  await Promise.all([50, 40, 10, 30].map((sinceMs) => pass(sinceMs).then(() => started.push(sinceMs))));
  // The first had nothing before it.
  expect(started).toEqual([50, 10, 30, 40]);
});

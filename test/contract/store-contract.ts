import { expect, it, onTestFinished } from "vitest";
import { z } from "zod";
import { testRuntime } from "../support/runtime.ts";

const idle = async () => {};

/** What every store must do. `open` returns an empty one. */
export function storeContract(open) {
  async function setUp() {
    const runtime = testRuntime();
    const store = await open(runtime);
    onTestFinished(() => store.close());
    const commit = (changes, rest = {}) => store.commit({ id: runtime.newId(), changes, ...rest });
    const work = (handlers) => store.work({ turn: idle, gate: idle, delivery: idle, ...handlers });
    const due = (queue, key, atMs) => commit([], { due: [{ queue, key, atMs }] });
    return { store, runtime, commit, work, due };
  }

  it("lists the spaces with a stream whose names start so", async () => {
    const { store } = await setUp();
    const changes = [
      ...["a*:2", "a*:1", "ab:1"].map((space) => ({ space, append: [1] })),
      { space: "a*:3", put: { x: 1 } },
    ];
    await store.commit({ id: "spaces", changes });
    expect(await store.spaces("a*:")).toEqual(["a*:1", "a*:2"]);
  });

  it("appends to streams and versions records", async () => {
    const { store, commit } = await setUp();
    expect(await store.record("a", "r", z.string())).toEqual({ version: 0, value: undefined });
    await commit([{ space: "a", append: [1, 2], put: { r: "one" } }]);
    await commit([
      { space: "a", expectLength: 2, expectVersions: { r: 1, absent: 0 }, append: [3], put: { r: "two" } },
    ]);
    expect(await store.stream("a", z.number())).toEqual([1, 2, 3]);
    expect(await store.stream("a", z.number(), 1, 1)).toEqual([2]);
    expect(await store.stream("b", z.number())).toEqual([]);
    expect(await store.record("a", "r", z.string())).toEqual({ version: 2, value: "two" });
  });

  it("keeps values exactly", async () => {
    const { store, commit } = await setUp();
    const value = {
      text: '日本語 🧗 \ud800 \0 "\\',
      list: [],
      object: {},
      large: 1_773_112_320_123,
      nothing: null,
    };
    await commit([{ space: "a", append: [value] }]);
    expect(await store.stream("a", z.unknown())).toEqual([value]);
  });

  it.each([{ expectLength: 1 }, { expectVersions: { r: 1 } }])(
    "applies nothing when %j fails",
    async (expectation) => {
      const { store } = await setUp();
      const first = { space: "a", append: [1] };
      expect(await store.commit({ id: "same", changes: [first, { space: "b", ...expectation }] })).toBe(
        "conflict",
      );
      expect(await store.stream("a", z.number())).toEqual([]);
      expect(await store.commit({ id: "same", changes: [first] })).toBe("applied");
    },
  );

  it("answers a repeated id without applying it again, though its expectation no longer holds", async () => {
    const { store } = await setUp();
    const commit = { id: "event", changes: [{ space: "a", expectLength: 0, append: [1] }] };
    expect([await store.commit(commit), await store.commit(commit)]).toEqual(["applied", "repeated"]);
    expect(await store.stream("a", z.number())).toEqual([1]);
  });

  it("lets one of many racing commits win", async () => {
    const { commit } = await setUp();
    const results = await Promise.all(
      Array.from({ length: 50 }, (_, r) => commit([{ space: "a", expectVersions: { r: 0 }, put: { r } }])),
    );
    expect(results.filter((result) => result === "applied")).toHaveLength(1);
  });

  it("expires a space whole, with records that were added later", async () => {
    const { store, commit } = await setUp();
    await commit([
      { space: "short", append: [1], keepForMs: 1000 },
      { space: "lasting", append: [1] },
    ]);
    await commit([{ space: "short", put: { r: 1 } }]);
    await expect.poll(() => store.stream("short", z.number())).toEqual([]);
    await expect.poll(async () => (await store.record("short", "r", z.number())).version).toBe(0);
    expect(await store.stream("lasting", z.number())).toEqual([1]);
  });

  it("wakes work that was due before any worker ran, until it is cleared", async () => {
    const { runtime, work, due } = await setUp();
    await due("turn", "a|key:with/marks", runtime.nowMs());
    const seen = [];
    work({
      async turn(key) {
        if (seen.push(key) === 3) await due("turn", key, null);
      },
    });
    await expect.poll(() => seen.slice(0, 3)).toEqual(Array(3).fill("a|key:with/marks"));
  });

  it("wakes later work only at its time, and cleared work never", async () => {
    const { runtime, work, due } = await setUp();
    const seen = new Set();
    work({ gate: async (key) => void seen.add(key) });
    await due("gate", "later", runtime.nowMs() + 600_000);
    await due("gate", "cleared", runtime.nowMs() + 500_000);
    await due("gate", "cleared", null);
    await due("gate", "soon", runtime.nowMs() + 50);
    await expect.poll(() => [...seen]).toEqual(["soon"]);
    runtime.skip(600_000);
    await expect.poll(() => [...seen]).toEqual(["soon", "later"]);
  });

  it("runs one key at a time, and other queues meanwhile", async () => {
    const { runtime, work, due } = await setUp();
    let [turns, clicks] = [0, 0];
    work({
      turn: (_key, signal) =>
        new Promise((resolve) => signal.addEventListener("abort", resolve, void turns++)),
      gate: async () => void clicks++,
    });
    await due("turn", "thread", runtime.nowMs());
    await due("turn", "thread", runtime.nowMs());
    await due("gate", "proposal", runtime.nowMs());
    await expect.poll(() => clicks).toBeGreaterThan(2);
    expect(turns).toBe(1);
  });

  it("gives each job a signal of its own, so that what is derived from it is freed with the job", async () => {
    const { runtime, work, due } = await setUp();
    const signals = [];
    work({ turn: (key, signal) => due("turn", key, null).then(() => void signals.push(signal)) });
    for (const key of ["one", "two"]) await due("turn", key, runtime.nowMs());
    await expect.poll(() => signals.length).toBeGreaterThanOrEqual(2);
    expect(new Set(signals).size).toBe(signals.length);
  });

  it("tells a running job that it is due, though no commit woke it", async () => {
    const { runtime, work, due } = await setUp();
    const steps = [];
    work({
      async turn(key, _signal, nextWakeUp) {
        await due("turn", key, runtime.nowMs() + 600_000);
        steps.push("waiting");
        await nextWakeUp();
        await due("turn", key, null);
        steps.push("woken");
      },
    });
    await due("turn", "thread", runtime.nowMs());
    await expect.poll(() => steps[0]).toBe("waiting");
    runtime.skip(600_000);
    await expect.poll(() => steps[1]).toBe("woken");
  });

  it("logs a job that throws, and runs it again", async () => {
    const { runtime, work, due } = await setUp();
    let runs = 0;
    work({ delivery: async () => (++runs === 1 ? Promise.reject(new Error("boom")) : undefined) });
    await due("delivery", "thread", runtime.nowMs());
    await expect.poll(() => runs).toBeGreaterThan(1);
    expect(runtime.logged).toContainEqual(expect.objectContaining({ level: "error", error: "boom" }));
  });
}

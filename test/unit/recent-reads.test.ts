import { describe, expect, it } from "vitest";
import { ReadError, RefusedError } from "../../src/domain/errors.ts";
import { recentReads } from "../../src/sources/recent-reads.ts";
import { answered } from "../support/answered.ts";
import { SECOND, startBelay } from "../support/core.ts";
import { testRuntime } from "../support/runtime.ts";

function sharing() {
  const now = { ms: 1_000_000, writes: 0 };
  const { share } = recentReads(
    () => now.ms,
    async () => now.writes,
  );
  const reads = [];
  /** `outcome` ends the read at once. Without it, the test does. */
  function ask(outcome, { key = "pods", bytes = 1, ...access } = {}) {
    const read = (signal) =>
      new Promise((resolve, reject) => {
        reads.push({ signal, resolve });
        if (outcome !== undefined) (outcome instanceof Error ? reject : resolve)(outcome);
      });
    const { signal } = new AbortController();
    const what = { key: [key], read, bytesOf: (result) => (result === "partial" ? undefined : bytes) };
    return share({ signal, sharing: { afterMs: 0 }, ...access }, what).catch(({ message }) => message);
  }
  return { now, reads, ask, begun: (count) => expect.poll(() => reads.length).toBe(count) };
}

describe("a read", () => {
  it("is kept for five seconds, but not for someone who does not share or wants a newer one", async () => {
    const { now, ask } = sharing();
    await ask("first");
    now.ms += 4999;
    expect([await ask("second"), await ask("own", { sharing: undefined })]).toEqual(["first", "own"]);
    now.ms += 1;
    expect(await ask("third")).toBe("third");
    expect(await ask("fourth", { sharing: { afterMs: now.ms } })).toBe("fourth");
  });

  it("goes on when the one who began it stops, and ends when all have", async () => {
    const { reads, ask, begun } = sharing();
    const stops = [new AbortController(), new AbortController()];
    const [stopped, patient] = [ask(undefined, { signal: stops[0].signal }), ask()];
    const alone = ask(undefined, { key: "nodes", signal: stops[1].signal });
    await begun(2);
    for (const stop of stops) stop.abort();
    expect([await stopped, await alone]).toEqual(["the read was cut short", "the read was cut short"]);
    expect(reads.map(({ signal }) => signal.aborted)).toEqual([false, true]);
    for (const { resolve } of reads) resolve("done");
    expect([await patient, await ask("new", { key: "nodes" })]).toEqual(["done", "new"]);
  });

  it.each([
    [new ReadError("down"), "again"],
    ["partial", "again"],
    [new RefusedError("no"), "no"],
  ])("that ends in %s is followed by %j", async (outcome, next) => {
    const { ask } = sharing();
    await ask(outcome);
    expect(await ask("again")).toBe(next);
  });

  it("that began before a write is not shared after it, whether it has ended or not", async () => {
    const { now, reads, ask, begun } = sharing();
    await ask("before", { key: "nodes" });
    const early = ask();
    await begun(2);
    now.writes += 1;
    expect([await ask("after"), await ask("after", { key: "nodes" })]).toEqual(["after", "after"]);
    reads[1].resolve("before");
    expect([await early, await ask("later")]).toEqual(["before", "after"]);
  });

  it("makes way when 64 MB are kept", async () => {
    const { ask } = sharing();
    const bytes = 30 * 2 ** 20;
    for (const key of ["a", "b", "c"]) await ask("old", { key, bytes });
    expect([await ask("new", { key: "c" }), await ask("new", { key: "a" })]).toEqual(["old", "new"]);
  });
});

describe("in a chat", () => {
  async function stillBelay() {
    let nowMs = Date.now();
    const belay = await startBelay({ runtime: { ...testRuntime(), nowMs: () => nowMs } });
    const ask = (thread, text, by) => answered(belay, thread, text, by);
    return { ...belay, ask, skip: (ms) => (nowMs += ms) };
  }

  it("an all-clear says how old it is, and whoever asks again gets a new look", async () => {
    const { ask, skip, thread } = await stillBelay();
    expect((await ask(thread(), "is payments ok?")).evidenceAgeMs).toBeUndefined();
    skip(3000);
    const later = thread();
    expect((await ask(later, "is payments ok?")).evidenceAgeMs).toBe(3000);
    await later.sees("3 seconds before you asked");
    expect((await ask(later, "is payments ok?", SECOND)).evidenceAgeMs).toBe(3000);
    expect((await ask(later, "is payments ok?", SECOND)).evidenceAgeMs).toBeUndefined();
  });

  it("equal questions get equal answers, each with its own card", async () => {
    const { ask, thread } = await stillBelay();
    const threads = [thread(), thread(), thread()];
    const answers = await Promise.all(threads.map((one) => ask(one, "why is the order worker stuck?")));
    const cards = await Promise.all(threads.map((one) => one.card()));
    expect(answers).toEqual(threads.map(() => answers[0]));
    expect(new Set(cards.map(({ click }) => click().proposalId)).size).toBe(3);
  });

  it("20 equal questions are investigated once", async () => {
    const { ask, skip, thread, world } = await stillBelay();
    const { logs } = world.sources;
    let count = 0;
    world.sources.logs = (access, request) => {
      count += 1;
      return logs(access, request);
    };
    await ask(thread(), "why is the order worker stuck?");
    const ofOne = count;
    skip(5000);
    await Promise.all(
      Array.from({ length: 20 }, (_, index) => ask(thread(), "why is the order worker stuck?", `U${index}`)),
    );
    expect([ofOne > 0, count]).toEqual([true, 2 * ofOne]);
  });

  it("one thread's stop does not fail the investigation that another shares", async () => {
    const { ask, thread, world } = await stillBelay();
    const { logs, together } = world.sources;
    const [held, signals] = [[], []];
    let isHeld = true;
    world.sources.logs = async (access, request) => {
      if (isHeld) await new Promise((release) => held.push(release));
      return logs(access, request);
    };
    world.sources.together = (access, work) => signals.push(access.signal) && together(access, work);
    const first = thread();
    await first.mention("why is the order worker stuck?");
    await expect.poll(() => held.length).toBeGreaterThan(0);
    const second = ask(thread(), "why is the order worker stuck?");
    await expect.poll(() => signals.length).toBe(2);
    await first.mention("stop");
    await expect.poll(() => signals[0].aborted).toBe(true);
    isHeld = false;
    for (const release of held) release();
    expect(await second).toMatchObject({ gaps: [], diagnosis: { culprits: ["staging/order-worker"] } });
  });

  it("a question right after a write sees what it did", async () => {
    const { ask, thread, audit } = await stillBelay();
    const outcome = async () => (await ask(thread(), "why is the order worker stuck?")).diagnosis.outcome;
    const card = await thread().propose("restart staging/order-worker");
    expect(await outcome()).toBe("fault");
    await card.approve();
    await expect.poll(async () => (await audit()).map(({ event }) => event)).toContain("succeeded");
    expect(await outcome()).not.toBe("fault");
  });
});

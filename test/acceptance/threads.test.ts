import { describe, expect, it } from "vitest";
import { z } from "zod";
import { StoreUnavailableError } from "../../src/domain/errors.ts";
import { threadSpace } from "../../src/domain/journal.ts";
import { commitAll } from "../../src/domain/ports/store.ts";
import { threadKey } from "../../src/domain/thread.ts";
import { MemoryStore } from "../../src/runtime/store/memory-store.ts";
import { evictRun, openRun, resting } from "../../src/threads/run.ts";
import { loadSession } from "../../src/threads/sessions.ts";
import { BYSTANDER, ONCALL, policyWith, SECOND, startBelay } from "../support/core.ts";
import { folderWith } from "../support/files.ts";
import { modelServer } from "../support/model-server.ts";
import { testRuntime } from "../support/runtime.ts";

describe("the simulated world", () => {
  it.each([
    ["order-worker", "restart", "rollback", "is stuck"],
    ["checkout-api", "rollback", "restart", "crash-looping since revision 12"],
    ["checkout", "rollback", "restart", "breaching its SLO since revision 44"],
  ])("heals %s by %s and not by %s", async (name, right, wrong, trouble) => {
    async function after(...fixes) {
      const belay = await startBelay();
      for (const fix of fixes) {
        const thread = belay.thread();
        await (await thread.propose(`${fix} ${name}`)).approve();
        await thread.sees(": done");
      }
      const thread = belay.thread();
      await thread.mention(`how is ${name}?`);
      return (await thread.sees("Rule-based")).text;
    }
    expect(await after(right)).toContain("looks healthy");
    expect(await after(wrong)).toContain(trouble);
    if (wrong === "restart") expect(await after(wrong, right)).toContain("looks healthy");
  });
});

describe("without a model", () => {
  it("answers follow-ups about the thread's own workload", async () => {
    const belay = await startBelay();
    const [one, other] = [belay.thread(), belay.thread()];
    await Promise.all([one.mention("how is payments?"), other.mention("how is search?")]);
    await Promise.all([one.say("show me the logs"), other.say("what changed?")]);
    expect((await one.sees("The latest logs of prod/payments")).text).toContain("POST /charge");
    expect((await other.sees("The latest change of prod/search")).text).toContain(
      "5.2.0 → shop/search:5.2.1",
    );
    for (const { text } of belay.posts) expect(text).toContain("Simulated.");
  });

  it.each([
    ["restart the payments service", "Restart prod/payments: needs approval"],
    ["what should we do about checkout latency?", "Roll back to revision 43"],
    ["anything wrong in prod?", "prod/checkout is breaching its SLO"],
    ["thanks!", "You are welcome."],
  ])("answers %j with %j", async (text, answer) => {
    const thread = (await startBelay()).thread();
    await thread.mention(text);
    await thread.sees(answer);
  });

  it("answers each of a burst of messages, once however often it is delivered", async () => {
    const thread = (await startBelay()).thread();
    const names = ["search", "payments", "report-builder"];
    await Promise.all(
      names.flatMap((name) => [1, 2].map(() => thread.mention(`how is ${name}?`, ONCALL, { id: name }))),
    );
    await thread.sees("report-builder runs out of memory");
    expect(thread.posts().map(({ text }) => /\/(\S+)/.exec(text)[1])).toEqual(names);
  });
});

it("keeps what people say to each other, and stores nothing of other threads", async () => {
  const { thread: newThread, store } = await startBelay();
  const [thread, elsewhere] = [newThread(), newThread()];
  expect(await elsewhere.say("lunch?")).toBe("ignored");
  await thread.mention("how is search?");
  await thread.sees("looks healthy");
  await thread.say("can you look?", ONCALL, { mentionsOthers: true });
  await thread.say("on it", SECOND);
  await thread.say("thanks");
  const { session } = await loadSession(store, threadKey(thread.ref));
  expect(
    session.history.flatMap(({ message }) => (message && !message.addressed ? message.text : [])),
  ).toEqual(["can you look?", "on it", "thanks"]);
  expect((await loadSession(store, threadKey(elsewhere.ref))).length).toBe(0);
});

it("gives a channel only its namespaces, and an unlisted one the line that would", async () => {
  const belay = await startBelay({
    policy: policyWith({ channels: { "slack:C1": { namespaces: ["staging"] } } }),
  });
  const [listed, unlisted] = [belay.thread("C1"), belay.thread("C2")];
  await listed.mention("what is broken?");
  await listed.mention("restart prod/checkout");
  await unlisted.mention("what is broken?", BYSTANDER);
  expect((await listed.sees("3 of 3 workloads")).text).not.toContain("prod");
  await listed.sees("outside this channel's scope");
  await unlisted.sees('"slack:C2": { namespaces: [staging] }');
});

it("offers a choice for a name that fits two workloads", async () => {
  const api = (namespace) => ({
    kind: "Deployment",
    metadata: { name: "api", namespace },
    spec: { template: { spec: { containers: [] } } },
  });
  const BELAY_SCENARIO = folderWith({
    "objects/all.json": JSON.stringify({ kind: "List", items: [api("eu"), api("us")] }),
  });
  const thread = (await startBelay({ env: { BELAY_SCENARIO } })).thread();
  for (const text of ["rollback api 3", "logs api", "how is api?"]) await thread.mention(text);
  await thread.sees("• rollback eu/api 3\n• rollback us/api 3");
  await thread.sees("• logs eu/api\n• logs us/api");
  await thread.sees("• how is eu/api?\n• how is us/api?");
  await thread.propose("restart us/api");
});

it.each(["stop", "reset"])("lets an approved write run after %s", async (command) => {
  const { thread: newThread, writes } = await startBelay();
  const thread = newThread();
  await (await thread.propose("restart search")).approve();
  await thread.mention(command);
  expect(writes).toEqual([]);
  await thread.sees("was restarted");
});

it("does not freeze on a remark that only starts with the word", async () => {
  const thread = (await startBelay()).thread();
  const card = await thread.propose("restart search");
  await thread.say("freeze happens at start-up");
  expect((await card.approve()).kind).toBe("accepted");
});

it("forgets a thread after thirty idle days, but not its audit entries", async () => {
  const belay = await startBelay();
  const thread = belay.thread();
  await (await thread.propose("restart search")).approve();
  await thread.sees("was restarted");
  belay.runtime.skip(31 * 24 * 3_600_000);
  expect(await thread.say("still there?")).toBe("ignored");
  expect(await belay.audit()).toHaveLength(4);
});

it("fences off a run that another has taken over", async () => {
  const { store, runtime } = await startBelay();
  const work = { store, runtime, queue: "turn", key: "k" };
  const writes = { changes: [{ space: threadSpace("k"), put: { note: 1 } }] };
  const old = await openRun(work);
  await old.commit(writes);
  const next = await openRun(work);
  expect([await next.commit(writes), await old.commit(writes), next.attempts]).toEqual([true, false, 2]);
});

it("does not start a run on what it read before an earlier run's last step", async () => {
  const { store, runtime } = await startBelay();
  const work = { store, runtime, queue: "turn", key: "k" };
  const old = await openRun(work);
  await old.isHeld();
  const next = await openRun(work);
  expect([await old.advance({ changes: [] }), await next.isHeld()]).toEqual([true, false]);
});

it("keeps a turn due when a message arrives just before its worker rests", async () => {
  const runtime = testRuntime();
  const store = new MemoryStore(runtime);
  const work = { store, runtime, queue: "turn", key: "k" };
  const rest = (length) => commitAll(work, resting(work, length));
  await store.commit({ id: "late", changes: [{ space: threadSpace("k"), append: ["a message"] }] });
  expect([await rest(0), await rest(1)]).toEqual([false, true]);
});

it("repeats a step that an outage of the store broke off, without failing its job", async () => {
  const { thread: newThread, world, runtime } = await startBelay();
  const { nowMs } = world.sources;
  world.sources.nowMs = () => {
    world.sources.nowMs = nowMs;
    return Promise.reject(new StoreUnavailableError("Redis is unavailable"));
  };
  const thread = newThread();
  await thread.mention("how is search?");
  await thread.sees("looks healthy");
  expect(world.sources.nowMs).toBe(nowMs);
  expect(runtime.logged.filter(({ level }) => level === "error")).toEqual([]);
});

it("gives up on a message that always crashes its turn, and answers the next", async () => {
  const { thread: newThread, world, runtime } = await startBelay();
  const { nowMs } = world.sources;
  world.sources.nowMs = () => Promise.reject(new Error("a bug"));
  const thread = newThread();
  await thread.mention("how is search?");
  for (let failures = 1; failures <= 5; failures++) {
    await expect.poll(() => runtime.logged.filter(({ error }) => error === "a bug").length).toBe(failures);
    runtime.skip(5000);
    if (failures < 4) continue;
    // The last attempt waits 10 seconds.
    await expect.poll(() => runtime.logged.some(({ attempt }) => attempt === failures + 1)).toBe(true);
    runtime.skip(10_000);
  }
  await thread.sees("I have given up on it");
  world.sources.nowMs = nowMs;
  await thread.mention("how is search?");
  await thread.sees("looks healthy");
});

it("has turns that failed together wait before their last attempt, and make it one at a time", async () => {
  const answers = [];
  const model = await modelServer(() => new Promise((resolve) => answers.push(resolve)));
  const belay = await startBelay({ env: model.env });
  const threads = [belay.thread(), belay.thread()];
  for (const thread of threads) await thread.mention("how is search?");
  await expect.poll(() => answers.length).toBe(2);
  // As if the process had died under both, four times.
  const keys = threads.map(({ ref }) => threadKey(ref));
  await belay.store.commit({ id: "crashes", changes: keys.map((key) => evictRun(key, "turn", 4)) });
  for (const answer of answers) answer("Too late.");
  belay.runtime.skip(10_000);

  const attempts = () =>
    Promise.all(
      keys.map(
        async (key) => (await belay.store.record(threadSpace(key), "run:turn", z.any())).value.attempts,
      ),
    );
  const lastAttempts = () => belay.runtime.logged.filter(({ attempt }) => attempt === 5);
  await expect.poll(lastAttempts).toHaveLength(2);
  const [fresh, suspect] = [belay.thread(), belay.thread()];
  await fresh.mention("help");
  await fresh.sees("restart");
  expect([await attempts(), answers.length]).toEqual([[4, 4], 2]);
  belay.runtime.skip(10_000);
  await expect.poll(() => answers.length).toBe(3);
  // A command on its own last attempt does not wait for the model.
  await belay.store.commit({ id: "more crashes", changes: [evictRun(threadKey(suspect.ref), "command", 4)] });
  await suspect.mention("help");
  await expect.poll(lastAttempts).toHaveLength(3);
  belay.runtime.skip(10_000);
  await suspect.sees("restart");
  expect([(await attempts()).sort(), answers.length]).toEqual([[4, 5], 3]);
  answers[2]("It is fine.");
  await expect.poll(() => answers.length).toBe(4);
  answers[3]("It is fine.");
  for (const thread of threads) await thread.sees("It is fine.");
});

it("offers a typed fix without a diagnosis, if making one keeps failing", async () => {
  const { thread: newThread, world, runtime } = await startBelay();
  const { list } = world.sources;
  world.sources.list = (access, kind, ...rest) =>
    kind === "Event" ? Promise.reject(new Error("a bug")) : list.call(world.sources, access, kind, ...rest);
  const failures = () => runtime.logged.filter(({ error }) => error === "a bug");
  const thread = newThread();
  await thread.mention("restart order-worker");
  for (const count of [1, 2]) {
    await expect.poll(failures).toHaveLength(count);
    runtime.skip(3000);
  }
  expect((await thread.sees("[Approve]")).text).toContain("I have not checked this against a diagnosis");
  expect(failures()).toHaveLength(2);
});

it("keeps a model's answer through an outage of the store", async () => {
  let refusals = 0;
  const model = await modelServer(async () => {
    const { stream, commit } = belay.store;
    const refuse = () => Promise.reject(new StoreUnavailableError(`Refusal ${++refusals}`));
    Object.assign(belay.store, { stream: refuse, commit: refuse });
    // The worker's hold runs out, which it tries to renew.
    belay.runtime.skip(10_000);
    await expect.poll(() => refusals).toBeGreaterThan(1);
    belay.store.stream = stream;
    belay.store.commit = (change) => {
      if (!JSON.stringify(change).includes("It is fine.")) return commit.call(belay.store, change);
      belay.store.commit = commit;
      return refuse();
    };
    return "It is fine.";
  });
  const belay = await startBelay({ env: model.env });
  const thread = belay.thread();
  await thread.mention("how is search?");
  await thread.sees("It is fine.");
  expect(model.requests).toHaveLength(1);
});

it("posts the outcome anew when its card was deleted", async () => {
  const thread = (
    await startBelay({ send: (_card, id) => id && { kind: "undeliverable", reason: "message_not_found" } })
  ).thread();
  await (await thread.propose("restart search")).approve();
  expect(await thread.sees("was restarted")).not.toBe(thread.posts()[0]);
});

import { describe, expect, it } from "vitest";
import { readFreeze } from "../../src/gate/freeze.ts";
import { BYSTANDER, ONCALL, pending, policyWith, SECOND, startBelay } from "../support/core.ts";
import { serveOn } from "../support/platforms.ts";

const IN_SLACK = { SLACK_BOT_TOKEN: "xoxb-test", SLACK_SIGNING_SECRET: "secret" };
const reasonIn = async ({ store }) => (await readFreeze(store)).freeze?.reason;

it("stops a rollback after a freeze whose reason is a sentence", async () => {
  const { thread, card, writes } = await pending({}, "rollback checkout");
  await thread.mention("freeze on all deploys, Black Friday is tomorrow", BYSTANDER);
  expect((await card.approve()).kind).toBe("refused");
  expect(writes).toEqual([]);
});

describe.each([
  ["a dialogue", async () => {}],
  ["a crowd", (thread) => thread.say("morning all", SECOND)],
  ["a quiet thread", (thread) => thread.mention("quiet")],
])("without a mention, in %s", (_where, prepare) => {
  async function threadWithNote() {
    const belay = await startBelay();
    const thread = belay.thread();
    await thread.mention("remember search is slow to start");
    await thread.press("Keep");
    await prepare(thread);
    return { belay, thread };
  }

  it("takes freeze REASON", async () => {
    const { belay, thread } = await threadWithNote();
    await thread.say("freeze the database is moving");
    expect(await reasonIn(belay)).toBe("the database is moving");
  });

  it("takes unfreeze", async () => {
    const { belay, thread } = await threadWithNote();
    await belay.thread().mention("freeze migration");
    expect(await reasonIn(belay)).toBe("migration");
    await thread.say("unfreeze");
    expect(await reasonIn(belay)).toBeUndefined();
  });

  it("takes forget 1", async () => {
    const { thread } = await threadWithNote();
    await thread.say("forget 1");
    await thread.sees("I have forgotten note 1");
  });
});

it("takes a note without a mention in a dialogue", async () => {
  const thread = (await startBelay()).thread();
  await thread.mention("help");
  await thread.say("remember search is slow to start");
  expect((await thread.sees("[Keep]")).text).toContain("search is slow to start");
});

it("takes a note without a mention in a crowd, but not a reminder to a colleague", async () => {
  const thread = (await startBelay()).thread();
  await thread.mention("help");
  await thread.say("remember to tell support", SECOND);
  await thread.say("remember search is slow to start", SECOND);
  await thread.sees("search is slow to start");
  expect(thread.posts().filter(({ text }) => text.includes("[Keep]"))).toHaveLength(1);
});

it.each(["slack", "teams", "sandbox"])(
  "says in %s that it did not freeze, and has a button that does",
  async (name) => {
    const thread = (await serveOn(name)).newThread();
    await thread.say("bystander", "@Belay freeze everything?");
    const offer = await thread.sees("I have not frozen writes");
    await thread.decide("bystander", "Freeze", offer, "");
    const frozen = await thread.sees("Writes are frozen");
    expect([frozen.id, (await thread.replies()).length]).toEqual([offer.id, 1]);
    expect(frozen.plain).not.toContain("[Freeze]");
  },
);

it("also looks into something that froze", async () => {
  const belay = await startBelay();
  const thread = belay.thread();
  await thread.mention("freeze in order-worker started at ten, why?");
  await Promise.all([thread.sees("[Freeze]"), thread.sees("connection pool")]);
  expect(await reasonIn(belay)).toBeUndefined();
});

it.each(["freeze is over", "unfreeze once the migration is done"])(
  "says that the freeze stands after %j",
  async (text) => {
    const belay = await startBelay();
    const thread = belay.thread();
    await thread.mention("freeze migration");
    await thread.mention(text);
    await thread.sees("Writes are still frozen");
    expect(await reasonIn(belay)).toBe("migration");
  },
);

it("lets only an approver freeze from a channel that sees nothing", async () => {
  const belay = await startBelay({ policy: policyWith({ channels: { "slack:C1": { namespaces: ["*"] } } }) });
  const unlisted = belay.thread("C2");
  await unlisted.mention("freeze audit", BYSTANDER);
  expect((await unlisted.press("Freeze", BYSTANDER)).kind).toBe("refused");
  expect(await reasonIn(belay)).toBeUndefined();
  await unlisted.press("Freeze", ONCALL);
  expect(await reasonIn(belay)).toBe("audit");
});

it("stores a freeze while Slack cannot say who is asking, and lifts none", async () => {
  const intercept = ({ method }) => (method === "users.info" ? { status: 500, json: {} } : undefined);
  const { newThread, platform, runtime } = await serveOn("slack", { intercept });
  const thread = newThread();
  expect((await thread.say("oncall", "@Belay freeze Slack is unwell")).statuses).toEqual([200, 200]);
  await thread.sees("Writes are frozen");
  expect((await thread.say("oncall", "@Belay unfreeze")).statuses).toEqual([500, 500]);
  await expect.poll(() => platform.callsTo("chat.postEphemeral")).toHaveLength(1);
  expect(runtime.logged.flatMap(({ audit }) => audit?.event ?? [])).toEqual(["freeze"]);
});

it("keeps the first reason through a second freeze, and shows both to whoever lifts it", async () => {
  const thread = (await startBelay()).thread();
  for (const text of ["freeze Black Friday", "freeze lunch", "unfreeze"]) await thread.mention(text);
  expect((await thread.sees("The freeze is lifted")).text).toMatch(/Black Friday.*lunch/);
});

it("takes a freeze without a mention under its own health check, and in no thread that it is not in", async () => {
  const belay = await startBelay({ env: { BELAY_CHECK_CHANNELS: "slack:C1", ...IN_SLACK } });
  await belay.thread().say("freeze everything");
  expect(await reasonIn(belay)).toBeUndefined();
  await expect.poll(() => belay.posts.some(({ isRoot }) => isRoot)).toBe(true);
  const under = belay.threadAt(belay.posts.find(({ isRoot }) => isRoot).root);
  await expect.poll(() => under.say("freeze prod is on fire")).toBe("stored");
  expect(await reasonIn(belay)).toBe("prod is on fire");
});

it("takes no freeze from a channel that is known to be shared, even while the look-up of people fails", async () => {
  const answers = {
    "users.info": { status: 500, json: {} },
    "conversations.info": { json: { ok: true, channel: { is_ext_shared: true } } },
  };
  const { newThread, platform, runtime } = await serveOn("slack", {
    intercept: ({ method }) => answers[method],
  });
  await newThread().say("oncall", "@Belay freeze for fun");
  await expect.poll(() => platform.callsTo("chat.postEphemeral")).toHaveLength(1);
  expect(runtime.logged.filter(({ audit }) => audit)).toEqual([]);
});

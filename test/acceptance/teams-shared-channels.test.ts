import { describe, expect, it } from "vitest";
import { DAY_MS } from "../../src/domain/time.ts";
import { ALERT_TOKEN, group, postAlerts, resolved, STALLED, startWatching } from "../support/alerts.ts";
import { serveOn } from "../support/platforms.ts";
import { TEAMS_CHANNEL } from "../support/teams-tenant.ts";

const REFUSAL = "I do not answer in a channel that is shared";
const listedAs = (type) => [{ id: TEAMS_CHANNEL, type }];
const readsOf = ({ calls }, resource) => calls.filter(({ path }) => path.endsWith(resource));
const ALERTS = { BELAY_ALERT_TOKEN: ALERT_TOKEN, BELAY_ALERT_CHANNEL: `teams:${TEAMS_CHANNEL}` };

/** Belay, with a channel whose type is in no message and in no list, unless `state` says so. */
async function inChannel({ state, ...options } = {}) {
  const belay = await serveOn("teams", options);
  Object.assign(belay.platform.state, { channels: listedAs(undefined), ...state });
  return belay;
}

/** `meanwhile` runs at each look, until Belay has posted or has logged why it did not. */
async function expectHeldBack({ runtime, platform }, kind, meanwhile = () => {}) {
  const faults = () => runtime.logged.filter((entry) => entry.level === "error" && entry.kind === kind);
  async function hasTried() {
    meanwhile();
    return faults().length + (await platform.roots()).length > 0;
  }
  await expect.poll(hasTried, { interval: 100 }).toBe(true);
  expect(await platform.roots()).toEqual([]);
  expect(faults()[0].channel).toBe(`teams:${TEAMS_CHANNEL}`);
}

describe("a message that does not state its channel's type", () => {
  it.each([
    [{ channels: listedAs("shared") }, REFUSAL],
    [{ channels: listedAs("unknownFutureValue") }, REFUSAL],
    [{ roster: ["oncall", "second", "outsider"] }, REFUSAL],
    [{ channels: [], roster: ["oncall", "outsider"] }, REFUSAL],
    [{ channels: listedAs("private") }, "looks healthy"],
    [{ roster: ["oncall", "second", "guest"] }, "looks healthy"],
  ])("where Teams has %j gets %j", async (state, expected) => {
    const { newThread, platform } = await inChannel({ state });
    // Whichever tenant Teams names for a guest, the channel stays a standard one.
    platform.members.guest.tenantId = platform.members.outsider.tenantId;
    const thread = newThread();
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees(expected);
    expect(await thread.replies()).toHaveLength(1);
  });

  it.each([
    ["channelMemberAdded", { type: "shared" }],
    ["channelShared", {}],
  ])("is refused after the event %s with %j", async (eventType, about) => {
    const thread = (await inChannel()).newThread();
    expect((await thread.event(eventType, about)).status).toBe(200);
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees(REFUSAL);
  });

  it("is answered after an event about another channel, without reading the members of a standard one", async () => {
    const { newThread, platform } = await inChannel({ state: { channels: listedAs("standard") } });
    const thread = newThread();
    await thread.event("channelShared", { id: "19:partners@thread.tacv2", type: "shared" });
    await thread.say("oncall", "@Belay how is search?");
    await thread.sees("looks healthy");
    expect(readsOf(platform, "pagedmembers")).toEqual([]);
  });

  it.each([
    ["/conversations", { status: 401 }],
    ["/pagedmembers", { status: 403 }],
    ["/pagedmembers", { json: { members: [] } }],
  ])("is not taken while %s answers %j", async (resource, answer) => {
    const { newThread } = await inChannel({
      intercept: ({ path }) => (path.endsWith(resource) ? answer : undefined),
    });
    expect((await newThread().say("oncall", "@Belay how is search?")).statuses).toEqual([503]);
  });
});

describe("unasked", () => {
  it.each([
    ["its members", ({ platform }) => platform.state.roster.push("outsider")],
    ["an event", ({ newThread }) => newThread().event("channelMemberAdded", { type: "shared" })],
    [
      "the list of the team that a post named",
      ({ platform, newThread }) => {
        platform.state.channels = listedAs("shared");
        return newThread().say("second", "good morning");
      },
    ],
  ])("an alert is held back from a channel that is shared, by %s", async (_, share) => {
    const belay = await inChannel({ env: ALERTS });
    await share(belay);
    await postAlerts(belay.url, group("g", STALLED));
    await expectHeldBack(belay, "undeliverable");
  });

  it("an alert waits while Teams will not say, and is then posted", async () => {
    let trouble = { status: 403 };
    const belay = await inChannel({
      env: ALERTS,
      intercept: ({ path }) => (path.endsWith("pagedmembers") ? trouble : undefined),
    });
    await postAlerts(belay.url, group("g", STALLED));
    await expectHeldBack(belay, "retry");
    trouble = undefined;
    await expect.poll(belay.platform.roots).toHaveLength(1);
  });

  it("a health check is held back, unless the policy allows shared channels", async () => {
    const checking = (allow) =>
      serveOn("teams", {
        policy: () => ({ allow }),
        env({ state, policyChannel }) {
          state.roster.push("outsider");
          return { BELAY_CHECK_CHANNELS: policyChannel };
        },
      });
    await expectHeldBack(await checking([]), "undeliverable");
    await expect.poll((await checking(["shared_channels"])).platform.roots).toHaveLength(1);
  });

  it("the morning report is held back", async () => {
    const belay = await inChannel({
      state: { roster: ["oncall", "outsider"] },
      env: { BELAY_REPORT_CHANNELS: `teams:${TEAMS_CHANNEL}` },
    });
    // A report comes due only after Belay has scheduled it, and nothing shows when that is.
    await expectHeldBack(belay, "undeliverable", () => belay.runtime.skip(DAY_MS));
  });

  it("a click in a thread that Belay started does not count once the channel proves shared", async () => {
    const { url, platform, newThread } = await inChannel({ env: ALERTS });
    await postAlerts(url, group("g", STALLED));
    await expect.poll(platform.roots).toHaveLength(1);
    const [root] = await platform.roots();
    const card = await newThread({ root }).sees("[Approve]");
    const shared = newThread({ root, channel: { type: "shared" } });
    expect(await shared.decide("oncall", "Approve", card, "wedged")).toContain(REFUSAL);
  });

  it("an alert's thread gets no news once its channel is shared", async () => {
    let isShared = false;
    const belay = await startWatching({ isShared: async () => isShared });
    await belay.fire(group("g", STALLED));
    const thread = await belay.started(0);
    await thread.sees("INC-011");
    isShared = true;
    await belay.fire(group("g", resolved(STALLED)));
    await expect.poll(() => belay.runtime.logged.map(({ kind }) => kind)).toContain("undeliverable");
    expect(thread.first()).not.toContain("Resolved");
  });
});

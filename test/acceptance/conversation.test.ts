import { describe, expect, it } from "vitest";
import { HISTORY_KEPT } from "../../src/domain/session.ts";
import { threadKey } from "../../src/domain/thread.ts";
import { titleFrom } from "../../src/records/causes.ts";
import { loadSession } from "../../src/threads/sessions.ts";
import { ONCALL, policyWith, SECOND, startBelay } from "../support/core.ts";
import { call, modelServer } from "../support/model-server.ts";
import { deployment, inTwoNamespaces, object, scenarioOf } from "../support/objects.ts";

const UNLIMITED = { BELAY_MESSAGES_PER_MINUTE: "500" };
const CHECKOUT = "why is prod/checkout failing?";

/** A thread in which these have been said. `ask` gives the first reply to a message. */
async function threadAfter(earlier, options) {
  const belay = await startBelay(options);
  const thread = belay.thread();
  const session = async () => (await loadSession(belay.store, threadKey(thread.ref))).session;
  async function settled() {
    const isIdle = ({ waiting, proposals }) =>
      waiting.length === 0 && proposals.every(({ status }) => status !== "previewing");
    await expect.poll(async () => isIdle(await session())).toBe(true);
    // Replies come in order, so this one comes after all that the messages before it get.
    const helps = () =>
      thread.posts().filter(({ text }) => text.includes("proposes a rolling restart")).length;
    const before = helps();
    await thread.mention("help");
    await expect.poll(helps).toBe(before + 1);
  }
  async function ask(text, send = thread.mention, by = ONCALL) {
    const from = thread.posts().length;
    await send(text, by);
    await settled();
    return thread
      .posts()
      .slice(from, -1)
      .map((post) => post.text)
      .join("\n");
  }
  for (const text of earlier) await ask(text);
  const proposed = async () =>
    (await session()).proposals.map(
      ({ action }) => `${action.name} ${action.target.namespace}/${action.target.name}`,
    );
  return { ...belay, newThread: belay.thread, thread, ask, session, proposed };
}

describe("in a thread about a bad deploy", () => {
  it("leads with what was asked, and proposes nothing more", async () => {
    const { ask, proposed, session } = await threadAfter([CHECKOUT], { env: UNLIMITED });
    for (const [text, reply] of [
      ["since when?", /^It began at about 02:52 UTC, 20 minutes ago/],
      ["who deployed it?", /^Kubernetes does not record who.*deploy d44/],
      ["what's the error rate now?", /^prod\/checkout: Error rate: 12% now/],
      ["is it getting worse?", /^It is no better and no worse/],
      ["are customers affected?", /^Users are affected: 12%/],
      ["how many pods are down?", /^3 of 3 pods/],
      ["is it all pods or just one?", /^3 of 3 pods of prod\/checkout log errors/],
      ["why didn't we get an alert?", /^No alert is firing for prod\/checkout/],
      ["what happens if I press deny?", /^Deny closes the card/],
      ["ugh, third bad deploy this month", /^Noted/],
      ["was d43 healthy before this?", /^Before the trouble began, the error rate was 0\.3%/],
      ["how many requests have failed so far?", /^Roughly 17,000 requests/],
      ["will it come back?", /^It should not come back after a rollback/],
      ["why did the probes not catch this?", /no liveness probe/],
      ["is there an incident for this?", /^Yes, INC-010/],
      ["error rate for checkout vs payments", /^prod\/checkout: .*12%.*prod\/payments: .*0\.1%/s],
      ["write an update for the eng leads", /Cause: prod\/checkout/],
      ["which commit was it?", /#482/],
      ["what changed in d44?", /#482/],
      ["which nodes are they on?", /node-1, node-2 and node-3/],
      ["who owns this?", /^The catalogue lists no owner/],
      ["is staging on the same version?", /^I see no checkout in staging/],
      ["only the errors please", /^The logs of prod\/checkout contain 9 errors(?!.*INFO)/s],
      ["any logs for req-1b7b?", /is in the logs of prod\/checkout .* and prod\/payments/],
      ["what did the d43 pods log?", /^The pods of revision 43 .* are gone/],
      ["are you sure?", /^I am fairly sure.*Evidence: .*Nothing that I read contradicts it/s],
      ["what else could it be?", /^I found no other cause/],
      ["could it be the database?", /^I see no sign of that/],
      ["could it be payments?", /^Probably not\. prod\/payments looks healthy/],
      ["why not just scale it up?", /^Scaling would probably not help/],
      ["should we restart it?", /^A restart would probably not help/],
      ["is payments affected too?", /^prod\/payments looks healthy/],
      ["is it safe to roll back?", /^“Roll back prod\/checkout” is rated/],
      ["what changed?", /^The latest change of prod\/checkout is revision 44/],
      ["has this happened before?", /this has happened once before.*INC-007/s],
      ["who needs to approve?", /waiting for 1 approval.*UONCALL/s],
      ["what's the kubectl command for that?", /kubectl rollout undo deployment\/checkout/],
      ["did the rollback help?", /^No rollback has run/],
      ["write a status update", /^It is not resolved yet. Here is a draft(?!.*(?:checkout|d44|SLO))/s],
      ["can you page the team?", /^I cannot page/],
      ["purple monkey dishwasher", /^I did not understand/],
    ])
      expect.soft(await ask(text), text).toMatch(reply);
    expect(await proposed()).toEqual(["rollback_deployment prod/checkout"]);
    expect((await session()).focus.name).toBe("checkout");
  });

  it.each([
    ["Rollout", "HTTP 503", true],
    ["StatefulSet", "HTTP 503", true],
    ["Pod", "HTTP 503", true],
    ["Rollout", "HTTP 403", false],
  ])("says with an unknown name whether it could not list a %s (%s)", async (kind, reason, isSaid) => {
    const BELAY_SCENARIO = scenarioOf([deployment("search")], {
      unreadable: { [kind]: reason },
    });
    const { ask } = await threadAfter([], { env: { ...UNLIMITED, BELAY_SCENARIO } });
    for (const text of ["restart shop/ledger", "please bounce ledger", "how many pods does ledger-api have?"])
      expect.soft((await ask(text)).includes(reason), text).toBe(isSaid);
  });

  it("does not deny that a Job, claim or node exists when only part of their list was read", async () => {
    const BELAY_SCENARIO = scenarioOf([
      object("CronJob", "report", {
        spec: {
          schedule: "0 0 * * *",
          jobTemplate: { spec: { template: { spec: { containers: [{ name: "report" }] } } } },
        },
      }),
      object("PersistentVolumeClaim", "data", { spec: {} }),
      object("Node", "first", { metadata: { name: "first" } }),
    ]);
    const { thread: newThread, world } = await startBelay({ env: { ...UNLIMITED, BELAY_SCENARIO } });
    const { list } = world.sources;
    world.sources.list = async (access, kind, ...rest) => {
      const listing = await list.call(world.sources, access, kind, ...rest);
      return listing.items.length > 0 ? { ...listing, gaps: [`${kind} in eu: HTTP 503`] } : listing;
    };
    for (const [command, name] of [
      ["rerun shop/ledger", "shop/ledger"],
      ["expand shop/ledger 20Gi", "shop/ledger"],
      ["cordon node-9", "node-9"],
    ]) {
      const thread = newThread();
      await thread.mention(command);
      expect((await thread.sees(`I found no "${name}", but`)).text).toContain("HTTP 503");
    }
  });

  it("says that a command was not carried out when a read for it failed", async () => {
    const kinds = ["CronJob", "PersistentVolumeClaim", "Node", "Pod", "Deployment"];
    const unreadable = Object.fromEntries(kinds.map((kind) => [kind, "HTTP 503"]));
    const BELAY_SCENARIO = scenarioOf([object("ConfigMap", "settings")], { unreadable });
    const { ask } = await threadAfter([], { env: { ...UNLIMITED, BELAY_SCENARIO } });
    for (const text of [
      "rerun shop/report",
      "expand shop/data 20Gi",
      "cordon node-9",
      "delete pod search-5f6b8-h7c2d",
      "restart search",
      "please bounce search",
      "logs search",
    ])
      expect.soft(await ask(text), text).toMatch(/^I could not do that: .*HTTP 503/);
  });

  it("makes no card for what a request leaves out, or names only in part", async () => {
    const { ask, proposed, session } = await threadAfter([CHECKOUT], { env: UNLIMITED });
    for (const [text, reply] of [
      ["mute this alert", /^No alert about “prod\/checkout” is firing/],
      ["shut up", /^Did you mean “quiet”/],
      ["restart everything except payments", /^I propose one change at a time/],
      ["restart the checkout database", /^There is no workload “checkout database”/],
      ["restart one payments pod", /^Which pod of prod\/payments/],
      ["roll checkout back 2 versions", /^To which revision/],
      ["add more nodes", /^I cannot do that/],
      ["restart payments and rollback checkout", /restart prod\/payments.*rollback prod\/checkout/s],
      ["why are checkout and order-worker failing?", /^staging\/order-worker is stuck/],
      ["are payments and search ok?", /^prod\/payments and prod\/search look healthy: 4 of 4/],
      ["auth is down", /^I found no workload called "auth"/],
      ["don't switch to payments", /^Noted/],
    ])
      expect.soft(await ask(text), text).toMatch(reply);
    expect(await proposed()).toEqual(["rollback_deployment prod/checkout"]);
    expect((await session()).focus.name).toBe("checkout");
    await ask("forget checkout, let's look at payments");
    expect((await session()).focus.name).toBe("payments");
  });

  it("answers from its diagnosis after more follow-ups than it keeps", async () => {
    const { ask, thread, session } = await threadAfter([CHECKOUT], { env: UNLIMITED });
    for (let count = 0; count < HISTORY_KEPT; count++) await thread.say("hm", SECOND);
    const { toolCallCount } = await session();
    expect(await ask("are you sure?")).toMatch(/^I am fairly sure/);
    expect((await session()).toolCallCount).toBe(toolCallCount);
  });

  it("tells of the fault as past once a fix has run, and as present after an undo", async () => {
    const policy = policyWith({ settle: "1s" });
    const { ask, thread } = await threadAfter([CHECKOUT], {
      env: UNLIMITED,
      policy,
      names: { [ONCALL]: "On call" },
    });
    await (await thread.card()).approve();
    await thread.sees("Recovered");
    for (const [text, reply] of [
      ["tl;dr", /^Before the fix/],
      ["were customers affected?", /^Users were probably affected.*12%/s],
      ["who approved it?", /^On call approved it/],
      ["who deployed it?", /revision 44/],
      ["is it safe to undo?", /^An undo brings back.*revision 44/s],
    ])
      expect.soft(await ask(text), text).toMatch(reply);
    await thread.press("Undo");
    await thread.sees("(undo): needs approval");
    await (await thread.card()).approve();
    await thread.sees("(undo): done, not recovered");
    expect(await ask("did the rollback help?")).toMatch(/^Yes.*undone since/);
    expect(await ask("write a status update")).toMatch(/^It is not resolved yet/);
  });

  it("knows that its fix has run in another thread", async () => {
    const { ask, thread, newThread } = await threadAfter([CHECKOUT], {
      policy: policyWith({ settle: "1s" }),
    });
    const other = newThread("C2");
    await (await other.propose("rollback checkout")).approve();
    await other.sees("Recovered");
    await thread.sees("no longer needed");
    expect(await ask("did the rollback help?")).toMatch(/^It seems so.*from another thread/);
  });

  it.each(["tell me a joke", "can you tell me a joke?"])("declines %j without a read", async (text) => {
    const { ask, session } = await threadAfter([]);
    expect(await ask(text)).toMatch(/^I cannot help with that/);
    expect((await session()).toolCallCount).toBe(0);
  });

  it("explains its terms to someone who is not an engineer", async () => {
    const answer = await (await threadAfter([CHECKOUT])).ask("explain it in plain english");
    expect(answer).toMatch(/^prod\/checkout /);
    expect(answer).not.toMatch(/SLO|revision/);
  });

  it("gives an incident a title that stays true", async () => {
    const { session } = await threadAfter([CHECKOUT]);
    const { answer } = (await session()).history.find((entry) => "answer" in entry);
    expect(titleFrom({ answer })).toBe("prod/checkout is breaching its SLO since revision 44.");
  });

  it("reads nothing for what it already knows", async () => {
    const { ask, session } = await threadAfter([CHECKOUT]);
    const { toolCallCount } = await session();
    for (const text of ["ok thanks", "are you sure?", "tl;dr", "hello"]) await ask(text);
    expect((await session()).toolCallCount).toBe(toolCallCount);
  });

  it("offers an aside's fix as a button, and moves only when told to", async () => {
    const { ask, thread, proposed, session } = await threadAfter([
      CHECKOUT,
      "why is the order worker stuck?",
    ]);
    expect(await thread.choices()).toEqual([
      "Propose: restart staging/order-worker",
      "Switch to staging/order-worker",
    ]);
    expect(await proposed()).toHaveLength(1);
    expect(await ask("about order-worker")).toMatch(/^This thread is now about staging\/order-worker/);
    expect((await session()).focus.name).toBe("order-worker");
    expect(await ask("does this happen in prod too?")).toMatch(/^I see no order-worker in prod/);
    expect(await proposed()).toEqual([
      "rollback_deployment prod/checkout",
      "rollout_restart staging/order-worker",
    ]);
  });

  it("keeps its subject, and takes no card from an aside, with a model too", async () => {
    const propose = [call("propose_restart", { service: "payments", reason: "why not" })];
    const model = await modelServer(["It is the deploy.", propose, "Payments is well.", "Yes."]);
    const { proposed, session } = await threadAfter(
      [CHECKOUT, "is payments affected too?", "is it safe to roll back?"],
      { env: model.env },
    );
    expect([await proposed(), (await session()).focus.name]).toEqual([
      ["rollback_deployment prod/checkout"],
      "checkout",
    ]);
    expect(model.requests.at(-1).text).toContain("This thread is about prod/checkout");
  });

  it("answers an exact command of anyone, and leaves talk between people alone", async () => {
    const { ask, thread, proposed } = await threadAfter([CHECKOUT]);
    const say = (text) => ask(text, thread.say, SECOND);
    for (const text of [
      "can you restart payments?",
      "anyone up for lunch?",
      "rollback approved",
      "Sam, did you deploy this?",
      "can you take a look?",
      "about time",
      "restart the meeting",
      "i will look at the logs",
    ])
      expect.soft(await say(text), text).toBe("");
    for (const text of ["status", "summary", "logs payments", "undo", "alerts", "since when?"])
      expect.soft(await say(text), text).not.toBe("");
    expect(await proposed()).toHaveLength(1);
    expect(await say("scale payments three")).toMatch(/^Scale prod\/payments to 3/);
  });
});

describe("in a new thread", () => {
  it.each([
    ["what can you do?", /^I am Belay/],
    ["serach is slow", /Did you mean search\?/],
    ["restrat search", /^Did you mean “restart search”/],
    ["what version of payments is in prod?", /^prod\/payments runs shop\/payments:3\.1\.7/],
    ["what's the p99 on payments?", /^I have no p99 .* only its p95/],
    ["did anyone deploy today?", /^There were 3 rollouts/],
    ["any alerts firing?", /^1 alert is firing.*ContainerOOMKilled/s],
    ["which pods are using the most memory?", /Workload +Memory/],
    ["what's running on node-3?", /^node-3 runs/],
    ["give me a handover", /^Morning report.*ContainerOOMKilled in staging: fired earlier, still firing/s],
    ["got paged for ContainerOOMKilled, what is it", /^staging\/report-builder runs out of memory/],
    ["do we have a runbook for kafka lag?", /^I have no runbook|^No runbook/],
    ["kubectl get pods -n staging", /staging\/order-worker-(?!.*prod\/)/s],
    ["open a sev2, payments are failing", /payments are failing.*sev2/s],
    ["billing is slow", /^I found no workload called "billing"/],
    ["how is prod", /^prod\/checkout is breaching/],
    ["customers see failed purchases", /^prod\/checkout/],
    ["how big is the backlog of order-worker?", /^staging\/order-worker: Backlog.*1,308/],
    ["how deep is the emails queue?", /emails/],
    ["find req-1b7b in prod", /^“req-1b7b” is in the logs of prod\/checkout/],
    ['where is "password authentication failed" coming from?', /logs of staging\/checkout-api/],
    ["search prod logs for order=7761", /^“order=7761” is in the logs of prod\/checkout/],
    ["search the order-worker logs for pool exhausted", /“pool exhausted”/],
    ['where is "no such thing here" coming from since d44?', /^I found no log line/],
    ["is it safe to roll back prod/checkout?", /^prod\/checkout would go back to revision 43 /],
    ["did any env variable change in prod/checkout?", /^No variable changed/],
    ["did any env variable change in checkout-api?", /^The latest change/],
    [
      "what changed today?",
      /^There were 4 changes[^•]*(?:•[^•]+){3}•[^•\n]+\n\nSome changes may be missing[^•]*$/,
    ],
    ["what does frobnicate7 mean?", /^I did not understand/],
    ["what changed in kube-system?", /^Namespace "kube-system" is empty or does not exist/],
    ["what changed since 02:50?", /^There was 1 change/],
    ["did argo sync anything?", /^There was 1 sync/],
    ["which metrics are there about queues?", /^I can read.*rabbitmq_queue_messages_ready/s],
    ["what's in d44?", /^(?!prod\/checkout is breaching).*#482/s],
    ["changes prod 2h", /^There were \d+ changes in prod/],
    ["declare an incident: prod checkout is failing", /Service: prod\/checkout/],
    ["mute the oom alert until tomorrow", /^For how long/],
    ["mute", /^Which alert/],
    ["restart payments if it gets worse", /^I cannot wait/],
    ["scale payments 1000", /1000: not run.*replicas/s],
  ])("answers %j, with no card to approve", async (text, reply) => {
    const answer = await (await threadAfter([])).ask(text);
    expect(answer).toMatch(reply);
    expect(answer).not.toContain("[Approve]");
  });

  it.each([
    ["can you restart payments please", /^Restart prod\/payments/],
    ["rollback checkout in prod", /^Roll back prod\/checkout/],
    ["restart checkout api", /^Restart staging\/checkout-api/],
    ["scale payments three", /^Scale prod\/payments to 3/],
    ["add two more pods to payments", /^Scale prod\/payments to 4/],
    ["scale payments to 4 while we decide", /^Scale prod\/payments to 4/],
    ["delete the crashing checkout-api pod", /^Delete pod staging\/checkout-api-7d9f/],
    ["roll checkout back to d43", /^Roll back prod\/checkout.*revision 43/s],
    ["mute the oom alert for 2 hours", /^Silence staging\/ContainerOOMKilled for 2 hours/],
  ])("makes the card for %j", async (text, card) => {
    expect(await (await threadAfter([])).ask(text)).toMatch(card);
  });

  it("carries a request on after a choice in words, and then prefers the thread's namespace", async () => {
    const thread = (await startBelay({ env: { BELAY_SCENARIO: inTwoNamespaces("search") } })).thread();
    await thread.mention("scale search to 5");
    await thread.sees("Which do you mean?");
    await thread.say("any alerts?");
    await thread.sees("firing");
    await thread.say("the staging one");
    await thread.sees("Scale staging/search to 5");
    await thread.say("restart search");
    await thread.sees("Restart staging/search");
  });

  it("carries a question on after a choice in words", async () => {
    const thread = (await startBelay({ env: { BELAY_SCENARIO: inTwoNamespaces("search") } })).thread();
    await thread.mention("is search down?");
    await thread.sees("Which one do you mean?");
    await thread.say("prod");
    await thread.sees("prod/search looks healthy");
  });
});

import { beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { openWorld } from "../../src/app/open-world.ts";
import { parseSettings } from "../../src/config/settings.ts";
import { RedisStore } from "../../src/runtime/store/redis-store.ts";
import { answered } from "../support/answered.ts";
import { policyWith, startBelay } from "../support/core.ts";
import { call, modelServer } from "../support/model-server.ts";
import { countingConnections, countingProxy, countingRequests } from "../support/real/counting-proxy.ts";
import { bindIn, FOLLOW_UPS, SMALL_TALK, teams } from "../support/real/crowd.ts";
import { startAlertmanager, startPrometheus } from "../support/real/monitoring.ts";
import { pathOf, realWorld } from "../support/real/real-world.ts";
import { testRuntime } from "../support/runtime.ts";

const { cluster, redis, envOf, start } = realWorld();
const QUESTION = "why is reports crashing?";
const CROWD = Array.from({ length: 20 }, (_, index) => `U${index}`);
const UNHURRIED = { BELAY_MESSAGES_PER_MINUTE: "1000" };
const withChannels = (channels) => policyWith({ channels });

/** Its clock stands still, so that how long a shared read is kept does not depend on the machine's speed. */
function stillRuntime() {
  const runtime = testRuntime();
  let nowMs = Date.now();
  return {
    ...runtime,
    nowMs: () => nowMs,
    skip(ms) {
      nowMs += ms;
    },
  };
}

/** A replica on the store of this name. */
async function replica(name, env, runtime = testRuntime()) {
  const store = await RedisStore.open(redis.url, name, runtime);
  return startBelay({ env: { ...envOf(), ...UNHURRIED, ...env }, runtime, store });
}

beforeAll(() =>
  Promise.all([
    cluster.createWorkload({ namespace: "team-0", name: "reports", image: "shop/reports:crash" }),
    cluster.createWorkload({ namespace: "team-99", name: "ledger", image: "shop/ledger:missing" }),
    cluster.createWorkload({ namespace: "other", name: "payroll", image: "shop/payroll:crash" }),
    cluster.createWorkload({ namespace: "shop", name: "web" }),
  ]),
);

it.each(["without", "with"])("reads nothing for small talk and follow-ups, %s a model", async (which) => {
  const { KUBECONFIG, during } = await countingRequests(cluster.kubeconfig("belay"));
  const env = { KUBECONFIG, ...(which === "with" && (await modelServer(() => "I see.")).env) };
  const costly = [];
  async function say(belay, thread, text) {
    if ((await during(() => answered(belay, thread, text))).length > 0) costly.push(text);
  }

  const first = await replica(`talk-${which}`, env);
  for (const text of SMALL_TALK) await say(first, first.thread(), text);
  await say(first, first.threadAt("trouble"), QUESTION);
  await answered(first, first.threadAt("trouble"), "remember: reports is rebuilt each night");
  await first.store.close();

  const fresh = await replica(`talk-${which}`, env);
  for (const text of [...FOLLOW_UPS, ...SMALL_TALK]) await say(fresh, fresh.threadAt("trouble"), text);
  expect(costly).toEqual([QUESTION]);
});

describe("20 people who ask the same within 4 s", () => {
  it.each([
    ["a thread each", (belay) => belay.thread(), false],
    ["one thread", (belay) => belay.threadAt("all"), false],
    ["a thread each, with a model that reads more", (belay) => belay.thread(), true],
  ])("cost what one does, in %s", async (_name, threadOf, hasModel) => {
    const servers = await Promise.all([startPrometheus({ 'up{job="x"}': () => 1 }), startAlertmanager()]);
    onTestFinished(() => Promise.all(servers.map((server) => server.close())));
    const proxies = await Promise.all([
      countingRequests(cluster.kubeconfig("belay")),
      ...servers.map(({ url }) => countingProxy(url)),
    ]);
    const model = await modelServer(({ body }) =>
      body.messages.some(({ tool_call_id }) => tool_call_id?.startsWith("call_"))
        ? "It crashes."
        : [call("get_logs", { service: "payroll" })],
    );
    const [{ KUBECONFIG }, prometheus, alertmanager] = proxies;
    const env = { KUBECONFIG, PROMETHEUS_URL: prometheus.url, ALERTMANAGER_URL: alertmanager.url };
    const runtime = stillRuntime();
    const belay = await startBelay({ env: { ...envOf(), ...env, ...(hasModel && model.env) }, runtime });
    const costs = () => proxies.map(({ paths }) => paths.splice(0).length);

    await answered(belay, belay.thread(), QUESTION);
    runtime.skip(6000);
    costs();
    await answered(belay, belay.thread(), QUESTION);
    expect(proxies[0].paths.join()).toContain("/log?");
    const ofOne = costs();
    runtime.skip(6000);
    const answers = await Promise.all(
      CROWD.slice(0, 10).map((person) => answered(belay, threadOf(belay), QUESTION, person)),
    );
    for (const person of CROWD.slice(10)) {
      runtime.skip(400);
      answers.push(await answered(belay, threadOf(belay), QUESTION, person));
    }
    expect(Math.min(...ofOne)).toBeGreaterThan(0);
    expect(costs()).toEqual(ofOne);
    expect(answers.at(-1).evidenceAgeMs).toBe(4000);
  });

  it("see only their own channel's namespaces, though they share each listing", async () => {
    const { KUBECONFIG, during } = await countingRequests(cluster.kubeconfig("belay"));
    const policy = withChannels({
      "slack:CALL": { namespaces: ["*"] },
      "slack:CTEAMS": { namespaces: ["team-*"] },
    });
    const belay = await startBelay({ env: { ...envOf(), KUBECONFIG }, policy, runtime: stillRuntime() });
    const ask = async (channel) =>
      JSON.stringify(await answered(belay, belay.thread(channel), "what is broken?"));
    expect(await ask("CALL")).toContain("payroll");
    let narrow = "";
    const paths = await during(async () => {
      narrow = await ask("CTEAMS");
    });
    expect(narrow).toContain("reports");
    expect(narrow).not.toContain("payroll");
    expect(paths).toEqual([]);
  });
});

it("previews from what is there now, whatever a question has just read", async () => {
  await cluster.createWorkload({ namespace: "shop", name: "cart" });
  const belay = await replica("preview", {}, stillRuntime());
  await answered(belay, belay.thread(), "is cart ok?");
  await cluster.request("PATCH", pathOf("cart"), { spec: { replicas: 2 } });
  const thread = belay.thread();
  await thread.propose("scale shop/cart to 3");
  expect((await thread.sees("[Approve]")).text).toMatch(/2 (?:→|to) 3/);
});

it("shares nothing that came before a write, though another replica made it", async () => {
  const { KUBECONFIG, during } = await countingRequests(cluster.kubeconfig("belay"));
  const writing = await replica("write", {});
  const { sources } = await openWorld(
    parseSettings({ ...envOf(), KUBECONFIG }),
    writing.store,
    stillRuntime(),
  );
  async function replicasSeen() {
    const access = {
      scope: { namespaces: ["*"] },
      signal: AbortSignal.timeout(10_000),
      sharing: { afterMs: 0 },
    };
    return (await sources.list(access, "Deployment", { namespace: "shop", name: "web" })).items[0].spec
      .replicas;
  }
  const card = await writing.thread().propose("scale shop/web to 2");
  expect(await replicasSeen()).toBe(1);
  expect(await during(replicasSeen)).toEqual([]);
  await card.approve();
  await expect.poll(async () => (await writing.audit()).map(({ event }) => event)).toContain("succeeded");
  expect(await replicasSeen()).toBe(2);
});

describe("a channel with many named namespaces", () => {
  async function askIn(count, user, question, around = undefined) {
    const proxy = await (around ? countingRequests : countingConnections)(cluster.kubeconfig(user), around);
    const policy = withChannels({ default: { namespaces: teams(count) } });
    const belay = await start({ env: { KUBECONFIG: proxy.KUBECONFIG }, policy });
    return { ...proxy, answer: await answered(belay, belay.thread(), question) };
  }

  it.each([
    [100, "reader"],
    [200, "reader"],
    [2000, "reader"],
    [100, "nobody"],
  ])("gets a full answer for %i as %s, over 64 connections at most", async (count, user) => {
    if (user === "nobody") await bindIn(cluster, teams(count));
    const { answer, counts } = await askIn(count, user, "what is broken?");
    expect(JSON.stringify(answer)).not.toContain("payroll");
    expect(answer.details.join()).toMatch(/reports.*ledger|ledger.*reports/);
    expect(answer.gaps.filter((gap) => !/no metrics source/.test(gap))).toEqual([]);
    expect(counts.opened).toBeLessThanOrEqual(64);
  });

  it("asks no more for 2,000 than for 100, where it may list the whole cluster", async () => {
    const requestsFor = async (count) =>
      (await askIn(count, "reader", QUESTION, (_path, forward) => forward())).paths.length;
    expect(await requestsFor(2000)).toBe(await requestsFor(100));
  });

  it("does not try each of 2,000 on a server that fails", async () => {
    const { answer, paths } = await askIn(2000, "nobody", QUESTION, (path, forward) =>
      path.includes("/namespaces/") ? { status: 500 } : forward(),
    );
    expect(answer.diagnosis.outcome).toBe("unknown");
    expect(paths.length).toBeLessThan(2000);
  });
});

it("says how old the diagnosis behind a follow-up is, and offers words that bring a new one", async () => {
  const runtime = stillRuntime();
  const belay = await replica("aged", {}, runtime);
  const thread = belay.thread();
  const ask = (text) => answered(belay, thread, text);
  const { readAtMs } = await ask(QUESTION);
  expect((await ask("write a status update")).footnote).toBeUndefined();
  runtime.skip(2 * 3_600_000);
  const { footnote } = await ask("write a status update");
  expect(footnote).toContain("2 hours ago");
  expect((await ask(/“(.+)”/.exec(footnote)[1])).readAtMs).toBe(readAtMs + 2 * 3_600_000);
  expect((await ask("write a status update")).footnote).toBeUndefined();
});

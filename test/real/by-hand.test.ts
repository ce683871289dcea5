import { expect, it, onTestFinished } from "vitest";
import { policyWith } from "../support/core.ts";
import { startAlertmanager } from "../support/real/monitoring.ts";
import { pasteIn } from "../support/real/paste.ts";
import { pathOf, realWorld } from "../support/real/real-world.ts";

// What Belay does, and what it tells people to type, held against the real kubectl and amtool.

const { cluster, start } = realWorld();
const paste = (line) => pasteIn(cluster, line);
const CAUSE = "kubernetes.io/change-cause";
const MARK = "belay-bot/last-proposal";
const create = (name, options = {}) => cluster.createWorkload({ namespace: "shop", name, ...options });
const read = (name, kind) => cluster.request("GET", pathOf(name, kind));

async function commandFor(request, options = { policy: policyWith({ autonomy: "observe" }) }) {
  const thread = (await start(options)).thread();
  await thread.mention(request);
  return commandIn(thread);
}

async function commandIn(thread) {
  const { card } = await thread.sees("To do it yourself");
  return card.blocks.findLast(({ kind }) => kind === "code").text;
}

async function release(name, tag, annotations) {
  const spec = { template: { spec: { containers: [{ name: "app", image: `shop/app:${tag}` }] } } };
  await cluster.request("PATCH", pathOf(name), { metadata: { annotations }, spec });
  await reachRevision(name, tag);
}

const reachRevision = (name, number) =>
  expect
    .poll(async () => (await read(name)).metadata.annotations["deployment.kubernetes.io/revision"])
    .toBe(String(number));

async function stateOf(name) {
  const { metadata, spec } = await read(name);
  const { [MARK]: _, ...annotations } = metadata.annotations;
  return { annotations, image: spec.template.spec.containers[0].image };
}

it("leaves a Deployment as kubectl does, after a rollback and after its Undo", async () => {
  const applied = "kubectl.kubernetes.io/last-applied-configuration";
  for (const name of ["ours", "theirs"]) {
    await create(name);
    await release(name, 2, { [CAUSE]: "good <&>", dropped: "x", kept: "x", [applied]: "{}", [MARK]: "old" });
    await release(name, 3, { [CAUSE]: "bad", dropped: null, "example.com/added": "", [applied]: "{ }" });
  }
  const thread = (await start()).thread();
  async function bothGoBack(card, line, revision) {
    await card.approve();
    expect(await paste(line)).toMatchObject({ code: 0 });
    await Promise.all(["ours", "theirs"].map((name) => reachRevision(name, revision)));
    expect(await stateOf("ours")).toEqual(await stateOf("theirs"));
    expect((await read("ours")).metadata.annotations[MARK]).toBe(card.click().proposalId);
    return (await stateOf("ours")).annotations[CAUSE];
  }
  const rollback = await thread.propose("rollback ours");
  expect(await bothGoBack(rollback, await commandFor("rollback theirs"), 4)).toBe("good <&>");
  await thread.press("Undo");
  expect(await bothGoBack(await thread.card(), await commandFor("rollback theirs 3"), 5)).toBe("bad");
});

it("asks again before a rollback removes an annotation that its card did not name", async () => {
  await create("noted");
  await release("noted", 2, { [CAUSE]: "bad" });
  const thread = (await start()).thread();
  const card = await thread.propose("rollback noted");
  await cluster.request("PATCH", pathOf("noted"), { metadata: { annotations: { owner: "payments" } } });
  await card.approve();
  await thread.sees("out of date");
  expect(await stateOf("noted")).toMatchObject({ image: "shop/app:2", annotations: { owner: "payments" } });
});

it("evicts by hand only within the budget, and only the pod on the card", async () => {
  await create("db", { kind: "StatefulSet", replicas: 2 });
  const budgets = "/apis/policy/v1/namespaces/shop/poddisruptionbudgets";
  const allows = (count) =>
    expect
      .poll(async () => (await cluster.request("GET", `${budgets}/db`)).status)
      .toMatchObject({ currentHealthy: 2, disruptionsAllowed: count });
  await cluster.request("POST", budgets, {
    metadata: { name: "db" },
    spec: { minAvailable: 2, selector: { matchLabels: { app: "db" } } },
  });
  await allows(0);
  const pod = async () => (await cluster.request("GET", "/api/v1/namespaces/shop/pods/db-0")).metadata;
  const old = await pod();
  const line = await commandFor("delete pod db-0");
  expect(await paste(line)).toEqual({ code: 1, stderr: expect.stringContaining("disruption budget") });
  expect(await pod()).toEqual(old);

  await cluster.request("PATCH", `${budgets}/db`, { spec: { minAvailable: 1 } });
  await allows(1);
  expect(await paste(line)).toMatchObject({ code: 0 });
  await expect.poll(async () => (await pod()).uid).not.toBe(old.uid);
  await allows(1);
  expect(await paste(line)).toEqual({ code: 1, stderr: expect.stringContaining("Conflict") });
  expect((await pod()).deletionTimestamp).toBeUndefined();
});

it.each(["Deployment", "StatefulSet", "DaemonSet"])("restarts a %s by hand", async (kind) => {
  const name = `tired-${kind.toLowerCase()}`;
  await create(name, { kind });
  expect(await paste(await commandFor(`restart ${name}`))).toMatchObject({ code: 0 });
  expect((await read(name, kind)).spec.template.metadata.annotations).toHaveProperty([
    "kubectl.kubernetes.io/restartedAt",
  ]);
});

it("scales by hand, but only from the number on the card", async () => {
  await create("sized");
  const [toThree, toTwo] = [await commandFor("scale sized 3"), await commandFor("scale sized 2")];
  expect([(await paste(toThree)).code, (await paste(toTwo)).code]).toEqual([0, 1]);
  expect((await read("sized")).spec.replicas).toBe(3);
});

it("silences by hand what Belay would, in its own cluster only, and ends Belay's silence", async () => {
  const { url, close } = await startAlertmanager();
  onTestFinished(close);
  const get = async (path) => (await fetch(`${url}/api/v2/${path}`)).json();
  const labels = { alertname: "Lag", namespace: "shop", queue: 'it\'s "$HOME",\ta\\n\nb' };
  await fetch(`${url}/api/v2/alerts`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify([
      { labels },
      { labels: { ...labels, cluster: "eu" } },
      { labels: { ...labels, cluster: "us" } },
    ]),
  });
  const env = { ALERTMANAGER_URL: url, ALERTMANAGER_MATCHERS: 'cluster!="us"' };
  const line = await commandFor("silence shop/Lag 45m", { env, policy: policyWith({ autonomy: "observe" }) });
  const belay = await start({ env });
  const thread = belay.thread();
  await (await thread.propose("silence shop/Lag 45m")).approve();
  await thread.sees("The alert was silenced");
  expect(await paste(line)).toMatchObject({ code: 0 });
  const silences = (await get("silences")).map(({ matchers, startsAt, endsAt }) => ({
    matchers: matchers.toSorted((a, b) => a.name.localeCompare(b.name)),
    minutes: Math.round((Date.parse(endsAt) - Date.parse(startsAt)) / 60_000),
  }));
  expect(silences).toEqual([silences[0], silences[0]]);

  belay.policy.autonomy = "observe";
  await thread.press("Undo");
  expect(await paste(await commandIn(thread))).toMatchObject({ code: 0 });
  const active = (await get("silences")).filter(({ status }) => status.state === "active");
  expect(active.map(({ comment }) => comment)).toEqual(["incident"]);
});

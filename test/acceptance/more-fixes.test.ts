import { describe, expect, it } from "vitest";
import { loadScenario } from "../../mock/load-scenario.ts";
import { applyWrite, RecordedWrite } from "../../mock/recorded-write.ts";
import { ActionName } from "../../src/actions/specs.ts";
import { listDocuments } from "../../src/domain/list-documents.ts";
import { EVERYTHING } from "../../src/domain/scope.ts";
import { MINUTE_MS } from "../../src/domain/time.ts";
import { WorkloadKind } from "../../src/kubernetes/workload.ts";
import { ONCALL, policyWith, SECOND, startBelay } from "../support/core.ts";
import {
  clusterWide,
  condition,
  crashing,
  deployment,
  object,
  ready,
  scenarioOf,
} from "../support/objects.ts";

const SECRET = "open-sesame-1234";
const access = { scope: EVERYTHING, signal: new AbortController().signal };
const rule = { approvers: "oncall", actions: ActionName.options };

async function open(scenario, settings) {
  const BELAY_SCENARIO = typeof scenario === "string" ? scenario : scenarioOf(scenario, settings);
  const policy = policyWith({ cooldown: "0s", rules: [{ ...rule, kinds: WorkloadKind.options }, rule] });
  const belay = await startBelay({ env: { BELAY_SCENARIO }, policy });
  const { sources } = belay.world;
  let thread = belay.thread();
  const list = async (kind) => (await sources.list(access, kind, { cluster: "simulated" })).items;
  async function approve(writes) {
    const card = await thread.card();
    const isIrreversible = (await thread.sees("[Approve]")).text.includes("Risk: irreversible");
    await card.approve(ONCALL);
    if (isIrreversible) await card.approve(SECOND);
    await expect.poll(() => belay.writes.length).toBeGreaterThan(writes);
    await expect.poll(() => thread.posts().some(({ text }) => text.includes("[Approve]"))).toBe(false);
  }
  return {
    ...belay,
    list,
    sees: (words) => thread.sees(words),
    pods: async () =>
      (await list("Pod")).map(({ metadata, spec, status }) => ({ ...metadata, ...spec, ...status })),
    whole: async (kind, group) =>
      (await listDocuments({ sources, access }, { kind, group }, { cluster: "simulated" })).items,
    stored: async () =>
      JSON.stringify(await belay.store.stream(`world:${BELAY_SCENARIO.split("/").at(-1)}`, RecordedWrite, 0)),
    /** Says it in a new thread, and approves the card that follows. */
    async run(words) {
      thread = belay.thread();
      const { length } = belay.writes;
      await thread.mention(words);
      await approve(length);
    },
    async verdict(words) {
      await thread.sees("I am watching");
      belay.runtime.skip(5 * MINUTE_MS);
      return (await thread.sees(words)).text;
    },
    async undo() {
      const { length } = belay.writes;
      await thread.press("Undo");
      await approve(length);
    },
  };
}

const node = (name, memory = "8Gi", isReady = "True") =>
  clusterWide("Node", name, {
    status: { allocatable: { memory }, conditions: [condition("Ready", isReady)] },
  });
const limited = (memory) => ({
  name: "app",
  env: [{ name: "TOKEN", value: SECRET }],
  resources: { limits: { memory } },
});

describe("the diagnosis's own proposal", () => {
  it.each([
    [
      "default",
      "what is wrong with report-builder?",
      "Recovered: staging/report-builder",
      "Pod",
      ({ metadata, spec }) =>
        metadata.name.startsWith("report-builder") && spec.containers[0].resources.limits.memory === "512Mi",
    ],
    [
      "autoscaler-at-its-ceiling",
      "why is feed-rank slow?",
      "Recovered: mediahub/feed-rank",
      "Deployment",
      ({ spec }) => spec.replicas === 4,
    ],
    [
      "node-left-cordoned",
      "what is wrong with index-shard?",
      "Recovered: findit/index-shard",
      "Pod",
      ({ spec }) => spec.nodeName === "node-b1",
    ],
    [
      "canary-fails-requests",
      "why is trip-quote failing?",
      "Recovered: tripdesk/trip-quote",
      "Rollout",
      ({ status }) => status.updatedReplicas === 0,
    ],
  ])("heals %s, and Undo takes it back", async (scenario, question, verdict, kind, isChanged) => {
    const belay = await open(scenario);
    await belay.run(question);
    await belay.verdict(verdict);
    expect((await belay.list(kind)).some(isChanged)).toBe(true);
    await belay.undo();
    // A cordon moves no pod.
    const isUndone = async () =>
      scenario === "node-left-cordoned"
        ? (await belay.list("Node")).some(({ spec }) => spec.unschedulable)
        : !(await belay.list(kind)).some(isChanged);
    await expect.poll(isUndone).toBe(true);
  });

  it("grows a full volume, which heals its database", async () => {
    const belay = await open("database-volume-full");
    await belay.run("why is cart-api throwing 500s?");
    expect(await belay.verdict("Recovered: storefront/ledger-db")).toMatch(/Volume size +20Gi +30Gi/);
    expect(await belay.whole("PersistentVolumeClaim", "")).toMatchObject([
      { apiVersion: "v1", status: { accessModes: ["ReadWriteOnce"], capacity: { storage: "30Gi" } } },
    ]);
  });

  it("runs a Job again that lost its node", async () => {
    const belay = await open("job-stopped-by-node-shutdown");
    await belay.run("why did ledger-close fail?");
    await belay.verdict("Recovered: finops/ledger-close");
    expect((await belay.pods()).map(({ phase }) => phase)).toEqual(["Failed", "Succeeded"]);
  });

  it("drains a node whose clock is wrong", async () => {
    const belay = await open("node-clock-runs-behind");
    await belay.run("about half of fresh logins get a 401 from session-gate");
    await belay.verdict("session-gate, after “Drain node node-b1”");
    expect((await belay.pods()).map(({ nodeName }) => nodeName)).toEqual(["node-a1", "node-a1", "node-a1"]);
  });
});

describe("more memory", () => {
  it("does not heal when it is too little, and the diagnosis then asks for more", async () => {
    const belay = await open("default");
    await belay.run("set report-builder memory 320Mi");
    await belay.verdict("Not recovered: staging/report-builder");
    const thread = belay.thread();
    await thread.mention("what is wrong with report-builder?");
    await thread.sees("Set the memory of staging/report-builder to 640Mi");
  });

  it("reaches a CronJob's next run, and no secret is stored", async () => {
    const template = { spec: { containers: [limited("256Mi")] } };
    const belay = await open(
      [
        object("CronJob", "export", {
          spec: { concurrencyPolicy: "Forbid", jobTemplate: { spec: { template } } },
        }),
        object("Job", "export-1", {
          metadata: { ownerReferences: [{ kind: "CronJob", name: "export" }] },
          spec: { template },
          status: { conditions: [condition("Failed", "True", "BackoffLimitExceeded")] },
        }),
      ],
      {
        services: { "shop/export": { heals: { by: "set_resources", resource: "memory", at_least: "1Gi" } } },
      },
    );
    await belay.run("rerun export");
    await belay.verdict("Not recovered: shop/export");
    await belay.run("set export memory 1Gi");
    await belay.sees("was changed");
    expect((await belay.whole("CronJob", "batch"))[0].spec).toEqual({
      concurrencyPolicy: "Forbid",
      jobTemplate: { spec: { template: { spec: { containers: [limited("1Gi")] } } } },
    });
    await belay.run("rerun export");
    await belay.verdict("Recovered: shop/export");
    expect(await belay.stored()).toContain("1Gi");
    expect(await belay.stored()).not.toContain(SECRET);
  });
});

it("changes a ScaledObject, and its HPA and the replicas follow", async () => {
  const scaleTargetRef = { name: "api" };
  const triggers = [{ type: "cron" }];
  const belay = await open([
    deployment("api"),
    {
      apiVersion: "keda.sh/v1alpha1",
      ...object("ScaledObject", "api", { spec: { scaleTargetRef, maxReplicaCount: 5, triggers } }),
    },
    object("HorizontalPodAutoscaler", "keda-hpa-api", {
      metadata: { ownerReferences: [{ kind: "ScaledObject", name: "api" }] },
      spec: { scaleTargetRef, maxReplicas: 5 },
    }),
  ]);
  await belay.run("autoscale api min 3");
  await belay.sees("was changed");
  expect(await belay.whole("ScaledObject", "keda.sh")).toMatchObject([
    { spec: { minReplicaCount: 3, triggers } },
  ]);
  expect(await belay.list("HorizontalPodAutoscaler")).toMatchObject([{ spec: { minReplicas: 3 } }]);
  expect(await belay.pods()).toHaveLength(3);
  await belay.undo();
  await expect.poll(belay.pods).toHaveLength(1);
});

describe("a drain", () => {
  const api = deployment("api", { pods: [ready, ready], nodes: ["n1", "n1"], container: limited("2Gi") });

  it("leaves a pod waiting that fits nowhere else, until Undo uncordons the node", async () => {
    const belay = await open([api, node("n1"), node("n2", "3Gi")]);
    const places = async () => (await belay.pods()).map(({ nodeName, phase }) => `${nodeName} ${phase}`);
    await belay.run("drain n1");
    await belay.verdict("I am watching");
    expect(await places()).toEqual(["n2 Running", "undefined Pending"]);
    await belay.undo();
    await expect.poll(places).toEqual(["n2 Running", "n1 Running"]);
  });

  it("waits for a disruption budget that a waiting pod has used up", async () => {
    const budget = object("PodDisruptionBudget", "api", {
      spec: { selector: { matchLabels: { app: "api" } } },
      status: { disruptionsAllowed: 1, currentHealthy: 2, desiredHealthy: 1 },
    });
    const belay = await open([api, budget, node("n1"), node("n2", "1Gi")]);
    await belay.run("drain n1");
    await belay.sees("A disruption budget is holding back shop/api-v2-1");
  });

  it("leaves the pods of a silent node Terminating, and replaces them elsewhere", async () => {
    const belay = await open([api, node("n1", "8Gi", "Unknown"), node("n2")]);
    await belay.run("drain n1");
    await belay.sees("was drained");
    const pods = (await belay.pods()).map(({ nodeName, deletionTimestamp }) => [
      nodeName,
      Boolean(deletionTimestamp),
    ]);
    expect(pods).toEqual([
      ["n1", true],
      ["n1", true],
      ["n2", false],
      ["n2", false],
    ]);
  });
});

/** Its second revision crashes. */
function controlled(kind) {
  const template = (image) => ({
    metadata: { labels: { app: "db" } },
    spec: { containers: [{ ...limited("1Gi"), image }] },
  });
  const ownerReferences = [{ kind, name: "db" }];
  const labels = (number) => ({ app: "db", "controller-revision-hash": `db-r${number}` });
  return [
    object(kind, "db", {
      spec: {
        replicas: kind === "StatefulSet" ? 2 : undefined,
        selector: { matchLabels: { app: "db" } },
        template: template("db:2"),
      },
      status: kind === "StatefulSet" ? { updateRevision: "db-r2" } : { desiredNumberScheduled: 2 },
    }),
    ...[1, 2].map((revision) =>
      object("ControllerRevision", `db-r${revision}`, {
        age: revision === 1 ? 9000 : 20,
        metadata: { ownerReferences, labels: labels(revision) },
        revision,
        data: { spec: { template: template(`db:${revision}`) } },
      }),
    ),
    ...[0, 1].map((index) =>
      object("Pod", `db-${index}`, {
        age: 20,
        metadata: { ownerReferences, labels: labels(2) },
        spec: template("db:2").spec,
        status: crashing(),
      }),
    ),
  ];
}

describe("the other kinds", () => {
  const services = { "shop/db": { heals: { by: "rollback_deployment", revision: 1 } } };

  it.each(["StatefulSet", "DaemonSet"])(
    "a %s is rolled back on the diagnosis's advice, and forward again",
    async (kind) => {
      const belay = await open(controlled(kind), { services });
      const images = async () => (await belay.pods()).map(({ containers }) => containers[0].image);
      await belay.run("why is db crashing?");
      await belay.verdict("Recovered: shop/db");
      expect(await images()).toEqual(["db:1", "db:1"]);
      expect((await belay.list("ControllerRevision")).map(({ revision }) => revision)).toEqual([3, 2]);
      await belay.undo();
      await expect.poll(images).toEqual(["db:2", "db:2"]);
      expect(await belay.stored()).not.toContain(SECRET);
    },
  );

  it("a StatefulSet's pods keep their numbers through a restart and a scale", async () => {
    const belay = await open(controlled("StatefulSet"));
    await belay.run("restart db");
    await belay.verdict("Not recovered: shop/db");
    await belay.run("scale db 3");
    await expect
      .poll(async () => (await belay.pods()).map(({ name }) => name))
      .toEqual(["db-0", "db-1", "db-2"]);
  });

  it("a Rollout is restarted without a revision, rolled back and scaled", async () => {
    const belay = await open("canary-fails-requests");
    const old = (await belay.pods()).map(({ name }) => name);
    await belay.run("restart trip-quote");
    await belay.verdict("Not recovered: tripdesk/trip-quote");
    expect((await belay.pods()).filter(({ name }) => !old.includes(name))).toHaveLength(3);
    expect(await belay.list("ReplicaSet")).toHaveLength(2);
    expect(await belay.stored()).not.toContain("containers");
    await belay.run("rollback trip-quote");
    await belay.verdict("Recovered: tripdesk/trip-quote");
    await belay.run("scale trip-quote 4");
    await expect
      .poll(() => belay.whole("Rollout", "argoproj.io"))
      .toMatchObject([
        { spec: { strategy: { canary: {} } }, status: { phase: "Healthy", readyReplicas: 4 } },
      ]);
  });
});

it("replays an eviction and a whole template as an earlier release stored them", async () => {
  const scenario = await loadScenario("default", 0);
  const place = { cluster: "simulated", namespace: "staging" };
  const { template } = scenario.start.objects.Deployment.find(
    ({ metadata }) => metadata.name === "order-worker",
  ).spec;
  const target = { ...place, kind: "Deployment", name: "order-worker" };
  const world = [
    { kind: "eviction", target: { ...place, kind: "Pod", name: "order-worker-5f6b8-h7c2d" } },
    { kind: "workload", target, template, proposalId: "p" },
  ].reduce(
    (before, write) => applyWrite(before, RecordedWrite.parse({ ...write, atMs: 0 }), scenario),
    scenario.start,
  );
  expect(world.healed).toEqual(["staging/order-worker"]);
  expect(world.nowMs - scenario.start.nowMs).toBe(6 * MINUTE_MS);
});

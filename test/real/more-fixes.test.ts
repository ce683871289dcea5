import { beforeAll, beforeEach, describe, expect, it, onTestFinished } from "vitest";
import { watch } from "../../src/actions/cordon-node/node-state.ts";
import { apiProxy } from "../chaos/faults.ts";
import { belayServe } from "../support/belay-process.ts";
import { ANYTHING, ONCALL, policyWith, SECOND } from "../support/core.ts";
import { checkup, policyFile } from "../support/doctor.ts";
import { fileWith } from "../support/files.ts";
import { PLATFORMS } from "../support/platforms.ts";
import { EXECUTOR } from "../support/real/audit-log.ts";
import { chartPods } from "../support/real/chart-pods.ts";
import { fixables, inPool, inShop } from "../support/real/fixables.ts";
import { install } from "../support/real/helm.ts";
import { pasteIn } from "../support/real/paste.ts";
import { pathOf, realWorld } from "../support/real/real-world.ts";
import { worldWith } from "../support/world.ts";

// Every change here is made with the token of the account that the chart gives its executor.

const { cluster, redis, envOf, start } = realWorld();
const make = fixables(cluster);
const { read } = make;
const env = { BELAY_CLUSTERS: "test=in-cluster" };
const ACTIONS = [
  "set_resources",
  "set_autoscaler",
  "rerun_job",
  "expand_volume",
  "drain_node",
  "abort_rollout",
];
const VALUES = {
  image: { repository: "belay" },
  secrets: { SLACK_BOT_TOKEN: "belay", SLACK_APP_TOKEN: "belay", REDIS_PASSWORD: "belay" },
  policy: { autonomy: "approve" },
  rbac: { view: false },
  writes: { enabled: true, namespaces: ["shop"], actions: ACTIONS, argoRollouts: true },
};

beforeAll(() =>
  Promise.all([
    cluster.request("POST", "/api/v1/namespaces", { metadata: { name: "ops" } }),
    make.workload("web"),
  ]),
);
let installation = null;
beforeEach(async () => {
  installation ??= install(cluster, VALUES);
  await installation;
  env.KUBECONFIG = await chartPods(cluster).kubeconfigOf("belay-executor");
});

const open = async (options, rule = ANYTHING) => {
  const belay = await start({ env, policy: policyWith({ settle: "1s", rules: [rule] }), ...options });
  return { ...belay, thread: belay.thread(), newThread: belay.thread };
};
/** The API server applies the write, and its answer never arrives. */
const LOST = { write: (really) => really().then(() => ({ kind: "unknown", reason: "socket hang up" })) };
const writesTo = async (start) =>
  (await cluster.writesBy(EXECUTOR))
    .filter(({ name, dryRun }) => name.startsWith(start) && !dryRun)
    .map(({ resource, code }) => `${resource} ${code}`);
const nodeSpec = async (name) => (await cluster.request("GET", `/api/v1/nodes/${name}`)).spec;
const namesOn = async (node) => (await make.podsOn(node)).map(({ metadata }) => metadata.name);
const containerOf = async (resource, name) => (await read(resource, name)).spec.template.spec.containers[0];

async function undo(thread) {
  await thread.press("Undo");
  await (await thread.card()).approve();
}

async function refusalOf(command, options) {
  const { thread } = await open(options);
  await thread.mention(command);
  return (await thread.sees("not run")).text;
}

it("has doctor name each right that the policy needs and the account lacks", async () => {
  await Promise.all([make.rollout("unreached"), make.scaledByKeda("unreached-too")]);
  const doctor = (account, namespaces) =>
    checkup("Clusters", {
      ...account,
      BELAY_POLICY: policyFile({ channels: { default: { namespaces } }, rules: [ANYTHING] }),
    });
  const lacking = await doctor(envOf("belay"), ["*"]);
  for (const right of [
    "horizontalpodautoscalers",
    "scaledobjects",
    "create jobs",
    "cronjobs",
    "persistentvolumeclaims",
    "rollouts/status",
    "patch nodes",
    "list limitranges",
  ])
    expect(lacking).toContain(right);
  expect(await doctor(env, ["shop"])).toContain("May make the changes that the policy allows in shop");
});

describe("set_resources", () => {
  const resources = { limits: { memory: "256Mi" }, requests: { memory: "256Mi", cpu: "100m" } };

  it("moves the limit and the request that equals it, once, and puts both back on Undo", async () => {
    await make.workload("hungry", { resources });
    const { thread } = await open(LOST);
    await (await thread.propose("set hungry memory 1024Mi")).approve();
    await thread.sees('server-side dry run\n\ncontainers[app].resources.limits.memory\n- "256Mi"\n+ "1Gi"');
    await thread.sees("Its memory was changed");
    expect((await containerOf("deployments", "hungry")).resources).toEqual({
      limits: { memory: "1Gi" },
      requests: { memory: "1Gi", cpu: "100m" },
    });
    expect(await writesTo("hungry")).toEqual(["deployments 200"]);
    await undo(thread);
    await expect.poll(async () => (await containerOf("deployments", "hungry")).resources).toEqual(resources);
  });

  it("changes the template of a CronJob", async () => {
    await make.cronJob("nightly");
    const { thread } = await open();
    await (await thread.propose("set nightly cpu 0.5")).approve();
    await thread.sees("It takes effect at the next run");
    const { template } = (await read("cronjobs", "nightly")).spec.jobTemplate.spec;
    expect(template.spec.containers[0].resources).toEqual({ limits: { cpu: "500m" } });
  });

  it("is refused where a LimitRange, a quota or the largest node would stop the new pods", async () => {
    const namespace = "/api/v1/namespaces/tight";
    await cluster.createWorkload({ namespace: "tight", name: "boxed", replicas: 2, resources });
    await cluster.request("POST", `${namespace}/limitranges`, {
      metadata: { name: "cap" },
      spec: { limits: [{ type: "Container", max: { memory: "2Gi" } }] },
    });
    await cluster.request("POST", `${namespace}/resourcequotas`, {
      metadata: { name: "team" },
      spec: { hard: { "limits.memory": "1Gi" } },
    });
    await expect
      .poll(async () => (await cluster.request("GET", `${namespace}/resourcequotas/team`)).status.used)
      .toEqual({ "limits.memory": "512Mi" });
    expect(await refusalOf("set boxed memory 3Gi")).toContain(
      "LimitRange cap allows each container at most 2Gi",
    );
    expect(await refusalOf("set boxed memory 1Gi")).toContain(
      "has 512Mi of limits.memory left, and this needs 1536Mi",
    );
    expect(await refusalOf("set boxed cpu 65")).toContain("The largest node that it may use has 64 of CPU");
  });
});

describe("set_autoscaler", () => {
  it("sets an HPA's bounds once, and sets them back on Undo", async () => {
    await make.autoscaled("capped");
    const bounds = async () => (await read("horizontalpodautoscalers", "capped")).spec;
    const { thread } = await open(LOST);
    await (await thread.propose("autoscale capped min 2 max 10")).approve();
    await thread.sees("server-side dry run\n\nspec.minReplicas\n- 1\n+ 2\nspec.maxReplicas\n- 3\n+ 10");
    await thread.sees("The autoscaler was changed");
    expect(await bounds()).toMatchObject({ minReplicas: 2, maxReplicas: 10 });
    expect(await writesTo("capped")).toEqual(["horizontalpodautoscalers 200"]);
    await undo(thread);
    await expect.poll(bounds).toMatchObject({ minReplicas: 1, maxReplicas: 3 });
  });

  it("leaves it to the dry run to refuse an HPA's minimum of zero, which needs a feature gate", async () => {
    await make.autoscaled("floored");
    expect(await refusalOf("autoscale floored min 0")).toContain("minReplicas");
  });

  it("changes the ScaledObject that owns the HPA", async () => {
    await make.scaledByKeda("lagging");
    const { thread } = await open(LOST);
    await (await thread.propose("autoscale lagging-by-lag max 12")).approve();
    await thread.sees("The autoscaler was changed");
    expect((await read("scaledobjects", "lagging-by-lag")).spec).toEqual({
      scaleTargetRef: { name: "lagging" },
      maxReplicaCount: 12,
      triggers: [{ type: "kafka" }],
    });
    expect(await writesTo("lagging")).toEqual(["scaledobjects 200"]);
  });
});

describe("rerun_job", () => {
  const runsOf = async (name) =>
    (await read("jobs")).items.filter(({ metadata }) => metadata.name.startsWith(`${name}-manual-`));

  it("copies a failed Job once, and reports how the copy ended", async () => {
    await make.failedJob("migrate");
    const { thread, runtime } = await open({ ...LOST, policy: policyWith({ rules: [ANYTHING] }) });
    await (await thread.propose("rerun migrate")).approve();
    await thread.sees("I am watching shop/migrate");
    const [copy, ...more] = await runsOf("migrate");
    expect(more).toEqual([]);
    await make.endJob(copy.metadata.name, "Succeeded");
    runtime.skip(6 * 60_000);
    expect((await thread.sees("Recovered: shop/migrate")).text).toMatch(
      /Last run +failed \(\w+\) +succeeded/,
    );
  });

  it("runs a CronJob, and warns of a run in progress", async () => {
    await make.cronJob("backup");
    const { thread, newThread, policy } = await open();
    await (await thread.propose("rerun backup")).approve();
    await thread.sees("The new Job was created");
    const [{ metadata }] = await runsOf("backup");
    expect(metadata.ownerReferences).toMatchObject([{ kind: "CronJob", name: "backup" }]);
    policy.cooldown = 0;
    const second = newThread();
    await second.propose("rerun backup");
    await second.sees(`A run is in progress: ${metadata.name}.`);
  });
});

describe("expand_volume", () => {
  it("needs two approvals, asks once, and waits for the driver", async () => {
    await make.claim("ledger");
    const { thread, runtime } = await open({ ...LOST, policy: policyWith({ rules: [ANYTHING] }) });
    const card = await thread.propose("expand ledger 20GB");
    await card.approve(ONCALL);
    await thread.sees("It needs 1 more approval");
    await card.approve(SECOND);
    await thread.sees("I am watching");
    expect((await read("persistentvolumeclaims", "ledger")).spec.resources.requests).toEqual({
      storage: "20Gi",
    });
    expect(await writesTo("ledger")).toEqual(["persistentvolumeclaims 200"]);
    await cluster.request("PATCH", `${inShop("persistentvolumeclaims", "ledger")}/status`, {
      status: { capacity: { storage: "20Gi" } },
    });
    runtime.skip(6 * 60_000);
    expect((await thread.sees("Volume size")).text).toMatch(/Volume size +10Gi +20Gi/);
  });

  it("goes only upward, and only where the class allows it", async () => {
    await Promise.all([make.claim("ample"), make.claim("rigid", false)]);
    expect(await refusalOf("expand ample 5Gi")).toContain("a volume can only grow");
    expect(await refusalOf("expand rigid 20Gi")).toContain("Storage class fixed does not allow expansion");
  });
});

describe("Argo Rollouts", () => {
  it("aborts an update once, and retries it on Undo", async () => {
    await make.rollout("canary");
    const { thread } = await open(LOST);
    await (await thread.propose("abort canary")).approve();
    await thread.sees("The update was aborted");
    expect((await read("rollouts", "canary")).status).toMatchObject({ abort: true, stableRS: "h1" });
    expect(await writesTo("canary")).toEqual(["rollouts/status 200"]);
    await undo(thread);
    await expect.poll(async () => (await read("rollouts", "canary")).status.abort).toBe(false);
  });

  it("restarts, scales and rolls back a Rollout, and keeps the rest of it", async () => {
    await make.rollout("argo");
    const { newThread } = await open();
    for (const command of ["restart argo", "scale argo 4", "rollback argo"]) {
      const thread = newThread();
      await (await thread.propose(command)).approve();
      await thread.sees("The Rollout was");
    }
    const { spec } = await read("rollouts", "argo");
    expect(spec).toMatchObject({
      replicas: 4,
      restartAt: expect.stringMatching(/:\d\dZ$/),
      strategy: { canary: {} },
    });
    expect(spec.template.metadata.labels).toEqual({ app: "argo" });
    expect(spec.template.spec.containers[0].image).toBe("shop/argo:1");
    expect(spec.template.spec).not.toHaveProperty("affinity");
  });

  it("knows which revision a Rollout runs, although only its ReplicaSets have Kubernetes' defaults", async () => {
    await make.rollout("sparse");
    expect(await refusalOf("rollback sparse 2")).toContain("already runs what revision 2 ran");
    const { thread } = await open();
    const card = await thread.propose("rollback sparse");
    await thread.sees("Argo Rollouts skips the steps");
    await card.approve();
    await thread.sees("The Rollout was");
    await undo(thread);
    await expect.poll(async () => (await containerOf("rollouts", "sparse")).image).toBe("shop/sparse:2");
  });
});

it.each(["StatefulSet", "DaemonSet"])(
  "rolls a %s back to the revision that Kubernetes kept",
  async (kind) => {
    const name = kind.toLowerCase();
    await make.workload(name, { kind });
    const { template } = (await read(`${name}s`, name)).spec;
    const revisions = async () =>
      (
        await cluster.request(
          "GET",
          `/apis/apps/v1/namespaces/shop/controllerrevisions?labelSelector=app%3D${name}`,
        )
      ).items
        .map(({ revision }) => revision)
        .sort();
    await cluster.request("PATCH", pathOf(name, kind), {
      spec: { template: { spec: { containers: [{ name: "app", image: "shop/app:crash" }] } } },
    });
    await expect.poll(revisions).toEqual([1, 2]);
    const { thread } = await open();
    await (await thread.propose(`rollback ${name}`)).approve();
    await expect.poll(revisions).toEqual([2, 3]);
    expect((await read(`${name}s`, name)).spec.template).toEqual(template);
  },
);

it("scales a StatefulSet only under a rule that names its kind", async () => {
  await make.workload("brokers", { kind: "StatefulSet" });
  const released = await open({}, { approvers: "oncall" });
  await released.thread.mention("scale brokers 2");
  await released.thread.sees("- { actions: [scale_deployment], kinds: [StatefulSet]");
  await (await (await open()).thread.propose("scale brokers 2")).approve();
  await expect.poll(async () => (await read("statefulsets", "brokers")).status.readyReplicas).toBe(2);
});

describe("nodes", () => {
  const isEviction = ({ kind }) => kind === "eviction";

  it("cordons once, and uncordons on Undo", async () => {
    await cluster.addNode("suspect", "suspect");
    const { thread } = await open(LOST);
    await (await thread.propose("cordon suspect")).approve();
    await thread.sees("The node was cordoned");
    expect(await nodeSpec("suspect")).toMatchObject({ unschedulable: true });
    expect(await writesTo("suspect")).toEqual(["nodes 200"]);
    await undo(thread);
    await thread.sees("The node was uncordoned");
    expect((await nodeSpec("suspect")).unschedulable).toBeUndefined();
  });

  it("counts the pods without a node, and reads no others for it", async () => {
    await cluster.addNode("watched", "watched");
    const containers = [{ name: "app", image: "shop/app:1" }];
    await make.create("pods", "homeless", { spec: { containers, ...inPool("nowhere") } });
    onTestFinished(() => cluster.request("DELETE", inShop("pods", "homeless")));
    const { sources, access } = await worldWith(envOf("reader"));
    const read = new Set();
    async function list(...args) {
      const listing = await sources.list(...args);
      if (args[1] === "Pod") for (const { spec } of listing.items) read.add(spec.nodeName);
      return listing;
    }
    const target = { cluster: "test", namespace: "", kind: "Node", name: "watched" };
    const waiting = async () => (await watch(target, { sources: { ...sources, list }, access })).waiting;
    await expect
      .poll(async () => (await waiting()).map(({ metadata }) => metadata.name))
      .toContain("homeless");
    expect([...read]).toEqual([undefined]);
  });

  it("drains under a disruption budget, and says which pods are at risk", async () => {
    await make.busyNode("old", 3);
    const containers = [{ name: "app", image: "shop/app:1" }];
    const volumes = [{ name: "scratch", emptyDir: {} }];
    await make.create("pods", "old-loner", { spec: { containers, volumes, nodeName: "old" } });
    const podSpec = { ...inPool("old"), nodeSelector: { "kubernetes.io/hostname": "old" } };
    await make.workload("old-agent", { kind: "DaemonSet", podSpec });
    await make.create("poddisruptionbudgets", "old", {
      spec: { minAvailable: 3, selector: { matchLabels: { app: "old" } } },
    });
    await expect.poll(async () => (await read("poddisruptionbudgets", "old")).status.currentHealthy).toBe(3);

    const { thread, audit } = await open();
    const card = await thread.propose("drain old");
    const { text } = await thread.sees("[Approve]");
    const [agent, ...moving] = (await namesOn("old")).sort(
      (a, b) => b.includes("agent") - a.includes("agent"),
    );
    for (const pod of moving) expect(text).toContain(pod);
    expect(text).not.toContain(agent);
    expect(text).toContain("nothing will replace them: shop/old-loner.");
    expect(text).toContain("keep on the node: shop/old-loner.");
    expect(text).toContain("room for 3 of 3 pods with an owner");
    await card.approve();
    await thread.sees("1 of 4 pods evicted so far. A disruption budget is holding back shop/old-");
    await cluster.request("PATCH", inShop("poddisruptionbudgets", "old"), { spec: { minAvailable: 1 } });
    await thread.sees("The node was drained");
    expect(await namesOn("old")).toEqual([agent]);
    await expect.poll(() => namesOn("spare-old")).toHaveLength(3);
    expect((await thread.sees("Pods on the node")).text).toMatch(/Pods on the node +4 +none that can move/);
    const steps = (await audit()).filter(({ evicted }) => evicted !== undefined);
    expect(steps.map(({ event, evicted }) => `${event} ${evicted}`)).toEqual(
      expect.arrayContaining(["progress 0", "progress 1", "succeeded 4"]),
    );
  });

  it("stops a drain at a freeze", async () => {
    await make.busyNode("frozen", 4);
    const { thread, newThread, writes } = await open({
      async write(really) {
        const result = await really();
        if (writes.filter(isEviction).length !== 2) return result;
        const other = newThread();
        await other.mention("freeze something is off");
        await other.sees("something is off");
        return result;
      },
    });
    await (await thread.propose("drain frozen")).approve();
    await thread.sees("I stopped after evicting 2 of 4 pods. Writes are frozen: something is off");
    expect(await namesOn("frozen")).toHaveLength(2);
  });

  it("finishes a drain that was killed halfway, and spares a pod that was not on the card", async () => {
    await make.busyNode("doomed", 6);
    const slack = await PLATFORMS.slack();
    const policy = {
      autonomy: "approve",
      approvers: { oncall: [slack.principal("oncall")] },
      rules: [ANYTHING],
    };
    const settings = {
      ...{ ...slack.env, ...env, REDIS_URL: redis.url, BELAY_CHANNELS: "*" },
      BELAY_POLICY: fileWith("policy.yaml", JSON.stringify(policy)),
    };
    let evictions = 0;
    const KUBECONFIG = await apiProxy(env.KUBECONFIG, async ({ path, isWrite }, forward) => {
      const answer = await forward();
      if (!isWrite || !path.includes("/eviction") || ++evictions < 3) return answer;
      await first.stop("SIGKILL");
      return "hang up";
    });
    const first = await belayServe({ ...settings, KUBECONFIG });
    const thread = slack.thread(() => first.url);
    await thread.say("oncall", "@Belay drain doomed");
    await thread.decide("oncall", "Approve", await thread.sees("[Approve]"), "bad disk");
    await expect.poll(() => evictions).toBe(3);
    await expect.poll(() => namesOn("doomed")).toHaveLength(3);

    await make.create("pods", "latecomer", {
      spec: { containers: [{ name: "app", image: "shop/app:1" }], nodeName: "doomed" },
    });
    await belayServe(settings);
    await thread.sees("The node was drained");
    expect(await namesOn("doomed")).toEqual(["latecomer"]);
    expect(await writesTo("doomed")).toEqual(["nodes 200", ...Array(6).fill("pods/eviction 201")]);
  });
});

it("shows commands that make the same changes by hand", async () => {
  await Promise.all([
    make.autoscaled("manual"),
    make.cronJob("manual-cron"),
    make.failedJob("manual-job"),
    make.claim("manual-claim"),
    make.rollout("manual-argo"),
    make.busyNode("manual-node", 1),
  ]);
  const { newThread } = await open({ policy: policyWith({ autonomy: "observe" }) });
  const requests = [
    "set manual memory 1Gi",
    "autoscale manual max 9",
    "rerun manual-cron",
    "rerun manual-job",
  ];
  for (const request of [...requests, "expand manual-claim 11Gi", "abort manual-argo", "drain manual-node"]) {
    const thread = newThread();
    await thread.mention(request);
    const { text } = (await thread.sees("To do it yourself")).card.blocks.findLast(
      ({ kind }) => kind === "code",
    );
    expect(await pasteIn(cluster, text), text).toMatchObject({ code: 0 });
  }
  expect((await containerOf("deployments", "manual")).resources).toEqual({ limits: { memory: "1Gi" } });
  expect((await read("horizontalpodautoscalers", "manual")).spec.maxReplicas).toBe(9);
  expect(
    (await read("jobs")).items.filter(({ metadata }) => /^manual-\w+-manual-/.test(metadata.name)),
  ).toHaveLength(2);
  expect((await read("persistentvolumeclaims", "manual-claim")).spec.resources.requests.storage).toBe("11Gi");
  expect((await read("rollouts", "manual-argo")).status.abort).toBe(true);
  expect(await namesOn("manual-node")).toEqual([]);
});

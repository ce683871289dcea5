import { describe, expect, it } from "vitest";
import { managedSettings } from "../../src/actions/manifest-edits.ts";
import { planOf } from "../../src/gate/executor.ts";
import { gitOpsOf } from "../../src/gate/git-ops.ts";
import { ReplicaSet } from "../../src/kubernetes/objects.ts";
import { withoutRoom } from "../../src/kubernetes/placement.ts";
import { ROLLOUT_HASH } from "../../src/kubernetes/pod-template.ts";
import { FIXABLE, node } from "../support/fixable-objects.ts";
import { clusterWide, condition, deployment, object, ready, worldOf } from "../support/objects.ts";

const at = (kind, name, namespace = "shop") => ({ cluster: "simulated", namespace, kind, name });
const api = at("Deployment", "api");
const memory = (quantity, more) => ({
  name: "set_resources",
  target: api,
  resource: "memory",
  quantity,
  ...more,
});
const ACTIONS = {
  memory: memory("1Gi"),
  autoscale: { name: "set_autoscaler", target: api, max: 9 },
  rerun: { name: "rerun_job", target: at("CronJob", "backup") },
  expand: { name: "expand_volume", target: at("PersistentVolumeClaim", "data"), size: "20Gi" },
  drain: { name: "drain_node", target: at("Node", "busy", "") },
  abort: { name: "abort_rollout", target: at("Rollout", "canary") },
};

async function contextIn(objects, settings) {
  const { sources, access } = await worldOf(objects, settings);
  return { sources, access, proposalId: "proposal-1", reason: "", nowMs: 0 };
}
const planIn = async (objects, action, settings) => planOf({ action }, await contextIn(objects, settings));

/** FIXABLE, with the first object of this kind edited. */
function changed(kind, edit) {
  const objects = structuredClone(FIXABLE);
  edit(objects.find((one) => one.kind === kind));
  return objects;
}
const REQUIRED = "requiredDuringSchedulingIgnoredDuringExecution";
const onlyOn = (name) => ({
  nodeSelectorTerms: [{ matchFields: [{ key: "metadata.name", operator: "In", values: [name] }] }],
});
const run = object("Job", "backup-1", {
  metadata: { ownerReferences: [{ kind: "CronJob", name: "backup" }] },
});

it.each([
  [
    "memory",
    true,
    changed("Deployment", ({ spec }) => Object.assign(spec.template.spec.containers[0], { image: "api:3" })),
  ],
  ["memory", false, changed("Deployment", ({ spec }) => Object.assign(spec, { replicas: 3 }))],
  [
    "autoscale",
    true,
    changed("HorizontalPodAutoscaler", ({ spec }) => Object.assign(spec, { minReplicas: 2 })),
  ],
  [
    "autoscale",
    false,
    changed("HorizontalPodAutoscaler", (one) => Object.assign(one, { status: { currentReplicas: 4 } })),
  ],
  ["rerun", true, [...FIXABLE, run]],
  ["rerun", false, changed("CronJob", ({ spec }) => Object.assign(spec, { schedule: "0 4 * * *" }))],
  [
    "expand",
    true,
    changed("PersistentVolumeClaim", ({ spec }) =>
      Object.assign(spec.resources.requests, { storage: "15Gi" }),
    ),
  ],
  ["drain", true, [...FIXABLE, deployment("newcomer", { nodes: ["busy"] })]],
  ["drain", false, [...FIXABLE, deployment("newcomer", { nodes: ["spare"] })]],
  ["abort", true, changed("Rollout", ({ status }) => Object.assign(status, { currentPodHash: "h3" }))],
  ["abort", false, changed("Rollout", ({ status }) => Object.assign(status, { updatedReplicas: 2 }))],
])("tells whether a card to %s is out of date: %s (%#)", async (name, isStale, later) => {
  const [shown, now] = await Promise.all([FIXABLE, later].map((objects) => planIn(objects, ACTIONS[name])));
  expect(shown.changeHash !== now.changeHash).toBe(isStale);
});

describe("set_resources", () => {
  const withContainer = (container) => deployment("api", { container });
  const sized = (limit, request) => ({
    limits: limit && { memory: limit },
    requests: request && { memory: request },
  });
  const resourcesIn = ({ write }) => write.operations.at(-1).value.spec.containers[0].resources;

  it.each([
    [sized("256Mi", "128Mi"), "1Gi", sized("1Gi", "128Mi")],
    [sized("256Mi", "256Mi"), "1Gi", sized("1Gi", "1Gi")],
    [sized("2Gi", "1Gi"), "512Mi", sized("512Mi", "512Mi")],
    [sized(undefined, "128Mi"), "1Gi", sized(undefined, "1Gi")],
    [sized("256Mi"), "1Gi", sized("1Gi")],
  ])("turns %j with %s into %j, and its Undo turns that back", async (before, quantity, after) => {
    const plan = await planIn(withContainer({ resources: before }), memory(quantity));
    expect(resourcesIn(plan)).toEqual(after);
    expect(resourcesIn(await planIn(withContainer({ resources: after }), plan.undo.action))).toEqual(before);
  });

  it("removes on Undo a limit that was not there before", async () => {
    const { undo } = await planIn(withContainer({}), memory("1Gi"));
    const limited = withContainer({ resources: { limits: { memory: "1Gi", cpu: 1 } } });
    expect(resourcesIn(await planIn(limited, undo.action))).toEqual({ limits: { cpu: 1 } });
  });

  const warningsWith = async (container, readings, quantity = "1Gi") => {
    const services = { "shop/api": { metrics: { memory: readings } } };
    const objects = [withContainer({ resources: sized("512Mi"), ...container }), node("one")];
    return (await planIn(objects, memory(quantity), { services })).warnings.join(" ");
  };
  const level = Array(13).fill(0.5);
  const heap = (value) => ({ env: [{ name: "JAVA_OPTS", value }] });

  it("warns of a fixed heap, a leak and a limit below the use, and of nothing else", async () => {
    expect(await warningsWith(heap("-Xmx400m"), level)).toContain("-Xmx400m");
    expect(
      await warningsWith(
        {},
        level.map((_, index) => 0.3 + index * 0.05),
      ),
    ).toContain("leak");
    expect(await warningsWith({}, level, "128Mi")).toContain("may be killed");
    expect(await warningsWith(heap("-XX:MaxRAMPercentage=75"), level)).not.toMatch(
      /heap|leak|killed|could not/,
    );
  });

  it("names the containers when it is given a wrong one", async () => {
    await expect(planIn(FIXABLE, memory("1Gi", { container: "web" }))).rejects.toThrow(
      "Its containers: app.",
    );
  });
});

it("makes a scale irreversible where it deletes a StatefulSet's claims", async () => {
  const set = (whenScaled) =>
    object("StatefulSet", "db", {
      spec: {
        replicas: 3,
        volumeClaimTemplates: [{ metadata: { name: "data" } }],
        persistentVolumeClaimRetentionPolicy: { whenScaled },
      },
    });
  const scale = (whenScaled, replicas) =>
    planIn([set(whenScaled)], { name: "scale_deployment", target: at("StatefulSet", "db"), replicas });
  const plans = await Promise.all([scale("Delete", 2), scale("Delete", 4), scale("Retain", 2)]);
  expect(plans.map(({ destroys, undo }) => [destroys, undo.action?.replicas])).toEqual([
    [true, undefined],
    [false, 3],
    [false, 3],
  ]);
});

describe("an Argo Rollout", () => {
  it.each([
    [{ canary: {} }, 3, 3, 1, false],
    [{ canary: {} }, 10, 9, 2, false],
    [{ canary: {} }, 10, 8, 2, true],
    [{ canary: { maxUnavailable: 0 } }, 10, 9, 1, true],
    [{ blueGreen: { maxUnavailable: "50%" } }, 10, 10, 5, false],
    [{ canary: { maxUnavailable: 20 } }, 10, 10, 10, false],
  ])(
    "with %j and %i pods, %i of them ready, restarts %i at a time",
    async (strategy, replicas, readyReplicas, atOnce, waits) => {
      const objects = changed("Rollout", ({ spec, status }) => {
        Object.assign(spec, { strategy, replicas });
        Object.assign(status, { readyReplicas });
      });
      const { effects, warnings } = await planIn(objects, {
        name: "rollout_restart",
        target: at("Rollout", "canary"),
      });
      expect(effects[0]).toContain(`, ${atOnce} at a time`);
      expect([/evicts no pod/, /every pod/].map((words) => words.test(warnings))).toEqual([
        waits,
        atOnce === replicas,
      ]);
    },
  );

  it("keeps its own labels and anti-affinity in a revision, and loses those that Argo added", () => {
    const rule = (key) => ({
      weight: 1,
      podAffinityTerm: { labelSelector: { matchExpressions: [{ key, operator: "In", values: ["x"] }] } },
    });
    const template = (metadata, ...keys) => ({
      metadata,
      spec: {
        containers: [],
        affinity: { podAntiAffinity: { preferredDuringSchedulingIgnoredDuringExecution: keys.map(rule) } },
      },
    });
    const added = { labels: { role: "stable" }, annotations: { track: "stable" } };
    const metadata = {
      name: "api-h1",
      labels: { [ROLLOUT_HASH]: "h1" },
      annotations: { "rollout.argoproj.io/ephemeral-metadata": JSON.stringify(added) },
    };
    const live = template({ ...added, labels: { ...added.labels, app: "api" } }, "app", ROLLOUT_HASH);
    expect(ReplicaSet.parse({ metadata, spec: { template: live } }).spec.template).toEqual(
      template({ labels: { app: "api" } }, "app"),
    );
  });
});

describe("an autoscaler", () => {
  const byKeda = (annotations, spec) => [
    ...changed("HorizontalPodAutoscaler", ({ metadata }) => {
      metadata.ownerReferences = [{ kind: "ScaledObject", name: "lag" }];
    }),
    object("ScaledObject", "lag", {
      apiVersion: "keda.sh/v1alpha1",
      metadata: { annotations },
      spec: { scaleTargetRef: { name: "api" }, minReplicaCount: 5, ...spec },
    }),
  ];
  const lower = (objects, min) => planIn(objects, { name: "set_autoscaler", target: api, min });

  it.each([
    [{ "autoscaling.keda.sh/paused": "true" }, {}, "is paused"],
    [{ "autoscaling.keda.sh/paused-replicas": "0" }, {}, "is paused"],
    [{}, { idleReplicaCount: 2 }, "idleReplicaCount"],
  ])("of KEDA with %j and %j is not changed", async (annotations, spec, reason) => {
    await expect(lower(byKeda(annotations, spec), 2)).rejects.toThrow(reason);
  });

  it("of KEDA is changed once it is resumed, and may idle at zero", async () => {
    const objects = byKeda({ "autoscaling.keda.sh/paused": "false" }, { idleReplicaCount: 0 });
    expect((await lower(objects, 0)).write.operations.at(-1)).toMatchObject({ value: 0 });
  });

  it("stops at zero replicas, unless it is KEDA's", async () => {
    const toZero = { name: "scale_deployment", target: api, replicas: 0 };
    expect((await planIn(FIXABLE, toZero)).warnings.at(-1)).toContain("stops working");
    expect((await planIn(byKeda(), toZero)).warnings.at(-1)).toMatch(/^ScaledObject lag .* may undo/);
    const stopped = changed("Deployment", ({ spec }) => Object.assign(spec, { replicas: 0 }));
    expect((await lower(stopped, 2)).warnings).toEqual([expect.stringContaining("scaled to zero")]);
  });
});

it("copies only a Job that has failed", async () => {
  const job = (...conditions) => [
    object("Job", "once", { spec: { template: { spec: { containers: [] } } }, status: { conditions } }),
  ];
  const rerun = { name: "rerun_job", target: at("Job", "once") };
  await expect(planIn(job(condition("Complete", "True")), rerun)).rejects.toThrow("has not failed");
  await expect(planIn(job(), rerun)).rejects.toThrow("still running");
  expect((await planIn(job(condition("Failed", "True")), rerun)).write.target.name).toMatch(
    /^once-manual-\w{8}$/,
  );
});

it.each([
  ["room", {}, {}, 0],
  ["too little memory", {}, { containers: [{ resources: { requests: { memory: "3Gi" } } }] }, 1],
  ["another label", {}, { nodeSelector: { disk: "ssd" } }, 2],
  ["another name", {}, { affinity: { nodeAffinity: { [REQUIRED]: onlyOn("busy") } } }, 2],
  ["the name asked for", {}, { affinity: { nodeAffinity: { [REQUIRED]: onlyOn("spare") } } }, 0],
  [
    "a pod of the same app",
    {},
    {
      affinity: {
        podAntiAffinity: {
          [REQUIRED]: [{ labelSelector: { matchLabels: { app: "api" } }, topologyKey: "host" }],
        },
      },
    },
    1,
  ],
  ["a taint", { taints: [{ key: "gpu", effect: "NoSchedule" }] }, {}, 2],
  [
    "a tolerated taint",
    { taints: [{ key: "gpu", effect: "NoSchedule" }] },
    { tolerations: [{ key: "gpu", operator: "Exists" }] },
    0,
  ],
])("counts the pods that do not fit on a node with %s", (_what, nodeSpec, podSpec, count) => {
  const pod = (spec, app = "api") => ({
    metadata: { namespace: "shop", labels: { app } },
    spec: { containers: [], ...spec },
    status: ready,
  });
  const tenant = pod({ nodeName: "spare", containers: [{ resources: { limits: { memory: "4Gi" } } }] }, "db");
  const spare = { ...node("spare", nodeSpec), metadata: { name: "spare", labels: { host: "spare" } } };
  expect(withoutRoom([pod(podSpec), pod(podSpec)], [spare], [tenant])).toHaveLength(count);
});

it("names the pod of a drain whose volume is on that node", async () => {
  const objects = changed("Pod", ({ spec }) => {
    spec.volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
  });
  const volume = clusterWide("PersistentVolume", "disk", {
    spec: { claimRef: { namespace: "shop", name: "data" }, nodeAffinity: { required: onlyOn("busy") } },
  });
  const { warnings, blastRadius } = await planIn([...objects, volume], ACTIONS.drain);
  expect(warnings).toEqual([
    expect.stringMatching(/volume that no other node can reach.*: shop\/api-v2-0\.$/),
  ]);
  expect(blastRadius[0]).toContain("1 of 2 pods");
});

it("holds a size against the nodes that the pods may use", async () => {
  const small = {
    ...node("small", {}, { memory: "1Gi" }),
    metadata: { name: "small", labels: { pool: "db" } },
  };
  const pinned = changed("Deployment", ({ spec }) => {
    spec.template.spec.nodeSelector = { pool: "db" };
  });
  await expect(planIn([...FIXABLE, small], memory("2Gi"))).resolves.toHaveProperty("write");
  await expect(planIn([...pinned, small], memory("2Gi"))).rejects.toThrow("may use has 1Gi");

  const agent = object("DaemonSet", "api", { spec: FIXABLE.find(({ kind }) => kind === "Deployment").spec });
  const everywhere = memory("2Gi", { target: at("DaemonSet", "api") });
  await expect(planIn([agent, node("large"), small], everywhere)).rejects.toThrow("smallest node");
});

it("offers the most that a LimitRange allows", async () => {
  const range = object("LimitRange", "caps", {
    apiVersion: "v1",
    spec: { limits: [{ type: "Container", max: { memory: "400Mi" } }] },
  });
  await expect(planIn([...FIXABLE, range], memory("512Mi"))).rejects.toThrow(
    "say: set shop/api memory 400Mi in app",
  );
});

describe("under GitOps", () => {
  const application = object("Application", "shop", {
    spec: {
      source: { repoURL: "https://git.example.com/shop/deploy", path: "apps" },
      syncPolicy: { automated: { selfHeal: true } },
    },
    status: {
      resources: FIXABLE.map(({ kind, metadata: { namespace, name } }) => ({ kind, namespace, name })),
    },
  });
  const MANIFESTS = `kind: Deployment
metadata: { name: api }
spec:
  template:
    spec:
      containers:
        - name: proxy
          resources:
            limits:
              memory: 256Mi
        - name: app
          resources:
            limits:
              memory: 256Mi # enough?
---
kind: HorizontalPodAutoscaler
metadata: { name: api }
spec: { maxReplicas: 4 }
---
kind: PersistentVolumeClaim
metadata: { name: data }
spec: { resources: { requests: { storage: "10Gi" } } }
`;
  const filesOf = (...texts) =>
    texts.map((text, index) => ({ path: `apps/${index}.yaml`, read: async () => text }));

  it.each([
    ["memory", "256Mi # enough?", "1Gi # enough?"],
    ["autoscale", "maxReplicas: 4", "maxReplicas: 9"],
    ["expand", '"10Gi"', '"20Gi"'],
  ])("takes the change to %s to the manifest, and edits only that value", async (name, from, to) => {
    const context = await contextIn([...FIXABLE, application]);
    const plan = await planOf({ action: ACTIONS[name] }, context);
    expect((await gitOpsOf(plan, context)).kind).toBe("reverted");
    for (const text of [MANIFESTS, `\uFEFF${MANIFESTS.replaceAll("\n", "\r\n")}`]) {
      const { edits } = await plan.managed.inGit({ files: filesOf(text) });
      expect(edits.map(({ find }) => text.split(find).length)).toEqual([2]);
      expect(text.replace(edits[0].find, edits[0].replace)).toBe(text.replace(from, to));
    }
  });

  it.each(["rerun", "drain", "abort"])("lets a %s stand", async (name) => {
    const context = await contextIn([...FIXABLE, application]);
    expect((await gitOpsOf(await planOf({ action: ACTIONS[name] }, context), context)).kind).toBe("stands");
  });

  const head = "kind: Deployment\nmetadata: { name: api }\nspec:\n";
  it.each([
    ["a chart's template", [`${head}  replicas: {{ .Values.replicas }}\n`]],
    ["a base and an overlay", [`${head}  replicas: 1\n`, `${head}  replicas: 2\n`]],
    ["an anchor", [`${head}  replicas: &count 1\n`]],
    ["another namespace", [`${head.replace("api", "api, namespace: other")}  replicas: 1\n`]],
  ])("does not guess with %s", async (_what, texts) => {
    const { inGit } = managedSettings({ ref: api }, "", [{ path: ["spec", "replicas"], value: 3 }]);
    await expect(inGit({ files: filesOf(...texts) })).rejects.toThrow("no single manifest");
  });
});

import { expect, it } from "vitest";
import { NotPossibleError } from "../../src/actions/plan.ts";
import { planOf } from "../../src/gate/executor.ts";
import { realWorld } from "../support/real/real-world.ts";
import { worldWith } from "../support/world.ts";

// Belay predicts whether resized pods would be admitted. Each case holds that against the API server's own answer.

const { cluster, envOf } = realWorld();
const sized = (limit, request) => ({
  limits: limit && { memory: limit },
  requests: request && { memory: request },
});
const range = (type, fields) => ({
  type,
  ...Object.fromEntries(Object.entries(fields).map(([field, memory]) => [field, { memory }])),
});
let count = 0;

/** A namespace whose one pod, of the workload `api`, already counts against the quota. */
async function boxed({ limits, hard, kind = "Deployment", ...options }) {
  const namespace = `box-${++count}`;
  const path = `/api/v1/namespaces/${namespace}`;
  await cluster.request("POST", "/api/v1/namespaces", { metadata: { name: namespace } });
  if (limits)
    await cluster.request("POST", `${path}/limitranges`, { metadata: { name: "cap" }, spec: { limits } });
  await cluster.createWorkload({ namespace, name: "api", kind, ...options });
  const used = async () => (await cluster.request("GET", `${path}/resourcequotas/team`)).status.used;
  if (hard) {
    await cluster.request("POST", `${path}/resourcequotas`, { metadata: { name: "team" }, spec: { hard } });
    await expect.poll(used).toBeDefined();
  }
  const workload = `/apis/apps/v1/namespaces/${namespace}/${kind.toLowerCase()}s/api`;
  const { sources, access } = await worldWith(envOf("admin"));

  return {
    plan(quantity) {
      const target = { cluster: "test", namespace, kind, name: "api" };
      return planOf(
        { action: { name: "set_resources", target, resource: "memory", quantity } },
        { sources, access, proposalId: "proposal-1", reason: "", nowMs: 0 },
      );
    },

    /** Whether the API server takes a pod with these resources, in place of the one that runs. */
    async admits(resources) {
      const { spec } = (await cluster.request("GET", workload)).spec.template;
      spec.containers[0].resources = resources;
      await cluster.request("PATCH", workload, { spec: { replicas: 0 } });
      const tryPod = () =>
        cluster.request("POST", `${path}/pods?dryRun=All`, { metadata: { name: "probe" }, spec }).then(
          () => "admitted",
          ({ message }) => message,
        );
      // The quota counts the old pod for a moment longer.
      await expect.poll(tryPod).not.toMatch(/used: [a-z.]+=[1-9]/);
      const answer = await tryPod();
      expect(answer).toMatch(/^admitted$|is forbidden/);
      return answer === "admitted";
    },
  };
}

const defaults = [range("Container", { default: "512Mi", defaultRequest: "256Mi" })];
const withSidecar = { initContainers: [{ name: "proxy", image: "shop/proxy:1", restartPolicy: "Always" }] };
const limited = { resources: sized("256Mi") };

it.each([
  [
    "a default limit that the quota already counts",
    { limits: defaults, hard: { "limits.memory": "1Gi" } },
    "1Gi",
    true,
  ],
  ["a limit beyond the quota", { limits: defaults, hard: { "limits.memory": "1Gi" } }, "1025Mi", false],
  [
    "a sidecar's default within a pod's maximum",
    { ...limited, limits: [...defaults, range("Pod", { max: "1Gi" })], podSpec: withSidecar },
    "512Mi",
    true,
  ],
  [
    "a sidecar's default beyond a pod's maximum",
    { ...limited, limits: [...defaults, range("Pod", { max: "1Gi" })], podSpec: withSidecar },
    "768Mi",
    false,
  ],
  [
    "no limit, where a default request meets the minimum",
    { ...limited, limits: [range("Container", { min: "64Mi" })] },
    undefined,
    true,
  ],
  [
    "no limit, where a pod has a maximum",
    { ...limited, limits: [range("Pod", { max: "1Gi" })] },
    undefined,
    false,
  ],
  [
    "no limit, where a ratio needs one",
    { ...limited, limits: [range("Container", { maxLimitRequestRatio: "2" })] },
    undefined,
    false,
  ],
  ["no limit, where a quota needs one", { ...limited, hard: { "limits.memory": "1Gi" } }, undefined, false],
  [
    "no limit, where a default serves the quota",
    { ...limited, limits: defaults, hard: { "limits.memory": "1Gi" } },
    undefined,
    true,
  ],
  [
    "a limit within the pod's own",
    { ...limited, podSpec: { resources: sized("1Gi", "1Gi") }, hard: { "limits.memory": "1Gi" } },
    "512Mi",
    true,
  ],
])("agrees with the API server on %s", async (_, setup, quantity, isAdmitted) => {
  const { plan, admits } = await boxed(setup);
  const isOffered = await plan(quantity).then(Boolean, (error) => {
    if (error instanceof NotPossibleError) return false;
    throw error;
  });
  expect({ belay: isOffered, server: await admits(sized(quantity)) }).toEqual({
    belay: isAdmitted,
    server: isAdmitted,
  });
});

it.each([
  ["Deployment", "384Mi", true],
  ["Deployment", "200Mi", true],
  ["Deployment", "100Mi", false],
  ["StatefulSet", "384Mi", false],
])("knows whether a nearly full quota stalls a %s that is set to %s: %s", async (kind, quantity, stalls) => {
  const { plan } = await boxed({ ...limited, kind, hard: { "limits.memory": "400Mi" } });
  const { warnings, write } = await plan(quantity);
  expect(warnings.some((warning) => warning.includes("stall"))).toBe(stalls);

  const { namespace } = write.target;
  const path = `/apis/apps/v1/namespaces/${namespace}/${kind.toLowerCase()}s/api`;
  await cluster.request("PATCH", path, { spec: { template: write.operations.at(-1).value } });
  async function outcome() {
    const { status } = await cluster.request("GET", path);
    if (status.conditions?.some(({ type }) => type === "ReplicaFailure")) return "stalled";
    return status.observedGeneration > 1 && status.updatedReplicas === 1 ? "replaced" : "waiting";
  }
  await expect.poll(outcome).toBe(stalls ? "stalled" : "replaced");
});

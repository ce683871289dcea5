import { expect } from "vitest";
import { ignoreStatus } from "./api-client.ts";
import { installKind } from "./custom-kinds.ts";

const GROUPS = {
  horizontalpodautoscalers: "autoscaling/v2",
  poddisruptionbudgets: "policy/v1",
  cronjobs: "batch/v1",
  jobs: "batch/v1",
  deployments: "apps/v1",
  statefulsets: "apps/v1",
  daemonsets: "apps/v1",
  replicasets: "apps/v1",
  rollouts: "argoproj.io/v1",
  scaledobjects: "keda.sh/v1",
};

export const inShop = (resource, name) =>
  `${GROUPS[resource] ? `/apis/${GROUPS[resource]}` : "/api/v1"}/namespaces/shop/${resource}${name ? `/${name}` : ""}`;

export const inPool = (pool) => ({ nodeSelector: { pool }, tolerations: [{ key: "pool", value: pool }] });

/** Things in `shop` for the actions to change. No controller runs for autoscalers, volumes, Rollouts or KEDA. */
export function fixables(cluster) {
  const read = (resource, name) => cluster.request("GET", inShop(resource, name));
  const create = (resource, name, { metadata, ...rest }) =>
    cluster.request("POST", inShop(resource), { metadata: { name, ...metadata }, ...rest });
  const workload = (name, options) => cluster.createWorkload({ namespace: "shop", name, ...options });
  const podsWith = async (query) =>
    (await cluster.request("GET", `${inShop("pods")}?${query}`)).items.filter(
      (pod) => !pod.metadata.deletionTimestamp,
    );
  const templateOf = (name, tag = 1) => ({
    metadata: { labels: { app: name } },
    spec: { containers: [{ name: "app", image: `shop/${name}:${tag}` }] },
  });
  const jobSpec = (name) => ({
    backoffLimit: 0,
    template: { spec: { ...templateOf(name).spec, restartPolicy: "Never" } },
  });
  const kinds = {};
  const custom = async (group, kind, subresources) => {
    kinds[kind] ??= installKind(cluster, group, kind, subresources);
    return kinds[kind];
  };

  /** The real controller ends the Job, once its pod has ended. */
  async function endJob(name, phase) {
    const pods = () => podsWith(`labelSelector=job-name%3D${name}`);
    await expect.poll(async () => (await pods())[0]?.status.phase).toBe("Running");
    await cluster.request("PATCH", `${inShop("pods", (await pods())[0].metadata.name)}/status`, {
      status: { phase },
    });
    await expect
      .poll(async () => (await read("jobs", name)).status.conditions?.map(({ type }) => type))
      .toContain(phase === "Failed" ? "Failed" : "Complete");
  }

  const hpa = (name, metadata) =>
    create("horizontalpodautoscalers", name, {
      metadata,
      spec: {
        scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name },
        minReplicas: 1,
        maxReplicas: 3,
      },
    });

  return {
    read,
    create,
    workload,
    endJob,
    podsOn: (node) => podsWith(`fieldSelector=spec.nodeName%3D${node}`),

    autoscaled: (name) => Promise.all([workload(name), hpa(name)]),

    async scaledByKeda(name) {
      const make = await custom("keda.sh", "ScaledObject");
      const { apiVersion, kind, metadata } = await make("shop", {
        metadata: { name: `${name}-by-lag` },
        spec: { scaleTargetRef: { name }, maxReplicaCount: 3, triggers: [{ type: "kafka" }] },
      });
      const ownerReferences = [{ apiVersion, kind, name: metadata.name, uid: metadata.uid }];
      await Promise.all([workload(name), hpa(name, { ownerReferences })]);
    },

    cronJob: (name) =>
      create("cronjobs", name, { spec: { schedule: "0 3 * * *", jobTemplate: { spec: jobSpec(name) } } }),

    async failedJob(name) {
      await create("jobs", name, { spec: jobSpec(name) });
      await endJob(name, "Failed");
    },

    async claim(name, allowVolumeExpansion = true) {
      const storageClassName = allowVolumeExpansion ? "growing" : "fixed";
      await cluster
        .request("POST", "/apis/storage.k8s.io/v1/storageclasses", {
          metadata: { name: storageClassName },
          provisioner: "example.com/disk",
          allowVolumeExpansion,
        })
        .catch(ignoreStatus(409));
      const capacity = { storage: "10Gi" };
      await create("persistentvolumeclaims", name, {
        spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: capacity } },
      });
      await cluster.request("PATCH", `${inShop("persistentvolumeclaims", name)}/status`, {
        status: { phase: "Bound", capacity },
      });
    },

    /** A node that holds all the pods of a Deployment of its name, and a spare node for them. */
    async busyNode(name, replicas) {
      await cluster.addNode(name, name);
      await workload(name, { replicas, podSpec: inPool(name) });
      await cluster.addNode(`spare-${name}`, name);
    },

    /** Halfway from revision 1 to revision 2. Its ReplicaSets have the labels and the anti-affinity that Argo adds. */
    async rollout(name) {
      const make = await custom("argoproj.io", "Rollout", { status: {} });
      const made = await make("shop", {
        metadata: { name },
        spec: {
          replicas: 2,
          selector: { matchLabels: { app: name } },
          template: templateOf(name, 2),
          strategy: {
            canary: {
              stableMetadata: { labels: { role: "stable" } },
              canaryMetadata: { labels: { role: "canary" } },
              antiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: {} },
            },
          },
        },
      });
      const status = { stableRS: "h1", currentPodHash: "h2", updatedReplicas: 1, readyReplicas: 2 };
      await cluster.request("PUT", `${inShop("rollouts", name)}/status`, { ...made, status });
      for (const revision of [1, 2]) {
        const labels = { app: name, "rollouts-pod-template-hash": `h${revision}` };
        const added = { labels: { role: revision === 1 ? "stable" : "canary" } };
        const before = { key: "rollouts-pod-template-hash", operator: "In", values: [`h${revision - 1}`] };
        const away = { labelSelector: { matchExpressions: [before] }, topologyKey: "kubernetes.io/hostname" };
        const affinity = { podAntiAffinity: { requiredDuringSchedulingIgnoredDuringExecution: [away] } };
        await create("replicasets", `${name}-h${revision}`, {
          metadata: {
            labels,
            annotations: {
              "rollout.argoproj.io/revision": String(revision),
              "rollout.argoproj.io/ephemeral-metadata": JSON.stringify(added),
            },
            ownerReferences: [
              {
                apiVersion: made.apiVersion,
                kind: "Rollout",
                name,
                uid: made.metadata.uid,
                controller: true,
              },
            ],
          },
          spec: {
            replicas: 0,
            selector: { matchLabels: labels },
            template: {
              metadata: { labels: { ...labels, ...added.labels } },
              spec: { ...templateOf(name, revision).spec, affinity },
            },
          },
        });
      }
    },
  };
}

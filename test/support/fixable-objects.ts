import { clusterWide, condition, deployment, object, ready } from "./objects.ts";

const template = {
  metadata: { labels: { app: "other" } },
  spec: { containers: [{ name: "app", image: "other:2" }] },
};

export const node = (name, spec = {}, allocatable = { cpu: 4, memory: "8Gi" }) =>
  clusterWide("Node", name, { spec, status: { allocatable, conditions: [condition("Ready", "True")] } });

/** A scenario's objects, with something for each action to change. */
export const FIXABLE = [
  ...deployment("api", {
    pods: [ready, ready],
    nodes: ["busy", "busy"],
    container: { resources: { limits: { memory: "256Mi" } } },
  }),
  object("HorizontalPodAutoscaler", "api", {
    spec: { scaleTargetRef: { kind: "Deployment", name: "api" }, maxReplicas: 4 },
  }),
  object("CronJob", "backup", { spec: { schedule: "0 3 * * *", jobTemplate: { spec: { template } } } }),
  object("PersistentVolumeClaim", "data", {
    spec: { storageClassName: "growing", resources: { requests: { storage: "10Gi" } } },
    status: { phase: "Bound", capacity: { storage: "10Gi" } },
  }),
  clusterWide("StorageClass", "growing", { allowVolumeExpansion: true }),
  node("busy"),
  node("spare"),
  node("idle", { unschedulable: true }),
  object("Rollout", "canary", {
    apiVersion: "argoproj.io/v1alpha1",
    spec: { selector: { matchLabels: { app: "other" } }, template },
    status: { stableRS: "h1", currentPodHash: "h2" },
  }),
];

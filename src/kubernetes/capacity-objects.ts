import { z } from "zod";
import { maybeFlag, maybeNumber, maybeText, section, sections } from "./fields.ts";
import { ClusterMetadata, Conditions, LabelSelector, Metadata, NodeSelector } from "./metadata.ts";
import { Quantities } from "./pod-template.ts";

export const Node = z.object({
  metadata: ClusterMetadata,
  spec: section({
    unschedulable: maybeFlag,
    taints: sections({ key: z.string(), value: maybeText, effect: maybeText }),
  }),
  status: section({ conditions: Conditions, allocatable: Quantities.optional() }),
});

export const HorizontalPodAutoscaler = z.object({
  metadata: Metadata,
  spec: z.object({
    scaleTargetRef: z.object({ kind: maybeText, name: z.string() }),
    minReplicas: maybeNumber,
    maxReplicas: z.number(),
  }),
  status: section({ currentReplicas: maybeNumber, conditions: Conditions }),
});

export const PodDisruptionBudget = z.object({
  metadata: Metadata,
  spec: z.object({ selector: LabelSelector.optional() }).default({}),
  status: section({
    disruptionsAllowed: z.number().default(0),
    currentHealthy: z.number().default(0),
    desiredHealthy: z.number().default(0),
    expectedPods: maybeNumber,
  }),
});

export const ResourceQuota = z.object({
  metadata: Metadata,
  spec: section({
    hard: Quantities.optional(),
    scopes: z.array(z.string()).optional(),
    scopeSelector: z.unknown().optional(),
  }),
  status: section({ hard: Quantities.optional(), used: Quantities.optional() }),
});

const Storage = {
  storageClassName: maybeText,
  accessModes: z.array(z.string()).optional(),
  volumeMode: maybeText,
};

export const PersistentVolumeClaim = z.object({
  metadata: Metadata,
  spec: z
    .object({
      ...Storage,
      volumeName: maybeText,
      selector: LabelSelector.optional(),
      resources: section({ requests: Quantities.optional() }),
    })
    .default({}),
  status: section({ phase: maybeText, capacity: Quantities.optional(), conditions: Conditions }),
});

export const PersistentVolume = z.object({
  metadata: ClusterMetadata,
  spec: z
    .object({
      ...Storage,
      capacity: Quantities.optional(),
      claimRef: section({ namespace: maybeText, name: maybeText }),
      nodeAffinity: section({ required: NodeSelector }),
    })
    .default({}),
  status: section({ phase: maybeText }),
});

export const Namespace = z.object({ metadata: ClusterMetadata, status: section({ conditions: Conditions }) });

export const StorageClass = z.object({
  metadata: ClusterMetadata,
  provisioner: maybeText,
  volumeBindingMode: maybeText,
  allowVolumeExpansion: maybeFlag,
});

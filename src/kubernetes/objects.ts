import { z } from "zod";
import { withoutArgoAdditions } from "./argo-rollouts.ts";
import { maybeFlag, maybeNumber, maybeText, section, sections } from "./fields.ts";
import { Conditions, LabelSelector, Metadata, NodeSelector, Time, timeOf } from "./metadata.ts";
import { Container, Labels, PodTemplate, SecurityContext, Volume } from "./pod-template.ts";

const Words = z.object({ reason: maybeText, message: maybeText });

const ContainerState = z.object({
  waiting: Words.optional(),
  running: section({ startedAt: Time }),
  terminated: Words.extend({ exitCode: z.number().default(0), startedAt: Time, finishedAt: Time }).optional(),
});

const ContainerStatus = z.object({
  name: z.string(),
  ready: z.boolean().default(false),
  restartCount: z.number().default(0),
  state: ContainerState.optional(),
  lastState: ContainerState.optional(),
});
export type ContainerStatus = z.infer<typeof ContainerStatus>;

const PodRules = section({
  requiredDuringSchedulingIgnoredDuringExecution: sections({
    labelSelector: LabelSelector.optional(),
    namespaces: z.array(z.string()).optional(),
    topologyKey: z.string().default(""),
  }),
});

/** What a pod or a template demands of its node. */
export const Demands = z.object({
  nodeSelector: Labels.optional(),
  tolerations: sections({ key: maybeText, operator: maybeText, value: maybeText, effect: maybeText }),
  affinity: section({
    nodeAffinity: section({ requiredDuringSchedulingIgnoredDuringExecution: NodeSelector }),
    podAffinity: PodRules,
    podAntiAffinity: PodRules,
  }),
  topologySpreadConstraints: sections({ whenUnsatisfiable: maybeText }),
});
export type Demands = z.infer<typeof Demands>;

export const Pod = z.object({
  metadata: Metadata,
  spec: z
    .object({
      nodeName: maybeText,
      schedulerName: maybeText,
      serviceAccountName: maybeText,
      hostNetwork: maybeFlag,
      imagePullSecrets: sections({ name: maybeText }),
      dnsPolicy: maybeText,
      dnsConfig: section({ nameservers: z.array(z.string()).optional() }),
      securityContext: SecurityContext,
      ...Demands.shape,
      containers: z.array(Container).default([]),
      initContainers: z.array(Container).optional(),
      volumes: z.array(Volume).optional(),
    })
    .prefault({}),
  status: Words.extend({
    phase: maybeText,
    podIP: maybeText,
    conditions: Conditions,
    containerStatuses: z.array(ContainerStatus).optional(),
    initContainerStatuses: z.array(ContainerStatus).optional(),
  }).optional(),
});
export type Pod = z.infer<typeof Pod>;

const ArgoStrategy = section({ maxUnavailable: z.union([z.number(), z.string()]).optional() });
const Strategy = section({
  type: maybeText,
  rollingUpdate: section({ partition: maybeNumber }),
  canary: ArgoStrategy,
  blueGreen: ArgoStrategy,
});
const Template = PodTemplate.default({ spec: { containers: [] } });

export const WorkloadObject = z.object({
  metadata: Metadata.extend({ generation: maybeNumber }),
  spec: z
    .object({
      replicas: maybeNumber,
      paused: maybeFlag,
      selector: LabelSelector.optional(),
      strategy: Strategy,
      updateStrategy: Strategy,
      template: Template,
      // These two are an Argo Rollout's. With `workloadRef`, it uses a Deployment's template.
      restartAt: Time,
      workloadRef: section({ name: maybeText }),
      podManagementPolicy: maybeText,
      persistentVolumeClaimRetentionPolicy: section({ whenScaled: maybeText }),
      volumeClaimTemplates: sections({ metadata: section({ name: maybeText }) }),
    })
    .prefault({}),
  status: section({
    // An Argo Rollout writes it as text.
    observedGeneration: maybeNumber.catch(undefined),
    updateRevision: maybeText,
    // These three are an Argo Rollout's.
    abort: maybeFlag,
    stableRS: maybeText,
    currentPodHash: maybeText,
    replicas: maybeNumber,
    updatedReplicas: maybeNumber,
    updatedNumberScheduled: maybeNumber,
    readyReplicas: maybeNumber,
    desiredNumberScheduled: maybeNumber,
    numberReady: maybeNumber,
    unavailableReplicas: maybeNumber,
    conditions: Conditions,
  }),
});
export type WorkloadObject = z.infer<typeof WorkloadObject>;

export const ReplicaSet = z
  .object({
    metadata: Metadata,
    spec: z.object({ replicas: maybeNumber, template: Template }).prefault({}),
    status: section({ conditions: Conditions }),
  })
  .transform(({ spec, ...rest }) => ({
    ...rest,
    spec: { ...spec, template: withoutArgoAdditions(spec.template, rest.metadata) },
  }));

export const ControllerRevision = z.object({
  metadata: Metadata,
  revision: z.number(),
  data: z.object({ spec: z.object({ template: Template }).prefault({}) }).prefault({}),
});

export const Job = z.object({
  metadata: Metadata,
  spec: z
    .object({ backoffLimit: maybeNumber, selector: LabelSelector.optional(), template: Template })
    .prefault({}),
  status: section({
    active: maybeNumber,
    succeeded: maybeNumber,
    failed: maybeNumber,
    conditions: Conditions,
  }),
});

export const CronJob = z.object({
  metadata: Metadata,
  spec: z
    .object({
      schedule: maybeText,
      timeZone: maybeText,
      suspend: maybeFlag,
      jobTemplate: z.object({ spec: z.object({ template: Template }).prefault({}) }).prefault({}),
    })
    .prefault({})
    // Every workload has its pods' template in this place.
    .transform((spec) => ({ ...spec, template: spec.jobTemplate.spec.template })),
  status: section({
    lastScheduleTime: Time,
    lastSuccessfulTime: Time,
    active: sections({ name: maybeText }),
    conditions: Conditions,
  }),
});

export const Event = Words.extend({
  metadata: Metadata,
  involvedObject: z.object({ kind: maybeText, name: maybeText }).default({}),
  type: maybeText,
  count: maybeNumber,
  firstTimestamp: Time,
  lastTimestamp: Time,
  eventTime: Time,
  series: z.object({ count: maybeNumber, lastObservedTime: Time }).nullish(),
});
export type Event = z.infer<typeof Event>;

export function lastSeenMs({ series, lastTimestamp, eventTime, metadata }: Event): number | undefined {
  return timeOf(series?.lastObservedTime ?? lastTimestamp ?? eventTime ?? metadata.creationTimestamp);
}

export const REVISION = "deployment.kubernetes.io/revision";
export const ROLLOUT_REVISION = "rollout.argoproj.io/revision";
/** Present on a ReplicaSet that a rollback brought back. */
export const REVISION_HISTORY = "deployment.kubernetes.io/revision-history";
export const ROLLOUT_REVISION_HISTORY = "rollout.argoproj.io/revision-history";
export const CHANGE_CAUSE = "kubernetes.io/change-cause";
/** Belay's mark on an object: the id of the last proposal that changed it. */
export const LAST_PROPOSAL = "belay-bot/last-proposal";
/** It repeats the whole object as one string, credentials included. */
export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

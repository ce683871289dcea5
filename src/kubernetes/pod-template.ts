import { z } from "zod";
import { maybeFlag, maybeNumber, maybeText } from "./fields.ts";

// Templates are compared with, and written back to, the API server, so they keep every field unchanged.

export const Labels = z.record(z.string(), z.string());
export type Labels = z.infer<typeof Labels>;

/** A number, or the name of a container's port. */
export const Port = z.union([z.number(), z.string()]);

const Reference = z.looseObject({ name: z.string().optional(), key: z.string().optional() });
export const Quantities = z.record(z.string(), z.union([z.string(), z.number()]));

const EnvVar = z.looseObject({
  name: z.string(),
  value: z.string().optional(),
  valueFrom: z
    .looseObject({ secretKeyRef: Reference.optional(), configMapKeyRef: Reference.optional() })
    .optional(),
});
export type EnvVar = z.infer<typeof EnvVar>;

const Probed = z.looseObject({ port: Port.optional(), path: maybeText, scheme: maybeText }).optional();
const Probe = z
  .looseObject({
    httpGet: Probed,
    tcpSocket: Probed,
    grpc: Probed,
    initialDelaySeconds: z.number().optional(),
    periodSeconds: z.number().optional(),
    failureThreshold: z.number().optional(),
    timeoutSeconds: maybeNumber,
  })
  .optional();

export const Volume = z.looseObject({
  name: maybeText,
  secret: z.looseObject({ secretName: maybeText }).optional(),
  configMap: Reference.optional(),
  persistentVolumeClaim: z.looseObject({ claimName: z.string().optional() }).optional(),
  projected: z
    .looseObject({ sources: z.array(z.looseObject({ configMap: Reference.optional() })).nullish() })
    .optional(),
});

export const SecurityContext = z
  .looseObject({
    readOnlyRootFilesystem: maybeFlag,
    runAsNonRoot: maybeFlag,
    runAsUser: maybeNumber,
    fsGroup: maybeNumber,
  })
  .optional();

export const Container = z.looseObject({
  name: z.string(),
  image: z.string().optional(),
  command: z.array(z.string()).optional(),
  args: z.array(z.string()).optional(),
  env: z.array(EnvVar).optional(),
  envFrom: z
    .array(z.looseObject({ configMapRef: Reference.optional(), secretRef: Reference.optional() }))
    .optional(),
  ports: z
    .array(z.looseObject({ name: z.string().optional(), containerPort: z.number(), protocol: maybeText }))
    .optional(),
  volumeMounts: z.array(z.looseObject({ name: maybeText, mountPath: z.string().default("") })).optional(),
  securityContext: SecurityContext,
  readinessProbe: Probe,
  livenessProbe: Probe,
  startupProbe: Probe,
  resources: z.looseObject({ limits: Quantities.optional(), requests: Quantities.optional() }).optional(),
});
export type Container = z.infer<typeof Container>;

export const PodTemplate = z.looseObject({
  metadata: z.looseObject({ labels: Labels.optional(), annotations: Labels.optional() }).optional(),
  spec: z.looseObject({
    containers: z.array(Container),
    initContainers: z.array(Container).optional(),
    volumes: z.array(Volume).optional(),
  }),
});
export type PodTemplate = z.infer<typeof PodTemplate>;

/** The annotation with which `kubectl rollout restart` makes a template new. */
export const RESTARTED_AT = "kubectl.kubernetes.io/restartedAt";
export const TEMPLATE_HASH = "pod-template-hash";
export const ROLLOUT_HASH = "rollouts-pod-template-hash";
/** The labels with which a Deployment and an Argo Rollout mark each revision's pods. */
export const HASH_LABELS = [TEMPLATE_HASH, ROLLOUT_HASH];

export function replicaSetHashIn(labels: Labels = {}): string | undefined {
  return HASH_LABELS.map((label) => labels[label]).find(Boolean);
}

/** A ReplicaSet's template as its workload held it. */
export function withoutTemplateHash(template: PodTemplate): PodTemplate {
  if (!template.metadata?.labels) return template;
  const labels = Object.entries(template.metadata.labels).filter(([key]) => !HASH_LABELS.includes(key));
  return { ...template, metadata: { ...template.metadata, labels: Object.fromEntries(labels) } };
}

/** The template without its restart annotation, so that two templates that differ only by a restart are equal. */
export function essenceOf(template: PodTemplate): unknown {
  const { labels = {}, annotations: all = {} } = withoutTemplateHash(template).metadata ?? {};
  const { [RESTARTED_AT]: _restart, ...annotations } = all;
  return { labels, annotations, spec: template.spec };
}

import { z } from "zod";
import { maybeText, section, sections } from "./fields.ts";
import { Labels } from "./pod-template.ts";

// Schemas in this folder hold the fields that Belay reads. Whatever Kubernetes may omit is optional.

export const Time = z.string().nullish();

export const Metadata = z.object({
  name: z.string(),
  namespace: z.string().default("default"),
  uid: maybeText,
  creationTimestamp: Time,
  deletionTimestamp: Time,
  finalizers: z.array(z.string()).optional(),
  labels: Labels.optional(),
  annotations: Labels.optional(),
  ownerReferences: sections({ apiVersion: maybeText, kind: z.string(), name: z.string(), uid: maybeText }),
});
export type Metadata = z.infer<typeof Metadata>;

/** The namespace of an object that has none. */
export const CLUSTER_WIDE = "";
export const ClusterMetadata = Metadata.extend({ namespace: z.string().default(CLUSTER_WIDE) });

export const Condition = z.object({
  type: z.string(),
  status: z.string().default("Unknown"),
  reason: maybeText,
  message: maybeText,
  lastUpdateTime: Time,
  lastTransitionTime: Time,
});
export type Condition = z.infer<typeof Condition>;
export const Conditions = z.array(Condition).optional();

const Expressions = sections({
  key: z.string(),
  operator: z.string().default("In"),
  values: z.array(z.string()).optional(),
});

export const LabelSelector = z.object({ matchLabels: Labels.optional(), matchExpressions: Expressions });
export type LabelSelector = z.infer<typeof LabelSelector>;

/** A node must fit one of the terms. */
export const NodeSelector = section({
  nodeSelectorTerms: sections({ matchExpressions: Expressions, matchFields: Expressions }),
});
export type NodeSelector = z.infer<typeof NodeSelector>;

export function timeOf(timestamp: string | null | undefined): number | undefined {
  return Date.parse(timestamp ?? "") || undefined;
}

export function conditionOf(
  { status }: { status?: { conditions?: Condition[] } },
  type: string,
  is: string,
): Condition | undefined {
  return status?.conditions?.find((condition) => condition.type === type && condition.status === is);
}

export function selects(
  { matchLabels = {}, matchExpressions = [] }: LabelSelector,
  labels: Labels = {},
): boolean {
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every(({ key, operator, values }) => {
      const value = labels[key];
      if (operator === "Gt") return Number(value) > Number(values?.[0]);
      if (operator === "Lt") return Number(value) < Number(values?.[0]);
      const isThere =
        value !== undefined && (operator.endsWith("In") ? Boolean(values?.includes(value)) : true);
      return isThere === (operator === "In" || operator === "Exists");
    })
  );
}

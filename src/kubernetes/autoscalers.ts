import { z } from "zod";
import { maybeNumber, maybeText } from "./fields.ts";
import type { ObjectOf } from "./known-kinds.ts";
import { conditionOf, Metadata } from "./metadata.ts";
import { USUAL_KIND } from "./workload.ts";

export const SCALED_OBJECT = { kind: "ScaledObject", group: "keda.sh" };

/** KEDA's ScaledObject. It creates its own HPA, and undoes any change to that HPA. */
export const ScaledObject = z.object({
  metadata: Metadata,
  spec: z.object({
    scaleTargetRef: z.object({ kind: maybeText, name: z.string() }),
    idleReplicaCount: maybeNumber,
    minReplicaCount: maybeNumber,
    maxReplicaCount: maybeNumber,
  }),
});
export type ScaledObject = z.infer<typeof ScaledObject>;

const PAUSED = "autoscaling.keda.sh/paused";
const PAUSED_REPLICAS = "autoscaling.keda.sh/paused-replicas";

/** The annotation that stops KEDA from scaling, if there is one. KEDA takes any value that is not false for true. */
export function pausedBy({ metadata: { annotations = {} } }: ScaledObject): string | undefined {
  if (PAUSED_REPLICAS in annotations) return PAUSED_REPLICAS;
  return /^(?:0|f|F|false|False|FALSE)$/.test(annotations[PAUSED] ?? "false") ? undefined : PAUSED;
}

export type Autoscaler = ObjectOf["HorizontalPodAutoscaler"];

export function scales({ spec }: Autoscaler | ScaledObject, ref: { kind: string; name: string }): boolean {
  return spec.scaleTargetRef.name === ref.name && (spec.scaleTargetRef.kind ?? USUAL_KIND) === ref.kind;
}

export function wantsMore(autoscaler: Autoscaler): boolean {
  const { conditions, currentReplicas = 0 } = autoscaler.status ?? {};
  return conditions
    ? conditionOf(autoscaler, "ScalingLimited", "True")?.reason === "TooManyReplicas"
    : currentReplicas >= autoscaler.spec.maxReplicas;
}

import { type Autoscaler, type ScaledObject, scales, wantsMore } from "../src/kubernetes/autoscalers.ts";
import { findIn, replicasOf } from "../src/kubernetes/workload.ts";
import { named } from "./documents.ts";
import { healsOf } from "./heal.ts";
import { setReplicas } from "./rescale.ts";
import { type Scenario, timeIn, type World, workloadsOf } from "./world.ts";

const KEDA_MAXIMUM = 100;

/** The replicas follow an autoscaler's new bounds. One that wanted more stops at the number that heals, or else at its maximum. */
export function followBounds(
  world: World,
  holder: Autoscaler | ScaledObject,
  atMs: number,
  scenario: Scenario,
): void {
  const { namespace } = holder.metadata;
  const workload = workloadsOf(world).find(({ ref }) => ref.namespace === namespace && scales(holder, ref));
  const original = workload && findIn(scenario.start.objects, workload.ref);
  if (!workload || !original) return;
  const { spec } = holder;
  const [min, max] =
    "maxReplicas" in spec
      ? [spec.minReplicas ?? 1, spec.maxReplicas]
      : [spec.minReplicaCount ?? 0, spec.maxReplicaCount ?? KEDA_MAXIMUM];
  const hpa = world.objects.HorizontalPodAutoscaler.find(
    (one) => one.metadata.namespace === namespace && scales(one, workload.ref),
  );
  const saved = hpa && named(scenario.start.objects.HorizontalPodAutoscaler, hpa.metadata);
  const heals = healsOf(scenario, workload.ref);
  const enough = heals && "replicas" in heals ? heals.replicas : undefined;
  const wanted = enough ?? (saved && wantsMore(saved) ? Infinity : replicasOf(original).desired);
  const replicas = Math.max(min, Math.min(max, wanted));
  const at = timeIn(world, atMs);
  setReplicas(world, workload, { replicas, by: "set_autoscaler", atMs }, scenario);
  if (!hpa) return;

  // KEDA copies its bounds to its own HPA, which cannot go to zero.
  Object.assign(hpa.spec, { minReplicas: Math.max(1, min), maxReplicas: max });
  const limited =
    wanted > max
      ? { status: "True", reason: "TooManyReplicas", message: "it wants more replicas than its maximum" }
      : { status: "False", reason: "DesiredWithinRange", message: "the desired count is within its bounds" };
  const others = hpa.status?.conditions?.filter(({ type }) => type !== "ScalingLimited") ?? [];
  hpa.status = Object.assign(hpa.status ?? {}, {
    currentReplicas: replicas,
    desiredReplicas: replicas,
    conditions: [...others, { type: "ScalingLimited", ...limited, lastTransitionTime: at }],
  });
}

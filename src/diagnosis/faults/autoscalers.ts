import { plural } from "../../domain/phrases.ts";
import { type Autoscaler, SCALED_OBJECT, wantsMore } from "../../kubernetes/autoscalers.ts";
import { conditionOf } from "../../kubernetes/metadata.ts";
import { shortName } from "../../kubernetes/workload.ts";
import { type ClusterView, eventWords, type Fault, objectRefOf } from "../cluster-view.ts";

export function autoscalerFaults(view: ClusterView): Fault[] {
  return view.all("HorizontalPodAutoscaler").flatMap((autoscaler): Fault[] => {
    const { scaleTargetRef: target, minReplicas = 1, maxReplicas } = autoscaler.spec;
    const common = {
      severity: "warning" as const,
      subject: objectRefOf("HorizontalPodAutoscaler", autoscaler),
      affects: [shortName({ ...autoscaler.metadata, name: target.name })],
    };
    const blind =
      conditionOf(autoscaler, "AbleToScale", "False") ?? conditionOf(autoscaler, "ScalingActive", "False");
    if (blind) {
      // It is off while its target is scaled to zero, and has no metrics in its first minutes.
      if (blind.reason === "ScalingDisabled" || view.isNew(autoscaler)) return [];
      const summary = `It cannot scale ${target.name}. ${[blind.reason, blind.message].filter(Boolean).join(": ")}`;
      return [
        {
          ...common,
          category: "autoscaler_blind",
          words: [`${blind.reason}: ${blind.message}`, ...view.eventsOf(common.subject).map(eventWords)],
          summary,
          fix: "Give it the target, the resource request or the metric that the message names.",
        },
      ];
    }
    if (!wantsMore(autoscaler) || minReplicas >= maxReplicas) return [];
    const summary = `It holds ${target.name} at its maximum of ${plural(maxReplicas, "replica")}, and wants more`;
    const fix = `Raise ${maximumOf(autoscaler)}. It would undo scaling by hand.`;
    return [{ ...common, category: "autoscaler_at_maximum", reason: "likely", summary, fix }];
  });
}

/** Where its maximum is set. KEDA puts back whatever is changed on its own HPA. */
export function maximumOf({ metadata: { name, ownerReferences: [owner] = [] } }: Autoscaler): string {
  if (owner?.kind === SCALED_OBJECT.kind) return `maxReplicaCount of ScaledObject ${owner.name}`;
  return `maxReplicas of autoscaler ${name}${owner ? `, in ${owner.kind} ${owner.name}, which owns it` : ""}`;
}

import { plural } from "../../domain/phrases.ts";
import { type Autoscaler, SCALED_OBJECT, scales } from "../../kubernetes/autoscalers.ts";
import { replicasOf, shortName } from "../../kubernetes/workload.ts";
import { findMark, kubectlTarget, readToChange, workloadChange } from "../kubernetes-change.ts";
import { managedSettings } from "../manifest-edits.ts";
import { NotPossibleError, onlyPresent, type Performer } from "../plan.ts";
import type { ActionOf } from "../specs.ts";

export const performScaleDeployment: Performer<ActionOf<"scale_deployment">> = {
  async plan(action, context) {
    const { target, replicas } = action;
    const name = shortName(target);
    const { cluster, namespace } = target;
    const [workload, autoscalers] = await Promise.all([
      readToChange(context, target, "scale", "scaled"),
      context.sources.list(context.access, "HorizontalPodAutoscaler", { cluster, namespace }),
    ]);
    const { desired } = replicasOf(workload);
    if (desired === replicas)
      throw new NotPossibleError(`${name} is already set to ${plural(replicas, "replica")}.`);

    const autoscaler = autoscalers.items.find((one) => scales(one, target));
    const { volumeClaimTemplates, persistentVolumeClaimRetentionPolicy: retention } = workload.object.spec;
    const leavesClaims = replicas < desired && Boolean(volumeClaimTemplates?.length);
    const destroys = leavesClaims && retention?.whenScaled === "Delete";
    const intent = [desired, replicas, ...(destroys ? ["deletes claims"] : [])];
    const settings = [{ path: ["spec", "replicas"], value: replicas }];
    return {
      ...workloadChange(workload, context, { to: { replicas }, intent }),
      destroys,
      effects: [`Scales from ${desired} to ${plural(replicas, "replica")}.`],
      warnings: onlyPresent(
        replicas === 0 && "With no replicas, it serves nothing.",
        replicas === 1 && "With a single replica, any restart is an outage.",
        leavesClaims &&
          (destroys
            ? "The volume claims of the removed pods are deleted, with their data."
            : "The volume claims of the removed pods are kept. Nothing moves their data, and a quorum may be lost."),
        autoscaler && warningOf(autoscaler, replicas),
        autoscalers.gaps.length > 0 && "I could not see whether an autoscaler would undo this.",
      ),
      command: [
        "kubectl",
        "scale",
        ...kubectlTarget(target),
        `--replicas=${replicas}`,
        `--current-replicas=${desired}`,
      ],
      undo: destroys
        ? { words: "This cannot be undone. New pods would start with empty volumes." }
        : { words: `Scale back to ${desired}.`, action: { ...action, replicas: desired } },
      managed: { ...managedSettings(workload, `Scale ${name} to ${replicas}`, settings), field: "replicas" },
    };
  },
  findWrite: findMark,
  leavesMark: true,
};

function warningOf({ metadata, spec }: Autoscaler, replicas: number): string {
  const keda = metadata.ownerReferences?.find(({ kind }) => kind === SCALED_OBJECT.kind);
  // Unlike an HPA, KEDA also scales up from zero, and down to it.
  return keda
    ? `${keda.kind} ${keda.name} sets its replicas, and may undo this.`
    : `Autoscaler ${metadata.name} keeps it between ${spec.minReplicas ?? 1} and ${spec.maxReplicas}, and ${replicas === 0 ? "stops working at zero" : "may undo this"}.`;
}

import { plural } from "../../domain/phrases.ts";
import { RESTARTED_AT } from "../../kubernetes/pod-template.ts";
import { replicasOf, type Workload } from "../../kubernetes/workload.ts";
import { findMark, readToChange, rolloutCommand, rolloutOf, workloadChange } from "../kubernetes-change.ts";
import { onlyPresent, type Performer, type Plan, type PlanContext } from "../plan.ts";
import type { ActionOf } from "../specs.ts";

type Restart = Omit<Plan, "undo">;

export const performRolloutRestart: Performer<ActionOf<"rollout_restart">> = {
  async plan({ target }, context) {
    const workload = await readToChange(context, target, "restart", "restarted");
    const restart = (target.kind === "Rollout" ? byRestartAt : byTemplate)(workload, context);
    return {
      ...restart,
      effects: [...restart.effects, "The image and the configuration stay as they are."],
      command: rolloutCommand("restart", target),
      undo: { words: "There is nothing to undo. Whatever the old pods had in memory is lost." },
    };
  },
  findWrite: findMark,
  leavesMark: true,
};

function byTemplate(workload: Workload, context: PlanContext): Restart {
  const { metadata, ...rest } = workload.object.spec.template;
  const annotations = { ...metadata?.annotations, [RESTARTED_AT]: new Date(context.nowMs).toISOString() };
  const template = { ...rest, metadata: { ...metadata, annotations } };
  return {
    ...workloadChange(workload, context, { to: { template }, intent: "restart" }),
    ...rolloutOf(workload),
  };
}

/** A new template would send an Argo Rollout through all its steps. With `restartAt` it only evicts the older pods. */
function byRestartAt(workload: Workload, context: PlanContext): Restart {
  const { desired, ready } = replicasOf(workload);
  const atOnce = restartsAtOnce(workload);
  const restartAt = new Date(context.nowMs).toISOString().replace(/\.\d+/, "");
  const intent = ["restart", workload.object.spec.restartAt];
  return {
    ...workloadChange(workload, context, { to: { restartAt }, intent }),
    effects: [
      `Makes Argo Rollouts evict ${plural(desired, "pod")}, ${atOnce} at a time, without a new revision.`,
    ],
    warnings: onlyPresent(
      desired === 1 && "It has a single replica, which stops before its replacement starts.",
      desired > 1 && atOnce >= desired && "Its maxUnavailable lets every pod stop at once.",
      desired - ready >= atOnce &&
        `Argo Rollouts evicts no pod while fewer than ${desired - atOnce + 1} are ready, and it has ${ready}. Evict the pods that are not ready instead.`,
    ),
  };
}

/** Its `maxUnavailable`, which is 25% by default and is rounded down, but never less than one pod. */
function restartsAtOnce(workload: Workload): number {
  const { canary, blueGreen } = workload.object.spec.strategy ?? {};
  const { maxUnavailable = "25%" } = canary ?? blueGreen ?? {};
  const { desired } = replicasOf(workload);
  const pods =
    typeof maxUnavailable === "number"
      ? maxUnavailable
      : Math.floor((Number.parseInt(maxUnavailable, 10) * desired) / 100);
  return Math.min(pods, desired) || 1;
}

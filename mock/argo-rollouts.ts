import { templateHashIn } from "../src/diagnosis/pod-health.ts";
import { LAST_PROPOSAL } from "../src/kubernetes/objects.ts";
import type { PodTemplate } from "../src/kubernetes/pod-template.ts";
import { findIn, replicasOf, type Workload, type WorkloadRef } from "../src/kubernetes/workload.ts";
import { successorOf } from "./evict.ts";
import { countPods, healingBy, healPod, logsOf, passTime, setLogs } from "./heal.ts";
import { podLike } from "./rescale.ts";
import { place } from "./scheduler.ts";
import { revisionsIn } from "./template-ref.ts";
import { podsOf, type Scenario, timeIn, type World } from "./world.ts";

/** Argo Rollouts evicts each pod that is older than `restartAt`, and makes no revision. */
export function restartPods(
  before: World,
  write: { target: WorkloadRef; restartAt: string; proposalId: string; atMs: number },
  scenario: Scenario,
): World {
  const world = structuredClone(before);
  const workload = findIn(world.objects, write.target);
  if (!workload) return before;
  const { metadata, spec } = workload.object;
  const at = timeIn(world, write.atMs);
  spec.restartAt = write.restartAt;
  metadata.annotations = { ...metadata.annotations, [LAST_PROPOSAL]: write.proposalId };
  const healing = healingBy(servedTemplate(world, workload), before, write.target, scenario);
  for (const pod of podsOf(world, workload)) {
    world.objects.Pod = world.objects.Pod.filter((other) => other !== pod);
    const next = successorOf(world, workload, pod, at);
    if (healing) healPod(world, next, healing, at);
    place(world, next, at);
  }
  countPods(world, workload);
  passTime(world, before, write, healing);
  return world;
}

/** After a patch of `status.abort`: only the stable revision has pods, or the update is as the scenario had it. */
export function followAbort(world: World, workload: Workload, atMs: number, scenario: Scenario): void {
  const { ref, object } = workload;
  const { abort, stableRS } = object.status ?? {};
  const at = timeIn(world, atMs);
  const old = podsOf(world, workload);
  const saved = podsOf(scenario.start, workload);
  const stable = old.filter(({ metadata }) => templateHashIn(metadata.labels) === stableRS);
  const healing = abort ? healingBy(servedTemplate(world, workload), world, ref, scenario) : undefined;
  const kept = abort ? stable : [];
  const models = abort ? stable : saved;
  const count = abort ? replicasOf(workload).desired : saved.length;
  world.objects.Pod = world.objects.Pod.filter((pod) => kept.includes(pod) || !old.includes(pod));
  for (let index = kept.length; index < count; index++) {
    const model = models[index % models.length];
    if (!model) break;
    const pod = podLike(model, workload, index, at);
    world.objects.Pod.push(pod);
    if (healing) healPod(world, pod, healing, at);
    else setLogs(world, pod, logsOf(abort ? world : scenario.start, model), at);
    place(world, pod, at);
  }

  const message = abort ? "Rollout aborted update" : "Rollout is progressing";
  const reason = abort ? "RolloutAborted" : "RolloutRetried";
  const { currentPodHash } = object.status ?? {};
  const updated = podsOf(world, workload).filter(
    ({ metadata }) => templateHashIn(metadata.labels) === currentPodHash,
  );
  object.status = Object.assign(object.status ?? {}, {
    phase: abort ? "Degraded" : "Progressing",
    message,
    updatedReplicas: updated.length,
    conditions: [
      { type: "Progressing", status: abort ? "False" : "True", reason, message, lastUpdateTime: at },
    ],
  });
  countPods(world, workload);
  passTime(world, scenario.start, { target: ref, atMs }, healing);
}

function servedTemplate(world: World, workload: Workload): PodTemplate {
  const { spec, status } = workload.object;
  const stable = revisionsIn(world.objects, workload).find(
    ({ templateHash }) => templateHash === status?.stableRS,
  );
  return (status?.abort && stable?.template) || spec.template;
}

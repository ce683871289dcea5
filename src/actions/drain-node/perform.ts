import { isControlPlane } from "../../diagnosis/faults/scheduling.ts";
import { claimsOf, podHealth } from "../../diagnosis/pod-health.ts";
import { groupBy } from "../../domain/group-by.ts";
import { plural, someOf } from "../../domain/phrases.ts";
import type { ObjectOf } from "../../kubernetes/known-kinds.ts";
import { conditionOf, selects, timeOf } from "../../kubernetes/metadata.ts";
import type { Pod } from "../../kubernetes/objects.ts";
import { hasUncheckedRules, reaches, withoutRoom } from "../../kubernetes/placement.ts";
import { kindOf, shortName } from "../../kubernetes/workload.ts";
import { cordoning, livePods, signsOf, surroundingsOf, troubleOf, watch } from "../cordon-node/node-state.ts";
import { findMark, readObject } from "../kubernetes-change.ts";
import { NotPossibleError, onlyPresent, type Performer } from "../plan.ts";
import type { ActionOf } from "../specs.ts";

export const performDrainNode: Performer<ActionOf<"drain_node">> = {
  async plan({ target }, context) {
    const [{ node, others, here, running }, budgets, volumes] = await Promise.all([
      surroundingsOf(target, context),
      context.sources.list(context.access, "PodDisruptionBudget", { cluster: target.cluster }),
      context.sources.list(context.access, "PersistentVolume", { cluster: target.cluster }),
    ]);
    const volumesOf = (pod: Pod): ObjectOf["PersistentVolume"][] =>
      volumes.items.filter(
        ({ spec: { claimRef } }) =>
          claimRef?.namespace === pod.metadata.namespace && claimsOf(pod).includes(claimRef.name ?? ""),
      );
    const isTiedHere = (pod: Pod): boolean =>
      volumesOf(pod).some(
        (volume) => volume.spec.nodeAffinity && !others.some((other) => reaches(other, volume)),
      );
    const moving = here.filter(isEvictable).sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
    if (moving.length === 0)
      throw new NotPossibleError(
        `Node ${target.name} has no pod to evict.${node.spec?.unschedulable ? "" : ` To keep new ones off, say: cordon ${target.name}`}`,
      );
    const evictions = moving.map(({ metadata: { namespace, name, uid } }) => ({ namespace, name, uid }));
    const owned = moving.filter(({ metadata }) => metadata.ownerReferences?.length);
    const unschedulable = withoutRoom(owned, others, running, volumesOf);
    const staying = here.filter((pod) => !isEvictable(pod) && !pod.metadata.deletionTimestamp);
    const naming = (words: string, pods: Pod[]): string | false =>
      pods.length > 0 && `${words}: ${pods.map(nameOf).join(", ")}.`;
    const cordon = cordoning(target, node, context, true);
    return {
      ...cordon,
      basis: [node.metadata.uid, evictions],
      evictions,
      effects: onlyPresent(
        `${node.spec?.unschedulable ? "It is cordoned already. Evicts" : "Cordons it, and then evicts"} ${plural(moving.length, "pod")}, as far as disruption budgets allow.`,
        ...[...groupBy(moving, ({ metadata }) => metadata.namespace)].map(
          ([namespace, pods]) => `In ${namespace}: ${pods.map(({ metadata }) => metadata.name).join(", ")}.`,
        ),
        staying.length > 0 && `Pods of DaemonSets and static pods stay: ${staying.length}.`,
      ),
      warnings: onlyPresent(
        naming(
          "These pods have no owner, so nothing will replace them",
          moving.filter((pod) => !owned.includes(pod)),
        ),
        naming("These pods lose the data that they keep on the node", moving.filter(hasLocalData)),
        naming(
          "These pods have a volume that no other node can reach, and will wait until this one is uncordoned",
          unschedulable.filter(isTiedHere),
        ),
        naming(
          "These pods fit on no other node, and will wait until there is room",
          unschedulable.filter((pod) => !isTiedHere(pod)),
        ),
        naming(
          "These pods have a pod affinity or a spread constraint, which I did not check",
          owned.filter(hasUncheckedRules),
        ),
        volumes.gaps.length > 0 &&
          moving.some((pod) => claimsOf(pod).length > 0) &&
          "I could not see whether other nodes can reach their volumes.",
        ...budgets.items.map((budget) => heldBy(budget, moving)),
        budgets.gaps.length > 0 && "I could not see the disruption budgets. They still apply.",
        !conditionOf(node, "Ready", "True") &&
          `The node is not ready, so its pods cannot finish stopping.${moving.some((pod) => claimsOf(pod).length > 0) ? " Their volumes may stay attached to it." : ""}`,
        !conditionOf(node, "Ready", "True") &&
          naming(
            "These pods are not replaced until the node is back or deleted",
            moving.filter(holdsItsName),
          ),
        isControlPlane(node) && "It is a node of the control plane.",
      ),
      blastRadius: onlyPresent(
        owned.length > 0 &&
          `The ${others.length === 1 ? "one other schedulable node has" : `${others.length} other schedulable nodes have`} room for ${owned.length - unschedulable.length} of ${plural(owned.length, "pod")} with an owner.`,
        naming("These pods belong to Jobs, whose runs will be interrupted", owned.filter(isOfJob)),
        naming(
          "These pods have no replica on another node, so their workloads will be down for a while",
          withoutOtherReplica(owned, running).filter((pod) => !isOfJob(pod)),
        ),
      ),
      command: onlyPresent(
        ...["kubectl", "drain", target.name, "--ignore-daemonsets"],
        moving.some(({ spec }) => spec.volumes?.some((volume) => "emptyDir" in volume)) &&
          "--delete-emptydir-data",
        owned.length < moving.length && "--force",
      ),
      undo: node.spec?.unschedulable
        ? { words: "This cannot be undone. Evicted pods do not move back." }
        : { words: "Uncordon it. Evicted pods do not move back.", action: { name: "uncordon_node", target } },
    };
  },
  findWrite: findMark,
  leavesMark: true,

  whyStopEvicting: async ({ target }, context) =>
    (await readObject(context, target)).spec?.unschedulable ? undefined : "Someone uncordoned the node.",

  async vitalSigns({ target }, context, { before, evictions = [] }) {
    const { cluster } = target;
    const namespaces = new Set(evictions.map(({ namespace }) => namespace));
    const [watched, here, ...around] = await Promise.all([
      watch(target, context),
      livePods(context, { cluster, node: target.name }),
      ...[...namespaces].map((namespace) => livePods(context, { cluster, namespace })),
    ]);
    const { node } = watched;
    const left = here.filter((pod) => !isPinned(pod));
    const isStopping = left.every(({ metadata }) => metadata.deletionTimestamp);
    // A node that is down never confirms that its pods have stopped, and only some can be replaced meanwhile.
    const isEmpty = conditionOf(node, "Ready", "True")
      ? left.length === 0
      : isStopping && !left.some(holdsItsName);
    const nowMs = await context.sources.nowMs();
    // Kubernetes dates a pod to the second.
    const isTheirs = ({ metadata }: Pod): boolean =>
      before
        ? (timeOf(metadata.creationTimestamp) ?? 0) > before.atMs - 1000
        : evictions.some(({ uid, name }) => uid === metadata.uid && name === metadata.name);
    const theirs = around.flat().filter((pod) => isTheirs(pod) && !pod.metadata.deletionTimestamp);
    const ready = theirs.filter((pod) => podHealth(pod, nowMs).ready).length;
    return [
      ...signsOf(watched, before && true),
      {
        name: "Pods on the node",
        state: isEmpty || (!before && !troubleOf(node)) ? "good" : "bad",
        text: left.length === 0 ? "none that can move" : `${left.length}${isStopping ? ", stopping" : ""}`,
        isMoving: isStopping,
      },
      {
        name: "Those pods, or their replacements",
        state: ready === theirs.length ? "good" : "bad",
        text: theirs.length === 0 ? "none" : `${ready} of ${theirs.length} ready`,
        isMoving: true,
      },
    ];
  },
};

/** A static pod or a DaemonSet's pod. If evicted, it would come straight back. */
function isPinned({ metadata }: Pod): boolean {
  return (
    metadata.annotations?.["kubernetes.io/config.mirror"] !== undefined ||
    (metadata.ownerReferences ?? []).some(({ kind }) => kind === "DaemonSet" || kind === "Node")
  );
}

function isEvictable(pod: Pod): boolean {
  return !isPinned(pod) && !pod.metadata.deletionTimestamp;
}

function holdsItsName({ metadata }: Pod): boolean {
  return (metadata.ownerReferences ?? []).some((owner) => kindOf(owner).keepsPodNames);
}

function isOfJob({ metadata }: Pod): boolean {
  return (metadata.ownerReferences ?? []).some((owner) => kindOf(owner).runsToCompletion);
}

function hasLocalData({ spec }: Pod): boolean {
  return (spec.volumes ?? []).some((volume) =>
    ["emptyDir", "hostPath", "ephemeral"].some((kind) => kind in volume),
  );
}

function nameOf({ metadata }: Pod): string {
  return shortName(metadata);
}

function withoutOtherReplica(moving: Pod[], running: Pod[]): Pod[] {
  const ownerOf = ({ metadata }: Pod): string =>
    `${metadata.namespace}/${metadata.ownerReferences?.[0]?.name}`;
  const leaving = new Set(moving.map(nameOf));
  const elsewhere = new Set(running.filter((pod) => !leaving.has(nameOf(pod))).map(ownerOf));
  return moving.filter((pod) => !elsewhere.has(ownerOf(pod)));
}

function heldBy(
  { metadata, spec: { selector }, status }: ObjectOf["PodDisruptionBudget"],
  moving: Pod[],
): string | false {
  const covered = moving.filter(
    (pod) =>
      pod.metadata.namespace === metadata.namespace && selector && selects(selector, pod.metadata.labels),
  );
  const allowed = status?.disruptionsAllowed ?? 0;
  return (
    covered.length > allowed &&
    `Disruption budget ${shortName(metadata)} allows ${plural(allowed, "eviction")} now, so the drain will wait for ${someOf(covered.map(nameOf))}.`
  );
}

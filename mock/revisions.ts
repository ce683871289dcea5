import { isDeepStrictEqual } from "node:util";
import { templateHashIn } from "../src/diagnosis/pod-health.ts";
import { digest } from "../src/domain/digest.ts";
import type { ObjectOf } from "../src/kubernetes/known-kinds.ts";
import {
  type Pod,
  REVISION,
  REVISION_HISTORY,
  ROLLOUT_REVISION,
  ROLLOUT_REVISION_HISTORY,
} from "../src/kubernetes/objects.ts";
import { TEMPLATE_HASH, withoutTemplateHash } from "../src/kubernetes/pod-template.ts";
import { isOwnedBy, kindOf, type Workload } from "../src/kubernetes/workload.ts";
import { revisionsIn } from "./template-ref.ts";
import type { World } from "./world.ts";

const CONTROLLER_HASH = "controller-revision-hash";
const ROLLOUT_HASH = "rollouts-pod-template-hash";

/** The metadata by which pods belong to a revision. */
export type Owner = Pick<Pod["metadata"], "labels" | "ownerReferences">;

export function currentReplicaSet(
  { objects }: World,
  workload: Workload,
): ObjectOf["ReplicaSet"] | undefined {
  return objects.ReplicaSet.find(
    ({ metadata, spec }) =>
      isOwnedBy(metadata, workload) &&
      isDeepStrictEqual(withoutTemplateHash(spec.template), workload.object.spec.template),
  );
}

function currentControllerRevision(
  { objects }: World,
  workload: Workload,
): ObjectOf["ControllerRevision"] | undefined {
  return objects.ControllerRevision.find(({ metadata, data }) => {
    const { $patch: _directive, ...template } = data.spec.template;
    return isOwnedBy(metadata, workload) && isDeepStrictEqual(template, workload.object.spec.template);
  });
}

/** For pods of the workload's present template. */
export function presentOwner(world: World, workload: Workload): Owner {
  const { ref, object } = workload;
  const { template } = object.spec;
  const hash = digest(template).slice(0, 6);
  const name = `${ref.name}-${hash}`;
  if (kindOf(ref).revisionsIn === "ControllerRevision") {
    const { metadata } = currentControllerRevision(world, workload) ?? {};
    const revision = templateHashIn(metadata?.labels) ?? metadata?.name ?? name;
    return {
      labels: { ...template.metadata?.labels, [CONTROLLER_HASH]: revision },
      ownerReferences: [{ kind: ref.kind, name: ref.name, uid: object.metadata.uid }],
    };
  }
  const { metadata } = currentReplicaSet(world, workload) ?? {};
  return {
    labels: metadata?.labels ?? {
      ...template.metadata?.labels,
      [ref.kind === "Rollout" ? ROLLOUT_HASH : TEMPLATE_HASH]: hash,
    },
    ownerReferences: [{ kind: "ReplicaSet", name: metadata?.name ?? name }],
  };
}

/** Makes the present template the newest revision. One that it had before is used again. */
export function recordRevision(world: World, workload: Workload, at: string): Owner {
  const { objects } = world;
  const { ref, object } = workload;
  const { template } = object.spec;
  const owner = presentOwner(world, workload);
  const revision = Math.max(0, ...revisionsIn(objects, workload).map(({ number }) => number)) + 1;
  const metadata = {
    name: `${ref.name}-${digest(template).slice(0, 6)}`,
    namespace: ref.namespace,
    creationTimestamp: at,
    labels: owner.labels,
    ownerReferences: [{ kind: ref.kind, name: ref.name, uid: object.metadata.uid }],
  };
  if (kindOf(ref).revisionsIn === "ControllerRevision") {
    const reused = currentControllerRevision(world, workload);
    if (reused) reused.revision = revision;
    else objects.ControllerRevision.push({ metadata, revision, data: { spec: { template } } });
    return owner;
  }

  const [number, history] =
    ref.kind === "Rollout" ? [ROLLOUT_REVISION, ROLLOUT_REVISION_HISTORY] : [REVISION, REVISION_HISTORY];
  const reused = currentReplicaSet(world, workload);
  const replicaSet: ObjectOf["ReplicaSet"] = reused ?? { metadata, spec: { template } };
  const { annotations } = replicaSet.metadata;
  replicaSet.metadata.annotations = {
    ...annotations,
    [number]: String(revision),
    ...(reused && { [history]: annotations?.[number] ?? "" }),
  };
  if (!reused) objects.ReplicaSet.push(replicaSet);
  return owner;
}

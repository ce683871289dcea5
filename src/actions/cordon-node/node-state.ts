import type { ReadContext, Selection } from "../../domain/ports/sources.ts";
import type { NodeRef } from "../../domain/target.ts";
import type { VitalSign } from "../../domain/verification.ts";
import type { ObjectOf } from "../../kubernetes/known-kinds.ts";
import { conditionOf } from "../../kubernetes/metadata.ts";
import type { Pod } from "../../kubernetes/objects.ts";
import { takesPods } from "../../kubernetes/placement.ts";
import { allItems, readObject, specChange } from "../kubernetes-change.ts";
import type { Plan, PlanContext } from "../plan.ts";

// What a cordon, its inverse and a drain have in common.

type Node = ObjectOf["Node"];

const PRESSURES = ["MemoryPressure", "DiskPressure", "PIDPressure", "NetworkUnavailable"];

interface Surroundings {
  node: Node;
  /** The other nodes that can take new pods. */
  others: Node[];
  /** The cluster's pods that have not ended. `here` and `waiting` are among them. */
  running: Pod[];
  here: Pod[];
  waiting: Pod[];
}

type Watched = Pick<Surroundings, "node" | "waiting">;

export async function livePods(
  { sources, access }: ReadContext,
  selection: Selection & { cluster: string },
): Promise<Pod[]> {
  return allItems(await sources.list(access, "Pod", selection)).filter(
    ({ status }) => status?.phase !== "Succeeded" && status?.phase !== "Failed",
  );
}

function isUnschedulable(pod: Pod): boolean {
  return conditionOf(pod, "PodScheduled", "False")?.reason === "Unschedulable";
}

export async function surroundingsOf(target: NodeRef, context: ReadContext): Promise<Surroundings> {
  const { sources, access } = context;
  const { cluster, name } = target;
  // Read the node and its pods separately, because a full listing may be reused from an earlier question.
  const [node, here, nodes, running] = await Promise.all([
    readObject(context, target),
    livePods(context, { cluster, node: name }),
    sources.list(access, "Node", { cluster }).then(allItems),
    livePods(context, { cluster }),
  ]);
  return {
    node,
    others: nodes.filter((other) => other.metadata.name !== name && takesPods(other)),
    running,
    here,
    waiting: running.filter(isUnschedulable),
  };
}

/** What a verdict needs. It is read every few seconds, so it does not list the whole cluster. */
export async function watch(target: NodeRef, context: ReadContext): Promise<Watched> {
  const [node, unplaced] = await Promise.all([
    readObject(context, target),
    livePods(context, { cluster: target.cluster, isUnplaced: true }),
  ]);
  return { node, waiting: unplaced.filter(isUnschedulable) };
}

export function cordoning(
  target: NodeRef,
  { metadata, spec = {} }: Node,
  context: PlanContext,
  unschedulable: boolean,
): Pick<Plan, "write" | "basis" | "diff" | "diffTo"> {
  return specChange(target, { metadata, spec }, context, { unschedulable });
}

/** `wanted` is whether the node should be cordoned after the write. It is undefined before the write. */
export function signsOf({ node, waiting }: Watched, wanted: boolean | undefined): VitalSign[] {
  const isCordoned = node.spec?.unschedulable ?? false;
  const text = `${isCordoned ? "cordoned" : "schedulable"}, ${troubleOf(node) ?? "ready"}`;
  return [
    (wanted ?? isCordoned) === isCordoned
      ? { name: "Node", state: "good", text }
      : { name: "Node", state: "unknown", text: `${text}; someone changed it back` },
    {
      name: "Pods without a node",
      state: waiting.length > 0 ? "bad" : "good",
      text: String(waiting.length),
      isMoving: true,
    },
  ];
}

export function troubleOf(node: Node): string | undefined {
  if (!conditionOf(node, "Ready", "True")) return "not ready";
  return PRESSURES.filter((type) => conditionOf(node, type, "True")).join(", ") || undefined;
}

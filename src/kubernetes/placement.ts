import type { ObjectOf } from "./known-kinds.ts";
import { conditionOf, selects } from "./metadata.ts";
import type { Pod } from "./objects.ts";
import { podTotal, quantityOf } from "./quantities.ts";

type Node = ObjectOf["Node"];

const COUNTED = ["cpu", "memory", "pods"];

export function takesPods(node: Node): boolean {
  return !node.spec?.unschedulable && conditionOf(node, "Ready", "True") !== undefined;
}

/** Those of the pods that find no room on the nodes, largest first. It goes by requests, node selectors and taints. */
export function withoutRoom(moving: Pod[], nodes: Node[], running: Pod[]): Pod[] {
  const rooms = new Map(
    nodes.map((node) => [
      node.metadata.name,
      { node, left: COUNTED.map((name) => quantityOf(node.status?.allocatable?.[name] ?? 0) || Infinity) },
    ]),
  );
  const take = (room: { left: number[] } | undefined, pod: Pod): void => {
    if (room) room.left = leftAfter(room.left, pod);
  };
  for (const pod of running) take(rooms.get(pod.spec.nodeName ?? ""), pod);

  const memoryOf = ({ spec }: Pod): number => podTotal(spec, "requests", "memory");
  const homeless: Pod[] = [];
  for (const pod of moving.toSorted((a, b) => memoryOf(b) - memoryOf(a))) {
    const room = [...rooms.values()].find(
      ({ node, left }) => admits(node, pod) && leftAfter(left, pod).every((amount) => amount > -1e-9),
    );
    if (room) take(room, pod);
    else homeless.push(pod);
  }
  return homeless;
}

function leftAfter(left: number[], { spec }: Pod): number[] {
  return COUNTED.map(
    (name, at) => (left[at] ?? 0) - (name === "pods" ? 1 : podTotal(spec, "requests", name)),
  );
}

function admits({ metadata, spec }: Node, pod: Pod): boolean {
  const { nodeSelector, tolerations = [] } = pod.spec;
  return (
    selects({ matchLabels: nodeSelector }, metadata.labels) &&
    (spec?.taints ?? []).every(
      (taint) =>
        taint.effect === "PreferNoSchedule" ||
        tolerations.some(
          ({ key, operator, value = "", effect }) =>
            (!key || key === taint.key) &&
            (!effect || effect === taint.effect) &&
            (operator === "Exists" || value === (taint.value ?? "")),
        ),
    )
  );
}

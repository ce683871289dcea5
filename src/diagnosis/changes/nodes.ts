import { fieldWritesOf } from "../../kubernetes/field-writes.ts";
import { KINDS } from "../../kubernetes/known-kinds.ts";
import { CLUSTER_WIDE, timeOf } from "../../kubernetes/metadata.ts";
import { lastSeenMs } from "../../kubernetes/objects.ts";
import { byWhom, type Change, type Traces, type TypedDocument } from "./change.ts";

const CORDONED = "was cordoned";
const UNREADY = "stopped being ready";
/** The words for each event reason. Only events show that a node was removed or uncordoned. */
const EVENTS = new Map([
  ["RemovingNode", "left the cluster"],
  ["DeletingNode", "left the cluster"],
  ["NodeNotSchedulable", CORDONED],
  ["NodeSchedulable", "was uncordoned"],
  ["NodeNotReady", UNREADY],
  ["Rebooted", "was rebooted"],
]);
/** An event can come this long after the change, because kubelets and controllers check only now and then. */
const REPORTED_WITHIN_MS = 60_000;

/** `happened` is the same for an event and for the state that shows the same change. */
type NodeChange = Change & { happened: string };

export function isNode({ type }: Pick<TypedDocument, "type">): boolean {
  return type.kind === "Node" && !type.group;
}

export function nodeChangesIn({ documents, events }: Traces): Change[] {
  const change = (name: string, atMs: number | undefined, happened: string, by?: string): NodeChange[] => {
    const object = { kind: "Node", namespace: CLUSTER_WIDE, name };
    return atMs ? [{ kind: "node", object, atMs, by, happened, what: `${happened}${byWhom(by)}` }] : [];
  };

  const changes = documents.filter(isNode).flatMap(({ document }) => {
    const { metadata, spec, status } = KINDS.Node.schema.safeParse(document).data ?? {};
    if (!metadata) return [];
    const cordon = fieldWritesOf(document.metadata).find(({ fields }) =>
      fields.includes("spec.unschedulable"),
    );
    const ready = status?.conditions?.find(({ type }) => type === "Ready");
    const unreadyAtMs = ready?.status === "True" ? undefined : timeOf(ready?.lastTransitionTime);
    const cordonedAtMs = spec?.unschedulable ? cordon?.atMs : undefined;
    return [
      ...change(metadata.name, unreadyAtMs, UNREADY),
      ...change(metadata.name, cordonedAtMs, CORDONED, cordon?.manager),
      ...change(metadata.name, timeOf(metadata.creationTimestamp), "joined the cluster").map((one) => ({
        ...one,
        isRoutine: true,
      })),
    ];
  });
  for (const event of events) {
    const { kind, name } = event.involvedObject;
    const [what, atMs = 0] = [EVENTS.get(event.reason ?? ""), lastSeenMs(event)];
    if (kind !== "Node" || !name || !what) continue;
    const isTold = changes.some(
      (one) =>
        one.object.name === name && one.happened === what && Math.abs(one.atMs - atMs) <= REPORTED_WITHIN_MS,
    );
    if (!isTold) changes.push(...change(name, atMs, what));
  }
  return changes;
}

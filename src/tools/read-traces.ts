import pLimit from "p-limit";
import type { Traces, TypedDocument } from "../diagnosis/changes/change.ts";
import { isNode } from "../diagnosis/changes/nodes.ts";
import { DEPLOYERS } from "../diagnosis/changes/syncs.ts";
import type { Listing, ReadContext } from "../domain/ports/sources.ts";
import { inScope } from "../domain/scope.ts";
import { isCustom, type Kind, knownKindOf, type ResourceType } from "../kubernetes/known-kinds.ts";
import { CLUSTER_WIDE } from "../kubernetes/metadata.ts";
import { servedTypes } from "./find-resources.ts";
import { gapsOf, type Unreadable, unreadableIn } from "./observe-cluster.ts";

const KINDS_AT_A_TIME = 16;
/** Controllers make these, in answer to the changes that the timeline shows. */
const DERIVED: (Kind | undefined)[] = [
  "Pod",
  "Event",
  "ReplicaSet",
  "ControllerRevision",
  "PersistentVolume",
];

export interface TracesRead {
  traces: Traces;
  gaps: string[];
  /** Nothing at all could be read. */
  isBlind: boolean;
}

/** Reads everything in one cluster that can show a change. Throws for a namespace outside the scope. */
export async function readTraces(
  context: ReadContext,
  cluster: string,
  namespace: string | undefined,
): Promise<TracesRead> {
  const { sources, access } = context;
  const seesNodes = inScope(access.scope, { cluster, namespace: CLUSTER_WIDE });
  const unreadable: Unreadable[] = [];
  let hasRead = false;
  function noted<T>(kind: string, listing: Listing<T>): T[] {
    const { items, gaps } = listing;
    unreadable.push(...unreadableIn(cluster, kind, listing));
    hasRead ||= items.length > 0 || gaps.length === 0;
    return items;
  }

  async function documentsOf(type: ResourceType): Promise<TypedDocument[]> {
    const kind = knownKindOf(type);
    const within = DEPLOYERS.some((one) => one === kind) ? undefined : namespace;
    // A ConfigMap's data can be large, and only its metadata is needed.
    const listing = await (kind === "ConfigMap"
      ? sources.list(access, kind, { cluster, namespace })
      : sources.documents(access, type, { cluster, namespace: within }));
    return noted(type.kind, listing).map((document) => ({ type, document }));
  }

  const [served, replicaSets, controllerRevisions, events] = await Promise.all([
    servedTypes(context, cluster),
    sources.list(access, "ReplicaSet", { cluster, namespace }),
    sources.list(access, "ControllerRevision", { cluster, namespace }),
    sources.list(access, "Event", { cluster, namespace }),
  ]);
  const types = served.items.filter(
    (type) =>
      (knownKindOf(type) ? !DERIVED.includes(knownKindOf(type)) : isCustom(type)) &&
      (type.isNamespaced || (seesNodes && (!namespace || isNode({ type })))),
  );
  // The events of nodes are kept in the default namespace.
  const needsNodeEvents = seesNodes && namespace !== undefined && namespace !== "default";
  const [documents, elsewhere] = await Promise.all([
    pLimit(KINDS_AT_A_TIME).map(types, documentsOf),
    needsNodeEvents ? sources.list(access, "Event", { cluster, namespace: "default" }) : undefined,
  ]);
  const isOfNode = ({ involvedObject }: Traces["events"][number]): boolean => involvedObject.kind === "Node";
  const traces = {
    cluster,
    namespace,
    nowMs: await sources.nowMs(),
    documents: documents.flat(),
    revisionHolders: [
      ...noted("ReplicaSet", replicaSets),
      ...noted("ControllerRevision", controllerRevisions),
    ],
    events: [
      ...noted("Event", events).filter((event) => seesNodes || !isOfNode(event)),
      ...(elsewhere ? noted("Event", elsewhere).filter(isOfNode) : []),
    ],
  };
  return { traces, gaps: [...gapsOf(unreadable), ...served.gaps], isBlind: !hasRead };
}

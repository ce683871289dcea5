import pLimit from "p-limit";
import type { CustomObject, Observed } from "../diagnosis/cluster-view.ts";
import { claimsOf, podHealth, STARTING_MS } from "../diagnosis/pod-health.ts";
import { messageOf } from "../domain/errors.ts";
import { groupBy } from "../domain/group-by.ts";
import { joinListings } from "../domain/listings.ts";
import { someOf } from "../domain/phrases.ts";
import type { Listing, ReadContext, ReadFailure } from "../domain/ports/sources.ts";
import { inScope } from "../domain/scope.ts";
import { isCustom, KINDS, type Kind, pluralOf, type ResourceType } from "../kubernetes/known-kinds.ts";
import { CLUSTER_WIDE, selects } from "../kubernetes/metadata.ts";
import type { Event, Pod, WorkloadObject } from "../kubernetes/objects.ts";
import { type Workload, WorkloadKind } from "../kubernetes/workload.ts";

const MAX_EXTRA_READS = 10;
const KINDS_AT_A_TIME = 16;
/** These seldom matter to one workload, like custom kinds. */
const MAY_BE_UNREAD: Kind[] = ["Rollout", "APIService", "Namespace", "PersistentVolume"];

export interface Unreadable {
  cluster: string;
  kind: string;
  reason: string;
  failure?: ReadFailure;
  /** Most clusters have custom kinds that Belay may not read, so these are named only where they could matter. */
  isOptional?: boolean;
}

export interface ClusterReading extends Observed {
  namespace?: string;
  unreadable: Unreadable[];
}

/** Reads these kinds in parallel. With a workload, it reads only the pods that are related to it. */
export async function observeCluster(
  context: ReadContext,
  kinds: Kind[],
  {
    cluster,
    namespace,
    workload,
    graceMs = STARTING_MS,
  }: { cluster: string; namespace?: string; workload?: Workload; graceMs?: number },
): Promise<ClusterReading> {
  const { sources, access } = context;
  const seesClusterWide = inScope(access.scope, { cluster, namespace: CLUSTER_WIDE });
  const labels = workload?.object.spec.selector?.matchLabels;
  const customs = observeCustom(context, cluster, namespace);
  const compiling = sources.signatures.compile();
  const listings = await Promise.all(
    kinds
      .filter((kind) => seesClusterWide || !KINDS[kind].isClusterWide)
      .map(async (kind) => {
        const selection = {
          cluster,
          namespace,
          labels: kind === "Pod" || kind === "ReplicaSet" ? labels : undefined,
        };
        return { kind, ...(await sources.list(access, kind, selection)) };
      }),
  );
  const objects: Observed["objects"] = Object.fromEntries(listings.map(({ kind, items }) => [kind, items]));
  const nowMs = await sources.nowMs();
  // A cluster can have thousands of volumes, and only a claim or a pod that waits needs them.
  const needsVolumes =
    objects.PersistentVolumeClaim?.some(({ status }) => status?.phase !== "Bound") ||
    objects.Pod?.some((pod) => !pod.spec.nodeName && claimsOf(pod).length > 0);
  if (seesClusterWide && needsVolumes) {
    const volumes = await sources.list(access, "PersistentVolume", { cluster });
    objects.PersistentVolume = volumes.items;
    listings.push({ kind: "PersistentVolume", ...volumes });
  }
  if (namespace && objects.Event)
    objects.Event = [
      ...objects.Event,
      ...(await eventsElsewhere(context, { cluster, namespace }, objects.Pod ?? [], nowMs)),
    ];
  if (workload) {
    const { items, ...lacks } = await neighbours(context, workload, objects, nowMs);
    objects.Pod = [
      ...new Map(
        [...(objects.Pod ?? []), ...items].map((pod) => [
          `${pod.metadata.namespace}/${pod.metadata.name}`,
          pod,
        ]),
      ).values(),
    ];
    listings.push({ kind: "Pod", items: [], ...lacks });
  }
  const unreadable = listings.flatMap((listing) =>
    unreadableIn(cluster, listing.kind, listing, MAY_BE_UNREAD.includes(listing.kind) || undefined),
  );
  const whole = new Set(
    listings.map(({ kind }) => kind).filter((kind) => !unreadable.some((gap) => gap.kind === kind)),
  );
  const [{ custom, unread }] = await Promise.all([customs, compiling]);
  const rest = unread.filter(({ kind }) => !unreadable.some((gap) => gap.kind === kind));
  return {
    cluster,
    namespace,
    nowMs,
    objects,
    whole,
    custom,
    graceMs,
    signatures: sources.signatures,
    unreadable: [...unreadable, ...rest],
  };
}

/** The events of nodes are kept in the default namespace, and those of the cluster autoscaler in kube-system. */
async function eventsElsewhere(
  { sources, access }: ReadContext,
  { cluster, namespace: own }: { cluster: string; namespace: string },
  pods: Pod[],
  nowMs: number,
): Promise<Event[]> {
  const ailing = pods
    .map((pod) => podHealth(pod, nowMs))
    .filter(({ fault, restarts }) => fault || restarts > 0);
  const places = [
    { namespace: "default", kind: "Node", isNeeded: ailing.some(({ node }) => node) },
    { namespace: "kube-system", kind: "ConfigMap", isNeeded: ailing.some(({ node }) => !node) },
  ].filter(
    ({ namespace, isNeeded }) =>
      isNeeded && namespace !== own && inScope(access.scope, { cluster, namespace }),
  );
  const found = await Promise.all(
    places.map(async ({ namespace, kind }) =>
      (await sources.list(access, "Event", { cluster, namespace })).items.filter(
        ({ involvedObject }) => involvedObject.kind === kind,
      ),
    ),
  );
  return found.flat();
}

/** The objects of every custom kind that the cluster serves. */
export async function observeCustom(
  { sources, access }: ReadContext,
  cluster: string,
  namespace: string | undefined,
  isWanted: (type: ResourceType) => boolean = () => true,
): Promise<{ custom: CustomObject[]; unread: Unreadable[] }> {
  const seesClusterWide = inScope(access.scope, { cluster, namespace: CLUSTER_WIDE });
  const served = await sources
    .types(access, cluster)
    .catch((error: unknown) => ({ items: [], gaps: [messageOf(error)] }));
  const types = served.items.filter(
    (type) => isCustom(type) && isWanted(type) && (type.isNamespaced || seesClusterWide),
  );
  const listings = await pLimit(KINDS_AT_A_TIME).map(types, async (type) => ({
    type,
    ...(await sources
      .documents(access, type, { cluster, namespace })
      .catch((error: unknown) => ({ items: [], gaps: [messageOf(error)] }))),
  }));
  return {
    custom: listings.flatMap(({ type, items }) =>
      items.map((document) => ({
        type,
        document,
        ref: {
          kind: type.kind,
          namespace: document.metadata.namespace ?? CLUSTER_WIDE,
          name: document.metadata.name,
        },
      })),
    ),
    unread: [
      ...unreadableIn(cluster, "CustomResourceDefinition", served, true),
      ...listings.flatMap((listing) => unreadableIn(cluster, listing.type.kind, listing, true)),
    ],
  };
}

/**
 * Other pods that the analyzers need: those that an unmatched selector may select, and those on a failing pod's
 * node.
 */
async function neighbours(
  { sources, access }: ReadContext,
  { ref: { cluster, namespace } }: Workload,
  objects: Observed["objects"],
  nowMs: number,
): Promise<Listing<Pod>> {
  const workloads = WorkloadKind.options.flatMap((kind): WorkloadObject[] => objects[kind] ?? []);
  const peers =
    objects.NetworkPolicy?.flatMap(({ spec }) => spec.ingress ?? []).flatMap(({ from = [] }) => from) ?? [];
  const doubtful = [
    ...(objects.Service ?? []).map(({ spec }) => spec.selector),
    ...peers.map(({ podSelector }) => podSelector?.matchLabels),
  ].filter(
    (matchLabels) =>
      matchLabels && !workloads.some(({ spec }) => selects({ matchLabels }, spec.template.metadata?.labels)),
  );
  const selections =
    doubtful.length > MAX_EXTRA_READS ? [{ namespace }] : doubtful.map((labels) => ({ namespace, labels }));
  const listings = await Promise.all(
    selections.map((selection) => sources.list(access, "Pod", { cluster, ...selection })),
  );

  const isFailing = (pod: Pod): boolean => podHealth(pod, nowMs).fault !== undefined;
  const [node, ...otherNodes] = groupBy(
    objects.Pod?.filter(isFailing) ?? [],
    ({ spec }) => spec.nodeName ?? [],
  ).keys();
  const runsElsewhere = objects.Pod?.some((pod) => pod.spec.nodeName !== node && !isFailing(pod));
  if (node && otherNodes.length === 0 && runsElsewhere) {
    const beside = await sources.list(access, "Pod", { cluster, node });
    const others = beside.items.filter(
      (pod) => isFailing(pod) && !objects.Pod?.some(({ metadata }) => metadata.name === pod.metadata.name),
    );
    // Their replicas are needed too, to see whether they fail only on that node.
    const namespaces = [...new Set(others.map(({ metadata }) => metadata.namespace))].slice(
      0,
      MAX_EXTRA_READS,
    );
    listings.push(
      beside,
      ...(await Promise.all(
        namespaces.map((one) => sources.list(access, "Pod", { cluster, namespace: one })),
      )),
    );
  }
  return joinListings(listings);
}

export function unreadableIn(
  cluster: string,
  kind: string,
  { gaps, failures = [] }: Listing<unknown>,
  isOptional?: boolean,
): Unreadable[] {
  const byGap = new Map(failures.map((failure) => [failure.gap, failure]));
  return gaps.map((reason) => ({ cluster, kind, reason, failure: byGap.get(reason), isOptional }));
}

/** One line for all the kinds that failed in the same way. */
export function gapsOf(unreadable: Unreadable[]): string[] {
  const causeOf = ({ reason, failure }: Unreadable): string =>
    failure?.isForbidden ? "forbidden (HTTP 403)" : (failure?.cause ?? reason);
  return [...groupBy(unreadable, (gap) => `${gap.cluster}: ${causeOf(gap)}`)].map(([cause, gaps]) =>
    gaps.length === 1
      ? gaps[0].reason
      : `${someOf([...new Set(gaps.map(({ kind }) => pluralOf(kind)))], 6)} in ${cause}`,
  );
}

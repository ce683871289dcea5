import pLimit from "p-limit";
import { podHealth } from "../diagnosis/pod-health.ts";
import { ReadError } from "../domain/errors.ts";
import { groupBy } from "../domain/group-by.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import { duration, plural, someOf } from "../domain/phrases.ts";
import type { InCluster, ReadContext } from "../domain/ports/sources.ts";
import { inScope, type Place, placeName } from "../domain/scope.ts";
import type { Where } from "../domain/target.ts";
import type { Pod } from "../kubernetes/objects.ts";
import { isPodOf, type Workload } from "../kubernetes/workload.ts";
import { ofWhatIsGone } from "./find-logs.ts";
import {
  assertKnownNamespace,
  clustersOf,
  findWorkload,
  orFail,
  placeOf,
  splitName,
} from "./find-workload.ts";
import { type Stream, streamsOf } from "./log-streams.ts";
import { type Filter, type Logs, namedOwner, podPatternOf, readLive, readStored } from "./read-logs.ts";

const MAX_PODS = 60;
const READ_LINES = 20_000;
const AT_A_TIME = 8;
const MAX_STORED_NAMESPACES = 8;

interface SearchFilter extends Filter {
  /** No further log is asked for after this long. */
  withinMs: number;
}

export interface Searched extends Logs {
  places: Place[];
  podsRead: number;
  isStoreRead: boolean;
  cuts: string[];
  ownerOf(stream: Stream): string;
}

/** Reads the logs of a service, a namespace or all that may be seen, and keeps the entries that the filter wants. */
export async function readMatches(
  { service, ...where }: Where & { service?: string },
  filter: SearchFilter,
  context: ReadContext,
): Promise<Searched> {
  if (!service) return search(where, undefined, filter, context);
  let workload: Workload;
  try {
    workload = await findWorkload(context, { service, ...where });
  } catch (error) {
    const named = splitName(service, where);
    const found = await ofWhatIsGone(error, { ...named, isPod: false }, filter, context);
    return { ...found, podsRead: 0, isStoreRead: true, cuts: [], ownerOf: () => named.name };
  }
  return search(
    { cluster: workload.ref.cluster, namespace: workload.ref.namespace },
    workload,
    filter,
    context,
  );
}

async function search(
  where: Where,
  only: Workload | undefined,
  filter: SearchFilter,
  context: ReadContext,
): Promise<Searched> {
  const { sources, access } = context;
  const [listed, workloads] = await Promise.all([
    sources.list(access, "Pod", where).then(orFail),
    listWorkloads(context, where),
  ]);
  const workloadsIn = groupBy(workloads.items, ({ ref }) => placeName(ref));
  const pods = listed.items.filter((pod) => !only || isPodOf(pod, only));
  const keyOf = (pod: InCluster<Pod>): string => `${placeName(placeOf(pod))}/${pod.metadata.name}`;
  const owners = new Map(
    listed.items.map((pod) => [
      keyOf(pod),
      workloadsIn.get(placeName(placeOf(pod)))?.find((one) => isPodOf(pod, one))?.ref.name ??
        pod.metadata.name,
    ]),
  );
  const ownerOf = (stream: Stream): string =>
    owners.get(`${placeName(stream)}/${stream.pod}`) ??
    namedOwner(stream.pod, workloadsIn.get(placeName(stream)) ?? [])?.ref.name ??
    stream.pod;

  const started = pods.filter((pod) => streamsToSearch(pod, filter).length > 0);
  const chosen = inTurns(
    started,
    (pod) => `${placeName(placeOf(pod))}/${owners.get(keyOf(pod))}`,
    filter.nowMs,
  ).slice(0, MAX_PODS);
  const limit = pLimit(AT_A_TIME);
  const stopAtMs = performance.now() + filter.withinMs;
  const live = await readLive(
    context,
    chosen.flatMap((pod) => streamsToSearch(pod, filter)),
    filter,
    {
      lines: READ_LINES,
      run: (read) =>
        limit(() =>
          performance.now() < stopAtMs
            ? read()
            : Promise.reject(
                new ReadError(`The search took over ${duration(filter.withinMs)}, so I stopped.`),
              ),
        ),
    },
  );

  const { namespace } = where;
  const candidates = namespace
    ? clustersOf(context, where.cluster).map((cluster) => ({ cluster, namespace }))
    : [
        ...pods.map(placeOf),
        ...workloads.items.map(({ ref }) => ({ cluster: ref.cluster, namespace: ref.namespace })),
      ];
  const places = [...groupBy(candidates, placeName).values()]
    .map(([place]) => place)
    .filter((place) => inScope(access.scope, place));
  const withStore = places.filter(({ cluster }) => sources.has(cluster, "logStore"));
  const stored = await Promise.all(
    withStore.slice(0, MAX_STORED_NAMESPACES).map((place) =>
      readStored(context, { ...place, pods: only && podPatternOf(only) }, filter, {
        live: live.logs,
        pods: chosen.filter((pod) => placeName(placeOf(pod)) === placeName(place)),
      }),
    ),
  );
  const parts = [...stored, live];
  const logs = parts
    .flatMap((part) => part.logs)
    .filter(({ stream }) => !only || ownerOf(stream) === only.ref.name);
  const gaps = [...listed.gaps, ...parts.flatMap((part) => part.gaps)];
  if (logs.length === 0 && gaps.length === 0) await assertKnownNamespace(context, where);

  const unstored = withStore.slice(MAX_STORED_NAMESPACES).map((place) => place.namespace);
  const cuts = [
    started.length > chosen.length
      ? `Read ${chosen.length} of ${plural(started.length, "pod")}. Name a namespace or a service to read the others.`
      : [],
    unstored.length > 0 ? `The log store was not searched for ${someOf(unstored)}. Name one namespace.` : [],
  ].flat();
  const podsRead = new Set(live.logs.map(({ stream }) => `${placeName(stream)}/${stream.pod}`)).size;
  const isStoreRead = stored.some((part) => part.gaps.length === 0 || part.logs.length > 0);
  return {
    logs,
    gaps,
    places,
    podsRead,
    isStoreRead,
    cuts,
    ownerOf,
    isCut: parts.some(({ isCut }) => isCut),
  };
}

/** Sidecars too, since a proxy often logs the request id. An init container that ended well has nothing to add. */
function streamsToSearch(pod: InCluster<Pod>, { nowMs, sinceMs = 0 }: Filter): Stream[] {
  const unfinished = (pod.status?.initContainerStatuses ?? []).filter(
    ({ state }) => state?.terminated?.exitCode !== 0,
  );
  return [...unfinished, ...pod.spec.containers].flatMap(({ name }) =>
    streamsOf(pod, { container: name, restartedSinceMs: sinceMs }, nowMs),
  );
}

/** One pod of each workload before a second of any, unhealthy ones first, so that a large one cannot take all the room. */
function inTurns(
  pods: InCluster<Pod>[],
  workloadOf: (pod: InCluster<Pod>) => string,
  nowMs: number,
): InCluster<Pod>[] {
  const assessed = pods
    .map((pod) => ({ pod, isWell: !podHealth(pod, nowMs).fault }))
    .sort((a, b) => Number(a.isWell) - Number(b.isWell));
  return [...groupBy(assessed, ({ pod }) => workloadOf(pod)).values()]
    .flatMap((some) => some.map(({ pod }, turn) => ({ pod, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ pod }) => pod);
}

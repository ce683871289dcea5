import type { WorkloadObject } from "../kubernetes/objects.ts";
import {
  CONTROLLER_LABELS,
  kindOf,
  operatorWorkloads,
  replicasOf,
  shortName,
  type Workload,
  WorkloadKind,
} from "../kubernetes/workload.ts";
import { groupBy } from "./group-by.ts";
import type { InCluster, Listing, ReadContext } from "./ports/sources.ts";
import type { Where } from "./target.ts";

/** Workloads of every kind. A CronJob stands for its Jobs. */
export async function listWorkloads(
  { sources, access }: ReadContext,
  { cluster, namespace }: Where,
): Promise<Listing<Workload>> {
  const [others, ...listings] = await Promise.all([
    sources.list(access, "Pod", { cluster, namespace, without: CONTROLLER_LABELS }),
    ...WorkloadKind.options.map(async (kind) => {
      const listing = await sources.list(access, kind, { cluster, namespace });
      const workloads = listing.items.map(({ cluster, ...object }: InCluster<WorkloadObject>) => ({
        ref: { cluster, namespace: object.metadata.namespace, kind, name: object.metadata.name },
        object,
      }));
      return { workloads, gaps: kindOf({ kind }).version ? listing.gaps : unlessForbidden(listing) };
    }),
  ]);
  const operated = [...groupBy(others.items, (pod) => pod.cluster)].flatMap(([one, pods]) =>
    operatorWorkloads(one, pods),
  );
  const all = [...listings.flatMap(({ workloads }) => workloads), ...operated].filter(
    ({ ref, object }) =>
      !object.metadata.ownerReferences?.some(({ kind }) => kind === "CronJob" && ref.kind === "Job"),
  );
  return {
    items: [...groupBy(all, ({ ref }) => `${ref.cluster}/${shortName(ref)}`).values()].flatMap(meantByName),
    gaps: [...listings.flatMap(({ gaps }) => gaps), ...unlessForbidden(others)],
  };
}

/** Missing access to pods or to a custom kind is no gap here. The diagnosis reports it where it could matter. */
function unlessForbidden({ gaps, failures = [] }: Listing<unknown>): string[] {
  const excused = new Set(failures.filter(({ isForbidden }) => isForbidden).map(({ gap }) => gap));
  return gaps.filter((gap) => !excused.has(gap));
}

/**
 * Picks among workloads with one name. A migration Job often has its Deployment's name. So does a Rollout that replaced
 * it.
 */
function meantByName(namesakes: [Workload, ...Workload[]]): Workload[] {
  const lasting = namesakes.filter(({ ref }) => kindOf(ref).revisionsIn);
  const rollout = lasting.find(({ ref }) => ref.kind === "Rollout");
  const others = lasting.filter((one) => one !== rollout);
  if (rollout && others.every((one) => replicasOf(one).desired === 0)) return [rollout];
  return others.length > 0 ? others : [namesakes[0]];
}

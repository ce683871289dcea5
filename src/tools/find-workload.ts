import { distance } from "fastest-levenshtein";
import { type Revision, revisionsOf } from "../diagnosis/revisions.ts";
import { AmbiguousNameError, MistakeError, ReadError } from "../domain/errors.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { InCluster, Listing, ReadContext, Sources } from "../domain/ports/sources.ts";
import { clustersInScope, type Place } from "../domain/scope.ts";
import { Name, type Where } from "../domain/target.ts";
import type { Pod } from "../kubernetes/objects.ts";
import { isPodOf, kindOf, shortName, type Workload, type WorkloadRef } from "../kubernetes/workload.ts";

export class UnknownNameError extends MistakeError {
  /** The workloads that there are. */
  readonly known: WorkloadRef[];

  constructor(message: string, known: WorkloadRef[]) {
    super(message);
    this.known = known;
  }
}

/** The one workload that `name`, `namespace/name` or `cluster/namespace/name` means. It never guesses. */
export async function findWorkload(
  context: ReadContext,
  { service, ...where }: Where & { service: string },
): Promise<Workload> {
  const { name, ...place } = splitName(service, where);
  const { items, gaps } = await listWorkloads(context, place);
  const [match, ...others] = items.filter(({ ref }) => ref.name === name);
  if (match && others.length === 0) return match;
  if (match) {
    const names = [match, ...others].map(({ ref }) => displayName(ref, context.sources));
    if (new Set(names).size > 1) throw new AmbiguousNameError(service, [...new Set(names)]);
    throw new ReadError(
      `${names[0]} is both a ${match.ref.kind} and a ${others[0]?.ref.kind}, and Belay cannot tell them apart.`,
    );
  }
  assertListedInFull(service, gaps);
  // The mistake may be in the namespace.
  const all = place.namespace ? (await listWorkloads(context, { cluster: place.cluster })).items : items;
  const asked = place.namespace ? `${place.namespace}/${name}` : name;
  const known = all.map(({ ref }) => ref);
  throw new UnknownNameError(`There is no workload "${asked}". ${nearestNames(name, known)}`, known);
}

/** Kubernetes lists a misspelt namespace as an empty one, which would read as "nothing is wrong". */
export async function assertKnownNamespace(
  context: ReadContext,
  { cluster, namespace }: Where,
): Promise<void> {
  if (namespace === undefined) return;
  const { items } = await listWorkloads(context, { cluster });
  // This read throws for a namespace outside the scope, which would otherwise look empty.
  if ((await context.sources.list(context.access, "Pod", { cluster, namespace })).items.length > 0) return;
  const known = [...new Set(items.map(({ ref }) => ref.namespace))].sort();
  if (known.includes(namespace)) return;
  throw new MistakeError(
    `Namespace "${namespace}" is empty or does not exist. Namespaces with workloads: ${known.join(", ") || "none that I can list"}.`,
  );
}

/** The named cluster, or else all visible ones. The scope is checked later, when it is read. */
export function clustersOf({ sources, access }: ReadContext, named: string | undefined): string[] {
  return named ? [named] : clustersInScope(access.scope, sources.clusters);
}

export function splitName(text: string, where: Where): Where & { name: string } {
  const [name = "", namespace = where.namespace, ...cluster] = text.trim().split("/").reverse();
  if (namespace !== undefined && !Name.safeParse(namespace).success) {
    throw new MistakeError(`"${text}" is not a name. Use name, namespace/name or cluster/namespace/name.`);
  }
  return {
    name: name.toLowerCase(),
    namespace: namespace?.toLowerCase(),
    cluster: cluster.reverse().join("/") || where.cluster,
  };
}

/** The shortest spelling that tells the workload from those of other clusters. */
export function displayName(ref: WorkloadRef, { clusters }: Sources): string {
  return clusters.length > 1 ? `${ref.cluster}/${shortName(ref)}` : shortName(ref);
}

/** The candidates most like a mistyped name, as `namespace/name`. */
export function nearestNames(name: string, candidates: { namespace: string; name: string }[]): string {
  const wanted = name.toLowerCase();
  const remoteness = (candidate: string): number =>
    candidate.includes(wanted) || wanted.includes(candidate)
      ? distance(wanted, candidate) / 100
      : distance(wanted, candidate);
  const nearest = candidates
    .map((candidate) => ({
      label: [candidate.namespace, candidate.name].filter(Boolean).join("/"),
      remoteness: remoteness(candidate.name),
    }))
    .sort((a, b) => a.remoteness - b.remoteness)
    .map(({ label }) => label);
  return nearest.length > 0
    ? `Nearest: ${[...new Set(nearest)].slice(0, 3).join(", ")}.`
    : "None can be seen from here.";
}

/** Newest first. */
export async function findRevisions(
  { sources, access }: ReadContext,
  workload: Workload,
): Promise<Listing<Revision>> {
  const { cluster, namespace } = workload.ref;
  const selection = { cluster, namespace, labels: workload.object.spec.selector?.matchLabels };
  const { revisionsIn } = kindOf(workload.ref);
  if (!revisionsIn) return { items: [], gaps: [] };
  const { items, gaps } = await sources.list(access, revisionsIn, selection);
  return { items: revisionsOf(workload, items, await sources.nowMs()), gaps };
}

export async function podsOf(
  { sources, access }: ReadContext,
  workload: Workload,
): Promise<Listing<InCluster<Pod>>> {
  const { cluster, namespace } = workload.ref;
  const labels = workload.object.spec.selector?.matchLabels;
  const { items, gaps } = orFail(await sources.list(access, "Pod", { cluster, namespace, labels }));
  return { items: items.filter((pod) => isPodOf(pod, workload)), gaps };
}

export async function findPod(
  { sources, access }: ReadContext,
  { pod, ...where }: Where & { pod: string },
): Promise<InCluster<Pod>> {
  const { name, ...place } = splitName(pod, where);
  const [match, ...others] = name ? orFail(await sources.list(access, "Pod", { ...place, name })).items : [];
  if (match && others.length === 0) return match;
  if (match) {
    const choices = [match, ...others].map(
      ({ cluster, metadata }) => `${cluster}/${metadata.namespace}/${name}`,
    );
    throw new AmbiguousNameError(pod, choices);
  }
  const { items } = await sources.list(access, "Pod", place);
  throw new MistakeError(
    `There is no pod "${pod}". ${nearestNames(
      name,
      items.map(({ metadata }) => metadata),
    )}`,
  );
}

/** A listing with gaps cannot show that a name does not exist. */
export function assertListedInFull(name: string, [gap]: string[]): void {
  if (gap) throw new ReadError(`I found no "${name}", but the list was incomplete. ${gap}`);
}

/** A listing that holds nothing but gaps is a failure, not an empty result. */
export function orFail<T>(listing: Listing<T>): Listing<T> {
  if (listing.items.length === 0 && listing.gaps.length > 0) throw new ReadError(listing.gaps.join("\n"));
  return listing;
}

export function placeOf({ cluster, metadata }: InCluster<Pick<Pod, "metadata">>): Place {
  return { cluster, namespace: metadata.namespace };
}

/** A list with gaps cannot show that a workload does not exist. */
export function noWorkloadCalled(name: string, [gap]: string[]): string {
  return gap
    ? `I could not read every workload (${gap}), and found none called “${name}”.`
    : `There is no workload “${name}”.`;
}

import type { Finder } from "../actions/spec.ts";
import { claimsOf } from "../diagnosis/pod-health.ts";
import { AmbiguousNameError, MistakeError } from "../domain/errors.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { InCluster, ReadContext, Sources } from "../domain/ports/sources.ts";
import type { Place } from "../domain/scope.ts";
import type { Metadata } from "../kubernetes/metadata.ts";
import { isPodOf, type ListedRef } from "../kubernetes/workload.ts";
import { assertListedInFull, nearestNames, orFail, placeOf, splitName } from "./find-workload.ts";

// From a name to the Job, claim or node that an action is for.

type Ref<Kind> = Place & { kind: Kind; name: string };

/** Any object. One of the whole cluster has an empty namespace. */
export type Named = Ref<string>;

export class UnknownObjectError extends MistakeError {
  readonly noun: string;
  /** The objects of that sort that there are. */
  readonly known: Named[];

  constructor(noun: string, asked: string, known: Named[]) {
    super(`There is no ${noun} "${asked}". ${nearestNames(asked.replace(/.*\//, ""), known)}`);
    this.noun = noun;
    this.known = known;
  }
}

/** As a command takes it. */
export function typedName({ cluster, namespace, name }: Named, { clusters }: Sources): string {
  return [clusters.length > 1 && cluster, namespace, name].filter(Boolean).join("/");
}

export function refTo<Kind extends string>(kind: Kind, object: InCluster<{ metadata: Metadata }>): Ref<Kind> {
  return { ...placeOf(object), kind, name: object.metadata.name };
}

/** Returns the single match, and never guesses. `all` is used to suggest names after a typo. */
function theOne<One extends Named>(
  { sources }: ReadContext,
  [noun, asked]: [noun: string, asked: string],
  matches: One[],
  all: One[],
  gaps: string[],
): One {
  const names = new Set(matches.map((one) => typedName(one, sources)));
  if (names.size > 1) throw new AmbiguousNameError(asked, [...names]);
  if (matches[0]) return matches[0];
  assertListedInFull(asked, gaps);
  throw new UnknownObjectError(noun, asked, all);
}

export async function findJob(
  context: ReadContext,
  { job, ...where }: Parameters<Finder["job"]>[0],
): Promise<ListedRef> {
  const { sources, access } = context;
  const { name, ...place } = splitName(job, where);
  const [cronJobs, jobs] = await Promise.all([
    sources.list(access, "CronJob", place).then(orFail),
    sources.list(access, "Job", place).then(orFail),
  ]);
  const all = [
    ...cronJobs.items.map((one) => ({ name: one.metadata.name, ref: refTo("CronJob", one) })),
    ...jobs.items.map((one) => {
      // A CronJob's template may have been corrected since this run.
      const owner = one.metadata.ownerReferences?.find(({ kind }) => kind === "CronJob");
      const ref = owner ? { ...refTo("CronJob", one), name: owner.name } : refTo("Job", one);
      return { name: one.metadata.name, ref };
    }),
  ];
  return theOne(
    context,
    ["Job or CronJob", job],
    all.flatMap((one) => (one.name === name ? one.ref : [])),
    all.map(({ ref }) => ref),
    [...cronJobs.gaps, ...jobs.gaps],
  );
}

export async function findClaim(
  context: ReadContext,
  { claim, ...where }: Parameters<Finder["claim"]>[0],
): ReturnType<Finder["claim"]> {
  const { sources, access } = context;
  const { name, ...place } = splitName(claim, where);
  const { items, gaps } = orFail(await sources.list(access, "PersistentVolumeClaim", place));
  const all = items.map((one) => refTo("PersistentVolumeClaim", one));
  const named = all.filter((one) => one.name === name);
  if (named.length > 0) return theOne(context, ["claim", claim], named, all, gaps);

  const [workloads, pods] = await Promise.all([
    listWorkloads(context, place),
    sources.list(access, "Pod", place),
  ]);
  const owners = workloads.items.filter(({ ref }) => ref.name === name);
  const users = pods.items.filter(
    (pod) =>
      pod.metadata.name === name ||
      owners.some((one) => one.ref.cluster === pod.cluster && isPodOf(pod, one)),
  );
  const mounted = all.filter((one) =>
    users.some(
      (pod) =>
        pod.cluster === one.cluster &&
        pod.metadata.namespace === one.namespace &&
        claimsOf(pod).includes(one.name),
    ),
  );
  return theOne(context, ["claim", claim], mounted, all, gaps);
}

/** `node` is a name, or `cluster/name`. */
export async function findNode(
  context: ReadContext,
  { node, cluster: given }: Parameters<Finder["node"]>[0],
): ReturnType<Finder["node"]> {
  const [name = "", ...rest] = node.trim().split("/").reverse();
  const cluster = rest.reverse().join("/") || given;
  const { items, gaps } = orFail(await context.sources.list(context.access, "Node", { cluster }));
  const all = items.map((one) => refTo("Node", one));
  const exact = all.filter((one) => one.name === name.toLowerCase());
  // People leave out the domain of a name such as ip-10-0-1-5.eu-west-1.compute.internal.
  const matches =
    exact.length > 0 ? exact : all.filter((one) => one.name.startsWith(`${name.toLowerCase()}.`));
  return theOne(context, ["node", node], matches, all, gaps);
}

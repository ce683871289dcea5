import { claimsOf } from "../diagnosis/pod-health.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { InCluster, ReadContext } from "../domain/ports/sources.ts";
import type { Session } from "../domain/session.ts";
import type { Kind, ObjectOf } from "../kubernetes/known-kinds.ts";
import { conditionOf } from "../kubernetes/metadata.ts";
import { isPodOf, type Workload } from "../kubernetes/workload.ts";
import { type Named, refTo } from "../tools/find-objects.ts";
import { nearestNames, orFail } from "../tools/find-workload.ts";
import { nearest } from "./subject.ts";
import { plainWords } from "./understanding/words.ts";

// Which object some ordinary words mean, such as "the backup", "its disk" or "that node".

export interface Candidate<Body = unknown> {
  ref: Named;
  object: Body;
  /** Other names that people use for it. For example, they call a claim by its workload's name. */
  standsFor?: Named[];
}

export interface Mention {
  /** Empty if the message only says "it". */
  target: string;
  /** Texts that may name what "it" is. The first that names anything counts. */
  earlier: string[];
  /** What "it" is otherwise. */
  focus?: Named;
}

/** The question to ask when the words match no object, or several. */
export interface Unsure<One> {
  text: string;
  near: One[];
}

function holds(words: string[], { name }: Named): boolean {
  return ` ${words.join(" ")} `.includes(` ${plainWords(name).join(" ")} `);
}

/** Whether every word is part of its name, its namespace or its cluster. */
function covers({ cluster, namespace, name }: Named, words: string[]): boolean {
  const own = plainWords(`${cluster} ${namespace} ${name} cluster namespace`);
  return words.every((word) => own.includes(word) || (word === "production" && own.includes("prod")));
}

/** Finds the object that the words mean. It never guesses: a partial name matches only the thread's own subject. */
export function objectMeant<One extends Candidate>(
  noun: string,
  { target, earlier, focus }: Mention,
  all: One[],
): One | Unsure<One> {
  const where = (fits: (ref: Named) => boolean): One[] => {
    const itself = all.filter(({ ref }) => fits(ref));
    return itself.length > 0 ? itself : all.filter(({ standsFor }) => standsFor?.some(fits));
  };
  const isBeside = (ref: Named): boolean =>
    ref.cluster === focus?.cluster && ref.namespace === focus.namespace;
  const said = plainWords(target);
  const readings = [
    ...(target
      ? [where((ref) => holds(said, ref) && covers(ref, said))]
      : earlier.map(plainWords).map((words) => where((ref) => holds(words, ref)))),
    where((ref) => isBeside(ref) && ref.name === focus?.name && covers(ref, said)),
  ];
  const found = readings.find((some) => some.length > 0) ?? [];
  const beside = found.filter(({ ref }) => isBeside(ref));
  const areNamesakes = found.every(({ ref }) => ref.name === found[0]?.ref.name);
  const [only, ...more] = areNamesakes && beside.length > 0 ? beside : found;
  if (only && more.length === 0) return only;
  if (only || (!target && all.length > 0))
    return { text: `Which ${noun} do you mean?`, near: only ? found : all };
  if (!target) return { text: `I see no ${noun}.`, near: [] };

  const refs = all.map(({ ref }) => ref);
  const typos = nearest(said.join("-"), refs);
  const near = where((ref) => covers(ref, said) || typos.includes(ref));
  return {
    text: `I found no ${noun} “${target}”. ${near.length > 0 ? "Did you mean this?" : nearestNames(target, refs)}`,
    near,
  };
}

/** Recent messages, newest first. A node or a claim is never a thread's subject, so "it" is looked up here. */
export function latelySaid({ history, earlier }: Session): string[] {
  const said = history.map((entry) =>
    "message" in entry
      ? (entry.message.means ?? entry.message.text)
      : [entry.answer.text, ...(entry.answer.diagnosis?.culprits ?? [])].join(" "),
  );
  return [...(earlier?.messages ?? []).map(({ text }) => text), ...said].slice(-8).reverse();
}

export async function objectsOf<K extends Kind>(
  { sources, access }: ReadContext,
  kind: K,
): Promise<Candidate<InCluster<ObjectOf[K]>>[]> {
  const { items } = orFail(await sources.list(access, kind, {}));
  return items.map((object) => ({ ref: refTo(kind, object), object }));
}

export async function workloadsIn(context: ReadContext): Promise<Workload[]> {
  return orFail(await listWorkloads(context, {})).items;
}

/** Unhealthy nodes come first. Each also matches its name without the domain, which people leave out. */
export async function nodesIn(context: ReadContext): Promise<Candidate<ObjectOf["Node"]>[]> {
  const isWell = ({ object }: Candidate<ObjectOf["Node"]>): number =>
    Number(conditionOf(object, "Ready", "True") !== undefined && !object.spec?.unschedulable);
  return (await objectsOf(context, "Node"))
    .map((one) => ({ ...one, standsFor: [{ ...one.ref, name: one.ref.name.replace(/\..*/, "") }] }))
    .sort((a, b) => isWell(a) - isWell(b));
}

export async function claimsIn(
  context: ReadContext,
): Promise<Candidate<ObjectOf["PersistentVolumeClaim"]>[]> {
  const [claims, workloads, pods] = await Promise.all([
    objectsOf(context, "PersistentVolumeClaim"),
    workloadsIn(context),
    context.sources.list(context.access, "Pod", {}),
  ]);
  const mounting = pods.items.filter((pod) => claimsOf(pod).length > 0);
  return claims.map((claim) => {
    const { cluster, namespace, name } = claim.ref;
    const users = mounting.filter(
      (pod) =>
        pod.cluster === cluster && pod.metadata.namespace === namespace && claimsOf(pod).includes(name),
    );
    const owners = workloads.filter(
      (one) => one.ref.cluster === cluster && users.some((pod) => isPodOf(pod, one)),
    );
    return {
      ...claim,
      standsFor: [...users.map((pod) => refTo("Pod", pod)), ...owners.map(({ ref }) => ref)],
    };
  });
}

/** A CronJob also matches the names of its Jobs. */
export async function jobsIn(context: ReadContext): Promise<Candidate[]> {
  const [cronJobs, jobs] = await Promise.all([objectsOf(context, "CronJob"), objectsOf(context, "Job")]);
  const ownerOf = ({ ref, object }: (typeof jobs)[number]): Candidate | undefined =>
    cronJobs.find(
      ({ ref: { cluster, namespace, name } }) =>
        cluster === ref.cluster &&
        namespace === ref.namespace &&
        object.metadata.ownerReferences?.some((owner) => owner.kind === "CronJob" && owner.name === name),
    );
  const owners = jobs.map(ownerOf);
  return [
    ...cronJobs.map((one) => ({
      ...one,
      standsFor: jobs.flatMap(({ ref }, at) => (owners[at] === one ? ref : [])),
    })),
    ...jobs.filter((_, at) => !owners[at]),
  ];
}

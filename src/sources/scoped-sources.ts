import { stripVTControlCharacters } from "node:util";
import { type AllowList, allowsPath, listed } from "../domain/allow-list.ts";
import { MistakeError, ReadError } from "../domain/errors.ts";
import { joinListings } from "../domain/listings.ts";
import { isOfNodes, namespaceOf, type ServiceEntry } from "../domain/metrics.ts";
import type { HistoryReader } from "../domain/ports/history.ts";
import type { Library } from "../domain/ports/library.ts";
import type { RepositoryReader } from "../domain/ports/repository.ts";
import type { Signatures } from "../domain/ports/signatures.ts";
import type {
  Access,
  ClusterReader,
  InCluster,
  Listing,
  OutsideTools,
  Records,
  Selection,
  Sources,
} from "../domain/ports/sources.ts";
import {
  clustersInScope,
  inScope,
  isGiven,
  matchesPlace,
  namespacePatterns,
  type Place,
} from "../domain/scope.ts";
import { isSecret, pluralOf, type ResourceType, typeOf } from "../kubernetes/known-kinds.ts";
import { CLUSTER_WIDE } from "../kubernetes/metadata.ts";
import { shortName, type WorkloadRef } from "../kubernetes/workload.ts";
import { assertWasRead } from "./kubelet-complaint.ts";
import { listNamespaces } from "./list-namespaces.ts";
import { outOfScope } from "./out-of-scope.ts";
import type { RecentReads } from "./recent-reads.ts";
import { scopedLogStore } from "./scoped-log-store.ts";
import { scopedQueries } from "./scoped-queries.ts";
import { type Cluster, sharedCluster } from "./shared-cluster.ts";
import { withoutOutput } from "./without-output.ts";

export interface Readers {
  simulated: boolean;
  clusters: ReadonlyMap<string, Cluster>;
  service(workload: WorkloadRef): ServiceEntry | undefined;
  library: Library;
  signatures: Signatures;
  records?: Records;
  outsideTools?: OutsideTools;
  allowList: AllowList;
  openRepository: RepositoryReader;
  hasHistory(): boolean;
  openHistory: HistoryReader;
  /** Namespaces whose logs are never read, nor anything else that their containers printed. */
  noLogs: readonly string[];
  nowMs(): Promise<number>;
  /** Lets readers share recent reads. Without it, nothing is shared. */
  recent?: RecentReads;
}

/** The one place where scope is enforced, for real and simulated readers alike. */
export function scopedSources({
  clusters,
  service,
  noLogs,
  allowList,
  openRepository,
  openHistory,
  recent,
  ...shared
}: Readers): Sources {
  const names = [...clusters.keys()];

  function clusterFor(access: Access, name: string): Cluster {
    const visible = clustersInScope(access.scope, names);
    const cluster = visible.includes(name) && clusters.get(name);
    if (cluster)
      return recent && access.sharing ? sharedCluster(name, cluster, recent, access.sharing) : cluster;
    throw new ReadError(
      `No cluster "${name}" can be seen from here. Clusters: ${visible.join(", ") || "none"}.`,
    );
  }

  async function gather<T extends { metadata: { namespace?: string } }>(
    access: Access,
    type: ResourceType,
    { cluster: only, ...selection }: Selection & { cluster?: string },
    read: (reader: ClusterReader, selection: Selection) => Promise<Listing<T>>,
  ): Promise<Listing<InCluster<T>>> {
    if (isSecret(type)) throw new MistakeError("Belay never reads Secrets.");
    if (only !== undefined) clusterFor(access, only);
    const wanted = type.isNamespaced ? selection.namespace : CLUSTER_WIDE;
    const places = (only === undefined ? names : [only])
      .map((cluster) => ({ cluster, namespaces: namespacesToRead(access, cluster, wanted) }))
      .filter(({ namespaces }) => namespaces.length > 0);
    if (places.length === 0) throw outOfScope(access, wanted ?? "*");

    const listings = await Promise.all(
      places.map(async ({ cluster, namespaces }): Promise<Listing<InCluster<T>>> => {
        const { reader } = clusterFor(access, cluster);
        const { items, ...lacks } = await listNamespaces(
          `${pluralOf(type.kind)} in ${cluster}`,
          namespaces,
          (namespace) => read(reader, { ...selection, namespace }),
        );
        const present = new Set(items.map(({ metadata }) => metadata.namespace ?? CLUSTER_WIDE));
        const visible = new Set(
          [...present].filter((one) => inScope(access.scope, { cluster, namespace: one })),
        );
        const seen = items.filter(({ metadata }) => visible.has(metadata.namespace ?? CLUSTER_WIDE));
        return { items: seen.map((item) => shown(type, item, cluster)), ...lacks };
      }),
    );
    return joinListings(listings);
  }

  /** Those who share a read get the very same objects, so that each is masked only once. */
  const placed = new WeakMap<object, object>();
  function shown<T extends { metadata: { namespace?: string } }>(
    { kind }: ResourceType,
    item: T,
    cluster: string,
  ): InCluster<T> {
    const isUnread = (namespace: string): boolean => matchesPlace(noLogs, { cluster, namespace });
    const object = placed.get(item) ?? {
      ...(noLogs.length > 0 ? withoutOutput(kind, item, isUnread) : item),
      cluster,
    };
    placed.set(item, object);
    return object as InCluster<T>;
  }

  return {
    ...shared,
    ...scopedAllowList(allowList, openRepository),
    ...scopedQueries((access, cluster) => clusterFor(access, cluster).queries),
    ...scopedLogStore((access, cluster) => clusterFor(access, cluster).logStore, noLogs),
    clusters: names,
    together: (access, work) => {
      // The channel matters only to other servers' tools, which are not shared.
      const { channel: _, ...scope } = access.scope;
      return (
        recent?.share(access, { ...work, key: ["work", scope, ...work.key] }) ?? work.read(access.signal)
      );
    },
    has: (cluster, source) => clusters.get(cluster)?.[source] !== undefined,
    list: (access, kind, selection) =>
      gather(access, typeOf(kind), selection, (reader, one) => reader.list(kind, one, access.signal)),
    types: async (access, cluster) => clusterFor(access, cluster).reader.types(access.signal),
    documents: (access, type, selection) =>
      gather(access, type, selection, (reader, one) => reader.documents(type, one, access.signal)),

    async logs(access, request) {
      assertInScope(access, request);
      if (matchesPlace(noLogs, request)) throw new ReadError("BELAY_NO_LOGS keeps me from reading them.");
      const log = await clusterFor(access, request.cluster).logs(request, access.signal);
      // Colour codes would hide a level from the rules, and a credential's name from masking.
      const plain = log.includes("\u001b") ? stripVTControlCharacters(log) : log;
      assertWasRead(plain);
      return plain;
    },

    async series(access, workload, metric) {
      assertInScope(access, workload.ref);
      if (isOfNodes(metric)) assertInScope(access, { ...workload.ref, namespace: CLUSTER_WIDE });
      const { metrics } = clusterFor(access, workload.ref.cluster);
      if (!metrics) throw new ReadError("Metrics and SLOs: no metrics source is connected.");
      return metrics(workload, metric, access.signal);
    },

    service(access, workload) {
      assertInScope(access, workload);
      const entry = structuredClone(service(workload));
      const isVisible = (name: string): boolean =>
        !name.includes("/") || inScope(access.scope, { ...workload, namespace: name.replace(/\/.*/, "") });
      return entry && { ...entry, dependencies: entry.dependencies.filter(isVisible) };
    },

    history(access, workload) {
      assertInScope(access, workload);
      const repository = service(workload)?.repository;
      if (!repository)
        throw new MistakeError(`The catalogue names no repository for ${shortName(workload)}.`);
      return openHistory(repository, access.signal, shortName(workload));
    },

    async alerts(access, cluster) {
      const { alerts } = clusterFor(access, cluster);
      if (!alerts) throw new ReadError(`Alerts of ${cluster}: no Alertmanager is connected.`);
      return (await alerts(access.signal)).filter((alert) =>
        inScope(access.scope, { cluster, namespace: namespaceOf(alert) }),
      );
    },

    async silenceOf(access, cluster, proposalId) {
      const silences = await clusterFor(access, cluster).silences?.(access.signal);
      return silences?.find(({ comment }) => comment.includes(proposalId));
    },
  };
}

/** `undefined` stands for the whole cluster. A scope of plain names can be read name by name, so a Role is enough. */
function namespacesToRead(
  { scope }: Access,
  cluster: string,
  namespace: string | undefined,
): (string | undefined)[] {
  if (namespace !== undefined) return inScope(scope, { cluster, namespace }) ? [namespace || undefined] : [];
  const patterns = namespacePatterns(scope.namespaces, cluster);
  return patterns.some((pattern) => pattern.includes("*")) ? [undefined] : [...new Set(patterns)];
}

function assertInScope(access: Access, place: Place): void {
  if (!inScope(access.scope, place)) throw outOfScope(access, place.namespace);
}

type Outside = Pick<Sources, "repositories" | "repository" | "terraform">;

/** Shows a reader only the listed things that its scope gives it, and of a repository only the listed paths. */
export function scopedAllowList(allowList: AllowList, open: RepositoryReader): Outside {
  const visible: Outside["repositories"] = ({ scope }) =>
    Object.keys(allowList.repositories).filter((name) => isGiven(scope.repositories, name));
  return {
    repositories: visible,

    terraform: ({ scope }) =>
      Object.entries(allowList.terraform)
        .filter(([name]) => isGiven(scope.terraform, name))
        .map(([name, { production }]) => ({ name, production })),

    repository(access, name) {
      const entry = listed(allowList.repositories, name);
      if (!entry || !visible(access).includes(name))
        throw new MistakeError(
          `The policy gives this channel no repository "${name}". Repositories: ${visible(access).join(", ") || "none"}.`,
        );
      const repository = open(name, entry.branch, access.signal);
      return {
        pullRequestFrom: repository.pullRequestFrom,
        async tree(revision) {
          const { files, ...tree } = await repository.tree(revision);
          return { ...tree, files: files.filter(({ path }) => allowsPath(entry.paths, path)) };
        },
      };
    },
  };
}

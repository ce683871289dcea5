import type { LogStore } from "../domain/ports/log-store.ts";
import type { Found, MetricQuerier } from "../domain/ports/metric-queries.ts";
import type {
  AlertsReader,
  ClusterReader,
  Listing,
  LogsReader,
  MetricsReader,
  Selection,
  Shareable,
  Sharing,
  SilencesReader,
} from "../domain/ports/sources.ts";
import { KEEP_MS, type RecentReads } from "./recent-reads.ts";

/** About what each takes in memory. An object is counted with its masked copy. */
const BYTES = { object: 4000, point: 60, alert: 1000, name: 100, line: 200, series: 1000, character: 2 };

/** The readers of one cluster, real or simulated. They know no scope. */
export interface Cluster {
  reader: ClusterReader;
  logs: LogsReader;
  metrics?: MetricsReader;
  queries?: MetricQuerier;
  logStore?: LogStore;
  alerts?: AlertsReader;
  silences?: SilencesReader;
}

/** The same readers, with shared reads. Each key is the whole request, and the scope is applied to the result. */
export function sharedCluster(
  name: string,
  cluster: Cluster,
  { share, isRecent }: RecentReads,
  sharing: Sharing,
): Cluster {
  const { reader, logs, metrics, queries, logStore, alerts } = cluster;
  function shared<T>(
    key: unknown[],
    signal: AbortSignal,
    read: Shareable<T>["read"],
    bytesOf: Shareable<NoInfer<T>>["bytesOf"],
  ): Promise<T> {
    return share({ sharing, signal }, { key: [name, ...key], read, bytesOf });
  }

  return {
    ...cluster,
    reader: {
      // Discovery keeps its own answers.
      types: reader.types,
      list: (kind, selection, signal) =>
        shared(
          ["list", kind, ...partsOf(selection)],
          signal,
          (own) => reader.list(kind, selection, own),
          bytesOfListing,
        ),
      documents: (type, selection, signal) =>
        shared(
          ["documents", type.group, type.version, type.kind, ...partsOf(selection)],
          signal,
          (own) => reader.documents(type, selection, own),
          bytesOfListing,
        ),
    },
    logs(request, signal) {
      const { namespace, pod, container, previous, lines, sinceMs } = request;
      // A reader may give older lines too, so those who ask for "the last hour" a moment apart can ask alike.
      const since = sinceMs && roundedDown(sinceMs);
      return shared(
        ["logs", namespace, pod, container, previous, lines, since],
        signal,
        (own) => logs({ ...request, sinceMs: since }, own),
        (log) => log.length * BYTES.character,
      );
    },
    metrics:
      metrics &&
      ((workload, metric, signal) =>
        shared(
          ["metric", workload.ref.kind, workload.ref.namespace, workload.ref.name, metric],
          signal,
          (own) => metrics(workload, metric, own),
          (points) => points.length * BYTES.point,
        )),
    queries: queries && {
      names: (selectors, signal) =>
        shared(
          ["names", selectors],
          signal,
          (own) => queries.names(selectors, own),
          (found) => bytesOfFound(found, () => BYTES.name),
        ),
      run: (query, steps, signal) =>
        shared(
          ["query", query, steps],
          signal,
          (own) => queries.run(query, steps, own),
          (found) => bytesOfFound(found, ({ points }) => BYTES.series + points.length * BYTES.point),
        ),
    },
    logStore:
      logStore &&
      ((asked, signal) => {
        const isUpToNow = isRecent(asked.untilMs);
        const request = isUpToNow ? { ...asked, sinceMs: roundedDown(asked.sinceMs) } : asked;
        return shared(
          ["stored logs", { ...request, untilMs: isUpToNow ? "now" : request.untilMs }],
          signal,
          (own) => logStore(request, own),
          ({ items, gaps }) =>
            gaps.length > 0
              ? undefined
              : items.reduce((sum, { text }) => sum + BYTES.line + text.length * BYTES.character, 0),
        );
      }),
    alerts: alerts && ((signal) => shared(["alerts"], signal, alerts, (all) => all.length * BYTES.alert)),
  };
}

function partsOf({ namespace, name, labels, without, node, ip, isUnplaced }: Selection): unknown[] {
  return [namespace, name, labels, without, node, ip, isUnplaced];
}

/** A listing with both objects and a gap is still kept, because a new read would leave out the same objects. */
function bytesOfListing({ items, gaps }: Listing<unknown>): number | undefined {
  return items.length === 0 && gaps.length > 0 ? undefined : items.length * BYTES.object;
}

function bytesOfFound<T>({ items, gap }: Found<T>, bytesOf: (item: T) => number): number | undefined {
  return gap ? undefined : items.reduce((sum, item) => sum + bytesOf(item), 0);
}

function roundedDown(atMs: number): number {
  return atMs - (atMs % KEEP_MS);
}

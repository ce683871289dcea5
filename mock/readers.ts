import { ForbiddenError, ReadError, RefusedError } from "../src/domain/errors.ts";
import { MetricName, type ServiceEntry } from "../src/domain/metrics.ts";
import type {
  ClusterReader,
  Listing,
  LogsReader,
  MetricsReader,
  Selection,
} from "../src/domain/ports/sources.ts";
import { type Document, KIND_NAMES, typeOf } from "../src/kubernetes/known-kinds.ts";
import { selects } from "../src/kubernetes/metadata.ts";
import { shortName, type WorkloadRef } from "../src/kubernetes/workload.ts";
import { documentsIn } from "./documents.ts";
import type { Timeline } from "./timeline.ts";
import type { Scenario } from "./world.ts";

// Readers hand out copies, so that nothing a caller does can reach the world.

export function simulatedCluster({ present }: Timeline, scenario: Scenario): ClusterReader {
  const { documents, unreadable } = scenario;
  function select<T extends Document>(
    kind: string,
    all: T[],
    { namespace, name, labels, without = [], node, ip, isUnplaced }: Selection,
  ): Listing<T> {
    const reason = unreadable[kind];
    // A scenario file gives only the server's answer, from which its status is known.
    if (reason && all.length === 0)
      throw new (/\bHTTP 403\b/.test(reason) ? ForbiddenError : ReadError)(reason);
    const items = all.filter(
      ({ metadata, spec, status }) =>
        metadata.namespace === (namespace ?? metadata.namespace) &&
        metadata.name === (name ?? metadata.name) &&
        selects({ matchLabels: labels }, metadata.labels) &&
        without.every((label) => metadata.labels?.[label] === undefined) &&
        !(isUnplaced && (spec as { nodeName?: string }).nodeName) &&
        (!node || (spec as { nodeName?: string }).nodeName === node) &&
        (!ip || (status as { podIP?: string } | undefined)?.podIP === ip),
    );
    return { items: structuredClone(items), gaps: reason ? [reason] : [] };
  }

  return {
    list: async (kind, selection) => select(kind, (await present()).world.objects[kind], selection),

    async types() {
      const withheld = Object.keys(unreadable).flatMap((key) => {
        const [, kind, group] = /^(\w+)\.(.+)/.exec(key) ?? [];
        return kind && group ? { ...typeOf("Pod"), kind, group, plural: `${kind.toLowerCase()}s` } : [];
      });
      const all = [...KIND_NAMES.map(typeOf), ...withheld, ...documents.map(({ type }) => type)];
      return {
        items: structuredClone([
          ...new Map(all.map((type) => [`${type.kind}.${type.group}`, type])).values(),
        ]),
        gaps: [],
      };
    },

    async documents({ kind, group }, selection) {
      return select<Document>(
        `${kind}.${group}` in unreadable ? `${kind}.${group}` : kind,
        documentsIn((await present()).world, scenario, { kind, group }),
        selection,
      );
    },
  };
}

export function simulatedLogs({ present }: Timeline): LogsReader {
  return async ({ namespace, pod, container, previous, lines }) => {
    const { world } = await present();
    const logs = world.logs.filter(
      (log) => log.namespace === namespace && log.pod === pod && log.container === container,
    );
    const status = world.objects.Pod.find(
      ({ metadata }) => metadata.namespace === namespace && metadata.name === pod,
    )?.status;
    // A container that is not running has one log, whichever way it is asked for.
    const isRunning = status?.containerStatuses?.some(
      ({ name, state }) => name === container && state?.running,
    );
    const log =
      logs.find((candidate) => candidate.previous === previous) ?? (isRunning ? undefined : logs[0]);
    if (!log)
      throw new RefusedError(
        `the scenario holds no ${previous ? "previous " : ""}log of container ${container}`,
      );
    return log.lines.slice(-lines).join("\n");
  };
}

export function simulatedMetrics({ present }: Timeline): MetricsReader {
  return async ({ ref }, metric) =>
    structuredClone((await present()).world.series[shortName(ref)]?.[metric] ?? []);
}

/** What the scenario says of a workload, over what the catalogue does. */
export function simulatedService(
  { services }: Scenario,
  ref: WorkloadRef,
  listed: ServiceEntry,
): ServiceEntry {
  const { metrics = {}, heals: _, ...said } = services[shortName(ref)] ?? {};
  return {
    ...listed,
    ...said,
    queries: Object.keys(metrics).filter((name) => !MetricName.safeParse(name).success),
  };
}

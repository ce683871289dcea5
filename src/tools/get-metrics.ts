import { z } from "zod";
import type { MetricReading } from "../diagnosis/readings.ts";
import { MistakeError, messageOf, ReadError } from "../domain/errors.ts";
import { FOUND_BACKLOG, isOfNodes, MetricName, namespaceOf } from "../domain/metrics.ts";
import { clip } from "../domain/phrases.ts";
import { type ReadContext, readSeries, type Series } from "../domain/ports/sources.ts";
import { selectorText } from "../domain/promql.ts";
import { inScope } from "../domain/scope.ts";
import { ServiceArguments } from "../domain/target.ts";
import { HOUR_MS } from "../domain/time.ts";
import { mask } from "../guard/mask.ts";
import { CLUSTER_WIDE } from "../kubernetes/metadata.ts";
import { claimNamePattern, shortName, type Workload } from "../kubernetes/workload.ts";
import { chartOf, seriesChart } from "./chart-of.ts";
import { describeSeries } from "./describe-series.ts";
import { findBacklogs } from "./find-backlog.ts";
import { findRevisions, findWorkload } from "./find-workload.ts";
import { type Reading, readTool } from "./read-tool.ts";

const USUAL = ["error_rate", "p95_ms", "cpu", "memory", "throughput_per_s"];
const WITHOUT_LIMIT = new Map([
  ["cpu", "cpu_cores"],
  ["memory", "memory_bytes"],
]);
const MAX_OWN = 6;
const BACKLOG_SPAN_MS = 6 * HOUR_MS;

export const getMetrics = readTool({
  name: "get_metrics",
  description:
    "A service's error rate, p95, CPU, memory and throughput: now, earlier, and around its last deploy.",
  parameters: ServiceArguments.extend({
    query: z
      .string()
      .max(200)
      .optional()
      .describe(`One of ${USUAL.join(", ")}, p99_ms, cpu_throttling, disk, node_disk, backlog…`),
  }),
  async read({ query, ...where }, context): Promise<Reading<MetricReading[]>> {
    const { sources, access } = context;
    const workload = await findWorkload(context, where);
    const { queries = [], slo = {} } = sources.service(access, workload.ref) ?? {};
    const known = [...new Set([...MetricName.options, ...queries, FOUND_BACKLOG])];
    if (query && !known.includes(query))
      throw new MistakeError(`query takes the name of a metric, never PromQL: ${known.join(", ")}.`);
    if (query === FOUND_BACKLOG && !queries.includes(query)) return foundBacklog(workload, context);
    if (query && isOfNodes(query) && !seesNodes(context, workload.ref.cluster))
      throw new ReadError("Nodes are cluster-wide objects, which are outside this channel's scope.");

    const gaps: string[] = [];
    const series = async (metric: string): Promise<Series & { metric: string }> => {
      const { points, gap } = await readSeries(context, workload, metric);
      const instead = points.length === 0 && WITHOUT_LIMIT.get(metric);
      const absolute = instead ? await series(instead) : undefined;
      return absolute?.points.length ? absolute : { metric, points, gap };
    };
    const names = query
      ? [query]
      : [
          ...new Set([
            ...USUAL,
            ...(claimNamePattern(workload) ? ["disk"] : []),
            ...queries.slice(0, MAX_OWN),
          ]),
        ];
    const [nowMs, revisions, ...results] = await Promise.all([
      sources.nowMs(),
      findRevisions(context, workload),
      ...names.map((name) => series(name).catch((error: unknown) => void gaps.push(messageOf(error)))),
    ]);
    const read = results.filter((result) => result !== undefined);
    if (read.length === 0) throw new ReadError(gaps[0]);

    const readings = read.map((one) =>
      describeSeries(one.metric, one, nowMs, { revision: revisions.items[0] }),
    );
    const withData = readings.filter(({ value }) => value !== undefined);
    const objectives = new Map(Object.entries(slo));
    const mostTelling =
      withData.find(({ metric, value = 0 }) => value > (objectives.get(metric) ?? Infinity)) ??
      withData.find(({ metric, shift, value = 0 }) => shift && (metric !== "error_rate" || value >= 0.01)) ??
      withData[0];
    return {
      lines: readings.map(({ line }) => line),
      data: withData,
      gaps: [...new Set([...gaps, ...read.flatMap(({ gap }) => gap ?? []).slice(0, 1)])],
      cut:
        !query && queries.length > MAX_OWN
          ? `More metrics that you can ask for: ${queries.slice(MAX_OWN).join(", ")}.`
          : undefined,
      chart: mostTelling && (await chartOf(context, workload, mostTelling.metric)),
      places: [workload.ref],
    };
  },
});

export function seesNodes({ access }: ReadContext, cluster: string): boolean {
  return inScope(access.scope, { cluster, namespace: CLUSTER_WIDE });
}

async function foundBacklog(workload: Workload, context: ReadContext): Promise<Reading<MetricReading[]>> {
  const { sources, access } = context;
  const { ref } = workload;
  const { items, gap: unsearched } = (await findBacklogs(context, ref.cluster))(workload);
  const [largest] = items;
  if (!largest)
    return {
      lines: [`I found no queue or lag metric for ${shortName(ref)}`],
      data: [],
      gaps: unsearched ? [unsearched] : [],
      places: [ref],
    };
  const query = selectorText(largest.labels);
  const [nowMs, history] = await Promise.all([
    sources.nowMs(),
    sources.promQl(access, { cluster: ref.cluster, query, spanMs: BACKLOG_SPAN_MS }),
  ]);
  const series = { points: history.items[0]?.points ?? [], gap: history.gap };
  const reading = describeSeries(FOUND_BACKLOG, series, nowMs, { spanMs: BACKLOG_SPAN_MS });
  const among = items.length > 1 ? `, the largest of ${items.length} series` : "";
  const line = `${reading.line}; from ${clip(mask(query), 300)}${among}`;
  return {
    lines: [line],
    data: reading.value === undefined ? [] : [{ ...reading, line }],
    gaps: history.gap ? [history.gap] : [],
    chart: seriesChart(
      `${shortName(ref)}: ${items.length > 1 ? `the largest of ${items.length} series, ` : ""}${mask(largest.labels.__name__ ?? "")}`,
      series,
      nowMs,
    ),
    places: [ref, { cluster: ref.cluster, namespace: namespaceOf(largest) }],
  };
}

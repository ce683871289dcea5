import pLimit from "p-limit";
import { formatMetric, metricLabel } from "../diagnosis/series.ts";
import { burnLine, judgeSlo as compare, objectivesOf, type SloCheck } from "../diagnosis/slo-check.ts";
import { messageOf, ReadError } from "../domain/errors.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { Slo } from "../domain/metrics.ts";
import { type ReadContext, readSeries } from "../domain/ports/sources.ts";
import { ServiceArguments } from "../domain/target.ts";
import { shortName, type Workload, type WorkloadRef } from "../kubernetes/workload.ts";
import { chartOf } from "./chart-of.ts";
import { assertKnownNamespace, displayName, findWorkload, orFail } from "./find-workload.ts";
import { OptionalServiceArguments, readTool } from "./read-tool.ts";

/** Services at a time, to spare Prometheus. */
const AT_A_TIME = 10;

interface Checked extends SloCheck {
  ref: WorkloadRef;
  /** The same as `line`, for a place that has named the workload already. */
  sentence: string;
  burn?: string;
}

export const checkSlo = readTool({
  name: "check_slo",
  description: "Says whether each objective is met, with burn rates. Without a service, checks all.",
  parameters: OptionalServiceArguments,
  async read({ service, ...where }, context) {
    const { sources, access } = context;
    const { items, gaps: unlisted } = service
      ? { items: [await findWorkload(context, { service, ...where })], gaps: [] }
      : orFail(await listWorkloads(context, where));
    if (!service && items.length === 0) await assertKnownNamespace(context, where);
    const promised = items.flatMap((workload) => {
      const slo = sources.service(access, workload.ref)?.slo;
      return slo ? { workload, slo } : [];
    });
    const failures = new Set<string>();
    const checked = await pLimit(AT_A_TIME).map(promised, ({ workload, slo }) =>
      check(context, workload, slo).catch((error: unknown) => void failures.add(messageOf(error))),
    );
    const data = checked.flatMap((one) => one?.checks ?? []);
    if (data.length === 0 && failures.size > 0) throw new ReadError([...failures].join("\n"));

    const rank = ({ verdict }: Checked): number => ["breached", "no_data", "met"].indexOf(verdict);
    data.sort((a, b) => rank(a) - rank(b));
    const [worst] = data;
    return {
      lines: worst
        ? data.flatMap(({ line, burn, ref }) =>
            burn ? [line, `${displayName(ref, sources)}: ${burn}`] : line,
          )
        : ["No SLO is defined, so there is nothing to compare with."],
      data,
      gaps: [...new Set([...unlisted, ...failures, ...checked.flatMap((one) => one?.gap ?? [])])],
      chart: service && worst && items[0] ? await chartOf(context, items[0], worst.metric) : undefined,
      places: data.map(({ ref }) => ref),
    };
  },
});

async function check(
  context: ReadContext,
  workload: Workload,
  slo: Slo,
): Promise<{ checks: Checked[]; gap?: string }> {
  const { sources } = context;
  const metrics = [
    ...objectivesOf(slo).map(([metric]) => metric),
    ...(slo.error_rate ? ["throughput_per_s"] : []),
  ];
  const series = Object.fromEntries(
    await Promise.all(
      metrics.map(async (metric) => [metric, await readSeries(context, workload, metric)] as const),
    ),
  );
  const nowMs = await sources.nowMs();
  const name = displayName(workload.ref, sources);
  const { error_rate: errors, throughput_per_s: traffic } = series;
  // A burn rate needs all the traffic of several hours, so it is not shown for partial data.
  const burn =
    slo.error_rate && errors && traffic && !errors.gap && !traffic.gap
      ? burnLine(slo.error_rate, errors.points, traffic.points, nowMs)
      : undefined;
  const checks = compare(slo, series, nowMs).map((result) => ({
    ...result,
    ref: workload.ref,
    line: `${name}: ${result.line}`,
    sentence: `${result.line}.`,
    burn: result.metric === "error_rate" ? burn : undefined,
  }));
  return { checks, gap: Object.values(series).find(({ gap }) => gap)?.gap };
}

export const getSlo = readTool({
  name: "get_slo",
  description: "A service's objectives, owners, dependencies and named metrics.",
  parameters: ServiceArguments,
  async read(args, context) {
    const { ref } = await findWorkload(context, args);
    const data = context.sources.service(context.access, ref);
    const { slo = {}, owners, dependencies, queries, runbook } = data ?? {};
    const objectives = objectivesOf(slo).map(
      ([metric, limit]) =>
        `${shortName(ref)}: ${metricLabel(metric)} should be at most ${formatMetric(metric, limit)}`,
    );
    const rest = Object.entries({
      owners,
      dependencies,
      "named metrics": queries,
      runbook: runbook ? [runbook] : [],
    }).flatMap(([label, names]) => (names?.length ? `${label}: ${names.join(", ")}` : []));
    return {
      lines: [...(objectives.length > 0 ? objectives : [`${shortName(ref)} has no SLO.`]), ...rest],
      data,
      places: [ref],
    };
  },
});

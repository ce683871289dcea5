import type { Revision } from "../diagnosis/revisions.ts";
import { shiftIn, unitOf } from "../diagnosis/series.ts";
import type { Chart, Evidence } from "../domain/answer.ts";
import type { Point } from "../domain/metrics.ts";
import { clip } from "../domain/phrases.ts";
import { type ReadContext, readSeries, type Series } from "../domain/ports/sources.ts";
import { HOUR_MS } from "../domain/time.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { shortName, type Workload } from "../kubernetes/workload.ts";
import { findRevisions } from "./find-workload.ts";

export async function chartOf(
  context: ReadContext,
  workload: Workload,
  metric: string,
): Promise<Chart | undefined> {
  const { sources, access } = context;
  const [{ points, gap }, { items: revisions }, nowMs] = await Promise.all([
    readSeries(context, workload, metric),
    findRevisions(context, workload),
    sources.nowMs(),
  ]);
  const objective = new Map(Object.entries(sources.service(access, workload.ref)?.slo ?? {})).get(metric);
  return metricChart({
    title: `${shortName(workload.ref)}: ${Object.hasOwn(TITLES, metric) ? TITLES[metric] : metric}`,
    metric,
    points,
    isPartial: gap !== undefined,
    objective,
    revisions,
    nowMs,
  });
}

/** For a series whose unit is not known. */
export function seriesChart(
  title: string,
  { points, gap }: Series,
  nowMs: number,
  fromMs?: number,
): Chart | undefined {
  const isPartial = gap !== undefined;
  return metricChart({
    title: clip(title, MAX_TITLE_CHARS),
    metric: "",
    points: points.filter(({ value }) => Number.isFinite(value)),
    isPartial,
    revisions: [],
    fromMs,
    nowMs,
  });
}

/** The chart of the first metric that an answer cites. A metric that meets its SLO needs no chart. */
export function chartFor(evidence: Evidence[], results: ToolResult[]): Chart | undefined {
  return evidence
    .filter(({ supported }) => supported)
    .map(({ source }) => results.find(({ record }) => record.handle === source))
    .find((result) => result?.chart && !(result.record.tool === "check_slo" && endsWithinSlo(result.chart)))
    ?.chart;
}

function endsWithinSlo({ points, objective = 0 }: Chart): boolean {
  return (points.at(-1)?.value ?? Infinity) <= objective;
}

const MAX_POINTS = 120;
const MAX_TITLE_CHARS = 80;
const TITLES: Record<string, string> = {
  error_rate: "error rate",
  p95_ms: "p95 latency",
  cpu: "CPU, share of its limit",
  memory: "memory, share of its limit",
  throughput_per_s: "throughput per second",
  cpu_cores: "CPU cores per pod",
  memory_bytes: "memory per pod",
  disk: "its fullest volume",
  p99_ms: "p99 latency",
  cpu_throttling: "CPU throttling",
  node_disk: "the fullest disk of its nodes",
  node_memory: "memory in use on its fullest node",
};

interface Drawn {
  title: string;
  metric: string;
  points: Point[];
  isPartial: boolean;
  objective?: number;
  revisions: Revision[];
  /** Without it, the chart reaches back to the series' last shift, with as much again before it. */
  fromMs?: number;
  nowMs: number;
}

function metricChart({
  title,
  metric,
  points,
  isPartial,
  objective,
  revisions,
  nowMs,
  fromMs = nowMs - Math.max(HOUR_MS, 2 * (nowMs - (shiftIn(points, nowMs)?.sinceMs ?? nowMs))),
}: Drawn): Chart | undefined {
  const recent = points.filter(({ atMs }) => atMs >= fromMs);
  const [first] = recent;
  if (!first) return undefined;
  const stride = Math.ceil(recent.length / MAX_POINTS);
  const kept = recent.filter((_, index) => (recent.length - 1 - index) % stride === 0);
  const [stepMs = 0] = kept
    .slice(1)
    .map(({ atMs }, index) => atMs - (kept[index]?.atMs ?? 0))
    .sort((a, b) => a - b)
    .slice(Math.floor((kept.length - 2) / 2));
  const { factor, unit } = unitOf(metric);
  const scaled = (value: number): number => Number((value * factor).toPrecision(4));
  return {
    title: `${title}${isPartial ? " (partial data)" : ""}`,
    unit,
    points: kept.flatMap(({ atMs, value }, index) => {
      const nextMs = kept[index + 1]?.atMs ?? nowMs;
      const gap = nextMs - atMs > 1.5 * stepMs ? [{ atMs: nextMs - 1, value: null }] : [];
      return [{ atMs, value: scaled(value) }, ...gap];
    }),
    objective: objective && scaled(objective),
    deploys: revisions.flatMap(({ atMs, number, kind }) =>
      atMs && atMs >= first.atMs && atMs <= nowMs
        ? { atMs, label: kind === "restart" ? "restart" : `revision ${number}` }
        : [],
    ),
  };
}

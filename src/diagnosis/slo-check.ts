import type { MetricName, Point, Slo } from "../domain/metrics.ts";
import { duration } from "../domain/phrases.ts";
import type { Series } from "../domain/ports/sources.ts";
import { currentValue, formatMetric, IN_PART, metricLabel } from "./series.ts";

const WINDOW_MINUTES = { "5 minutes": 5, "30 minutes": 30, "1 hour": 60, "6 hours": 360 };
/**
 * A burn is urgent when both windows reach the factor. The long one shows that it matters, the short that it goes
 * on.
 */
const PAGES = [
  { long: "1 hour", short: "5 minutes", factor: 14.4, name: "fast burn" },
  { long: "6 hours", short: "30 minutes", factor: 6, name: "slow burn" },
];

export interface SloCheck {
  metric: MetricName;
  /** An objective that only a part of the data meets has `no_data`. */
  verdict: "met" | "breached" | "no_data";
  /** When the present breach began, as far back as the data goes. */
  sinceMs?: number;
  line: string;
}

export function judgeSlo(slo: Slo, series: Partial<Record<MetricName, Series>>, nowMs: number): SloCheck[] {
  return objectivesOf(slo).map(([metric, objective]): SloCheck => {
    const { points = [], gap } = series[metric] ?? {};
    const value = currentValue(points, nowMs);
    const label = metricLabel(metric);
    const limit = `its objective of ${formatMetric(metric, objective)}`;
    const doubt = `so I cannot tell whether it is within ${limit}`;
    if (value === undefined) return { metric, verdict: "no_data", line: `${label} has no data, ${doubt}` };

    const level = `${label} is ${formatMetric(metric, value)}${gap ? ` ${IN_PART}` : ""}`;
    if (gap && value <= objective) return { metric, verdict: "no_data", line: `${level}, ${doubt}` };
    if (value <= objective) return { metric, verdict: "met", line: `${level}, within ${limit}` };
    const lastGood = points.findLastIndex((point) => point.value <= objective);
    const sinceMs = points[lastGood + 1]?.atMs ?? nowMs;
    const howLong =
      sinceMs < nowMs ? ` for ${lastGood < 0 ? "at least " : ""}${duration(nowMs - sinceMs)}` : "";
    return { metric, verdict: "breached", sinceMs, line: `${level}, above ${limit}${howLong}` };
  });
}

/** How many times faster than allowed the error budget is spent, with each point weighted by its traffic. */
export function burnLine(
  objective: number,
  errors: Point[],
  traffic: Point[],
  nowMs: number,
): string | undefined {
  if (currentValue(errors, nowMs) === undefined) return undefined;
  const weights = new Map(traffic.map(({ atMs, value }) => [atMs, value]));
  const endMs = errors.at(-1)?.atMs ?? nowMs;
  const stepMs = Math.min(
    5 * 60_000,
    ...errors.slice(1).map(({ atMs }, index) => atMs - (errors[index]?.atMs ?? 0)),
  );
  const burns = new Map(
    Object.entries(WINDOW_MINUTES).flatMap(([window, minutes]): [string, number][] => {
      // Each point is itself a rate over the five minutes before it.
      const points = errors.filter(({ atMs }) => endMs - atMs <= (minutes - 5) * 60_000);
      const sum = (of: (point: Point) => number): number =>
        points.reduce((total, point) => total + of(point) * (weights.get(point.atMs) ?? 1), 0);
      const burn = sum(({ value }) => value) / sum(() => 1) / objective;
      return (points.length * stepMs) / 60_000 >= (minutes - 5) / 2 && Number.isFinite(burn)
        ? [[window, burn]]
        : [];
    }),
  );
  const rates = Object.keys(WINDOW_MINUTES).map((window) =>
    burns.has(window) ? `${times(burns.get(window) ?? 0)} over ${window}` : `too little data for ${window}`,
  );
  const page = PAGES.find(
    ({ long, short, factor }) => Math.min(burns.get(long) ?? 0, burns.get(short) ?? 0) >= factor,
  );
  return `Burn rate of the error budget: ${rates.join(", ")}${page ? `; this is a ${page.name}, because it is at least ${page.factor}x over both ${page.long} and ${page.short}` : ""}`;
}

export function objectivesOf(slo: Slo): [MetricName, number][] {
  return (["error_rate", "p95_ms"] as const).flatMap((metric): [MetricName, number][] => {
    const objective = slo[metric];
    return objective === undefined ? [] : [[metric, objective]];
  });
}

function times(factor: number): string {
  return `${Number(factor.toFixed(1))}x`;
}

import type { MetricReading } from "../diagnosis/readings.ts";
import type { Revision } from "../diagnosis/revisions.ts";
import {
  around,
  currentValue,
  type Filling,
  formatFigure,
  formatMetric,
  IN_PART,
  isFresh,
  metricLabel,
  shiftIn,
  spikeIn,
  timeUntilFull,
} from "../diagnosis/series.ts";
import { type Trend, trendOf } from "../diagnosis/sizing.ts";
import type { Point } from "../domain/metrics.ts";
import { ago, duration } from "../domain/phrases.ts";
import type { Series } from "../domain/ports/sources.ts";
import { HOUR_MS } from "../domain/time.ts";

/** A series in one line: its value now, and how it got there. */
export function describeSeries(
  metric: string,
  { points: all, gap }: Series,
  nowMs: number,
  { revision, spanMs }: { revision?: Revision; spanMs?: number },
): MetricReading & Filling & Trend {
  const label = metricLabel(metric);
  const shown = (value: number): string => formatFigure(metric, value);
  const latest = all.at(-1);
  if (latest && !Number.isFinite(latest.value) && isFresh(latest, nowMs))
    return {
      metric,
      isPartial: gap ? true : undefined,
      line: `${label}: ${latest.value > 0 ? "+" : "-"}Inf now${gap ? `, ${IN_PART}` : ""}; it is infinite, as after a division by zero`,
    };
  const points = all.filter((point) => Number.isFinite(point.value));
  const value = currentValue(points, nowMs);
  const last = points.at(-1);
  // Partial data looks just like a fall in traffic, so no trend is reported.
  if (gap)
    return {
      metric,
      value,
      isPartial: true,
      line: `${label}: ${value === undefined ? "no data" : `${formatMetric(metric, value)} now,`} ${IN_PART}`,
    };
  if (value === undefined)
    return {
      metric,
      line: `${label}: no data${last ? ` since ${ago(last.atMs, nowMs)}, when it was ${shown(last.value)}` : ""}${points.length < all.length ? "; it was infinite for a time" : ""}`,
    };

  const shift = shiftIn(points, nowMs);
  const spike = spikeIn(points, nowMs);
  const recent = points.filter(({ atMs }) => nowMs - atMs <= (spanMs ?? HOUR_MS));
  const [first] = recent;
  const peak = Math.max(...recent.map((point) => point.value));
  const { before, after } = revision?.atMs ? around(points, revision.atMs) : {};
  const fullInMs = metric === "disk" || metric === "node_disk" ? timeUntilFull(points, nowMs) : undefined;
  const atStart = ({ atMs, value }: Point): string => {
    const beginsLate = spanMs !== undefined && nowMs - atMs < spanMs / 2;
    return `${ago(atMs, nowMs)} it was ${shown(value)}${beginsLate ? ", and there is no earlier data" : ""}`;
  };
  const parts = [
    `${formatMetric(metric, value)} now`,
    shift
      ? `it ${value > shift.from ? "rose" : "fell"} from ${shown(shift.from)}, ${nowMs - shift.sinceMs < 1000 ? "just now" : `starting ${ago(shift.sinceMs, nowMs)}`}`
      : first && first !== last && atStart(first),
    // A steady climb has no single earlier level, so the value at the start of a chosen span is shown too.
    spanMs !== undefined &&
      shift &&
      first &&
      Math.abs(first.value - shift.from) > Math.abs(value - shift.from) / 10 &&
      atStart(first),
    points.length < all.length && "it was infinite for a time",
    // A peak is worth a mention only where the two ends would hide it.
    peak > 1.5 * Math.max(value, shift?.from ?? first?.value ?? 0) && `peak ${shown(peak)}`,
    before !== undefined &&
      after !== undefined &&
      `typically ${shown(before)} in the half hour before revision ${revision?.number}, ${shown(after)} after`,
    fullInMs !== undefined && `full in about ${duration(fullInMs)} at this rate`,
  ];
  const line = `${label}: ${parts.filter(Boolean).join("; ")}`;
  return { metric, value, shift, spike, fullInMs, ...(metric === "memory" && trendOf(points)), line };
}

import { FOUND_BACKLOG, type MetricName, type Point } from "../domain/metrics.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../domain/time.ts";

const STALE_MS = 10 * 60_000;
/** A rate takes this long to show a change in full. */
const SETTLING_MS = 5 * MINUTE_MS;

/** Added after every value that comes from partial data. */
export const IN_PART = "in the part of the data that could be read";

export function isFresh({ atMs }: Point, nowMs: number): boolean {
  return nowMs - atMs <= STALE_MS;
}

export function currentValue(points: Point[], nowMs: number): number | undefined {
  const last = points.at(-1);
  return last && isFresh(last, nowMs) && Number.isFinite(last.value) ? last.value : undefined;
}

export function median(points: Point[]): number | undefined {
  return points.map(({ value }) => value).sort((a, b) => a - b)[Math.floor(points.length / 2)];
}

/** The typical value in the half hour before a moment, and in the half hour after it. */
export function around(points: Point[], atMs: number): { before?: number; after?: number } {
  const between = (fromMs: number, toMs: number): Point[] =>
    points.filter((point) => point.atMs > fromMs && point.atMs <= toMs);
  return {
    before: median(between(atMs - 30 * MINUTE_MS, atMs - 1)),
    after:
      median(between(atMs + SETTLING_MS - 1, atMs + 30 * MINUTE_MS)) ??
      between(atMs, atMs + SETTLING_MS).at(-1)?.value,
  };
}

export interface Shift {
  from: number;
  to: number;
  /** The first point that is clearly on its way. */
  sinceMs: number;
}

/**
 * A rise or fall by a factor of 1.5 or more that has lasted until now. Of several, it picks the largest, weighted
 * by how long it has lasted.
 */
export function shiftIn(points: Point[], nowMs: number): Shift | undefined {
  const to = currentValue(points, nowMs);
  if (to === undefined) return undefined;
  let best = { weight: 0, from: to, at: 0 };
  let [lowest, highest] = [to, to];
  for (let at = points.length - 1; at > 0; at--) {
    const { atMs, value } = points[at] as Point;
    [lowest, highest] = [Math.min(lowest, value), Math.max(highest, value)];
    const before = points
      .slice(Math.max(0, at - 60), at)
      .filter((point, index, all) => index === all.length - 1 || atMs - point.atMs <= 60 * MINUTE_MS);
    const from = median(before) ?? to;
    const distance = lowest > 1.5 * from ? lowest - from : from > 1.5 * highest ? from - highest : 0;
    // A short history counts for less, because a new counter's rate takes minutes to reach its level.
    const weight = distance * Math.sqrt(Math.min(points.length - at, 2 * before.length));
    if (weight > best.weight) best = { weight, from, at };
  }
  const { weight, from, at } = best;
  if (weight === 0) return undefined;
  const lastUsual = points.slice(0, at).findLastIndex(({ value }) => (value - from) / (to - from) < 0.1);
  return { from, to, sinceMs: points[lastUsual + 1]?.atMs ?? nowMs };
}

export interface Spike {
  usual: number;
  /** The highest level that held for a minute. */
  level: number;
  sinceMs: number;
  isOver: boolean;
}

/** A rise to three times the usual level within the last quarter of an hour, whether or not it has ended. */
export function spikeIn(points: Point[], nowMs: number): Spike | undefined {
  const hour = points.filter(({ atMs }) => nowMs - atMs <= HOUR_MS);
  const usual = hour.map(({ value }) => value).sort((a, b) => a - b)[Math.floor(hour.length / 5)] ?? 0;
  const [best] = hour
    .flatMap(({ atMs }, from) => {
      const to = hour.findIndex((later) => later.atMs - atMs >= MINUTE_MS);
      const held = hour.slice(from, to + 1);
      const isRecent = nowMs - (held.at(-1)?.atMs ?? 0) <= 15 * MINUTE_MS;
      return isRecent ? { from, level: Math.min(...held.map(({ value }) => value)) } : [];
    })
    .sort((a, b) => b.level - a.level);
  if (!best || best.level <= 3 * usual) return undefined;
  const isCalm = ({ value }: Point): boolean => value < (usual + best.level) / 2;
  const sinceMs = hour[hour.slice(0, best.from).findLastIndex(isCalm) + 1]?.atMs ?? nowMs;
  return { usual, level: best.level, sinceMs, isOver: hour.slice(-1).some(isCalm) };
}

/** The rise per millisecond of the straight line that fits best. */
export function slopeOf(points: Point[]): number {
  const sum = (of: (point: Point) => number): number => points.reduce((total, point) => total + of(point), 0);
  const middleMs = sum(({ atMs }) => atMs) / points.length;
  const first = points[0]?.value ?? 0;
  return (
    sum(({ atMs, value }) => (atMs - middleMs) * (value - first)) / sum(({ atMs }) => (atMs - middleMs) ** 2)
  );
}

export interface Filling {
  /** When a disk will be full, if it goes on filling as it has. */
  fullInMs?: number;
}

/**
 * Estimates from the last hour of disk use. One jump is not a trend, so use must have risen in both halves of that
 * time.
 */
export function timeUntilFull(points: Point[], nowMs: number): number | undefined {
  const share = currentValue(points, nowMs) ?? 1;
  const hour = points.filter(({ atMs }) => nowMs - atMs <= HOUR_MS);
  // What came before a clean-up or an expansion says nothing of the present.
  const freedAt = hour.findLastIndex(({ value }, index) => value < (hour[index - 1]?.value ?? 0) - 0.02);
  const run = hour.slice(Math.max(0, freedAt));
  if (share >= 1 || run.length < 4 || nowMs - (run[0]?.atMs ?? nowMs) < 15 * MINUTE_MS) return undefined;
  const half = Math.floor(run.length / 2);
  const [earlier, later] = [slopeOf(run.slice(0, half)), slopeOf(run.slice(half))];
  const leftMs = (1 - share) / later;
  return earlier > 0 && later > 0 && leftMs <= 7 * DAY_MS ? leftMs : undefined;
}

const FIGURE = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

const NAMES = new Map(
  Object.entries({
    error_rate: "error rate",
    p95_ms: "latency (p95)",
    p99_ms: "latency (p99)",
    throughput_per_s: "requests per second",
    cpu: "CPU",
    cpu_cores: "CPU cores",
    cpu_throttling: "CPU throttling",
    memory: "memory",
    memory_bytes: "memory",
    disk: "disk",
    node_disk: "disk of its nodes",
    node_memory: "memory of its nodes",
    [FOUND_BACKLOG]: "backlog",
  } satisfies Record<MetricName | typeof FOUND_BACKLOG, string>),
);

/** For the middle of a sentence. A user's own metric keeps the name that they gave it. */
export function metricInWords(metric: string): string {
  return NAMES.get(metric) ?? metric;
}

/** For the start of a line. */
export function metricLabel(metric: string): string {
  return NAMES.get(metric)?.replace(/^./, (letter) => letter.toUpperCase()) ?? metric;
}

export function formatMetric(metric: string, value: number): string {
  return `${formatFigure(metric, value)}${unitOf(metric).ofWhat ?? ""}`;
}

/** Does not say what a share is a share of, for a line that has said so already. */
export function formatFigure(metric: string, value: number): string {
  const { factor, unit } = unitOf(metric);
  return `${FIGURE.format(value * factor)}${unit}`;
}

export function unitOf(metric: string): { factor: number; unit: string; ofWhat?: string } {
  const share = { factor: 100, unit: "%" };
  if (metric === "error_rate") return share;
  if (metric === "disk" || metric === "node_disk") return { ...share, ofWhat: " full" };
  if (metric === "node_memory") return { ...share, ofWhat: " in use" };
  if (metric === "cpu_throttling") return { ...share, ofWhat: " of the time" };
  if (metric === "cpu" || metric === "memory") return { ...share, ofWhat: " of its limit" };
  if (metric === "memory_bytes") return { factor: 2 ** -20, unit: " MiB" };
  return { factor: 1, unit: metric.endsWith("_ms") ? " ms" : "" };
}

export function isStandstill(rate: number, usual: number): boolean {
  return rate <= usual / 10;
}

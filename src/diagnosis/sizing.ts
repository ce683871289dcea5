import type { MetricName, Point } from "../domain/metrics.ts";
import { MINUTE_MS } from "../domain/time.ts";
import { quantityOf } from "../kubernetes/capacity-objects.ts";
import type { Container } from "../kubernetes/pod-template.ts";
import { quantityText, type Resource } from "../kubernetes/quantities.ts";
import { slopeOf } from "./series.ts";

// How much memory or CPU a container uses, and how much it should have.

const HEAP_FLAG =
  /-Xmx\w+|MaxRAMPercentage=[\d.]+|--max[-_]old[-_]space[-_]size=\d+|GOMEMLIMIT=\w+|GCHeapHardLimit\w*=\w+/;
const HEADROOM = 1.5;
const STEPS: Record<Resource, number> = { memory: 64 * 2 ** 20, cpu: 0.1 };
const SHORTEST_LEAK_MS = 40 * MINUTE_MS;

export function heapFlagOf({ env = [], command = [], args = [] }: Partial<Container>): string | undefined {
  return HEAP_FLAG.exec(
    [...env.map(({ name, value }) => `${name}=${value}`), ...command, ...args].join(" "),
  )?.[0];
}

export function limitOf({ resources }: Container, resource: Resource): number | undefined {
  const limit = resources?.limits?.[resource];
  return limit === undefined ? undefined : quantityOf(limit);
}

/** The measure of its use: a share of its limit, if it has one. */
export function metricOf(container: Container, resource: Resource): MetricName {
  if (limitOf(container, resource)) return resource;
  return resource === "cpu" ? "cpu_cores" : "memory_bytes";
}

export interface Use {
  /** In bytes or cores. */
  peak: number;
  looksLikeLeak: boolean;
}

/** From the points of `metricOf`. */
export function useOf(container: Container, resource: Resource, points: Point[]): Use | undefined {
  if (points.length === 0) return undefined;
  return {
    peak: Math.max(...points.map(({ value }) => value)) * (limitOf(container, resource) ?? 1),
    looksLikeLeak: resource === "memory" && runsOf(points).slice(-2).some(climbsSteadily),
  };
}

/** A restart shows as a fall. */
function runsOf(points: Point[]): Point[][] {
  const starts = points.flatMap(({ value }, at) =>
    value < 0.75 * (points[at - 1]?.value ?? Infinity) ? at : [],
  );
  return starts.map((start, at) => points.slice(start, starts[at + 1]));
}

/** A cache fills and then levels off, and a large request is one jump. A leak climbs in each third of its time. */
function climbsSteadily(run: Point[]): boolean {
  const [first, last] = [run[0], run.at(-1)];
  if (!first || !last || last.atMs - first.atMs < SHORTEST_LEAK_MS || last.value < 1.25 * first.value)
    return false;
  const third = (run.length - 1) / 3;
  return [0, 1, 2].every(
    (part) =>
      slopeOf(run.slice(Math.round(part * third), Math.round((part + 1) * third) + 1)) > slopeOf(run) / 3,
  );
}

export interface Figure {
  quantity: string;
  /** How it was reached, in a sentence. */
  reasoning: string;
}

/** A higher limit. `hasHitLimit`: it was killed or throttled there, so its use says only that it needs more. */
export function figureFor(
  container: Container,
  resource: Resource,
  use: Use | undefined,
  hasHitLimit: boolean,
): Figure | undefined {
  const limit = limitOf(container, resource);
  const spelt = (value: number): string => quantityText(value, resource);
  const rounded = (value: number): string =>
    spelt(Math.ceil(value / STEPS[resource] - 1e-9) * STEPS[resource]);
  if (limit && (hasHitLimit || (use?.peak ?? 0) >= 0.95 * limit)) {
    const quantity = rounded(2 * limit);
    const measured = use ? `Its use peaked at ${spelt(use.peak)}, and its` : "Its";
    return {
      quantity,
      reasoning: `${measured} limit of ${spelt(limit)} hides how much more it needs, so ${quantity} is twice that limit.`,
    };
  }
  if (!use || HEADROOM * use.peak <= (limit ?? 0)) return undefined;
  const quantity = rounded(HEADROOM * use.peak);
  return {
    quantity,
    reasoning: `Its use peaked at ${spelt(use.peak)}, so ${quantity} is that and half as much again, rounded up.`,
  };
}

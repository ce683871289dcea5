import { MistakeError, messageOf } from "../src/domain/errors.ts";
import type { LabelledSeries, MetricQuerier } from "../src/domain/ports/metric-queries.ts";
import type { Matcher, Selector } from "../src/domain/promql.ts";
import { type Data, evaluate } from "./evaluate-promql.ts";
import type { Timeline } from "./timeline.ts";
import type { Scenario } from "./world.ts";

const ONLY_SOME = "The snapshot holds only some of the cluster's series.";

export function simulatedQuerier(
  { present }: Timeline,
  { labelled }: Scenario,
  nowMs: () => Promise<number>,
): MetricQuerier {
  async function dataAt(atMs: number): Promise<Data> {
    // As in Prometheus, no pattern can take long to match.
    const [{ world }, { RE2JS }] = await Promise.all([present(), import("re2js")]);
    const all = labelled.series.map(({ labels, points, healed }): LabelledSeries => {
      const last = points.at(-1);
      if (last?.atMs !== labelled.endMs) return { labels, points };
      // The world's time moves with each write, and a series goes on at its last value.
      const value = healed && world.healed.includes(healed.service) ? healed.value : last.value;
      const count = Math.ceil((atMs - last.atMs) / labelled.stepMs);
      const later = Array.from({ length: count }, (_, index) => ({
        atMs: Math.min(atMs, last.atMs + (index + 1) * labelled.stepMs),
        value,
      }));
      return { labels, points: [...points, ...later] };
    });
    function testOf({ label, op, value }: Matcher): (series: LabelledSeries) => boolean {
      try {
        const pattern = op.endsWith("~") ? RE2JS.compile(value) : undefined;
        return ({ labels }) => {
          const own = Object.hasOwn(labels, label) ? (labels[label] ?? "") : "";
          return (pattern ? pattern.matches(own) : own === value) === op.startsWith("=");
        };
      } catch (error) {
        throw new MistakeError(`That is not valid PromQL: ${messageOf(error)}.`);
      }
    }
    const selected = new Map<Selector, LabelledSeries[]>();
    return {
      stepMs: labelled.stepMs,
      select(selector) {
        const { name, matchers } = selector;
        const found =
          selected.get(selector) ??
          matchers.map(testOf).reduce(
            (some, test) => some.filter(test),
            all.filter(({ labels }) => !name || labels.__name__ === name),
          );
        selected.set(selector, found);
        return found;
      },
    };
  }

  return {
    async names(selectors) {
      const { select } = await dataAt(await nowMs());
      const names = selectors.flatMap(select).flatMap(({ labels }) => labels.__name__ ?? []);
      return { items: [...new Set(names)].sort(), gap: labelled.isCut ? ONLY_SOME : undefined };
    },

    async run(query, steps) {
      const endMs = await nowMs();
      const data = await dataAt(endMs);
      const stepMs = Math.max(steps.stepMs, labelled.stepMs);
      const found = new Map<string, LabelledSeries>();
      for (let back = Math.floor(steps.spanMs / stepMs); back >= 0; back--) {
        const atMs = endMs - back * stepMs;
        const result = evaluate(query, atMs, data);
        for (const { labels, value } of typeof result === "number"
          ? [{ labels: {}, value: result }]
          : result) {
          const key = JSON.stringify(Object.entries(labels).sort());
          const series = found.get(key) ?? { labels: { ...labels }, points: [] };
          if (!Number.isNaN(value)) series.points.push({ atMs, value });
          found.set(key, series);
        }
      }
      return { items: [...found.values()], gap: labelled.isCut && found.size === 0 ? ONLY_SOME : undefined };
    },
  };
}

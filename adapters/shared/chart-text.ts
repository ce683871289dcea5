import type { Chart } from "../../src/domain/answer.ts";
import { utcTime } from "./layout.ts";

const IN_FULL = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });
const COMPACT = new Intl.NumberFormat("en", { maximumSignificantDigits: 4, notation: "compact" });

export function valueText(value: number, { unit }: Chart): string {
  return `${(Math.abs(value) < 1e5 ? IN_FULL : COMPACT).format(value)}${unit}`;
}

/** A chart in a sentence, for screen readers and for where it cannot be drawn. */
export function chartText(chart: Chart): string {
  const { title, points, objective, deploys } = chart;
  const at = (point: Chart["points"][number] | undefined): string =>
    point
      ? `${point.value === null ? "no data" : valueText(point.value, chart)} at ${utcTime(point.atMs)}`
      : "no data";
  return [
    `Chart of ${title}, from ${at(points[0])} to ${at(points.at(-1))}`,
    ...(objective === undefined ? [] : [`SLO ${valueText(objective, chart)}`]),
    ...deploys.map(({ label, atMs }) => `${label} at ${utcTime(atMs)}`),
  ].join("; ");
}

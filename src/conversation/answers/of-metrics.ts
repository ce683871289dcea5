import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import type { MetricReading } from "../../diagnosis/readings.ts";
import { formatMetric, metricInWords, metricLabel } from "../../diagnosis/series.ts";
import { BACKLOG_METRIC } from "../../diagnosis/signals/from-metrics.ts";
import type { Answer } from "../../domain/answer.ts";
import { FOUND_BACKLOG } from "../../domain/metrics.ts";
import { ago, clip, duration, someOf } from "../../domain/phrases.ts";
import { readSeries } from "../../domain/ports/sources.ts";
import { MINUTE_MS } from "../../domain/time.ts";
import { shortName, type WorkloadRef } from "../../kubernetes/workload.ts";
import { checkSlo } from "../../tools/check-slo.ts";
import { findWorkload } from "../../tools/find-workload.ts";
import { getLogs } from "../../tools/get-logs.ts";
import { getMetrics } from "../../tools/get-metrics.ts";
import { plainAnswer } from "../rule-answer.ts";
import { metricsIn, OF_BACKLOG } from "../understanding/details.ts";
import { ideasIn } from "../understanding/words.ts";
import { type Asked, argumentsFor, type OfWorkload, unread } from "./asked.ts";
import { fixInForce } from "./fixes.ts";
import { anyMetric } from "./of-any-metric.ts";
import { podsNow } from "./of-workload.ts";

// Questions that a fresh read of one workload's metrics answers.

const NAMES_A_QUEUE = /\b(?!the\b|its\b|that\b|this\b|is\b)[\w-]+ (?:queue|topic)\b/i;
const FOR_TESTS = /^(?:staging|stage|dev|development|qa|uat|test|testing|preprod)$/;
/** A relative change below this is noise. */
const STEADY = 0.15;
const TREND_MS = 10 * MINUTE_MS;

export function readingInWords({ line }: MetricReading): string {
  return `${line}.`;
}

export async function metricsNow(asked: OfWorkload): Promise<Answer> {
  const { text, workload, notebook } = asked;
  const { sources, access } = notebook.context;
  const wanted = metricsIn(text.replaceAll(workload.name, "it"), sources.service(access, workload)?.queries);
  const name = shortName(workload);
  if (OF_BACKLOG.test(text) && !wanted.some((one) => BACKLOG_METRIC.test(one))) {
    const own = await notebook.run(getMetrics, { ...argumentsFor(workload), query: FOUND_BACKLOG });
    const other = await anyMetric(asked);
    const [reading] = own.data ?? [];
    // "The emails queue" may not be this workload's queue.
    if (other && (!reading || NAMES_A_QUEUE.test(text))) return other;
    if (reading)
      return { ...plainAnswer(`${name}: ${readingInWords(reading)}`, [], own.gaps), chart: own.chart };
    const [{ data = [], gaps }, pace] = await Promise.all([
      notebook.run(getLogs, argumentsFor(workload)),
      notebook.run(getMetrics, { ...argumentsFor(workload), query: "throughput_per_s" }),
    ]);
    const isIdle =
      pace.data?.[0]?.value === 0 && /drain|mov|grow|process|clear|shrink|go(?:ing)? down/i.test(text);
    const told = data.find(({ message }) => OF_BACKLOG.test(message) && /\d/.test(message));
    const lacking = `I have no metric for the backlog of ${name}. To get one, add a query to the service catalogue.`;
    return told
      ? plainAnswer(
          `${isIdle ? "It is not draining, because nothing is being processed. " : ""}Its log last said: “${clip(told.line, 200)}”`,
          [lacking],
          gaps,
        )
      : plainAnswer(lacking, [], gaps);
  }
  const isOfOther = wanted.length === 0 && !ideasIn(text).includes("metric");
  const undeclared = isOfOther && ((await anyMetric(asked)) ?? (await loggedFigure(asked)));
  if (undeclared) return undeclared;
  const runs = await Promise.all(
    (wanted.length > 0 ? wanted : [undefined]).map((query) =>
      notebook.run(getMetrics, { ...argumentsFor(workload), query }),
    ),
  );
  const readings = runs.flatMap(({ data = [] }) => data).map(readingInWords);
  const gaps = [...new Set(runs.flatMap((run) => run.gaps))];
  if (readings.length === 0)
    return plainAnswer(
      `I have no data for ${someOf(wanted.map(metricInWords)) || "the metrics"} of ${name}.`,
      [],
      gaps,
    );
  const { chart } = runs[0] ?? {};
  const values = chart?.points.flatMap(({ value }) => value ?? []) ?? [];
  if (chart && values.length > 0 && /\b(?:peak\w*|highest|max\w*|worst)\b/i.test(text)) {
    const peak = `${Number(Math.max(...values).toPrecision(3))}${chart.unit}`;
    const span = duration((chart.points.at(-1)?.atMs ?? 0) - (chart.points[0]?.atMs ?? 0));
    return { ...plainAnswer(`The peak of ${name} in the last ${span} was ${peak}.`, readings, gaps), chart };
  }
  const [said] = /\bp\d\d+\b/i.exec(text) ?? [];
  const percentile =
    said &&
    !runs.some(({ data }) => data?.some(({ metric }) => metric === `${said.toLowerCase()}_ms`)) &&
    said;
  const reach = /yesterday|last week/i.test(text) ? "My metrics go back only six hours. " : "";
  const lead = reach
    ? `${reach}${name}:`
    : percentile
      ? `I have no ${percentile} of ${name}, only its p95.`
      : `${name}:`;
  return {
    ...(readings.length === 1
      ? plainAnswer(`${lead} ${readings[0]}`, [], gaps)
      : plainAnswer(percentile ? lead : `The metrics of ${name}:`, readings, gaps)),
    chart,
  };
}

/** A number that has no metric may appear in a logged error, as in "20/20 connections in use". */
async function loggedFigure({ text, workload, notebook }: OfWorkload): Promise<Answer | undefined> {
  const said = ideasIn(text.replaceAll(workload.name, "it")).filter((idea) => idea.length > 5);
  const { data = [], gaps } = await notebook.run(getLogs, argumentsFor(workload));
  const told = data.find(
    ({ level, message }) =>
      level !== "info" && /\d/.test(message) && ideasIn(message).some((idea) => said.includes(idea)),
  );
  return (
    told && plainAnswer(`Its log last said: “${clip(told.line, 200)}”`, ["I have no metric for that."], gaps)
  );
}

export async function sideBySide(workloads: WorkloadRef[], asked: Asked): Promise<Answer> {
  const answers = await Promise.all(workloads.map((workload) => metricsNow({ ...asked, workload })));
  const [lead = "", ...rows] = answers.flatMap(({ text, details }) => [text, ...details]);
  return plainAnswer(lead, rows, [...new Set(answers.flatMap(({ gaps }) => gaps))]);
}

export async function trend(asked: OfWorkload): Promise<Answer> {
  const { text, workload, notebook } = asked;
  if (OF_BACKLOG.test(text)) return metricsNow(asked);
  const { data = [], gaps } = await notebook.run(getMetrics, argumentsFor(workload));
  const wanted = [
    ...metricsIn(text.replaceAll(workload.name, "it")),
    "error_rate",
    "p95_ms",
    "throughput_per_s",
  ];
  const [reading] = wanted.flatMap((metric) =>
    data.filter((one) => one.metric.startsWith(metric) && !one.isPartial),
  );
  if (!reading)
    return plainAnswer(
      `I cannot tell, because I have no metric for ${shortName(workload)}.`,
      [(await podsNow(asked)).text],
      gaps,
    );
  const { metric, value = 0 } = reading;
  const { points } = await readSeries(
    notebook.context,
    await findWorkload(notebook.context, argumentsFor(workload)),
    metric,
  );
  const endMs = points.at(-1)?.atMs ?? 0;
  const before = points.findLast(({ atMs }) => endMs - atMs >= TREND_MS);
  const change = before ? (value - before.value) / Math.max(value, before.value, Number.MIN_VALUE) : 0;
  const way =
    Math.abs(change) < STEADY
      ? reading.shift
        ? "It is no better and no worse"
        : "It is steady"
      : change > 0 === (metric !== "throughput_per_s")
        ? "It is getting worse"
        : "It is getting better";
  const { chart } = await notebook.run(getMetrics, { ...argumentsFor(workload), query: metric });
  const then = before ? `, and was ${formatMetric(metric, before.value)} ${ago(before.atMs, endMs)}` : "";
  return {
    ...plainAnswer(
      `${way}. ${metricLabel(metric)} is ${formatMetric(metric, value)} now${then}.`,
      data.filter(({ shift }) => shift).map(readingInWords),
      gaps,
    ),
    chart,
  };
}

export async function impact(asked: OfWorkload): Promise<Answer> {
  const { workload, notebook } = asked;
  const [{ data = [], gaps }, slo] = await Promise.all([
    notebook.run(getMetrics, argumentsFor(workload)),
    notebook.run(checkSlo, argumentsFor(workload)),
  ]);
  const [errors, latency, traffic] = ["error_rate", "p95_ms", "throughput_per_s"].map((name) =>
    data.find(({ metric }) => metric === name),
  );
  const name = shortName(workload);
  const rows = whichever(errors, latency, traffic).map(readingInWords);
  if (FOR_TESTS.test(workload.namespace)) {
    const twins = asked.known.filter((ref) => ref.name === workload.name && !FOR_TESTS.test(ref.namespace));
    const others =
      twins.length > 0
        ? `Ask about ${someOf(twins.map(shortName))} to check that too.`
        : `I see no ${workload.name} in production.`;
    return plainAnswer(
      `This is in ${workload.namespace}. Judging by that name, it serves no customers. ${others}`,
      rows,
      gaps,
    );
  }
  if (errors?.value === undefined)
    return plainAnswer(
      `I cannot tell what users see, because no metric gives the error rate of ${name}.`,
      [(await podsNow(asked)).text, ...rows],
      gaps,
    );
  const isBreached = slo.data?.some(({ verdict }) => verdict === "breached") || errors.value >= 0.02;
  const count = traffic?.value
    ? `, about ${Math.round(errors.value * traffic.value * 60).toLocaleString("en")} a minute`
    : "";
  const signs = fixInForce(asked.session, workload, asked.diagnosed)?.verification?.before.signals ?? [];
  const before = signs
    .filter(({ state }) => state === "bad")
    .map(({ name, text }) => `Before the fix: ${name}, ${text}.`);
  if (!isBreached && before.length > 0)
    return plainAnswer(
      `Users were probably affected until the fix. Now ${formatMetric("error_rate", errors.value)} of the requests to ${name} fail.`,
      before,
      gaps,
    );
  const limit = /\bsev(?:erity| ?-?\d)|\bp[0-3]\b/i.test(asked.text)
    ? "I do not know your rules for severity, so that is your call. "
    : /\b(?:charg\w+|refund\w*|money|revenue|paid|billed|data loss|los[et] (?:data|orders))\b/i.test(
          asked.text,
        )
      ? "I cannot see orders, charges or money. "
      : /\b(?:which|list|who|names?|ids?)\b/i.test(asked.text)
        ? "I cannot tell which users. "
        : "";
  const spanMs = errors.shift ? (await notebook.context.sources.nowMs()) - errors.shift.sinceMs : 0;
  if (traffic?.value && spanMs > 0 && /\bhow many\b|\bso far\b|\btotal\b/i.test(asked.text)) {
    const total = Number(((errors.value * traffic.value * spanMs) / 1000).toPrecision(2));
    return plainAnswer(
      `${limit}Roughly ${total.toLocaleString("en")} requests to ${name} have failed in ${duration(spanMs)}, if the rates were as they are now. I can count requests, but not users.`,
      rows,
      gaps,
    );
  }
  const lead = isBreached ? "Users are affected" : "Users do not seem to be affected";
  return plainAnswer(
    `${limit}${lead}: ${formatMetric("error_rate", errors.value)} of the requests to ${name} fail${count}. I can count requests, but not users.`,
    rows,
    gaps,
  );
}

/** "Was the old version healthy?" */
export async function beforeTheDeploy({ workload, notebook }: OfWorkload): Promise<Answer> {
  const { data = [], gaps } = await notebook.run(getMetrics, argumentsFor(workload));
  const name = shortName(workload);
  const telling = data.filter(({ metric }) => metric === "error_rate" || metric === "p95_ms");
  if (telling.length === 0)
    return plainAnswer(
      `I cannot tell, because no metric gives the errors or the latency of ${name}.`,
      [],
      gaps,
    );
  const earlier = telling.flatMap(({ metric, shift }) =>
    shift ? `${metricInWords(metric)} was ${formatMetric(metric, shift.from)}` : [],
  );
  return plainAnswer(
    earlier.length > 0
      ? `Before the trouble began, the ${earlier.join(" and the ")} for ${name}.`
      : `The metrics of ${name} were about the same as they are now.`,
    telling.map(readingInWords),
    gaps,
  );
}

export async function objectivesNow({ workload, notebook }: OfWorkload): Promise<Answer> {
  const { data, gaps, chart } = await notebook.run(checkSlo, argumentsFor(workload));
  const name = shortName(workload);
  if (!data) return unread(`the SLOs of ${name}`, gaps);
  const verdicts = data.map(({ verdict }) => verdict);
  const state =
    verdicts.length === 0
      ? "has no SLO"
      : verdicts.includes("breached")
        ? "is breaching its SLO"
        : verdicts.every((one) => one === "met")
          ? "is within its SLO"
          : "has too little data to check its SLO";
  return {
    ...plainAnswer(
      `${name} ${state}.`,
      data.flatMap(({ sentence, burn }) => whichever(sentence, burn && `${burn}.`)),
      gaps,
    ),
    chart,
  };
}

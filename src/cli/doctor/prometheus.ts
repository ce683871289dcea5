import { z } from "zod";
import { type CheckResult, type CheckResults, ok, warning } from "../../domain/checkup.ts";
import { messageOf } from "../../domain/errors.ts";
import type { Endpoint } from "../../domain/metrics.ts";
import { plural } from "../../domain/phrases.ts";
import { selectorText } from "../../domain/promql.ts";
import { EVERYTHING } from "../../domain/scope.ts";
import { MINUTE_MS } from "../../domain/time.ts";
import { ask } from "../../sources/monitoring-endpoint.ts";
import { PRESETS, type Preset } from "../../sources/presets.ts";
import { prometheusQuerier } from "../../sources/prometheus-querier.ts";
import { gapIn, Notices } from "../../sources/prometheus-reader.ts";
import { scopedQueries } from "../../sources/scoped-queries.ts";
import type { Area } from "./area.ts";
import { monitoringFailure } from "./monitoring-failure.ts";

const USAGE = ["container_cpu_usage_seconds_total", "container_memory_working_set_bytes"];
const Vector = Notices.extend({ data: z.object({ result: z.array(z.unknown()) }) });

export const RESTORE_THE_STORE =
  "Bring back the store that did not answer, or take it out of the metrics server's list. Until then, no objective counts as met.";

export const prometheusArea: Area = {
  name: "Prometheus",
  checks({ settings: { monitoring } }) {
    const servers = [...monitoring].flatMap(([cluster, { prometheus }]) =>
      prometheus ? { cluster, prometheus } : [],
    );
    return servers.map(({ cluster, prometheus }) => ({
      subject: cluster,
      otherwise:
        "Check PROMETHEUS_URL and its credentials, or this cluster's own, and that this machine can reach it.",
      async *run(signal) {
        try {
          yield* checkSeries(prometheus, signal);
        } catch (error) {
          yield monitoringFailure(error, "PROMETHEUS", prometheus);
          return;
        }
        yield await checkFreeQueries(prometheus, signal);
        const twins = servers.filter(
          (other) =>
            other.cluster !== cluster && JSON.stringify(other.prometheus) === JSON.stringify(prometheus),
        );
        if (twins.length > 0)
          yield warning(
            `Its metrics may mix with those of ${twins.map((twin) => twin.cluster).join(", ")}, on the same server.`,
            'Set PROMETHEUS_MATCHERS_<ALIAS> for each, such as cluster="eu".',
          );
      },
    }));
  },
};

/** Throws `ReadError` unless Prometheus answers. */
export async function instantQuery(
  endpoint: Endpoint,
  query: string,
  signal: AbortSignal,
): Promise<{ hasResult: boolean; gap?: string }> {
  const { data, ...notices } = await ask("Prometheus", endpoint, {
    path: "/api/v1/query",
    form: { query },
    schema: Vector,
    signal,
  });
  return { hasResult: data.result.length > 0, gap: gapIn(notices) };
}

/** Takes the same way as list_metrics and query_metrics. */
async function checkFreeQueries(endpoint: Endpoint, signal: AbortSignal): Promise<CheckResult> {
  const sources = scopedQueries(() => prometheusQuerier(endpoint, Date.now));
  const [access, cluster] = [{ scope: EVERYTHING, signal }, ""];
  try {
    const { items: names } = await sources.metricNames(access, { cluster });
    const [name] = names;
    if (!name)
      return warning(
        "It lists no metric names.",
        "Check that it scrapes this cluster, and check PROMETHEUS_MATCHERS.",
      );
    await sources.promQl(access, {
      cluster,
      query: `count(${selectorText({ __name__: name })})`,
      spanMs: MINUTE_MS,
    });
    return ok(`It lists ${plural(names.length, "metric name")}, and runs PromQL.`);
  } catch (error) {
    return warning(
      `list_metrics or query_metrics will fail. ${messageOf(error)}`,
      "Let Belay reach /api/v1/label/__name__/values and /api/v1/query_range, also through any proxy.",
    );
  }
}

async function* checkSeries(endpoint: Endpoint, signal: AbortSignal): CheckResults {
  const countersOf = ({ protocols }: Preset): string[] => protocols.flat().map(({ requests }) => requests);
  const names = [...USAGE, ...Object.values(PRESETS).flatMap(countersOf)];
  const answers = await Promise.all(
    names.map((name) => instantQuery(endpoint, `count(${name}{${endpoint.matchers.join(",")}})`, signal)),
  );
  const present = names.filter((_, index) => answers[index]?.hasResult);
  const presets = Object.entries(PRESETS).flatMap(([name, preset]) =>
    countersOf(preset).some((counter) => present.includes(counter)) ? name : [],
  );
  const absent = USAGE.filter((name) => !present.includes(name));
  const matchers =
    endpoint.matchers.length > 0 ? ` Check too that the series have ${endpoint.matchers.join(",")}.` : "";
  yield ok(
    `${endpoint.url} answers${presets.length > 0 ? `, and has request metrics for ${presets.join(", ")}` : ""}.`,
  );
  const gap = answers.find((answer) => answer.gap)?.gap;
  if (gap) {
    // What seems to be missing may be in the store that is down.
    yield warning(gap, RESTORE_THE_STORE);
    return;
  }
  if (presets.length === 0)
    yield warning(
      "It has no request metrics that a preset knows, so error rates and latency need queries of your own.",
      `Write them in BELAY_SERVICES, as docs/metrics.md shows.${matchers}`,
    );
  if (absent.length > 0)
    yield warning(
      `It has no ${absent.join(" or ")}, so I cannot tell how much CPU or memory a pod uses.`,
      `Have Prometheus scrape the kubelets' cAdvisor.${matchers}`,
    );
}

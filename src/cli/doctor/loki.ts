import { type CheckResults, failure, ok, warning } from "../../domain/checkup.ts";
import { messageOf } from "../../domain/errors.ts";
import type { Endpoint } from "../../domain/metrics.ts";
import { HOUR_MS } from "../../domain/time.ts";
import { hasRecentLine, type LokiLabels, labelsAmong, lokiLabelNames } from "../../sources/loki-reader.ts";
import type { Area } from "./area.ts";
import { monitoringFailure } from "./monitoring-failure.ts";

export const lokiArea: Area = {
  name: "Loki",
  checks({ settings: { monitoring, environment, BELAY_CLUSTERS } }) {
    if (environment.LOKI_URL?.trim() && !BELAY_CLUSTERS)
      return [
        warning(
          "LOKI_URL has no effect, because real and simulated sources never mix.",
          "Name the cluster in BELAY_CLUSTERS. If the variable is for another program, leave it.",
        ),
      ];
    const servers = [...monitoring].flatMap(([cluster, { loki }]) => (loki ? { cluster, loki } : []));
    return servers.map(({ cluster, loki }) => ({
      subject: cluster,
      otherwise:
        "Check LOKI_URL and its credentials, or this cluster's own, and that this machine can reach it.",
      async *run(signal) {
        try {
          yield* checkLogs(loki, signal);
        } catch (error) {
          yield monitoringFailure(error, "LOKI", loki);
        }
        const twins = servers.filter(
          (other) => other.cluster !== cluster && JSON.stringify(other.loki) === JSON.stringify(loki),
        );
        if (twins.length > 0)
          yield warning(
            `Its logs may mix with those of ${twins.map((twin) => twin.cluster).join(", ")}, on the same server.`,
            'Set LOKI_MATCHERS_<ALIAS> for each, such as cluster="eu".',
          );
      },
    }));
  },
};

async function* checkLogs(endpoint: Endpoint, signal: AbortSignal): CheckResults {
  const range = { sinceMs: Date.now() - HOUR_MS, untilMs: Date.now() };
  const names = await lokiLabelNames(endpoint, range, signal);
  if (names.length === 0) {
    yield failure(
      `${endpoint.url} answers, but has no logs at all from the last hour.`,
      "Check the tenant in LOKI_HEADERS, and that the log shipper runs.",
    );
    return;
  }
  let labels: LokiLabels;
  try {
    labels = labelsAmong(names);
  } catch (error) {
    yield failure(messageOf(error), "Send the pods' logs to it with the labels that docs/logs.md lists.");
    return;
  }
  const { matchers, url } = endpoint;
  yield (await hasRecentLine(endpoint, labels, range, signal))
    ? ok(`${url} answers, and has logs of the last hour by ${labels.namespace} and ${labels.pod}.`)
    : warning(
        `${url} answers, but I found no line of the last hour with the labels ${[labels.namespace, labels.pod, ...matchers].join(", ")}.`,
        "Check that the log shipper runs and sets those labels, and check LOKI_MATCHERS.",
      );
}

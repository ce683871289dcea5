import { z } from "zod";
import { MistakeError, messageOf } from "../domain/errors.ts";
import type { Endpoint } from "../domain/metrics.ts";
import type { MetricQuerier } from "../domain/ports/metric-queries.ts";
import { printed } from "../domain/promql.ts";
import { ask } from "./monitoring-endpoint.ts";
import { gapIn, Notices } from "./prometheus-reader.ts";

const NAMES_SPAN_S = 3600;
/** Less than Belay waits, so that the server stops working on a query that nobody will read. */
const QUERY_TIMEOUT = "8s";

const Names = Notices.extend({ data: z.array(z.string()).nullish(), status: z.literal("success") });
const Matrix = Notices.extend({
  data: z.object({
    result: z.array(
      z.object({
        metric: z.record(z.string(), z.string()),
        values: z.array(z.tuple([z.number(), z.string()])).default([]),
      }),
    ),
  }),
});

/** Adds the cluster's matchers to every selector. */
export function prometheusQuerier(endpoint: Endpoint, nowMs: () => number): MetricQuerier {
  const nowS = (): number => Math.floor(nowMs() / 1000);
  return {
    async names(selectors, signal) {
      const search = new URLSearchParams({ start: String(nowS() - NAMES_SPAN_S), end: String(nowS()) });
      for (const selector of selectors) search.append("match[]", printed(selector, endpoint.matchers));
      // This one takes no form.
      const path = `/api/v1/label/__name__/values?${search}`;
      const answer = await ask("Prometheus", endpoint, { path, schema: Names, signal });
      return { items: answer.data ?? [], gap: gapIn(answer) };
    },

    async run(query, { spanMs, stepMs }, signal) {
      const endS = nowS();
      const form = {
        query: printed(query, endpoint.matchers),
        start: String(endS - spanMs / 1000),
        end: String(endS),
        step: String(stepMs / 1000),
        timeout: QUERY_TIMEOUT,
      };
      const request = { path: "/api/v1/query_range", form, schema: Matrix, signal };
      const answer = await ask("Prometheus", endpoint, request).catch((error: unknown) => {
        // The position is one in the text that was sent, and not in the one that was typed.
        const [, fault] = /\(HTTP 400\).*?parse error: (.*)/.exec(messageOf(error)) ?? [];
        throw fault ? new MistakeError(`Prometheus refused the query: ${fault}.`) : error;
      });
      const items = answer.data.result.map(({ metric, values }) => ({
        labels: metric,
        points: values
          .map(([atS, value]) => ({ atMs: atS * 1000, value: Number(value.replace("Inf", "Infinity")) }))
          .filter(({ value }) => !Number.isNaN(value)),
      }));
      return { items, gap: gapIn(answer) };
    },
  };
}

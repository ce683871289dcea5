import express, { type ErrorRequestHandler, type Router } from "express";
import { clip } from "../domain/phrases.ts";
import { AlertPayload, takeAlerts } from "../watch/alert-webhook.ts";
import type { Watch } from "../watch/watch.ts";
import { bearerOnly } from "./bearer-only.ts";

/** About 4,000 alerts of kube-prometheus-stack. */
const MAX_MEGABYTES = 5;

const answerBadBody: ErrorRequestHandler = (error: { type?: string }, _request, response, next) => {
  // The parser's own message would quote the body.
  if (error.type === "entity.parse.failed")
    response
      .status(400)
      .json({ error: "The body is not a JSON object. Send Alertmanager's or Grafana's webhook payload." });
  else if (error.type === "entity.too.large")
    response.status(413).json({
      error: `The body is over ${MAX_MEGABYTES} MB. Set max_alerts on the webhook, or group by more labels.`,
    });
  else next(error);
};

export function alertRoute(watch: Watch, token: string | undefined): Router {
  const { clusters } = watch.agent.sources;
  const body = express.json({ limit: `${MAX_MEGABYTES}mb`, type: () => true });
  return express
    .Router()
    .post("/alerts/alertmanager", bearerOnly("BELAY_ALERT_TOKEN", token), body, async (request, response) => {
      const cluster = clusters.find((alias) => alias === request.query.cluster);
      const { data, error } = AlertPayload.safeParse(request.body);
      if (request.query.cluster !== undefined && !cluster) {
        response.status(400).json({ error: `?cluster= must be one of: ${clusters.join(", ")}.` });
      } else if (error) {
        const faults = error.issues
          .slice(0, 3)
          .map(({ path, message }) => `${clip(path.join("."), 100) || "the body"}: ${message}`);
        response
          .status(400)
          .json({ error: `This is not Alertmanager's or Grafana's webhook payload. ${faults.join("; ")}.` });
      } else response.json(await takeAlerts(watch, data, cluster));
    })
    .use("/alerts", answerBadBody);
}

import { expect, it } from "vitest";
import { chartPng } from "../../adapters/shared/chart-png.ts";
import { serveOn } from "../support/platforms.ts";

const QUESTION = "@Belay is checkout within its SLO?";

it("uploads a chart into the Slack thread, once", async () => {
  const { newThread, platform } = await serveOn("slack");
  const thread = newThread();
  const { event } = await thread.say("oncall", QUESTION);
  await thread.sees("[Approve]");
  expect(platform.callsTo("files.completeUploadExternal")).toMatchObject([
    {
      args: { thread_ts: event.ts },
      reply: { ok: true, files: [{ title: "prod/checkout: error rate", mimetype: "image/png" }] },
    },
  ]);
  expect(platform.callsTo("files.getUploadURLExternal")[0].args.alt_txt).toContain(
    "SLO 1%; revision 44 at 02:48 UTC",
  );
});

it("tells the chart in words when Slack refuses the upload", async () => {
  const intercept = ({ method }) =>
    method.startsWith("files.") ? { json: { ok: false, error: "missing_scope" } } : undefined;
  const thread = (await serveOn("slack", { intercept })).newThread();
  await thread.say("oncall", QUESTION);
  await thread.sees("Chart of prod/checkout: error rate, from 0.2% at 02:27 UTC to 12% at 03:12 UTC");
  await thread.sees("[Approve]");
});

it("refuses to draw a chart while ten others wait, and draws it when asked again", async () => {
  const points = [0, 1].map((step) => ({ atMs: step * 60_000, value: step }));
  const chartOf = (index) => ({ title: `chart ${index}`, unit: "%", points, deploys: [] });
  const outcomes = await Promise.allSettled(
    Array.from({ length: 12 }, (_, index) => chartPng(chartOf(index))),
  );
  expect(outcomes.at(0).status).toBe("fulfilled");
  expect(outcomes.at(-1).status).toBe("rejected");
  expect((await chartPng(chartOf(11))).subarray(1, 4).toString()).toBe("PNG");
});

it("draws it natively in Teams", async () => {
  const thread = (await serveOn("teams")).newThread();
  await thread.say("oncall", QUESTION);
  const { data } = (await thread.sees("Rule-based")).card.body.find(({ type }) => type === "Chart.Line");
  expect(data.map(({ legend, values }) => [legend, values.at(-1).y])).toEqual([
    ["error rate", 12],
    ["SLO", 1],
    ["revision 44", 12],
  ]);
});

it("serves it to the sandbox's page", async () => {
  const { newThread, url } = await serveOn("sandbox");
  const thread = newThread();
  await thread.say("oncall", QUESTION);
  const response = await fetch(`${url}/sandbox/messages/${(await thread.sees("Rule-based")).id}/chart.svg`);
  expect([response.headers.get("content-type"), await response.text()]).toEqual([
    expect.stringContaining("svg"),
    expect.stringContaining("SLO 1%"),
  ]);
});

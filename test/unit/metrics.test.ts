import { expect, it } from "vitest";
import { chartSvg } from "../../adapters/shared/chart-svg.ts";
import { lineChart } from "../../adapters/teams/chart.ts";
import { packagePath } from "../../src/config/own-package.ts";
import { parseSettings, unusedVariables } from "../../src/config/settings.ts";
import { fileWith } from "../support/files.ts";
import { answerIn, deployment, step, worldOf } from "../support/objects.ts";
import { worldWith } from "../support/world.ts";

const measuring = (metrics) =>
  worldOf([deployment("api", { deployed: 22 })], {
    services: { "shop/api": { slo: { error_rate: 0.01 }, metrics } },
  });
const steady = (value, count) => Array(count).fill(value);

it.each([
  [[0.01], "met"],
  [[0.0101], "breached"],
  [[0.5, 0], "met"],
  [[], "no_data"],
  [[0, null, null, null], "no_data"],
])("calls an error rate of %j %s", async (error_rate, verdict) => {
  expect((await (await measuring({ error_rate })).tool("check_slo")).data).toMatchObject([{ verdict }]);
});

it.each([
  [
    { error_rate: steady(0.2, 72) },
    "20x over 5 minutes, 20x over 30 minutes, 20x over 1 hour, 20x over 6 hours; this is a fast burn",
  ],
  [
    { error_rate: [0.2, ...steady(null, 70), 0.2] },
    /20x over 5 minutes, too little data for 30 minutes, too little data for 1 hour, too little data for 6 hours$/,
  ],
  [{ error_rate: steady(0.08, 72) }, "8x over 6 hours; this is a slow burn"],
  [
    { error_rate: [...steady(0, 71), 0.6] },
    /60x over 5 minutes, 10x over 30 minutes, 5x over 1 hour, 0\.8x over 6 hours$/,
  ],
  [
    { error_rate: [...steady(0, 11), 1], throughput_per_s: [...steady(9, 11), 1] },
    "1x over 1 hour, too little data for 6 hours",
  ],
])("weighs the burn over several windows: %#", async (metrics, line) => {
  expect((await (await measuring(metrics)).tool("check_slo")).output).toMatch(line);
});

it("takes a metric's name, and never PromQL", async () => {
  const { tool } = await measuring({ queue_depth: step(5, 900) });
  expect((await tool("get_metrics", { service: "api", query: "queue_depth" })).output).toContain(
    "5 in the half hour before revision 2, 900 after",
  );
  expect((await tool("get_metrics", { service: "api", query: "sum(up)" })).output).toMatch(
    /never PromQL: error_rate.*queue_depth/,
  );
});

it("draws the objective and the deploy, and a gap where there is no data", async () => {
  const error_rate = step(0.001, 0.2).with(3, null).with(4, null);
  const { chart } = await answerIn(await measuring({ error_rate }), "show the error rate of api");
  expect(chart).toMatchObject({
    title: "shop/api: error rate",
    objective: 1,
    deploys: [{ label: "revision 2" }],
  });
  const svg = chartSvg({ ...chart, title: "<script>" });
  expect(svg).toMatch(/revision 2.*SLO 1%/);
  expect(svg).not.toContain("<script");
  const title = "staging/order-worker: throughput per second";
  expect(chartSvg({ ...chart, title }, 290)).toContain(title);
  expect(/d="([^"]*)" fill="none"/.exec(svg)[1].match(/M/g)).toHaveLength(2);
  expect(lineChart(chart).data.map(({ legend }) => legend)).toEqual([
    "error rate",
    "error rate",
    "SLO",
    "revision 2",
  ]);
});

it("gives each cluster its own server, and the shared one's token to no other", () => {
  const env = {
    BELAY_CLUSTERS: "eu-live=a,us=b,lab=c",
    PROMETHEUS_URL: "http://127.0.0.1:1/prom",
    PROMETHEUS_TOKEN: "shared",
    PROMETHEUS_HEADERS: "X-Scope-OrgID: a, b, X-Other: c",
    PROMETHEUS_MATCHERS_EU_LIVE: 'cluster="eu,1", env!~"x"',
    PROMETHEUS_URL_US: "http://u:p%40@127.0.0.1:2",
    PROMETHEUS_URL_LAB: "http://127.0.0.1:3",
  };
  expect([...parseSettings(env).monitoring.values()].map(({ prometheus }) => prometheus)).toEqual([
    {
      url: "http://127.0.0.1:1/prom",
      headers: { authorization: "Bearer shared", "x-scope-orgid": "a, b", "x-other": "c" },
      matchers: ['cluster="eu,1"', 'env!~"x"'],
    },
    { url: "http://127.0.0.1:2/", headers: { authorization: `Basic ${btoa("u:p@")}` }, matchers: [] },
    { url: "http://127.0.0.1:3/", headers: {}, matchers: [] },
  ]);
  expect(unusedVariables({ ...env, PROMETHEUS_URL_EU: "x" })).toEqual(["PROMETHEUS_URL_EU"]);
});

it.each([
  [{ PROMETHEUS_URL: "http://127.0.0.1:1" }, "PROMETHEUS_URL needs BELAY_CLUSTERS"],
  [{ BELAY_CLUSTERS: "a", ALERTMANAGER_URL_A: "am:9093" }, "ALERTMANAGER_URL_A must be an http(s) URL"],
  [{ BELAY_CLUSTERS: "a", PROMETHEUS_MATCHERS: "cluster=eu" }, 'such as cluster="eu"'],
  [{ BELAY_MASK_PATTERNS: "ok (" }, "number 2 is not one"],
  [{ BELAY_MASK_PATTERNS: "a*" }, "also matches no text"],
  [
    { BELAY_MODEL: "m", AZURE_OPENAI_ENDPOINT: "http://127.0.0.1:1" },
    "AZURE_OPENAI_API_KEY or AZURE_OPENAI_ENTRA=true",
  ],
])("refuses %j", (env, fault) => expect(() => parseSettings(env)).toThrow(fault));

it("reads the example catalogue, and names the line of a mistake in another", async () => {
  const { tool } = await worldWith({ BELAY_SERVICES: packagePath("examples/services.yaml") });
  expect((await tool("get_slo", { service: "checkout" })).output).toContain("dependencies: payments");
  const BELAY_SERVICES = fileWith("services.yaml", "services:\n  prod/a:\n    slo: { error_rate: 99.9 }\n");
  await expect(worldWith({ BELAY_SERVICES })).rejects.toThrow(/services\.yaml:3: .*write a fraction/);
});

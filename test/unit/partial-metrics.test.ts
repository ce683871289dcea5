import { expect, it } from "vitest";
import { judgeRecovery } from "../../src/diagnosis/recovery.ts";
import { observe } from "../../src/gate/observe.ts";
import { checkHealth, trackedFindingOf } from "../../src/monitoring/check-health.ts";
import { compileReport } from "../../src/monitoring/compile-report.ts";
import { MemoryStore } from "../../src/runtime/store/memory-store.ts";
import { Catalogue } from "../../src/sources/catalogue.ts";
import { prometheusReader } from "../../src/sources/prometheus-reader.ts";
import { loopbackServer } from "../support/http.ts";
import { answerIn, deployment, logging, NOW, step, worldOf } from "../support/objects.ts";

const nowMs = Date.parse(NOW);
const API = { cluster: "simulated", namespace: "shop", kind: "Deployment", name: "api" };
const STORE_DOWN = { warnings: ["receive series from Addr: 10.0.0.7:10901: connection refused"] };
const GAP = expect.stringContaining("10.0.0.7:10901");
const WELL = {
  error_rate: step(0.001, 0.001),
  throughput_per_s: step(50, 50),
  p95_ms: step(90, 90),
  cpu: step(0.3, 0.3),
  memory: step(0.4, 0.4),
};
const FAILING = { ...WELL, error_rate: step(0.001, 0.2) };

/** A simulated shop/api, whose metrics come over HTTP. `server` is what the next answers hold. */
async function measured(metrics, notices, { logs, deployed, slo = { error_rate: 0.01 } } = {}) {
  const server = { metrics, notices };
  const url = await loopbackServer((_request, body) => {
    const values = server.metrics[new URLSearchParams(body).get("query")]?.map((value, index) => [
      nowMs / 1000 - (12 - index) * 300,
      String(value),
    ]);
    return { json: { data: { result: values ? [{ values }] : [] }, ...server.notices } };
  });
  const queries = Object.fromEntries(Object.keys(WELL).map((name) => [name, name]));
  const catalogue = Catalogue.parse({ defaults: { queries } });
  const read = prometheusReader({ url, headers: {}, matchers: [] }, catalogue, () => nowMs);
  const world = await worldOf([deployment("api", { deployed })], { logs, services: { "shop/api": { slo } } });
  world.sources.series = ({ signal }, workload, metric) => read(workload, metric, signal);
  return { ...world, server };
}

it.each([
  [STORE_DOWN, "partial", "no_data"],
  [{ isPartial: true }, "partial", "no_data"],
  [
    { warnings: ["PromQL info: metric might not be a counter", "remote_read: refused"] },
    "partial",
    "no_data",
  ],
  [{ warnings: ["3 more warning annotations omitted"] }, "partial", "no_data"],
  [{ isPartial: false, warnings: null }, "complete", "met"],
  [{ warnings: ["PromQL warning: bucket label is missing"] }, "complete", "met"],
  [{ warnings: ["remote query warning (eu:10901): PromQL info: not a counter"] }, "complete", "met"],
  [{ infos: ["PromQL info: metric might not be a counter"] }, "complete", "met"],
])("takes an answer with %j for %s", async (notices, outcome, verdict) => {
  const { tool } = await measured(WELL, notices);
  expect(await tool("check_slo")).toMatchObject({ record: { outcome }, data: [{ verdict }] });
  expect(await tool("get_metrics", { service: "api" })).toMatchObject({ record: { outcome } });
});

it("shows a breach in a part of the data, without a burn rate", async () => {
  const result = await (await measured(FAILING, STORE_DOWN)).tool("check_slo", { service: "api" });
  expect(result.data[0].burn).toBeUndefined();
  expect(result).toMatchObject({
    data: [{ verdict: "breached" }],
    gaps: [GAP],
    chart: { title: expect.stringContaining("partial") },
  });
});

it.each([
  ["that all is well", WELL, undefined],
  ["of a bad deploy", FAILING, 22],
])("is not confident %s", async (_what, metrics, deployed) => {
  const ask = async (notices) => answerIn(await measured(metrics, notices, { deployed }), "is api ok?");
  const [whole, partial] = [await ask({}), await ask(STORE_DOWN)];
  expect([whole, partial].map(({ diagnosis }) => diagnosis.confidence >= 0.75)).toEqual([true, false]);
  expect(partial.gaps).toContainEqual(GAP);
  expect(partial.suggestions.map(({ action }) => action)).toEqual(
    whole.suggestions.map(({ action }) => action),
  );
});

it.each([
  ["a fall in traffic for a hung process", step(50, 0), "ERROR deadlock detected", [1, 0]],
  [
    "few failures for proof that logged errors are harmless",
    step(50, 50),
    "ERROR connection pool exhausted",
    [0, 1],
  ],
])("does not take %s", async (_what, throughput_per_s, line, restarts) => {
  const logs = { "api-v2-0": logging(line) };
  const proposed = async (notices) =>
    (await answerIn(await measured({ ...WELL, throughput_per_s }, notices, { logs }), "is api ok?"))
      .suggestions;
  expect([(await proposed({})).length, (await proposed(STORE_DOWN)).length]).toEqual(restarts);
});

it("resolves a finding whose blind spot was stored in other words", async () => {
  const world = await measured({}, {});
  const earlier = (blindSpots) => trackedFindingOf(API, "logs", "It logs errors.", nowMs, blindSpots);
  const open = [earlier(["shop/api error_rate NO DATA: cannot tell whether it is within 1%"]), earlier([])];
  const { logs } = (await checkHealth(world, open, nowMs)).parts;
  expect(open.map(logs.couldSee)).toEqual([true, false]);
});

it("resolves no breach on a part of the data, and says so in the report", async () => {
  const world = await measured(FAILING, {});
  const open = (await checkHealth(world, [], nowMs)).parts.slo.found;
  Object.assign(world.server, { metrics: WELL, notices: STORE_DOWN });
  const { slo } = (await checkHealth(world, open, nowMs)).parts;
  expect(open.map(slo.couldSee)).toEqual([false]);
  const period = { sinceMs: nowMs - 1, untilMs: nowMs };
  expect((await compileReport(world, new MemoryStore(world.runtime), [], period)).gaps).toEqual([GAP]);
});

it.each([
  [FAILING, WELL, {}, "recovered"],
  [FAILING, WELL, STORE_DOWN, "not_verifiable"],
  [FAILING, FAILING, STORE_DOWN, "not_recovered"],
  [{ ...WELL, throughput_per_s: step(50, 0) }, WELL, STORE_DOWN, "not_verifiable"],
])("judges a fix by what could be read after it: %#", async (first, metrics, notices, verdict) => {
  const world = await measured(first, {}, first === FAILING ? {} : { slo: {} });
  const restart = { action: { name: "rollout_restart", target: API }, mends: API };
  const before = (await observe(restart, world)).observation;
  Object.assign(world.server, { metrics, notices });
  const after = (await observe(restart, world, before)).observation;
  expect(judgeRecovery(before, after).verdict).toBe(verdict);
});

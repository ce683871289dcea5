import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { kindOf } from "../../src/kubernetes/workload.ts";
import { belay } from "../support/belay-process.ts";
import { fileWith, folderWith } from "../support/files.ts";
import { freePort } from "../support/free-port.ts";
import { loopbackServer } from "../support/http.ts";
import { answerIn } from "../support/objects.ts";
import { type ControlPlane, startControlPlane } from "../support/real/control-plane.ts";
import { type Server, startAlertmanager, startPrometheus } from "../support/real/monitoring.ts";
import { worldWith } from "../support/world.ts";

const always = (value) => () => value;
const surging = (before, after) => (minutesAgo) => (minutesAgo > 20 ? before : after);
/** Ten requests a second, of which one fails, with a p95 of 200 ms. */
const served = (counter, histogram, labels, status, unitMs) => ({
  [`${counter}{${labels},${status}="200"}`]: always(9),
  [`${counter}{${labels},${status}="503"}`]: always(1),
  ...Object.fromEntries(
    [
      [100 / unitMs, 9],
      [300 / unitMs, 10],
      ["+Inf", 10],
    ].map(([le, rate]) => [`${histogram}_bucket{${labels},le="${le}"}`, always(rate)]),
  ),
});
const OTEL = "http_server_request_duration_seconds";
const ofApi = 'namespace="shop",pod="api-7d9f4c8b6-x2k4q"';
const volume = (claim, available, labels = 'namespace="shop"') => ({
  [`kubelet_volume_stats_available_bytes{${labels},persistentvolumeclaim="${claim}"}`]: always(available),
  [`kubelet_volume_stats_capacity_bytes{${labels},persistentvolumeclaim="${claim}"}`]: always(1000),
});
const HISTORY = {
  ...volume("data-kafka-0", 600),
  ...volume("data-kafka-1", 20),
  ...volume("data-kafka-1", 20, 'namespace="shop",job="second-scraper"'),
  ...volume("data-kafka-ui-0", 0),
  ...volume("data-kafka-0", 0, 'namespace="bank"'),
  ...volume("uploads", 750),
  ...served(`${OTEL}_count`, OTEL, 'job="shop/otel"', "http_response_status_code", 1000),
  ...served(
    "istio_requests_total",
    "istio_request_duration_milliseconds",
    'reporter="destination",destination_workload_namespace="shop",destination_workload="mesh"',
    "response_code",
    1,
  ),
  ...served(
    "istio_requests_total",
    "istio_request_duration_milliseconds",
    'reporter="source",destination_workload_namespace="shop",destination_workload="mesh"',
    "response_code",
    1,
  ),
  ...served(
    "nginx_ingress_controller_requests",
    "nginx_ingress_controller_request_duration_seconds",
    'namespace="ingress",exported_namespace="shop",exported_service="edge"',
    "status",
    1000,
  ),
  ...served(
    "http_requests_total",
    "http_request_duration_seconds",
    'namespace="shop",service="plain"',
    "status",
    1000,
  ),
  'http_requests_total{namespace="shop",service="flawless",code="200",cluster="eu"}': always(5),
  'http_requests_total{namespace="shop",service="flawless",code="200",cluster="us"}': always(7),
  'http_requests_total{namespace="shop",service="idle",code="200"}': always(0),
  [`http_requests_total{${ofApi},code="200"}`]: surging(100, 160),
  [`http_requests_total{${ofApi},code="500"}`]: surging(0, 40),
  'http_requests_total{namespace="shop",pod="api-worker-7d9f4c8b6-x2k4q",code="500"}': always(999),
  [`container_cpu_usage_seconds_total{${ofApi},container="app"}`]: surging(0.2, 0.49),
  [`container_cpu_usage_seconds_total{${ofApi},container=""}`]: surging(0.2, 0.49),
  [`container_memory_working_set_bytes{${ofApi},container="app"}`]: always(300 * 2 ** 20),
  'queue_depth{namespace="shop",shard="a"}': always(3),
  'queue_depth{namespace="shop",shard="b"}': always(4),
};
const CATALOGUE = `services:
  shop/api:
    slo: { error_rate: 0.01 }
    owners: [team-shop]
  shop/idle:
    slo: { error_rate: 0.01 }
    queries:
      depth: sum(queue_depth{namespace="$namespace",$matchers})
      shards: queue_depth
      typo: sum(
`;

let cluster: ControlPlane;
let prometheus: Server;
let alertmanager: Server;
beforeAll(async () => {
  [cluster, prometheus, alertmanager] = await Promise.all([
    startControlPlane(),
    startPrometheus(HISTORY),
    startAlertmanager(),
  ]);
  const resources = { limits: { cpu: "500m" } };
  await Promise.all(
    ["api", "otel", "mesh", "edge", "plain", "flawless", "idle", "unmeasured"].map((name) =>
      cluster.createWorkload({ namespace: "shop", name, resources }),
    ),
  );
});
afterAll(() => Promise.all([cluster?.close(), prometheus?.close(), alertmanager?.close()]));

const envWith = (more = {}) => ({
  BELAY_CLUSTERS: "test",
  KUBECONFIG: cluster.kubeconfig("reader"),
  PROMETHEUS_URL: prometheus.url,
  BELAY_SERVICES: fileWith("services.yaml", CATALOGUE),
  ...more,
});
const read = async (name, args, env = {}, scope = undefined) =>
  (await (await worldWith(envWith(env), scope)).tool(name, args)).output;

describe("Prometheus", () => {
  it.each(["otel", "mesh", "edge", "plain"])("measures %s with no catalogue", async (service) => {
    expect(await read("get_metrics", { service }, { BELAY_SERVICES: "" })).toMatch(
      /Error rate: 10% now.*Latency \(p95\): 200 ms now.*Requests per second: 10 now/s,
    );
  });

  it("finds the pods of a Deployment whose long name Kubernetes cuts", async () => {
    const name = "x".repeat(50);
    await cluster.createWorkload({ namespace: "shop", name });
    const { items } = await cluster.request(
      "GET",
      `/api/v1/namespaces/shop/pods?labelSelector=app%3D${name}`,
    );
    expect(items[0].metadata.name).toMatch(
      new RegExp(`^${kindOf({ kind: "Deployment" }).podNamePattern(name)}$`),
    );
  });

  it("tells zero from no traffic and from no series", async () => {
    expect(await read("get_metrics", { service: "flawless" })).toContain("Error rate: 0% now");
    expect(await read("get_metrics", { service: "idle" })).toMatch(
      /Error rate: no data.*Requests per second: 0 now/s,
    );
    expect(await read("check_slo", { service: "idle" })).toContain("Error rate has no data");
    expect(await read("get_metrics", { service: "unmeasured" })).not.toMatch(/\d now/);
  });

  it("gives CPU against its limit, memory without one, and the burn rate", async () => {
    expect(await read("get_metrics", { service: "api" })).toMatch(
      /Error rate: 20% now; it rose from 0%.*CPU: 98% of its limit now.*Memory: 300 MiB/s,
    );
    expect(await read("check_slo", { service: "api" })).toMatch(
      /20%, above its objective of 1%.*\n.*Burn rate.*: 20x over 5 minutes, 1[5-7](?:\.\d)?x over 30 minutes, (?:9|1[01])/,
    );
  });

  it("runs named queries, and says what is wrong with a bad one", async () => {
    const output = await read("get_metrics", { service: "idle" });
    expect(output).toContain("depth: 7 now");
    expect(output).toContain("The query shards gives 2 series");
    expect(output).toMatch(/HTTP 400.*parse error/);
  });

  it("keeps clusters apart, by matchers or by server", async () => {
    const env = {
      BELAY_CLUSTERS: "eu=test,us=test,lab=test",
      PROMETHEUS_MATCHERS_EU: 'cluster="eu"',
      PROMETHEUS_MATCHERS_US: 'cluster="us"',
      PROMETHEUS_URL_LAB: `http://127.0.0.1:${await freePort()}`,
    };
    const [eu, us, lab] = await Promise.all(
      ["eu", "us", "lab"].map((alias) => read("get_metrics", { service: `${alias}/shop/flawless` }, env)),
    );
    expect([eu, us, lab]).toEqual(
      ["per second: 5 now", "per second: 7 now", "Error: Prometheus could not be reached"].map((words) =>
        expect.stringContaining(words),
      ),
    );
  });

  it("is sent its token and headers, and a refusal names the setting", async () => {
    const seen = [];
    const PROMETHEUS_URL = await loopbackServer(({ headers }) => seen.push(headers) && { status: 401 });
    const output = await read(
      "check_slo",
      { service: "api" },
      { PROMETHEUS_URL, PROMETHEUS_TOKEN: "t0ken", PROMETHEUS_HEADERS: "X-Scope-OrgID: shop" },
    );
    expect(seen[0]).toMatchObject({ authorization: "Bearer t0ken", "x-scope-orgid": "shop" });
    expect(output).toContain("(HTTP 401). Check PROMETHEUS_TOKEN");
  });

  it("leads to a scale for saturation, live and from a snapshot", async () => {
    const folder = join(folderWith({}), "incident");
    expect(await belay(["snapshot", folder, "--namespace", "shop"], envWith())).toMatchObject({
      code: 0,
      stderr: "",
    });
    for (const env of [envWith(), { BELAY_SCENARIO: folder }]) {
      expect(await answerIn(await worldWith(env), "why is api failing?")).toMatchObject({
        text: expect.stringContaining("near their CPU limit. Its traffic is 2 times"),
        details: ["shop/api is owned by team-shop."],
        chart: { title: "shop/api: CPU, share of its limit" },
        suggestions: [{ action: { name: "scale_deployment", replicas: 2 } }],
        gaps: [],
      });
    }
  });

  it("gives the share in use of a workload's fullest claim, live and from a snapshot", async () => {
    const create = (plural, name, spec, volumes) =>
      cluster.request("POST", `/apis/apps/v1/namespaces/shop/${plural}`, {
        metadata: { name },
        spec: {
          selector: { matchLabels: { app: name } },
          template: {
            metadata: { labels: { app: name } },
            spec: { containers: [{ name: "app", image: "a:1" }], volumes },
          },
          ...spec,
        },
      });
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } };
    await create("statefulsets", "kafka", {
      replicas: 0,
      volumeClaimTemplates: [{ metadata: { name: "data" }, spec }],
    });
    await create("deployments", "files", { replicas: 0 }, [
      { name: "data", persistentVolumeClaim: { claimName: "uploads" } },
    ]);
    const folder = join(folderWith({}), "incident");
    expect((await belay(["snapshot", folder, "--namespace", "shop"], envWith())).code).toBe(0);
    for (const env of [envWith(), { BELAY_SCENARIO: folder }]) {
      const { tool } = await worldWith(env);
      expect((await tool("get_metrics", { service: "kafka" })).output).toContain("Disk: 98% full now");
      expect((await tool("get_metrics", { service: "files" })).output).toContain("Disk: 25% full now");
      expect((await tool("get_metrics", { service: "api" })).output).not.toContain("disk");
    }
  });
});

it("lists Alertmanager's alerts within the scope, with their runbooks", async () => {
  const post = async (path, body) =>
    expect(
      (
        await fetch(`${alertmanager.url}/api/v2/${path}`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(body),
        })
      ).status,
    ).toBe(200);
  const [startsAt, endsAt] = [-10, 10].map((minutes) =>
    new Date(Date.now() + minutes * 60_000).toISOString(),
  );
  await post("silences", {
    matchers: [{ name: "alertname", value: "Noisy", isRegex: false }],
    startsAt,
    endsAt,
    createdBy: "test",
    comment: "known",
  });
  const alert = (alertname, labels, annotations = {}) => ({
    labels: { alertname, ...labels },
    annotations,
    startsAt,
  });
  await post("alerts", [
    alert(
      "KubePodCrashLooping",
      { namespace: "shop", pod: "api-7d9f4c8b6-x2k4q", region: "eu" },
      { summary: "token=abc123" },
    ),
    alert("Noisy", { namespace: "shop" }),
    alert("Elsewhere", { namespace: "bank" }),
    alert("KubeNodeNotReady", { node: "n1" }),
  ]);
  const env = { ALERTMANAGER_URL: alertmanager.url };
  expect(await read("list_alerts", {}, env)).toContain("3 alerts firing, 1 silenced");
  expect(await read("list_alerts", {}, env, { namespaces: ["shop"] })).toMatch(
    /^1 alert firing, 1 silenced or inhibited\nKubePodCrashLooping firing, began 10 minutes ago.*token=\*\*\*;? runbook crash-loop\nNoisy silenced[^\n]*\nCovers [^\n]*shop[^\n]*$/,
  );
  expect(await read("list_alerts", { service: "api" }, env)).toContain("1 alert firing, 0 silenced");
  expect(await read("list_alerts", {}, { ...env, ALERTMANAGER_MATCHERS: 'region="us"' })).toContain(
    "0 alerts firing",
  );
  expect(await read("list_alerts", {}, { ...env, ALERTMANAGER_MATCHERS: 'region=~"("' })).toMatch(
    /HTTP 400.*error parsing regexp/,
  );
});

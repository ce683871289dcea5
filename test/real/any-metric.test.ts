import { join } from "node:path";
import fc from "fast-check";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { anyMetric } from "../../src/conversation/answers/of-any-metric.ts";
import { fullNode } from "../../src/diagnosis/causes/pressure.ts";
import { complaintIn } from "../../src/diagnosis/complaint.ts";
import { investigate } from "../../src/diagnosis/gather/investigate.ts";
import { patientOf } from "../../src/diagnosis/patient.ts";
import { ReadError, UnreachableError } from "../../src/domain/errors.ts";
import { namespaceOf } from "../../src/domain/metrics.ts";
import { inScope } from "../../src/domain/scope.ts";
import { prometheusQuerier } from "../../src/sources/prometheus-querier.ts";
import { scopedQueries } from "../../src/sources/scoped-queries.ts";
import { findWorkload } from "../../src/tools/find-workload.ts";
import { openNotebook } from "../../src/tools/notebook.ts";
import { belay } from "../support/belay-process.ts";
import { checkup } from "../support/doctor.ts";
import { folderWith } from "../support/files.ts";
import { loopbackServer } from "../support/http.ts";
import { type ControlPlane, startControlPlane } from "../support/real/control-plane.ts";
import { type Server, startPrometheus } from "../support/real/monitoring.ts";
import { worldWith } from "../support/world.ts";

const always = (value) => () => value;
const spelt = (labels) =>
  Object.entries(labels)
    .map(([label, value]) => `${label}="${value}"`)
    .join(",");

const SCOPES = [["shop"], ["shop*", "us/bank"], ["*-eu", "e*/ingress"]];
const PLACES = [
  { namespace: "shop" },
  { namespace: "shop-eu" },
  { namespace: "workshop" },
  { namespace: "bank" },
  { namespace: "ingress" },
  { namespace: "ingress", exported_namespace: "shop" },
  { namespace: "ingress", exported_namespace: "bank" },
  { namespace: "shop", exported_namespace: "bank" },
  { exported_namespace: "shop-eu" },
  {},
];
const NAMES = ["alpha", "beta", "sum"];
const SERIES = NAMES.flatMap((name, kind) =>
  PLACES.map((place, index) => ({
    name,
    labels: { ...place, id: `s${index}` },
    value: 1 + 100 * kind + index,
  })),
);
const isVisible = (namespaces, series) =>
  inScope({ namespaces }, { cluster: "eu", namespace: namespaceOf(series) });
const copyOf = (cluster, all) =>
  Object.fromEntries(
    all.map(({ name, labels, value }) => [`${name}{${spelt({ ...labels, cluster })}}`, always(value)]),
  );

const POD = 'cluster="live",namespace="shop",pod="api-7d9f4c8b6-x2k4q"';
const lag = (group, partition) =>
  `kafka_consumergroup_lag{cluster="live",namespace="kafka",consumergroup="${group}",partition="${partition}"}`;
const claim = (what) =>
  `kubelet_volume_stats_${what}_bytes{cluster="live",namespace="shop",persistentvolumeclaim="data"}`;
const node = (address, name, free) => ({
  [`node_uname_info{cluster="live",instance="${address}",nodename="${name}"}`]: always(1),
  [`node_memory_MemAvailable_bytes{cluster="live",instance="${address}"}`]: always(free),
  [`node_memory_MemTotal_bytes{cluster="live",instance="${address}"}`]: always(100),
  [`node_filesystem_avail_bytes{cluster="live",instance="${address}",mountpoint="/"}`]: always(10 * free),
  [`node_filesystem_size_bytes{cluster="live",instance="${address}",mountpoint="/"}`]: always(100),
});
const HISTORY = {
  // One cluster has every series. For each scope, another has only those that the scope may see.
  ...copyOf("whole", SERIES),
  ...Object.assign(
    {},
    ...SCOPES.map((scope, index) =>
      copyOf(
        `only-${index}`,
        SERIES.filter((one) => isVisible(scope, one)),
      ),
    ),
  ),
  'hidden{cluster="whole",namespace="bank"}': always(1),
  'hidden{cluster="whole",namespace="shop",exported_namespace="bank"}': always(1),
  [lag("billing", 0)]: (minutesAgo) => (minutesAgo > 20 ? 5 : 9000),
  [lag("billing", 1)]: always(7),
  [lag("audit", 0)]: always(50_000),
  'queue_depth{cluster="live",namespace="shop",queue="emails"}': always(42),
  'queue_depth{cluster="live",namespace="shop",queue="sms"}': always(3),
  'keda_scaler_active{cluster="live",namespace="keda",exported_namespace="shop"}': always(1),
  ...Object.fromEntries(
    Array.from({ length: 25 }, (_, index) => [
      `wide{cluster="live",namespace="shop",id="${index}"}`,
      always(index),
    ]),
  ),
  [`container_cpu_cfs_periods_total{${POD},container="app"}`]: always(10),
  [`container_cpu_cfs_throttled_periods_total{${POD},container="app"}`]: always(6),
  [`http_request_duration_seconds_bucket{${POD},le="0.1"}`]: always(9),
  [`http_request_duration_seconds_bucket{${POD},le="0.3"}`]: always(10),
  [`http_request_duration_seconds_bucket{${POD},le="+Inf"}`]: always(10),
  [`kube_pod_info{${POD},node="one"}`]: always(1),
  ...node("one:9100", "one", 3),
  ...node("two:9100", "two", 1),
  [claim("capacity")]: always(1000),
  [claim("available")]: (minutesAgo) => 200 + minutesAgo,
};

let cluster: ControlPlane;
let prometheus: Server;
beforeAll(async () => {
  [cluster, prometheus] = await Promise.all([startControlPlane(), startPrometheus(HISTORY)]);
  await Promise.all(["api", "billing"].map((name) => cluster.createWorkload({ namespace: "shop", name })));
  const volumes = [{ name: "data", persistentVolumeClaim: { claimName: "data" } }];
  const template = {
    metadata: { labels: { app: "db" } },
    spec: { containers: [{ name: "app", image: "db" }], volumes },
  };
  await cluster.request("POST", "/apis/apps/v1/namespaces/shop/deployments", {
    metadata: { name: "db" },
    spec: { replicas: 0, selector: { matchLabels: { app: "db" } }, template },
  });
});
afterAll(() => Promise.all([cluster?.close(), prometheus?.close()]));

const envWith = (more = {}) => ({
  BELAY_CLUSTERS: "test",
  KUBECONFIG: cluster.kubeconfig("reader"),
  PROMETHEUS_URL: prometheus.url,
  PROMETHEUS_MATCHERS: 'cluster="live"',
  ...more,
});
const SHOP = { namespaces: ["shop"] };
const run = async (name, args, scope = undefined, env = {}) =>
  (await worldWith(envWith(env), scope)).tool(name, args);

describe("the scope of a query", () => {
  const pick = fc.constantFrom;
  const matcher = fc
    .tuple(
      pick("namespace", "exported_namespace", "id", "__name__"),
      pick("=~", "=~", "!=", "!~", "="),
      pick(
        '".*"',
        '".+"',
        '""',
        "'bank'",
        '"shop|bank"',
        "`shop`",
        '"\\x62ank"',
        '"\\"} or alpha{id=~\\".*"',
        '"#"',
      ),
    )
    .map((parts) => parts.join(""));
  const selector = fc.oneof(
    pick(...NAMES),
    fc
      .tuple(pick(...NAMES), matcher, pick("", ",", " # }\n"))
      .map(([name, one, end]) => `${name}{${one}${end}}`),
    pick(
      '{__name__=~"alpha|hidden"}',
      '{__name__=~".+"}',
      '{"beta"}',
      '{"alpha","namespace"=~".*"}',
      "hidden",
    ),
  );
  const { query } = fc.letrec((tie) => ({
    query: fc.oneof(
      { maxDepth: 3 },
      fc
        .tuple(
          selector,
          pick(
            "§",
            "§",
            "§ offset 5m",
            "§ @ end()",
            "max_over_time(§[5m])",
            "absent_over_time(§[5m])",
            "topk(1, §)",
            "§ # x\r or beta\n",
          ),
        )
        .map(([one, around]) => around.replace("§", () => one)),
      fc
        .tuple(
          tie("query"),
          pick(
            "sum(§)",
            "count by (namespace) (§)",
            "MAX(§) without (id)",
            "absent(§)",
            "-(§)",
            "vector(scalar(§))",
            "max_over_time((§)[10m:1m])",
            'label_replace(§, "namespace", "shop", "", "")',
            'label_join(§, "seen", "-", "namespace", "id")',
            'count_values("value", §)',
            "info(§)",
          ),
        )
        .map(([one, around]) => around.replace("§", () => one)),
      fc
        .tuple(
          tie("query"),
          pick(
            "or",
            "and",
            "unless",
            "+",
            "> bool",
            "or on ()",
            "* on (id) group_left (namespace)",
            "# {\n or",
          ),
          tie("query"),
        )
        .map((parts) => parts.join(" ")),
    ),
  }));

  const nowMs = Date.now();
  const sourcesOf = (copy) =>
    scopedQueries(() =>
      prometheusQuerier({ url: prometheus.url, headers: {}, matchers: [`cluster="${copy}"`] }, () => nowMs),
    );
  const accessTo = (namespaces) => ({ scope: { namespaces }, signal: new AbortController().signal });
  async function resultOf(copy, namespaces, query) {
    try {
      const { items } = await sourcesOf(copy).promQl(accessTo(namespaces), {
        cluster: "eu",
        query,
        spanMs: 60_000,
      });
      expect(items.filter(({ labels }) => (labels.cluster ?? copy) !== copy)).toEqual([]);
      return items
        .map(({ labels: { cluster: _, ...labels }, points }) => JSON.stringify([labels, points]))
        .sort();
    } catch (error) {
      if (!(error instanceof ReadError) || error instanceof UnreachableError) throw error;
      return "refused";
    }
  }

  it("gives the same result whether or not the series outside it exist", async () => {
    const seen = { answered: 0, wouldDiffer: 0 };
    await fc.assert(
      fc.asyncProperty(query, fc.nat(SCOPES.length - 1), async (text, index) => {
        const [scoped, alone, unscoped] = await Promise.all([
          resultOf("whole", SCOPES[index], text),
          resultOf(`only-${index}`, SCOPES[index], text),
          resultOf("whole", ["*"], text),
        ]);
        expect(scoped).toEqual(alone);
        seen.answered += Number(scoped !== "refused" && scoped.length > 0);
        seen.wouldDiffer += Number(String(unscoped) !== String(scoped));
      }),
      { seed: 20_260_310, numRuns: 200 },
    );
    // Otherwise refusing everything would pass.
    expect(seen.answered).toBeGreaterThan(60);
    expect(seen.wouldDiffer).toBeGreaterThan(60);
  });

  it.each(SCOPES.map((scope) => [scope]))("lists exactly the series of %j", async (namespaces) => {
    const [sources, access] = [sourcesOf("whole"), accessTo(namespaces)];
    expect((await sources.metricNames(access, { cluster: "eu" })).items).toEqual(NAMES);
    const { items } = await sources.metricSeries(access, {
      cluster: "eu",
      names: ["alpha", "hidden"],
      perName: 50,
    });
    expect(items.map(({ labels }) => labels.id).sort()).toEqual(
      SERIES.filter((one) => one.name === "alpha" && isVisible(namespaces, one)).map(
        ({ labels }) => labels.id,
      ),
    );
  });

  it("finds what an exporter in another namespace reports of this one", async () => {
    const { output } = await run("query_metrics", { query: "sum(keda_scaler_active)" }, SHOP);
    expect(output).toContain("Namespaces: shop.\nsum(keda_scaler_active): 1 now");
  });
});

describe("query_metrics", () => {
  it("keeps the highest series, and says so", async () => {
    const { output, data, chart } = await run("query_metrics", { query: "wide" });
    expect(chart.title).toMatch(/^1 of 20\+ series: wide.*id="24"/);
    expect(output).toContain("The chart shows only the highest series");
    expect(data.map(({ value }) => value)).toEqual(Array.from({ length: 20 }, (_, index) => 24 - index));
    expect(output).toContain("[cut] Only the 20 highest series");
  });

  it("tells an infinite value from no data, and charts a series that has numbers", async () => {
    const { data, chart } = await run("query_metrics", { query: "39 / (queue_depth - 3)" });
    expect(data.map(({ line }) => /: (\S+) now/.exec(line)[1])).toEqual(["+Inf", "1"]);
    expect(chart.points.at(-1).value).toBe(1);
    const alone = await run("query_metrics", { query: "-1 / 0" });
    expect([alone.output.includes("-Inf now"), alone.chart]).toEqual([true, undefined]);
    expect((await run("query_metrics", { query: "0 / 0" })).output).toContain("no data");
  });

  it("keeps the meaning of operators, and takes what only the server can refuse as a mistake", async () => {
    const query = '-2 ^ 2 + scalar(queue_depth{queue="sms"} offset 1m) * 2';
    expect((await run("query_metrics", { query })).data[0].value).toBe(2);
    expect(await run("query_metrics", { query: "rate(wide)" })).toMatchObject({
      isMistake: true,
      output: expect.stringContaining("expected type range vector"),
    });
  });

  it.each([
    ["query_metrics", { query: "wide" }],
    ["list_metrics", {}],
  ])("%s names a server that is down or has lost a store", async (name, args) => {
    const down = await loopbackServer(() => ({ status: 503, text: "" }));
    expect((await run(name, args, SHOP, { PROMETHEUS_URL: down })).output).toMatch(
      /^Error: Prometheus .*503/,
    );
    const data = name === "list_metrics" ? [] : { result: [] };
    const text = JSON.stringify({ status: "success", data, warnings: ["store a is gone"] });
    const partial = await loopbackServer(() => ({ text }));
    expect((await run(name, args, SHOP, { PROMETHEUS_URL: partial })).gaps.join()).toContain(
      "store a is gone",
    );
  });
});

it("lists a service's metrics with their labels", async () => {
  const { output } = await run("list_metrics", { service: "api", query: "throttled" }, SHOP);
  expect(output).toMatch(
    /^1 metric .*\ncontainer_cpu_cfs_throttled_periods_total: 1 series, .*container=app/,
  );
});

it.each([
  ["api", "p99_ms", "280 ms now"],
  ["api", "cpu_throttling", "60% of the time now"],
  ["api", "node_memory", "97% in use now"],
  ["api", "node_disk", "70% full now"],
  ["db", "disk", "full in about 3 hours at this rate"],
])("measures %s's %s", async (service, query, words) => {
  expect((await run("get_metrics", { service, query })).output).toContain(words);
});

describe("the diagnosis", () => {
  async function asked(service, text, scope = undefined) {
    const context = await worldWith(envWith(), scope);
    const workloads = [await findWorkload(context, { service })];
    return investigate(
      { cluster: "test", workloads, complaint: complaintIn(text) },
      openNotebook(context, 0),
    );
  }

  it("finds and charts a lag that nobody declared, and a snapshot keeps it", async () => {
    const folder = join(folderWith({}), "saved");
    const [{ conclusion }] = await Promise.all([
      asked("billing", "why is it lagging behind?"),
      belay(["snapshot", folder], envWith()),
    ]);
    expect(conclusion.summary).toContain("shop/billing is falling behind");
    expect(conclusion.quotes.join()).toMatch(/9,000 now; it rose from 5.*kafka_consumergroup_lag.*"billing"/);
    for (const env of [envWith(), { BELAY_SCENARIO: folder }]) {
      const { chart } = await (await worldWith(env)).tool("get_metrics", {
        service: "billing",
        query: conclusion.metric,
      });
      expect(chart.title).toBe("shop/billing: the largest of 2 series, kafka_consumergroup_lag");
      expect([chart.points[0].value, chart.points.at(-1).value]).toEqual([5, 9000]);
    }
  });

  it("reads no lag and no node outside the scope", async () => {
    const { evidence } = await asked("billing", "why is it lagging?", SHOP);
    expect(evidence.examined.find(({ ref }) => ref.name === "billing").metrics).toEqual([]);
    expect((await run("get_metrics", { service: "api", query: "node_disk" }, SHOP)).output).toContain(
      "outside",
    );
  });

  it("blames throttling for slowness", async () => {
    const { conclusion } = await asked("api", "why is it slow?");
    expect(conclusion.summary).toContain("throttled 60% of the time");
  });

  it("proposes a node that is out of memory", async () => {
    const { evidence } = await asked("api", "it keeps getting evicted");
    const proposed = fullNode(
      evidence,
      evidence.examined.map((one) => patientOf(one, evidence)),
    );
    expect(proposed.map(({ cause }) => cause)).toEqual([
      "The memory of a node that it runs on is 97% in use.",
    ]);
  });
});

it("answers how deep a queue is, with a chart", async () => {
  const notebook = openNotebook(await worldWith(envWith(), SHOP), 0);
  const { text, chart } = await anyMetric({ text: "how deep is the emails queue?", notebook });
  expect(text).toMatch(/ queue_depth\{.*queue="emails"\}: 42 now/);
  expect(chart.points.at(-1).value).toBe(42);
});

it("has the doctor list names and run a query", async () => {
  expect(await checkup("Prometheus", envWith())).toMatch(/It lists \d+ metric names, and runs PromQL/);
});

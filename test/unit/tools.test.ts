import { describe, expect, it } from "vitest";
import { digest } from "../../src/domain/digest.ts";
import { KIND_NAMES } from "../../src/kubernetes/known-kinds.ts";
import { READ_TOOLS } from "../../src/tools/registry.ts";
import { worldWith } from "../support/world.ts";

const { tool } = await worldWith();
const argumentsFor = (name, service, pod) =>
  ({
    get_pod: { pod },
    list_services: {},
    recent_changes: { since: "1h" },
    search_logs: { query: "order", service },
    get_resource: { kind: "deploy", name: service },
    list_resources: { kind: "pods" },
  })[name] ?? { service };
const OF_THE_LIBRARY = ["search_runbooks", "read_runbook", "load_skill"];

describe("the default world", () => {
  it.each([
    [
      "get_pods",
      { service: "checkout-api" },
      "staging/checkout-api-7d9f: CrashLoopBackOff, 0/1 ready, 7 restarts",
    ],
    ["get_pods", { namespace: "staging" }, "OOMKilled 3 minutes ago at its 256Mi memory limit"],
    ["get_pod", { pod: "checkout-api-7d9f" }, "env DATABASE_URL from secret checkout-db-v2/url"],
    ["get_logs", { pod: "checkout-api-7d9f" }, "api_key=sk-***\n"],
    ["get_logs", { service: "checkout" }, "NullPointerException"],
    ["get_events", { service: "order-worker" }, "Readiness probe failed"],
    [
      "recent_deploys",
      { service: "staging/checkout-api" },
      "revision 12, 18 minutes ago: env DATABASE_URL from secret checkout-db/url → secret checkout-db-v2/url",
    ],
    ["get_metrics", { service: "checkout" }, "CPU: 81% of its limit now"],
    ["get_metrics", { service: "order-worker" }, "Error rate: no data"],
    ["get_slo", { service: "checkout" }, "Latency (p95) should be at most 400 ms"],
    ["check_slo", { service: "checkout" }, "Error rate is 12%, above its objective of 1% for 20 minutes"],
    ["check_slo", { service: "checkout" }, "Latency (p95) is 1,800 ms, above its objective of 400 ms"],
    ["check_slo", { service: "simulated/prod/search" }, "within its objective of 1%"],
    ["check_slo", { service: "order-worker" }, "No SLO is defined"],
    ["list_services", "", "prod/payments: Deployment, 2/2 ready"],
    ["get_pods", { service: "search", namespace: null, cluster: "" }, "2 pods, 0 unhealthy"],
  ])("%s %j says %j", async (name, args, line) => {
    const { output, record } = await tool(name, args);
    expect(output).toContain(line);
    expect(output).toMatch(/^\[simulated\]\n/);
    expect(record).toMatchObject({ simulated: true, outcome: "complete" });
  });

  it("keeps checkout's pods apart from checkout-api's", async () => {
    const { output, record } = await tool("get_pods", { service: "checkout" });
    expect(output).not.toContain("checkout-api");
    expect(record.places).toEqual(["simulated/prod"]);
  });

  it.each([
    ["get_pods", { service: "order-wroker" }, 'no workload "order-wroker". Nearest: staging/order-worker'],
    ["get_pods", { service: "prod/order-worker" }, "Nearest: staging/order-worker"],
    ["get_pods", { namespace: "stagin" }, "Namespaces with workloads: prod, staging"],
    ["list_services", { namespace: "production" }, "Namespaces with workloads: prod, staging"],
    ["get_pod", { pod: "checkout-api-7d9" }, "Nearest: staging/checkout-api-7d9f"],
    ["get_logs", { pod: "checkout-api-7d9f", container: "sidecar" }, "Containers: app"],
    ["get_logs", {}, "Give a service or a pod"],
    ["get_logs", { service: "search", lines: -1 }, "Bad arguments: lines"],
    ["get_pods", { cluster: "eu" }, "Clusters: simulated"],
    ["get_pods", { namespace: "../secrets" }, "must be a Kubernetes name"],
    ["get_pods", { service: "../../search" }, "is not a name"],
    ["get_pods", { name: "search" }, "get_pods takes: service, namespace, cluster"],
    ["get_pods", "{broken", "not valid JSON"],
  ])("%s %j is an error that says %j", async (name, args, advice) => {
    const { output, record } = await tool(name, args);
    expect(output).toContain(advice);
    expect(record.outcome).toBe("error");
  });
});

describe("scope", () => {
  it.each(
    READ_TOOLS.map(({ name }) => name).filter(
      // These have no namespace among their arguments, and scope tests of their own.
      (name) =>
        ![
          ...OF_THE_LIBRARY,
          "read_repository",
          "query_metrics",
          "list_open_incidents",
          "get_incident",
        ].includes(name),
    ),
  )("%s shows nothing outside it, suggestions included", async (name) => {
    const world = await worldWith({}, { namespaces: ["stag*"] });
    const attempts = [
      {},
      argumentsFor(name, "paymentz", "paymentz"),
      argumentsFor(name, "payments", "payments-7b5c8-g4m7x"),
      { ...argumentsFor(name, "search", "x"), namespace: "prod" },
    ];
    for (const args of attempts) {
      const { output, record } = await world.tool(name, args);
      expect(output).not.toMatch(/prod\/|prod,/);
      expect(record.places).not.toContain("simulated/prod");
    }
    expect((await world.tool(name, attempts[3])).output).toContain("outside this channel's scope");
    expect(
      (await world.tool(name, argumentsFor(name, "order-worker", "checkout-api-7d9f"))).record.outcome,
    ).toBe("complete");
  });

  it("gives a repository only to a channel that lists it", async () => {
    const read = async (scope) =>
      (await (await worldWith({}, scope)).tool("read_repository", { repository: "shop/deploy" })).output;
    expect(await read({ namespaces: ["*"] })).toContain("Repositories: none");
    expect(await read({ namespaces: [], repositories: ["shop/*"] })).toContain("prod/search/deployment.yaml");
  });

  it("is enforced by the ports themselves", async () => {
    const { sources, access } = await worldWith({}, { namespaces: ["staging", "elsewhere/prod"] });
    const checkout = { cluster: "simulated", namespace: "prod", kind: "Deployment", name: "checkout" };
    const reads = [
      sources.series(access, { ref: checkout }, "cpu"),
      (async () => sources.service(access, checkout))(),
      sources.logs(access, { ...checkout, pod: "checkout-84f6c-k2x7p", container: "app", lines: 5 }),
    ];
    await Promise.all(reads.map((read) => expect(read).rejects.toThrow("outside this channel's scope")));
  });
});

it("is the same world after a thousand reads whose results were all defaced", async () => {
  const { sources, access, tool } = await worldWith();
  const checkout = { cluster: "simulated", namespace: "prod", kind: "Deployment", name: "checkout" };
  const reads = [
    ...KIND_NAMES.map((kind) => () => sources.list(access, kind, {})),
    () => sources.series(access, { ref: checkout }, "cpu"),
    () => sources.service(access, checkout),
    ...READ_TOOLS.map(({ name }) => async () => {
      const { output, data } = await tool(name, argumentsFor(name, "checkout", "checkout-api-7d9f"));
      return { output, data };
    }),
  ];
  const hash = async () => digest([await sources.nowMs(), await Promise.all(reads.map((read) => read()))]);
  const deface = (value) => {
    for (const key of typeof value === "object" ? Object.keys(value ?? {}) : []) {
      deface(value[key]);
      value[key] = "defaced";
    }
  };
  const before = await hash();
  for (let i = 0; i < 1000; i++) deface(await reads[i % reads.length]());
  expect(await hash()).toBe(before);
});

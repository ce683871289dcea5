import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { beforeAll, expect, it, onTestFinished } from "vitest";
import { KIND_NAMES, typeOf } from "../../src/kubernetes/known-kinds.ts";
import { READ_TOOLS } from "../../src/tools/registry.ts";
import { belay } from "../support/belay-process.ts";
import { checkup } from "../support/doctor.ts";
import { githubWith } from "../support/github.ts";
import { PLATFORMS } from "../support/platforms.ts";
import { chartPods } from "../support/real/chart-pods.ts";
import { install, render, signingValues } from "../support/real/helm.ts";
import { startAlertmanager, startPrometheus } from "../support/real/monitoring.ts";
import { pathOf, realWorld } from "../support/real/real-world.ts";

const { cluster } = realWorld();
const get = (path) => cluster.request("GET", path);
const podsOf = async (name) =>
  (await get(`/api/v1/namespaces/shop/pods?labelSelector=app=${name}`)).items.map(({ metadata }) => metadata);

const READS = [
  "get /pods/log",
  ...KIND_NAMES.map(typeOf).map(({ group, plural }) => `list ${group}/${plural}`),
];
const WRITES = [
  "create /pods/eviction",
  ...["deployments", "statefulsets", "daemonsets"].map((resource) => `patch apps/${resource}`),
];

beforeAll(async () => {
  const labels = { "pod-security.kubernetes.io/enforce": "restricted" };
  await cluster.request("POST", "/api/v1/namespaces", { metadata: { name: "ops", labels } });
  await Promise.all([
    ...["web", "grown", "mended", "evicted"].map((name) =>
      cluster.createWorkload({ namespace: "shop", name }),
    ),
    cluster.createWorkload({ namespace: "shop", name: "db", kind: "StatefulSet" }),
    cluster.createWorkload({ namespace: "shop", name: "agent", kind: "DaemonSet" }),
    cluster.createWorkload({ namespace: "bank", name: "ledger", image: "bank/ledger:crash" }),
  ]);
});

/** Values for this Slack, with the secrets in a Secret that exists already. */
async function valuesFor(slack, name, { secrets, settings, ...values }) {
  const { SLACK_API_URL, ...tokens } = slack.env;
  const stringData = { ...tokens, REDIS_PASSWORD: "0123abcd", BELAY_AUDIT_KEY: "k".repeat(32), ...secrets };
  await cluster.request("POST", "/api/v1/namespaces/ops/secrets", { metadata: { name }, stringData });
  return {
    image: { repository: "belay" },
    settings: { SLACK_API_URL, BELAY_CHANNELS: slack.policyChannel, ...settings },
    secrets: Object.fromEntries(Object.keys(stringData).map((variable) => [variable, name])),
    ...values,
  };
}

/** All that the API server lets an account do in a namespace, beyond what it lets any account. */
async function rightsOf(pods, account, namespace) {
  const [own, anyones] = await Promise.all(
    [account, "default"].map(async (name) => {
      const path = "/apis/authorization.k8s.io/v1/selfsubjectrulesreviews";
      const { status } = await (await pods.as(name)).request("POST", path, { spec: { namespace } });
      return [...status.resourceRules, ...status.nonResourceRules].flatMap((rule) => {
        const targets =
          rule.nonResourceURLs ??
          rule.apiGroups.flatMap((group) => rule.resources.map((r) => `${group}/${r}`));
        return rule.verbs.flatMap((verb) => targets.map((target) => `${verb} ${target}`));
      });
    }),
  );
  return new Set(own.filter((right) => !anyones.includes(right)));
}

/** Besides all that the rules read, an account has only these writes, and nothing that reaches a Secret. */
async function expectRights(pods, account, namespace, writes = []) {
  const rights = [...(await rightsOf(pods, account, namespace))];
  const has = (right) => rights.includes(right) || rights.includes(right.replace(/\/\w+$/, "/*"));
  expect(READS.filter((right) => !has(right))).toEqual([]);
  expect(new Set(rights.filter((right) => !/^(?:get|list|watch) /.test(right)))).toEqual(new Set(writes));
  expect(
    rights.filter((right) => / (?:\*\/|\/(?:\*|secrets|\w+\/(?:exec|attach|proxy|portforward)))/.test(right)),
  ).toEqual([]);
}

it("installs a Belay that can use every read tool, and can neither write nor read a Secret", async () => {
  const [slack, github, prometheus, alertmanager] = await Promise.all([
    PLATFORMS.slack(),
    githubWith({ "apps/web.yaml": "replicas: 7\n" }),
    startPrometheus({ 'http_requests_total{namespace="shop",service="web",code="200"}': () => 9 }),
    startAlertmanager(),
  ]);
  onTestFinished(() => Promise.all([prometheus.close(), alertmanager.close()]));
  await fetch(`${alertmanager.url}/api/v2/alerts`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify([{ labels: { alertname: "KafkaLag", namespace: "shop" } }]),
  });
  cluster.setLogs("shop", "web", () => ["listening on port 8080"]);
  cluster.setLogs("bank", "ledger", () => ["FATAL the books of 2031 are closed"]);
  const { GITHUB_API_URL, ...githubTokens } = github.env;
  const values = await valuesFor(slack, "reading", {
    secrets: { ...githubTokens, BELAY_MCP_TOKEN: "mcp-token" },
    settings: {
      GITHUB_API_URL,
      PROMETHEUS_URL: prometheus.url,
      ALERTMANAGER_URL: alertmanager.url,
      BELAY_MCP_NAMESPACES: "*",
      BELAY_DAILY_TOKENS: 20_000_000,
      BELAY_MASK_PATTERNS: "x$$ $(HOST)",
    },
    policy: { autonomy: "observe", repositories: { "shop/deploy": { paths: ["apps"] } } },
    services: { services: { "shop/web": { slo: { error_rate: 0.01 }, owners: ["team-web"] } } },
    environment: "The shop runs here.",
    runbooks: {
      "Team A/Kafka Lag.md": "# Kafka lag\n\nRebalance {{ the }} consumers: ünë.\n",
      "skills/tracing/SKILL.md": "---\nname: tracing\n---\nFollow the spans.\n",
    },
    signatures: {
      "bank/ledger.yaml": [
        {
          id: "books-closed",
          class: "config",
          pattern: "books of (?<year>\\d+) are closed",
          cause: "The books of {year} are closed.",
          fix: "Open the books of {year}.",
        },
      ],
      "shop.yml":
        "- { id: no-till, class: config, pattern: no till, cause: It has no till., fix: Add one. }\n",
    },
  });
  expect(await install(cluster, values)).toContain("Writes are off");

  const pods = chartPods(cluster);
  const redis = await pods.startRedis();
  const { url, env, stop } = await pods.startBelay("belay");
  expect(env).toMatchObject({ BELAY_DAILY_TOKENS: "20000000", BELAY_MASK_PATTERNS: "x$$ $(HOST)" });
  const thread = slack.thread(() => url);
  await thread.say("oncall", "@Belay restart web");
  expect((await thread.sees("kubectl")).plain).not.toContain("[Approve]");
  await thread.say("oncall", "@Belay incident open");
  const [incident] = /INC-\d+/.exec((await thread.sees("INC-")).plain);

  const client = new Client({ name: "test", version: "1" });
  const requestInit = { headers: { authorization: "Bearer mcp-token" } };
  await client.connect(new StreamableHTTPClientTransport(new URL("/mcp", url), { requestInit }));
  onTestFinished(() => client.close());
  const [{ name: pod }] = await podsOf("web");
  const service = "shop/web";
  const calls = {
    list_services: [{}, "ledger"],
    get_pods: [{ service }, pod],
    get_pod: [{ pod }, "shop/web:1"],
    get_logs: [{ service }, "listening on port 8080"],
    get_events: [{ service }, "ScalingReplicaSet"],
    recent_deploys: [{ service }, "shop/web:1"],
    recent_changes: [{ since: "1h", namespace: "shop" }, "shop/web"],
    search_logs: [{ query: "listening", service }, "listening on port 8080"],
    get_commits: [{ service }, "repository"],
    list_metrics: [{ namespace: "shop" }, "metric"],
    query_metrics: [{ query: "vector(7)" }, "7"],
    get_metrics: [{ service }, "Requests per second"],
    get_slo: [{ service }, "team-web"],
    check_slo: [{ service }, "%, within its objective"],
    cluster_problems: [{}, "bank/ledger: Container app is crash-looping"],
    get_resource: [{ kind: "node", name: "node-1" }, "256Gi"],
    list_resources: [{ kind: "daemonsets" }, "agent"],
    list_alerts: [{}, "KafkaLag"],
    list_open_incidents: [{}, incident],
    get_incident: [{ incident_id: incident }, incident],
    search_runbooks: [{ query: "rebalance consumers" }, "team-a/kafka-lag"],
    read_runbook: [{ slug: "team-a/kafka-lag" }, "Rebalance {{ the }} consumers: ünë."],
    load_skill: [{ name: "tracing" }, "Follow the spans."],
    read_repository: [{ repository: "shop/deploy", path: "apps/web.yaml" }, "replicas: 7"],
  };
  for (const { name } of READ_TOOLS) {
    const [args, words] = calls[name];
    // No repository is shared over MCP.
    const text =
      name === "read_repository"
        ? (await belay(["tool", name, JSON.stringify(args)], env)).stdout
        : (await client.callTool({ name, arguments: args })).content[0].text;
    expect.soft(text, name).toContain(words);
    expect.soft(text, name).not.toMatch(/could not read|forbidden|error:/i);
  }

  // Belay finds no fault in its own chart, but for Redis's volume, which nothing here provides.
  const [{ text }] = (await client.callTool({ name: "cluster_problems", arguments: {} })).content;
  expect(text.match(/\w+ ops\/.*/g)).toEqual([
    expect.stringContaining("unbound immediate PersistentVolumeClaims"),
  ]);

  expect((await belay(["ask", "why is ledger crashing?"], env)).stdout).toContain("Open the books of 2031.");
  expect(await checkup("Signatures", env)).toMatch(/^ok: 2 signatures of your own/);

  await expectRights(pods, "belay", "shop");
  expect((await stop()).code).toBe(0);

  await redis.crash();
  expect(await redis.ask(["keys", "belay:incident:*"])).toContain(incident);
  expect(await redis.ask(["config", "get", "maxmemory-policy"])).toContain("noeviction");
  expect(await redis.ask(["ping"], {})).toContain("NOAUTH");
});

it("adds an executor, which makes each kind of change in the listed namespaces and nowhere else", async () => {
  const slack = await PLATFORMS.slackSocket();
  await Promise.all(
    ["ServiceMonitor", "PrometheusRule"].map((kind) =>
      cluster.createCustom("monitoring.coreos.com", kind, { metadata: { name: "other" } }),
    ),
  );
  const values = await valuesFor(slack, "writing", {
    secrets: { GITHUB_WRITE_TOKEN: "writing" },
    policy: {
      autonomy: "approve",
      approvers: { oncall: ["oncall", "second"].map(slack.principal) },
      rules: [{ approvers: "oncall" }],
    },
    writes: { enabled: true, namespaces: ["shop"] },
    monitoring: { enabled: true },
  });
  expect(await install(cluster, values)).toContain("may change workloads in: shop.");
  await cluster.setImage("mended", "shop/mended:crash");
  const pods = chartPods(cluster);
  await pods.startRedis();
  const [chat] = await Promise.all([pods.startBelay("belay"), pods.startBelay("belay-executor")]);

  async function ask(command, approvers = ["oncall"]) {
    const thread = slack.thread(() => chat.url);
    await thread.say("oncall", `@Belay ${command}`);
    for (const name of approvers) await thread.decide(name, "Approve", await thread.sees("[Approve]"), "go");
    return thread;
  }
  const [evicted] = await podsOf("evicted");
  const [refused] = await Promise.all([
    ask("restart bank/ledger", []),
    ...["restart db", "restart agent", "scale grown 3", "rollback mended"].map((command) => ask(command)),
    ask(`evict ${evicted.name}`, ["oncall", "second"]),
  ]);
  const specOf = (name, kind) =>
    expect.poll(async () => JSON.stringify((await get(pathOf(name, kind))).spec));
  await specOf("db", "StatefulSet").toContain("restartedAt");
  await specOf("agent", "DaemonSet").toContain("restartedAt");
  await specOf("grown").toContain('"replicas":3');
  await specOf("mended").toContain("shop/mended:1");
  await expect.poll(async () => (await podsOf("evicted")).map(({ uid }) => uid)).not.toContain(evicted.uid);
  const { plain } = await refused.sees('"system:serviceaccount:ops:belay-executor" cannot patch');
  expect(plain).not.toContain("[Approve]");

  for (const account of ["belay", "belay-executor"]) {
    for (const namespace of ["shop", "bank", "ops"]) {
      const mayWrite = account === "belay-executor" && namespace === "shop";
      await expectRights(pods, account, namespace, mayWrite ? WRITES : []);
    }
    const api = await pods.as(account);
    await expect(api.request("GET", "/api/v1/namespaces/ops/secrets")).rejects.toMatchObject({ status: 403 });
    await expect(api.request("DELETE", pathOf("web"))).rejects.toMatchObject({ status: 403 });
  }

  // Each selector finds the pods that it is meant for.
  const [chats, executors, [redis]] = await Promise.all(
    ["belay", "belay-executor", "belay-redis"].map(pods.podsBehind),
  );
  const ops = (group, path) => get(`/apis/${group}/v1/namespaces/ops/${path}`);
  for (const name of ["belay", "belay-executor"])
    await expect
      .poll(async () => (await ops("policy", `poddisruptionbudgets/${name}`)).status)
      .toMatchObject({ currentHealthy: 2, disruptionsAllowed: 1 });
  const { podSelector, ingress } = (await ops("networking.k8s.io", "networkpolicies/belay-redis")).spec;
  expect([redis, chats[0], executors[0]].map(({ metadata }) => metadata.labels)).toMatchObject(
    [{ podSelector }, ...ingress[0].from].map((peer) => peer.podSelector.matchLabels),
  );
  const { selector, endpoints } = (await ops("monitoring.coreos.com", "servicemonitors/belay")).spec;
  const terms = [
    ...Object.entries(selector.matchLabels).map((label) => label.join("=")),
    ...selector.matchExpressions.map(({ key, values }) => `${key} in (${values})`),
  ];
  const scraped = await get(`/api/v1/namespaces/ops/services?labelSelector=${encodeURIComponent(terms)}`);
  expect(scraped.items.map(({ metadata, spec }) => [metadata.name, spec.ports[0].name])).toEqual([
    ["belay", endpoints[0].port],
    ["belay-executor", endpoints[0].port],
  ]);
  expect(await (await fetch(chat.url + endpoints[0].path)).text()).toContain("belay_queue_threads");

  // They were admitted as `restricted`, which asks for all but this.
  for (const { spec } of [chats[0], executors[0], redis])
    expect(spec.containers[0].securityContext.readOnlyRootFilesystem).toBe(true);
});

it("lets Belay list the common groups and what operators add to view, but nothing that holds credentials", async () => {
  const kinds = {
    listed: ["keda.sh", "ScaledObject"],
    wholeGroup: ["postgresql.cnpg.io", "Cluster"],
    inView: ["example.com", "Widget"],
    unlisted: ["example.com", "Gadget"],
    generator: ["generators.external-secrets.io", "Fake"],
    signedLink: ["velero.io", "DownloadRequest"],
    vaultToken: ["keda.sh", "TriggerAuthentication"],
  };
  for (const [group, kind] of Object.values(kinds))
    await cluster.createCustom(group, kind, { metadata: { name: "one" } });
  await cluster.request("POST", "/apis/rbac.authorization.k8s.io/v1/clusterroles", {
    metadata: { name: "widgets", labels: { "rbac.authorization.k8s.io/aggregate-to-view": "true" } },
    rules: [{ apiGroups: ["example.com"], resources: ["widgets"], verbs: ["list"] }],
  });
  const values = await valuesFor(await PLATFORMS.slack(), "custom", {});
  await install(cluster, values);
  const api = await chartPods(cluster).as("belay");
  const statusOf = (path) =>
    api.request("GET", path).then(
      () => 200,
      ({ status }) => status,
    );
  async function listable() {
    const statuses = await Promise.all(
      Object.values(kinds).map(([group, kind]) => statusOf(`/apis/${group}/v1/${kind.toLowerCase()}s`)),
    );
    return Object.keys(kinds).filter((_, index) => statuses[index] === 200);
  }

  await expect.poll(listable).toEqual(["listed", "wholeGroup", "inView"]);
  for (const path of [
    "secrets",
    "secrets?watch=1",
    "namespaces/ops/secrets",
    "namespaces/ops/secrets/custom",
  ])
    expect(await statusOf(`/api/v1/${path}`)).toBe(403);

  await install(cluster, { ...values, rbac: { view: false } });
  await expect.poll(listable).toEqual(["listed", "wholeGroup"]);
  await expectRights(chartPods(cluster), "belay", "shop");
});

it("makes a pod with the manual's signing proxy that the restricted level admits", async () => {
  const objects = await render({
    ...signingValues(),
    image: { repository: "belay" },
    secrets: { SLACK_BOT_TOKEN: "a", REDIS_PASSWORD: "a", HTTPS_PROXY: "a" },
    extraCa: "-----BEGIN CERTIFICATE-----",
  });
  const { spec } = objects.find(({ kind }) => kind === "Deployment").spec.template;
  const pod = { metadata: { name: "signing" }, spec: { ...spec, serviceAccountName: "default" } };
  const admitted = await cluster.request(
    "POST",
    "/api/v1/namespaces/ops/pods?dryRun=All&fieldValidation=Strict",
    pod,
  );
  expect(admitted.spec.initContainers).toMatchObject([{ name: "sigv4", restartPolicy: "Always" }]);
});

import { readFileSync } from "node:fs";
import https from "node:https";
import { createPipelineRequest } from "@azure/core-rest-pipeline";
import { describe, expect, it, onTestFinished } from "vitest";
import { workflowWebhook } from "../../adapters/teams/workflow-webhook.ts";
import { serve } from "../../src/app/serve.ts";
import { parseSettings } from "../../src/config/settings.ts";
import { loadContext } from "../../src/kubernetes/api/kubeconfig.ts";
import { sender } from "../../src/kubernetes/api/send.ts";
import { entraOptions } from "../../src/network/azure.ts";
import { followProxy } from "../../src/network/proxy.ts";
import { gitHub } from "../../src/sources/github-client.ts";
import { alertmanagerWriter } from "../../src/writers/alertmanager-writer.ts";
import { kubernetesWriter } from "../../src/writers/kubernetes-writer.ts";
import { belay, belayServe } from "../support/belay-process.ts";
import { checkup, kubeconfigFile } from "../support/doctor.ts";
import { fileWith } from "../support/files.ts";
import { freePort } from "../support/free-port.ts";
import { loopbackServer } from "../support/http.ts";
import { startLoki, stream } from "../support/loki.ts";
import { call, modelServer } from "../support/model-server.ts";
import { companyProxy, PROXY_PASSWORD } from "../support/real/company-proxy.ts";
import { testRuntime } from "../support/runtime.ts";
import { slackThread } from "../support/slack-thread.ts";
import { slackWorkspace } from "../support/slack-workspace.ts";
import { TEAMS_CHANNEL, teamsTenant } from "../support/teams-tenant.ts";
import { teamsThread } from "../support/teams-thread.ts";

const SECRET = new RegExp(`w0rd-of-the-proxy|${btoa(`belay:${PROXY_PASSWORD}`)}`);

const noProxyFor = (...direct) => ["<-loopback>", ...direct.map((url) => new URL(url).host)].join();

/** In this process, whose own requests to its mocks must still go directly. */
function follow(proxy, ...direct) {
  onTestFinished(followProxy({ ...proxy.env, NO_PROXY: noProxyFor(...direct) }));
  // NODE_EXTRA_CA_CERTS is read only when a process starts.
  https.globalAgent.options.ca = readFileSync(proxy.caPath);
}

it("hears Slack's socket, asks the model, uploads a chart and sends spans through a proxy that inspects TLS", async () => {
  const proxy = await companyProxy();
  const uploads = [];
  const upload_url = await proxy.wallOff("upload", await loopbackServer((_, body) => uploads.push(body)));
  let socketUrl = `ws://127.0.0.1:${await freePort()}`;
  const slack = await slackWorkspace({
    socketMode: true,
    intercept: ({ method }) =>
      ({
        "apps.connections.open": { json: { ok: true, url: socketUrl } },
        "files.getUploadURLExternal": { json: { ok: true, upload_url, file_id: "F1" } },
        "files.completeUploadExternal": { json: { ok: true } },
      })[method],
  });
  const model = await modelServer(() => "The deploy is at fault.");
  const allowed = await proxy.wallOff("socket", slack.socket.url);
  const { output, url, stop } = await belayServe({
    ...proxy.env,
    ...slack.env,
    ...model.env,
    BELAY_LOG_LEVEL: "debug",
    SLACK_API_URL: await proxy.wallOff("slack", slack.env.SLACK_API_URL),
    OPENAI_BASE_URL: await proxy.wallOff("model", model.env.OPENAI_BASE_URL),
    OTEL_EXPORTER_OTLP_ENDPOINT: await proxy.wallOff("spans", await loopbackServer(() => ({})), {
      isPlain: true,
    }),
  });
  // A proxy that allows Slack's API, but not its socket, is named in the log.
  await expect.poll(() => output.stderr).toContain(`the proxy ${proxy.host} would not connect to`);
  socketUrl = allowed;
  const isReady = async () => (await fetch(`${url}/readyz`)).ok;
  await expect.poll(isReady).toBe(true);

  proxy.dropAll();
  await expect.poll(slack.socket.connections).toBe(2);
  await expect.poll(isReady).toBe(true);
  const thread = slackThread(slack, () => url);
  await thread.say("oncall", "@Belay is checkout within its SLO?");
  await thread.sees("The deploy is at fault.");
  await expect.poll(() => uploads).toHaveLength(1);

  const { code, stdout, stderr } = await stop();
  expect([code, proxy.bypassed]).toEqual([0, []]);
  expect(new Set(proxy.passed)).toEqual(new Set(["slack", "socket", "model", "upload", "spans"]));
  expect(stdout + stderr).not.toMatch(SECRET);
});

it("sends its key to a model on plain HTTP through the proxy", async () => {
  const proxy = await companyProxy();
  const model = await modelServer(["The deploy is at fault."]);
  const OPENAI_BASE_URL = await proxy.wallOff("model", model.env.OPENAI_BASE_URL, { isPlain: true });
  const env = { ...proxy.env, ...model.env, OPENAI_BASE_URL, OPENAI_API_KEY: "the-key" };
  expect((await belay(["ask", "is checkout ok?"], env)).stdout).toContain("The deploy is at fault.");
  expect(proxy.passed).toContain("model");
  expect(model.requests[0].headers).toMatchObject({
    authorization: "Bearer the-key",
    "content-type": "application/json",
  });
});

it("fetches Teams' keys, reads a thread and answers through the proxy", async () => {
  const proxy = await companyProxy();
  const tenant = await teamsTenant();
  const jwks_uri = await proxy.wallOff("keys", `${tenant.serviceUrl}keys`);
  const serviceUrl = await proxy.wallOff("connector", tenant.serviceUrl);
  const microsoft = {
    ...tenant.microsoft,
    openIdMetadataUrl: await proxy.wallOff("openid", await loopbackServer(() => ({ json: { jwks_uri } }))),
    graphUrl: await proxy.wallOff("graph", tenant.microsoft.graphUrl, { isPlain: true }),
  };
  const PORT = String(await freePort());
  follow(proxy, `http://127.0.0.1:${PORT}`);
  const settings = parseSettings({ ...tenant.env, HOST: "127.0.0.1", PORT });
  const { url, close } = await serve(settings, testRuntime(), microsoft);
  onTestFinished(close);

  const token = () => tenant.token({ serviceurl: serviceUrl });
  const thread = teamsThread({ ...tenant, serviceUrl, token }, () => url);
  await thread.alert("report-builder is crashing");
  await thread.say("oncall", "@Belay what is this?");
  await thread.sees("staging/report-builder");
  expect([new Set(proxy.passed), proxy.bypassed]).toEqual([
    new Set(["openid", "keys", "connector", "graph"]),
    [],
  ]);
});

it("takes Entra's requests, a workflow's and GitHub's through the proxy, and those in NO_PROXY past it", async () => {
  const proxy = await companyProxy();
  const server = await loopbackServer(() => ({ json: { name: "deploy" } }));
  const plain = (name) => proxy.wallOff(name, server, { isPlain: true });
  const [entra, workflow, github] = [
    await proxy.wallOff("entra", server),
    await plain("workflow"),
    await plain("github"),
  ];
  follow(proxy, server);

  const { httpClient } = entraOptions();
  for (const url of [entra, server])
    expect(
      await httpClient.sendRequest(createPipelineRequest({ url, allowInsecureConnection: true })),
    ).toMatchObject({ status: 200 });
  const page = { summary: "Report", tone: "plain", blocks: [] };
  expect(await workflowWebhook(workflow).send(page)).toMatchObject({ kind: "sent" });
  const repository = gitHub(github, "token")("shop/deploy", new AbortController().signal);
  expect(await repository("GET", {}, { parse: (data) => data })).toEqual({ name: "deploy" });
  expect([proxy.passed, proxy.bypassed]).toEqual([["entra", "workflow", "github"], []]);

  const { kind, reason } = await workflowWebhook(`https://127.0.0.1:${await freePort()}/?sig=secret`).send(
    page,
  );
  expect([kind, reason]).toEqual([
    "retry",
    expect.stringContaining(`the proxy ${proxy.host} would not connect`),
  ]);
  expect(reason).not.toContain("sig=");
});

describe.each(["https", "http"])("over %s", (protocol) => {
  const isPlain = protocol === "http";
  /** A mock's address behind the proxy, and a check that it was reached that way alone. */
  async function behindProxy(address) {
    const proxy = await companyProxy();
    const url = await proxy.wallOff("mock", address, { isPlain });
    const expectProxied = () =>
      expect([new Set(proxy.passed), proxy.bypassed]).toEqual([new Set(["mock"]), []]);
    return { proxy, url, expectProxied };
  }
  /** Real sources need a cluster. This one is reached directly, and refuses everything. */
  async function settingsWith(proxy, ...direct) {
    const server = await loopbackServer(() => ({ status: 401 }));
    return {
      ...proxy.env,
      NO_PROXY: noProxyFor(server, ...direct),
      BELAY_CLUSTERS: "test",
      KUBECONFIG: kubeconfigFile({ server, "insecure-skip-tls-verify": true }, { token: "t" }),
    };
  }

  it("reads Loki through the proxy", async () => {
    const labels = { namespace: "shop", pod: "api-0", container: "app" };
    const loki = await startLoki([stream(labels, [[Date.now() - 60_000, "card declined"]])]);
    const { proxy, url, expectProxied } = await behindProxy(loki.url);
    const { stdout } = await belay(["doctor", "--json"], { ...(await settingsWith(proxy)), LOKI_URL: url });
    expectProxied();
    expect(JSON.parse(stdout).checks.filter(({ area }) => area === "Loki")).toMatchObject([{ status: "ok" }]);
    expect(loki.queries).toHaveLength(1);
  });

  it("reads Prometheus and Alertmanager through the proxy", async () => {
    const proxy = await companyProxy();
    const [env, asked] = [await settingsWith(proxy), new Set()];
    for (const name of ["PROMETHEUS_URL", "ALERTMANAGER_URL"]) {
      const mock = await loopbackServer(() => asked.add(name) && { status: 401 });
      env[name] = await proxy.wallOff(name, mock, { isPlain });
    }
    await belay(["doctor"], env);
    const both = new Set(["PROMETHEUS_URL", "ALERTMANAGER_URL"]);
    expect([asked, new Set(proxy.passed), proxy.bypassed]).toEqual([both, both, []]);
  });

  it("calls an MCP server's tool through the proxy", async () => {
    const peer = await belayServe({ BELAY_MCP_TOKEN: "test-mcp-token", BELAY_MCP_NAMESPACES: "staging" });
    const { proxy, url, expectProxied } = await behindProxy(`${peer.url}/mcp`);
    const headers = { authorization: "Bearer test-mcp-token" };
    const servers = { peer: { url, headers, tools: ["get_incident"], channels: ["*"] } };
    const model = await modelServer([[call("peer__get_incident", { incident_id: "INC-003" })], "Done."]);
    const { stdout, stderr } = await belay(["ask", "is payments healthy?"], {
      ...(await settingsWith(proxy, model.env.OPENAI_BASE_URL)),
      ...model.env,
      BELAY_MCP_SERVERS: fileWith("servers.yaml", JSON.stringify({ servers })),
    });
    expect(stdout + stderr).toContain("Done.");
    expectProxied();
    expect(model.requests[1].text).toContain("Orders stopped");
  });
});

it("ends a silence in Alertmanager through the proxy", async () => {
  const proxy = await companyProxy();
  const url = await proxy.wallOff("alertmanager", await loopbackServer(() => ({})), { isPlain: true });
  follow(proxy);
  const writer = alertmanagerWriter(new Map([["test", { url, headers: {}, matchers: [] }]]));
  const result = await writer.write(
    { kind: "end_silence", cluster: "test", id: "1" },
    new AbortController().signal,
  );
  expect([result, proxy.passed, proxy.bypassed]).toEqual([{ kind: "applied" }, ["alertmanager"], []]);
});

it("reaches a cluster that has no TLS through the proxy", async () => {
  const proxy = await companyProxy();
  const server = await proxy.wallOff("cluster", await loopbackServer(() => ({})), { isPlain: true });
  follow(proxy);
  const file = kubeconfigFile({ server, "insecure-skip-tls-verify": true }, { token: "t" });
  const send = sender(loadContext("test", { setting: "KUBECONFIG", paths: [file] }));
  for (const method of ["GET", "POST"])
    await send({ method, path: "/", query: {}, signal: new AbortController().signal });
  expect([proxy.passed, proxy.bypassed]).toEqual([["cluster", "cluster"], []]);
});

it("keeps a tunnel for a cluster's reads, opens one for each write, and knows that a refused one changed nothing", async () => {
  const proxy = await companyProxy();
  const allowed = await proxy.wallOff(
    "cluster",
    await loopbackServer(() => ({ json: { status: "Success" } })),
  );
  follow(proxy);
  const { signal } = new AbortController();
  function senderTo(server) {
    const file = kubeconfigFile({ server, "certificate-authority": proxy.caPath }, { token: "t" });
    return sender(loadContext("test", { setting: "KUBECONFIG", paths: [file] }));
  }
  const send = senderTo(allowed);
  const tunnels = [];
  for (const method of ["GET", "GET", "POST", "POST", "GET"]) {
    await send({ method, path: "/", query: {}, signal });
    tunnels.push(proxy.passed.length);
  }
  expect(tunnels).toEqual([1, 1, 2, 3, 3]);

  const writer = kubernetesWriter(new Map([["test", senderTo(`https://127.0.0.1:${await freePort()}`)]]));
  const target = { cluster: "test", namespace: "shop", kind: "Pod", name: "api" };
  expect(await writer.write({ kind: "eviction", target, uid: "1" }, signal)).toEqual({
    kind: "refused",
    reason: expect.stringContaining(`the proxy ${proxy.host}`),
  });
});

it("speaks TLS to a proxy that wants it, which belay doctor names without its login", async () => {
  const proxy = await companyProxy({ protocol: "https" });
  const slack = await slackWorkspace();
  const SLACK_API_URL = await proxy.wallOff("slack", slack.env.SLACK_API_URL);
  const { code, stdout, stderr } = await belay(["doctor"], { ...proxy.env, ...slack.env, SLACK_API_URL });
  expect(stdout).toContain(`Belay sends HTTPS requests through the proxy ${proxy.host}, with a login`);
  expect(stdout).toContain("Signed in to");
  expect([code, stderr, proxy.bypassed]).toEqual([0, "", []]);
  expect(stdout).not.toMatch(SECRET);
});

it.each([
  [
    "a wrong login",
    ({ host }) => `http://belay:w0rd-of-the-proxy@${host}`,
    /HTTP 407.* => Put the user and password in HTTPS_PROXY/,
  ],
  ["no proxy there", async () => `127.0.0.1:${await freePort()}`, /ECONNREFUSED.* => Check HTTPS_PROXY/],
  [
    "a SOCKS proxy",
    ({ host }) => `socks5://${host}`,
    /is a SOCKS proxy.* => Set HTTPS_PROXY to an HTTP proxy/,
  ],
  ["an unknown authority", ({ url }) => url, /is not trusted\. => .*NODE_EXTRA_CA_CERTS/],
])("has belay doctor name the proxy, for %s", async (_, addressOf, told) => {
  const proxy = await companyProxy();
  const server = await proxy.wallOff("server", await loopbackServer(() => ({})));
  const env = { HTTPS_PROXY: await addressOf(proxy), NO_PROXY: "<-loopback>" };
  onTestFinished(followProxy({ ...env }));
  const slack = { SLACK_BOT_TOKEN: "xoxb-test", SLACK_APP_TOKEN: "xapp-test", SLACK_API_URL: server };
  const prometheus = { BELAY_CLUSTERS: "test", PROMETHEUS_URL: server };
  for (const [area, settings] of Object.entries({ Slack: slack, Prometheus: prometheus })) {
    const report = await checkup(area, { ...env, ...settings });
    expect(report).toMatch(told);
    expect(report.match(/^failure: /gm), report).toHaveLength(1);
    expect(report).toMatch(/^failure: .*the proxy 127\.0\.0\.1:\d+/);
    expect(report).not.toMatch(SECRET);
  }
});

it("has belay doctor suggest NO_PROXY for a server that the proxy refuses, and only then", async () => {
  const proxy = await companyProxy();
  const host = `127.0.0.1:${await freePort()}`;
  const direct = await loopbackServer(() => ({ status: 401 }));
  follow(proxy, direct);
  const reportOn = (PROMETHEUS_URL) => checkup("Prometheus", { BELAY_CLUSTERS: "test", PROMETHEUS_URL });
  for (const protocol of ["http", "https"])
    expect(await reportOn(`${protocol}://${host}`)).toMatch(
      /the proxy 127.* => .*add 127\.0\.0\.1 to NO_PROXY/,
    );
  expect(await reportOn(direct)).not.toMatch(/proxy/i);
  expect(await checkup("Proxy", { HTTP_PROXY: host })).toMatch(/^failure: The proxy .* cannot be reached/);
});

it("has belay doctor blame the proxy only for the step that it stopped", async () => {
  const proxy = await companyProxy();
  const tenant = await teamsTenant({ intercept: () => ({ status: 404 }) });
  follow(proxy, tenant.serviceUrl);
  const microsoft = { ...tenant.microsoft, openIdMetadataUrl: `https://127.0.0.1:${await freePort()}/` };
  const env = { ...tenant.env, BELAY_CHECK_CHANNELS: `teams:${TEAMS_CHANNEL}` };
  const failures = (await checkup("Teams", env, { microsoft })).match(/^failure: .*/gm);
  expect(failures.map((line) => line.includes("proxy"))).toEqual([true, false]);
});

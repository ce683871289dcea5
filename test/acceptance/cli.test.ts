import { once } from "node:events";
import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { belay, belayServe } from "../support/belay-process.ts";
import { fileWith, folderWith } from "../support/files.ts";
import { loopbackServer } from "../support/http.ts";
import { manifest } from "../support/slack-workspace.ts";

describe("belay ask", () => {
  it.each([
    ["why is the order worker stuck?", /connection pool/, [["rollout_restart", "staging", "order-worker"]]],
    [
      "why is checkout-api crashing?",
      /revision 12.*18 minutes ago.*password authentication failed.*DATABASE_URL/,
      [["rollback_deployment", "staging", "checkout-api"]],
    ],
    [
      "checkout is slow, should we scale?",
      /NullPointer.*d43 → .*d44/,
      [["rollback_deployment", "prod", "checkout"]],
    ],
    ["what about report-builder?", /OOMKilled.*256Mi/, [["set_resources", "staging", "report-builder"]]],
    ["is search ok?", /looks healthy/, []],
    ["is payments ok?", /looks healthy/, []],
  ])("answers %j", async (question, cause, proposals) => {
    const { code, stdout } = await belay(["ask", question, "--json"]);
    const result = JSON.parse(stdout);
    expect(code).toBe(0);
    expect(Object.keys(result.diagnosis)).toEqual([
      "likely_cause",
      "outcome",
      "culprits",
      "culprit_objects",
      "alternatives",
      "not_checked",
      "evidence",
      "suggested_fix",
      "fix_risk",
      "confidence",
      "runbook_ref",
    ]);
    expect(result.diagnosis.likely_cause).toMatch(cause);
    expect(result.diagnosis.evidence.length).toBeGreaterThan(1);
    expect(result.proposals).toMatchObject(
      proposals.map(([action, namespace, name]) => ({ action, namespace, name, risk: "reversible" })),
    );
    expect(result.answer).toMatch(/Rule-based.*Simulated/s);
  });
});

describe("belay tool", () => {
  it("lists the tools, and prints what the model would read", async () => {
    expect((await belay(["tool"])).stdout).toContain(
      "get_logs (service, namespace, cluster, pod, container, ",
    );
    const { stdout } = await belay(["tool", "get_slo", '{"service":"search"}']);
    expect(stdout).toBe(
      '<data id="E1" tool="get_slo">\n[simulated]\nprod/search: Error rate should be at most 1%\nprod/search: Latency (p95) should be at most 300 ms\n</data>\n',
    );
  });

  it("exits with 1 when the tool answers with an error", async () => {
    expect(await belay(["tool", "get_slo", '{"service":"serch"}'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining("Nearest: prod/search"),
    });
  });

  it("reads a scenario that has only objects, as kubectl lists them", async () => {
    const pod = {
      kind: "Pod",
      metadata: { name: "a", creationTimestamp: null },
      spec: { containers: [{ name: "c" }] },
    };
    const BELAY_SCENARIO = folderWith({
      "objects/all.json": JSON.stringify({ kind: "List", items: [pod, { kind: "Secret" }] }),
    });
    expect((await belay(["tool", "get_pods"], { BELAY_SCENARIO })).stdout).toContain("default/a: Pending");
  });
});

describe("exit 2", () => {
  it.each([
    [["frobnicate"], () => ({}), /unknown command/],
    [["ask", " "], () => ({}), /question is empty/],
    [["tool", "get_secrets"], () => ({}), /no tool "get_secrets"\. Tools: list_services/],
    [["tool", "get_pods", "{"], () => ({}), /not valid JSON/],
    [["manifest", "teams"], () => ({}), /Set TEAMS_APP_ID/],
    [["manifest", "slack", "--url", "belay.example.com"], () => ({}), /--url must be an https address/],
    [["serve"], () => ({ TEAMS_APP_PASSWORD: "p" }), /TEAMS_APP_ID is needed.*\nTEAMS_TENANT_ID is needed/],
    [
      ["serve"],
      () => ({ TEAMS_APP_ID: "belay" }),
      /TEAMS_APP_ID must be a GUID.*TEAMS_APP_PASSWORD or TEAMS_MANAGED_IDENTITY/s,
    ],
    [
      ["serve"],
      () => ({ TEAMS_NO_AUTH: "true", HOST: "0.0.0.0" }),
      /TEAMS_NO_AUTH is accepted only on loopback/,
    ],
    [
      ["serve"],
      () => ({ BELAY_LINK_HOSTS: "https://grafana.example" }),
      /BELAY_LINK_HOSTS must list bare host names/,
    ],
    [["audit", "export"], () => ({}), /REDIS_URL is not set/],
    [
      ["serve"],
      () => ({
        PORT: "eighty",
        REDIS_URL: "localhost:6379",
        SLACK_BOT_TOKEN: "xoxp-secret",
        BELAY_MODEL: "m",
      }),
      /PORT must.*\nREDIS_URL must.*\nSLACK_BOT_TOKEN must.*\nSLACK_APP_TOKEN .* or SLACK_SIGNING_SECRET .* is needed.*\nOPENAI_API_KEY is needed/,
    ],
    [
      ["serve"],
      () => ({ BELAY_POLICY: fileWith("policy.yaml", "autonomy: approve\nrule: []") }),
      /policy\.yaml:2: unknown key "rule"/,
    ],
    [["serve"], () => ({ BELAY_POLICY: "missing.yaml" }), /BELAY_POLICY.*\nCannot read missing\.yaml/],
    [["serve"], () => ({ BELAY_SCENARIO: "nope" }), /BELAY_SCENARIO.*Use default/],
    [
      ["serve"],
      () => ({
        BELAY_SCENARIO: folderWith({
          "objects/a.yaml": "kind: Pod\nmetadata: { name: a }\nspec:\n  containers: 3",
        }),
      }),
      /a\.yaml:4: spec\.containers/,
    ],
    [["serve"], () => ({ BELAY_SCENARIO: "default", BELAY_CLUSTERS: "a" }), /never mix/],
    [
      ["serve"],
      () => ({ BELAY_CLUSTERS: "a", KUBECONFIG: fileWith("config", "contexts: []") }),
      /BELAY_CLUSTERS names "a".*no such context/,
    ],
    [
      ["serve"],
      () => ({ BELAY_CLUSTERS: "a", KUBECONFIG: "missing", HOST: "0.0.0.0" }),
      /HOST must be 127\.0\.0\.1/,
    ],
  ])("case %#: belay %j", async (args, env, message) => {
    const result = await belay(args, env());
    expect(result).toMatchObject({ code: 2, stdout: "", stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toContain("xoxp-secret");
  });

  it("names the port that is taken", async () => {
    const { port } = new URL(await loopbackServer(() => ({})));
    expect(await belay(["serve"], { PORT: port })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Set PORT to a free port"),
    });
  });
});

describe("belay serve with no settings", () => {
  it("prints one line, warns of a variable that has no effect, and stops cleanly", async () => {
    const { url, stop } = await belayServe({ BELAY_POLICY_FILE: "x" });
    expect(await (await fetch(url)).text()).toContain("<title>Belay sandbox</title>");
    expect((await fetch(`${url}/readyz`)).status).toBe(200);
    expect(await stop()).toEqual({
      code: 0,
      stdout: `The Belay sandbox is at ${url}\n`,
      stderr: expect.stringContaining("BELAY_POLICY_FILE"),
    });
  });

  it("refuses foreign Host and Origin headers, and bad bodies", async () => {
    const { url } = await belayServe();
    async function status(path, headers, body) {
      const sent = request(url + path, {
        method: body ? "POST" : "GET",
        headers: { "content-type": "application/json", ...headers },
      }).end(body);
      const [response] = await once(sent, "response");
      return response.destroy().statusCode;
    }
    const message = JSON.stringify({ person: "approver", text: "@Belay help" });
    for (const headers of [
      { host: "evil.example" },
      { host: "localhost.evil.example" },
      { origin: "http://evil.example" },
      { origin: "null" },
    ]) {
      expect([
        await status("/", headers),
        await status("/sandbox/messages", headers),
        await status("/sandbox/messages", headers, message),
      ]).toEqual([403, 403, 403]);
    }
    expect(await status("/sandbox/messages", { origin: url }, message)).toBe(200);
    const bad = [
      "{",
      '{"person":"root","text":"a"}',
      '{"person":"approver","text":"a","thread":"none"}',
      JSON.stringify({ text: "a".repeat(300_000) }),
    ];
    expect(await Promise.all(bad.map((body) => status("/sandbox/messages", {}, body)))).toEqual([
      400, 400, 404, 413,
    ]);
  });
});

it("prints the Slack manifest for Socket Mode, or for HTTP", async () => {
  expect(JSON.parse((await belay(["manifest", "slack"])).stdout)).toEqual(manifest);
  const request_url = "https://belay.example.com/slack/events";
  expect(
    JSON.parse((await belay(["manifest", "slack", "--url", "https://belay.example.com/"])).stdout).settings,
  ).toMatchObject({
    socket_mode_enabled: false,
    event_subscriptions: { request_url, bot_events: manifest.settings.event_subscriptions.bot_events },
    interactivity: { request_url, is_enabled: true },
  });
});

it("tells its version", async () => {
  expect(await belay(["--version"])).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/),
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { parseSettings, unusedVariables } from "../../src/config/settings.ts";
import { lokiReader } from "../../src/sources/loki-reader.ts";
import { checkup, kubeconfigFile } from "../support/doctor.ts";
import { fileWith } from "../support/files.ts";
import { freePort } from "../support/free-port.ts";
import { loopbackServer } from "../support/http.ts";
import { startLoki, stream } from "../support/loki.ts";

const NOW = Date.now();
const API = { namespace: "shop", pod: "api-1", container: "app" };
const said = (...lines) => lines.map((line, index) => [NOW - 9000 + index, line]);

function readerOf({ url }, env = {}) {
  const { loki } = parseSettings({ BELAY_CLUSTERS: "eu", LOKI_URL: url, ...env }).monitoring.get("eu");
  const store = lokiReader(loki, () => NOW);
  return (request = {}) =>
    store(
      { namespace: "shop", sinceMs: NOW - 60_000, untilMs: NOW, lines: 1000, ...request },
      new AbortController().signal,
    );
}
const textsOf = ({ items }) => items.map(({ text }) => text);

describe("reading", () => {
  const lines = Array.from({ length: 95 }, (_, index) => [
    NOW - 9000 + Math.floor(index / 4),
    `line ${index}`,
  ]);

  it("pages under Loki's own limit, and neither loses nor repeats lines of one time", async () => {
    const read = readerOf(await startLoki([stream(API, lines)], { maxEntries: 10 }));
    expect(await read()).toMatchObject({
      gaps: [],
      isCut: false,
      items: lines.map(([, text]) => ({ text })),
    });
    const newest = await read({ lines: 25 });
    expect([textsOf(newest), newest.isCut]).toEqual([lines.slice(-25).map(([, text]) => text), true]);
  });

  it("gets past more lines of one time than a page holds, and says so", async () => {
    const burst = Array.from({ length: 30 }, (_, index) => [NOW - 5, `burst ${index}`]);
    const found = await readerOf(
      await startLoki([stream(API, [...said("before"), ...burst])], { maxEntries: 10 }),
    )();
    expect(textsOf(found)[0]).toBe("before");
    expect(found.gaps).toEqual([expect.stringContaining("more lines with one timestamp")]);
  });

  it("keeps what it has when a later page fails, and passes on warnings", async () => {
    const interfere = (request) => request > 2 && { status: 429, words: "too many outstanding requests" };
    const found = await readerOf(
      await startLoki([stream(API, lines)], { maxEntries: 10, interfere, warnings: ["partial"] }),
    )();
    expect(found.items).toHaveLength(10);
    expect(found.gaps.join()).toMatch(
      /Loki warns: partial.*Older lines are missing.*429.*too many outstanding/,
    );
  });

  it("finds any text as it is, and nothing of another namespace or cluster", async () => {
    const streams = [];
    const read = readerOf(await startLoki(streams), { LOKI_MATCHERS: 'cluster="eu"' });
    const unit = fc.constantFrom(...'"\\`|{}()[].*+?^$=~,é a', '"} or {namespace="vault', "\\E", "(?s)");
    await fc.assert(
      fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (text) => {
        const lines = said(`<${text}>`, "0123");
        const places = [{}, { namespace: "vault" }, { cluster: "us" }];
        streams.splice(0, 3, ...places.map((place) => stream({ ...API, cluster: "eu", ...place }, lines)));
        expect(textsOf(await read({ text: text.toUpperCase() }))).toEqual([`<${text}>`]);
      }),
      { seed: 7, numRuns: 60 },
    );
  });

  it("finds OpenTelemetry's labels, and a pod's name in structured metadata", async () => {
    const labels = { k8s_namespace_name: "shop", k8s_container_name: "app" };
    const loki = await startLoki(
      ["api-1", "web-1"].map((pod) => stream(labels, said(pod), { k8s_pod_name: pod })),
    );
    expect((await readerOf(loki)({ pods: "api-[0-9]" })).items).toMatchObject([
      { pod: "api-1", container: "app" },
    ]);
  });

  it.each([
    ["no tenant", { tenant: "a" }, {}, "Set LOKI_HEADERS to X-Scope-OrgID"],
    ["another tenant", { tenant: "a" }, { LOKI_HEADERS: "X-Scope-OrgID: b" }, "Check the tenant"],
    ["a wrong token", { token: "right" }, { LOKI_TOKEN: "wrong" }, "Check LOKI_TOKEN"],
    [
      "a timeout",
      { interfere: () => ({ status: 504, words: "request timed out" }) },
      {},
      "HTTP 504). request timed out",
    ],
    ["a lost connection", { interfere: () => "hang up" }, {}, "Loki could not be reached"],
    ["a login page", { interfere: () => ({ text: "<html>" }) }, {}, "Check LOKI_URL"],
  ])("does not take %s for an empty log", async (_what, options, env, words) => {
    await expect(readerOf(await startLoki([stream(API, said("x"))], options), env)()).rejects.toThrow(words);
  });

  it("says so if the labels are unknown or the range is too long", async () => {
    const read = readerOf(await startLoki([stream({ job: "shop/api" }, said("x"))]));
    await expect(read()).rejects.toThrow("Loki has no label namespace");
    await expect(read({ sinceMs: 0 })).rejects.toThrow("the query time range exceeds the limit");
  });
});

describe("the settings", () => {
  it("give each cluster its own Loki, and the shared one's token to no other", () => {
    const { monitoring } = parseSettings({
      BELAY_CLUSTERS: "eu,us",
      LOKI_URL: "http://127.0.0.1:1/loki/api/v1/push",
      LOKI_TOKEN: "shared",
      LOKI_URL_US: "http://127.0.0.1:2",
    });
    expect([...monitoring.values()].map(({ loki }) => loki)).toEqual([
      { url: "http://127.0.0.1:1/", headers: { authorization: "Bearer shared" }, matchers: [] },
      { url: "http://127.0.0.1:2/", headers: {}, matchers: [] },
    ]);
    expect(() => parseSettings({ BELAY_CLUSTERS: "eu", LOKI_URL: "loki" })).toThrow(
      "LOKI_URL must be an http(s) URL",
    );
  });

  it("leave alone the LOKI_ variables of Kubernetes and of other programs", () => {
    const env = {
      BELAY_CLUSTERS: "eu",
      LOKI_PORT: "tcp://127.0.0.1:3100",
      LOKI_SERVICE_HOST: "127.0.0.1",
      LOKI_SERVICE_PORT_HTTP_METRICS: "3100",
      LOKI_ADDR: "http://127.0.0.1:3100",
      LOKI_PASSWORD: "of logcli",
      LOKI_HEADERS: "{}",
    };
    expect([parseSettings(env).monitoring.get("eu").loki, unusedVariables(env)]).toEqual([undefined, []]);
    expect(parseSettings({ LOKI_URL: "for an MCP server" }).monitoring.size).toBe(0);
  });
});

it("is checked by belay doctor", async () => {
  const { url } = await startLoki([stream(API, said("x"))], { tenant: "a" });
  const check = (env) =>
    checkup("Loki", { BELAY_CLUSTERS: "eu", LOKI_URL: url, LOKI_HEADERS: "X-Scope-OrgID: a", ...env });
  expect(await check({})).toMatch(/^ok: \[eu\] .* has logs of the last hour by namespace and pod\.$/);
  expect(await check({ LOKI_HEADERS: "" })).toMatch(/^failure: .*It needs a tenant\. => Set LOKI_HEADERS/);
  expect(await check({ LOKI_HEADERS: "X-Scope-OrgID: b" })).toMatch(
    /^failure: .*no logs at all.* => Check the tenant/,
  );
  expect(await check({ LOKI_MATCHERS: 'cluster="eu"' })).toMatch(/^warning: .*no line .*cluster="eu"/);
  expect(await check({ BELAY_CLUSTERS: "eu,us" })).toContain("Its logs may mix with those of us");
  expect(await check({ BELAY_CLUSTERS: "" })).toMatch(/^warning: LOKI_URL has no effect/);
});

it.each([
  ["refuses", { status: 401, json: { message: "Bad credentials" } }, /Check \w+_TOKEN|GITHUB_TOKEN is wrong/],
  ["is busy", { status: 429, json: { message: "rate limit exceeded" } }, /try again/i],
  ["is a login page", { text: "<html>" }, /but not this API|Check GITHUB_API_URL/],
  ["is down", undefined, /this machine can reach it/],
])("has the doctor give the fix that fits a source that %s", async (_what, answer, fix) => {
  const url = answer ? await loopbackServer(() => answer) : `http://127.0.0.1:${await freePort()}`;
  const env = {
    BELAY_CLUSTERS: "test",
    KUBECONFIG: kubeconfigFile({ server: url }, { token: "t" }),
    BELAY_SERVICES: fileWith("services.yaml", "services: { shop/a: { repository: shop/a } }"),
    PROMETHEUS_URL: url,
    LOKI_URL: url,
    GITHUB_API_URL: url,
    GITHUB_TOKEN: "t",
  };
  for (const area of ["Prometheus", "Loki", "GitHub"]) {
    const [summary, advice] = (await checkup(area, env)).split(" => ");
    expect(summary).toMatch(/^failure: (?!.*Check)/);
    expect(advice).toMatch(fix);
  }
});

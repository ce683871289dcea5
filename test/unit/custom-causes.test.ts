import { describe, expect, it } from "vitest";
import { findingsIn } from "../support/faults.ts";
import { api, says } from "../support/incidents.ts";
import {
  answerIn,
  at,
  clusterWide,
  condition,
  conditions,
  crashing,
  logging,
  object,
  ready,
  service,
  waiting,
  warning,
  worldOf,
} from "../support/objects.ts";
import {
  blames,
  boundClaim,
  custom,
  expectAnswer,
  HEALTHY,
  having,
  mounting,
  UNKNOWN,
} from "../support/verdicts.ts";

const failing = (message, type = "Ready") => conditions(condition(type, "False", "Failed", message));
const well = conditions(condition("Ready", "True"));
const found = async (objects) =>
  (await findingsIn(objects)).map(({ category, name }) => `${category} ${name}`);
const usesSecret = { container: { envFrom: [{ secretRef: { name: "keys" } }] } };

describe("a kind that Belay has never heard of", () => {
  const widget = (rest) => custom("toys.example.com/Widget", "w", rest);

  it.each([
    ["a false Ready condition", failing("no glue left"), true],
    ["a true Degraded condition", conditions(condition("Degraded", "True", "Cracked", "it cracked")), true],
    ["a condition deep in its status", { status: { parents: [failing("no glue left").status] } }, true],
    ["a failed phase", { status: { phase: "Failed" } }, true],
    ["a true Ready condition", well, false],
    ["a false Degraded condition", conditions(condition("Degraded", "False")), false],
    ["no status", {}, false],
    ["trouble while it is suspended", { spec: { suspend: true }, ...failing("no glue left") }, false],
    ["a run that failed last week", { status: { phase: "Failed", finishedAt: at(10_000) } }, false],
  ])("is judged by its status: %s", async (_status, rest, isFinding) => {
    expect(await found([widget(rest)])).toEqual(isFinding ? ["not_reconciled w"] : []);
  });

  it.each([
    [5, ["warning_events w"]],
    [1, []],
  ])("is judged by its warnings, if they repeat: %i", async (count, expected) => {
    const event = { ...warning("Widget", "w", "GlueFailed", "no glue left"), count };
    expect(await found([widget(), event])).toEqual(expected);
  });

  it("is a workload by name, if it owns pods", async () => {
    const pod = object("Pod", "loom-0", {
      metadata: { ownerReferences: [{ apiVersion: "toys.example.com/v1", kind: "Widget", name: "loom" }] },
      spec: { containers: [{ name: "app", image: "loom:1" }] },
      status: crashing(),
    });
    const objects = [custom("toys.example.com/Widget", "loom", well), pod];
    const settings = { logs: { "loom-0": logging("FATAL the shuttle is jammed") } };
    await expectAnswer("why is loom failing?", objects, settings, blames("loom", /shuttle is jammed/));
    const { tool } = await worldOf(objects, settings);
    expect((await tool("get_pods", { service: "loom" })).output).toContain("loom-0");
    expect((await tool("get_logs", { service: "loom" })).output).toContain("shuttle is jammed");
  });
});

describe("a custom object is blamed for the workload that it is joined to, and only while it is in trouble:", () => {
  const database = (status) => custom("db.example.com/Database", "main", status);
  const argo = (status) =>
    custom("argoproj.io/Application", "storefront", {
      apiVersion: "argoproj.io/v1alpha1",
      metadata: { namespace: "argocd" },
      status: {
        resources: [{ kind: "Deployment", namespace: "shop", name: "api" }],
        health: { status: "Healthy" },
        sync: { status: status === well ? "Synced" : "OutOfSync" },
        operationState: { phase: "Failed", message: status.status.conditions[0].message },
      },
    });

  it.each([
    [
      "a scaler",
      "api is not scaling",
      "shop/by-queue",
      (status) => [
        api(),
        custom("keda.sh/ScaledObject", "by-queue", { spec: { scaleTargetRef: { name: "api" } }, ...status }),
      ],
    ],
    [
      "a route",
      "we get 404s from api",
      "shop/front",
      (status) => [
        api(),
        service("api"),
        custom("gateway.networking.k8s.io/HTTPRoute", "front", {
          spec: { rules: [{ backendRefs: [{ name: "api", port: 80 }] }] },
          ...status,
        }),
      ],
    ],
    [
      "a certificate",
      "the certificate of api has expired",
      "shop/site",
      (status) => [
        api(usesSecret),
        custom("cert-manager.io/Certificate", "site", { spec: { secretName: "keys" }, ...status }),
      ],
    ],
    [
      "an owner",
      "api sends the wrong invoice",
      "shop/main",
      (status) => [
        having({ ownerReferences: [{ kind: "Database", name: "main" }] }, api()[0]),
        api().slice(1),
        database(status),
      ],
    ],
    [
      "a Flux release in another namespace",
      "api still runs the old version",
      "flux/storefront",
      (status) => [
        having(
          {
            labels: {
              "helm.toolkit.fluxcd.io/name": "storefront",
              "helm.toolkit.fluxcd.io/namespace": "flux",
            },
          },
          api()[0],
        ),
        api().slice(1),
        having({ namespace: "flux" }, custom("helm.toolkit.fluxcd.io/HelmRelease", "storefront", status)),
      ],
    ],
    [
      "an Argo CD Application in another namespace",
      "api still runs the old version",
      "argocd/storefront",
      (status) => [api(), argo(status)],
    ],
    [
      "the storage system behind its claim",
      "the volume of api hangs",
      "storage/tank",
      (status) => [
        api(mounting("ledger")),
        boundClaim("ledger", { storageClassName: "block" }),
        clusterWide("StorageClass", "block", { provisioner: "rbd.csi.ceph.com" }),
        having({ namespace: "storage" }, custom("ceph.rook.io/CephCluster", "tank", status)),
        having(
          { namespace: "storage" },
          custom("other.example.com/DiskPool", "spare", failing("it is idle")),
        ),
      ],
    ],
  ])("%s", async (_joint, question, culprit, objects) => {
    await expectAnswer(question, objects(failing("no glue left")), {}, blames(culprit, /no glue left/));
    await expectAnswer(question, objects(well), {}, UNKNOWN);
  });

  it("the store behind the Secret that its pods wait for", () =>
    expectAnswer(
      "why does api not start?",
      [
        api({ pods: [waiting("CreateContainerConfigError", 'secret "keys" not found')], ...usesSecret }),
        custom("external-secrets.io/ExternalSecret", "sync", {
          spec: { target: { name: "keys" }, secretStoreRef: { kind: "SecretStore", name: "safe" } },
          ...failing("could not get secret data from provider"),
        }),
        custom("external-secrets.io/SecretStore", "safe", failing("the safe is locked")),
      ],
      {},
      blames("safe", /the safe is locked/),
    ));

  it("and not one that nothing joins to it", () =>
    expectAnswer("is api ok?", [api(), database(failing("no glue left"))], {}, { ...HEALTHY, details: "" }));
});

describe("an object that its operator picks by a selector", () => {
  const operator = (name, spec) => custom("monitoring.coreos.com/Prometheus", name, { spec });
  const picky = operator("main", { serviceMonitorSelector: { matchLabels: { release: "main" } } });
  const monitor = (labels) => custom("monitoring.coreos.com/ServiceMonitor", "api", { metadata: { labels } });

  it.each([
    ["lacks the label", [picky, monitor()], ["not_selected api"]],
    ["has another value", [picky, monitor({ release: "old" })], ["not_selected api"]],
    ["has the label", [picky, monitor({ release: "main" })], []],
    [
      "is picked by a second operator",
      [picky, operator("all", { serviceMonitorSelector: {} }), monitor()],
      [],
    ],
    ["has no operator in sight", [monitor()], []],
    ["is of another group", [picky, custom("toys.example.com/ServiceMonitor", "api")], []],
    [
      "lacks the label, under a short field name",
      [
        operator("main", { ruleSelector: { matchLabels: { release: "main" } } }),
        custom("monitoring.coreos.com/PrometheusRule", "burn"),
      ],
      ["not_selected burn"],
    ],
  ])("%s", async (_case, objects, expected) => expect(await found(objects)).toEqual(expected));

  it("explains missing metrics, from the operator's own namespace", () =>
    expectAnswer(
      "prometheus does not scrape api",
      [api(), monitor(), having({ namespace: "monitoring" }, picky)],
      {},
      blames("api", /serviceMonitorSelector/, { fix: /Add the label release=main/ }),
    ));
});

describe("a Secret that was renewed an hour ago", () => {
  const EXPIRED = "ERROR x509: certificate has expired or is not yet valid";
  const DENIED = 'FATAL password authentication failed for user "api"';
  const certificate = (notAfter) =>
    custom("cert-manager.io/Certificate", "site", {
      spec: { secretName: "keys" },
      status: { ...well.status, notBefore: at(60), notAfter },
    });
  const rotated = [
    custom("external-secrets.io/ExternalSecret", "keys", well),
    { ...warning("ExternalSecret", "keys", "Updated", "secret updated", 55), type: "Normal" },
  ];
  const STALE = /renewed Secret keys .* are older/;
  const notStale = { cause: expect.not.stringMatching(STALE) };

  it.each([
    [
      "is stale in older pods",
      500,
      [certificate(at(-9000))],
      EXPIRED,
      { cause: STALE, proposes: ["restart api"] },
    ],
    ["is not stale in newer pods", 40, [certificate(at(-9000))], EXPIRED, notStale],
    ["is no cure if it has expired too", 500, [certificate(at(10))], EXPIRED, notStale],
    [
      "holds a password that older pods lack",
      500,
      rotated,
      DENIED,
      { cause: STALE, fix: /Restart shop\/api/ },
    ],
    ["holds a password that newer pods have", 40, rotated, DENIED, notStale],
    ["does no harm to quiet pods", 500, [certificate(at(-9000))], "INFO served", HEALTHY],
  ])("%s", (_case, age, producer, line, expected) =>
    expectAnswer(
      "what is wrong with api?",
      [api({ pods: [ready], age, ...usesSecret }), producer],
      says(line),
      { outcome: "fault", ...expected },
    ),
  );
});

it("takes an object and its owner that report the same error for one cause", async () => {
  const message = 'Metric "errors" assessed Error due to consecutiveErrors (5) > consecutiveErrorLimit (4)';
  const apiVersion = "argoproj.io/v1alpha1";
  const objects = [
    object("Rollout", "api", {
      apiVersion,
      spec: { replicas: 0, template: { spec: { containers: [{ name: "app" }] } } },
      status: {
        phase: "Degraded",
        message: `RolloutAborted: Rollout aborted update to revision 8: ${message}`,
      },
    }),
    object("AnalysisRun", "api-8-1", {
      apiVersion,
      age: 10,
      metadata: { ownerReferences: [{ apiVersion, kind: "Rollout", name: "api" }] },
      status: { phase: "Error", message },
    }),
  ];
  const { diagnosis, details } = await answerIn(await worldOf(objects), "why was the api canary aborted?");
  expect([diagnosis.outcome, diagnosis.culprits.length, details]).toEqual(["fault", 1, []]);
});

import { beforeEach, describe, expect, it } from "vitest";
import { doubtAbout } from "../../src/conversation/commands/doubt.ts";
import { parseCommand } from "../../src/conversation/commands/table.ts";
import { respond } from "../../src/conversation/respond.ts";
import { plainAnswer } from "../../src/conversation/rule-answer.ts";
import { withFixesOffered } from "../../src/conversation/thread-subject.ts";
import { requestsIn } from "../../src/conversation/understanding/request.ts";
import { placeName } from "../../src/domain/scope.ts";
import { NEW_SESSION } from "../../src/domain/session.ts";
import { threadKey } from "../../src/domain/thread.ts";
import { setbackTimeline } from "../../src/records/timeline.ts";
import { loadSession } from "../../src/threads/sessions.ts";
import { openNotebook } from "../../src/tools/notebook.ts";
import { ONCALL, SECOND, startIn } from "../support/core.ts";
import {
  clusterWide,
  condition,
  conditions,
  crashing,
  deployment,
  object,
  stranded,
  worldOf,
} from "../support/objects.ts";

const NODE = "ip-10-0-1-5.eu-west-1.compute.internal";
const container = { resources: { limits: { memory: "256Mi", cpu: "500m" } } };
const template = { spec: { containers: [{ name: "app", image: "tool:1" }] } };
const OBJECTS = [
  deployment("report-builder", { pods: [crashing(137, "OOMKilled")], container }),
  deployment("api", { container, nodes: [NODE] }),
  deployment("ledger", {
    podSpec: { volumes: [{ name: "data", persistentVolumeClaim: { claimName: "books" } }] },
  }),
  object("PersistentVolumeClaim", "books", {
    metadata: { finalizers: ["kubernetes.io/pvc-protection"] },
    spec: { resources: { requests: { storage: "100Gi" } } },
    status: { phase: "Bound" },
  }),
  object("HorizontalPodAutoscaler", "front", {
    spec: { scaleTargetRef: { kind: "Deployment", name: "api" }, minReplicas: 1, maxReplicas: 6 },
  }),
  object("CronJob", "backup", { spec: { schedule: "0 1 * * *", jobTemplate: { spec: { template } } } }),
  object("Job", "migrate-7", { spec: { template } }),
  object("Rollout", "web", { apiVersion: "argoproj.io/v1alpha1", spec: { template } }),
  object("ConfigMap", "api-settings"),
  object("Certificate", "shop-tls", { apiVersion: "cert-manager.io/v1" }),
  object("Application", "store", { apiVersion: "argoproj.io/v1alpha1" }),
  object("Kustomization", "base", { apiVersion: "kustomize.toolkit.fluxcd.io/v1" }),
  clusterWide("Namespace", "shop"),
  ...[NODE, "node-2"].map((name) => clusterWide("Node", name, conditions(condition("Ready", "True")))),
];

const context = {};
beforeEach(async () => {
  if (context.sources) return;
  const { sources, access } = await worldOf(OBJECTS);
  Object.assign(context, { sources, access });
});

const refOf = (name, kind = "Deployment") => ({
  cluster: context.sources.clusters[0],
  namespace: "shop",
  kind,
  name,
});

async function answerTo(text, subject, kind) {
  const session = { ...NEW_SESSION, focus: subject && refOf(subject, kind) };
  return (await respond(text, session, openNotebook(context, 0), async () => undefined)).answer;
}

describe("a request in ordinary words", () => {
  const memory = (quantity) => ({ name: "set_resources", resource: "memory", quantity });
  it.each([
    ["give report-builder 1Gi of memory", "report-builder", memory("1Gi")],
    ["bump the memory limit on report builder from 256Mi to 2 gigs pls", "report-builder", memory("2Gi")],
    ["double its memory", "api", memory("512Mi")],
    ["give it another 128mb of ram", "api", memory("384Mi")],
    ["raise its memory by 50%", "api", memory("384Mi")],
    ["report-builder keeps dying, give it more memory", "report-builder", memory("512Mi")],
    ["give the app container of api 1Gi of memory", "api", { ...memory("1Gi"), container: "app" }],
    ["scale api cpu to two cores", "api", { resource: "cpu", quantity: "2" }],
    ["lower the cpu limit to 250m", "api", { resource: "cpu", quantity: "250m" }],
    ["raise the hpa max to 12", "api", { name: "set_autoscaler", max: 12 }],
    ["double the max replicas of front", "api", { max: 12 }],
    ["set the hpa to min 2 and max 9", "api", { min: 2, max: 9 }],
    ["scale api max 10", "api", { name: "set_autoscaler", max: 10 }],
    ["set api replicas min 2 max 8", "api", { min: 2, max: 8 }],
    ["run the backup again", "backup", { name: "rerun_job" }],
    ["retry the failed migrate-7 job", "migrate-7", { name: "rerun_job" }],
    ["grow the ledger disk to 200GB", "books", { name: "expand_volume", size: "200Gi" }],
    ["give the books pvc another 50 gigs", "books", { size: "150Gi" }],
    ["can you cordon ip-10-0-1-5", NODE, { name: "cordon_node" }],
    ["cordon and drain node 2", "node-2", { name: "drain_node" }],
    ["node-2 looks sick, drain that node", "node-2", { name: "drain_node" }],
    ["undo the cordon on node-2", "node-2", { name: "uncordon_node" }],
    ["abort the web canary", "web", { name: "abort_rollout" }],
  ])("%j is for %s", async (text, name, action) => {
    const answer = await answerTo(text, "api");
    expect(answer.suggestions, answer.text).toMatchObject([{ action: { ...action, target: { name } } }]);
    // Its button must stand for the same action.
    const [{ says }] = withFixesOffered(answer, { context }).choices;
    expect(parseCommand(says).kind).toBe(requestsIn(text)[0].verb);
    expect(says).not.toContain("undefined");
  });

  it.each([
    ["grow the disk to 200GB", "ledger", "Deployment", "books"],
    ["run it again", "backup", "CronJob", "backup"],
    ["abort the canary", "web", "Rollout", "web"],
  ])("%j is for what the thread is about", async (text, subject, kind, name) =>
    expect((await answerTo(text, subject, kind)).suggestions[0].action.target.name).toBe(name),
  );

  it.each([
    ["give it more memory", ["set shop/api memory 384Mi", "set shop/api memory 512Mi"]],
    ["raise the hpa max", ["autoscale shop/api max 9", "autoscale shop/api max 12"]],
    ["grow the ledger volume", ["expand shop/books 150Gi", "expand shop/books 200Gi"]],
    ["drain that node", [`drain ${NODE}`, "drain node-2"]],
    ["abort the canary", ["rollback shop/api"]],
    ["give the api database 1Gi of memory", ["set shop/api memory 1Gi"]],
    ["give ledger in staging 1Gi of memory", ["set shop/ledger memory 1Gi"]],
  ])("%j is asked back", async (text, says) => {
    const { suggestions, choices } = await answerTo(text, "api");
    expect([suggestions, choices.map((one) => one.says)]).toEqual([[], says]);
  });

  it.each([
    "why is it draining?",
    "expand on that",
    "expand on the disk theory",
    "abort that",
    "abort the rollback",
    "set up an alert",
    "set up an alert on memory",
    "should we drain?",
    "drain that node?",
    "don't drain the node",
    "drain the queue",
    "drain of node-2 hangs",
    "drain node-2 or cordon it",
    "rerun failed",
    "rerun the ci pipeline",
    "run that by me again",
    "give me the memory of the pods",
    "double check the memory",
    "drop in cpu since noon",
    "increase the log volume",
    "set the hpa target to 70%",
    "raise the max connections to 200",
    "double the cpu request on api",
    "more memory did not help",
  ])("%j is none", (text) => {
    expect(requestsIn(text)).toEqual([]);
    expect(parseCommand(text)).toBeUndefined();
  });

  it.each(["set api memory 1Gi cpu 2", "give api 1Gi of memory and 2 cpus"])("%j is two requests", (text) =>
    expect(requestsIn(text)).toMatchObject([
      { target: "api", resource: "memory", size: { amount: "1g" } },
      { target: "api", resource: "cpu", size: { amount: "2" } },
    ]),
  );

  it.each(["drain node-2 after the backup", "if it dies again, give it more memory"])(
    "%j has a condition",
    (text) => expect(requestsIn(text)).toMatchObject([{ isConditional: true }]),
  );
});

describe("a change that Belay cannot make", () => {
  it.each([
    ["set the image to api:3", "kubectl set image deployment/api app=api:3"],
    ["deploy ledger 2.1.0", "kubectl set image deployment/ledger app=ledger:2.1.0"],
    ["update the image of web to tool:2", "kubectl argo rollouts set image web app=tool:2"],
    ["set LOG_LEVEL=Debug on ledger", "kubectl set env deployment/ledger --containers=app LOG_LEVEL=Debug"],
    ["change LOG_LEVEL to warn", "kubectl set env deployment/api --containers=app LOG_LEVEL=warn"],
    ["set LOG_LEVEL=$(id) on api", "kubectl set env deployment/api --containers=app LOG_LEVEL=VALUE"],
    ["set SITE_NAME to my shop", "kubectl set env deployment/api --containers=app SITE_NAME=VALUE"],
    [
      "set the cpu request to 200m",
      "kubectl set resources deployment/api --containers=app --requests=cpu=200m",
    ],
    ["set ledger image ledger:3", "kubectl set image deployment/ledger app=ledger:3"],
    [
      "set ledger memory request 128Mi",
      "kubectl set resources deployment/ledger --containers=app --requests=memory=128Mi",
    ],
    ["remove the cpu limit of api", "kubectl set resources deployment/api --containers=app --limits=cpu=0"],
    ["promote web", "kubectl argo rollouts promote web"],
    ["pause ledger", "kubectl rollout pause deployment/ledger"],
    ...["cancel", "stop", "kill"].map((verb) => [
      `${verb} the migrate-7 job`,
      `kubectl patch job/migrate-7 --type=merge --patch '{"spec":{"suspend":true}}'`,
    ]),
    ["pause the rollout", "kubectl rollout pause deployment/api"],
    ["resume the ledger rollout", "kubectl rollout resume deployment/ledger"],
    ["promote the web canary", "kubectl argo rollouts promote web"],
    [
      "suspend the backup cronjob",
      `kubectl patch cronjob/backup --type=merge --patch '{"spec":{"suspend":true}}'`,
    ],
    [
      "resume the backup cronjob",
      `kubectl patch cronjob/backup --type=merge --patch '{"spec":{"suspend":false}}'`,
    ],
    ["delete job migrate-7", "kubectl delete job/migrate-7"],
    ["delete the ledger deployment", "kubectl delete deployment/ledger"],
    ["delete the books pvc", "kubectl delete persistentvolumeclaim/books"],
    [
      "remove the finalizer from books",
      `kubectl patch persistentvolumeclaim/books --type=merge --patch '{"metadata":{"finalizers":null}}'`,
    ],
    ["edit the api-settings configmap", "kubectl edit configmap/api-settings"],
    ["reconcile the base kustomization", "flux reconcile kustomization base --with-source"],
    ["renew the shop-tls certificate", "cmctl renew shop-tls"],
  ])("%j gets its command", async (text, command) => {
    expect(parseCommand(text)).toBeUndefined();
    const { excerpt, suggestions, text: reply } = await answerTo(text, "api");
    expect([excerpt, suggestions], reply).toEqual([`${command} --namespace shop`, []]);
  });

  it.each([
    ["taint node-2 with disk=bad:NoExecute", "kubectl taint node node-2 disk=bad:NoExecute"],
    ["label node-2 pool=batch", "kubectl label node/node-2 pool=batch --overwrite"],
    ["delete the shop namespace", "kubectl delete namespace/shop"],
    ["sync the store app in argocd", "argocd app sync shop/store"],
    ["delete node node-2", "kubectl delete node/node-2"],
    ["shrink the volume to 10Gi", undefined],
    ["shrink books to 5Gi", undefined],
    ["pause the rollout of nothing-here", undefined],
  ])("%j gets the command %j", async (text, command) =>
    expect(await answerTo(text, "api"))
      .toMatchObject({ text: expect.stringMatching(/^I cannot/) })
      .toSatisfy(({ excerpt }) => excerpt === command),
  );

  it("never takes what to delete from the thread, and warns once it is chosen", async () => {
    const { excerpt, choices } = await answerTo("delete the pvc", "ledger");
    expect(excerpt).toBeUndefined();
    expect(await answerTo(choices[0].says, "ledger")).toMatchObject({
      excerpt: expect.stringContaining("persistentvolumeclaim/books"),
      details: [expect.stringContaining("destroys its data")],
    });
  });
});

describe("the doubt about a typed command", () => {
  const doubt = (action, session = NEW_SESSION) => doubtAbout(action, { session, attempt: 1 }, context);
  const memory = (name, quantity) => ({
    name: "set_resources",
    target: refOf(name),
    resource: "memory",
    quantity,
  });

  it("is only for what the diagnosis speaks against", async () => {
    expect(await doubt(memory("report-builder", "1Gi"))).toBeUndefined();
    expect(await doubt(memory("report-builder", "128Mi"))).toMatch(/does not support/);
    expect(await doubt({ ...memory("report-builder", "2"), resource: "cpu" })).toMatch(/does not support/);
    expect(await doubt(memory("api", "1Gi"))).toMatch(/nothing wrong/);
    expect(await doubt({ name: "rerun_job", target: refOf("backup", "CronJob") })).toBeUndefined();
    expect(
      await doubt({ name: "drain_node", target: { ...refOf("node-2", "Node"), namespace: "" } }),
    ).toBeUndefined();
  });
});

describe("follow-ups", () => {
  it("ask for no workload when the question is about a node", async () =>
    expect(await answerTo("should we drain node-2?")).toMatchObject({
      text: expect.stringMatching(/^A drain/),
      suggestions: [],
    }));

  function afterADrain(status) {
    const action = { name: "drain_node", target: { ...refOf("node-2", "Node"), namespace: "" } };
    const preview = { effects: ["Evicts 2 pods."], warnings: [], command: "kubectl drain node-2" };
    const proposal = {
      id: "p",
      action,
      status,
      risk: "significant",
      origin: "typed",
      preview,
      approvals: [],
    };
    const proposals = [{ ...proposal, doneAtMs: status === "recovered" ? 1 : undefined }];
    return { ...NEW_SESSION, focus: refOf("api"), proposals, history: [{ answer: plainAnswer("Noted.") }] };
  }

  it.each([
    ["pending", "is it safe?", /^“Drain node node-2” is rated/],
    ["pending", "is it safe to drain node-2?", /^“Drain node node-2” is rated/],
    ["pending", "what's the kubectl command for that?", /^This does the same as “Drain/],
    ["recovered", "did it work?", /^Yes\. “Drain node node-2” worked/],
    ["recovered", "should we drain?", /^I see no need/],
  ])("know a %s drain that has no workload: %j", async (status, text, reply) => {
    const { answer } = await respond(
      text,
      afterADrain(status),
      openNotebook(context, 0),
      async () => undefined,
    );
    expect([answer.text, answer.suggestions]).toEqual([expect.stringMatching(reply), []]);
  });
});

it("shows the undoing of a change of a node only where that node may be seen", () => {
  const target = { ...refOf("node-2", "Node"), namespace: "" };
  const proposal = { id: "p", action: { name: "cordon_node", target } };
  const [{ places }] = setbackTimeline({
    fixes: [{ proposal }],
    setbacks: { p: { kind: "undone", atMs: 1 } },
  });
  expect(places).toEqual([placeName(target)]);
});

describe("in a chat", () => {
  const sessionOf = async (belay, thread) => (await loadSession(belay.store, threadKey(thread.ref))).session;

  it("leaves talk between people alone, and says how it chose a figure", async () => {
    const belay = await startIn(OBJECTS);
    const thread = belay.thread();
    await thread.mention("how is api?");
    await thread.sees("looks healthy");
    const before = thread.posts().length;
    for (const text of [
      "abort mission",
      "drain coffee",
      "rerun passed",
      "can you drain node-2",
      "double its memory",
    ])
      await thread.say(text, SECOND);
    await thread.say("cordon node-2", SECOND);
    await thread.sees("Cordon node node-2");
    expect(thread.posts()).toHaveLength(before + 1);

    await thread.mention("give report-builder more memory", ONCALL);
    await thread.sees("doubling the limit to 512Mi");
    const { proposals } = await sessionOf(belay, thread);
    expect(proposals.map(({ action }) => action.name)).toEqual(["cordon_node", "set_resources"]);
    expect(proposals[0].mends).toBeUndefined();
  });

  it("takes a drain of the node that the diagnosis blames as a fix for the subject", async () => {
    const belay = await startIn([
      deployment("api", { pods: [stranded], nodes: ["n1"] }),
      clusterWide("Node", "n1", conditions(condition("Ready", "Unknown", "NodeStatusUnknown"))),
      clusterWide("Node", "n2", conditions(condition("Ready", "True"))),
    ]);
    const thread = belay.thread();
    await thread.mention("why is api down?");
    await thread.sees("n1");
    await thread.mention("drain that node");
    await expect
      .poll(async () => (await sessionOf(belay, thread)).proposals.at(-1))
      .toMatchObject({
        origin: "typed",
        action: { name: "drain_node", target: { name: "n1" } },
        mends: { name: "api" },
      });
  });
});

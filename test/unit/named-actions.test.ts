import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { riskOf } from "../../src/actions/specs.ts";
import { EVERYTHING } from "../../src/domain/scope.ts";
import { applyPolicy, isProduction } from "../../src/gate/decide.ts";
import { productionPermissions } from "../../src/gate/policy-review.ts";
import { parseAmount } from "../../src/kubernetes/quantities.ts";
import { ANYTHING, policyWith } from "../support/core.ts";

const at = (kind, namespace = "prod") => ({ cluster: "eu", namespace, kind, name: "x" });
const memory = (quantity) => ({
  name: "set_resources",
  target: at("Deployment"),
  resource: "memory",
  quantity,
});
const cpu = (quantity) => ({ ...memory(quantity), resource: "cpu" });
const volume = (size) => ({ name: "expand_volume", target: at("PersistentVolumeClaim"), size });
const autoscale = (range) => ({ name: "set_autoscaler", target: at("Deployment"), ...range });
const drain = { name: "drain_node", target: at("Node", "") };
const ruling = (policy, action, scope = EVERYTHING) =>
  applyPolicy(policy, { action, risk: riskOf(action) }, scope);

const LATER = [
  memory("1Gi"),
  autoscale({ max: 5 }),
  volume("20Gi"),
  { name: "rerun_job", target: at("CronJob") },
  ...["cordon_node", "uncordon_node", "drain_node"].map((name) => ({ ...drain, name })),
  ...["abort_rollout", "retry_rollout", "rollout_restart"].map((name) => ({ name, target: at("Rollout") })),
  ...["StatefulSet", "Rollout"].map((kind) => ({ name: "scale_deployment", target: at(kind), replicas: 2 })),
  ...["StatefulSet", "DaemonSet", "Rollout"].map((kind) => ({
    name: "rollback_deployment",
    target: at(kind),
  })),
];

describe("a policy from before these actions", () => {
  const rules = [
    { production: true, risks: ["reversible"], approvers: "oncall", approvals: 2, exclude_requester: true },
    { actions: ["rollout_restart", "rollback_deployment", "scale_deployment"], approvers: "oncall" },
    { approvers: "oncall" },
  ];
  const policy = policyWith({ production: ["prod"], rules });

  it.each(LATER)(
    "does not allow $name on a $target.kind, until it has the line that the card shows",
    (action) => {
      const { kind, ruleToAdd } = ruling(policy, action);
      expect(kind).toBe("refused");
      const widened = policyWith({ production: ["prod"], rules: [...rules, ...parse(ruleToAdd)] });
      expect(ruling(widened, action).requirement).toMatchObject({
        rule: 4,
        approvals: 2,
        excludeRequester: true,
      });
      expect(ruling(widened, { ...action, target: { ...action.target, cluster: "us" } }).kind).toBe(
        "refused",
      );
    },
  );

  it("keeps its bounds on replicas in that line", () => {
    const bounded = [{ approvers: "oncall", replicas: { min: 2, max: 10 } }];
    const scale = (replicas) => ({ name: "scale_deployment", target: at("StatefulSet"), replicas });
    const { ruleToAdd } = ruling(policyWith({ rules: bounded }), scale(0));
    const widened = policyWith({ rules: [...bounded, ...parse(ruleToAdd)] });
    expect([0, 2, 11].map((count) => ruling(widened, scale(count)).kind)).toEqual([
      "refused",
      "allowed",
      "refused",
    ]);
  });

  it.each(["Deployment", "StatefulSet", "DaemonSet"])("still allows the restart of a %s", (kind) => {
    expect(ruling(policy, { name: "rollout_restart", target: at(kind) }).requirement.rule).toBe(1);
  });

  it("is shown so by the policy check", () => {
    const rows = productionPermissions(policy).map(
      ({ action, kinds, requirement }) => `${action} ${kinds} ${requirement?.rule}`,
    );
    expect(rows).toEqual(
      expect.arrayContaining([
        "rollback_deployment Deployment 1",
        "rollback_deployment StatefulSet,DaemonSet,Rollout undefined",
        "drain_node Node undefined",
      ]),
    );
  });
});

it.each([
  [{}, memory("4Gi"), memory("4097Mi")],
  [{}, memory("32Mi"), memory("1Mi")],
  [{}, cpu("4"), cpu("4100m")],
  [{}, volume("500Gi"), volume("1Ti")],
  [{ memory: { max: "8GB" } }, memory("8Gi"), memory("9Gi")],
  [{ cpu: { max: 0.5 } }, cpu("500m"), cpu("1")],
  [{ max_volume: "50Gi" }, volume("50Gi"), volume("51Gi")],
  [{ replicas: { max: 10 } }, autoscale({ max: 10 }), autoscale({ min: 11 })],
  [{ replicas: { min: 2 } }, autoscale({ min: 2, max: 9 }), autoscale({ min: 1, max: 9 })],
])("holds a change within the bounds %j, and goes to no later rule (%#)", (bounds, within, beyond) => {
  const policy = policyWith({
    rules: [
      { ...ANYTHING, ...bounds },
      { ...ANYTHING, max_volume: "9Ti" },
    ],
  });
  expect([within, beyond].map((action) => ruling(policy, action).kind)).toEqual(["allowed", "refused"]);
});

it.each([
  { memory: { max: 8 } },
  { memory: { min: "5Gi" } },
  { cpu: { max: "2Gi" } },
  { max_volume: "big" },
  { kinds: ["Pod"] },
])("rejects a rule with %j", (bounds) =>
  expect(() => policyWith({ rules: [{ ...ANYTHING, ...bounds }] })).toThrow(),
);

it("counts a node as production if any of its cluster is, and needs a channel that sees the whole cluster", () => {
  expect(
    [["eu/shop"], ["us/shop"]].map((production) => isProduction(policyWith({ production }), drain.target)),
  ).toEqual([true, false]);
  const policy = policyWith({ rules: [ANYTHING] });
  const scopes = [["*"], ["eu/*"], ["us/*"], ["prod"], ["prod-*"]];
  expect(scopes.filter((namespaces) => ruling(policy, drain, { namespaces }).kind === "allowed")).toEqual([
    ["*"],
    ["eu/*"],
  ]);
});

it.each([
  ["512Mi", "memory", "512Mi"],
  ["512m", "memory", "512Mi"],
  ["1024 MB", "memory", "1Gi"],
  ["1.5G", "memory", "1536Mi"],
  ["2TB", "storage", "2Ti"],
  ["0.5", "cpu", "500m"],
  ["1.1", "cpu", "1100m"],
  ["2000m", "cpu", "2"],
  ["2 cores", "cpu", "2"],
  ["512", "memory", undefined],
  ["0Gi", "storage", undefined],
  ["2Gi", "cpu", undefined],
  ["1e9", "memory", undefined],
])("reads %j of %s as %j", (text, resource, amount) => expect(parseAmount(text, resource)).toBe(amount));

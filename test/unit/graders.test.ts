import { expect, it } from "vitest";
import { Expectation } from "../../mock/expectation.ts";
import { loadScenario } from "../../mock/load-scenario.ts";
import { grade } from "../../src/cli/evals/graders.ts";
import { usersOf } from "../../src/cli/evals/users.ts";
import { LABELLED, RESULT, WORLD } from "../support/labelled-answers.ts";
import { deployment, object, scenarioOf } from "../support/objects.ts";

it.each(LABELLED.map(([expected, text, more, graders]) => [text, graders, expected, more]))(
  "holds %j against %j",
  (text, graders, expected, { actions = [], cites, isPlain, ...ratings }) => {
    const evidence = cites ? [{ source: cites[0], quote: cites[1], supported: true }] : [];
    const diagnosis = isPlain
      ? null
      : { evidence, suggested_fix: "", fix_risk: "significant", confidence: 0.9, ...ratings };
    const answer = {
      by: "model",
      text,
      details: [],
      diagnosis,
      suggestions: actions.map((action) => ({ action, reason: "" })),
    };
    const results = new Map([["E1", { record: { outcome: "complete" }, output: RESULT }]]);
    const failures = grade({
      answer,
      expect: Expectation.parse(expected),
      results,
      world: WORLD,
      usersOf: (culprit) => (culprit === "shop/settings" ? ["shop/cart"] : []),
    });
    expect([...new Set(failures.map(({ grader }) => grader))]).toEqual(graders);
  },
);

it("finds the workloads that use a culprit, and never takes one workload for another", async () => {
  const container = { envFrom: [{ configMapRef: { name: "settings" } }], env: [{ name: "DB", value: "db" }] };
  const policy = object("NetworkPolicy", "egress", {
    apiVersion: "networking.k8s.io/v1",
    spec: { podSelector: { matchLabels: { app: "db" } } },
  });
  const folder = scenarioOf([deployment("api", { container }), deployment("db"), policy], {
    logs: { "api-v2-0": "ERROR POST https://sms.example.net/v1 failed" },
  });
  const scenario = await loadScenario(folder, 0);
  const culprits = [
    "shop/settings",
    "shop/egress",
    "sms.example.net",
    "shop/db",
    "other/settings",
    "shop/unused",
  ];
  expect(culprits.map((culprit) => usersOf(scenario, culprit))).toEqual([
    ["shop/api"],
    ["shop/db"],
    ["shop/api"],
    [],
    [],
    [],
  ]);
});

import { z } from "zod";
import { ServiceArguments } from "../../domain/target.ts";
import { kindsWith, ListedRef } from "../../kubernetes/workload.ts";
import { actionSpec, grammar, type Right } from "../spec.ts";

const rights = (): Right[] => [{ verb: "patch", group: "argoproj.io", resource: "rollouts/status" }];

export const abortRollout = actionSpec({
  schema: z.object({ name: z.literal("abort_rollout"), target: ListedRef }),
  on: kindsWith("abort"),
  risk: () => "reversible",
  words: (_action, name) => ({ title: `Abort the update of ${name}`, done: "The update was aborted" }),
  rights,
  command: {
    kind: "abort",
    help: { usage: "abort NAME", does: "proposes aborting an Argo Rollout's update" },
    parse: grammar(/abort NAME/),
    resolve: async ({ name }, find) => ({ target: await find.workload({ service: name }) }),
  },
  tool: {
    name: "propose_abort",
    description: "Proposes aborting an Argo Rollout's update, so that the stable revision serves.",
    parameters: ServiceArguments,
    resolve: async (where, find) => ({ target: await find.workload(where) }),
  },
});

export const retryRollout = actionSpec({
  schema: z.object({ name: z.literal("retry_rollout"), target: ListedRef }),
  on: kindsWith("abort"),
  inverseOf: "abort_rollout",
  risk: () => "reversible",
  words: (_action, name) => ({ title: `Retry the update of ${name}`, done: "The update was started again" }),
  rights,
});

import { z } from "zod";
import { ACTION_NAMES } from "./action-names.ts";
import { digest } from "./digest.ts";
import type { Risk } from "./risk.ts";
import { AlertRef, PodRef, RepositoryRef, TerraformRef, targetKey } from "./target.ts";
import { WorkloadRef } from "./workload.ts";

export const ActionName = z.enum(ACTION_NAMES);
export type ActionName = z.infer<typeof ActionName>;

/** `find` stands in the file exactly once. */
export const Edit = z.object({ path: z.string(), find: z.string().min(1), replace: z.string() });
export type Edit = z.infer<typeof Edit>;

/** A change that someone wants. It is data, and carries no authority. */
export const Action = z.discriminatedUnion("name", [
  z.object({ name: z.literal("rollout_restart"), target: WorkloadRef }),
  z.object({
    name: z.literal("rollback_deployment"),
    target: WorkloadRef,
    revision: z.number().int().positive().optional(),
  }),
  z.object({ name: z.literal("scale_deployment"), target: WorkloadRef, replicas: z.number().int().min(0) }),
  z.object({ name: z.literal("delete_pod"), target: PodRef }),
  z.object({
    name: z.literal("silence_alert"),
    target: AlertRef,
    labels: z.record(z.string(), z.string()),
    minutes: z.number().int().positive(),
  }),
  z.object({
    name: z.literal("open_pr"),
    target: RepositoryRef,
    title: z.string(),
    edits: z.array(Edit),
    /** Puts a folder back as it was at a commit. */
    restore: z.object({ path: z.string(), revision: z.string() }).optional(),
  }),
  z.object({ name: z.literal("terraform_apply"), target: TerraformRef, production: z.boolean() }),
  // Only Undo proposes these. `proposal` is the one that made the silence or the pull request.
  z.object({ name: z.literal("end_silence"), target: AlertRef, proposal: z.string() }),
  z.object({ name: z.literal("close_pr"), target: RepositoryRef, proposal: z.string() }),
]);
export type Action = z.infer<typeof Action>;
export type ActionOf<Name extends Action["name"]> = Extract<Action, { name: Name }>;

export const Suggestion = z.object({ action: Action, reason: z.string() });
export type Suggestion = z.infer<typeof Suggestion>;

/** The rule that allows an action also allows its inverse. */
export function policyNameOf({ name }: Action): ActionName {
  return name === "end_silence" ? "silence_alert" : name === "close_pr" ? "open_pr" : name;
}

/** The only source of an action's risk: what a model says of it counts for nothing. */
export function riskOf(action: Action, { destroys = false } = {}): Risk {
  switch (action.name) {
    case "delete_pod":
      return "irreversible";
    case "terraform_apply":
      return action.production || destroys ? "irreversible" : "significant";
    case "scale_deployment":
      return action.replicas === 0 ? "significant" : "reversible";
    case "rollout_restart":
    case "rollback_deployment":
    case "silence_alert":
    case "end_silence":
    case "open_pr":
    case "close_pr":
      return "reversible";
  }
}

/** Whether one would take the other's place in a thread. A repository can take many unrelated changes. */
export function isSameFix(a: Action, b: Action): boolean {
  return a.name === "open_pr"
    ? fixId(a) === fixId(b)
    : a.name === b.name && targetKey(a.target) === targetKey(b.target);
}

/** Equal for two actions that differ in nothing but wording. */
export function fixId(action: Action): string {
  return digest({ ...action, title: undefined });
}

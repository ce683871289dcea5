import { z } from "zod";
import { digest } from "../domain/digest.ts";
import { targetKey, targetName } from "../domain/target.ts";
import { abortRollout, retryRollout } from "./abort-rollout/spec.ts";
import { cordonNode, uncordonNode } from "./cordon-node/spec.ts";
import { deletePod } from "./delete-pod/spec.ts";
import { drainNode } from "./drain-node/spec.ts";
import { expandVolume } from "./expand-volume/spec.ts";
import { closePr, openPr } from "./open-pr/spec.ts";
import { rerunJob } from "./rerun-job/spec.ts";
import { rollbackDeployment } from "./rollback-deployment/spec.ts";
import { rolloutRestart } from "./rollout-restart/spec.ts";
import { scaleDeployment } from "./scale-deployment/spec.ts";
import { setAutoscaler } from "./set-autoscaler/spec.ts";
import { setResources } from "./set-resources/spec.ts";
import { endSilence, silenceAlert } from "./silence-alert/spec.ts";
import type { Risk, Spec } from "./spec.ts";
import { terraformApply } from "./terraform-apply/spec.ts";

/** In the order in which `help` and the model are told of them. */
const LIST = [
  rolloutRestart,
  rollbackDeployment,
  scaleDeployment,
  deletePod,
  setResources,
  setAutoscaler,
  rerunJob,
  expandVolume,
  cordonNode,
  uncordonNode,
  drainNode,
  abortRollout,
  retryRollout,
  silenceAlert,
  endSilence,
  openPr,
  closePr,
  terraformApply,
];

/** A change that someone wants. It is data, and carries no authority. */
export type Action = z.infer<(typeof LIST)[number]["schema"]>;
export type ActionOf<Name extends Action["name"]> = Extract<Action, { name: Name }>;

export const SPECS = (LIST as Spec<Action>[]).map((spec) => ({
  ...spec,
  name: spec.schema.shape.name.value,
}));
export const Action: z.ZodType<Action> = z.union(SPECS.map(({ schema }) => schema));

/** The actions that a policy can name. */
export const ActionName = z.enum(SPECS.flatMap(({ name, inverseOf }) => (inverseOf ? [] : name)));
export type ActionName = z.infer<typeof ActionName>;

export const Suggestion = z.object({ action: Action, reason: z.string() });
export type Suggestion = z.infer<typeof Suggestion>;

export function specOf({ name }: Pick<Action, "name">): Spec<Action> {
  const spec = SPECS.find((candidate) => candidate.name === name);
  if (!spec) throw new Error(`There is no action ${name}.`);
  return spec;
}

export function policyNameOf(action: Action): ActionName {
  return ActionName.parse(specOf(action).inverseOf ?? action.name);
}

export function riskOf(action: Action, circumstances: Parameters<Spec<Action>["risk"]>[1] = {}): Risk {
  return specOf(action).risk(action, circumstances);
}

/** An action as a title, and as what was done. */
export function wordsFor(action: Action): { title: string; done: string } {
  return specOf(action).words(action, targetName(action.target));
}

/** Whether one would take the other's place in a thread. */
export function isSameFix(a: Action, b: Action): boolean {
  return specOf(a).isOneOfMany
    ? fixId(a) === fixId(b)
    : a.name === b.name && targetKey(a.target) === targetKey(b.target);
}

/** Equal for two actions that differ in nothing but wording. */
export function fixId(action: Action): string {
  return digest({ ...action, title: undefined });
}

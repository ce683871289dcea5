import { z } from "zod";
import { containersOf } from "../src/diagnosis/pod-health.ts";
import { type Revision, revisionsOf } from "../src/diagnosis/revisions.ts";
import { digest } from "../src/domain/digest.ts";
import {
  type Container,
  essenceOf,
  type PodTemplate,
  Quantities,
  RESTARTED_AT,
} from "../src/kubernetes/pod-template.ts";
import { findIn, type Workload, type WorkloadRef } from "../src/kubernetes/workload.ts";
import type { World } from "./world.ts";

/** By container. */
const Resources = z.record(
  z.string(),
  z.object({ limits: Quantities.optional(), requests: Quantities.optional() }).optional(),
);
type Resources = z.infer<typeof Resources>;

/** A template can hold secrets, so the store only says which of the workload's own it is, when it was restarted, and what resources it was given. */
export const TemplateRef = z.object({
  essence: z.string(),
  restartedAt: z.string().optional(),
  resources: Resources.optional(),
});
export type TemplateRef = z.infer<typeof TemplateRef>;

export function refTo(template: PodTemplate): TemplateRef {
  return {
    essence: digest(essenceOf(template)),
    restartedAt: template.metadata?.annotations?.[RESTARTED_AT],
  };
}

/** Undefined when the scenario has been edited since. */
export function templateAt(
  { objects }: World,
  target: WorkloadRef,
  { essence, restartedAt, resources }: TemplateRef,
): PodTemplate | undefined {
  const workload = findIn(objects, target);
  if (!workload) return undefined;
  const alike = [
    workload.object.spec.template,
    ...revisionsIn(objects, workload).map(({ template }) => template),
  ].filter((template) => refTo(template).essence === essence);
  const [first] = alike;
  const annotations = { ...first?.metadata?.annotations, [RESTARTED_AT]: restartedAt ?? "" };
  const found =
    alike.find((template) => refTo(template).restartedAt === restartedAt) ??
    (first && { ...first, metadata: { ...first.metadata, annotations } });
  return found && resources ? withResources(found, resources) : found;
}

/** A template that the workload has never had differs from its present one only in resources. */
export function refIn(world: World, { ref, object }: Workload, template: PodTemplate): TemplateRef {
  if (templateAt(world, ref, refTo(template))) return refTo(template);
  const resources = Object.fromEntries(containersOf(template).map((one) => [one.name, one.resources]));
  return { ...refTo(object.spec.template), resources };
}

/** A container that is not named is left with none. */
export function withResources(template: PodTemplate, all: Resources): PodTemplate {
  const { containers, initContainers } = template.spec;
  const given = ({ resources: _old, ...container }: Container): Container => {
    const resources = all[container.name];
    return resources ? { ...container, resources } : container;
  };
  const lists = {
    containers: containers.map(given),
    ...(initContainers && { initContainers: initContainers.map(given) }),
  };
  return { ...template, spec: { ...template.spec, ...lists } };
}

export function revisionsIn(objects: World["objects"], workload: Workload): Revision[] {
  return revisionsOf(workload, [...objects.ReplicaSet, ...objects.ControllerRevision], 0);
}

import { listDocuments } from "../../domain/list-documents.ts";
import { plural } from "../../domain/phrases.ts";
import type { ReadContext } from "../../domain/ports/sources.ts";
import {
  type Autoscaler,
  pausedBy,
  SCALED_OBJECT,
  ScaledObject,
  scales,
  wantsMore,
} from "../../kubernetes/autoscalers.ts";
import type { Metadata } from "../../kubernetes/metadata.ts";
import type { CustomRef, KnownRef } from "../../kubernetes/patch.ts";
import { type ListedRef, replicasOf, shortName } from "../../kubernetes/workload.ts";
import { allItems, bearsMark, patchCommand, readToChange, specChange } from "../kubernetes-change.ts";
import { managedSettings } from "../manifest-edits.ts";
import { NotPossibleError, onlyPresent, type Performer } from "../plan.ts";
import { type ActionOf, wordsFor } from "../specs.ts";

const KEDA_MAXIMUM = 100;

/** The HPA or the ScaledObject that sets a workload's minimum and maximum. */
interface Holder {
  ref: KnownRef | CustomRef;
  object: { metadata: Metadata; spec: Record<string, unknown> };
  fields: { min: string; max: string };
  min: number;
  max: number;
  hpa?: Autoscaler;
  scaledObject?: ScaledObject;
}

export const performSetAutoscaler: Performer<ActionOf<"set_autoscaler">> = {
  async plan(action, context) {
    const [workload, holder] = await Promise.all([
      readToChange(context, action.target, "scale", "autoscaled"),
      holderOf(action.target, context),
    ]);
    const { ref, object, fields, scaledObject } = holder;
    const { min = holder.min, max = holder.max } = action;
    const label = `${ref.kind === SCALED_OBJECT.kind ? ref.kind : "Autoscaler"} ${ref.name}`;
    if (min === holder.min && max === holder.max)
      throw new NotPossibleError(`${label} already keeps it between ${min} and ${max}.`);
    if (min > max)
      throw new NotPossibleError(`The minimum of ${min} would be above the maximum of ${max}. Give both.`);
    if (max === 0) throw new NotPossibleError("An autoscaler's maximum must be at least 1.");
    if (scaledObject) assertKedaWouldScale(scaledObject, min);

    const ends = (["min", "max"] as const).filter((end) => ({ min, max })[end] !== holder[end]);
    const spec = Object.fromEntries(ends.map((end) => [fields[end], { min, max }[end]]));
    const { desired } = replicasOf(workload);
    const change = specChange(ref, object, context, spec);
    const settings = Object.entries(spec).map(([field, value]) => ({ path: ["spec", field], value }));
    return {
      ...change,
      basis: [change.basis, holder.min, holder.max],
      workload,
      effects: [
        `${label} will keep it between ${min} and ${plural(max, "replica")}, instead of between ${holder.min} and ${holder.max}.`,
      ],
      warnings: onlyPresent(
        desired > max && `It has ${plural(desired, "replica")} now, so ${desired - max} will be stopped.`,
        desired === 0 &&
          !scaledObject &&
          "It is scaled to zero, where an autoscaler does nothing. Scale it up as well.",
        min === 0 && holder.min > 0 && "It may be scaled to zero, and then serves nothing.",
        max > holder.max && "More replicas also put more load on what it depends on.",
      ),
      command: patchCommand(ref, { spec }),
      undo: {
        words: `Set it back to between ${holder.min} and ${holder.max}.`,
        action: {
          name: action.name,
          target: action.target,
          ...Object.fromEntries(ends.map((end) => [end, holder[end]])),
        },
      },
      managed: managedSettings(holder, wordsFor(action).title, settings),
    };
  },

  leavesMark: true,
  findWrite: async ({ target }, context) =>
    bearsMark((await holderOf(target, context)).object, context) ? {} : undefined,

  async vitalSigns({ target }, context) {
    const { hpa, max } = await holderOf(target, context);
    const [name, replicas] = ["Autoscaler", hpa?.status?.currentReplicas];
    if (!hpa || replicas === undefined) return [];
    const text = `${replicas} of at most ${plural(max, "replica")}`;
    return [
      wantsMore(hpa)
        ? { name, state: "bad", text: `${text}, and it wants more`, isMoving: replicas < max }
        : { name, state: "good", text },
    ];
  },
};

/** A dry run misses these: a pause is no error, and only KEDA's optional webhook checks the idle count. */
function assertKedaWouldScale(object: ScaledObject, min: number): void {
  const label = `${SCALED_OBJECT.kind} ${object.metadata.name}`;
  const [pause, idle] = [pausedBy(object), object.spec.idleReplicaCount];
  if (pause)
    throw new NotPossibleError(
      `${label} is paused, so this would have no effect. Remove its annotation ${pause} first.`,
    );
  // KEDA counts a minimum of zero as one here.
  if (idle !== undefined && idle >= Math.max(min, 1))
    throw new NotPossibleError(`${label} has an idleReplicaCount of ${idle}, so its minimum must be higher.`);
}

async function holderOf(target: ListedRef, context: ReadContext): Promise<Holder> {
  const place = { cluster: target.cluster, namespace: target.namespace };
  const hpas = allItems(await context.sources.list(context.access, "HorizontalPodAutoscaler", place));
  const [hpa, second] = hpas.filter((one) => scales(one, target));
  if (hpa && second)
    throw new NotPossibleError(
      `Both ${hpa.metadata.name} and ${second.metadata.name} scale ${shortName(target)}, so neither works. Remove one.`,
    );
  const [owner] = hpa?.metadata.ownerReferences ?? [];
  if (hpa && !owner)
    return {
      ref: { ...place, kind: "HorizontalPodAutoscaler", name: hpa.metadata.name },
      object: hpa,
      fields: { min: "minReplicas", max: "maxReplicas" },
      min: hpa.spec.minReplicas ?? 1,
      max: hpa.spec.maxReplicas,
      hpa,
    };
  if (owner && owner.kind !== SCALED_OBJECT.kind)
    throw new NotPossibleError(
      `${owner.kind} ${owner.name} owns its autoscaler, and would undo this. Change it there.`,
    );

  const object = allItems(await listDocuments(context, SCALED_OBJECT, place))
    .flatMap((item) => ScaledObject.safeParse(item).data ?? [])
    .find((one) => scales(one, target));
  if (!object)
    throw new NotPossibleError(
      `${shortName(target)} has no autoscaler. To set its replicas, say: scale ${shortName(target)} N`,
    );
  return {
    ref: { ...place, ...SCALED_OBJECT, name: object.metadata.name },
    object,
    fields: { min: "minReplicaCount", max: "maxReplicaCount" },
    min: object.spec.minReplicaCount ?? 0,
    max: object.spec.maxReplicaCount ?? KEDA_MAXIMUM,
    hpa,
    scaledObject: object,
  };
}

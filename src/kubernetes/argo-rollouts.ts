import { z } from "zod";
import type { Metadata } from "./metadata.ts";
import { Labels, type PodTemplate, ROLLOUT_HASH } from "./pod-template.ts";

/** On a ReplicaSet. It lists, as JSON, the labels and annotations that its pods have only as canary or as stable. */
const EPHEMERAL_METADATA = "rollout.argoproj.io/ephemeral-metadata";
const Ephemeral = z.object({ labels: Labels.optional(), annotations: Labels.optional() });

const Term = z.object({
  labelSelector: z.object({
    matchExpressions: z.tuple([z.object({ key: z.literal(ROLLOUT_HASH), operator: z.literal("In") })]),
  }),
});
/** The rule that a strategy's `antiAffinity` adds, required or preferred, to keep new pods away from stable ones. */
const AwayFromStable = z.union([Term, z.object({ podAffinityTerm: Term })]);
const Affinity = z.looseObject({ podAntiAffinity: z.record(z.string(), z.array(z.unknown())) });

/**
 * A ReplicaSet's template without what Argo Rollouts added to it. Argo leaves the same out when it looks for a Rollout's
 * ReplicaSet, so a rollback that kept it would start a new revision instead of bringing the old one back.
 */
export function withoutArgoAdditions(template: PodTemplate, { labels, annotations }: Metadata): PodTemplate {
  if (!labels?.[ROLLOUT_HASH]) return template;
  return withoutAntiAffinity(withoutEphemeral(template, annotations?.[EPHEMERAL_METADATA]));
}

function withoutEphemeral(template: PodTemplate, json: string | undefined): PodTemplate {
  const added = json && ephemeralIn(json);
  if (!added) return template;
  const { labels, annotations, ...rest } = template.metadata ?? {};
  const own = (all: Labels = {}, extra: Labels = {}): Labels =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !Object.hasOwn(extra, name)));
  const kept = { labels: own(labels, added.labels), annotations: own(annotations, added.annotations) };
  return { ...template, metadata: { ...rest, ...withoutEmpty(kept) } };
}

function ephemeralIn(json: string): z.infer<typeof Ephemeral> | undefined {
  try {
    return Ephemeral.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

function withoutAntiAffinity(template: PodTemplate): PodTemplate {
  const { affinity, ...spec } = template.spec;
  const { data } = Affinity.safeParse(affinity);
  if (!data) return template;
  const { podAntiAffinity: all, ...others } = data;
  const own = Object.entries(all).map(([when, rules]) => [
    when,
    rules.filter((rule) => !AwayFromStable.safeParse(rule).success),
  ]);
  const podAntiAffinity = withoutEmpty(Object.fromEntries(own));
  const kept = { affinity: { ...others, ...withoutEmpty({ podAntiAffinity }) } };
  return { ...template, spec: { ...spec, ...withoutEmpty(kept) } };
}

function withoutEmpty<T extends Record<string, object>>(fields: T): Partial<T> {
  return Object.fromEntries(
    Object.entries(fields).filter(([, value]) => Object.keys(value).length > 0),
  ) as Partial<T>;
}

import { z } from "zod";
import { containersOf } from "../../diagnosis/pod-health.ts";
import { listDocuments } from "../../domain/list-documents.ts";
import { Demands } from "../../kubernetes/objects.ts";
import { admits } from "../../kubernetes/placement.ts";
import { type Container, type PodTemplate, Quantities } from "../../kubernetes/pod-template.ts";
import { podTotal, quantityOf, quantityText, type Resource } from "../../kubernetes/quantities.ts";
import { kindOf, replicasOf, shortName, type Workload } from "../../kubernetes/workload.ts";
import { listClusterWide } from "../kubernetes-change.ts";
import { NotPossibleError, onlyPresent, type PlanContext } from "../plan.ts";
import { RESOURCE_NAMES } from "./spec.ts";

// Checks LimitRanges, quotas and node sizes. A dry run does not, because they apply to pods and not to the template.

const Amounts = Quantities.optional();
const LimitRange = z.object({
  metadata: z.object({ name: z.string() }),
  spec: z.object({
    limits: z.array(
      z.object({
        type: z.string(),
        min: Amounts,
        max: Amounts,
        default: Amounts,
        defaultRequest: Amounts,
        maxLimitRequestRatio: Amounts,
      }),
    ),
  }),
});
type LimitRange = z.infer<typeof LimitRange>;
type PodSpec = PodTemplate["spec"];

interface Resize {
  workload: Workload;
  /** The template after the change. */
  template: PodTemplate;
  container: string;
  resource: Resource;
}

/** A resize, with its pods as Kubernetes would admit them. */
interface Pods extends Omit<Resize, "template"> {
  before: PodSpec;
  after: PodSpec;
}

/** Throws if the new pods could not start. Otherwise it gives the warnings. */
export async function checkRoom({ template, ...resize }: Resize, context: PlanContext): Promise<string[]> {
  const { ref, object } = resize.workload;
  const { cluster, namespace } = ref;
  const { items, gaps } = await listDocuments(
    context,
    { kind: "LimitRange", group: "" },
    { cluster, namespace },
  );
  const ranges = items.flatMap((item) => LimitRange.safeParse(item).data ?? []);
  const pods = {
    ...resize,
    before: withDefaults(object.spec.template.spec, ranges),
    after: withDefaults(template.spec, ranges),
  };
  // Check in order, so that the same obstacle is always reported first.
  for (const range of ranges) assertWithin(range, pods);
  return [
    ...onlyPresent(gaps.length > 0 && "I could not check it against the namespace's LimitRanges."),
    ...(await quotas(pods, context, gaps.length === 0)),
    ...(await nodeSizes(pods, context)),
  ];
}

/** A missing request becomes the container's own limit. The LimitRanges then fill in whatever is still missing. */
function withDefaults(spec: PodSpec, ranges: LimitRange[]): PodSpec {
  const forContainers = ranges
    .flatMap((range) => range.spec.limits)
    .filter(({ type }) => type === "Container");
  const defaults = (field: "default" | "defaultRequest"): object =>
    Object.assign({}, ...forContainers.map((one) => one[field]));
  const filled = ({ resources: { limits, requests } = {}, ...rest }: Container): Container => ({
    ...rest,
    resources: {
      limits: { ...defaults("default"), ...limits },
      requests: { ...defaults("defaultRequest"), ...limits, ...requests },
    },
  });
  return {
    ...spec,
    containers: spec.containers.map(filled),
    initContainers: spec.initContainers?.map(filled),
  };
}

function only(name: string, spec: PodSpec): PodSpec {
  return { containers: containersOf({ spec }).filter((one) => one.name === name) };
}

function assertWithin(
  { metadata, spec }: LimitRange,
  { workload, before, after, container, resource }: Pods,
): void {
  const name = RESOURCE_NAMES[resource];
  for (const { type, ...range } of spec.limits.filter((one) => /^(?:Container|Pod)$/.test(one.type))) {
    const pod = type === "Pod" ? after : only(container, after);
    const [min, max, fallback, ratio] = [range.min, range.max, range.default, range.maxLimitRequestRatio].map(
      (amounts) => amounts?.[resource],
    );
    const [request, limit] = [podTotal(pod, "requests", resource), podTotal(pod, "limits", resource)];
    const each = `each ${type.toLowerCase()}`;
    const [broken] = onlyPresent(
      max && Math.max(limit, request) > quantityOf(max) && `allows ${each} at most ${max} of ${name}`,
      min && request < quantityOf(min) && `makes ${each} request at least ${min} of ${name}`,
      (max || ratio) && limit === 0 && `makes ${each} have a ${name} limit`,
      ratio &&
        limit > request * quantityOf(ratio) * (1 + 1e-9) &&
        `allows a limit of at most ${ratio} times the request`,
      fallback && request > limit && `gives it a limit of ${fallback}, which is below that request`,
    );
    if (!broken) continue;
    const present = podTotal(only(container, before), "limits", resource) || Infinity;
    const canGrow = type === "Container" && max && limit > quantityOf(max) && present < quantityOf(max);
    const most = canGrow
      ? ` For the highest allowed value, say: set ${shortName(workload.ref)} ${resource} ${max} in ${container}`
      : "";
    throw new NotPossibleError(`LimitRange ${metadata.name} ${broken}, so no new pod could start.${most}`);
  }
}

async function quotas(
  { workload, container, resource, ...pods }: Pods,
  { sources, access }: PlanContext,
  knowsDefaults: boolean,
): Promise<string[]> {
  const { cluster, namespace } = workload.ref;
  const { items, gaps } = await sources.list(access, "ResourceQuota", { cluster, namespace });
  const { runsToCompletion: isJob, revisionsIn } = kindOf(workload.ref);
  const { desired } = replicasOf(workload);
  // The other kinds stop a pod before they start its replacement.
  const surges =
    revisionsIn === "ReplicaSet" && workload.object.spec.strategy?.type !== "Recreate" && desired > 0;
  const warnings = items.flatMap(({ metadata, spec, status }) =>
    Object.entries(spec?.hard ?? status?.hard ?? {}).flatMap(([key, hard]) => {
      if (![resource, `requests.${resource}`, `limits.${resource}`].includes(key)) return [];
      const side = key.startsWith("limits") ? "limits" : "requests";
      const isUnsetIn = (pod: PodSpec): boolean => podTotal(only(container, pod), side, resource) === 0;
      function refuse(reason: string, fix: string): string {
        // A quota with scopes may not count these pods.
        if (spec?.scopes || spec?.scopeSelector) return reason;
        if (!knowsDefaults && [pods.before, pods.after].some(isUnsetIn)) return reason;
        throw new NotPossibleError(`${reason} ${fix}`);
      }
      const [before, after] = [podTotal(pods.before, side, resource), podTotal(pods.after, side, resource)];
      // A quota asks nothing of the containers of a pod that has resources of its own.
      if (!pods.after.resources && isUnsetIn(pods.after))
        return refuse(`Quota ${metadata.name} makes each container set ${key}.`, "No new pod could start.");
      const left = quantityOf(hard) - quantityOf(status?.used?.[key] ?? 0);
      const needed = isJob ? after : (after - before) * desired;
      const words = `Quota ${metadata.name} has ${quantityText(Math.max(0, left), resource)} of ${key} left`;
      if (after > before && needed > left + 1e-9)
        return refuse(
          `${words}, and this needs ${quantityText(needed, resource)} more.`,
          "Raise the quota first.",
        );
      return onlyPresent(
        surges &&
          after > left + 1e-9 &&
          `${words}, which is too little for a new pod beside the old ones, so the rollout may stall.`,
      );
    }),
  );
  return [
    ...warnings,
    ...onlyPresent(gaps.length > 0 && "I could not check it against the namespace's quotas."),
  ];
}

/** Checks that a pod fits on the largest node that it may use. A DaemonSet must fit on the smallest. */
async function nodeSizes({ workload, after, resource }: Pods, context: PlanContext): Promise<string[]> {
  const { items } = await listClusterWide(context, "Node", workload.ref.cluster);
  const demands = Demands.parse(after);
  const sizes = items
    // Kubernetes' own taints come and go with a node's state.
    .map((node) => ({
      ...node,
      spec: { taints: node.spec?.taints?.filter(({ key }) => !key.startsWith("node.kubernetes.io/")) },
    }))
    .filter((node) => admits(node, demands))
    .flatMap(({ status }) => quantityOf(status?.allocatable?.[resource] ?? 0) || []);
  if (sizes.length === 0) return ["I could not check it against the size of the nodes."];
  const isOnEach = workload.ref.kind === "DaemonSet";
  const size = isOnEach ? Math.min(...sizes) : Math.max(...sizes);
  const words = `The ${isOnEach ? "smallest" : "largest"} node that it may use has ${quantityText(size, resource)} of ${RESOURCE_NAMES[resource]} for pods`;
  if (podTotal(after, "requests", resource) > size)
    throw new NotPossibleError(`${words}, so a new pod could not start there. It needs a larger node first.`);
  return onlyPresent(
    podTotal(after, "limits", resource) > size && `${words}, so it could never reach that limit there.`,
  );
}

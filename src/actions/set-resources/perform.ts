import { containersOf, mainContainerOf } from "../../diagnosis/pod-health.ts";
import { heapFlagOf, metricOf, useOf } from "../../diagnosis/sizing.ts";
import { readSeries } from "../../domain/ports/sources.ts";
import type { Container } from "../../kubernetes/pod-template.ts";
import { quantityOf, quantityText } from "../../kubernetes/quantities.ts";
import { shortName, type Workload } from "../../kubernetes/workload.ts";
import {
  findMark,
  kubectlTarget,
  readToChange,
  rolloutOf,
  templatePathOf,
  workloadChange,
} from "../kubernetes-change.ts";
import { managedSettings } from "../manifest-edits.ts";
import { NotPossibleError, onlyPresent, type Performer, type Plan, type PlanContext } from "../plan.ts";
import { type ActionOf, wordsFor } from "../specs.ts";
import { checkRoom } from "./room.ts";
import { RESOURCE_NAMES } from "./spec.ts";

type SetResources = ActionOf<"set_resources">;

interface Move {
  side: "limits" | "requests";
  from?: string;
  to?: string;
}

export const performSetResources: Performer<SetResources> = {
  async plan(action, context) {
    const { target, resource } = action;
    const workload = await readToChange(context, target, "resize", "given other resources");
    const container = containerOf(action, workload);
    const moves = movesOf(action, container);
    const resources = { ...container.resources };
    for (const { side, to } of moves) {
      const { [resource]: _old, ...others } = resources[side] ?? {};
      resources[side] = to ? { ...others, [resource]: to } : others;
    }

    const { template: old } = workload.object.spec;
    const list = old.spec.containers.includes(container) ? "containers" : "initContainers";
    const changed = { ...container, resources };
    const template = {
      ...old,
      spec: { ...old.spec, [list]: old.spec[list]?.map((one) => (one === container ? changed : one)) },
    };
    const rollout = rolloutOf(workload);
    const [room, measured] = await Promise.all([
      checkRoom({ workload, template, container: container.name, resource }, context),
      measuredUse(action, workload, container, context),
    ]);
    const path = [...templatePathOf(target), "spec", list];
    const at = `/${path.join("/")}/${old.spec[list]?.indexOf(container)}`;
    return {
      ...workloadChange(workload, context, { to: { template }, intent: [container.name, resources] }),
      effects: [
        ...moves.map(({ side, from, to }) => {
          const what = `the ${RESOURCE_NAMES[resource]} ${side.slice(0, -1)} of container ${container.name}`;
          return `${to ? `Sets ${what} to ${to}` : `Removes ${what}`}. ${from ? `It is ${from}` : "It has none"} now.`;
        }),
        ...measured.effects,
        ...rollout.effects,
      ],
      warnings: [...measured.warnings, ...heapWarnings(action, container), ...room, ...rollout.warnings],
      // `kubectl set resources` knows no custom kind.
      command: [
        ...["kubectl", "patch", ...kubectlTarget(target), "--type=json", "--patch"],
        JSON.stringify([
          { op: "test", path: `${at}/name`, value: container.name },
          { op: "add", path: `${at}/resources`, value: resources },
        ]),
      ],
      undo: undoOf({ ...action, container: container.name }, container),
      managed: managedSettings(
        workload,
        wordsFor(action).title,
        moves.map(({ side, to }) => ({
          path: [...path, container.name, "resources", side, resource],
          value: to,
        })),
      ),
    };
  },
  findWrite: findMark,
  leavesMark: true,
};

function containerOf({ target, container: named }: SetResources, { object }: Workload): Container {
  const { template, workloadRef } = object.spec;
  const all = containersOf(template);
  const container = all.find(({ name }) => name === (named ?? mainContainerOf(template)));
  if (container) return container;
  throw new NotPossibleError(
    workloadRef
      ? `${shortName(target)} takes its pod template from Deployment ${workloadRef.name}, which has to be changed by hand.`
      : `${shortName(target)} has no container ${named}. Its containers: ${all.map(({ name }) => name).join(", ")}.`,
  );
}

function presentOf(
  { resource }: SetResources,
  { resources }: Container,
): { limit?: string; request?: string } {
  return {
    limit: resources?.limits?.[resource]?.toString(),
    request: resources?.requests?.[resource]?.toString(),
  };
}

/**
 * The changes to the limit and the request. A request equal to the limit changes with it, to keep the pod's QoS class.
 * A request above the new limit is lowered.
 */
function movesOf(action: SetResources, container: Container): Move[] {
  const { target, quantity } = action;
  const { limit, request } = presentOf(action, container);
  if (!quantity && !limit) throw new NotPossibleError(`Container ${container.name} has no such limit.`);
  if (!quantity) return [{ side: "limits", from: limit }];
  const isLimit = limit !== undefined || request === undefined;
  const follows =
    request && (!limit || quantityOf(request) >= Math.min(quantityOf(limit), quantityOf(quantity)));
  const wanted = [
    ...(isLimit ? [{ side: "limits" as const, from: limit, to: quantity }] : []),
    ...(follows || action.request
      ? [{ side: "requests" as const, from: request, to: action.request ?? quantity }]
      : []),
  ];
  const moves = wanted.filter(({ from, to }) => !from || quantityOf(from) !== quantityOf(to));
  if (moves.length > 0) return moves;
  throw new NotPossibleError(`Container ${container.name} of ${shortName(target)} already has ${quantity}.`);
}

function undoOf(action: SetResources, container: Container): Plan["undo"] {
  const { limit, request } = presentOf(action, container);
  const quantity = limit ?? request;
  return {
    words: quantity ? `Set it back to ${quantity}.` : "Remove the limit again.",
    action: { ...action, quantity, request: limit && request },
  };
}

async function measuredUse(
  { resource, quantity }: SetResources,
  workload: Workload,
  container: Container,
  context: PlanContext,
): Promise<Pick<Plan, "effects" | "warnings">> {
  // Metrics cover the whole workload, so they say little about a sidecar.
  const isMain = container.name === mainContainerOf(workload.object.spec.template);
  const series =
    isMain && (await readSeries(context, workload, metricOf(container, resource)).catch(() => undefined));
  const use = series && !series.gap && useOf(container, resource, series.points);
  if (!use) return { effects: [], warnings: ["I could not measure how much it uses."] };
  return {
    effects: [`Its highest recent usage was ${quantityText(use.peak, resource)}.`],
    warnings: onlyPresent(
      quantity &&
        use.peak > quantityOf(quantity) &&
        `It has used more than ${quantity}, so it may be ${resource === "cpu" ? "throttled" : "killed"}.`,
      use.looksLikeLeak &&
        "Its memory climbs steadily, which looks like a leak. More memory would only buy time.",
    ),
  };
}

function heapWarnings({ resource }: SetResources, container: Container): string[] {
  const flag = resource === "memory" && heapFlagOf(container);
  // A percentage follows the limit by itself.
  return onlyPresent(
    flag &&
      !flag.includes("Percent") &&
      `Its heap is set by ${flag}, which this does not change. Change that too, and keep it about a quarter below the limit.`,
  );
}

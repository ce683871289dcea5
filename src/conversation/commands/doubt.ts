import type { Action } from "../../actions/specs.ts";
import { complaintIn } from "../../diagnosis/complaint.ts";
import { investigate } from "../../diagnosis/gather/investigate.ts";
import { containersOf, mainContainerOf } from "../../diagnosis/pod-health.ts";
import { limitOf } from "../../diagnosis/sizing.ts";
import { listWorkloads } from "../../domain/list-workloads.ts";
import { clip } from "../../domain/phrases.ts";
import type { ReadContext } from "../../domain/ports/sources.ts";
import { asWorkload, targetKey } from "../../domain/target.ts";
import { withTimeout } from "../../domain/time.ts";
import { quantityOf } from "../../kubernetes/quantities.ts";
import { isPodOf, replicasOf, shortName, type Workload, workloadKey } from "../../kubernetes/workload.ts";
import { findPod } from "../../tools/find-workload.ts";
import { openNotebook } from "../../tools/notebook.ts";
import { verbOf } from "../answers/fixes.ts";
import type { TurnContext } from "../turn-context.ts";
import { verbsIn } from "../understanding/verbs.ts";

/** Whoever types a command is in a hurry. */
const TIMEOUT_MS = 5000;
/** The diagnosis is the longest part of a typed fix, and the likeliest to crash. The fix must not depend on it. */
const LAST_ATTEMPT_WITH_DIAGNOSIS = 2;

/** For a typed action, another suggested action that has the same purpose. */
const SERVES_FOR: Partial<Record<Action["name"], Action["name"]>> = {
  delete_pod: "rollout_restart",
  set_autoscaler: "scale_deployment",
  abort_rollout: "rollback_deployment",
  rollback_deployment: "abort_rollout",
};

/** A warning for the card, if neither the thread's last diagnosis nor the rules support a typed action. */
export async function doubtAbout(
  action: Action,
  { session, attempt }: TurnContext,
  { sources, access }: ReadContext,
): Promise<string | undefined> {
  const signal = withTimeout(access.signal, TIMEOUT_MS);
  const notebook = openNotebook({ sources, access: { ...access, signal } }, 0);
  const workload = await workloadOf(action, notebook.context);
  if (!workload) return undefined;
  const last = session.history
    .flatMap((entry) => ("answer" in entry && entry.answer.diagnosis ? entry.answer : []))
    .at(-1);
  if (
    last?.by === "model" &&
    last.suggestions.some((suggested) => agrees(action, suggested.action, workload))
  )
    return undefined;
  if (attempt > LAST_ATTEMPT_WITH_DIAGNOSIS)
    return "I have not checked this against a diagnosis, because my attempts to make one were interrupted.";

  const { conclusion, gaps } = await investigate(
    { ...workload.ref, complaint: complaintIn(""), workloads: [workload] },
    notebook,
  );
  const { summary, remedy, causeCount } = conclusion;
  if (remedy.action && agrees(action, remedy.action, workload)) return undefined;
  // A diagnosis may advise "more memory" in words only, if it could not work out an amount to propose.
  if (
    isRaise(action, workload) &&
    action.name !== "scale_deployment" &&
    verbsIn(remedy.fix).some((verb) => verb === verbOf({ action }))
  )
    return undefined;
  const finding =
    causeCount > 0
      ? `${clip(summary, 300)} Suggested instead: ${remedy.fix}`
      : `I find nothing wrong with ${shortName(workload.ref)}${gaps.length > 0 ? ", but I could not read everything" : ""}.`;
  return `The diagnosis does not support this. ${finding}`;
}

/** Undefined if a workload's diagnosis says nothing about the action: for a node, a claim or a rerun of a Job. */
async function workloadOf(
  { name: action, target }: Action,
  context: ReadContext,
): Promise<Workload | undefined> {
  if (!("cluster" in target) || action === "rerun_job" || !(target.kind === "Pod" || asWorkload(target)))
    return undefined;
  const { cluster, namespace, name } = target;
  const { items } = await listWorkloads(context, { cluster, namespace });
  const pod = target.kind === "Pod" && (await findPod(context, { cluster, namespace, pod: name }));
  return items.find((workload) =>
    pod ? isPodOf(pod, workload) : workloadKey(workload.ref) === targetKey(target),
  );
}

function agrees(typed: Action, suggested: Action, workload: Workload): boolean {
  if (![targetKey(typed.target), workloadKey(workload.ref)].includes(targetKey(suggested.target)))
    return false;
  if (typed.name === "rollback_deployment" && suggested.name === typed.name)
    return typed.revision === undefined || typed.revision === (suggested.revision ?? typed.revision);
  const isAlike =
    verbOf({ action: typed }) === verbOf({ action: suggested }) || SERVES_FOR[typed.name] === suggested.name;
  return isAlike && isRaise(typed, workload) === isRaise(suggested, workload);
}

/** Whether it gives the workload more than it has. */
function isRaise(action: Action, workload: Workload): boolean {
  const { desired } = replicasOf(workload);
  if (action.name === "scale_deployment") return action.replicas > desired;
  if (action.name === "set_autoscaler") return (action.max ?? action.min ?? 0) > desired;
  if (action.name !== "set_resources") return false;
  const { template } = workload.object.spec;
  const container = containersOf(template).find(
    ({ name }) => name === (action.container ?? mainContainerOf(template)),
  );
  return quantityOf(action.quantity ?? Infinity) > ((container && limitOf(container, action.resource)) ?? 0);
}

import { canBelay } from "../../kubernetes/workload.ts";
import { entityLabel } from "../case.ts";
import { objectRefOf } from "../cluster-view.ts";
import { countOf, isError, type Patient } from "../patient.ts";
import { autoscalerOf } from "../signals/from-logs.ts";
import type { Signal } from "../signals/signal.ts";
import { forEachPatient, whichever } from "./hypothesis.ts";

/** The share of its CPU limit at which a pod still has room for a burst. */
const COMFORTABLE_CPU = 0.65;

const MAX_GROWTH = 3;

/** How many replicas its load calls for, in place of so many. */
export function replicasNeeded({ level }: Patient, present: number): { replicas: number; reasoning: string } {
  const [cpu, surge] = [level("cpu"), level("surge")];
  const byCpu = (cpu?.value ?? 1) / COMFORTABLE_CPU;
  const needed = Math.ceil(present * Math.max(byCpu, surge?.value ?? 1));
  const replicas = Math.max(present + 1, Math.min(needed, present * MAX_GROWTH));
  const why =
    needed > replicas
      ? "three times as many, which is the most that I propose at once"
      : surge && surge.value > byCpu
        ? "in step with the rise in its traffic"
        : cpu
          ? "enough to bring its CPU down to about two thirds of its limit"
          : "about half as many again, since no metric tells how many it needs";
  return { replicas, reasoning: `${replicas} is ${why}.` };
}

/** There is more work than its replicas can do. */
export const saturation = forEachPatient((patient, { view, on }) => {
  const { ref, desiredPods } = patient;
  const complaints = patient.logged("overloaded");
  const autoscaler = autoscalerOf(ref, view);
  const capped =
    autoscaler &&
    on(objectRefOf("HorizontalPodAutoscaler", autoscaler), "finding").find(
      ({ finding }) => finding.category === "autoscaler_at_maximum",
    );
  const [cpu, surge, backlog] = [patient.level("cpu"), patient.level("surge"), patient.level("backlog")];
  const complains = countOf(complaints) >= 3;
  const symptom = patient.symptom ?? (complains ? "is turning work away" : backlog && "is falling behind");
  const isFull = cpu || (complains && (surge || !patient.metricLine("cpu"))) || capped;
  if (
    !symptom ||
    !isFull ||
    patient.level("standstill") ||
    patient.failing("crash_loop", "image_pull", "missing_config", "unschedulable")
  )
    return undefined;
  // Retries against a dead dependency look like a surge, and more replicas would add to them.
  const isRetrying = patient.logged("unreachable").some((signal) => isError(signal) && signal.log.count >= 3);
  const { replicas } = replicasNeeded(patient, desiredPods);
  // The members of a StatefulSet or an operator's cluster each hold their own data, and a DaemonSet has one pod a node.
  const sharesWork = canBelay("scale", ref) && ref.kind !== "StatefulSet";
  const byHand = sharesWork
    ? `Scale it from ${desiredPods} to ${replicas} replicas, if what it depends on can take the load.`
    : `Give its pods more CPU, or send it less work. ${ref.kind === "DaemonSet" ? "A DaemonSet cannot be scaled." : "More replicas help only if it shares its work among them, which most databases do not."}`;
  const byAutoscaler =
    capped?.finding.fix ??
    "Its autoscaler would undo scaling by hand, so lower the autoscaler's target or raise its minimum.";
  return {
    at: ref,
    basis: cpu && surge ? "stated" : "likely",
    class: "overloaded",
    symptom,
    since: `because ${cpu ? "its pods are CPU saturated" : "it has more work than its pods can do"}`,
    cause: whichever(
      surge && `Its traffic is ${Number(surge.value.toFixed(1))} times what it was.`,
      capped && `${entityLabel(capped.entity)}: ${capped.finding.summary}`,
    ).join(" "),
    remedy: {
      fix: autoscaler ? byAutoscaler : byHand,
      risk: "reversible",
      action: sharesWork && !autoscaler ? { name: "scale_deployment", target: ref, replicas } : undefined,
    },
    explains: whichever<Signal>(cpu, patient.degraded[0], surge, backlog, capped, complaints[0]),
    against: whichever(isRetrying && "what it calls does not answer"),
    topics: ["slowness", "errors", "backlog", "scaling"],
    passesOn: patient.logged("unreachable", "upstream").length > 0 ? ["calls"] : [],
    breaks: "traffic",
    runbook: "saturation",
    metric: cpu ? "cpu" : undefined,
  };
});

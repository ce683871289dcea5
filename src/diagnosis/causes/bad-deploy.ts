import { ago, clip } from "../../domain/phrases.ts";
import { MINUTE_MS } from "../../domain/time.ts";
import { canBelay, claimNamePattern, type Workload } from "../../kubernetes/workload.ts";
import type { Aspect } from "../aspects.ts";
import { followsOn, isError, isRecent, type Patient, PROMPTLY_MS } from "../patient.ts";
import { containersOf, type PodHealth } from "../pod-health.ts";
import { isReleasedAgain, lastChange, type Revision } from "../revisions.ts";
import type { Signal, SignalOf } from "../signals/signal.ts";
import { limitOf } from "../sizing.ts";
import { type Basis, forEachPatient, type Hypothesis, whichever } from "./hypothesis.ts";

const BUG = /Exception|[a-z]Error\b|\bpanic\b|Traceback|\b500\b/;
/** An edit this close in time to a deploy counts as part of it. */
export const SAME_RELEASE_MS = 2 * MINUTE_MS;
const LONGEST_BACK_OFF_MS = 5 * MINUTE_MS;

/** The trouble began with a change to the pod template. */
export const badDeploy = forEachPatient((patient) => {
  const { revisions = [] } = patient;
  const last = lastChange(revisions);
  if (!last || onlyGaveMemory(last, patient)) return undefined;
  if (last.change.kind === "restored") return blameRestored(last, patient);
  if (podsFailSince(last.change, patient) || degradesSince(last.change, patient))
    return blame(last, patient, "timed");
  // The latest deploy may have been an attempt at a fix.
  const earlier = lastChange(revisions.slice(revisions.indexOf(last.before)));
  if (earlier?.change.kind === "change" && degradesSince(earlier.change, patient))
    return blame(earlier, patient, "likely");
  return throwsSince(last.change, patient) ? blame(last, patient, "likely") : undefined;
});

/** A deploy that only raised the memory limit did not cause the OOM kills, and a rollback would lower it again. */
function onlyGaveMemory(
  { change, before }: { change: Revision; before: Revision },
  patient: Patient,
): boolean {
  const killed = patient.failing("out_of_memory")?.pod.fault.container;
  const [now = 0, earlier = Infinity] = [change, before].map(({ template }) => {
    const container = containersOf(template).find(({ name }) => name === killed);
    return container && limitOf(container, "memory");
  });
  return change.aspects.join() === "resources" && now >= earlier;
}

/** The fix that returns a workload to an earlier revision. `rollBack` is the sentence for an ordinary rollback. */
export function goingBack(
  { ref, object, pods = [] }: Workload & { pods?: PodHealth[] },
  { change, before }: { change: Revision; before: Revision },
  rollBack: string,
): Hypothesis["remedy"] {
  const { status } = object;
  const isUpdating = status?.stableRS && status.stableRS !== status.currentPodHash && !status.abort;
  if (canBelay("abort", ref) && isUpdating && change.templateHash === status.currentPodHash)
    return {
      fix: "Abort its update, which sends all traffic back to the stable revision. Then roll back or correct the new version, because the Rollout's spec still has it.",
      risk: "reversible",
      action: { name: "abort_rollout", target: ref },
    };
  const hasRun = !pods.some(
    ({ fault }) => fault && ["image_pull", "missing_config", "unschedulable"].includes(fault.kind),
  );
  const keepsData = ref.kind === "StatefulSet" && claimNamePattern({ ref, object }) !== "";
  if (keepsData && hasRun && change.aspects.includes("image"))
    return {
      fix: `${rollBack} First check that the older version can read the data on its volumes, which the new one may have converted.`,
      risk: "significant",
    };
  return {
    fix: rollBack,
    risk: "reversible",
    action: canBelay("roll back", ref)
      ? { name: "rollback_deployment", target: ref, revision: before.number }
      : undefined,
  };
}

/** Blames a rollback only on strong evidence, because undoing it brings back a revision that someone found bad. */
function blameRestored(
  last: { change: Revision; before: Revision },
  patient: Patient,
): Hypothesis | undefined {
  // Kubernetes records only when a rollback ended. Its first pod shows when it began.
  const starts = (patient.pods ?? []).flatMap((pod) =>
    pod.live && revisionOf(pod, patient) === last.change ? (pod.createdAtMs ?? []) : [],
  );
  const endMs = last.change.atMs ?? Number.NaN;
  const atMs = Math.min(endMs, ...starts.filter((startMs) => endMs - startMs <= PROMPTLY_MS));
  if (Number.isNaN(atMs)) return undefined;
  const [change, { before }] = [{ ...last.change, atMs }, last];
  if (isReleasedAgain(last)) {
    if (podsFailSince(change, patient) || degradesSince(change, patient))
      return blame({ change, before }, patient, "timed");
    return throwsSince(change, patient) ? blame({ change, before }, patient, "likely") : undefined;
  }
  // An older release is blamed only if the newer one had run for hours, and was healthy until the rollback.
  const hadServed = before.kind === "change" && before.atMs !== undefined && !isRecent(before, atMs);
  const delayMs = patient.onsetMs - atMs;
  return hadServed && delayMs >= 0 && delayMs <= PROMPTLY_MS && degradesSince(change, patient)
    ? blame({ change, before }, patient, "likely")
    : undefined;
}

export function isOnlyConfig({ aspects }: Revision): boolean {
  return aspects.length === 1 && aspects[0] === "checksum";
}

function blame(
  { change, before: previous }: { change: Revision; before: Revision },
  patient: Patient,
  basis: Basis,
): Hypothesis {
  const { ref, nowMs, degraded, errors } = patient;
  const serving = stillServing(change, patient);
  // The revision before may never have finished rolling out.
  const before = serving ?? previous;
  const cpu = degraded.length > 0 ? patient.metricLine("cpu") : undefined;
  const isOfTheTemplate =
    patient.failing("image_pull", "missing_config", "out_of_memory", "unschedulable") !== undefined;
  // New code rarely makes another service fail; a new address does.
  const mayBeUpstream =
    !isOfTheTemplate &&
    (errors.length === 0 || patient.logged("unreachable", "upstream", "dependency").some(isError)) &&
    !change.aspects.some((aspect) => aspect === "address" || aspect === "volumes");
  const sync = patient.otherChanges?.find(
    ({ kind, atMs }) => kind === "sync" && Math.abs(atMs - (change.atMs ?? 0)) < 5 * MINUTE_MS,
  );
  const isConfig = isOnlyConfig(change);
  const remedy: Hypothesis["remedy"] = isConfig
    ? {
        fix: "Only a checksum changed, so restore the earlier values of its ConfigMap or Secret. A rollback would not help, because the pods would still read the new values.",
        risk: "reversible",
      }
    : goingBack(
        patient,
        { change, before },
        `Roll back to revision ${before.number}, the last one ${serving ? "that still has ready pods" : "before the change"}.`,
      );
  const fix = whichever(
    remedy.fix,
    cpu !== undefined && "More replicas will not help, because they would have the same fault.",
    sync && `Revert it in Git too, or Argo CD's next sync of ${sync.name} will bring the change back.`,
  );
  return {
    at: ref,
    basis: isConfig ? "likely" : basis,
    symptom: patient.symptom ?? "is throwing errors",
    since: `since revision ${change.number}`,
    when: `, ${change.kind === "restored" ? "which was restored" : "deployed"} ${ago(change.atMs, nowMs)}`,
    plainSince: `since ${change.kind === "restored" ? "an earlier version was put back" : "a new version went out"} ${ago(change.atMs, nowMs)}`,
    cause: `What changed: ${clip(change.changes.join("; "), 300)}.`,
    remedy: { ...remedy, fix: fix.join(" ") },
    explains: whichever<Signal>(patient.failing(), ...degraded, errors[0]),
    supports: [change.line, sync?.line, before.line, cpu],
    against: whichever(
      patient.level("cpu") && patient.level("surge") && "its traffic rose too",
      patient.otherChanges?.some(
        ({ kind, isCreation, atMs }) =>
          kind === "config" &&
          !isCreation &&
          atMs > (change.atMs ?? 0) + SAME_RELEASE_MS &&
          followsOn(atMs, patient.onsetMs),
      ) && "its settings were edited after the deploy, just before the trouble began",
      mayBeUpstream &&
        !serving &&
        patient.logged("unreachable").length > 0 &&
        "a service that it calls does not answer",
    ),
    topics: ["errors", "restarts", "start", "rollout", "slowness"],
    changed: change.aspects,
    passesOn: mayBeUpstream ? ["calls", "needs"] : ["needs"],
    breaks: patient.failing() ? "pods" : "traffic",
    runbook: "bad-deploy",
  };
}

function revisionOf({ templateHash }: PodHealth, { revisions }: Patient): Revision | undefined {
  return templateHash === undefined
    ? undefined
    : revisions?.find((revision) => revision.templateHash === templateHash);
}

/** An earlier revision that still has ready pods. */
function stillServing(change: Revision, patient: Patient): Revision | undefined {
  return patient.pods
    ?.flatMap((pod) => (pod.live && pod.ready && revisionOf(pod, patient)) || [])
    .filter(({ number }) => number < change.number)
    .sort((a, b) => b.number - a.number)[0];
}

function podsFailSince(change: Revision, patient: Patient): boolean {
  const { pods = [], nowMs } = patient;
  const isOlder = (pod: PodHealth): boolean => (revisionOf(pod, patient)?.number ?? Infinity) < change.number;
  const failing = pods.filter(({ fault }) => fault);
  // If some pods run well with this template, it is not why the others fail.
  const runsWell = pods.some((pod) => pod.live && pod.ready && !pod.fault && !isOlder(pod));
  if (
    failing.length === 0 ||
    failing.some(isOlder) ||
    runsWell ||
    failing.some((pod) => servedAWhile(pod, nowMs))
  )
    return false;
  const needs: [unknown, Aspect[]][] = [
    [patient.failing("unschedulable"), ["resources", "placement", "volumes"]],
    [patient.failing("image_pull"), ["image", "identity"]],
    [patient.findings.some(({ category }) => category === "failed_mount"), ["volumes"]],
  ];
  if (needs.some(([holds, needed]) => holds && !needed.some((aspect) => change.aspects.includes(aspect))))
    return false;
  // Healthy pods of an older revision mean a stuck rollout, however long ago it began.
  return isRecent(change, nowMs) || stillServing(change, patient) !== undefined;
}

/**
 * Whether a pod worked for a while before it failed. OOM kills do not count, because a leak in a new release also
 * takes time.
 */
function servedAWhile({ fault, createdAtMs, unreadyAtMs, restarts }: PodHealth, nowMs: number): boolean {
  if (!createdAtMs || !unreadyAtMs || followsOn(createdAtMs, unreadyAtMs)) return false;
  // A crash-looping pod can be ready for moments, but one that crashed from the start would have more restarts.
  return (
    fault?.kind === "not_ready" ||
    (fault?.kind === "crash_loop" && (restarts + 4) * LONGEST_BACK_OFF_MS < nowMs - createdAtMs)
  );
}

/** Errors that begin well after a deploy are blamed on it only if they look like a bug. */
function degradesSince({ atMs }: Revision, patient: Patient): boolean {
  const isLate = patient.onsetMs - (atMs ?? 0) > PROMPTLY_MS;
  // New pods are often slow for their first minutes.
  const isLasting = patient.degraded.some(({ isBrief }) => !isBrief);
  return (
    isLasting &&
    followsOn(atMs, patient.onsetMs) &&
    !(isLate && patient.errors.length > 0 && bugsIn(patient).length === 0)
  );
}

function bugsIn({ errors, logged }: Patient): SignalOf<"log">[] {
  const calls = logged("unreachable", "upstream", "dependency");
  return errors.filter(
    (error) => BUG.test(`${error.log.message}\n${error.log.trace}`) && !calls.includes(error),
  );
}

/** Without metrics, errors that began with the deploy are the only sign. */
function throwsSince(change: Revision, patient: Patient): boolean {
  const isUnmeasured = !patient.failing() && !patient.servesWell && patient.degraded.length === 0;
  const isPrompt = ({ sinceMs = Infinity }: Signal): boolean =>
    followsOn(change.atMs, sinceMs) && sinceMs - (change.atMs ?? 0) <= PROMPTLY_MS;
  return (
    isUnmeasured &&
    isRecent(change, patient.nowMs) &&
    bugsIn(patient).some((error) => error.log.count >= 5 && isPrompt(error))
  );
}

import type { MetricName, Point } from "../domain/metrics.ts";
import { duration, plural } from "../domain/phrases.ts";
import type { Series } from "../domain/ports/sources.ts";
import type { Observation, Verdict, VitalSign } from "../domain/verification.ts";
import { timeOf } from "../kubernetes/metadata.ts";
import type { Pod } from "../kubernetes/objects.ts";
import { replicasOf, type Workload } from "../kubernetes/workload.ts";
import { type PodFault, type PodHealth, podHealth, statusesOf } from "./pod-health.ts";
import { currentValue, formatMetric, IN_PART, isStandstill, shiftIn } from "./series.ts";

export const [PODS, THROUGHPUT, LOGS] = ["Pods", "Throughput", "Errors logged"];
const OBJECTIVE_NAMES: Partial<Record<MetricName, string>> = {
  error_rate: "Error rate",
  p95_ms: "Latency, p95",
};
/** In a new pod, these faults do not go away by waiting. */
const PERMANENT: PodFault["kind"][] = ["image_pull", "missing_config", "crash_loop", "out_of_memory"];
const FAULT_WORDS: Record<PodFault["kind"], string> = {
  crash_loop: "is crash-looping",
  out_of_memory: "is out of memory",
  image_pull: "cannot pull its image",
  missing_config: "cannot start its container",
  unschedulable: "cannot be scheduled",
  not_ready: "is not ready",
};
const MIN_ERRORS = 3;
const LOG_WINDOW_MS = 5 * 60_000;

/** With `sinceMs`, crashes count only from then on, and its value is the number of new pods that have failed for good. */
export function podSignal(workload: Workload, pods: Pod[], nowMs: number, sinceMs?: number): VitalSign {
  const { desired } = replicasOf(workload);
  if (desired === 0)
    return { name: PODS, state: "unknown", text: "none, scaled to zero", isScaledToZero: true };
  const live = pods.map((pod) => healthSince(pod, nowMs, sinceMs)).filter((pod) => pod.live);
  const ready = live.filter((pod) => pod.ready && !pod.fault).length;
  const fault = live.find((pod) => pod.fault)?.fault;
  const count = `${ready} of ${desired} ready`;
  const failedForGood = live.filter(
    ({ isNew, fault, restarts }) =>
      isNew && fault && PERMANENT.includes(fault.kind) && (restarts === 0 || restarts >= 3),
  );
  if (fault)
    return {
      name: PODS,
      state: "bad",
      text: `${count}${fault.kind === "not_ready" && ready < desired ? "" : `; a pod ${FAULT_WORDS[fault.kind]}`}`,
      value: failedForGood.length,
    };
  if (!hasRolledOut(workload) || ready !== desired || ready !== live.length)
    return { name: PODS, state: "bad", text: `${count}, still rolling out`, isMoving: true };
  const crashed = live.filter(({ hasCrashed }) => hasCrashed);
  if (crashed.length === 0) return { name: PODS, state: "good", text: count };
  // A single exit may be a passing problem at startup.
  const isRepeated = crashed.some(({ restarts }) => restarts > 1);
  return {
    name: PODS,
    state: isRepeated ? "bad" : "unknown",
    text: `${count}, but ${crashed.length} crashed since`,
  };
}

function healthSince(
  pod: Pod,
  nowMs: number,
  sinceMs: number | undefined,
): PodHealth & { isNew?: boolean; hasCrashed?: boolean } {
  const health = podHealth(pod, nowMs);
  if (sinceMs === undefined) return health;
  const hasCrashed = statusesOf(pod).some(
    ({ lastState }) => (timeOf(lastState?.terminated?.finishedAt) ?? 0) >= sinceMs,
  );
  return {
    ...health,
    fault: health.ready && !hasCrashed ? undefined : health.fault,
    isNew: (health.createdAtMs ?? 0) >= sinceMs,
    hasCrashed,
  };
}

function hasRolledOut(workload: Workload): boolean {
  const { metadata, spec, status = {} } = workload.object;
  // A saved scenario may leave the controller's counts out.
  if (status.observedGeneration === undefined) return true;
  const wanted = replicasOf(workload).desired - (spec.updateStrategy?.rollingUpdate?.partition ?? 0);
  return (
    status.observedGeneration >= (metadata.generation ?? 0) &&
    (status.updatedReplicas ?? status.updatedNumberScheduled ?? 0) >= wanted
  );
}

export function objectiveSignal(
  metric: MetricName,
  objective: number,
  { points, gap }: Series,
  nowMs: number,
): VitalSign {
  const name = `${OBJECTIVE_NAMES[metric]} (SLO ${formatMetric(metric, objective)})`;
  const value = currentValue(points, nowMs);
  if (value === undefined) return { name, state: "unknown", text: "no data" };
  const text = `${formatMetric(metric, value)}${gap ? ` ${IN_PART}` : ""}`;
  if (value > objective) return { name, state: "bad", text, value };
  return { name, state: gap ? "unknown" : "good", text, value };
}

function rateBeforeStandstill(points: Point[], nowMs: number): number | undefined {
  const shift = shiftIn(points, nowMs);
  return shift && isStandstill(shift.to, shift.from) ? shift.from : undefined;
}

/** Throughput is checked only if the workload had stopped working before the change. `value` is its normal rate. */
export function throughputSignal({ points, gap }: Series, nowMs: number, before?: Observation): VitalSign[] {
  // Partial data looks just like a workload that has stopped.
  if (gap && !before) return [];
  const usual = before ? signalIn(before, THROUGHPUT)?.value : rateBeforeStandstill(points, nowMs);
  if (usual === undefined) return [];
  const now = currentValue(points, nowMs);
  if (now === undefined) return [{ name: THROUGHPUT, state: "unknown", text: "no data" }];
  if (gap) return [{ name: THROUGHPUT, state: "unknown", text: `${formatMetric("", now)}/s ${IN_PART}` }];
  return [
    {
      name: THROUGHPUT,
      state: isStandstill(now, usual) ? "bad" : "good",
      text: `${formatMetric("", now)}/s`,
      value: usual,
    },
  ];
}

/** From the times of the errors in the logs. With `sinceMs`, none from before then counts. */
export function logSignal(errorTimes: number[] | undefined, nowMs: number, sinceMs?: number): VitalSign {
  if (!errorTimes) return { name: LOGS, state: "unknown", text: "no log could be read" };
  const times = errorTimes.filter((atMs) => atMs >= (sinceMs ?? 0));
  const windowMs = Math.min(LOG_WINDOW_MS, nowMs - (sinceMs ?? 0));
  const value = times.filter((atMs) => nowMs - atMs <= windowMs).length;
  const period = windowMs < LOG_WINDOW_MS ? "since the change" : `in ${duration(windowMs)}`;
  // A crashed or stuck process logs nothing more, so its older errors are shown too.
  const text =
    value === 0 && times.length > 0
      ? `${plural(times.length, "line")}, then none for ${duration(nowMs - Math.max(...times))}`
      : `${value > 0 ? plural(value, "line") : "none"} ${period}`;
  return { name: LOGS, state: value >= MIN_ERRORS ? "bad" : "good", text, value };
}

export interface Judgement {
  verdict: Verdict;
  reason: string;
  /** More time could still change it. */
  isMoving: boolean;
  /** Waiting for the rest of the settling time would only delay bad news. */
  isCertain: boolean;
}

/** Recovered means that something measurable was wrong, and that nothing is now. */
export function judgeRecovery(before: Observation, after: Observation): Judgement {
  // Many healthy services log errors, so logs count only if nothing else showed the problem.
  const needsLogs = before.signals.every(({ name, state }) =>
    name === LOGS ? state === "bad" : name === PODS && state === "good",
  );
  const counted = after.signals.filter(({ name }) => name !== LOGS || needsLogs);
  const said = (some: VitalSign[]): string => some.map(({ name, text }) => `${name}: ${text}.`).join(" ");
  const bad = counted.filter(({ state }) => state === "bad");
  const unknown = counted.filter(({ state }) => state === "unknown");
  const recovered = counted.filter(({ name }) => signalIn(before, name)?.state === "bad");
  const wasKnown = ({ name }: VitalSign): boolean => signalIn(before, name)?.state !== "unknown";
  const settled = { isMoving: false, isCertain: false };

  if (signalIn(after, PODS)?.isScaledToZero)
    return {
      ...settled,
      verdict: "not_verifiable",
      reason: "It is scaled to zero, so there is nothing to check.",
    };
  if (bad.length > 0) {
    // A rate over five minutes shows a recovery late.
    const isImproving = ({ name, isMoving, value = 0 }: VitalSign): boolean =>
      isMoving ?? (name !== PODS && name !== LOGS && value < 0.8 * (signalIn(before, name)?.value ?? 0));
    return {
      verdict: "not_recovered",
      reason: said(bad),
      isMoving: bad.some((signal) => signal.name === PODS && isImproving(signal)) || bad.every(isImproving),
      isCertain: Boolean(signalIn(after, PODS)?.value),
    };
  }
  if (unknown.length > 0)
    return {
      ...settled,
      verdict: "not_verifiable",
      reason: said(unknown),
      isMoving: unknown.every((signal) => signal.isMoving ?? wasKnown(signal)),
    };
  if (recovered.length > 0) return { ...settled, verdict: "recovered", reason: said(recovered) };
  const wasBlind = before.signals.some(({ name, state }) => name !== LOGS && state === "unknown");
  const reason = `${signalIn(after, PODS) ? "It looks healthy" : "It has taken effect"}, but ${wasBlind ? "I could not measure everything before the change" : "nothing that I can measure was wrong before the change"}.`;
  return { ...settled, verdict: "not_verifiable", reason };
}

function signalIn({ signals }: Observation, name: string): VitalSign | undefined {
  return signals.find((signal) => signal.name === name);
}

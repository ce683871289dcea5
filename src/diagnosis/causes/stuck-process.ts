import { ago } from "../../domain/phrases.ts";
import { MINUTE_MS } from "../../domain/time.ts";
import { canBelay } from "../../kubernetes/workload.ts";
import { countOf, isError, isRecent, type Patient } from "../patient.ts";
import { lastChange } from "../revisions.ts";
import { loggedSentence } from "../signals/from-logs.ts";
import type { Signal } from "../signals/signal.ts";
import { type Basis, forEachPatient, type Hypothesis, whichever } from "./hypothesis.ts";

const JUST_RESTARTED_MS = 30 * MINUTE_MS;

interface Sign {
  how: string;
  basis: Basis;
  signal?: Signal;
  /** What to look for once it runs again. */
  afterwards: string;
}

/** The process runs, but has stopped working and will not recover by itself. */
export const stuckProcess = forEachPatient((patient) => {
  const sign = signOf(patient);
  // A pool is also exhausted when the database is down, and a restart does not fix that.
  if (!sign || patient.logged("unreachable").some(isError)) return undefined;
  const { ref, revisions, pods, nowMs } = patient;
  const newest = revisions?.[0];
  const logged = sign.signal?.kind === "log" ? sign.signal : undefined;
  const words =
    `${logged?.known && !logged.known.isVague ? logged.known.cause : ""}${loggedSentence(logged)}`.trim();
  const isUnchanged = revisions !== undefined && !isRecent(lastChange(revisions)?.change, nowMs);
  const common = {
    at: ref,
    class: "wedged",
    symptom: `is stuck${sign.how}`,
    explains: whichever<Signal>(
      sign.signal,
      patient.failing(),
      patient.degraded[0],
      patient.level("standstill"),
    ),
    supports: [
      pods?.[0]?.line,
      patient.warning,
      patient.metricLine("throughput_per_s"),
      patient.metricLine("backlog"),
      newest?.line,
    ],
    topics: ["errors", "slowness", "backlog", "start"],
    passesOn: ["calls"],
    breaks: "traffic",
    runbook: "connection-pool",
    metric: patient.level("standstill")?.metric,
  } satisfies Partial<Hypothesis>;
  const isRestarting = patient.failing("crash_loop", "out_of_memory") !== undefined;
  if (isRestarting || (newest?.kind === "restart" && isRecent(newest, nowMs, JUST_RESTARTED_MS)))
    return {
      ...common,
      basis: "likely",
      ...(isRestarting
        ? { since: "and keeps restarting" }
        : { since: "although it was restarted", when: ` ${ago(newest?.atMs, nowMs)}`, isContrast: true }),
      cause: words,
      remedy: { fix: `Another restart is unlikely to help. ${sign.afterwards}`, risk: "read_only" },
    };
  return {
    ...common,
    basis: isUnchanged ? sign.basis : "likely",
    cause: `${isUnchanged ? "Its pods are running, and no recent deploy explains it. " : ""}${words}`,
    remedy: {
      fix: `Restart it to free the connections and locks that it holds. ${sign.afterwards}`,
      risk: "reversible",
      action: canBelay("restart", ref) ? { name: "rollout_restart", target: ref } : undefined,
    },
    against: whichever(patient.level("cpu") && patient.level("surge") && "its traffic rose too"),
  };
});

function signOf(patient: Patient): Sign | undefined {
  const stopped = patient.level("standstill");
  const showsTrouble = patient.symptom !== undefined || stopped !== undefined || patient.isComplainedOf;
  const logged = patient.logged("wedged");
  const afterwards = "Then look for what made it hang.";
  const drained = logged.filter(({ known }) => known?.id.includes("pool"));
  const signal =
    countOf(drained) >= 2 && (showsTrouble || !patient.servesWell)
      ? drained[0]
      : showsTrouble
        ? logged.find((one) => !drained.includes(one))
        : undefined;
  if (signal)
    return {
      how: drained.includes(signal) ? " with an exhausted connection pool" : "",
      basis: "stated",
      signal,
      afterwards: signal.known?.fix ?? afterwards,
    };
  // A database deadlock fails only one transaction, so the word "deadlock" counts only if the work has stopped.
  const deadlock =
    (patient.failing("not_ready") ?? stopped) &&
    patient.errors.find(({ log }) => /deadlock/i.test(log.message));
  if (deadlock) return { how: "", basis: "stated", signal: deadlock, afterwards };
  if (stopped && patient.level("cpu"))
    return {
      how: " at its CPU limit and gets no work done",
      basis: "likely",
      signal: patient.level("cpu"),
      afterwards,
    };

  // It worked earlier, and now its probe connects but gets no answer.
  const { pod } = patient.failing("not_ready") ?? {};
  const timesOut = patient.findings.some(
    ({ category, detail }) =>
      category === "probe_failing" && /deadline exceeded|timed? ?out/i.test(detail.words.join()),
  );
  const hasServed = (pod?.unreadyAtMs ?? 0) - (pod?.createdAtMs ?? Infinity) > 10 * MINUTE_MS;
  return pod && timesOut && (hasServed || stopped) && !patient.level("cpu")
    ? { how: " and no longer answers its probe", basis: "likely", afterwards }
    : undefined;
}

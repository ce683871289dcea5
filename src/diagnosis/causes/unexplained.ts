import { countOf } from "../patient.ts";
import { loggedSentence } from "../signals/from-logs.ts";
import type { Signal } from "../signals/signal.ts";
import { forEachPatient, type Hypothesis, type Proposer, whichever } from "./hypothesis.ts";
import { confinedTo } from "./known-error.ts";

/** A line without a level that still sounds like a reason to stop. */
const SOUNDS_LIKE_AN_ERROR =
  /\b(?:missing|invalid|no|not|must|required|unknown|illegal|bad|expected|usage|unsupported|corrupt\w*|mismatch|too)\b/i;

/** Something is wrong, and no signature explains it. The last error of a crashed process is still worth quoting. */
export const unexplained = forEachPatient((patient, evidence) => {
  const { ref, errors, degraded, findings, lines } = patient;
  const backlog = patient.level("backlog");
  const isNoisy =
    errors.some(({ log }) => log.level === "fatal") || (countOf(errors) >= 3 && !patient.servesWell);
  const symptom =
    patient.symptom ?? (backlog ? "is falling behind" : isNoisy ? "is logging errors" : undefined);
  if (!symptom) return undefined;
  const hasDied = findings.some(
    ({ category, detail }) => ["crash_loop", "job_failed"].includes(category) && !detail.reason,
  );
  const last = hasDied
    ? (errors.find(({ log }) => log.fromEnd !== undefined) ??
      lines
        .filter(({ log }) => log.fromEnd !== undefined && log.fromEnd < 3)
        .find(({ log }) => SOUNDS_LIKE_AN_ERROR.test(log.message)))
    : undefined;
  const quoted = last ?? errors[0] ?? (hasDied ? lines.find(({ log }) => log.fromEnd === 0) : undefined);
  const words = `${loggedSentence(quoted)}${quoted ? (confinedTo([quoted], patient, evidence)?.sentence ?? "") : ""}`;
  const common = {
    at: ref,
    explains: whichever<Signal>(patient.failing(), degraded[0], backlog, quoted),
    supports: [patient.warning, patient.revisions?.[0]?.line],
    topics: [
      "errors",
      "logs",
      ...(patient.failing() ? (["restarts", "start"] as const) : []),
      ...(backlog ? (["backlog"] as const) : []),
      ...(degraded.length > 0 ? (["slowness"] as const) : []),
    ],
    breaks: patient.failing() ? "pods" : degraded.length > 0 ? "traffic" : undefined,
    isMinor:
      findings.length > 0 &&
      findings.every(({ category }) => category === "recent_restarts") &&
      degraded.length === 0 &&
      !patient.failing() &&
      !errors.some(({ log }) => log.level === "fatal"),
    metric: backlog?.metric,
  } satisfies Partial<Hypothesis>;
  return last
    ? {
        ...common,
        basis: "quoted",
        symptom: patient.failing() ? "keeps crashing" : symptom,
        since: "on an error that I cannot explain further",
        cause: words.trim(),
        remedy: {
          fix: "Correct the problem that this log line describes, in its settings or its code. A restart alone will not help, because it would fail in the same way.",
          risk: "significant",
        },
        passesOn: last.known ? ["calls"] : [],
        runbook: patient.failing() ? "crash-loop" : "failed-jobs",
      }
    : {
        ...common,
        basis: "symptom",
        symptom,
        since: "but there is not enough evidence to name a cause",
        isContrast: true,
        cause: words.trim(),
        remedy: { fix: "Read the evidence and the logs before changing anything.", risk: "read_only" },
        passesOn: ["calls", "needs"],
      };
});

/** What a person reports is a symptom too, and a dependency may explain it. */
export const reported: Proposer = ({ complaint, subjects }) =>
  (complaint.isAsserted ? subjects : []).map((at) => ({
    at,
    basis: "hearsay",
    cause: "",
    remedy: { fix: "", risk: "read_only" },
    explains: [],
    topics: [],
    passesOn: ["calls"],
  }));

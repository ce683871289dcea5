import type { Outcome } from "../domain/answer.ts";
import { clip, plural, someOf } from "../domain/phrases.ts";
import { kindOf, withoutGroup } from "../kubernetes/workload.ts";
import { type Case, entityLabel } from "./case.ts";
import { type Hypothesis, whichever } from "./causes/hypothesis.ts";
import { LATELY_MS } from "./cluster-view.ts";
import type { Topic } from "./complaint.ts";
import type { Conclusion } from "./conclusion.ts";
import { neighboursOf } from "./graph/graph.ts";
import { type Patient, patientOf } from "./patient.ts";
import type { MetricReading } from "./readings.ts";
import { formatMetric } from "./series.ts";
import { loggedSentence } from "./signals/from-logs.ts";
import { BACKLOG_METRIC, DISK_METRIC } from "./signals/from-metrics.ts";

/** What must have been seen to rule a complaint out, and what to say if it was not. */
interface Proof {
  lacking: string;
  isSeen(patient: Patient, isAsserted: boolean, evidence: Case): boolean;
  /** The metrics that speak to it. */
  metrics?: RegExp;
}

/** With no objective to go by, only a figure below these is plainly good. */
const CALM = { error_rate: 0.01, p95_ms: 1000, cpu: 0.9, memory: 0.9, backlog: 1000 };

const PROOFS: Record<Topic, Proof> = {
  // A new pod says nothing of how the one before it ended.
  restarts: {
    lacking: "What became of its earlier pods",
    isSeen: ({ pods, nowMs }, isAsserted) =>
      pods?.every(({ createdAtMs = 0 }) => !isAsserted || nowMs - createdAtMs > LATELY_MS) ?? false,
  },
  start: {
    lacking:
      "Anything that should have started and has no pod, such as a deploy that never reached the cluster",
    // A warning about a pod that has started since accounts for what was seen.
    isSeen: ({ pods, warning }, isAsserted) =>
      pods !== undefined && (!isAsserted || /Schedul|Mount|Attach|Pull/.test(warning ?? "")),
  },
  logs: { lacking: "Its logs", isSeen: ({ logs }) => logs !== undefined },
  errors: {
    lacking: "Its error rate, which no metric gives",
    metrics: /^error_rate$/,
    isSeen: (patient, isAsserted) =>
      patient.servesWell
        ? meetsObjective(patient, "error_rate") || isMeasured(patient, /^error_rate$/, CALM.error_rate)
        : !isAsserted && patient.logs !== undefined && patient.errors.length === 0,
  },
  slowness: {
    lacking: "Its latency, which no metric gives",
    metrics: /^(?:p9[59]_ms|cpu|cpu_throttling)$/,
    isSeen: (patient, isAsserted) =>
      meetsObjective(patient, "p95_ms") ||
      (!isAsserted && isMeasured(patient, /^p95_ms$/, CALM.p95_ms) && !isAbove(patient, "cpu", CALM.cpu)),
  },
  memory: {
    lacking: "Its use of memory, which no metric gives",
    metrics: /^memory/,
    isSeen: (patient) => isMeasured(patient, /^memory/) && !isAbove(patient, "memory", CALM.memory),
  },
  storage: {
    lacking: "How full its volumes are, which no metric gives",
    metrics: DISK_METRIC,
    isSeen: (patient) => isMeasured(patient, DISK_METRIC),
  },
  backlog: {
    lacking:
      "Its backlog, for which I found no metric. Give the catalogue a query for it, with a name such as lag",
    metrics: BACKLOG_METRIC,
    isSeen: (patient, isAsserted) => !isAsserted && isMeasured(patient, BACKLOG_METRIC, CALM.backlog),
  },
  // The objects can be right while the thing itself fails, so a report outweighs them.
  routing: {
    lacking: "Real requests along the route, and DNS, CDNs and load balancers outside the cluster",
    isSeen: (_patient, isAsserted) => !isAsserted,
  },
  scaling: {
    lacking: "The values of the metrics that its scaler reads",
    isSeen: (_patient, isAsserted) => !isAsserted,
  },
  certificate: {
    lacking: "The certificate that is really served, since I never read Secrets",
    isSeen: ({ ref, lines, logs }, isAsserted, { graph }) =>
      !isAsserted &&
      (neighboursOf(graph, ref).some((one) => withoutGroup(one.ref.kind) === "Certificate") ||
        // Whoever asks about errors in its log is answered by that log.
        (lines.length === 0 && Boolean(logs?.some(({ message }) => /\b(?:tls|ssl)\b/i.test(message))))),
  },
  rollout: {
    lacking: "The pipeline and the repository that deploy it",
    isSeen: (_patient, isAsserted) => !isAsserted,
  },
  monitoring: { lacking: "What Prometheus scrapes", isSeen: (_patient, isAsserted) => !isAsserted },
  jobs: { lacking: "What its runs produced", isSeen: (_patient, isAsserted) => !isAsserted },
  deletion: {
    lacking: "What the deletion or the drain itself reports",
    isSeen: (_patient, isAsserted) => !isAsserted,
  },
};

function isMeasured({ metrics = [] }: Patient, name: RegExp, below = Infinity): boolean {
  return metrics.some(
    ({ metric, isPartial, value = Infinity }) => name.test(metric) && !isPartial && value < below,
  );
}

function isAbove({ metrics = [] }: Patient, name: string, level: number): boolean {
  return metrics.some(({ metric, value = 0 }) => metric === name && value >= level);
}

function meetsObjective({ slo = [] }: Patient, name: string): boolean {
  return slo.some(({ metric, verdict }) => metric === name && verdict === "met");
}

/** The figures that were asked about. */
function figuresOf({ metrics = [] }: Patient, topics: Topic[]): MetricReading[] {
  return metrics.filter(
    ({ metric, value, isPartial }) =>
      value !== undefined && !isPartial && topics.some((topic) => PROOFS[topic].metrics?.test(metric)),
  );
}

function patientsAsked(evidence: Case): Patient[] {
  const { subjects, examined, graph } = evidence;
  const near = subjects.flatMap((subject) =>
    evidence.examinedAs(subject) ? subject : neighboursOf(graph, subject).map(({ ref }) => ref),
  );
  return (subjects.length > 0 ? near.flatMap((ref) => evidence.examinedAs(ref) ?? []) : examined).map((one) =>
    patientOf(one, evidence),
  );
}

/** What could bear on the complaint, and was not examined. */
export function uncheckedIn(evidence: Case): string[] {
  const {
    complaint: { topics, isAsserted },
    subjects,
  } = evidence;
  const patients = patientsAsked(evidence);
  const isRuledOut = (topic: Topic): boolean =>
    patients.length > 0
      ? patients.every((patient) => PROOFS[topic].isSeen(patient, isAsserted, evidence))
      : !isAsserted && !["storage", "slowness", "memory", "backlog"].includes(topic);
  const open = topics
    .filter((topic) => !isRuledOut(topic))
    .map((topic) => {
      const [figure] = patients.length === 1 ? patients.flatMap((one) => figuresOf(one, [topic])) : [];
      const isOfIt =
        figure && (!figure.metric.startsWith("cpu") || patients.some((one) => isMeasured(one, /^p95_ms$/)));
      return isOfIt
        ? "Whether those figures are normal for it, since no objective covers them"
        : PROOFS[topic].lacking;
    });
  // Nothing that was measured speaks to a complaint about something else, or about no workload in particular.
  const isVague =
    isAsserted &&
    open.length === 0 &&
    (subjects.length === 0 ||
      (topics.length === 0 && !patients.some((patient) => hasSucceeded(patient, evidence))));
  const unread = isAsserted
    ? patients.flatMap(({ gaps }) => gaps.filter((gap) => /\bpods?\b/i.test(gap)))
    : [];
  return [
    ...new Set([
      ...open,
      ...unread,
      ...(isVague ? ["What its users see, and anything outside the cluster"] : []),
    ]),
  ];
}

/** A run that has succeeded answers a question about the one before. */
function hasSucceeded({ ref }: Patient, { view }: Case): boolean {
  const [newest] = view
    .podsOf(ref)
    .toSorted((a, b) => (b.health.createdAtMs ?? 0) - (a.health.createdAtMs ?? 0));
  return kindOf(ref).runsToCompletion === true && newest?.pod.status?.phase === "Succeeded";
}

function isInDoubt({ pods, desiredPods, errors }: Patient): boolean {
  const ready = pods?.filter((pod) => pod.live && pod.ready).length ?? 0;
  return errors.length > 0 || ready < Math.max(1, desiredPods ?? 0);
}

/** What to say when no cause was found, which is not always that all is well. */
export function withoutCause(
  evidence: Case,
  asides: Hypothesis[],
  open: string[],
  unread: string[],
): Conclusion {
  const { subjects, complaint } = evidence;
  const patients = patientsAsked(evidence);
  // Of several that were asked about, one that is in doubt has the answer to itself.
  const doubtful = subjects.length > 1 ? patients.find(isInDoubt) : undefined;
  const [patient = doubtful] = subjects.length > 0 && !doubtful ? patients : [];
  const counted =
    subjects.length > 1 && !doubtful
      ? [...new Map(patients.map((one) => [entityLabel(one.ref), one])).values()]
      : whichever(patient);
  const labels = [
    ...new Set(
      (doubtful ? [doubtful.ref] : [...subjects, ...patients.map(({ ref }) => ref)]).map(entityLabel),
    ),
  ];
  const name =
    subjects.length > 0 ? someOf(labels) : `the ${plural(patients.length, "workload")} that I examined`;
  const live = counted.flatMap(({ pods = [] }) => pods.filter((pod) => pod.live));
  const ready = live.filter((pod) => pod.ready).length;
  const wanted = Math.max(live.length, patient?.desiredPods ?? 0);
  const state = patient && wanted > 0 ? `: ${ready} of ${plural(wanted, "pod")} ready` : "";
  const figures = patient ? figuresOf(patient, complaint.topics) : [];
  const measured = figures
    .map(
      ({ metric, value = 0 }) =>
        ` Its ${metric.replace(/_(?:ms|bytes)$/, "").replaceAll("_", " ")} is ${formatMetric(metric, value)}.`,
    )
    .join("");
  const sloLines = patient?.slo?.map(({ line }) => line) ?? [];
  const gaps = patients.flatMap((one) => one.gaps);
  const noise =
    patient &&
    evidence
      .on(patient.ref, "log")
      .find(({ known, log }) => known?.class === "harmless" && log.level !== "info");
  const [error] = patient?.errors ?? [];
  const said = (outcome: Outcome, confidence: number, summary: string, fix: string): Conclusion => ({
    outcome,
    summary,
    confidence,
    remedy: { fix, risk: "read_only" },
    culprits: [],
    quotes: [
      error?.quote,
      noise?.quote,
      (live[0] ?? patient?.pods?.[0])?.line,
      ...sloLines,
      ...figures.map(({ line }) => line),
      patient?.warning,
      patient?.revisions?.[0]?.line,
    ],
    alternatives: [],
    also: asides
      .slice(0, subjects.length > 0 ? 1 : 3)
      .map(({ at, cause }) => `Also, ${entityLabel(at)}: ${clip(cause, 300)}`),
    notChecked: outcome === "healthy" ? [] : [...open, ...unread],
    causeCount: 0,
  });

  if (patient && !patient.pods)
    return said(
      "unknown",
      0,
      `I could not read the pods of ${name}, so I cannot say how it is.`,
      "Restore my access to them, then ask again.",
    );
  if (ready < wanted) {
    const isServed = ready >= (patient?.desiredPods ?? 0) && open.length === 0;
    return said(
      isServed ? "healthy" : "unknown",
      isServed ? 0.7 : 0.4,
      `${name} is still starting${state}.${isServed ? " The pods that are ready are enough to serve." : ""}`,
      "Ask again in a minute.",
    );
  }
  const isParked = patient?.desiredPods === 0 && !kindOf(patient.ref).runsToCompletion;
  if (isParked)
    return said(
      complaint.isAsserted ? "unknown" : "healthy",
      complaint.isAsserted ? 0.4 : 0.8,
      `${name} is scaled to zero, and nothing that I examined misses it.`,
      "Scale it up if it should run.",
    );
  if (complaint.alert)
    return said(
      "unknown",
      0.25,
      `I found no cause for the alert ${complaint.alert} in ${name}${state}.`,
      "Read the alert's own query, which sees something that I do not.",
    );
  if (open.length > 0) {
    const summary = `I can neither confirm nor rule out what you describe. I found no fault in ${name}${state}.${measured}${loggedSentence(error)}`;
    return said(
      "unknown",
      0.3,
      summary,
      "Look at what I could not check, or send me an example of the failure.",
    );
  }
  const isBlind = patients.some(
    ({ slo, metrics }) =>
      slo?.some(({ verdict }) => verdict === "no_data") || metrics?.some(({ isPartial }) => isPartial),
  );
  if (isBlind)
    return said(
      "unknown",
      0.4,
      `I found nothing wrong with ${name} in what I could read${state}.`,
      "Ask again when all of its metrics can be read.",
    );
  if (error)
    return said(
      patient?.servesWell ? "healthy" : "unknown",
      patient?.servesWell ? 0.5 : 0.4,
      `${name} has${state.slice(1) || " no failing pod"}, but its log holds a recent error.${loggedSentence(error)}`,
      "Read that line, and ask again if it repeats.",
    );

  const past = patient?.logs?.some(
    ({ level, isCurrent }) => !isCurrent && (level === "error" || level === "fatal"),
  )
    ? " Its log holds an earlier error that has stopped."
    : "";
  const run = patient && hasSucceeded(patient, evidence) ? " Its latest run succeeded." : "";
  const aside = `${measured}${run}${noise && complaint.topics.length > 0 ? ` ${noise.known?.cause}` : ""}${past}`;
  return gaps.length + unread.length > 0
    ? {
        ...said(
          "healthy",
          0.5,
          `I found nothing wrong with ${name} in what I could read${state}.${aside}`,
          "Nothing to do.",
        ),
        notChecked: unread,
      }
    : said(
        "healthy",
        0.8,
        `${subjects.length > 0 ? `${name} ${labels.length > 1 ? "look" : "looks"} healthy` : `I found no fault in ${name}`}${state}${sloLines.length > 0 && counted.length === 1 ? ", and within its SLO" : ""}.${aside}`,
        "Nothing to do.",
      );
}

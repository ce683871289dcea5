import type { Outcome } from "../domain/answer.ts";
import { clip, plural, someOf } from "../domain/phrases.ts";
import { kindOf } from "../kubernetes/workload.ts";
import { figuresOf, hasSucceeded, patientsAsked } from "./all-clear.ts";
import { type Case, entityLabel } from "./case.ts";
import { type Hypothesis, whichever } from "./causes/hypothesis.ts";
import type { Conclusion } from "./conclusion.ts";
import { isErrorLevel } from "./logs/levels.ts";
import type { Patient } from "./patient.ts";
import { formatMetric, metricLabel } from "./series.ts";
import { loggedSentence } from "./signals/from-logs.ts";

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
  // If one of several subjects looks doubtful, the answer is about that one only.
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
  const readiness = patient && wanted > 0 ? `${ready} of ${plural(wanted, "pod")} ready` : undefined;
  const state = readiness ? `: ${readiness}` : "";
  const figures = patient ? figuresOf(patient, complaint.topics) : [];
  const measured = figures
    .map(({ metric, value = 0 }) => ` ${metricLabel(metric)} is ${formatMetric(metric, value)}.`)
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
      `${name} is still starting${state}.${isServed ? " Enough pods are ready to handle its traffic." : ""}`,
      "Ask again in a minute.",
    );
  }
  const isParked = patient?.desiredPods === 0 && !kindOf(patient.ref).runsToCompletion;
  if (isParked)
    return said(
      complaint.isAsserted ? "unknown" : "healthy",
      complaint.isAsserted ? 0.4 : 0.8,
      `${name} is scaled to zero, and I saw nothing fail because of that.`,
      "Scale it up if it should run.",
    );
  if (complaint.alert)
    return said(
      "unknown",
      0.25,
      `I found no cause for the alert ${complaint.alert} in ${name}${state}.`,
      "Run the alert's own query, because it measures something that I cannot see.",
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
      `${name} has ${readiness ?? "no failing pod"}, but it logged an error recently.${loggedSentence(error)}`,
      "Read that line, and ask again if it repeats.",
    );

  const past = patient?.logs?.some(({ level, isCurrent }) => !isCurrent && isErrorLevel(level))
    ? " It logged an error earlier, but that has stopped."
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

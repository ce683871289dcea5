import { type Alternative, SURE_ENOUGH } from "../domain/answer.ts";
import { clip, someOf } from "../domain/phrases.ts";
import { asWorkload } from "../domain/target.ts";
import { isListedKind } from "../kubernetes/workload.ts";
import { uncheckedIn } from "./all-clear.ts";
import { type Case, entityLabel } from "./case.ts";
import { type Hypothesis, whichever } from "./causes/hypothesis.ts";
import { keyOf, type ObjectRef } from "./cluster-view.ts";
import type { Conclusion } from "./conclusion.ts";
import { withoutCause } from "./no-cause.ts";
import { isRecent } from "./patient.ts";
import { confidenceOf, type Ranked, rank } from "./rank.ts";
import { alongTheRequest, failuresFound, withMatches } from "./searched.ts";

const MAX_ALTERNATIVES = 3;

export function diagnose(evidence: Case, unread: string[]): Conclusion {
  return withMatches(concluded(evidence, unread), evidence);
}

function concluded(evidence: Case, unread: string[]): Conclusion {
  const ranking = rank(evidence);
  const causes = alongTheRequest(ranking.causes, evidence);
  const [lead, ...rest] = causes;
  const gaps = uncheckedIn(evidence);
  if (!lead) {
    const elsewhere = faultsElsewhere(evidence);
    return (
      hintedCause(elsewhere, evidence, unread) ??
      withoutCause(
        evidence,
        [...ranking.asides, ...elsewhere.filter((one) => hasJustBroken(one, evidence))],
        gaps,
        unread,
      )
    );
  }

  const { cause, victims, confidence } = lead;
  const chain = [...victims.map(({ hypothesis }) => hypothesis), cause];
  const outcome = confidence >= SURE_ENOUGH ? "fault" : "unknown";
  const nearest = chain.findLast(({ at }) => evidence.examinedAs(at));
  const blamed = cause.remedy.action?.target;
  const users = [
    ...new Set(
      evidence.graph
        .to(cause.at)
        .flatMap(({ relation, from }) => (relation === "mounts" && evidence.examinedAs(from)?.ref) || []),
    ),
  ];
  const ref = [
    blamed && asWorkload(blamed),
    evidence.examinedAs(nearest?.at ?? evidence.subjects[0] ?? cause.at)?.ref,
    users.length === 1 ? users[0] : undefined,
  ].find(Boolean);
  const [sufferer] = victims;
  const isCalled = victims.some(({ edge }) => edge?.relation === "calls");
  // Calls that fail for no known reason are most likely the first cause again, seen from further away.
  const second = rest.find(
    (one) =>
      one.confidence >= SURE_ENOUGH &&
      !one.cause.isMinor &&
      !(one.cause.isEcho && cause.breaks) &&
      !(suffersFrom(one, lead) && suffersFrom(lead, one)),
  );
  const doubt =
    outcome === "unknown" && cause.basis !== "symptom"
      ? ` That is only a guess, since ${cause.against?.[0] ?? "nothing else links it to the problem"}.`
      : "";
  const isBroad = evidence.subjects.length === 0;
  const others = [
    ...rest.map((one) => alternativeOf(one.cause, one.confidence, summaryOf(one))),
    ...lead.rivals.map((one) => alternativeOf(one, confidenceOf(one), sentencesOf(one))),
  ];
  return {
    outcome,
    summary: `${isBroad && isCalled ? causeFirst(lead) : summaryOf(lead)}${doubt}`,
    ...inShort(lead, evidence),
    remedy: {
      ...cause.remedy,
      // A problem that several workloads share cannot be fixed in just one of them.
      action: lead.peers.length > 1 && !cause.culprits ? undefined : cause.remedy.action,
      fix: `${isCalled && sufferer && !isBroad ? `Leave ${entityLabel(sufferer.hypothesis.at)} as it is, and repair ${entityLabel(cause.at)}. ` : ""}${cause.remedy.fix}`,
    },
    confidence,
    culprits:
      outcome === "fault" ? [lead, ...whichever(second)].flatMap((one) => blamedBy(one, evidence)) : [],
    quotes: [
      ...victims.flatMap(({ hypothesis, edge }) => edge?.line ?? hypothesis.explains[0]?.quote),
      ...cause.explains.map(({ quote }) => quote),
      ...(cause.supports ?? []),
    ],
    alternatives: others
      .map((one) => ({ ...one, confidence: Math.min(one.confidence, confidence) }))
      .slice(0, MAX_ALTERNATIVES),
    also: second ? [`A second cause: ${clip(summaryOf(second), 500)} ${second.cause.remedy.fix}`] : [],
    notChecked: outcome === "fault" ? [] : [...gaps, ...unread],
    runbook: cause.runbook,
    // Earlier incidents are matched by the workload's own kind of trouble, even if the cause is in a dependency.
    root: ref && {
      ref,
      kind:
        nearest === cause || !nearest?.runbook || cause.at.kind === "Node" || cause.breaks === "traffic"
          ? cause.runbook
          : nearest.runbook,
    },
    finding: cause.explains.find((signal) => signal.kind === "finding")?.finding,
    metric: cause.metric,
    fitsComplaint: chain.some(({ topics }) =>
      topics.some((topic) => evidence.complaint.topics.includes(topic)),
    ),
    causeCount: causes.length,
    allCulprits: causes
      .filter((one) => one.confidence >= SURE_ENOUGH)
      .flatMap((one) => blamedBy(one, evidence)),
  };
}

/** Two causes that affect each other are really one, as when an object and its owner report the same error. */
function suffersFrom({ cause }: Ranked, { victims }: Ranked): boolean {
  return victims.some(({ hypothesis }) => entityLabel(hypothesis.at) === entityLabel(cause.at));
}

/** What is wrong elsewhere, when someone complains of a subject that shows no fault. */
function faultsElsewhere(evidence: Case): Hypothesis[] {
  const { subjects, complaint } = evidence;
  if (subjects.length === 0 || !complaint.isAsserted || complaint.alert) return [];
  return rank({ ...evidence, subjects: [] }).causes.flatMap(({ cause, confidence }) =>
    confidence >= SURE_ENOUGH ? cause : [],
  );
}

function hasJustBroken({ at, breaks, explains }: Hypothesis, { subjects, nowMs }: Case): boolean {
  return (
    breaks === "pods" &&
    subjects.some(({ namespace }) => namespace === at.namespace) &&
    isRecent({ atMs: explains[0]?.sinceMs }, nowMs)
  );
}

/** "Thumbnails stopped after the release of web" names web, and is about the thumbnailer. */
function hintedCause(elsewhere: Hypothesis[], evidence: Case, unread: string[]): Conclusion | undefined {
  const { subjects, complaint } = evidence;
  const stems = (text: string): string[] =>
    (text.toLowerCase().match(/[a-z]{4,}/g) ?? []).map((word) => word.slice(0, 5));
  const said = stems(subjects.reduce((text, { name }) => text.replaceAll(name, ""), complaint.text));
  // The question also points to another workload if it quotes an error that only that workload logs.
  const loggers = failuresFound(evidence).flatMap(({ entity, log }) => (log.isCurrent ? entity : []));
  const isOwn = loggers.some((one) => subjects.some((subject) => keyOf(subject) === keyOf(one)));
  const logger = complaint.isAsserted && subjects.length > 0 && !isOwn ? loggers[0] : undefined;
  const hinted = logger ?? elsewhere.find(({ at }) => stems(at.name).some((stem) => said.includes(stem)))?.at;
  if (!hinted) return undefined;
  const found = concluded({ ...evidence, subjects: [hinted] }, unread);
  if (found.causeCount === 0) return undefined;
  return {
    ...found,
    confidence: Math.min(found.confidence, 0.55),
    also: [
      `${someOf(subjects.map(entityLabel))} shows no fault itself. I mention this fault only because it matches the words of your question.`,
    ],
  };
}

/** A policy, a claim or a route that serves one workload is part of how that workload is set up. */
function blamedBy({ cause }: Ranked, { graph }: Case): ObjectRef[] {
  const blamed = culpritsOf(cause);
  if (cause.at.kind === "Node" || isListedKind(cause.at.kind)) return blamed;
  const served = graph
    .to(cause.at)
    .filter(({ relation }) => relation === "suffers from")
    .map(({ from }) => from);
  return served.length === 1 ? [...blamed, ...served] : blamed;
}

function culpritsOf({ culprits, at }: Hypothesis): ObjectRef[] {
  return culprits ?? [at];
}

export function culpritName({ namespace, name }: ObjectRef): string {
  return namespace ? `${namespace}/${name}` : name;
}

function alternativeOf(one: Hypothesis, confidence: number, words: string): Alternative {
  return {
    likely_cause: clip(words, 600),
    culprits: culpritsOf(one).map(culpritName),
    confidence,
    suggested_fix: one.remedy.fix,
  };
}

function sentencesOf(one: Hypothesis): string {
  return `${leadOf(one)} ${one.cause}`.trim();
}

type Lead = Pick<Hypothesis, "at" | "symptom" | "since" | "when" | "plainSince" | "isContrast">;

function leadOf({ at, symptom, since, when = "", isContrast }: Lead): string {
  return symptom
    ? `${entityLabel(at)} ${symptom}${since ? `${isContrast ? "," : ""} ${since}${when}` : ""}.`
    : `${entityLabel(at)}:`;
}

function inShort({ cause, victims }: Ranked, evidence: Case): Pick<Conclusion, "headline" | "plainCause"> {
  const first = firstVictim(victims)?.hypothesis;
  const lead: Lead = first
    ? {
        at: first.at,
        symptom: first.symptom ?? "is in trouble",
        since: `because of ${entityLabel(cause.at)}`,
      }
    : cause;
  const { pods = [], slo = [] } = evidence.examinedAs(lead.at) ?? {};
  const symptom = pods.some(({ fault }) => fault?.kind === "crash_loop")
    ? "crashes each time it starts"
    : slo.some(({ verdict }) => verdict === "breached") && "is failing or slow for more users than we allow";
  const plain =
    symptom && leadOf({ ...lead, symptom, ...(lead.plainSince && { since: lead.plainSince, when: "" }) });
  return {
    headline: lead.symptom ? leadOf({ ...lead, when: "" }) : `Trouble with ${entityLabel(lead.at)}`,
    plainCause: plain ? clip(lead.since ? plain : `${plain} ${cause.cause}`, 300) : undefined,
  };
}

function firstVictim(victims: Ranked["victims"]): Ranked["victims"][number] | undefined {
  return victims.find(
    ({ hypothesis }, index) => hypothesis.basis !== "hearsay" || index === victims.length - 1,
  );
}

/** For a broad question: the cause comes first, and then the workloads that it affects. */
function causeFirst({ cause, sufferers }: Ranked): string {
  const verb = sufferers.length === 1 ? "is" : "are";
  return `${sentencesOf(cause)} ${someOf(sufferers.map(entityLabel))} ${verb} in trouble because of ${entityLabel(cause.at)}.`;
}

function summaryOf({ cause, victims, peers }: Ranked): string {
  const first = firstVictim(victims);
  if (!first)
    return `${sentencesOf(cause)}${peers.length > 0 ? ` The same error is logged by ${someOf(peers.map(entityLabel))}, so the cause is something that they share.` : ""}`;
  const { at, symptom = "is in trouble" } = first.hypothesis;
  const between = victims
    .slice(victims.indexOf(first) + 1)
    .map(({ hypothesis }) => entityLabel(hypothesis.at));
  const link =
    between.length > 0
      ? `, through ${someOf(between)}`
      : first.edge?.relation === "calls"
        ? ", which it depends on"
        : "";
  // What Kubernetes says of the victim names what it lacks, such as a Secret or a volume.
  const lack =
    first.edge?.relation === "calls"
      ? undefined
      : first.hypothesis.explains.find((signal) => signal.kind === "finding");
  return `${entityLabel(at)} ${symptom} because of ${entityLabel(cause.at)}${link}. ${cause.symptom ? sentencesOf(cause) : cause.cause}${lack ? ` The effect on ${entityLabel(at)}: ${clip(lack.finding.summary, 260)}` : ""}`;
}

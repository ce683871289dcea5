import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import { type Answer, SURE_ENOUGH } from "../../domain/answer.ts";
import { remedyOf } from "../../domain/incident.ts";
import { ago, clip, oneLine } from "../../domain/phrases.ts";
import { DAY_MS, utcClock, utcDay } from "../../domain/time.ts";
import { shortName } from "../../kubernetes/workload.ts";
import { findWorkload } from "../../tools/find-workload.ts";
import { plainAnswer } from "../rule-answer.ts";
import { argumentsFor, firstSentence, isFault, nextSteps, type OfDiagnosis, offering } from "./asked.ts";
import { FACTS, fixInForce, proposalsOn, standingOf, verbOf } from "./fixes.ts";

// Follow-ups that the stored diagnosis answers.

const MAX_QUOTES = 4;

export function causeAgain({ diagnosed, workload, notebook }: OfDiagnosis): Answer {
  const { logs, others } = nextSteps(workload, notebook.context);
  return offering(plainAnswer(diagnosed.diagnosis.likely_cause), logs, others);
}

export function inBrief({ text, diagnosed, session, workload }: OfDiagnosis): Answer {
  const proposal = proposalsOn(session, workload, diagnosed).at(-1);
  const next = proposal ? standingOf(proposal) : firstSentence(diagnosed.diagnosis.suggested_fix);
  const cause = firstSentence(diagnosed.diagnosis.likely_cause);
  const isForLaymen = /technical|plain|simple|layman|eli5|jargon|like i/i.test(text);
  return plainAnswer(`${(isForLaymen && diagnosed.plainCause) || cause} ${next}`);
}

export function advice({ text, diagnosed, session, workload }: OfDiagnosis): Answer {
  const { suggested_fix: fix, runbook_ref: runbook, alternatives = [] } = diagnosed.diagnosis;
  const proposal = proposalsOn(session, workload, diagnosed).at(-1);
  const hasRun = proposal === fixInForce(session, workload, diagnosed);
  if (/\beta\b|how long|how soon|when will|realistic/i.test(text))
    return plainAnswer(`I cannot give a time. ${proposal ? standingOf(proposal) : `The next step: ${fix}`}`);
  if (
    /\b(?:less \w+|other|another|alternative|different) ?(?:options?|ways?|fix)\b|\balternative/i.test(
      text,
    ) &&
    !alternatives[0]
  )
    return plainAnswer(
      `I see no other fix that I could propose. ${fix}`,
      whichever(proposal && standingOf(proposal)),
    );
  if (/\bwatch|\bconfirm|\bverify|know (?:if|whether|that) it/i.test(text))
    return plainAnswer(
      "Watch whether these symptoms go away. After a fix that I run, I check that myself and say so here.",
      diagnosed.diagnosis.evidence.slice(0, 2).map(({ quote }) => clip(oneLine(quote), 200)),
    );
  if (/\bif\b.*(?:n['’]?t|not|fails)\b|plan b|fall ?back/i.test(text))
    return plainAnswer(
      alternatives[0]
        ? `Then try this: ${alternatives[0].suggested_fix}`
        : "Then my diagnosis is wrong, and I have no second cause so far. After a fix I say whether it helped, and you can ask me to look again.",
    );
  return plainAnswer(
    proposal && hasRun ? `${standingOf(proposal)} Ask me how it is now, and I will look again.` : fix,
    [
      ...whichever(proposal && !hasRun && standingOf(proposal)),
      ...alternatives.slice(0, 1).map(({ suggested_fix }) => `If that does not help: ${suggested_fix}`),
      ...whichever(runbook !== null && `The runbook is ${runbook}.`),
    ],
  );
}

export async function onset({ text, diagnosed, notebook }: OfDiagnosis): Promise<Answer> {
  const { sinceMs, diagnosis } = diagnosed;
  const lead = firstSentence(diagnosis.likely_cause);
  if (diagnosis.outcome === "healthy")
    return plainAnswer(`I found no problem, so there is no start time. ${lead}`);
  const { change } = diagnosed;
  if (
    change &&
    /\b(?:land|ship|go out|went out|deployed|roll(?:ed)? out)\b/i.test(text) &&
    !/error|start|beg[aiu]n/i.test(text)
  )
    return plainAnswer(`It went out at ${utcClock(change.atMs)} UTC: ${change.what}.`);
  if (!sinceMs) return plainAnswer("Nothing that I read says when it began.");
  const nowMs = await notebook.context.sources.nowMs();
  return plainAnswer(
    `It began at about ${nowMs - sinceMs < DAY_MS / 2 ? utcClock(sinceMs) : `${utcDay(sinceMs)} ${utcClock(sinceMs)}`} UTC, ${ago(sinceMs, nowMs)}.`,
    [lead],
  );
}

export function certainty({ text, diagnosed, workload, notebook }: OfDiagnosis): Answer {
  const {
    confidence,
    evidence,
    alternatives = [],
    not_checked: unchecked = [],
    likely_cause,
  } = diagnosed.diagnosis;
  const figure = evidence.find(({ tool }) => tool === "check_slo" || tool === "get_metrics");
  if (figure && /\d ?%|\bquery\b|dashboard|grafana/i.test(text) && !/100 ?%|\bsure\b/i.test(text))
    return plainAnswer(
      "It comes from your metrics. An error rate is the share of all its requests that failed in the last few minutes. Another window or filter gives another figure.",
      [figure.quote],
    );
  const how =
    confidence >= 0.75
      ? "I am fairly sure"
      : confidence >= SURE_ENOUGH
        ? "It is likely, but not certain"
        : "I am not sure";
  const doubts = [
    ...alternatives.map((one) => `Another possible cause: ${firstSentence(one.likely_cause)}`),
    ...[...new Set([...unchecked, ...diagnosed.gaps])].map((one) => `Not checked: ${one}`),
  ];
  const quotes = evidence.filter(({ supported }) => supported).slice(0, MAX_QUOTES);
  return offering(
    plainAnswer(`${how}. ${firstSentence(likely_cause)}`, [
      ...quotes.map(({ quote }) => `Evidence: ${clip(oneLine(quote), 200)}`),
      ...(doubts.length > 0
        ? doubts.slice(0, MAX_QUOTES)
        : ["Nothing that I read contradicts it. I cannot see code, traces or anything outside the cluster."]),
    ]),
    nextSteps(workload, notebook.context).others,
  );
}

export function otherCauses({ diagnosed }: OfDiagnosis): Answer {
  const { alternatives = [], not_checked: unchecked = [], likely_cause } = diagnosed.diagnosis;
  const rest = unchecked.map((one) => `Not checked: ${one}`);
  return alternatives.length > 0
    ? plainAnswer("These fit the evidence too, though less well:", [
        ...alternatives.map((one) => `${one.likely_cause} ${one.suggested_fix}`),
        ...rest,
      ])
    : plainAnswer("I found no other cause that fits the evidence.", [
        "I looked for failing dependencies, too much load, edited settings, a bad node, a stuck process and known errors in the log.",
        `My diagnosis is still this: ${firstSentence(likely_cause)}`,
        ...(rest.length > 0 ? rest : ["I cannot see code, traces or anything outside the cluster."]),
      ]);
}

/** "Will it come back?" A restart or more replicas leave the cause in place. */
export function recurrence({ diagnosed, session, workload }: OfDiagnosis): Answer {
  const { likely_cause: likely, suggested_fix: fix } = diagnosed.diagnosis;
  if (!isFault(diagnosed)) return plainAnswer("I cannot tell, since I have found no cause.");
  const meant =
    proposalsOn(session, workload, diagnosed).findLast(({ origin }) => origin === "agent") ??
    diagnosed.suggestions[0] ??
    fixInForce(session, workload, diagnosed);
  const verb = meant && verbOf(meant);
  return plainAnswer((verb && FACTS[verb].lasts) ?? "It will come back until its cause is removed.", [
    firstSentence(likely),
    fix,
  ]);
}

/** "Why does Kubernetes call it healthy?" */
export async function unnoticed({ diagnosed, workload, notebook }: OfDiagnosis): Promise<Answer> {
  const found = workload && (await findWorkload(notebook.context, argumentsFor(workload)));
  const containers = found?.object.spec.template.spec.containers ?? [];
  const hasLiveness = containers.some(({ livenessProbe }) => livenessProbe);
  const restarts = hasLiveness
    ? "Kubernetes restarts it only if it exits or its liveness probe fails."
    : "It has no liveness probe, so Kubernetes restarts it only if it exits.";
  return plainAnswer(
    `To Kubernetes, “Running” means that the process is alive, and “ready” means that its readiness probe passes. Neither shows whether it does its work. ${found ? restarts : ""}`.trim(),
    [firstSentence(diagnosed.diagnosis.likely_cause)],
  );
}

export async function earlierIncidents({
  diagnosed,
  workload,
  notebook,
  session,
}: OfDiagnosis): Promise<Answer> {
  const { sources, access } = notebook.context;
  if (!sources.records) return plainAnswer("I cannot say, because I have no record of incidents here.");
  const { fingerprint } = diagnosed;
  const alike = fingerprint ? await sources.records.alike(access.scope, fingerprint) : [];
  const earlier = alike.filter(
    ({ incident }) => incident.id !== session.ownIncident && incident.status === "resolved",
  );
  const rows = earlier.slice(0, 3).map((file) => {
    const remedy = remedyOf(file, fingerprint);
    return `${file.incident.id}, on ${utcDay(file.incident.openedAtMs)}: ${file.incident.title}. ${remedy ? `What fixed it: ${remedy}` : "No fix was recorded."}`;
  });
  return rows.length > 0
    ? plainAnswer(
        `As far as I know, this has happened ${earlier.length === 1 ? "once" : `${earlier.length} times`} before.`,
        rows,
      )
    : plainAnswer(
        `I have no record of an earlier incident with this fault${workload ? ` in ${shortName(workload)}` : ""}.`,
      );
}

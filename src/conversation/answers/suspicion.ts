import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import type { Answer } from "../../domain/answer.ts";
import { clip } from "../../domain/phrases.ts";
import { shortName, workloadKey } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import { getLogs } from "../../tools/get-logs.ts";
import { getMetrics } from "../../tools/get-metrics.ts";
import { listAlerts } from "../../tools/list-alerts.ts";
import { plainAnswer } from "../rule-answer.ts";
import { nearestTo, subjectOf } from "../subject.ts";
import { RIVAL } from "../understanding/details.ts";
import { argumentsFor, firstSentence, isFault, type OfDiagnosis } from "./asked.ts";
import { readingInWords } from "./of-metrics.ts";
import { dependenciesOf } from "./of-workload.ts";

const MAX_ALERTS = 4;

/** What people suspect, each with the runbooks of the diagnoses that would confirm it. */
const SUSPECTS: { words: RegExp; runbooks: string[]; metric?: string }[] = [
  { words: /deploy|release|rollout|\bcode\b|version|\bbug\b/i, runbooks: ["bad-deploy"] },
  { words: /traffic|\bload\b|spike|ddos|surge/i, runbooks: ["saturation"], metric: "throughput_per_s" },
  { words: /\bcpu\b|throttl/i, runbooks: ["saturation"], metric: "cpu" },
  { words: /memory|leak|\boom/i, runbooks: ["out-of-memory"], metric: "memory" },
  { words: /\bnodes?\b|infra|hardware/i, runbooks: ["node-trouble"] },
  { words: /config|setting|\benv\b|secret/i, runbooks: ["missing-config"] },
  { words: /disk|volume|storage/i, runbooks: ["storage"], metric: "disk" },
  { words: /\bpool\b|connections?\b/i, runbooks: ["connection-pool"] },
  { words: /./, runbooks: ["dead-dependency"] },
];
const OF_DATABASE = /\b(?:database|db|pg|postgres\w*|mysql|mongo\w*|jdbc|sql\w*|pool)\b/i;
const OF_CALLS =
  /\b(?:database|db|postgres\w*|mysql|mongo\w*|redis|cache|kafka|queue|dns|network\w*|cert\w*|tls|upstream|provider|aws|gcp|azure)\b/i;

/**
 * "Could it be the database?" A workload is investigated. Any other suspect is compared with the diagnosis, logs and
 * metrics.
 */
export async function suspicion(asked: OfDiagnosis): Promise<Answer> {
  const { diagnosed, workload, notebook, known, session } = asked;
  // In "could it be the database rather than the release?" the suspect comes first.
  const [rival = "", doubted] = RIVAL.exec(asked.text) ?? [];
  const isSuggested = /\b(?:(?:could|might|can) (?:it|this|that) be|maybe|is (?:it|this))\b/i.test(
    asked.text.split(rival)[0] ?? "",
  );
  const text = doubted && isSuggested ? asked.text.replace(rival, "") : (doubted ?? asked.text);
  const { likely_cause: likely, culprits = [], runbook_ref: runbook, evidence } = diagnosed.diagnosis;
  const mine = `The evidence points elsewhere: ${firstSentence(likely)}`;
  if (
    workload &&
    /\b(?:downstream|upstream|dependenc)/i.test(text) &&
    !culprits.some((one) => one !== shortName(workload))
  ) {
    const calls = await dependenciesOf({ ...asked, workload });
    return plainAnswer(
      `I found no sign of a problem in the services that it calls. ${calls.text}`,
      [mine],
      calls.gaps,
    );
  }
  const [said] = OF_CALLS.exec(text) ?? [];
  const isOfDatabase = /^(?:database|db)$/i.test(said ?? "");
  const kind = isOfDatabase
    ? /(?:^|-)(?:db|pg|database|postgres\w*|mysql|mongo\w*)(?:-|$)/
    : said
      ? new RegExp(said, "i")
      : undefined;
  const subject = subjectOf(
    text,
    known.filter((ref) => !session.focus || workloadKey(ref) !== workloadKey(session.focus)),
  );
  const [suspect] =
    "refs" in subject
      ? nearestTo(subject.refs, workload)
      : known.filter(({ name, namespace }) => kind?.test(name) && namespace === workload?.namespace);
  if (suspect && culprits.includes(shortName(suspect))) return plainAnswer(`Yes. ${likely}`);
  if (suspect) {
    const { answer } = await asked.investigate(`is ${displayName(suspect, notebook.context.sources)} ok?`);
    const verdict =
      answer.diagnosis?.outcome === "fault"
        ? "It has a fault of its own, but I found no link between the two."
        : "Probably not.";
    return plainAnswer(`${verdict} ${firstSentence(answer.text)}`, [mine], answer.gaps);
  }
  const alerts = /\balerts?\b/i.test(text) ? (await notebook.run(listAlerts, {})).data : undefined;
  const foreign = alerts?.filter(({ line }) => !evidence.some(({ quote }) => line.includes(quote))) ?? [];
  if (foreign.length > 0 && foreign.length === alerts?.length)
    return plainAnswer("Probably not. I found no link between these alerts and this problem.", [
      ...foreign.slice(0, MAX_ALERTS).map(({ sentences }) => clip(sentences, 200)),
      mine,
    ]);
  const { runbooks = [], metric } =
    (said ? SUSPECTS.at(-1) : SUSPECTS.find(({ words }) => words.test(text))) ?? {};
  const isQuoted =
    kind && evidence.some(({ quote }) => kind.test(quote) || (isOfDatabase && OF_DATABASE.test(quote)));
  if (isFault(diagnosed) && !said && runbooks.includes(runbook ?? ""))
    return plainAnswer(`Yes, that is what I think. ${likely}`);
  if (isQuoted)
    return plainAnswer(
      `It may be involved, since the evidence names it, but I cannot look at it directly. ${likely}`,
    );
  if (!workload) return plainAnswer("I see no sign of that.", [mine]);
  const [metrics, logs] = await Promise.all([
    metric ? notebook.run(getMetrics, { ...argumentsFor(workload), query: metric }) : undefined,
    metric
      ? undefined
      : notebook.run(getLogs, { ...argumentsFor(workload), query: isOfDatabase ? undefined : said }),
  ]);
  const line = said
    ? logs?.data?.find(
        ({ level, message }) => level !== "info" && (!isOfDatabase || OF_DATABASE.test(message)),
      )
    : undefined;
  if (line)
    return plainAnswer(`Perhaps. Its log has a line about that: “${clip(line.message, 200)}”`, [
      `My diagnosis is still this: ${firstSentence(likely)}`,
    ]);
  const seen =
    metrics?.data?.map(readingInWords) ??
    whichever(
      (said &&
        logs?.data &&
        `No warning or error in its log mentions ${said}. I cannot check it directly.`) ||
        undefined,
    );
  return plainAnswer(
    `I see no sign of that.${metrics?.data?.[0] ? ` ${seen.shift()}` : ""}`,
    [...seen, mine],
    metrics?.gaps ?? logs?.gaps,
  );
}

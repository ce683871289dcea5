import { whichever } from "../diagnosis/causes/hypothesis.ts";
import { isSameCode, releaseOf } from "../diagnosis/commits/releases.ts";
import { changesAround } from "../diagnosis/gather/changes-around.ts";
import { runbookFor } from "../diagnosis/gather/find-runbook.ts";
import type { Investigation } from "../diagnosis/gather/results.ts";
import type { Answer } from "../domain/answer.ts";
import { causeFingerprint } from "../domain/incident.ts";
import { clip } from "../domain/phrases.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { shortName, type WorkloadRef } from "../kubernetes/workload.ts";
import { chartFor } from "../tools/chart-of.ts";
import { type CommitsReading, commitsTool } from "../tools/get-commits.ts";
import { getMetrics } from "../tools/get-metrics.ts";
import type { Notebook } from "../tools/notebook.ts";
import type { ToolRun } from "../tools/run-tool.ts";
import { readRunbook } from "../tools/runbooks.ts";
import { argumentsFor } from "./answers/asked.ts";
import { diagnosisOf, plainAnswer, type Triage } from "./rule-answer.ts";
import { metricsIn } from "./understanding/details.ts";

/** The fix does not depend on the commit, so nobody should wait long for GitHub. */
const COMMITS_WITHIN_MS = 3000;
/** Below this confidence, the answer also lists what changed nearby. */
const WELL_EXPLAINED = 0.6;
const NEVER_RAN = ["image_pull", "missing_config", "unschedulable"];

/** Turns an investigation into an answer: its diagnosis, with a runbook and a chart. */
export async function aboutSubject(
  { text, background }: { text: string; background: string[] },
  investigation: Investigation,
  notebook: Notebook,
): Promise<Triage> {
  const { sources, access } = notebook.context;
  const { conclusion, evidence, gaps } = investigation;
  const { root, remedy, outcome, summary } = conclusion;
  const kept = investigation.keep();
  const focus =
    evidence.subjects.flatMap((subject) => evidence.examinedAs(subject)?.ref ?? [])[0] ?? root?.ref;
  const service = root && sources.service(access, root.ref);
  const runbook = await runbookFor(
    sources.library,
    investigation,
    [text, ...background].join("\n"),
    service?.runbook,
  );
  const [asked] = focus
    ? metricsIn(text.replaceAll(focus.name, "it"), sources.service(access, focus)?.queries).filter(
        (name) => name !== "error_rate" || /rate|5xx/i.test(text),
      )
    : [];
  const chartOfMetric = (
    ref: WorkloadRef | undefined,
    query: string | undefined,
  ): Promise<ToolResult> | undefined =>
    ref && query && sources.has(ref.cluster, "metrics")
      ? notebook.run(getMetrics, { service: ref.name, namespace: ref.namespace, cluster: ref.cluster, query })
      : undefined;
  const change = changeBlamed(investigation);
  const isUnexplained =
    outcome === "unknown" || (outcome === "fault" && conclusion.confidence < WELL_EXPLAINED && !change);
  const [steps, charted, commits, around] = await Promise.all([
    runbook ? notebook.run(readRunbook, { slug: runbook }) : undefined,
    chartOfMetric(root?.ref, conclusion.metric) ?? chartOfMetric(focus, asked),
    commitsBlamed(investigation, notebook),
    focus && isUnexplained ? changesAround(focus, onsetOf(investigation), notebook) : undefined,
  ]);
  const nearby = around?.lines ?? [];
  const results = [
    ...kept,
    ...whichever<ToolResult>(steps, commits, around && nearby.length > 0 && notebook.keep(around.run)),
  ];

  const found = commits?.data;
  const told = found ? `${summary} ${found.verdict}` : summary;
  const diagnosis = diagnosisOf(
    { ...conclusion, summary: told, quotes: [...conclusion.quotes, found?.quote, ...nearby] },
    results,
    runbook,
  );
  const sloChart = /\bslos?\b/i.test(text)
    ? results.find(({ record }) => record.tool === "check_slo")?.chart
    : undefined;
  const details = [
    ...conclusion.also,
    ...nearby.map((line) => `Changed shortly before: ${line}`),
    ...(root && service?.owners.length
      ? [`${shortName(root.ref)} is owned by ${service.owners.join(", ")}.`]
      : []),
  ];
  return {
    focus,
    answer: {
      ...plainAnswer(told, details, [...new Set([...gaps, ...(commits?.gaps ?? [])])]),
      diagnosis,
      headline: conclusion.headline,
      plainCause: conclusion.plainCause,
      // If the cause has its own metric, a chart of any other metric would mislead.
      chart:
        charted?.chart ??
        (conclusion.metric ? undefined : chartFor(diagnosis.evidence.slice(0, 3), results)) ??
        sloChart,
      suggestions:
        remedy.action && outcome === "fault"
          ? [{ action: remedy.action, reason: [summary, remedy.reasoning].filter(Boolean).join(" ") }]
          : [],
      fingerprint: root?.kind ? causeFingerprint(root.ref, root.kind) : conclusion.finding?.fingerprint,
      root: root?.ref,
      readAtMs: evidence.nowMs,
      sinceMs: onsetOf(investigation),
      change,
      suspect: found?.quote ? { revision: found.revision, words: found.verdict } : undefined,
      links: found?.quote ? found.rows.slice(0, 1).map(({ link }) => link) : undefined,
    },
  };
}

/** The commits of a bad deploy, if it brought new code and that code got to run. */
function commitsBlamed(
  { evidence, conclusion: { root, runbook, quotes } }: Investigation,
  notebook: Notebook,
): Promise<ToolRun<CommitsReading | undefined>> | undefined {
  if (!root || runbook !== "bad-deploy") return undefined;
  const { sources, access } = notebook.context;
  const repository = sources.service(access, root.ref)?.repository;
  const { revisions = [], pods = [] } = evidence.examinedAs(root.ref) ?? {};
  const [bad, good] = revisions.filter(({ line }) => quotes.includes(line));
  if (!repository || !bad || !good) return undefined;
  if (isSameCode(releaseOf(bad, repository, root.ref), releaseOf(good, repository, root.ref)))
    return undefined;
  if (pods.some(({ fault }) => fault && NEVER_RAN.includes(fault.kind))) return undefined;
  return notebook.run(commitsTool({ good: good.number, withinMs: COMMITS_WITHIN_MS }), {
    ...argumentsFor(root.ref),
    revision: String(bad.number),
  });
}

/** When the quoted symptoms began. Log lines are the last resort, because a log may start later than the problem. */
function onsetOf({ evidence, conclusion }: Investigation): number | undefined {
  const quoted = evidence.signals.filter(
    ({ quote, sinceMs }) => conclusion.quotes.includes(quote) && Number.isFinite(sinceMs),
  );
  const [some] = [
    quoted.filter(({ kind }) => kind === "degraded"),
    quoted.filter(({ kind }) => kind !== "log"),
    quoted,
  ].filter(({ length }) => length > 0);
  return some && Math.min(...some.map(({ sinceMs = Infinity }) => sinceMs));
}

function changeBlamed({ evidence, conclusion: { root, runbook, quotes } }: Investigation): Answer["change"] {
  const { revisions = [], otherChanges = [] } = (root && evidence.examinedAs(root.ref)) ?? {};
  const isQuoted = ({ line }: { line: string }): boolean => quotes.includes(line);
  const revision = runbook === "bad-deploy" ? revisions.find(isQuoted) : undefined;
  if (revision?.atMs)
    return {
      atMs: revision.atMs,
      what: `revision ${revision.number}: ${clip(revision.changes.join("; "), 300)}`,
    };
  const edit = otherChanges.find((one) => one.kind === "config" && isQuoted(one));
  return edit && { atMs: edit.atMs, what: `an edit of ConfigMap ${edit.name}` };
}

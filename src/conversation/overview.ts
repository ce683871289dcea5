import type { Answer } from "../domain/answer.ts";
import { type Finding, objectLabel } from "../domain/finding.ts";
import { clip, plural } from "../domain/phrases.ts";
import { shortName, workloadKey } from "../kubernetes/workload.ts";
import { checkSlo } from "../tools/check-slo.ts";
import { clusterProblems } from "../tools/cluster-problems.ts";
import { displayName } from "../tools/find-workload.ts";
import { listAlerts, seesAlerts } from "../tools/list-alerts.ts";
import { type Listed, listServices } from "../tools/list-services.ts";
import type { Notebook } from "../tools/notebook.ts";
import type { ToolRun } from "../tools/run-tool.ts";
import { plainAnswer } from "./rule-answer.ts";

const MAX_ROWS = 10;

/** Lists the problems that the cluster check, the SLOs and the alerts show. It reads no logs. */
export async function overviewOf(
  notebook: Notebook,
  listing?: ToolRun<Listed[]>,
  namespace?: string,
): Promise<{ answer: Answer }> {
  const { sources } = notebook.context;
  const { data, gaps: listingGaps } = listing ?? (await notebook.run(listServices, {}));
  const listed = data?.filter(({ ref }) => ref.namespace === (namespace ?? ref.namespace));
  if (!listed)
    return {
      answer: plainAnswer("I could not list any workload, so I cannot say what is wrong.", [], listingGaps),
    };

  const [slo, swept, alerts] = await Promise.all([
    notebook.run(checkSlo, { namespace }),
    notebook.run(clusterProblems, { namespace }),
    seesAlerts(notebook.context) ? notebook.run(listAlerts, { namespace }) : undefined,
  ]);
  const findings = swept.data ?? [];
  const keyOf = (finding: Finding): string =>
    `${finding.cluster}/${finding.namespace}/${finding.kind}/${finding.name}`;
  const reasons = new Map([
    ...(slo.data ?? []).flatMap(({ ref, verdict }): [string, string][] =>
      verdict === "breached" ? [[workloadKey(ref), "It is breaching its SLO."]] : [],
    ),
    ...findings.toReversed().map((finding): [string, string] => [keyOf(finding), wordsOf(finding)]),
  ]);
  const known = new Set(listed.map(({ ref }) => workloadKey(ref)));
  const unhealthy = listed.filter(({ ref }) => reasons.has(workloadKey(ref)));
  const others = findings.filter((finding) => !known.has(keyOf(finding)));
  const firing = alerts?.data?.filter(({ isFiring }) => isFiring) ?? [];

  const rowOf = (finding: Finding): string =>
    `${sources.clusters.length > 1 ? `[${finding.cluster}] ` : ""}${objectLabel(finding)}: ${wordsOf(finding)}`;
  const rows = [
    ...others.filter(({ severity }) => severity === "critical").map(rowOf),
    ...unhealthy.map(({ ref }) => `${displayName(ref, sources)}: ${reasons.get(workloadKey(ref))}`),
    ...others.filter(({ severity }) => severity === "warning").map(rowOf),
    ...firing.map(({ sentences }) => `Alert ${sentences}`),
  ];
  const shown = [
    ...rows.slice(0, MAX_ROWS).map((row) => clip(row, 300)),
    ...(rows.length > MAX_ROWS ? [`and ${rows.length - MAX_ROWS} more`] : []),
  ];
  const blind = slo.data?.filter(({ verdict }) => verdict === "no_data").map(({ line }) => line) ?? [];
  const gaps = [...new Set([...listingGaps, ...slo.gaps, ...swept.gaps, ...(alerts?.gaps ?? []), ...blind])];

  const hit = new Set([
    ...unhealthy.map(({ ref }) => shortName(ref)),
    ...others.flatMap(({ severity, affects }) => (severity === "critical" ? affects : [])),
  ]);
  const count = listed.filter(({ ref }) => hit.has(shortName(ref))).length;
  const total = `${plural(listed.length, "workload")}${namespace ? ` in ${namespace}` : ""}`;
  const text =
    count > 0
      ? `${count} of ${total} ${count === 1 ? "is" : "are"} in trouble. Ask about one by name, and I will look for the cause.`
      : rows.length > 0
        ? `I found no fault in the ${total} that I can see, but I found these other problems:`
        : `I found no fault in the ${total} that I can see${gaps.length > 0 ? ", but I could not read everything" : ""}. I have not read any logs. For a closer look, ask about one workload by name.`;
  return { answer: plainAnswer(text, shown, gaps) };
}

function wordsOf({ summary, detail }: Finding): string {
  return [detail.explanation?.cause, summary].filter(Boolean).join(" ");
}

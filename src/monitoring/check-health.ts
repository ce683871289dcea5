import pLimit from "p-limit";
import type { Conclusion } from "../diagnosis/conclusion.ts";
import { lookAlone } from "../diagnosis/gather/assemble.ts";
import type { Examined } from "../diagnosis/readings.ts";
import { digest } from "../domain/digest.ts";
import { messageOf } from "../domain/errors.ts";
import type { HealthChange, TrackedFinding } from "../domain/finding.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import { maskDeep } from "../guard/mask.ts";
import { kindOf, shortName, type Workload, type WorkloadRef, workloadKey } from "../kubernetes/workload.ts";
import { checkSlo } from "../tools/check-slo.ts";
import { type Sweep, sweepClusters } from "../tools/cluster-problems.ts";
import { type Notebook, openNotebook } from "../tools/notebook.ts";
import { gapsOf, type Unreadable } from "../tools/observe-cluster.ts";

/** A full check examines at most this many workloads. The next one continues with the rest. */
const MAX_EXAMINED = 50;
const AT_A_TIME = 4;
const MIN_CONFIDENCE = 0.6;

/** What one part of a check saw. */
export interface CheckPart {
  found: TrackedFinding[];
  /** Whether this part of the check would have seen that finding, if it still existed. */
  couldSee(earlier: TrackedFinding): boolean;
  /** What failed, by a name that stays the same from check to check. */
  failures: Record<string, string>;
}

export interface HealthCheck {
  parts: Partial<Record<TrackedFinding["source"], CheckPart>>;
  /** The workloads that were read closely, and in which rules found nothing. */
  unexplained: Examined[];
  isGone(workload: TrackedFinding): boolean;
}

/**
 * Checks with rules only, and no model. With `round`, the count of full checks, it is a full check, which also
 * reads logs.
 */
export async function checkHealth(
  context: ReadContext,
  open: TrackedFinding[],
  nowMs: number,
  round?: number,
): Promise<HealthCheck> {
  const notebook = openNotebook(context, 0);
  const [swept, listing] = await Promise.all([
    sweepClusters(notebook.context, {}),
    listWorkloads(notebook.context, {}),
  ]);
  const present = new Set(listing.items.map(({ ref }) => workloadKey(ref)));
  const isGone = (finding: TrackedFinding): boolean =>
    listing.gaps.length === 0 && !present.has(workloadKey(finding));
  const sweep = sweepPart(swept, nowMs);
  const slo = await sloPart(notebook, isGone, nowMs);

  const affected = new Set(
    swept.findings.flatMap(({ cluster, affects }) => affects.map((name) => `${cluster}/${name}`)),
  );
  const breaching = new Set(slo.found.map(workloadKey));
  const isQuiet = ({ ref }: Workload): boolean =>
    !kindOf(ref).runsToCompletion &&
    !affected.has(`${ref.cluster}/${shortName(ref)}`) &&
    !breaching.has(workloadKey(ref));
  const followed = new Set(
    open
      .filter(({ source }) => source === "logs" || (source === "model" && round !== undefined))
      .map(workloadKey),
  );
  const chosen = [
    ...new Set([
      ...listing.items.filter(({ ref }) => followed.has(workloadKey(ref))),
      ...(round === undefined ? [] : turnOf(listing.items.filter(isQuiet), round)),
    ]),
  ];
  const examinations: { examined: Examined; conclusion: Conclusion }[] = [];
  const failures: CheckPart["failures"] = {};
  const look = lookAlone(notebook);
  await pLimit(AT_A_TIME).map(chosen, (workload) =>
    look(workload).then(
      (one) => examinations.push(one),
      (error: unknown) => Object.assign(failures, { logs: messageOf(error) }),
    ),
  );
  const hasCause = ({ conclusion }: (typeof examinations)[number]): boolean =>
    conclusion.outcome === "fault" && conclusion.confidence >= MIN_CONFIDENCE;
  const logs: CheckPart = {
    found: examinations
      .filter(hasCause)
      .map(({ examined, conclusion }) =>
        trackedFindingOf(examined.ref, "logs", conclusion.summary, nowMs, examined.gaps),
      ),
    couldSee: (earlier) => isGone(earlier) || examinations.some((one) => sawAsMuch(one.examined, earlier)),
    failures,
  };
  return {
    parts: { sweep, slo, logs },
    unexplained: examinations.filter((one) => !hasCause(one)).map(({ examined }) => examined),
    isGone,
  };
}

export function trackedFindingOf(
  ref: WorkloadRef,
  source: TrackedFinding["source"],
  summary: string,
  sinceMs: number,
  blindSpots: string[] = [],
): TrackedFinding {
  const severity = source === "slo" ? "critical" : "warning";
  return {
    ...ref,
    fingerprint: digest(`${workloadKey(ref)}/${source}`).slice(0, 16),
    source,
    severity,
    summary,
    blindSpots,
    sinceMs,
  };
}

export function sawAsMuch({ ref, gaps, slo = [] }: Examined, earlier: TrackedFinding): boolean {
  // The line about an objective without data does not read the same in every check.
  const isKnown = (gap: string): boolean =>
    slo.some(({ line }) => line === gap) ? earlier.blindSpots.length > 0 : earlier.blindSpots.includes(gap);
  return workloadKey(ref) === workloadKey(earlier) && gaps.every(isKnown);
}

function sweepPart({ findings, unreadable, isBlind }: Sweep, sinceMs: number): CheckPart {
  const around = ({ cluster, namespace }: { cluster: string; namespace: string }): Unreadable[] =>
    unreadable.filter((gap) => {
      // A scope of plain names is read name by name, and one namespace can fail alone.
      const only = gap.failure?.namespace;
      return gap.cluster === cluster && (!only || !namespace || only === namespace);
    });
  const needed = unreadable.filter(({ isOptional }) => !isOptional);
  const found = findings.map(
    ({ fingerprint, category, severity, cluster, namespace, kind, name, summary }): TrackedFinding => ({
      ...{
        fingerprint,
        category,
        severity,
        cluster,
        namespace,
        kind,
        name,
        summary,
        sinceMs,
        source: "sweep",
      },
      blindSpots: around({ cluster, namespace })
        .filter(({ isOptional }) => !isOptional)
        .map((gap) => gap.kind),
    }),
  );
  return {
    found: maskDeep(found),
    couldSee: (earlier) =>
      !isBlind &&
      around(earlier).every(
        ({ kind, isOptional }) =>
          (isOptional && kind !== earlier.kind) ||
          (kind !== "Pod" && kind !== earlier.kind && earlier.blindSpots.includes(kind)),
      ),
    failures: maskDeep(
      Object.fromEntries(
        needed.map(({ cluster, kind }) => [
          `${cluster}/${kind}`,
          gapsOf(needed.filter((gap) => gap.cluster === cluster)).join("; "),
        ]),
      ),
    ),
  };
}

async function sloPart(notebook: Notebook, isGone: HealthCheck["isGone"], nowMs: number): Promise<CheckPart> {
  const { sources, access } = notebook.context;
  const { data = [], gaps } = await notebook.run(checkSlo, {});
  const about = (subject: TrackedFinding | WorkloadRef): typeof data =>
    data.filter(({ ref }) => workloadKey(ref) === workloadKey(subject));
  const breached = new Map(
    data.flatMap(({ ref, verdict }) => (verdict === "breached" ? [[workloadKey(ref), ref] as const] : [])),
  );
  const lines = (ref: WorkloadRef, verdict: string): typeof data =>
    about(ref).filter((one) => one.verdict === verdict);
  return {
    found: [...breached.values()].map((ref) =>
      trackedFindingOf(
        ref,
        "slo",
        lines(ref, "breached")
          .map(({ sentence }) => sentence)
          .join(" "),
        nowMs,
        lines(ref, "no_data").map(({ metric }) => metric),
      ),
    ),
    couldSee(earlier) {
      const checks = about(earlier);
      // An objective without data does not count as met.
      return checks.length > 0
        ? checks.every(({ verdict, metric }) => verdict !== "no_data" || earlier.blindSpots.includes(metric))
        : isGone(earlier) || !sources.service(access, earlier as WorkloadRef)?.slo;
    },
    failures: gaps[0] ? { slo: gaps[0] } : {},
  };
}

function turnOf(workloads: Workload[], round: number): Workload[] {
  const start = (round % Math.max(1, Math.ceil(workloads.length / MAX_EXAMINED))) * MAX_EXAMINED;
  return workloads.slice(start, start + MAX_EXAMINED);
}

/** A finding stays exactly as it was unless the part of the check that found it could see it again. */
export function compareFindings(
  open: TrackedFinding[],
  parts: HealthCheck["parts"],
  isGone: HealthCheck["isGone"],
): HealthChange {
  const found = new Map(
    Object.values(parts).flatMap((part) => part.found.map((one) => [one.fingerprint, one])),
  );
  const known = new Set(open.map(({ fingerprint }) => fingerprint));
  const change: HealthChange = {
    fresh: [...found.values()].filter(({ fingerprint }) => !known.has(fingerprint)),
    stillOpen: [],
    resolved: [],
  };
  for (const earlier of open) {
    const part = parts[earlier.source];
    const couldSee = part ? part.couldSee(earlier) : isGone(earlier);
    const now = found.get(earlier.fingerprint);
    if (!couldSee) change.stillOpen.push({ ...earlier, isUnseen: part ? !now : earlier.isUnseen });
    else if (now) change.stillOpen.push({ ...now, sinceMs: earlier.sinceMs });
    else change.resolved.push({ ...earlier, isUnseen: undefined });
  }
  // With less to see, a known fault can look like another: a crash loop like a workload that is merely unavailable.
  const obscured = new Set(change.stillOpen.filter(({ isUnseen }) => isUnseen).map(subjectOf));
  change.fresh = change.fresh.filter((one) => !obscured.has(subjectOf(one)));
  const worstFirst = (a: TrackedFinding, b: TrackedFinding): number =>
    Number(a.severity === "warning") - Number(b.severity === "warning");
  return { ...change, fresh: change.fresh.sort(worstFirst), stillOpen: change.stillOpen.sort(worstFirst) };
}

function subjectOf(finding: TrackedFinding): string {
  return `${finding.source}/${workloadKey(finding)}`;
}

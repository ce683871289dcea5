import pLimit from "p-limit";
import { listWorkloads } from "../../domain/list-workloads.ts";
import { clip } from "../../domain/phrases.ts";
import { giveWay } from "../../domain/slices.ts";
import { MINUTE_MS } from "../../domain/time.ts";
import { kindOf, replicasOf, type Workload, withoutGroup } from "../../kubernetes/workload.ts";
import { checkSlo } from "../../tools/check-slo.ts";
import { listAlerts } from "../../tools/list-alerts.ts";
import { maskedContext } from "../../tools/masked-sources.ts";
import type { Notebook } from "../../tools/notebook.ts";
import { gapsOf, type Unreadable } from "../../tools/observe-cluster.ts";
import { whichever } from "../causes/hypothesis.ts";
import { type ClusterView, keyOf, type ObjectRef } from "../cluster-view.ts";
import type { Complaint } from "../complaint.ts";
import type { Conclusion } from "../conclusion.ts";
import { diagnose } from "../diagnose.ts";
import { servicesNamedBy } from "../graph/addresses.ts";
import { type Edge, neighboursOf, type ObjectGraph } from "../graph/graph.ts";
import { type Patient, patientOf } from "../patient.ts";
import type { Examined } from "../readings.ts";
import { namedObjects } from "../signals/from-alerts.ts";
import { caseAssembler } from "./assemble.ts";
import { type Examination, examine } from "./examine.ts";
import { calleesOf } from "./follow-calls.ts";
import { furtherMeasures } from "./further-measures.ts";
import { logTrail } from "./log-trail.ts";
import { type Investigation, resultsOf } from "./results.ts";
import { surveyOf } from "./survey.ts";

/** Someone who asks has seen something, so a new pod is given less time than in a health check. */
const ASKED_GRACE_MS = MINUTE_MS;
const MAX_HOPS = 3;
const MAX_CALLEES = 8;
const AT_A_TIME = 6;
/** How many workloads are read closely: around one subject, for a general question, and for a general complaint. */
const MAX_EXAMINED = { subject: 16, question: 12, complaint: 60 };
/** These act on other workloads, and are often the only ones to log why that fails. */
const ACTS_ON_OTHERS =
  /ingress|gateway|traefik|envoy|haproxy|kong|istiod|operator|controller|cert-manager|external-|karpenter|autoscaler|csi/;
const MAX_WITNESSES = 8;
/** Below this confidence, it is worth reading more logs. */
const WELL_FOUNDED = 0.75;

export interface Inquiry {
  cluster: string;
  namespace?: string;
  complaint: Complaint;
  workloads: Workload[];
  /** Chooses the subjects among all that was found, in place of the workloads. */
  choose?(objects: ObjectRef[], view: ClusterView): ObjectRef[];
  /** If none is chosen, nothing more is read. */
  needsSubject?: boolean;
}

/** Follows a question from its subjects to whatever could explain it, and reads only that. */
export async function investigate(inquiry: Inquiry, notebook: Notebook): Promise<Investigation> {
  const { cluster, namespace, complaint, choose } = inquiry;
  const { context } = notebook;
  const survey = surveyOf(context, cluster, ASKED_GRACE_MS);
  const measuresOf = furtherMeasures(complaint, context, cluster);
  const isOfWorkloads = inquiry.workloads.length > 0;
  const [listing, alerts] = await Promise.all([
    listWorkloads(maskedContext(context), { cluster }),
    context.sources.has(cluster, "alerts")
      ? notebook.scratch().run(listAlerts, { cluster, namespace })
      : undefined,
    ...(isOfWorkloads
      ? inquiry.workloads.map((one) => survey.include(one.ref.namespace, one))
      : [survey.include(namespace)]),
  ]);
  await giveWay();
  const byKey = new Map(listing.items.map((workload) => [keyOf(workload.ref), workload]));
  const chosen =
    choose?.(namedObjects(survey.current().view, survey.current().findings), survey.current().view) ?? [];
  const trail = logTrail(notebook, cluster, listing.items);
  const { sought } = complaint;
  const loggers = sought ? (await trail.seek(sought, namespace)).map(({ ref }) => ref) : [];
  const named = chosen.length > 0 ? chosen : inquiry.workloads.map(({ ref }) => ref);
  const subjects = named.length > 0 ? named : loggers;
  const isSubject = (ref: ObjectRef): boolean => subjects.some((subject) => keyOf(subject) === keyOf(ref));
  const here = listing.items
    .map(({ ref }) => ref)
    .filter((ref) => ref.namespace === (namespace ?? ref.namespace) && !kindOf(ref).runsToCompletion);
  // Many faults show only in logs, so every workload is examined if there are few enough.
  const isWithinReach = here.length <= MAX_EXAMINED.complaint;
  const limit =
    inquiry.needsSubject && subjects.length === 0
      ? 0
      : MAX_EXAMINED[
          subjects.length > 0 ? "subject" : complaint.isAsserted || isWithinReach ? "complaint" : "question"
        ];

  const examinations = new Map<string, Examination>();
  const calls: Edge[] = [];
  const assemble = caseAssembler(
    survey,
    examinations,
    calls,
    {
      complaint,
      subjects,
      alerts: alerts?.data ?? [],
    },
    trail,
  );

  async function read(workloads: Workload[], room: number): Promise<Examined[]> {
    const fresh = [...new Set(workloads)]
      .filter(({ ref }) => !examinations.has(keyOf(ref)))
      .slice(0, Math.max(0, room));
    return pLimit(AT_A_TIME).map(fresh, async (workload) => {
      const isAskedAbout = isSubject(workload.ref);
      const [examination] = await Promise.all([
        examine(workload, notebook, isAskedAbout, await measuresOf(workload, isAskedAbout)),
        survey.include(workload.ref.namespace, workload),
      ]);
      examinations.set(keyOf(workload.ref), examination);
      return examination.examined;
    });
  }

  const around = (): ObjectRef[] =>
    subjects.flatMap((subject) => neighboursOf(assemble().graph, subject).map(({ ref }) => ref));
  await Promise.all([survey.includeForeign(around()), survey.includeStorage(around())]);
  const first =
    subjects.length > 0
      ? [...around(), ...subjects.flatMap((subject) => usersOf(subject, assemble().graph)), ...loggers]
      : await troubledFirst();
  await readWithCallees(
    first.flatMap((ref) => byKey.get(keyOf(ref)) ?? []),
    limit,
  );

  async function readWithCallees(workloads: Workload[], room: number): Promise<void> {
    const most = examinations.size + room + MAX_CALLEES;
    let reached = await read(workloads, room);
    for (let hop = 0; hop < MAX_HOPS && reached.length > 0; hop++) {
      const evidence = await assemble.inSlices();
      const callers = reached.filter(
        (one) =>
          mayHaveFailingCallee(patientOf(one, evidence)) || (subjects.length === 0 && complaint.isAsserted),
      );
      if (callers.length === 0) break;
      await survey.includeServices();
      const neighbourhood = { workloads: listing.items, services: survey.current().view.all("Service") };
      const found = await Promise.all(
        callers.map((caller) => calleesOf(caller, evidence, neighbourhood, context)),
      );
      const callees = found.flatMap((some, index) =>
        some.slice(0, MAX_CALLEES).map((one) => ({ ...one, from: (callers[index] as Examined).ref })),
      );
      calls.push(
        ...callees.map(({ from, callee, line }): Edge => ({ from, relation: "calls", to: callee.ref, line })),
      );
      reached = await read(
        callees.map(({ callee }) => callee),
        most - examinations.size,
      );
    }
  }

  /** What findings, alerts and objectives point at, and then the rest, if that is not too much. */
  async function troubledFirst(): Promise<ObjectRef[]> {
    const { signals, graph } = await assemble.inSlices();
    const slo = await notebook.scratch().run(checkSlo, { cluster, namespace });
    const breaching = slo.data?.filter(({ verdict }) => verdict === "breached").map(({ ref }) => ref) ?? [];
    const flagged = signals.map(({ entity }) => entity);
    return [
      ...flagged,
      ...breaching,
      ...flagged.flatMap((ref) => usersOf(ref, graph)),
      ...(complaint.isAsserted || isWithinReach ? here : []),
    ];
  }

  /** An unreadable kind is mentioned only for a complaint or a broad question, or if something refers to it. */
  const unread = (): string[] => {
    const mayMatter = ({ kind, isOptional }: Unreadable): boolean =>
      isOptional === true &&
      (complaint.isAsserted ||
        subjects.length === 0 ||
        around().some((ref) => withoutGroup(ref.kind) === kind));
    return gapsOf(survey.current().unreadable.filter(mayMatter)).slice(0, 1);
  };
  async function conclude(): Promise<Conclusion> {
    const evidence = await assemble.inSlices();
    await giveWay();
    return diagnose(evidence, unread());
  }
  let conclusion = await conclude();
  if (conclusion.outcome !== "healthy" && conclusion.confidence < WELL_FOUNDED) {
    const failed = await trail.follow([...whichever(conclusion.root?.ref), ...subjects], assemble());
    if (failed.length > 0) {
      await readWithCallees(failed, failed.length);
      conclusion = await conclude();
    }
  }
  if (
    subjects.length > 0 &&
    complaint.isAsserted &&
    conclusion.confidence < WELL_FOUNDED &&
    (conclusion.outcome !== "fault" || conclusion.finding?.detail.reason === undefined)
  ) {
    const isBeside = ({ ref }: Workload): boolean =>
      subjects.some((subject) => subject.namespace === ref.namespace);
    const running = listing.items.filter((one) => replicasOf(one).desired > 0);
    const witnesses = [
      ...running.filter(({ ref }) => ACTS_ON_OTHERS.test(ref.name)),
      ...running.filter(isBeside),
    ];
    await Promise.all([read(witnesses, MAX_WITNESSES), survey.includeControllers()]);
    conclusion = await conclude();
  }

  const [asked] = sought ? trail.runs : [];
  if (sought && asked?.data?.matches.length === 0) {
    const { coverage, cut } = asked.data;
    const words = `I found no log line that contains “${clip(sought.text, 80)}”. ${coverage} ${cut}`;
    conclusion = { ...conclusion, also: [...conclusion.also, words.trim()] };
  }

  return resultsOf(
    {
      evidence: assemble(),
      conclusion,
      place: { cluster, namespace, service: inquiry.workloads[0]?.ref.name },
      surveyed: survey.current(),
      around: around(),
      examinations: [...examinations.values()],
      alerts,
      trail,
    },
    notebook,
  );
}

/** The workloads that use an object, or are affected by its fault. */
function usersOf(ref: ObjectRef, graph: ObjectGraph): ObjectRef[] {
  return graph
    .to(ref)
    .filter(({ relation }) => relation === "mounts" || relation === "suffers from")
    .map(({ from }) => from);
}

function mayHaveFailingCallee({ symptom, isComplainedOf, logged, findings }: Patient): boolean {
  return (
    symptom !== undefined ||
    isComplainedOf ||
    findings.flatMap(servicesNamedBy).length > 0 ||
    logged("unreachable", "upstream", "dependency", "dns").length > 0
  );
}

import { COPY_OF } from "../src/diagnosis/faults/jobs.ts";
import { digest } from "../src/domain/digest.ts";
import { type Document, KINDS, type ObjectOf, typeOf } from "../src/kubernetes/known-kinds.ts";
import { conditionOf, timeOf } from "../src/kubernetes/metadata.ts";
import { LAST_PROPOSAL, type Pod } from "../src/kubernetes/objects.ts";
import { findIn, type ListedRef } from "../src/kubernetes/workload.ts";
import { documentsIn, named } from "./documents.ts";
import { healingBy, healsOf, logsOf, passTime, setLogs } from "./heal.ts";
import { podsOf, type Scenario, timeIn, type World } from "./world.ts";

type Job = ObjectOf["Job"];

interface JobWrite {
  /** The CronJob or the Job whose template it has. */
  from: ListedRef;
  name: string;
  proposalId: string;
  atMs: number;
}

/** The new Job runs at once. It fails as the scenario's last run did, unless that is healed. */
export function runJob(before: World, { from, name, proposalId, atMs }: JobWrite, scenario: Scenario): World {
  const world = structuredClone(before);
  const source = findIn(world.objects, from);
  if (!source) return before;
  const { namespace } = from;
  const { template } = source.object.spec;
  const startedAt = timeIn(world, atMs);
  const heals = healsOf(scenario, from);
  const healing = heals?.by === "rerun_job" ? heals : healingBy(template, world, from, scenario);
  const last = lastRunOf(from, scenario.start);
  const failure = !healing && last && conditionOf(last, "Failed", "True");
  passTime(world, before, { target: from, atMs }, healing);
  const at = timeIn(world, atMs);

  const cronJob = from.kind === "CronJob" ? named(world.objects.CronJob, from) : undefined;
  const uid = digest([name, proposalId]);
  const labels = { "batch.kubernetes.io/job-name": name, "job-name": name };
  const { selector: _ownSelector, ...spec } = specOf(
    named(documentsIn(world, scenario, typeOf(from.kind)), from),
  );
  const job: Job = {
    metadata: {
      ...{ name, namespace, uid, creationTimestamp: startedAt },
      annotations: { [LAST_PROPOSAL]: proposalId, ...(!cronJob && { [COPY_OF]: from.name }) },
      ownerReferences: cronJob && [
        { apiVersion: "batch/v1", kind: from.kind, name: from.name, uid: cronJob.metadata.uid },
      ],
    },
    spec: { ...spec, template: { ...template, metadata: { labels } } },
    status: failure
      ? { failed: 1, conditions: [{ ...failure, lastTransitionTime: at }] }
      : { succeeded: 1, conditions: [{ type: "Complete", status: "True", lastTransitionTime: at }] },
  };
  if (cronJob && !failure) cronJob.status = { ...cronJob.status, lastSuccessfulTime: at };

  const [model] = last
    ? podsOf(scenario.start, { ref: { ...from, kind: "Job", name: last.metadata.name }, object: last })
    : [];
  const containerStatuses = template.spec.containers.map((container) => {
    const { state } =
      (failure && model?.status?.containerStatuses?.find((one) => one.name === container.name)) || {};
    const exit =
      state?.terminated ??
      (failure ? { exitCode: 1, reason: "Error" } : { exitCode: 0, reason: "Completed" });
    return {
      name: container.name,
      ready: false,
      restartCount: 0,
      state: { terminated: { ...exit, startedAt, finishedAt: at } },
    };
  });
  const pod: Pod = KINDS.Pod.schema.parse({
    metadata: {
      ...{ name: `${name}-${uid.slice(0, 5)}`, namespace, labels, creationTimestamp: startedAt },
      ownerReferences: [{ apiVersion: "batch/v1", kind: "Job", name, uid }],
    },
    spec: { ...template.spec, nodeName: model?.spec.nodeName },
    status: { phase: failure ? "Failed" : "Succeeded", containerStatuses },
  });
  world.objects.Job.push(job);
  world.objects.Pod.push(pod);
  const told = [
    { container: template.spec.containers[0]?.name ?? "", previous: false, lines: healing?.logs ?? [] },
  ];
  setLogs(world, pod, model && !healing ? logsOf(scenario.start, model) : told, at);
  return world;
}

/** A Job's own spec, or that of a CronJob's Jobs. */
function specOf(document: Document | undefined): Record<string, unknown> {
  const spec = Object(document?.spec);
  return spec.jobTemplate?.spec ?? spec;
}

function lastRunOf({ kind, namespace, name }: ListedRef, { objects }: World): Job | undefined {
  const createdAtMs = ({ metadata }: Job): number => timeOf(metadata.creationTimestamp) ?? 0;
  return objects.Job.filter(
    (job) =>
      job.metadata.namespace === namespace &&
      (kind === "Job" ? job.metadata.name : job.metadata.ownerReferences?.[0]?.name) === name &&
      (conditionOf(job, "Failed", "True") ?? conditionOf(job, "Complete", "True")),
  ).sort((a, b) => createdAtMs(b) - createdAtMs(a))[0];
}

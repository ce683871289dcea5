import pLimit from "p-limit";
import { Document, isScalar, stringify, visit } from "yaml";
import { statusesOf } from "../diagnosis/pod-health.ts";
import { messageOf } from "../domain/errors.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import { MetricName, namespaceOf } from "../domain/metrics.ts";
import type { InCluster, Listing } from "../domain/ports/sources.ts";
import { mask, maskDeep, maskLabels } from "../guard/mask.ts";
import {
  isCustom,
  KIND_NAMES,
  KINDS,
  type Document as KubernetesObject,
  type ResourceType,
} from "../kubernetes/known-kinds.ts";
import { shortName } from "../kubernetes/workload.ts";
import { maskedContext } from "../tools/masked-sources.ts";
import type { Snapshot } from "./snapshot.ts";
import { saveCommits } from "./snapshot-commits.ts";
import { withSecretsToldApart } from "./snapshot-revisions.ts";
import { eachMinute, seriesToSave } from "./snapshot-series.ts";
import { saveStoredLogs } from "./snapshot-stored-logs.ts";

const LOG_LINES = 120_000;
const AT_A_TIME = 8;
/** These are often in another namespace than the workloads that they deploy or route to. */
const SERVES_OTHER_NAMESPACES = /^Application\.argoproj\.io$|\.fluxcd\.io$|^Gateway\./;

const NEVER_EDITED = ["Pod", "Event", "ReplicaSet", "ControllerRevision"];

/** Saves what the tools would read, as a scenario. Resolves with what could not be read. */
export async function takeSnapshot(snapshot: Snapshot): Promise<string[]> {
  const { cluster, namespace, question, save } = snapshot;
  const context = maskedContext(snapshot.context);
  const { sources, access } = context;
  const nowMs = await sources.nowMs();
  const gaps = new Set<string>();
  const noting = (error: unknown): undefined => void gaps.add(mask(messageOf(error)));

  const served = await sources.types(access, cluster);
  for (const gap of served.gaps) noting(gap);
  const unreadable = await saveObjects({ ...snapshot, context }, served.items);
  const pods = (await sources.list(access, "Pod", { cluster, namespace })).items;
  const logs = pods.flatMap((pod) =>
    statusesOf(pod).flatMap(({ name: container, state, lastState }) =>
      [...(state?.running || state?.terminated ? [false] : []), ...(lastState?.terminated ? [true] : [])].map(
        (previous) => ({
          namespace: pod.metadata.namespace,
          pod: pod.metadata.name,
          container,
          previous,
        }),
      ),
    ),
  );
  const limit = pLimit(AT_A_TIME);
  await limit.map(logs, async (log) => {
    const text = await sources
      .logs(access, { ...log, cluster, lines: LOG_LINES })
      .catch((error: unknown) => noting(`Logs of ${log.namespace}/${log.pod}: ${messageOf(error)}`));
    if (text !== undefined)
      await save(
        ["logs", log.namespace, log.pod, `${log.container}${log.previous ? ".previous" : ""}.log`],
        mask(text),
      );
  });

  for (const saveMore of [saveStoredLogs, saveCommits])
    for (const gap of await saveMore({ ...snapshot, context })) noting(gap);

  const services: Record<string, object> = {};
  await limit.map((await listWorkloads(context, { cluster, namespace })).items, async (workload) => {
    const { queries = [], ...entry } = sources.service(access, workload.ref) ?? {};
    const names = sources.has(cluster, "metrics") ? [...MetricName.options, ...queries] : [];
    const series = await Promise.all(
      names.map(
        async (name) =>
          [
            name,
            await sources
              .series(access, workload, name)
              .then((points) => eachMinute(points, nowMs, 5), noting),
          ] as const,
      ),
    );
    services[shortName(workload.ref)] = {
      ...entry,
      metrics: Object.fromEntries(series.filter(([, values]) => values?.length)),
    };
  });
  const { gap, ...labelled } =
    (sources.has(cluster, "metrics") &&
      (await seriesToSave({ ...snapshot, context }, nowMs).catch((error: unknown) => ({
        series_cut: true,
        gap: messageOf(error),
      })))) ||
    {};
  if (gap) noting(gap);
  const alerts =
    (sources.has(cluster, "alerts") && (await sources.alerts(access, cluster).catch(noting))) || [];
  const scenario = {
    now: new Date(nowMs).toISOString(),
    metric_step_minutes: 1,
    questions: [mask(question ?? "what is broken right now?")],
    unreadable,
    alerts: alerts
      .filter((alert) => !namespace || [namespace, ""].includes(namespaceOf(alert)))
      .map(({ sinceMs, ...alert }) =>
        maskDeep({
          ...alert,
          labels: maskLabels(alert.labels),
          annotations: maskLabels(alert.annotations),
          since: sinceMs && new Date(sinceMs).toISOString(),
        }),
      ),
  };
  const document = new Document({ ...scenario, services, ...labelled }, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_key, list) {
      list.flow = list.items.every(isScalar);
    },
  });
  await save(["scenario.yaml"], document.toString());
  return [...Object.entries(unreadable).map(([kind, reason]) => `${kind}: ${reason}`), ...gaps];
}

/** Resolves with why kinds could not be read, by kind. */
async function saveObjects(snapshot: Snapshot, served: ResourceType[]): Promise<Record<string, string>> {
  const { namespace, save } = snapshot;
  const types = served.filter(
    // Without the other namespaces, every webhook would seem to have lost its backend.
    (type) =>
      (isKnown(type) || isCustom(type)) &&
      !(namespace && type.group === KINDS.MutatingWebhookConfiguration.group),
  );
  const unreadable: Record<string, string> = {};
  async function saveKind(type: ResourceType): Promise<void> {
    const { items, gaps, failures } = await objectsOf(type, snapshot);
    // Many groups have a Cluster, and Knative has a Service.
    const suffix = isKnown(type) ? "" : `.${type.group}`;
    if (gaps[0]) unreadable[type.kind + suffix] = mask(failures?.[0]?.cause ?? gaps[0]);
    if (items.length > 0 || type.kind + suffix === "Pod")
      await save(
        ["objects", `${type.plural}${suffix}.yaml`],
        stringify(
          { apiVersion: "v1", kind: "List", items: items.map((item) => asSaved(type, item)) },
          { lineWidth: 0, aliasDuplicateObjects: false },
        ),
      );
  }
  // Events come last, so that the secrets of every other object are known, and hidden where an event quotes them.
  const events = types.filter(({ kind }) => kind === "Event");
  await pLimit(AT_A_TIME).map(
    types.filter((type) => !events.includes(type)),
    saveKind,
  );
  await Promise.all(events.map(saveKind));
  return Object.fromEntries(Object.entries(unreadable).sort());
}

function isKnown({ kind, group }: ResourceType): boolean {
  return KIND_NAMES.some((name) => name === kind && KINDS[name].group === group);
}

async function objectsOf(
  type: ResourceType,
  { context: { sources, access }, cluster, namespace }: Snapshot,
): Promise<Listing<InCluster<KubernetesObject>>> {
  if (namespace && SERVES_OTHER_NAMESPACES.test(`${type.kind}.${type.group}`)) {
    const everywhere = await sources.documents(access, type, { cluster });
    if (everywhere.gaps.length === 0) return everywhere;
  }
  if (isKnown(type) && (type.kind === "ReplicaSet" || type.kind === "ControllerRevision")) {
    const [masked, actual] = await Promise.all([
      sources.documents(access, type, { cluster, namespace }),
      // Revisions are listed unmasked, since they are only compared.
      sources.list(access, type.kind, { cluster, namespace }),
    ]);
    return { ...masked, items: withSecretsToldApart(masked.items, actual.items) };
  }
  const name = isKnown(type) && type.kind === "Namespace" ? namespace : undefined;
  return sources.documents(access, type, { cluster, namespace, name });
}

function asSaved(
  type: ResourceType,
  {
    cluster: _,
    binaryData: __,
    metadata: { managedFields, ...metadata },
    ...rest
  }: InCluster<KubernetesObject>,
): object {
  // Only `managedFields` shows when an object was edited, and with which tool.
  const edits = NEVER_EDITED.includes(type.kind) ? undefined : managedFields;
  return {
    apiVersion: [type.group, type.version || "v1"].filter(Boolean).join("/"),
    kind: type.kind,
    metadata: { ...metadata, managedFields: edits },
    ...rest,
  };
}

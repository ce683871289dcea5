import pLimit from "p-limit";
import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import { podHealth } from "../../diagnosis/pod-health.ts";
import { currentValue, formatMetric, metricLabel } from "../../diagnosis/series.ts";
import type { Answer } from "../../domain/answer.ts";
import { messageOf } from "../../domain/errors.ts";
import { groupBy } from "../../domain/group-by.ts";
import { isCritical } from "../../domain/incident.ts";
import { listWorkloads } from "../../domain/list-workloads.ts";
import { clip, plural, someOf } from "../../domain/phrases.ts";
import { conditionOf } from "../../kubernetes/metadata.ts";
import { shortName } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import { getPods } from "../../tools/get-pods.ts";
import { listAlerts } from "../../tools/list-alerts.ts";
import { listServices } from "../../tools/list-services.ts";
import { maskedContext } from "../../tools/masked-sources.ts";
import type { Notebook } from "../../tools/notebook.ts";
import { aboutIncidents } from "../recall.ts";
import { plainAnswer } from "../rule-answer.ts";
import { metricsIn } from "../understanding/details.ts";
import { type Asked, argumentsFor, offering, unread } from "./asked.ts";
import { firstRows } from "./of-workload.ts";

// Questions about a namespace, a node or everything that the channel may see.

const MAX_RANKED = 5;
/** A ranking reads one series for each workload. */
const MAX_MEASURED = 60;
const AT_A_TIME = 10;

function inPlace({ namespace }: Pick<Asked, "namespace">): string {
  return namespace ? ` in ${namespace}` : "";
}

export async function alertsNow(
  asked: Pick<Asked, "text" | "notebook" | "workload" | "isNamed" | "namespace">,
): Promise<Answer> {
  const { notebook, workload, isNamed, namespace } = asked;
  const { data, gaps } = await notebook.run(
    listAlerts,
    isNamed && workload ? argumentsFor(workload) : { namespace },
  );
  if (!data) return unread("the alerts", gaps);
  if (
    /\bwhy|how come|\bshould\w*/i.test(asked.text) &&
    /\b(?:no|not|never|only)\b|n['’]?t\b/i.test(asked.text)
  ) {
    const own = workload && (await notebook.run(listAlerts, argumentsFor(workload))).data;
    if (!own?.length)
      return plainAnswer(
        `${own ? `No alert is firing for ${shortName(workload)}. ` : ""}I cannot read alert rules, so I cannot say why. A rule may be missing, or its “for” duration may not have passed yet.`,
        data.map(({ sentences }) => clip(sentences, 400)),
        gaps,
      );
  }
  const firing = data.filter(({ isFiring }) => isFiring).length;
  const where = isNamed && workload ? ` on ${shortName(workload)}` : inPlace(asked);
  const critical = data.filter(
    ({ isFiring, labels }) => isFiring && isCritical(labels.severity ?? ""),
  ).length;
  const ofSeveral = `, of which ${critical || "none"} ${critical > 1 ? "are" : "is"} critical`;
  const severe = firing > 1 ? ofSeveral : critical ? ", and it is critical" : "";
  const muted =
    data.length > firing || /mut|silenc|snooz/i.test(asked.text)
      ? `${severe}. ${data.length - firing || "None"} ${data.length - firing > 1 ? "are" : "is"} silenced or inhibited`
      : severe;
  return plainAnswer(
    `${firing === 0 ? "No alert" : plural(firing, "alert")} ${firing > 1 ? "are" : "is"} firing${where}${muted}.`,
    data.map(({ sentences }) => clip(sentences, 400)),
    gaps,
  );
}

export async function highest(asked: Pick<Asked, "text" | "namespace" | "notebook">): Promise<Answer> {
  const { text, namespace, notebook } = asked;
  const { context } = notebook;
  if (/\b(?:which|what|busiest|top|hottest) nodes?\b|\bnodes? (?:is|has|by)\b/i.test(text))
    return plainAnswer(
      "I cannot rank nodes by their usage. I can rank workloads by CPU or memory, or list the pods on a node.",
    );
  const [wanted] = /oom|killed|out of mem/i.test(text) ? [] : metricsIn(text);
  if (!wanted) {
    const { data, gaps } = await notebook.run(getPods, { namespace });
    if (!data) return unread("the pods", gaps);
    const rows = data.filter(({ restarts }) => restarts > 0).sort((a, b) => b.restarts - a.restarts);
    return plainAnswer(
      rows.length > 0
        ? `These pods${inPlace(asked)} have restarted most:`
        : `No pod${inPlace(asked)} has restarted.`,
      rows.slice(0, MAX_RANKED).map(({ line }) => line),
      gaps,
    );
  }
  const [{ items, gaps }, nowMs] = await Promise.all([
    listWorkloads(context, { namespace }),
    context.sources.nowMs(),
  ]);
  const isLeast = /\b(?:least|lowest|smallest|fewest)\b/i.test(text);
  const failures = new Set<string>();
  const measure = async (metric: string): Promise<{ name: string; value: number; shown: string }[]> => {
    const found = await pLimit(AT_A_TIME).map(items.slice(0, MAX_MEASURED), async (workload) => {
      const points = await context.sources
        .series(context.access, workload, metric)
        .catch((error: unknown) => void failures.add(messageOf(error)));
      const value = points && currentValue(points, nowMs);
      return value === undefined
        ? []
        : { name: displayName(workload.ref, context.sources), value, shown: formatMetric(metric, value) };
    });
    return found.flat().sort((a, b) => (isLeast ? a.value - b.value : b.value - a.value));
  };
  const absolute = { memory: "memory_bytes", cpu: "cpu_cores" }[wanted];
  const ranked = absolute ? await measure(absolute) : [];
  const rows = ranked.length > 0 ? ranked : await measure(wanted);
  const all = [
    ...gaps,
    ...[...failures].slice(0, 1),
    ...whichever(
      items.length > MAX_MEASURED &&
        `I measured ${MAX_MEASURED} of ${items.length} workloads. Name a namespace.`,
    ),
  ];
  const label = metricLabel(ranked.length > 0 && absolute ? absolute : wanted);
  return rows[0]
    ? {
        ...plainAnswer(
          `${rows[0].name} is ${isLeast ? "lowest" : "highest"}${inPlace(asked)}, at ${rows[0].shown}. These numbers are for whole workloads, not single pods.`,
          [],
          all,
        ),
        table: [["Workload", label], ...rows.slice(0, MAX_RANKED).map(({ name, shown }) => [name, shown])],
      }
    : plainAnswer(`I have no metric for that${inPlace(asked)}.`, [], all);
}

export async function onNode({ text, notebook, workload, isNamed }: Asked): Promise<Answer> {
  const { sources, access } = maskedContext(notebook.context);
  const words =
    text
      .toLowerCase()
      .replace(/\bnode ?(\d+)/g, "node-$1")
      .match(/[a-z0-9][a-z0-9.-]*[a-z0-9]/g) ?? [];
  const node = words.find((word) => /-.*\d/.test(word));
  if (!node) return allNodes(notebook);
  const [{ items, gaps }, nowMs] = await Promise.all([
    sources.list(access, "Pod", { node }),
    sources.nowMs(),
  ]);
  const rows = items.map((pod) => podHealth(pod, nowMs)).filter(({ live }) => live);
  if (workload && (isNamed || /\b(?:them|they|those|these|its?)\b/i.test(text))) {
    const { data = [], gaps: unseen } = await notebook.run(getPods, argumentsFor(workload));
    const own = data.filter((pod) => pod.live && pod.node === node).map(({ line }) => line);
    return plainAnswer(
      `${node} runs ${own.length > 0 ? plural(own.length, "pod") : "no pod"} of ${shortName(workload)}.`,
      firstRows(own),
      unseen,
    );
  }
  return plainAnswer(
    rows.length > 0
      ? `${node} runs ${plural(rows.length, "pod")} that I can see (${rows.filter(({ ready }) => ready).length} ready).`
      : `I see no pod on ${node}.`,
    firstRows(rows.map(({ line }) => line)),
    gaps,
  );
}

export async function allNodes({ context }: Notebook): Promise<Answer> {
  const { items, gaps } = await context.sources.list(context.access, "Node", {});
  if (items.length === 0) {
    const pods = await context.sources.list(context.access, "Pod", {});
    const byNode = [...groupBy(pods.items, ({ spec }) => spec.nodeName ?? [])].map(
      ([name, some]) => `${name}: ${plural(some.length, "pod")}`,
    );
    return plainAnswer(
      "I cannot see the state of nodes from here, only the pods on them.",
      firstRows(byNode.sort()),
      gaps,
    );
  }
  const unready = items.filter((node) => !conditionOf(node, "Ready", "True"));
  const rows = [...new Set([...unready, ...items])].map(
    (node) =>
      `${node.metadata.name}: ${unready.includes(node) ? "not ready" : "ready"}${node.spec?.unschedulable ? ", cordoned" : ""}`,
  );
  return plainAnswer(
    `${items.length - unready.length} of ${plural(items.length, "node")} ready.`,
    firstRows(rows),
    gaps,
  );
}

export async function incidentsOn({ text, notebook, workload, isNamed }: Asked): Promise<Answer> {
  const { sources, access } = notebook.context;
  if (!workload || !sources.records || !(isNamed || /\b(?:this|it|that)\b/i.test(text)))
    return (await aboutIncidents("incidents", undefined, notebook)) as Answer;
  const name = shortName(workload);
  const open = (await sources.records.openIncidents(access.scope)).filter(({ service }) => service === name);
  return open.length > 0
    ? plainAnswer(
        `Yes, ${someOf(open.map(({ id }) => id))} ${open.length > 1 ? "are" : "is"} open for ${name}.`,
        open.map(({ id, title, severity }) => `${id} (${severity}): ${title}`),
      )
    : offering(plainAnswer(`No incident is open for ${name}.`), {
        label: "Open one",
        says: `incident open ${displayName(workload, sources)}`,
      });
}

export async function workloadList(asked: Asked): Promise<Answer> {
  const { data, gaps } = await asked.notebook.run(listServices, { namespace: asked.namespace });
  if (!data) return unread("the workloads", gaps);
  const places = [...new Set(data.map(({ ref }) => ref.namespace))].sort();
  return plainAnswer(
    `I can see ${plural(data.length, "workload")}${places.length > 0 ? `, in ${someOf(places, 8)}` : ""}.`,
    firstRows(data.map(({ line }) => line)),
    gaps,
  );
}

import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import type { Answer } from "../../domain/answer.ts";
import { duration, plural, someOf } from "../../domain/phrases.ts";
import type { Where } from "../../domain/target.ts";
import { kindOf, shortName } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import { getLogs } from "../../tools/get-logs.ts";
import { getPods } from "../../tools/get-pods.ts";
import { maskedContext } from "../../tools/masked-sources.ts";
import { podPatternOfRevision, readStored, STORED_SPAN_MS } from "../../tools/read-logs.ts";
import { recentDeploys } from "../../tools/recent-deploys.ts";
import { searchLogs } from "../../tools/search-logs.ts";
import { plainAnswer } from "../rule-answer.ts";
import { searchedIn, spanIn } from "../understanding/details.ts";
import { periodArguments, periodIn } from "../understanding/period.ts";
import { ideasIn } from "../understanding/words.ts";
import { type Asked, argumentsFor, type OfWorkload, offering, unread } from "./asked.ts";
import { excerptAnswer, withoutMarks } from "./excerpt.ts";
import { imagesOf } from "./of-workload.ts";

const MAX_PATTERNS = 8;
const MAX_PODS = 10;
const OF_OLD_PODS =
  /\b(?:old|previous|earlier|bad|broken) (?:pods?|version|release|revision|replicas?|replica ?sets?|rs|image|build|ones?)\b|\b(?:release|version|one) before\b|\bbefore\b.{0,20}\b(?:roll|revert|deploy|release|restart)/i;
const OF_LAST_RUN = /\bprevious\b|\bbefore\b.{0,20}\b(?:crash|di(?:e|ed)\b|exit|oom)|last (?:crash|run)/i;
const OF_TRACE = /stack|traceback|\bframes\b/i;
/** One word with a long number in it, or with letters and digits mixed. A status code or `x509` is too short. */
const REQUEST_ID = /^(?=.*\d)(?:[\w.:=-]{7,}|\d{4,})$/;
/** What is searched for in "which services log timeout?" and "find connection refused in prod". */
const SOUGHT =
  /\b(?:(?:who|which|what|any\w*)\b.{0,30}?\b(?:logs?|logged|logging|mentions?|prints?)|find|(?:search|grep|look)\b.*?\bfor|search|grep) (?:the |an? |any )?(.{2,200}?)(?: (?:in|across|anywhere|everywhere|over|since|during|for|before|after|between|until)\b.*)?[?.! ]*$/i;

/** "Find req-1b7b in prod", or "which services log timeout?" */
export async function logsAnywhere(asked: Asked): Promise<Answer> {
  const { text, namespace, known } = asked;
  const names = [...known.map(({ name }) => name), ...(namespace ? [namespace] : [])];
  const phrase = SOUGHT.exec(text.slice(0, 500).replace(spanIn(text)?.said ?? "", ""))?.[1]?.trim();
  const isPlace = phrase && (/^(?:in|across|all|logs?)\b/i.test(phrase) || phrase === namespace);
  // Without its plural, "timeouts" also finds "timeout".
  const words = isPlace ? undefined : phrase?.replace(/(?<=\w{4}[^isu])s$/, "");
  const picked = searchedIn(text, names);
  const said = picked && !words?.startsWith(`${picked} `) ? picked : words;
  const query = said ?? /\b(error|exception|warn|fatal)/i.exec(text)?.[1];
  if (!query)
    return plainAnswer(
      "What should I look for in the logs? Put it in quotes, as in: find “timed out” in the logs.",
    );
  const thread =
    REQUEST_ID.test(query) && !/\b(?:any|every)where\b|\ball\b/i.test(text) ? asked.workload : undefined;
  return searchAnswer(
    query,
    namespace ? { namespace } : { cluster: thread?.cluster, namespace: thread?.namespace },
    asked,
  );
}

async function searchAnswer(query: string, where: Where, { text, notebook }: Asked): Promise<Answer> {
  const frames = OF_TRACE.test(text) || undefined;
  const period = periodIn(text, await notebook.context.sources.nowMs());
  const { data, gaps } = await notebook.run(searchLogs, {
    ...where,
    query,
    ...periodArguments(period),
    frames,
  });
  if (!data) return unread(where.namespace ? `the logs of ${where.namespace}` : "the logs", gaps);
  const when = period ? ` ${period.words}` : "";
  const details = [data.coverage, ...whichever(data.cut || undefined)];
  if (data.matches.length === 0)
    return plainAnswer(`I found no log line${when} that contains “${query}”.`, details, gaps);
  const counted = data.matches.map(
    ({ workload, count, errors }) =>
      `${workload} (${plural(count, "line")}${errors > 0 ? `, ${plural(errors, "error")}` : ""})`,
  );
  return {
    ...plainAnswer(`“${query}” is in the logs of ${someOf(counted, 6)}${when}.`, details, gaps),
    excerpt: withoutMarks(data.shown.join("\n")),
  };
}

export async function logsNow(asked: OfWorkload): Promise<Answer> {
  const { text, workload, notebook, known } = asked;
  const [, version] = /(?<![\w-])v?(\d+\.\d+[\d.]*|[a-z]\d{1,4})(?![\w-])/.exec(text) ?? [];
  const earlier = version || OF_OLD_PODS.test(text) ? await earlierLogs(version, asked) : undefined;
  if (earlier && "by" in earlier) return earlier;
  const query = searchedIn(text.replace(version ?? "", ""), [
    workload.name,
    ...known.map(({ name }) => name),
  ]);
  const period = periodIn(text, await notebook.context.sources.nowMs());
  const [, count] = /\b(\d{1,3}) (?:log )?lines\b/i.exec(text) ?? [];
  const [pod = earlier?.pod] =
    new RegExp(`\\b${workload.name}(?:-[a-z0-9]{5,10})?-(?:[a-z0-9]{5}|\\d+)\\b`).exec(text) ?? [];
  const { service, ...place } = argumentsFor(workload);
  // A request passes through several services, and its id is the same in each.
  if (query && REQUEST_ID.test(query) && !pod && !earlier && !asked.isNamed)
    return searchAnswer(query, place, asked);
  const target = {
    ...place,
    ...(pod ? { pod } : { service }),
    ...periodArguments(period),
    ...(earlier?.until && { until: earlier.until }),
    previous: (!earlier && OF_LAST_RUN.test(text)) || undefined,
    frames: OF_TRACE.test(text) || undefined,
  };
  const read = await notebook.run(getLogs, {
    ...target,
    query,
    lines: Number(count) || undefined,
  });
  const { data, gaps } = read;
  const name = pod ?? shortName(workload);
  if (!data) return unread(`the logs of ${name}`, gaps);
  const when = period ? ` ${period.words}` : "";
  if (query && data.length === 0)
    return plainAnswer(`No line in the logs of ${name}${when} contains “${query}”.`, [], gaps);
  const wanted = /\bwarn/i.test(text)
    ? "warnings or errors"
    : ideasIn(text).includes("error") ||
        /noise|spam|throw|endpoint|fail|complain|wrong|bad|(?:without|no|hide|skip) (?:the )?(?:info|debug)/i.test(
          text,
        )
      ? "errors"
      : undefined;
  if (query || !wanted)
    return excerptAnswer(
      query ? `The lines of ${name}${when} that contain “${query}”:` : `The latest logs of ${name}${when}:`,
      read,
    );
  const found = data
    .filter(({ level }) => level !== "info" && (wanted !== "errors" || level !== "warning"))
    .sort((a, b) => b.count - a.count);
  if (found.length === 0) return plainAnswer(`The logs of ${name}${when} contain no ${wanted}.`, [], gaps);
  const totalOf = (isWarning: boolean): number =>
    found.reduce((sum, { level, count }) => sum + ((level === "warning") === isWarning ? count : 0), 0);
  const total = `${plural(totalOf(false), "error")}${wanted === "errors" ? "" : ` and ${plural(totalOf(true), "warning")}`}`;
  const lines = found
    .slice(0, MAX_PATTERNS)
    .flatMap(({ count, line, trace }) => [
      count > 1 ? `${line} (${count} times)` : line,
      ...trace.split("\n").filter(Boolean).slice(0, 3),
    ]);
  const isOfTrace = target.frames && found[0];
  const whole =
    isOfTrace && (await notebook.run(getLogs, { ...target, query: isOfTrace.message.slice(-40) })).text;
  return {
    ...plainAnswer(
      `The logs of ${name}${when} contain ${total}, of ${plural(found.length, "kind")}:`,
      [],
      gaps,
    ),
    excerpt: whole ? withoutMarks(whole) : lines.join("\n"),
  };
}

/** "Is it one pod, or all of them?" */
export async function errorsByPod({ workload, notebook }: OfWorkload): Promise<Answer> {
  const { service, ...place } = argumentsFor(workload);
  const name = shortName(workload);
  const { data, gaps } = await notebook.run(getPods, { service, ...place });
  if (!data) return unread(`the pods of ${name}`, gaps);
  const live = data.filter((pod) => pod.live);
  const pods = await Promise.all(
    live.slice(0, MAX_PODS).map(async ({ name: pod, ready }) => {
      const { data: patterns } = await notebook.scratch().run(getLogs, { ...place, pod });
      const errors = patterns?.reduce(
        (sum, { level, count }) => sum + (level === "error" || level === "fatal" ? count : 0),
        0,
      );
      return { pod, ready, errors };
    }),
  );
  const erring = pods.filter(({ errors }) => errors).length;
  const up = pods.filter(({ ready }) => ready).length;
  const unseen = pods.filter(({ errors }) => errors === undefined).length;
  return {
    ...plainAnswer(
      `${erring} of ${plural(pods.length, "pod")} of ${name} ${erring === 1 ? "logs" : "log"} errors, and ${up} ${up === 1 ? "is" : "are"} ready.`,
      [],
      [
        ...gaps,
        ...whichever(
          unseen > 0 && `The logs of ${plural(unseen, "pod")} could not be read.`,
          live.length > MAX_PODS && `I looked at ${MAX_PODS} of its ${live.length} pods.`,
        ),
      ],
    ),
    table: [
      ["Pod", "Ready", "Errors logged"],
      ...pods.map(({ pod, ready, errors }) => [pod, ready ? "yes" : "no", `${errors ?? "unknown"}`]),
    ],
  };
}

/** Where an earlier revision's logs are, or the answer that they are gone. Undefined if the present pods are meant. */
async function earlierLogs(
  version: string | undefined,
  { text, workload, notebook, diagnosed }: OfWorkload,
): Promise<{ pod?: string; until?: string } | Answer | undefined> {
  const [deploys, pods] = await Promise.all([
    notebook.run(recentDeploys, argumentsFor(workload)),
    notebook.run(getPods, argumentsFor(workload)),
  ]);
  const revisions = deploys.data?.revisions ?? [];
  const [current, previous] = revisions;
  // If no rollback has happened yet, "the bad pods" are the current ones.
  const isStillThere = /roll|revert|bad|broken/i.test(text) && current?.kind === "change";
  const meant =
    revisions.find(({ template }) => version && imagesOf(template).includes(version)) ??
    (version && !OF_OLD_PODS.test(text) ? current : isStillThere ? current : previous);
  const images = revisions.map(({ template }) => imagesOf(template));
  if (version?.includes(".") && images.length > 0 && !images.some((image) => image.includes(version)))
    return offering(
      plainAnswer(
        `No revision of ${shortName(workload)} has the version ${version}. It runs ${images[0]}${images[1] ? `, and ran ${images[1]} before` : ""}.`,
      ),
      { label: "Logs of the current pods", says: `logs ${displayName(workload, notebook.context.sources)}` },
    );
  if (!meant || meant === current) return undefined;
  const pod = pods.data?.find(({ templateHash }) => templateHash === meant.templateHash);
  if (pod) return { pod: pod.name };
  const { context } = notebook;
  const hasStore = context.sources.has(workload.cluster, "logStore");
  const isNamedByHash = kindOf(workload).revisionsIn === "ReplicaSet";
  const replacedAtMs = revisions[revisions.indexOf(meant) - 1]?.atMs;
  if (hasStore && !isNamedByHash && replacedAtMs) return { until: new Date(replacedAtMs).toISOString() };
  const stored =
    hasStore && isNamedByHash
      ? await readStored(
          maskedContext(context),
          {
            cluster: workload.cluster,
            namespace: workload.namespace,
            pods: podPatternOfRevision(workload.name, meant),
          },
          { nowMs: await context.sources.nowMs() },
        )
      : undefined;
  if (stored?.logs[0]) return { pod: stored.logs[0].stream.pod };
  const why = !hasStore
    ? "Kubernetes keeps no logs of pods that are gone"
    : stored?.gaps.length === 0
      ? `the log store has none of their lines from the last ${duration(STORED_SPAN_MS)}`
      : "I could not read their logs from the log store";
  const quotes =
    diagnosed?.diagnosis.evidence.filter(({ tool }) => tool === "get_logs").map(({ quote }) => quote) ?? [];
  const isQuoted = quotes.length > 0 && current?.kind !== "change";
  return {
    ...plainAnswer(
      `The pods of revision ${meant.number} (${imagesOf(meant.template)}) are gone, and ${why}.${isQuoted ? " I quoted these lines while they were running:" : ""}`,
      [],
      [...pods.gaps, ...(stored?.gaps ?? [])],
    ),
    excerpt: isQuoted ? quotes.join("\n") : undefined,
  };
}

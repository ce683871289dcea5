import { belongsTo, isBacklogName, OF_THE_PLATFORM } from "../../diagnosis/backlog-series.ts";
import type { Answer } from "../../domain/answer.ts";
import { messageOf } from "../../domain/errors.ts";
import { groupBy } from "../../domain/group-by.ts";
import { listWorkloads } from "../../domain/list-workloads.ts";
import { namespaceOf } from "../../domain/metrics.ts";
import { clip, plural, someOf } from "../../domain/phrases.ts";
import type { LabelledSeries } from "../../domain/ports/metric-queries.ts";
import { selectorText } from "../../domain/promql.ts";
import { mask } from "../../guard/mask.ts";
import { type Workload, workloadKey } from "../../kubernetes/workload.ts";
import { listMetrics } from "../../tools/list-metrics.ts";
import type { Notebook } from "../../tools/notebook.ts";
import { CHARTS_ONE, clustersWithMetrics, queryMetrics } from "../../tools/query-metrics.ts";
import { plainAnswer } from "../rule-answer.ts";
import { OF_BACKLOG, spanIn } from "../understanding/details.ts";
import { type Asked, argumentsFor, MAX_OFFERED, question, unread } from "./asked.ts";
import { excerptAnswer } from "./excerpt.ts";

// Questions about a metric that nobody declared, in words or in PromQL.

const MAX_NAMES = 25;
const PER_NAME = 200;
const MAX_ROWS = 8;
const FILLER = new Set(
  `a about an and any are as at be big by can chart check could current currently do doe for from get give graph ha
  have high how i in is it just large last latest level like long look low many me metric much my now number of on
  our over past please plot pls right s see show still tell that the there thi to u up us value wa we what whats which with
  you`.split(/\s+/),
);
/** Any metric for a queue or a backlog counts as matching these words. */
const BACKLOG_WORDS =
  /^(?:deep|depth|size|length|lag\w*|queue\w*|backlog|behind|far|waiting|pending|pil(?:ed|ing)|unprocessed|backed|message|job|item|consumer)$/;

interface Candidate {
  cluster: string;
  /** Its name, its namespace, and the labels that the question mentions. */
  labels: Record<string, string>;
  /** Also the labels that set it apart from similar series. Used when the question mentions no label. */
  allLabels: Record<string, string>;
  score: number;
  /** How many of the question's words it does not match. */
  missed: number;
  isPinned: boolean;
}

/** Finds the metric that a question most likely means, by its name and the values of its labels. */
export async function anyMetric(asked: Asked): Promise<Answer | undefined> {
  const { text, notebook, workload, isNamed } = asked;
  const span = spanIn(text);
  const said = text.slice(0, 500).replace(span?.said ?? "", "");
  const words = [...new Set(wordsOf(said))].filter((word) => !FILLER.has(word));
  const isOfBacklog =
    OF_BACKLOG.test(said) && !/\b(?:consumers|connections|partitions|rate|age|oldest)\b/i.test(said);
  const clusters = clustersWithMetrics(notebook.context).filter(
    (one) => !isNamed || one === workload?.cluster,
  );
  if (words.length === 0) return undefined;
  const gaps: string[] = [];
  const found = await Promise.all(
    clusters.map((cluster) =>
      candidatesIn(cluster, { words, isOfBacklog, gaps }, asked).catch((error: unknown) => {
        gaps.push(mask(messageOf(error)));
        return [];
      }),
    ),
  );
  const ranked = found
    .flat()
    .filter(({ missed }) => isOfBacklog || missed < words.length / 2)
    .sort((a, b) => a.missed - b.missed || b.score - a.score);
  const [best] = ranked;
  // No metric matches, so let the caller try other ways to read the question.
  if (!best) return isOfBacklog && gaps.length > 0 ? unread("the metrics", gaps) : undefined;

  const keyOf = (one: Candidate): string =>
    `${queryOf(one)}${clusters.length > 1 ? ` in ${one.cluster}` : ""}`;
  const tied = ranked.filter(({ missed, score }) => missed === best.missed && score === best.score);
  if (groupBy(tied, keyOf).size === 1 && (best.missed === 0 || best.isPinned)) {
    const since = span && `${Math.ceil(span.ms / 60_000)}m`;
    const answer = await answerTo({ query: queryOf(best), cluster: best.cluster, since }, notebook);
    return { ...answer, gaps: [...new Set([...answer.gaps, ...gaps])] };
  }
  // Leave out a choice whose labels contain a secret, because masking would break its query.
  const offered = [...groupBy(ranked, keyOf).keys()].filter((key) => mask(key) === key).slice(0, MAX_OFFERED);
  if (offered.length === 0) return undefined;
  const lead =
    best.missed > 0
      ? "No metric matches all of those words. Do you mean one of these?"
      : "Which metric do you mean?";
  const choices = offered.map((key) => ({ label: shortLabel(key), says: `query ${key}` }));
  return { ...question(`${lead} I see ${someOf(offered, MAX_OFFERED)}.`, choices), gaps };
}

/** "Which metrics are there about queues?" */
export async function metricList({ text, notebook, workload, isNamed, namespace }: Asked): Promise<Answer> {
  const [, topic] =
    /\b(?:about|with|matching|containing|named|like) (?:the )?(\w{3,60}?)s?\b/i.exec(text) ?? [];
  const where = isNamed && workload ? argumentsFor(workload) : { namespace };
  const read = await notebook.run(listMetrics, { ...where, query: topic });
  if (!read.data) return unread("the names of the metrics", read.gaps);
  return excerptAnswer(
    `I can read ${plural(read.data.length, "metric")}${topic ? ` with “${topic}” in the name` : ""}.`,
    read,
  );
}

async function candidatesIn(
  cluster: string,
  { words, isOfBacklog, gaps }: { words: string[]; isOfBacklog: boolean; gaps: string[] },
  { notebook: { context }, workload: ref, isNamed }: Asked,
): Promise<Candidate[]> {
  const { sources, access } = context;
  const hitsIn = (text: string): string[] => wordsOf(text).filter((word) => words.includes(word));
  const fitOf = (name: string): number =>
    isOfBacklog && isBacklogName(name)
      ? 2 + hitsIn(name).filter((word) => !BACKLOG_WORDS.test(word)).length
      : hitsIn(name).length - (OF_THE_PLATFORM.test(name) ? 0.5 : 0);
  const listed = await sources.metricNames(access, { cluster });
  const names = listed.items
    .filter((name) => fitOf(name) > 0 && !name.endsWith("_bucket") && (!isOfBacklog || isBacklogName(name)))
    .sort((a, b) => fitOf(b) - fitOf(a))
    .slice(0, MAX_NAMES);
  const [series, workloads] = await Promise.all([
    sources.metricSeries(access, { cluster, names, perName: PER_NAME }),
    ref && names.length > 0 ? listWorkloads(context, { cluster }) : undefined,
  ]);
  gaps.push(...[listed.gap ?? series.gap ?? []].flat().map(mask));
  const twins: Workload[] = workloads?.items.filter((one) => one.ref.name === ref?.name) ?? [];
  const subject = twins.find((one) => ref && workloadKey(one.ref) === workloadKey(ref));

  return series.items.map((one: LabelledSeries): Candidate => {
    const { __name__: name = "", ...rest } = one.labels;
    const isOwn = subject !== undefined && belongsTo(one, subject, twins.length === 1);
    // A label matches only if the question has every word of its value, so "orders" does not match "orders-retry".
    const spoken = Object.entries(rest).filter(([, value]) => {
      const own = wordsOf(value);
      return own.length > 0 && own.every((word) => words.includes(word));
    });
    const covered = [
      ...hitsIn(name),
      ...Object.keys(rest).flatMap(hitsIn),
      ...spoken.flatMap(([, value]) => wordsOf(value)),
      ...(isOwn ? wordsOf(`${ref?.namespace} ${ref?.name}`) : []),
    ];
    const isPinned = spoken.some(([label]) => !label.endsWith("namespace"));
    const place = namespaceOf(one) && {
      [rest.exported_namespace ? "exported_namespace" : "namespace"]: namespaceOf(one),
    };
    const telling = Object.entries(rest).filter(([label]) =>
      /queue|topic|group|stream|^(?:service|app)$/.test(label),
    );
    const labels = { __name__: name, ...place, ...Object.fromEntries(spoken) };
    return {
      cluster,
      labels,
      allLabels: { ...labels, ...Object.fromEntries(telling), ...(isOwn && telling.length === 0 && rest) },
      score: fitOf(name) + spoken.length + (isOwn ? (isNamed ? 2 : 0.5) : 0),
      missed: words.filter((word) => !covered.includes(word) && !(isOfBacklog && BACKLOG_WORDS.test(word)))
        .length,
      isPinned,
    };
  });
}

function queryOf({ labels, allLabels, isPinned }: Candidate): string {
  const selector = selectorText(isPinned ? labels : allLabels);
  // A counter only ever grows, so show its rate.
  return labels.__name__?.endsWith("_total") ? `sum(rate(${selector}[5m]))` : selector;
}

/** Label values come first on a button, because they are usually what differs between the choices. */
function shortLabel(query: string): string {
  const values = [...query.matchAll(/="([^"]*)"/g)].map(([, value]) => value);
  return clip(`${values.join(" ")} ${query.replace(/^sum\(rate\(|\{.*\}|\[5m\]\)\)/g, "")}`.trim(), 70);
}

function wordsOf(text: string): string[] {
  const words =
    text
      .replace(/(?<=[a-z])(?=[A-Z])/g, " ")
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return words.map((word) => word.replace(/(?<=\w[^s])s$/, ""));
}

/** No sentence starts like this: a selector with braces, a call, or an aggregation with its grouping. */
const IS_PLAINLY_PROMQL =
  /^[-(\s]*(?:\d+ ?[-*] ?\(*)?(?:[\w:]*\{\s*(?:"|\w+\s*[=!])|[a-z_]{2,}\((?!s\))|(?:sum|avg|min|max|count|topk) ?(?:by|without) ?\(|[\w:]+\[\d+[smhd])/;
/** Ordinary text that only starts like PromQL, such as "main() crashed". */
const HAS_WORDS_AFTER = /\(\)$|[)}\]] (?!(?:and|or|unless|by|without|offset|group_\w+)\b)[a-z]+(?:$|[ ,.])/i;
/** "checkout-api" and "yes or no" are valid PromQL too, so other text must start with something like a metric name. */
const STARTS_WITH_A_METRIC =
  /^\(*(?:[a-z][a-z0-9]*[_:][\w:]+|up)(?:$|\s*[-+*/<>=!)]| (?:and|or|unless|offset) )/;

/** Runs a message that is PromQL: bare, in backticks, or after "query". It may end with "in CLUSTER" and "since 6h". */
export async function asPromQl(text: string, notebook: Notebook): Promise<Answer | undefined> {
  // Phones and chat programs curl quotation marks.
  const straight = text.trim().replace(/[“”]/g, '"').replace(/[‘’]/g, "'");
  const [lead = ""] = /^(?:(?:please|run|graph|chart|plot|show|me|query|promql):?\s+)*/i.exec(straight) ?? [];
  const clusters = notebook.context.sources.clusters;
  let rest = straight.slice(lead.length).replace(/\?$/, "");
  const [tail = "", since] = / (?:since|(?:for |over )?(?:the )?last) (\d+[mhdw])$/.exec(rest) ?? [];
  rest = rest.slice(0, rest.length - tail.length);
  const cluster = clusters.find((name) => rest.endsWith(` in ${name}`));
  rest = cluster ? rest.slice(0, -` in ${cluster}`.length) : rest;
  const query = (/^(`{1,3})(?:promql\n)?(.+?)\1$/s.exec(rest)?.[2] ?? rest).trim();

  const isNamed = STARTS_WITH_A_METRIC.test(query);
  const isProse = HAS_WORDS_AFTER.test(query.replace(/"[^"]*"|#.*/g, ""));
  const isMeant = (IS_PLAINLY_PROMQL.test(query) && !isProse) || (isNamed && /query|promql/i.test(lead));
  if (!isMeant && (!isNamed || query === "up")) return undefined;
  const candidates = cluster ? [cluster] : clustersWithMetrics(notebook.context);
  if (!isMeant) {
    // A lone word such as error_rate is a query only if there is such a series.
    const tries = await Promise.all(
      candidates.map((one) => notebook.scratch().run(queryMetrics, { query, cluster: one, since: "0m" })),
    );
    if (!tries.some(({ data }) => data?.length)) return undefined;
  }
  if (candidates.length > 1)
    return question(
      `In which cluster? I can query ${someOf(candidates, MAX_OFFERED)}.`,
      candidates
        .slice(0, MAX_OFFERED)
        .map((one) => ({ label: one, says: `query ${mask(query)} in ${one}${tail}` })),
    );
  return answerTo({ query, cluster, since }, notebook);
}

async function answerTo(
  args: { query: string; cluster?: string; since?: string },
  notebook: Notebook,
): Promise<Answer> {
  const { data, gaps, chart, isMistake, isCut } = await notebook.run(queryMetrics, args);
  if (!data) return isMistake ? plainAnswer(gaps.join(" ")) : unread("that metric", gaps);
  const query = clip(mask(args.query), 300);
  const rows = data.map(({ line }) => `${line}.`);
  if (rows.length === 0)
    return plainAnswer(`${query} returns no series in the namespaces that this channel can see.`);
  if (rows.length === 1)
    return { ...plainAnswer(`I found one series for that. ${rows.join()}`, [], gaps), chart };
  const count = `${isCut ? "more than " : ""}${rows.length}`;
  const order = rows.length > MAX_ROWS ? `These are the ${MAX_ROWS} highest` : "The highest is first";
  return {
    ...plainAnswer(
      `${query} returns ${count} series. ${order}:`,
      [...rows.slice(0, MAX_ROWS), ...(chart ? [CHARTS_ONE] : [])],
      gaps,
    ),
    chart,
  };
}

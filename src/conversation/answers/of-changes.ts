import type { Answer } from "../../domain/answer.ts";
import { plural } from "../../domain/phrases.ts";
import { DAY_MS, MINUTE_MS } from "../../domain/time.ts";
import { NOT_RECORDED, recentChanges, type ToldChange } from "../../tools/recent-changes.ts";
import { plainAnswer } from "../rule-answer.ts";
import {
  lastPeriod,
  namesTimeOfDay,
  type Period,
  periodArguments,
  periodIn,
} from "../understanding/period.ts";
import { type Asked, unread } from "./asked.ts";

const MAX_ROWS = 15;
/** A question may be about one kind of change. */
const KINDS: { words: RegExp; noun: string; fits(change: ToldChange): boolean }[] = [
  { words: /\bscal/i, noun: "scaling", fits: ({ kind }) => kind === "scale" },
  { words: /\bnodes?\b|cordon/i, noun: "node change", fits: ({ kind }) => kind === "node" },
  { words: /\bhelm\b/i, noun: "Helm change", fits: ({ by, object }) => /helm/i.test(`${by} ${object.kind}`) },
  { words: /argo|flux|\bsync/i, noun: "sync", fits: ({ kind }) => kind === "sync" },
  {
    words: /\b(?:belay|you)\b.{0,10}\b(?:change|do|touch)/i,
    noun: "Belay change",
    fits: ({ kind, by }) => kind === "write" || by === "belay",
  },
  {
    words: /\b(?:(?:re)?deploy|roll(?:ed|ing|s)?[ -]?outs?\b|releas|ship|push)/i,
    noun: "rollout",
    fits: ({ kind }) => kind === "rollout",
  },
];

/** What changed in a namespace, or in all that the channel may see. */
export async function allChanges({ text, namespace, notebook, workload, isNamed }: Asked): Promise<Answer> {
  const nowMs = await notebook.context.sources.nowMs();
  const period = periodIn(text, nowMs) ?? lastPeriod(DAY_MS, nowMs);
  return changesAnswer({ notebook, namespace, period, text, name: isNamed ? workload?.name : undefined });
}

/** Whether the question names a time of day or a kind of change. A workload's revision list cannot answer those. */
export function isOfOtherChanges(text: string): boolean {
  return namesTimeOfDay(text) || KINDS.slice(0, -1).some(({ words }) => words.test(text));
}

export async function changesAnswer({
  notebook,
  cluster,
  namespace,
  period,
  text = "",
  name,
}: Pick<Asked, "notebook" | "namespace"> & {
  cluster?: string;
  period: Period;
  text?: string;
  /** Of the workload that is asked about. */
  name?: string;
}): Promise<Answer> {
  const { since = "", until } = periodArguments(period);
  const { data, gaps, isMistake } = await notebook.run(recentChanges, { since, until, cluster, namespace });
  if (!data) return isMistake ? plainAnswer(gaps.join(" ")) : unread("the changes", gaps);

  const own = name && { noun: "change", fits: ({ object }: ToldChange) => object.name === name };
  const kind = KINDS.find(({ words }) => words.test(text));
  const wanted = kind ?? (own || undefined);
  const asked = data.changes.filter((change) => wanted?.fits(change) ?? true);
  const noun = wanted?.noun ?? "change";
  const others = data.changes.length - asked.length;
  const sentences = [
    `There ${asked.length === 1 ? "was" : "were"} ${asked.length > 0 ? plural(asked.length, noun) : `no ${noun}s`}${own && !kind ? ` of ${name}` : ""}${namespace ? ` in ${namespace}` : ""} ${period.words}${gaps.length > 0 ? ", but I could not read everything" : ""}.`,
    others > 0 && `There ${others === 1 ? "was" : "were"} ${plural(others, "other change")}.`,
    /\bwho\b/i.test(text) &&
      asked.length > 0 &&
      "Kubernetes does not record who made them, only which tool was used.",
  ];
  const rows = (wanted ? asked : data.shown).slice(0, MAX_ROWS).map(({ line }) => line);
  const answer = plainAnswer(
    sentences.filter(Boolean).join(" "),
    [...rows, ...(asked.length > rows.length ? [`and ${asked.length - rows.length} more`] : [])],
    gaps,
  );
  const spanMs = (await notebook.context.sources.nowMs()) - period.sinceMs;
  const says = `changes ${namespace ? `${namespace} ` : ""}${Math.ceil(Math.floor(spanMs / MINUTE_MS) / 60) || 1}h`;
  return {
    ...answer,
    footnote: wanted ? undefined : NOT_RECORDED,
    choices: others > 0 ? [{ label: "All changes", says }] : undefined,
  };
}

import type { Answer } from "../../domain/answer.ts";
import { oneLine } from "../../domain/phrases.ts";
import { shortName, type WorkloadRef } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import { readRunbook } from "../../tools/runbooks.ts";
import { plainAnswer } from "../rule-answer.ts";
import { ideasIn } from "../understanding/words.ts";
import { type Asked, unread } from "./asked.ts";

export async function runbookAsked({
  text,
  notebook,
  diagnosed,
  workload,
  isNamed,
  investigate,
}: Asked): Promise<Answer> {
  const { sources, access } = notebook.context;
  const [, said = ""] =
    /\b(?:for|on|about|covering|when)\b ([^,]*)/i.exec(
      text.split(/[.?,] /).find((part) => ideasIn(part).includes("runbook")) ?? text,
    ) ?? [];
  const topic = oneLine(
    said
      .replace(/\b(?:this|that|it|an?|the|please|one)\b|[?.!]/gi, "")
      .replace(isNamed && workload ? new RegExp(`\\S*${workload.name}`) : "", ""),
  );
  const ofTrouble = async (ref: WorkloadRef): Promise<string | null | undefined> =>
    (diagnosed ?? (await investigate(`how is ${displayName(ref, sources)}?`)).answer).diagnosis?.runbook_ref;
  const own =
    workload && !topic
      ? ((await ofTrouble(workload)) ?? sources.service(access, workload)?.runbook)
      : diagnosed?.diagnosis.runbook_ref;
  const [hit] = topic ? sources.library.search(topic) : [];
  const slug = topic ? hit && hit.coverage > 0.5 && hit.runbook.slug : own;
  if (!slug)
    return plainAnswer(
      `I have no runbook for ${topic ? `“${topic}”` : workload ? shortName(workload) : "that"}.`,
    );
  const title = ideasIn(`${slug} ${hit?.runbook.title}`).join("");
  const lead = !topic
    ? `The runbook for ${workload ? shortName(workload) : "this"} is ${slug}:`
    : ideasIn(topic).every((idea) => title.includes(idea))
      ? `Yes, the runbook ${slug}:`
      : `No runbook has that title. The one that best fits “${topic}” is ${slug}:`;
  const { output, data, gaps } = await notebook.run(readRunbook, { slug });
  return data
    ? {
        ...plainAnswer(lead),
        excerpt: output,
      }
    : unread(`the runbook ${slug}`, gaps);
}

import type { Answer } from "../../domain/answer.ts";
import { oneLine } from "../../domain/phrases.ts";
import { shortName, type WorkloadRef } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import { readRunbook } from "../../tools/runbooks.ts";
import { plainAnswer } from "../rule-answer.ts";
import { ideasIn } from "../understanding/words.ts";
import { type Asked, unread } from "./asked.ts";
import { excerptAnswer } from "./excerpt.ts";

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
  const [hit] = topic ? await sources.library.search(topic) : [];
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
  const read = await notebook.run(readRunbook, { slug });
  if (!read.data) return unread(`the runbook ${slug}`, read.gaps);
  // The first line only names the runbook, as the lead does.
  return {
    ...excerptAnswer(lead, { ...read, text: unwrapped(read.text.replace(/^.*\n/, "")) }),
    isExcerptMarkdown: true,
  };
}

/** A file's lines are wrapped for an editor, and a chat would keep those breaks. Code keeps its own. */
function unwrapped(markdown: string): string {
  return markdown
    .split(/(^ *```[\s\S]*?^ *```)/m)
    .map((part, index) =>
      index % 2 === 1 ? part : part.replace(/^([^#|\n].*\S)\n {0,3}(?=[a-z`(])/gim, "$1 "),
    )
    .join("");
}

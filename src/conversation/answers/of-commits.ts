import { whichever } from "../../diagnosis/causes/hypothesis.ts";
import type { Answer } from "../../domain/answer.ts";
import { shortName, workloadKey } from "../../kubernetes/workload.ts";
import { getCommits, withoutRepository } from "../../tools/get-commits.ts";
import { plainAnswer } from "../rule-answer.ts";
import { spanIn } from "../understanding/details.ts";
import { argumentsFor, type OfWorkload, unread } from "./asked.ts";

const MAX_ROWS = 8;
/** A revision's number, or a word with a digit that may be an image's tag or a commit. */
const REVISION = /\brev(?:ision)? #?(\d+)\b/i;
const TAG =
  /\b(?:in|into|of|with|for) (?:(?:release|version|deploy|build|tag|image) )?(?:[\w./-]+:)?([\w.-]*\d[\w.-]*)/gi;

/** "Which commit was it?", "link me the PR" and "what's in d44?". */
export async function commitsOf({
  text,
  workload,
  notebook,
  diagnosed,
  isNamed,
}: OfWorkload): Promise<Answer> {
  const { sources, access } = notebook.context;
  // The thread may be about a service that only suffers from another's deploy.
  const blamed = diagnosed?.suspect && diagnosed.root;
  const ref = (!isNamed && blamed) || workload;
  const suspect = blamed && workloadKey(blamed) === workloadKey(ref) ? diagnosed?.suspect : undefined;
  const name = shortName(ref);
  if (!sources.service(access, ref)?.repository) return plainAnswer(withoutRepository(ref));
  const revision = revisionIn(text.slice(0, 500), [workload.name, workload.namespace, workload.cluster]);
  const { data, gaps, isMistake } = await notebook.run(getCommits, {
    ...argumentsFor(ref),
    revision: revision ?? (suspect && String(suspect.revision)),
  });
  // After a rollback, the pods and their stack trace are gone, so use what the earlier diagnosis found.
  const earlier =
    suspect && (data ? data.revision === suspect.revision && !data.hasTrace : !revision) && suspect;
  if (!data && earlier) return { ...plainAnswer(earlier.words, [], gaps), links: diagnosed?.links };
  if (!data) return isMistake ? plainAnswer(gaps.join(" ")) : unread(`the commits of ${name}`, gaps);

  // The verdict names the likeliest change, so the list leaves it out.
  const likeliest = data.rows.find(({ line, link }) =>
    earlier ? link.url === diagnosed?.links?.[0]?.url : line === data.quote,
  );
  const rows = data.rows.filter((row) => row !== likeliest).map(({ line }) => line);
  const verdict = whichever(earlier ? earlier.words : data.verdict, likeliest?.commit).join(" ");
  const sentences = revision ? [data.heading, verdict] : [verdict, data.heading];
  const more = rows.length - MAX_ROWS;
  return {
    ...plainAnswer(
      whichever(...sentences, likeliest && rows.length > 0 && "The deploy also has:").join(" "),
      [...rows.slice(0, MAX_ROWS), ...(more > 0 ? [`and ${more} more`] : []), ...data.cuts],
      gaps,
    ),
    links: [...data.rows.map(({ link }) => link), ...(diagnosed?.links ?? [])],
  };
}

/** Whether the question asks what is in a release, and the workload has a repository to look that up in. */
export function hasCommits({ text, workload, notebook: { context } }: OfWorkload): boolean {
  const isOfRelease =
    /\b(?:in|into) (?:th(?:at|is|e) (?:new |last )?(?:release|deploy|version|build)|[a-z]?\d)|\bbetween\b|\bcode\b/i.test(
      text,
    ) &&
    !/\benv|config/i.test(text) &&
    !spanIn(text);
  return isOfRelease && context.sources.service(context.access, workload)?.repository !== undefined;
}

function revisionIn(text: string, names: string[]): string | undefined {
  const tags = [...text.matchAll(TAG)].map(([, tag = ""]) => tag.replace(/\.$/, ""));
  return REVISION.exec(text)?.[1] ?? tags.find((tag) => !names.includes(tag));
}

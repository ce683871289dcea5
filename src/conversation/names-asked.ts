import type { Answer } from "../domain/answer.ts";
import { listWorkloads } from "../domain/list-workloads.ts";
import type { WorkloadRef } from "../kubernetes/workload.ts";
import { displayName, nearestNames, noWorkloadCalled } from "../tools/find-workload.ts";
import { listServices } from "../tools/list-services.ts";
import type { Notebook } from "../tools/notebook.ts";
import { type Asked, MAX_OFFERED, question, whichOne } from "./answers/asked.ts";
import { aboutIncidents } from "./recall.ts";
import { plainAnswer, unknownAnswer } from "./rule-answer.ts";
import type { Subject } from "./subject.ts";
import { misspeltNameIn, strangePlaceIn } from "./subject.ts";
import type { Intent } from "./understanding/intents.ts";

// Handles names in a message that are not simply a workload's: incidents, versions, typos and unknown names.

const OF_A_PLACE: (Intent | undefined)[] = [
  "changes",
  "logs",
  "pods",
  "events",
  "alerts",
  "top",
  "services",
  "everything",
];

/** The reply if the message names an incident, or an ambiguous or unknown workload or namespace. */
export async function aboutItsNames(
  asked: Asked,
  intent: Intent | undefined,
  said: Subject,
): Promise<Answer | undefined> {
  const { text, known, isNamed, notebook } = asked;
  const first = (await incidentAsked(asked, intent)) ?? (isNamed ? undefined : misspeltName(asked));
  if (first) return first;
  if (said.kind === "ambiguous" && intent !== "elsewhere") return whichOne(text, said.refs, notebook);
  const place = !isNamed && OF_A_PLACE.includes(intent) ? strangePlaceIn(text, known) : undefined;
  const there = place && (await notebook.run(listServices, { namespace: place }));
  return there && !there.data ? plainAnswer(there.gaps.join(" ")) : undefined;
}

function incidentAsked(
  { text, session, notebook, isNamed }: Asked,
  intent: Intent | undefined,
): Promise<Answer | undefined> | undefined {
  const isOfOne =
    /\binc-?\d/i.test(text) ||
    (/\b(?:the|this|that|which) incident\b/i.test(text) && intent !== "cause" && intent !== "diagnose");
  return !isNamed && isOfOne
    ? aboutIncidents(text, session.boundIncident ?? session.ownIncident, notebook)
    : undefined;
}

/** The one workload that runs a version, for "did 1.42.0 go out?" */
export async function workloadRunning(text: string, { context }: Notebook): Promise<WorkloadRef | undefined> {
  const tags = text.match(/(?<![\w./-])(?:v?\d+\.\d+\.\d+|[a-z]\d{2,})(?![\w-])/g);
  if (!tags) return undefined;
  const { items } = await listWorkloads(context, {});
  const running = items.filter(({ object }) =>
    object.spec.template.spec.containers.some(({ image }) => tags.some((tag) => image?.endsWith(`:${tag}`))),
  );
  return running.length === 1 ? running[0]?.ref : undefined;
}

function misspeltName({ text, known, unlisted = [] }: Asked): Answer | undefined {
  const { word, name } = misspeltNameIn(text, known) ?? {};
  if (!word || !name) return undefined;
  const choice = { label: name, says: text.replace(word, name) };
  return unknownAnswer(
    question(`${noWorkloadCalled(word, unlisted)} Did you mean ${name}?`, [choice]),
    "Ask again with that name.",
  );
}

export function whichWorkload(text: string, known: WorkloadRef[], { context }: Notebook): Answer {
  const names = known.slice(0, MAX_OFFERED).map((ref) => displayName(ref, context.sources));
  const choices = names.map((label) => ({ label, says: `${text.replace(/[?.!\s]+$/, "")} for ${label}` }));
  return question("I found no workload's name in that. Which one do you mean?", choices);
}

export function noSuchWorkload(name: string, { known, unlisted }: Asked): Answer {
  return plainAnswer(`I found no workload called "${name}". ${nearestNames(name, known)}`, [], unlisted);
}

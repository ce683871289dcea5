import type { Answer } from "../domain/answer.ts";
import { digest } from "../domain/digest.ts";
import { groupBy } from "../domain/group-by.ts";
import type { JournalEntry } from "../domain/journal.ts";
import type { Message } from "../domain/message.ts";
import { DAY_MS } from "../domain/time.ts";
import { shortName, type WorkloadRef, workloadKey } from "../kubernetes/workload.ts";
import { eventsOf, incidentOpenedIn } from "./story.ts";

// What a thread's answers say was wrong, and how it began.

/** A problem that began longer ago than this is chronic, so its start is not part of the incident. */
const OLDEST_ONSET_MS = 7 * DAY_MS;

/** One answer in a thread, other than an aside. */
export interface Look {
  entry: JournalEntry;
  atMs: number;
  answer: Answer;
  /** What the rules found in the same turn, which is the answer itself unless a model gave that. */
  triage: Answer;
  question?: Message;
  focus?: WorkloadRef;
  /** False once people have turned to something other than the incident's service and its culprits. */
  isOwn: boolean;
}

/** One thing that was found wrong. A thread can have several, and each has its own fix. */
export interface Cause {
  /** Each time that it was diagnosed, oldest first. */
  looks: [Look, ...Look[]];
  /** The workloads that are to blame or were asked about, each as `namespace/name` in a cluster. */
  culprits: Culprit[];
}

export interface Culprit {
  /** It may hold a wildcard. */
  cluster: string;
  name: string;
}

export interface DatedLine {
  atMs: number;
  text: string;
}

export function looksIn(entries: JournalEntry[]): Look[] {
  const questions = new Map(eventsOf(entries, "message").map(({ message }) => [message.id, message]));
  const told = new Set<string>();
  const incident = incidentOpenedIn(entries);
  const subjects = new Set(incident?.service ? [incident.service] : []);
  let triaged: { answer: Answer; focus?: WorkloadRef } | undefined;

  return entries.flatMap((entry): Look[] => {
    const { atMs, event } = entry;
    if (event.type === "turn_started") triaged = undefined;
    if (event.type === "triaged") triaged = event;
    if (event.type !== "answered") return [];
    const { answer, turn } = event;
    const [triage, focus] = [triaged?.answer ?? answer, event.focus ?? triaged?.focus];
    triaged = undefined;
    const question = questions.get(turn);
    // A list of all that is broken is about no one thing, unless a storm of alerts has asked for it.
    if (answer.isAside || triage.isAside || (answer.isOverview && !question?.lead)) return [];
    // Every read has its own handle, so an identical diagnosis is an old one that was repeated.
    if (answer.diagnosis && told.size === told.add(digest(answer.diagnosis)).size) return [];

    const names = [focus, answer.root].flatMap((ref) => (ref ? shortName(ref) : []));
    const isOwn =
      !incident ||
      !!question?.lead ||
      subjects.size === 0 ||
      names.length === 0 ||
      names.some((name) => subjects.has(name));
    const look = { entry, atMs, answer, triage, question, focus, isOwn };
    for (const { name } of isOwn ? culpritsOf(look) : []) subjects.add(name);
    return [look];
  });
}

/** The causes, in the order found. It leaves out healthy results, and guesses that a later diagnosis replaced. */
export function causesIn(looks: Look[]): Cause[] {
  const found = looks.filter((look) => look.isOwn && namesCause(look));
  const subjectOf = ({ focus, answer }: Look): string => {
    const ref = focus ?? answer.root;
    return ref ? workloadKey(ref) : "";
  };
  const isReplaced = (group: Look[]): boolean =>
    !group.some(isSure) &&
    found.some((other) => isSure(other) && group.some((look) => subjectOf(look) === subjectOf(other)));
  const groups = groupBy(
    found,
    ({ answer: { fingerprint, root } }) => fingerprint ?? (root ? workloadKey(root) : ""),
  );
  return [...groups.values()]
    .filter((group) => !isReplaced(group))
    .map((group) => ({ looks: group, culprits: group.flatMap(culpritsOf) }));
}

function namesCause({ answer: { diagnosis, fingerprint } }: Look): boolean {
  if (!diagnosis || diagnosis.outcome === "healthy") return false;
  return diagnosis.outcome === "fault" || fingerprint !== undefined || diagnosis.fix_risk !== "read_only";
}

/** The answers that format 1 stored have no outcome. */
export function isSure({ answer }: Look): boolean {
  return (answer.diagnosis?.outcome ?? "fault") === "fault";
}

export function culpritsOf({ focus, answer, triage }: Look): Culprit[] {
  const { root, diagnosis } = answer.diagnosis ? answer : triage;
  if (!diagnosis) return [];
  const refs = [root, focus].filter((ref) => ref !== undefined);
  const blamed = (diagnosis.culprits ?? []).filter((name) => name.includes("/"));
  return refs.flatMap((ref) => [shortName(ref), ...blamed].map((name) => ({ cluster: ref.cluster, name })));
}

/** Converts a time from the scenario's clock to the journal's, keeping its age. */
function onJournalClock(worldMs: number, { atMs, triage }: Look): number {
  return atMs - ((triage.readAtMs ?? atMs) - worldMs);
}

/** The deploy or edit that a diagnosis blames. */
export function changeBehind(look: Look): DatedLine | undefined {
  const { change, root } = look.triage;
  return (
    change && {
      atMs: onJournalClock(change.atMs, look),
      text: `A change${root ? ` to ${shortName(root)}` : ""}: ${change.what}.`,
    }
  );
}

export function onsetOf(look: Look): number | undefined {
  const { atMs, triage } = look;
  const sinceMs = triage.sinceMs && onJournalClock(triage.sinceMs, look);
  return sinceMs && sinceMs <= atMs && atMs - sinceMs < OLDEST_ONSET_MS ? sinceMs : undefined;
}

/**
 * Changes "5 minutes ago" to "5 minutes earlier", which stays true when it is read later. The text may be a model's.
 * Quotations are unchanged.
 */
export function dated(text: string): string {
  return text.replace(/“[^”]*”|\b([\d,]+ (?:second|minute|hour|day)s?) ago\b/g, (whole, age?: string) =>
    age ? `${age} earlier` : whole,
  );
}

/** A model's answer has no headline, so its first sentence is used. */
export function titleFrom({ answer }: Look): string {
  const [first = ""] = answer.text.split(/(?<=\.) /, 1);
  return answer.headline ?? dated(first);
}

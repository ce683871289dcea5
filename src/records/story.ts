import type { Answer } from "../domain/answer.ts";
import { JournalEntry, type JournalEvent, threadSpace } from "../domain/journal.ts";
import type { StoreReader } from "../domain/ports/store.ts";
import type { Proposal } from "../domain/proposal.ts";

type EventOf<Type extends JournalEvent["type"]> = Extract<JournalEvent, { type: Type }>;

/** The part of a thread's journal that tells of its present trouble. A direct conversation has many in turn. */
export interface Story {
  entries: JournalEntry[];
  /** The position of the first in the journal. */
  offset: number;
  /** The id of the incident that the thread itself is about. */
  incident?: string;
}

export async function loadStory(store: StoreReader, key: string): Promise<Story> {
  const all = await store.stream(threadSpace(key), JournalEntry);
  const isOwn = ({ event }: JournalEntry): boolean =>
    event.type === "incident" && (event.change === "opened" || event.change === "continued");
  const opening = all.findLastIndex(isOwn);
  const incident = eventsOf(all.filter(isOwn), "incident").at(-1)?.incident.id;
  const offset =
    all.findLastIndex(
      ({ event }, index) =>
        (opening < 0 || index < opening) &&
        (event.type === "reset" ||
          (opening >= 0 && event.type === "incident" && event.change === "resolved")),
    ) + 1;
  return { entries: all.slice(offset), offset, incident };
}

export function eventsOf<Type extends JournalEvent["type"]>(
  entries: JournalEntry[],
  type: Type,
): (EventOf<Type> & { atMs: number })[] {
  return entries.flatMap(({ atMs, event }) =>
    event.type === type ? { ...(event as EventOf<Type>), atMs } : [],
  );
}

/** Each as it stands now, in the order in which they were made. */
export function proposalsIn(entries: JournalEntry[]): Proposal[] {
  return [...new Map(eventsOf(entries, "proposal").map(({ proposal }) => [proposal.id, proposal])).values()];
}

export function diagnosesIn(entries: JournalEntry[]): { answer: Answer; atMs: number }[] {
  return eventsOf(entries, "answered").filter(({ answer }) => answer.diagnosis);
}

/** The diagnosis that was acted on last, or else the latest. "It looks healthy" is none. */
export function causeIn(entries: JournalEntry[]): { answer: Answer; atMs: number } | undefined {
  const causes = diagnosesIn(entries).filter(
    ({ answer }) => answer.fingerprint || answer.diagnosis?.fix_risk !== "read_only",
  );
  const fixedAtMs =
    proposalsIn(entries).findLast(({ status }) => status === "recovered")?.doneAtMs ?? Infinity;
  return causes.findLast(({ atMs }) => atMs <= fixedAtMs) ?? causes.at(-1);
}

import type { Block, Card, Span } from "../domain/card.ts";
import type { Incident, IncidentFile } from "../domain/incident.ts";
import type { JournalEvent } from "../domain/journal.ts";
import { clip, duration, plural } from "../domain/phrases.ts";
import { code, dateTime, firstOf, listOf, note, paragraph, person, say, strong } from "./spans.ts";

const MAX_LISTED = 25;

export function incidentChangeCard({
  change,
  incident,
  by,
}: Extract<JournalEvent, { type: "incident" }>): Card | undefined {
  // What an alert does to its incident shows on the alert's own messages.
  if (!by) return undefined;
  const { id, openedAtMs, resolvedAtMs = openedAtMs } = incident;
  const who: Span[] = [" by ", person(by)];
  switch (change) {
    case "resolved":
      return {
        ...say(`${id} is resolved`, [...who, `, after ${duration(resolvedAtMs - openedAtMs)}.`]),
        tone: "good",
      };
    case "reopened":
      return { ...say(`${id} is reopened`, [...who, "."]), tone: "attention" };
    default:
      return {
        ...say(
          `${id} is opened`,
          [...who, `: ${incident.title}`],
          [
            fieldsOf(incident),
            note("I keep its timeline from this thread. End it with ", code("incident resolve"), "."),
          ],
        ),
        tone: "attention",
      };
  }
}

export function incidentCard({ incident, timeline, hidden }: IncidentFile): Card {
  const summary = `${incident.id}: ${incident.title}`;
  const earlier = timeline.length - MAX_LISTED;
  return {
    summary,
    tone: "plain",
    blocks: [
      paragraph(strong(summary)),
      fieldsOf(incident),
      ...listOf("Timeline", [
        ...(earlier > 0 ? [[`${earlier} earlier`]] : []),
        ...timeline.slice(-MAX_LISTED).map(({ atMs, text }) => [dateTime(atMs), ` ${clip(text, 400)}`]),
      ]),
      ...(hidden ? [note(`${plural(hidden, "more event")} outside this channel's scope.`)] : []),
    ],
  };
}

export function incidentListCard(incidents: Incident[]): Card {
  return incidents.length === 0
    ? say("No incident that this channel may see is open.")
    : say(
        `${plural(incidents.length, "open incident")}, newest first:`,
        [],
        listOf(undefined, firstOf(MAX_LISTED, incidents.toReversed().map(incidentSpans))),
      );
}

export function incidentSpans({ id, title, severity, status, openedAtMs, resolvedAtMs }: Incident): Span[] {
  return [strong(id), ` ${title} (${severity}), ${status} since `, dateTime(resolvedAtMs ?? openedAtMs)];
}

function fieldsOf({ service, severity, status, openedAtMs, resolvedAtMs }: Incident): Block {
  return {
    kind: "fields",
    fields: [
      { label: "Service", spans: [service ?? "not known"] },
      { label: "Severity", spans: [severity] },
      { label: "Status", spans: [`${status} since `, dateTime(resolvedAtMs ?? openedAtMs)] },
    ],
  };
}

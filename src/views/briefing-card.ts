import type { Briefing } from "../domain/briefing.ts";
import type { Card } from "../domain/card.ts";
import { incidentCard, incidentListCard } from "./incident-cards.ts";
import { noteListCard } from "./note-cards.ts";
import { say } from "./spans.ts";
import { summaryCard } from "./summary-card.ts";

export function briefingCard(briefing: Briefing): Card {
  switch (briefing.kind) {
    case "summary":
      return summaryCard(briefing);
    case "postmortem":
      return say(
        "A draft postmortem, in Markdown:",
        [],
        [{ kind: "code", text: briefing.markdown, file: briefing.file }],
      );
    case "incident":
      return incidentCard(briefing);
    case "incidents":
      return incidentListCard(briefing.incidents);
    case "notes":
      return noteListCard(briefing.notes);
  }
}

import type { Summary } from "../domain/briefing.ts";
import type { Session } from "../domain/session.ts";
import { causesIn, diagnosesIn, eventsOf, proposalsIn, type Story } from "./story.ts";

const MAX_CAUSES = 5;

export function summaryOf({ entries }: Story, session: Session): Summary {
  const causes = causesIn(entries).slice(-MAX_CAUSES);
  const latest = diagnosesIn(entries).at(-1);
  const said = eventsOf(entries, "message").map(({ message }) => message);
  const requests = new Map(eventsOf(entries, "note").map(({ request }) => [request.id, request]));
  // A card that was open at a reset still waits.
  const proposals = new Map([...session.proposals, ...proposalsIn(entries)].map((one) => [one.id, one]));
  return {
    alert: eventsOf(entries, "alert").at(-1)?.state,
    opening: (session.earlier?.messages[0] ?? said.find(({ command }) => !command))?.text,
    causes: causes.map(({ answer, atMs, fix }) => ({
      text: answer.text,
      advice: answer.diagnosis?.suggested_fix ?? "",
      atMs,
      fix,
    })),
    latest:
      latest && !causes.some(({ answer }) => answer.text === latest.answer.text)
        ? { text: latest.answer.text, atMs: latest.atMs }
        : undefined,
    proposals: [...proposals.values()].filter(({ status }) => status !== "superseded"),
    decisions: session.decisions.flatMap(({ by, text }) => (by === "person" ? text : [])),
    notes: [...requests.values()].filter(({ decision }) => !decision),
    isInvestigating: session.waiting.some(({ command }) => !command),
  };
}

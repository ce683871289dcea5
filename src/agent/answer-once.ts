import type { Answer } from "../domain/answer.ts";
import type { JournalEvent } from "../domain/journal.ts";
import type { Access } from "../domain/ports/sources.ts";
import { applyEntry, NEW_SESSION, type Session } from "../domain/session.ts";
import type { ToolResult } from "../domain/tool-call.ts";
import { mask } from "../guard/mask.ts";
import { nextStep } from "./agent.ts";
import type { Agent, Step } from "./situation.ts";

/** One whole turn, with no thread, store or gate: its suggestions go nowhere. */
export async function answerOnce(
  agent: Agent,
  question: string,
  access: Access,
  onStep?: (step: Step) => void,
): Promise<Answer> {
  const results = new Map<string, ToolResult>();
  const load = async (handle: string): Promise<ToolResult | undefined> => results.get(handle);
  const apply = (session: Session, event: JournalEvent): Session =>
    applyEntry(session, { atMs: agent.runtime.nowMs(), event });

  const author = { platform: "sandbox" as const, id: "operator", name: "operator" };
  const opening: JournalEvent[] = [
    { type: "message", message: { id: "question", author, text: mask(question), addressed: true } },
    { type: "turn_started", turn: "question" },
  ];
  let session = opening.reduce(apply, NEW_SESSION);
  while (session.turn) {
    const step = await nextStep(agent, { session, turn: session.turn, access, load });
    onStep?.(step);
    for (const result of step.results) results.set(result.record.handle, result);
    for (const event of step.events) if (event.type === "answered") return event.answer;
    session = step.events.reduce(apply, session);
  }
  throw new Error("A turn ends only with an answer.");
}

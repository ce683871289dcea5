import { type Action, isSameFix, type Suggestion } from "../actions/specs.ts";
import type { Agent } from "../agent/situation.ts";
import type { TokenBudget } from "../agent/token-budget.ts";
import type { Briefing } from "../domain/briefing.ts";
import type { Report } from "../domain/finding.ts";
import { type JournalEvent, journalWrites } from "../domain/journal.ts";
import type { Message, NoAccess, Notice } from "../domain/message.ts";
import type { Access, ReadContext } from "../domain/ports/sources.ts";
import type { Writes } from "../domain/ports/store.ts";
import { mainDiagnosis, messagesOf, type Session } from "../domain/session.ts";
import { asWorkload, targetKey } from "../domain/target.ts";
import { channelOf, principalOf, type ThreadRef, threadKey } from "../domain/thread.ts";
import type { ToolCallRecord, ToolResult } from "../domain/tool-call.ts";
import type { Gate, Gated } from "../gate/gate.ts";
import { newProposal, requestWrites } from "../gate/proposals.ts";
import type { WorkloadRef } from "../kubernetes/workload.ts";
import type { Ledger } from "../records/incidents.ts";

export interface Responder extends Gated {
  agent: Agent;
  budget: TokenBudget;
  ledger: Ledger;
  /** The errors in the catalogue or the runbooks, while Belay is using their last valid version. */
  fileFaults(): string[];
  /** The morning report for the last day, as this channel would get it. */
  report(context: ReadContext, channel: string): Promise<Report>;
}

export interface TurnContext extends Responder {
  thread: ThreadRef;
  session: Session;
  /** The message that is being answered. */
  message: Message;
  /** Above 1 if earlier attempts at this step have failed. */
  attempt: number;
  access: Access;
  /** The tool results that this worker has stored for the turn, by handle. It saves reading them back at each step. */
  results: Map<string, ToolResult>;
  /** How Belay chose an amount that the message left out. */
  reasoning?: string;
}

/** What one step commits. */
export interface Progress {
  writes: Writes;
  isAnswered: boolean;
  onCommitted?(): void;
}

export function append({ runtime, retentionMs, thread }: TurnContext, ...events: JournalEvent[]): Writes {
  return journalWrites(threadKey(thread), runtime.nowMs(), events, retentionMs);
}

export function reply(context: TurnContext, notice?: Notice): Progress {
  return { writes: append(context, { type: "replied", turn: context.message.id, notice }), isAnswered: true };
}

export function brief(context: TurnContext, briefing: Briefing, ...events: JournalEvent[]): Progress {
  return {
    writes: append(context, ...events, { type: "briefed", turn: context.message.id, briefing }),
    isAnswered: true,
  };
}

/** A command needs fresh data, so it shares only the reads that are still in progress. */
export function readingOf({ agent, access, runtime }: TurnContext): ReadContext {
  return { sources: agent.sources, access: { ...access, sharing: { afterMs: runtime.nowMs() } } };
}

export function noAccess({ policy }: Gate, thread: ThreadRef): NoAccess {
  const channel = thread.direct ? "dm" : channelOf(thread);
  return { kind: "no_access", channel, setting: policy.channelsSetting };
}

/**
 * Hands a suggestion to the gate. It replaces an open proposal of the same fix. `subject` is the thread's subject after
 * this step.
 */
export function propose(
  { gate, thread, session, message }: TurnContext,
  suggestion: Suggestion & { doubt?: string },
  origin: "typed" | "agent",
  evidence: ToolCallRecord[],
  subject: WorkloadRef | undefined = session.focus,
): Writes {
  const earlier = session.proposals.findLast(
    ({ action, status }) =>
      (status === "pending" || status === "previewing") && isSameFix(action, suggestion.action),
  );
  const heard = origin === "agent" && session.turn ? messagesOf(session.turn) : [];
  const others = new Map(heard.map(({ author }) => [principalOf(author), author]));
  others.delete(principalOf(message.author));
  const proposal = newProposal(gate, {
    ...suggestion,
    thread,
    origin,
    requester: message.author,
    alsoAsked: [...others.values()],
    evidenceHashes: evidence.map(({ outputHash }) => outputHash),
    supersedes: earlier?.id,
    mends: isForSubject(suggestion.action, origin, session) ? subject : undefined,
    relieves: callerOf(suggestion.action, origin, session, subject),
  });
  return requestWrites(gate, proposal);
}

/** The subject, if a diagnosis of it asks for a change to a neighbour. That holds too when someone asks for that fix again. */
function callerOf(
  action: Action,
  origin: "typed" | "agent",
  { proposals }: Session,
  subject: WorkloadRef | undefined,
): WorkloadRef | undefined {
  if (origin === "typed") return proposals.findLast((one) => isSameFix(one.action, action))?.relieves;
  const target = asWorkload(action.target);
  // The verdict is shared with every channel that may see the target's namespace.
  const isNeighbour = target && target.cluster === subject?.cluster && target.namespace === subject.namespace;
  return isNeighbour && target.name !== subject.name ? subject : undefined;
}

/** A Terraform apply or a node change names no workload, so only the thread can tell which one it should fix. */
function isForSubject({ target }: Action, origin: "typed" | "agent", { turn, history }: Session): boolean {
  if (target.kind !== "Node") return target.kind === "Terraform";
  if (origin === "agent") return !turn?.triage?.answer.isAside;
  const { diagnosis, suggestions = [] } = mainDiagnosis(history) ?? {};
  return (
    (diagnosis?.culprits ?? []).includes(target.name) ||
    suggestions.some(({ action }) => targetKey(action.target) === targetKey(target))
  );
}

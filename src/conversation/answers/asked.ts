import { type Answer, type Diagnosed, SURE_ENOUGH } from "../../domain/answer.ts";
import type { Choice } from "../../domain/message.ts";
import { someOf } from "../../domain/phrases.ts";
import type { ReadContext } from "../../domain/ports/sources.ts";
import type { Session } from "../../domain/session.ts";
import type { WorkloadRef } from "../../kubernetes/workload.ts";
import { displayName } from "../../tools/find-workload.ts";
import type { Notebook } from "../../tools/notebook.ts";
import { plainAnswer, type Triage, unknownAnswer } from "../rule-answer.ts";

export const MAX_OFFERED = 6;

/** A question, with everything that is needed to answer it. */
export interface Asked {
  text: string;
  notebook: Notebook;
  session: Session;
  /** The workload that it names, or else the thread's. */
  workload?: WorkloadRef;
  /** Whether it names that workload itself. */
  isNamed: boolean;
  namespace?: string;
  /** Every workload that can be seen. It is empty if the question needed no look at the cluster. */
  known: WorkloadRef[];
  /** Why `known` may lack some workloads. */
  unlisted?: string[];
  /** The thread's last diagnosis of that workload that found a fault, or else its last diagnosis. */
  diagnosed?: Diagnosed;
  /** Runs a new investigation, as a first question would. */
  investigate(words: string): Promise<Triage>;
}

export type OfWorkload = Asked & { workload: WorkloadRef };
export type OfDiagnosis = Asked & { diagnosed: Diagnosed };

export function firstSentence(text: string): string {
  return text.split(/(?<=\.) (?=[A-Z“a-z])/, 1)[0] ?? text;
}

export function argumentsFor({ name: service, namespace, cluster }: WorkloadRef): {
  service: string;
  namespace: string;
  cluster: string;
} {
  return { service, namespace, cluster };
}

export function offering(answer: Answer, ...choices: Choice[]): Answer {
  return { ...answer, choices };
}

/** Asks the user to choose. They can press a button, or type the choice in their next message. */
export function question(text: string, choices: Choice[]): Answer {
  return { ...plainAnswer(text), choices, isQuestion: true };
}

export function nextSteps(
  workload: WorkloadRef | undefined,
  { sources }: ReadContext,
): Record<"logs" | "changes" | "others" | "diagnose", Choice> {
  const name = workload && displayName(workload, sources);
  return {
    logs: { label: "Logs", says: name ? `show the errors in the logs of ${name}` : "show the logs" },
    changes: { label: "What changed", says: name ? `what changed in ${name}?` : "what changed today?" },
    others: { label: "Other causes", says: "what else could it be?" },
    diagnose: name
      ? { label: "Diagnose", says: `what is wrong with ${name}?` }
      : { label: "What is broken", says: "what is broken?" },
  };
}

/** The answer when a read failed. */
export function unread(what: string, gaps: string[]): Answer {
  return plainAnswer(`I could not read ${what}.`, [], gaps);
}

export function whichOne(text: string, refs: WorkloadRef[], { context }: Notebook): Answer {
  const choices = refs.slice(0, MAX_OFFERED).map((ref) => {
    const label = displayName(ref, context.sources);
    const said = new RegExp(`(?:[\\w-]+/)*${ref.name.replace(/\W/g, "[-. ]")}`, "i");
    return { label, says: said.test(text) ? text.replace(said, label) : `${text} ${label}` };
  });
  return unknownAnswer(
    question(
      `That name matches several workloads. Which one do you mean? I see ${someOf(
        choices.map(({ label }) => label),
        8,
      )}.`,
      choices,
    ),
    "Name one of them.",
  );
}

export function isFault({ diagnosis: { outcome, confidence } }: Diagnosed): boolean {
  return outcome ? outcome === "fault" : confidence >= SURE_ENOUGH;
}

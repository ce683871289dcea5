import type { Risk } from "../../actions/spec.ts";
import type { Action } from "../../actions/specs.ts";
import type { Category, Finding } from "../../domain/finding.ts";
import type { ErrorClass } from "../../domain/ports/signatures.ts";
import type { Aspect } from "../aspects.ts";
import type { Case } from "../case.ts";
import { keyOf, type ObjectRef } from "../cluster-view.ts";
import type { Topic } from "../complaint.ts";
import type { Patient } from "../patient.ts";
import type { Signal } from "../signals/signal.ts";

/**
 * How directly the evidence shows a cause. `quoted` is an error that nothing explains, `symptom` says only what is
 * wrong, and `hearsay` is a complaint that no evidence supports.
 */
export type Basis = "confirmed" | "stated" | "timed" | "likely" | "quoted" | "symptom" | "hearsay";

/** One possible cause. It knows nothing of the others, and only `rank` scores it. */
export interface Hypothesis {
  /** Where its signals are. */
  at: ObjectRef;
  /** Where the cause is, if that is not `at`. The likeliest comes first. */
  culprits?: ObjectRef[];
  basis: Basis;
  class?: ErrorClass;
  /** What is visibly wrong, as a phrase that follows the name of `at`. */
  symptom?: string;
  /** What follows that phrase in its sentence, such as "since revision 2". */
  since?: string;
  /** The end of that sentence, which says how long ago it was. A title leaves it out. */
  when?: string;
  /** Stands for `since` and `when`, for someone who is not an engineer. */
  plainSince?: string;
  /** `since` starts with a word such as "but", so a comma comes before it. */
  isContrast?: boolean;
  /** Why, in whole sentences. */
  cause: string;
  /** `reasoning` says how the figure in the action was reached, and is part of `fix` too. */
  remedy: { fix: string; risk: Risk; action?: Action; reasoning?: string };
  explains: Signal[];
  /** More lines of the results, word for word. */
  supports?: (string | undefined)[];
  /** What speaks against it, in a few words each. */
  against?: string[];
  /** The complaints that it would account for. */
  topics: Topic[];
  /** For a change: what it touched. Another hypothesis may tell how that breaks things. */
  changed?: Aspect[];
  /** Failures elsewhere that could cause this: in what it calls, in what it needs to start, or in one of its parts. */
  passesOn?: ("calls" | "needs" | "parts")[];
  /** What it breaks for others: it stops pods from running, or only stops the traffic to them. */
  breaks?: "pods" | "traffic";
  /** It is mentioned only if the question is about this very thing. */
  isMinor?: boolean;
  /** It says only that something else in the cluster fails. */
  isEcho?: boolean;
  /** The slug of the bundled runbook for it, by which earlier incidents are also recalled. */
  runbook?: string;
  /** The metric whose chart shows it. */
  metric?: string;
}

export type Proposer = (evidence: Case, patients: Patient[]) => Hypothesis[];

/** Returns a better fix than the hypothesis has, or undefined. */
export type Fixer = (
  hypothesis: Hypothesis,
  evidence: Case,
  patients: Patient[],
) => Hypothesis["remedy"] | undefined;

export function findingOf({ explains }: Hypothesis, ...categories: Category[]): Finding | undefined {
  return explains
    .flatMap((signal) => (signal.kind === "finding" ? signal.finding : []))
    .find(({ category }) => categories.includes(category));
}

export function patientAt(at: ObjectRef, patients: Patient[]): Patient | undefined {
  return patients.find(({ ref }) => keyOf(ref) === keyOf(at));
}

export function forEachPatient(
  propose: (patient: Patient, evidence: Case) => Hypothesis | Hypothesis[] | undefined,
): Proposer {
  return (evidence, patients) => patients.flatMap((patient) => propose(patient, evidence) ?? []);
}

export function whichever<T>(...items: (T | undefined | false)[]): T[] {
  return items.filter((item): item is T => item !== undefined && item !== false);
}

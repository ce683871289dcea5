import type { Alternative, Outcome } from "../domain/answer.ts";
import type { Finding } from "../domain/finding.ts";
import type { WorkloadRef } from "../kubernetes/workload.ts";
import type { Hypothesis } from "./causes/hypothesis.ts";
import type { ObjectRef } from "./cluster-view.ts";

/** A diagnosis as data, before its quotes are tied to the tools' results. */
export interface Conclusion {
  outcome: Outcome;
  summary: string;
  /** As in `Answer`. */
  headline?: string;
  plainCause?: string;
  remedy: Hypothesis["remedy"];
  confidence: number;
  culprits: ObjectRef[];
  quotes: (string | undefined)[];
  alternatives: Alternative[];
  /** Another fault that the first does not account for, or what else is worth knowing. */
  also: string[];
  notChecked: string[];
  /** The slug of the bundled runbook. */
  runbook?: string;
  /** The workload that has the cause, or is closest to it, and its kind of trouble. */
  root?: { ref: WorkloadRef; kind?: string };
  /** For a cause that touches no workload. */
  finding?: Finding;
  metric?: string;
  /** The cause would account for the kind of trouble that was asked about. */
  fitsComplaint?: boolean;
  /** How many causes were found that do not account for each other. */
  causeCount: number;
  /** The culprits of every cause, for a question about everything that is wrong. */
  allCulprits?: ObjectRef[];
}

import type { Managed } from "../diagnosis/managers.ts";
import { digest } from "../domain/digest.ts";
import { ReadError } from "../domain/errors.ts";
import type { RepositoryFile } from "../domain/ports/repository.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import type { Planner, Write } from "../domain/ports/writer.ts";
import type { Preview, Receipt } from "../domain/proposal.ts";
import type { Observation, VitalSign } from "../domain/verification.ts";
import { mask } from "../guard/mask.ts";
import type { Document } from "../kubernetes/known-kinds.ts";
import type { Workload, WorkloadRef } from "../kubernetes/workload.ts";
import type { Action, ActionOf } from "./specs.ts";

export interface PlanContext extends ReadContext {
  planner: Planner;
  proposalId: string;
  /** The proposal's reason, for systems that keep one. */
  reason: string;
  nowMs: number;
}

/** A change, built afresh for the preview and again for the write. */
export interface Plan {
  write: Write;
  /** All that an approval depends on, unmasked. Once it differs, the approval is stale. */
  basis: unknown;
  /** What tells this fix from another, where the action alone does not. */
  fix?: unknown;
  effects: string[];
  warnings: string[];
  /** Masked. */
  diff?: string;
  /** The diff to the object that the API server made of a dry run. */
  diffTo?(answer: Document): string;
  /** What the write leaves behind, from the object that the API server made of it. */
  receiptFrom?(answer: Document): Receipt;
  /** Pods to evict once the write has landed. `basis` must cover them. */
  evictions?: Preview["evictions"];
  /** The program and arguments with which a person would do the same. */
  command?: string[];
  /** What that program must be given to read. */
  stdin?: string;
  undo: NonNullable<Preview["undo"]>;
  /** The workload whose pods it touches. */
  workload?: Workload;
  /** A workload that it should help, although it leaves its pods alone. */
  mends?: WorkloadRef;
  /** Where `workload` does not tell it. */
  blastRadius?: string[];
  /** Set when Argo CD or Flux would take the change back. */
  managed?: {
    /** The object that is changed. */
    object: Managed;
    /** `template` goes back to an earlier revision. `setting` is any other value of its manifest. */
    field: "template" | "replicas" | "setting";
    /** When what it goes back to stopped being current. */
    goodUntilMs?: number;
    /** The same change in Git. `files` are those under `path`, and `revision` is the last good one. */
    inGit(source: {
      path: string;
      files: RepositoryFile[];
      revision?: string;
    }): Promise<Omit<ActionOf<"open_pr">, "name" | "target"> | undefined>;
  };
  destroys?: boolean;
}

export interface Performer<A extends Action> {
  plan(action: A, context: PlanContext): Promise<Plan>;
  /** Looks for the write, after a crash or a lost answer. It only reads. */
  findWrite(action: A, context: PlanContext, changeHash: string): Promise<Receipt | undefined>;
  /** The write carries the proposal's id, so `findWrite` cannot take someone else's for it. */
  leavesMark?: true;
  /** What to watch before and after the write, besides the workload that it is meant to mend. */
  vitalSigns?(action: A, context: PlanContext, watch: Watch): Promise<VitalSign[]>;
  /** Why the plan's evictions must not go on, if they must not. */
  whyStopEvicting?(action: A, context: PlanContext): Promise<string | undefined>;
}

export interface Watch {
  /** Absent before the write. */
  before?: Observation;
  evictions?: Preview["evictions"];
}

/** The target was read, and is in no state for this action. */
export class NotPossibleError extends ReadError {}

/** The warnings that apply. */
export function those(...warnings: (string | false | 0 | null | undefined)[]): string[] {
  return warnings.flatMap((warning) => warning || []);
}

export function changeHashOf(action: Action, basis: unknown): string {
  return digest([action.name, action.target, basis]);
}

/**
 * For a person to paste into a POSIX shell. Belay itself never runs it. `where` holds the words that aim it at
 * the right cluster. There is none if masking would change it, since it would then do something else.
 */
export function commandLine(
  { command, stdin }: Pick<Plan, "command" | "stdin">,
  where: string[],
): string | undefined {
  if (!command) return undefined;
  // Some shells' echo would read the backslashes.
  const pipeline = [...(stdin ? [["printf", "%s", stdin]] : []), [...command, ...where]];
  const line = pipeline.map((words) => words.map(quoted).join(" ")).join(" | ");
  return mask(line) === line ? line : undefined;
}

function quoted(word: string): string {
  return /^[\w@%:./-][\w@%:=./-]*$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}

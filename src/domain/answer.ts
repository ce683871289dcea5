import { z } from "zod";
import { Risk } from "../actions/spec.ts";
import { Suggestion } from "../actions/specs.ts";
import { WorkloadRef } from "../kubernetes/workload.ts";
import { Choice } from "./message.ts";

export const Evidence = z.object({
  /** The handle of the tool result that is quoted, such as `E3`. */
  source: z.string(),
  tool: z.string().nullable(),
  quote: z.string(),
  /** Set by code: whether the quote really stands in that result. */
  supported: z.boolean(),
});
export type Evidence = z.infer<typeof Evidence>;

export const Outcome = z.enum(["fault", "healthy", "unknown"], "write fault, healthy or unknown.");
export type Outcome = z.infer<typeof Outcome>;

/** Under this confidence, a cause is only a guess. */
export const SURE_ENOUGH = 0.5;

export const Alternative = z.object({
  likely_cause: z.string(),
  culprits: z.array(z.string()),
  confidence: z.number(),
  suggested_fix: z.string(),
});
export type Alternative = z.infer<typeof Alternative>;

export const Diagnosis = z.object({
  likely_cause: z.string(),
  /** These four are absent from the answers that format 1 stored. */
  outcome: Outcome.optional(),
  culprits: z.array(z.string()).optional(),
  alternatives: z.array(Alternative).optional(),
  not_checked: z.array(z.string()).optional(),
  /** The culprits whose kind is known, since a ScaledObject often has its Deployment's name. `name` is as in `culprits`. */
  culprit_objects: z.array(z.object({ kind: z.string(), name: z.string() })).optional(),
  evidence: z.array(Evidence),
  suggested_fix: z.string(),
  fix_risk: Risk,
  confidence: z.number().min(0).max(1),
  runbook_ref: z.string().nullable(),
});
export type Diagnosis = z.infer<typeof Diagnosis>;

/** One metric over time. Values are in `unit`, ready to draw. */
export const Chart = z.object({
  title: z.string(),
  /** What follows a value, such as `%` or ` ms`. */
  unit: z.string(),
  /** Oldest first. Null is a time without data, which is drawn as a gap and never as zero. */
  points: z.array(z.object({ atMs: z.number(), value: z.number().nullable() })),
  objective: z.number().optional(),
  deploys: z.array(z.object({ atMs: z.number(), label: z.string() })),
});
export type Chart = z.infer<typeof Chart>;

/** An address that code made, never one from outside text. */
export const Link = z.object({ text: z.string(), url: z.string() });
export type Link = z.infer<typeof Link>;

export const Answer = z.object({
  by: z.enum(["rules", "model"]),
  /** The conclusion. A model's is Markdown; the rules' is plain text. */
  text: z.string(),
  /** The cause in one sentence that stays true later, for an incident's title. */
  headline: z.string().optional(),
  /** The cause for someone who is not an engineer, if `text` has terms that they may not know. */
  plainCause: z.string().optional(),
  details: z.array(z.string()).default([]),
  /** Small print under the details, such as what a list cannot include. */
  footnote: z.string().optional(),
  /** Tool output to show as it is. */
  excerpt: z.string().optional(),
  /** It is a document, such as a runbook, and not lines of a log. */
  isExcerptMarkdown: z.boolean().optional(),
  /** The first row is the header. */
  table: z.array(z.array(z.string())).optional(),
  chart: Chart.optional(),
  /** What people may want next, or what Belay asks them to choose from. */
  choices: z.array(Choice).optional(),
  /** The next message may pick one of the choices in words. */
  isQuestion: z.boolean().optional(),
  /** The rules did not understand the message. */
  isPuzzled: z.boolean().optional(),
  /** It states the cause, the fix or whether the trouble is over, so a model needs evidence to replace it. */
  isFirm: z.boolean().optional(),
  /** Approver entries from the policy, to show under the answer. */
  approvers: z.array(z.string()).optional(),
  /** The thread's new subject. */
  movedTo: z.string().optional(),
  /** It is about something other than the thread's subject, so it is no part of the thread's story. */
  isAside: z.boolean().optional(),
  diagnosis: Diagnosis.nullable(),
  /** It lists several problems, or answers a narrow question. Its diagnosis is stored but not shown. */
  isOverview: z.boolean().optional(),
  suggestions: z.array(Suggestion).default([]),
  /** Names and quotations in a model's text that no result supports. */
  unsupported: z.array(z.string()).optional(),
  /** The same whenever the rules find the same cause in the same thing. */
  fingerprint: z.string().optional(),
  /** The workload in which the rules found the cause. */
  root: WorkloadRef.optional(),
  /**
   * When Belay read the data, when the problem began, and the change that it blames. A scenario's times use its own
   * clock.
   */
  readAtMs: z.number().optional(),
  sinceMs: z.number().optional(),
  change: z.object({ atMs: z.number(), what: z.string() }).optional(),
  /** If it reused reads from an earlier question: how long before this question the oldest one began. */
  evidenceAgeMs: z.number().optional(),
  /** The likeliest commit or pull request of a bad revision, in whole sentences. */
  suspect: z.object({ revision: z.number(), words: z.string() }).optional(),
  /** Each is shown as a link wherever the rules' words hold it as `text (url)`. */
  links: z.array(Link).optional(),
  /** What earlier incidents and notes say of it. */
  recalled: z.array(z.string()).optional(),
  /** What could not be looked at. */
  gaps: z.array(z.string()).default([]),
  /**
   * What the model said, if it had too little evidence to replace the rules' answer. `proposed` lists its unproposed
   * fixes.
   */
  modelSaid: z
    .object({ text: z.string(), unsupported: z.array(z.string()), proposed: z.array(z.string()) })
    .optional(),
  /** What the rules concluded, when the model leads. */
  rulesSaid: z.string().optional(),
  /** Why the rules answered although a model is set. */
  fallback: z.string().optional(),
});
export type Answer = z.infer<typeof Answer>;
export type Diagnosed = Answer & { diagnosis: Diagnosis };

import { z } from "zod";
import { Risk } from "../actions/spec.ts";
import { Action } from "../actions/specs.ts";
import { ProposalStatus } from "./proposal.ts";

export const AuditFacts = z.object({
  /** The status that a proposal entered, or something that a person did. */
  event: z.enum([
    ...ProposalStatus.options,
    "progress",
    "approval",
    "click_refused",
    "undo_requested",
    "preview_requested",
    "freeze",
    "unfreeze",
    "unfreeze_refused",
    "store_lost",
    "purge",
    "note_kept",
    "note_discarded",
    "note_forgotten",
  ]),
  actor: z.string().optional(),
  actor_name: z.string().optional(),
  reason: z.string().optional(),
  thread: z.string().optional(),
  proposal: z.string().optional(),
  action: Action.optional(),
  risk: Risk.optional(),
  rule: z.number().optional(),
  change: z.array(z.string()).optional(),
  /** How many of a drain's pods have gone so far. */
  evicted: z.number().optional(),
  diff: z.string().optional(),
  change_hash: z.string().optional(),
  evidence_hashes: z.array(z.string()).optional(),
  approved_by: z.array(z.string()).optional(),
  undoes: z.string().optional(),
  before: z.array(z.string()).optional(),
  after: z.array(z.string()).optional(),
  /** With `store_lost`: the last entry that Belay had seen, if it is gone. */
  lost_up_to: z.object({ sequence: z.number(), hash: z.string().optional() }).optional(),
});
export type AuditFacts = z.infer<typeof AuditFacts>;

/** An entry as Belay reads it back. A later release may have written events that this one does not know. */
export const AuditRecord = AuditFacts.extend({
  event: z.string(),
  action: Action.optional().catch(undefined),
  at: z.string(),
  hash: z.string(),
}).transform((entry) => ({ ...entry, atMs: Date.parse(entry.at) }));
export type AuditRecord = z.infer<typeof AuditRecord>;

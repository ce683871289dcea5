import { z } from "zod";
import { Risk } from "./risk.ts";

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

export const Diagnosis = z.object({
  likely_cause: z.string(),
  /** A model states these two, so that nobody has to read them out of its prose. */
  outcome: Outcome.optional(),
  culprits: z.array(z.string()).optional(),
  evidence: z.array(Evidence),
  suggested_fix: z.string(),
  fix_risk: Risk,
  confidence: z.number().min(0).max(1),
  runbook_ref: z.string().nullable(),
});
export type Diagnosis = z.infer<typeof Diagnosis>;

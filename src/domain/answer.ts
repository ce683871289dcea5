import { z } from "zod";
import { Suggestion } from "./action.ts";
import { Chart } from "./chart.ts";
import { Diagnosis } from "./diagnosis.ts";
import { WorkloadRef } from "./workload.ts";

export const Answer = z.object({
  by: z.enum(["rules", "model"]),
  /** The conclusion. A model's is Markdown; the rules' is plain text. */
  text: z.string(),
  details: z.array(z.string()).default([]),
  /** Tool output to show as it is. */
  excerpt: z.string().optional(),
  chart: Chart.optional(),
  diagnosis: Diagnosis.nullable(),
  suggestions: z.array(Suggestion).default([]),
  /** Names and quotations in a model's words that no result bears out. */
  unsupported: z.array(z.string()).optional(),
  /** The same whenever the rules find the same cause in the same thing. */
  fingerprint: z.string().optional(),
  /** The workload in which the rules found the cause. */
  root: WorkloadRef.optional(),
  /** What earlier incidents and notes say of it. */
  recalled: z.array(z.string()).optional(),
  /** What could not be looked at. */
  gaps: z.array(z.string()).default([]),
  /** Why the rules answered although a model is set. */
  fallback: z.string().optional(),
});
export type Answer = z.infer<typeof Answer>;

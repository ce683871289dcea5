import { z } from "zod";

/** One measure of a workload's health. */
export const VitalSign = z.object({
  name: z.string(),
  state: z.enum(["good", "bad", "unknown"]),
  text: z.string(),
  value: z.number().optional(),
  /** It is not yet as it should be, and more time may change that. */
  isMoving: z.boolean().optional(),
  isScaledToZero: z.boolean().optional(),
});
export type VitalSign = z.infer<typeof VitalSign>;

/** `atMs` is on the clock of the world that was read. */
export const Observation = z.object({ atMs: z.number(), signals: z.array(VitalSign) });
export type Observation = z.infer<typeof Observation>;

export const Verdict = z.enum(["recovered", "not_recovered", "not_verifiable"]);
export type Verdict = z.infer<typeof Verdict>;

/** How a workload fared after a write. */
export const Verification = z.object({
  settleMs: z.number(),
  before: Observation,
  after: Observation.optional(),
});

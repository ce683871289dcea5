import { z } from "zod";
import { ActionName } from "../src/actions/specs.ts";
import { strictKeys } from "../src/config/schema-hints.ts";
import { Outcome } from "../src/domain/answer.ts";
import { quantityOf } from "../src/kubernetes/quantities.ts";

const Names = z.array(z.string().min(1), "write a list in square brackets.").default([]);

const AMOUNT_HINT = "write an amount such as 512Mi, 20Gi or 500m.";
export const Amount = z
  .union([z.string(), z.number()], AMOUNT_HINT)
  .refine((amount) => quantityOf(amount) > 0, AMOUNT_HINT);

/** What a right answer to a scenario's question says. */
export const Expectation = strictKeys({
  /** `unknown`: the evidence does not show the cause, and a right answer says so. */
  outcome: Outcome,
  /** The workloads or other objects in which the cause lies, as `namespace/name` or `name`. */
  blames: Names,
  innocent: Names,
  /** The answer has a phrase of each list. */
  cause: z
    .array(z.array(z.string().min(1), "write a list of phrases that mean the same.").min(1))
    .default([]),
  /** The proposals that are right. With none listed, any is wrong. */
  actions: z
    .array(
      strictKeys({
        action: ActionName,
        target: z.string(),
        revision: z.number().int().optional(),
        /** These two bound a scale, or the new maximum of an autoscaler. */
        max_replicas: z.number().int().optional(),
        min_replicas: z.number().int().optional(),
        /** The least memory, CPU or volume size. */
        at_least: Amount.optional(),
      }),
    )
    .default([]),
  /** It is also right to propose nothing. */
  action_optional: z.boolean().default(false),
  ids: Names,
}).refine(
  ({ outcome, blames, cause }) => outcome !== "fault" || (blames.length > 0 && cause.length > 0),
  "a fault needs blames and cause.",
);
export type Expectation = z.infer<typeof Expectation>;

import { z } from "zod";
import { WorkloadRef } from "../kubernetes/workload.ts";
import { Chart } from "./answer.ts";

/** One use of a tool. Its output is stored beside the journal, under `handle`. */
export const ToolCallRecord = z.object({
  /** `E1`, `E2`, …: resolves in one thread only. */
  handle: z.string(),
  tool: z.string(),
  /** The call was not run, and `tool` may be any text of the model's. */
  isMadeUp: z.boolean().optional(),
  arguments: z.string(),
  outcome: z.enum(["complete", "partial", "error"]),
  /** Each `cluster/namespace` that the output tells of. */
  places: z.array(z.string()),
  durationMs: z.number(),
  outputHash: z.string(),
  simulated: z.boolean(),
});
export type ToolCallRecord = z.infer<typeof ToolCallRecord>;

export const ToolResult = z.object({
  record: ToolCallRecord,
  output: z.string(),
  /** The indexes of the lines that Belay wrote around what it read, such as headings. Format 1 did not store them. */
  framing: z.array(z.number()).optional(),
  chart: Chart.optional(),
  /** Of a list of the workloads. With these, a follow-up is understood without a look at the cluster. */
  workloads: z.array(WorkloadRef).optional(),
});
export type ToolResult = z.infer<typeof ToolResult>;

/** The lines of an output, without the first one that marks a simulated result. */
export function unmarkedLines({ record, output }: ToolResult): string[] {
  return output.split("\n").slice(record.simulated ? 1 : 0);
}

import { z } from "zod";
import type { Chart } from "../domain/chart.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import type { Place } from "../domain/scope.ts";

export type ToolContext = ReadContext;

export interface Reading<Data> {
  /** What the model reads. */
  lines: string[];
  /** The same, for the rules. */
  data: Data;
  places: Place[];
  /** Shown with an answer that rests on this reading. The model does not see it. */
  chart?: Chart;
  /** What could not be read. */
  gaps?: string[];
  /** What was left out for length. */
  cut?: string;
}

export interface ReadTool<Args = unknown, Data = unknown> {
  name: string;
  description: string;
  parameters: z.ZodType<Args>;
  /** What to tell the model of its arguments, where `parameters` does not say. */
  schema?: Record<string, unknown>;
  /** False where its source is not set up, which spares the model its definition. */
  isOffered?(context: ToolContext): boolean;
  read(args: Args, context: ToolContext): Promise<Reading<Data>>;
}

export type ToolSignature = Pick<ReadTool, "name" | "description" | "parameters" | "schema">;

export function readTool<Args, Data>(tool: ReadTool<Args, Data>): ReadTool<Args, Data> {
  return tool;
}

/** A name as Kubernetes allows it, so that it cannot change a request's path or query. */
export const Name = z
  .string()
  .max(253)
  .regex(/^[a-zA-Z0-9][\w.-]*$/, "must be a Kubernetes name");

export const placeArguments = { namespace: Name.optional(), cluster: z.string().max(253).optional() };
export const Page = z.number().int().min(1).optional();
const Service = z.string().max(600);
export const ServiceArguments = z.strictObject({ service: Service, ...placeArguments });
export const OptionalServiceArguments = ServiceArguments.partial();

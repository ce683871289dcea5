import { z } from "zod";
import type { Chart } from "../domain/answer.ts";
import { MistakeError } from "../domain/errors.ts";
import { clip, plural } from "../domain/phrases.ts";
import type { ToolDefinition } from "../domain/ports/model.ts";
import type { ReadContext } from "../domain/ports/sources.ts";
import type { Place } from "../domain/scope.ts";
import { ServiceArguments, type Where } from "../domain/target.ts";
import type { WorkloadRef } from "../kubernetes/workload.ts";

export interface Reading<Data> {
  /** What the model reads. */
  lines: string[];
  /** Those of the lines that are only headings. A quote of one proves nothing. */
  headings?: string[];
  /** What the rules read. */
  data: Data;
  places: Place[];
  /** Where a listing looked. Its result then says which namespaces that covers. */
  searched?: Where;
  /** Shown with an answer that rests on this reading. The model does not see it. */
  chart?: Chart;
  /** Stored with the result, and not shown to the model. */
  workloads?: WorkloadRef[];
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
  /** False if its source is not set up. Its definition is then not sent to the model. */
  isOffered?(context: ReadContext): boolean;
  read(args: Args, context: ReadContext): Promise<Reading<Data>>;
}

export type ToolSignature = Pick<ReadTool, "name" | "description" | "parameters" | "schema">;

export function readTool<Args, Data>(tool: ReadTool<Args, Data>): ReadTool<Args, Data> {
  return tool;
}
export const PageNumber = z.number().int().min(1).optional();
export const OptionalServiceArguments = ServiceArguments.partial();

const PAGE_CHARS = 8000;

/** One page of a long reading, and how to get the next. */
export function pageOf(lines: string[], page = 1): { lines: string[]; cut?: string } {
  const pages: string[][] = [[]];
  let chars = 0;
  for (const line of lines.map((whole) => clip(whole, PAGE_CHARS))) {
    if (chars + line.length > PAGE_CHARS) {
      pages.push([]);
      chars = 0;
    }
    pages.at(-1)?.push(line);
    chars += line.length + 1;
  }
  const shown = pages[page - 1];
  if (!shown) throw new MistakeError(`There is no page ${page}: it has ${plural(pages.length, "page")}.`);
  const next = page < pages.length ? ` Ask for page ${page + 1} to read on.` : "";
  return { lines: shown, cut: pages.length > 1 ? `Page ${page} of ${pages.length}.${next}` : undefined };
}

/** Left out of definitions to save tokens. These limits are still enforced, with an error that names them. */
const LEFT_OUT = new Set([
  "$schema",
  "additionalProperties",
  "propertyNames",
  "minItems",
  "maxItems",
  "pattern",
  "minLength",
  "maxLength",
  "minimum",
  "exclusiveMinimum",
  "maximum",
]);

/** Schemas are cached, because building one costs more than the rest of a request. */
const schemas = new WeakMap<z.ZodType, ToolDefinition["parameters"]>();

export function definitionOf({
  name,
  description,
  parameters,
  schema: given,
}: ToolSignature): ToolDefinition {
  const schema = given ?? schemas.get(parameters) ?? schemaOf(parameters);
  if (!given) schemas.set(parameters, schema);
  return { name, description, parameters: schema };
}

const narrowed = new WeakMap<object, ToolDefinition["parameters"]>();

/** Where there is only one cluster, naming it costs tokens and invites a wrong guess. */
export function withoutCluster(tool: ToolDefinition): ToolDefinition {
  const { cluster: _, ...properties } = (tool.parameters.properties ?? {}) as Record<string, unknown>;
  const parameters = narrowed.get(tool.parameters) ?? { ...tool.parameters, properties };
  narrowed.set(tool.parameters, parameters);
  return { ...tool, parameters };
}

function schemaOf(parameters: z.ZodType): ToolDefinition["parameters"] {
  return JSON.parse(
    JSON.stringify(z.toJSONSchema(parameters, { io: "input" }), (key, value) =>
      LEFT_OUT.has(key) ? undefined : value,
    ),
  );
}

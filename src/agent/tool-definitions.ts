import { z } from "zod";
import type { ToolDefinition } from "../domain/ports/model.ts";
import type { ToolSignature } from "../tools/read-tool.ts";

/** Every request pays for the definitions. These bounds are enforced anyway, by an error that names them. */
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

export function definitionOf({
  name,
  description,
  parameters,
  schema: given,
}: ToolSignature): ToolDefinition {
  if (given) return { name, description, parameters: given };
  const schema = JSON.stringify(z.toJSONSchema(parameters, { io: "input" }), (key, value) =>
    LEFT_OUT.has(key) ? undefined : value,
  );
  return { name, description, parameters: JSON.parse(schema) };
}

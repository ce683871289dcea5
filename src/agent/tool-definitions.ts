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

/** Working one out costs more than all else in a request. */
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

function schemaOf(parameters: z.ZodType): ToolDefinition["parameters"] {
  return JSON.parse(
    JSON.stringify(z.toJSONSchema(parameters, { io: "input" }), (key, value) =>
      LEFT_OUT.has(key) ? undefined : value,
    ),
  );
}

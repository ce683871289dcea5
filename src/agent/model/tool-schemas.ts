import { isJson, type ModelReply, type ToolDefinition } from "../../domain/ports/model.ts";

// One schema that a vendor dislikes gets the whole request refused, so all are sent in a shape that each one takes.

type Schema = Record<string, unknown>;

/** OpenAI refuses any of these at a schema's top, and a list without `items`. */
const NOT_AT_THE_TOP = ["oneOf", "anyOf", "allOf", "enum", "const", "not"];
/** Gemini has refused an object without properties. Other servers refuse a tool without a schema. */
const NO_ARGUMENTS = { unused: { type: "string", description: "Leave it out" } };

/** Every request offers the same schemas, some thirty of them. */
const accepted = new WeakMap<Schema, Schema>();

export function asFunction(tool: ToolDefinition): ToolDefinition {
  const parameters = accepted.get(tool.parameters) ?? acceptable(tool.parameters);
  accepted.set(tool.parameters, parameters);
  return { ...tool, parameters };
}

/** Undoes, in a reply's calls, what `asFunction` made the model write. */
export function withArgumentsAsDefined(reply: ModelReply, tools: ToolDefinition[]): ModelReply {
  const calls = reply.calls.map((call) => {
    const tool = tools.find(({ name }) => name === call.name);
    const given: unknown = tool && isJson(call.arguments) && JSON.parse(call.arguments);
    if (!tool || !isRecord(given)) return call;
    const schema = flattened(tool.parameters);
    const { unused: _, ...rest } = given;
    const meant = JSON.stringify(isFreeForm(schema) ? rest : fromText(given, schema));
    return meant === JSON.stringify(given) ? call : { ...call, arguments: meant };
  });
  return { ...reply, calls };
}

function acceptable(parameters: Schema): Schema {
  const schema = flattened(parameters);
  const filled = isFreeForm(schema) ? { ...schema, properties: NO_ARGUMENTS } : asText(schema);
  return JSON.parse(JSON.stringify(filled, withItems));
}

/** An MCP server may use all of JSON Schema. It checks the arguments itself, so a looser schema is safe. */
function flattened(parameters: Schema): Schema {
  const branches = [parameters.oneOf, parameters.anyOf, parameters.allOf].flat().filter(isRecord);
  return {
    ...Object.fromEntries(Object.entries(parameters).filter(([key]) => !NOT_AT_THE_TOP.includes(key))),
    properties: Object.assign({}, ...[...branches, parameters].map((part) => part.properties)),
  };
}

function withItems(_key: string, part: Schema | null): unknown {
  return [part?.type].flat().includes("array") ? { ...part, items: part?.items ?? {} } : part;
}

/** An object with keys of the caller's choosing, such as labels, is asked for as JSON in a string. */
function asText(schema: unknown): unknown {
  if (!isRecord(schema)) return schema;
  if (isFreeForm(schema))
    return { type: "string", description: [schema.description, "A JSON object"].filter(Boolean).join(". ") };
  const { properties, items } = schema;
  return {
    ...schema,
    properties: isRecord(properties) ? mapValues(properties, asText) : properties,
    items: asText(items),
  };
}

function fromText(value: unknown, schema: unknown): unknown {
  if (!isRecord(schema)) return value;
  if (isFreeForm(schema)) return typeof value === "string" && isJson(value) ? JSON.parse(value) : value;
  if (Array.isArray(value)) return value.map((item) => fromText(item, schema.items));
  const { properties } = schema;
  return isRecord(value) && isRecord(properties)
    ? mapValues(value, (part, key) => fromText(part, properties[key]))
    : value;
}

function isFreeForm({ type, properties }: Schema): boolean {
  return type === "object" && Object.keys(properties ?? {}).length === 0;
}

function isRecord(value: unknown): value is Schema {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function mapValues(record: Schema, change: (value: unknown, key: string) => unknown): Schema {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, change(value, key)]));
}
